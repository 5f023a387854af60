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
            ids << cards->at(row)["key"].toString();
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
    click("card:mould");
    EXPECT_THAT(textOf("detailText"), HasSubstr("defence"));
    click("cost:4");
    click("clearFilters");
    EXPECT_EQ(listed().size(), 29);
}

TEST_F(Gallery, OffersTheGameThatHasTheCard) {
    type("haymaker");
    click("otherGame");
    EXPECT_THAT(listed(), ElementsAre("haymaker"));
    EXPECT_EQ(detailed(), "haymaker");
}

TEST_F(Gallery, ExplainsEveryKindAndKeyword) {
    for (const CardSetPtr& set : Services::instance().cardSets()) {
        for (const CardInfo& info : set->cards()) {
            const CardData card(set, info);
            for (const QString& word : card.keywords() + QStringList(card.kind())) {
                const QString icon = CardData::explain(word)["icon"].toString();
                EXPECT_TRUE(QFile::exists(":/art/parts/icon-" + icon + ".svg"))
                    << word.toStdString();
            }
        }
    }
}

} // namespace
} // namespace rr::app
