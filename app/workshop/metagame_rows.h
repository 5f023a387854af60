#pragma once

#include "app/base/card_data.h"
#include "engine/lab/metagame.h"

#include <QCoreApplication>

namespace rr::app {

/// A deck that the search for a set's best decks has met.
struct MetagameRow {
    Q_GADGET
    QML_VALUE_TYPE(metagameRow)
    RR_FIELD(QString, key)
    RR_FIELD(QString, name)
    RR_FIELD(rr::app::CardData, leader)
    RR_FIELD(bool, builtIn)
    RR_FIELD(bool, saved)
    /// How often a player who wants to win should pick it.
    RR_FIELD(qreal, share)
    /// Its win rate against each of the first rows; -1 against itself, or with too few matches.
    RR_FIELD(QList<qreal>, scores)
    /// Whom it beats and who beats it, in sentences.
    RR_FIELD(QString, record)
    RR_FIELD(QString, listing)
    CardCounts cards{};
    bool operator==(const MetagameRow&) const = default;
};

/// A metagame as it is shown. The metagame must outlive this.
class MetagameRows {
    Q_DECLARE_TR_FUNCTIONS(rr::app::MetagameRows)

public:
    MetagameRows(const lab::Metagame& found, CardSetPtr set);

    /// The decks worth playing, then the others by how they fare against those, then a last find
    /// that the table had no time for.
    [[nodiscard]] QList<MetagameRow> rows() const;
    /// How many of the first rows are also columns.
    [[nodiscard]] int columns() const;
    /// What a designer should take from it, in a few sentences.
    [[nodiscard]] QString findings() const;

private:
    [[nodiscard]] QString nameOf(const Deck& deck) const;
    [[nodiscard]] bool isBuiltIn(const Deck& deck) const;
    [[nodiscard]] MetagameRow rowOf(const Deck& deck) const;
    [[nodiscard]] QString recordOf(int deck) const;
    /// Whether most of the best decks' match-ups are still unknown.
    [[nodiscard]] bool isSketchy() const;
    [[nodiscard]] QStringList schoolsLeftOut() const;

    const lab::Metagame& found_;
    CardSetPtr set_;
    std::vector<BuiltInDeck> builtIn_;
    std::vector<int> order_; ///< The table's decks, as they are listed.
};

} // namespace rr::app
