#include "app/rules/house_rules.h"

#include "app/base/qt_text.h"
#include "app/workshop/field_words.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_fields.h"
#include "engine/cards/set_variants.h"
#include "engine/core/json.h"

#include <QRegularExpression>

namespace rr::app {

namespace {

bool holds(const QString& condition, const CardSet& set) {
    const std::string subject = condition.section(':', 0, 0).toStdString();
    if (condition.contains(':'))
        return qt(sets::variantOf(set, subject)) == condition.section(':', 1);
    if (subject != "abilities")
        return std::ranges::count(set.cards(), subject, &CardInfo::kind) > 0;
    const Json& cards = set.json().at("cards");
    return std::any_of(cards.begin(), cards.end(),
                       [](const Json& card) { return card.contains("abilities"); });
}

QString withPassagesFor(const CardSet& set, const QString& markdown) {
    static const QRegularExpression passage(R"(<!--if (\S+?)-->(.*?)<!--(?:end|else (.*?))-->)",
                                            QRegularExpression::DotMatchesEverythingOption);
    QString kept;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : passage.globalMatch(markdown)) {
        kept += markdown.sliced(done, found.capturedStart() - done) +
                found.captured(holds(found.captured(1), set) ? 2 : 3);
        done = found.capturedEnd();
    }
    return kept + markdown.sliced(done);
}

} // namespace

QString HouseRules::fill(const QString& page, const CardSet& set) {
    const QString markdown = withPassagesFor(set, page);
    static const QRegularExpression marked(R"(<!--(\w+)(?:-->\d+|\+-->\d+(†\s+\w+?)s?\b))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& found : marked.globalMatch(markdown)) {
        const int number = set.rule(found.captured(1).toStdString());
        filled += markdown.sliced(done, found.capturedStart() - done) + QString::number(number);
        if (found.hasCaptured(2))
            filled += found.captured(2) + (number > 1 ? "s" : "");
        done = found.capturedEnd();
    }
    return filled + markdown.sliced(done);
}

QStringList HouseRules::changes(const CardSet& set) {
    const CardSet& usual = *sets::builtInBasis(set);
    QStringList lines;
    for (const auto& rule : usual.json().at("rules").items()) {
        if (set.rule(rule.key()) != usual.rule(rule.key()))
            lines << tr("%1: %2, in place of %3")
                         .arg(FieldWords::label("rules." + qt(rule.key())))
                         .arg(set.rule(rule.key()))
                         .arg(usual.rule(rule.key()));
    }
    for (const sets::SetField& field : sets::houseFields(set.game())) {
        const std::string variant = field.key.substr(field.key.find('.') + 1);
        if (field.type == sets::SetField::Type::Choice &&
            sets::variantOf(set, variant) != sets::variantOf(usual, variant))
            lines << tr("%1: %2").arg(
                FieldWords::label(qt(field.key)),
                FieldWords::option(qt(field.key), qt(sets::variantOf(set, variant))));
    }
    return lines;
}

} // namespace rr::app
