#include "app/progress/unlocks.h"

#include "app/base/services.h"
#include "app/progress/locker.h"

namespace rr::app {
namespace {

/// As many as can be read at a glance.
constexpr qsizetype kFewAchievements = 3;

/// A run's or a draft's matches have keys that begin with its own, and its last match ends it.
bool isSameSource(const QString& one, const QString& other) {
    return !one.isEmpty() && !other.isEmpty() &&
           (one == other || one.startsWith(other + '/') || other.startsWith(one + '/'));
}

} // namespace

void Unlocks::begin() {
    connect(&services().get<Locker>(), &Locker::changed, this, &Unlocks::refresh);
    connect(&services().get<Locker>(), &Locker::busyChanged, this, &Unlocks::refresh);
}

void Unlocks::setSource(const QString& source) {
    source_ = source;
    if (!source.isEmpty())
        services().get<Locker>().catchUp();
}

void Unlocks::refresh() {
    if (services().get<Locker>().isBusy())
        return; // Or a suggestion would flash by before the news.
    QList<AchievementRow> earned;
    QList<AchievementRow> closer;
    QList<AchievementRow> untried;
    for (const AchievementRow& row : services().get<Locker>().achievements()) {
        if (isSameSource(row.source, source_))
            (row.earned ? earned : closer) << row;
        else if (!row.earned && suggestFor_ != Game::None &&
                 (row.game == Game::None || row.game == suggestFor_))
            untried << row;
    }
    earnedCount_ = static_cast<int>(earned.size());
    suggesting_ = earned.isEmpty() && closer.isEmpty();
    setRows((suggesting_ ? untried : earned + closer)
                .mid(0, std::max(earned.size(), kFewAchievements)));
    emit changed();
}

} // namespace rr::app
