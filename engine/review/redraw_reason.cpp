#include "engine/review/redraw_reason.h"

#include "engine/core/phrases.h"

namespace rr::review {
namespace {

/// More than a player has to spend in a first turn, with the built-in rules.
constexpr int kDearAtFirst = 4;

std::string_view whyToRedraw(const PlayerView& view, CardIndex index) {
    const CardInfo& card = view.card(index);
    if (card.cost >= kDearAtFirst)
        return "redraw.dear";
    if (view.piles(view.seat()).hand.count(index) > 1)
        return "redraw.twin";
    if (card.kind == "bonus" || card.kind == "spell")
        return "redraw.needs-troops";
    return card.kind == "recovery" && card.triggers.empty() ? "redraw.still-fresh" : "redraw.weak";
}

std::string_view whyToKeep(const CardInfo& card) {
    if (card.yield > 0)
        return "redraw.keep-mine";
    if (card.attack)
        return "redraw.keep-troop";
    return card.stops.empty() ? "redraw.keep" : "redraw.keep-answer";
}

} // namespace

Text redrawReason(const PlayerView& view, std::span<const Move> better,
                  std::span<const Move> worse) {
    const auto excess = [&](Move move) {
        return std::ranges::count(better, move) - std::ranges::count(worse, move);
    };
    for (const Move move : worse) {
        if (move.verb == Verb::Redraw && excess(move) < 0)
            return phrase(whyToKeep(view.card(move.card)), {view.card(move.card).name});
    }
    for (const Move move : better) {
        if (move.verb == Verb::Redraw && excess(move) > 0)
            return phrase(whyToRedraw(view, move.card), {view.card(move.card).name});
    }
    return phrase("why.close");
}

} // namespace rr::review
