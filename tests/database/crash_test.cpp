#include "database/profile.h"
#include "tests/database/scratch.h"
#include "tests/database/victim.h"

#include <fcntl.h>
#include <unistd.h>

namespace rr::db {
namespace {

constexpr int kKillsWhileSaving = 160;
constexpr int kKillsWhileMigrating = 40;

CardSetPtr ringWithLife(int life) {
    Json document = CardSet::builtIn(GameId::Ring)->json();
    document["name"] = "Mine";
    document["rules"]["life"] = life;
    return CardSet::parse(document);
}

class Crashing : public Scratch {
    Q_OBJECT

    /// SQLite's writer holds a lock on this byte from BEGIN IMMEDIATE to the end of its commit.
    [[nodiscard]] bool isInTransaction() const {
        constexpr off_t kWriteLockByte = 120;
        const int shared = open(QFile::encodeName(file() + "-shm").constData(), O_RDONLY);
        flock lock{};
        lock.l_type = F_WRLCK;
        lock.l_start = kWriteLockByte;
        lock.l_len = 1;
        const bool held =
            shared >= 0 && fcntl(shared, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
        close(shared);
        return held;
    }

    /// Two kills in three wait for a transaction, and the rest fall anywhere.
    std::optional<int> killAtRandom(Victim& victim, int round) {
        return victim.killWhen(
            chance, [&] { return round % 3 == 0 ? chance.below(4) == 0 : isInTransaction(); });
    }

    void expectWhole() {
        QCOMPARE(textOf(sql("PRAGMA integrity_check")), "ok");
        QVERIFY(!sql("PRAGMA foreign_key_check").isValid());
    }

    Random chance{8};

private slots:
    void cleanup() override {
        Scratch::cleanup();
        chance = Random(8);
    }

    void whileSavingLosesNothingThatWasConfirmed() {
        const SavedMatch whole = playedMatch(GameId::Ring, 30);
        std::vector<CardSetPtr> sets(whole.record.moves.size());
        std::ranges::generate(sets, [life = 20]() mutable { return ringWithLife(life++); });

        for (int round = 0, kills = 0; kills < kKillsWhileSaving && !QTest::currentTestFailed();
             ++round) {
            // Each folder meets several kills, so that a start also follows one.
            if (round % 8 == 0)
                QDir(folder()).removeRecursively();
            const std::string name = "Round " + std::to_string(round);
            const QString setKey = CustomSetStore::newKey();
            Victim victim([&](const auto& confirm) {
                Database database(folder());
                SavedMatch match{MatchStore::newKey(), whole.set, whole.record};
                match.record.seats[0].name = name;
                match.record.result.reset();
                match.record.moves.clear();
                qint64 deck = 0;
                for (std::size_t step = 0; step < sets.size(); ++step) {
                    match.record.moves.push_back(whole.record.moves[step]);
                    database.matches().save(match);
                    confirm();
                    const int copies = static_cast<int>(step) + 1;
                    deck = database.decks()
                               .update(deck, ringDeck(name, {{"jab", copies}, {"slip", copies}}))
                               .id;
                    confirm();
                    database.customSets().save({setKey, sets[step], whole.set});
                    confirm();
                }
            });
            for (int save = chance.below(9); save > 0; --save)
                victim.awaitConfirmation();
            const std::optional<int> confirmed = killAtRandom(victim, kills);
            if (!confirmed)
                continue;
            ++kills;

            Database database(folder());
            expectWhole();
            const std::optional<SavedMatch> match = database.matches().resumable();
            const int moves =
                match && match->record.seats[0].name == name
                    ? static_cast<int>(
                          Match::replay(match->set, match->record).record().moves.size())
                    : 0;
            std::vector<SavedDeck> decks = database.decks().named(name);
            const int copies = decks.empty() ? 0 : decks[0].deck.cards["jab"];
            QVERIFY(decks.empty() || decks[0].deck.cards["slip"] == copies);
            const auto versions =
                static_cast<int>(database.customSets().versions(setKey, 99).size());
            // The save that was cut short is there whole, or not at all.
            const int saves = moves + copies + versions;
            QVERIFY2(includes(std::array{0, 1}, saves - *confirmed), about(name));
            QCOMPARE((std::array{moves, copies, versions}),
                     (std::array{(saves + 2) / 3, (saves + 1) / 3, saves / 3}));
        }
    }

    void whileMigratingLeavesAFileThatOpensWhole() {
        for (int kills = 0; kills < kKillsWhileMigrating && !QTest::currentTestFailed();) {
            QDir(folder()).removeRecursively();
            setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-2.sqlite")));
            Victim victim([&](const auto&) { const Database database(folder()); });
            kills += killAtRandom(victim, kills) ? 1 : 0;

            Database database(folder());
            expectWhole();
            QCOMPARE(database.decks().list().size(), 2);
            QCOMPARE(database.matches().count(), 5);
            QCOMPARE(sql("SELECT count(*) FROM match_facts").toInt(), 5);
            QVERIFY(holdsWork(*loadProfile(folder() + "/backups/schema-002.sqlite")));
        }
    }

    void twoProgramsAtOnceLoseNothing() {
        constexpr int kDecksEach = 25;
        const auto addDecks = [&](const std::function<void()>& confirm) {
            for (int deck = 0; deck < kDecksEach; ++deck) {
                Database database(folder());
                database.backUp();
                database.decks().add(ringDeck("Rush"));
                confirm();
            }
        };
        std::array victims{Victim(addDecks), Victim(addDecks)};
        for (Victim& victim : victims) {
            while (victim.awaitConfirmation()) {
            }
            victim.killWhen(chance, [] { return false; });
        }
        QCOMPARE(Database(folder()).decks().list().size(), 2 * kDecksEach);
        expectWhole();
    }
};
RR_TEST_CLASS(Crashing);

} // namespace
} // namespace rr::db

#include "crash_test.moc"
