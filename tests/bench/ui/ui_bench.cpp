// Measures the real window against the app's targets. docs/measurements.md says how to run it.

#include "app/base/qt_text.h"
#include "engine/ai/player.h"
#include "tests/app/driver/table_driver.h"
#include "tests/bench/ui/timed_application.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTimer>
#include <fmt/format.h>

#include <ctime>

namespace rr::app {
namespace {

constexpr auto kLaunchedFlag = "--launched";

bool allMet = true;

void figure(const std::string& what, double value, const char* unit,
            std::optional<double> limit = {}) {
    fmt::print("{:<58}{:>8.1f} {:<3}", what, value, unit);
    if (limit) {
        allMet = allMet && value < *limit;
        fmt::print("  target under {}: {}", *limit, value < *limit ? "met" : "MISSED");
    }
    fmt::print("\n");
    std::fflush(stdout);
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

void letRun(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A line of the kernel's account of this process, such as VmRSS. Only Linux has it.
double megabytes(const QString& field) {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        throw std::runtime_error("memory is measured on Linux only");
    const QString text = status.readAll();
    return QRegularExpression(field + R"(:\s*(\d+) kB)").match(text).captured(1).toDouble() / 1024;
}

/// With animation, as a player has it.
void startAsAPlayer(UiDriver& ui) {
    Launch launch = ui.usualLaunch();
    launch.settings["reducedMotion"] = false;
    ui.start(launch);
}

void sitDown(UiDriver& ui, GameId game, const char* opponent, int seed) {
    const NewMatch match{.game = game, .seats = seatsFor({"human", opponent}), .seed = seed};
    ui.open("table", {{"request", QVariant::fromValue(TableRequest{match})}});
}

void playOneMove(const TableDriver& table) {
    table.playByMouse(qt(ai::advise(*table.match().view(), {ai::Level::Greedy}, 1).move));
}

/// The other process of measureLaunch: says so once it has drawn a home screen that is ready.
int runUntilHome(const QString& dataFolder) {
    const App app({.dataFolder = dataFolder, .size = {1366, 768}, .greets = true});
    QObject::connect(app.window(), &QQuickWindow::frameSwapped, app.window(), [&app] {
        if (!app.settled())
            return app.window()->update();
        fmt::print("home\n");
        std::fflush(stdout);
        QCoreApplication::exit();
    });
    return QCoreApplication::exec();
}

double launchMillis(const QString& dataFolder) {
    QProcess process;
    QElapsedTimer clock;
    clock.start();
    process.start(QCoreApplication::applicationFilePath(), {kLaunchedFlag, dataFolder});
    if (!process.waitForReadyRead())
        throw std::runtime_error("the app did not start");
    const auto millis = static_cast<double>(clock.elapsed());
    process.waitForFinished();
    return millis;
}

void measureLaunch(TimedApplication&) {
    std::vector<double> first;
    std::vector<double> later;
    for (int run = 0; run < 7; ++run) {
        const QTemporaryDir folder;
        first.push_back(launchMillis(folder.path()));
        later.push_back(launchMillis(folder.path()));
    }
    figure("Launch to home, first start (median of 7)", quantile(first, 0.5), "ms", 1000);
    figure("Launch to home, later start (median of 7)", quantile(later, 0.5), "ms", 1000);
}

void measureStalls(TimedApplication& application) {
    constexpr int kDecisions = 30;
    for (const GameId game : kGames) {
        UiDriver ui;
        startAsAPlayer(ui);
        application.leaveOutRendering(ui.window());
        sitDown(ui, game, "champion", 1);
        const TableDriver table(ui);
        MatchController& match = table.match();

        application.lengths.clear();
        for (int decision = 0; decision < kDecisions && !match.isFinished(); ++decision) {
            playOneMove(table);
            application.counts = [&match] { return !match.waitingFor().isEmpty(); };
            UiDriver::waitFor([&match] {
                if (match.isHeld()) // The bell waits for the player.
                    match.skip();
                return match.isSettled();
            });
            application.counts = {};
        }

        std::vector<double> lengths;
        std::vector<double> work;
        for (const Times& length : application.lengths) {
            lengths.push_back(length.wall);
            work.push_back(length.cpu);
        }
        const auto over = std::ranges::count_if(lengths, [](double ms) { return ms > 16; });
        figure(fmt::format("Longest stall, {} ({} of {} events over 16 ms)", nameOf(game), over,
                           lengths.size()),
               quantile(lengths, 1), "ms", 16);
        figure("  99th percentile", quantile(lengths, 0.99), "ms");
        figure("  longest in CPU time, which a busy machine does not swell", quantile(work, 1),
               "ms");
    }
}

void measureIdling(TimedApplication&) {
    using namespace std::chrono_literals;
    const auto measure = [](const std::string& where) {
        constexpr std::chrono::seconds kSpan = 10s;
        letRun(10s);
        const std::clock_t before = std::clock();
        letRun(kSpan);
        const double seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        figure("Idle CPU, " + where, 100 * seconds / kSpan.count(), "%", 1);
    };

    UiDriver ui;
    startAsAPlayer(ui);
    measure("home");
    ui.open("builder");
    measure("builder");
    for (const GameId game : kGames) {
        sitDown(ui, game, "novice", 1);
        measure(fmt::format("{} table, the player to move", nameOf(game)));
    }
}

void measureMemory(TimedApplication&) {
    constexpr int kMatches = 50;
    constexpr int kWarmUp = 10;
    UiDriver ui;
    startAsAPlayer(ui);
    double warm = 0;
    for (int played = 1; played <= kMatches; ++played) {
        sitDown(ui, kGames.at(played % kGames.size()), "greedy", played);
        const TableDriver table(ui);
        for (table.settle(); !table.match().isFinished(); table.settle())
            playOneMove(table);
        if (played <= 2 || played % kWarmUp == 0)
            figure(fmt::format("Memory at the end of match {}", played), megabytes("VmRSS"), "MB");
        if (played == kWarmUp)
            warm = megabytes("VmRSS");
        if (played == kMatches)
            figure("  growth since match 10", megabytes("VmRSS") - warm, "MB", 10);
        ui.open("home");
    }
    figure("Peak memory", megabytes("VmHWM"), "MB", 250);
}

int runBench(TimedApplication& application) {
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    if (wanted.value(0) == kLaunchedFlag)
        return runUntilHome(wanted.value(1));

    // Memory comes first, so that its peak is its own.
    const std::vector<std::pair<QString, void (*)(TimedApplication&)>> parts{
        {"memory", measureMemory},
        {"launch", measureLaunch},
        {"stall", measureStalls},
        {"idle", measureIdling}};
    for (const QString& name : wanted) {
        if (std::ranges::none_of(parts, [&](const auto& part) { return part.first == name; })) {
            fmt::print(stderr, "Usage: ui_bench [memory] [launch] [stall] [idle]\n");
            return 2;
        }
    }
    for (const auto& [name, measure] : parts) {
        if (wanted.isEmpty() || wanted.contains(name))
            measure(application);
    }
    return allMet ? 0 : 1;
}

} // namespace
} // namespace rr::app

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // On one thread, rendering can be timed and left out exactly.
    qputenv("QSG_RENDER_LOOP", "basic");
    rr::app::TimedApplication application(argc, argv);
    try {
        return rr::app::runBench(application);
    } catch (const std::exception& error) {
        fmt::print(stderr, "ui_bench: {}\n", error.what());
        return 1;
    }
}
