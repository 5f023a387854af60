#include "app/rules/house_rules.h"

#include "app/base/qt_text.h"
#include "app/workshop/field_words.h"
#include "engine/core/json.h"

#include <QRegularExpression>

namespace rr::app {

QString HouseRules::fill(const QString& markdown, const CardSet& set) {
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
    const CardSet& usual = *CardSet::builtIn(set.game());
    QStringList lines;
    for (const auto& rule : usual.json().at("rules").items()) {
        if (set.rule(rule.key()) != usual.rule(rule.key()))
            lines << tr("%1: %2, in place of %3")
                         .arg(FieldWords::label("rules." + qt(rule.key())))
                         .arg(set.rule(rule.key()))
                         .arg(usual.rule(rule.key()));
    }
    const Json variants = set.json().value("variants", Json::object());
    for (const auto& variant : variants.items()) {
        const QString key = "variants." + qt(variant.key());
        if (variant.value().is_string() &&
            variant.value() != usual.json().at("variants").at(variant.key()))
            lines << tr("%1: %2").arg(
                FieldWords::label(key),
                FieldWords::option(key, qt(variant.value().get<std::string>())));
    }
    return lines;
}

} // namespace rr::app
