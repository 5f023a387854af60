#include "tests/database/scratch.h"

namespace rr::db {
namespace {

constexpr std::size_t kToTheEnd = kMaxRecordMoves;

std::vector<qint64> idsOf(const std::vector<MatchSummary>& page) {
    std::vector<qint64> ids(page.size());
    std::ranges::transform(page, ids.begin(), &MatchSummary::id);
    return ids;
}

class Stores : public Scratch {
    Q_OBJECT

private slots:
    void newWordingReachesAnExistingDatabase() {
        Database database(folder());
        Json older = CardSet::builtIn(GameId::Ring)->json();
        older["cards"][0]["name"]["en"] = "Old Jab";
        database.sets().put(*CardSet::parse(older));
        QCOMPARE(database.sets().current(GameId::Ring)->find("jab")->name.in("en"), "Old Jab");
        QCOMPARE(Database(folder()).sets().current(GameId::Ring)->find("jab")->name.in("en"),
                 "Jab");
    }

    void changedCardsArriveAndOldMatchesKeepTheirs() {
        Database database(folder());
        MatchStore& matches = database.matches();
        Json older = CardSet::builtIn(GameId::Ring)->json();
        older["cards"][0]["damage"] = 4;
        const SavedMatch played = playedMatch(GameId::Ring, kToTheEnd, CardSet::parse(older));
        const qint64 id = matches.save(played);
        sql("DELETE FROM cards WHERE set_id = 2");
        sql("DELETE FROM card_sets WHERE id = 2");

        Database upgraded(folder());
        QCOMPARE(upgraded.sets().current(GameId::Ring)->find("jab")->damage, 1);
        const SavedMatch loaded = *upgraded.matches().load(id);
        QCOMPARE(loaded.set->find("jab")->damage, 4);
        QCOMPARE(Match::replay(loaded.set, loaded.record).result(), played.record.result);
        QCOMPARE(upgraded.sets().find(GameId::Affinage, loaded.set->hash()), nullptr);
    }

    void aDeckNeverReplacesOneOfTheSameName() {
        Database database(folder());
        DeckStore& decks = database.decks();
        const SavedDeck first = decks.add(ringDeck("Été"));
        QCOMPARE(decks.add(ringDeck(" éTÉ ", {{"cross", 1}})).deck.name, "éTÉ (2)");
        QCOMPARE(decks.add(ringDeck("E\u0301té")).deck.name, "E\u0301té (3)");
        QCOMPARE(decks.update(decks.add(ringDeck("Other")).id, ringDeck("Été")).deck.name,
                 "Été (4)");
        QCOMPARE(decks.add(ringDeck("Standard")).deck.name, "Standard (2)");
        QCOMPARE(decks.add({GameId::Affinage, "Été", {}}).deck.name, "Été");
        QCOMPARE(decks.find(first.id)->deck, ringDeck("Été"));
        QCOMPARE(decks.named("ÉTÉ").size(), 2);

        const std::string longest(kMaxDeckName, 'x');
        decks.add(ringDeck(longest));
        QCOMPARE(decks.add(ringDeck(longest)).deck.name, longest.substr(4) + " (2)");
    }

    void anyDeckComesBackAsItWasSaved() {
        Database database(folder());
        DeckStore& decks = database.decks();
        const Deck odd =
            ringDeck("'); DROP TABLE decks; -- <b>%1 ? 👩‍🚀", {{"jab", 99}, {"gone", 2}});
        const qint64 oddId = decks.add(odd).id;
        const qint64 emptyId = decks.add(ringDeck("", {{"jab", 0}})).id;
        Database reopened(folder());
        QCOMPARE(reopened.decks().find(oddId)->deck, odd);
        QCOMPARE(reopened.decks().find(emptyId)->deck, ringDeck("Deck", {}));
        QVERIFY(reopened.decks().list(GameId::Affinage).empty());
    }

    void onlyNewCardsMakeANewVersion() {
        Database database(folder());
        DeckStore& decks = database.decks();
        const SavedDeck first = decks.add(ringDeck("Rush"));
        QCOMPARE(decks.update(first.id, ringDeck("RUSH")).version, first.version);
        const SavedDeck second = decks.update(first.id, ringDeck("RUSH", {{"hook", 2}}));
        QCOMPARE(second.id, first.id);
        const std::vector<SavedDeck> versions = decks.versions(first.id);
        QCOMPARE(versions.size(), 2);
        QCOMPARE(versions[0].deck, ringDeck("RUSH", {{"hook", 2}}));
        QCOMPARE(versions[1].deck.cards, first.deck.cards);
        QCOMPARE(decks.list().at(0).version, second.version);
    }

    void aRemovedDeckFreesItsNameAndCanComeBack() {
        Database database(folder());
        DeckStore& decks = database.decks();
        const qint64 id = decks.add(ringDeck("Rush")).id;
        decks.remove(id);
        QVERIFY(!decks.find(id));
        QVERIFY(decks.list().empty());
        QCOMPARE(decks.add(ringDeck("Rush", {})).deck.name, "Rush");
        QCOMPARE(decks.restore(id)->deck, ringDeck("Rush (2)"));
        QVERIFY(!decks.restore(999));
    }

    void aMatchHasOneRowThroughMovesUndoAndItsEnd() {
        Database database(folder());
        DeckStore& decks = database.decks();
        MatchStore& matches = database.matches();
        SavedMatch match = playedMatch(GameId::Affinage, 0);
        match.deckVersions = {decks.add(ringDeck("Rush")).version, 999};
        for (const std::size_t moves : {0, 1, 2, 12, 5}) {
            match.record = playedMatch(GameId::Affinage, moves).record;
            QCOMPARE(matches.save(match), 1);
            const SavedMatch resumed = *Database(folder()).matches().resumable();
            QCOMPARE(writeRecord(resumed.record), writeRecord(match.record));
            QCOMPARE(resumed.key, match.key);
            QCOMPARE(resumed.deckVersions, (std::array<qint64, 2>{match.deckVersions[0], 0}));
        }
        match.record.result = Result{1, Ending::Concede};
        matches.save(match);
        matches.save(match);
        QVERIFY(!matches.resumable());
        const std::vector<MatchSummary> list = matches.list();
        QCOMPARE(list.size(), 1);
        QCOMPARE(list[0].result, match.record.result);
        QCOMPARE(list[0].seats, match.record.seats);
        QCOMPARE(list[0].moves, 5);
    }

    void twoWindowsOnOneMatchKeepBothLinesOfPlay() {
        Database database(folder());
        MatchStore& matches = database.matches();
        SavedMatch mine = playedMatch(GameId::Ring, 3);
        matches.save(mine);
        Database otherWindow(folder());
        SavedMatch theirs = *otherWindow.matches().resumable();
        theirs.record = playedMatch(GameId::Ring, kToTheEnd).record;
        QCOMPARE(otherWindow.matches().save(theirs), 1);
        for (const std::size_t moves : {4, 5}) {
            mine.record = playedMatch(GameId::Ring, moves).record;
            QCOMPARE(matches.save(mine), 2);
        }
        QCOMPARE(matches.count(), 2);
        QCOMPARE(matches.load(1)->record.moves, theirs.record.moves);
        QCOMPARE(matches.load(2)->record.moves, mine.record.moves);
    }

    void theHistoryIsPagedAndFiltered() {
        Database database(folder());
        MatchStore& matches = database.matches();
        for (int match = 0; match < 5; ++match)
            matches.save(playedMatch(kGames[match % 2], match == 3 ? kToTheEnd : 1));
        QCOMPARE(idsOf(matches.list({}, 2)), (std::vector<qint64>{5, 4}));
        QCOMPARE(idsOf(matches.list({}, 2, 4)), (std::vector<qint64>{3, 2}));
        QCOMPARE(idsOf(matches.list({GameId::Ring, false})), std::vector<qint64>{2});
        QCOMPARE(matches.count({{}, true}), 1);
        QCOMPARE(matches.resumable(GameId::Ring)->key, matches.load(2)->key);

        matches.remove(5);
        QVERIFY(!matches.load(5));
        QCOMPARE(sql("SELECT count(*) FROM match_records").toInt(), 4);
        QCOMPARE(matches.save(playedMatch(GameId::Ring, 0)), 6);
    }

    void aDrawIsNotAnUnfinishedMatch() {
        Database database(folder());
        MatchStore& matches = database.matches();
        SavedMatch match = playedMatch(GameId::Ring, 0);
        match.record.result = Result{kNobody, Ending::Points};
        matches.save(match);
        QCOMPARE(matches.list().at(0).result, match.record.result);
        QVERIFY(!matches.resumable());
    }

    void anImportIsReplayedAndKeptOnce() {
        Database database(folder());
        MatchStore& matches = database.matches();
        Record record = playedMatch(GameId::Ring, kToTheEnd).record;
        const std::optional<Result> result = std::exchange(record.result, std::nullopt);
        QVERIFY(matches.import(record).isNew);
        QVERIFY(!matches.import(record).isNew);
        QCOMPARE(matches.list().at(0).result, result);

        record.moves = {"take"};
        QVERIFY(contains(test::refusal([&] { matches.import(record); }), "move 1"));
        record.setHash = "0123456789abcdef";
        QVERIFY(contains(test::refusal([&] { matches.import(record); }), "card set"));
        QCOMPARE(matches.count(), 1);

        matches.import(playedMatch(GameId::Ring, 2).record);
        QVERIFY(!matches.resumable());
    }

    void settingsKeepTheirTypes() {
        Database database(folder());
        const QVariantMap values{{"flag", false},
                                 {"number", 3},
                                 {"share", 0.25},
                                 {"empty", QString()},
                                 {"text", "\"é\""},
                                 {"list", QVariantList{1, "two"}},
                                 {"map", QVariantMap{{"deck", "Rush"}}}};
        for (const QString& key : values.keys())
            database.settings().set(key, values[key]);
        QVERIFY(Database(folder()).settings().all() == values);
        database.settings().set("number", {});
        QCOMPARE(database.settings().value("number", 9).toInt(), 9);
    }
};
RR_TEST_CLASS(Stores);

} // namespace
} // namespace rr::db

#include "stores_test.moc"
