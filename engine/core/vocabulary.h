#pragma once

#include "engine/core/names.h"

#include <array>
#include <cstdint>

// The words of which abilities are made. Each game declares its own once, in its vocabulary.h, and
// the reader, the rules text, the search keys and the workshop's forms all come from there.
namespace rr {

/// What there is to speak of at some place on a card, such as a chosen troop or a punch. Each game
/// has its own bits.
using Context = unsigned;

enum class Argument : std::uint8_t { None, Number, Trait, Token };
/// What an effect does for its target, which the AI's inputs go by. For a target, the effects that
/// it suits when a card names none.
enum class Sense : std::uint8_t { Neutral, Helps, Harms, BySign };
/// The form that a verb takes after a target.
enum class Voice : std::uint8_t { One, Many, You };

/// A trigger, a condition, a target or an effect. Its phrase is "GAME.PART.NAME" in
/// resources/cards/phrases.json, where PART is when, if, on or do.
struct Term {
    std::string_view name{};
    Argument argument = Argument::None;
    int least = 0; ///< Of a number.
    int most = 0;
    Context needs = 0;
    /// A trigger: what it adds to the context. A target: the sorts of thing that it is.
    unsigned gives = 0;
    /// An effect: the sorts of thing that it can act on; 0 if it takes no target.
    unsigned takes = 0;
    Sense sense = Sense::Neutral;
    Voice voice = Voice::One;
    /// A target: taken, if it is the first that fits, for an effect that names none.
    bool usual = false;
    /// The row of the nets' inputs that stands for it. Users' nets fix the rows, so a new effect
    /// takes that of the nearest old one.
    int netRow = 0;

    [[nodiscard]] constexpr bool fits(Context context) const { return (needs & ~context) == 0; }
    [[nodiscard]] constexpr bool canActOn(const Term& target, Context context) const {
        return target.fits(context) && (takes & target.gives) != 0;
    }
};

/// Each value's Term, from the game's `termOf`. That is a switch, so a value with no case does not
/// compile.
template <class Enum>
inline constexpr auto kTerms = [] {
    constexpr int kCount = [] {
        int count = 0;
        while (!termOf(static_cast<Enum>(count)).name.empty())
            ++count;
        return count;
    }();
    std::array<Term, kCount> terms;
    for (int value = 0; value < kCount; ++value)
        terms[value] = termOf(static_cast<Enum>(value));
    return terms;
}();

template <class Enum>
constexpr const Term& term(Enum value) {
    return kTerms<Enum>[static_cast<int>(value)];
}

struct Vocabulary {
    std::string_view game;
    std::span<const Term> triggers;
    std::span<const Term> conditions;
    std::span<const Term> targets;
    std::span<const Term> effects;
    /// What may narrow a target of Voice::Many. Their phrases are "GAME.only.NAME".
    Names filters{};
    unsigned filteredSorts = 0;
    Names traits{};
    /// The context in which an ability may be limited to once a turn.
    Context oncePerTurnNeeds = 0;

    /// The target of an effect that names none; null if it must name one.
    [[nodiscard]] const Term* usualTarget(const Term& effect, Context context) const;
    /// An effect on a lane itself, such as a seal, has no troops to narrow.
    [[nodiscard]] constexpr bool takesFilters(const Term& effect, const Term& target) const {
        return target.voice == Voice::Many && (effect.takes & filteredSorts) != 0;
    }
    /// Whether the effect fits, and has something to act on.
    [[nodiscard]] bool offers(const Term& effect, Context context) const;
};

} // namespace rr
