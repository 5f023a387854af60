#include "app/shell/app.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/language.h"
#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/progress/locker.h"
#include "app/shell/accessible_pressable.h"
#include "app/shell/art_provider.h"
#include "app/shell/data_folder.h"
#include "app/shell/digit_keys.h"
#include "app/shell/input_guard.h"
#include "app/shell/window_place.h"
#include "app/sound/sound_player.h"
#include "database/worker.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlAbstractUrlInterceptor>
#include <QQmlApplicationEngine>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QThreadPool>

namespace rr::app {
namespace {

/// In a quick build, reads the module's QML from the source tree, so that an edit needs no build.
class SourceTreeQml : public QQmlAbstractUrlInterceptor {
public:
    void serve([[maybe_unused]] QQmlEngine& engine) {
#ifdef RINDRING_QML_SOURCES
        QDirIterator files(RINDRING_QML_SOURCES, {"*.qml"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QUrl file = QUrl::fromLocalFile(files.next());
            sources_.insert(QUrl("qrc:/qt/qml/RindRing/" + file.fileName()), file);
        }
        engine.addUrlInterceptor(this);
#endif
    }

    QUrl intercept(const QUrl& url, DataType) override { return sources_.value(url, url); }

private:
    QHash<QUrl, QUrl> sources_;
};

/// Where the system names no region, figures follow the language of this run. Qt's default locale
/// must not change while other threads work, so a later change of language leaves it alone.
void chooseDefaultLocale(const Launch& launch) {
    const QLocale locale = uiLocale(launch.settings.value("language", "en").toString());
    if (locale != QLocale())
        QLocale::setDefault(locale);
}

} // namespace

// Each needs those above it.
struct App::Parts {
    explicit Parts(const Launch& launch)
        : services(launch.dataFolder), problems(services), dataFolder(services, launch.dataFolder),
          settings(services.database(), launch.settings), locker(services.database(), settings),
          navigation(launch.screen, launch.properties), place(settings, launch.size) {
        for (QObject* service :
             std::array<QObject*, 5>{&dataFolder, &settings, &locker, &navigation, &sounds})
            service->setParent(&services);
        services.load(launch.edition);
        QObject::connect(&settings, &Settings::languageChanged, &services.get<CardSets>(),
                         &CardSets::reword);
        services.serve(engine);
        sounds.follow(settings);
    }

    Services services;
    Problems problems;
    DataFolder dataFolder;
    Settings settings;
    Locker locker;
    Navigation navigation;
    Sounds sounds{nullptr};
    WindowPlace place;
    DigitKeys digitKeys;
    SourceTreeQml sourceTree;
    QQmlApplicationEngine engine;
};

App::App(const Launch& launch) {
    chooseDefaultLocale(launch);
    installAccessiblePressable();
    open(launch);
}

App::~App() {
    close();
}

void App::open(const Launch& launch) {
    parts_ = std::make_unique<Parts>(launch);
    QObject::connect(
        &parts_->dataFolder, &DataFolder::needsRestart, &restarter_,
        [this, launch](const DataFolder::FolderTask& task) { restart(launch, task); },
        Qt::QueuedConnection);
    repeatSeedsFrom(launch.seed);
    // Only Qt's fallback file dialog has a style; naming one saves the search for it.
    if (QQuickStyle::name() != "Basic")
        QQuickStyle::setStyle("Basic");
    QGuiApplication::setWindowIcon(QIcon(":/art/app-icon.svg"));

    QQmlApplicationEngine& engine = parts_->engine;
    parts_->sourceTree.serve(engine);
    engine.addImportPath("qrc:/qt/qml");
    engine.addImageProvider("art", new ArtProvider);
    QObject::connect(&parts_->settings, &Settings::languageChanged, &engine,
                     &QQmlEngine::retranslate);

    engine.setInitialProperties({{"width", parts_->place.size().width()},
                                 {"height", parts_->place.size().height()},
                                 {"greets", launch.greets}});
    engine.load(QUrl("qrc:/qt/qml/RindRing/Main.qml"));
    if (window() == nullptr)
        return;
    // The last to be installed sees an event first.
    window()->installEventFilter(&parts_->digitKeys);
    window()->installEventFilter(&parts_->navigation);
    new InputGuard(window());
    parts_->place.show(*window());
}

void App::close() {
    parts_->place.leave();
    // The screens save as they close, and the answers to those writes need the singletons.
    qDeleteAll(parts_->engine.rootObjects());
    parts_->services.database().finish();
    parts_.reset();
    // The jobs were told to stop, but may still be using the fonts or the data file.
    QThreadPool::globalInstance()->waitForDone();
}

void App::restart(Launch launch, const std::function<DataChange()>& task) {
    launch.screen = "home";
    launch.properties = {};
    launch.greets = false;
    const bool quitsWithWindow = QGuiApplication::quitOnLastWindowClosed();
    QGuiApplication::setQuitOnLastWindowClosed(false);
    close();
    try {
        const DataChange change = task();
        open(launch);
        change.tell(services());
    } catch (const db::Error& error) {
        open(launch);
        parts_->problems.reportFailure(error);
    }
    QGuiApplication::setQuitOnLastWindowClosed(quitsWithWindow);
}

Services& App::services() const {
    return parts_->services;
}

QQuickWindow* App::window() const {
    return qobject_cast<QQuickWindow*>(parts_->engine.rootObjects().value(0));
}

bool App::holdsWork() const {
    parts_->services.database().finish();
    return window() != nullptr && window()->property("holdsWork").toBool();
}

bool App::settled() const {
    return window() != nullptr && window()->property("settled").toBool();
}

} // namespace rr::app
