#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/settings.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

using testing::HasSubstr;

class Shell : public UiTest {
protected:
    QString screen() {
        settle();
        return services().get<Navigation>().screen();
    }
};

TEST_F(Shell, StartsAtHomeAndMakesItsDatabase) {
    EXPECT_EQ(screen(), "home");
    EXPECT_TRUE(QFile::exists(dataDir() + "/rindring.sqlite"));
}

TEST_F(Shell, TabsAnswerToClicksAndKeys) {
    click("tab:gallery");
    EXPECT_EQ(screen(), "gallery");
    press(Qt::Key_4, Qt::ControlModifier);
    EXPECT_EQ(screen(), "history");
    press(Qt::Key_Escape);
    EXPECT_EQ(screen(), "home");
}

TEST_F(Shell, EscapeRetracesTheWayIn) {
    press(Qt::Key_Right);
    press(Qt::Key_Return);
    ASSERT_EQ(screen(), "setup");
    EXPECT_EQ(find("game")->property("value").toInt(), Game::Ring);
    click("editDecks");
    ASSERT_EQ(screen(), "builder");
    press(Qt::Key_Escape);
    EXPECT_EQ(screen(), "setup");
    press(Qt::Key_Escape);
    EXPECT_EQ(screen(), "home");
}

TEST_F(Shell, ASheetHoldsTheFocusAndGivesItBack) {
    tabTo("rules:ring");
    press(Qt::Key_Comma, Qt::ControlModifier);
    tabTo("done");
    tabTo("language");
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_THROW(tabTo("tab:gallery"), std::runtime_error);
    press(Qt::Key_Escape);
    ASSERT_TRUE(waitFor([&] { return !shown("done"); }));
    EXPECT_EQ(screen(), "home");
    EXPECT_TRUE(find("rules:ring")->hasActiveFocus());
}

TEST_F(Shell, SettingsOutlastARestart) {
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
    EXPECT_EQ(settings.language(), "fr");
    EXPECT_EQ(settings.textScale(), 1.3);
    EXPECT_EQ(settings.speed(), 3);
    EXPECT_TRUE(settings.reducedMotion());
    EXPECT_TRUE(settings.muted());
    EXPECT_NEAR(settings.volume(), 0.65, 1e-9);
}

TEST_F(Shell, ALanguageForOneRunIsNotStored) {
    Launch launch = usualLaunch();
    launch.settings = {{"language", "fr"}};
    start(launch);
    EXPECT_EQ(textOf("tab:gallery"), "Galerie");
    launch.settings = {};
    start(launch);
    EXPECT_EQ(services().get<Settings>().languageChoice(), "system");
}

TEST_F(Shell, ChoosingTheLanguageOfOneRunDoesStoreIt) {
    click("settings");
    click("language:en");
    Launch launch = usualLaunch();
    launch.settings = {};
    start(launch);
    EXPECT_EQ(services().get<Settings>().languageChoice(), "en");
}

TEST_F(Shell, NonsenseInStoredSettingsGivesUsableValues) {
    Launch launch = usualLaunch();
    launch.settings = {{"textScale", 90}, {"speed", 0}, {"volume", "loud"}, {"game", "chess"}};
    start(launch);
    EXPECT_EQ(services().get<Settings>().textScale(), 1.3);
    EXPECT_EQ(services().get<Settings>().speed(), 0.5);
    EXPECT_EQ(services().get<Settings>().volume(), 0.7);
    EXPECT_EQ(services().get<Settings>().game(), Game::Affinage);
}

TEST(SystemLanguage, IsTheFirstThatTheAppSpeaks) {
    EXPECT_EQ(Settings::languageAmong({"de-CH", "fr-CH", "en-GB"}), "fr");
    EXPECT_EQ(Settings::languageAmong({"en-US", "fr"}), "en");
    EXPECT_EQ(Settings::languageAmong({"frr", "C"}), "en");
}

TEST_F(Shell, TheLanguageSwitchesAtOnce) {
    open("builder");
    click("settings");
    click("language:fr");
    EXPECT_EQ(textOf("done"), "Terminé");
    EXPECT_EQ(textOf("kind:troop"), "Troupes");
    EXPECT_THAT(textOf("verdict"), HasSubstr("60 cartes"));
    EXPECT_EQ(find("row:recruit")->property("name").toString(), "Recrue");
}

TEST_F(Shell, OnlyTheFirstStartOffersTheTutorials) {
    Launch launch = usualLaunch();
    launch.greets = true;
    start(launch);
    click("notNow");
    start(launch);
    EXPECT_FALSE(shown("notNow"));
}

TEST_F(Shell, AboutCreditsTheOriginalGame) {
    click("about");
    EXPECT_THAT(textOf("credit"), HasSubstr("Dans les Cordes (Léo Blandin, Chèvre Édition)"));
}

TEST_F(Shell, AForeignDataFileIsReportedAndLeftAlone) {
    quit();
    const QString path = dataDir() + "/rindring.sqlite";
    const QByteArray letter = QByteArray("Dear diary, ").repeated(100);
    writeFile(path, letter);
    Launch launch = usualLaunch();
    launch.settings["language"] = "fr";
    start(launch);

    EXPECT_THAT(textOf("problem"), HasSubstr("rindring.sqlite"));
    EXPECT_THAT(textOf("problem"), HasSubstr("rien ne sera conservé"));
    click("dismissProblem");
    EXPECT_TRUE(shown("nothingKept"));
    open("gallery");
    EXPECT_TRUE(shown("card:recruit"));
    quit();
    EXPECT_EQ(readFile(path), letter);
}

TEST_F(Shell, FailedWritesAreShownInTurnAndEachOnce) {
    using Kind = db::Error::Kind;
    for (const Kind kind : {Kind::DiskFull, Kind::DiskFull, Kind::Busy})
        services().database().post([kind](db::Database&) { throw db::Error(kind, "f"); });
    settle();
    EXPECT_THAT(textOf("problem"), HasSubstr("the disk that holds the data file is full"));
    click("dismissProblem");
    EXPECT_THAT(textOf("problem"), HasSubstr("Another program"));
    press(Qt::Key_Return);
    EXPECT_TRUE(waitFor([&] { return !shown("problem"); }));
    EXPECT_EQ(services().get<Problems>().problem(), "");
}

} // namespace
} // namespace rr::app
