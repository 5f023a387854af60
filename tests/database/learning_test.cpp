#include "engine/ladder/ladder.h"
#include "engine/review/review.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class Learning : public QObject {
    Q_OBJECT

    qint64 add(const Seating& first, const Seating& second, std::optional<Seat> winner,
               bool assisted = false, GameId game = GameId::Ring) {
        SavedMatch match{MatchStore::newKey(), CardSet::builtIn(game), {}};
        match.record.game = game;
        match.record.seats = {first, second};
        match.record.assisted = assisted;
        if (winner)
            match.record.result = Result{*winner, Ending::Concede};
        return database->matches().save(match);
    }

    LearningStore& learning() { return database->learning(); }

    std::optional<Database> database;
    const Seating me{"human", "", "Crème 100%"};
    const Seating pro{"pro:iterations=5", "", "standard"};

private slots:
    void init() { database.emplace(QString()); }

    void countsEachKindApartAndAgreesWithTheList() {
        Random chance(3);
        const std::array seats{me, pro, Seating{"human", "Zoé", "Rush"}, Seating{"novice", "", ""}};
        for (int match = 0; match < 150; ++match) {
            const int winner = chance.below(4) - 1;
            add(seats[chance.below(4)], seats[chance.below(4)],
                winner == 2 ? std::nullopt : std::optional(winner), chance.below(4) == 0,
                kGames[chance.below(2)]);
        }
        database->matches().remove(7);

        Totals expected;
        for (const MatchSummary& match : database->matches().list({}, 1000)) {
            const auto people = std::ranges::count(match.seats, "human", &Seating::player);
            const Seat near = people == 1 && match.seats[1].player == "human" ? 1 : 0;
            Tally& tally = expected.finished[people == 1 ? match.assisted : people == 2 ? 2 : 3];
            if (!match.result)
                ++expected.unfinished;
            else if (match.result->winner == kNobody)
                ++tally.draws;
            else
                ++(match.result->winner == near ? tally.wins : tally.losses);
        }
        QCOMPARE(learning().totals({}).finished, expected.finished);
        QCOMPARE(learning().totals({}).unfinished, expected.unfinished);
        QCOMPARE(learning().totals({}).all, 149);

        for (int facet = 0; facet <= static_cast<int>(Facet::Seat); ++facet) {
            MatchFilter filter{.finished = true, .kind = MatchKind::Solo};
            int games = 0;
            for (const Slice& slice : learning().breakdown(filter, static_cast<Facet>(facet))) {
                filter.game = slice.game;
                filter.facets = {{static_cast<Facet>(facet), slice.value}};
                if (static_cast<Facet>(facet) == Facet::Version && slice.version == 0)
                    filter.facets[Facet::Deck] = slice.deck;
                const FailureNote note(facet);
                QCOMPARE(database->matches().list(filter, 1000).size(), slice.tally.games());
                games += slice.tally.games();
            }
            QCOMPARE(games, expected.finished[0].games());
        }
        int inTrend = 0;
        for (const Stretch& stretch : learning().trend({.kind = MatchKind::Solo}))
            inTrend += stretch.tally.games();
        QCOMPARE(inTrend, expected.finished[0].games());
    }

    void showsADeckThatOnlyLostAndTellsItsVersionsApart() {
        SavedDeck deck = database->decks().add(ringDeck("Rush"));
        for (const int jabs : {1, 2}) {
            SavedMatch match = playedMatch(GameId::Ring, 0);
            match.record.result = Result{1, Ending::Concede};
            match.deckVersions[0] = deck.version;
            database->matches().save(match);
            deck = database->decks().update(deck.id, ringDeck("Rush", {{"jab", jabs}}));
        }
        const std::vector<Slice> decks = learning().breakdown({}, Facet::Deck);
        QCOMPARE(decks.size(), 1);
        QCOMPARE(decks[0].tally, (Tally{0, 0, 2}));
        const auto found = learning().breakdown({}, Facet::Version);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].version, 1);
        QCOMPARE(found[1].version, 2);
    }

    void searchesWhateverTheCaseAndTakesSignsAsText() {
        add(me, pro, 0);
        add({"human", "", "🧀"}, {"novice", "", "standard"}, 0);
        const auto found = [&](const QString& search) {
            return database->matches().count(
                {.search = search, .aliases = {{"novice", "Débutant"}}});
        };
        QCOMPARE(found("CREME pro"), 1);
        QCOMPARE(found("creme debutant"), 0);
        QCOMPARE(found("debut"), 1);
        QCOMPARE(found("  "), 2);
        QCOMPARE(found("🧀"), 1);
        QCOMPARE(found("%"), 1);
        QCOMPARE(found("_"), 0);
        QCOMPARE(found("' OR 1 --"), 0);
    }

    void tellsCardsDrawnFromCardsPlayed() {
        SavedMatch match = playedMatch(GameId::Ring, 0);
        match.record.position = std::make_shared<const Json>(parseJson(R"({"game":"ring","players":[
        {"hand":["jab","slip"],"deck":["hook","sway"]},{"life":1,"hand":["cross"]}]})"));
        match.record.decks.reset();
        match.record.moves = {"play jab", "take"};
        match.record.result = Result{0, Ending::Knockout};
        database->matches().save(match);
        QCOMPARE(learning().cardRecords({}, 0).unread, 1);
        for (int time = 0; time < 2; ++time) {
            std::map<std::string, CardRecord> cards = learning().cardRecords(GameId::Ring);
            const auto wins = [&](const char* id) {
                return std::array{cards[id].held.wins, cards[id].drawn.wins, cards[id].played.wins};
            };
            QCOMPARE(wins("jab"), (std::array{1, 1, 1}));
            QCOMPARE(wins("hook"), (std::array{1, 1, 0}));
            QCOMPARE(wins("sway"), (std::array{1, 0, 0}));
            QCOMPARE(wins("cross"), (std::array{0, 0, 0}));
        }
    }

    void keepsAReviewUntilTheMatchChanges() {
        SavedMatch match = playedMatch(GameId::Ring, 2);
        const qint64 id = database->matches().save(match);
        std::vector<review::Grade> grades(2);
        for (const Seat seat : {0, 1}) {
            grades[seat].player = seat;
            grades[seat].move = match.record.moves[seat];
            grades[seat].loss = 0.5;
            grades[seat].label = review::Label::Blunder;
        }
        learning().keepReview(id, grades);
        QCOMPARE(learning().review(id).size(), 2);
        QCOMPARE(learning().blunders(GameId::Ring), (std::vector<Blunder>{Blunder{id, 0}}));
        learning().mend({id, 0});
        learning().keepReview(id, grades);
        QVERIFY(learning().blunders(GameId::Ring).empty());

        match.record.moves.pop_back();
        database->matches().save(match);
        learning().keepReview(id, grades);
        QVERIFY(learning().review(id).empty());
    }

    void countsOnlyOwnUnassistedWinsOnTheLadder() {
        const Seating lulu{"novice", "Lulu", "Lulu"};
        add(me, lulu, 0, true);
        add(me, lulu, 1);
        SavedMatch someoneElses = playedMatch(GameId::Ring, 0);
        someoneElses.record.seats = {me, lulu};
        someoneElses.record.result = Result{0, Ending::Concede};
        database->matches().import(someoneElses.record);
        QVERIFY(learning().beaten(GameId::Ring).empty());

        const qint64 won = add(lulu, me, 1);
        const auto found = learning().encounters(GameId::Ring);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].score, 0);
        QCOMPARE(found[1].score, 1);
        database->matches().remove(won);
        QCOMPARE(learning().beaten(GameId::Ring), std::set<std::string>{"Lulu"});
    }
};
RR_TEST_CLASS(Learning);

} // namespace
} // namespace rr::db

#include "learning_test.moc"
