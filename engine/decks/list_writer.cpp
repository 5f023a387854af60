#include "engine/decks/list_writer.h"

#include "engine/decks/card_names.h"

#include <fmt/format.h>

#include <algorithm>

namespace rr {
namespace {

struct WrittenEntry {
    int count;
    std::string name;
};

/// By name, or by id where the name would not read back as that card.
std::vector<WrittenEntry> writtenEntries(const CardSet& set, const Deck& deck,
                                         std::string_view language) {
    const CardNames names(std::array{&set});
    std::vector<WrittenEntry> written;
    for (const DeckEntry& entry : deckEntries(set, deck.cards)) {
        const std::string& name = entry.card != nullptr ? entry.card->name.in(language) : entry.id;
        const bool readsBack = names.find(name).any() == entry.card &&
                               name.find_first_of("#/\t\r\n") == std::string::npos;
        written.push_back({entry.count, readsBack ? name : entry.id});
    }
    return written;
}

/// The deck's name, and its game where no card tells it.
std::vector<std::string> labelledLines(const CardSet& set, const Deck& deck, bool inFrench) {
    std::vector<std::string> lines;
    if (const std::string name = tidyDeckName(deck.name); !name.empty())
        lines.push_back((inFrench ? "Nom : " : "Name: ") + name);
    if (std::ranges::none_of(deckEntries(set, deck.cards), &DeckEntry::card))
        lines.push_back(fmt::format("{}{}", inFrench ? "Jeu : " : "Game: ", nameOf(set.game())));
    return lines;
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
    for (const std::string& line : labelledLines(set, deck, language == "fr"))
        text.append(line).append("\n");
    for (const WrittenEntry& entry : writtenEntries(set, deck, language))
        text += fmt::format("{} {}\n", entry.count, entry.name);
    return text;
}

std::string deckCsv(const CardSet& set, const Deck& deck, std::string_view language) {
    std::string csv;
    for (const std::string& line : labelledLines(set, deck, language == "fr"))
        csv.append(csvCell(line)).append(",\n");
    csv += language == "fr" ? "Quantité,Carte\n" : "Count,Card\n";
    for (const WrittenEntry& entry : writtenEntries(set, deck, language))
        csv += fmt::format("{},{}\n", entry.count, csvCell(entry.name));
    return csv;
}

} // namespace rr
