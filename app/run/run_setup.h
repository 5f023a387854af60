#pragma once

#include "app/base/model.h"
#include "app/run/run_rows.h"
#include "database/run_store.h"

namespace rr::app {

/// A run that is about to begin: of a tier that the user has opened, today's, or from a code.
class RunSetup : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool loaded MEMBER loaded_ NOTIFY changed)
    Q_PROPERTY(rr::app::Game::Id game READ game NOTIFY changed)
    Q_PROPERTY(QList<rr::app::CardData> leaders MEMBER leaders_ NOTIFY leadersChanged)
    Q_PROPERTY(int leader MEMBER leader_ WRITE setLeader NOTIFY changed)
    Q_PROPERTY(int tier READ tier WRITE setTier NOTIFY changed)
    Q_PROPERTY(int tiers READ tiers CONSTANT)
    /// The highest that has been cleared; the next is open.
    Q_PROPERTY(int clearedTier READ clearedTier NOTIFY changed)
    /// The run is a daily one or comes from a code, so only its leader is left to choose.
    Q_PROPERTY(bool dealt MEMBER isDealt_ NOTIFY changed)
    Q_PROPERTY(QString dailyStanding READ dailyStanding NOTIFY changed)
    /// The run as it would begin.
    Q_PROPERTY(rr::app::RunView view MEMBER view_ NOTIFY changed)

public:
    using Model::Model;

    Q_INVOKABLE void load(rr::app::Game::Id game, bool daily);
    Q_INVOKABLE void takeDaily();
    /// Gives why the code is refused, or nothing.
    Q_INVOKABLE QString takeCode(const QString& text);
    Q_INVOKABLE void start();

    [[nodiscard]] Game::Id game() const { return Game::of(deal_.game); }
    void setLeader(int leader);
    [[nodiscard]] int tier() const { return deal_.tier; }
    void setTier(int tier);
    [[nodiscard]] static int tiers() { return run::kTiers; }
    [[nodiscard]] int clearedTier() const;
    [[nodiscard]] QString dailyStanding() const;

signals:
    void changed();
    void leadersChanged();
    /// That run is stored, and should be shown.
    void ready(const QString& key);

private:
    void begin() override;
    void takeDeal(const run::Deal& deal, bool isDealt);
    void refresh();
    [[nodiscard]] run::Run asBegun() const;
    /// Null if that day's run was not begun.
    [[nodiscard]] const db::RunFacts* dailyOf(GameId game, qint64 day) const;

    std::vector<db::RunFacts> runs_;
    run::Deal deal_;
    bool isDealt_ = false;
    bool loaded_ = false;
    QList<CardData> leaders_;
    int leader_ = 0;
    RunView view_;
};

} // namespace rr::app
