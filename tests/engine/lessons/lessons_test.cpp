#include "engine/lessons/walkthrough.h"
#include "tests/engine/support.h"

#include <set>

namespace rr::test {
namespace {

using Stage = Walkthrough::Stage;
using testing::HasSubstr;

const Lesson& lessonNamed(GameId game, std::string_view id) {
    return *std::ranges::find(lessonsOf(game), id, &Lesson::id);
}

Walkthrough atChallengeOf(const Lesson& lesson, bool guided = false) {
    Walkthrough walk(lesson);
    const auto challenge = std::ranges::find(lesson.steps, true, &LessonStep::challenge);
    walk.goTo(static_cast<int>(challenge - lesson.steps.begin()), guided);
    return walk;
}

/// Plays the learner's moves, and the foe's as they fall due.
void playAsLearner(Walkthrough& walk, const std::vector<std::string>& moves) {
    for (const std::string& move : moves) {
        walk.play(move);
        while (walk.stage() == Stage::Foe)
            walk.play(walk.dueMove());
    }
}

void expectClaimsHold(const Walkthrough& walk) {
    if (!walk.step().expect)
        return;
    const Json position = walk.match().position();
    for (const auto& claim : walk.step().expect->items()) {
        const Json::json_pointer pointer(claim.key());
        EXPECT_EQ(position.contains(pointer) ? position[pointer] : Json(), claim.value())
            << claim.key();
    }
}

/// Plays the lesson as written, and returns all that happened.
std::vector<Event> walkThrough(const Lesson& lesson) {
    std::vector<Event> events;
    Walkthrough walk(lesson);
    for (const LessonStep& step : lesson.steps) {
        SCOPED_TRACE(lesson.id + ": " + step.say.in("en"));
        EXPECT_EQ(&walk.step(), &step);
        Walkthrough jumped(lesson);
        jumped.goTo(walk.stepIndex());
        EXPECT_EQ(jumped.match().position(), walk.match().position());

        if (!step.moves.empty())
            walk.proceed();
        for (const std::string& move : step.moves) {
            Happenings happenings;
            EXPECT_EQ(refusal([&] { walk.play(move, &happenings); }), "(accepted)");
            events.insert(events.end(), happenings.events.begin(), happenings.events.end());
        }
        expectClaimsHold(walk);
        walk.proceed();
    }
    EXPECT_EQ(walk.stage(), Stage::Finished) << lesson.id;
    return events;
}

TEST(Lessons, PlayAsWrittenAndShowEveryKindOfEvent) {
    std::set<EventType> types;
    std::set<Cause> causes;
    for (const GameId game : kGames) {
        for (const Lesson& lesson : lessonsOf(game)) {
            for (const Event& event : walkThrough(lesson)) {
                types.insert(event.type);
                causes.insert(event.cause);
            }
        }
    }
    for (int type = 0; type <= static_cast<int>(EventType::RoundBegan); ++type)
        EXPECT_TRUE(types.contains(EventType(type))) << nameOf(EventType(type));
    for (int cause = 0; cause <= static_cast<int>(Cause::Bell); ++cause)
        EXPECT_TRUE(causes.contains(Cause(cause))) << nameOf(Cause(cause));
}

class GameLessons : public testing::TestWithParam<GameId> {};
INSTANTIATE_TEST_SUITE_P(Games, GameLessons, testing::ValuesIn(kGames), gameName);

TEST_P(GameLessons, PlayACardOfEveryKeyword) {
    const CardSet& set = *CardSet::builtIn(GetParam());
    std::set<std::string> untaught;
    for (const CardInfo& card : set.cards())
        untaught.insert(card.keywords.begin(), card.keywords.end());
    for (const Lesson& lesson : lessonsOf(GetParam())) {
        for (const LessonStep& step : lesson.steps) {
            for (const std::string& move : step.moves) {
                std::string verb;
                std::string id;
                std::istringstream(move) >> verb >> id;
                if (verb != "play")
                    continue;
                for (const std::string& keyword : set.find(id)->keywords)
                    untaught.erase(keyword);
            }
        }
    }
    EXPECT_THAT(untaught, testing::IsEmpty());
}

TEST_P(GameLessons, AreInBothLanguagesAndFitTheCoachsPanel) {
    std::set<std::string> ids;
    for (const Lesson& lesson : lessonsOf(GetParam())) {
        EXPECT_TRUE(ids.insert(lesson.id).second) << lesson.id;
        std::vector<Text> texts{lesson.title, lesson.summary};
        for (const LessonStep& step : lesson.steps)
            texts.push_back(step.say);
        for (const Text& text : texts) {
            EXPECT_NE(text.in("fr"), text.in("en"));
            for (const auto& [language, words] : text.byLanguage) {
                EXPECT_LE(words.size(), 190U) << words;
                EXPECT_EQ(std::ranges::count(words, '*') % 4, 0) << words;
            }
        }
    }
}

TEST_P(GameLessons, LetTheLearnerLookBeforeTheTableIsCleared) {
    for (const Lesson& lesson : lessonsOf(GetParam())) {
        for (std::size_t next = 1; next <= lesson.steps.size(); ++next) {
            const bool cleared = next == lesson.steps.size() || lesson.steps[next].position;
            EXPECT_TRUE(!cleared || lesson.steps[next - 1].moves.empty()) << lesson.id << next;
        }
    }
}

TEST_P(GameLessons, StartWithBasicsThatAreShortToRead) {
    const auto lessons = lessonsOf(GetParam());
    EXPECT_TRUE(std::ranges::is_partitioned(lessons, &Lesson::basic));
    std::ptrdiff_t words = 0;
    for (const Lesson& lesson : lessons) {
        for (const LessonStep& step : lesson.steps)
            words += lesson.basic ? std::ranges::count(step.say.in("en"), ' ') + 1 : 0;
    }
    RecordProperty("basicWords", static_cast<int>(words));
    EXPECT_GT(words, 0);
    EXPECT_LE(words, 600) << "three minutes of reading, which leaves two of five to play";
}

TEST(Walkthrough, RefusesAnyMoveButTheOneDue) {
    Walkthrough walk(lessonNamed(GameId::Affinage, "time"));
    EXPECT_EQ(walk.stage(), Stage::Reading);
    EXPECT_THAT(refusal([&] { walk.play("play elder B1"); }), HasSubstr("does not ask"));
    walk.proceed();
    walk.proceed();
    EXPECT_EQ(walk.dueMove(), "play elder B1");
    EXPECT_THAT(refusal([&] { walk.play("play elder A1"); }), HasSubstr("does not ask"));
    EXPECT_TRUE(walk.match().record().moves.empty());
}

TEST(Walkthrough, AChallengeTakesAnyWayToWin) {
    Walkthrough walk = atChallengeOf(lessonNamed(GameId::Affinage, "order"));
    EXPECT_EQ(walk.dueMove(), "");
    playAsLearner(walk, {"play recruit B2", "next", "next"});
    EXPECT_EQ(walk.stage(), Stage::Played);
    walk.proceed();
    EXPECT_EQ(walk.match().record().moves.front(), "play recruit B2");
}

TEST(Walkthrough, AChallengeFailsWhenTheLearnersNextTurnBegins) {
    Walkthrough walk = atChallengeOf(lessonNamed(GameId::Ring, "wind"));
    playAsLearner(walk, {"play uppercut", "spit slip", "spit block", "end"});
    EXPECT_EQ(walk.stage(), Stage::Failed);
    walk.proceed();
    EXPECT_EQ(walk.stage(), Stage::Failed);
    walk.goTo(walk.stepIndex(), true);
    EXPECT_EQ(walk.dueMove(), "spit slip");
}

TEST(LessonReader, NamesTheFieldAtFault) {
    const auto whyNot = [](const std::string& steps) {
        return refusal([&] {
            readLesson(parseJson(R"({"game": "ring", "id": "x", "art": "jab", "title": "T",
                                     "summary": "S", "steps": [)" +
                                 steps + "]}"));
        });
    };
    EXPECT_EQ(whyNot(R"({"position": {}, "say": "Hi"})"), "(accepted)");
    EXPECT_THAT(whyNot(""), HasSubstr("steps"));
    EXPECT_THAT(whyNot(R"({"say": "Hi"})"), HasSubstr("steps[0].position"));
    EXPECT_THAT(whyNot(R"({"position": {}})"), HasSubstr("steps[0].say"));
    EXPECT_THAT(whyNot(R"({"position": {}, "say": "Hi", "challenge": true})"), HasSubstr("moves"));
    EXPECT_THAT(whyNot(R"({"position": {}, "say": "Hi", "shwo": []})"), HasSubstr("shwo"));
}

} // namespace
} // namespace rr::test
