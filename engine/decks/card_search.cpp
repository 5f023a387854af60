#include "engine/decks/card_search.h"

#include "engine/decks/card_names.h"
#include "engine/decks/unicode.h"
#include "engine/decks/vocabulary.h"

#include <algorithm>

namespace rr {
namespace {

bool holdsText(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string withoutSpaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

} // namespace

CardSearch::CardSearch(CardSetPtr set) : set_(std::move(set)) {
    for (const CardInfo& card : set_->cards()) {
        Entry entry{&card, {}, {}, {}};
        for (const std::string_view name : namesOf(card)) {
            entry.names.push_back(folded(name));
            if (name != card.id)
                entry.printed.append(name).append("\n");
        }
        for (const auto& [language, text] : card.text.byLanguage)
            entry.printed.append(text).append("\n");
        std::string words = entry.printed + card.id + ' ';
        words += wordsForKind(card.kind);
        for (const std::string& keyword : card.keywords)
            words.append(" ").append(keyword);
        entry.words = ' ' + folded(words);
        entries_.push_back(std::move(entry));
    }
}

std::vector<const CardInfo*> CardSearch::find(std::string_view query) const {
    enum class Fit : std::uint8_t { WholeName, StartOfName, InName, InText, None };

    const std::string plain = plainSpaced(query);
    const std::string foldedQuery = folded(plain);
    const std::string joined = withoutSpaces(foldedQuery);
    std::vector<std::string> wordStarts;
    for (const std::string_view word : wordsOf(foldedQuery))
        wordStarts.emplace_back(" ").append(word);

    const auto fitOf = [&](const Entry& entry) {
        if (joined.empty())
            return holdsText(entry.printed, plain) ? Fit::InText : Fit::None;
        Fit fit = std::ranges::all_of(
                      wordStarts, [&](const auto& start) { return holdsText(entry.words, start); })
                      ? Fit::InText
                      : Fit::None;
        for (const std::string& name : entry.names) {
            const std::string joinedName = withoutSpaces(name);
            if (joinedName.starts_with(joined))
                fit = std::min(fit, joinedName == joined ? Fit::WholeName : Fit::StartOfName);
            else if (holdsText(name, foldedQuery))
                fit = std::min(fit, Fit::InName);
        }
        return fit;
    };

    std::vector<std::pair<Fit, const CardInfo*>> fits;
    for (const Entry& entry : entries_) {
        if (const Fit fit = fitOf(entry); fit != Fit::None)
            fits.emplace_back(fit, entry.card);
    }
    std::ranges::sort(fits); // The cards lie in order of permanent number.
    std::vector<const CardInfo*> cards(fits.size());
    std::ranges::transform(fits, cards.begin(), [](const auto& fit) { return fit.second; });
    return cards;
}

} // namespace rr
