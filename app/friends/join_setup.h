#pragma once

#include "app/friends/friend_setup.h"

namespace rr::net {
class SeatLink;
}

namespace rr::app {

/// Looks at the match that an invitation offers, and lets the player agree to its cards.
class JoinSetup : public rr::app::FriendSetup {
    Q_OBJECT
    QML_ELEMENT
    /// These four describe the offer.
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString cards READ cards NOTIFY changed)
    Q_PROPERTY(QString starter READ starter NOTIFY changed)
    Q_PROPERTY(QString referee READ referee NOTIFY changed)
    // Not first: for an inherited signal, Qt 6.8's moc names the first type outside the class.
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)

public:
    enum Stage { Pasting, Calling, Consenting, Fetching, Choosing };
    Q_ENUM(Stage)

    explicit JoinSetup(QObject* parent = nullptr);
    ~JoinSetup() override;

    /// Connects; or emits `ready` at once, if this player has the seat already.
    Q_INVOKABLE void look(const QString& invitation);
    Q_INVOKABLE void acceptCards();
    Q_INVOKABLE void takeSeat();
    Q_INVOKABLE void cancel();

    [[nodiscard]] QString defaultName() const override { return tr("Guest", "a player's name"); }
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString cards() const;
    [[nodiscard]] QString starter() const;
    [[nodiscard]] QString referee() const;

private:
    void call(const remote::Ticket& ticket);
    void follow();
    void giveUp(const Text& why);
    [[nodiscard]] bool hasOffer() const { return stage_ >= Consenting; }
    [[nodiscard]] QString hostName() const;

    std::unique_ptr<net::SeatLink> link_;
    Stage stage_ = Pasting;
    bool isCustom_ = false;
};

} // namespace rr::app
