#pragma once

#include "app/base/row_list.h"
#include "app/progress/progress_rows.h"

namespace rr::app {

/// The achievements that one match, run or draft has earned, then those that it brought closer.
class Unlocks : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    /// A match's key in the history, or "run/KEY", or "draft/KEY". Empty for none.
    Q_PROPERTY(QString source MEMBER source_ WRITE setSource NOTIFY changed)
    /// If it is set and there is nothing to tell, the rows are a few to try in that game.
    Q_PROPERTY(rr::app::Game::Id suggestFor MEMBER suggestFor_ NOTIFY changed)
    Q_PROPERTY(int earnedCount MEMBER earnedCount_ NOTIFY changed)
    Q_PROPERTY(bool suggesting MEMBER suggesting_ NOTIFY changed)

public:
    explicit Unlocks(QObject* parent = nullptr) : RowList(AchievementRow(), parent) {}

    void setSource(const QString& source);

signals:
    void changed();

private:
    void begin() override;
    void refresh();

    QString source_;
    Game::Id suggestFor_ = Game::None;
    int earnedCount_ = 0;
    bool suggesting_ = false;
};

} // namespace rr::app
