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
        switch (event.type) {
        case EventType::Played:
            acting_ = {.by = event.player, .card = event.card};
            paid_ = event.amount;
            break;
        case EventType::Placed: arrive(event, isOwn); break;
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
        case EventType::Returned:
            at(event.from).changedBy = acting_.card;
            shift(event.from, event.to);
            break;
        case EventType::Changed:
            if (event.cause != Cause::Time)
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
        fates_[troop] = {event.card, side, event.to, event.to,
                         event.to,   true, isOwn,    std::exchange(paid_, 0)};
    }

    void hit(const Event& event) {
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
        blow.periods = event.amount;
        if (!byItself)
            fates_[troop].blows.push_back(blow);
        blow.pusher = troop;
        blow.periods = 1;
        for (const TroopId victim : std::exchange(pushed_, {}))
            fates_[victim].blows.push_back(blow);
    }

    std::array<TroopId, kMaxCells> on_{};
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
