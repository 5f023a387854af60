#include "database/data_file.h"
#include "database/profile.h"
#include "database/set_library.h"
#include "engine/ladder/rated_match.h"
#include "tests/database/scratch.h"
#include "tests/engine/draft/drafting.h"

namespace rr::db {
namespace {

class StoredDrafts : public Scratch {
    Q_OBJECT

    static SavedMatch nextMatchOf(const SavedDraft& saved) {
        return {saved.nextMatchKey(), saved.draft.set, saved.draft.nextMatch()};
    }

    static SavedMatch finishNext(Database& database, const QString& key, bool wins) {
        SavedMatch match = nextMatchOf(*database.drafts().find(key));
        const Seat user = ladder::userSeat(match.record);
        match.record.result = Result{wins ? user : other(user), Ending::Concede};
        database.matches().save(match);
        return match;
    }

    static CardSetPtr ringCards() { return test::draftedSet(GameId::Ring); }

private slots:
    void takeEachPickOnceAndShowTheSameOfferAgain() {
        Database(folder()).drafts().add("a", test::draftAfter(ringCards(), 0));
        Database first(folder());
        Database second(folder());
        const draft::Draft picked = first.drafts().pick("a", 0, 0).draft;
        QVERIFY(picked.offer == test::draftAfter(ringCards(), 1).offer);
        const draft::Draft again = second.drafts().pick("a", 0, 2).draft;
        QVERIFY(again.picks == picked.picks && again.offer == picked.offer);
        QCOMPARE(second.drafts().pick("a", 1, 3).draft.picks.size(), 1U);
        QVERIFY(contains(test::refusal([&] { second.drafts().pick("b", 0, 0); }), "no longer"));
    }

    void haveOneUnderWayForEachGame() {
        Database database(folder());
        database.drafts().add("a", test::draftAfter(ringCards(), 2));
        QCOMPARE(database.drafts().add("b", test::draftAfter(ringCards(), 0)).key, "a");
        QCOMPARE(
            database.drafts().add("c", test::draftAfter(test::draftedSet(GameId::Affinage), 0)).key,
            "c");
        database.drafts().giveUp("a");
        QCOMPARE(database.drafts().add("b", test::draftAfter(ringCards(), 0)).key, "b");
        QCOMPARE(database.drafts().latest(GameId::Ring)->key, "b");
        const std::vector<DraftFacts> facts = database.drafts().facts();
        QCOMPARE(facts.size(), 3U);
        QVERIFY(facts[2].over && facts[2].picked == 2 && facts[2].picks == 10);
        QCOMPARE(facts[2].leader, "zaza");
    }

    void countEachResultOnceEvenAfterItsMatchIsDeleted() {
        Database database(folder());
        database.drafts().add("a", test::wholeDraft(ringCards()));
        database.matches().save(finishNext(database, "a", true));
        finishNext(database, "a", false);
        QVERIFY(database.matches().remove(database.drafts().find("a")->matchIds[1]));
        const SavedDraft saved = *database.drafts().find("a");
        QCOMPARE(saved.draft.wins(), 1);
        QCOMPARE(saved.draft.losses(), 1);
        QCOMPARE(saved.matchIds, (std::vector<qint64>{1, 0, 0}));
        finishNext(database, "a", true);
        finishNext(database, "a", true);
        QVERIFY(database.drafts().facts().front().won);
    }

    void concedeTheMatchInProgressWhenGivenUp() {
        Database database(folder());
        const qint64 id = database.matches().save(
            nextMatchOf(database.drafts().add("a", test::wholeDraft(ringCards()))));
        const draft::Draft ended = database.drafts().giveUp("a").draft;
        QVERIFY(ended.isOver() && ended.losses() == 1);
        QVERIFY(ladder::isLostByUser(database.matches().peek(id)->record));
    }

    void findTheirSetAfterItWasRenamed() {
        Json cards = ringCards()->json();
        cards["rules"]["life"] = 7;
        cards["name"] = "Before";
        const CardSetPtr drafted = CardSet::parse(cards);
        cards["name"] = "After";
        CustomSet renamed{"key", CardSet::parse(cards), ringCards()};
        renamed.rememberName("Before");
        QCOMPARE(setIdIn(withBuiltInSets({renamed}), *drafted), "key");
    }

    void addTheirDeckToTheLibraryOnce() {
        Database database(folder());
        database.drafts().add("a", test::wholeDraft(ringCards()));
        for (int times = 0; times < 2; ++times)
            QVERIFY(database.drafts().keepDeck("a", "Mine", "2").draft.kept);
        const std::vector<SavedDeck> decks = database.decks().list();
        QCOMPARE(decks.size(), 1U);
        QVERIFY(deckFaults(*ringCards(), decks[0].deck.cards).empty());
        QCOMPARE(decks[0].deck.cards.at("zaza"), 1);
    }

    void travelInAProfileWithTheirResultsAndCardsThatNothingElseUses() {
        const CardSetPtr own = test::draftedSet(GameId::Affinage, [](Json& set) {
            set["name"] = "Mine";
            set["rules"]["income"] = 2;
        });
        const QString profile = folder() + ".sqlite";
        Database first(folder() + " first");
        first.drafts().add("a", test::wholeDraft(ringCards()));
        finishNext(first, "a", true);
        const draft::Draft picking = first.drafts().add("b", test::draftAfter(own, 3)).draft;
        first.exportProfile(profile);
        installProfile(*loadProfile(profile), folder());

        Database database(folder());
        QCOMPARE(database.drafts().find("a")->draft.wins(), 1);
        const draft::Draft arrived = database.drafts().find("b")->draft;
        QCOMPARE(arrived.set->hash(), own->hash());
        QVERIFY(arrived.picks == picking.picks && arrived.offer == picking.offer);
    }

    void thatAreDamagedStandInNobodysWay() {
        Database database(folder());
        database.drafts().add("a", test::draftAfter(ringCards(), 1));
        sql("UPDATE drafts SET draft = replace(draft, 'zaza', 'nobody')");
        QCOMPARE(database.drafts().add("b", test::draftAfter(ringCards(), 0)).key, "b");
        QCOMPARE(database.drafts().facts().size(), 1U);
    }

    void thatAreDamagedAreLeftOutOfARecovery() {
        Database(folder()).drafts().add("a", test::wholeDraft(ringCards()));
        Database(folder()).drafts().add("b",
                                        test::draftAfter(test::draftedSet(GameId::Affinage), 1));
        sql("UPDATE drafts SET draft = replace(draft, 'zaza', 'nobody')");
        recoverProfile(folder());
        const std::vector<DraftFacts> facts = Database(folder()).drafts().facts();
        QCOMPARE(facts.size(), 1U);
        QCOMPARE(facts[0].key, "b");
    }
};
RR_TEST_CLASS(StoredDrafts);

} // namespace
} // namespace rr::db

#include "draft_store_test.moc"
