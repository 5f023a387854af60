#pragma once

#include "engine/ai/judge.h"
#include "engine/ai/logistic.h"
#include "engine/core/trail.h"

namespace rr::ai {

/// What the other player probably holds, given how they have played. A card that they would have
/// done better to use, at some past decision, is less likely among the cards that they held then.
/// It reads only a seat's own views. For one thread.
template <Game G>
class Belief {
public:
    using State = typename G::State;

    explicit Belief(Judge<G>& judge) : judge_(&judge) {}

    /// With an empty trail, every unseen card is as likely as any other.
    void read(const Trail<G>& trail, const ViewOf<G>& now, Random& chance) {
        informed_ = !trail.empty();
        for (Guess& guess : guesses_)
            guess.clear();
        for (std::size_t index = 0; index < trail.size(); ++index) {
            const SeenMove<G>& seen = *trail[index];
            const SeenPiles& piles = foeOf(seen.before);
            const SeenPiles& later =
                foeOf(index + 1 < trail.size() ? trail[index + 1]->before : now);
            const Odds fits = fitsOf(seen, chance);
            for (Guess& guess : guesses_) {
                resize(guess, hiddenIn(piles), chance);
                if (seen.move.card != kNoCard && piles.hand.count(seen.move.card) == 0)
                    takeOut(guess, seen.move.card, piles.unseen, chance);
                for (Odds& card : guess)
                    piles.unseen.kinds().forEach([&](CardIndex kind) { card[kind] *= fits[kind]; });
                // A reshuffle shows the whole hand.
                if (later.discard.size() < piles.discard.size())
                    guess.clear();
            }
        }
        for (Guess& guess : guesses_)
            resize(guess, informed_ ? hiddenIn(foeOf(now)) : 0, chance);
    }

    /// A world that fits the view that was read.
    State sample(const ViewOf<G>& view, Random& chance) const {
        if (!informed_)
            return sampleWorld(view, chance);
        ViewOf<G> dealt = view;
        SeenPiles& piles = dealt.piles[other(view.seat)];
        for (const Odds& odds : guesses_[chance.below(kGuesses)]) {
            const CardIndex card = pick(odds, piles.unseen, chance);
            piles.unseen.remove(card);
            piles.hand.add(card);
        }
        return sampleWorld(dealt, chance);
    }

private:
    /// For one hidden card: how well each kind would explain the moves made since it was drawn.
    using Odds = std::array<float, kMaxCardKinds>;
    /// A hand's hidden cards. Nobody sees which of them a played card was, so there are several.
    static constexpr int kMostHidden = 12;
    using Guess = FixedList<Odds, kMostHidden>;
    static constexpr int kGuesses = 8;

    static const SeenPiles& foeOf(const ViewOf<G>& view) { return view.piles[other(view.seat)]; }
    static int hiddenIn(const SeenPiles& piles) { return piles.handSize - piles.hand.size(); }

    static float between0And1(Random& chance) {
        constexpr int kSteps = 1 << 20;
        return static_cast<float>(chance.below(kSteps)) / kSteps;
    }

    static float totalOf(const Odds& odds, const CardBag& unseen) {
        float total = 0;
        unseen.kinds().forEach([&](CardIndex kind) { total += odds[kind] * unseen.count(kind); });
        return total;
    }

    static CardIndex pick(const Odds& odds, const CardBag& unseen, Random& chance) {
        float left = between0And1(chance) * totalOf(odds, unseen);
        CardIndex picked = kNoCard;
        unseen.kinds().forEach([&](CardIndex kind) {
            if (left >= 0)
                picked = kind;
            left -= odds[kind] * unseen.count(kind);
        });
        return picked;
    }

    static void erase(Guess& guess, int place) {
        guess[place] = guess[guess.size() - 1];
        guess.shrinkTo(guess.size() - 1);
    }

    /// Cards were drawn, or lost at random.
    static void resize(Guess& guess, int hidden, Random& chance) {
        while (guess.size() > hidden)
            erase(guess, chance.below(guess.size()));
        Odds even;
        even.fill(1);
        while (guess.size() < std::min(hidden, kMostHidden))
            guess.push(even);
    }

    /// One of the hidden cards turned out to be `card`.
    static void takeOut(Guess& guess, CardIndex card, const CardBag& unseen, Random& chance) {
        int picked = 0;
        float total = 0;
        for (int place = 0; place < guess.size(); ++place) {
            const float share = guess[place][card] / totalOf(guess[place], unseen);
            total += share;
            picked = between0And1(chance) * total < share ? place : picked;
        }
        erase(guess, picked);
    }

    /// For each unseen kind, the chance of that move from a player who also held such a card.
    Odds fitsOf(const SeenMove<G>& seen, Random& chance) {
        // People are not our net, so no move rules a card out. Using one card says less than
        // using none, since the other may be next. All three were fitted to hands of self-play.
        constexpr float kFloorForPassing = 0.15F;
        constexpr float kFloorForUsing = 0.45F;
        constexpr float kSharpness = 6;
        const float floor = seen.move.card == kNoCard ? kFloorForPassing : kFloorForUsing;
        const Seat mover = other(seen.before.seat);
        ViewOf<G> view = seen.before;
        SeenPiles& piles = view.piles[mover];
        const auto deal = [](SeenPiles& into, CardIndex card) {
            into.unseen.remove(card);
            into.hand.add(card);
        };
        if (seen.move.card != kNoCard && piles.hand.count(seen.move.card) == 0)
            deal(piles, seen.move.card);

        Odds fits;
        fits.fill(1);
        if (hiddenIn(piles) == 0)
            return fits;
        piles.unseen.kinds().forEach([&](CardIndex kind) {
            ViewOf<G> holding = view;
            deal(holding.piles[mover], kind);
            const State world = sampleWorld(holding, chance);
            judge_->game().listMoves(world, moves_);
            std::optional<int> made;
            for (const Move move : moves_) {
                if (move.card != kind || move == seen.move)
                    continue;
                made = made ? made : logitAfter(world, seen.move);
                fits[kind] *= logistic(
                    kSharpness * static_cast<float>(*made - logitAfter(world, move)) / kLogitOne);
            }
            fits[kind] = floor + (1 - floor) * fits[kind];
        });
        return fits;
    }

    int logitAfter(const State& before, Move move) {
        constexpr int kSure = kSureLogit * kLogitOne;
        return std::clamp(judge_->logitOf(before, move), -kSure, kSure);
    }

    Judge<G>* judge_;
    bool informed_ = false;
    std::array<Guess, kGuesses> guesses_;
    typename G::MoveList moves_;
};

} // namespace rr::ai
