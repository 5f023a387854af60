// Times the history with 100,000 matches, in the real window. Exits with 1 if opening it, or its
// statistics, takes 200 ms or more.
#include "app/base/navigation.h"
#include "app/history/match_history.h"
#include "database/connection.h"
#include "database/database.h"
#include "tests/app/driver/ui_driver.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <fmt/format.h>

namespace {

using namespace rr;
using app::UiDriver;

constexpr int kMatches = 100'000;
constexpr int kRuns = 7;
constexpr double kTargetMillis = 200;

/// Years of play with 40 decks of 5 versions each, against every level and 6 decks.
void fillHistory(const QString& folder) {
    db::Connection connection(db::Database::fileIn(folder));
    db::Transaction transaction(connection);
    const QString numbers =
        "WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers LIMIT %1) ";
    connection.run(numbers.arg(40) +
                   "INSERT INTO decks (id, game, name, name_key) SELECT n, "
                   "iif(n % 2, 'ring', 'affinage'), 'Deck ' || n, n FROM numbers");
    connection.run(numbers.arg(200) + "INSERT INTO deck_versions (id, deck_id, saved_at) "
                                      "SELECT n, 1 + n % 40, '' FROM numbers");
    connection.run(numbers.arg(kMatches) + R"(
        INSERT INTO matches (key, revision, imported, game, set_id, player0, name0, deck_name0,
            deck_version0, player1, name1, deck_name1, started_at, saved_at, moves, assisted,
            ending, winner)
        SELECT n, 1, 0, decks.game, (SELECT min(id) FROM card_sets), 'human', '', decks.name,
            deck_versions.id, '["novice","amateur","pro","champion","human"]' ->> (n / 7 % 5), '',
            'Rival ' || (n / 11 % 6), datetime('2020-01-01', (n * 30) || ' minutes'), '', 80,
            n % 13 = 0, 'points', abs(random()) % 2
        FROM numbers CROSS JOIN deck_versions ON deck_versions.id = 1 + n / 3 % 200
            CROSS JOIN decks ON decks.id = deck_id)");
    transaction.commit();
}

/// The median time from `act` until the screen has its figures and has been drawn.
double timeOf(UiDriver& ui, const char* what, const std::function<void()>& prepare,
              const std::function<void()>& act) {
    std::vector<double> times;
    for (int run = 0; run < kRuns; ++run) {
        prepare();
        ui.settle();
        QElapsedTimer clock;
        clock.start();
        act();
        ui.settle();
        ui.window()->grabWindow();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    const double first = times.front();
    std::ranges::sort(times);
    fmt::print("{}: {:.0f} ms (the first time, {:.0f} ms)\n", what, times[kRuns / 2], first);
    return times[kRuns / 2];
}

} // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    UiDriver ui(UiDriver::Models::Trusted, Edition::First);
    ui.restart();
    ui.quit();
    fillHistory(ui.dataDir());
    ui.restart();

    const auto goHome = [&] { ui.open("home"); };
    const double list = timeOf(ui, "opening the list", goHome, [&] {
        ui.services().get<app::Navigation>().open("history", {{"showsStatistics", false}});
    });
    const int total = ui.window()->findChild<app::MatchHistory*>()->total();
    // The screen would otherwise come back as the last run left it.
    const auto showList = [&] {
        ui.open("history", {{"showsStatistics", false}});
        ui.window()->findChild<app::HistoryFilter*>()->clear();
    };
    const double statistics = timeOf(ui, "opening the statistics", showList, [&] {
        ui.window()->property("page").value<QObject*>()->setProperty("showsStatistics", true);
    });
    timeOf(ui, "searching", showList,
           [&] { ui.window()->findChild<app::HistoryFilter*>()->setProperty("search", "deck 7"); });
    ui.quit();
    fmt::print("{} matches; the target is under {} ms\n", total, kTargetMillis);
    return total == kMatches && std::max(list, statistics) < kTargetMillis ? 0 : 1;
}
