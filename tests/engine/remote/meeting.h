#pragma once

#include "engine/match/random_deck.h"
#include "engine/remote/referee.h"
#include "engine/remote/seat_client.h"
#include "engine/remote/secrets.h"
#include "tests/engine/support.h"

#include <deque>

namespace rr::test {

/// A referee and two seats, each with a disk of its own, joined by queues that a test can hold up,
/// cut or tamper with.
class Meeting {
public:
    struct Side {
        remote::SeatClient client;
        remote::LinkId link = 0; ///< 0 while it is cut off.
        std::deque<std::string> sending{};
        std::deque<std::string> receiving{};
        std::string storedTicket{};
        std::vector<Record> history{};
        Strings heard{};
        Strings said{};
        std::vector<remote::News> news{};
        std::optional<remote::Fault> fault{};
    };

    static inline const std::string kPass = std::string(remote::kSecretDigits, 'a');

    /// The guest has been shown the offer. All chance comes from `seed`.
    Meeting(const CardSetPtr& cards, std::uint64_t seed,
            remote::First first = remote::First::Chance)
        : set(cards), chance(seed),
          sides{{{remote::SeatClient(hostTicket(first))}, {remote::SeatClient(guestTicket())}}} {
        for (const remote::Role role : {remote::kHost, remote::kGuest}) {
            dial(role);
            settle();
        }
    }

    static Meeting dealt(const CardSetPtr& cards, std::uint64_t seed,
                         remote::First first = remote::First::Chance) {
        Meeting meeting(cards, seed, first);
        meeting.guest().fetchCards();
        meeting.settle();
        meeting.guest().sit({"human", "Bob", "his"}, randomDeck(*cards, meeting.chance), 0);
        meeting.settle();
        return meeting;
    }

    remote::SeatClient& host() { return sides[remote::kHost].client; }
    remote::SeatClient& guest() { return sides[remote::kGuest].client; }
    bool isOver() { return host().ticket().match.result && guest().ticket().match.result; }
    remote::Role actor() { return host().ticket().match.isMyMove ? remote::kHost : remote::kGuest; }
    /// As the referee's disk has it.
    [[nodiscard]] Record storedRecord() const {
        return readRecord(parseJson(disk.begin()->second.state).at("record"));
    }

    void dial(remote::Role role) {
        cut(role);
        sides[role].link = newLink();
        sides[role].client.greet();
    }

    void cut(remote::Role role) {
        Side& side = sides[role];
        referee.disconnect(std::exchange(side.link, 0));
        side.sending.clear();
        side.receiving.clear();
        side.client.loseLink();
    }

    void killSeat(remote::Role role) {
        cut(role);
        sides[role].client =
            remote::SeatClient(remote::Ticket::read(set, sides[role].storedTicket));
    }

    void killReferee() {
        referee = remote::Referee(kPass, 1, true);
        for (const auto& entry : disk)
            referee.restore(entry.second);
        cut(remote::kHost);
        cut(remote::kGuest);
    }

    // Each of these is one step of a message's way, and tells whether there was anything to do.

    bool seatStores(remote::Role role) {
        Side& side = sides[role];
        const remote::SeatClient::Work work = side.client.takeWork();
        if (work.ticket)
            side.storedTicket = work.ticket->stored();
        if (work.record)
            side.history.push_back(*work.record);
        side.sending.insert(side.sending.end(), work.lines.begin(), work.lines.end());
        side.news.insert(side.news.end(), work.news.begin(), work.news.end());
        return !work.lines.empty();
    }

    bool refereeHears(remote::Role role) {
        Side& side = sides[role];
        if (side.sending.empty())
            return false;
        side.said.push_back(side.sending.front());
        side.sending.pop_front();
        now += std::chrono::milliseconds(20);
        referee.receive(side.link, side.said.back(), now);
        return true;
    }

    bool refereeStores() {
        const remote::Referee::Work work = referee.takeWork();
        for (const remote::Stored& stored : work.saved)
            disk.insert_or_assign(stored.key, stored);
        for (const std::string& key : work.removed)
            disk.erase(key);
        for (const remote::Referee::Letter& letter : work.letters) {
            const auto side = std::ranges::find(sides, letter.to, &Side::link);
            if (side != sides.end())
                side->receiving.push_back(letter.line);
            else
                toOthers[letter.to].push_back(letter);
        }
        return !work.letters.empty();
    }

    bool seatHears(remote::Role role) {
        Side& side = sides[role];
        if (side.receiving.empty())
            return false;
        side.heard.push_back(side.receiving.front());
        side.receiving.pop_front();
        try {
            side.client.receive(tamper && role == remote::kGuest ? tampered(side.heard.back())
                                                                 : side.heard.back());
        } catch (const remote::Refused& refusal) {
            side.fault = refusal.fault();
            cut(role);
        }
        return true;
    }

    void settle() {
        for (bool busy = true; busy;) {
            busy = false;
            for (const remote::Role role : {remote::kHost, remote::kGuest}) {
                for (const auto step :
                     {&Meeting::seatStores, &Meeting::refereeHears, &Meeting::seatHears})
                    busy |= (this->*step)(role);
                busy |= refereeStores();
            }
        }
    }

    /// If it is that player's move, as far as they know.
    void offerAnyMove(remote::Role role) {
        remote::SeatClient& client = sides[role].client;
        const auto options =
            client.position() ? client.position()->view.options() : std::vector<Option>();
        if (!options.empty())
            client.move(client.position()->at,
                        options[chance.below(static_cast<int>(options.size()))].notation);
    }

    void play(int moves = kMoveLimit) {
        for (; moves > 0 && !isOver() && !sides[0].fault && !sides[1].fault; --moves) {
            offerAnyMove(actor());
            settle();
        }
    }

    remote::LinkId newLink() {
        referee.connect(++lastLink_, now);
        return lastLink_;
    }

    /// A third party's message, and the last answer to it.
    Json ask(remote::LinkId link, const Json& message) {
        referee.receive(link, jsonLine(message), now);
        settle();
        return toOthers[link].empty() ? Json() : parseJson(toOthers[link].back().line);
    }

    Json hello(const std::string& key = std::string(remote::kSecretDigits, 'c')) const {
        return {{"type", "hello"},
                {"protocol", remote::kProtocolVersion},
                {"rules", kRulesVersion},
                {"secret", invitation_.secret},
                {"key", key}};
    }

    CardSetPtr set;
    Random chance;
    remote::Time now{std::chrono::days(20'000)};
    remote::Referee referee{kPass, 1, true};
    std::map<std::string, remote::Stored> disk;
    std::map<remote::LinkId, std::vector<remote::Referee::Letter>> toOthers;
    /// Changes what the guest hears.
    std::function<void(Json&)> tamper;

private:
    std::string tampered(const std::string& line) const {
        Json message = parseLargeJson(line);
        tamper(message);
        return jsonLine(message);
    }

    remote::Ticket hostTicket(remote::First first) {
        remote::Ticket ticket = remote::Ticket::forHost(
            {{"127.0.0.1", 1}, std::string(remote::kFingerprintDigits, 'f'), kPass}, set, first);
        ticket.randomness = remote::digestOf(std::to_string(chance.next()));
        ticket.seating = {"human", "Ann", "hers"};
        ticket.deck = randomDeck(*set, chance);
        invitation_ = ticket.invitation;
        return ticket;
    }

    remote::Ticket guestTicket() {
        remote::Ticket ticket = remote::Ticket::forGuest(invitation_);
        ticket.randomness = remote::digestOf(std::to_string(chance.next()));
        return ticket;
    }

    remote::Invitation invitation_;
    remote::LinkId lastLink_ = 0;

public:
    /// Last, since they are made from all the rest.
    std::array<Side, 2> sides;
};

/// A row for each built-in set, in the column `set`.
inline void addSetRows() {
    QTest::addColumn<CardSetPtr>("set");
    for (const Edition edition : kEditions) {
        for (const GameId game : kGames)
            QTest::addRow("%s-%d", std::string(nameOf(game)).c_str(), static_cast<int>(edition))
                << CardSet::builtIn(game, edition);
    }
}

inline CardSetPtr currentSet() {
    QFETCH_GLOBAL(CardSetPtr, set);
    return set;
}

inline std::string faultOf(const Meeting::Side& side) {
    return side.fault ? std::string(remote::nameOf(*side.fault)) : "none";
}

} // namespace rr::test
