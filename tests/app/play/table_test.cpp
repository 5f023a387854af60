#include "tests/app/play/table_test.h"

#include "app/base/navigation.h"
#include "app/base/services.h"
#include "app/play/common/turn_gesture.h"
#include "database/worker.h"

namespace rr::app {

void TableTest::sitDown(const TableRequest& request) {
    services().get<Navigation>().open("table", {{"request", QVariant::fromValue(request)}});
    QCoreApplication::processEvents();
    table.settle();
    settle();
}

void TableTest::sitAt(const QString& json, const QStringList& players) {
    sitDown({NewMatch{.seats = seatsFor(players), .position = json.toStdString()}});
}

void TableTest::playToTheEnd(void (TableDriver::*play)(const QString&) const) {
    for (table.settle(); !match().isFinished(); table.settle()) {
        Match now = Match::replay(match().view()->cardSet(), match().record());
        const auto sensibleMove = [&] {
            return QString::fromStdString(
                ai::advise(now.view(now.actor()), {ai::Level::Greedy}, 1).move);
        };
        QString move = sensibleMove();
        if (move == "next" && viewAfterCards(now.view(now.actor()))) {
            now.play("next");
            move += "; " + sensibleMove();
        }
        (table.*play)(move);
    }
}

std::vector<std::string> TableTest::textsOf(const QString& name) const {
    std::vector<std::string> texts;
    for (const QQuickItem* item : findAll(name))
        texts.push_back(item->property("text").toString().toStdString());
    return texts;
}

std::vector<Record> TableTest::history() const {
    std::vector<Record> records;
    db::Worker& worker = services().database();
    worker.post([&](db::Database& database) {
        for (const db::MatchSummary& summary : database.matches().list())
            records.push_back(database.matches().load(summary.id)->record);
    });
    worker.finish();
    return records;
}

} // namespace rr::app
