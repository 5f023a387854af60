#pragma once

#include "app/builder/deck_editor.h"

namespace rr::app {

/// The saved states of an editor's deck, newest first. Roles: key, when, size, changes (from the
/// state before), undoing (what restoring it would change; empty for the cards as they are).
class DeckVersions : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit DeckVersions(QObject* parent = nullptr);

    /// Saves the deck first, so that its latest edits are a version too.
    Q_INVOKABLE void readFrom(rr::app::DeckEditor* editor);
    /// As an edit, so later versions stay.
    Q_INVOKABLE void restore(int row);

private:
    void refresh();

    QPointer<DeckEditor> editor_;
    std::vector<db::SavedDeck> versions_;
};

} // namespace rr::app
