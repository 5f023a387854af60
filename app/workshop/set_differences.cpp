#include "app/workshop/set_differences.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/workshop/field_rows.h"
#include "engine/cards/set_edits.h"
#include "engine/core/json.h"

namespace rr::app {

QString SetDifferences::said(const FormRow& row) {
    switch (row.control) {
    case Form::Flag: return row.value.toBool() ? tr("yes") : tr("no");
    case Form::Number:
        return row.value == row.any ? QString() : row.value.toString().replace('-', QChar(u'−'));
    case Form::Choice:
    case Form::Choices: break;
    default: return row.value.toString();
    }
    QStringList chosen;
    for (const ChoiceOption& option : row.options) {
        if (option.value == row.value || row.value.toStringList().contains(option.value.toString()))
            chosen << option.text;
    }
    return chosen.join(", ");
}

QString SetDifferences::change(const QString& label, const QString& before, const QString& after) {
    const auto shown = [](const QString& words) { return words.isEmpty() ? tr("none") : words; };
    return tr("%1: %2 → %3").arg(label, shown(before), shown(after));
}

QStringList SetDifferences::inRows(const QList<FormRow>& before, const QList<FormRow>& after) {
    QStringList changes;
    for (const FormRow& row : after) {
        const auto old = std::ranges::find(before, row.key, &FormRow::key);
        // A field that came with another change tells nothing until it is given a value.
        const bool isBlank = row.value == row.any || said(row).isEmpty() ||
                             (row.control == Form::Flag && !row.value.toBool()) ||
                             (row.control == Form::Number && row.value == row.least) ||
                             (row.control == Form::Choice && row.value.toString().isEmpty());
        if (old == before.end() ? !isBlank : old->value != row.value)
            changes << change(row.label, old == before.end() ? QString() : said(*old), said(row));
    }
    return changes;
}

QStringList SetDifferences::inCard(const CardSet& before, const CardSet& after,
                                   const std::string& id) {
    const CardInfo* old = before.find(id);
    const CardInfo& card = *after.find(id);
    if (old == nullptr)
        return {tr("New card. %1").arg(inUiLanguage(card.text))};
    const Json was = sets::cardDocument(before, id);
    const Json now = sets::cardDocument(after, id);
    if (was == now)
        return {};
    QStringList changes = inRows(cardRows(before, before, id), cardRows(after, after, id));
    if (std::ranges::any_of(
            std::array{"effects", "abilities", "requires"},
            [&](const char* key) { return was.value(key, Json()) != now.value(key, Json()); }) &&
        old->note.byLanguage != card.note.byLanguage)
        changes << tr("Before: %1").arg(inUiLanguage(old->text))
                << tr("Now: %1").arg(inUiLanguage(card.text));
    if (old->art != card.art)
        changes << tr("Another picture");
    return changes;
}

QList<SetDifference> SetDifferences::between(const CardSet& before, const CardSet& after) {
    QList<SetDifference> found;
    const auto add = [&](const QString& subject, const QStringList& changes) {
        if (!changes.isEmpty())
            found << SetDifference{subject, changes};
    };
    if (before.name() != after.name())
        add(qt(after.name()), {change(tr("Name"), qt(before.name()), qt(after.name()))});
    add(tr("House rules"), inRows(houseRows(before, before), houseRows(after, after)));
    for (const School& school : after.schools())
        add(inUiLanguage(school.name),
            before.school(school.id) == nullptr
                ? QStringList{tr("New school")}
                : inRows(schoolRows(before, school.id), schoolRows(after, school.id)));
    for (const School& school : before.schools()) {
        if (after.school(school.id) == nullptr)
            add(inUiLanguage(school.name), {tr("School removed")});
    }
    for (const CardInfo& card : after.cards())
        add(inUiLanguage(card.name), inCard(before, after, card.id));
    for (const CardInfo& card : before.cards()) {
        if (after.find(card.id) == nullptr)
            add(inUiLanguage(card.name), {tr("Card removed")});
    }
    return found;
}

} // namespace rr::app
