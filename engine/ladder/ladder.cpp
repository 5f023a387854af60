#include "engine/ladder/ladder.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/decks/deck.h"

#include <cmath>

namespace rr::ladder {
namespace {

/// A week without a match counts as a period with no bout, up to this many.
constexpr std::int64_t kMostIdleWeeks = 104;
/// Glicko is so unsure of a newcomer that one loss could take half their rating. With this bound a
/// rating runs somewhat high at first, and is back within 20 points after 50 matches.
constexpr double kMostLostInAMatch = 40;

Rating readRating(Fields& fields) {
    return {static_cast<double>(fields.integer("rating", 0, 5000)),
            static_cast<double>(fields.integer("deviation", 0, 350))};
}

Lines readLines(Fields lines) {
    constexpr std::size_t kMostBytes = 120; // What a speech bubble holds.
    return {lines.text("entering", kMostBytes), lines.text("winning", kMostBytes),
            lines.text("losing", kMostBytes)};
}

/// A built-in deck, without the cards that the character shuns, and topped up with those that
/// they are known for.
CardIds readDeck(Fields& character, const CardSet& set) {
    const std::vector<BuiltInDeck> decks = builtInDecks(set);
    std::vector<std::string_view> names;
    names.reserve(decks.size());
    for (const BuiltInDeck& deck : decks)
        names.emplace_back(deck.deck.name);
    CardCounts cards = decks[character.choice("deck", names)].deck.cards;
    for (const std::string& id : character.strings("without", kMaxDeckSize))
        cards.erase(id);
    Fields favourites = character.object("favourites");
    for (const std::string& id : favourites.keys())
        cards[id] = std::max(cards[id], favourites.integer(id, 1, kMaxCopiesInDeck));
    return cardIds(cards);
}

/// Such as "pro", for "pro:iterations=50".
std::string_view levelOf(std::string_view player) {
    return player.substr(0, player.find(':'));
}

} // namespace

const Ladder& Ladder::of(GameId game) {
    static const std::array ladders{Ladder(GameId::Affinage), Ladder(GameId::Ring)};
    return ladders[static_cast<int>(game)];
}

Ladder::Ladder(GameId game) {
    const Json json = parseJson(embeddedFile("ladder/" + std::string(nameOf(game)) + ".json"));
    Fields file(json, "ladder");
    for (Fields& level : file.objects("levels", 10))
        levels_[level.string("player")] = readRating(level);
    for (Fields& opponent : file.objects("firstEdition", 60))
        firstEdition_[opponent.string("name")] = readRating(opponent);
    for (Fields& fields : file.objects("characters", 50)) {
        characters_.push_back({fields.string("id"), fields.string("name"),
                               fields.text("style", 300), fields.string("player"),
                               readDeck(fields, *cards(game)), readRating(fields),
                               readLines(fields.object("lines"))});
    }
}

const Character* Ladder::characterAt(const Seating& seating) const {
    const auto found = std::ranges::find(characters_, seating.name, &Character::name);
    // A stored match may be from when the character had another budget.
    return found != characters_.end() && levelOf(found->player) == levelOf(seating.player)
               ? &*found
               : nullptr;
}

std::optional<Rating> Ladder::strengthOf(const Seating& seating, Edition edition) const {
    const Character* character = characterAt(seating);
    if (character != nullptr && edition == Edition::Second)
        return character->rating;
    const auto& ratings = edition == Edition::First ? firstEdition_ : levels_;
    const auto found = ratings.find(character != nullptr ? character->name : seating.player);
    return found == ratings.end() ? std::nullopt : std::optional(found->second);
}

Rating Ladder::newcomer() const {
    return {levels_.at("novice").value};
}

std::vector<Rating> Ladder::ratings(std::span<const Encounter> encounters) const {
    std::vector<Rating> history;
    Rating rating = newcomer();
    std::int64_t lastDay = 0;
    for (const Encounter& encounter : encounters) {
        const std::optional<Rating> opponent = strengthOf(encounter.opponent, encounter.edition);
        if (!opponent)
            continue;
        const std::int64_t weeks = (encounter.day - std::exchange(lastDay, encounter.day)) / 7;
        for (std::int64_t week = 0; week < std::min(weeks, kMostIdleWeeks); ++week)
            rating = rated(rating, {});
        const double least = rating.value - kMostLostInAMatch;
        rating = rated(rating, std::array{Bout{*opponent, encounter.score}});
        rating.value = std::max(rating.value, least);
        history.push_back(rating);
    }
    return history;
}

Standing Ladder::standing(std::span<const Encounter> encounters,
                          const std::set<std::string>& beaten) const {
    std::vector<Rating> history = ratings(encounters);
    const auto matches = static_cast<int>(history.size());
    if (matches == 0)
        return {.rating = newcomer(), .beaten = beaten, .before = newcomer().value};
    history.insert(history.begin(), newcomer());
    const Rating now = history.back();
    history.pop_back();

    const Encounter& latest = encounters.back();
    const auto winsOverThem = std::ranges::count_if(encounters, [&](const Encounter& encounter) {
        return encounter.score == 1 && encounter.opponent.name == latest.opponent.name;
    });
    std::set<std::string> beatenBefore = beaten;
    if (latest.score == 1 && winsOverThem == 1)
        beatenBefore.erase(latest.opponent.name);
    const int open = openRungs(beaten, now);
    return {.rating = now,
            .beaten = beaten,
            .matches = matches,
            .before = history.back().value,
            .isBestYet = now.value > std::ranges::max(history, {}, &Rating::value).value,
            .newlyOpen = open > openRungs(beatenBefore, history.back()) ? open - 1 : -1};
}

int Ladder::openRungs(const std::set<std::string>& beaten, const Rating& rating) const {
    const auto rungs = static_cast<int>(characters_.size());
    int open = 1;
    for (int rung = 0; rung < rungs; ++rung) {
        if (characters_[rung].rating.value <= rating.value - rating.deviation)
            open = std::max(open, rung + 1);
        if (beaten.contains(characters_[rung].name))
            open = rung + 2;
    }
    return std::min(open, rungs);
}

int Ladder::suggestion(const std::set<std::string>& beaten, const Rating& rating) const {
    constexpr double kBeatenPenalty = 0.15;
    const auto open = characters().first(openRungs(beaten, rating));
    const auto best = std::ranges::min_element(open, {}, [&](const Character& character) {
        return std::abs(expectedScore(rating, character.rating) - 0.5) +
               (beaten.contains(character.name) ? kBeatenPenalty : 0);
    });
    return static_cast<int>(best - open.begin());
}

} // namespace rr::ladder
