#pragma once

#include "app/workshop/form_row.h"
#include "engine/cards/set_fields.h"

namespace rr::app {

QVariant valueAt(const Json& document, const sets::SetField& field);
/// The set names the cards and the schools among the options.
FormRow fieldRow(const CardSet& set, const sets::SetField& field, const QVariant& value,
                 const QVariant& before = {});
/// Without the fields of ClauseRows. Texts come in the user's language first.
QList<FormRow> cardRows(const CardSet& set, const CardSet& origin, const std::string& id);
QList<FormRow> houseRows(const CardSet& set, const CardSet& origin);
QList<FormRow> schoolRows(const CardSet& set, const std::string& id);

/// These two take a row's key, and throw InputError, as the edits that they make do.
CardSetPtr withCardValue(const CardSet& set, const std::string& id, const QString& key,
                         const QVariant& value);
CardSetPtr withHouseValue(const CardSet& set, const QString& key, const QVariant& value);

} // namespace rr::app
