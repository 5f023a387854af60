#include "database/set_library.h"
#include "engine/cards/set_edits.h"
#include "engine/decks/deck_code.h"
#include "engine/match/editions.h"
#include "engine/match/record_file.h"
#include "engine/review/review.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

/// What was stored with the second edition as it was first released, opened with today's figures.
class RetunedEdition : public Scratch {
    Q_OBJECT

    static CardSetPtr released() {
        const GameId game = test::currentGame();
        return shippedSet(game, game == GameId::Ring ? "0ae426096abb5b3b" : "b83878d658091e51");
    }
    static const CardSetPtr& today() {
        return CardSet::builtIn(test::currentGame(), Edition::Second);
    }
    /// The fixture's match of that edition.
    static qint64 playedId() { return test::currentGame() == GameId::Ring ? 6 : 5; }

private slots:
    void initTestCase_data() { test::addGameRows(); }

    void init() {
        QCOMPARE_NE(released()->hash(), today()->hash());
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-4.sqlite")));
    }

    void theCardsInUseAreTodays() {
        Database database(folder());
        QVERIFY(database.sets().current(test::currentGame(), Edition::Second)->json() ==
                today()->json());
        QVERIFY(database.sets().find(test::currentGame(), released()->hash())->json() ==
                released()->json());
    }

    void aMatchReplaysAndIsGradedWithItsOwnFigures() {
        Database database(folder());
        const SavedMatch match = database.matches().peek(playedId()).value();
        QCOMPARE(match.set->hash(), released()->hash());
        QVERIFY(match.record.result.has_value());
        QCOMPARE(Match::replay(match.set, match.record).result(), match.record.result);

        Record earlier = match.record;
        earlier.result.reset();
        earlier.moves.pop_back();
        const review::Grade grade =
            review::gradeMove(Match::replay(match.set, earlier), match.record.moves.back(),
                              {.simulations = 50, .worlds = 2});
        QCOMPARE(grade.move, match.record.moves.back());
    }

    void anUnfinishedMatchIsPlayedToItsEnd() {
        const Record whole = Database(folder()).matches().peek(playedId()).value().record;
        const std::size_t half = whole.moves.size() / 2;
        {
            SavedMatch begun{MatchStore::newKey(), released(), whole};
            begun.record.result.reset();
            begun.record.moves.resize(half);
            begun.record.seats[0].player = kHumanPlayer;
            Database(folder()).matches().save(begun);
        }
        Database database(folder());
        SavedMatch resumed = database.matches().resumable().value();
        Match match = Match::replay(resumed.set, resumed.record);
        for (const std::string& move : std::span(whole.moves).subspan(half))
            match.play(move);
        resumed.record = match.record();
        const qint64 id = database.matches().save(resumed);
        QCOMPARE(database.matches().peek(id).value().record.result, whole.result);
        QCOMPARE(database.matches().peek(id).value().set->hash(), released()->hash());
    }

    void aRecordThatCarriesNoCardsIsImportedOnANewInstallation() {
        QVERIFY(QFile::remove(file()));
        const std::string game(nameOf(test::currentGame()));
        const RecordFile read =
            readRecordFile(test::fixture("records/" + game + "-untuned-second-edition.json"), {});
        QCOMPARE(read.cards, nullptr);
        Database database(folder());
        database.matches().import(read.record, read.cards);
        const SavedMatch match = database.matches().peek(1).value();
        QCOMPARE(Match::replay(match.set, match.record).result(), read.record.result);
        // Exported again, it no longer counts on the reader's having those figures.
        const RecordFile again = readRecordFile(recordFileText(match.record, *match.set), {});
        QCOMPARE(again.cards->hash(), released()->hash());
    }

    void aDeckAndItsCodeOpenOnTodaysFigures() {
        Deck deck{test::currentGame(), "Old", countCards(released()->standardDeck()), 0, "2"};
        const CodeReading read =
            readDeckCode(deckCode(*released(), deck.cards), setsOf(Edition::Second));
        QVERIFY(!read.otherSet);
        QCOMPARE(read.deck.cards, deck.cards);

        Database database(folder());
        const std::vector<CustomSet> library = withBuiltInSets(database.customSets().all());
        QCOMPARE(setOfDeck(library, deck).set, today());
        const Deck stored = database.decks().named("Essaim").at(0).deck;
        QCOMPARE(stored.cards.at("zaza"), 1);
        QCOMPARE(setOfDeck(library, stored).set, CardSet::builtIn(GameId::Ring, Edition::Second));
    }

    void aCopyOfTheOldFiguresStaysWhole() {
        // Its own card takes a number that today's edition has given to another.
        Json document = sets::renamed(*released(), "Mine")->json();
        Json own = document["cards"][5];
        own.update({{"id", "own"}, {"number", released()->cards().back().number + 1}, {"deck", 0}});
        document["cards"].push_back(own);
        const CustomSet copy{CustomSetStore::newKey(), CardSet::parse(document), released()};
        Database(folder()).customSets().save(copy);

        const CustomSet read = Database(folder()).customSets().named("Mine").value();
        QVERIFY(read.set->json() == copy.set->json());
        QCOMPARE(read.origin->hash(), released()->hash());
        for (const CardInfo& card : read.set->cards())
            QVERIFY(sets::changeOf(*read.set, *read.origin, card.id) ==
                    (card.id == "own" ? sets::CardChange::New : sets::CardChange::Same));
        const CardCounts cards{{"own", 2}};
        QCOMPARE(readDeckCode(deckCode(*read.set, cards), std::array{read.set}).deck.cards, cards);
    }

    void aLabScoreOfTheOldFiguresIsNotTodays() {
        Database database(folder());
        const CardCounts cards = countCards(released()->standardDeck());
        database.decks().keepLabResult(*released(), cards, {0.7});
        QVERIFY(database.decks().labResult(*released(), cards).has_value());
        QVERIFY(!database.decks().labResult(*today(), cards).has_value());
        QVERIFY(!database.decks().labScores().contains(labKey(*today(), cards)));
    }
};
RR_TEST_CLASS(RetunedEdition);

} // namespace
} // namespace rr::db

#include "retuned_edition_test.moc"
