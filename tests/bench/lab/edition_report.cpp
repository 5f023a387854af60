// Measures how varied and fair a set's best decks are: see docs/balance.md.
//   edition_report SET DECKS JUDGE SEED PART=MATCHES[,SEARCHED]…
// SET and DECKS are files such as resources/cards/ring-2.json and resources/decks/ring-2.json.
// `greedy` does every search, with the judge's net. The judge then plays fresh deals.
#include "engine/core/json.h"
#include "engine/lab/advisor.h"
#include "engine/lab/deck_search.h"
#include "engine/lab/metagame.h"
#include "engine/match/random_deck.h"
#include "tests/bench/lab/match_pace.h"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace {

using namespace rr;

/// For choices between decks that `greedy` makes on the way.
constexpr int kSortingMatches = 600;
constexpr int kRandomDecks = 10;
constexpr int kHeavyDamage = 3;
/// A card has a use if a deck with this many copies scores this much against the best mix.
constexpr int kUsefulCopies = 2;
constexpr double kUsefulScore = 0.45;

struct Effort {
    int judged = 0;   ///< Matches behind each figure.
    int searched = 0; ///< Matches of each search for a deck.
};

std::string contentsOf(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

/// The last deck that each leader has in the file.
lab::Opponents bestDecksIn(const Json& file, const CardSet& set) {
    std::map<int, Deck> byLeader;
    for (const Json& entry : file.at("decks")) {
        const Deck deck{set.game(), entry.at("name").get<std::string>(),
                        entry.value("cards", CardCounts())};
        if (const CardInfo* leader = leaderOf(set, deck.cards))
            byLeader[leader->number] = deck;
    }
    lab::Opponents decks;
    for (const auto& [number, deck] : byLeader)
        decks.push_back(deck);
    if (decks.size() < 2)
        throw std::runtime_error("the decks need two leaders or more");
    return decks;
}

std::string inPercent(const lab::Tally& tally) {
    return fmt::format("{:.1f} ({:.1f}–{:.1f})", 100 * tally.score(), 100 * tally.interval()[0],
                       100 * tally.interval()[1]);
}

std::string listOf(const CardCounts& deck) {
    return jsonLine(Json(deck));
}

int sharedBy(const CardCounts& deck, const CardCounts& another) {
    CardIds shared;
    std::ranges::set_intersection(cardIds(deck), cardIds(another), std::back_inserter(shared));
    return static_cast<int>(shared.size());
}

class Report {
public:
    Report(lab::Setup judge, lab::Opponents best)
        : judge_(std::move(judge)), set_(*judge_.set), best_(std::move(best)), seeds_(judge_.seed) {
    }

    void schools(Effort effort) {
        bench::Pace pace;
        std::vector<lab::Tally> totals(best_.size());
        for (std::size_t row = 0; row < best_.size(); ++row) {
            for (std::size_t column = row + 1; column < best_.size(); ++column) {
                const lab::Tally tally = bench::playPaced(judge(), best_[row].cards,
                                                          best_[column].cards, effort.judged, pace);
                fmt::print("{} against {}: {}; {} cards shared\n", best_[row].name,
                           best_[column].name, inPercent(tally),
                           sharedBy(best_[row].cards, best_[column].cards));
                totals[row].games += tally.games;
                totals[row].points += tally.points;
                totals[column].games += tally.games;
                totals[column].points += tally.games - tally.points;
            }
            fmt::print("{} against the others: {}; {}\n", best_[row].name, inPercent(totals[row]),
                       hallmarkOf(best_[row].cards));
        }
        print("Between schools", pace);
    }

    void mirrors(Effort effort) {
        bench::Pace pace;
        for (const Deck& deck : best_) {
            const lab::Tally before = pace.firstSeat;
            bench::playPaced(judge(), deck.cards, deck.cards,
                             effort.judged / static_cast<int>(best_.size()), pace);
            fmt::print("{} against itself: first seat {}\n", deck.name,
                       inPercent({pace.firstSeat.games - before.games,
                                  pace.firstSeat.points - before.points}));
        }
        print("Mirrors", pace);
    }

    /// Tunes the two decks that already do best against each, and judges the better result.
    void counters(Effort effort) {
        for (const Deck& target : best_) {
            const auto scoreOf = [&](const CardCounts& deck) {
                return lab::testDeck(searcher(), deck, {target}, kSortingMatches).total.score();
            };
            std::multimap<double, CardCounts, std::greater<>> starts;
            std::multimap<double, CardCounts, std::greater<>> tuned;
            for (const Deck& deck : best_)
                starts.emplace(scoreOf(deck.cards), deck.cards);
            for (auto start = starts.begin(); tuned.size() < 2; ++start) {
                const CardCounts deck = improved(start->second, {target}, effort.searched / 2);
                tuned.emplace(scoreOf(deck), deck);
            }
            judgeAgainstBest("Counter to " + target.name, tuned.begin()->second, effort);
        }
    }

    /// From an empty deck, then from each leader alone.
    void replies(Effort effort) {
        std::vector<CardCounts> starts(1);
        for (const Deck& deck : best_)
            starts.push_back({{leaderOf(set_, deck.cards)->id, 1}});
        for (const CardCounts& start : starts) {
            const CardCounts filled =
                lab::completeDeck(searcher(), {start, best_, {effort.searched / 2}}).cards;
            judgeAgainstBest("From " + listOf(start), improved(filled, best_, effort.searched / 2),
                             effort);
        }
    }

    void advice(Effort effort) {
        lab::Tally all;
        for (int index = 0; index < kRandomDecks; ++index) {
            const CardCounts deck = countCards(randomDeck(set_, seeds_));
            const lab::Tally tally = judgeAgainstBest(
                "From a random deck", improved(deck, best_, effort.searched), effort);
            all.games += tally.games;
            all.points += tally.points;
        }
        fmt::print("Random decks, once improved: {}\n", inPercent(all));
    }

    /// Puts each card in the best deck that should take it best, in place of its weakest cards.
    void cards(Effort effort) {
        const lab::Opponents mix = bestMixAsField();
        std::map<std::string, std::pair<double, CardCounts>> homes;
        for (const Deck& deck : best_)
            offerHomesIn(deck.cards, mix, effort.searched, homes);
        std::map<CardCounts, lab::Tally> scores;
        int useful = 0;
        for (const auto& [id, home] : homes) {
            const auto [score, isNew] = scores.try_emplace(home.second);
            if (isNew)
                score->second = lab::testDeck(judge(), home.second, mix, effort.judged).total;
            useful += score->second.score() >= kUsefulScore ? 1 : 0;
            fmt::print("{} with {}: {}\n", id, leaderOf(set_, home.second)->id,
                       inPercent(score->second));
        }
        fmt::print("{} of {} cards have a use\n", useful, homes.size());
    }

private:
    /// Each call gives fresh deals.
    lab::Setup judge() { return {judge_.set, judge_.player, seeds_.next()}; }
    lab::Setup searcher() {
        return {judge_.set, {.level = ai::Level::Greedy, .net = judge_.player.net}, seeds_.next()};
    }

    CardCounts improved(const CardCounts& deck, const lab::Opponents& field, int matches) {
        return lab::improveDeck(
                   searcher(),
                   {.deck = deck, .field = field, .allowance = {matches}, .mayCut = true})
            .cards;
    }

    lab::Tally judgeAgainstBest(const std::string& label, const CardCounts& deck, Effort effort) {
        const lab::DeckReport report = lab::testDeck(judge(), deck, best_, effort.judged);
        fmt::print("{}: {}\n  in all {}", label, listOf(deck), inPercent(report.total));
        for (std::size_t rival = 0; rival < best_.size(); ++rival)
            fmt::print("; {} {}", best_[rival].name, inPercent(report.byOpponent[rival]));
        fmt::print("\n");
        std::fflush(stdout);
        return report.total;
    }

    /// Each deck comes as many times as it has twentieths of the mix.
    lab::Opponents bestMixAsField() {
        constexpr int kShares = 20;
        std::vector scores(best_.size(), std::vector(best_.size(), 0.5));
        for (std::size_t row = 0; row < best_.size(); ++row) {
            for (std::size_t column = 0; column < row; ++column) {
                scores[row][column] = lab::testDeck(searcher(), best_[row].cards, {best_[column]},
                                                    4 * kSortingMatches)
                                          .total.score();
                scores[column][row] = 1 - scores[row][column];
            }
        }
        const std::vector<double> mix = lab::bestMix(scores);
        lab::Opponents field;
        for (std::size_t deck = 0; deck < best_.size(); ++deck) {
            fmt::print("{} has {:.0f}% of the mix\n", best_[deck].name, 100 * mix[deck]);
            field.insert(field.end(), std::lround(kShares * mix[deck]), best_[deck]);
        }
        return field;
    }

    /// `homes` keeps, for each card, the deck with it that is expected to score most.
    void offerHomesIn(const CardCounts& deck, const lab::Opponents& mix, int matches,
                      std::map<std::string, std::pair<double, CardCounts>>& homes) {
        const lab::Setup setup = searcher();
        const lab::Schedule schedule(set_, mix);
        const lab::Pool pool(set_, deck, setup.seed);
        const lab::Copies start = pool.copiesOf(deck);
        const lab::Bounds bounds{start, lab::Copies(start.size()), pool.limits(),
                                 lab::copiesIn(start), kMaxDeckSize};
        lab::DeckSearch search(setup, schedule, pool, bounds, {});
        search.run({{matches}, setup.seed}, [](double, double) { return false; });
        const lab::Valuation valuation = search.model().likeliest();
        const double zero =
            lab::testDeck(searcher(), pool.countsOf(search.best()), mix, 4 * kSortingMatches)
                .total.score() -
            valuation.of(search.best());
        for (int card = 0; card < std::ssize(start); ++card) {
            lab::Copies home = search.best();
            while (home[card] < std::min(kUsefulCopies, bounds.most[card]))
                home = withOneMore(card, home, valuation);
            auto& known = homes[pool.card(card).id];
            known = std::max(known, {zero + valuation.of(home), pool.countsOf(home)});
        }
    }

    static lab::Copies withOneMore(int card, const lab::Copies& deck,
                                   const lab::Valuation& valuation) {
        std::vector<lab::Copies> choices;
        for (int out = 0; out < std::ssize(deck); ++out) {
            if (out == card || deck[out] == 0)
                continue;
            lab::Copies& choice = choices.emplace_back(deck);
            --choice[out];
            ++choice[card];
        }
        return std::ranges::max(choices, {},
                                [&](const lab::Copies& choice) { return valuation.of(choice); });
    }

    [[nodiscard]] std::string hallmarkOf(const CardCounts& deck) const {
        int count = 0;
        for (const DeckEntry& entry : deckEntries(set_, deck)) {
            if (entry.card->yield > 0 || entry.card->damage >= kHeavyDamage)
                count += entry.count;
        }
        return set_.game() == GameId::Affinage
                   ? fmt::format("{} mines", count)
                   : fmt::format("{} punches of {}♥ or more", count, kHeavyDamage);
    }

    void print(std::string_view label, const bench::Pace& pace) const {
        fmt::print("{}: first seat {}; median of {} turns; ", label, inPercent(pace.firstSeat),
                   pace.medianLength());
        if (set_.game() == GameId::Affinage)
            fmt::print("idle turns {:.1f}; rich turns {:.1f}\n", 100 * pace.idleTurns.score(),
                       100 * pace.richTurns.score());
        else
            fmt::print("on points {}\n", inPercent(pace.onPoints));
    }

    lab::Setup judge_;
    const CardSet& set_;
    lab::Opponents best_;
    Random seeds_;
};

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::map<std::string, void (Report::*)(Effort)> parts{
        {"schools", &Report::schools},   {"mirrors", &Report::mirrors},
        {"counters", &Report::counters}, {"replies", &Report::replies},
        {"advice", &Report::advice},     {"cards", &Report::cards}};
    try {
        const std::uint64_t seed = std::stoull(arguments.at(3));
        const CardSetPtr set = CardSet::parse(parseJson(contentsOf(arguments[0])));
        Report report({set, ai::parsePlayer(arguments[2], contentsOf), seed},
                      bestDecksIn(parseJson(contentsOf(arguments[1])), *set));
        for (const std::string& part : std::span(arguments).subspan(4)) {
            const std::size_t equals = part.find('=');
            const std::size_t comma = part.find(',');
            const Effort effort{std::stoi(part.substr(equals + 1)),
                                comma == std::string::npos ? 0 : std::stoi(part.substr(comma + 1))};
            (report.*parts.at(part.substr(0, equals)))(effort);
            std::fflush(stdout);
        }
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr,
                   "{}\nusage: edition_report SET DECKS JUDGE SEED PART=MATCHES[,SEARCHED]…\n"
                   "parts: schools mirrors counters replies advice cards\n",
                   error.what());
        return 2;
    }
}
