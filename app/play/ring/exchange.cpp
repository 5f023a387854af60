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
    case EventType::Played: {
        const std::string& kind = view.card(event.card).kind;
        if (!openPunch_)
            return addLink(event, kind == "recovery" ? Link::Role::Recovery : Link::Role::Lead);
        if (kind == "attack")
            return addLink(event, Link::Role::Remise);
        return addLink(event, kind == "dodge" ? Link::Role::Dodge : Link::Role::Riposte);
    }
    case EventType::Spat:
        addLink(event, Link::Role::Spit);
        links_.back().amount = event.amount;
        return;
    case EventType::Discarded: return addLink(event, Link::Role::Discard);
    case EventType::Punched:
        if (links_.empty()) // Another computer's events may come in any order.
            return;
        openPunch_ = links_.size() - 1;
        links_.back().thrown = event.amount;
        return;
    case EventType::Stopped: return endPunch(Link::End::Stopped, 0);
    case EventType::Damaged: return endPunch(Link::End::Landed, event.amount);
    case EventType::TurnBegan: openPunch_.reset(); return links_.clear();
    default: return;
    }
}

void RingExchange::addLink(const Event& event, Link::Role role) {
    const auto isQuiet = [](Link::Role of) {
        return of == Link::Role::Spit || of == Link::Role::Recovery;
    };
    const bool goesOn = openPunch_ || event.cause == Cause::Card ||
                        (!links_.empty() && links_.back().player == event.player && isQuiet(role) &&
                         isQuiet(links_.back().role));
    if (!goesOn)
        links_.clear();
    links_.push_back({++lastLinkKey_, event.player, event.card, role});
}

/// With no punch open, it is the blow given back by the latest card.
void RingExchange::endPunch(Link::End end, int damage) {
    if (links_.empty())
        return;
    Link& link = links_[std::exchange(openPunch_, {}).value_or(links_.size() - 1)];
    link.end = end;
    link.amount = damage;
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
    case Link::Role::Remise: return you ? tr("You trade blows") : tr("%1 trades blows").arg(name);
    case Link::Role::Recovery: return you ? tr("You recover") : tr("%1 recovers").arg(name);
    case Link::Role::Spit: return you ? tr("You spit") : tr("%1 spits").arg(name);
    default: return you ? tr("You discard") : tr("%1 discards").arg(name);
    }
}

} // namespace rr::app
