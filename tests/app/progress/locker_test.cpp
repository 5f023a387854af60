#include "app/art/art_files.h"
#include "app/base/qt_text.h"
#include "app/progress/locker.h"
#include "engine/progress/achievements.h"
#include "tests/app/play/table_test.h"
#include "tests/app/stored.h"

#include <QSvgRenderer>

namespace rr::app {
namespace {

class Lockers : public TableTest {
    Q_OBJECT

    Locker& locker() { return services().get<Locker>(); }

    /// Opens the table on a match that the Champion has just given up.
    void beatTheChampion(bool assisted = false) {
        db::SavedMatch saved{db::MatchStore::newKey(), CardSet::builtIn(GameId::Ring), {}};
        saved.record.game = GameId::Ring;
        saved.record.seats = {Seating{"human", "", "standard"}, {"champion", "", "standard"}};
        saved.record.assisted = assisted;
        saved.record.result = Result{0, Ending::Concede};
        const qint64 id =
            stored([&](db::Database& database) { return database.matches().save(saved); });
        sitDown({ResumedMatch{id}});
        find("result");
        settle();
    }

private slots:
    void everyLookHasItsPicture() {
        for (const LookKind::Id kind : {LookKind::Avatar, LookKind::Gloves, LookKind::Back}) {
            std::set<QByteArray> drawings;
            for (const LookRow& look : locker().looks(kind)) {
                const FailureNote note(look.name);
                if (look.art.isEmpty())
                    continue;
                QVERIFY(QSvgRenderer(art::svgNamed(look.art)).isValid());
                QVERIFY(drawings.insert(art::svgNamed(look.art)).second);
                if (kind == LookKind::Avatar && !look.key.isEmpty())
                    QCOMPARE_NE(art::svgNamed("boxers/mouse-" + look.key + "/guard"),
                                art::svgNamed("boxers/rat/guard"));
            }
        }
    }

    void aNameAndAnAvatarAreKeptAndShowAtTheTable() {
        click("locker");
        settle();
        click("playerName");
        type("<b>Camille");
        click("avatar:crown");
        QCOMPARE(locker().face(), "");
        press(Qt::Key_Right);
        restart();
        QCOMPARE(textOf("playerName"), "<b>Camille");

        sitAt(R"({"game":"ring"})");
        QCOMPARE(match().nameOn(0), "<b>Camille");
        QCOMPARE(match().portraits(), (QStringList{"portraits/mouse-bow", ""}));
        sitAt(R"({"game":"ring"})", {"human", "human"});
        QCOMPARE(match().nameOn(0), "Player 1");
        QCOMPARE(match().portraits(), (QStringList{"", ""}));
    }

    void aWinShowsWhatItEarnedWhichCanBeWornAtOnce() {
        beatTheChampion();
        QCOMPARE(textOf("unlocksTitle"), "3 achievements earned");
        QVERIFY(shown("unlock:first-win") && shown("unlock:first-edition"));
        click("unlock:champion");
        QCOMPARE(textOf("wear:champion"), "Worn");
        sitAt(R"({"game":"ring"})");
        QCOMPARE(match().ring()->sides()->rowAt<RingBoxer>(0).look, "mouse+gold");

        beatTheChampion();
        QVERIFY2(!shown("unlock:champion"), "it is earned only once");
    }

    void anAssistedWinEarnsNothing() {
        beatTheChampion(true);
        QVERIFY(!shown("unlocks"));
        QCOMPARE(locker().earnedCount(), 0);
    }

    void aCardBackShowsOnTheDeck() {
        for (const GameId game : kGames)
            storeMatch(game, kHumanAgainstPro, Result{0, Ending::Concede});
        open("locker");
        click("cardBack:harlequin");
        sitAt(R"({"game":"ring"})");
        QCOMPARE(find("ownBack")->property("name").toString(), "backs/harlequin");
    }
};
RR_TEST_CLASS(Lockers);

} // namespace
} // namespace rr::app

#include "locker_test.moc"
