#pragma once

#include "app/progress/progress_rows.h"
#include "database/progress_store.h"

#include <QTimer>

namespace rr::db {
class Worker;
}

namespace rr::app {

class Settings;

/// The user's name, what they have earned, and what they wear.
class Locker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// Empty until they give one.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY outfitChanged)
    Q_PROPERTY(int longestName READ longestName CONSTANT)
    /// These three are empty for the plain looks.
    Q_PROPERTY(QString face READ face NOTIFY outfitChanged)
    Q_PROPERTY(QString gloves READ gloves NOTIFY outfitChanged)
    Q_PROPERTY(QString cardBack READ cardBack NOTIFY outfitChanged)
    Q_PROPERTY(rr::app::GoldCards gold MEMBER gold_ NOTIFY goldChanged)
    Q_PROPERTY(int achievementCount READ achievementCount CONSTANT)
    Q_PROPERTY(int earnedCount READ earnedCount NOTIFY changed)
    /// While it finds out what has been earned lately.
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    Locker(db::Worker& database, Settings& settings);
    static Locker* create(QQmlEngine*, QJSEngine*);

    [[nodiscard]] QString name() const;
    void setName(const QString& name);
    [[nodiscard]] static int longestName();
    [[nodiscard]] QString face() const;
    [[nodiscard]] QString gloves() const;
    [[nodiscard]] QString cardBack() const;
    [[nodiscard]] static int achievementCount();
    [[nodiscard]] int earnedCount() const;
    [[nodiscard]] bool isBusy() const { return calls_ > 0; }
    [[nodiscard]] QList<AchievementRow> achievements() const;
    [[nodiscard]] QList<LookRow> looks(LookKind::Id kind) const;
    [[nodiscard]] const std::set<std::int64_t>& dailyDays() const { return earnings_.dailyDays; }

    /// Does nothing for a look that is yet to be earned.
    Q_INVOKABLE void wear(const rr::app::LookRow& look);
    /// Notes what was earned since the last call.
    void catchUp();

signals:
    void outfitChanged();
    void goldChanged();
    /// Of the achievements, the looks, or their wording.
    void changed();
    void busyChanged();

private:
    void take(db::Earnings earnings);
    void readMore();

    db::Worker& database_;
    Settings& settings_;
    db::Earnings earnings_;
    GoldCards gold_;
    int calls_ = 0;
    QTimer backlog_;
};

} // namespace rr::app
