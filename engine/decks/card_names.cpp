#include "engine/decks/card_names.h"

#include "engine/decks/unicode.h"

#include <algorithm>
#include <numeric>

namespace rr {
namespace {

std::string nameKeyOf(std::string_view name) {
    std::string key = folded(name);
    std::erase(key, ' ');
    return key;
}

/// The fewest insertions, deletions, changes and swaps of neighbours between two texts.
int editDistance(std::string_view from, std::string_view to) {
    std::vector<int> before(to.size() + 1);
    std::vector<int> above(to.size() + 1);
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        before.swap(above);
        above.swap(row);
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min(std::min(above[j], row[j - 1]) + 1,
                              above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], before[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::vector<std::string_view> namesOf(const CardInfo& card) {
    std::vector<std::string_view> names{card.id};
    for (const Text* text : {&card.name, &card.subtitle}) {
        for (const auto& [language, name] : text->byLanguage)
            names.emplace_back(name);
    }
    return names;
}

CardNames::CardNames(std::span<const CardSet* const> sets) {
    for (const CardSet* set : sets) {
        const auto claim = [&](std::string_view name, const CardInfo& card) {
            const CardInfo*& owner = cards_[nameKeyOf(name)].byGame[static_cast<int>(set->game())];
            if (owner == nullptr)
                owner = &card;
        };
        for (const CardInfo& card : set->cards())
            claim(card.id, card);
        for (const auto field : {&CardInfo::name, &CardInfo::subtitle}) {
            for (const CardInfo& card : set->cards()) {
                for (const auto& [language, name] : (card.*field).byLanguage)
                    claim(name, card);
            }
        }
    }
    cards_.erase("");
}

NamedCard CardNames::find(std::string_view name) const {
    const auto found = cards_.find(nameKeyOf(name));
    return found == cards_.end() ? NamedCard{} : found->second;
}

CardNames::Nearest CardNames::nearest(std::string_view name, std::optional<GameId> game) const {
    const std::string key = nameKeyOf(firstCharacters(name, 40));
    Nearest nearest;
    double least = 0;
    for (const auto& [candidate, named] : cards_) {
        const CardInfo* card = game ? named.in(*game) : named.any();
        if (card == nullptr)
            continue;
        const int edits = editDistance(key, candidate);
        // As a share of the longer name, or short names would be nearest to everything. A name
        // that was cut short or has words added counts as nearer.
        double distance = edits / static_cast<double>(std::max(key.size(), candidate.size()));
        if (key.size() >= 3 &&
            (candidate.find(key) != std::string::npos || key.find(candidate) != std::string::npos))
            distance /= 2;
        if (nearest.card == nullptr || distance < least) {
            least = distance;
            nearest = {card, edits <= (key.size() < 6 ? 1 : 2)};
        }
    }
    return nearest;
}

} // namespace rr
