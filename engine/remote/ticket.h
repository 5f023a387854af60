#pragma once

#include "engine/remote/invitation.h"
#include "engine/remote/terms.h"

namespace rr::remote {

/// A certificate and its private key, in PEM, and the pass for opening matches.
struct RefereeIdentity {
    std::string certificate{};
    std::string privateKey{};
    std::string pass{};
    /// Where it listened last.
    Endpoint bound{};

    static RefereeIdentity read(Fields fields);
    [[nodiscard]] Json json() const;
};

/// All that a player keeps in order to come back to their seat. It holds no hidden card.
struct Ticket {
    Invitation invitation{};
    Role role = kGuest;
    std::string key{};        ///< Proves the seat to the referee.
    std::string randomness{}; ///< Never sent: each match's share is derived from it.
    std::string pass{};       ///< A host's, to open the match.
    /// If this computer is the referee.
    std::optional<RefereeIdentity> referee{};

    CardSetPtr set{}; ///< Null until a guest has the cards.
    Seating seating{};
    std::string avatar{};
    CardIds deck{}; ///< Empty until a guest has chosen.
    std::int64_t deckVersion = 0;

    bool seated = false; ///< The referee has confirmed the seat.
    std::string friendName{};
    bool friendReferees = false; ///< A guest's: the host's own computer is the referee.
    /// What belongs to one match, and starts afresh at a rematch.
    struct Progress {
        int number = 1;
        First first = First::Chance;
        /// Noted before this player's share is sent, and never changed after.
        std::string friendCommitment{};
        Seat seat = kNobody;
        std::string dealDigest{};
        int moves = 0;
        bool isMyMove = false;
        bool conceded = false;
        std::optional<Result> result{}; ///< Once the record is checked and in the history.
        bool settled = false;           ///< Nobody needs this player to come back.

        bool operator==(const Progress&) const = default;
    } match{};

    /// With new secrets. A host's `address` is a server's, or that of its own referee.
    static Ticket forHost(const Invitation& address, CardSetPtr set, First first);
    static Ticket forGuest(Invitation invitation);
    /// From what stored() gave. Throws InputError.
    static Ticket read(CardSetPtr set, std::string_view stored);
    [[nodiscard]] std::string stored() const;

    /// Names it in the database and on screens, and is no secret.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] std::string historyKey() const;
    [[nodiscard]] std::string share(int number) const;
    [[nodiscard]] Entry entry() const;
};

} // namespace rr::remote
