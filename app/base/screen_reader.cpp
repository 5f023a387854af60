#include "app/base/screen_reader.h"

#include <QAccessible>

namespace rr::app {

void ScreenReader::announce(QObject* item, [[maybe_unused]] const QString& text) {
    if (!QAccessible::isActive())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(item, text);
#else
    // The bridge to AT-SPI drops an Alert, but a notification is read out whenever it shows.
    QAccessibleEvent event(item, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

void ScreenReader::tellToggled(QObject* item) {
    if (!QAccessible::isActive())
        return;
    QAccessible::State changed;
    changed.checked = true;
    QAccessibleStateChangeEvent event(item, changed);
    QAccessible::updateAccessibility(&event);
}

} // namespace rr::app
