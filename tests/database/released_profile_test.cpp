#include "engine/ai/net.h"
#include "engine/ladder/ladder.h"
#include "engine/lessons/lesson.h"
#include "engine/puzzles/puzzle.h"
#include "engine/review/review.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

/// What a player stored through the window of the release with schema 2. It is never made again.
class ReleasedProfile : public Scratch {
    Q_OBJECT

private slots:
    void init() {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2-played.sqlite")));
    }

    void keepsItsDeckWithTagsAndVersions() {
        Database database(folder());
        const SavedDeck deck = database.decks().named("Standard (copy)").at(0);
        QCOMPARE(deck.labels, (DeckLabels{{"rush", "été"}, "Keep the Elder on A."}));
        std::vector<std::pair<int, int>> recruitsAndGuards;
        for (const SavedDeck& version : database.decks().versions(deck.id))
            recruitsAndGuards.emplace_back(version.deck.cards.at("recruit"),
                                           version.deck.cards.at("guard"));
        QCOMPARE(recruitsAndGuards,
                 (std::vector<std::pair<int, int>>{std::pair(6, 1), std::pair(6, 2)}));
    }

    void keepsItsSetWithItsPictureAndNet() {
        Database database(folder());
        const CustomSet mine = database.customSets().named("My Affinage").value();
        QCOMPARE(mine.version, 3);
        QCOMPARE(mine.set->find("elder")->attack, 2);
        QCOMPARE_NE(mine.net, nullptr);
        QCOMPARE(mine.netHash, mine.set->hash());
        QVERIFY(database.customSets()
                    .pictures()
                    .at(mine.set->find("elder")->art)
                    .starts_with("\xFF\xD8"));
    }

    void keepsItsMatchesReviewAndLadder() {
        Database database(folder());
        const SavedMatch won = database.matches().peek(1).value();
        QCOMPARE(Match::replay(won.set, won.record).result(), (Result{0, Ending::Points}));
        QCOMPARE(database.learning().review(1).size(), 66);
        QCOMPARE(database.learning().beaten(GameId::Ring), std::set<std::string>{"Pitchoun"});
        QCOMPARE(database.learning().encounters(GameId::Ring).size(), 1);

        const SavedMatch unfinished = database.matches().resumable().value();
        QCOMPARE(unfinished.set->name(), "My Affinage");
        QVERIFY(unfinished.set->find("elder")->art.starts_with("picture-"));
        QCOMPARE(Match::replay(unfinished.set, unfinished.record).record().moves,
                 (Strings{"play elder A1", "play wanderer A2"}));
    }

    /// The same profile at schema 3 has a deck, a set and two matches more. At schema 4 it also has
    /// a deck and two matches of the second edition, and at schema 5 a run and a draft.
    void opensWholeAtLaterSchemas_data() {
        QTest::addColumn<int>("decks");
        QTest::addColumn<int>("played");
        QTest::newRow("schema-3.sqlite") << 2 << 4;
        QTest::newRow("schema-4.sqlite") << 3 << 6;
        QTest::newRow("schema-5.sqlite") << 3 << 8;
    }
    void opensWholeAtLaterSchemas() {
        QFETCH(int, decks);
        QFETCH(int, played);
        setFileBytes(QByteArray::fromStdString(
            test::fixture(std::string("database/") + QTest::currentDataTag())));
        Database database(folder());
        QCOMPARE(std::ssize(database.decks().list()), decks);
        QVERIFY(database.customSets().named("Lourd").has_value());
        QVERIFY(database.customSets().named("My Affinage").value().net != nullptr);
        const std::vector<MatchSummary> matches = database.matches().list();
        QCOMPARE(std::ssize(matches), played);
        for (const MatchSummary& summary : matches) {
            const SavedMatch match = database.matches().peek(summary.id).value();
            QVERIFY(Match::replay(match.set, match.record).result() == summary.result);
        }
    }

    void keepsItsRunItsDraftAndItsAchievements() {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-5.sqlite")));
        Database database(folder());
        const SavedRun saved = database.runs().underWay(GameId::Ring).value();
        QCOMPARE(saved.run.record().leader, "zaza");
        QVERIFY(saved.run.phase() == run::Phase::Fight);
        QCOMPARE(saved.run.fight().seed, database.matches().peek(7).value().record.seed);

        const DraftFacts draft = database.drafts().facts().at(0);
        QCOMPARE((std::vector{draft.picked, draft.wins, draft.losses}), (std::vector{10, 0, 1}));
        QCOMPARE(std::ranges::count(draft.deck, "feint"), 3);
        QVERIFY(!database.progress().earnings().byAchievement.empty());
    }

    void keepsItsPlaceOnTheLadderAndCountsTheSecondEditionToo_data() {
        QTest::addColumn<QString>("file");
        for (const char* name :
             {"schema-2-played.sqlite", "schema-3.sqlite", "schema-4.sqlite", "schema-5.sqlite"})
            QTest::newRow(name) << name;
    }
    void keepsItsPlaceOnTheLadderAndCountsTheSecondEditionToo() {
        QFETCH(QString, file);
        setFileBytes(QByteArray::fromStdString(test::fixture("database/" + file.toStdString())));
        Database database(folder());
        const ladder::Ladder& ladder = ladder::Ladder::of(GameId::Ring);
        const auto standing = [&] {
            return ladder.standing(database.learning().encounters(GameId::Ring),
                                   database.learning().beaten(GameId::Ring));
        };
        QCOMPARE(qRound(standing().rating.value), 866); // As those releases showed it.
        QCOMPARE(ladder.openRungs(standing().beaten, standing().rating), 2);
        QCOMPARE(database.settings().all()["lessonsDone"].toStringList(),
                 QStringList{"ring/" + QString::fromStdString(lessonsOf(GameId::Ring).front().id)});

        const ladder::Character& next = ladder.characters()[1];
        Record record;
        record.game = GameId::Ring;
        record.seats = {Seating{"human", "", "standard"},
                        Seating{next.player, next.name, next.name}};
        record = Match::start(ladder::Ladder::cards(GameId::Ring), record).record();
        record.result = Result{0, Ending::Concede};
        database.matches().save(
            {MatchStore::newKey(), ladder::Ladder::cards(GameId::Ring), record});
        QCOMPARE(standing().matches, 2);
        QCOMPARE(ladder.openRungs(standing().beaten, standing().rating), 3);
        const std::vector<ladder::Encounter> encounters =
            database.learning().encounters(GameId::Ring);
        QCOMPARE(std::ranges::count(encounters, Edition::Second, &ladder::Encounter::edition), 1);
    }

    void keepsItsSolvedPuzzle() {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2.sqlite")));
        const auto solved = Database(folder()).learning().solvedPuzzles();
        QCOMPARE(solved.size(), 1);
        QCOMPARE_NE(puzzles::find(solved.begin()->first), nullptr);
    }

    void keepsItsSettingsAndLessons() {
        const QVariantMap settings = Database(folder()).settings().all();
        QCOMPARE(settings["lessonsDone"].toStringList(), QStringList{"ring/punch"});
        QCOMPARE(settings["cardSet/affinage"], "0f2d433a0dd94cd6a587dbd3151d6aa4");
        QCOMPARE(settings["speed"], 3);
        QCOMPARE(settings["muted"], true);
        QCOMPARE(settings["reducedMotion"], true);
    }
};
RR_TEST_CLASS(ReleasedProfile);

} // namespace
} // namespace rr::db

#include "released_profile_test.moc"
