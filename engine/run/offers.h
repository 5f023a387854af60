#pragma once

#include "engine/core/random.h"
#include "engine/run/run.h"

// What a run offers where it stands. Cards that its set lacks, or has no room for, are passed over.
namespace rr::run {

enum class Stream : std::uint8_t { Boss, Stops, Rivals, Fight, Bundles, Loans, Charms, Boons };

/// The chance of one offer after the run's latest win. No other offer draws on it.
Random streamOf(const Run& run, Stream stream, int serial = 0);

/// Legal, and without the leader.
CardIds plainDeck(const CardSet& set, const Camp& camp);
/// The character as they are at that stage of the tier, with no prize.
Rival rivalAt(const CardSet& set, const Book& book, const Tier& tier, const Character& character,
              int stage, bool tough = false);

Rival bossOf(const Run& run);
/// Swap or Borrow: what the stop after that win is sure to offer.
Boon::Kind stopAfter(const Run& run, int win);

/// A normal one and a tough one, or the boss.
std::vector<Rival> offerRivals(const Run& run);
std::vector<Bundle> offerBundles(const Run& run, int serial);
/// One from each of the other schools.
std::vector<Bundle> offerLoans(const Run& run);
CardIds offerCharms(const Run& run);
std::vector<Boon> offerBoons(const Run& run);

} // namespace rr::run
