#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/base/services.h"
#include "app/play/table_request.h"
#include "app/workshop/balance_study.h"
#include "app/workshop/print_order.h"

#include "app/base/problems.h"
#include "app/workshop/set_exchange.h"
#include "app/workshop/set_trainer.h"
#include "engine/ai/net.h"
#include "engine/ai/series.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QDir>
#include <QImage>

namespace rr::app {
namespace {

using testing::HasSubstr;

class Workshop : public UiTest {
protected:
    void SetUp() override {
        restart();
        open("workshop");
    }

    const CardSet& cards(GameId game = GameId::Affinage) { return *services().cardSet(game); }
    template <class Model>
    Model& model() {
        return *window()->property("page").value<QObject*>()->findChild<Model*>();
    }
    QUrl file(const QString& name) { return QUrl::fromLocalFile(QDir(dataDir()).filePath(name)); }
    QUrl written(const QString& name, const QByteArray& bytes) {
        QFile out(file(name).toLocalFile());
        EXPECT_TRUE(out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size());
        return file(name);
    }
    void pick(const QString& picker, const QString& option) {
        click(picker);
        click("option:" + option);
    }
    void addCard(const QString& name) {
        click("newCard");
        find("name");
        type(name);
        press(Qt::Key_Return);
    }
};

TEST_F(Workshop, TheFirstEditMakesACopyThatOutlastsARestart) {
    click("card:veteran");
    click("field:cost:less");
    EXPECT_EQ(find("preview")->property("cost").toString(), "1");
    EXPECT_EQ(cards().name(), "My Affinage");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(cards().find("veteran")->cost, 2);
    press(Qt::Key_Y, Qt::ControlModifier);
    click("part:rules");
    pick("field:variants.theft", "each-turn");

    restart();
    EXPECT_EQ(cards().find("veteran")->cost, 1);
    EXPECT_THAT(cards().find("thief")->text.in("en"), HasSubstr("if the enemy has a mine"));
    open("workshop");
    click("versions");
    click("option:1");
    EXPECT_TRUE(
        waitFor([&] { return cards().hash() == CardSet::builtIn(GameId::Affinage)->hash(); }));
}

TEST_F(Workshop, ANewCardIsMadeByKeyboardAndReachesTheGallery) {
    press(Qt::Key_N, Qt::ControlModifier);
    find("name");
    type("<b>Archer");
    press(Qt::Key_Return);
    EXPECT_THAT(textOf("editorNote"), HasSubstr("To keep the standard deck legal"));
    tabTo("field:attack");
    type("12");
    tabTo("field:traits:any-line");
    press(Qt::Key_Space);
    EXPECT_EQ(cards().find("b-archer")->text.in("en"),
              "Attack 12, defence 0. May aim at any line.");

    open("gallery");
    type("archer");
    find("card:b-archer");
    click("cardSet");
    find("option:");
    click(findAll("option:").front());
    settle();
    type("archer");
    settle();
    EXPECT_FALSE(shown("card:b-archer"));
    EXPECT_EQ(textOf("cardSet"), "Affinage");
}

TEST_F(Workshop, ARefusedEditSaysWhyAndChangesNothing) {
    click("card:thief");
    click("removeCard");
    EXPECT_THAT(textOf("editorNote"), HasSubstr("“dagger”"));
    EXPECT_FALSE(services().get<CardSets>().anyCustom());
}

TEST_F(Workshop, ADeckKeepsAndFlagsACardThatItsSetLost) {
    storeDeck({GameId::Affinage, "Old", standardCards(GameId::Affinage)});
    click("card:guard");
    click("removeCard");
    click("part:print");
    pick("field:cards", QString::number(builtInDecks(cards()).size()));
    EXPECT_THAT(textOf("printWarning"), HasSubstr("guard"));
    model<PrintOrder>().saveAs(file("deck.pdf"));
    EXPECT_TRUE(waitFor([&] { return QFile::exists(file("deck.pdf").toLocalFile()); }));
}

TEST_F(Workshop, APictureTravelsWithTheSet) {
    QImage photo(900, 500, QImage::Format_RGB32);
    photo.fill(Qt::green);
    ASSERT_TRUE(photo.save(file("photo.png").toLocalFile()));
    model<SetEditor>().usePicture(file("photo.png"));
    ASSERT_TRUE(waitFor([&] { return cards().find("elder")->art.starts_with("picture-"); }));
    model<SetExchange>().exportTo(file("set.json"), "json");
    ASSERT_TRUE(waitFor([&] { return QFile::exists(file("set.json").toLocalFile()); }));
    click("removeSet");
    click("confirm");
    EXPECT_FALSE(services().get<CardSets>().anyCustom());

    model<SetExchange>().importFrom(file("set.json"));
    ASSERT_TRUE(waitFor([&] { return services().get<CardSets>().anyCustom(); }));
    restart();
    open("workshop");
    settle();
    const QPoint middle = find("preview")->mapToScene({130, 110}).toPoint();
    EXPECT_TRUE(waitFor([&] { return window()->grabWindow().pixelColor(middle).green() > 240; }));

    model<SetEditor>().usePicture(written("notes.png", "no picture"));
    ASSERT_TRUE(waitFor([&] { return !services().get<Problems>().problem().isEmpty(); }));
    EXPECT_THAT(services().get<Problems>().problem().toStdString(),
                HasSubstr("notes.png cannot be used: it cannot be read as a picture"));
}

TEST_F(Workshop, AFileWithNoIdentityAsksBeforeItJoinsASet) {
    click("game:ring");
    click("field:damage:more");
    const QUrl table =
        written("My Ring.csv", "name,kind,cost,deck,family,damage\nBig,attack,1,30,hook,2");
    model<SetExchange>().importFrom(table);
    EXPECT_THAT(textOf("importQuestion"), HasSubstr("My Ring"));
    EXPECT_EQ(cards(GameId::Ring).find("big"), nullptr);
    click("asVersion");
    EXPECT_EQ(cards(GameId::Ring).name(), "My Ring");
    EXPECT_NE(cards(GameId::Ring).find("big"), nullptr);
    settle();
    click("undo");
    EXPECT_EQ(cards(GameId::Ring).find("jab")->damage, 2);

    model<SetExchange>().importFrom(table);
    click("keepBoth");
    EXPECT_EQ(cards(GameId::Ring).name(), "My Ring 2");
    EXPECT_EQ(services().get<CardSets>().named("My Ring")->set->find("jab")->damage, 2);
}

TEST_F(Workshop, TheEditsOfASittingMakeOneVersion) {
    click("game:ring");
    for (int edit = 0; edit < 3; ++edit) {
        model<SetEditor>().setCardValue("damage", 5 + edit);
        services().get<CardSets>().saveNow();
    }
    restart();
    EXPECT_EQ(services().get<CardSets>().active(GameId::Ring).version, 2);
    EXPECT_EQ(cards(GameId::Ring).find("jab")->damage, 7);
}

TEST_F(Workshop, ACardMadeAndDeletedLeavesTheStandardDeckAsItWas) {
    addCard("Ogre");
    settle();
    click("removeCard");
    EXPECT_EQ(cards().standardDeck(), CardSet::builtIn(GameId::Affinage)->standardDeck());
    EXPECT_THAT(textOf("editorNote"), HasSubstr("Back in the standard deck"));
}

TEST_F(Workshop, TheReportStaysWithItsVersion) {
    click("game:ring");
    model<SetEditor>().setCardValue("damage", 5);
    click("part:balance");
    model<BalanceStudy>().run("greedy", 200);
    const std::string findings = textOf("findings");
    const QVariant figures = model<BalanceStudy>().property("sets");
    restart();
    open("workshop");
    EXPECT_EQ(textOf("findings"), findings);
    EXPECT_EQ(model<BalanceStudy>().property("sets"), figures);
    EXPECT_FALSE(shown("stale"));
    click("game:affinage");
    EXPECT_FALSE(shown("findings"));
}

TEST_F(Workshop, AFrenchSpreadsheetGetsSemicolons) {
    Launch launch = usualLaunch();
    launch.settings["language"] = "fr";
    start(launch);
    open("workshop");
    model<SetExchange>().exportTo(file("cartes.csv"), "csv");
    QFile table(file("cartes.csv").toLocalFile());
    ASSERT_TRUE(waitFor([&] { return table.open(QIODevice::ReadOnly); }));
    EXPECT_THAT(table.readLine().toStdString(), HasSubstr("id;number;name.en;"));
}

TEST_F(Workshop, ABadImportIsExplainedInFrench) {
    Launch launch = usualLaunch();
    launch.settings["language"] = "fr";
    start(launch);
    open("workshop");
    model<SetExchange>().importFrom(
        written("cartes.csv", "id;name;kind;cost;family;damage\nbig;Big;attack;99;hook;2\n"
                              "low;Low;attack;1;kick;2"));
    EXPECT_THAT(textOf("importReport"), testing::AllOf(HasSubstr("big"), HasSubstr("de 0 à 30"),
                                                       HasSubstr("kick"), HasSubstr("parmi")));
    EXPECT_FALSE(services().get<CardSets>().anyCustom());
}

TEST_F(Workshop, TheSandboxOpensTheTableWithItsCards) {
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
    EXPECT_EQ(services().get<Navigation>().screen(), "table");
    const QVariant request = services().get<Navigation>().properties()["request"];
    const std::string position =
        std::get<NewMatch>(request.value<TableRequest>().match).position.value_or("");
    EXPECT_THAT(position, HasSubstr(R"("B2":{"attack":3,"card":"ogre"})"));
    EXPECT_THAT(position, HasSubstr(R"(["elder","wanderer","ogre"])"));
}

TEST_F(Workshop, TheReportCanBeCancelledAndKnowsWhenItIsStale) {
    click("game:ring");
    click("card:jab");
    tabTo("field:damage");
    type("5");
    click("part:balance");
    pick("balanceGames", "50000");
    click("measure");
    click("measure");
    EXPECT_FALSE(model<BalanceStudy>().running());
    model<BalanceStudy>().run("greedy", 1000);
    EXPECT_THAT(textOf("findings"), HasSubstr("Dominant: Jab"));
    find("firstSeat1");
    EXPECT_FALSE(shown("stale"));
    click("undo");
    find("stale");
}

TEST_F(Workshop, TrainingEndsInATrialWhoseOutcomeIsStored) {
    click("game:ring");
    click("field:damage:more");
    click("part:training");
    auto& trainer = model<SetTrainer>();
    trainer.train(1);
    ASSERT_TRUE(waitFor([&] { return !trainer.running(); }));
    const std::string outcome = textOf("trainingOutcome");
    EXPECT_THAT(outcome, HasSubstr("over 34 matches"));
    restart();
    EXPECT_THAT(outcome,
                HasSubstr(services().netFor(cards(GameId::Ring)) ? "It now plays My Ring"
                                                                 : "the former one stays"));
}

TEST_F(Workshop, TrainingIsKeptOnlyIfItPlaysNoWorse) {
    click("game:ring");
    click("field:damage:more");
    click("part:training");
    const auto concludeWith = [&](double score) {
        model<SetTrainer>().conclude(model<SetEditor>().active(), ai::Net::shipped(GameId::Ring),
                                     {.games = 100, .score = score});
    };
    concludeWith(0.49);
    EXPECT_THAT(textOf("trainingOutcome"), HasSubstr("the former one stays"));
    EXPECT_THAT(textOf("netState"), HasSubstr("has not been trained"));
    EXPECT_EQ(services().netFor(cards(GameId::Ring)), nullptr);
    concludeWith(0.5);
    EXPECT_THAT(textOf("trainingOutcome"), HasSubstr("It now plays My Ring"));
    EXPECT_THAT(textOf("netState"), HasSubstr("these very cards"));

    restart();
    EXPECT_NE(services().netFor(cards(GameId::Ring)), nullptr);
    EXPECT_EQ(services().netFor(*CardSet::builtIn(GameId::Ring)), nullptr);
    open("workshop");
    model<SetEditor>().setCardValue("damage", 9);
    EXPECT_THAT(textOf("netState"), HasSubstr("have changed since"));
    click("forgetTraining");
    EXPECT_THAT(textOf("netState"), HasSubstr("has not been trained"));
}

TEST_F(Workshop, ComesBackOnTheCardThatItWasLeftOn) {
    click("card:veteran");
    open("gallery");
    open("workshop");
    EXPECT_EQ(textOf("field:name.en"), "Veteran");

    click("game:ring");
    model<SetEditor>().setCardId(QString::fromStdString(cards(GameId::Ring).cards().back().id));
    open("history");
    press(Qt::Key_Escape);
    settle();
    EXPECT_EQ(textOf("field:name.en"), cards(GameId::Ring).cards().back().name.in("en"));
}

TEST_F(Workshop, TheSandboxAndThePrintChoicesOutlastARestart) {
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
    EXPECT_TRUE(find("field:lowInk")->property("on").toBool());
    EXPECT_EQ(textOf("field:language"), "Français");
    click("part:sandbox");
    EXPECT_EQ(textOf("take:1:discard:0"), "Take away Veteran");
    EXPECT_FALSE(find("cell:0:C3")->property("held").toBool());
    click("cell:0:A1");
    EXPECT_TRUE(find("field:traits:ageless")->property("selected").toBool());
}

} // namespace
} // namespace rr::app
