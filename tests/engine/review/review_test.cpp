#include "engine/affinage/table.h"
#include "engine/ai/net.h"
#include "engine/ai/series.h"
#include "engine/match/random_deck.h"
#include "engine/match/record_file.h"
#include "engine/review/explanation.h"
#include "engine/review/wording.h"
#include "tests/engine/support.h"

namespace rr::review {
namespace {

using namespace test;

constexpr Effort kQuick{2'000, 24};

Record learnersMatch(GameId game, std::uint64_t seed, const CardSetPtr& set) {
    Record record;
    record.game = game;
    record.seed = seed;
    Match match = Match::start(set, record);
    while (!match.result()) {
        const ai::Player novice{.level = ai::Level::Novice, .iterations = 1};
        match.play(ai::advise(match.view(match.actor()), novice, ++seed).move);
    }
    return match.record();
}

class Labels : public QObject {
    Q_OBJECT

private slots:
    void followTheLossUnlessItIsWithinTheError() {
        QCOMPARE(labelFor(0.049, 0), Label::None);
        QCOMPARE(labelFor(0.05, 0.01), Label::Inaccuracy);
        QCOMPARE(labelFor(0.10, 0.01), Label::Mistake);
        QCOMPARE(labelFor(0.15, 0.01), Label::Blunder);
        QCOMPARE(labelFor(0.2, 0.1), Label::None);
    }
};
RR_TEST_CLASS(Labels);

class Review : public QObject {
    Q_OBJECT

private slots:
    void callsAMissedKnockoutABlunderAndSaysWhy() {
        const Match match = load(R"({"game":"ring","players":[
        {"life":1,"energy":3,"hand":["haymaker"],"deck":["breather","breather","breather"]},
        {"life":5,"energy":0,"hand":["cross","breather"],"deck":["jab","jab","jab"]}]})");
        const Grade grade = gradeMove(match, "spit haymaker", kQuick);
        QCOMPARE(grade.label, Label::Blunder);
        QCOMPARE(grade.best, "play haymaker");
        QCOMPARE(grade.winChance, 1);
        QCOMPARE(grade.why.in("en"), "Throw your Haymaker. They have only 5♥ left and can’t "
                                     "answer, so that’s a knockout.");
        QVERIFY(grade.why.in("fr").starts_with("Lancez votre Coup de massue."));
        QVERIFY(lacks(grade.nudge.in("en"), "Haymaker"));
        QCOMPARE(gradeMove(match, "play haymaker", kQuick).loss, 0);
    }

    void tellsOfAChiefLeftInTheOpen() {
        const Match match = load(R"({"game":"affinage","turn":9,"phase":"move","players":[
        {"chiefsPlaced":2,"deck":["recruit","fighter","veteran","mine"],
         "board":{"B3":{"card":"elder"},"A1":{"card":"fighter"},"C1":{"card":"guard"}}},
        {"chiefsPlaced":2,"deck":["mine","mine","mine","mine"],
         "board":{"B1":{"card":"fighter"},"C3":{"card":"wanderer"},"C2":{"card":"mine"}}}]})");
        const Grade grade = gradeMove(match, "next", kQuick);
        QCOMPARE(grade.label, Label::Blunder);
        QVERIFY(grade.why.in("en").starts_with("Move your Elder Chief to "));
        QVERIFY(
            contains(grade.why.in("en"), "their Fighter can knock your Elder Chief into the pit"));
        const Spot fighter = cellSpot(affinage::cellAt(1, 1, 1));
        const Spot elder = cellSpot(affinage::cellAt(0, 1, 3));
        QCOMPARE(grade.arrows.size(), 3U);
        QVERIFY(grade.arrows[0].from == elder && grade.arrows[0].tone == Arrow::Tone::Move);
        QVERIFY(grade.arrows[1] == Arrow(fighter, elder, Arrow::Tone::Danger));
        QVERIFY(grade.arrows[2].to.kind == Spot::Kind::Pit);
    }

    void findsNoFaultInAHarmlessOrder() {
        const Match match = load(R"({"game":"affinage","turn":3,"players":[
        {"cheese":4,"hand":["elder","mine","fighter"],"deck":["recruit","veteran","mine"]},
        {"chiefsPlaced":1,"hand":["wanderer"],"deck":["recruit","veteran","mine"],
         "board":{"A1":{"card":"elder"}}}]})");
        const Variation best = gradeMove(match, "next", kQuick).bestLine;
        int cards = 0;
        for (const std::string& move : best) {
            if (move.starts_with("play")) {
                const FailureNote note(move);
                QCOMPARE(gradeMove(match, move, kQuick).label, Label::None);
                ++cards;
            }
        }
        QCOMPARE_GE(cards, 2);
    }

    void turnsOnTheLosersCostliestFaultOrElseTheWidestSwing() {
        std::vector<Grade> grades(4);
        grades[1].player = grades[3].player = 1;
        grades[2].winChance = 0.1; // The second player's move brought this about.
        grades[3].otherChance = 0.1;
        const Result lost{1, Ending::Points};
        QCOMPARE(turningPoint(grades, lost), 1);
        grades[0].loss = 0.06;
        grades[3].loss = 0.3;
        grades[0].label = grades[3].label = Label::Mistake;
        QCOMPARE(turningPoint(grades, lost), 0);
        QCOMPARE(turningPoint(grades, std::nullopt), 3);
        QCOMPARE(turningPoint({}, lost), -1);
    }

    void ofAnEarlierVersionKeepsItsGradesAndGainsTodaysReasons() {
        const Record record = readRecord(parseJson(fixture("reviews/match.json")));
        const std::vector<Grade> kept = readGrades(fixture("reviews/format-1.json")).value();
        QVERIFY(kept[0].lacksReason());
        Job job{.kept = kept};
        job.kept[1].winChance = 0.25; // Grading again would put this right.
        const auto grades = reviewMatch(CardSet::builtIn(GameId::Ring), record, job);
        QCOMPARE(grades[0].loss, kept[0].loss);
        QCOMPARE(grades[1].winChance, 0.25);
        QVERIFY(grades[0].why.in("en").starts_with("Throw your Haymaker."));

        const std::vector<Grade> later = readGrades(fixture("reviews/format-2.json")).value();
        QVERIFY(later[0].why.in("en").starts_with("Throw your Haymaker."));
        QCOMPARE(later[0].arrows.at(0).from.cardId, "haymaker");
    }

    void keepsLuckApartFromSkill() {
        std::vector<Grade> grades(2);
        grades[0].loss = 0.3;
        grades[0].label = Label::Blunder;
        grades[1].player = 1;
        const auto players = summarise(grades, Result{0, Ending::Knockout});
        QCOMPARE(players[0].lost, 0.3);
        QCOMPARE(players[0].luck, 0.8); // Won after falling to 20%.
        QCOMPARE(players[1].luck, -0.8);
        QCOMPARE_LT(players[0].accuracy, 0.4);
        QCOMPARE(players[1].accuracy, 1.0);
    }
};
RR_TEST_CLASS(Review);

class Reasons : public QObject {
    Q_OBJECT

    static std::string reason(const char* position, const Variation& better, const Variation& worse,
                              const CardSetPtr& set = nullptr) {
        const Match match = load(position, set);
        return explain(match.view(match.actor()), better, worse).text.in("en");
    }

private slots:
    void tellOfAPushIntoAChief() {
        QCOMPARE(reason(R"({"game":"affinage","turn":9,"players":[
        {"cheese":1,"chiefsPlaced":2,"hand":["recruit"],"deck":["mine","mine","mine"],
         "board":{"C1":{"card":"elder"}}},
        {"chiefsPlaced":2,"deck":["mine","mine","mine"],
         "board":{"A4":{"card":"mine","traits":["ageless"]},"A5":{"card":"elder"}}}]})",
                        {"play recruit A2", "next", "next"}, {"play recruit B2", "next", "next"}),
                 "Put the Recruit on A2. Your Recruit knocks their Cheese Mine into their last "
                 "chief, which falls, and that should win the match.");
    }

    void leaveOutAChiefWhoDiesOfAgeAnyway() {
        const std::string told =
            reason(R"({"game":"affinage","turn":9,"players":[
        {"cheese":2,"chiefsPlaced":2,"hand":["fighter"],"deck":["mine","mine","mine"],
         "board":{"C1":{"card":"elder"}}},
        {"chiefsPlaced":2,"deck":["mine","mine","mine"],
         "board":{"A5":{"card":"wanderer"},"B2":{"card":"elder"}}}]})",
                   {"play fighter B1", "next", "next"}, {"play fighter A1", "next", "next"});
        QVERIFY(contains(told, "Your Fighter hits their Elder Chief and ages it by 3"));
        QVERIFY(lacks(told, "Wandering"));
    }

    void passOverATrueDifferenceThatIsNotTheCause() {
        // The better line also fells a mine, which is easier to picture than a chief that ages.
        const std::string told = reason(R"({"game":"affinage","turn":9,"players":[
        {"cheese":3,"chiefsPlaced":2,"hand":["fighter","recruit"],"deck":["mine","mine","mine"],
         "board":{"C1":{"card":"elder"}}},
        {"cheese":9,"chiefsPlaced":2,"deck":["mine","mine","mine"],
         "board":{"A4":{"card":"mine"},"B2":{"card":"elder"}}}]})",
                                        {"play recruit A1", "play fighter B1", "next", "next"},
                                        {"play recruit C3", "play fighter C4", "next", "next"});
        QVERIFY(told.starts_with("Put the Fighter on B1. Your Fighter hits their Elder Chief"));
        QVERIFY(lacks(told, "Mine"));
    }

    void nameTheCardWhoseAbilityActs() {
        QVERIFY(contains(reason(R"({"game":"affinage","turn":9,"players":[
        {"cheese":1,"chiefsPlaced":2,"powers":["tommette"],"deck":["mine","mine","mine"],
         "board":{"C1":{"card":"elder"},"A1":{"card":"cannon"}}},
        {"chiefsPlaced":2,"deck":["mine","mine","mine"],"board":{"A4":{"card":"elder"}}}]})",
                                {"play tommette A1", "next", "next"}, {"next", "next"},
                                CardSet::builtIn(GameId::Affinage, Edition::Second)),
                         "The ability of your Fondue Cannon knocks their last chief into the pit"));
    }

    void warnOfEndingWinded() {
        QVERIFY(contains(reason(R"({"game":"ring","players":[
        {"life":4,"energy":0,"hand":["cross","block","slip"],"deck":["jab","jab","jab"]},
        {"energy":6,"hand":["cross","cross","jab"],"deck":["cross","jab","hook"]}]})",
                                {"spit cross", "end"}, {"end"}),
                         "winded"));
    }
};
RR_TEST_CLASS(Reasons);

class Reviews : public QObject {
    Q_OBJECT

    CardSetPtr set;

    static void checkWording(const Explanation& told) {
        for (const char* language : {"en", "fr"}) {
            const QString text = QString::fromStdString(told.text.in(language));
            const FailureNote note(text);
            QCOMPARE_LE(text.simplified().split(' ').size(), 30);
            QVERIFY2(text.contains(". "), "a move, then a reason");
            QVERIFY(!text.contains('%') && !text.contains('{'));
        }
        QCOMPARE_NE(told.text.in("fr"), told.text.in("en"));
        QVERIFY(!told.arrows.empty());
    }

private slots:
    void initTestCase_data() { addGameRows(); }

    void init() { set = CardSet::builtIn(currentGame()); }

    void giveOneShortCauseForNearlyEveryFault() {
        constexpr int kFaults = 30;
        int faults = 0;
        int causes = 0;
        for (std::uint64_t seed = 1; faults < kFaults; ++seed) {
            const Record record = learnersMatch(currentGame(), seed, set);
            Match match = Match::start(set, record);
            for (const std::string& move : record.moves) {
                const PlayerView view = match.view(match.actor());
                match.play(move);
                const Grade grade = compareWithBest(view, move, kQuick, seed);
                if (grade.label == Label::None || ++faults > kFaults)
                    continue;
                const Explanation told = explain(view, grade.bestLine, grade.playedLine);
                checkWording(told);
                QVERIFY(std::ranges::is_permutation(told.line, grade.bestLine));
                QCOMPARE_NE(told.line.front(), move);
                causes += told.share >= kLeastShare ? 1 : 0;
            }
        }
        QCOMPARE_GE(causes, kFaults * 85 / 100);
    }

    void explainAHintForAnyLegalMove() {
        const Record record = learnersMatch(currentGame(), 5, set);
        Match match = Match::start(set, record);
        for (const std::string& move : std::span(record.moves).first(20)) {
            const PlayerView view = match.view(match.actor());
            const Explanation told = explainHint(view, move);
            checkWording(told);
            const std::vector<Option> options = view.options();
            QVERIFY(told.arrows.at(0) ==
                    arrowOf(view, *std::ranges::find(options, move, &Option::notation)));
            match.play(move);
        }
    }

    void followTheSecondEditionWhateverIsStillToBeDrawn() {
        const CardSetPtr second = CardSet::builtIn(currentGame(), Edition::Second);
        Random chance(3);
        Record record;
        record.game = currentGame();
        record.setHash = second->hash();
        record.decks =
            std::array{randomDeck(*second, chance, true), randomDeck(*second, chance, true)};
        Match match = Match::start(second, record);
        QCOMPARE(describeMove(match.view(0), "keep").text.in("en"), "Keep the hand");
        for (int made = 0; made < 30 && !match.result(); ++made) {
            const PlayerView view = match.view(match.actor());
            const std::string move =
                ai::advise(view, {.level = ai::Level::Amateur, .iterations = 1}, made).move;
            const Explanation told = explainHint(view, move);
            checkWording(told);
            const Match twin =
                load(withOtherSecrets(match.position(), view.seat(), chance), second);
            if (made % 5 == 0)
                QCOMPARE(explainHint(twin.view(view.seat()), move).text.in("en"),
                         told.text.in("en"));
            match.play(move);
        }
    }

    void oweNothingToWhatTheMoverCannotKnow() {
        const Record record = learnersMatch(currentGame(), 2, set);
        Match match = Match::start(set, record);
        Random chance(1);
        for (const std::string& move : std::span(record.moves).first(20)) {
            const Json position = match.position();
            Grade one = gradeMove(load(position), move, kQuick);
            const Grade another =
                gradeMove(load(withOtherSecrets(position, match.actor(), chance)), move, kQuick);
            one.otherChance = another.otherChance;
            QCOMPARE(writeGrades({&one, 1}), writeGrades({&another, 1}));
            match.play(move);
        }
    }

    void areTheSameOnAnyThreadsAndOnceStored() {
        Record record = learnersMatch(currentGame(), 3, set);
        record.moves.resize(3);
        record.result.reset();
        int reported = 0;
        const std::string text =
            writeGrades(reviewMatch(set, record, {2, {}, [&](int, const Grade&) { ++reported; }}));
        QCOMPARE(reported, 3);
        QCOMPARE(writeGrades(reviewMatch(set, record)), text);
        QCOMPARE(writeGrades(*readGrades(text)), text);
        QCOMPARE(readGrades(text).value().back().net, ai::Net::shipped(currentGame())->name());
        QVERIFY(!readGrades(text.substr(0, text.size() / 2)));

        std::stop_source stop;
        const Job stopped{1, stop.get_token(), [&](int, const Grade&) { stop.request_stop(); }};
        QVERIFY(reviewMatch(set, record, stopped).empty());
    }

    void workFromAFileThatCarriesItsOwnCards() {
        Json cards = set->json();
        cards["cards"][4]["cost"] = 4;
        cards["cards"][4]["id"] = "renamed";
        const CardSetPtr custom = CardSet::parse(cards);
        const Record record = learnersMatch(currentGame(), 4, custom);
        std::string text = recordFileText(record, *custom);
        const RecordFile file = readRecordFile(text);
        QCOMPARE(file.cards->hash(), custom->hash());
        QCOMPARE(Match::replay(file.cards, file.record).result(), record.result);
        QCOMPARE(gradeMove(Match::start(file.cards, file.record), record.moves[0], kQuick).move,
                 record.moves[0]);

        text.replace(text.find("\"cost\":4"), 8, "\"cost\":3");
        QVERIFY(contains(refusal([&] { readRecordFile(text); }), "cards were changed"));
        QCOMPARE(readRecordFile(recordFileText(learnersMatch(currentGame(), 4, set), *set)).cards,
                 nullptr);
    }
};
RR_TEST_CLASS(Reviews);

} // namespace
} // namespace rr::review

#include "review_test.moc"
