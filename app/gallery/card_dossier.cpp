#include "app/gallery/card_dossier.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "database/worker.h"
#include "engine/cards/rulings.h"

namespace rr::app {

CardDossier::CardDossier(QObject* parent) : RowList(DossierDeck{}, parent) {
    connect(&library_, &DeckLibrary::decksChanged, this, &CardDossier::refresh);
}

void CardDossier::setCard(const CardData& card) {
    if (!card.valid())
        return;
    if (std::exchange(card_, card).game() == card.game())
        return refresh();
    const GameId game = Game::id(card.game());
    records_.clear();
    library_.show(game);
    database().run(
        this, [game](db::Database& stored) { return stored.learning().cardRecords(game); },
        [this](std::map<std::string, db::CardRecord> records) {
            records_ = std::move(records);
            refresh();
        });
}

QStringList CardDossier::rulings() const {
    QStringList lines;
    const CardSetPtr& set = services().cardSet(Game::id(card_.game()));
    for (const Ruling* ruling : rulingsOn(*set, card_.info().id))
        lines << inUiLanguage(ruling->text);
    return lines;
}

QList<DossierTally> CardDossier::record() const {
    const auto found = records_.find(card_.info().id);
    if (found == records_.end())
        return {};
    const auto line = [](const QString& name, const db::Tally& tally) {
        return DossierTally{name, tally.wins, tally.draws, tally.losses};
    };
    return {line(tr("In your deck"), found->second.held),
            line(tr("When drawn"), found->second.drawn),
            line(tr("When played"), found->second.played)};
}

void CardDossier::refresh() {
    QList<DossierDeck> rows;
    for (const db::SavedDeck* deck : library_.decks()) {
        if (const auto held = deck->deck.cards.find(card_.info().id);
            held != deck->deck.cards.end())
            rows << DossierDeck{DeckLibrary::keyOf(*deck), DeckLibrary::titleOf(*deck),
                                held->second};
    }
    std::ranges::stable_sort(rows, std::greater(), &DossierDeck::copies);
    setRows(rows);
    emit changed();
}

} // namespace rr::app
