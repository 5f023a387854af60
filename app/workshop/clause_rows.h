#pragma once

#include "app/workshop/form_row.h"
#include "engine/cards/set_fields.h"

#include <QCoreApplication>

namespace rr::app {

/// Lays a card's effects, abilities and requirements out as sentences.
class ClauseRows {
    Q_DECLARE_TR_FUNCTIONS(rr::app::ClauseRows)

public:
    /// Whether the field is part of a sentence, and so is no row of the form.
    static bool holds(const sets::SetField& field);
    static QList<ClauseRow> of(const CardSet& set, const std::string& id);

private:
    ClauseRows(const CardSet& set, const std::string& id);

    void addPart(const sets::SetField& field);
    void wordVerb(ClauseRow& row, const sets::SetField& field) const;
    void introduce(ClauseRow& row) const;

    const CardSet& set_;
    const CardInfo& card_;
    std::shared_ptr<const Json> document_;
    QList<ClauseRow> rows_;
};

} // namespace rr::app
