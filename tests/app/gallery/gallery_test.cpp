#include "app/base/card_sets.h"
#include "app/gallery/card_gallery.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class Gallery : public FirstEditionTest {
    Q_OBJECT

    QStringList listed() {
        const auto* cards = find("cards")->property("gallery").value<CardGallery*>();
        QStringList ids;
        for (int row = 0; row < cards->count(); ++row)
            ids << cards->rowAt<FoundCard>(row).key;
        return ids;
    }

    QString detailed() { return find("detailCard")->property("card").value<CardData>().cardId(); }

private slots:
    void init() override {
        UiTest::init();
        open("gallery");
    }

    void showsEveryCardOfBothGames() {
        for (const auto& [game, count] : {std::pair{"affinage", 29}, {"ring", 20}}) {
            click(QString("game:") + game);
            QCOMPARE(listed().size(), count);
            tabTo("cards");
            for (const QString& id : listed()) {
                QCOMPARE(detailed(), id);
                press(Qt::Key_Right);
            }
        }
    }

    void typingSearchesInEitherLanguage() {
        type("VÉTÉRAN");
        QCOMPARE(listed(), QStringList{"veteran"});
        QCOMPARE(detailed(), "veteran");
        press(Qt::Key_Escape);
        QCOMPARE(listed().size(), 29);
        type("(\"%");
        QVERIFY(shown("noMatch"));
    }

    void chipsNarrowTogether() {
        click("kind:spell");
        QCOMPARE(listed().size(), 5);
        click("cost:2");
        QCOMPARE(listed(), (QStringList{"rewind", "mould"}));
        QCOMPARE(textOf("search"), "kind:spell cost:2");
        click("card:mould");
        QVERIFY(contains(textOf("detailText"), "defence"));
        click("cost:4");
        click("clearFilters");
        QCOMPARE(listed().size(), 29);
    }

    void aTypedFilterLightsItsChipAndABrokenOneGetsAHint() {
        type("type:sortilege");
        QVERIFY(find("kind:spell")->property("selected").toBool());
        type(" cost<=x");
        QCOMPARE(textOf("queryHint"), "This filter takes a whole number.");
        QCOMPARE_GT(find("queryFault")->x(), 150);
        QCOMPARE(listed().size(), 5);
        press(Qt::Key_Backspace);
        type("1");
        QVERIFY(!shown("queryHint"));
        QCOMPARE(listed(), (QStringList{"sabotage", "hasten"}));
        click("searchHelp");
        click("example:2");
        QCOMPARE(listed(), (QStringList{"recruit", "fighter"}));
    }

    void sortsAndLists() {
        click("order:name");
        QCOMPARE(listed().mid(0, 2), (QStringList{"barter", "blockade"}));
        click("order:power");
        QCOMPARE(listed().mid(0, 2), (QStringList{"fighter", "veteran"}));
        click("order:cost");
        QCOMPARE(listed().back(), "siesta");
        click("view:list");
        open("gallery");
        QVERIFY(shown("cardLine"));
    }

    void aCardsPageHasItsRulingsDecksAndRecord() {
        storeDeck({GameId::Affinage, "Old mice", {{"veteran", 7}}});
        storeMatch(GameId::Affinage, kHumanAgainstPro, Result{1, Ending::Concede});
        open("gallery");
        type("veteran");
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QVERIFY(contains(textOf("ruling"), "One Recruit does nothing"));
        QCOMPARE(textOf("record:0"), "won 0, lost 1, drew 0");
        click("usedIn:Old mice");
        settle();
        QCOMPARE(textOf("deckName"), "Old mice");
    }

    void offersTheGameThatHasTheCard() {
        type("haymaker");
        click("otherGame");
        QCOMPARE(listed(), QStringList{"haymaker"});
        QCOMPARE(detailed(), "haymaker");
    }

    void theChooserBringsTheSecondEditionAndItsSchools() {
        QVERIFY(!shown("school:fresh"));
        click("cardSet");
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QTRY_VERIFY(shown("school:fresh"));
        QCOMPARE(textOf("cardSet"), "Second edition");
        click("school:fresh");
        click("kind:leader");
        QCOMPARE(textOf("search"), "school:fresh kind:leader");
        QCOMPARE(listed(), QStringList{"bribri"});
        QVERIFY(contains(textOf("detailSchool"), "Fresh"));
        click("game:ring");
        QCOMPARE(listed().size(), 20);
    }

    void powersShowOnlyUnderTheirOwnFilter() {
        services().get<CardSets>().choose(Game::Affinage, "2");
        open("gallery");
        const CardSet& set = *services().cardSet(GameId::Affinage);
        const auto powers = std::ranges::count(set.cards(), "power", &CardInfo::kind);
        QCOMPARE_GT(powers, 0);
        QCOMPARE(listed().size(), std::ssize(set.cards()) - powers);
        click("kind:power");
        QCOMPARE(listed().size(), powers);
        QCOMPARE(set.find(listed().front().toStdString())->kind, "power");
    }

    void theSecondEditionsRulesStayReadable() {
        constexpr int kSmallest = 17; // Of a card's 200 units across.
        Launch launch = usualLaunch();
        launch.edition = Edition::Second;
        launch.size = {1366, 2800};
        launch.settings["language"] = "fr";
        start(launch);
        open("gallery");
        for (const char* game : {"game:affinage", "game:ring"}) {
            click(game);
            settle();
            QCOMPARE_GT(findAll("cardRules").size(), listed().size() - 3);
            for (const QQuickItem* rules : findAll("cardRules")) {
                const FailureNote note(rules->property("text").toString());
                QVERIFY(!rules->property("truncated").toBool());
                if (!rules->property("flavoured").toBool())
                    QCOMPARE_GE(rules->property("printSize").toInt(), kSmallest);
            }
        }
    }

    void explainsEveryKindAndKeyword() {
        for (const db::CustomSet& builtIn : services().get<CardSets>().all()) {
            const CardSetPtr& set = builtIn.set;
            for (const CardInfo& info : set->cards()) {
                const CardData card(set, info);
                for (const QString& art : {"cards/" + card.art(), "frames/frame-" + card.kind(),
                                           "frames/window-" + card.kind()})
                    QVERIFY2(QFile::exists(":/art/" + art + ".svg"), about(art));
                for (const QString& word : card.keywords() + QStringList(card.kind())) {
                    const QString icon = Glossary::entry(word).icon;
                    QVERIFY2(QFile::exists(":/art/parts/icon-" + icon + ".svg"), about(word));
                }
            }
        }
    }
};
RR_TEST_CLASS(Gallery);

} // namespace
} // namespace rr::app

#include "gallery_test.moc"
