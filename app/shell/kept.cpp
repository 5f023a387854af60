#include "app/shell/kept.h"

#include "app/base/navigation.h"

namespace rr::app {

void Kept::componentComplete() {
    connect(&navigation(), &Navigation::leaving, this, &Kept::keep);
    connect(this, &Kept::changed, this, &Kept::restore);
    restore();
}

void Kept::keep() {
    if (!restored_)
        return; // What was kept last time still waits.
    emit keeping();
    QVariantMap values;
    for (const QString& property : std::as_const(properties_))
        values[property] = target_->property(qPrintable(property));
    navigation().keep(name_, values);
}

void Kept::restore() {
    if (!ready_ || std::exchange(restored_, true))
        return;
    const QVariantMap values = navigation().takeKept(name_);
    if (values.isEmpty())
        return;
    for (const QString& property : std::as_const(properties_)) {
        if (!navigation().properties().contains(property))
            target_->setProperty(qPrintable(property), values[property]);
    }
    emit restored();
}

} // namespace rr::app
