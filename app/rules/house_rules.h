#pragma once

#include "engine/match/card_set.h"

#include <QCoreApplication>

namespace rr::app {

/// A card set's house numbers and variants, as the rules tell them.
class HouseRules {
    Q_DECLARE_TR_FUNCTIONS(rr::app::HouseRules)

public:
    /// In the rules' Markdown, `<!--life-->10` is the house number of that key. With a plus sign,
    /// as in `<!--draws+-->1† card`, the next word agrees with it.
    static QString fill(const QString& markdown, const CardSet& set);
    /// A line for each that differs from the built-in set's.
    static QStringList changes(const CardSet& set);
};

} // namespace rr::app
