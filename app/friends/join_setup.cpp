#include "app/friends/join_setup.h"

#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "database/worker.h"
#include "engine/match/editions.h"
#include "network/seat_link.h"

namespace rr::app {

JoinSetup::JoinSetup(QObject* parent) : FriendSetup(parent) {}

JoinSetup::~JoinSetup() = default;

void JoinSetup::look(const QString& invitation) try {
    if (stage_ != Pasting)
        return;
    const remote::Invitation wanted = remote::Invitation::parse(invitation.toStdString());
    stage_ = Calling;
    setProblem({});
    database().run(
        this, [wanted](db::Database& stored) { return stored.remote().ticketFor(wanted); },
        [this, wanted](const std::optional<remote::Ticket>& held) {
            if (stage_ != Calling)
                return;
            if (!held)
                call(remote::Ticket::forGuest(wanted));
            else if (held->match.settled)
                giveUp(phrase("friends.over"));
            else if (!held->seating.isPerson())
                giveUp(phrase("friends.bot-seat"));
            else
                emit ready({std::make_shared<const remote::Ticket>(*held)});
        },
        [this](const db::Error& error) { giveUp(error.worded()); });
} catch (const InputError& error) {
    setProblem(error.problem().worded());
}

void JoinSetup::call(const remote::Ticket& ticket) {
    link_ = std::make_unique<net::SeatLink>(database(), ticket);
    connect(link_.get(), &net::SeatLink::changed, this, &JoinSetup::follow);
    connect(link_.get(), &net::SeatLink::failed, this, &JoinSetup::giveUp);
}

void JoinSetup::follow() {
    const remote::SeatClient& seat = link_->seat();
    if (stage_ != Choosing && link_->trouble() && seat.offer())
        return giveUp(*link_->trouble());
    if (!seat.offer() || stage_ == Choosing)
        return;
    if (const CardSetPtr& set = seat.ticket().set) {
        isCustom_ = stage_ == Fetching;
        stage_ = Choosing;
        decks()->keepTo(set);
    } else if (stage_ == Calling) {
        isCustom_ = true;
        stage_ = Consenting;
    }
    emit changed();
}

void JoinSetup::acceptCards() {
    if (stage_ != Consenting)
        return;
    stage_ = Fetching;
    link_->act(&remote::SeatClient::fetchCards);
}

void JoinSetup::takeSeat() {
    if (stage_ == Choosing)
        sitDown(link_->seat().ticket());
}

void JoinSetup::cancel() {
    giveUp({});
}

void JoinSetup::giveUp(const Text& why) {
    if (link_) {
        // It may be the one that is speaking.
        link_->disconnect(this);
        link_->setParent(this);
        link_.release()->deleteLater();
    }
    stage_ = Pasting;
    setProblem(why);
}

QString JoinSetup::hostName() const {
    const std::string& name = link_->seat().offer()->hostName;
    return name.empty() ? tr("Your friend") : qt(name);
}

QString JoinSetup::headline() const {
    if (!hasOffer())
        return {};
    return tr("%1 invites you to play %2")
        .arg(hostName(), Names::gameName(Game::of(link_->seat().offer()->game)));
}

QString JoinSetup::cards() const {
    if (!hasOffer())
        return {};
    if (!isCustom_)
        return tr("With the game’s own cards: %1.")
            .arg(inUiLanguage(setTitle(*link_->seat().ticket().set)).toLower());
    return tr("With the card set “%1”, which is not one of the game’s own. It is used for this "
              "match and its review, and changes none of yours.")
        .arg(qt(link_->seat().offer()->setName));
}

QString JoinSetup::starter() const {
    if (!hasOffer())
        return {};
    switch (link_->seat().ticket().match.first) {
    case remote::First::Host: return tr("%1 starts.").arg(hostName());
    case remote::First::Guest: return tr("You start.");
    case remote::First::Chance: break;
    }
    return tr("A coin toss decides who starts.");
}

QString JoinSetup::referee() const {
    if (!hasOffer())
        return {};
    if (link_->seat().offer()->neutral)
        return tr("The server at %1 referees, so it holds both hands. Whoever runs it could look "
                  "at "
                  "them, but nobody can choose the deal.")
            .arg(qt(link_->seat().ticket().invitation.endpoint.host));
    return tr("Your friend’s computer referees, so it holds both hands. The app never shows yours, "
              "but a determined host could look. Nobody can choose the deal.");
}

} // namespace rr::app
