#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/base/services.h"
#include "app/play/table_request.h"
#include "app/workshop/balance_study.h"
#include "app/workshop/picture_crop.h"
#include "app/workshop/print_order.h"

#include "app/base/problems.h"
#include "app/workshop/set_exchange.h"
#include "app/workshop/set_trainer.h"
#include "engine/ai/net.h"
#include "engine/ai/series.h"
#include "tests/app/stored.h"
#include "tests/app/workshop/workshop_driver.h"

#include <QDir>
#include <QImage>
#include <QPainter>

namespace rr::app {
namespace {

class Workshop : public WorkshopTest {
    Q_OBJECT

    bool anyCustom() { return !services().get<CardSets>().all().back().key.isEmpty(); }

private slots:
    void theFirstEditMakesACopyThatOutlastsARestart() {
        click("card:veteran");
        click("field:cost:less");
        QCOMPARE(find("preview")->property("cost").toString(), "1");
        QCOMPARE(cards().name(), "My Affinage");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(cards().find("veteran")->cost, 2);
        press(Qt::Key_Y, Qt::ControlModifier);
        click("part:rules");
        pick("field:variants.theft", "each-turn");

        restart();
        open("workshop");
        QCOMPARE(services().cardSet(GameId::Affinage)->name(), "Affinage");
        QCOMPARE(cards().find("veteran")->cost, 1);
        QVERIFY(contains(cards().find("thief")->text.in("en"), "if the enemy has a mine"));
        click("versions");
        click("option:1");
        click("restoreVersion");
        QVERIFY(
            waitFor([&] { return cards().hash() == CardSet::builtIn(GameId::Affinage)->hash(); }));
    }

    void aNewCardIsMadeByKeyboardAndReachesTheGallery() {
        press(Qt::Key_N, Qt::ControlModifier);
        find("name");
        type("<b>Archer");
        press(Qt::Key_Return);
        QCOMPARE(cards().standardDeck(), CardSet::builtIn(GameId::Affinage)->standardDeck());
        tabTo("field:attack");
        type("12");
        tabTo("field:traits:any-line");
        press(Qt::Key_Space);
        QCOMPARE(cards().find("b-archer")->text.in("en"),
                 "Attack 12, defence 0. May aim at any line.");

        click("useSet");
        open("gallery");
        type("archer");
        find("card:b-archer");
        click("cardSet");
        find("option:");
        click(findAll("option:").front());
        settle();
        type("archer");
        settle();
        QVERIFY(!shown("card:b-archer"));
        QCOMPARE(textOf("cardSet"), "First edition");
    }

    void aRefusedEditSaysWhyAndChangesNothing() {
        click("card:thief");
        click("removeCard");
        QVERIFY(contains(textOf("editorNote"), "is named by Thief's Dagger"));
        QVERIFY(!anyCustom());
    }

    void aDeckKeepsAndFlagsACardThatItsSetLost() {
        storeDeck({GameId::Affinage, "Old", standardCards(GameId::Affinage)});
        click("card:guard");
        click("removeCard");
        click("part:print");
        pick("field:cards", QString::number(builtInDecks(cards()).size()));
        QVERIFY(contains(textOf("printWarning"), "guard"));
        model<PrintOrder>().saveAs(file("deck.pdf"));
        QVERIFY(waitFor([&] { return QFile::exists(file("deck.pdf").toLocalFile()); }));
    }

    void aPdfIsFinishedAfterTheWorkshopIsLeft() {
        click("part:print");
        const QPointer order(&model<PrintOrder>());
        order->saveAs(file("kit.pdf"));
        open("home");
        QVERIFY(waitFor([&] { return order.isNull(); }));
        QVERIFY(waitFor([&] { return QFile::exists(file("kit.pdf").toLocalFile()); }));
    }

    void aPictureTravelsWithTheSet() {
        QImage photo(900, 500, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QPainter(&photo).fillRect(0, 0, 420, 500, Qt::green);
        QVERIFY(photo.save(file("photo.png").toLocalFile()));
        model<PictureCrop>().open(file("photo.png"));
        find("cropFrame");
        settle();
        for (int step = 0; step < 10; ++step)
            press(Qt::Key_Right); // The green part slides to the middle.
        click("confirm");
        QVERIFY(waitFor([&] { return cards().find("elder")->art.starts_with("picture-"); }));
        model<SetExchange>().exportTo(file("set.json"), "json");
        QVERIFY(waitFor([&] { return QFile::exists(file("set.json").toLocalFile()); }));
        click("removeSet");
        click("confirm");
        QVERIFY(!anyCustom());

        model<SetExchange>().importFrom(file("set.json"));
        QVERIFY(waitFor([&] { return anyCustom(); }));
        restart();
        open("workshop");
        settle();
        const QPoint middle = find("preview")->mapToScene({130, 110}).toPoint();
        QVERIFY(waitFor([&] { return window()->grabWindow().pixelColor(middle).green() > 240; }));

        model<PictureCrop>().open(written("notes.png", "no picture"));
        QVERIFY(waitFor([&] { return !services().get<Problems>().problem().isEmpty(); }));
        QVERIFY(contains(services().get<Problems>().problem(),
                         "notes.png cannot be used: it cannot be read as a picture"));
    }

    void aFileWithNoIdentityAsksBeforeItJoinsASet() {
        click("game:ring");
        click("field:damage:more");
        const QUrl table =
            written("My Ring.csv", "name,kind,cost,deck,family,damage\nBig,attack,1,30,hook,2");
        model<SetExchange>().importFrom(table);
        QVERIFY(contains(textOf("importQuestion"), "My Ring"));
        QCOMPARE(cards().find("big"), nullptr);
        click("asVersion");
        QCOMPARE(cards().name(), "My Ring");
        QCOMPARE_NE(cards().find("big"), nullptr);
        settle();
        click("undo");
        QCOMPARE(cards().find("jab")->damage, 2);

        model<SetExchange>().importFrom(table);
        click("keepBoth");
        QCOMPARE(cards().name(), "My Ring 2");
        QCOMPARE(services().get<CardSets>().named("My Ring")->set->find("jab")->damage, 2);
    }

    void theEditsOfASittingMakeOneVersion() {
        click("game:ring");
        for (int edit = 0; edit < 3; ++edit) {
            model<SetEditor>().setCardValue("damage", 5 + edit);
            services().get<CardSets>().saveNow();
        }
        restart();
        open("workshop");
        QCOMPARE(model<SetEditor>().edited().version, 2);
        QCOMPARE(cards().find("jab")->damage, 7);
    }

    void theListIsSearchedAndFlagsNonsense() {
        press(Qt::Key_F, Qt::ControlModifier);
        type("deep");
        QCOMPARE(textOf("field:name.en"), "Deep Mine");
        QVERIFY(!shown("card:elder"));
        QVERIFY(!shown("cardWarnings"));
        flip("traits:ageless");
        QVERIFY(contains(textOf("cardWarnings"), "an ageless one yields nothing"));
        click("cardSearch");
        press(Qt::Key_Escape);
        find("card:elder");
    }

    void theUsersLanguageComesFirst() {
        Launch launch = usualLaunch();
        launch.settings["language"] = "fr";
        start(launch);
        open("workshop");
        QCOMPARE_LT(find("field:name.fr")->mapToScene({}).y(),
                    find("field:name.en")->mapToScene({}).y());
        choose("ability1.when", "falls");
        QCOMPARE(textOf("field:ability1.when"), "quand il tombe");
    }

    void aNamedVersionShowsItsChangesAndOnlyTheyArePrinted() {
        click("card:guard");
        click("field:cost:more");
        click("versions");
        QCOMPARE(textOf("difference:Guard"), "Cost: 1 → 2");
        click("versionTitle");
        type("Friday");
        click("confirm");
        settle();
        click("card:veteran");
        choose("ability1.when", "ages");
        click("versions");
        QVERIFY(contains(textOf("difference:Veteran"), "When it ages, it gets +1"));
        QVERIFY(!shown("difference:Guard"));
        QCOMPARE(textOf("option:1"), "Version 2 · Friday");
        click("option:2");
        click("compare:since");
        find("difference:Guard");
        click("confirm");
        settle();

        click("part:print");
        pick("field:since", "2");
        QVERIFY(waitFor([&] { return textOf("printSize").starts_with("7 cards, 1 page."); }));
    }

    void aPaperCardPrintsButStaysOutOfMatches() {
        addCard("Fondue");
        flip("paper");
        tabTo("field:wording.enText");
        type("Swap {seats}.");
        QCOMPARE(cards().find("fondue")->note.in("en"), "Swap {seats}.");
        click("part:sandbox");
        click("add:0:hand");
        QVERIFY(contains(textOf("toast"), "stays out of matches"));
        click("part:print");
        pick("field:cards", "-1");
        QVERIFY(contains(textOf("printSize"), "30 cards"));
    }

    void thePresetGathersTheDesignersVariants() {
        click("game:ring");
        click("part:rules");
        click("field:preset");
        QCOMPARE(textOf("field:variants.victory"), "Only by knockout");
        QCOMPARE(textOf("field:variants.winded"), "May answer with a free card");
        QVERIFY(!shown("field:rules.rounds"));
        click("field:preset");
        QCOMPARE(cards().hash(), CardSet::builtIn(GameId::Ring)->hash());
    }

    void aReportOnChosenDecksIsExported() {
        click("game:ring");
        pick("set", "2");
        click("part:balance");
        settle();
        pick("firstDeck", "1");
        settle();
        model<BalanceStudy>().run("greedy", 40);
        QVERIFY(contains(textOf("deckScore0"), "against " + textOf("secondDeck")));
        model<BalanceStudy>().exportTo(file("report.csv"));
        QFile report(file("report.csv").toLocalFile());
        QVERIFY(waitFor([&] { return report.open(QIODevice::ReadOnly); }));
        QVERIFY(contains(report.readAll(), "\nMatches,40\n"));
    }

    void theReportStaysWithItsVersion() {
        click("game:ring");
        model<SetEditor>().setCardValue("damage", 5);
        click("part:balance");
        model<BalanceStudy>().run("greedy", 200);
        const std::string findings = textOf("findings");
        const QVariant figures = model<BalanceStudy>().property("sets");
        restart();
        open("workshop");
        QCOMPARE(textOf("findings"), findings);
        QCOMPARE(model<BalanceStudy>().property("sets"), figures);
        QVERIFY(!shown("stale"));
        click("game:affinage");
        QVERIFY(!shown("findings"));
    }

    void aFrenchSpreadsheetGetsSemicolons() {
        Launch launch = usualLaunch();
        launch.settings["language"] = "fr";
        start(launch);
        open("workshop");
        model<SetExchange>().exportTo(file("cartes.csv"), "csv");
        QFile table(file("cartes.csv").toLocalFile());
        QVERIFY(waitFor([&] { return table.open(QIODevice::ReadOnly); }));
        QVERIFY(contains(table.readLine(), "id;number;name.en;"));
    }

    void aBadImportIsExplainedInFrench() {
        Launch launch = usualLaunch();
        launch.settings["language"] = "fr";
        start(launch);
        open("workshop");
        model<SetExchange>().importFrom(
            written("cartes.csv", "id;name;kind;cost;family;damage\nbig;Big;attack;99;hook;2\n"
                                  "low;Low;attack;1;kick;2"));
        const auto found = textOf("importReport");
        QVERIFY(contains(found, "big"));
        QVERIFY(contains(found, "de 0 à 30"));
        QVERIFY(contains(found, "kick"));
        QVERIFY(contains(found, "parmi"));
        QVERIFY(!anyCustom());
    }

    void theSandboxOpensTheTableWithItsCards() {
        addCard("Ogre");
        click("part:sandbox");
        click("cell:1:B2");
        click("cell:1:B2");
        click("field:attack:more");
        click("confirm");
        click("add:0:hand");
        pick("opponent", "human");
        click("playSandbox");
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "table");
        const QVariant request = services().get<Navigation>().properties()["request"];
        const std::string position =
            std::get<NewMatch>(request.value<TableRequest>().match).position.value_or("");
        QVERIFY(contains(position, R"("B2":{"attack":3,"card":"ogre"})"));
        QVERIFY(contains(position, R"(["elder","wanderer","ogre"])"));
    }

    void theReportCanBeCancelledAndKnowsWhenItIsStale() {
        click("game:ring");
        click("card:jab");
        tabTo("field:damage");
        type("5");
        click("part:balance");
        pick("balanceGames", "50000");
        click("measure");
        click("measure");
        QVERIFY(!model<BalanceStudy>().running());
        model<BalanceStudy>().run("greedy", 1000);
        QVERIFY(contains(textOf("findings"), "Too strong: Jab"));
        find("firstSeat1");
        QVERIFY(!shown("stale"));
        click("undo");
        find("stale");
    }

    void trainingEndsInATrialWhoseOutcomeIsStored() {
        click("game:ring");
        click("field:damage:more");
        click("part:training");
        auto& trainer = model<SetTrainer>();
        trainer.train(1);
        QVERIFY(waitFor([&] { return !trainer.running(); }));
        const std::string outcome = textOf("trainingOutcome");
        QVERIFY(contains(outcome, "of 34 matches"));
        restart();
        open("workshop");
        QVERIFY(contains(outcome, services().netFor(cards()) ? "It now plays My Ring"
                                                             : "the former one stays"));
    }

    void trainingIsKeptOnlyIfItPlaysNoWorse() {
        click("game:ring");
        click("field:damage:more");
        click("part:training");
        const auto concludeWith = [&](double score) {
            model<SetTrainer>().conclude(model<SetEditor>().edited(),
                                         ai::Net::shipped(GameId::Ring),
                                         {.games = 100, .score = score});
        };
        concludeWith(0.49);
        QVERIFY(contains(textOf("trainingOutcome"), "the former one stays"));
        QVERIFY(contains(textOf("netState"), "has not been trained"));
        QCOMPARE(services().netFor(cards()), nullptr);
        concludeWith(0.5);
        QVERIFY(contains(textOf("trainingOutcome"), "It now plays My Ring"));
        QVERIFY(contains(textOf("netState"), "these very cards"));

        restart();
        open("workshop");
        QCOMPARE_NE(services().netFor(cards()), nullptr);
        QCOMPARE(services().netFor(*CardSet::builtIn(GameId::Ring)), nullptr);
        model<SetEditor>().setCardValue("damage", 9);
        QVERIFY(contains(textOf("netState"), "have changed since"));
        click("forgetTraining");
        QVERIFY(contains(textOf("netState"), "has not been trained"));
    }

    void comesBackOnTheCardThatItWasLeftOn() {
        click("card:veteran");
        open("gallery");
        open("workshop");
        QCOMPARE(textOf("field:name.en"), "Veteran");

        click("game:ring");
        model<SetEditor>().setCardId(QString::fromStdString(cards().cards().back().id));
        open("history");
        press(Qt::Key_Escape);
        settle();
        QCOMPARE(textOf("field:name.en"), cards().cards().back().name.in("en"));
    }

    void theSandboxAndThePrintChoicesOutlastARestart() {
        click("card:veteran");
        click("part:sandbox");
        click("add:1:discard");
        click("cell:0:A1");
        click("cell:0:A1");
        click("field:traits:ageless");
        click("confirm");
        settle();
        click("cell:0:C3");
        click("cell:0:C3");
        click("removeTroop");
        settle();
        click("part:print");
        click("field:lowInk");
        pick("field:language", "fr");

        restart();
        open("workshop");
        QVERIFY(find("field:lowInk")->property("on").toBool());
        QCOMPARE(textOf("field:language"), "Français");
        click("part:sandbox");
        QCOMPARE(textOf("take:1:discard:0"), "Take away Veteran");
        QVERIFY(!find("cell:0:C3")->property("held").toBool());
        click("cell:0:A1");
        QVERIFY(find("field:traits:ageless")->property("selected").toBool());
    }
};
RR_TEST_CLASS(Workshop);

} // namespace
} // namespace rr::app

#include "workshop_test.moc"
