#include "app/play/ring/exchange.h"

namespace rr::app {

void RingExchange::restart(const ring::Table& first) {
    links_.clear();
    openPunch_.reset();
    if (first.phase == ring::Phase::Answer) {
        const Seat puncher = other(first.punch.target);
        addLink({EventType::Played, puncher, first.punch.card},
                puncher == first.active ? Link::Role::Lead : Link::Role::Riposte);
        openPunch_ = 0;
        links_[0].thrown = first.punch.damage;
    }
}

void RingExchange::track(const Event& event, const PlayerView& view) {
    switch (event.type) {
    case EventType::Played: return addLink(event, roleOf(view.card(event.card).kind));
    case EventType::Spat:
        addLink(event, Link::Role::Spit);
        links_.back().amount = event.amount;
        return;
    case EventType::Discarded: return addLink(event, Link::Role::Discard);
    case EventType::Punched:
        if (Link* link = latestLink(event.player, event.card)) {
            link->thrown = event.amount;
            openPunch_ = link - links_.data();
        }
        return;
    case EventType::Softened:
        if (Link* link = latestLink(event.player, event.card))
            link->role = Link::Role::Brace;
        return;
    case EventType::Stopped: return endPunch(Link::End::Stopped, 0);
    case EventType::Damaged:
        if (event.cause == Cause::Punch)
            return endPunch(Link::End::Landed, event.amount);
        if (Link* link = latestLink(other(event.player), event.card);
            link != nullptr && event.cause == Cause::Remise) {
            link->end = Link::End::Landed;
            link->amount = event.amount;
        }
        return;
    case EventType::TurnBegan: openPunch_.reset(); return links_.clear();
    default: return;
    }
}

RingExchange::Link::Role RingExchange::roleOf(const std::string& kind) const {
    if (openPunch_ && kind == "attack")
        return Link::Role::Remise;
    if (openPunch_)
        return kind == "dodge" ? Link::Role::Dodge : Link::Role::Riposte;
    if (kind == "stance")
        return Link::Role::Stance;
    return kind == "recovery" ? Link::Role::Recovery : Link::Role::Lead;
}

RingExchange::Link* RingExchange::latestLink(Seat player, CardIndex card) {
    const auto found = std::find_if(links_.rbegin(), links_.rend(), [&](const Link& link) {
        return link.player == player && link.card == card && link.role != Link::Role::Discard;
    });
    return found == links_.rend() ? nullptr : &*found;
}

void RingExchange::addLink(const Event& event, Link::Role role) {
    const auto isQuiet = [](Link::Role of) {
        return of == Link::Role::Spit || of == Link::Role::Recovery || of == Link::Role::Stance;
    };
    const bool goesOn = openPunch_ || event.cause == Cause::Card ||
                        (!links_.empty() && links_.back().player == event.player && isQuiet(role) &&
                         isQuiet(links_.back().role));
    if (!goesOn)
        links_.clear();
    links_.push_back({++lastLinkKey_, event.player, event.card, role});
}

void RingExchange::endPunch(Link::End end, int damage) {
    if (const std::optional<std::size_t> punch = std::exchange(openPunch_, {})) {
        links_[*punch].end = end;
        links_[*punch].amount = damage;
    }
}

QList<RingLink> RingExchange::rows(const PlayerView& view, const Lineup& lineup) const {
    QList<RingLink> shown;
    for (const Link& link : links_) {
        shown << RingLink{.key = QString::number(link.key),
                          .cardId = idOfCard(view, link.card),
                          .side = lineup.sideOf(link.player),
                          .label = linkText(link, lineup),
                          .outcome = outcomeText(link),
                          .landed = link.end == Link::End::Landed,
                          .spent =
                              link.role == Link::Role::Spit || link.role == Link::Role::Discard,
                          .spat = link.role == Link::Role::Spit,
                          .damage = link.thrown};
    }
    return shown;
}

QString RingExchange::outcomeText(const Link& link) {
    if (link.role == Link::Role::Spit)
        return link.amount > 0 ? tr("+%n energy", nullptr, link.amount) : tr("Energy was full");
    if (link.end == Link::End::None)
        return {};
    return link.end == Link::End::Landed ? tr("Lands for %1").arg(link.amount) : tr("Stopped");
}

QString RingExchange::linkText(const Link& link, const Lineup& lineup) {
    const bool you = lineup.isYou(link.player);
    const QString name = lineup.name(link.player);
    switch (link.role) {
    case Link::Role::Lead: return you ? tr("You lead") : tr("%1 leads").arg(name);
    case Link::Role::Riposte: return you ? tr("You riposte") : tr("%1 ripostes").arg(name);
    case Link::Role::Dodge: return you ? tr("You dodge") : tr("%1 dodges").arg(name);
    case Link::Role::Brace: return you ? tr("You brace") : tr("%1 braces").arg(name);
    case Link::Role::Stance: return you ? tr("Your stance") : tr("%1’s stance").arg(name);
    case Link::Role::Remise: return you ? tr("You trade blows") : tr("%1 trades blows").arg(name);
    case Link::Role::Recovery: return you ? tr("You recover") : tr("%1 recovers").arg(name);
    case Link::Role::Spit: return you ? tr("You spit") : tr("%1 spits").arg(name);
    default: return you ? tr("You discard") : tr("%1 discards").arg(name);
    }
}

} // namespace rr::app
