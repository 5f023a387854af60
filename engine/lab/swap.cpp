#include "engine/lab/swap.h"

namespace rr::lab {
namespace {

/// A match's last draws may have had no turn in which to be played.
constexpr std::size_t kLateDraws = 2;
constexpr int kLeastDraws = 50;
/// A share is worth telling if it is this high, and this far above the deck's other cards.
constexpr double kNotableShare = 0.25;
constexpr double kNotableExcess = 0.1;
constexpr double kMostlyPlayed = 0.55;
/// It rounds to 2 in 100.
constexpr double kNotableEarlyWorth = 0.015;

bool standsOut(double share, double usual) {
    return share >= kNotableShare && share >= usual + kNotableExcess;
}

Text wordsFor(const Finding& finding, const Text& card) {
    const auto inTen = static_cast<int>(std::lround(10 * finding.figure));
    const long inHundred = std::lround(100 * finding.figure);
    const Text often = inTen >= 10 ? phrase("lab.nearly-always") : phrase("lab.in-ten", inTen);
    switch (finding.kind) {
    case Finding::Kind::Stuck: return phrase("lab.stuck", {card, often});
    case Finding::Kind::Spat: return phrase("lab.spat", {card, often});
    case Finding::Kind::HurtsEarly: return phrase("lab.hurts-early", {card, inHundred});
    case Finding::Kind::Crowded: return phrase("lab.crowded", {card});
    case Finding::Kind::Played: return phrase("lab.played", {card, often});
    case Finding::Kind::HelpsEarly: return phrase("lab.helps-early", {card, inHundred});
    case Finding::Kind::None: break;
    }
    return {};
}

} // namespace

void makeSwap(CardCounts& deck, const Swap& swap) {
    deck[swap.out] -= swap.copies;
    if (!swap.in.empty())
        deck[swap.in] += swap.copies;
    std::erase_if(deck, [](const auto& entry) { return entry.second <= 0; });
}

Text reasonFor(const CardSet& set, const Swap& swap) {
    const Text& out = set.find(swap.out)->name;
    if (swap.in.empty())
        return joined({wordsFor(swap.fault, out), phrase("lab.thinner")});
    const Text& in = set.find(swap.in)->name;
    if (swap.fault.kind == Finding::Kind::None && swap.merit.kind == Finding::Kind::None)
        return phrase("lab.won-more", {out, in});
    return joined({wordsFor(swap.fault, out), wordsFor(swap.merit, in)});
}

void CardUse::add(const Showing& showing) {
    std::map<int, int> inTime;
    for (std::size_t draw = 0; draw + kLateDraws < showing.drawn.size(); ++draw)
        ++inTime[showing.drawn[draw]];
    for (const auto& [place, drawn] : inTime) {
        const int played = std::min<int>(drawn, std::ranges::count(showing.played, place));
        const int spat = std::min<int>(drawn - played, std::ranges::count(showing.spat, place));
        for (Counts* counts : {&cards_[place], &all_}) {
            counts->drawn += drawn;
            counts->played += played;
            counts->spat += spat;
        }
    }
}

CardUse::Shares CardUse::Counts::shares() const {
    const double whole = std::max(drawn, 1);
    return {played / whole, spat / whole, (drawn - played - spat) / whole};
}

std::optional<CardUse::Shares> CardUse::of(int place) const {
    const auto counts = cards_.find(place);
    if (counts == cards_.end() || counts->second.drawn < kLeastDraws)
        return std::nullopt;
    return counts->second.shares();
}

CardUse::Shares CardUse::ofAll() const {
    return all_.shares();
}

Finding faultIn(const CardEvidence& leaving) {
    if (const auto& use = leaving.use) {
        if (standsOut(use->stuck, leaving.usualUse.stuck) && use->stuck >= use->spat)
            return {Finding::Kind::Stuck, use->stuck};
        if (standsOut(use->spat, leaving.usualUse.spat))
            return {Finding::Kind::Spat, use->spat};
    }
    if (leaving.earlyWorth.high() < 0 && leaving.earlyWorth.value <= -kNotableEarlyWorth)
        return {Finding::Kind::HurtsEarly, -leaving.earlyWorth.value};
    if (leaving.pairWorth && leaving.pairWorth->high() < 0)
        return {Finding::Kind::Crowded};
    return {};
}

Finding meritIn(const CardEvidence& coming, const Finding& fault) {
    if (coming.earlyWorth.low() > 0 && coming.earlyWorth.value >= kNotableEarlyWorth)
        return {Finding::Kind::HelpsEarly, coming.earlyWorth.value};
    const bool wentUnplayed =
        fault.kind == Finding::Kind::Stuck || fault.kind == Finding::Kind::Spat;
    if (wentUnplayed && coming.use && coming.use->played >= kMostlyPlayed &&
        standsOut(coming.use->played, 1 - fault.figure))
        return {Finding::Kind::Played, coming.use->played};
    return {};
}

} // namespace rr::lab
