#include "engine/ladder/ladder.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"

#include <cmath>

namespace rr::ladder {
namespace {

/// A week without a match counts as a period with no bout, up to this many.
constexpr std::int64_t kMostIdleWeeks = 104;

Rating readRating(Fields& fields) {
    return {static_cast<double>(fields.integer("rating", 0, 5000)),
            static_cast<double>(fields.integer("deviation", 0, 350))};
}

Lines readLines(Fields lines) {
    constexpr std::size_t kMostBytes = 120; // What a speech bubble holds.
    return {lines.text("entering", kMostBytes), lines.text("winning", kMostBytes),
            lines.text("losing", kMostBytes)};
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
    for (Fields& fields : file.objects("characters", 50)) {
        Character character{fields.string("id"),
                            fields.string("name"),
                            fields.text("style", 300),
                            fields.string("player"),
                            {},
                            readRating(fields),
                            readLines(fields.object("lines"))};
        Fields deck = fields.object("deck");
        for (const std::string& id : deck.keys())
            character.deck.insert(character.deck.end(), deck.integer(id, 1, kMaxCopiesInDeck), id);
        characters_.push_back(std::move(character));
    }
}

const Character* Ladder::characterAt(const Seating& seating) const {
    const auto found = std::ranges::find(characters_, seating.name, &Character::name);
    return found != characters_.end() && found->player == seating.player ? &*found : nullptr;
}

std::optional<Rating> Ladder::strengthOf(const Seating& seating) const {
    if (const Character* character = characterAt(seating))
        return character->rating;
    const auto level = levels_.find(seating.player);
    return level == levels_.end() ? std::nullopt : std::optional(level->second);
}

Rating Ladder::newcomer() const {
    return {levels_.at("novice").value};
}

std::vector<Rating> Ladder::ratings(std::span<const Encounter> encounters) const {
    std::vector<Rating> history;
    Rating rating = newcomer();
    std::int64_t lastDay = 0;
    for (const Encounter& encounter : encounters) {
        const std::optional<Rating> opponent = strengthOf(encounter.opponent);
        if (!opponent)
            continue;
        const std::int64_t weeks = (encounter.day - std::exchange(lastDay, encounter.day)) / 7;
        for (std::int64_t week = 0; week < std::min(weeks, kMostIdleWeeks); ++week)
            rating = rated(rating, {});
        rating = rated(rating, std::array{Bout{*opponent, encounter.score}});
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
