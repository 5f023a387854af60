#pragma once

#include "app/base/model.h"
#include "app/history/match_line.h"
#include "app/home/home_rows.h"
#include "app/play/table_request.h"
#include "database/draft_store.h"
#include "database/run_store.h"

namespace rr::db {
class Database;
}

namespace rr::app {

/// Where the user stands in one game: what they left unfinished, and what to do next.
class HomeOutlook : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    Q_PROPERTY(bool loaded MEMBER loaded_ NOTIFY changed)
    Q_PROPERTY(rr::app::NextStep::Id next READ next NOTIFY changed)
    /// They have finished no match of either game.
    Q_PROPERTY(bool newcomer READ isNewcomer NOTIFY changed)
    /// The unfinished match that was played last, or a blank; then the same of the other game.
    Q_PROPERTY(rr::app::MatchLine match READ match NOTIFY changed)
    Q_PROPERTY(rr::app::MatchLine otherMatch READ otherMatch NOTIFY changed)
    Q_PROPERTY(rr::app::HomeRun run READ run NOTIFY changed)
    Q_PROPERTY(rr::app::HomeDraft draft READ draft NOTIFY changed)
    /// The highest that they have won; 0 for none.
    Q_PROPERTY(int bestTier READ bestTier NOTIFY changed)
    Q_PROPERTY(bool dailyRunBegun READ isDailyRunBegun NOTIFY changed)
    Q_PROPERTY(bool dailyRunOver READ isDailyRunOver NOTIFY changed)
    /// Of both games together, like the week.
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    /// Today comes last.
    Q_PROPERTY(QList<rr::app::HomeDay> week READ week NOTIFY changed)

public:
    using Model::Model;

    [[nodiscard]] NextStep::Id next() const;
    [[nodiscard]] bool isNewcomer() const { return stored_.played.empty(); }
    [[nodiscard]] MatchLine match() const { return latestMatch(true); }
    [[nodiscard]] MatchLine otherMatch() const { return latestMatch(false); }
    [[nodiscard]] HomeRun run() const;
    [[nodiscard]] HomeDraft draft() const;
    [[nodiscard]] int bestTier() const;
    [[nodiscard]] bool isDailyRunBegun() const { return dailyRun() != nullptr; }
    [[nodiscard]] bool isDailyRunOver() const;
    [[nodiscard]] int streak() const;
    [[nodiscard]] QList<HomeDay> week() const;

    /// The standard decks against the gentlest level, with nothing to choose first.
    Q_INVOKABLE rr::app::TableRequest firstMatch() const;

signals:
    void changed();

private:
    /// Of both games, so that the switch between them waits for nothing.
    struct Stored {
        std::vector<db::MatchSummary> unfinished; ///< The last played comes first.
        std::vector<db::RunFacts> runs;
        std::vector<db::DraftFacts> drafts;
        std::set<GameId> played;
        std::set<GameId> climbed; ///< Where a rival of the ladder was beaten.
    };

    void begin() override;
    static Stored read(db::Database& database);
    [[nodiscard]] MatchLine latestMatch(bool ofThisGame) const;
    [[nodiscard]] const db::RunFacts* dailyRun() const;

    Game::Id game_ = Game::None;
    QDate today_ = QDate::currentDate();
    Stored stored_;
    bool loaded_ = false;
};

} // namespace rr::app
