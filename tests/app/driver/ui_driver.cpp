#include "tests/app/driver/ui_driver.h"

#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/base/services.h"
#include "app/shell/screenshot.h"
#include "database/worker.h"
#include "engine/match/editions.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QGuiApplication>
#include <QQmlContext>
#include <QQuickItem>
#include <QQuickWindow>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace rr::app {
namespace {

[[noreturn]] void giveUp(const QString& why) {
    throw std::runtime_error(why.toStdString());
}

void collect(QQuickItem* item, const QString& name, QList<QQuickItem*>& found) {
    if (!item->isVisible())
        return;
    if (name.endsWith('*') ? item->objectName().startsWith(name.chopped(1))
                           : item->objectName() == name)
        found << item;
    for (QQuickItem* child : item->childItems())
        collect(child, name, found);
}

void polish(QQuickItem* item) {
    if (item->inherits("QQuickRepeater") && item->parentItem()->inherits("QQuickLayout") &&
        !QByteArray(item->metaObject()->className()).startsWith("FixedRepeater"))
        giveUp("a Layout holds a Repeater, in " + qmlContext(item)->baseUrl().fileName() +
               ": see FixedRepeater.qml");
    if (!item->isVisible())
        return;
    item->ensurePolished();
    for (QQuickItem* child : item->childItems())
        polish(child);
}

/// Heights come from within. A layout that saw them change three times in a row would give up.
void polishContents(QQuickItem* item) {
    if (!item->isVisible())
        return;
    for (QQuickItem* child : item->childItems())
        polishContents(child);
    if (!item->inherits("QQuickLayout"))
        item->ensurePolished();
}

bool isInSheet(const QQuickItem* item) {
    return item != nullptr && (item->inherits("QQuickOverlay") || isInSheet(item->parentItem()));
}

/// Newer Qt gives a file dialog a window of its own.
QQuickWindow* frontOf(QQuickWindow* main) {
    for (QWindow* other : QGuiApplication::allWindows()) {
        auto* dialog = qobject_cast<QQuickWindow*>(other);
        if (dialog != nullptr && dialog->isVisible() && dialog->transientParent() == main)
            return dialog;
    }
    return main;
}

bool isOurs(const QMetaObject* type) {
    return type != nullptr &&
           (QByteArrayView(type->className()).startsWith("rr::") || isOurs(type->superClass()));
}

void attachTester(QAbstractItemModel* model) {
    if (model == nullptr || !isOurs(model->metaObject()) ||
        model->findChild<QAbstractItemModelTester*>({}, Qt::FindDirectChildrenOnly) != nullptr)
        return;
    // It would else load every page of a list that comes by pages.
    (new QAbstractItemModelTester(model, model))->setUseFetchMore(false);
}

/// The models that an object owns or shows, and those of all that is inside it.
void attachTesters(QObject* object) {
    attachTester(qobject_cast<QAbstractItemModel*>(object));
    if (const auto* item = qobject_cast<QQuickItem*>(object)) {
        attachTester(qobject_cast<QAbstractItemModel*>(item->property("model").value<QObject*>()));
        // A delegate has a place on screen, but often no owner.
        for (QQuickItem* child : item->childItems()) {
            if (child->parent() == nullptr)
                attachTesters(child);
        }
    }
    for (QObject* child : QObjectList(object->children()))
        attachTesters(child);
}

void runEvents() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

Launch UiDriver::usualLaunch() const {
    return {.dataFolder = dataDir(),
            .settings = {{"language", "en"}, {"reducedMotion", true}, {"muted", true}},
            .size = {1366, 768},
            .seed = 1};
}

void UiDriver::start(const Launch& launch) {
    quit();
    const bool isNew = !QDir(launch.dataFolder).exists("rindring.sqlite");
    app_ = std::make_unique<App>(launch);
    if (window() == nullptr)
        giveUp("the window did not load");
    if (isNew && chosen_ && !launch.edition) {
        for (const GameId game : kGames)
            services().get<CardSets>().choose(Game::of(game),
                                              QString::fromStdString(setIdOf(*chosen_)));
    }
    window()->requestActivate();
    // With no window manager a window may never become active, and keys reach it all the same.
    waitFor([this] { return window()->isActive(); }, 2000);
    settle();
}

void UiDriver::quit() {
    app_.reset();
    runEvents();
}

void UiDriver::open(const QString& screen, const QVariantMap& properties) {
    services().get<Navigation>().open(screen, properties);
    settle();
}

void UiDriver::settle() {
    runEvents();
    services().database().finish();
    if (!waitFor([this] { return app_->settled(); }))
        giveUp("the screen '" + services().get<Navigation>().screen() + "' did not settle");
    services().database().finish();
    layOut();
}

bool UiDriver::waitFor(const std::function<bool()>& condition, int patienceMs) {
    return QTest::qWaitFor(condition, patienceMs);
}

QQuickItem* UiDriver::find(const QString& name) {
    if (!waitFor([&] { return shown(name); }))
        giveUp("no visible item is named '" + name + "'");
    const QList<QQuickItem*> items = findAll(name);
    const auto inSheet = std::find_if(items.rbegin(), items.rend(), isInSheet);
    return inSheet != items.rend() ? *inSheet : items.front();
}

QList<QQuickItem*> UiDriver::findAll(const QString& name) const {
    QList<QQuickItem*> found;
    collect(frontOf(window())->contentItem(), name, found);
    return found;
}

std::string UiDriver::textOf(const QString& name) {
    return find(name)->property("text").toString().toStdString();
}

void UiDriver::click(QQuickItem* item, Qt::MouseButton button) {
    const QPoint point = centreOf(item);
    QQuickWindow* holder = item->window();
    QTest::mouseMove(holder, point);
    QTest::mouseClick(holder, button, {}, point);
    runEvents();
}

void UiDriver::click(const QString& name, Qt::MouseButton button) {
    layOut();
    click(find(name), button);
}

void UiDriver::doubleClick(const QString& name) {
    const QPoint point = centreOf(find(name));
    QTest::mouseMove(window(), point);
    QTest::mouseDClick(window(), Qt::LeftButton, {}, point);
    runEvents();
}

void UiDriver::hover(QQuickItem* item) {
    const QPoint point = centreOf(item);
    QTest::mouseMove(window(), point - QPoint(1, 0));
    QTest::mouseMove(window(), point);
    runEvents();
}

void UiDriver::drag(QQuickItem* from, QQuickItem* to) {
    constexpr int kSteps = 10;
    const QPoint start = centreOf(from);
    const QPoint end = centreOf(to);
    QTest::mouseMove(window(), start);
    QTest::mousePress(window(), Qt::LeftButton, {}, start);
    for (int step = 1; step <= kSteps; ++step)
        QTest::mouseMove(window(), start + (end - start) * step / kSteps);
    QTest::mouseRelease(window(), Qt::LeftButton, {}, end);
    runEvents();
}

void UiDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(frontOf(window()), key, modifiers);
    runEvents();
}

void UiDriver::hold(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    const auto send = [&](QEvent::Type type, bool repeated) {
        if (type == QEvent::KeyRelease ||
            !qt_sendShortcutOverrideEvent(window(), 0, key, modifiers, {}, repeated)) {
            QKeyEvent event(type, key, modifiers, {}, repeated);
            QCoreApplication::sendEvent(window(), &event);
        }
        runEvents();
    };
    send(QEvent::KeyPress, false);
    for (int repeat = 0; repeat < 3; ++repeat) {
        send(QEvent::KeyRelease, true);
        send(QEvent::KeyPress, true);
    }
    send(QEvent::KeyRelease, false);
}

void UiDriver::type(const QString& text) {
    for (const char32_t letter : text.toUcs4()) {
        const auto key = letter < 0x80 ? Qt::Key(QChar::toUpper(letter)) : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, window(), key, QString::fromUcs4(&letter, 1), {});
    }
    runEvents();
}

void UiDriver::tabTo(const QString& name) {
    constexpr int kMostStops = 200;
    find(name);
    for (int stop = 0; stop < kMostStops; ++stop) {
        for (auto* item = window()->activeFocusItem(); item != nullptr; item = item->parentItem()) {
            if (item->objectName() == name)
                return;
        }
        press(Qt::Key_Tab);
    }
    giveUp("Tab never reaches '" + name + "'");
}

void UiDriver::snapshot(const QString& path) {
    savePicture(settledPicture(*app_), path);
}

QPoint UiDriver::centreOf(QQuickItem* item) {
    const QPointer<QQuickItem> watched = item;
    layOut();
    if (watched == nullptr)
        giveUp("the item is gone");
    const QPoint centre = item->mapToScene({item->width() / 2, item->height() / 2}).toPoint();
    if (!QRect(QPoint(), frontOf(window())->size()).contains(centre))
        giveUp("'" + item->objectName() + "' is outside the window");
    return centre;
}

/// Layouts and views place their items only before a frame, and a test does not wait for one.
void UiDriver::layOut() {
    if (models_ == Models::Tested)
        attachTesters(window());
    for (int pass = 0; pass < 3; ++pass) {
        polishContents(frontOf(window())->contentItem());
        polish(frontOf(window())->contentItem());
    }
}

} // namespace rr::app
