#pragma once

#include "engine/match/record.h"
#include "engine/remote/stored.h"

#include <QVariantList>

class QLockFile;

namespace rr::remote {
struct Invitation;
struct RefereeIdentity;
struct Ticket;
} // namespace rr::remote

namespace rr::db {

class Connection;
class MatchStore;

/// Matches with friends on other computers: this user's seats, and what referees here hold. A match
/// reaches the history only once it is over, so nothing that shows the history shows a hand.
class RemoteStore {
public:
    /// The name of the referee that `serve` runs. A host's own goes by its ticket's id.
    static constexpr const char* kServer = "server";

    RemoteStore(Connection& connection, MatchStore& matches)
        : connection_(connection), matches_(matches) {}

    /// The one saved last comes first. A settled one is kept for as long as an idle match is.
    std::vector<remote::Ticket> tickets();
    std::optional<remote::Ticket> ticketFor(const remote::Invitation& invitation);
    /// A finished match's record goes to the history first, where saving it twice is harmless.
    void save(const remote::Ticket& ticket, const std::optional<Record>& record = {});
    /// With the match itself, if this computer is its referee.
    void forget(const std::string& ticketId);

    struct Claim {
        std::shared_ptr<QLockFile> lock; ///< Null if another program runs that referee.
        std::vector<remote::Stored> matches;
    };
    Claim claim(const QString& referee);
    /// All in one transaction.
    void saveRefereed(const QString& referee, const std::vector<remote::Stored>& saved,
                      const std::vector<std::string>& removed);

    std::optional<remote::RefereeIdentity> serverIdentity();
    void keepServerIdentity(const remote::RefereeIdentity& identity);

private:
    /// These two run within a transaction.
    QString keepSet(const CardSet& set);
    void dropUnused();
    /// `sql` gives a key, the digest of a set and a state.
    std::vector<remote::Stored> select(const QString& sql, const QVariantList& values);

    Connection& connection_;
    MatchStore& matches_;
};

} // namespace rr::db
