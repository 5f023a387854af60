#include "engine/remote/referee.h"

#include "engine/remote/secrets.h"

namespace rr::remote {
namespace {

/// Those who have an invitation and have not sat down yet.
constexpr std::size_t kMostLooking = 4;

Json errorMessage(const Refused& why) {
    return {{"type", "error"},
            {"code", nameOf(why.fault())},
            {"detail", why.what()},
            {"protocol", kProtocolVersion},
            {"rules", kRulesVersion}};
}

void requireSameVersion(Fields& hello, std::string_view key, int ours) {
    if (const int theirs = readCount(hello, key); theirs != ours)
        throw Refused(theirs < ours ? Fault::OldSeat : Fault::OldReferee);
}

} // namespace

Referee::Referee(std::string_view pass, std::size_t mostMatches, bool neutral)
    : passDigest_(digestOf(pass)), mostMatches_(mostMatches), neutral_(neutral) {}

void Referee::restore(const Stored& stored) {
    rooms_.emplace(stored.key, Room{RefereedMatch(stored.set, stored.state)});
}

void Referee::connect(LinkId link, Time now) {
    visitors_[link].paidUntil = now;
}

bool Referee::isKnown(LinkId link) const {
    const auto found = visitors_.find(link);
    return found != visitors_.end() && found->second.stage != Stage::Stranger;
}

std::size_t Referee::longestLine(LinkId link) const {
    const auto found = visitors_.find(link);
    const bool opens = found != visitors_.end() && found->second.stage == Stage::Opening;
    return opens ? kMaxOpeningLine : kMaxSeatLine;
}

void Referee::receive(LinkId link, std::string_view line, Time now) {
    const auto found = visitors_.find(link);
    if (found == visitors_.end())
        return;
    Visitor& visitor = found->second;
    try {
        constexpr std::chrono::milliseconds kPrice(1000 / kMessagesPerSecond);
        visitor.paidUntil = std::max(visitor.paidUntil, now) + kPrice;
        if (visitor.paidUntil > now + kMessageBurst * kPrice)
            throw Refused(Fault::TooFast);
        if (line.size() > longestLine(link))
            throw Refused(Fault::TooLong);
        dispatch(link, visitor, line, now);
        collect(visitor.room);
    } catch (const Refused& why) {
        if (why.fault() == Fault::Illegal || why.fault() == Fault::Stale)
            tell(link, errorMessage(why));
        else
            dismiss(link, why);
    } catch (const InputError& error) {
        dismiss(link, Refused(Fault::BadMessage, verbatim(error.what())));
    }
}

void Referee::dispatch(LinkId link, Visitor& visitor, std::string_view line, Time now) {
    const Json json = parseJson(line);
    Fields message(json, "message");
    const std::string type = message.string("type");
    const Stage stage = visitor.stage;
    if (stage == Stage::Stranger && type == "hello") {
        greet(link, visitor, message);
    } else if (stage != Stage::Stranger && type == "ping") {
        tell(link, {{"type", "pong"}});
    } else if (stage == Stage::Opening && type == "open") {
        open(link, visitor, message, now);
    } else if (stage == Stage::Looking && type == "cards" &&
               !std::exchange(visitor.hasCards, true)) {
        tell(link, {{"type", "cards"}, {"cards", roomOf(visitor).match.cardSet()->json()}});
    } else if (stage == Stage::Looking && type == "sit") {
        roomOf(visitor).match.sit(visitor.key, readEntry(message), now);
        seat(link, visitor, kGuest);
    } else if (stage == Stage::Seated) {
        roomOf(visitor).match.handle(visitor.role, type, message, now);
    } else {
        throw Refused(Fault::BadMessage);
    }
}

void Referee::greet(LinkId link, Visitor& visitor, Fields& hello) {
    requireSameVersion(hello, "protocol", kProtocolVersion);
    requireSameVersion(hello, "rules", kRulesVersion);
    visitor.room = digestOf(readHex(hello, "secret", kSecretDigits));
    visitor.key = readHex(hello, "key", kSecretDigits);
    if (!rooms_.contains(visitor.room) && digestOf(hello.string("pass", "")) == passDigest_) {
        visitor.stage = Stage::Opening;
        return tell(link, {{"type", "vacant"}});
    }
    Room& room = roomOf(visitor);
    if (const std::optional<Role> role = room.match.roleWith(visitor.key))
        return seat(link, visitor, *role);
    if (!room.match.hasFreeSeat())
        throw Refused(Fault::Taken);
    if (room.looking.size() == kMostLooking)
        dismiss(room.looking.front(), Refused(Fault::Replaced));
    visitor.stage = Stage::Looking;
    room.looking.push_back(link);
    Json offer = room.match.offer();
    offer["neutral"] = neutral_;
    tell(link, offer);
}

void Referee::open(LinkId link, Visitor& visitor, Fields& message, Time now) {
    dropSpentMatches(now);
    if (rooms_.contains(visitor.room))
        throw Refused(Fault::Taken);
    if (rooms_.size() >= mostMatches_)
        throw Refused(Fault::Full);
    rooms_.emplace(visitor.room,
                   Room{RefereedMatch(shared(CardSet::parse(readAny(message, "cards"))),
                                      readFirst(message), visitor.key, readEntry(message), now)});
    seat(link, visitor, kHost);
}

/// Most matches are played with the same few sets, and memory need hold each only once.
CardSetPtr Referee::shared(CardSetPtr set) const {
    for (const auto& entry : rooms_) {
        const CardSetPtr& held = entry.second.match.cardSet();
        if (held->hash() == set->hash() && held->json() == set->json())
            return held;
    }
    return set;
}

void Referee::seat(LinkId link, Visitor& visitor, Role role) {
    Room& room = roomOf(visitor);
    // The older connection is most often one that was cut without a word.
    if (const std::optional<LinkId> older = room.seated[role])
        dismiss(*older, Refused(Fault::Replaced));
    room.match.arrive(role);
    std::erase(room.looking, link);
    room.seated[role] = link;
    visitor.stage = Stage::Seated;
    visitor.role = role;
}

Referee::Room& Referee::roomOf(const Visitor& visitor) {
    const auto found = rooms_.find(visitor.room);
    if (found == rooms_.end())
        throw Refused(Fault::Unknown);
    return found->second;
}

void Referee::disconnect(LinkId link) {
    const auto gone = visitors_.extract(link);
    const auto found = gone ? rooms_.find(gone.mapped().room) : rooms_.end();
    if (found == rooms_.end())
        return;
    Room& room = found->second;
    std::erase(room.looking, link);
    if (gone.mapped().stage == Stage::Seated) {
        room.seated[gone.mapped().role].reset();
        room.match.leave(gone.mapped().role);
        collect(found->first);
    }
}

void Referee::dismiss(LinkId link, const Refused& why) {
    if (!visitors_.contains(link))
        return;
    tell(link, errorMessage(why), true);
    disconnect(link);
}

void Referee::dropSpentMatches(Time now) {
    std::erase_if(rooms_, [&](const auto& entry) {
        const bool isSpent = entry.second.match.isSpent(now);
        if (isSpent)
            changed_.insert(entry.first);
        return isSpent;
    });
}

void Referee::collect(const std::string& name) {
    const auto found = rooms_.find(name);
    if (found == rooms_.end())
        return;
    Room& room = found->second;
    if (room.match.takeChange())
        changed_.insert(name);
    for (const RefereedMatch::Mail& mail : room.match.takeMail()) {
        if (const std::optional<LinkId> link = room.seated[mail.to])
            tell(*link, mail.message);
    }
}

void Referee::tell(LinkId link, const Json& message, bool isLast) {
    letters_.push_back({link, jsonLine(message), isLast});
}

Referee::Work Referee::takeWork() {
    Work work;
    for (const std::string& name : std::exchange(changed_, {})) {
        if (const auto found = rooms_.find(name); found != rooms_.end())
            work.saved.push_back(
                {name, found->second.match.cardSet(), found->second.match.stored()});
        else
            work.removed.push_back(name);
    }
    work.letters = std::exchange(letters_, {});
    return work;
}

} // namespace rr::remote
