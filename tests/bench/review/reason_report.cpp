// Prints the coach's reasons beside their positions, to be read.
//   reason_report GAME SEED [COUNT [en|fr [hints]]]
// GAME is followed by -2 for the second edition, which is played with random decks.
// They are labelled moves of `novice` and `amateur`, a few at random from each match between the
// two. With `hints`, they are hints at random choices instead.
#include "engine/affinage/table.h"
#include "engine/ai/player.h"
#include "engine/match/random_deck.h"
#include "engine/review/explanation.h"
#include "engine/ring/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>

namespace {

using namespace rr;

constexpr int kMostPerMatch = 5;

std::string handOf(const PlayerView& view) {
    std::vector<std::string> ids;
    view.piles(view.seat()).hand.forEachCopy([&](CardIndex card) {
        ids.push_back(view.card(card).id);
    });
    for (const Seat seat : {view.seat(), other(view.seat())}) {
        for (const CardIndex power : view.powers(seat))
            ids.push_back(
                fmt::format("[{} {}]", seat == view.seat() ? "own" : "foe", view.card(power).id));
    }
    return fmt::format("{}", fmt::join(ids, " "));
}

void printCellar(const PlayerView& view) {
    using namespace affinage;
    const auto& table = view.table<Table>();
    for (const Seat side : {view.seat(), other(view.seat())}) {
        fmt::print("  {} cheese {}:", side == view.seat() ? "own" : "foe",
                   table.players[side].cheese);
        forEachBit(table.occupied & sideMask(side), [&](int cell) {
            const Troop& troop = table.board[cell];
            fmt::print(" {}{} {} {}/{}", kLineNames[lineOf(cell)], periodOf(cell),
                       view.card(troop.card).id, troop.attack, troop.defence);
            forEachBit(troop.traits, [](int trait) { fmt::print("+{}", kTraitNames[trait]); });
            fmt::print(",");
        });
        fmt::print("\n");
    }
}

void printBout(const PlayerView& view) {
    const auto& table = view.table<ring::Table>();
    fmt::print("  round {} turn {} leads {}", table.round, table.clock + 1, table.turn.leads);
    if (table.phase == ring::Phase::Answer)
        fmt::print(", answering {} for {}", view.card(table.punch.card).id, table.punch.damage);
    for (const Seat seat : {view.seat(), other(view.seat())}) {
        const ring::Boxer& boxer = table.players[seat];
        fmt::print("; {} life {} energy {} dealt {} won {} cards {}",
                   seat == view.seat() ? "own" : "foe", boxer.life, boxer.energy, boxer.dealt,
                   boxer.roundsWon, view.piles(seat).handSize);
    }
    fmt::print("\n");
}

class Reading {
public:
    explicit Reading(std::string language) : language_(std::move(language)) {}

    void print(const PlayerView& view, const review::Variation& better,
               const review::Variation& worse, const std::function<review::Explanation()>& tell) {
        const std::clock_t start = std::clock();
        const review::Explanation told = tell();
        slowest_ = std::max(slowest_, std::clock() - start);
        withCause_ += told.share >= review::kLeastShare ? 1 : 0;
        longest_ = std::max(longest_, review::wordsIn(told.text.in(language_)));
        fmt::print("{}. {} ({:.0f}%)\n", ++count_, told.text.in(language_), 100 * told.share);
        view.cardSet()->game() == GameId::Ring ? printBout(view) : printCellar(view);
        fmt::print("  hand: {}\n  better: {} | worse: {}\n", handOf(view), fmt::join(better, ", "),
                   fmt::join(worse, ", "));
    }

    [[nodiscard]] int count() const { return count_; }
    void sumUp() const {
        fmt::print("{} of {} pass the causal check; the longest has {} words, and the slowest took "
                   "{} ms\n",
                   withCause_, count_, longest_, 1000 * slowest_ / CLOCKS_PER_SEC);
    }

private:
    std::string language_;
    int count_ = 0;
    int withCause_ = 0;
    int longest_ = 0;
    std::clock_t slowest_ = 0;
};

void readMatch(const CardSetPtr& set, std::uint64_t seed, bool hints, int wanted,
               Reading& reading) {
    Record record;
    record.game = set->game();
    record.setHash = set->hash();
    record.seed = seed;
    if (Random chance(seed); set != CardSet::builtIn(set->game()))
        record.decks = std::array{randomDeck(*set, chance, true), randomDeck(*set, chance, true)};
    std::vector<Match> choices;
    Match match = Match::start(set, record);
    while (!match.result()) {
        const PlayerView view = match.view(match.actor());
        if (view.options().size() > 1)
            choices.push_back(match);
        const ai::Player player{.level = ai::kLevels[(seed + match.actor()) % 2],
                                .iterations = 100};
        match.play(ai::advise(view, player, deriveSeed(seed, choices.size())).move);
    }
    // In a random order, so that openings are not most of what is read.
    Random(seed).shuffle(choices);
    wanted = std::min(wanted, reading.count() + kMostPerMatch);
    for (std::size_t index = 0; index < choices.size() && reading.count() < wanted; ++index) {
        const PlayerView view = choices[index].view(choices[index].actor());
        if (hints) {
            const std::string move = ai::advise(view, {.iterations = 50'000}, seed).move;
            const auto lines = review::linesWithAndWithout(view, move);
            reading.print(view, lines[0], lines[1],
                          [&] { return review::explainHint(view, move); });
            continue;
        }
        const std::string& played = match.record().moves[choices[index].record().moves.size()];
        const review::Grade grade = review::compareWithBest(view, played, {}, seed);
        if (grade.label != review::Label::None)
            reading.print(view, grade.bestLine, grade.playedLine,
                          [&] { return review::explain(view, grade.bestLine, grade.playedLine); });
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2) {
        fmt::print(stderr, "usage: reason_report GAME SEED [COUNT [en|fr [hints]]]\n");
        return 2;
    }
    const bool isSecond = arguments[0].ends_with("-2");
    const CardSetPtr set =
        CardSet::builtIn(gameNamed(arguments[0].substr(0, arguments[0].find('-'))),
                         isSecond ? Edition::Second : Edition::First);
    const int wanted = arguments.size() > 2 ? std::stoi(arguments[2]) : 40;
    Reading reading(arguments.size() > 3 ? arguments[3] : "en");
    for (std::uint64_t match = 0; reading.count() < wanted; ++match)
        readMatch(set, deriveSeed(std::stoull(arguments[1]), match), arguments.size() > 4, wanted,
                  reading);
    reading.sumUp();
}
