#include "app/art/fonts.h"
#include "app/base/problems.h"
#include "app/base/services.h"
#include "app/shell/command_line.h"
#include "app/shell/screenshot.h"
#include "app/shell/session.h"
#include "engine/core/types.h"

#include <QGuiApplication>
#include <QTemporaryDir>

#include <array>
#include <csignal>
#include <iostream>

namespace {

using namespace rr::app;

constexpr int kRefused = 1;
constexpr int kWrongCall = 2;

/// Qt's remarks on things that the user need not mend.
void quietenQt() {
    // Newer Qt says at length that it uses UTF-8 where the locale does not.
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith(u"Detected locale"))
                usual(type, context, text);
        });
    // At the first sound it would try each video driver, and those that are missing complain.
    for (const char* name :
         {"QT_FFMPEG_DECODING_HW_DEVICE_TYPES", "QT_FFMPEG_ENCODING_HW_DEVICE_TYPES"})
        qputenv(name, ",");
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
    // No application object may come before the real one: its end would take away the factory
    // through which Qt Quick serves screen readers.
    CommandLine call = CommandLine::read({argv, static_cast<std::size_t>(argc)});
    if (call.wantsHelp || call.wantsVersion) {
        std::cout << (call.wantsHelp ? CommandLine::help().toStdString()
                                     : "rindring " RINDRING_VERSION "\n");
        return 0;
    }

    choosePlatform(call);
    std::string sessionOption = "-session";
    std::array forQt{argv[0], sessionOption.data(), call.session.data()};
    int countForQt = call.session.empty() ? 1 : static_cast<int>(forQt.size());
    const QGuiApplication application(countForQt, forQt.data());
    QGuiApplication::setApplicationName("rindring");
    QGuiApplication::setDesktopFileName("rindring");
    QGuiApplication::setApplicationVersion(RINDRING_VERSION);
    rr::art::useBundledFonts();

    if (call.screenshot.isEmpty())
        quitOnSignals();
    App app(call.launch);
    if (app.window() == nullptr)
        throw rr::InputError("the window did not load; a Qt Quick module may be missing");
    if (call.screenshot.isEmpty()) {
        joinDesktopSession(app, call.launch.dataFolder);
        return QGuiApplication::exec();
    }
    savePicture(settledPicture(app), call.screenshot);
    if (const QString problem = app.services().get<Problems>().problem(); !problem.isEmpty())
        std::cerr << "rindring: " << problem.simplified().toStdString() << '\n';
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    // A limit on file size is then an error to report, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    quietenQt();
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
