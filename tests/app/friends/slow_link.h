#pragma once

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>

namespace rr::app {

/// Passes connections on to a port of the loopback address, each way after a delay.
class SlowLink : public QTcpServer {
public:
    SlowLink(quint16 target, int delayMillis) : target_(target), delay_(delayMillis) {
        setProxy(QNetworkProxy::NoProxy);
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, &SlowLink::accept);
    }

    /// While it is held, nothing gets through.
    void hold(bool held) {
        held_ = held;
        for (const std::function<void()>& deliver : std::exchange(waiting_, {}))
            deliver();
    }
    /// Drops the connections, with all that was on its way.
    void cut() {
        waiting_.clear();
        for (QTcpSocket* socket : findChildren<QTcpSocket*>())
            socket->abort();
    }

private:
    void accept() {
        QTcpSocket* near = nextPendingConnection();
        auto* far = new QTcpSocket(this);
        far->setProxy(QNetworkProxy::NoProxy);
        far->connectToHost(QHostAddress::LocalHost, target_);
        carry(near, far);
        carry(far, near);
    }

    void carry(QTcpSocket* from, QTcpSocket* to) {
        connect(from, &QTcpSocket::readyRead, to, [this, from, to] {
            later([to, bytes = from->readAll()] {
                if (to->isWritable())
                    to->write(bytes);
            });
        });
        connect(from, &QTcpSocket::errorOccurred, to,
                [this, to] { later([to] { to->disconnectFromHost(); }); });
    }

    void later(const std::function<void()>& deliver) {
        QTimer::singleShot(delay_, Qt::PreciseTimer, this, [this, deliver] {
            if (held_)
                waiting_.push_back(deliver);
            else
                deliver();
        });
    }

    quint16 target_;
    int delay_;
    bool held_ = false;
    std::deque<std::function<void()>> waiting_;
};

} // namespace rr::app
