#pragma once

#include <QSslSocket>
#include <QTimer>

#include <functional>

namespace rr::net {

/// Lines of text over TLS 1.3. It checks no certificate: a seat compares the fingerprint itself.
class LineSocket final : public QSslSocket {
public:
    struct Handlers {
        /// Asked before each line.
        std::function<std::size_t()> longestLine;
        /// A line past that length is given cut short, just past it, and is the last.
        std::function<void(std::string_view)> line;
        /// Once, and never from inside a call to this socket's own functions.
        std::function<void(SocketError)> lost;
    };

    LineSocket(Handlers handlers, QObject* parent);
    ~LineSocket() override;

    /// The connection is lost after so long without a whole line, counted from now.
    void setPatience(std::chrono::milliseconds patience) { silence_.start(patience); }
    /// A peer that has left too much unread is lost.
    void send(const std::string& line);
    /// Calls no more handlers, sends what is waiting, and then deletes itself.
    void retire();

private:
    void readLines();
    void lose(SocketError why);

    Handlers handlers_;
    std::string unread_;
    QTimer silence_;
    bool isDeaf_ = false;
    bool isRetired_ = false;
};

} // namespace rr::net
