#include "network/seat_link.h"

#include "database/worker.h"
#include "network/identity.h"
#include "network/line_socket.h"
#include "network/referee_server.h"

namespace rr::net {
namespace {

using remote::Fault;

constexpr std::chrono::seconds kTimeToConnect(8);
constexpr std::chrono::seconds kHeartbeat(5);
constexpr std::chrono::seconds kLongestRefereeSilence(20);
/// The pause between two calls doubles from the first to the last.
constexpr std::chrono::milliseconds kFirstPause(50);
constexpr int kDoublings = 5;
/// A busy referee hangs up on newcomers, so even a first call is worth a few more.
constexpr int kCallsWhenCut = 4;

Obstacle obstacleOf(QAbstractSocket::SocketError error, bool wasEncrypted) {
    if (wasEncrypted)
        return Obstacle::Cut;
    switch (error) {
    case QAbstractSocket::HostNotFoundError: return Obstacle::NoSuchName;
    case QAbstractSocket::ConnectionRefusedError: return Obstacle::Refused;
    case QAbstractSocket::SocketTimeoutError:
    case QAbstractSocket::NetworkError: return Obstacle::Silence;
    default: return Obstacle::Cut;
    }
}

} // namespace

SeatLink::SeatLink(db::Worker& database, remote::Ticket ticket, bool mayMove)
    : database_(database), client_(std::move(ticket)),
      target_(client_.ticket().invitation.endpoint),
      isWorthWaitingFor_(client_.ticket().seated ||
                         (client_.ticket().role == remote::kGuest && client_.ticket().set)) {
    redial_.setSingleShot(true);
    connect(&redial_, &QTimer::timeout, this, &SeatLink::dial);
    connect(&heartbeat_, &QTimer::timeout, this, [this] { act(&remote::SeatClient::ping); });
    if (client_.ticket().referee)
        startOwnReferee(mayMove);
    else
        redial_.start(0);
}

SeatLink::~SeatLink() {
    hangUp();
}

void SeatLink::startOwnReferee(bool mayMove) {
    const remote::Ticket& ticket = client_.ticket();
    referee_ = std::make_unique<RefereeServer>(database_, QString::fromStdString(ticket.id()),
                                               *ticket.referee, mayMove);
    connect(referee_.get(), &RefereeServer::failed, this,
            [this](const Text& why) { fail(sentence(why)); });
    connect(referee_.get(), &RefereeServer::listening, this, [this] {
        remote::Ticket moved = client_.ticket();
        remote::Endpoint& advertised = moved.invitation.endpoint;
        target_ = referee_->identity().bound;
        // Unless a router passes another port on to this one.
        if (advertised.port == moved.referee->bound.port)
            advertised.port = target_.port;
        moved.referee = referee_->identity();
        client_ = remote::SeatClient(std::move(moved));
        if (isEveryAddress(target_.host))
            target_.host = target_.host.find(':') == std::string::npos ? kLoopback : "::1";
        dial();
    });
}

void SeatLink::dial() {
    if (!QSslSocket::supportsSsl())
        return fail(sentence(phrase("friends.no-tls")));
    socket_ = new LineSocket({.longestLine = [] { return remote::kMaxRefereeLine; },
                              .line = [this](std::string_view line) { receive(line); },
                              .lost =
                                  [this](QAbstractSocket::SocketError error) {
                                      redial(obstacleOf(error, heartbeat_.isActive()));
                                  }},
                             this);
    connect(socket_, &QSslSocket::encrypted, this, [this, call = call_] {
        if (call == call_)
            greet();
    });
    socket_->setPatience(kTimeToConnect);
    socket_->connectToHostEncrypted(QString::fromStdString(target_.host), target_.port);
}

void SeatLink::greet() {
    // Nothing has been said yet, so an impostor learns no secret.
    if (fingerprintOf(socket_->peerCertificate()) != client_.ticket().invitation.fingerprint)
        return fail(sentence(describe(Fault::Impostor)));
    isWorthWaitingFor_ = true;
    socket_->setPatience(kLongestRefereeSilence);
    heartbeat_.start(kHeartbeat);
    act(&remote::SeatClient::greet);
}

void SeatLink::receive(std::string_view line) {
    try {
        client_.receive(line);
        if (client_.isSeated() || client_.offer()) {
            trouble_.reset();
            failedCalls_ = 0;
        }
        flush();
    } catch (const remote::Refused& refusal) {
        const Fault fault = refusal.fault();
        if (fault == Fault::TooFast)
            return redial(Obstacle::Cut);
        flush();
        const remote::Ticket& ticket = client_.ticket();
        const bool neverSat =
            !ticket.seated && (fault == Fault::Taken || fault == Fault::Unknown ||
                               fault == Fault::Full || ticket.role == remote::kHost);
        // A person can remove a match that the referee has forgotten. A program would retry it for
        // ever.
        const bool isGone =
            fault == Fault::Unknown && !ticket.match.result && !ticket.seating.isPerson();
        if (neverSat || isGone)
            database_.post(
                [id = ticket.id()](db::Database& stores) { stores.remote().forget(id); });
        fail(sentence(causeOf(refusal)));
    }
}

void SeatLink::redial(Obstacle obstacle) {
    hangUp();
    // This address has worked before and still answers, so advice about networks would mislead.
    // A tunnel that leads nowhere does not refuse a call, but cuts each one.
    const remote::Ticket& ticket = client_.ticket();
    const bool wasClosed = ticket.seated && (obstacle == Obstacle::Refused ||
                                             (obstacle == Obstacle::Cut && failedCalls_ > 0));
    hostHasLeft_ = wasClosed && ticket.friendReferees;
    const Text why = hostHasLeft_ ? phrase("friends.reach.host-left")
                     : wasClosed  ? phrase("friends.reach.stopped", {target_.text()})
                                  : whyUnreachable(target_, obstacle);
    if (!isWorthWaitingFor_ && (obstacle != Obstacle::Cut || failedCalls_ == kCallsWhenCut))
        return fail(why);
    redial_.start(kFirstPause * (1 << std::min(failedCalls_++, kDoublings)));
    trouble_ = why;
    if (writes_ == 0)
        emit changed();
}

void SeatLink::hangUp() {
    ++call_;
    heartbeat_.stop();
    redial_.stop();
    client_.loseLink();
    if (LineSocket* socket = std::exchange(socket_, nullptr)) {
        socket->retire();
        socket->flush();
    }
}

void SeatLink::fail(const Text& why) {
    if (std::exchange(hasFailed_, true))
        return;
    hangUp();
    // After the news that is still waiting for the disk.
    database_.run(this, [](db::Database&) {}, [this, why] { emit failed(why); });
}

void SeatLink::flush() {
    const auto work = std::make_shared<const remote::SeatClient::Work>(client_.takeWork());
    if (!work->ticket && writes_ == 0)
        return deliver(*work, call_);
    ++writes_;
    database_.run(
        this,
        [work](db::Database& stores) {
            if (work->ticket)
                stores.remote().save(*work->ticket, work->record);
        },
        [this, work, call = call_] {
            --writes_;
            deliver(*work, call);
        },
        [this](const db::Error& error) { fail(sentence(causeOf(error))); });
}

void SeatLink::deliver(const remote::SeatClient::Work& work, int call) {
    for (const std::string& line : work.lines) {
        if (call == call_ && socket_ != nullptr)
            socket_->send(line);
    }
    for (const remote::News& news : work.news)
        emit told(news);
    if (writes_ == 0)
        emit changed();
}

} // namespace rr::net
