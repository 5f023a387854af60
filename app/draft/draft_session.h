#pragma once

#include "app/base/job.h"
#include "app/draft/draft_setup.h"
#include "app/draft/draft_view.h"
#include "database/draft_store.h"

namespace rr::app {

/// The draft on screen. It shows only what is stored, so that a kill loses nothing that was seen.
class DraftSession : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(rr::app::DraftView view READ view NOTIFY changed)
    /// Whether a finished draft lies behind the start page, for showLast().
    Q_PROPERTY(bool hasLast READ hasLast NOTIFY changed)
    /// The rivals' picks, and later the replay of the deck.
    Q_PROPERTY(rr::app::Job* job READ job CONSTANT)

public:
    enum Phase { Loading, Starting, Picking, Playing, Over };
    Q_ENUM(Phase)

    using Model::Model;

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] const DraftView& view() const { return view_; }
    [[nodiscard]] bool hasLast() const;
    [[nodiscard]] Job* job() { return &job_; }

    /// With no key, the game's last draft, unless that is over and was put away.
    Q_INVOKABLE void open(rr::app::Game::Id game, const QString& key);
    Q_INVOKABLE void start(rr::app::DraftSetup* setup, int leader);
    Q_INVOKABLE void take(int bundle);
    /// Opens the next match at the table, or goes on with it.
    Q_INVOKABLE void play();
    Q_INVOKABLE void giveUp();
    Q_INVOKABLE void keepDeck();
    /// Once it is over: the start page takes its place.
    Q_INVOKABLE void putAway();
    Q_INVOKABLE void showLast();

signals:
    void changed();

private:
    using Change = std::function<db::SavedDraft(db::DraftStore& drafts, const QString& key)>;

    void begin() override;
    void change(const Change& edit);
    void show(const db::SavedDraft& saved);
    void refresh();
    void letRivalsDraft();
    void replayDeck();
    [[nodiscard]] lab::Setup simulationBy(ai::Level level) const;
    [[nodiscard]] QString putAwaySetting() const;

    Job job_{this};
    std::stop_source hurry_; ///< Asked once the player has only the rivals to wait for.
    bool isLoaded_ = false;
    bool isPutAway_ = false;
    GameId game_ = GameId::Affinage;
    std::optional<db::SavedDraft> saved_;
    DraftView view_;
};

} // namespace rr::app
