#include "app/play/pile_lists.h"

namespace rr::app {
namespace {

QHash<QString, int> copiesById(const PlayerView& view, const CardBag& bag) {
    QHash<QString, int> copies;
    bag.forEachCopy([&](CardIndex card) { ++copies[QString::fromStdString(view.card(card).id)]; });
    return copies;
}

} // namespace

QVariantList deckListRows(const PlayerView& view, Seat owner, const CardIds& deck) {
    const SeenPiles& piles = view.piles(owner);
    const QHash<QString, int> unseen = copiesById(view, piles.unseen);
    const QHash<QString, int> inHand = copiesById(view, piles.hand);
    const QHash<QString, int> discarded = copiesById(view, piles.discard);
    const auto odds = [&](const QString& id) {
        if (piles.deckSize > 0)
            return unseen.value(id) / static_cast<double>(piles.unseen.size());
        const bool reshuffles = view.cardSet()->game() == GameId::Ring && !piles.discard.empty();
        return reshuffles ? discarded.value(id) / static_cast<double>(piles.discard.size()) : 0.0;
    };

    QVariantList rows;
    for (const CardInfo& card : view.cardSet()->cards()) {
        const QString id = QString::fromStdString(card.id);
        const int listed = static_cast<int>(std::ranges::count(deck, card.id));
        if (listed + unseen.value(id) + inHand.value(id) + discarded.value(id) == 0)
            continue;
        rows.append(QVariantMap{{"cardId", id},
                                {"listed", listed},
                                {"unseen", unseen.value(id)},
                                {"inHand", inHand.value(id)},
                                {"discarded", discarded.value(id)},
                                {"odds", odds(id)}});
    }
    return rows;
}

QVariantList discardRows(const PlayerView& view, Seat owner) {
    const CardBag& discard = view.piles(owner).discard;
    QVariantList rows;
    discard.kinds().forEach([&](CardIndex card) {
        rows.append(QVariantMap{{"cardId", QString::fromStdString(view.card(card).id)},
                                {"count", discard.count(card)}});
    });
    return rows;
}

} // namespace rr::app
