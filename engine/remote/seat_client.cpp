#include "engine/remote/seat_client.h"

#include "engine/match/editions.h"
#include "engine/match/legality.h"
#include "engine/remote/fair_play.h"
#include "engine/remote/secrets.h"

namespace rr::remote {
namespace {

constexpr std::size_t kMaxNotationBytes = 100;

void require(bool holds, Fault otherwise = Fault::BadReply) {
    if (!holds)
        throw Refused(otherwise);
}

/// Here, the only person is the one who sits at this computer.
Seating asFriend(Seating seating) {
    if (seating.isPerson() || seating.player.empty()) {
        seating.player = kFriendPlayer;
        if (seating.name.empty())
            seating.name = "?";
    }
    return seating;
}

} // namespace

SeatClient::SeatClient(Ticket ticket) : ticket_(std::move(ticket)) {}

void SeatClient::greet() {
    loseLink();
    Json hello{{"type", "hello"},
               {"protocol", kProtocolVersion},
               {"rules", kRulesVersion},
               {"secret", ticket_.invitation.secret},
               {"key", ticket_.key}};
    if (ticket_.role == kHost && !ticket_.seated)
        hello["pass"] = ticket_.pass;
    send(hello);
}

void SeatClient::loseLink() {
    seated_ = inStep_ = false;
    company_ = {};
    offeredMove_.reset();
    work_.lines.clear();
}

/// A guest who is only looking leaves no trace.
bool SeatClient::isTicketUnstored() const {
    return !ticket_.deck.empty() && ticket_.stored() != storedTicket_;
}

bool SeatClient::hasWork() const {
    return !work_.lines.empty() || !work_.news.empty() || isTicketUnstored();
}

SeatClient::Work SeatClient::takeWork() {
    if (isTicketUnstored()) {
        storedTicket_ = ticket_.stored();
        work_.ticket = ticket_;
    }
    return std::exchange(work_, {});
}

void SeatClient::receive(std::string_view line) {
    try {
        require(line.size() <= kMaxRefereeLine);
        const Json json = parseLargeJson(line);
        Fields message(json, "message");
        dispatch(message.string("type"), message);
    } catch (const Refused&) {
        throw;
    } catch (const InputError& error) {
        throw Refused(Fault::BadReply, phrase("friends.bad-reply-because", {causeOf(error)}));
    }
}

/// A type that is not known is passed over, so that a referee may say more.
void SeatClient::dispatch(std::string_view type, Fields& message) {
    if (type == "error") {
        takeError(message);
    } else if (type == "vacant") {
        require(ticket_.role == kHost && !ticket_.seated);
        sendEntry({{"type", "open"},
                   {"first", kFirstNames[static_cast<int>(ticket_.match.first)]},
                   {"cards", ticket_.set->json()}});
    } else if (type == "offer") {
        takeOffer(message);
    } else if (type == "cards") {
        takeCards(message);
    } else if (type == "table") {
        takeTable(message);
    } else if (type == "position") {
        takePosition(message);
    } else if (type == "moved") {
        takeMove(message);
    } else if (type == "declined") {
        work_.news.emplace_back(Declined{});
    } else if (type == "emote") {
        work_.news.emplace_back(static_cast<Emote>(message.choice("emote", kEmoteNames)));
    }
}

void SeatClient::takeError(Fields& message) {
    const auto known = std::span(kFaultNames).first(static_cast<int>(Fault::Impostor));
    const auto fault = static_cast<Fault>(message.choice("code", known));
    if (fault == Fault::Stale)
        return; // What made it so has arrived already.
    // A referee forgets a match once both players have its record.
    if (fault == Fault::Unknown && ticket_.match.result)
        ticket_.match.settled = true;
    throw Refused(fault);
}

void SeatClient::takeOffer(Fields& message) {
    require(ticket_.role == kGuest && !ticket_.seated);
    const Offer offer{gameNamed(message.string("game")), message.string("set"),
                      tidyName(message.string("setName")), tidyName(message.string("name")),
                      message.flag("neutral")};
    const Ticket::Progress terms{.first = readFirst(message),
                                 .friendCommitment = readHex(message, "commitment", kDigestDigits)};
    // The host may have seen the deck by now.
    require(ticket_.deck.empty() || ticket_.match == terms, Fault::Unfair);
    ticket_.match = terms;
    ticket_.friendName = offer.hostName;
    ticket_.friendReferees = !offer.neutral;
    if (!ticket_.set)
        ticket_.set = shippedSet(offer.game, offer.setHash);
    require(!ticket_.set ||
            (ticket_.set->hash() == offer.setHash && ticket_.set->game() == offer.game));
    offer_ = offer;
    if (!ticket_.deck.empty())
        sendEntry({{"type", "sit"}});
    else if (wantsCards_ && !ticket_.set)
        send({{"type", "cards"}});
}

void SeatClient::fetchCards() {
    if (!std::exchange(wantsCards_, true) && offer_ && !ticket_.set)
        send({{"type", "cards"}});
}

void SeatClient::takeCards(Fields& message) {
    require(wantsCards_ && offer_ && !ticket_.set);
    const Json& cards = readAny(message, "cards");
    require(jsonLine(cards).size() <= kMaxOpeningLine);
    CardSetPtr set = CardSet::parse(cards);
    require(set->hash() == offer_->setHash && set->game() == offer_->game);
    ticket_.set = std::move(set);
}

void SeatClient::sit(Seating seating, CardIds deck, std::int64_t deckVersion) {
    if (!offer_ || !ticket_.set || !ticket_.deck.empty())
        return;
    requireLegal(*ticket_.set, deck, phrase("friends.deck"));
    ticket_.seating = std::move(seating);
    ticket_.deck = std::move(deck);
    ticket_.deckVersion = deckVersion;
    sendEntry({{"type", "sit"}});
}

void SeatClient::takeTable(Fields& message) {
    require(!ticket_.deck.empty() && message.integer("role", kHost, kGuest) == ticket_.role);
    std::vector<Fields> players = message.objects("players", 2);
    require(std::ssize(players) > ticket_.role);
    Ticket::Progress& match = ticket_.match;
    if (const int number = readCount(message, "match"); number != match.number) {
        // One record at a time goes to the history.
        require(number == match.number + 1 && match.result && !work_.record);
        match = {.number = number, .first = firstAfter(match.seat ^ ticket_.role)};
        friend_.reset();
        codec_.reset();
        position_.reset();
        wantsRematch_ = inStep_ = false;
    }
    Fields& mine = players[ticket_.role];
    require(readEntry(mine).commitment == ticket_.entry().commitment, Fault::Unfair);
    ticket_.seated = seated_ = true;
    offer_.reset();
    if (players.size() < 2)
        return;

    Fields& theirs = players[other(ticket_.role)];
    meetFriend(readEntry(theirs));
    const Role asking = message.integer("askingBack", kHost, kGuest, kNobody);
    company_ = {.friendIsHere = theirs.flag("present"),
                .friendWantsRematch = theirs.flag("wantsRematch"),
                .friendAsksBack = asking == other(ticket_.role),
                .askingBack = asking == ticket_.role};
    // If this computer is the referee, the friend can get the record nowhere else.
    match.settled = match.result && mine.flag("kept") && (!ticket_.referee || theirs.flag("kept"));
    if (!message.flag("dealt"))
        send({{"type", "share"}, {"match", match.number}, {"share", ticket_.share(match.number)}});
}

void SeatClient::meetFriend(Entry entry) {
    std::string& commitment = ticket_.match.friendCommitment;
    require((commitment.empty() || commitment == entry.commitment) &&
                (!friend_ || friend_ == entry),
            Fault::Unfair);
    commitment = entry.commitment;
    ticket_.friendName = entry.seating.name;
    friend_ = std::move(entry);
}

void SeatClient::takePosition(Fields& message) {
    require(seated_ && friend_);
    Ticket::Progress& match = ticket_.match;
    const Seat seat = message.integer("seat", 0, 1);
    require(match.seat == kNobody || match.seat == seat, Fault::Unfair);

    Record record;
    record.game = ticket_.set->game();
    record.setHash = ticket_.set->hash();
    record.seats[seat] = ticket_.seating;
    record.seats[other(seat)] = asFriend(friend_->seating);
    std::array<CardIds, 2>& decks = record.decks.emplace();
    decks[seat] = ticket_.deck;
    decks[other(seat)] = friend_->deck;
    record.moves = message.strings("moves", kMoveLimit);
    if (!codec_)
        codec_.emplace(ticket_.set, decks);

    Position position{readCount(message, "at"), std::move(record),
                      codec_->readView(readAny(message, "start"), seat),
                      codec_->readEvents(message.list("events", kMaxEvents)),
                      codec_->readView(readAny(message, "view"), seat)};
    std::vector<Step> deal = codec_->readSteps(message.list("steps", kMaxSteps), seat);
    const Json hand = SeatCodec::write(position.start)["players"][seat]["hand"];
    const std::string dealDigest = digestOf(jsonLine(hand));
    require(match.dealDigest.empty() || match.dealDigest == dealDigest, Fault::Unfair);
    match.dealDigest = dealDigest;
    match.seat = seat;

    reach(std::move(position), message);
    inStep_ = true;
    work_.news.emplace_back(Arrived{*position_, std::move(deal),
                                    message.string("why", "") == "take-back", match.number});
    sendWishes();
}

void SeatClient::takeMove(Fields& message) {
    require(inStep_ && !position_->record.result);
    const Seat seat = ticket_.match.seat;
    Moved moved{readCount(message, "at"), message.integer("player", 0, 1),
                message.has("move") ? std::optional(message.string("move")) : std::nullopt,
                codec_->readSteps(message.list("steps", kMaxSteps), seat),
                codec_->readView(readAny(message, "view"), seat)};
    require(moved.at == position_->at + 1);
    if (moved.move) {
        require(moved.mover == position_->view.actor() && moved.move->size() <= kMaxNotationBytes);
        require(moved.mover != seat || moved.move == offeredMove_, Fault::Unfair);
    } else {
        require(moved.view.result().has_value());
    }
    Position position = *position_;
    moved.applyTo(position);
    require(position.events.size() <= kMaxEvents && position.record.moves.size() <= kMoveLimit);
    moved.ending = reach(std::move(position), message);
    work_.news.emplace_back(std::move(moved));
    if (ticket_.match.result)
        sendWishes();
}

std::optional<Record> SeatClient::reach(Position position, Fields& message) {
    Ticket::Progress& match = ticket_.match;
    std::optional<Record> ending;
    if (position.view.result()) {
        position.record = *(ending = checkedRecord(message.object("end"), ticket_, position));
        if (!match.result)
            work_.record = ending;
    }
    require(!match.result || match.result == position.view.result(), Fault::Unfair);
    match.result = position.view.result();
    match.moves = static_cast<int>(position.record.moves.size());
    match.isMyMove = position.view.actor() == match.seat;
    mayAskBack_ = message.flag("mayAskBack");
    offeredMove_.reset();
    position_ = std::move(position);
    return ending;
}

/// Says again what a lost link may have swallowed. The referee passes over what it knows.
void SeatClient::sendWishes() {
    const Ticket::Progress& match = ticket_.match;
    if (!inStep_)
        return;
    if (match.result)
        send({{"type", "kept"}, {"match", match.number}});
    else if (match.conceded)
        send({{"type", "concede"}, {"match", match.number}});
    if (wantsRematch_)
        send({{"type", "rematch"},
              {"match", match.number},
              {"commitment", commitmentTo(ticket_.share(match.number + 1), ticket_.deck)}});
}

void SeatClient::move(int at, const std::string& notation) {
    if (!inStep_ || at != position_->at || offeredMove_)
        return;
    offeredMove_ = notation;
    send({{"type", "move"}, {"at", at}, {"move", notation}});
}

void SeatClient::concede() {
    ticket_.match.conceded |= position_ && !ticket_.match.result;
    sendWishes();
}

void SeatClient::askRematch() {
    wantsRematch_ = ticket_.match.result.has_value();
    sendWishes();
}

bool SeatClient::mayAskBack() const {
    return inStep_ && mayAskBack_ && !offeredMove_ && company_.friendIsHere &&
           !company_.askingBack && !company_.friendAsksBack;
}

void SeatClient::askBack() {
    if (!mayAskBack())
        return;
    mayAskBack_ = false; // Once in each position.
    send({{"type", "ask-back"}, {"at", position_->at}});
}

void SeatClient::answerBack(bool accepts) {
    if (inStep_ && std::exchange(company_.friendAsksBack, false))
        send({{"type", "answer-back"}, {"at", position_->at}, {"accept", accepts}});
}

void SeatClient::emote(Emote emote) {
    if (seated_)
        send({{"type", "emote"}, {"emote", kEmoteNames[static_cast<int>(emote)]}});
}

void SeatClient::ping() {
    send({{"type", "ping"}});
}

void SeatClient::sendEntry(Json message) {
    message.update(writeEntry(ticket_.entry()));
    send(message);
}

void SeatClient::send(const Json& message) {
    work_.lines.push_back(jsonLine(message));
}

} // namespace rr::remote
