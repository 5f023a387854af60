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
    bool operator()(const QString& one, const QString& other) const {
        return collator_.compare(one, other) < 0;
    }
    bool operator()(const SavedDeck& one, const SavedDeck& other) const {
        return (*this)(QString::fromStdString(one.deck.name),
                       QString::fromStdString(other.deck.name));
    }

private:
    QCollator collator_{QLocale(QLocale::English)};
};

} // namespace rr::db
