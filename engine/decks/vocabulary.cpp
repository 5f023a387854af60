#include "engine/decks/vocabulary.h"

#include <algorithm>
#include <array>

namespace rr {
namespace {

struct KindWords {
    std::string_view kind;
    std::string_view words;
};

constexpr std::array<KindWords, 8> kKindWords{{
    {"chief", "chief chiefs chef chefs"},
    {"troop", "troop troops troupe troupes"},
    {"bonus", "bonus bonuses"},
    {"spell", "spell spells sort sorts sortilege sortileges"},
    {"attack", "attack attacks attaque attaques"},
    {"dodge", "dodge dodges esquive esquives"},
    {"riposte", "riposte ripostes"},
    {"recovery", "recovery recoveries recuperation recuperations"},
}};

constexpr std::string_view kLinkWords = "and et of de du des d la le les the in dans";
constexpr std::string_view kCardWords = "card cards carte cartes";
constexpr std::string_view kHeadingWords =
    "deck decklist maindeck mainboard main list liste paquet principal game jeu ring affinage "
    "starting depart punches coups straights directs hooks crochets uppercuts mines units unites "
    "creatures other others autres divers subtotal sous total commander commandant about propos";
constexpr std::string_view kMainWords =
    "deck decklist maindeck mainboard main principal paquet board";
constexpr std::string_view kAsideWords =
    "sideboard sideboarded sidedeck side sb maybeboard maybe considering acquire acquireboard "
    "wishlist wishboard tokens companion compagnon reserve reserves remplacants remplacantes";
constexpr std::string_view kCountWords =
    "count counts qty quantity quantite quantites qte qt copies exemplaires nombre nb nbr nbre "
    "amount";
constexpr std::string_view kMaybeCountWords = "number num no n x deck total many combien";
constexpr std::string_view kNameWords = "name names nom noms id cardname english francais anglais "
                                        "french";
constexpr std::string_view kOtherColumnWords =
    "cost cout max maximum kind type sorte attack attaque defence defense damage degats note notes "
    "comment comments commentaire remarque family famille price prix text texte game jeu numero "
    "row ligne index mana cmc energy energie collector rarity rarete edition set foil printing "
    "year annee date";

bool isListed(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word); at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

bool anyWordIn(std::string_view text, std::string_view list) {
    return std::ranges::any_of(wordsOf(text),
                               [&](std::string_view word) { return isListed(word, list); });
}

/// True if the text has a word besides its links, and `fits` accepts each such word.
template <class Predicate>
bool allWords(std::string_view text, Predicate fits) {
    std::vector<std::string_view> words = wordsOf(text);
    std::erase_if(words, [](std::string_view word) { return isListed(word, kLinkWords); });
    return !words.empty() && std::ranges::all_of(words, fits);
}

} // namespace

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(text.substr(0, text.find(' ')));
        text.remove_prefix(std::min(text.size(), words.back().size() + 1));
    }
    return words;
}

std::string_view wordsForKind(std::string_view kind) {
    const auto found = std::ranges::find(kKindWords, kind, &KindWords::kind);
    return found == kKindWords.end() ? kind : found->words;
}

bool isHeading(std::string_view text) {
    return allWords(text, [](std::string_view word) {
        return isListed(word, kHeadingWords) || isListed(word, kCardWords) ||
               isListed(word, kCountWords) || isListed(word, kNameWords) ||
               std::ranges::any_of(
                   kKindWords, [&](const KindWords& kind) { return isListed(word, kind.words); });
    });
}

bool isMainHeading(std::string_view text) {
    return allWords(text, [](std::string_view word) { return isListed(word, kMainWords); });
}

bool isAsideHeading(std::string_view text) {
    return text == "peut etre" || text == "a considerer" || text == "hors deck" ||
           (anyWordIn(text, kAsideWords) && allWords(text, [](std::string_view word) {
                return isListed(word, kAsideWords) || isListed(word, kCardWords) ||
                       isListed(word, "board deck list liste en");
            }));
}

bool isDetailLabel(std::string_view text) {
    return text.starts_with("layout ") ||
           (!text.empty() && text.find(' ') == std::string_view::npos &&
            isListed(text, "author auteur creator format class classe date description"));
}

bool isTitleLabel(std::string_view text) {
    return allWords(text, [](std::string_view word) {
        return isListed(word, "name nom title titre deck paquet deckname");
    });
}

bool isTotalLabel(std::string_view text) {
    return allWords(text, [](std::string_view word) {
        return isListed(word, kCardWords) ||
               isListed(word, "total totals totaux sum somme grand general au count nombre");
    });
}

Column columnTitled(std::string_view text) {
    if (anyWordIn(text, kAsideWords))
        return Column::Aside;
    if (allWords(text, [](std::string_view word) {
            return isListed(word, "board section zone category categories categorie");
        }))
        return Column::Board;
    if (isMainHeading(text) && !anyWordIn(text, "deck paquet"))
        return Column::MaybeCount;
    if (anyWordIn(text, kOtherColumnWords))
        return Column::Other;
    if (anyWordIn(text, kCountWords))
        return Column::Count;
    if (text.ends_with("of cards"))
        return Column::MaybeCount;
    if (anyWordIn(text, kNameWords))
        return anyWordIn(text, "deck paquet") ? Column::DeckName : Column::Name;
    if (anyWordIn(text, kMaybeCountWords))
        return Column::MaybeCount;
    return anyWordIn(text, kCardWords) ? Column::Name : Column::Unknown;
}

bool isPlainTitle(std::string_view text) {
    return allWords(text, [](std::string_view word) {
        return isListed(word, kCountWords) || isListed(word, kNameWords) ||
               isListed(word, kCardWords) || isListed(word, kMainWords) ||
               isListed(word, "number en fr");
    });
}

} // namespace rr
