#include "engine/lab/metagame.h"

#include "engine/lab/advisor.h"
#include "engine/lab/stages.h"

#include <numeric>

namespace rr::lab {
namespace {

constexpr double kFirstTableShare = 0.04;
constexpr int kMostInFirstTable = 30'000;
/// What a reply needs to be any good. A larger allowance buys more rounds, then better replies.
constexpr double kMatchesForReply = 10'000;
constexpr int kLeastRoundsPlanned = 3;
constexpr int kMostRoundsPlanned = 12;
// The parts of a round.
constexpr double kTuningShare = 0.7;
constexpr double kJudgingShare = 0.07; // Twice: all the replies, then the best alone.
constexpr double kTableShare = 0.08;   // Twice: the new decks, then those of the new mix.
/// A reply gains if it surely scores more than this against the mix.
constexpr double kGainingScore = 0.51;
/// A small allowance shows no gain either, so settling takes this many matches of the reply. They
/// give its score within 3 points.
constexpr int kMatchesToSettle = 1000;
/// The mix as a field to tune against has this many decks, so shares go in twelfths.
constexpr int kFieldSize = 12;
/// So many drawn matches are counted into each match-up, so that a few lucky ones win no share.
constexpr double kNeutralMatches = 20;

class MetagameSearch {
public:
    MetagameSearch(const Setup& setup, Stage whole)
        : setup_(setup), set_(*setup.set), stages_(std::move(whole)) {
        for (const CardInfo& card : set_.cards()) {
            if (card.isLeader() && canBeCompleted(set_, {{card.id, 1}}))
                leaders_.push_back(&card);
        }
        if (leaders_.empty())
            leaders_.push_back(nullptr);
        for (const Deck& deck : builtInOpponents(set_))
            enter(deck);
        if (decks_.empty())
            throw InputError(phrase("deck.no-opponent"));
    }

    Metagame run() {
        const int rounds = playFirstTable();
        const double share = (1 - kFirstTableShare) / rounds;
        Metagame found = standings();
        // Tuning a known deck finds only what lies near it, so a last try starts from nothing.
        for (bool afresh = false; found.rounds < rounds && !found.settled;) {
            const std::vector<Deck> replies = tuneReplies(share, afresh, found.rounds + 1);
            const BestReply best = bestOf(replies, share);
            if (setup_.stop.stop_requested())
                break;
            const bool gains = best.tally.interval()[0] > kGainingScore;
            found = standings(best, found.rounds + 1,
                              afresh && !gains && best.tally.games >= kMatchesToSettle);
            afresh = !gains;
            if (found.rounds < rounds && !found.settled)
                admit(replies, share);
        }
        return found;
    }

private:
    using Pair = std::array<int, 2>;

    [[nodiscard]] int count() const { return static_cast<int>(decks_.size()); }

    void enter(const Deck& deck) {
        if (std::ranges::count(decks_, deck.cards, &Deck::cards) > 0)
            return;
        decks_.push_back(deck);
        places_.push_back(placesOf(set_, cardIds(deck.cards)));
        table_.resize(count());
        for (std::vector<Tally>& row : table_)
            row.resize(count());
    }

    [[nodiscard]] std::vector<Pair> pairsWhere(const auto& wanted) const {
        std::vector<Pair> pairs;
        for (int row = count() - 1; row > 0; --row) {
            for (int column = 0; column < row; ++column) {
                if (wanted(row, column))
                    pairs.push_back({row, column});
            }
        }
        return pairs;
    }

    /// Goes round the pairs, two seats at a time, then solves the table. Gives the matches played.
    int playTable(const std::vector<Pair>& pairs, const Stage& stage) {
        const auto pairAt = [&](int index) { return pairs[index / 2 % pairs.size()]; };
        const auto boutAt = [&](int index) {
            const Pair pair = pairAt(index);
            return Bout{{places_[pair[index % 2]], places_[pair[1 - index % 2]]},
                        deriveSeed(stage.seed, index)};
        };
        const auto take = [&](int index, const Bout&, const Outcome& outcome) {
            const Pair pair = pairAt(index);
            table_[pair[0]][pair[1]].add(outcome.seats[index % 2].score);
            table_[pair[1]][pair[0]].add(outcome.seats[1 - index % 2].score);
        };
        const int played =
            pairs.empty() ? 0
                          : playBouts(setup_, {stage.allowance, boutAt, take, stage.onProgress});
        std::vector<std::vector<double>> scores(count());
        for (int row = 0; row < count(); ++row) {
            for (int column = 0; column < count(); ++column)
                scores[row].push_back(scoreOf(row, column));
        }
        mix_ = bestMix(scores);
        return played;
    }

    [[nodiscard]] double scoreOf(int row, int column) const {
        const Tally& tally = table_[row][column];
        return (tally.points + kNeutralMatches / 2) / (tally.games + kNeutralMatches);
    }

    /// Gives the number of rounds that the allowance affords, at the speed of these matches.
    int playFirstTable() {
        const auto began = std::chrono::steady_clock::now();
        const int played = playTable(pairsWhere([](int, int) { return true; }),
                                     stages_.next(kFirstTableShare, kMostInFirstTable));
        double matches = stages_.allowance().matches;
        if (const auto& time = stages_.allowance().time; time && played > 0)
            matches =
                std::min(matches, played * (*time / (std::chrono::steady_clock::now() - began)));
        const double rounds = kTuningShare * matches / kMatchesForReply / std::ssize(leaders_);
        return static_cast<int>(
            std::clamp<double>(rounds, kLeastRoundsPlanned, kMostRoundsPlanned));
    }

    /// The deck whose share covers that point, from 0 to 1.
    [[nodiscard]] int deckAt(double point) const {
        int deck = 0;
        for (point -= mix_[0]; point >= 0 && deck + 1 < count(); point -= mix_[deck])
            ++deck;
        return deck;
    }

    /// Null if no deck has that leader yet.
    [[nodiscard]] const Deck* bestLedBy(const CardInfo* leader) const {
        const Deck* best = nullptr;
        double most = 0;
        for (int row = 0; row < count(); ++row) {
            double score = 0;
            for (int column = 0; column < count(); ++column)
                score += mix_[column] * scoreOf(row, column);
            if (leaderOf(set_, decks_[row].cards) == leader && score > most) {
                most = score;
                best = &decks_[row];
            }
        }
        return best;
    }

    std::vector<Deck> tuneReplies(double share, bool afresh, int round) {
        Opponents field;
        for (int seat = 0; seat < kFieldSize; ++seat)
            field.push_back(decks_[deckAt((seat + 0.5) / kFieldSize)]);
        std::vector<Deck> replies;
        for (const CardInfo* leader : leaders_) {
            const Stage stage = stages_.next(share * kTuningShare / std::ssize(leaders_));
            Setup setup = setup_;
            setup.seed = stage.seed;
            Brief brief{.deck = leader != nullptr ? CardCounts{{leader->id, 1}} : CardCounts(),
                        .field = field,
                        .allowance = stage.allowance,
                        .onProgress = stage.onProgress,
                        .mayCut = true};
            const Deck* known = afresh ? nullptr : bestLedBy(leader);
            if (known != nullptr)
                brief.deck = known->cards;
            Deck reply = decks_.front();
            reply.name = (leader != nullptr ? leader->id : "reply") + '-' + std::to_string(round);
            reply.cards = (known != nullptr ? improveDeck : completeDeck)(setup, brief).cards;
            const auto twin = std::ranges::find(decks_, reply.cards, &Deck::cards);
            replies.push_back(twin != decks_.end() ? *twin : reply);
        }
        return replies;
    }

    std::vector<Tally> playMix(std::span<const Deck> decks, const Stage& stage) {
        constexpr int kPoints = 1 << 20;
        const int runners = static_cast<int>(decks.size());
        std::vector<Places> places;
        for (const Deck& deck : decks)
            places.push_back(placesOf(set_, cardIds(deck.cards)));
        std::vector<Tally> tallies(runners);
        const auto boutAt = [&](int index) {
            const int deal = index / runners;
            const int point = Random(deriveSeed(~stage.seed, deal / 2)).below(kPoints);
            Bout bout{{}, deriveSeed(stage.seed, deal)};
            bout.decks[deal % 2] = places[index % runners];
            bout.decks[1 - deal % 2] = places_[deckAt(1.0 * point / kPoints)];
            return bout;
        };
        const auto take = [&](int index, const Bout&, const Outcome& outcome) {
            tallies[index % runners].add(outcome.seats[index / runners % 2].score);
        };
        playBouts(setup_, {stage.allowance, boutAt, take, stage.onProgress});
        return tallies;
    }

    BestReply bestOf(const std::vector<Deck>& replies, double share) {
        if (replies.size() == 1)
            return {replies[0], playMix(replies, stages_.next(2 * share * kJudgingShare))[0]};
        const std::vector<Tally> heat = playMix(replies, stages_.next(share * kJudgingShare));
        const Deck& best =
            replies[std::ranges::max_element(heat, {}, &Tally::score) - heat.begin()];
        return {best, playMix({&best, 1}, stages_.next(share * kJudgingShare))[0]};
    }

    void admit(const std::vector<Deck>& replies, double share) {
        const int known = count();
        for (const Deck& reply : replies)
            enter(reply);
        playTable(pairsWhere([&](int row, int) { return row >= known; }),
                  stages_.next(share * kTableShare));
        playTable(pairsWhere([&](int row, int column) {
                      return (mix_[row] > 0 || row >= known) &&
                             (mix_[column] > 0 || column >= known);
                  }),
                  stages_.next(share * kTableShare));
    }

    [[nodiscard]] Metagame standings(std::optional<BestReply> bestReply = {}, int rounds = 0,
                                     bool settled = false) const {
        std::vector<int> order(count());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int deck) { return mix_[deck]; });
        Metagame found{{}, {}, std::move(bestReply), rounds, settled};
        for (const int row : order) {
            found.decks.push_back({decks_[row], mix_[row]});
            found.table.emplace_back();
            for (const int column : order)
                found.table.back().push_back(table_[row][column]);
        }
        return found;
    }

    const Setup& setup_;
    const CardSet& set_;
    Stages stages_;
    std::vector<const CardInfo*> leaders_; ///< Just a null, for a set that has none.
    std::vector<Deck> decks_;
    std::vector<Places> places_;
    std::vector<std::vector<Tally>> table_;
    std::vector<double> mix_;
};

} // namespace

// Regret matching+ against itself, with later steps weighing more.
std::vector<double> bestMix(const std::vector<std::vector<double>>& scores) {
    constexpr int kSteps = 20'000;
    constexpr double kLeastShare = 0.005;
    const auto sumOf = [](const std::vector<double>& values) {
        return std::accumulate(values.begin(), values.end(), 0.0);
    };
    const std::size_t decks = scores.size();
    std::vector<double> regrets(decks);
    std::vector<double> played(decks, 1.0 / static_cast<double>(decks));
    std::vector<double> mix(decks);
    for (int step = 1; step <= kSteps; ++step) {
        for (std::size_t deck = 0; deck < decks; ++deck) {
            const double score =
                std::inner_product(played.begin(), played.end(), scores[deck].begin(), 0.0);
            regrets[deck] = std::max(0.0, regrets[deck] + score - 0.5);
            mix[deck] += step * played[deck];
        }
        if (const double regret = sumOf(regrets); regret > 0)
            std::ranges::transform(regrets, played.begin(),
                                   [&](double one) { return one / regret; });
    }
    std::ranges::replace_if(
        mix, [least = kLeastShare * sumOf(mix)](double one) { return one < least; }, 0.0);
    const double whole = sumOf(mix);
    for (double& share : mix)
        share /= whole;
    return mix;
}

Metagame findMetagame(const Setup& setup, const Allowance& allowance,
                      const std::function<void(double)>& onProgress) {
    return MetagameSearch(setup, {allowance, setup.seed, onProgress}).run();
}

} // namespace rr::lab
