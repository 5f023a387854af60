#pragma once

#include "engine/match/card_set.h"

#include <QCoreApplication>

namespace rr::app {

/// Tells what an edit did besides what was asked.
class EditNotes {
    Q_DECLARE_TR_FUNCTIONS(rr::app::EditNotes)

public:
    /// `id` is the card in the form, and `key` the field that was edited, if any.
    static QString between(const CardSet& before, const CardSet& after, const std::string& id,
                           const QString& key);

private:
    static QString onStandardDeck(const CardSet& before, const CardSet& after,
                                  const std::string& spared);
    static QString onWordings(const CardSet& before, const CardSet& after);
};

} // namespace rr::app
