// Plays a player against itself or another, and reports how honest their win chances are and how
// the game goes.
#include "engine/ai/series.h"
#include "engine/match/match.h"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace rr::bench {
namespace {

class Report {
public:
    explicit Report(CardSetPtr set) : set_(std::move(set)) {}

    void add(const Record& record, const std::vector<ai::Thought>& thoughts) {
        ++matches_;
        decisions_ += static_cast<int>(record.moves.size());
        const Seat winner = record.result->winner;
        ++endings_[winner == kNobody ? "draw" : nameOf(record.result->by)];
        for (const ai::Thought& thought : thoughts) {
            Tenth& tenth = tenths_[std::min(9, static_cast<int>(thought.winChance * 10))];
            ++tenth.decisions;
            tenth.predicted += thought.winChance;
            tenth.real += winner == kNobody ? 0.5 : static_cast<double>(winner == thought.seat);
        }
        MoveReport report;
        Match match = Match::start(set_, record, &report);
        for (const std::string& move : record.moves)
            match.play(move, &report);
        const auto turns =
            static_cast<int>(std::ranges::count(report.events, EventType::TurnBegan, &Event::type));
        turns_ += turns;
        // The first player sits first in every other match.
        if (winner == (matches_ - 1) % 2)
            turnsToWin_.insert(std::ranges::upper_bound(turnsToWin_, turns), turns);
        for (const Event& event : report.events) {
            if (event.type == EventType::Drew)
                ++cards_[match.view(0).card(event.card).id].drawn;
            if (event.type == EventType::Played)
                ++cards_[match.view(0).card(event.card).id].played;
        }
    }

    void print() const {
        fmt::print("A match lasts {:.1f} turns and {:.1f} decisions\n", 1.0 * turns_ / matches_,
                   1.0 * decisions_ / matches_);
        if (!turnsToWin_.empty())
            fmt::print("The first player wins {} matches, in a median of {} turns\n",
                       turnsToWin_.size(), turnsToWin_[turnsToWin_.size() / 2]);
        for (const auto& [ending, count] : endings_)
            fmt::print("Ends by {}: {:.1f}%\n", ending, 100.0 * count / matches_);
        fmt::print("\nDecisions  Predicted   Real\n");
        for (const Tenth& tenth : tenths_) {
            if (tenth.decisions > 0)
                fmt::print("{:9}  {:8.1f}%  {:4.1f}%\n", tenth.decisions,
                           100 * tenth.predicted / tenth.decisions,
                           100 * tenth.real / tenth.decisions);
        }
        std::vector<std::pair<double, std::string>> rates;
        for (const auto& [id, use] : cards_) {
            if (use.drawn > 0)
                rates.emplace_back(100.0 * use.played / use.drawn, id);
        }
        std::ranges::sort(rates);
        fmt::print("\nPlays for 100 draws\n");
        for (const auto& [rate, id] : rates)
            fmt::print("{:5.0f}  {}\n", rate, id);
    }

private:
    struct Tenth {
        int decisions = 0;
        double predicted = 0;
        double real = 0;
    };
    struct Use {
        int drawn = 0;
        int played = 0;
    };

    CardSetPtr set_;
    int matches_ = 0;
    int decisions_ = 0;
    int turns_ = 0;
    std::vector<int> turnsToWin_; ///< In order.
    std::array<Tenth, 10> tenths_;
    std::map<std::string_view, int> endings_;
    std::map<std::string, Use> cards_;
};

} // namespace
} // namespace rr::bench

int main(int count, char** arguments) {
    using namespace rr;
    if (count != 5 && count != 6) {
        fmt::print(stderr, "Usage: ai_report GAME PLAYER[,PLAYER] MATCHES SEED [EDITION]\n");
        return 2;
    }
    ai::Series series;
    series.set = CardSet::builtIn(gameNamed(arguments[1]),
                                  count == 6 && std::stoi(arguments[5]) == 2 ? Edition::Second
                                                                             : Edition::First);
    const std::string_view players = arguments[2];
    const std::size_t comma = players.find(',');
    series.players = {ai::parsePlayer(players.substr(0, comma)),
                      ai::parsePlayer(comma == players.npos ? players : players.substr(comma + 1))};
    series.decks.fill(series.set->standardDeck());
    series.games = std::stoi(arguments[3]);
    series.seed = std::stoull(arguments[4]);
    series.threads = static_cast<int>(std::thread::hardware_concurrency());
    bench::Report report(series.set);
    series.onThoughts = [&](const Record& record, const auto& thoughts) {
        report.add(record, thoughts);
    };
    const double score = ai::playSeries(series).firstSeatScore;
    const auto [low, high] = ai::intervalOf(score, series.games);
    fmt::print("The first seat scores {:.3f} ({:.3f} to {:.3f})\n", score, low, high);
    report.print();
}
