#include "app/play/pile_list.h"

#include "engine/match/forecasts.h"

namespace rr::app {
namespace {

QHash<QString, int> copiesById(const PlayerView& view, const CardBag& bag) {
    QHash<QString, int> copies;
    bag.forEachCopy([&](CardIndex card) { ++copies[idOfCard(view, card)]; });
    return copies;
}

QList<TablePileRow> deckListRows(const PlayerView& view, Seat owner, const CardIds& deck) {
    const SeenPiles& piles = view.piles(owner);
    const CardBag draws = possibleDraws(view, owner);
    const QHash<QString, int> drawable = copiesById(view, draws);
    const QHash<QString, int> unseen = copiesById(view, piles.unseen);
    const QHash<QString, int> inHand = copiesById(view, piles.hand);
    const QHash<QString, int> discarded = copiesById(view, piles.discard);

    QList<TablePileRow> rows;
    for (const CardInfo& card : view.cardSet()->cards()) {
        const QString id = QString::fromStdString(card.id);
        const TablePileRow row{.key = id,
                               .listed = static_cast<int>(std::ranges::count(deck, card.id)),
                               .inHand = inHand.value(id),
                               .discarded = discarded.value(id),
                               .unseen = unseen.value(id),
                               .odds = drawable.value(id) / std::max<double>(1, draws.size())};
        if (row.listed + row.unseen + row.inHand + row.discarded > 0)
            rows << row;
    }
    return rows;
}

} // namespace

void PileList::show(MatchController* match, int side, bool discards) {
    QList<TablePileRow> rows;
    if (match->game() == Game::None || (match->isCurtainDown() && !discards))
        return setRows(rows);
    const PlayerView& view = match->table()->view();
    const Seat owner = match->lineup().seatOn(side);
    if (discards) {
        const CardBag& pile = view.piles(owner).discard;
        pile.kinds().forEach([&](CardIndex card) {
            rows << TablePileRow{.key = idOfCard(view, card), .discarded = pile.count(card)};
        });
    } else {
        const auto& decks = match->record().decks;
        rows = deckListRows(view, owner, decks ? (*decks)[owner] : CardIds());
    }
    setRows(rows);
}

} // namespace rr::app
