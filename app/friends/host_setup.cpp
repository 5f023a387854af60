#include "app/friends/host_setup.h"

#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "network/identity.h"
#include "network/reach.h"

namespace rr::app {

void HostSetup::begin() {
    for (const std::string& address : net::ownAddresses())
        addresses_ << qt(address);
    FriendSetup::begin();
    decks()->show(Game::id(game()));
}

Game::Id HostSetup::game() const {
    return settings().game();
}

void HostSetup::setGame(Game::Id game) {
    settings().setGame(game);
    decks()->show(Game::id(game));
}

HostSetup::Starter HostSetup::first() const {
    const auto found = std::ranges::find(remote::kFirstNames, choice("first").toStdString());
    return found == remote::kFirstNames.end()
               ? Coin
               : static_cast<Starter>(found - remote::kFirstNames.begin());
}

void HostSetup::setFirst(Starter first) {
    choose("first", qt(remote::kFirstNames.at(first)));
}

void HostSetup::choosePlace(const QString& name, const QString& value) {
    choose(name, value);
    setProblem({});
}

QList<ChoiceOption> HostSetup::addresses() const {
    QList<ChoiceOption> options;
    for (const QString& address : addresses_) {
        const net::Reach reach = net::reachOf(address.toStdString());
        const QString label = reach == net::Reach::ThisComputer   ? tr("This computer only")
                              : reach == net::Reach::LocalNetwork ? tr("Local network")
                                                                  : tr("Internet");
        options << ChoiceOption{.value = address, .text = label + " · " + address};
    }
    return options;
}

QString HostSetup::address() const {
    return addresses_.contains(choice("address")) ? choice("address") : addresses_.front();
}

QString HostSetup::reach() const {
    const QString port = QString::number(remote::kUsualPort);
    switch (net::reachOf(address().toStdString())) {
    case net::Reach::ThisComputer: return tr("Only another window on this computer can join.");
    case net::Reach::LocalNetwork:
        return tr("A friend on the same Wi-Fi or VPN can join. For one elsewhere, have your router "
                  "forward TCP port %1 here and give its address below, or use a server.")
            .arg(port);
    case net::Reach::Internet: break;
    }
    return tr("A friend anywhere can join, if your firewall lets TCP port %1 through.").arg(port);
}

void HostSetup::invite() try {
    std::optional<remote::RefereeIdentity> referee;
    remote::Invitation place;
    if (isOnServer()) {
        place = remote::Invitation::parse(server().toStdString(), remote::Invitation::Kind::Server);
    } else {
        const std::string advertised = publicAddress().trimmed().toStdString();
        referee = net::newIdentity({address().toStdString(), remote::kUsualPort});
        place = net::addressOf(*referee, advertised.empty() ? remote::Endpoint()
                                                            : remote::Endpoint::parse(advertised));
    }
    remote::Ticket ticket = remote::Ticket::forHost(place, services().cardSet(Game::id(game())),
                                                    static_cast<remote::First>(first()));
    ticket.referee = std::move(referee);
    sitDown(std::move(ticket));
} catch (const InputError& error) {
    setProblem(error.problem().worded());
}

} // namespace rr::app
