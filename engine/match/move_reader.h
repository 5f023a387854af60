#pragma once

#include "engine/core/game.h"
#include "engine/core/names.h"

namespace rr {

/// The words of a move, with one space between them.
std::string tidyMove(std::string_view text);
Text describe(const Refusal& refusal);

/// Why a tidy move that is not listed is illegal, as well as can be told.
template <Game G>
Text whyIllegal(const G& game, const typename G::State& state, std::string_view text,
                const typename G::MoveList& legal) {
    for (const std::string_view verb : {"play ", "spit ", "discard ", "redraw "}) {
        if (!text.starts_with(verb))
            continue;
        const std::string_view words = text.substr(verb.size());
        const std::string_view id = words.substr(0, words.find(' '));
        const CardIndex card = game.roster().find(id);
        if (card == kNoCard)
            return phrase("card.unknown", {excerpt(id)});
        Cell target = kNoCell;
        for (Cell cell = 0; cell < kMaxCells && target == kNoCell; ++cell) {
            if (G::isCell(cell) &&
                game.notation(state.table, makeMove(Verb::Play, card, cell)) == text)
                target = cell;
        }
        const std::optional<Refusal> refusal = game.whyNot(state, card, target);
        if (refusal && (verb == "play " || refusal->reason == Reason::NotInHand))
            return describe(*refusal);
    }
    constexpr int kExamples = 6;
    std::string examples;
    for (int index = 0; index < std::min(legal.size(), kExamples); ++index)
        examples += (index == 0 ? "" : ", ") + game.notation(state.table, legal[index]);
    return phrase(legal.size() > kExamples ? "move.some-legal" : "move.all-legal", {examples});
}

/// The legal move that the text names. Throws InputError, with the reason.
template <Game G>
Move readMove(const G& game, const typename G::State& state, std::string_view text) {
    const std::string tidy = tidyMove(text);
    typename G::MoveList legal;
    game.listMoves(state, legal);
    for (const Move move : legal) {
        if (game.notation(state.table, move) == tidy)
            return move;
    }
    throw InputError(phrase("move.illegal", {excerpt(tidy), whyIllegal(game, state, tidy, legal)}));
}

} // namespace rr
