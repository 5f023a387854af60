#include "files/file_kind.h"

#include "engine/core/unicode.h"
#include "engine/decks/list_reader.h"
#include "files/reader.h"

#include <QRegularExpression>

namespace rr::files {
namespace {

std::string textOfStart(std::string_view start) {
    return decodeText(std::string(start), start.size()).text;
}

bool textMatches(std::string_view start, const QString& pattern) {
    const QRegularExpression expression(pattern,
                                        QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::DotMatchesEverythingOption);
    const std::string text = textOfStart(start);
    return isText(text) && expression.match(QString::fromStdString(text)).hasMatch();
}

/// A pattern for an export's label or header, in any language.
QString anyLanguage(const char* key) {
    QStringList words;
    for (const auto& [language, text] : phrase(key, {"[,;]"}).byLanguage)
        words << QString::fromStdString(text).section(':', 0, 0).trimmed();
    return words.join('|');
}

/// A custom set's cards are unknown here, so a list of those is told by the shape of an export.
bool isDeck(std::string_view start) {
    const std::array sets{CardSet::builtIn(GameId::Affinage), CardSet::builtIn(GameId::Ring)};
    const DeckReading reading = readDeck(textOfStart(start), sets);
    const QString shape = R"(\A(RR\d+-[A-Z]+-\w+|"?(%1|%2)\W?:[^\n]*(\s*+(\d|#|%2|%3)[^\n]*+)++|)"
                          R"((%3)(\s*+\d[^\n]*+)++)\s*\z)";
    return (reading.problems.empty() && reading.gameKnown) ||
           textMatches(start,
                       shape.arg(anyLanguage("export.name"),
                                 anyLanguage("export.game") + '|' + anyLanguage("export.leader"),
                                 anyLanguage("export.header")));
}

bool isDeckFile(std::string_view start) {
    return textMatches(start, R"(\A\s*\{.*"rindringDeck"\s*:)");
}

/// SQLite's header holds the `application_id` from byte 68.
bool isProfile(std::string_view start) {
    constexpr std::size_t kApplicationIdAt = 68;
    return start.starts_with("SQLite format 3") && start.size() > kApplicationIdAt &&
           start.substr(kApplicationIdAt).starts_with("Rind");
}

} // namespace

bool isOfKind(std::string_view start, Kind kind) {
    switch (kind) {
    case Kind::Deck: return isDeckFile(start) || isDeck(start);
    case Kind::CardSet:
        if (isDeckFile(start)) // It may hold a card set, and is not one.
            return false;
        return textMatches(start, R"(\A\s*\{(?!.*"moves"\s*:)(?=.*"cards"\s*:\s*\[))"
                                  R"x((?=.*"game"\s*:\s*"(affinage|ring)"))x") ||
               textMatches(start, R"(\A(?=[^\n]*[,;\t]kind[,;\t])(?=[^\n]*[,;\t]cost[,;\t\r\n]))");
    case Kind::MatchRecord:
        return textMatches(start, R"(\A\s*\{(?=.*"moves"\s*:\s*\[))"
                                  R"x((?=.*"game"\s*:\s*"(affinage|ring)"))x");
    case Kind::Net: return start.starts_with("RindRingNet\n");
    case Kind::Profile: return isProfile(start);
    case Kind::Pdf: return start.starts_with("%PDF-");
    case Kind::BalanceReport: return textMatches(start, R"(\A"?Rind & Ring"?[,;])");
    case Kind::Png: return start.starts_with("\x89PNG");
    }
    return false;
}

} // namespace rr::files
