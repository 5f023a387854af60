#pragma once

#include "app/base/choice_option.h"
#include "app/base/game.h"
#include "app/friends/friend_setup.h"

namespace rr::app {

/// The choices of the Host screen, which are remembered. Nothing listens or connects from here.
class HostSetup : public rr::app::FriendSetup {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game READ game WRITE setGame NOTIFY changed)
    Q_PROPERTY(Starter first READ first WRITE setFirst NOTIFY changed)
    Q_PROPERTY(bool onServer READ isOnServer WRITE setOnServer NOTIFY changed)
    Q_PROPERTY(QString server READ server WRITE setServer NOTIFY changed)
    Q_PROPERTY(QList<rr::app::ChoiceOption> addresses READ addresses NOTIFY changed)
    Q_PROPERTY(QString address READ address WRITE setAddress NOTIFY changed)
    /// What a friend on the Internet dials, where a router stands in between.
    Q_PROPERTY(QString publicAddress READ publicAddress WRITE setPublicAddress NOTIFY changed)
    /// Who can reach the chosen address.
    Q_PROPERTY(QString reach READ reach NOTIFY changed)

public:
    /// In the order of remote::First.
    enum Starter { Me, Friend, Coin };
    Q_ENUM(Starter)

    explicit HostSetup(QObject* parent = nullptr) : FriendSetup(parent) {}

    /// Emits `ready`, or sets the problem.
    Q_INVOKABLE void invite();

    [[nodiscard]] QString defaultName() const override { return tr("Host", "a player's name"); }
    [[nodiscard]] Game::Id game() const;
    void setGame(Game::Id game);
    [[nodiscard]] Starter first() const;
    void setFirst(Starter first);
    [[nodiscard]] bool isOnServer() const { return choice("referee") == "server"; }
    void setOnServer(bool onServer) { choosePlace("referee", onServer ? "server" : "here"); }
    [[nodiscard]] QString server() const { return choice("server"); }
    void setServer(const QString& server) { choosePlace("server", server); }
    [[nodiscard]] QList<ChoiceOption> addresses() const;
    [[nodiscard]] QString address() const;
    void setAddress(const QString& address) { choosePlace("address", address); }
    [[nodiscard]] QString publicAddress() const { return choice("publicAddress"); }
    void setPublicAddress(const QString& address) { choosePlace("publicAddress", address); }
    [[nodiscard]] QString reach() const;

private:
    void begin() override;
    void choosePlace(const QString& name, const QString& value);

    QStringList addresses_;
};

} // namespace rr::app
