#include "engine/remote/refereed_match.h"

#include "engine/match/legality.h"
#include "engine/remote/secrets.h"

#include <fmt/chrono.h>

namespace rr::remote {
namespace {

constexpr int kStoredMatchFormat = 1;

std::string inUtc(Time time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

} // namespace

RefereedMatch::RefereedMatch(CardSetPtr set, First first, std::string_view hostKey, Entry host,
                             Time now)
    : set_(std::move(set)), first_(first), touched_(now), changed_(true) {
    requireLegal(*set_, host.deck, phrase("friends.deck"));
    members_[kHost].keyDigest = digestOf(hostKey);
    members_[kHost].entry = std::move(host);
}

RefereedMatch::RefereedMatch(CardSetPtr set, std::string_view stored) : set_(std::move(set)) {
    const Json json = parseJson(stored);
    Fields fields(json, "match");
    fields.integer("format", 1, kStoredMatchFormat);
    first_ = readFirst(fields);
    number_ = readCount(fields, "match");
    at_ = readCount(fields, "at");
    hostSeat_ = fields.integer("hostSeat", 0, 1);
    touched_ = Time(std::chrono::milliseconds(fields.seed("touched")));
    if (const Json* record = fields.find("record"))
        record_ = readRecord(*record);
    Role role = kHost;
    for (Fields& player : fields.objects("players", 2)) {
        Member& member = members_[role++];
        member.keyDigest = readHex(player, "key", kDigestDigits);
        member.entry = readEntry(player.object("entry"));
        member.share = player.string("share");
        member.hasRecord = player.flag("kept");
    }
}

std::string RefereedMatch::stored() const {
    Json players = Json::array();
    for (const Member& member : members_) {
        if (!member.keyDigest.empty())
            players.push_back({{"key", member.keyDigest},
                               {"entry", writeEntry(member.entry)},
                               {"share", member.share},
                               {"kept", member.hasRecord}});
    }
    return jsonLine({{"format", kStoredMatchFormat},
                     {"first", kFirstNames[static_cast<int>(first_)]},
                     {"match", number_},
                     {"at", at_},
                     {"hostSeat", hostSeat_},
                     {"touched", touched_.time_since_epoch().count()},
                     {"players", std::move(players)},
                     {"record", record_ ? writeRecord(*record_) : Json()}});
}

std::optional<Role> RefereedMatch::roleWith(std::string_view key) const {
    // Digests are compared, so the time taken tells nothing of a key.
    const std::string digest = digestOf(key);
    for (const Role role : {kHost, kGuest}) {
        if (members_[role].keyDigest == digest)
            return role;
    }
    return std::nullopt;
}

Json RefereedMatch::offer() const {
    const Entry& host = members_[kHost].entry;
    return {{"type", "offer"},
            {"game", nameOf(set_->game())},
            {"set", set_->hash()},
            {"setName", set_->name()},
            {"first", kFirstNames[static_cast<int>(first_)]},
            {"name", host.seating.name},
            {"commitment", host.commitment}};
}

bool RefereedMatch::isSpent(Time now) const {
    return std::ranges::none_of(members_, &Member::present) &&
           (std::ranges::all_of(members_, &Member::hasRecord) || now - touched_ > kIdleMatchLife);
}

void RefereedMatch::sit(std::string_view key, Entry guest, Time now) {
    if (!hasFreeSeat())
        throw Refused(Fault::Taken);
    requireLegal(*set_, guest.deck, phrase("friends.deck"));
    members_[kGuest].keyDigest = digestOf(key);
    members_[kGuest].entry = std::move(guest);
    touched_ = now;
    changed_ = true;
}

void RefereedMatch::arrive(Role role) {
    if (record_)
        play(); // If it no longer replays, nobody has arrived.
    members_[role].present = true;
    tellTable();
    if (record_)
        tellPosition(role, "resume");
}

void RefereedMatch::leave(Role role) {
    members_[role].present = false;
    members_[role].rematchCommitment.clear();
    if (askingBack_ == role)
        askingBack_.reset();
    tellTable();
    if (!members_[other(role)].present)
        play_.reset();
}

void RefereedMatch::handle(Role role, std::string_view type, Fields& message, Time now) {
    const auto requireCurrent = [&](std::string_view key, int current, bool fits) {
        if (readCount(message, key) != current || !fits)
            throw Refused(Fault::Stale);
    };
    const bool underWay = record_ && !isOver();
    Member& member = members_[role];
    if (type == "move") {
        requireCurrent("at", at_, underWay);
        move(role, message.string("move"));
    } else if (type == "share") {
        requireCurrent("match", number_, !record_ && !hasFreeSeat());
        takeShare(role, readHex(message, "share", kDigestDigits));
        if (!members_[other(role)].share.empty())
            deal(now);
    } else if (type == "concede") {
        requireCurrent("match", number_, underWay);
        concede(role);
    } else if (type == "ask-back") {
        requireCurrent("at", at_, underWay && !askingBack_ && member.askedBackAt != at_);
        askBack(role);
    } else if (type == "answer-back") {
        requireCurrent("at", at_, askingBack_ == other(role));
        answerBack(role, message.flag("accept"));
    } else if (type == "kept") {
        requireCurrent("match", number_, isOver() && !member.hasRecord);
        member.hasRecord = changed_ = true;
        tellTable();
    } else if (type == "rematch") {
        requireCurrent("match", number_, member.hasRecord && member.rematchCommitment.empty());
        askRematch(role, readHex(message, "commitment", kDigestDigits));
    } else if (type == "emote") {
        const std::string_view emote = kEmoteNames[message.choice("emote", kEmoteNames)];
        if (now >= member.nextEmote) {
            member.nextEmote = now + kEmotePause;
            mail_.push_back({other(role), {{"type", "emote"}, {"emote", emote}}});
        }
    } else {
        throw Refused(Fault::BadMessage);
    }
    if (changed_)
        touched_ = now;
}

void RefereedMatch::takeShare(Role role, std::string share) {
    Member& member = members_[role];
    if (commitmentTo(share, member.entry.deck) != member.entry.commitment)
        throw Refused(Fault::BadMessage, phrase("friends.other-share"));
    changed_ |= member.share.empty();
    member.share = std::move(share);
}

void RefereedMatch::deal(Time now) {
    const Deal mix = dealFrom(members_[kHost].share, members_[kGuest].share);
    hostSeat_ = hostSeatBy(first_, mix.coin);
    Record& record = record_.emplace();
    record.game = set_->game();
    record.seed = mix.seed;
    record.startedAt = inUtc(now);
    record.decks.emplace();
    for (const Role role : {kHost, kGuest}) {
        record.seats[seatOf(role)] = members_[role].entry.seating;
        (*record.decks)[seatOf(role)] = members_[role].entry.deck;
    }
    moveOn();
    tellTable();
    for (const Role role : {kHost, kGuest})
        tellPosition(role, "deal");
}

RefereedMatch::Play& RefereedMatch::play() {
    if (play_)
        return *play_;
    Record start = *record_;
    start.moves.clear();
    start.result.reset();
    auto play = std::make_unique<Play>(Play{
        MatchHost(set_, start, {std::make_unique<PersonSeat>(), std::make_unique<PersonSeat>()}),
        SeatCodec(set_, start.decks.value_or(std::array<CardIds, 2>()))});
    for (const std::string& notation : record_->moves)
        enter(*play, notation);
    if (isOver() && record_->result->winner != kNobody)
        play->host.concede(other(record_->result->winner));
    play_ = std::move(play);
    return *play_;
}

void RefereedMatch::enter(Play& play, const std::string& notation) {
    if (play.host.result())
        throw InputError(phrase("match.over"));
    const Seat mover = play.host.actor();
    const Move move = play.host.view(mover).moveNamed(notation);
    const bool looksChosen = !play.host.forcedMove();
    play.host.play(mover, move);
    play.turns.push_back({mover, looksChosen});
}

void RefereedMatch::moveOn() {
    record_ = play().host.record();
    ++at_;
    changed_ = true;
    if (std::exchange(askingBack_, {}))
        tellTable();
}

void RefereedMatch::move(Role role, const std::string& notation) {
    // First, since the reason why a move is not legal is read from the actor's hand.
    if (play().host.actor() != seatOf(role))
        throw Refused(Fault::Illegal, phrase("refusal.not-your-decision"));
    try {
        enter(play(), notation);
    } catch (const InputError& error) {
        throw Refused(Fault::Illegal, causeOf(error));
    }
    moveOn();
    tellMove(seatOf(role), record_->moves.back());
}

void RefereedMatch::concede(Role role) {
    play().host.concede(seatOf(role));
    moveOn();
    tellMove(seatOf(role), std::nullopt);
}

std::optional<std::size_t> RefereedMatch::lastChoiceOf(Role role) {
    const std::vector<Turn>& turns = play().turns;
    for (std::size_t index = turns.size(); index-- > 0;) {
        if (turns[index].mover == seatOf(role) && turns[index].looksChosen)
            return index;
    }
    return std::nullopt;
}

void RefereedMatch::askBack(Role role) {
    if (!lastChoiceOf(role))
        throw Refused(Fault::Stale);
    members_[role].askedBackAt = at_;
    askingBack_ = role;
    tellTable();
}

void RefereedMatch::answerBack(Role role, bool accepts) {
    if (!accepts) {
        askingBack_.reset();
        mail_.push_back({other(role), {{"type", "declined"}}});
        return tellTable();
    }
    const std::size_t moves = *lastChoiceOf(other(role));
    play().host.undoTo(moves);
    play().turns.resize(moves);
    moveOn();
    for (const Role each : {kHost, kGuest})
        tellPosition(each, "take-back");
}

void RefereedMatch::askRematch(Role role, std::string commitment) {
    members_[role].rematchCommitment = std::move(commitment);
    if (!members_[other(role)].rematchCommitment.empty()) {
        for (Member& member : members_) {
            member.entry.commitment = std::exchange(member.rematchCommitment, {});
            member.share.clear();
            member.hasRecord = false;
        }
        ++number_;
        first_ = firstAfter(hostSeat_);
        record_.reset();
        play_.reset();
        changed_ = true;
    }
    tellTable();
}

void RefereedMatch::tellTable() {
    Json players = Json::array();
    for (const Member& member : members_) {
        if (member.keyDigest.empty())
            continue;
        Json& player = players.emplace_back(writeEntry(member.entry));
        player["present"] = member.present;
        player["kept"] = member.hasRecord;
        player["wantsRematch"] = !member.rematchCommitment.empty();
    }
    for (const Role role : {kHost, kGuest})
        mail_.push_back({role,
                         {{"type", "table"},
                          {"match", number_},
                          {"role", role},
                          {"dealt", record_.has_value()},
                          {"askingBack", askingBack_ ? Json(*askingBack_) : Json()},
                          {"players", players}}});
}

void RefereedMatch::tellPosition(Role role, std::string_view why) {
    const Seat seat = seatOf(role);
    const Play& now = play();
    Json moves = Json::array();
    for (std::size_t index = 0; index < now.turns.size(); ++index)
        moves.push_back(moveSeenBy(record_->moves[index], now.turns[index].mover, seat));
    Json message{{"type", "position"},
                 {"why", why},
                 {"seat", seat},
                 {"start", SeatCodec::write(now.host.firstView(seat))},
                 {"moves", std::move(moves)},
                 {"events", now.codec.write(now.host.eventsSeenBy(seat))}};
    const std::vector<Step>& steps = now.host.holder(seat)->latestSteps();
    if (why == "deal" && steps.size() <= kMaxSteps)
        message["steps"] = now.codec.write(steps);
    tellWithStanding(role, std::move(message));
}

void RefereedMatch::tellMove(Seat mover, const std::optional<std::string>& notation) {
    for (const Role role : {kHost, kGuest}) {
        if (!members_[role].present)
            continue;
        const Seat seat = seatOf(role);
        const std::vector<Step>& steps = play().host.holder(seat)->latestSteps();
        if (steps.size() > kMaxSteps) {
            tellPosition(role, "long-move");
            continue;
        }
        Json message{{"type", "moved"},
                     {"player", mover},
                     {"move", notation ? Json(moveSeenBy(*notation, mover, seat)) : Json()}};
        message["steps"] = play().codec.write(steps);
        tellWithStanding(role, std::move(message));
    }
}

void RefereedMatch::tellWithStanding(Role role, Json message) {
    const PlayerView view = play().host.view(seatOf(role));
    Json legal = Json::array();
    for (const Option& option : view.options())
        legal.push_back(option.notation);
    message["at"] = at_;
    message["view"] = SeatCodec::write(view);
    message["legal"] = std::move(legal);
    message["mayAskBack"] = !isOver() && lastChoiceOf(role).has_value();
    if (isOver())
        message["end"] = {{"record", writeRecord(*record_)},
                          {"shares", Json::array({members_[kHost].share, members_[kGuest].share})}};
    mail_.push_back({role, std::move(message)});
}

} // namespace rr::remote
