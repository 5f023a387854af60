#include "engine/cards/card_names.h"

#include "engine/cards/word_lists.h"
#include "engine/core/unicode.h"

#include <algorithm>
#include <numeric>

namespace rr {
namespace {

std::string nameKeyOf(std::string_view name) {
    std::string key = folded(name);
    std::erase(key, ' ');
    return key;
}

/// The word itself, and the singulars that it may have.
std::vector<std::string> singularsOf(std::string_view word) {
    std::vector<std::string> forms{std::string(word)};
    for (const std::string_view endings : wordList("plural-endings")) {
        // The plural's ending, then the singular's if it has one.
        const std::string_view plural = endings.substr(0, endings.find(' '));
        const std::string_view singular =
            endings.substr(std::min(plural.size() + 1, endings.size()));
        if (word.size() > plural.size() + 1 && word.ends_with(plural))
            forms.push_back(
                std::string(word.substr(0, word.size() - plural.size())).append(singular));
    }
    return forms;
}

} // namespace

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

int typosForgiven(std::string_view word) {
    // Any shorter, a word is one slip away from many others.
    return word.size() < 4 ? 0 : word.size() < 8 ? 1 : 2;
}

bool holdsWords(std::string_view text, std::string_view words, bool forgives) {
    const std::vector<std::string_view> held = wordsOf(text);
    return !words.empty() && std::ranges::all_of(wordsOf(words), [&](std::string_view typed) {
        return std::ranges::any_of(held, [&](std::string_view word) {
            return word.starts_with(typed) ||
                   (forgives && editDistance(typed, word) <= typosForgiven(typed));
        });
    });
}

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
        for (const CardInfo& card : set->cards()) {
            if (card.kind == "power")
                continue;
            add(card.id, set->game(), card, 1);
            for (const auto& [language, name] : card.name.byLanguage)
                add(name, set->game(), card, 2);
            for (const auto& [language, name] : card.subtitle.byLanguage)
                add(name, set->game(), card, 3);
        }
        // The designers' draft's names, unless a card has taken one for its own.
        for (const CardInfo& card : set->cards()) {
            for (const std::string& name : wordList("called." + card.id)) {
                if (!spellings_.contains(nameKeyOf(name)))
                    add(name, set->game(), card, 3);
            }
        }
    }
}

void CardNames::teach(std::string_view name, GameId game, const CardInfo& card) {
    add(name, game, card, 0);
}

void CardNames::add(std::string_view name, GameId game, const CardInfo& card, int precedence) {
    if (const std::string plain = plainSpaced(name); !plain.empty())
        spellings_[nameKeyOf(plain)].push_back(
            {&card, game, precedence, composed(plain), caseFolded(plain)});
}

NamedCard CardNames::find(std::string_view name) const {
    const auto found = spellings_.find(nameKeyOf(name));
    if (found == spellings_.end())
        return {};
    constexpr int kOtherCase = 4;
    constexpr int kLoose = 5;
    const std::string exact = composed(plainSpaced(name));
    const std::string anyCase = caseFolded(exact);

    NamedCard named;
    std::array<int, kGames.size()> best{};
    best.fill(kLoose + 1);
    for (const Spelling& spelling : found->second) {
        const int rank = spelling.exact == exact       ? spelling.precedence
                         : spelling.anyCase == anyCase ? kOtherCase
                                                       : kLoose;
        if (rank == kLoose && found->first.empty())
            continue; // A name of signs alone has no loose form.
        const auto game = static_cast<int>(spelling.game);
        if (rank < best[game]) {
            best[game] = rank;
            named.byGame[game] = spelling.card;
            named.rivals[game] = nullptr;
        } else if (rank == best[game] && spelling.card != named.byGame[game]) {
            named.rivals[game] = spelling.card;
        }
    }
    named.isExact = std::ranges::min(best) < kLoose;
    return named;
}

NamedCard CardNames::findCounted(std::string_view name) const {
    const bool mayBePlural =
        name.size() <= kMaxNameBytes && name.find_first_of("sxnSXN") != std::string_view::npos;
    if (const NamedCard card = find(name); card || !mayBePlural)
        return card;
    constexpr std::size_t kMostForms = 32;
    const std::string words = folded(name);
    std::vector<std::string> forms{""};
    for (const std::string_view word : wordsOf(words)) {
        std::vector<std::string> longer;
        for (const std::string& ending : singularsOf(word)) {
            for (const std::string& start : forms)
                longer.push_back(start + ending);
        }
        if (longer.size() > kMostForms)
            return {};
        forms = std::move(longer);
    }
    for (const std::string& form : forms) {
        const auto found = form.empty() ? spellings_.end() : spellings_.find(form);
        if (found == spellings_.end())
            continue;
        NamedCard named;
        for (const Spelling& spelling : found->second) {
            const auto game = static_cast<int>(spelling.game);
            if (named.byGame[game] == nullptr)
                named.byGame[game] = spelling.card;
            else if (named.byGame[game] != spelling.card)
                named.rivals[game] = spelling.card;
        }
        return named;
    }
    return {};
}

CardNames::Nearest CardNames::nearest(std::string_view name, std::optional<GameId> game) const {
    const std::string key = nameKeyOf(firstCharacters(name, 40));
    Nearest nearest;
    double least = 0;
    for (const auto& [candidate, spellings] : spellings_) {
        const auto spelling =
            game ? std::ranges::find(spellings, *game, &Spelling::game) : spellings.begin();
        if (spelling == spellings.end() || candidate.empty())
            continue;
        const CardInfo* card = spelling->card;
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
