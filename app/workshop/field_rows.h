#pragma once

#include "app/base/row_model.h"
#include "engine/cards/set_fields.h"

// A form's rows have one role, "field": {key, label, group, type, value, least, most, any, options,
// before}. `any` is a number's value that stands for no limit, and `before` the value that the
// field has in the set that this one came from, if it differs.
namespace rr::app {

RowModel::Row fieldRow(const sets::SetField& field, const QVariant& value,
                       const QVariant& before = {});
QList<RowModel::Row> cardRows(const CardSet& set, const CardSet& origin, const std::string& id);
QList<RowModel::Row> houseRows(const CardSet& set, const CardSet& origin);

/// These two throw InputError, as the edits that they make do.
CardSetPtr withCardValue(const CardSet& set, const std::string& id, const QString& key,
                         const QVariant& value);
CardSetPtr withHouseValue(const CardSet& set, const QString& key, const QVariant& value);

} // namespace rr::app
