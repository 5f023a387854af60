#pragma once

#include "app/base/model.h"
#include "app/play/match_controller.h"
#include "app/play/table_request.h"
#include "app/review/stored_match.h"

namespace rr::app {

/// Shows a stored match on a table, at any point and from either seat.
class Replay : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::MatchController* match READ match CONSTANT)
    Q_PROPERTY(bool loading READ isLoading NOTIFY opened)
    /// 0 while there is no match.
    Q_PROPERTY(int matchId READ matchId NOTIFY opened)
    Q_PROPERTY(int length READ length NOTIFY opened)
    /// By side.
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    /// How many moves have been made.
    Q_PROPERTY(int position READ position NOTIFY changed)
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY changed)
    /// A line that was not played is on the table, starting from `position`.
    Q_PROPERTY(bool inVariation READ isInVariation NOTIFY changed)
    /// The side whose hand is shown.
    Q_PROPERTY(int side READ side WRITE setSide NOTIFY changed)
    Q_PROPERTY(QList<rr::app::CardData> otherHand READ otherHand NOTIFY handChanged)
    Q_PROPERTY(bool canTakeOver READ canTakeOver NOTIFY changed)

public:
    using Model::Model;

    /// For `id` and `key`, see openStoredMatch.
    Q_INVOKABLE void open(qint64 id, const QString& key, int position);
    Q_INVOKABLE void seek(int position);
    /// Shows the next move as it was played.
    Q_INVOKABLE void step();
    /// To the start of the next turn, or with -1 of this or the previous one.
    Q_INVOKABLE void jumpTurn(int direction);
    /// What the table screen takes to play on from what is shown.
    Q_INVOKABLE rr::app::TableRequest takeOver() const;
    void showLine(const review::Variation& line);

    [[nodiscard]] const StoredMatchPtr& stored() const { return stored_; }
    [[nodiscard]] Lineup lineup() const { return Lineup(stored_->saved.record.seats); }
    [[nodiscard]] Seat viewer() const { return viewer_; }
    [[nodiscard]] MatchController* match() { return &match_; }
    [[nodiscard]] const MatchController* match() const { return &match_; }
    [[nodiscard]] bool isLoading() const { return loading_; }
    [[nodiscard]] qint64 matchId() const { return stored_ ? stored_->id : 0; }
    [[nodiscard]] int length() const { return stored_ ? stored_->length() : 0; }
    [[nodiscard]] QStringList names() const { return {match_.nameOn(0), match_.nameOn(1)}; }
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);
    [[nodiscard]] bool isInVariation() const { return inVariation_; }
    [[nodiscard]] int side() const { return stored_ ? lineup().sideOf(viewer_) : 0; }
    void setSide(int side);
    [[nodiscard]] QList<CardData> otherHand() const { return otherHand_; }
    [[nodiscard]] bool canTakeOver() const { return stored_ && !match_.record().result; }

signals:
    void opened();
    void changed();
    void handChanged();

private:
    void begin() override;
    void show();
    void advance();
    void rest();

    MatchController match_{this};
    StoredMatchPtr stored_;
    bool loading_ = true;
    int position_ = 0;
    Seat viewer_ = 0;
    bool playing_ = false;
    bool inVariation_ = false;
    std::deque<std::string> line_; ///< What is left to show of a line that was not played.
    QList<CardData> otherHand_;
    QTimer breath_;
};

} // namespace rr::app
