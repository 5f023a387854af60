#include "network/referee_server.h"

#include "database/worker.h"
#include "engine/remote/referee.h"
#include "network/line_socket.h"

#include <QNetworkProxy>
#include <QSslKey>
#include <QTcpServer>

namespace rr::net {
namespace {

constexpr std::chrono::seconds kTimeToSayHello(10);
constexpr std::chrono::seconds kLongestSeatSilence(60);
constexpr std::chrono::minutes kSweepInterval(10);

/// The wall clock's time at the start, moved on by a clock that never jumps.
remote::Time refereeTime() {
    using namespace std::chrono;
    static const auto offset =
        system_clock::now().time_since_epoch() - steady_clock::now().time_since_epoch();
    return remote::Time(
        duration_cast<milliseconds>(steady_clock::now().time_since_epoch() + offset));
}

} // namespace

/// Apart from RefereeServer, so that nothing above this layer includes Qt Network.
class RefereeServer::Door final : public QTcpServer {
public:
    Door(RefereeServer& owner, db::Worker& database, const QString& name,
         remote::RefereeIdentity identity, bool mayMove)
        : identity(std::move(identity)), owner_(owner), database_(database), name_(name),
          isServer_(name == db::RemoteStore::kServer),
          limits_(isServer_ ? kServerLimits : kHostLimits),
          referee_(this->identity.pass, limits_.matches, isServer_) {
        setProxy(QNetworkProxy::NoProxy);
        setListenBacklogSize(static_cast<int>(limits_.connections));
        flushSoon_.setSingleShot(true);
        connect(&flushSoon_, &QTimer::timeout, this, &Door::flush);
        connect(&sweep_, &QTimer::timeout, this, &Door::sweep);
        database_.run(
            this, [name](db::Database& stores) { return stores.remote().claim(name); },
            [this, mayMove](const db::RemoteStore::Claim& claim) { start(claim, mayMove); },
            [this](const db::Error& error) { fail(causeOf(error)); });
    }
    ~Door() override { hangUp(); }

    remote::RefereeIdentity identity;

private:
    void start(const db::RemoteStore::Claim& claim, bool mayMove) {
        if (!claim.lock)
            return fail(phrase(isServer_ ? "friends.served-already" : "friends.hosted-already"));
        lock_ = claim.lock;
        for (const remote::Stored& match : claim.matches) {
            try {
                referee_.restore(match);
            } catch (const InputError& error) {
                if (!isServer_)
                    return fail(causeOf(error));
                qWarning("Match %s cannot be read: %s", match.key.c_str(), error.what());
            }
        }
        certificate_ = QSslCertificate(QByteArray::fromStdString(identity.certificate));
        key_ = QSslKey(QByteArray::fromStdString(identity.privateKey), QSsl::Ec);
        if (!QSslSocket::supportsSsl() || key_.isNull())
            return fail(phrase("friends.no-tls"));

        // A null address would mean every one.
        const QHostAddress address(QString::fromStdString(identity.bound.host));
        if (address.isNull())
            return fail(phrase("friends.listen.address", {identity.bound.host}));
        if (!listen(address, identity.bound.port) && !(mayMove && listen(address)))
            return fail(whyNotListening());
        identity.bound.port = serverPort();
        sweep_.start(kSweepInterval);
        sweep();
        emit owner_.listening();
    }

    [[nodiscard]] Text whyNotListening() const {
        switch (serverError()) {
        case QAbstractSocket::AddressInUseError:
            return phrase("friends.listen.in-use", identity.bound.port);
        case QAbstractSocket::SocketAddressNotAvailableError:
            return phrase("friends.listen.address", {identity.bound.host});
        default:
            return phrase("friends.listen.other",
                          {identity.bound.text(), errorString().toStdString()});
        }
    }

    void incomingConnection(qintptr descriptor) override {
        const remote::LinkId link = ++lastLink_;
        auto* socket =
            new LineSocket({.longestLine = [this, link] { return referee_.longestLine(link); },
                            .line = [this, link](std::string_view line) { receive(link, line); },
                            .lost = [this, link](QAbstractSocket::SocketError) { forget(link); }},
                           this);
        if (!socket->setSocketDescriptor(descriptor) || !hasRoomFor(socket->peerAddress())) {
            delete socket;
            return;
        }
        sockets_[link] = socket;
        referee_.connect(link, refereeTime());
        socket->setPatience(kTimeToSayHello);
        socket->setLocalCertificate(certificate_);
        socket->setPrivateKey(key_);
        socket->startServerEncryption();
    }

    /// Those who have shown no secret may take half of the room, and one address a quarter.
    [[nodiscard]] bool hasRoomFor(const QHostAddress& peer) const {
        std::size_t strangers = 0;
        std::size_t fromThere = 0;
        for (const auto& [link, socket] : sockets_) {
            if (!referee_.isKnown(link)) {
                ++strangers;
                fromThere += socket->peerAddress() == peer ? 1 : 0;
            }
        }
        // The children include the newcomer, and those that are still being closed.
        return std::cmp_less_equal(children().size(), limits_.connections) &&
               strangers < limits_.connections / 2 && fromThere < limits_.connections / 4;
    }

    void receive(remote::LinkId link, std::string_view line) {
        const bool wasKnown = referee_.isKnown(link);
        referee_.receive(link, line, refereeTime());
        if (!wasKnown && referee_.isKnown(link))
            sockets_.at(link)->setPatience(kLongestSeatSilence);
        flushSoon_.start();
    }

    void forget(remote::LinkId link) {
        sockets_.erase(link);
        referee_.disconnect(link);
        flushSoon_.start();
    }

    void sweep() {
        referee_.dropSpentMatches(refereeTime());
        flushSoon_.start();
    }

    void flush() {
        if (isWriting_)
            return;
        remote::Referee::Work work = referee_.takeWork();
        if (work.saved.empty() && work.removed.empty())
            return post(work.letters);
        isWriting_ = true;
        database_.run(
            this,
            [name = name_, saved = std::move(work.saved), removed = std::move(work.removed)](
                db::Database& stores) { stores.remote().saveRefereed(name, saved, removed); },
            [this, letters = std::move(work.letters)] {
                isWriting_ = false;
                post(letters);
                flush();
            },
            [this](const db::Error& error) { fail(causeOf(error)); });
    }

    void post(const std::vector<remote::Referee::Letter>& letters) {
        for (const remote::Referee::Letter& letter : letters) {
            const auto found = sockets_.find(letter.to);
            if (found == sockets_.end())
                continue;
            found->second->send(letter.line);
            if (letter.isLast)
                sockets_.extract(found).mapped()->retire();
        }
    }

    void hangUp() {
        close();
        for (const auto& entry : std::exchange(sockets_, {})) {
            entry.second->retire();
            entry.second->flush();
        }
    }

    void fail(const Text& why) {
        hangUp();
        sweep_.stop();
        emit owner_.failed(why);
    }

    RefereeServer& owner_;
    db::Worker& database_;
    QString name_;
    bool isServer_;
    Limits limits_;
    remote::Referee referee_;
    std::shared_ptr<QLockFile> lock_;
    QSslCertificate certificate_;
    QSslKey key_;
    std::map<remote::LinkId, LineSocket*> sockets_;
    remote::LinkId lastLink_ = 0;
    QTimer flushSoon_;
    QTimer sweep_;
    bool isWriting_ = false;
};

RefereeServer::RefereeServer(db::Worker& database, const QString& name,
                             remote::RefereeIdentity identity, bool mayMove)
    : door_(std::make_unique<Door>(*this, database, name, std::move(identity), mayMove)) {}

RefereeServer::~RefereeServer() = default;

const remote::RefereeIdentity& RefereeServer::identity() const {
    return door_->identity;
}

} // namespace rr::net
