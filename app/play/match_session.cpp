#include "app/play/match_session.h"

namespace rr::app {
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

MatchSession::MatchSession(const CardSetPtr& set, const Record& record)
    : company_(record.seats), start_(Match::start(set, record, &deal_)), match_(start_) {
    for (const std::string& move : record.moves)
        play(move);
    if (record.result && record.result->by == Ending::Concede && record.result->winner != kNobody)
        concede(other(record.result->winner));
}

std::vector<Event> MatchSession::eventsSeenBy(Seat viewer) const {
    std::vector<Event> events = deal_.events;
    for (std::size_t index = 0; index < played_; ++index)
        events.insert(events.end(), entries_[index].events.begin(), entries_[index].events.end());
    for (Event& event : events)
        event = seenBy(event, viewer);
    return events;
}

Happenings MatchSession::play(const std::string& move) {
    Entry entry{move, company_.isHuman(match_.actor()) && match_.moves().size() > 1};
    const std::array before{match_.view(0), match_.view(1)};
    Happenings happenings;
    match_.play(move, &happenings);

    for (const Seat seat : {0, 1})
        entry.showedCard |=
            company_.isHuman(seat) && showsNewCard(before[seat], happenings.steps[seat]);
    entry.events = happenings.events;
    entries_.resize(played_++);
    entries_.push_back(std::move(entry));
    return happenings;
}

void MatchSession::concede(Seat loser) {
    match_.concede(loser);
    entries_.resize(played_);
}

std::optional<std::size_t> MatchSession::lastChoice() const {
    if (match_.result() && match_.result()->by == Ending::Concede)
        return std::nullopt;
    for (std::size_t index = played_; index-- > 0;) {
        if (entries_[index].wasPersonsChoice)
            return index;
    }
    return std::nullopt;
}

bool MatchSession::wouldUndoAssist() const {
    const std::optional<std::size_t> target = lastChoice();
    return target && (match_.result() ||
                      std::ranges::any_of(std::span(entries_).subspan(*target, played_ - *target),
                                          &Entry::showedCard));
}

void MatchSession::undo() {
    const std::optional<std::size_t> target = lastChoice();
    if (!target)
        return;
    Record record = match_.record();
    record.assisted |= wouldUndoAssist();
    record.moves.resize(*target);
    record.result.reset();
    match_ = Match::replay(match_.cardSet(), record);
    played_ = *target;
}

void MatchSession::redo() {
    while (canRedo()) {
        match_.play(entries_[played_++].move);
        if (canRedo() && entries_[played_].wasPersonsChoice)
            return;
    }
}

} // namespace rr::app
