#include "engine/ai/series.h"
#include "engine/match/record_file.h"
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
        QVERIFY(contains(grade.why.in("en"), "wins the match"));
        QVERIFY(contains(grade.why.in("fr"), "Coup de massue"));
        QVERIFY(lacks(grade.reasons.in("en"), "Haymaker."));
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
        QVERIFY(contains(grade.why.in("en"), "leaves your Elder Chief open to attack on line B, "
                                             "where the enemy Fighter can age it by 3."));
        QVERIFY(contains(grade.why.in("en"), "keeps it guarded by your"));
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

/// Works each fact out again from the protocol's JSON, owing nothing to the review's own reading.
class FactChecker {
public:
    FactChecker(const PlayerView& view, std::uint64_t deal, const Variation& line)
        : view_(view), seat_(view.seat()) {
        Match match = view.imagine(deal);
        for (const std::string& move : line) {
            MoveReport report;
            match.play(move, &report);
            for (const Event& event : report.events)
                events_.push_back(match.describe(event));
            if (afterTurn_.is_null() && !eventsOf("turn-began", {}).empty())
                afterTurn_ = match.position();
        }
        end_ = match.position();
    }

    [[nodiscard]] int measure(const Subject& subject) const {
        const std::string card = subject.card == kNoCard ? "" : view_.card(subject.card).id;
        const Seat foe = other(seat_);
        const Json& last = end_["players"][seat_];
        const Json own = afterTurn_.is_null() ? Json::object() : afterTurn_["players"][seat_];
        const auto fell = [&](const Json& event) { return event["card"] == card; };
        switch (subject.topic) {
        case Topic::Loses: return !eventsOf("match-ended", foe).empty();
        case Topic::Wins: return !eventsOf("match-ended", seat_).empty();
        case Topic::LosesRound: return !eventsOf("round-ended", foe).empty();
        case Topic::WinsRound: return !eventsOf("round-ended", seat_).empty();
        case Topic::TroopFalls: return std::ranges::any_of(eventsOf("fell", seat_), fell);
        case Topic::Kills: return std::ranges::any_of(eventsOf("fell", foe, true), fell);
        case Topic::Winded: return own.value("energy", -1) == 0;
        case Topic::Energy: return own.value("energy", 0);
        case Topic::Keeps: return std::ranges::count(own.value("hand", CardIds()), card) > 0;
        case Topic::Ages: return sumOf("hit", seat_);
        case Topic::Aged: return sumOf("hit", foe);
        case Topic::Deals: return sumOf("damaged", foe);
        case Topic::Takes: return sumOf("damaged", seat_);
        case Topic::Troops: return static_cast<int>(last["board"].size());
        case Topic::Cheese: return last["cheese"];
        case Topic::Cards: return static_cast<int>(last["hand"].size());
        case Topic::ChiefTime: return chiefTime(last["board"]);
        case Topic::ChiefExposed:
        case Topic::ChiefGuarded: return holdsOfChief(subject);
        }
        return -1;
    }

private:
    [[nodiscard]] std::vector<Json> eventsOf(const char* type, std::optional<Seat> player,
                                             bool thisTurn = false) const {
        std::vector<Json> found;
        for (const Json& event : events_) {
            if (thisTurn && event["type"] == "turn-began")
                break;
            if (event["type"] == type && (!player || event["player"] == *player))
                found.push_back(event);
        }
        return found;
    }

    [[nodiscard]] int sumOf(const char* type, Seat player) const {
        int sum = 0;
        for (const Json& event : eventsOf(type, player))
            sum += event["amount"].get<int>();
        return sum;
    }

    [[nodiscard]] bool isChief(const Json& troop) const {
        return view_.cardSet()->find(troop["card"].get<std::string>())->kind == "chief";
    }

    [[nodiscard]] int chiefTime(const Json& board) const {
        int time = 0;
        for (const auto& [cell, troop] : board.items())
            time = std::max(time, isChief(troop) ? '6' - cell[1] : 0);
        return time;
    }

    [[nodiscard]] bool holdsOfChief(const Subject& subject) const {
        if (afterTurn_.is_null() || afterTurn_["active"] == seat_)
            return false;
        const char line = static_cast<char>('A' + subject.line);
        Json chief;
        CardIds guards;
        for (const auto& [cell, troop] : afterTurn_["players"][seat_]["board"].items()) {
            if (cell[0] == line && troop["card"] == view_.card(subject.card).id)
                chief = troop;
            else if (cell[0] == line && !isChief(troop))
                guards.push_back(troop["card"]);
        }
        const std::string& by = view_.card(subject.by).id;
        if (chief.is_null() || subject.topic == Topic::ChiefGuarded)
            return !chief.is_null() && std::ranges::count(guards, by) > 0;
        for (const auto& [cell, troop] : afterTurn_["players"][other(seat_)]["board"].items()) {
            const auto traits = troop["traits"].get<CardIds>();
            if (troop["card"] == by &&
                (cell[0] == line || std::ranges::count(traits, "any-line")) &&
                (guards.empty() || std::ranges::count(traits, "any-troop")) &&
                troop["attack"].get<int>() - chief["defence"].get<int>() == subject.amount)
                return true;
        }
        return false;
    }

    const PlayerView& view_;
    Seat seat_;
    std::vector<Json> events_;
    Json afterTurn_;
    Json end_;
};

class Reviews : public QObject {
    Q_OBJECT

    CardSetPtr set;

private slots:
    void initTestCase_data() { addGameRows(); }

    void init() { set = CardSet::builtIn(currentGame()); }

    void stateOnlyWhatHappensWhenTheLinesArePlayed() {
        std::set<Topic> topics;
        int checked = 0;
        for (std::uint64_t seed = 1; checked < 40; ++seed) {
            const Record record = learnersMatch(currentGame(), seed, set);
            Match match = Match::start(set, record);
            for (const std::string& move : record.moves) {
                const PlayerView view = match.view(match.actor());
                match.play(move);
                const Grade grade = compareWithBest(view, move, kQuick, seed);
                if (grade.label == Label::None)
                    continue;
                const std::vector<Trial> trials = trialsOf(view, grade);
                for (const Fact& fact : factsOf(view, trials)) {
                    const Text words = tell(view, grade, fact);
                    const FailureNote note(words.in("en"));
                    QCOMPARE_NE(words.in("fr"), words.in("en"));
                    for (const int line : {kPlayed, kBetter}) {
                        int total = 0;
                        for (const Trial& trial : trials) {
                            QCOMPARE(trial.lines[line][0], line == kPlayed ? move : grade.best);
                            total += FactChecker(view, trial.deal, trial.lines[line])
                                         .measure(fact.subject);
                        }
                        const bool isStated =
                            fact.subject.by == kNoCard || fact.totals[line] == kTrials;
                        QVERIFY2(!isStated || total == fact.totals[line], about(total));
                    }
                    topics.insert(fact.subject.topic);
                    ++checked;
                }
            }
        }
        QCOMPARE_GE(topics.size(), 5);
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
