#include "app/workshop/problem_words.h"

#include <QRegularExpression>

namespace rr::app {
namespace {

/// Captures the card, the field and the cause.
QRegularExpressionMatch partsOf(const std::string& problem) {
    static const QRegularExpression form(R"(^(?:card ([\w-]+)|set)\.?([^: ]*): (.*)$)");
    return form.match(QString::fromStdString(problem));
}

} // namespace

QString ProblemWords::of(const std::string& problem) {
    const QRegularExpressionMatch parts = partsOf(problem);
    if (!parts.hasMatch())
        return translated(QString::fromStdString(problem));
    const QString card = parts.captured(1);
    const QString field = parts.captured(2);
    const QString cause = translated(parts.captured(3));
    if (card.isEmpty())
        return field.isEmpty() ? cause : tr("Field “%1”. %2").arg(field, cause);
    return field.isEmpty() ? tr("Card “%1”. %2").arg(card, cause)
                           : tr("Card “%1”, field “%2”. %3").arg(card, field, cause);
}

QString ProblemWords::causeOf(const std::string& problem) {
    const QRegularExpressionMatch parts = partsOf(problem);
    return parts.captured(2) == "target.card" ? of(problem)
           : parts.hasMatch()                 ? translated(parts.captured(3))
                                              : of(problem);
}

QString ProblemWords::translated(const QString& cause) {
    const std::initializer_list<std::pair<const char*, QString>> wordings{
        {R"(must be a whole number from (\S+) to (\S+))",
         tr("It must be a whole number from %1 to %2.")},
        {"is missing", tr("It must not be empty.")},
        {"must be true or false", tr("It must be yes or no.")},
        {"must be a string", tr("It must be text.")},
        {"must be a list.*", tr("It must be a list.")},
        {"must be a JSON object", tr("It must be a JSON object.")},
        {"must be 1 to 40 .*",
         tr("It must be 1 to 40 lower-case letters, digits or hyphens, a letter first.")},
        {"must be 0, since.*", tr("It must be 0, since a starting chief is never in a deck.")},
        {"must name a family", tr("It must name a family.")},
        {R"(is longer than (\d+) bytes)", tr("The text is longer than %1 bytes.")},
        {R"(holds (\d+) items; the most is (\d+))", tr("That makes %1, and the most is %2.")},
        {"unknown field '(.*)'", tr("“%1” is not a field that it can have.")},
        {"unknown card '(.*)'", tr("The set has no card “%1”.")},
        {"unknown value '(.*)'; expected one of: (.*)", tr("“%1” is not among: %2.")},
        {"another card has this .*", tr("Another card has the same.")},
        {"does not fit what.*", tr("That effect does not fit what the card is played on.")},
        {"nothing may follow.*", tr("No effect may follow one that ages the target.")},
        {"a bonus or spell needs.*", tr("A bonus or spell needs an effect.")},
        {R"(at most (\d+) cards aim at a pair)",
         tr("At most %1 cards of a set may aim at two troops.")},
        {"only one card of a set may seal", tr("Only one card of a set may seal a lane.")},
        {R"(at most (\d+) chiefs start)", tr("At most %1 chiefs may start in hand.")},
        {"at least one chief.*", tr("At least one chief must start in hand.")},
        {"aims at this card.*", tr("It aims at this card: change that first.")},
        {R"(a deck needs (\d+) cards, but the set allows only (\d+))",
         tr("A deck needs %1 cards, but the set would allow only %2.")},
        {"this card set comes from a newer.*",
         tr("This card set comes from a newer version of the game.")},
        {R"(a (?:card set|table of cards) takes (\d+) MB at most)",
         tr("The file is larger than %1 MB.")},
        {"not a text file.*",
         tr("This is not a text file. Save the set as JSON, or its cards as CSV.")},
        {"the file is empty", tr("The file is empty.")},
        {"not JSON: (.*)", tr("The JSON is damaged: %1")},
        {"neither JSON nor.*",
         tr("This is neither JSON nor a table with the columns “kind” and “cost”.")},
        {"two columns are named '(.*)'", tr("Two columns are named “%1”.")},
        {"the column '(.*)' was passed over", tr("The column “%1” was passed over.")},
        {R"(line (\d+) holds no card.*)", tr("Line %1 holds no card, and was passed over.")},
        {R"(line (\d+): has .*)", tr("Line %1 has too many cells.")},
        {R"(line (\d+): a card needs a name)", tr("The card on line %1 needs a name.")},
        {R"(was taken, and is now (\d+))", tr("It was taken, and is now %1.")},
        {R"(take over (\d+) MB in all)", tr("The pictures take over %1 MB in all.")},
        {"picture '(.*)'.data: .*",
         tr("The picture “%1” is not a PNG or JPEG of at most 1 MB and 2048 pixels a side.")}};
    for (const auto& [pattern, wording] : wordings) {
        const QStringList found = QRegularExpression(QRegularExpression::anchoredPattern(pattern))
                                      .match(cause)
                                      .capturedTexts();
        if (!found.isEmpty())
            return found.size() == 3   ? wording.arg(found[1], found[2])
                   : found.size() == 2 ? wording.arg(found[1])
                                       : wording;
    }
    return cause;
}

} // namespace rr::app
