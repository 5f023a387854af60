#pragma once

#include "engine/match/host.h"
#include "engine/remote/seat_codec.h"
#include "engine/remote/terms.h"

namespace rr::remote {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

/// One invitation's match and its rematches, as the referee holds them. It knows roles, and nothing
/// of connections: what it has to say waits in takeMail().
class RefereedMatch {
public:
    struct Mail {
        Role to;
        Json message;
    };

    /// A new one, with its host seated. This and sit() throw InputError for an illegal deck.
    RefereedMatch(CardSetPtr set, First first, std::string_view hostKey, Entry host, Time now);
    /// From what stored() gave. Throws InputError.
    RefereedMatch(CardSetPtr set, std::string_view stored);
    [[nodiscard]] std::string stored() const;

    [[nodiscard]] const CardSetPtr& cardSet() const { return set_; }
    [[nodiscard]] std::optional<Role> roleWith(std::string_view key) const;
    [[nodiscard]] bool hasFreeSeat() const { return members_[kGuest].keyDigest.empty(); }
    /// What a guest is told before choosing a deck.
    [[nodiscard]] Json offer() const;
    /// Nobody is there, and either both have the record or it has lain idle too long.
    [[nodiscard]] bool isSpent(Time now) const;

    void sit(std::string_view key, Entry guest, Time now);
    void arrive(Role role);
    void leave(Role role);
    /// A message from a seat. Throws InputError, and then changes nothing.
    void handle(Role role, std::string_view type, Fields& message, Time now);

    /// Whether stored() has changed since the last call. Store it before sending the mail.
    bool takeChange() { return std::exchange(changed_, false); }
    std::vector<Mail> takeMail() { return std::exchange(mail_, {}); }

private:
    struct Member {
        std::string keyDigest;
        Entry entry;
        std::string share;
        bool hasRecord = false;
        // These last only as long as the player is there.
        bool present = false;
        std::string rematchCommitment;
        Time nextEmote;
        int askedBackAt = -1;
    };
    /// What a move's record does not say.
    struct Turn {
        Seat mover;
        bool looksChosen; ///< To the other player, who cannot tell a hand with one move.
    };
    /// A dealt match, which is in memory only while somebody is there.
    struct Play {
        MatchHost host;
        SeatCodec codec;
        std::vector<Turn> turns{};
    };

    void takeShare(Role role, std::string share);
    void deal(Time now);
    void move(Role role, const std::string& notation);
    void concede(Role role);
    void askBack(Role role);
    void answerBack(Role role, bool accepts);
    void askRematch(Role role, std::string commitment);

    Play& play();
    static void enter(Play& play, const std::string& notation);
    [[nodiscard]] bool isOver() const { return record_ && record_->result; }
    [[nodiscard]] Seat seatOf(Role role) const { return role ^ hostSeat_; }
    [[nodiscard]] std::optional<std::size_t> lastChoiceOf(Role role);
    /// The match has gone to another position.
    void moveOn();

    void tellTable();
    void tellPosition(Role role, std::string_view why);
    void tellMove(Seat mover, const std::optional<std::string>& notation);
    /// Adds where the match now stands.
    void tellWithStanding(Role role, Json message);

    CardSetPtr set_;
    First first_ = First::Chance;
    std::array<Member, 2> members_;
    int number_ = 1; ///< Goes up with each rematch.
    int at_ = 0;     ///< Goes up with each new position, so that no move is made twice.
    Seat hostSeat_ = 0;
    std::optional<Record> record_;
    Time touched_;

    std::unique_ptr<Play> play_;
    std::optional<Role> askingBack_;
    bool changed_ = false;
    std::vector<Mail> mail_;
};

} // namespace rr::remote
