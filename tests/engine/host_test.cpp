#include "engine/affinage/cell_refusal.h"
#include "engine/ai/player.h"
#include "engine/core/json.h"
#include "engine/match/games.h"
#include "engine/match/host.h"
#include "engine/match/state_check.h"
#include "tests/engine/support.h"
#include "tests/support/checks.h"

namespace rr::test {
namespace {

/// Plays as the computer does, from its view alone.
class GreedySeat : public SeatHolder {
public:
    std::optional<Move> takeMove(const PlayerView& view) override {
        return ai::advise(view, {ai::Level::Greedy}, 1).chosen;
    }
};

template <class First, class Second>
MatchHost hostOf(const Record& record) {
    return {CardSet::builtIn(record.game),
            record,
            {std::make_unique<First>(), std::make_unique<Second>()}};
}

Record dealOf(GameId game, std::uint64_t seed) {
    Record record;
    record.game = game;
    record.seed = seed;
    return record;
}

bool looksTheSame(const PlayerView& one, const PlayerView& another) {
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            return typed.view == std::get<TypedView<G>>(another.typed().typed).view;
        },
        one.typed().typed);
}

class Host : public QObject {
    Q_OBJECT

private slots:
    void letsTwoSeatsFinishAMatchThatScriptsThenRepeat_data() { addGameRows(); }

    void letsTwoSeatsFinishAMatchThatScriptsThenRepeat() {
        QFETCH(GameId, game);
        MatchHost host = hostOf<GreedySeat, GreedySeat>(dealOf(game, 1));
        std::array<std::vector<std::string>, 2> scripts;
        for (Seat mover = host.actor(); host.advance(); mover = host.actor())
            scripts[mover].push_back(host.record().moves.back());
        QVERIFY(host.result());

        MatchHost again = hostOf<ScriptSeat, ScriptSeat>(dealOf(game, 1));
        QVERIFY(!again.advance());
        for (const Seat seat : {0, 1})
            again.holder<ScriptSeat>(seat)->follow(scripts[seat]);
        while (again.advance()) {
        }
        QCOMPARE(again.record().moves, host.record().moves);
        for (const Seat seat : {0, 1})
            QCOMPARE(again.holder(seat)->latestSteps().back().event.type, EventType::MatchEnded);
    }

    void refusesAnIllegalMoveAndOneOutOfTurn() {
        MatchHost host = hostOf<PersonSeat, ScriptSeat>(dealOf(GameId::Ring, 1));
        QVERIFY_THROWS_EXCEPTION(InputError, host.play(0, makeMove(Verb::Take)));
        QVERIFY_THROWS_EXCEPTION(InputError, host.play(0, makeMove(Verb::Play, 200, 99)));
        QVERIFY_THROWS_EXCEPTION(InputError, host.play(1, makeMove(Verb::End)));
        QVERIFY(host.record().moves.empty());

        host.holder<PersonSeat>(0)->choose(makeMove(Verb::End));
        QVERIFY(host.advance());
        host.holder<ScriptSeat>(1)->follow({"take"});
        QVERIFY_THROWS_EXCEPTION(InputError, host.advance());
        QCOMPARE(host.record().moves, std::vector<std::string>{"end"});
    }

    /// At each decision of a match, the move is made in two worlds that the mover cannot tell
    /// apart. What the mover receives must be the same until a card turns up for them to see.
    void tellsASeatNothingOfTheHiddenCards() {
        for (const GameId game : kGames) {
            int compared = 0;
            int redealt = 0;
            for (MatchHost real = hostOf<GreedySeat, GreedySeat>(dealOf(game, 2)); !real.result();
                 real.advance()) {
                const Seat seat = real.actor();
                std::array worlds{
                    hostOf<GreedySeat, GreedySeat>(real.view(seat).imagine(1).record()),
                    hostOf<GreedySeat, GreedySeat>(real.view(seat).imagine(2).record())};
                redealt += *worlds[0].record().position != *worlds[1].record().position ? 1 : 0;
                QVERIFY(looksTheSame(worlds[0].view(seat), worlds[1].view(seat)));
                for (MatchHost& world : worlds)
                    world.advance();
                const std::vector<Step>& steps = worlds[0].holder(seat)->latestSteps();
                const std::vector<Step>& others = worlds[1].holder(seat)->latestSteps();
                for (std::size_t index = 0; index < steps.size(); ++index, ++compared) {
                    const Event& event = steps[index].event;
                    if ((event.type == EventType::Drew && event.player == seat) ||
                        event.type == EventType::CardStolen ||
                        (event.type == EventType::Discarded && event.cause == Cause::Card))
                        break;
                    QVERIFY(event == others.at(index).event);
                    QVERIFY(looksTheSame(steps[index].view, others[index].view));
                }
            }
            QCOMPARE_GT(redealt, 10);
            QCOMPARE_GT(compared, 50);
        }
    }
};
RR_TEST_CLASS(Host);

class StateCheck : public QObject {
    Q_OBJECT

private slots:
    void noticesALostCardAFalseMemoryAndAWrongMask() {
        const CardSetPtr set = CardSet::builtIn(GameId::Affinage);
        const std::array decks{set->standardDeck(), set->standardDeck()};
        const auto rules = std::get<Rules<affinage::Game>>(rulesFor(set, decks));
        const affinage::Game& game = *rules.game;
        const affinage::Game::State start = game.start(stacksOf(game.roster(), decks), 1);
        const auto survives = [&](const auto& damage) {
            affinage::Game::State state = start;
            damage(state);
            return followsSoundly(game, start, state);
        };
        QVERIFY(survives([](auto& state) { state.piles[0].draw(); }));
        QVERIFY(!survives([](auto& state) { state.piles[0].deck.pop(); }));
        QVERIFY(!survives([](auto& state) {
            Piles& piles = state.piles[0];
            piles.known = piles.hand;
            piles.known.add(0);
        }));
        QVERIFY(!survives([](auto& state) { state.table.chiefs = 1; }));
    }
};
RR_TEST_CLASS(StateCheck);

class CellRefusals : public QObject {
    Q_OBJECT

private slots:
    void namesTheRuleThatShieldsATroop() {
        using affinage::CellRefusal;
        affinage::Table table;
        table.phase = affinage::Phase::Attack;
        table.attacker = affinage::cellAt(0, 0, 1);
        table.put(table.attacker, {.card = 0, .attack = 1}, false);
        table.put(affinage::cellAt(1, 0, 1), {.card = 0}, false);
        for (const int line : {0, 1, 2})
            table.put(affinage::cellAt(1, line, 2), {.card = 1}, true);
        table.sealed = affinage::laneMask(1, 2);
        const auto why = [&](int line, int period) {
            return affinage::whyNotCell(table, kNoCell, affinage::cellAt(1, line, period));
        };
        QVERIFY(why(0, 2) == CellRefusal::Guarded);
        QVERIFY(why(1, 2) == CellRefusal::OtherLine);
        QVERIFY(why(2, 2) == CellRefusal::Sealed);
        QVERIFY(!why(0, 5));
    }
};
RR_TEST_CLASS(CellRefusals);

} // namespace
} // namespace rr::test

#include "host_test.moc"
