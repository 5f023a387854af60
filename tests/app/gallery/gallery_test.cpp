#include "app/gallery/card_gallery.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Gallery : public UiTest {
protected:
    void SetUp() override {
        UiTest::SetUp();
        open("gallery");
    }

    QStringList listed() {
        const auto* cards = find("cards")->property("gallery").value<CardGallery*>();
        QStringList ids;
        for (int row = 0; row < cards->count(); ++row)
            ids << cards->rowAt<FoundCard>(row).key;
        return ids;
    }

    QString detailed() { return find("detailCard")->property("card").value<CardData>().cardId(); }
};

TEST_F(Gallery, ShowsEveryCardOfBothGames) {
    for (const auto& [game, count] : {std::pair{"affinage", 29}, {"ring", 20}}) {
        click(QString("game:") + game);
        ASSERT_EQ(listed().size(), count);
        tabTo("cards");
        for (const QString& id : listed()) {
            EXPECT_EQ(detailed(), id);
            press(Qt::Key_Right);
        }
    }
}

TEST_F(Gallery, TypingSearchesInEitherLanguage) {
    type("VÉTÉRAN");
    EXPECT_THAT(listed(), ElementsAre("veteran"));
    EXPECT_EQ(detailed(), "veteran");
    press(Qt::Key_Escape);
    EXPECT_EQ(listed().size(), 29);
    type("(\"%");
    EXPECT_TRUE(shown("noMatch"));
}

TEST_F(Gallery, ChipsNarrowTogether) {
    click("kind:spell");
    EXPECT_EQ(listed().size(), 5);
    click("cost:2");
    EXPECT_THAT(listed(), ElementsAre("rewind", "mould"));
    EXPECT_EQ(textOf("search"), "kind:spell cost:2");
    click("card:mould");
    EXPECT_THAT(textOf("detailText"), HasSubstr("defence"));
    click("cost:4");
    click("clearFilters");
    EXPECT_EQ(listed().size(), 29);
}

TEST_F(Gallery, ATypedFilterLightsItsChipAndABrokenOneGetsAHint) {
    type("type:sortilege");
    EXPECT_TRUE(find("kind:spell")->property("selected").toBool());
    type(" cost<=x");
    EXPECT_EQ(textOf("queryHint"), "This filter takes a whole number.");
    EXPECT_GT(find("queryFault")->x(), 150);
    EXPECT_EQ(listed().size(), 5);
    press(Qt::Key_Backspace);
    type("1");
    EXPECT_FALSE(shown("queryHint"));
    EXPECT_THAT(listed(), ElementsAre("sabotage", "hasten"));
    click("searchHelp");
    click("example:2");
    EXPECT_THAT(listed(), ElementsAre("recruit", "fighter"));
}

TEST_F(Gallery, SortsAndLists) {
    click("order:name");
    EXPECT_THAT(listed().mid(0, 2), ElementsAre("barter", "blockade"));
    click("order:power");
    EXPECT_THAT(listed().mid(0, 2), ElementsAre("fighter", "veteran"));
    click("order:cost");
    EXPECT_EQ(listed().back(), "siesta");
    click("view:list");
    open("gallery");
    EXPECT_TRUE(shown("cardLine"));
}

TEST_F(Gallery, ACardsPageHasItsRulingsDecksAndRecord) {
    storeDeck({GameId::Affinage, "Old mice", {{"veteran", 7}}});
    storeMatch(GameId::Affinage, kHumanAgainstPro, Result{1, Ending::Concede});
    open("gallery");
    type("veteran");
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    EXPECT_THAT(textOf("ruling"), HasSubstr("One Recruit does nothing"));
    EXPECT_EQ(textOf("record:0"), "won 0, lost 1, drew 0");
    click("usedIn:Old mice");
    settle();
    EXPECT_EQ(textOf("deckName"), "Old mice");
}

TEST_F(Gallery, OffersTheGameThatHasTheCard) {
    type("haymaker");
    click("otherGame");
    EXPECT_THAT(listed(), ElementsAre("haymaker"));
    EXPECT_EQ(detailed(), "haymaker");
}

TEST_F(Gallery, ExplainsEveryKindAndKeyword) {
    for (const CardSetPtr& set : services().cardSets()) {
        for (const CardInfo& info : set->cards()) {
            const CardData card(set, info);
            for (const QString& word : card.keywords() + QStringList(card.kind())) {
                const QString icon = Glossary::entry(word).icon;
                EXPECT_TRUE(QFile::exists(":/art/parts/icon-" + icon + ".svg"))
                    << word.toStdString();
            }
        }
    }
}

} // namespace
} // namespace rr::app
