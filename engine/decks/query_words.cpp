#include "engine/decks/query_words.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"
#include "engine/decks/unicode.h"
#include "engine/decks/vocabulary.h"

namespace rr {
namespace {

struct QueryWord {
    std::string_view english;
    std::string_view french;
    std::string_view others{}; ///< Folded, with spaces between them.

    [[nodiscard]] Text text() const {
        return {{{"en", std::string(english)}, {"fr", std::string(french)}}};
    }
    [[nodiscard]] std::vector<std::string> spellings() const {
        std::vector<std::string> all{folded(english), folded(french)};
        for (const std::string_view other : wordsOf(others))
            all.emplace_back(other);
        return all;
    }
};

/// In the order of QueryKey, from Name on.
constexpr auto kQueryKeys = std::to_array<QueryWord>({
    {"name", "nom", "id"},
    {"text", "texte", "rules regles"},
    {"kind", "type", "sorte genre"},
    {"family", "famille", "punch coup"},
    {"stops", "arrête", "stop pare bloque"},
    {"is", "est", "keyword trait has"},
    {"cost", "coût", "prix"},
    {"attack", "attaque", "att"},
    {"defence", "défense", "def"},
    {"damage", "dégâts", "degat dmg"},
    {"yield", "rendement", "yields rapporte"},
    {"max", "max", "copies exemplaires"},
});

// A value's English word is also the name that CardInfo gives it.
constexpr auto kKindValues = std::to_array<QueryWord>({
    {"chief", "chef"},
    {"troop", "troupe"},
    {"bonus", "bonus"},
    {"spell", "sortilège"},
    {"attack", "attaque"},
    {"dodge", "esquive"},
    {"riposte", "riposte"},
    {"recovery", "récupération"},
});
constexpr auto kFamilyValues = std::to_array<QueryWord>({
    {"straight", "direct", "straights directs"},
    {"hook", "crochet", "hooks crochets"},
    {"uppercut", "uppercut", "uppercuts"},
    {"none", "aucune", "aucun sans"},
});
constexpr auto kKeywordValues = std::to_array<QueryWord>({
    {"ageless", "hors-d’âge", "sansage"},
    {"any-line", "toute-ligne"},
    {"any-troop", "toute-troupe"},
    {"splash", "giclée"},
    {"sweep", "balayage"},
    {"joins-up", "duo"},
    {"steps", "pas"},
    {"mine", "mine"},
    {"seal", "scellée", "sealed sceau"},
    {"doubled", "doublée"},
    {"blocked", "bloquée"},
    {"only-card", "carte-unique"},
    {"remise", "remise"},
});

std::span<const QueryWord> queryValuesOf(QueryKey key) {
    switch (key) {
    case QueryKey::Kind: return kKindValues;
    case QueryKey::Family: return kFamilyValues;
    case QueryKey::Stops: return std::span(kFamilyValues).first(3);
    default: return kKeywordValues;
    }
}

Text listOfWords(std::span<const QueryWord> words) {
    std::vector<Text> texts;
    for (const QueryWord& word : words)
        texts.push_back(word.text());
    return joined(texts, "comma");
}

Text keyText(QueryKey key) {
    return kQueryKeys[static_cast<int>(key) - 1].text();
}

} // namespace

std::optional<QueryKey> queryKeyNamed(std::string_view word) {
    for (std::size_t key = 0; key < kQueryKeys.size(); ++key) {
        if (std::ranges::count(kQueryKeys[key].spellings(), word) > 0)
            return static_cast<QueryKey>(key + 1);
    }
    return std::nullopt;
}

std::vector<std::string_view> queryValuesNamed(QueryKey key, std::string_view words) {
    std::vector<std::string_view> begun;
    for (QueryWord value : queryValuesOf(key)) {
        if (key == QueryKey::Kind)
            value.others = wordsForKind(value.english);
        const std::vector<std::string> spellings = value.spellings();
        if (std::ranges::count(spellings, words) > 0)
            return {value.english};
        if (!words.empty() && std::ranges::any_of(spellings, [&](const std::string& spelling) {
                return spelling.starts_with(words);
            }))
            begun.push_back(value.english);
    }
    return begun;
}

Text listOfQueryKeys() {
    return listOfWords(kQueryKeys);
}

Text listOfQueryValues(QueryKey key) {
    return listOfWords(queryValuesOf(key));
}

Text kindFilter(std::string_view kind) {
    const auto* word = std::ranges::find(kKindValues, kind, &QueryWord::english);
    return phrase("query.filter",
                  {keyText(QueryKey::Kind), verbatim(":"),
                   word == kKindValues.end() ? verbatim(std::string(kind)) : word->text()});
}

Text costFilter(int cost, bool orMore) {
    return phrase("query.filter", {keyText(QueryKey::Cost), verbatim(orMore ? ">=" : ":"),
                                   verbatim(std::to_string(cost))});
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
