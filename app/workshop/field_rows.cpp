#include "app/workshop/field_rows.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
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
FormRow aimedCardRow(const CardSet& set, sets::SetField field, const QVariant& value) {
    field.type = FieldType::Choice;
    field.options = {""};
    FormRow row = fieldRow(field, value);
    for (const CardInfo& card : set.cards()) {
        if (card.attack)
            row.options << ChoiceOption{qt(card.id), inUiLanguage(card.name)};
    }
    return row;
}

} // namespace

FormRow fieldRow(const sets::SetField& field, const QVariant& value, const QVariant& before) {
    static_assert(Form::Words == Form::Number + static_cast<int>(FieldType::Words));
    const QString key = qt(field.key);
    FormRow row{.key = key,
                .label = FieldWords::label(key),
                .control = static_cast<Form::Control>(Form::Number + static_cast<int>(field.type)),
                .value = value,
                .group = FieldWords::group(key),
                .least = std::min(field.least, field.absent.value_or(field.least)),
                .most = field.most};
    for (const std::string& option : field.options)
        row.options << ChoiceOption{qt(option), FieldWords::option(key, qt(option))};
    if (row.least < field.least)
        row.any = row.least;
    if (before != value && field.type != FieldType::Words)
        row.before = before;
    return row;
}

QList<FormRow> cardRows(const CardSet& set, const CardSet& origin, const std::string& id) {
    const Json card = sets::cardDocument(set, id);
    const Json before = origin.find(id) != nullptr ? sets::cardDocument(origin, id) : card;
    QList<FormRow> rows;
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

QList<FormRow> houseRows(const CardSet& set, const CardSet& origin) {
    QList<FormRow> rows;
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
