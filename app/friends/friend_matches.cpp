#include "app/friends/friend_matches.h"

#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/reading.h"
#include "app/base/settings.h"
#include "database/worker.h"
#include "engine/remote/ticket.h"

namespace rr::app {

void FriendMatches::begin() {
    connect(&settings(), &Settings::languageChanged, this, &FriendMatches::load);
    load();
}

void FriendMatches::load() {
    const auto take = [this](const std::vector<remote::Ticket>& tickets) {
        QList<FriendLine> lines;
        for (const remote::Ticket& ticket : tickets) {
            if (!ticket.match.settled && ticket.seating.isPerson())
                lines << lineOf(ticket);
        }
        setRows(lines);
        loaded_ = true;
        emit loadedChanged();
    };
    readOrEmpty(
        services(), this, [](db::Database& stored) { return stored.remote().tickets(); }, take);
}

FriendLine FriendMatches::lineOf(const remote::Ticket& ticket) {
    const remote::Ticket::Progress& match = ticket.match;
    const QString game = Names::gameName(Game::of(ticket.set->game()));
    const bool isTaken = !match.friendCommitment.empty();
    return {.key = qt(ticket.id()),
            .title = ticket.friendName.empty() ? game
                                               : tr("%1 with %2").arg(game, qt(ticket.friendName)),
            .standing = !isTaken         ? tr("Invitation not taken yet")
                        : match.result   ? tr("Over, but your friend may lack the result")
                        : match.isMyMove ? tr("Your move")
                                         : tr("%n move(s) so far", nullptr, match.moves),
            .yourMove = match.isMyMove,
            .request = {std::make_shared<const remote::Ticket>(ticket)}};
}

void FriendMatches::forget(const QString& key) {
    database().post([id = key.toStdString()](db::Database& stored) { stored.remote().forget(id); });
    load();
}

} // namespace rr::app
