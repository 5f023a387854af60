#include "tests/database/scratch.h"

namespace rr::db {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::size_t kToTheEnd = kMaxRecordMoves;

class Stores : public Scratch {
protected:
    Database database{folder()};
    DeckStore& decks = database.decks();
    MatchStore& matches = database.matches();
};

std::vector<qint64> idsOf(const std::vector<MatchSummary>& page) {
    std::vector<qint64> ids(page.size());
    std::ranges::transform(page, ids.begin(), &MatchSummary::id);
    return ids;
}

TEST_F(Stores, NewWordingReachesAnExistingDatabase) {
    Json older = CardSet::builtIn(GameId::Ring)->json();
    older["cards"][0]["name"]["en"] = "Old Jab";
    database.sets().put(*CardSet::parse(older));
    EXPECT_EQ(database.sets().current(GameId::Ring)->find("jab")->name.in("en"), "Old Jab");
    EXPECT_EQ(Database(folder()).sets().current(GameId::Ring)->find("jab")->name.in("en"), "Jab");
}

TEST_F(Stores, ChangedCardsArriveAndOldMatchesKeepTheirs) {
    Json older = CardSet::builtIn(GameId::Ring)->json();
    older["cards"][0]["damage"] = 4;
    const SavedMatch played = playedMatch(GameId::Ring, kToTheEnd, CardSet::parse(older));
    const qint64 id = matches.save(played);
    sql("DELETE FROM cards WHERE set_id = 2");
    sql("DELETE FROM card_sets WHERE id = 2");

    Database upgraded(folder());
    EXPECT_EQ(upgraded.sets().current(GameId::Ring)->find("jab")->damage, 1);
    const SavedMatch loaded = *upgraded.matches().load(id);
    EXPECT_EQ(loaded.set->find("jab")->damage, 4);
    EXPECT_EQ(Match::replay(loaded.set, loaded.record).result(), played.record.result);
    EXPECT_EQ(upgraded.sets().find(GameId::Affinage, loaded.set->hash()), nullptr);
}

TEST_F(Stores, ADeckNeverReplacesOneOfTheSameName) {
    const SavedDeck first = decks.add(ringDeck("Été"));
    EXPECT_EQ(decks.add(ringDeck(" éTÉ ", {{"cross", 1}})).deck.name, "éTÉ (2)");
    EXPECT_EQ(decks.add(ringDeck("E\u0301té")).deck.name, "E\u0301té (3)");
    EXPECT_EQ(decks.update(decks.add(ringDeck("Other")).id, ringDeck("Été")).deck.name, "Été (4)");
    EXPECT_EQ(decks.add(ringDeck("Standard")).deck.name, "Standard (2)");
    EXPECT_EQ(decks.add({GameId::Affinage, "Été", {}}).deck.name, "Été");
    EXPECT_EQ(decks.find(first.id)->deck, ringDeck("Été"));
    EXPECT_EQ(decks.named("ÉTÉ").size(), 2);

    const std::string longest(kMaxDeckName, 'x');
    decks.add(ringDeck(longest));
    EXPECT_EQ(decks.add(ringDeck(longest)).deck.name, longest.substr(4) + " (2)");
}

TEST_F(Stores, AnyDeckComesBackAsItWasSaved) {
    const Deck odd =
        ringDeck("'); DROP TABLE decks; -- <b>%1 ? 👩‍🚀", {{"jab", 99}, {"gone", 2}});
    const qint64 oddId = decks.add(odd).id;
    const qint64 emptyId = decks.add(ringDeck("", {{"jab", 0}})).id;
    Database reopened(folder());
    EXPECT_EQ(reopened.decks().find(oddId)->deck, odd);
    EXPECT_EQ(reopened.decks().find(emptyId)->deck, ringDeck("Deck", {}));
    EXPECT_TRUE(reopened.decks().list(GameId::Affinage).empty());
}

TEST_F(Stores, OnlyNewCardsMakeANewVersion) {
    const SavedDeck first = decks.add(ringDeck("Rush"));
    EXPECT_EQ(decks.update(first.id, ringDeck("RUSH")).version, first.version);
    const SavedDeck second = decks.update(first.id, ringDeck("RUSH", {{"hook", 2}}));
    EXPECT_EQ(second.id, first.id);
    const std::vector<SavedDeck> versions = decks.versions(first.id);
    ASSERT_EQ(versions.size(), 2);
    EXPECT_EQ(versions[0].deck, ringDeck("RUSH", {{"hook", 2}}));
    EXPECT_EQ(versions[1].deck.cards, first.deck.cards);
    EXPECT_EQ(decks.list().at(0).version, second.version);
}

TEST_F(Stores, ARemovedDeckFreesItsNameAndCanComeBack) {
    const qint64 id = decks.add(ringDeck("Rush")).id;
    decks.remove(id);
    EXPECT_FALSE(decks.find(id));
    EXPECT_TRUE(decks.list().empty());
    EXPECT_EQ(decks.add(ringDeck("Rush", {})).deck.name, "Rush");
    EXPECT_EQ(decks.restore(id)->deck, ringDeck("Rush (2)"));
    EXPECT_FALSE(decks.restore(999));
}

TEST_F(Stores, AMatchHasOneRowThroughMovesUndoAndItsEnd) {
    SavedMatch match = playedMatch(GameId::Affinage, 0);
    match.deckVersions = {decks.add(ringDeck("Rush")).version, 999};
    for (const std::size_t moves : {0, 1, 2, 12, 5}) {
        match.record = playedMatch(GameId::Affinage, moves).record;
        EXPECT_EQ(matches.save(match), 1);
        const SavedMatch resumed = *Database(folder()).matches().resumable();
        EXPECT_EQ(writeRecord(resumed.record), writeRecord(match.record));
        EXPECT_EQ(resumed.key, match.key);
        EXPECT_THAT(resumed.deckVersions, ElementsAre(match.deckVersions[0], 0));
    }
    match.record.result = Result{1, Ending::Concede};
    matches.save(match);
    matches.save(match);
    EXPECT_FALSE(matches.resumable());
    const std::vector<MatchSummary> list = matches.list();
    ASSERT_EQ(list.size(), 1);
    EXPECT_EQ(list[0].result, match.record.result);
    EXPECT_EQ(list[0].seats, match.record.seats);
    EXPECT_EQ(list[0].moves, 5);
}

TEST_F(Stores, TwoWindowsOnOneMatchKeepBothLinesOfPlay) {
    SavedMatch mine = playedMatch(GameId::Ring, 3);
    matches.save(mine);
    Database otherWindow(folder());
    SavedMatch theirs = *otherWindow.matches().resumable();
    theirs.record = playedMatch(GameId::Ring, kToTheEnd).record;
    EXPECT_EQ(otherWindow.matches().save(theirs), 1);
    for (const std::size_t moves : {4, 5}) {
        mine.record = playedMatch(GameId::Ring, moves).record;
        EXPECT_EQ(matches.save(mine), 2);
    }
    EXPECT_EQ(matches.count(), 2);
    EXPECT_EQ(matches.load(1)->record.moves, theirs.record.moves);
    EXPECT_EQ(matches.load(2)->record.moves, mine.record.moves);
}

TEST_F(Stores, TheHistoryIsPagedAndFiltered) {
    for (int match = 0; match < 5; ++match)
        matches.save(playedMatch(kGames[match % 2], match == 3 ? kToTheEnd : 1));
    EXPECT_THAT(idsOf(matches.list({}, 2)), ElementsAre(5, 4));
    EXPECT_THAT(idsOf(matches.list({}, 2, 4)), ElementsAre(3, 2));
    EXPECT_THAT(idsOf(matches.list({GameId::Ring, false})), ElementsAre(2));
    EXPECT_EQ(matches.count({{}, true}), 1);
    EXPECT_EQ(matches.resumable(GameId::Ring)->key, matches.load(2)->key);

    matches.remove(5);
    EXPECT_FALSE(matches.load(5));
    EXPECT_EQ(sql("SELECT count(*) FROM match_records").toInt(), 4);
    EXPECT_EQ(matches.save(playedMatch(GameId::Ring, 0)), 6);
}

TEST_F(Stores, ADrawIsNotAnUnfinishedMatch) {
    SavedMatch match = playedMatch(GameId::Ring, 0);
    match.record.result = Result{kNobody, Ending::Points};
    matches.save(match);
    EXPECT_EQ(matches.list().at(0).result, match.record.result);
    EXPECT_FALSE(matches.resumable());
}

TEST_F(Stores, AnImportIsReplayedAndKeptOnce) {
    Record record = playedMatch(GameId::Ring, kToTheEnd).record;
    const std::optional<Result> result = std::exchange(record.result, std::nullopt);
    EXPECT_TRUE(matches.import(record).isNew);
    EXPECT_FALSE(matches.import(record).isNew);
    EXPECT_EQ(matches.list().at(0).result, result);

    record.moves = {"take"};
    EXPECT_THAT(test::refusal([&] { matches.import(record); }), HasSubstr("move 1"));
    record.setHash = "0123456789abcdef";
    EXPECT_THAT(test::refusal([&] { matches.import(record); }), HasSubstr("card set"));
    EXPECT_EQ(matches.count(), 1);

    matches.import(playedMatch(GameId::Ring, 2).record);
    EXPECT_FALSE(matches.resumable());
}

TEST_F(Stores, SettingsKeepTheirTypes) {
    const QVariantMap values{{"flag", false},
                             {"number", 3},
                             {"share", 0.25},
                             {"empty", QString()},
                             {"text", "\"é\""},
                             {"list", QVariantList{1, "two"}},
                             {"map", QVariantMap{{"deck", "Rush"}}}};
    for (const QString& key : values.keys())
        database.settings().set(key, values[key]);
    EXPECT_TRUE(Database(folder()).settings().all() == values);
    database.settings().set("number", {});
    EXPECT_EQ(database.settings().value("number", 9).toInt(), 9);
}

} // namespace
} // namespace rr::db
