#include "engine/match/games.h"
#include "engine/match/generated_set.h"
#include "engine/match/legality.h"
#include "engine/match/move_reader.h"
#include "engine/match/random_deck.h"
#include "tests/engine/support.h"

#include <set>

namespace rr::test {
namespace {

CardCounts cardsIn(const Json& position) {
    CardCounts cards;
    for (const Json& player : position["players"]) {
        for (const char* pile : {"hand", "deck", "discard", "aside", "powers"}) {
            for (const Json& id : player.value(pile, Json::array()))
                ++cards[id.get<std::string>()];
        }
        for (const Json& troop : player.value("board", Json::object())) {
            if (troop["card"] != "pup") // A token is in no deck.
                ++cards[troop["card"].get<std::string>()];
        }
        for (std::size_t seal = 0; seal < player.value("sealed", Json::array()).size(); ++seal)
            ++cards["wax"];
    }
    return cards;
}

constexpr int kGenerated = 0;
constexpr int kRandomMatches = 40;
/// Generated cards need not bring a match to its end.
constexpr std::size_t kGeneratedMoves = 80;

class RandomPlay : public QObject {
    Q_OBJECT

    /// Plays seeded random matches, on the standard decks and on random ones, and calls
    /// `check(game, match, state)` at the start and after every move. `state` is played alongside.
    template <class Check>
    void forEveryPosition(const Check& check, int matches = kRandomMatches) {
        QFETCH_GLOBAL(int, edition);
        CardSetPtr set =
            CardSet::builtIn(currentGame(), edition == 1 ? Edition::First : Edition::Second);
        matches = edition == 1 ? matches : (matches + 3) / 4;
        for (int seed = 0; seed < matches && !QTest::currentTestFailed(); ++seed) {
            const FailureNote note("seed", seed);
            if (edition == kGenerated && seed % 4 == 0)
                set = generatedSet(currentGame(), chance);
            Record record;
            record.game = set->game();
            record.seed = seed;
            if (seed % 2 == 1)
                record.decks = {randomDeck(*set, chance, true), randomDeck(*set, chance)};
            std::visit(
                [&](const auto& cards) {
                    play(*cards.wholeGame, Match::start(set, record), check);
                },
                set->definition().typed);
        }
    }

    template <class G, class Check>
    void play(const G& game, Match match, const Check& check) {
        auto state =
            game.start(stacksOf(game.roster(), *match.record().decks), match.record().seed);
        check(game, match, state);
        QFETCH_GLOBAL(int, edition);
        while (!match.result() && !QTest::currentTestFailed() &&
               (edition != kGenerated || match.record().moves.size() < kGeneratedMoves)) {
            QCOMPARE_LT(match.record().moves.size(), 2000U); // The match must end.
            const Move move = game.randomMove(state, movesOf(game, state), chance);
            match.play(game.notation(state.table, move));
            game.apply(state, move);
            check(game, match, state);
        }
    }

    template <class G>
    static typename G::MoveList movesOf(const G& game, const typename G::State& state) {
        typename G::MoveList moves;
        game.listMoves(state, moves);
        return moves;
    }

    Random chance{1};

private slots:
    void initTestCase_data() {
        QTest::addColumn<GameId>("game");
        QTest::addColumn<int>("edition");
        for (const GameId game : kGames) {
            for (const int edition : {1, 2, kGenerated})
                QTest::addRow("%s %d", std::string(nameOf(game)).c_str(), edition)
                    << game << edition;
        }
    }

    void cleanup() { chance = Random(1); }

    void cardsAreConservedAndPositionsReadBack() {
        CardCounts dealt;
        forEveryPosition([&](const auto& game, const Match& match, const auto& state) {
            const Json position = match.position();
            if (match.record().moves.empty())
                dealt = cardsIn(position);
            QCOMPARE(cardsIn(position), dealt);
            QVERIFY2(game.readPosition(position) == state,
                     about("move", match.record().moves.size()));
        });
    }

    void everyMoveHasItsOwnNotation() {
        forEveryPosition([&](const auto& game, const Match& match, const auto& state) {
            const std::vector<std::string> notations = match.moves();
            QCOMPARE(notations.empty(), match.result().has_value());
            QCOMPARE(std::set(notations.begin(), notations.end()).size(), notations.size());
            if (notations.empty())
                return;
            const auto moves = movesOf(game, state);
            const int pick = chance.below(moves.size());
            QVERIFY(readMove(game, state, notations[pick]) == moves[pick]);
        });
    }

    void hiddenCardsDoNotChangeTheView() {
        int changed = 0;
        int positions = 0;
        forEveryPosition([&](const auto& game, const Match& match, const auto& state) {
            ++positions;
            const Seat viewer = chance.below(2);
            const auto other =
                game.readPosition(withOtherSecrets(match.position(), viewer, chance));
            changed += other.piles[1 - viewer].hand != state.piles[1 - viewer].hand ? 1 : 0;
            const auto view = viewOf(game, state, viewer);
            QVERIFY(viewOf(game, other, viewer) == view);
            QVERIFY(viewOf(game, sampleWorld(view, chance), viewer) == view);
        });
        // Enough of the other hands really differed: the first edition has four times the matches.
        QFETCH_GLOBAL(int, edition);
        QCOMPARE_GT(changed, edition == 1 ? 500 : positions / 4);
    }

    void aRecordReplaysToTheSameState() {
        const auto check = [&](const auto& /*game*/, const Match& match, const auto& /*state*/) {
            const Record stored = readRecord(parseJson(recordText(match.record())));
            const Match again = Match::replay(match.cardSet(), stored);
            QCOMPARE(again.position(), match.position());
            QCOMPARE(again.result(), match.result());
        };
        forEveryPosition(check, 6);
    }

    void aCardIsRefusedExactlyWhenItIsNotListed() {
        forEveryPosition([&](const auto& game, const Match& match, const auto& state) {
            if (match.result())
                return;
            const auto moves = movesOf(game, state);
            for (int card = 0; card < game.roster().size(); ++card) {
                const bool listed = std::ranges::any_of(
                    moves, [&](Move move) { return move.verb == Verb::Play && move.card == card; });
                QCOMPARE_NE(game.whyNot(state, card, kNoCell).has_value(), listed);
            }
            for (const Move move : moves) {
                QVERIFY(!(move.verb == Verb::Play && game.whyNot(state, move.card, move.first)));
            }
        });
    }

    void stepsEndOnThePositionAndHideTheOthersDraws() {
        const auto check = [&](const auto& game, Match match, auto state) {
            if (match.result())
                return;
            const std::string move = match.moves().back();
            MoveReport report;
            match.play(move, &report);
            game.apply(state, readMove(game, state, move));
            QVERIFY2(game.readPosition(match.position()) == state, "watching changed it");
            for (const Seat seat : {0, 1}) {
                QCOMPARE(report.steps[seat].size(), report.events.size());
                for (const Step& step : report.steps[seat]) {
                    QVERIFY(step.event.type != EventType::Drew ||
                            (step.event.card == kNoCard) == (step.event.player != seat));
                }
                for (const Seat owner : {0, 1}) {
                    QVERIFY(report.events.empty() || report.steps[seat].back().view.piles(owner) ==
                                                         match.view(seat).piles(owner));
                }
            }
        };
        forEveryPosition(check, 10);
    }
};
RR_TEST_CLASS(RandomPlay);

} // namespace
} // namespace rr::test

#include "random_play_test.moc"
