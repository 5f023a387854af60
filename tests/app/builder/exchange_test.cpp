#include "app/decks/deck_export.h"
#include "app/decks/deck_import.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"
#include "tests/engine/support.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QScopeGuard>

namespace rr::app {
namespace {

class DeckExchange : public FirstEditionTest {
    Q_OBJECT

    DeckImport& reader() { return *window()->findChild<DeckImport*>(); }
    DeckExport& writer() { return *window()->findChild<DeckExport*>(); }

    void awaitReading() {
        QVERIFY(waitFor([&] { return !reader().running(); }));
    }

    void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
        awaitReading();
    }

    void openFile(const QString& name) {
        reader().openFile(QUrl::fromLocalFile(dataDir() + '/' + name));
        awaitReading();
    }

private slots:
    void init() override {
        UiTest::init();
        open("builder");
    }

    void aPastedListOpensWithWhatWasUnderstood() {
        paste("Name: <i>Rush</i>\r\n3x Jab\r\nCrochet (2)\r\n2 Uppercutt\r\n");
        QCOMPARE(textOf("importSummary"), "Ring · Not legal: 5 cards (30 to 40)");
        QCOMPARE(textOf("importProblems"),
                 "Line 4: unknown card 'Uppercutt'; the nearest is Uppercut.");
        click("confirmImport");
        settle();
        QCOMPARE(textOf("held:jab"), "3 of 3");
        QCOMPARE(storedDecks().at(0).deck,
                 (Deck{GameId::Ring, "<i>Rush</i>", {{"hook", 2}, {"jab", 3}}}));
    }

    void theNearestNameIsOneClickAway() {
        paste("Card;Count\nJab;3\nUppercutt;2\n");
        QCOMPARE(textOf("offer:0"), "Read “Uppercutt” as Uppercut");
        click("offer:0");
        awaitReading();
        QVERIFY(reader().problems().isEmpty());
        click("confirmImport");
        QCOMPARE(storedDecks().at(0).deck.cards, (CardCounts{{"jab", 3}, {"uppercut", 2}}));
    }

    void aFrenchSpreadsheetGetsSemicolons() {
        Launch launch = usualLaunch();
        launch.settings["language"] = "fr";
        start(launch);
        open("builder");
        click("share");
        click("format:csv");
        QVERIFY(contains(writer().text(), "Quantité;Carte\n"));
    }

    void everyFormatComesBackTheSame() {
        for (const char* format : {"format:text", "format:csv", "format:code"}) {
            click("share");
            click(format);
            click("copyList");
            paste(QGuiApplication::clipboard()->text());
            click("confirmImport");
            settle();
        }
        QCOMPARE(storedDecks().size(), 3U);
        for (const db::SavedDeck& saved : storedDecks())
            QCOMPARE(saved.deck.cards, standardCards(GameId::Affinage));
    }

    void aCopiedCodeAndASavedPictureBringTheName() {
        paste("Name: Crème  brûlée 2\n3 Jab\n");
        click("confirmImport");
        settle();
        click("share");
        QVERIFY(waitFor([&] { return !writer().preview().isEmpty(); }));
        writer().saveAs(QUrl::fromLocalFile(dataDir() + "/out.png"));
        QVERIFY(contains(textOf("toast"), "out.png"));
        click("format:code");
        click("copyList");
        paste(QGuiApplication::clipboard()->text());
        click("confirmImport");
        paste("");
        openFile("out.png");
        click("confirmImport");
        const std::vector<db::SavedDeck> decks = storedDecks();
        QCOMPARE(decks.size(), 3U);
        QCOMPARE(decks[1].deck, (Deck{GameId::Ring, decks[0].deck.name + " (2)", {{"jab", 3}}}));
        QCOMPARE(decks[2].deck, (Deck{GameId::Ring, decks[0].deck.name + " (3)", {{"jab", 3}}}));
    }

    void aDeckOfTheOtherEditionPutsItInUse() {
        paste("Name: Swarm\nLeader: Zaza\n3 Shoeshine\n");
        QCOMPARE(textOf("importSummary"), "Ring · Not legal: 3 cards (30 to 40)");
        click("confirmImport");
        QCOMPARE(textOf("status:Swarm"), "Needs 27 more cards");
        QCOMPARE(storedDecks().at(0).deck.setId, "2");
        QVERIFY(shown("school:swarmers"));
    }

    void aDecksFileBringsItsLabelsAndItsSet() {
        const std::string fixture = test::fixture("decks/ring-format-1.rrdeck");
        paste(QString::fromStdString(fixture));
        QVERIFY(contains(textOf("importNotes"), "“Club Rules”"));
        click("confirmImport");
        QVERIFY(waitFor([&] { return shown("deck:Coup de grâce"); }));
        QCOMPARE(services().cardSet(GameId::Ring)->name(), "Club Rules");
        click("share");
        click("format:file");
        writer().saveAs(QUrl::fromLocalFile(dataDir() + "/out.rrdeck"));
        QVERIFY(contains(textOf("toast"), "out.rrdeck"));
        const db::DeckFile sent = db::readDeckFile(fixture);
        const db::DeckFile back =
            db::readDeckFile(readFile(dataDir() + "/out.rrdeck").toStdString());
        QCOMPARE(back.deck, sent.deck);
        QCOMPARE(back.labels, sent.labels);
        QCOMPARE(back.customSet.value().set->hash(), sent.customSet.value().set->hash());
    }

    void filesGoOutAndComeIn() {
        click("share");
        click("format:csv");
        writer().saveAs(QUrl::fromLocalFile(dataDir() + "/out.csv"));
        QVERIFY(contains(textOf("toast"), "out.csv"));
        QVERIFY(readFile(dataDir() + "/out.csv").startsWith("\xEF\xBB\xBF"));
        click("closeSheet");

        paste("");
        openFile("out.csv");
        QVERIFY(contains(textOf("importSummary"), "Legal: 60 cards"));
        writeFile(dataDir() + "/Vieux.txt", "2 V\xE9t\xE9ran\r1 Garde");
        openFile("Vieux.txt");
        QVERIFY(contains(textOf("importNotes"), "read as Windows-1252"));
        click("confirmImport");
        QCOMPARE(storedDecks().at(0).deck,
                 (Deck{GameId::Affinage, "Vieux", {{"guard", 1}, {"veteran", 2}}}));
    }

    void aFileKeepsItsNameWhateverTheTextBoxMakesOfIt() {
        writeFile(dataDir() + "/Spaced.txt", "3\u00a0Jab\r\n2 Hook\r\n");
        paste("");
        openFile("Spaced.txt");
        QCOMPARE(textOf("importBox"), "3 Jab\n2 Hook\n");
        click("confirmImport");
        QCOMPARE(storedDecks().at(0).deck,
                 (Deck{GameId::Ring, "Spaced", {{"hook", 2}, {"jab", 3}}}));
    }

    void savingAsksBeforeItReplacesAFile() {
        const QByteArray home = qgetenv("HOME");
        const auto restoreHome = qScopeGuard([&] { qputenv("HOME", home); });
        QVERIFY(QDir(dataDir()).mkdir("home"));
        qputenv("HOME", QFile::encodeName(dataDir() + "/home"));
        const QString path = dataDir() + "/home/Standard.txt";
        writeFile(dataDir() + "/home/Another.txt", "another");
        const auto saveAsOffered = [&] {
            click("share");
            click("format:text");
            click("saveList");
            const QQuickItem* files = find("fileDialogListView");
            QVERIFY(waitFor([&] { return files->property("count").toInt() > 0; }));
            auto* field = find("fileNameTextField");
            QCOMPARE(field->property("text").toString(), "Standard.txt");
            const QList<QQuickItem*> unnamed = findAll("");
            const auto save = std::ranges::find_if(unnamed, [](const QQuickItem* item) {
                return item->inherits("QQuickButton") && item->property("text") == "Save";
            });
            QCOMPARE_NE(save, unnamed.end());
            click(*save);
        };

        saveAsOffered();
        QVERIFY(waitFor([&] { return readFile(path).contains("7 Recruit"); }));

        writeFile(path, "3 Jab\n");
        saveAsOffered();
        click("cancel");
        click("closeSheet");
        QCOMPARE(readFile(path), "3 Jab\n");
        saveAsOffered();
        click("confirm");
        QVERIFY(waitFor([&] { return readFile(path).contains("7 Recruit"); }));
        QCOMPARE(readFile(dataDir() + "/home/Another.txt"), "another");
    }

    void theOpenDialogComesAndGoes() {
        paste("");
        click("openList");
        find("fileDialogListView");
        press(Qt::Key_Escape);
        QVERIFY(waitFor([&] { return !shown("fileDialogListView"); }));
        QVERIFY(shown("openList"));
    }

    void badInputNamesItsCause() {
        paste("");
        writeFile(dataDir() + "/picture.png", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18));
        for (const auto& [file, cause] : {std::pair{"picture.png", "No deck is stored"},
                                          {"absent.txt", "absent.txt could not be read"},
                                          {".", "a folder"}}) {
            openFile(file);
            QVERIFY(contains(textOf("importProblems"), cause));
            QVERIFY(!find("confirmImport")->isEnabled());
        }
        paste(QString("1 Jab\n").repeated(400'000));
        QVERIFY(contains(textOf("importProblems"), "1 MB"));
        click("closeSheet");

        click("share");
        click("format:text");
        writer().saveAs(QUrl::fromLocalFile(dataDir() + "/no/folder.txt"));
        QVERIFY(contains(textOf("problem"), "could not be written"));
    }
};
RR_TEST_CLASS(DeckExchange);

} // namespace
} // namespace rr::app

#include "exchange_test.moc"
