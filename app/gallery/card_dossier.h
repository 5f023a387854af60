#pragma once

#include "app/decks/deck_library.h"
#include "database/learning_store.h"

namespace rr::app {

struct DossierDeck {
    Q_GADGET
    QML_VALUE_TYPE(dossierDeck)
    RR_FIELD(QString, key) ///< The library's.
    RR_FIELD(QString, name)
    RR_FIELD(int, copies)
    bool operator==(const DossierDeck&) const = default;
};

struct DossierTally {
    Q_GADGET
    QML_VALUE_TYPE(dossierTally)
    RR_FIELD(QString, name)
    RR_FIELD(int, wins)
    RR_FIELD(int, draws)
    RR_FIELD(int, losses)
    bool operator==(const DossierTally&) const = default;
};

/// What is known of one card beyond its print. The rows are the decks that hold it, most copies
/// first.
class CardDossier : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::CardData card READ card WRITE setCard NOTIFY changed)
    Q_PROPERTY(QStringList rulings READ rulings NOTIFY changed)
    /// The user's results when it was in their deck, drawn, and played. Empty if they never had it
    /// in a match that counts.
    Q_PROPERTY(QList<rr::app::DossierTally> record READ record NOTIFY changed)

public:
    explicit CardDossier(QObject* parent = nullptr);

    [[nodiscard]] CardData card() const { return card_; }
    void setCard(const CardData& card);
    [[nodiscard]] QStringList rulings() const;
    [[nodiscard]] QList<DossierTally> record() const;

signals:
    void changed();

private:
    void begin() override { library_.attach(services()); }
    void refresh();

    CardData card_;
    DeckLibrary library_;
    std::map<std::string, db::CardRecord> records_;
};

} // namespace rr::app
