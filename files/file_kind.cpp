#include "files/file_kind.h"

#include "engine/decks/list_reader.h"
#include "engine/decks/unicode.h"

#include <QRegularExpression>

namespace rr::files {
namespace {

bool textMatches(std::string_view start, const char* pattern) {
    const QRegularExpression expression(pattern,
                                        QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::DotMatchesEverythingOption);
    return expression.match(QString::fromStdString(decodeText(start).value_or(""))).hasMatch();
}

/// A custom set's cards are unknown here, so a list of those is told by the shape of an export.
bool isDeck(std::string_view start) {
    const std::array sets{CardSet::builtIn(GameId::Affinage), CardSet::builtIn(GameId::Ring)};
    const DeckReading reading = readDeck(start, sets);
    return (reading.problems.empty() && reading.gameKnown) ||
           textMatches(start, R"(\A(RR\d+-[A-Z]+-\w+|"?(Name|Nom|Game|Jeu)\W?:[^\n]*)"
                              R"((\s*+(\d|#|Count|Quantité|Game|Jeu)[^\n]*+)++|)"
                              R"((Count[,;]Card|Quantité[,;]Carte)(\s*+\d[^\n]*+)++)\s*\z)");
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
    case Kind::Deck: return isDeck(start);
    case Kind::CardSet:
        return textMatches(start, R"(\A\s*\{(?!.*"moves"\s*:)(?=.*"cards"\s*:\s*\[))"
                                  R"x((?=.*"game"\s*:\s*"(affinage|ring)"))x") ||
               textMatches(start, R"(\A(?=[^\n]*[,;\t]kind[,;\t])(?=[^\n]*[,;\t]cost[,;\t\r\n]))");
    case Kind::MatchRecord:
        return textMatches(start, R"(\A\s*\{(?=.*"moves"\s*:\s*\[))"
                                  R"x((?=.*"game"\s*:\s*"(affinage|ring)"))x");
    case Kind::Net: return start.starts_with("RindRingNet\n");
    case Kind::Profile: return isProfile(start);
    case Kind::Pdf: return start.starts_with("%PDF-");
    case Kind::Png: return start.starts_with("\x89PNG");
    }
    return false;
}

} // namespace rr::files
