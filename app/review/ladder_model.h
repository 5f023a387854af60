#pragma once

#include "app/setup/match_setup.h"
#include "engine/ladder/ladder.h"

namespace rr::app {

/// One game's characters, weakest first, and where the user stands among them.
class LadderModel : public rr::app::RowModel {
    Q_OBJECT
    QML_ELEMENT
    /// Holds the user's choice of deck.
    Q_PROPERTY(rr::app::MatchSetup* setup READ setup CONSTANT)
    Q_PROPERTY(QString game READ game WRITE setGame NOTIFY rowsChanged)
    Q_PROPERTY(int rating READ rating NOTIFY rowsChanged)
    /// Half of the rating's 95% interval.
    Q_PROPERTY(int margin READ margin NOTIFY rowsChanged)
    Q_PROPERTY(int ratedMatches READ ratedMatches NOTIFY rowsChanged)
    /// What the latest rated match did to the rating.
    Q_PROPERTY(int lastChange READ lastChange NOTIFY rowsChanged)
    Q_PROPERTY(int suggested READ suggested NOTIFY rowsChanged)

public:
    explicit LadderModel(QObject* parent = nullptr);

    [[nodiscard]] MatchSetup* setup() { return &setup_; }
    [[nodiscard]] QString game() const { return setup_.game(); }
    void setGame(const QString& game);
    [[nodiscard]] int rating() const { return qRound(ratings_.back().value); }
    [[nodiscard]] int margin() const { return qRound(2 * ratings_.back().deviation); }
    [[nodiscard]] int ratedMatches() const { return static_cast<int>(ratings_.size()) - 1; }
    [[nodiscard]] int lastChange() const;
    [[nodiscard]] int suggested() const;

    /// What the table screen takes for a match against that rung. A coin decides who starts.
    Q_INVOKABLE QVariantMap request(int rung) const;

signals:
    void loaded();

private:
    void refresh();

    MatchSetup setup_{this};
    GameId game_ = GameId::Affinage;
    std::set<std::string> beaten_;
    std::vector<ladder::Rating> ratings_{{}}; ///< A newcomer's, then after each match.
};

} // namespace rr::app
