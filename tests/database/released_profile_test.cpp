#include "engine/ai/net.h"
#include "engine/ladder/ladder.h"
#include "engine/review/review.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

/// What a player stored through the window of the release with schema 2. It is never made again.
class ReleasedProfile : public Scratch {
protected:
    void SetUp() override {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2-played.sqlite")));
    }
};

TEST_F(ReleasedProfile, KeepsItsDeckWithTagsAndVersions) {
    Database database(folder());
    const SavedDeck deck = database.decks().named("Standard (copy)").at(0);
    EXPECT_EQ(deck.labels, (DeckLabels{{"rush", "été"}, "Keep the Elder on A."}));
    std::vector<std::pair<int, int>> recruitsAndGuards;
    for (const SavedDeck& version : database.decks().versions(deck.id))
        recruitsAndGuards.emplace_back(version.deck.cards.at("recruit"),
                                       version.deck.cards.at("guard"));
    EXPECT_THAT(recruitsAndGuards, testing::ElementsAre(std::pair(6, 1), std::pair(6, 2)));
}

TEST_F(ReleasedProfile, KeepsItsSetWithItsPictureAndNet) {
    Database database(folder());
    const CustomSet mine = database.customSets().named("My Affinage").value();
    EXPECT_EQ(mine.version, 3);
    EXPECT_EQ(mine.set->find("elder")->attack, 2);
    ASSERT_NE(mine.net, nullptr);
    EXPECT_EQ(mine.netHash, mine.set->hash());
    EXPECT_TRUE(
        database.customSets().pictures().at(mine.set->find("elder")->art).starts_with("\xFF\xD8"));
}

TEST_F(ReleasedProfile, KeepsItsMatchesReviewAndLadder) {
    Database database(folder());
    const SavedMatch won = database.matches().peek(1).value();
    EXPECT_EQ(Match::replay(won.set, won.record).result(), (Result{0, Ending::Points}));
    EXPECT_EQ(database.learning().review(1).size(), 66);
    EXPECT_THAT(database.learning().beaten(GameId::Ring), testing::ElementsAre("Pitchoun"));
    EXPECT_EQ(database.learning().encounters(GameId::Ring).size(), 1);

    const SavedMatch unfinished = database.matches().resumable().value();
    EXPECT_EQ(unfinished.set->name(), "My Affinage");
    EXPECT_TRUE(unfinished.set->find("elder")->art.starts_with("picture-"));
    EXPECT_THAT(Match::replay(unfinished.set, unfinished.record).record().moves,
                testing::ElementsAre("play elder A1", "play wanderer A2"));
}

TEST_F(ReleasedProfile, KeepsItsSettingsAndLessons) {
    const QVariantMap settings = Database(folder()).settings().all();
    EXPECT_EQ(settings["lessonsDone"].toStringList(), QStringList{"ring/punch"});
    EXPECT_EQ(settings["cardSet/affinage"], "0f2d433a0dd94cd6a587dbd3151d6aa4");
    EXPECT_EQ(settings["speed"], 3);
    EXPECT_EQ(settings["muted"], true);
    EXPECT_EQ(settings["reducedMotion"], true);
}

} // namespace
} // namespace rr::db
