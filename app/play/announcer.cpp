#include "app/play/announcer.h"

#include <QAccessible>

namespace rr::app {

void Announcer::announce(QObject* item, [[maybe_unused]] const QString& text) {
    if (!QAccessible::isActive())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(item, text);
#else
    QAccessibleEvent event(item, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace rr::app
