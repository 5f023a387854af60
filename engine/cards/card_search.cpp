#include "engine/cards/card_search.h"

#include "engine/cards/card_names.h"
#include "engine/cards/word_lists.h"
#include "engine/core/unicode.h"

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

std::optional<int> figureOf(const CardInfo& card, QueryKey key) {
    switch (key) {
    case QueryKey::Attack: return card.attack;
    case QueryKey::Defence: return card.defence;
    case QueryKey::Damage: return card.damage;
    case QueryKey::DefenceOrDamage: return card.defence ? card.defence : card.damage;
    case QueryKey::Yield: return card.attack ? std::optional(card.yield) : std::nullopt;
    case QueryKey::Max: return card.maxCopies;
    default: return card.cost;
    }
}

bool fitsFigure(const CardInfo& card, const QueryTerm& term) {
    const std::optional<int> figure = figureOf(card, term.key);
    if (!figure)
        return false;
    // A starting chief costs anything from its first price to its last.
    const int highest = term.key == QueryKey::Cost ? std::max(*figure, card.highestCost) : *figure;
    const bool isEqual = *figure <= term.number && term.number <= highest;
    switch (term.comparison) {
    case Comparison::Equal: return isEqual;
    case Comparison::Unequal: return !isEqual;
    case Comparison::Less: return *figure < term.number;
    case Comparison::AtMost: return *figure <= term.number;
    case Comparison::More: return highest > term.number;
    case Comparison::AtLeast: break;
    }
    return highest >= term.number;
}

bool fitsValue(const CardInfo& card, const QueryTerm& term) {
    return std::ranges::any_of(term.values, [&](std::string_view value) {
        switch (term.key) {
        case QueryKey::Kind: return card.kind == value;
        case QueryKey::Family: return card.family == value;
        case QueryKey::Stops: return std::ranges::count(card.stops, value) > 0;
        case QueryKey::When: return std::ranges::count(card.triggers, value) > 0;
        case QueryKey::Does: return std::ranges::count(card.effects, value) > 0;
        default: return std::ranges::count(card.keywords, value) > 0;
        }
    });
}

/// The typos between `typed` and the word or, for one that is still being typed, its start.
int typosTo(std::string_view typed, std::string_view word) {
    constexpr std::size_t kShortestStart = 5;
    const int whole = editDistance(typed, word);
    return typed.size() < kShortestStart
               ? whole
               : std::min(whole, editDistance(typed, word.substr(0, typed.size())));
}

/// Empty for none.
std::string namesOfSchool(const School* school) {
    if (school == nullptr)
        return {};
    std::string names = school->id;
    for (const auto& [language, name] : school->name.byLanguage)
        names.append(" ").append(name);
    return names;
}

/// The words that the designers' draft has for what a card is and says, where ours differ.
std::string draftWordsFor(const CardInfo& card, std::string_view foldedRules) {
    std::string words;
    const auto add = [&](std::string list, std::string_view subject) {
        for (const std::string& word : wordList(list.append(subject)))
            words.append(" ").append(word);
    };
    add("called.", card.id);
    add("about.", card.id);
    for (const std::string& keyword : card.keywords)
        add("about.", keyword);
    for (const std::string_view word : wordsOf(foldedRules))
        add("said.", word);
    return words;
}

/// The query's plain words as one name would hold them.
std::string soughtName(const QueryNode& root) {
    std::string words;
    for (const QueryNode& part : root.parts) {
        if (part.type == QueryNode::Type::Term && part.term.key <= QueryKey::Name)
            words += part.term.words;
    }
    return withoutSpaces(folded(words));
}

} // namespace

CardSearch::CardSearch(CardSetPtr set) : set_(std::move(set)) {
    for (const CardInfo& card : set_->cards()) {
        Entry entry{&card, {}, {}, {}, {}, {}};
        for (const auto& [language, text] : card.text.byLanguage)
            entry.printed.append(text).append("\n");
        entry.rules = ' ' + folded(entry.printed);
        for (const std::string_view name : namesOf(card)) {
            entry.names.push_back(withoutSpaces(folded(name)));
            if (name != card.id)
                entry.printed.append(name).append("\n");
        }
        std::string words = entry.printed + card.id;
        for (const std::string& word : wordList("value." + card.kind))
            words.append(" ").append(word);
        for (const std::string& keyword : card.keywords)
            words.append(" ").append(keyword);
        words.append(" ").append(namesOfSchool(set_->school(card.school)));
        words += draftWordsFor(card, entry.rules);
        entry.words = ' ' + folded(words);
        entry.signs = ' ' + foldedWithSigns(entry.printed);
        vocabulary_.insert(entry.names.begin(), entry.names.end());
        for (const std::string_view word : wordsOf(entry.words))
            vocabulary_.emplace(word);
        entries_.push_back(std::move(entry));
    }
}

CardSearch::Hits CardSearch::hitsOfWords(const QueryTerm& term) const {
    const std::string plain = plainSpaced(term.words);
    const std::string wordStart = ' ' + folded(plain);
    const std::string joined = withoutSpaces(wordStart);
    const std::string signs = ' ' + foldedWithSigns(plain);
    Hits hits;
    for (const Entry& entry : entries_) {
        const auto inName = [&] {
            return std::ranges::any_of(entry.names,
                                       [&](const auto& name) { return holdsText(name, joined); });
        };
        if (joined.empty())
            hits.push_back(holdsText(entry.printed, plain));
        else if (signs != wordStart && !holdsText(entry.signs, signs))
            hits.push_back(false);
        else if (term.key == QueryKey::Text)
            hits.push_back(holdsText(entry.rules, wordStart));
        else
            hits.push_back(inName() ||
                           (term.key == QueryKey::Words && holdsText(entry.words, wordStart)));
    }
    return hits;
}

CardSearch::Hits CardSearch::hitsOfSchool(const QueryTerm& term) const {
    const std::string words = folded(term.words);
    std::set<std::string> schools;
    if (isListed(words, "value.core"))
        schools.emplace();
    for (const bool forgives : {false, true}) {
        if (!schools.empty())
            break;
        for (const School& school : set_->schools()) {
            if (holdsWords(folded(namesOfSchool(&school)), words, forgives))
                schools.insert(school.id);
        }
    }
    Hits hits;
    for (const Entry& entry : entries_)
        hits.push_back(schools.contains(entry.card->school));
    return hits;
}

CardSearch::Hits CardSearch::hitsOfTypo(const QueryTerm& term) const {
    const std::string typed = withoutSpaces(folded(term.words));
    // A wrong figure is another question, and no slip.
    const int forgiven =
        typed.find_first_of("0123456789") == std::string::npos ? typosForgiven(typed) : 0;
    std::vector<std::vector<std::string>> byTypos(forgiven + 1);
    for (const std::string& word : vocabulary_) {
        if (forgiven == 0 || word.size() + forgiven < typed.size())
            continue;
        if (const int typos = typosTo(typed, word); typos > 0 && typos <= forgiven)
            byTypos[typos].push_back(word);
    }
    Hits hits(entries_.size());
    for (const std::vector<std::string>& words : byTypos) {
        for (const std::string& word : words) {
            const Hits more = hitsOfWords({.key = term.key, .words = word});
            std::transform(hits.begin(), hits.end(), more.begin(), hits.begin(), std::logical_or());
        }
        if (std::count(hits.begin(), hits.end(), true) > 0)
            break;
    }
    return hits;
}

CardSearch::Hits CardSearch::hitsOf(const QueryNode& node, bool forgives) const {
    using Type = QueryNode::Type;
    Hits hits(entries_.size(), node.type != Type::Any);
    for (const QueryNode& part : node.parts) {
        const Hits partHits = hitsOf(part, forgives && node.type != Type::Not);
        for (std::size_t index = 0; index < hits.size(); ++index)
            hits[index] = node.type == Type::Any ? hits[index] || partHits[index]
                                                 : hits[index] && partHits[index];
    }
    const QueryTerm& term = node.term;
    if (node.type == Type::Term && term.key <= QueryKey::Text) {
        hits = hitsOfWords(term);
        if (forgives && !term.quoted && term.comparison == Comparison::Equal &&
            std::count(hits.begin(), hits.end(), true) == 0)
            hits = hitsOfTypo(term);
    } else if (node.type == Type::Term && term.key == QueryKey::School) {
        hits = hitsOfSchool(term);
    } else if (node.type == Type::Term) {
        const auto fits = term.key >= QueryKey::Cost ? fitsFigure : fitsValue;
        for (std::size_t index = 0; index < hits.size(); ++index)
            hits[index] = fits(*entries_[index].card, term);
    }
    if (node.type == Type::Not ||
        (term.comparison == Comparison::Unequal && term.key < QueryKey::Cost))
        hits.flip();
    return hits;
}

std::vector<const CardInfo*> CardSearch::find(const CardQuery& query) const {
    enum class Fit : std::uint8_t { WholeName, StartOfName, InName, NearName, Elsewhere };

    const Hits hits = hitsOf(query.root, true);
    const std::string sought = soughtName(query.root);
    const int forgiven = typosForgiven(sought);
    std::vector<std::pair<Fit, const CardInfo*>> fits;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        if (!hits[index])
            continue;
        Fit fit = Fit::Elsewhere;
        for (const std::string& name : entries_[index].names) {
            if (name.starts_with(sought))
                fit = std::min(fit, name == sought ? Fit::WholeName : Fit::StartOfName);
            else if (holdsText(name, sought))
                fit = std::min(fit, Fit::InName);
            else if (forgiven > 0 && name.size() + forgiven >= sought.size() &&
                     name.size() <= sought.size() + forgiven &&
                     editDistance(sought, name) <= forgiven)
                fit = std::min(fit, Fit::NearName);
        }
        fits.emplace_back(fit, entries_[index].card);
    }
    std::ranges::sort(fits); // The cards lie in order of permanent number.
    std::vector<const CardInfo*> cards(fits.size());
    std::ranges::transform(fits, cards.begin(), [](const auto& fit) { return fit.second; });
    return cards;
}

} // namespace rr
