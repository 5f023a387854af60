#include "app/base/navigation.h"

#include "app/base/services.h"

#include <QDir>
#include <QQuickWindow>

namespace rr::app {
namespace {

constexpr QLatin1StringView kScreenSuffix("Screen.qml");

} // namespace

Navigation::Navigation(const QString& screen, const QVariantMap& properties)
    : trail_{{screen, properties}} {}

Navigation* Navigation::create(QQmlEngine* engine, QJSEngine*) {
    return lentToQml<Navigation>(engine);
}

QStringList Navigation::screens() {
    QStringList names = QDir(":/qt/qml/RindRing").entryList({QString('*') + kScreenSuffix});
    for (QString& name : names)
        name = name.front().toLower() + name.sliced(1).chopped(kScreenSuffix.size());
    return names;
}

QUrl Navigation::source() const {
    const QString name = screen();
    return {"qrc:/qt/qml/RindRing/" + name.left(1).toUpper() + name.mid(1) + kScreenSuffix};
}

bool Navigation::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool key = type == QEvent::KeyPress;
    const bool pointer =
        type == QEvent::MouseButtonPress || type == QEvent::MouseMove || type == QEvent::TouchBegin;
    if ((key || pointer) && key != byKeyboard_) {
        byKeyboard_ = key;
        emit byKeyboardChanged();
    }
    return false;
}

void Navigation::open(const QString& screen, const QVariantMap& properties) {
    emit leaving();
    // The way back leads to the screen as it was left, not as it was first asked for.
    trail_.back().properties.clear();
    // Coming round to a screen again cuts the loop out of the way back.
    trail_.erase(std::ranges::find(trail_, screen, &Stop::screen), trail_.end());
    std::erase_if(trail_, [](const Stop& stop) { return !stop.returnable; });
    trail_.push_back({screen, properties});
    emit moved();
}

void Navigation::replace(const QString& screen, const QVariantMap& properties) {
    neverReturnHere();
    open(screen, properties);
}

void Navigation::switchTo(const QString& screen) {
    emit leaving();
    trail_ = {{screen}};
    emit moved();
}

void Navigation::back() {
    if (trail_.size() > 1) {
        emit leaving();
        trail_.pop_back();
        emit moved();
    } else if (screen() != "home") {
        home();
    }
}

bool Navigation::isBehindSheet(QQuickItem* item) {
    // Every popup of the app is modal, and the last one opened lies on top.
    const QQuickItem* top = nullptr;
    for (const QQuickItem* layer : item->window()->contentItem()->childItems()) {
        if (!layer->inherits("QQuickOverlay"))
            continue;
        for (const QQuickItem* popup : layer->childItems()) {
            if (popup->inherits("QQuickPopupItem") && popup->isVisible())
                top = popup;
        }
    }
    return top != nullptr && !top->isAncestorOf(item);
}

} // namespace rr::app
