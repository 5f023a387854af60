#include "engine/cards/query_words.h"

#include "engine/affinage/vocabulary.h"
#include "engine/cards/card_names.h"
#include "engine/cards/word_lists.h"
#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"
#include "engine/core/unicode.h"
#include "engine/ring/vocabulary.h"

#include <fmt/format.h>

namespace rr {
namespace {

/// In the order of QueryKey, from Name on.
constexpr auto kQueryKeys = std::to_array<std::string_view>(
    {"name", "text", "kind", "family", "stops", "is", "when", "does", "school", "cost", "attack",
     "defence", "damage", "yield", "max"});

// The names that CardInfo gives to values.
constexpr auto kFamilyValues =
    std::to_array<std::string_view>({"straight", "hook", "uppercut", "none"});
constexpr auto kKeywordValues = std::to_array<std::string_view>(
    {"ageless", "any-line", "any-troop", "splash", "sweep", "joins-up", "steps", "mine", "seal",
     "doubled", "blocked", "only-card", "remise", "aura", "fixed-aim"});

Names queryValuesOf(QueryKey key) {
    switch (key) {
    case QueryKey::Kind: return kCardKinds;
    case QueryKey::Family: return kFamilyValues;
    case QueryKey::Stops: return Names(kFamilyValues).first(3);
    default: return kKeywordValues;
    }
}

/// `role` is "key" or "value".
Text usualSpelling(std::string_view role, std::string_view name) {
    return phrase(fmt::format("query.{}.{}", role, name));
}

std::vector<std::string> spellingsOf(std::string_view role, std::string_view name) {
    std::vector<std::string> all = wordList(fmt::format("{}.{}", role, name));
    for (const auto& [language, word] : usualSpelling(role, name).byLanguage)
        all.push_back(folded(word));
    return all;
}

bool isTypoOf(std::string_view word, std::string_view role, std::string_view name) {
    return std::ranges::any_of(spellingsOf(role, name), [&](const std::string& spelling) {
        return editDistance(word, spelling) <= typosForgiven(word);
    });
}

Text listOfWords(std::string_view role, Names names) {
    std::vector<Text> texts;
    for (const std::string_view name : names)
        texts.push_back(usualSpelling(role, name));
    return joined(texts, "comma");
}

struct SoughtTerm {
    std::string_view name;
    std::string words; ///< Folded: its name, and its phrase in every language.
};

std::vector<SoughtTerm> soughtTerms(std::span<const Term> Vocabulary::* terms,
                                    std::string_view part) {
    std::vector<SoughtTerm> sought;
    for (const Vocabulary* vocabulary : {&affinage::kVocabulary, &ring::kVocabulary}) {
        for (const Term& one : vocabulary->*terms) {
            std::string words(one.name);
            const std::string key = fmt::format("{}.{}.{}", vocabulary->game, part, one.name);
            for (const auto& [language, pattern] : phrasePattern(key).byLanguage)
                words.append(" ").append(pattern);
            std::ranges::replace_if(
                words, [](char byte) { return byte == '|' || byte == '<' || byte == '>'; }, ' ');
            sought.push_back({one.name, folded(words)});
        }
    }
    return sought;
}

std::vector<std::string_view> termsNamed(QueryKey key, std::string_view words) {
    static const std::vector<SoughtTerm> triggers = soughtTerms(&Vocabulary::triggers, "when");
    static const std::vector<SoughtTerm> effects = soughtTerms(&Vocabulary::effects, "do");
    std::vector<std::string_view> found;
    for (const bool forgives : {false, true}) {
        for (const SoughtTerm& one : key == QueryKey::When ? triggers : effects) {
            if (holdsWords(one.words, words, forgives))
                found.push_back(one.name);
        }
        if (!found.empty())
            break;
    }
    return found;
}

} // namespace

std::optional<QueryKey> queryKeyNamed(std::string_view word) {
    if (word == "d")
        return QueryKey::DefenceOrDamage;
    for (std::size_t key = 0; key < kQueryKeys.size(); ++key) {
        if (std::ranges::count(spellingsOf("key", kQueryKeys[key]), word) > 0)
            return static_cast<QueryKey>(key + 1);
    }
    return std::nullopt;
}

std::optional<QueryKey> queryKeyMisspelt(std::string_view word) {
    for (std::size_t key = 0; key < kQueryKeys.size(); ++key) {
        if (isTypoOf(word, "key", kQueryKeys[key]))
            return static_cast<QueryKey>(key + 1);
    }
    return std::nullopt;
}

std::vector<std::string_view> queryValuesNamed(QueryKey key, std::string_view words) {
    if (key == QueryKey::When || key == QueryKey::Does)
        return termsNamed(key, words);
    std::vector<std::string_view> begun;
    for (const std::string_view value : queryValuesOf(key)) {
        const std::vector<std::string> spellings = spellingsOf("value", value);
        if (std::ranges::count(spellings, words) > 0)
            return {value};
        if (!words.empty() && std::ranges::any_of(spellings, [&](const std::string& spelling) {
                return spelling.starts_with(words);
            }))
            begun.push_back(value);
    }
    if (begun.empty()) {
        std::ranges::copy_if(
            queryValuesOf(key), std::back_inserter(begun),
            [&](std::string_view value) { return isTypoOf(words, "value", value); });
    }
    return begun;
}

Text listOfQueryKeys() {
    return listOfWords("key", kQueryKeys);
}

Text hintOnQueryValues(QueryKey key) {
    if (key == QueryKey::When || key == QueryKey::Does)
        return phrase(key == QueryKey::When ? "query.choose-trigger" : "query.choose-effect");
    return phrase("query.choose", {listOfWords("value", queryValuesOf(key))});
}

Text schoolFilter(const School* school) {
    Text value = school != nullptr ? school->name : usualSpelling("value", "core");
    for (auto& [language, words] : value.byLanguage) {
        // A name with signs in it would not read back as one word.
        const bool isPlain =
            !folded(words).empty() && words.find_first_of("\"()<>=:\xC2\xE2") == std::string::npos;
        words = isPlain || school == nullptr ? caseFolded(words) : school->id;
        std::ranges::replace(words, ' ', '-');
    }
    return phrase("query.filter", {usualSpelling("key", "school"), ":", value});
}

Text kindFilter(std::string_view kind) {
    const bool isKnown = std::ranges::count(kCardKinds, kind) > 0;
    return phrase("query.filter",
                  {usualSpelling("key", "kind"), ":",
                   isKnown ? usualSpelling("value", kind) : verbatim(std::string(kind))});
}

Text costFilter(int cost, bool orMore) {
    return phrase("query.filter", {usualSpelling("key", "cost"), orMore ? ">=" : ":", cost});
}

const std::vector<QueryExample>& queryExamples() {
    static const std::vector<QueryExample> examples = [] {
        constexpr std::size_t kLongest = 200;
        const Json json = parseJson(embeddedFile("cards/search_help.json"));
        std::vector<QueryExample> read;
        for (Fields& entry : Fields(json, "help").objects("examples", kLongest))
            read.push_back({entry.string("game"), entry.text("query", kLongest),
                            entry.text("meaning", kLongest)});
        return read;
    }();
    return examples;
}

} // namespace rr
