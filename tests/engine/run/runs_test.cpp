#include "engine/decks/deck_code.h"
#include "engine/run/autoplay.h"
#include "engine/run/offers.h"
#include "engine/run/picks.h"
#include "tests/engine/support.h"

namespace rr::run {
namespace {

using Verb = Choice::Verb;

const CardSetPtr& cardsOfRuns() {
    return CardSet::builtIn(test::currentGame(), Edition::Second);
}

Run runFrom(std::uint64_t seed, int tier = 1, std::size_t camp = 0) {
    const GameId game = test::currentGame();
    return {cardsOfRuns(),
            {{game, kBookVersion, tier, seed}, Book::of(game)->camps.at(camp).leader}};
}

/// Wins its fights and picks well until the condition holds.
template <class Condition>
void advanceRun(Run& run, const Condition& holds) {
    while (!holds() && !run.isOver())
        run.choose(run.phase() == Phase::Fight ? Choice{Verb::Win} : bestPick(run));
}

void advanceTo(Run& run, Phase phase) {
    advanceRun(run, [&] { return run.phase() == phase; });
}

/// All that is on offer, in a form that compares and prints.
Json offersOf(const Run& run) {
    Json offers = run.charms();
    for (const Rival& rival : run.rivals())
        offers.push_back({rival.character->id, rival.trick, rival.prize.kind, rival.prize.cards});
    for (const Bundle& bundle : run.bundles())
        offers.push_back(bundle.cards);
    for (const Boon& boon : run.boons())
        offers.push_back({boon.kind, boon.cards});
    if (run.phase() == Phase::Fight)
        offers.push_back({run.fight().seed, run.fight().seats[0].isPerson()});
    return offers;
}

class Runs : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addGameRows(); }

    void haveABookThatNamesOnlyWhatExists() {
        const Book& book = *Book::of(test::currentGame());
        const CardSet& set = *cardsOfRuns();
        const auto isPower = [&](const std::string& id) {
            return set.find(id) != nullptr && set.find(id)->kind == "power";
        };
        const auto fits = [&](const CardIds& cards, const std::string& leader) {
            return std::ranges::all_of(cards, [&](const std::string& id) {
                return set.find(id) != nullptr && suits(*set.find(id), set.find(leader));
            });
        };
        std::set<std::string> charms;
        for (const Camp& camp : book.camps) {
            const FailureNote note(camp.leader);
            QCOMPARE(plainDeck(set, camp), camp.starter);
            QVERIFY(std::ranges::all_of(camp.charms, isPower));
            charms.insert(camp.charms.begin(), camp.charms.end());
        }
        QCOMPARE_GE(charms.size(), 12U);
        QCOMPARE_GE(book.bosses.size(), 4U);
        for (const Theme& theme : book.themes)
            QVERIFY2(fits(theme.cards, theme.leader), theme.name.in("en").c_str());
        for (const std::vector<Character>* cast : {&book.rivals, &book.bosses}) {
            for (const Character& character : *cast) {
                const FailureNote note(character.id);
                QVERIFY(isPower(character.trick) && fits(character.upgrades, character.leader));
                QVERIFY(character.lines.losing.byLanguage.contains("fr"));
                QVERIFY(cast == &book.bosses || (isPower(character.toughTrick) &&
                                                 fits({character.trophy}, character.leader)));
            }
        }
        for (const Tier& tier : book.tiers) {
            QVERIFY(std::ranges::all_of(tier.powers, isPower));
            // Without a clock, a rival is as strong on every machine.
            for (const std::string& player : tier.players)
                QVERIFY(ai::parsePlayer(player).iterations && !ai::parsePlayer(player).millis);
        }
    }

    void goFromABundleAfterEachWinToTheBoss() {
        Run run = runFrom(1);
        const Character* boss = bossOf(run).character;
        std::vector<Phase> phases;
        while (!run.isOver()) {
            if (run.phase() != Phase::Trophy && run.phase() != Phase::Swap)
                phases.push_back(run.phase());
            if (run.phase() == Phase::Bundle || run.phase() == Phase::Charm)
                QCOMPARE(run.bundles().size() + run.charms().size(), 3U);
            if (run.phase() == Phase::Rival)
                QCOMPARE(run.rivals().size(), run.wins() < 5 ? 2U : 1U);
            run.choose({run.phase() == Phase::Fight   ? Verb::Win
                        : run.phase() == Phase::Rival ? Verb::Take
                                                      : Verb::Pass});
        }
        using enum Phase;
        QCOMPARE(phases, (std::vector{Rival, Fight, Bundle, Stop, Rival, Fight, Bundle, Charm,
                                      Rival, Fight, Bundle, Stop, Rival, Fight, Bundle, Charm,
                                      Rival, Fight, Bundle, Stop, Rival, Fight}));
        QCOMPARE(run.phase(), Won);
        QCOMPARE(run.rival().character, boss);
        QCOMPARE(run.deck(), runFrom(1).deck());
    }

    void takeALifeAndBringNewRivalsAfterALoss() {
        Run run = runFrom(2);
        std::set<const Character*> seen;
        for (int lives = 3; lives > 0; --lives) {
            QCOMPARE(run.lives(), lives);
            QCOMPARE_NE(run.rivals()[0].character->leader, run.rivals()[1].character->leader);
            for (const Rival& rival : run.rivals())
                QVERIFY(seen.insert(rival.character).second);
            run.choose({});
            run.choose({Verb::Lose});
        }
        QCOMPARE(seen.size(), 6U);
        QCOMPARE(run.phase(), Phase::Lost);
    }

    void replayADrawWithANewDeal() {
        Run run = runFrom(3);
        run.choose({.option = 1});
        const Run before = run;
        run.choose({Verb::Draw});
        QCOMPARE(run.phase(), Phase::Fight);
        QCOMPARE(run.lives(), 3);
        QCOMPARE(run.rival().character, before.rival().character);
        QCOMPARE_NE(run.fight().seed, before.fight().seed);
    }

    void tradeALifeForACharm() {
        Run run = runFrom(4);
        run.choose({});
        advanceTo(run, Phase::Stop);
        const Boon wager = run.boons()[1];
        QCOMPARE(wager.kind, Boon::Kind::Wager);
        run.choose({.option = 1});
        QCOMPARE(run.lives(), 2);
        QCOMPARE(run.heldCharms(), wager.cards);
        run.choose({});
        const Record fight = run.fight();
        QCOMPARE(fight.headStarts[fight.seats[0].isPerson() ? 0 : 1].powers, wager.cards);
    }

    void refuseWhatIsNotOnOffer() {
        Run run = runFrom(5);
        const auto refuses = [&](const Choice& choice) {
            const Run before = run;
            return contains(test::refusal([&] { run.choose(choice); }), "does not offer") &&
                   run.record() == before.record() && run.deck() == before.deck();
        };
        QVERIFY(refuses({Verb::Win}) && refuses({Verb::Pass}) && refuses({.option = 2}));
        run.choose({});
        QVERIFY(refuses({Verb::Pass}) && refuses({}));
        advanceTo(run, Phase::Bundle);
        const std::string held = run.deck().begin()->first;
        QVERIFY(refuses({}));
        QVERIFY(refuses({.out = {held, held, run.record().leader}}));
        QVERIFY(refuses({.out = {held, "no-such-card", held}}));
        advanceTo(run, Phase::Won);
        QVERIFY(refuses({Verb::GiveUp}));
    }

    void keepEachOffersChanceApart() {
        Run picky = runFrom(6);
        Run idle = picky;
        for (Run* run : {&picky, &idle}) {
            run->choose({});
            run->choose({Verb::Win});
        }
        while (picky.phase() != Phase::Stop)
            picky.choose(bestPick(picky));
        picky.choose({Verb::Pass});
        while (idle.phase() != Phase::Rival)
            idle.choose({Verb::Pass});
        for (const int option : {0, 1})
            QCOMPARE(picky.rivals()[option].character, idle.rivals()[option].character);
        picky.choose({});
        idle.choose({});
        QCOMPARE(picky.fight().seed, idle.fight().seed);
    }

    void stayLegalAndReloadTheSameWhateverIsChosen() {
        std::set<Phase> met;
        bool hasBorrowed = false;
        for (int seed = 0; seed < 24; ++seed) {
            const FailureNote note(about("seed", seed));
            Random chance(seed);
            Run run = runFrom(seed, 1 + seed % kTiers, seed % 4);
            while (!run.isOver()) {
                met.insert(run.phase());
                if (run.phase() == Phase::Fight) {
                    QVERIFY(!Match::start(cardsOfRuns(), run.fight()).result());
                    run.choose({chance.below(6) == 0 ? Verb::Lose : Verb::Win});
                } else {
                    run.choose(randomPick(run, chance));
                }
                hasBorrowed |= !run.borrowed().empty();
                QCOMPARE(std::ssize(run.deckWithLeader()), std::ssize(run.camp().starter) + 1);
                if (seed < 4) {
                    const Run again(cardsOfRuns(), readRunRecord(writeRunRecord(run.record())));
                    QCOMPARE(offersOf(again), offersOf(run));
                }
            }
        }
        QCOMPARE(met.size(), 8U);
        QVERIFY(hasBorrowed);
    }

    void ofTheFirstFormatReplayAsTheyWerePlayed() {
        const std::string game(nameOf(test::currentGame()));
        const Json stored = parseJson(test::fixture("runs/" + game + "-format-1.json"));
        const CardSetPtr set =
            CardSet::parse(parseJson(test::fixture("runs/" + game + "-cards.json")));
        const RunRecord record = readRunRecord(stored["run"]);
        QCOMPARE(readCode(stored["code"].get<std::string>()), record.deal);

        Run run(set, {record.deal, record.leader, record.setHash, record.rules});
        std::uint64_t digest = 0;
        for (const Choice& choice : record.choices) {
            for (const unsigned char byte : offersOf(run).dump())
                digest = deriveSeed(digest, byte);
            run.choose(choice);
        }
        QCOMPARE(writeRunRecord(run.record()), stored["run"]);
        const Json end{
            {"deck", codeOfDeck(*set, {record.deal.game, "", countCards(run.deckWithLeader())})},
            {"charms", run.heldCharms()},
            {"lives", run.lives()},
            {"offers", digest}};
        QCOMPARE(end.dump(), stored["end"].dump());
    }

    void areThreeFightsOnTheDay() {
        const GameId game = test::currentGame();
        const std::string leader = Book::of(game)->camps[0].leader;
        Run run(cardsOfRuns(), {dailyDeal(game, 2'461'406), leader});
        const Run tomorrow(cardsOfRuns(), {dailyDeal(game, 2'461'407), leader});
        QCOMPARE(run.phase(), Phase::Charm);
        QCOMPARE_NE(offersOf(run), offersOf(tomorrow));
        advanceTo(run, Phase::Won);
        QCOMPARE(run.wins(), 3);
        QVERIFY(run.rival().boss);
    }

    void haveCodesThatCatchASlip() {
        const GameId game = test::currentGame();
        for (const Deal& deal : {Deal{game, 1, 5, kMaxRunSeed}, dailyDeal(game, 2'461'406)}) {
            const std::string code = codeOf(deal);
            QCOMPARE(readCode("Try my run: " +
                              QString::fromStdString(code).toLower().toStdString() + "!"),
                     deal);
            for (std::size_t place = 4; place < code.size(); ++place) {
                std::string slipped = code;
                slipped[place] = code[place] == '7' ? '8' : '7';
                QVERIFY(contains(test::refusal([&] { readCode(slipped); }), "mistyped"));
            }
        }
        QVERIFY(contains(test::refusal([&] { readCode(codeOf(dailyDeal(game, 0))); }), "mistyped"));
        QVERIFY(contains(test::refusal([] { readCode("RUN-"); }), "cut short"));
        QVERIFY(contains(test::refusal([] { readCode(""); }), "starts with RUN-"));
        QVERIFY(contains(test::refusal([&] { readCode(codeOf({game, kBookVersion + 1, 1, 0})); }),
                         "newer version"));
    }

    void comeOutTheSameOnAnyNumberOfThreads() {
        Autoplay autoplay{cardsOfRuns(), Book::of(test::currentGame()), {ai::Level::Greedy}, 9};
        const Clearances alone = playRuns(autoplay, 1, Picks::Best, 4);
        autoplay.threads = 2;
        const Clearances shared = playRuns(autoplay, 1, Picks::Best, 4);
        QCOMPARE(alone.runs.tries, 4);
        QCOMPARE(alone.byLeader.size(), 4U);
        for (std::size_t fight = 0; fight < alone.byFight.size(); ++fight) {
            QCOMPARE(shared.byFight[fight].tries, alone.byFight[fight].tries);
            QCOMPARE(shared.byFight[fight].successes, alone.byFight[fight].successes);
        }
    }
};
RR_TEST_CLASS(Runs);

} // namespace
} // namespace rr::run

#include "runs_test.moc"
