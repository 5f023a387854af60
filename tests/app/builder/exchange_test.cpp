#include "app/builder/deck_export.h"
#include "app/builder/deck_import.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QScopeGuard>

namespace rr::app {
namespace {

using testing::HasSubstr;

class DeckExchange : public UiTest {
protected:
    void SetUp() override {
        UiTest::SetUp();
        open("builder");
    }

    DeckImport& reader() { return *window()->findChild<DeckImport*>(); }
    DeckExport& writer() { return *window()->findChild<DeckExport*>(); }

    void awaitReading() {
        ASSERT_TRUE(waitFor([&] { return !reader().running(); }));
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
};

TEST_F(DeckExchange, APastedListOpensWithWhatWasUnderstood) {
    paste("Name: <i>Rush</i>\r\n3x Jab\r\nCrochet (2)\r\n2 Uppercutt\r\n");
    EXPECT_EQ(textOf("importSummary"), "Ring · Not legal: 5 cards (30 to 40)");
    EXPECT_EQ(textOf("importProblems"),
              "Line 4: unknown card 'Uppercutt'; the nearest is Uppercut.");
    click("confirmImport");
    settle();
    EXPECT_EQ(textOf("held:jab"), "3 of 3");
    EXPECT_EQ(storedDecks().at(0).deck,
              (Deck{GameId::Ring, "<i>Rush</i>", {{"hook", 2}, {"jab", 3}}}));
}

TEST_F(DeckExchange, TheNearestNameIsOneClickAway) {
    paste("Card;Count\nJab;3\nUppercutt;2\n");
    EXPECT_EQ(textOf("offer:0"), "Read “Uppercutt” as Uppercut");
    click("offer:0");
    awaitReading();
    EXPECT_TRUE(reader().problems().isEmpty());
    click("confirmImport");
    EXPECT_EQ(storedDecks().at(0).deck.cards, (CardCounts{{"jab", 3}, {"uppercut", 2}}));
}

TEST_F(DeckExchange, AFrenchSpreadsheetGetsSemicolons) {
    Launch launch = usualLaunch();
    launch.settings["language"] = "fr";
    start(launch);
    open("builder");
    click("share");
    click("format:csv");
    EXPECT_THAT(writer().text().toStdString(), HasSubstr("Quantité;Carte\n"));
}

TEST_F(DeckExchange, EveryFormatComesBackTheSame) {
    for (const char* format : {"format:text", "format:csv", "format:code"}) {
        click("share");
        click(format);
        click("copyList");
        paste(QGuiApplication::clipboard()->text());
        click("confirmImport");
        settle();
    }
    ASSERT_EQ(storedDecks().size(), 3U);
    for (const db::SavedDeck& saved : storedDecks())
        EXPECT_EQ(saved.deck.cards, standardCards(GameId::Affinage));
}

TEST_F(DeckExchange, FilesGoOutAndComeIn) {
    click("share");
    click("format:csv");
    writer().saveAs(QUrl::fromLocalFile(dataDir() + "/out.csv"));
    EXPECT_THAT(textOf("toast"), HasSubstr("out.csv"));
    EXPECT_TRUE(readFile(dataDir() + "/out.csv").startsWith("\xEF\xBB\xBF"));
    click("closeSheet");

    click("import");
    openFile("out.csv");
    EXPECT_THAT(textOf("importSummary"), HasSubstr("Legal: 60 cards"));
    writeFile(dataDir() + "/Vieux.txt", "2 V\xE9t\xE9ran\r1 Garde");
    openFile("Vieux.txt");
    EXPECT_THAT(textOf("importNotes"), HasSubstr("read as Windows-1252"));
    click("confirmImport");
    EXPECT_EQ(storedDecks().at(0).deck,
              (Deck{GameId::Affinage, "Vieux", {{"guard", 1}, {"veteran", 2}}}));
}

TEST_F(DeckExchange, AFileKeepsItsNameWhateverTheTextBoxMakesOfIt) {
    writeFile(dataDir() + "/Spaced.txt", "3\u00a0Jab\r\n2 Hook\r\n");
    click("import");
    openFile("Spaced.txt");
    EXPECT_EQ(textOf("importBox"), "3 Jab\n2 Hook\n");
    click("confirmImport");
    EXPECT_EQ(storedDecks().at(0).deck, (Deck{GameId::Ring, "Spaced", {{"hook", 2}, {"jab", 3}}}));
}

TEST_F(DeckExchange, SavingAsksBeforeItReplacesAFile) {
    const QByteArray home = qgetenv("HOME");
    const auto restoreHome = qScopeGuard([&] { qputenv("HOME", home); });
    ASSERT_TRUE(QDir(dataDir()).mkdir("home"));
    qputenv("HOME", QFile::encodeName(dataDir() + "/home"));
    const QString path = dataDir() + "/home/Standard.txt";
    writeFile(dataDir() + "/home/Another.txt", "another");
    const auto saveAsOffered = [&] {
        click("share");
        click("saveList");
        const QQuickItem* files = find("fileDialogListView");
        ASSERT_TRUE(waitFor([&] { return files->property("count").toInt() > 0; }));
        auto* field = find("fileNameTextField");
        ASSERT_EQ(field->property("text").toString(), "Standard.txt");
        const QList<QQuickItem*> unnamed = findAll("");
        const auto save = std::ranges::find_if(unnamed, [](const QQuickItem* item) {
            return item->inherits("QQuickButton") && item->property("text") == "Save";
        });
        ASSERT_NE(save, unnamed.end());
        click(*save);
    };

    saveAsOffered();
    ASSERT_TRUE(waitFor([&] { return readFile(path).contains("7 Recruit"); }));

    writeFile(path, "3 Jab\n");
    saveAsOffered();
    click("cancel");
    click("closeSheet");
    EXPECT_EQ(readFile(path), "3 Jab\n");
    saveAsOffered();
    click("confirm");
    EXPECT_TRUE(waitFor([&] { return readFile(path).contains("7 Recruit"); }));
    EXPECT_EQ(readFile(dataDir() + "/home/Another.txt"), "another");
}

TEST_F(DeckExchange, TheOpenDialogComesAndGoes) {
    click("import");
    click("openList");
    find("fileDialogListView");
    press(Qt::Key_Escape);
    EXPECT_TRUE(waitFor([&] { return !shown("fileDialogListView"); }));
    EXPECT_TRUE(shown("openList"));
}

TEST_F(DeckExchange, BadInputNamesItsCause) {
    click("import");
    writeFile(dataDir() + "/picture.png", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18));
    for (const auto& [file, cause] : {std::pair{"picture.png", "not a text file"},
                                      {"absent.txt", "absent.txt could not be read"},
                                      {".", "a folder"}}) {
        openFile(file);
        EXPECT_THAT(textOf("importProblems"), HasSubstr(cause));
        EXPECT_FALSE(find("confirmImport")->isEnabled());
    }
    paste(QString("1 Jab\n").repeated(400'000));
    EXPECT_THAT(textOf("importProblems"), HasSubstr("1 MB"));
    click("closeSheet");

    click("share");
    writer().saveAs(QUrl::fromLocalFile(dataDir() + "/no/folder.txt"));
    EXPECT_THAT(textOf("problem"), HasSubstr("could not be written"));
}

} // namespace
} // namespace rr::app
