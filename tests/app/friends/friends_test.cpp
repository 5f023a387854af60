#include "app/base/card_sets.h"
#include "app/base/settings.h"
#include "app/progress/locker.h"
#include "database/worker.h"
#include "engine/ai/player.h"
#include "engine/remote/invitation.h"
#include "network/reach.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/friends/slow_link.h"
#include "tests/app/ui_test.h"
#include "tests/engine/robustness/scale.h"
#include "tests/engine/support.h"

#include <QClipboard>

namespace rr::app {
namespace {

/// This window is the host's, and `guest` is another with its own data folder.
class TwoWindows : public FirstEditionTest {
    Q_OBJECT

    static void activate(UiDriver& ui) {
        ui.window()->requestActivate();
        QVERIFY(waitFor([&] { return ui.window()->isActive(); }));
    }

    static MatchController& tableOf(UiDriver& ui) { return TableDriver(ui).match(); }
    static std::size_t movesIn(UiDriver& ui) { return tableOf(ui).record().moves.size(); }

    /// With both tables' animations skipped meanwhile.
    bool comesTrue(const std::function<bool()>& condition) {
        return waitFor([&] {
            for (UiDriver* ui : std::array<UiDriver*, 2>{this, &guest}) {
                while (ui->shown("playTable") && tableOf(*ui).isAnimating())
                    tableOf(*ui).skip();
            }
            return condition();
        });
    }

    bool shows(UiDriver& ui, const QString& name, const char* words) {
        return comesTrue(
            [&] { return ui.shown(name) && ui.textOf(name).find(words) != std::string::npos; });
    }

    /// Up to the guest's sight of the offer.
    void invite(GameId game) {
        activate(*this);
        click("host");
        click("game:" + QString::fromUtf8(nameOf(game).data()));
        click("myName");
        type("<b>Ann");
        click("first:friend");
        QVERIFY(contains(textOf("address"), "127.0.0.1"));
        click("invite");
        auto invitation = remote::Invitation::parse(textOf("invitationLine"));
        port = invitation.endpoint.port;
        link = std::make_unique<SlowLink>(port, linkDelay);
        invitation.endpoint.port = link->serverPort();
        QGuiApplication::clipboard()->setText(QString::fromStdString(invitation.text()));

        activate(guest);
        guest.click("join");
        guest.click("paste");
        guest.click("look");
        guest.find("decline");
    }

    void sitDown() {
        guest.click("takeSeat");
        QVERIFY(comesTrue([&] { return shown("playTable") && guest.shown("playTable"); }));
    }

    /// Null once the match is over.
    UiDriver* whoDecides() {
        UiDriver* decider = nullptr;
        softVerify(comesTrue([&] {
                       for (UiDriver* ui : std::array<UiDriver*, 2>{this, &guest}) {
                           if (tableOf(*ui).table()->isDeciding())
                               decider = ui;
                       }
                       return decider != nullptr ||
                              (tableOf(*this).isFinished() && tableOf(guest).isFinished());
                   }),
                   "nobody can move");
        return decider;
    }

    /// The driver checks that the table has taken the move before the click has returned.
    static void playWell(UiDriver& ui, bool byMouse) {
        const ai::Advice advice = ai::advise(*tableOf(ui).view(), {ai::Level::Greedy}, 1);
        if (byMouse)
            TableDriver(ui).playByMouse(QString::fromStdString(advice.move));
        else
            emit tableOf(ui).table()->chosen(advice.chosen);
    }

    static std::vector<Record> historyOf(UiDriver& ui) {
        std::vector<Record> records;
        ui.services().database().post([&](db::Database& database) {
            for (const db::MatchSummary& summary : database.matches().list())
                records.push_back(database.matches().peek(summary.id)->record);
        });
        ui.services().database().finish();
        return records;
    }

    const int linkDelay = test::numberFromEnvironment("RINDRING_LINK_DELAY", 0);
    UiDriver guest{Models::Trusted, Edition::First};
    std::unique_ptr<SlowLink> link;
    quint16 port = 0;

private slots:
    void init() override {
        UiTest::init();
        services().get<Settings>().setValue("friends.address", "127.0.0.1");
        guest.restart();
    }

    void cleanup() override {
        guest.quit();
        guest.useNewFolder();
        link.reset();
        UiTest::cleanup();
    }

    void aHostThatHasMovedListensNoFurtherThanBefore() {
        const Strings both{"203.0.113.7", "10.0.0.9", "127.0.0.1"};
        QCOMPARE(net::successorOf("10.0.0.9", both), "10.0.0.9");
        QCOMPARE(net::successorOf("192.168.1.2", both), "10.0.0.9");
        QCOMPARE(net::successorOf("198.51.100.1", both), "203.0.113.7");
        QCOMPARE(net::successorOf("198.51.100.1", Strings{"10.0.0.9", "127.0.0.1"}), "10.0.0.9");
        QCOMPARE(net::successorOf("192.168.1.2", Strings{"203.0.113.7", "127.0.0.1"}),
                 "192.168.1.2");
    }

    void finishAMatch_data() {
        QTest::addColumn<GameId>("game");
        QTest::addColumn<QString>("setId");
        QTest::newRow("affinage") << GameId::Affinage << "";
        QTest::newRow("ring") << GameId::Ring << "2";
        if (linkDelay > 0) {
            QTest::newRow("affinage-2") << GameId::Affinage << "2";
            QTest::newRow("ring-1") << GameId::Ring << "";
        }
    }
    void finishAMatch() {
        QFETCH(GameId, game);
        QFETCH(QString, setId);
        services().get<CardSets>().choose(Game::of(game), setId);
        settle();
        invite(game);
        QVERIFY(beginsWith(guest.textOf("headline"), "<b>Ann invites you"));
        QVERIFY(contains(guest.textOf("bothHands"), "holds both hands"));
        sitDown();
        QVERIFY(!guest.shown("hint"));
        QCOMPARE(tableOf(guest).record().seed, 0U);
        // The quick run ends by a concession. .ci/full plays the match out, over a slow link.
        while (UiDriver* ui = whoDecides()) {
            if (linkDelay > 0 || movesIn(*ui) < 5) {
                playWell(*ui, setId.isEmpty());
            } else {
                tableOf(*ui).concede();
                QVERIFY(comesTrue([&] { return tableOf(*ui).isFinished(); }));
            }
        }

        const std::vector<Record> hosts = historyOf(*this);
        const std::vector<Record> guests = historyOf(guest);
        QVERIFY(hosts.size() == 1 && guests.size() == 1 && hosts[0].result);
        QCOMPARE(guests[0].moves, hosts[0].moves);
        QCOMPARE(guests[0].seed, hosts[0].seed);
        QCOMPARE(guests[0].seats[0].player, "human");
        QCOMPARE(guests[0].seats[1].player, "friend");
        guest.click("reviewMatch");
        guest.find("moves");
    }

    void goOnThroughCutsRestartsAndATakeBack() {
        invite(GameId::Ring);
        sitDown();
        QCOMPARE(whoDecides(), &guest);
        const PlayerView dealt = *tableOf(guest).view();
        const CardBag& hand = dealt.piles(0).hand;
        const QString spit = "spit " + QString::fromStdString(dealt.card(stacked(hand)[0]).id);

        // The move shows though nothing gets through, and is sent again after the cut.
        link->hold(true);
        TableDriver(guest).playByMouse(spit);
        QVERIFY(comesTrue([&] { return tableOf(guest).table()->isDeciding(); }));
        QCOMPARE(tableOf(guest).view()->piles(0).handSize, hand.size() - 1);
        QCOMPARE(movesIn(*this), 0U);
        link->cut();
        link->hold(false);
        tableOf(guest).table()->select(tableOf(guest).table()->hand()->rowAt<TableCard>(0).key);
        QVERIFY(
            comesTrue([&] { return movesIn(*this) == 1 && guest.find("askBack")->isEnabled(); }));
        QVERIFY(tableOf(guest).table()->isHalfChosen()); // The confirmation disturbs nothing.

        quit();
        QVERIFY(waitFor([&] {
            return guest.shown("friendDetail") &&
                   guest.textOf("friendNews").find("Ann is away") != std::string::npos;
        }));
        QCOMPARE(guest.textOf("friendDetail"),
                 "The match goes on as soon as the host opens it again.");
        restart();
        QVERIFY(contains(textOf("resumeFriend"), "Ring with Guest"));
        QTcpServer sameAddress; // Home alone does not listen.
        QVERIFY(sameAddress.listen(QHostAddress::LocalHost, port));
        sameAddress.close();
        click("resumeFriend");
        find("playTable");
        QCOMPARE(movesIn(*this), 1U);

        guest.quit();
        QVERIFY(waitFor([&] { return shown("copyAgain"); }));
        guest.restart();
        QVERIFY(contains(guest.textOf("resumeFriend"), "Your move"));
        guest.click("resumeFriend");
        QVERIFY(comesTrue(
            [&] { return guest.shown("askBack") && guest.find("askBack")->isEnabled(); }));
        guest.click("askBack");
        click("agree");
        QVERIFY(comesTrue([&] { return movesIn(guest) == 0 && movesIn(*this) == 0; }));

        activate(guest);
        guest.press(Qt::Key_E, Qt::ControlModifier);
        guest.click("option:2");
        QVERIFY(shows(*this, "friendWords", "Oops!"));

        tableOf(guest).concede();
        QVERIFY(comesTrue([&] { return shown("rematch") && guest.shown("rematch"); }));
        guest.click("rematch");
        QVERIFY(shows(*this, "friendNews", "Guest would like a rematch"));
        click("rematch");
        QVERIFY(comesTrue(
            [&] { return !tableOf(guest).isFinished() && !tableOf(*this).isFinished(); }));
        QCOMPARE(whoDecides(), static_cast<UiDriver*>(this));
        QCOMPARE(historyOf(guest).at(0).result, (Result{1, Ending::Concede}));

        guest.restart();
        guest.click("friendMatches");
        guest.click("forget:*");
        guest.click("confirm");
        QVERIFY(waitFor([&] { return !guest.shown("resumeFriend"); }));
    }

    void shareACustomSetOnlyOnceItIsAccepted() {
        const CardSetPtr builtIn = services().cardSet(GameId::Ring);
        Json cards = builtIn->json();
        cards["name"] = "Glass jaws";
        cards["rules"]["life"] = 3;
        services().get<CardSets>().take(
            {db::CustomSetStore::newKey(), CardSet::parse(cards), builtIn});
        settle();
        invite(GameId::Ring);
        QVERIFY(contains(guest.textOf("cards"), "Glass jaws"));
        QVERIFY(!guest.shown("takeSeat"));
        guest.click("acceptCards");
        sitDown();
        QCOMPARE(tableOf(guest).cardSet()->rule("life"), 3);
        QVERIFY(!guest.services().get<CardSets>().anyCustom());
    }

    void eachSeesTheOthersNameAndAvatar() {
        auto& locker = guest.services().get<Locker>();
        locker.setName("Zoé");
        locker.wear({.kind = LookKind::Avatar, .key = "specs"});
        invite(GameId::Ring);
        sitDown();
        QCOMPARE(tableOf(*this).nameOn(1), "Zoé");
        QCOMPARE(tableOf(*this).portraits(), (QStringList{"", "portraits/mouse-specs"}));
        QCOMPARE(tableOf(guest).portraits(), (QStringList{"portraits/mouse-specs", ""}));
    }

    void explainAHostThatCannotBeReached() {
        QTcpServer holder;
        QVERIFY(holder.listen(QHostAddress::LocalHost));
        const QString line =
            QString("rindring://127.0.0.1:%1/").arg(holder.serverPort()) + QString(72, 'a');
        holder.close();
        activate(guest);
        guest.click("join");
        guest.find("invitation")->setProperty("text", line.chopped(1));
        guest.press(Qt::Key_Return);
        QVERIFY(contains(guest.textOf("problem"), "cut short"));
        guest.type("a");
        guest.press(Qt::Key_Return);
        QVERIFY(shows(guest, "problem", "works only on the host’s own computer"));
    }
};
RR_TEST_CLASS(TwoWindows);

} // namespace
} // namespace rr::app

#include "friends_test.moc"
