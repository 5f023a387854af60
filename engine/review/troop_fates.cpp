#include "engine/review/troop_fates.h"

namespace rr::review {
namespace {

class TroopTracker {
public:
    explicit TroopTracker(const affinage::Table& start) {
        on_.fill(kNoTroop);
        forEachBit(start.occupied, [&](int bit) {
            const auto cell = static_cast<Cell>(bit);
            on_[cell] = cell;
            fates_[cell] = {start.board[cell].card, affinage::sideOf(cell), cell, cell, cell};
        });
    }

    void follow(const Event& event, bool isOwn) {
        if (event.source != kNoCard && event.type != EventType::AbilityActed && acting_.byAbility &&
            giver_ != kNoTroop && !fates_[giver_].gift)
            fates_[giver_].gift = event.type;
        switch (event.type) {
        case EventType::Played:
            acting_ = {.by = event.player, .card = event.card};
            paid_ = event.amount;
            break;
        case EventType::AbilityActed: actAbility(event); break;
        case EventType::Placed:
        case EventType::Appeared: arrive(event, isOwn); break;
        case EventType::Joined: joined_ = event.to; break;
        case EventType::Hit: hit(event); break;
        case EventType::Advanced:
        case EventType::Fell: age(event); break;
        case EventType::ChiefMoved:
            if (isOwn)
                at(event.from).home = event.to;
            shift(event.from, event.to);
            break;
        case EventType::Rewound:
        case EventType::Vanished:
        case EventType::Returned:
            at(event.from).changedBy = acting_.card;
            shift(event.from, event.to);
            break;
        case EventType::Changed:
            if (event.cause == Cause::Card)
                at(event.to).changedBy = acting_.card;
            break;
        case EventType::Swapped:
            std::swap(on_[event.from], on_[event.to]);
            for (const Cell cell : {event.from, event.to}) {
                at(cell).cell = cell;
                at(cell).changedBy = acting_.card;
            }
            break;
        case EventType::TurnBegan: joined_ = kNoCell; break;
        default: break;
        }
    }

    TroopFates take() {
        fates_.erase(kNoTroop);
        return std::move(fates_);
    }

private:
    TroopFate& at(Cell cell) { return fates_[on_[cell]]; }

    void shift(Cell from, Cell to) {
        at(from).cell = to;
        const TroopId troop = std::exchange(on_[from], kNoTroop);
        lastOn_[from] = troop;
        if (to != kNoCell)
            on_[to] = troop;
    }

    void arrive(const Event& event, bool isOwn) {
        const Seat side = affinage::sideOf(event.to);
        constexpr int kPerCopy = 2 * kMaxCardKinds;
        TroopId troop = kMaxCells + side * kMaxCardKinds + event.card;
        while (fates_.contains(troop))
            troop += kPerCopy;
        on_[event.to] = troop;
        const bool isToken = event.type == EventType::Appeared;
        fates_[troop] = {.card = event.card,
                         .side = side,
                         .first = event.to,
                         .home = event.to,
                         .cell = event.to,
                         .arrived = true,
                         .isToken = isToken,
                         .isSeen = isOwn,
                         .paid = isToken ? 0 : paid_};
    }

    /// A troop's ability may act once the troop has fallen, and a power's has no troop at all.
    void actAbility(const Event& event) {
        const auto owner = std::ranges::find_if(fates_, [&](const auto& entry) {
            const TroopFate& fate = entry.second;
            return event.from != kNoCell && fate.card == event.card &&
                   (fate.cell == event.from ||
                    (fate.cell == kNoCell && lastOn_[event.from] == entry.first));
        });
        giver_ = owner == fates_.end() ? kNoTroop : owner->first;
        acting_ = {.by = event.player, .agent = giver_, .card = event.card, .byAbility = true};
    }

    void hit(const Event& event) {
        if (event.cause == Cause::Card)
            return;
        acting_ = {.by = event.player, .agent = on_[event.from], .joined = joined_ == event.from};
        TroopFate& attacker = at(event.from);
        if (attacker.target == kNoTroop)
            attacker.target = on_[event.to];
        attacker.dealt += event.amount;
    }

    /// The rules report a push before the jump that caused it.
    void age(const Event& event) {
        const TroopId troop = on_[event.from];
        if (event.type == EventType::Fell)
            at(event.from).fellBy = event.cause;
        shift(event.from, event.to);
        if (event.cause == Cause::Push)
            return pushed_.push_back(troop);

        const bool byItself = event.cause == Cause::Time || event.cause == Cause::Fatigue;
        Blow blow = byItself ? Blow{.by = event.player} : acting_;
        blow.cause = event.cause;
        // A card can make a troop fall without ageing it.
        blow.periods = event.amount > 0 ? event.amount
                                        : affinage::kPeriods + 1 - affinage::periodOf(event.from);
        if (!byItself)
            fates_[troop].blows.push_back(blow);
        blow.pusher = troop;
        blow.periods = 1;
        for (const TroopId victim : std::exchange(pushed_, {}))
            fates_[victim].blows.push_back(blow);
    }

    std::array<TroopId, kMaxCells> on_{};
    std::array<TroopId, kMaxCells> lastOn_{}; ///< The last troop to leave each cell.
    TroopId giver_ = kNoTroop;
    TroopFates fates_;
    Blow acting_;
    int paid_ = 0;
    Cell joined_ = kNoCell;
    std::vector<TroopId> pushed_;
};

} // namespace

TroopFates fatesOf(const affinage::Table& start, std::span<const Event> events,
                   std::size_t ownEvents) {
    TroopTracker tracker(start);
    for (std::size_t index = 0; index < events.size(); ++index)
        tracker.follow(events[index], index < ownEvents);
    return tracker.take();
}

} // namespace rr::review
