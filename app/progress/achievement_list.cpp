#include "app/progress/achievement_list.h"

#include "app/base/services.h"
#include "app/progress/locker.h"

namespace rr::app {

void AchievementList::begin() {
    auto& locker = services().get<Locker>();
    connect(&locker, &Locker::changed, this, &AchievementList::refresh);
    locker.catchUp();
    refresh();
}

void AchievementList::refresh() {
    setRows(services().get<Locker>().achievements());
    emit looksChanged();
}

QList<LookRow> AchievementList::avatars() const {
    return services().get<Locker>().looks(LookKind::Avatar);
}

QList<LookRow> AchievementList::gloves() const {
    return services().get<Locker>().looks(LookKind::Gloves);
}

QList<LookRow> AchievementList::backs() const {
    return services().get<Locker>().looks(LookKind::Back);
}

} // namespace rr::app
