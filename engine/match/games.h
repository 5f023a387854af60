#pragma once

#include "engine/affinage/game.h"
#include "engine/core/trail.h"
#include "engine/match/match.h"
#include "engine/ring/game.h"

#include <variant>

// The list of games, and the typed insides of CardSet, Match and PlayerView. Only the engine
// includes this: the rest of the program never branches on the game.
namespace rr {

static_assert(Game<affinage::Game> && Game<ring::Game>);

template <template <class> class Part>
using OfEitherGame = std::variant<Part<affinage::Game>, Part<ring::Game>>;

template <class G>
struct TypedCards {
    typename G::House house;
    std::vector<typename G::Card> cards; ///< In the order of CardSet::cards().
    /// The rules over every card, shared by all matches; null if the set is too large for that.
    std::shared_ptr<const G> wholeGame;
};

struct CardSet::Definition {
    OfEitherGame<TypedCards> typed;
};

/// A game's rules, with the set that their roster points into.
template <class G>
struct Rules {
    CardSetPtr set;
    std::shared_ptr<const G> game;
};

/// Rules over at least the cards named. Ids that the set lacks are passed over. They are of
/// that version, or of a later one that the set needs.
OfEitherGame<Rules> rulesFor(const CardSetPtr& set, const CardIds& cardsInPlay,
                             int version = kFirstRules);
OfEitherGame<Rules> rulesFor(const CardSetPtr& set, const std::array<CardIds, 2>& decks);

/// In order of permanent number. Throws InputError for a card that the roster lacks.
DeckPair stacksOf(const Roster& roster, const std::array<CardIds, 2>& decks);

template <class G>
struct TypedMatch {
    Rules<G> rules;
    typename G::State state;
    std::array<Trail<G>, 2> trails{};
};

struct Match::Typed {
    OfEitherGame<TypedMatch> typed;
};

template <class G>
struct TypedView {
    Rules<G> rules;
    ViewOf<G> view;
    Trail<G> trail{};
};

struct PlayerView::Typed {
    OfEitherGame<TypedView> typed;
};

} // namespace rr
