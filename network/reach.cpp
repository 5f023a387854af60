#include "network/reach.h"

#include "engine/core/phrases.h"

#include <QNetworkInterface>

namespace rr::net {

Reach reachOf(const std::string& host) {
    const QHostAddress address(QString::fromStdString(host));
    if (address.isLoopback() || host == "localhost")
        return Reach::ThisComputer;
    // RFC 1918's three, carriers' and VPNs' shared range, and IPv6's own.
    for (const char* subnet :
         {"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"}) {
        if (address.isInSubnet(QHostAddress::parseSubnet(subnet)))
            return Reach::LocalNetwork;
    }
    return address.isLinkLocal() || host.ends_with(".local") ? Reach::LocalNetwork
                                                             : Reach::Internet;
}

bool isEveryAddress(const std::string& host) {
    const QHostAddress address(QString::fromStdString(host));
    return address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

std::vector<std::string> ownAddresses() {
    std::multimap<int, std::string> byRank;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (!card.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            const QHostAddress address = entry.ip();
            // A temporary address would be gone before an unfinished match is taken up again.
            if (address.isLoopback() || address.isLinkLocal() ||
                entry.dnsEligibility() == QNetworkAddressEntry::DnsIneligible)
                continue;
            const bool isIpv6 = address.protocol() == QAbstractSocket::IPv6Protocol;
            byRank.emplace(isIpv6 ? 1 : 0, address.toString().toStdString());
        }
    }
    std::vector<std::string> addresses;
    for (const auto& entry : byRank)
        addresses.push_back(entry.second);
    addresses.emplace_back(kLoopback);
    return addresses;
}

std::string successorOf(const std::string& bound, std::span<const std::string> own) {
    if (std::ranges::count(own, bound) > 0)
        return bound;
    for (const Reach reach : {reachOf(bound), Reach::LocalNetwork}) {
        if (const auto found = std::ranges::find(own, reach, reachOf); found != own.end())
            return *found;
    }
    return bound;
}

Text whyUnreachable(const remote::Endpoint& endpoint, Obstacle obstacle) {
    if (obstacle == Obstacle::NoSuchName)
        return phrase("friends.reach.name", {endpoint.host});
    if (obstacle == Obstacle::Cut)
        return phrase("friends.reach.cut", {endpoint.text()});
    constexpr std::array kAdvice{"friends.reach.computer", "friends.reach.network",
                                 "friends.reach.internet"};
    return joined(
        {phrase(obstacle == Obstacle::Refused ? "friends.reach.refused" : "friends.reach.silence",
                {endpoint.text()}),
         phrase(kAdvice[static_cast<int>(reachOf(endpoint.host))], endpoint.port)});
}

} // namespace rr::net
