#pragma once

#include "app/workshop/form_row.h"
#include "engine/cards/set_fields.h"

namespace rr::app {

FormRow fieldRow(const sets::SetField& field, const QVariant& value, const QVariant& before = {});
QList<FormRow> cardRows(const CardSet& set, const CardSet& origin, const std::string& id);
QList<FormRow> houseRows(const CardSet& set, const CardSet& origin);

/// These two throw InputError, as the edits that they make do.
CardSetPtr withCardValue(const CardSet& set, const std::string& id, const QString& key,
                         const QVariant& value);
CardSetPtr withHouseValue(const CardSet& set, const QString& key, const QVariant& value);

} // namespace rr::app
