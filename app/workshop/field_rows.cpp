#include "app/workshop/field_rows.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/workshop/field_words.h"
#include "engine/cards/set_edits.h"
#include "engine/core/json.h"

namespace rr::app {
namespace {

using FieldType = sets::SetField::Type;

QVariant valueAt(const Json& document, const sets::SetField& field) {
    const Json::json_pointer place(field.pointer);
    const Json value = document.contains(place) ? document[place] : Json();
    switch (field.type) {
    case FieldType::Number: return value.is_number() ? value.get<int>() : field.absent.value_or(0);
    case FieldType::Flag: return value == true;
    case FieldType::Words: return qt(value.is_string() ? value.get<std::string>() : "");
    case FieldType::Choice:
        return qt(value.is_string() ? value.get<std::string>() : field.options.front());
    case FieldType::Choices: break;
    }
    QStringList chosen;
    for (const Json& item : value)
        chosen << qt(item.get<std::string>());
    return chosen;
}

Json jsonOf(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::Bool: return value.toBool();
    case QMetaType::QString: return value.toString().toStdString();
    case QMetaType::Int:
    case QMetaType::Double: return value.toInt();
    default: break;
    }
    Json list = Json::array();
    for (const QVariant& item : value.value<QVariantList>())
        list.push_back(item.toString().toStdString());
    return list;
}

/// The file names the card by its id; the form offers the set's troops by name.
RowModel::Row aimedCardRow(const CardSet& set, sets::SetField field, const QVariant& value) {
    field.type = FieldType::Choice;
    field.options = {""};
    QVariantMap row = fieldRow(field, value)["field"].toMap();
    QVariantList options = row["options"].toList();
    const std::string language = uiLanguage().toStdString();
    for (const CardInfo& card : set.cards()) {
        if (card.attack)
            options << QVariantMap{{"value", qt(card.id)}, {"text", qt(card.name.in(language))}};
    }
    row["options"] = options;
    return {{"key", qt(field.key)}, {"field", row}};
}

} // namespace

RowModel::Row fieldRow(const sets::SetField& field, const QVariant& value, const QVariant& before) {
    constexpr std::array kTypeNames{"number", "flag", "choice", "choices", "words"};
    const QString key = qt(field.key);
    QVariantList options;
    for (const std::string& option : field.options)
        options << QVariantMap{{"value", qt(option)},
                               {"text", FieldWords::option(key, qt(option))}};
    QVariantMap row{{"key", key},
                    {"label", FieldWords::label(key)},
                    {"group", FieldWords::group(key)},
                    {"type", kTypeNames.at(static_cast<std::size_t>(field.type))},
                    {"value", value},
                    {"least", std::min(field.least, field.absent.value_or(field.least))},
                    {"most", field.most},
                    {"options", options}};
    if (field.absent && *field.absent < field.least)
        row["any"] = *field.absent;
    if (before.isValid() && before != value && field.type != FieldType::Words)
        row["before"] = before;
    return {{"key", key}, {"field", row}};
}

QList<RowModel::Row> cardRows(const CardSet& set, const CardSet& origin, const std::string& id) {
    const Json card = sets::cardDocument(set, id);
    const Json before = origin.find(id) != nullptr ? sets::cardDocument(origin, id) : card;
    QList<RowModel::Row> rows;
    for (const sets::SetField& field : sets::cardFields(set.game(), card)) {
        const bool fixed = field.key == "id" || field.key == "number" || field.key == "art" ||
                           (field.type == FieldType::Number && field.most == 0);
        if (field.key == "target.card")
            rows << aimedCardRow(set, field, valueAt(card, field));
        else if (!fixed)
            rows << fieldRow(field, valueAt(card, field), valueAt(before, field));
    }
    return rows;
}

QList<RowModel::Row> houseRows(const CardSet& set, const CardSet& origin) {
    QList<RowModel::Row> rows;
    for (const sets::SetField& field : sets::houseFields(set.game()))
        rows << fieldRow(field, valueAt(set.json(), field), valueAt(origin.json(), field));
    return rows;
}

CardSetPtr withCardValue(const CardSet& set, const std::string& id, const QString& key,
                         const QVariant& value) {
    return sets::withCardValue(set, id, key.toStdString(), jsonOf(value));
}

CardSetPtr withHouseValue(const CardSet& set, const QString& key, const QVariant& value) {
    return sets::withHouseValue(set, key.toStdString(), jsonOf(value));
}

} // namespace rr::app
