// Plays a whole run of each game through the real window, by mouse, with `pro`'s moves and the best
// picks. Usage: whole_run [FOLDER], where it saves a picture of every step.

#include "app/base/qt_text.h"
#include "engine/ai/player.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/run/run_driver.h"

#include <QDir>
#include <QGuiApplication>
#include <QQuickItem>
#include <fmt/format.h>

namespace rr::app {
namespace {

class RunPlayer {
public:
    explicit RunPlayer(QString folder) : folder_(std::move(folder)) { ui_.restart(); }

    void play(GameId game) {
        game_ = game;
        ui_.open("run", {{"game", Game::of(game)}});
        ui_.click("startRun");
        while (const std::optional<run::Run> run = underWay()) {
            if (run->phase() != run::Phase::Fight)
                choose(*run, run::bestPick(*run));
            else
                ui_.click("take");
            ui_.settle();
            if (!run->rivals().empty() || run->phase() == run::Phase::Fight)
                fight();
        }
        picture();
        fmt::print("{}: {} {}\n", nameOf(game), ui_.textOf("headline"), ui_.textOf("note"));
    }

private:
    std::optional<run::Run> underWay() {
        ui_.settle();
        std::optional<db::SavedRun> saved;
        db::Worker& database = ui_.services().database();
        database.post([&](db::Database& stored) { saved = stored.runs().underWay(game_); });
        database.finish();
        return saved ? std::optional(saved->run) : std::nullopt;
    }

    void choose(const run::Run& run, const run::Choice& choice) {
        const bool takes = choice.verb == run::Choice::Verb::Take;
        for (int place = 0; place < std::ssize(choice.in); ++place) {
            ui_.click("incoming:" + QString::number(place));
            clickInSheet("held:" + qt(choice.in[place]));
        }
        const QString options = !run.rivals().empty()  ? "rival:"
                                : !run.boons().empty() ? "boon:"
                                : run.charms().empty() ? "bundle:"
                                                       : "offeredCharm:";
        if (takes && choice.in.empty())
            ui_.click(options + QString::number(choice.option));
        picture();
        ui_.click(takes ? "take" : "pass");
    }

    /// The arrows bring it into sight.
    void clickInSheet(const QString& card) {
        while (!ui_.shown(card) || !ui_.find(card)->hasActiveFocus())
            ui_.press(Qt::Key_Right);
        ui_.click(card);
    }

    void fight() {
        constexpr int kMoveToPicture = 14;
        const TableDriver table(ui_);
        int moves = 0;
        for (table.settle(); !table.match().isFinished(); table.settle()) {
            if (++moves == kMoveToPicture)
                picture();
            table.playByMouse(
                qt(ai::advise(table.match().view().value(), {ai::Level::Pro}, moves).move));
        }
        ui_.find("continueMode");
        picture();
        fmt::print("{}, {} decisions\n", table.match().verdict().detail.toStdString(), moves);
        ui_.click("continueMode");
    }

    void picture() {
        ui_.settle();
        if (!folder_.isEmpty())
            ui_.snapshot(QDir(folder_).filePath(
                qt(fmt::format("{}-{:03}.png", nameOf(game_), ++pictures_))));
    }

    UiDriver ui_;
    QString folder_;
    GameId game_ = GameId::Affinage;
    int pictures_ = 0;
};

} // namespace
} // namespace rr::app

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    try {
        rr::app::RunPlayer player(QGuiApplication::arguments().value(1));
        for (const rr::GameId game : rr::kGames)
            player.play(game);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "whole_run: {}\n", error.what());
        return 1;
    }
}
