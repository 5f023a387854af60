#include "app/workshop/field_rows.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/workshop/clause_rows.h"
#include "app/workshop/field_words.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_schools.h"
#include "engine/cards/set_variants.h"
#include "engine/core/json.h"

namespace rr::app {
namespace {

using FieldType = sets::SetField::Type;

/// Ends the key of the switch for a limit, which cannot be stepped down to "any" from 0.
constexpr char kLimitSwitch = '?';
constexpr const char* kPresetKey = "preset";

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

QString optionWords(const CardSet& set, const QString& key, const std::string& option) {
    if (const CardInfo* card = key.endsWith(".card") ? set.find(option) : nullptr)
        return inUiLanguage(card->name);
    if (const School* school = key == "school" ? set.school(option) : nullptr)
        return inUiLanguage(school->name);
    return FieldWords::option(key, qt(option));
}

/// Each text is listed in English, then in French.
void putOwnLanguageFirst(QList<FormRow>& rows) {
    for (int place = 1; place < rows.size(); ++place) {
        if (rows[place].key.endsWith(".fr") && uiLanguage() == "fr")
            rows.swapItemsAt(place - 1, place);
    }
}

Json formDocument(const CardSet& set, const std::string& id) {
    Json card = sets::cardDocument(set, id);
    card["feminine"] = set.find(id)->feminine;
    return card;
}

/// Whether a variant has left the house rule with nothing to do.
bool isIdle(const CardSet& set, const std::string& key) {
    if (set.game() == GameId::Affinage)
        return key == "rules.fatigueStep" && sets::variantOf(set, "emptyDeck") == "nothing";
    const bool isAboutRounds = key == "rules.rounds" || key == "rules.turnsPerRound" ||
                               key.starts_with("rules.bell") || key == "variants.opener";
    return isAboutRounds && sets::variantOf(set, "victory") == "knockout";
}

} // namespace

QVariant valueAt(const Json& document, const sets::SetField& field) {
    const Json::json_pointer place(field.pointer);
    const Json value = document.contains(place) ? document[place] : Json();
    switch (field.type) {
    case FieldType::Number: return value.is_number() ? value.get<int>() : field.absent.value_or(0);
    case FieldType::Flag: return value == true;
    case FieldType::Words:
    case FieldType::Choice: return qt(value.is_string() ? value.get<std::string>() : field.usual);
    case FieldType::Choices: break;
    }
    QStringList chosen;
    for (const Json& item : value)
        chosen << qt(item.get<std::string>());
    return chosen;
}

FormRow fieldRow(const CardSet& set, const sets::SetField& field, const QVariant& value,
                 const QVariant& before) {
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
        row.options << ChoiceOption{qt(option),
                                    field.phrases.empty() ? optionWords(set, key, option) : ""};
    if (row.least < field.least)
        row.any = row.least;
    if (before != value && field.type != FieldType::Words)
        row.before = before;
    return row;
}

QList<FormRow> cardRows(const CardSet& set, const CardSet& origin, const std::string& id) {
    const Json card = formDocument(set, id);
    const Json before = origin.find(id) != nullptr ? formDocument(origin, id) : card;
    const bool isPaper = set.find(id)->paper;
    QList<FormRow> rows;
    for (const sets::SetField& field : sets::cardFields(set, card)) {
        const bool fixed = field.key == "id" || field.key == "number" || field.key == "art" ||
                           (field.type == FieldType::Number && field.most == 0);
        if (fixed || ClauseRows::holds(field))
            continue;
        FormRow row = fieldRow(set, field, valueAt(card, field), valueAt(before, field));
        if (field.key.starts_with("wording.")) {
            row.control = Form::Prose;
            row.group = isPaper ? Form::Core : row.group;
            row.label = isPaper ? FieldWords::label("paper." + row.key.section('.', 1)) : row.label;
        } else if (isPaper && (row.group == Form::Play || field.key.starts_with("target."))) {
            continue;
        } else if (row.any.isValid() && field.least < 0) {
            const bool isLimited = row.value != row.any;
            const QString key = row.key + kLimitSwitch;
            rows << FormRow{key, FieldWords::label(key), Form::Flag, isLimited, {}, row.group};
            if (!isLimited)
                continue;
        }
        rows << row;
    }
    putOwnLanguageFirst(rows);
    return rows;
}

QList<FormRow> houseRows(const CardSet& set, const CardSet& origin) {
    QList<FormRow> rows{{kPresetKey,
                         FieldWords::label(kPresetKey),
                         Form::Flag,
                         sets::hasDesignersRules(set),
                         {},
                         Form::Preset}};
    for (const sets::SetField& field : sets::houseFields(set.game())) {
        if (!isIdle(set, field.key))
            rows << fieldRow(set, field, valueAt(set.json(), field), valueAt(origin.json(), field));
    }
    return rows;
}

QList<FormRow> schoolRows(const CardSet& set, const std::string& id) {
    const Json school = sets::schoolDocument(set, id);
    QList<FormRow> rows;
    for (sets::SetField field : sets::schoolFields()) {
        const QVariant value = valueAt(school, field);
        // A file may give any colour.
        if (const std::string own = value.toString().toStdString();
            field.type == FieldType::Choice && std::ranges::count(field.options, own) == 0)
            field.options.push_back(own);
        field.key.insert(0, "school.");
        rows << fieldRow(set, field, value);
    }
    putOwnLanguageFirst(rows);
    return rows;
}

CardSetPtr withCardValue(const CardSet& set, const std::string& id, const QString& key,
                         const QVariant& value) {
    if (key.endsWith(kLimitSwitch))
        return sets::withCardValue(set, id, key.chopped(1).toStdString(),
                                   value.toBool() ? Json(1) : Json());
    return sets::withCardValue(set, id, key.toStdString(), jsonOf(value));
}

CardSetPtr withHouseValue(const CardSet& set, const QString& key, const QVariant& value) {
    if (key == kPresetKey)
        return sets::withDesignersRules(set, value.toBool());
    return sets::withHouseValue(set, key.toStdString(), jsonOf(value));
}

} // namespace rr::app
