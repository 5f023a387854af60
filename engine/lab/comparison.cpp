#include "engine/lab/comparison.h"

namespace rr::lab {
namespace {

/// In standard errors. It is high because the most striking of several opponents is picked.
constexpr double kStrikingOpponent = 2.8;
/// Below this, in score, two decks are called as good as each other.
constexpr double kNarrowGap = 0.035;

std::array<Places, 2> aligned(const std::array<Places, 2>& decks) {
    std::array<Places, 2> slots;
    for (const int deck : {0, 1}) {
        std::ranges::set_intersection(decks[0], decks[1], std::back_inserter(slots[deck]));
        std::ranges::set_difference(decks[deck], decks[1 - deck], std::back_inserter(slots[deck]));
    }
    return slots;
}

int inHundred(double share) {
    return std::max(1, static_cast<int>(std::lround(100 * std::abs(share))));
}

Text verdictOn(const Estimate& difference, const std::array<Text, 2>& decks) {
    const int better = difference.value < 0 ? 1 : 0;
    if (std::abs(difference.value) > difference.margin()) {
        return phrase("lab.better", {decks[better], decks[1 - better],
                                     phrase("lab.more-wins", inHundred(difference.value))});
    }
    const double widest = std::abs(difference.value) + difference.margin();
    return widest < kNarrowGap ? phrase("lab.as-good")
                               : phrase("lab.too-close", inHundred(std::min(widest, 1.0)));
}

Text strikingOpponent(const Comparison& comparison, const std::array<Text, 2>& decks,
                      std::span<const Text> opponents) {
    const double overall = comparison.total.difference.value;
    Text words;
    double most = kStrikingOpponent;
    for (std::size_t index = 0; index < opponents.size(); ++index) {
        const Estimate& difference = comparison.byOpponent[index].difference;
        const double surprise = std::abs(difference.value - overall) / difference.error;
        if (surprise <= most || std::abs(difference.value) <= difference.margin())
            continue;
        most = surprise;
        words = phrase("lab.against", {opponents[index], decks[difference.value < 0 ? 1 : 0],
                                       phrase("lab.more-wins", inHundred(difference.value))});
    }
    return words;
}

} // namespace

void playBoth(const Setup& setup, const Schedule& schedule, const std::array<Places, 2>& decks,
              const Stage& stage, Comparison& soFar, const MatchWatcher& watch) {
    const std::array<Places, 2> slots = aligned(decks);
    soFar = {{}, std::vector<PairedTally>(schedule.opponents())};
    Mean overall;
    std::vector<Mean> byOpponent(schedule.opponents());
    std::array<double, 2> scores{};
    const auto count = [&](PairedTally& tally, Mean& difference) {
        for (const int deck : {0, 1})
            tally.decks[deck].add(scores[deck]);
        difference.add(scores[0] - scores[1]);
        tally.difference = difference.estimate();
    };
    const auto boutAt = [&](int index) {
        return schedule.bout(slots[index % 2], index / 2, stage.seed);
    };
    const auto take = [&](int index, const Bout& bout, const Outcome& outcome) {
        const int deal = index / 2;
        scores[index % 2] = outcome.seats[Schedule::seatIn(deal)].score;
        if (watch)
            watch(index % 2, deal, bout, outcome);
        if (index % 2 == 0)
            return;
        count(soFar.total, overall);
        count(soFar.byOpponent[schedule.opponentIn(deal)], byOpponent[schedule.opponentIn(deal)]);
    };
    playBouts(setup, {stage.allowance, boutAt, take, stage.onProgress});
}

Comparison compareDecks(const Setup& setup, const std::array<CardCounts, 2>& decks,
                        const Opponents& field, int deals,
                        const std::function<void(const Comparison&)>& onProgress) {
    const CardSet& set = *setup.set;
    requireLegal(set, cardIds(decks[0]), phrase("deck.first"));
    requireLegal(set, cardIds(decks[1]), phrase("deck.second"));
    Comparison comparison;
    const auto tell = [&](double /*done*/) {
        if (onProgress)
            onProgress(comparison);
    };
    playBoth(setup, Schedule(set, field),
             {placesOf(set, cardIds(decks[0])), placesOf(set, cardIds(decks[1]))},
             {{2 * deals}, setup.seed, tell}, comparison);
    return comparison;
}

Text inPlainWords(const Comparison& comparison, const std::array<Text, 2>& decks,
                  std::span<const Text> opponents) {
    return joined({verdictOn(comparison.total.difference, decks),
                   strikingOpponent(comparison, decks, opponents)});
}

} // namespace rr::lab
