#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/draft/draft_session.h"
#include "tests/app/draft/stored_draft.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class DraftScreens : public UiTest {
    Q_OBJECT

    void openDraft() { open("draft", {{"game", Game::Ring}}); }
    [[nodiscard]] DraftView view() const { return window()->findChild<DraftSession*>()->view(); }

    Strings offerShown() { return {textOf("bundle:0"), textOf("bundle:1"), textOf("bundle:2")}; }

    void playWithSet(const std::function<void(Json&)>& change) {
        Json json = CardSet::builtIn(GameId::Ring)->json();
        json["name"] = "Mine";
        change(json);
        services().get<CardSets>().take(
            {db::CustomSetStore::newKey(), CardSet::parse(json), CardSet::builtIn(GameId::Ring)});
        settle();
    }

private slots:
    void aPickIsPreviewedThenSavedAndTheNextOfferSurvivesARestart() {
        openDraft();
        click("leader:lulu");
        click("draftLevel:pro");
        click("startDraft");
        QVERIFY(!find("takeBundle")->isEnabled());
        click("bundle:1");
        QCOMPARE(textOf("draftDeckSize"), "Your deck: 3 of 30");
        QCOMPARE(view().picked, 0);
        const QString card = view().offer[1].cards[0].cardId();
        doubleClick("takeBundle");
        settle();
        QCOMPARE(textOf("draftBanner"), "Pick 2 of 10: choose a bundle");
        const Strings offer = offerShown();

        restart();
        openDraft();
        QCOMPARE(offerShown(), offer);
        find("drafted:" + card);
        QCOMPARE(view().deck.leader.cardId(), "lulu");
        QCOMPARE(view().level, "pro");
    }

    void aSetWithNoLeadersIsDraftedByKeyboardWhileTheRivalsDraftToo() {
        playWithSet([](Json& set) {
            set["rules"]["minDeck"] = 10;
            set["rules"]["life"] = 2; // For short matches.
        });
        openDraft();
        QVERIFY(contains(textOf("draftNotice"), "no leaders"));
        press(Qt::Key_Return);
        for (int pick = 0; pick < 10; ++pick) {
            settle();
            QCOMPARE(view().picked, pick);
            press(pick % 2 == 0 ? Qt::Key_2 : Qt::Key_Right);
            press(Qt::Key_Return);
        }
        find("rivalDeck:3");
        QCOMPARE(view().rivals[0].deck.size, 10);
        press(Qt::Key_Return);
        find("playTable");
        QCOMPARE(TableDriver(*this).match().plan().set->name(), "Mine");
    }

    void aSetWithTooFewCardsIsRefused() {
        playWithSet([](Json& set) {
            for (Json& card : set["cards"])
                card["deck"] = card["max"] = 1;
        });
        openDraft();
        QVERIFY(contains(textOf("draftNotice"), "A deck needs 30 cards, and this set offers only"));
        QVERIFY(!find("startDraft")->isEnabled());
    }

    void theLastLossBringsTheVerdictAndTheDeckCanBeKept() {
        storeDraft(GameId::Ring, 10, {true, false});
        openDraft();
        QCOMPARE(textOf("rivalStatus:0"), "You won");
        QCOMPARE(textOf("rivalStatus:2"), "Next up");
        click("playDraftMatch");
        find("playTable");
        TableDriver(*this).settle();
        restart();
        openDraft();
        QVERIFY(beginsWith(textOf("playDraftMatch"), "Resume against"));
        click("playDraftMatch");
        find("playTable");
        TableDriver(*this).settle();
        TableDriver(*this).match().concede();
        TableDriver(*this).match().returnToMode();
        const std::string verdict = textOf("draftVerdict");
        QVERIFY(contains(verdict, "against the same rivals"));
        QCOMPARE(textOf("draftBanner"), "The draft is over: 1 won, 2 lost");

        click("reviewDraftMatch:2");
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "review");
        press(Qt::Key_Escape);
        click("keepDraftDeck");
        settle();
        QCOMPARE(storedDecks().at(0).deck.name, "Draft with Zaza");
        QCOMPARE(storedDecks().at(0).deck.setId, "2");
        click("newDraft");

        restart();
        openDraft();
        click("lastDraft");
        QCOMPARE(textOf("draftVerdict"), verdict);
        QVERIFY(!find("keepDraftDeck")->isEnabled());
    }

    void aLeaderIsChosenByKeyboard() {
        openDraft();
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        find("takeBundle");
        QCOMPARE(view().deck.leader.cardId(), "lulu");
    }

    void givingUpAsksFirst() {
        storeDraft(GameId::Ring, 3);
        openDraft();
        click("giveUpDraft");
        click("cancel");
        find("takeBundle");
        click("giveUpDraft");
        click("confirm");
        find("startDraft");
        QVERIFY(!shown("lastDraft"));
    }
};
RR_TEST_CLASS(DraftScreens);

} // namespace
} // namespace rr::app

#include "draft_screen_test.moc"
