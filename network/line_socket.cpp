#include "network/line_socket.h"

#include <QNetworkProxy>
#include <QSslConfiguration>

namespace rr::net {
namespace {

constexpr qint64 kMostUnsentBytes = 4 << 20;
constexpr std::chrono::seconds kTimeToRetire(2);

} // namespace

LineSocket::LineSocket(Handlers handlers, QObject* parent)
    : QSslSocket(parent), handlers_(std::move(handlers)) {
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_3OrLater);
    configuration.setPeerVerifyMode(VerifyNone);
    configuration.setCaCertificates({});
    configuration.setSslOption(QSsl::SslOptionDisableSessionTickets, true);
    setSslConfiguration(configuration);
    // Qt would otherwise go through the web proxy that the environment names.
    setProxy(QNetworkProxy::NoProxy);

    silence_.setSingleShot(true);
    connect(&silence_, &QTimer::timeout, this, [this] { lose(SocketTimeoutError); });
    connect(this, &QSslSocket::encrypted, this, [this] { setSocketOption(LowDelayOption, 1); });
    connect(this, &QSslSocket::readyRead, this, &LineSocket::readLines);
    connect(this, &QSslSocket::errorOccurred, this, &LineSocket::lose, Qt::QueuedConnection);
    connect(
        this, &QSslSocket::disconnected, this, [this] { lose(RemoteHostClosedError); },
        Qt::QueuedConnection);
}

LineSocket::~LineSocket() {
    disconnect(this, nullptr, this, nullptr);
}

void LineSocket::readLines() {
    const QByteArray bytes = readAll();
    for (std::string_view rest(bytes.constData(), bytes.size()); !rest.empty() && !isDeaf_;) {
        const std::size_t end = rest.find('\n');
        unread_ += rest.substr(0, end);
        rest.remove_prefix(end == rest.npos ? rest.size() : end + 1);
        if (const std::size_t longest = handlers_.longestLine(); unread_.size() > longest) {
            unread_.resize(longest + 1);
            isDeaf_ = true;
        } else if (end == rest.npos) {
            return;
        }
        silence_.start();
        handlers_.line(std::exchange(unread_, {}));
    }
}

void LineSocket::send(const std::string& line) {
    if (state() != ConnectedState)
        return;
    if (bytesToWrite() + encryptedBytesToWrite() > kMostUnsentBytes)
        return abort();
    write(QByteArray::fromStdString(line) + '\n');
}

void LineSocket::lose(SocketError why) {
    isDeaf_ = true;
    if (!std::exchange(isRetired_, true))
        handlers_.lost(why);
    deleteLater();
}

void LineSocket::retire() {
    isDeaf_ = isRetired_ = true;
    silence_.start(kTimeToRetire);
    disconnectFromHost();
}

} // namespace rr::net
