#pragma once

#include "engine/match/card_set.h"

#include <QCoreApplication>

namespace rr::app {

/// A card set's house numbers and variants, as the rules tell them.
class HouseRules {
    Q_DECLARE_TR_FUNCTIONS(rr::app::HouseRules)

public:
    /// In the rules' Markdown, `<!--life-->10` is the house number of that key. With a plus sign,
    /// as in `<!--draws+-->1† card`, the next word agrees with it. What lies between `<!--if C-->`
    /// and
    /// `<!--end-->` or `<!--else other words-->` stays only if the set has C: a variant's reading
    /// such as `redraw:on`, a kind of card, or `abilities`.
    static QString fill(const QString& page, const CardSet& set);
    /// A line for each that differs from the edition that the set grew from.
    static QStringList changes(const CardSet& set);
};

} // namespace rr::app
