#include "engine/lessons/walkthrough.h"
#include "tests/engine/support.h"

#include <set>

namespace rr::test {
namespace {

using Stage = Walkthrough::Stage;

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
        const FailureNote note(claim.key());
        QCOMPARE(position.contains(pointer) ? position[pointer] : Json(), claim.value());
    }
}

/// Plays the lesson as written, and adds all that happened to `events`.
void walkThrough(const Lesson& lesson, std::vector<Event>& events) {
    Walkthrough walk(lesson);
    for (const LessonStep& step : lesson.steps) {
        const FailureNote note(lesson.id + ": " + step.say.in("en"));
        QCOMPARE(&walk.step(), &step);
        Walkthrough jumped(lesson);
        jumped.goTo(walk.stepIndex());
        QCOMPARE(jumped.match().position(), walk.match().position());

        if (!step.moves.empty())
            walk.proceed();
        for (const std::string& move : step.moves) {
            MoveReport report;
            QCOMPARE(refusal([&] { walk.play(move, &report); }), "(accepted)");
            events.insert(events.end(), report.events.begin(), report.events.end());
        }
        expectClaimsHold(walk);
        walk.proceed();
    }
    const FailureNote note(lesson.id);
    QCOMPARE(walk.stage(), Stage::Finished);
}

class Lessons : public QObject {
    Q_OBJECT

private slots:
    void playAsWrittenAndShowEveryKindOfEvent() {
        std::set<EventType> types;
        std::set<Cause> causes;
        for (const GameId game : kGames) {
            for (const Lesson& lesson : lessonsOf(game)) {
                std::vector<Event> events;
                walkThrough(lesson, events);
                for (const Event& event : events) {
                    types.insert(event.type);
                    causes.insert(event.cause);
                }
            }
        }
        for (int type = 0; type <= static_cast<int>(EventType::RoundBegan); ++type)
            QVERIFY2(types.contains(EventType(type)), about(nameOf(EventType(type))));
        for (int cause = 0; cause <= static_cast<int>(Cause::Bell); ++cause)
            QVERIFY2(causes.contains(Cause(cause)), about(nameOf(Cause(cause))));
    }
};
RR_TEST_CLASS(Lessons);

class GameLessons : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void playACardOfEveryKeyword() {
        const CardSet& set = *CardSet::builtIn(currentGame(), Edition::Second);
        std::set<std::string> untaught;
        for (const CardInfo& card : set.cards()) {
            if (card.kind != "power") // Only runs have those.
                untaught.insert(card.keywords.begin(), card.keywords.end());
        }
        for (const Lesson& lesson : lessonsOf(currentGame())) {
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
        QCOMPARE(untaught, std::set<std::string>{});
    }

    void teachWhatAFirstMatchMeetsInTheBasics() {
        std::set<std::string> met;
        for (const Lesson& lesson : lessonsOf(currentGame())) {
            if (!lesson.basic)
                continue;
            for (const LessonStep& step : lesson.steps) {
                const std::string& words = step.say.in("en");
                for (const char* word :
                     {"redraw", "pushes", "spell", "you choose", "winded", "rest", "leader"}) {
                    if (words.find("**" + std::string(word) + "**") != std::string::npos)
                        met.insert(word);
                }
            }
        }
        using Words = std::set<std::string>;
        QCOMPARE(met, currentGame() == GameId::Ring
                          ? (Words{"redraw", "winded", "rest", "leader"})
                          : (Words{"redraw", "pushes", "spell", "you choose", "leader"}));
    }

    void areInBothLanguagesAndFitTheCoachsPanel() {
        std::set<std::string> ids;
        for (const Lesson& lesson : lessonsOf(currentGame())) {
            QVERIFY2(ids.insert(lesson.id).second, about(lesson.id));
            std::vector<Text> texts{lesson.title, lesson.summary};
            for (const LessonStep& step : lesson.steps)
                texts.push_back(step.say);
            for (const Text& text : texts) {
                QCOMPARE_NE(text.in("fr"), text.in("en"));
                for (const auto& [language, words] : text.byLanguage) {
                    const FailureNote note(words);
                    QCOMPARE_LE(words.size(), 190U);
                    QCOMPARE(std::ranges::count(words, '*') % 4, 0);
                }
            }
        }
    }

    void letTheLearnerLookBeforeTheTableIsCleared() {
        for (const Lesson& lesson : lessonsOf(currentGame())) {
            for (std::size_t next = 1; next <= lesson.steps.size(); ++next) {
                const bool cleared = next == lesson.steps.size() || lesson.steps[next].position;
                QVERIFY2(!cleared || lesson.steps[next - 1].moves.empty(), about(lesson.id, next));
            }
        }
    }

    void startWithBasicsThatAreShortToRead() {
        const auto lessons = lessonsOf(currentGame());
        QVERIFY(std::ranges::is_partitioned(lessons, &Lesson::basic));
        std::ptrdiff_t words = 0;
        for (const Lesson& lesson : lessons) {
            for (const LessonStep& step : lesson.steps)
                words += lesson.basic ? std::ranges::count(step.say.in("en"), ' ') + 1 : 0;
        }
        QCOMPARE_GT(words, 0);
        QCOMPARE_LE(words, 600); // Three minutes of reading, which leaves two of five to play.
    }
};
RR_TEST_CLASS(GameLessons);

class Walkthroughs : public QObject {
    Q_OBJECT

private slots:
    void refusesAnyMoveButTheOneDue() {
        Walkthrough walk(lessonNamed(GameId::Affinage, "time"));
        QCOMPARE(walk.stage(), Stage::Reading);
        QVERIFY(contains(refusal([&] { walk.play("play elder B1"); }), "does not ask"));
        walk.proceed();
        walk.proceed();
        QCOMPARE(walk.dueMove(), "play elder B1");
        QVERIFY(contains(refusal([&] { walk.play("play elder A1"); }), "does not ask"));
        QVERIFY(walk.match().record().moves.empty());
    }

    void aRedrawTakesAnyCards() {
        const Lesson& lesson = lessonNamed(GameId::Ring, "rounds");
        Walkthrough walk(lesson);
        walk.goTo(static_cast<int>(lesson.steps.size()) - 2);
        QVERIFY(walk.isRedrawing());
        playAsLearner(walk, {"redraw jab", "redraw sponge"});
        QVERIFY(walk.isRedrawing());
        QVERIFY_THROWS_EXCEPTION(InputError, walk.play("play uppercut"));
        playAsLearner(walk, {"keep"});
        QCOMPARE(walk.stage(), Stage::Played);
    }

    void aChallengeTakesAnyWayToWin() {
        Walkthrough walk = atChallengeOf(lessonNamed(GameId::Affinage, "order"));
        QCOMPARE(walk.dueMove(), "");
        playAsLearner(walk, {"play recruit B2", "next", "next"});
        QCOMPARE(walk.stage(), Stage::Played);
        walk.proceed();
        QCOMPARE(walk.match().record().moves.front(), "play recruit B2");
    }

    void aChallengeFailsWhenTheLearnersNextTurnBegins() {
        Walkthrough walk = atChallengeOf(lessonNamed(GameId::Ring, "wind"));
        playAsLearner(walk, {"play uppercut", "spit slip", "spit block", "end"});
        QCOMPARE(walk.stage(), Stage::Failed);
        walk.proceed();
        QCOMPARE(walk.stage(), Stage::Failed);
        walk.goTo(walk.stepIndex(), true);
        QCOMPARE(walk.dueMove(), "spit slip");
    }
};
RR_TEST_CLASS(Walkthroughs);

class LessonReader : public QObject {
    Q_OBJECT

private slots:
    void namesTheFieldAtFault() {
        const auto whyNot = [](const std::string& steps) {
            return refusal([&] {
                readLesson(parseJson(R"({"game": "ring", "id": "x", "art": "jab", "title": "T",
                                     "summary": "S", "steps": [)" +
                                     steps + "]}"));
            });
        };
        QCOMPARE(whyNot(R"({"position": {}, "say": "Hi"})"), "(accepted)");
        QVERIFY(contains(whyNot(""), "steps"));
        QVERIFY(contains(whyNot(R"({"say": "Hi"})"), "steps[0].position"));
        QVERIFY(contains(whyNot(R"({"position": {}})"), "steps[0].say"));
        QVERIFY(contains(whyNot(R"({"position": {}, "say": "Hi", "challenge": true})"), "moves"));
        QVERIFY(contains(whyNot(R"({"position": {}, "say": "Hi", "shwo": []})"), "shwo"));
    }
};
RR_TEST_CLASS(LessonReader);

} // namespace
} // namespace rr::test

#include "lessons_test.moc"
