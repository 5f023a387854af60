#include "engine/decks/list_writer.h"

#include "engine/core/unicode.h"
#include "engine/decks/list_scanner.h"
#include "engine/match/editions.h"

#include <fmt/format.h>

#include <algorithm>

namespace rr {
namespace {

/// One line for each card, below `header`: by name, or by id where the name would not read back as
/// that card.
template <class LineOf>
std::string cardLines(const CardSet& set, const Deck& deck, std::string_view language,
                      const std::string& header, LineOf lineOf) {
    const CardNames names(std::array{&set});
    const auto readsBack = [&](const std::string& line, const DeckEntry& entry) {
        const std::vector<ListLine> read = scanList(header + line, names);
        return read.size() == (header.empty() ? 1 : 2) &&
               read.back().kind == ListLine::Kind::Card && read.back().card.any() == entry.card &&
               read.back().count->value == entry.count && !read.back().count->fault &&
               !read.back().count->mayNumberLine && read.back().card.rivals == NamedCard{}.rivals;
    };
    std::string lines = header;
    for (const DeckEntry& entry : deckEntries(set, deck.cards)) {
        const std::string& name = entry.card != nullptr ? entry.card->name.in(language) : entry.id;
        const std::string line = lineOf(entry.count, name);
        const bool isPlain = name == trimmed(withoutControls(name));
        lines += isPlain && readsBack(line, entry) ? line : lineOf(entry.count, entry.id);
    }
    return lines;
}

/// The deck's name, and its game and its edition where no card tells them.
std::vector<std::string> labelledLines(const CardSet& set, const Deck& deck,
                                       std::string_view language) {
    std::vector<std::string> lines;
    if (const std::string name = tidyDeckName(withoutControls(deck.name)); !name.empty())
        lines.push_back(phrase("export.name", {name}).in(language));
    if (std::ranges::none_of(deckEntries(set, deck.cards), &DeckEntry::card))
        lines.push_back(phrase("export.game", {nameOf(set.game())}).in(language));
    const auto isOfFirst = [&](const auto& entry) {
        return CardSet::builtIn(set.game())->find(entry.first) != nullptr;
    };
    if (editionOf(set) == Edition::Second && std::ranges::all_of(deck.cards, isOfFirst))
        lines.push_back(phrase("export.edition", 2).in(language));
    return lines;
}

/// Whether a spreadsheet that cuts at the other separator would find a formula inside the text.
bool hidesFormula(std::string_view text) {
    for (std::size_t at = text.find_first_of(",;"); at != std::string_view::npos;
         at = text.find_first_of(",;", at + 1)) {
        const std::size_t next = text.find_first_not_of(" \"", at + 1);
        if (next != std::string_view::npos && text.find_first_of("=+-@", next) == next)
            return true;
    }
    return false;
}

std::string csvCell(std::string_view text) {
    std::string cell = text.find_first_of("=+-@") == 0 ? "'" : "";
    for (const char byte : text)
        cell.append(byte == '"' ? 2 : 1, byte);
    // A semicolon too, since that is where a French spreadsheet would cut.
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace

std::string deckText(const CardSet& set, const Deck& deck, std::string_view language) {
    std::string text;
    for (const std::string& line : labelledLines(set, deck, language))
        text.append(line).append("\n");
    Deck drawn = deck;
    if (const CardInfo* leader = leaderOf(set, deck.cards);
        leader != nullptr && deck.cards.at(leader->id) == 1) {
        text += cardLines(set, {deck.game, {}, {{leader->id, 1}}}, language, {},
                          [&](int, const std::string& name) {
                              return phrase("export.leader", {name}).in(language) + '\n';
                          });
        drawn.cards.erase(leader->id);
    }
    return text + cardLines(set, drawn, language, {}, [](int count, const std::string& name) {
               return fmt::format("{} {}\n", count, name);
           });
}

std::string deckCsv(const CardSet& set, const Deck& deck, std::string_view language,
                    char separator) {
    std::string csv;
    for (const std::string& line : labelledLines(set, deck, language))
        csv += fmt::format("{}{}\n", csvCell(line), separator);
    const std::string header =
        phrase("export.header", {std::string(1, separator)}).in(language) + '\n';
    return csv + cardLines(set, deck, language, header, [&](int count, const std::string& name) {
               return fmt::format("{}{}{}\n", count, separator,
                                  hidesFormula(name) ? "" : csvCell(name));
           });
}

} // namespace rr
