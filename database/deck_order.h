#pragma once

#include "database/deck_store.h"

#include <QCollator>

namespace rr::db {

/// As a dictionary has them, with "Deck 9" before "Deck 10". English and French agree on this
/// order, which therefore does not follow the locale: the C locale would put "Élan" after "Zest".
class ByDeckName {
public:
    ByDeckName() {
        collator_.setNumericMode(true);
        collator_.setCaseSensitivity(Qt::CaseInsensitive);
    }
    bool operator()(const SavedDeck& one, const SavedDeck& other) const {
        return collator_.compare(QString::fromStdString(one.deck.name),
                                 QString::fromStdString(other.deck.name)) < 0;
    }

private:
    QCollator collator_{QLocale(QLocale::English)};
};

} // namespace rr::db
