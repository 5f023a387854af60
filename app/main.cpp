#include "app/shell/command_line.h"
#include "app/shell/screenshot.h"
#include "app/shell/services.h"
#include "engine/core/types.h"

#include <QGuiApplication>
#include <QTemporaryDir>

#include <iostream>

namespace {

using namespace rr::app;

constexpr int kRefused = 1;
constexpr int kWrongCall = 2;

/// Without the application object that would usually give them, which needs a display.
QStringList argumentsOf(int argc, char** argv) {
    const QCoreApplication withoutDisplay(argc, argv);
    return QCoreApplication::arguments();
}

void choosePlatform(const CommandLine& call) {
    if (!qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return;
    // Off screen, no window manager can change the size that was asked for.
    if (!call.screenshot.isEmpty()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt warns where this is unset, as in a container, though a screenshot has no use for it.
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
            static const QTemporaryDir runtime;
            qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
        }
        return;
    }
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        throw rr::InputError("no display found: start it from a desktop, or use --screenshot");
#endif
}

int run(int argc, char** argv) {
    const CommandLine call = CommandLine::read(argumentsOf(argc, argv));
    if (call.wantsHelp || call.wantsVersion) {
        std::cout << (call.wantsHelp ? CommandLine::help().toStdString()
                                     : "rindring " RINDRING_VERSION "\n");
        return 0;
    }

    choosePlatform(call);
    int programNameOnly = 1;
    const QGuiApplication application(programNameOnly, argv);
    QGuiApplication::setApplicationName("rindring");
    QGuiApplication::setDesktopFileName("rindring");
    QGuiApplication::setApplicationVersion(RINDRING_VERSION);

    App app(call.launch);
    if (app.window() == nullptr)
        throw rr::InputError("the window did not load; a Qt Quick module may be missing");
    if (call.screenshot.isEmpty())
        return QGuiApplication::exec();
    savePicture(settledPicture(app), call.screenshot);
    if (const QString problem = Services::instance().problem(); !problem.isEmpty())
        std::cerr << "rindring: " << problem.simplified().toStdString() << '\n';
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        std::cerr << "rindring: " << error.what() << "\nTry 'rindring --help'.\n";
        return kWrongCall;
    } catch (const std::exception& error) {
        std::cerr << "rindring: " << error.what() << '\n';
        return kRefused;
    }
}
