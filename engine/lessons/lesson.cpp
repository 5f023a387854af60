#include "engine/lessons/lesson.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"

namespace rr {
namespace {

constexpr std::size_t kMaxLessonItems = 40;
constexpr std::size_t kMaxLessonTextBytes = 400;

Text requiredText(Fields& fields, std::string_view key) {
    Text text = fields.text(key, kMaxLessonTextBytes);
    if (text.in("en").empty())
        fields.refuse(key, phrase("field.missing"));
    return text;
}

std::shared_ptr<const Json> copyOfField(Fields& fields, std::string_view key) {
    const Json* value = fields.find(key);
    return value != nullptr ? std::make_shared<const Json>(*value) : nullptr;
}

LessonStep readStep(Fields& fields, bool first) {
    LessonStep step{.position = copyOfField(fields, "position"),
                    .say = requiredText(fields, "say"),
                    .show = fields.strings("show", kMaxLessonItems),
                    .moves = fields.strings("moves", kMaxLessonItems),
                    .challenge = fields.flag("challenge"),
                    .expect = copyOfField(fields, "expect")};
    if (!step.position && (first || step.challenge))
        fields.refuse("position", phrase("lesson.needs-position"));
    if (step.challenge && step.moves.empty())
        fields.refuse("moves", phrase("lesson.needs-moves"));
    fields.refuseOthers();
    return step;
}

} // namespace

Lesson readLesson(const Json& json) {
    Fields fields(json, "lesson");
    Lesson lesson{.game = gameNamed(fields.string("game")),
                  .id = fields.string("id"),
                  .art = fields.string("art"),
                  .basic = fields.flag("basic"),
                  .title = requiredText(fields, "title"),
                  .summary = requiredText(fields, "summary"),
                  .steps = {}};
    for (Fields& step : fields.objects("steps", kMaxLessonItems))
        lesson.steps.push_back(readStep(step, lesson.steps.empty()));
    if (lesson.steps.empty())
        fields.refuse("steps", phrase("field.empty"));
    fields.refuseOthers();
    return lesson;
}

std::span<const Lesson> lessonsOf(GameId game) {
    static const auto byGame = [] {
        std::array<std::vector<Lesson>, kGames.size()> lessons;
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (!file.path.starts_with("lessons/"))
                continue;
            Lesson lesson = readLesson(parseJson(file.bytes));
            lessons[static_cast<std::size_t>(lesson.game)].push_back(std::move(lesson));
        }
        return lessons;
    }();
    return byGame[static_cast<std::size_t>(game)];
}

} // namespace rr
