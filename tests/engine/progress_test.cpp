#include "engine/ai/player.h"
#include "engine/ladder/ladder.h"
#include "engine/progress/achievements.h"
#include "engine/progress/deeds.h"
#include "engine/progress/streak.h"
#include "engine/ring/table.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

class Deeds : public QObject {
    Q_OBJECT

    static Strings namesOf(const std::vector<progress::Deed>& deeds) {
        Strings names;
        for (const progress::Deed& deed : deeds)
            names.push_back(deed.achievement + (deed.part.empty() ? "" : ':' + deed.part));
        std::ranges::sort(names);
        return names;
    }

    static Strings featsAfter(const char* position, const Strings& moves) {
        Match match = load(position);
        for (const std::string& move : moves)
            match.play(move);
        while (std::ranges::count(match.moves(), "next") > 0)
            match.play("next");
        softVerify(match.result().has_value(), "the match is not over");
        return namesOf(progress::featsOf(match.cardSet(), match.record()));
    }

    static Record conceded(GameId game, const Seating& foe) {
        Record record;
        record.game = game;
        record.seats = {foe, Seating{"human", "", "standard"}};
        record.result = Result{1, Ending::Concede};
        return record;
    }

    static Strings deedsOf(const Record& record, Edition edition = Edition::Second,
                           progress::Circumstances how = {}) {
        return namesOf(progress::deedsOfMatch(CardSet::builtIn(record.game, edition), record, how));
    }

private slots:
    void eachAchievementIsWordedAndEarnsALookOfItsOwn() {
        for (const progress::Achievement& one : progress::achievements()) {
            const FailureNote note(std::string(one.id));
            QCOMPARE(progress::earnerOf(one.reward), &one);
            QCOMPARE(progress::findAchievement(one.id), &one);
            for (const Text& text : {one.title(), one.task(), one.reward.name()})
                QCOMPARE_NE(text.in("en") + one.task().in("en"),
                            text.in("fr") + one.task().in("fr"));
        }
        QCOMPARE(progress::lookNamed(progress::LookKind::Gloves, "beret").id, "");
    }

    void aKnockoutCountsItsPunchesAndItsRiposte() {
        const auto* const jabs = R"({"game":"ring","players":[
            {"hand":["jab","jab","jab"],"energy":6},{"life":3,"hand":["sway"],"energy":2}]})";
        QCOMPARE(featsAfter(jabs, {"play jab", "take", "play jab", "take", "play jab", "take"}),
                 Strings{"combination"});
        const auto* const riposte = R"({"game":"ring","players":[
            {"life":1,"hand":["hook"],"energy":6},{"life":2,"hand":["check-hook"],"energy":4}]})";
        QCOMPARE(featsAfter(riposte, {"play hook", "play check-hook", "take"}),
                 Strings{"last-word"});
        QCOMPARE(featsAfter(riposte, {"play hook", "take"}), Strings{});
    }

    void aCleanSheetTakesEveryRound() {
        for (const int idleRound : {0, 2}) {
            Match match = load(R"({"game":"ring","players":[
                {"hand":["jab","jab","jab"],"energy":6},{}]})");
            while (!match.result()) {
                const PlayerView view = match.view(0);
                const auto& table = view.table<ring::Table>();
                const bool jabs = table.players[0].dealt == 0 && table.round != idleRound;
                match.play(table.phase == ring::Phase::Answer ? "take"
                           : table.active == 0 && jabs        ? "play jab"
                                                              : "end");
            }
            QCOMPARE(match.result(), (Result{0, Ending::Points}));
            QCOMPARE(namesOf(progress::featsOf(match.cardSet(), match.record())),
                     idleRound == 0 ? Strings{"shutout"} : Strings{});
        }
    }

    void aPushIntoThePitCountsOnlyInTheWinnersTurn() {
        const auto* const position = R"({"game":"affinage","phase":"move","players":[
            {"board":{"A1":{"card":"fighter"},"C1":{"card":"elder"}}},
            {"deck":["guard"],"board":{"A1":{"card":"recruit"},"A4":{"card":"guard"},
                                       "A5":{"card":"elder"}}}]})";
        QCOMPARE(featsAfter(position, {"next", "attack xA1"}), Strings{"push"});
        const auto* const byTime = R"({"game":"affinage","phase":"move","players":[
            {"board":{"C1":{"card":"elder"}}},
            {"deck":["guard"],"board":{"A4":{"card":"recruit"},"A5":{"card":"elder"}}}]})";
        QCOMPARE(featsAfter(byTime, {}), Strings{});
    }

    /// So that none is out of reach, and none comes with every win.
    void everyFeatComesUpInSomeWinsAndNotInAll() {
        constexpr int kMatches = 40;
        std::map<std::string, int> counts;
        for (const GameId game : kGames) {
            for (int seed = 0; seed < kMatches; ++seed) {
                Match match = deal(game, seed);
                while (!match.result()) {
                    const bool isSharp = match.actor() == 0;
                    const ai::Player player{isSharp || seed % 2 == 0 ? ai::Level::Greedy
                                                                     : ai::Level::Random};
                    match.play(
                        ai::advise(match.view(match.actor()), player, match.record().moves.size())
                            .move);
                }
                for (const progress::Deed& deed :
                     progress::featsOf(match.cardSet(), match.record()))
                    ++counts[deed.achievement];
            }
        }
        for (const progress::Achievement& one : progress::achievements()) {
            const FailureNote note(std::string(one.id));
            if (!one.game || one.id == "shutout") // That one takes a player who holds back.
                continue;
            QCOMPARE_GT(counts[std::string(one.id)], 0);
            QCOMPARE_LT(counts[std::string(one.id)], kMatches * 3 / 4);
        }
    }

    void aWinCountsItsGameItsCardsAndItsOpponent() {
        QCOMPARE(deedsOf(conceded(GameId::Ring, {"pro", "", ""})),
                 (Strings{"both-games:ring", "first-win"}));
        QCOMPARE(deedsOf(conceded(GameId::Affinage, {"champion", "", ""}), Edition::First),
                 (Strings{"both-games:affinage", "champion", "first-edition", "first-win"}));
        const ladder::Character& rival = ladder::Ladder::of(GameId::Ring).characters().front();
        QCOMPARE(deedsOf(conceded(GameId::Ring, {rival.player, rival.name, ""})).back(),
                 "rivals:" + rival.id);
        QCOMPARE(deedsOf(conceded(GameId::Ring, {rival.player, rival.name, ""}), Edition::Second,
                         {.inMode = true})
                     .back(),
                 "first-win");
        QCOMPARE(deedsOf(conceded(GameId::Ring, {"friend", rival.name, ""})), Strings{"friend"});
    }

    void aCopyOfABuiltInDeckIsNotHomeMade() {
        Record record = conceded(GameId::Ring, {"pro", "", ""});
        const CardIds standard = CardSet::builtIn(GameId::Ring, Edition::Second)->standardDeck();
        record.decks = {standard, standard};
        QCOMPARE(deedsOf(record, Edition::Second, {.savedDeck = true}),
                 (Strings{"both-games:ring", "first-win"}));
        (*record.decks)[1].emplace_back("zaza");
        QCOMPARE(deedsOf(record, Edition::Second, {.savedDeck = true}),
                 (Strings{"both-games:ring", "first-win", "leaders:zaza", "own-deck"}));
        QCOMPARE(deedsOf(record, Edition::Second).back(), "leaders:zaza");
    }

    void helpHotSeatCustomCardsAndLossesEarnNothing() {
        const Record won = conceded(GameId::Ring, {"pro", "", ""});
        Record helped = won;
        helped.assisted = true;
        QCOMPARE(deedsOf(helped), Strings{});
        QCOMPARE(deedsOf(conceded(GameId::Ring, {"human", "", ""})), Strings{});
        Record lost = won;
        lost.result = Result{0, Ending::Concede};
        QCOMPARE(deedsOf(lost), Strings{});
        Record staged = won;
        staged.position = std::make_shared<const Json>(parseJson(R"({"game":"ring"})"));
        QCOMPARE(deedsOf(staged), Strings{});
        Json cards = CardSet::builtIn(GameId::Ring)->json();
        cards["rules"]["life"] = 1;
        QVERIFY(progress::deedsOfMatch(CardSet::parse(cards), won).empty());
    }

    void aStreakStandsUntilAWholeDayIsMissed() {
        const std::set<std::int64_t> days{1, 3, 4, 5};
        QCOMPARE(progress::streakOn(5, days), 3);
        QCOMPARE(progress::streakOn(6, days), 3);
        QCOMPARE(progress::streakOn(7, days), 0);
    }
};
RR_TEST_CLASS(Deeds);

} // namespace
} // namespace rr::test

#include "progress_test.moc"
