#pragma once

#include "app/decks/deck_editor.h"

namespace rr::app {

struct DeckVersion {
    Q_GADGET
    QML_VALUE_TYPE(deckVersion)
    RR_FIELD(QString, key)
    RR_FIELD(int, number) ///< From 1, as the statistics have it.
    RR_FIELD(QString, name)
    RR_FIELD(QString, when)
    RR_FIELD(int, size)
    RR_FIELD(QString, changes) ///< From the version before.
    RR_FIELD(QString, undoing) ///< What restoring it would change; empty if nothing.
    RR_FIELD(QString, record)
    RR_FIELD(bool, tested)
    RR_FIELD(qreal, labScore)
    bool operator==(const DeckVersion&) const = default;
};

/// The saved states of an editor's deck, newest first.
class DeckVersions : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit DeckVersions(QObject* parent = nullptr);

    /// Saves the deck first, so that its latest edits are a version too.
    Q_INVOKABLE void readFrom(rr::app::DeckEditor* editor);
    /// As an edit, so later versions stay.
    Q_INVOKABLE void restore(int row);
    /// A named version stays as it is, even in the middle of a sitting.
    Q_INVOKABLE void rename(int row, const QString& name);

private:
    void refresh();

    QPointer<DeckEditor> editor_;
    std::vector<db::SavedDeck> versions_;
};

} // namespace rr::app
