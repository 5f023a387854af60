#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/settings.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class SystemLanguage : public QObject {
    Q_OBJECT

private slots:
    void isTheFirstThatTheAppSpeaks() {
        QCOMPARE(Settings::languageAmong({"de-CH", "fr-CH", "en-GB"}), "fr");
        QCOMPARE(Settings::languageAmong({"en-US", "fr"}), "en");
        QCOMPARE(Settings::languageAmong({"frr", "C"}), "en");
    }
};
RR_TEST_CLASS(SystemLanguage);

class Shell : public UiTest {
    Q_OBJECT

    QString screen() {
        settle();
        return services().get<Navigation>().screen();
    }

private slots:
    void startsAtHomeAndMakesItsDatabase() {
        QCOMPARE(screen(), "home");
        QVERIFY(QFile::exists(dataDir() + "/rindring.sqlite"));
    }

    void tabsAnswerToClicksAndKeys() {
        click("tab:gallery");
        QCOMPARE(screen(), "gallery");
        press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(screen(), "history");
        press(Qt::Key_Escape);
        QCOMPARE(screen(), "home");
    }

    void escapeRetracesTheWayIn() {
        press(Qt::Key_G, Qt::ControlModifier);
        tabTo("play:ring");
        press(Qt::Key_Return);
        QCOMPARE(screen(), "setup");
        QCOMPARE(find("game")->property("value").toInt(), Game::Ring);
        click("editDecks");
        QCOMPARE(screen(), "builder");
        press(Qt::Key_Escape);
        QCOMPARE(screen(), "setup");
        press(Qt::Key_Escape);
        QCOMPARE(screen(), "home");
    }

    void aSheetHoldsTheFocusAndGivesItBack() {
        tabTo("rules:affinage");
        press(Qt::Key_Comma, Qt::ControlModifier);
        tabTo("done");
        tabTo("language");
        press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, tabTo("tab:gallery"));
        press(Qt::Key_Escape);
        QVERIFY(waitFor([&] { return !shown("done"); }));
        QCOMPARE(screen(), "home");
        QVERIFY(find("rules:affinage")->hasActiveFocus());
    }

    void settingsOutlastARestart() {
        Launch plain = usualLaunch();
        plain.settings = {};
        start(plain);
        click("settings");
        click("textSize:1.3");
        click("speed:3");
        click("reducedMotion");
        click("muted");
        tabTo("volume");
        press(Qt::Key_Left);
        click("language:fr");

        start(plain);
        const Settings& settings = services().get<Settings>();
        QCOMPARE(settings.language(), "fr");
        QCOMPARE(settings.textScale(), 1.3);
        QCOMPARE(settings.speed(), 3);
        QVERIFY(settings.reducedMotion());
        QVERIFY(settings.muted());
        QVERIFY(isNear(settings.volume(), 0.65, 1e-9));
    }

    void aLanguageForOneRunIsNotStored() {
        Launch launch = usualLaunch();
        launch.settings = {{"language", "fr"}};
        start(launch);
        QCOMPARE(textOf("tab:gallery"), "Galerie");
        launch.settings = {};
        start(launch);
        QCOMPARE(services().get<Settings>().languageChoice(), "system");
    }

    void choosingTheLanguageOfOneRunDoesStoreIt() {
        click("settings");
        click("language:en");
        Launch launch = usualLaunch();
        launch.settings = {};
        start(launch);
        QCOMPARE(services().get<Settings>().languageChoice(), "en");
    }

    void nonsenseInStoredSettingsGivesUsableValues() {
        Launch launch = usualLaunch();
        launch.settings = {{"textScale", 90}, {"speed", 0}, {"volume", "loud"}, {"game", "chess"}};
        start(launch);
        QCOMPARE(services().get<Settings>().textScale(), 1.3);
        QCOMPARE(services().get<Settings>().speed(), 0.5);
        QCOMPARE(services().get<Settings>().volume(), 0.7);
        QCOMPARE(services().get<Settings>().game(), Game::Affinage);
    }

    void theLanguageSwitchesAtOnce() {
        open("builder");
        click("settings");
        click("language:fr");
        QCOMPARE(textOf("done"), "Terminé");
        QCOMPARE(textOf("kind:troop"), "Troupes");
        QVERIFY(contains(textOf("verdict"), "60 cartes"));
        QCOMPARE(find("row:recruit")->property("name").toString(), "Recrue");
    }

    void onlyTheFirstStartOffersTheTutorials() {
        Launch launch = usualLaunch();
        launch.greets = true;
        start(launch);
        click("notNow");
        start(launch);
        QVERIFY(!shown("notNow"));
    }

    void aboutCreditsTheOriginalGame() {
        click("about");
        QVERIFY(contains(textOf("credit"), "Dans les Cordes (Léo Blandin, Chèvre Édition)"));
        QVERIFY(contains(textOf("affinageCredit"), "unsigned French draft"));
        QVERIFY(contains(textOf("licence"), "MIT licence"));
    }

    void aForeignDataFileIsReportedAndLeftAlone() {
        quit();
        const QString path = dataDir() + "/rindring.sqlite";
        const QByteArray letter = QByteArray("Dear diary, ").repeated(100);
        writeFile(path, letter);
        Launch launch = usualLaunch();
        launch.settings["language"] = "fr";
        start(launch);

        QVERIFY(contains(textOf("problem"), "rindring.sqlite"));
        QVERIFY(contains(textOf("problem"), "rien ne sera conservé"));
        click("dismissProblem");
        QVERIFY(shown("nothingKept"));
        open("gallery");
        QVERIFY(shown("card:recruit"));
        quit();
        QCOMPARE(readFile(path), letter);
    }

    void failedWritesAreShownInTurnAndEachOnce() {
        using Kind = db::Error::Kind;
        for (const Kind kind : {Kind::DiskFull, Kind::DiskFull, Kind::Busy})
            services().database().post([kind](db::Database&) { throw db::Error(kind, "f"); });
        settle();
        QVERIFY(contains(textOf("problem"), "the disk that holds the data file is full"));
        click("dismissProblem");
        QVERIFY(contains(textOf("problem"), "Another program"));
        press(Qt::Key_Return);
        QVERIFY(waitFor([&] { return !shown("problem"); }));
        QCOMPARE(services().get<Problems>().problem(), "");
    }
};
RR_TEST_CLASS(Shell);

} // namespace
} // namespace rr::app

#include "navigation_test.moc"
