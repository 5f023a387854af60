#pragma once

#include "app/base/card_data.h"
#include "app/builder/deck_library.h"
#include "database/learning_store.h"

namespace rr::app {

/// What is known of one card beyond its print. The rows are the decks that hold it, most copies
/// first. Roles: key (the library's), name, copies.
class CardDossier : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::CardData card READ card WRITE setCard NOTIFY rowsChanged)
    Q_PROPERTY(QStringList rulings READ rulings NOTIFY rowsChanged)
    /// The user's results when it was in their deck, drawn, and played: [{name, wins, draws,
    /// losses}]. Empty if they never had it in a match that counts.
    Q_PROPERTY(QVariantList record READ record NOTIFY rowsChanged)

public:
    explicit CardDossier(QObject* parent = nullptr);

    [[nodiscard]] CardData card() const { return card_; }
    void setCard(const CardData& card);
    [[nodiscard]] QStringList rulings() const;
    [[nodiscard]] QVariantList record() const;

private:
    void refresh();

    CardData card_;
    DeckLibrary library_;
    std::map<std::string, db::CardRecord> records_;
};

} // namespace rr::app
