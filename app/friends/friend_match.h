#pragma once

#include "app/base/choice_option.h"
#include "app/friends/friend_request.h"
#include "app/play/match_controller.h"

#include <QPointer>

namespace rr::net {
class SeatLink;
}

namespace rr::remote {
class FarHost;
class SeatClient;
struct Arrived;
struct Moved;
} // namespace rr::remote

namespace rr::app {

/// Joins a table to a seat at a referee, for as long as it lives, and says how the friend and the
/// connection stand.
class FriendMatch : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Situation situation READ situation NOTIFY changed)
    /// The situation in a line, and what more there is to say of it.
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString detail READ detail NOTIFY changed)
    /// Whether there is a table to show.
    Q_PROPERTY(bool dealt READ isDealt NOTIFY changed)
    /// Empty unless this player is the host, and the friend may need it.
    Q_PROPERTY(QString invitation READ invitation NOTIFY changed)
    Q_PROPERTY(bool canAskBack READ canAskBack NOTIFY changed)
    Q_PROPERTY(bool canEmote READ canEmote NOTIFY changed)
    Q_PROPERTY(QList<rr::app::ChoiceOption> emotes READ emotes NOTIFY languageChanged)

public:
    enum Situation {
        Connecting,
        Inviting,
        Playing,
        FriendAway,
        FriendLeft, ///< After the match.
        LinkLost,
        AskingBack,
        AskedBack,
        AskingRematch,
        AskedRematch,
        Failed,
    };
    Q_ENUM(Situation)

    explicit FriendMatch(QObject* parent = nullptr);
    ~FriendMatch() override;

    Q_INVOKABLE void open(rr::app::MatchController* table, const rr::app::FriendRequest& request);
    /// After a failure.
    Q_INVOKABLE void tryAgain() { open(table_, request_); }
    Q_INVOKABLE void copyInvitation();
    Q_INVOKABLE void askBack();
    Q_INVOKABLE void answerBack(bool accepts);
    /// The value of one of `emotes`.
    Q_INVOKABLE void emote(int emote);

    [[nodiscard]] Situation situation() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;
    [[nodiscard]] bool isDealt() const { return host_ != nullptr; }
    [[nodiscard]] QString invitation() const;
    [[nodiscard]] bool canAskBack() const;
    [[nodiscard]] bool canEmote() const;
    [[nodiscard]] static QList<ChoiceOption> emotes();

signals:
    void changed();
    void languageChanged();
    /// `spoken` also says who.
    void emoted(bool mine, const QString& text, const QString& spoken);

private:
    void begin() override;
    void start(remote::Ticket ticket);
    void show(const remote::Arrived& arrived);
    void show(const remote::Moved& moved);
    void passOn(bool jumped);
    void showEmote(bool mine, int emote);
    void noteCompany();
    [[nodiscard]] const remote::SeatClient& seat() const;
    [[nodiscard]] QString friendName() const;

    FriendRequest request_;
    QPointer<MatchController> table_;
    std::unique_ptr<net::SeatLink> link_;
    std::shared_ptr<remote::FarHost> host_;
    int shownMatch_ = 0;
    std::optional<Text> failure_;
    bool wasAskedRematch_ = false;
    QTimer emotePause_;
};

} // namespace rr::app
