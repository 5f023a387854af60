#include "app/friends/friend_match.h"

#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/progress/outfit.h"
#include "database/worker.h"
#include "engine/remote/far_host.h"
#include "network/seat_link.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rr::app {
namespace {

using remote::SeatClient;

/// A laptop may have another address by the time that a hosted match is taken up again.
void followOwnAddress(remote::Ticket& ticket) {
    std::string& bound = ticket.referee->bound.host;
    const std::string successor = net::successorOf(bound, net::ownAddresses());
    if (ticket.invitation.endpoint.host == bound)
        ticket.invitation.endpoint.host = successor;
    bound = successor;
}

} // namespace

FriendMatch::FriendMatch(QObject* parent) : Model(parent) {
    emotePause_.setSingleShot(true);
    connect(&emotePause_, &QTimer::timeout, this, &FriendMatch::changed);
}

FriendMatch::~FriendMatch() = default;

void FriendMatch::begin() {
    connect(&settings(), &Settings::languageChanged, this, &FriendMatch::languageChanged);
    connect(&settings(), &Settings::languageChanged, this, &FriendMatch::changed);
}

void FriendMatch::open(MatchController* table, const FriendRequest& request) {
    if (!request.ticket) {
        failure_ = phrase("friends.none-chosen");
        return emit changed();
    }
    if (table_ != table) {
        connect(table, &MatchController::rematchWanted, this, [this] {
            if (link_ && !failure_)
                link_->act(&SeatClient::askRematch);
        });
    }
    table_ = table;
    request_ = request;
    link_.reset();
    failure_.reset();
    emit changed();
    database().run(
        this,
        [wanted = request.ticket](db::Database& stored) {
            for (remote::Ticket& ticket : stored.remote().tickets()) {
                if (ticket.key != wanted->key)
                    continue;
                if (ticket.role == remote::kGuest)
                    ticket.invitation.endpoint = wanted->invitation.endpoint;
                return std::move(ticket);
            }
            return *wanted;
        },
        [this](remote::Ticket ticket) { start(std::move(ticket)); },
        [this](const db::Error& error) {
            failure_ = sentence(error.cause());
            emit changed();
        });
}

void FriendMatch::start(remote::Ticket ticket) {
    if (ticket.referee)
        followOwnAddress(ticket);
    link_ = std::make_unique<net::SeatLink>(database(), std::move(ticket), true);
    connect(link_.get(), &net::SeatLink::changed, this, &FriendMatch::noteCompany);
    connect(link_.get(), &net::SeatLink::failed, this, [this](const Text& why) {
        failure_ = why;
        // A finished match stays on show, whatever becomes of the connection.
        if (situation() == Failed) {
            table_->close();
            host_.reset();
        }
        emit changed();
    });
    connect(link_.get(), &net::SeatLink::told, this, [this](const remote::News& news) {
        if (const auto* arrived = std::get_if<remote::Arrived>(&news))
            show(*arrived);
        else if (const auto* moved = std::get_if<remote::Moved>(&news))
            show(*moved);
        else if (const auto* emote = std::get_if<remote::Emote>(&news))
            showEmote(false, static_cast<int>(*emote));
        else
            navigation().notify(tr("%1 would rather play on.").arg(friendName()));
    });
}

void FriendMatch::show(const remote::Arrived& arrived) {
    if (host_ && arrived.match == shownMatch_) {
        passOn(host_->follow(arrived));
        if (arrived.takenBack)
            navigation().notify(tr("The move is taken back."));
        return;
    }
    shownMatch_ = arrived.match;
    const QPointer link(link_.get());
    host_ = std::make_shared<remote::FarHost>(
        arrived, remote::FarHost::Wire{.move =
                                           [link](int at, const std::string& move) {
                                               if (link)
                                                   link->act(&SeatClient::move, at, move);
                                           },
                                       .concede =
                                           [link] {
                                               if (link)
                                                   link->act(&SeatClient::concede);
                                           }});
    MatchPlan plan{.set = seat().ticket().set, .record = arrived.position.record};
    plan.can.save = plan.can.help = false;
    plan.key = qt(seat().ticket().historyKey());
    plan.practice = true;
    plan.farHost = host_;
    plan.friendFace = faceOfAvatar(seat().friendAvatar());
    table_->open(plan);
    emit changed();
}

void FriendMatch::show(const remote::Moved& moved) {
    if (host_)
        passOn(host_->follow(moved));
}

/// A mere confirmation must not reach the table, where it would put down a lifted card.
void FriendMatch::passOn(bool jumped) {
    if (jumped || host_->isMidMove())
        table_->followHost(jumped);
}

void FriendMatch::noteCompany() {
    // The result sheet hides the table's own notice.
    const bool isAsked = situation() == AskedRematch;
    if (isAsked && !wasAskedRematch_)
        navigation().notify(headline());
    wasAskedRematch_ = isAsked;
    emit changed();
}

const SeatClient& FriendMatch::seat() const {
    return link_->seat();
}

QString FriendMatch::friendName() const {
    const std::string& name = seat().ticket().friendName;
    return name.empty() ? tr("Your friend") : qt(name);
}

FriendMatch::Situation FriendMatch::situation() const {
    const bool isOver = link_ && host_ && seat().ticket().match.result;
    if (failure_)
        return isOver ? FriendLeft : Failed;
    if (!link_)
        return Connecting;
    if (link_->trouble())
        return isOver ? FriendLeft : link_->hostHasLeft() ? FriendAway : LinkLost;
    if (!seat().isSeated())
        return Connecting;
    const SeatClient::Company& company = seat().company();
    if (seat().ticket().match.friendCommitment.empty())
        return Inviting;
    if (!company.friendIsHere)
        return isOver ? FriendLeft : FriendAway;
    if (isOver)
        return seat().wantsRematch()        ? AskingRematch
               : company.friendWantsRematch ? AskedRematch
                                            : Playing;
    if (!host_)
        return Connecting;
    return company.askingBack ? AskingBack : company.friendAsksBack ? AskedBack : Playing;
}

QString FriendMatch::headline() const {
    switch (situation()) {
    case Connecting: return tr("Connecting…");
    case Inviting: return tr("Send this line to your friend");
    case Playing: break;
    case FriendAway: return tr("%1 is away. The match is saved.").arg(friendName());
    case FriendLeft: return tr("%1 has left.").arg(friendName());
    case LinkLost: return tr("No connection. Trying again…");
    case AskingBack: return tr("Asking %1 to let you take your move back…").arg(friendName());
    case AskedBack: return tr("%1 asks to take their last move back.").arg(friendName());
    case AskingRematch: return tr("Asking %1 for a rematch…").arg(friendName());
    case AskedRematch: return tr("%1 would like a rematch.").arg(friendName());
    case Failed: return tr("The match cannot go on");
    }
    return {};
}

QString FriendMatch::detail() const {
    if (!invitation().isEmpty() && request_.ticket->seated &&
        seat().ticket().invitation != request_.ticket->invitation && !link_->hostHasLeft())
        return tr("Your address has changed. Send your friend the invitation again.");
    switch (situation()) {
    case Inviting:
        return seat().ticket().referee
                   ? tr("They choose Join and paste it. The first person to use it gets the seat. "
                        "They can connect only while you have this match open.")
                   : tr("They choose Join and paste it. The first person to use it gets the seat. "
                        "You may leave, and open the match again from the home screen.");
    case FriendAway:
        if (link_->hostHasLeft())
            return inUiLanguage(link_->trouble().value_or(Text()));
        break;
    case LinkLost: return inUiLanguage(*link_->trouble());
    case Failed: return inUiLanguage(*failure_);
    default: break;
    }
    return {};
}

QString FriendMatch::invitation() const {
    const bool isWanted = situation() == Inviting || situation() == FriendAway;
    return isWanted && seat().ticket().role == remote::kHost ? qt(seat().ticket().invitation.text())
                                                             : QString();
}

void FriendMatch::copyInvitation() {
    QGuiApplication::clipboard()->setText(invitation());
    navigation().notify(tr("Invitation copied"));
}

bool FriendMatch::canAskBack() const {
    return situation() == Playing && seat().mayAskBack();
}

void FriendMatch::askBack() {
    if (canAskBack())
        link_->act(&SeatClient::askBack);
}

void FriendMatch::answerBack(bool accepts) {
    if (situation() == AskedBack)
        link_->act(&SeatClient::answerBack, accepts);
}

QList<ChoiceOption> FriendMatch::emotes() {
    const std::array<QString, remote::kEmoteNames.size()> words{tr("Hello!"),  tr("Well played!"),
                                                                tr("Oops!"),   tr("Let me think…"),
                                                                tr("Thanks!"), tr("Good game!")};
    QList<ChoiceOption> options;
    for (int emote = 0; emote < std::ssize(words); ++emote)
        options << ChoiceOption{.value = emote, .text = words[emote]};
    return options;
}

bool FriendMatch::canEmote() const {
    return link_ && seat().company().friendIsHere && !emotePause_.isActive();
}

void FriendMatch::emote(int emote) {
    if (!canEmote() || emote < 0 || emote >= std::ssize(remote::kEmoteNames))
        return;
    // With a margin, since the referee counts from when each one reaches it.
    emotePause_.start(remote::kEmotePause + std::chrono::seconds(1));
    link_->act(&SeatClient::emote, static_cast<remote::Emote>(emote));
    showEmote(true, emote);
}

void FriendMatch::showEmote(bool mine, int emote) {
    const QString text = emotes().at(emote).text;
    emit emoted(mine, text, mine ? text : tr("%1 says: %2").arg(friendName(), text));
}

} // namespace rr::app
