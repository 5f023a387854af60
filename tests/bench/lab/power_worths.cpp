// Measures what each power of a set is worth: the score of the seat that alone has it, when both
// play the same built-in deck. The decks with a leader take turns, and each has a column.
//   power_worths SET_FILE PLAYER MATCHES SEED [ID…]
#include "engine/ai/series.h"
#include "engine/core/json.h"
#include "engine/core/random.h"
#include "engine/decks/deck.h"
#include "engine/match/match.h"

#include <fmt/format.h>

#include <fstream>
#include <map>
#include <sstream>

namespace {

using namespace rr;

struct Tally {
    int matches = 0;
    double points = 0;

    void add(double score) {
        ++matches;
        points += score;
    }
    [[nodiscard]] double score() const { return points / std::max(1, matches); }
};

/// A legal built-in deck for each school that has one.
std::map<std::string, CardIds> decksBySchool(const CardSet& set) {
    std::map<std::string, CardIds> decks;
    for (const BuiltInDeck& builtIn : builtInDecks(set)) {
        for (const DeckEntry& entry : deckEntries(set, builtIn.deck.cards)) {
            if (entry.card != nullptr && entry.card->isLeader())
                decks.emplace(entry.card->school, cardIds(builtIn.deck.cards));
        }
    }
    return decks;
}

void measure(const CardSetPtr& set, const std::string& power, const ai::Player& player, int matches,
             std::uint64_t seed) {
    const std::map<std::string, CardIds> decks = decksBySchool(*set);
    std::map<std::string, Tally> bySchool;
    Tally whole;
    std::size_t longest = 0;
    for (int deal = 0; whole.matches < matches; ++deal) {
        const auto& [school, deck] = *std::next(decks.begin(), deal % std::ssize(decks));
        for (const Seat holder : {0, 1}) {
            Record record;
            record.game = set->game();
            record.seed = deriveSeed(seed, deal);
            record.decks = {deck, deck};
            record.headStarts[holder].powers = {power};
            Match match = Match::start(set, record);
            Random chance(~record.seed);
            while (match.actor() != kNobody)
                match.play(ai::advise(match.view(match.actor()), player, chance.next()).chosen);
            const Seat winner = match.result().value_or(Result{}).winner;
            const double score = winner == kNobody ? 0.5 : winner == holder ? 1 : 0;
            whole.add(score);
            bySchool[school].add(score);
            longest = std::max(longest, match.record().moves.size());
        }
    }
    const std::array<double, 2> interval = ai::intervalOf(whole.score(), whole.matches);
    fmt::print("{:16} {:3.0f}% ({:.0f} to {:.0f})", power, 100 * whole.score(), 100 * interval[0],
               100 * interval[1]);
    for (const auto& [school, tally] : bySchool)
        fmt::print("  {} {:3.0f}", school, 100 * tally.score());
    fmt::print("  longest {} moves\n", longest);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    try {
        std::ostringstream text;
        text << std::ifstream(arguments.at(0)).rdbuf();
        const CardSetPtr set = CardSet::parse(parseJson(text.str()));
        const ai::Player player = ai::parsePlayer(arguments.at(1));
        const int matches = std::stoi(arguments.at(2));
        const std::uint64_t seed = std::stoull(arguments.at(3));
        const auto asked = std::span(arguments).subspan(4);
        if (decksBySchool(*set).empty())
            throw std::invalid_argument("no built-in deck has a leader of this set");
        for (const CardInfo& card : set->cards()) {
            if (card.kind == "power" && (asked.empty() || std::ranges::count(asked, card.id) > 0))
                measure(set, card.id, player, matches, seed);
        }
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\nusage: power_worths SET_FILE PLAYER MATCHES SEED [ID…]\n",
                   error.what());
        return 2;
    }
}
