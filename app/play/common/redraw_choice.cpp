#include "app/play/common/redraw_choice.h"

#include "app/play/common/narrator.h"

namespace rr::app {

QString RedrawChoice::toggle(const PlayerView& view, const QString& key, CardIndex card) {
    if (marked_.remove(key) > 0)
        return {};
    if (view.card(card).starting)
        return tr("Your starting chiefs stay in your hand");
    const SeenPiles& piles = view.piles(view.seat());
    if (marked_.size() + piles.asideSize >= std::min(piles.deckSize, kMaxOpeningHand))
        return tr("Your deck has too few cards to redraw another");
    marked_[key] = card;
    return {};
}

std::vector<Move> RedrawChoice::moves() const {
    std::vector<Move> moves;
    for (const CardIndex card : marked_)
        moves.push_back(makeMove(Verb::Redraw, card));
    moves.push_back(makeMove(Verb::Keep));
    return moves;
}

void RedrawChoice::decorate(TableCard& row, bool canBeRedrawn) const {
    const bool marked = marked_.contains(row.key);
    row.playable = canBeRedrawn;
    row.dimmed = marked;
    row.tone = marked ? NoteTone::Warn : NoteTone::Plain;
    row.tag = marked ? tr("To redraw") : QString();
}

QString RedrawChoice::action(const PlayerView& view) const {
    const int count = static_cast<int>(marked_.size()) + view.piles(view.seat()).asideSize;
    return count == 0 ? tr("Keep this hand") : tr("Redraw %n card(s)", nullptr, count);
}

QString RedrawChoice::prompt() {
    return tr("Pick the cards that you would like to redraw");
}

QString RedrawChoice::title() {
    return tr("Before the first turn");
}

QList<TableNote> RedrawChoice::notes() {
    return {{"rematch", tr("You draw as many new cards, once")},
            {"deck", tr("The old ones go back into your deck")},
            {"eye", tr("The other player sees only how many")}};
}

QString RedrawChoice::describe(const PlayerView& view, Move move) {
    return move.verb == Verb::Keep ? tr("Keep this hand")
                                   : tr("Redraw %1").arg(nameOfCard(view, move.card));
}

} // namespace rr::app
