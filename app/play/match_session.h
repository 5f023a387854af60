#pragma once

#include "app/play/company.h"
#include "engine/match/match.h"

namespace rr::app {

/// A match with its past and, after an undo, its future.
class MatchSession {
public:
    /// Plays the record's moves. Throws InputError.
    MatchSession(const CardSetPtr& set, const Record& record);

    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] const Company& company() const { return company_; }
    /// The match before any move, and the deal that led to it.
    [[nodiscard]] const Match& start() const { return start_; }
    [[nodiscard]] const Happenings& deal() const { return deal_; }
    /// All that has happened, the deal included.
    [[nodiscard]] std::vector<Event> eventsSeenBy(Seat viewer) const;

    /// Drops the future. Throws InputError and changes nothing if the move is not legal.
    Happenings play(const std::string& move);
    void concede(Seat loser);
    void markAssisted() { match_.markAssisted(); }

    /// Both go to the nearest point at which a person has a real choice. Going back past a card
    /// that was new to a person, or past the result, marks the match as assisted.
    [[nodiscard]] bool canUndo() const { return lastChoice().has_value(); }
    [[nodiscard]] bool canRedo() const { return played_ < entries_.size(); }
    [[nodiscard]] bool wouldUndoAssist() const;
    void undo();
    void redo();

private:
    struct Entry {
        std::string move;
        bool wasPersonsChoice = false;
        bool showedCard = false; ///< To a person who had not seen it.
        std::vector<Event> events{};
    };

    [[nodiscard]] std::optional<std::size_t> lastChoice() const;

    Company company_;
    Happenings deal_;
    Match start_;
    Match match_;
    std::vector<Entry> entries_;
    std::size_t played_ = 0; ///< The entries past this are the future.
};

} // namespace rr::app
