#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/history/match_history.h"
#include "app/history/match_line.h"
#include "app/play/table_request.h"
#include "engine/core/json.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class History : public FirstEditionTest {
    Q_OBJECT

    MatchHistory& model() { return *window()->findChild<MatchHistory*>(); }

    MatchLine line(qint64 match) {
        return find("match:" + QString::number(match))->property("row").value<MatchLine>();
    }

    qint64 resumed() {
        const QVariant request = services().get<Navigation>().properties()["request"];
        return std::get<ResumedMatch>(request.value<TableRequest>().match).id;
    }

private slots:
    void tellsEachResultFromTheUsersSeat() {
        const std::array<Seating, 2> second{kHumanAgainstPro[1], kHumanAgainstPro[0]};
        const qint64 won = storeMatch(GameId::Ring, second, Result{1, Ending::Knockout});
        const qint64 lost = storeMatch(GameId::Affinage, second, Result{0, Ending::NoChief});
        const qint64 level = storeMatch(GameId::Ring, second, Result{kNobody, Ending::Points});
        const qint64 friends =
            storeMatch(GameId::Ring, {Seating{"human", "Ana", ""}, {"human", "", ""}},
                       Result{1, Ending::Concede});
        restart();
        open("history");
        QCOMPARE(textOf("total"), "4 matches");
        QCOMPARE(line(won).verdict, "Victory");
        QCOMPARE(line(won).title, "You against Pro");
        QCOMPARE(line(lost).verdict, "Defeat");
        QCOMPARE(line(level).verdict, "Draw");
        QCOMPARE(line(friends).verdict, "Player 2 won");
        click("game:affinage");
        settle();
        QCOMPARE(textOf("total"), "1 match");
        QCOMPARE(findAll("match:*").size(), 1);
    }

    void countsResultsWithAndAgainstEachSchool() {
        const CardSetPtr& set = CardSet::builtIn(GameId::Ring, Edition::Second);
        for (const Seat winner : {1, 1, 0}) {
            db::SavedMatch match{db::MatchStore::newKey(), set, {}};
            match.record.game = GameId::Ring;
            match.record.seats = {kHumanAgainstPro[1], kHumanAgainstPro[0]};
            std::array decks{set->standardDeck(), set->standardDeck()};
            decks[0].emplace_back("lulu");
            decks[1].emplace_back("zaza");
            match.record.decks = decks;
            match.record.result = Result{winner, Ending::Concede};
            stored([match](db::Database& database) { return database.matches().save(match); });
        }
        open("history");
        click("view:statistics");
        click("facet:" + QString::number(Facet::School));
        const auto slice = [&](const QString& name) {
            const auto row = find("slice:" + name)->property("row").value<HistorySlice>();
            return std::array{row.result.wins, row.result.losses, row.second.wins,
                              row.second.losses};
        };
        QVERIFY((slice("Swarmers · Zaza") == std::array{2, 1, 0, 0}));
        QVERIFY((slice("Sluggers · Lulu") == std::array{0, 0, 2, 1}));
    }

    void namesTheCardsOfASetThatIsNotInUse() {
        const CardSetPtr& first = CardSet::builtIn(GameId::Ring);
        Json cards = first->json();
        cards["name"] = "Mine";
        Json own = cards["cards"][0];
        own.update({{"id", "my-id"}, {"number", 5000}, {"name", {{"en", "Nose Tap"}}}});
        own["max"] = 30;
        own["deck"] = 0;
        cards["cards"].push_back(own);
        db::SavedMatch match{db::MatchStore::newKey(), CardSet::parse(cards), {}};
        services().get<CardSets>().keep({db::CustomSetStore::newKey(), match.set, first});
        match.record.game = GameId::Ring;
        match.record.seats = kHumanAgainstPro;
        match.record.decks = {CardIds(30, "my-id"), first->standardDeck()};
        match.record.result = Result{0, Ending::Concede};
        stored([match](db::Database& database) { return database.matches().save(match); });
        open("history");
        click("view:statistics");
        click("facet:" + QString::number(Facet::Card));
        QVERIFY(waitFor([&] { return shown("slice:Nose Tap"); }));
    }

    void scrollsPastItsFirstPage() {
        const qint64 oldest = storeMatch(GameId::Ring, kHumanAgainstPro);
        for (int match = 0; match < 60; ++match)
            storeMatch(GameId::Ring, kHumanAgainstPro, Result{0, Ending::Points});
        open("history");
        QCOMPARE_LT(model().count(), 61);
        for (int step = 0; step < 60; ++step) {
            press(Qt::Key_Down);
            settle();
        }
        press(Qt::Key_Return);
        QCOMPARE(resumed(), oldest);
    }

    void warnsOfAFightThatARunWaitsFor() {
        db::SavedMatch fight{db::modeMatchKey("run", "a", 1), CardSet::builtIn(GameId::Ring), {}};
        fight.record.game = GameId::Ring;
        fight.record.seats = kHumanAgainstPro;
        const qint64 usual = storeRecord(fight.record);
        stored([fight](db::Database& database) { return database.matches().save(fight); });
        open("history");
        QVERIFY(!line(usual).atStake);
        press(Qt::Key_R);
        QVERIFY(QString::fromStdString(textOf("question")).contains("count as a draw"));
        click("cancel");
        press(Qt::Key_Delete);
        QVERIFY(QString::fromStdString(textOf("question")).contains("count as a loss"));
    }

    void exportsAndDeletes() {
        const QString key = QString::number(storeMatch(GameId::Ring, kHumanAgainstPro));
        open("history");
        model().saveAs(key, QUrl::fromLocalFile(dataDir() + "/match.json"));
        find("toast");
        const QByteArray file = readFile(dataDir() + "/match.json");
        QCOMPARE(readRecord(parseJson(file.toStdString())).seats, kHumanAgainstPro);

        press(Qt::Key_Delete);
        click("confirm");
        find("noMatches");
        QCOMPARE(stored([](db::Database& database) { return database.matches().count(); }), 0);
    }

    void anUnfinishedMatchIsOfferedAtTheNextStart() {
        const qint64 match = storeMatch(GameId::Ring, kHumanAgainstPro);
        storeMatch(GameId::Affinage, kHumanAgainstPro, Result{0, Ending::NoChief});
        storeMatch(GameId::Affinage, {Seating{"pro", "", ""}, {"pro", "", ""}});
        click("game:ring");
        restart();
        QVERIFY(shown("resume:ring"));
        QVERIFY(!shown("resume:affinage"));
        press(Qt::Key_Return);
        QCOMPARE(resumed(), match);
    }
};
RR_TEST_CLASS(History);

} // namespace
} // namespace rr::app

#include "history_test.moc"
