#include "engine/match/host.h"

#include "engine/core/phrases.h"
#include "engine/match/forecasts.h"

namespace rr {
namespace {

/// A card is newly seen exactly when it leaves the unseen part of either player's cards.
bool showsNewCard(PlayerView before, const std::vector<Step>& steps) {
    for (const Step& step : steps) {
        for (const Seat owner : {0, 1}) {
            if (step.event.type != EventType::Reshuffled &&
                step.view.piles(owner).unseen.size() < before.piles(owner).unseen.size())
                return true;
        }
        before = step.view;
    }
    return false;
}

} // namespace

MoveReport MatchHost::enter(const auto& move) {
    const bool isChoice = isPerson(actor()) && view(actor()).options().size() > 1;
    const std::array before{view(0), view(1)};
    MoveReport report;
    match_.play(move, &report);

    Entry entry{
        .move = record().moves.back(), .wasPersonsChoice = isChoice, .events = report.events};
    for (const Seat seat : {0, 1})
        entry.showedCard |= isPerson(seat) && showsNewCard(before[seat], report.steps[seat]);
    entries_.resize(played_++);
    entries_.push_back(std::move(entry));
    return report;
}

MatchHost::MatchHost(const CardSetPtr& set, const Record& record, SeatHolders holders)
    : TableHost(std::move(holders)), start_(Match::start(set, record, &deal_)), match_(start_) {
    for (const std::string& move : record.moves)
        enter(move);
    if (record.result && record.result->by == Ending::Concede && record.result->winner != kNobody)
        concede(other(record.result->winner));
    else if (record.moves.empty())
        tellSeats(deal_);
}

void MatchHost::tellSeats(const MoveReport& report) {
    for (const Seat seat : {0, 1})
        holder(seat)->receive(report.steps[seat]);
}

std::vector<Event> MatchHost::eventsSeenBy(Seat viewer) const {
    std::vector<Event> events = deal_.events;
    for (std::size_t index = 0; index < played_; ++index)
        events.insert(events.end(), entries_[index].events.begin(), entries_[index].events.end());
    for (Event& event : events)
        event = seenBy(event, viewer);
    return events;
}

std::optional<Move> MatchHost::forcedMove() const {
    if (result())
        return std::nullopt;
    const std::vector<Option> options = view(actor()).options();
    const Seat onlooker = other(actor());
    if (options.size() != 1 || (isPerson(onlooker) && !isOpenlyForced(view(onlooker))))
        return std::nullopt;
    return options.front().move;
}

bool MatchHost::advance() {
    const std::optional<Move> move =
        result() ? std::nullopt : holder(actor())->takeMove(view(actor()));
    if (move)
        play(actor(), *move);
    return move.has_value();
}

void MatchHost::play(Seat seat, Move move) {
    if (!result() && seat != actor())
        throw InputError(phrase("match.move-not-legal"));
    tellSeats(enter(move));
}

void MatchHost::concede(Seat loser) {
    match_.concede(loser);
    entries_.resize(played_);
    tellSeats();
}

std::optional<std::size_t> MatchHost::lastChoice() const {
    if (match_.result() && match_.result()->by == Ending::Concede)
        return std::nullopt;
    for (std::size_t index = played_; index-- > 0;) {
        if (entries_[index].wasPersonsChoice)
            return index;
    }
    return std::nullopt;
}

bool MatchHost::wouldAssist(std::size_t target) const {
    return match_.result() ||
           std::ranges::any_of(std::span(entries_).subspan(target, played_ - target),
                               &Entry::showedCard);
}

bool MatchHost::wouldUndoAssist() const {
    const std::optional<std::size_t> target = lastChoice();
    return target && wouldAssist(*target);
}

void MatchHost::undo() {
    if (const std::optional<std::size_t> target = lastChoice())
        undoTo(*target);
}

void MatchHost::undoTo(std::size_t moves) {
    Record shorter = record();
    shorter.assisted |= wouldAssist(moves);
    shorter.moves.resize(moves);
    shorter.result.reset();
    match_ = Match::replay(match_.cardSet(), shorter);
    played_ = moves;
    tellSeats();
}

void MatchHost::redo() {
    while (canRedo()) {
        match_.play(entries_[played_++].move);
        if (canRedo() && entries_[played_].wasPersonsChoice)
            break;
    }
    tellSeats();
}

} // namespace rr
