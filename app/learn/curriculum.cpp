#include "app/learn/curriculum.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"

namespace rr::app {
namespace {

/// A list such as ["ring/punch"]. Entries that this release does not know are kept.
const char* const kLessonsDone = "lessonsDone";

QStringList lessonsDone(const Settings& settings) {
    return settings.value(kLessonsDone).toStringList();
}

QString progressKey(const Lesson& lesson) {
    return qt(nameOf(lesson.game)) + '/' + qt(lesson.id);
}

} // namespace

bool isDone(const Settings& settings, const Lesson& lesson) {
    return lessonsDone(settings).contains(progressKey(lesson));
}

void markDone(Settings& settings, const Lesson& lesson) {
    if (!isDone(settings, lesson))
        settings.setValue(kLessonsDone, lessonsDone(settings) << progressKey(lesson));
}

LessonEntry lessonEntry(const Settings& settings, const Lesson& lesson) {
    return {.id = qt(lesson.id),
            .number = static_cast<int>(&lesson - lessonsOf(lesson.game).data()) + 1,
            .title = inUiLanguage(lesson.title),
            .summary = inUiLanguage(lesson.summary),
            .art = "cards/" + qt(lesson.art),
            .basic = lesson.basic,
            .done = isDone(settings, lesson)};
}

void Curriculum::begin() {
    connect(&settings(), &Settings::languageChanged, this, &Curriculum::changed);
}

QList<LessonEntry> Curriculum::entries(bool basic) const {
    QList<LessonEntry> entries;
    for (const Lesson& lesson : lessons()) {
        if (lesson.basic == basic)
            entries << lessonEntry(settings(), lesson);
    }
    return entries;
}

int Curriculum::doneCount() const {
    return static_cast<int>(
        std::ranges::count_if(lessons(), std::bind_front(isDone, std::cref(settings()))));
}

LessonEntry Curriculum::next() const {
    const auto all = lessons();
    const auto due = std::ranges::find_if_not(all, std::bind_front(isDone, std::cref(settings())));
    return due != all.end() ? lessonEntry(settings(), *due) : LessonEntry();
}

} // namespace rr::app
