#pragma once

#include "engine/core/json.h"
#include "engine/core/piles.h"
#include "engine/core/powers.h"
#include "engine/core/roster.h"

// The parts of a position's JSON that both games share.
namespace rr {

/// Counts every card of a position as it is read. The caps hold for the whole position, since any
/// card may end up in any pile.
class CardCensus {
public:
    explicit CardCensus(const Roster& roster) : roster_(&roster) {}

    /// Throws InputError, naming `key` of `fields`, for an unknown card or one too many.
    CardIndex admit(std::string_view id, const Fields& fields, std::string_view key);

private:
    const Roster* roster_;
    CardBag cards_;
};

/// Always two: a list that is missing or short stands for players with every default.
std::vector<Fields> playerFields(Fields& position);

Piles readPiles(Fields& player, const Roster& roster, CardCensus& census);
void writePiles(Json& player, const Piles& piles, const Roster& roster);

/// With `usedPowers` and `playedPowers`, which are written only when they list something.
Powers readPowers(Fields& player, const Roster& roster, CardCensus& census);
void writePowers(Json& player, const Powers& powers, const Roster& roster);
/// Only the active player can have cards set aside, in the redraw, and no more than the deck holds.
void requireSoundRedraw(const std::array<Piles, 2>& piles, Seat redrawing, const Fields& position);

std::optional<Result> readResult(Fields& parent);
Json writeResult(const std::optional<Result>& result);

/// The names of the bits that are set.
Json namesOfBits(unsigned bits, Names names);

} // namespace rr
