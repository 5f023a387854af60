#include "app/base/navigation.h"
#include "app/history/match_history.h"
#include "app/history/match_line.h"
#include "app/play/table_request.h"
#include "engine/core/json.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class History : public UiTest {
protected:
    MatchHistory& model() { return *window()->findChild<MatchHistory*>(); }

    MatchLine line(qint64 match) {
        return find("match:" + QString::number(match))->property("row").value<MatchLine>();
    }

    qint64 resumed() {
        const QVariant request = services().get<Navigation>().properties()["request"];
        return std::get<ResumedMatch>(request.value<TableRequest>().match).id;
    }
};

TEST_F(History, TellsEachResultFromTheUsersSeat) {
    const std::array<Seating, 2> second{kHumanAgainstPro[1], kHumanAgainstPro[0]};
    const qint64 won = storeMatch(GameId::Ring, second, Result{1, Ending::Knockout});
    const qint64 lost = storeMatch(GameId::Affinage, second, Result{0, Ending::NoChief});
    const qint64 level = storeMatch(GameId::Ring, second, Result{kNobody, Ending::Points});
    const qint64 friends = storeMatch(
        GameId::Ring, {Seating{"human", "Ana", ""}, {"human", "", ""}}, Result{1, Ending::Concede});
    restart();
    open("history");
    EXPECT_EQ(textOf("total"), "4 matches");
    EXPECT_EQ(line(won).verdict, "Victory");
    EXPECT_EQ(line(won).title, "You against Pro");
    EXPECT_EQ(line(lost).verdict, "Defeat");
    EXPECT_EQ(line(level).verdict, "Draw");
    EXPECT_EQ(line(friends).verdict, "Player 2 won");
    click("game:affinage");
    settle();
    EXPECT_EQ(textOf("total"), "1 match");
    EXPECT_EQ(findAll("match:*").size(), 1);
}

TEST_F(History, ScrollsPastItsFirstPage) {
    const qint64 oldest = storeMatch(GameId::Ring, kHumanAgainstPro);
    for (int match = 0; match < 60; ++match)
        storeMatch(GameId::Ring, kHumanAgainstPro, Result{0, Ending::Points});
    open("history");
    EXPECT_LT(model().count(), 61);
    for (int step = 0; step < 60; ++step) {
        press(Qt::Key_Down);
        settle();
    }
    press(Qt::Key_Return);
    EXPECT_EQ(resumed(), oldest);
}

TEST_F(History, ExportsAndDeletes) {
    const QString key = QString::number(storeMatch(GameId::Ring, kHumanAgainstPro));
    open("history");
    model().saveAs(key, QUrl::fromLocalFile(dataDir() + "/match.json"));
    find("toast");
    const QByteArray file = readFile(dataDir() + "/match.json");
    EXPECT_EQ(readRecord(parseJson(file.toStdString())).seats, kHumanAgainstPro);

    press(Qt::Key_Delete);
    click("confirm");
    find("noMatches");
    EXPECT_EQ(stored([](db::Database& database) { return database.matches().count(); }), 0);
}

TEST_F(History, AnUnfinishedMatchIsOfferedAtTheNextStart) {
    const qint64 match = storeMatch(GameId::Ring, kHumanAgainstPro);
    storeMatch(GameId::Affinage, kHumanAgainstPro, Result{0, Ending::NoChief});
    storeMatch(GameId::Affinage, {Seating{"pro", "", ""}, {"pro", "", ""}});
    restart();
    EXPECT_TRUE(shown("resume:ring"));
    EXPECT_FALSE(shown("resume:affinage"));
    press(Qt::Key_Return);
    EXPECT_EQ(resumed(), match);
}

} // namespace
} // namespace rr::app
