#include "engine/match/games.h"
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
        for (const char* pile : {"hand", "deck", "discard"}) {
            for (const Json& id : player[pile])
                ++cards[id.get<std::string>()];
        }
        for (const Json& troop : player.value("board", Json::object()))
            ++cards[troop["card"].get<std::string>()];
        for (std::size_t seal = 0; seal < player.value("sealed", Json::array()).size(); ++seal)
            ++cards["wax"];
    }
    return cards;
}

template <class G>
class RandomPlay : public testing::Test {
protected:
    using State = typename G::State;
    static constexpr int kMatches = 40;

    /// Plays seeded random matches, on the standard decks and on random ones, and calls
    /// `check(match, state)` at the start and after every move. `state` is played alongside.
    template <class Check>
    void forEveryPosition(Check&& check, int matches = kMatches) {
        for (int seed = 0; seed < matches && !HasFailure(); ++seed) {
            SCOPED_TRACE(seed);
            Record record;
            record.game = G::kId;
            record.seed = seed;
            if (seed % 2 == 1)
                record.decks = {randomDeck(*set, chance, true), randomDeck(*set, chance)};
            Match match = Match::start(set, record);
            State state = game.start(stacksOf(game.roster(), *match.record().decks), seed);
            check(match, state);
            while (!match.result() && !HasFailure()) {
                ASSERT_LT(match.record().moves.size(), 2000U) << "the match does not end";
                game.listMoves(state, moves);
                const Move move = game.randomMove(state, moves, chance);
                match.play(game.notation(state.table, move));
                game.apply(state, move);
                check(match, state);
            }
        }
    }

    CardSetPtr set = CardSet::builtIn(G::kId);
    const G& game = *std::get<TypedCards<G>>(set->definition().typed).wholeGame;
    Random chance{1};
    typename G::MoveList moves;
};

using Games = testing::Types<affinage::Game, ring::Game>;
struct GameNames {
    template <class G>
    static std::string GetName(int /*index*/) {
        return std::string(nameOf(G::kId));
    }
};
TYPED_TEST_SUITE(RandomPlay, Games, GameNames);

TYPED_TEST(RandomPlay, CardsAreConservedAndPositionsReadBack) {
    CardCounts dealt;
    this->forEveryPosition([&](const Match& match, const auto& state) {
        const Json position = match.position();
        if (match.record().moves.empty())
            dealt = cardsIn(position);
        EXPECT_EQ(cardsIn(position), dealt);
        EXPECT_TRUE(this->game.readPosition(position) == state) << position;
    });
}

TYPED_TEST(RandomPlay, EveryMoveHasItsOwnNotation) {
    this->forEveryPosition([&](const Match& match, const auto& state) {
        const std::vector<std::string> notations = match.moves();
        EXPECT_EQ(notations.empty(), match.result().has_value());
        EXPECT_EQ(std::set(notations.begin(), notations.end()).size(), notations.size());
        if (notations.empty())
            return;
        this->game.listMoves(state, this->moves);
        const int pick = this->chance.below(this->moves.size());
        EXPECT_TRUE(readMove(this->game, state, notations[pick]) == this->moves[pick]);
    });
}

TYPED_TEST(RandomPlay, HiddenCardsDoNotChangeTheView) {
    int changed = 0;
    this->forEveryPosition([&](const Match& match, const auto& state) {
        const Seat viewer = this->chance.below(2);
        const auto other =
            this->game.readPosition(withOtherSecrets(match.position(), viewer, this->chance));
        changed += other.piles[1 - viewer].hand != state.piles[1 - viewer].hand ? 1 : 0;
        const auto view = viewOf(this->game, state, viewer);
        EXPECT_TRUE(viewOf(this->game, other, viewer) == view);
        EXPECT_TRUE(viewOf(this->game, sampleWorld(view, this->chance), viewer) == view);
    });
    EXPECT_GT(changed, 500);
}

TYPED_TEST(RandomPlay, ARecordReplaysToTheSameState) {
    const auto check = [&](const Match& match, const auto& /*state*/) {
        const Record stored = readRecord(parseJson(recordText(match.record())));
        const Match again = Match::replay(this->set, stored);
        EXPECT_EQ(again.position(), match.position());
        EXPECT_EQ(again.result(), match.result());
    };
    this->forEveryPosition(check, 6);
}

TYPED_TEST(RandomPlay, ACardIsRefusedExactlyWhenItIsNotListed) {
    this->forEveryPosition([&](const Match& match, const auto& state) {
        if (match.result())
            return;
        this->game.listMoves(state, this->moves);
        for (int card = 0; card < this->game.roster().size(); ++card) {
            const bool listed = std::ranges::any_of(this->moves, [&](Move move) {
                return move.verb == Verb::Play && move.card == card;
            });
            EXPECT_NE(this->game.whyNot(state, card, kNoCell).has_value(), listed);
        }
        for (const Move move : this->moves) {
            EXPECT_FALSE(move.verb == Verb::Play &&
                         this->game.whyNot(state, move.card, move.first));
        }
    });
}

TYPED_TEST(RandomPlay, StepsEndOnThePositionAndHideTheOthersDraws) {
    const auto check = [&](Match match, auto state) {
        if (match.result())
            return;
        const std::string move = match.moves().back();
        Happenings happenings;
        match.play(move, &happenings);
        this->game.apply(state, readMove(this->game, state, move));
        EXPECT_TRUE(this->game.readPosition(match.position()) == state) << "watching changed it";
        for (const Seat seat : {0, 1}) {
            ASSERT_EQ(happenings.steps[seat].size(), happenings.events.size());
            for (const Step& step : happenings.steps[seat]) {
                EXPECT_TRUE(step.event.type != EventType::Drew ||
                            (step.event.card == kNoCard) == (step.event.player != seat));
            }
            for (const Seat owner : {0, 1}) {
                EXPECT_TRUE(happenings.events.empty() ||
                            happenings.steps[seat].back().view.piles(owner) ==
                                match.view(seat).piles(owner));
            }
        }
    };
    this->forEveryPosition(check, 10);
}

} // namespace
} // namespace rr::test
