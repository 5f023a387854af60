#pragma once

#include "engine/match/legality.h"
#include "engine/run/run_record.h"

#include <deque>

namespace rr::run {

inline constexpr int kBundleCards = 3;
inline constexpr int kTrophyCards = 2;
inline constexpr int kSwappedCards = 2;
/// Bundles and charms come three to an offer.
inline constexpr int kOptions = 3;

/// What a run waits for.
enum class Phase : std::uint8_t {
    Rival,  ///< One of rivals().
    Fight,  ///< The end of fight().
    Bundle, ///< One of bundles(), or none; so are the next two.
    Trophy,
    Borrow,
    Charm, ///< One of charms(), or none.
    Stop,  ///< One of boons(), or none.
    Swap,  ///< Up to kSwappedCards of swaps().
    Won,
    Lost,
};

/// What a win brings besides its bundle, or what a stop offers.
struct Boon {
    enum class Kind : std::uint8_t { None, Trophy, Bundle, Charm, Life, Swap, Borrow, Wager };

    Kind kind = Kind::None;
    CardIds cards{}; ///< A trophy's cards, or the charm that is won or wagered for.
};

struct Rival {
    const Character* character = nullptr;
    bool tough = false;
    bool boss = false;
    std::string player{};
    CardIds deck{}; ///< With the leader.
    std::string trick{};
    Boon prize{};
};

struct Bundle {
    const Theme* theme = nullptr; ///< Null for a trophy.
    CardIds cards{};
};

/// A run at some step. Every offer follows from its record by whole numbers alone, so it is the
/// same on every machine and after every reload. A copy is independent.
class Run {
public:
    /// Replays the record. Without a book, it takes the one that the record names. Throws
    /// InputError.
    Run(CardSetPtr set, const RunRecord& record, BookPtr book = nullptr);

    /// Throws InputError, and changes nothing, unless the choice is on offer.
    void choose(const Choice& choice);

    [[nodiscard]] const CardSetPtr& cardSet() const { return set_; }
    [[nodiscard]] const Book& book() const { return *book_; }
    [[nodiscard]] const RunRecord& record() const { return record_; }
    [[nodiscard]] const Camp& camp() const { return book_->campOf(record_.leader); }
    [[nodiscard]] const Tier& tier() const { return book_->tiers[record_.deal.tier - 1]; }
    [[nodiscard]] std::span<const int> stages() const;
    [[nodiscard]] int fights() const { return static_cast<int>(stages().size()); }

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool isOver() const { return phase_ == Phase::Won || phase_ == Phase::Lost; }
    [[nodiscard]] int lives() const { return lives_; }
    [[nodiscard]] int wins() const { return static_cast<int>(beaten_.size()); }
    [[nodiscard]] int losses() const { return losses_; }
    /// Losses since the last win.
    [[nodiscard]] int setbacks() const { return setbacks_; }
    /// The fights that have ended, draws included.
    [[nodiscard]] int fought() const { return fought_; }
    [[nodiscard]] int bundlesTaken() const { return bundlesTaken_; }
    [[nodiscard]] std::span<const Rival> beaten() const { return beaten_; }
    /// What was taken at the stop or the chest after each win.
    [[nodiscard]] std::span<const Boon::Kind> halts() const { return halts_; }
    /// Without the leader, like the next.
    [[nodiscard]] const CardCounts& deck() const { return deck_; }
    [[nodiscard]] CardIds borrowed() const;
    [[nodiscard]] CardIds deckWithLeader() const;
    [[nodiscard]] const CardIds& heldCharms() const { return heldCharms_; }
    /// How many more copies the deck may hold.
    [[nodiscard]] int roomFor(std::string_view card) const;

    [[nodiscard]] std::span<const Rival> rivals() const { return rivals_; }
    [[nodiscard]] std::span<const Bundle> bundles() const { return bundles_; }
    [[nodiscard]] const CardIds& charms() const { return charms_; }
    [[nodiscard]] std::span<const Boon> boons() const { return boons_; }
    /// The cards of the leader's school and of none, each once, for which the deck has room.
    [[nodiscard]] CardIds swaps() const;
    /// The one being fought, or else the last that was.
    [[nodiscard]] const Rival& rival() const { return rival_; }
    /// The match to play. The rival's name is in that language.
    [[nodiscard]] Record fight(std::string_view language = "en") const;

private:
    void take(const Choice& choice);
    void takeBoon(const Boon& boon);
    void exchange(const CardIds& in, const CardIds& out);
    void endFight(Choice::Verb verb);
    void goOn();
    /// False if there is nothing to offer.
    bool offer();

    CardSetPtr set_;
    BookPtr book_;
    RunRecord record_;

    Phase phase_ = Phase::Rival;
    std::deque<Phase> ahead_; ///< Before the next choice of a rival.
    int lives_ = 0;
    int losses_ = 0;
    int setbacks_ = 0;
    int draws_ = 0; ///< Since the last win.
    int fought_ = 0;
    int bundlesTaken_ = 0;
    int bundleOffers_ = 0; ///< Since the last win.
    CardCounts deck_;
    CardIds heldCharms_;
    std::vector<Rival> beaten_;
    std::vector<Boon::Kind> halts_;

    Rival rival_;
    std::vector<Rival> rivals_;
    std::vector<Bundle> bundles_;
    CardIds charms_;
    std::vector<Boon> boons_;
};

/// Whether that win brings a charm. After any other but the last comes a stop.
constexpr bool bringsCharm(int win) {
    return win % 2 == 0;
}

} // namespace rr::run
