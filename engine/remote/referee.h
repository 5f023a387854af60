#pragma once

#include "engine/remote/refereed_match.h"
#include "engine/remote/stored.h"

#include <set>

namespace rr::remote {

/// Names one connection, and is never used again.
using LinkId = std::uint64_t;

/// Lets connections into matches, and passes their messages on. It does no I/O: whoever runs it
/// stores the changes of takeWork(), and only then sends the letters, so that nothing is confirmed
/// that a kill could lose.
class Referee {
public:
    struct Letter {
        LinkId to;
        std::string line;
        bool isLast = false; ///< Close the connection after it.
    };
    struct Work {
        std::vector<Stored> saved;
        std::vector<std::string> removed;
        std::vector<Letter> letters;
    };

    /// Whoever has the pass may open matches. A `neutral` referee plays in none of them.
    Referee(std::string_view pass, std::size_t mostMatches, bool neutral);
    /// Throws InputError.
    void restore(const Stored& stored);

    void connect(LinkId link, Time now);
    void receive(LinkId link, std::string_view line, Time now);
    void disconnect(LinkId link);
    /// Tells the connection why, and forgets it.
    void dismiss(LinkId link, const Refused& why);
    void dropSpentMatches(Time now);

    /// Whether the connection has shown a secret or the pass.
    [[nodiscard]] bool isKnown(LinkId link) const;
    [[nodiscard]] std::size_t longestLine(LinkId link) const;
    Work takeWork();

private:
    enum class Stage : std::uint8_t { Stranger, Opening, Looking, Seated };
    struct Visitor {
        Stage stage = Stage::Stranger;
        std::string room{}; ///< The digest of the invitation's secret.
        std::string key{};
        Role role = kGuest;
        bool hasCards = false;
        Time paidUntil{}; ///< Each message moves it on, and it may run ahead only by a burst.
    };
    struct Room {
        RefereedMatch match;
        std::array<std::optional<LinkId>, 2> seated{};
        std::vector<LinkId> looking{};
    };

    void dispatch(LinkId link, Visitor& visitor, std::string_view line, Time now);
    void greet(LinkId link, Visitor& visitor, Fields& hello);
    void open(LinkId link, Visitor& visitor, Fields& message, Time now);
    void seat(LinkId link, Visitor& visitor, Role role);
    Room& roomOf(const Visitor& visitor);
    void collect(const std::string& name);
    void tell(LinkId link, const Json& message, bool isLast = false);
    [[nodiscard]] CardSetPtr shared(CardSetPtr set) const;

    std::string passDigest_;
    std::size_t mostMatches_;
    bool neutral_;
    std::map<std::string, Room> rooms_;
    std::map<LinkId, Visitor> visitors_;
    std::set<std::string> changed_;
    std::vector<Letter> letters_;
};

} // namespace rr::remote
