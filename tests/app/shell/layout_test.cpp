#include "app/base/card_sets.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/lab/deck_lab.h"
#include "app/review/match_review.h"
#include "app/workshop/balance_study.h"
#include "app/workshop/metagame_study.h"
#include "app/workshop/picture_crop.h"
#include "tests/app/draft/stored_draft.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/run/run_driver.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QAccessible>
#include <QClipboard>
#include <QDir>

namespace rr::app {
namespace {

/// Goes round every screen and sheet, and checks what can be checked without eyes. For the rest,
/// set RINDRING_SNAPSHOTS to a folder, and it saves a picture of each.
class Layouts : public FirstEditionTest {
    Q_OBJECT

    void inspect(const QString& name, int fewestStops = 7) {
        const FailureNote note(name);
        settle();
        QFETCH_GLOBAL(QString, viewing);
        if (const QString folder = qEnvironmentVariable("RINDRING_SNAPSHOTS"); !folder.isEmpty())
            snapshot(QDir(folder).filePath(name + '-' + viewing + ".png"));
        checkTexts(window()->contentItem());
        checkTabStops(fewestStops);
    }

    void inspectAndClose(const QString& name) {
        find("closeSheet");
        inspect(name);
        click("closeSheet");
    }

    static QRectF inScene(const QQuickItem* item) {
        return item->mapRectToScene({{}, item->size()});
    }

    [[nodiscard]] bool isInWindow(const QQuickItem* item) const {
        return QRectF({}, window()->size()).adjusted(-1, -1, 1, 1).contains(inScene(item));
    }

    void checkTexts(const QQuickItem* item, bool scrolls = false) {
        if (!item->isVisible())
            return;
        const QString text = item->property("text").toString();
        if (item->inherits("QQuickText") && !text.isEmpty()) {
            const FailureNote note(text);
            QCOMPARE(item->property("textFormat").toInt(), Qt::PlainText);
            QVERIFY(scrolls || isInWindow(item));
            QCOMPARE_LE(item->property("contentWidth").toReal(), item->width() + 2);
            // Only what the user wrote may be cut short.
            QVERIFY(!item->property("truncated").toBool() || text.contains("<b>") ||
                    text.contains("Marie"));
        }
        for (const QQuickItem* child : item->childItems())
            checkTexts(child, scrolls || item->inherits("QQuickFlickable"));
    }

    static bool hasFocusRing(const QQuickItem* item) {
        const QByteArray type = item->metaObject()->className();
        return item->isVisible() && (type.startsWith("FocusRing") ||
                                     std::ranges::any_of(item->childItems(), hasFocusRing));
    }

    void checkTabStops(int fewest) {
        constexpr int kMostStops = 80;
        QSet<QQuickItem*> met;
        for (int stop = 0; stop < kMostStops; ++stop) {
            press(Qt::Key_Tab);
            QQuickItem* item = window()->activeFocusItem();
            QCOMPARE_NE(item, nullptr);
            if (met.contains(item)) {
                QCOMPARE_GE(met.size(), shown("closeSheet") ? 1 : fewest);
                return;
            }
            met << item;
            const FailureNote note(item->metaObject()->className() +
                                   (' ' + item->objectName().toStdString()));
            QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
            QVERIFY(accessible != nullptr && !accessible->text(QAccessible::Name).isEmpty());
            QVERIFY(hasFocusRing(window()->contentItem()));
            QVERIFY(item->inherits("QQuickTextEdit") || isInWindow(item));
        }
        QFAIL("Tab never comes round");
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("viewing");
        QTest::addColumn<QString>("language");
        QTest::addColumn<double>("textScale");
        QTest::addColumn<QSize>("size");
        const auto addRow = [](const char* name, const char* language, double textScale,
                               QSize size) {
            QTest::newRow(name) << name << language << textScale << size;
        };
        addRow("usual", "en", 1, {1366, 768});
        addRow("french", "fr", 1, {1366, 768});
        addRow("small", "fr", 1.3, {1024, 640});
        addRow("largest", "fr", 1.3, {1920, 1080});
        addRow("ultra", "fr", 1.15, {3840, 2160});
    }

    void init() override {
        restart();
        const std::string longName = "<b>A very long name</b>, with “quotes” & more besides";
        storeDeck({GameId::Affinage, longName, {{"recruit", 9}, {"gone", 1}}});
        storeDeck({GameId::Affinage, "Young and Hungry", standardCards(GameId::Affinage)});
        storeMatch(GameId::Affinage, kHumanAgainstPro, Result{0, Ending::NoChief}, true);
        storeMatch(GameId::Affinage, kHumanAgainstPro, Result{1, Ending::Concede});
        storeMatch(GameId::Ring,
                   {Seating{"human", "Marie-Antoinette", longName}, {"human", "Léo", "B"}},
                   Result{0, Ending::Knockout});
        storeMatch(GameId::Ring, kHumanAgainstPro);

        QFETCH_GLOBAL(QString, language);
        QFETCH_GLOBAL(double, textScale);
        QFETCH_GLOBAL(QSize, size);
        Launch launch = usualLaunch();
        launch.settings["language"] = language;
        launch.settings["textScale"] = textScale;
        launch.size = size;
        start(launch);
    }

    void fitAndWorkByKeyboard() {
        inspect("home");
        click("game:ring");
        inspect("home-ring");
        click("game:affinage");
        click("locker");
        inspect("locker");
        storeRunUntil(*this, GameId::Affinage, 11,
                      [](const run::Run& run) { return run.wins() == 2; });
        click("back");
        inspect("home-run");
        click("settings");
        click("yourData");
        inspectAndClose("data");
        inspectAndClose("settings");
        click("about");
        inspectAndClose("about");

        open("library");
        click("deck:Young and Hungry");
        inspect("library");
        click("tags");
        inspectAndClose("tags");
        click("cover");
        inspectAndClose("cover");
        click("editDeck");
        inspect("builder");
        click("view:list");
        inspect("builder-list");
        click("view:grid");
        click("testDeck");
        QVERIFY(waitFor([&] { return shown("testScore"); }));
        window()->findChild<DeckLab*>()->job()->cancel();
        inspect("builder-lab");
        click("labDetails");
        inspectAndClose("lab");
        LabAdvice& advice = *window()->findChild<DeckLab*>()->advice();
        const CardCounts held = window()->findChild<DeckLab*>()->editor()->cards();
        advice.offer({{held.begin()->first,
                       held.rbegin()->first,
                       1,
                       {0.04, 0.01},
                       {lab::Finding::Kind::Stuck, 0.4},
                       {lab::Finding::Kind::HelpsEarly, 0.05}}});
        inspect("builder-swap");
        click("advise");
        inspectAndClose("advice");
        click("compare");
        inspectAndClose("compare");
        click("bench:draws");
        inspect("builder-draws");
        click("allOdds");
        inspectAndClose("odds");
        click("bench:notes");
        inspect("builder-notes");
        click("versions");
        inspectAndClose("versions");
        click("bench:cards");
        click("openDeck");
        inspect("deck-picker");
        click("deck:<b>*");
        inspect("builder-illegal");
        press(Qt::Key_F1);
        inspectAndClose("shortcuts");
        click("share");
        inspectAndClose("export");
        QGuiApplication::clipboard()->setText("3 Jabb");
        press(Qt::Key_V, Qt::ControlModifier);
        find("importProblems");
        inspectAndClose("import");
        click("delete");
        inspect("deleted");
        click("game:ring");
        click("bench:draws");
        inspect("builder-ring");
        services().get<CardSets>().choose(Game::Affinage, "2");
        click("game:affinage");
        open("library");
        inspect("library-schools");
        click("newDeck");
        find("leader:cantal");
        inspect("leaders");
        click("leader:cantal");
        inspect("builder-leader");
        services().get<CardSets>().choose(Game::Affinage, "");
        open("builder");
        click("game:ring");

        open("gallery");
        inspect("gallery-ring");
        click("game:affinage");
        tabTo("cards");
        press(Qt::Key_End);
        inspect("gallery");
        click("cardPage");
        inspectAndClose("card");
        click("searchHelp");
        inspectAndClose("search-help");
        click("view:list");
        click("search");
        type("cost<4 kind:dragon");
        find("queryHint");
        inspect("gallery-list");

        open("setup");
        inspect("setup");
        click("game:ring");
        click("opponent:human");
        inspect("setup-two");

        open("history");
        inspect("history");
    }

    void ofLearningFitAndWorkByKeyboard() {
        open("history");
        click("view:statistics");
        inspect("statistics");
        open("learn");
        inspect("learn");
        for (const GameId game : kGames) {
            const QString name = qt(nameOf(game));
            open("ladder", {{"game", Game::withKey(name)}});
            inspect("ladder-" + name);
            open("puzzles", {{"game", Game::withKey(name)}});
            inspect("puzzles-" + name);
            click("puzzle:*");
            inspect("puzzle-" + name);
            open("review", {{"matchId", storeOpening(game, 30)}});
            QVERIFY(
                waitFor([&] { return !window()->findChild<MatchReview*>()->job()->running(); }));
            press(Qt::Key_N);
            inspect("review-" + name);
        }
        open("retry", {{"matchId", storeMissedKnockout()}});
        inspect("retry");
    }

    void ofRunsFitAndWorkByKeyboard() {
        QFETCH_GLOBAL(QString, viewing);
        const GameId game =
            viewing == "usual" || viewing == "small" ? GameId::Affinage : GameId::Ring;
        open("run", {{"game", Game::of(game)}});
        inspect("run-start");
        openRunAt(*this, game, run::Phase::Rival, 2, run::kTiers);
        click("rival:1");
        inspect("run-rivals");
        click("boss");
        inspectAndClose("run-deck");
        openRunAt(*this, game, run::Phase::Bundle);
        click("bundle:1");
        inspect("run-bundles");
        click("pass");
        find("boon:1");
        inspect("run-stop");
        openRunAt(*this, game, run::Phase::Charm);
        inspect("run-charms");
        openRunAt(*this, game, run::Phase::Won);
        inspect("run-end");
    }

    void ofTheTablesFitAndWorkByKeyboard() {
        for (const GameId game : kGames) {
            const QString name = qt(nameOf(game));
            storeMatch(game, kHumanAgainstPro);
            open("learn");
            open("home");
            click("resume:" + name);
            settle();
            TableDriver(*this).settle();
            inspect("table-" + name);
            press(Qt::Key_F1, Qt::ShiftModifier);
            inspectAndClose("words-" + name);
        }
        TableDriver(*this).match().concede();
        find("ratingChange");
        inspect("result");
        click("nextRival");
        inspect("versus", 2);
        open("table",
             {{"request",
               QVariant::fromValue(TableRequest{ResumedMatch{storeMatch(
                   GameId::Ring, {Seating{"human", "", "standard"}, {"champion", "", "standard"}},
                   Result{0, Ending::Concede})}})}});
        find("unlock:champion");
        inspect("result-unlocks");
    }

    void ofADraftFitAndWorkByKeyboard() {
        for (const GameId game : kGames) {
            const QString name = qt(nameOf(game));
            const auto openAfter = [&](int picks, const std::vector<bool>& wins) {
                storeDraft(game, picks, wins);
                open("draft", {{"game", Game::of(game)}});
            };
            openAfter(9, {});
            click("bundle:1");
            inspect("draft-picks-" + name);
            click("giveUpDraft");
            click("confirm");
            inspect("draft-start-" + name);
            openAfter(10, {true, false});
            inspect("draft-matches-" + name);
        }
        click("giveUpDraft");
        click("confirm");
        find("draftVerdict");
        inspect("draft-over");
    }

    void ofFriendsFitAndWorkByKeyboard() {
        services().get<Settings>().setValue("friends.address", "127.0.0.1");
        open("join");
        click("look");
        inspect("join");
        open("host");
        click("referee:server");
        click("invite");
        inspect("host-server");
        click("referee:here");
        inspect("host");
        click("invite");
        click("copyInvitation");
        inspect("invitation");

        UiDriver guest;
        Launch launch = guest.usualLaunch();
        launch.settings["language"] = services().get<Settings>().language();
        guest.start(launch);
        for (const char* name : {"join", "paste", "look", "takeSeat"})
            guest.click(name);
        guest.find("playTable");
        guest.quit();
        window()->requestActivate();
        find("copyAgain");
        TableDriver(*this).settle();
        inspect("friend-away");
        open("home");
        inspect("home-friends");
        click("friendMatches");
        inspectAndClose("friend-matches");
    }

    void ofTheSecondEditionsTablesFitAndWorkByKeyboard() {
        open("table");
        const TableDriver table(*this);
        for (const GameId game : kGames) {
            MatchPlan plan{.set = CardSet::builtIn(game, Edition::Second), .record = {}};
            plan.record.game = game;
            plan.record.seats = kHumanAgainstPro;
            for (const CardInfo& card : plan.set->cards()) {
                if (card.isLeader())
                    plan.record.headStarts[card.number % 2].powers.push_back(card.id);
            }
            table.match().open(plan);
            table.settle();
            inspect("redraw-" + qt(nameOf(game)));
        }
    }

    void ofTheWorkshopFitAndWorkByKeyboard() {
        const QString photo = QDir(dataDir()).filePath("photo.png");
        snapshot(photo);
        for (const GameId game : kGames) {
            const QString name = qt(nameOf(game));
            open("workshop");
            click("game:" + name);
            click("part:cards");
            click("field:cost:more");
            inspect("workshop-cards-" + name);
            click("versions");
            inspectAndClose("workshop-versions-" + name);
            click("part:balance");
            window()->findChild<BalanceStudy*>()->run("greedy", 40);
            find("firstSeat1");
            click("part:metagame");
            inspect("workshop-metagame-empty-" + name);
            if (game == GameId::Ring) {
                window()->findChild<MetagameStudy*>()->search({.matches = 400});
                find("metagameDecks");
                inspect("workshop-metagame");
            }
            for (const QString part : {"balance", "rules", "sandbox", "training", "print"}) {
                click("part:" + part);
                inspect("workshop-" + part + '-' + name);
            }
            click("part:cards");
            auto* editor = window()->findChild<SetEditor*>();
            editor->open("2");
            editor->setCardId(game == GameId::Ring ? "marcel" : "drummer");
            inspect("workshop-abilities-" + name);
            window()->findChild<PictureCrop*>()->open(QUrl::fromLocalFile(photo));
            inspectAndClose("workshop-crop-" + name);
            click("part:rules");
            inspect("workshop-schools-" + name);
        }
        open("gallery");
        click("cardSet");
        inspect("card-sets");
        click(findAll("option:2").front()); // Affinage's.
        settle();
        click("game:affinage");
        click("school:fresh");
        inspect("gallery-second-edition");
        open("library");
        click("deck:Young and Hungry");
        inspect("library-second-edition");
        open("builder", {{"deckKey", "2"}});
        inspect("builder-other-set");
        const std::string led =
            builtInDecks(*services().cardSet(GameId::Affinage)).back().deck.name;
        open("builder", {{"deckKey", "built-in:" + QString::fromStdString(led)}});
        inspect("builder-second-edition");
    }
};
RR_TEST_CLASS(Layouts);

} // namespace
} // namespace rr::app

#include "layout_test.moc"
