#pragma once

#include "engine/remote/news.h"
#include "engine/remote/seat_codec.h"
#include "engine/remote/ticket.h"

namespace rr::remote {

/// What a guest is told before sitting down.
struct Offer {
    GameId game = GameId::Affinage;
    std::string setHash;
    std::string setName;
    std::string hostName;
    bool neutral = false; ///< So the referee says.
};

/// A player's end of the protocol. It trusts nothing that it is told, and does no I/O: whoever runs
/// it stores the changes of takeWork(), and only then sends the lines and passes on the news.
class SeatClient {
public:
    struct Work {
        std::optional<Ticket> ticket; ///< If it has changed.
        std::optional<Record> record; ///< For the history, with the ticket.
        std::vector<std::string> lines;
        std::vector<News> news;
    };
    /// What the referee last said of the two players.
    struct Company {
        bool friendIsHere = false;
        bool friendWantsRematch = false;
        bool friendAsksBack = false;
        bool askingBack = false;
    };

    explicit SeatClient(Ticket ticket);

    /// On each new connection.
    void greet();
    /// Throws Refused if the connection can be of no more use.
    void receive(std::string_view line);
    void loseLink();
    [[nodiscard]] bool hasWork() const;
    Work takeWork();

    [[nodiscard]] const Ticket& ticket() const { return ticket_; }
    /// While a guest has yet to sit. The ticket has the cards if they are built in, or were
    /// fetched.
    [[nodiscard]] const std::optional<Offer>& offer() const { return offer_; }
    [[nodiscard]] const std::optional<Position>& position() const { return position_; }
    [[nodiscard]] const Company& company() const { return company_; }
    [[nodiscard]] std::string friendAvatar() const { return friend_ ? friend_->avatar : ""; }
    /// The present connection has the seat.
    [[nodiscard]] bool isSeated() const { return seated_; }
    [[nodiscard]] bool wantsRematch() const { return wantsRematch_; }
    [[nodiscard]] bool mayAskBack() const;

    void fetchCards();
    /// Throws InputError for an illegal deck.
    void sit(Seating seating, CardIds deck, std::int64_t deckVersion);
    /// Does nothing unless the match still stands `at` that position. Offer it again on Arrived.
    void move(int at, const std::string& notation);
    /// These two hold across a lost link.
    void concede();
    void askRematch();
    void askBack();
    void answerBack(bool accepts);
    void emote(Emote emote);
    void ping();

private:
    void dispatch(std::string_view type, Fields& message);
    void takeError(Fields& message);
    void takeOffer(Fields& message);
    void takeCards(Fields& message);
    void takeTable(Fields& message);
    void meetFriend(Entry entry);
    void takePosition(Fields& message);
    void takeMove(Fields& message);
    /// Makes it the present position, and gives the whole record if the match is over.
    std::optional<Record> reach(Position position, Fields& message);

    [[nodiscard]] bool isTicketUnstored() const;
    void sendEntry(Json message);
    void sendWishes();
    void send(const Json& message);

    Ticket ticket_;
    std::optional<Offer> offer_;
    std::optional<Entry> friend_;
    std::optional<SeatCodec> codec_;
    std::optional<Position> position_;
    Company company_;
    bool seated_ = false;
    bool inStep_ = false; ///< The present connection has given the position.
    bool wantsCards_ = false;
    bool wantsRematch_ = false;
    bool mayAskBack_ = false;
    std::optional<std::string> offeredMove_;

    std::string storedTicket_;
    Work work_;
};

} // namespace rr::remote
