#pragma once

#include "app/base/model.h"
#include "app/run/run_exchange.h"
#include "database/run_store.h"

namespace rr::app {

/// The run on screen. A choice shows only once it is stored.
class RunModel : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::RunStage::Id stage MEMBER stage_ NOTIFY stepped)
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    Q_PROPERTY(rr::app::RunView view MEMBER view_ NOTIFY changed)
    /// The option that take() would take; -1 for none.
    Q_PROPERTY(int picked MEMBER picked_ WRITE pick NOTIFY pickedChanged)
    Q_PROPERTY(rr::app::RunExchange* exchange READ exchange CONSTANT)
    Q_PROPERTY(bool deckKept MEMBER deckKept_ NOTIFY changed)

public:
    using Model::Model;

    /// The run with that key; with none, today's daily run or the game's run under way. If there
    /// is no such run, the stage becomes Start.
    Q_INVOKABLE void open(rr::app::Game::Id game, const QString& key, bool daily);
    void pick(int option);
    /// Taking a rival leaves for the table.
    Q_INVOKABLE void take();
    Q_INVOKABLE void pass();
    Q_INVOKABLE void giveUp();
    Q_INVOKABLE void keepDeck();
    Q_INVOKABLE void copyCode();

    [[nodiscard]] RunExchange* exchange() { return &exchange_; }

signals:
    void changed();
    /// The run has come to its next choice.
    void stepped();
    void pickedChanged();

private:
    void begin() override;
    void show(const std::optional<db::SavedRun>& saved);
    void reword();
    void choose(const run::Choice& choice);
    void goToTable(const db::SavedRun& saved);

    std::optional<db::SavedRun> saved_;
    RunStage::Id stage_ = RunStage::Loading;
    Game::Id game_ = Game::None;
    RunView view_;
    int picked_ = -1;
    bool isBusy_ = false;
    bool deckKept_ = false;
    RunExchange exchange_{this};
};

} // namespace rr::app
