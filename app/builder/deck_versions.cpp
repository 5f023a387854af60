#include "app/builder/deck_versions.h"

#include "app/base/dates.h"
#include "database/worker.h"

#include <QDateTime>

namespace rr::app {

DeckVersions::DeckVersions(QObject* parent) : RowList(DeckVersion{}, parent) {}

void DeckVersions::readFrom(DeckEditor* editor) {
    editor_ = editor;
    versions_.clear();
    refresh();
    editor->saveThen(this, [this] {
        database().run(
            this,
            [id = editor_ ? editor_->key().toLongLong() : 0](db::Database& stored) {
                return stored.decks().versions(id);
            },
            [this](std::vector<db::SavedDeck> versions) {
                versions_ = std::move(versions);
                refresh();
            });
    });
}

void DeckVersions::restore(int row) {
    if (editor_ && row >= 0 && row < std::ssize(versions_))
        editor_->setCards(versions_[row].deck.cards);
}

void DeckVersions::refresh() {
    QList<DeckVersion> rows;
    for (std::size_t index = 0; editor_ && index < versions_.size(); ++index) {
        const db::SavedDeck& version = versions_[index];
        const QDateTime when = QDateTime::fromString(version.savedAt, Qt::ISODate).toLocalTime();
        const bool isFirst = index + 1 == versions_.size();
        const DeckFacts facts(version.deck, editor_->cardSet());
        rows << DeckVersion{.key = QString::number(version.version),
                            .when = momentText(when),
                            .size = deckSize(version.deck.cards),
                            .changes = isFirst ? tr("First version")
                                               : facts.changesFrom(versions_[index + 1].deck.cards),
                            .undoing = facts.changesFrom(editor_->cards())};
    }
    setRows(rows);
}

} // namespace rr::app
