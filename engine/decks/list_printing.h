#pragma once

#include <string_view>

namespace rr {

/// What follows the count on a line from another deck tool.
struct PrintedName {
    std::string_view name;
    bool isAside = false; ///< One of the marks dropped put the card in a sideboard or the like.
};

/// Drops one of the marks that deck tools write around a name; false if there is none.
///
///   Jab (RNG) 12 *F* #tag       Arena, Moxfield, ManaBox, TappedOut
///   Jab (rng) [Draw] ^Have^     Archidekt
///   [RNG#12] Jab                Deckstats, XMage
///   Jab|RNG|1                   Forge
///   (1) Jab                     Hearthstone
///   Jab RNG 12                  Pokémon
///   [Jab](https://…)            Markdown
bool dropPrintingMark(PrintedName& printed);

} // namespace rr
