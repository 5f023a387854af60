#include "engine/remote/ticket.h"

#include "engine/core/position.h"
#include "engine/remote/secrets.h"

#include <fmt/format.h>

namespace rr::remote {
namespace {

constexpr int kTicketFormat = 1;

} // namespace

RefereeIdentity RefereeIdentity::read(Fields fields) {
    return {fields.string("certificate"), fields.string("privateKey"),
            readHex(fields, "pass", kSecretDigits), Endpoint::parse(fields.string("bound"))};
}

Json RefereeIdentity::json() const {
    return {{"certificate", certificate},
            {"privateKey", privateKey},
            {"pass", pass},
            {"bound", bound.text()}};
}

Ticket Ticket::forGuest(Invitation invitation) {
    return {.invitation = std::move(invitation),
            .key = newSecret(),
            .randomness = newSecret() + newSecret()};
}

Ticket Ticket::forHost(const Invitation& address, CardSetPtr set, First first) {
    Ticket ticket = forGuest({address.endpoint, address.fingerprint, newSecret()});
    ticket.role = kHost;
    ticket.pass = address.secret;
    ticket.set = std::move(set);
    ticket.match.first = first;
    return ticket;
}

Ticket Ticket::read(CardSetPtr set, std::string_view stored) {
    const Json json = parseJson(stored);
    Fields fields(json, "ticket");
    fields.integer("format", 1, kTicketFormat);
    Entry entry = readEntry(fields.object("entry"));
    Fields match = fields.object("match");
    return {.invitation = Invitation::parse(fields.string("invitation")),
            .role = fields.integer("role", kHost, kGuest),
            .key = readHex(fields, "key", kSecretDigits),
            .randomness = readHex(fields, "randomness", kDigestDigits),
            .pass = fields.string("pass"),
            .referee = fields.has("referee")
                           ? std::optional(RefereeIdentity::read(fields.object("referee")))
                           : std::nullopt,
            .set = std::move(set),
            .seating = std::move(entry.seating),
            .avatar = std::move(entry.avatar),
            .deck = std::move(entry.deck),
            .deckVersion = readCount(fields, "deckVersion"),
            .seated = fields.flag("seated"),
            .friendName = tidyName(fields.string("friendName")),
            .friendReferees = fields.flag("friendReferees"),
            .match = {.number = readCount(match, "number"),
                      .first = readFirst(match),
                      .friendCommitment = match.string("friendCommitment"),
                      .seat = match.integer("seat", kNobody, 1),
                      .dealDigest = match.string("dealDigest"),
                      .moves = readCount(match, "moves"),
                      .isMyMove = match.flag("isMyMove"),
                      .conceded = match.flag("conceded"),
                      .result = readResult(match),
                      .settled = match.flag("settled")}};
}

std::string Ticket::stored() const {
    return jsonLine({{"format", kTicketFormat},
                     {"invitation", invitation.text()},
                     {"role", role},
                     {"key", key},
                     {"randomness", randomness},
                     {"pass", pass},
                     {"referee", referee ? referee->json() : Json()},
                     {"entry", writeEntry(entry())},
                     {"deckVersion", deckVersion},
                     {"seated", seated},
                     {"friendName", friendName},
                     {"friendReferees", friendReferees},
                     {"match",
                      {{"number", match.number},
                       {"first", kFirstNames[static_cast<int>(match.first)]},
                       {"friendCommitment", match.friendCommitment},
                       {"seat", match.seat},
                       {"dealDigest", match.dealDigest},
                       {"moves", match.moves},
                       {"isMyMove", match.isMyMove},
                       {"conceded", match.conceded},
                       {"result", writeResult(match.result)},
                       {"settled", match.settled}}}});
}

std::string Ticket::id() const {
    return digestOf("ticket " + key).substr(0, kSecretDigits);
}

std::string Ticket::historyKey() const {
    return digestOf(fmt::format("history {} {}", key, match.number)).substr(0, kSecretDigits);
}

std::string Ticket::share(int number) const {
    return digestOf(fmt::format("share {} {}", randomness, number));
}

Entry Ticket::entry() const {
    return {seating, deck, commitmentTo(share(match.number), deck), avatar};
}

} // namespace rr::remote
