#include "app/shell/accessible_pressable.h"

#include "app/base/navigation.h"

#include <QAccessibleObject>
#include <QQuickItem>
#include <QQuickWindow>

namespace rr::app {
namespace {

/// What QML sets as `Accessible.name` and the like. Not valid if the item sets none of them.
QVariant attachedProperty(const QObject& item, const char* name) {
    for (const QObject* child : item.children()) {
        if (child->inherits("QQuickAccessibleAttached"))
            return child->property(name);
    }
    return {};
}

bool isInAccessibleTree(const QQuickItem& item) {
    const QVariant ignored = attachedProperty(item, "ignored");
    return ignored.isValid() && !ignored.toBool();
}

QList<QObject*> accessibleChildren(const QQuickItem& item) {
    QList<QObject*> found;
    for (QQuickItem* child : item.childItems())
        found += isInAccessibleTree(*child) ? QList<QObject*>{child} : accessibleChildren(*child);
    return found;
}

class AccessiblePressable : public QAccessibleObject, public QAccessibleActionInterface {
public:
    explicit AccessiblePressable(QQuickItem* item) : QAccessibleObject(item) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    [[nodiscard]] QWindow* window() const override { return item().window(); }

    [[nodiscard]] QAccessibleInterface* parent() const override {
        QQuickItem* above = item().parentItem();
        while (above != nullptr && !isInAccessibleTree(*above))
            above = above->parentItem();
        return QAccessible::queryAccessibleInterface(above != nullptr ? static_cast<QObject*>(above)
                                                                      : window());
    }

    [[nodiscard]] int childCount() const override {
        return static_cast<int>(accessibleChildren(item()).size());
    }

    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        return QAccessible::queryAccessibleInterface(accessibleChildren(item()).value(index));
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        return static_cast<int>(accessibleChildren(item()).indexOf(child->object()));
    }

    [[nodiscard]] QRect rect() const override {
        const QRect inWindow = item().mapRectToScene(item().boundingRect()).toRect();
        return window() == nullptr ? QRect() : inWindow.translated(window()->mapToGlobal(QPoint()));
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name && kind != QAccessible::Description)
            return {};
        return attachedProperty(item(), kind == QAccessible::Name ? "name" : "description")
            .toString();
    }

    [[nodiscard]] QAccessible::Role role() const override {
        return static_cast<QAccessible::Role>(item().property("role").toInt());
    }

    [[nodiscard]] QAccessible::State state() const override {
        const bool on = item().property("isOn").toBool();
        const bool checkable =
            role() == QAccessible::CheckBox || role() == QAccessible::RadioButton;
        const bool selectable = role() == QAccessible::ListItem || role() == QAccessible::PageTab;
        QAccessible::State state;
        state.checkable = checkable;
        state.checked = checkable && on;
        state.selectable = selectable;
        state.selected = selectable && on;
        state.hasPopup = role() == QAccessible::ComboBox;
        state.disabled = !item().isEnabled();
        state.focusable = item().activeFocusOnTab();
        state.focused = item().hasActiveFocus();
        state.invisible = window() == nullptr || !item().isVisible() || item().opacity() == 0;
        state.offscreen = window() == nullptr || !rect().intersects(window()->geometry());
        return state;
    }

    [[nodiscard]] QStringList actionNames() const override {
        return {pressAction(), setFocusAction()};
    }

    void doAction(const QString& name) override {
        if (window() == nullptr || !item().isEnabled() || !item().isVisible() ||
            Navigation::isBehindSheet(&item()))
            return;
        if (name == setFocusAction())
            item().forceActiveFocus();
        else if (name == pressAction())
            QMetaObject::invokeMethod(object(), "clicked", Qt::QueuedConnection);
    }

    [[nodiscard]] QStringList keyBindingsForAction(const QString&) const override { return {}; }

private:
    [[nodiscard]] QQuickItem& item() const {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): also while it is
        // destroyed.
        return *static_cast<QQuickItem*>(object());
    }
};

QAccessibleInterface* accessiblePressableFor(const QString& className, QObject* object) {
    auto* item = qobject_cast<QQuickItem*>(object);
    return item != nullptr && className.startsWith(u"Pressable_QML") ? new AccessiblePressable(item)
                                                                     : nullptr;
}

} // namespace

void installAccessiblePressable() {
    QAccessible::installFactory(accessiblePressableFor);
}

} // namespace rr::app
