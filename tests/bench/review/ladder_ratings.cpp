// Prints resources/ladder/GAME.json with its second edition's ratings measured anew.
//   ladder_ratings GAME [SEED [SCALE]]     SCALE multiplies the number of matches
#include "engine/ai/series.h"
#include "engine/core/embedded.h"
#include "engine/ladder/ladder.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <regex>
#include <thread>

namespace {

using namespace rr;

constexpr double kNoviceRating = 800;
constexpr double kPointsPerLogit = 400 / std::numbers::ln10;
/// Each entrant meets this many of those listed just above it.
constexpr std::size_t kNeighbours = 3;
/// A tenth of the champion's own budget, at which too few matches could be played. So its rating
/// is a floor.
constexpr int kChampionSimulations = 30'000;

struct Entrant {
    std::string name;
    ai::Player player;
    CardIds deck;
    double listed;
};

struct Pairing {
    std::size_t first, second;
    double games, score;
};

/// Simulations for one decision, roughly.
int costOf(const ai::Player& player) {
    return player.iterations.value_or(player.level == ai::Level::Champion ? kChampionSimulations
                                                                          : 500);
}

std::vector<Entrant> entrantsOf(GameId game) {
    const ladder::Ladder& ladder = ladder::Ladder::of(game);
    std::vector<Entrant> entrants;
    for (const ai::Level level : ai::kLevels) {
        const std::string name(nameOf(level));
        entrants.push_back({name, ai::parsePlayer(name),
                            ladder::Ladder::cards(game)->standardDeck(),
                            ladder.strengthOf({name, "", ""})->value});
    }
    for (const ladder::Character& character : ladder.characters())
        entrants.push_back({character.id, ai::parsePlayer(character.player), character.deck,
                            character.rating.value});
    for (Entrant& entrant : entrants) {
        // A fixed budget, so that a busy machine does not weaken it.
        if (entrant.player.level == ai::Level::Champion)
            entrant.player.iterations = costOf(entrant.player);
    }
    std::ranges::stable_sort(entrants, {}, &Entrant::listed);
    return entrants;
}

/// Replaces the first figures that follow the name, which a level has as its player and a
/// character as their id.
void writeRating(std::string& file, const std::string& name, double rating, double deviation) {
    static const std::regex figures(R"("rating": \d+, "deviation": \d+)");
    const std::size_t place = file.find(fmt::format(R"(: "{}")", name));
    file = file.substr(0, place) +
           std::regex_replace(
               file.substr(place), figures,
               fmt::format(R"("rating": {:.0f}, "deviation": {:.0f})", rating, deviation),
               std::regex_constants::format_first_only);
}

void measure(GameId game, std::uint64_t seed, int scale) {
    const std::vector<Entrant> entrants = entrantsOf(game);
    std::vector<Pairing> pairings;
    int played = 0;
    for (std::size_t first = 0; first < entrants.size(); ++first) {
        for (std::size_t second = first + 1;
             second < std::min(entrants.size(), first + 1 + kNeighbours); ++second) {
            ai::Series series;
            series.set = ladder::Ladder::cards(game);
            series.players = {entrants[first].player, entrants[second].player};
            series.decks = {entrants[first].deck, entrants[second].deck};
            const int cost = costOf(series.players[0]) + costOf(series.players[1]);
            series.games = 2 * scale * std::clamp(40'000 / cost, 2, 20);
            series.seed = deriveSeed(seed, pairings.size());
            series.threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
            played += series.games;
            // One more match, drawn, keeps a clean sweep from giving an endless gap.
            const double games = series.games + 1;
            pairings.push_back({first, second, games,
                                (ai::playSeries(series).score * series.games + 0.5) / games});
        }
    }

    // The Bradley-Terry fit, by Newton's method on one entrant at a time.
    std::vector<double> logits(entrants.size());
    std::vector<double> information(entrants.size());
    for (int pass = 0; pass < 5000; ++pass) {
        for (std::size_t entrant = 0; entrant < entrants.size(); ++entrant) {
            double surprise = 0;
            information[entrant] = 0;
            for (const auto& [first, second, games, score] : pairings) {
                if (first != entrant && second != entrant)
                    continue;
                const double expected = 1 / (1 + std::exp(logits[second] - logits[first]));
                surprise += (first == entrant ? games : -games) * (score - expected);
                information[entrant] += games * expected * (1 - expected);
            }
            logits[entrant] += std::clamp(surprise / information[entrant], -0.5, 0.5);
        }
    }
    const double anchor =
        logits[std::ranges::find(entrants, "novice", &Entrant::name) - entrants.begin()];
    std::string file(embeddedFile(fmt::format("ladder/{}.json", nameOf(game))));
    for (std::size_t entrant = 0; entrant < entrants.size(); ++entrant)
        writeRating(file, entrants[entrant].name,
                    kNoviceRating + kPointsPerLogit * (logits[entrant] - anchor),
                    kPointsPerLogit / std::sqrt(information[entrant]));
    fmt::print("{}", file);
    fmt::print(stderr, "{} matches\n", played);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    try {
        measure(gameNamed(arguments.at(0)), argc > 2 ? std::stoull(arguments[1]) : 1,
                argc > 3 ? std::max(1, std::stoi(arguments[2])) : 1);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\nusage: ladder_ratings GAME [SEED [SCALE]]\n", error.what());
        return 2;
    }
}
