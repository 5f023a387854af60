#include "app/learn/curriculum.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"

namespace rr::app {
namespace {

/// A list such as ["ring/punch"]. Entries that this release does not know are kept.
const char* const kLessonsDone = "lessonsDone";

QStringList lessonsDone() {
    return Settings::instance().value(kLessonsDone).toStringList();
}

QString progressKey(const Lesson& lesson) {
    return qt(nameOf(lesson.game)) + '/' + qt(lesson.id);
}

} // namespace

bool isDone(const Lesson& lesson) {
    return lessonsDone().contains(progressKey(lesson));
}

void markDone(const Lesson& lesson) {
    if (!isDone(lesson))
        Settings::instance().setValue(kLessonsDone, lessonsDone() << progressKey(lesson));
}

QString worded(const Text& text) {
    return inUiLanguage(text);
}

QVariantMap lessonEntry(const Lesson& lesson) {
    return {{"id", qt(lesson.id)},
            {"number", static_cast<int>(&lesson - lessonsOf(lesson.game).data()) + 1},
            {"title", worded(lesson.title)},
            {"summary", worded(lesson.summary)},
            {"art", "cards/" + qt(lesson.art)},
            {"basic", lesson.basic},
            {"done", isDone(lesson)}};
}

Curriculum::Curriculum(QObject* parent) : QObject(parent) {
    connect(&Settings::instance(), &Settings::languageChanged, this, &Curriculum::changed);
}

QVariantList Curriculum::lessons() const {
    QVariantList entries;
    for (const Lesson& lesson : lessonsOf(Game::id(game_)))
        entries << lessonEntry(lesson);
    return entries;
}

int Curriculum::doneCount() const {
    return static_cast<int>(std::ranges::count_if(lessonsOf(Game::id(game_)), isDone));
}

QString Curriculum::upNext() const {
    const auto all = lessonsOf(Game::id(game_));
    const auto next = std::ranges::find_if_not(all, isDone);
    return next != all.end() ? qt(next->id) : QString();
}

} // namespace rr::app
