#include "app/builder/deck_versions.h"

#include "app/base/dates.h"
#include "app/base/qt_text.h"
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
    if (!editor_ || row < 0 || row >= std::ssize(versions_))
        return;
    database().post(
        [id = versions_[row].id](db::Database& stored) { stored.decks().endSitting(id); });
    editor_->setCards(versions_[row].deck.cards);
}

void DeckVersions::rename(int row, const QString& name) {
    if (row < 0 || row >= std::ssize(versions_))
        return;
    db::SavedDeck& version = versions_[row];
    version.versionName = tidyDeckName(name.toStdString());
    database().post([version](db::Database& stored) {
        stored.decks().nameVersion(version.version, version.versionName);
    });
    refresh();
}

void DeckVersions::refresh() {
    QList<DeckVersion> rows;
    for (std::size_t index = 0; editor_ && index < versions_.size(); ++index) {
        const db::SavedDeck& version = versions_[index];
        const QDateTime when = QDateTime::fromString(version.savedAt, Qt::ISODate).toLocalTime();
        const bool isFirst = index + 1 == versions_.size();
        const DeckFacts facts(version.deck, editor_->cardSet());
        const DeckLibrary& library = *editor_->library();
        const std::optional<double> score =
            library.labScoreOf(*library.setOf(version.deck), version.deck.cards);
        rows << DeckVersion{.key = QString::number(version.version),
                            .number = static_cast<int>(versions_.size() - index),
                            .name = qt(version.versionName),
                            .when = momentText(when),
                            .size = facts.size(),
                            .changes = isFirst ? tr("First version")
                                               : facts.changesFrom(versions_[index + 1].deck.cards),
                            .undoing = facts.changesFrom(editor_->cards()),
                            .record = DeckFacts::recordOf(library.recordOfVersion(version.version)),
                            .tested = score.has_value(),
                            .labScore = score.value_or(0)};
    }
    setRows(rows);
}

} // namespace rr::app
