#include "app/cli/commands.h"
#include "app/cli/deck_argument.h"
#include "app/cli/io.h"
#include "app/cli/player_argument.h"
#include "app/cli/remote_bot.h"
#include "app/cli/remote_loop.h"
#include "app/cli/set_argument.h"
#include "app/cli/user_data.h"
#include "engine/core/position.h"
#include "network/identity.h"

#include <fmt/format.h>

namespace rr::cli {
namespace {

using remote::Invitation;
using remote::Ticket;

/// Once the match is over, how long to stay for the other side's sake.
constexpr std::chrono::seconds kHostsFarewell(20);
constexpr std::chrono::seconds kGuestsFarewell(5);

struct SeatOptions {
    std::string deck = "standard";
    std::string player;
    std::string name;
    int waitSeconds = 60;
    bool json = false;

    void declare(const Command& command) {
        command.text("--deck", deck, "A file, a code or a name; standard by default").shownAs("D");
        command.text("--player", player, "The computer player in this seat, such as pro")
            .shownAs("P")
            .required();
        command.text("--name", name, "What the other player sees").shownAs("NAME");
        command.number("--wait", waitSeconds, 0, kMaxSeconds / 10,
                       "Seconds for which to try a lost connection again; 60 by default");
        command.cardSet();
        command.json(json);
    }

    [[nodiscard]] Seating seatingWith(const Deck& chosen) const {
        return {withoutLocalPath(player), remote::tidyName(name), chosen.name};
    }
};

struct HostOptions {
    GameId game = GameId::Affinage;
    SeatOptions seat;
    Listening listening;
    std::string server;
    std::string first = "host";
    bool afresh = false;
};

struct JoinOptions {
    std::string invitation;
    SeatOptions seat;
    bool acceptsSet = false;
};

Deck legalDeck(UserData& user, const std::string& argument, const DeckReading& reading) {
    const DeckCheck check(user, reading);
    for (const std::string& note : check.notes)
        tell(fmt::format("note: deck {}: {}", inQuotes(argument), note));
    if (!check.problems.empty())
        throw InputError(fmt::format("deck {}: {}", inQuotes(argument), check.problems.front()));
    return reading.deck;
}

void printOutcome(const Ticket::Progress& match, bool asJson) {
    const Result result = *match.result;
    if (asJson)
        printJson({{"result", writeResult(result)}, {"seat", match.seat}, {"moves", match.moves}});
    else
        print(fmt::format("{} in seat {}, by {}, after {} moves\n",
                          result.winner == kNobody      ? "Drawn"
                          : result.winner == match.seat ? "Won"
                                                        : "Lost",
                          match.seat, nameOf(result.by), match.moves));
    flushResults();
}

/// Plays the ticket's match to its end. `onChange` sees to whatever comes before the deal.
void playSeat(UserData& user, const Ticket& ticket, const SeatOptions& options, ai::Player player,
              bool mayMove, const std::function<void(net::SeatLink&)>& onChange) {
    RemoteLoop loop(user.folder());
    auto owner = std::make_unique<net::SeatLink>(loop.database(), ticket, mayMove);
    net::SeatLink& link = *owner;
    auto* bot = new RemoteBot(link, std::move(player), [&user](const CardSet& set) {
        return user.cardSet(set.game())->hash() == set.hash() ? user.net(set.game()) : nullptr;
    });
    bot->setParent(&link);

    bool isPrinted = false;
    const auto printOnce = [&] {
        const Ticket::Progress& match = link.seat().ticket().match;
        if (match.result && !std::exchange(isPrinted, true))
            printOutcome(match, options.json);
    };
    // A match that is over has not failed, whatever becomes of the connection.
    const auto giveUp = [&](const Text& why) {
        loop.attempt(printOnce);
        isPrinted ? loop.quit() : loop.fail(why.in("en"));
    };
    QTimer patience;
    patience.setSingleShot(true);
    QObject::connect(&patience, &QTimer::timeout, &link,
                     [&] { giveUp(link.trouble().value_or(Text())); });
    QObject::connect(&link, &net::SeatLink::failed, giveUp);
    QObject::connect(&link, &net::SeatLink::changed, [&] {
        loop.attempt([&] {
            onChange(link);
            const Ticket& now = link.seat().ticket();
            if (link.seat().isSeated())
                printOnce();
            if (isPrinted && now.match.settled)
                loop.quit();
            else if (!now.match.result && !link.trouble())
                patience.stop();
            else if (!patience.isActive())
                patience.start(!now.match.result ? std::chrono::seconds(options.waitSeconds)
                               : now.referee     ? kHostsFarewell
                                                 : kGuestsFarewell);
        });
    });
    loop.run(std::move(owner));
}

/// The match that the same command left unfinished.
std::optional<Ticket> unfinishedLike(db::RemoteStore& store, const Ticket& wanted) {
    for (const Ticket& ticket : store.tickets()) {
        if (ticket.role == remote::kHost && !ticket.match.settled &&
            ticket.set->hash() == wanted.set->hash() && ticket.deck == wanted.deck &&
            ticket.seating.player == wanted.seating.player &&
            ticket.seating.name == wanted.seating.name &&
            ticket.match.first == wanted.match.first &&
            ticket.referee.has_value() == wanted.referee.has_value() &&
            (ticket.referee || ticket.invitation.fingerprint == wanted.invitation.fingerprint))
            return ticket;
    }
    return std::nullopt;
}

/// Once its result is printed, the next `host` must start another match.
void settleIfOver(db::RemoteStore& store, const std::string& ticketId) {
    for (Ticket& ticket : store.tickets()) {
        if (ticket.id() == ticketId && ticket.match.result && !ticket.match.settled) {
            tell("note: the guest has not confirmed that it has the record");
            ticket.match.settled = true;
            store.save(ticket, std::nullopt);
        }
    }
}

int runHost(UserData& user, const HostOptions& options) {
    const Listening& listening = options.listening;
    const bool isServed = !options.server.empty();
    if (isServed && (listening.bind || listening.port || !listening.advertised.host.empty()))
        throw UsageError("--server goes with none of --bind, --port and --advertise");
    const ai::Player player = readPlayer(options.seat.player).player;
    const Deck deck = legalDeck(user, options.seat.deck,
                                readDeckAndItsSet(user, options.seat.deck, options.game));
    const CardSetPtr set = user.requireCardSet(options.game);
    db::RemoteStore& store = user.open().remote();

    const auto identity =
        isServed ? std::nullopt : std::optional(net::newIdentity({net::kLoopback}));
    const Invitation address = isServed
                                   ? Invitation::parse(options.server, Invitation::Kind::Server)
                                   : net::addressOf(*identity);
    const auto first = std::ranges::find(remote::kFirstNames, options.first);
    Ticket ticket = Ticket::forHost(
        address, set, static_cast<remote::First>(first - remote::kFirstNames.begin()));
    ticket.referee = identity;
    ticket.seating = options.seat.seatingWith(deck);
    ticket.deck = cardIds(deck.cards);
    if (const auto earlier = options.afresh ? std::nullopt : unfinishedLike(store, ticket)) {
        ticket = *earlier;
        tell("note: this resumes an unfinished match; --new starts another");
    }

    const int port = listening.port.value_or(0);
    if (isServed) {
        ticket.invitation.endpoint = address.endpoint;
    } else {
        ticket.referee->bound.host = listening.bind.value_or(net::kLoopback);
        // Of the free ports, the one that it had before keeps the invitation good.
        if (port != 0)
            ticket.referee->bound.port = port;
        ticket.invitation.endpoint = net::addressOf(*ticket.referee, listening.advertised).endpoint;
    }
    bool isAnnounced = false;
    playSeat(user, ticket, options.seat, player, port == 0, [&](net::SeatLink& link) {
        if (link.seat().isSeated() && !std::exchange(isAnnounced, true)) {
            print(link.seat().ticket().invitation.text() + '\n');
            flushResults();
        }
    });
    settleIfOver(store, ticket.id());
    return kSuccess;
}

void sitDown(UserData& user, const JoinOptions& options, net::SeatLink& link) {
    const remote::Offer offer = *link.seat().offer();
    const CardSetPtr set = link.seat().ticket().set;
    if (!set) {
        if (!options.acceptsSet && user.cardSet(offer.game)->hash() != offer.setHash)
            throw InputError(fmt::format("the host plays with the card set {}; add --accept-set to "
                                         "receive it and play with it",
                                         inQuotes(offer.setName)));
        return link.act(&remote::SeatClient::fetchCards);
    }
    if (user.cardSet(offer.game)->hash() != set->hash())
        user.adoptSet({.custom = {.key = {}, .set = set, .origin = {}}});
    const Deck deck =
        legalDeck(user, options.seat.deck, readDeckArgument(user, options.seat.deck, offer.game));
    link.act(&remote::SeatClient::sit, options.seat.seatingWith(deck), cardIds(deck.cards), 0);
}

int runJoin(UserData& user, const JoinOptions& options) {
    constexpr std::size_t kMostPastedBytes = 4096;
    const ai::Player player = readPlayer(options.seat.player).player;
    const Invitation invitation = Invitation::parse(
        options.invitation == "-" ? readInput("-", kMostPastedBytes) : options.invitation);
    const Ticket ticket =
        user.open().remote().ticketFor(invitation).value_or(Ticket::forGuest(invitation));
    if (ticket.match.settled) {
        printOutcome(ticket.match, options.seat.json);
        return kSuccess;
    }
    if (!ticket.deck.empty() && ticket.seating.player != withoutLocalPath(options.seat.player))
        throw InputError(
            fmt::format("this match was begun by {}, and no other player may finish it",
                        inQuotes(ticket.seating.player)));
    user.chosenSet(); // A bad --set is refused now, and not at the first move.
    playSeat(user, ticket, options.seat, player, false, [&](net::SeatLink& link) {
        if (link.seat().offer() && link.seat().ticket().deck.empty())
            sitDown(user, options, link);
    });
    return kSuccess;
}

} // namespace

void declareFriends(const Command& program) {
    auto& hosting = program.keep<HostOptions>();
    const Command host = program.add(
        "host", "Hosts a match for another computer; prints the invitation", runHost, hosting);
    host.game("GAME", hosting.game).required();
    hosting.seat.declare(host);
    hosting.listening.declare(host, "0");
    host.text("--server", hosting.server, "The address that a serve command printed")
        .shownAs("ADDRESS");
    host.choice("--first", hosting.first, {"host", "guest", "chance"},
                "Who starts; host by default");
    host.flag("--new", hosting.afresh, "Starts another match, though one is unfinished");

    auto& joining = program.keep<JoinOptions>();
    const Command join =
        program.add("join", "Takes the other seat of a hosted match, or rejoins", runJoin, joining);
    join.text("INVITATION", joining.invitation, "The host's line, or - for standard input")
        .required();
    joining.seat.declare(join);
    join.flag("--accept-set", joining.acceptsSet, "Plays with the host's custom card set");
}

} // namespace rr::cli
