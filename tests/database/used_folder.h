#pragma once

#include "database/folder.h"
#include "database/profile.h"
#include "database/schema.h"
#include "engine/core/json.h"
#include "tests/database/scratch.h"

namespace rr::db {

/// A folder that was backed up, and has had more work since.
class UsedFolder : public Scratch {
    Q_OBJECT

protected slots:
    virtual void init() {
        Database database(folder());
        database.decks().update(0, ringDeck("Old"), DeckLabels{{"fast"}, std::string(9000, 'n')});
        addSet(database, "Older", 21);
        for (int match = 0; match < 6; ++match)
            database.matches().save(playedMatch(GameId::Ring, 10 + match));
        database.settings().set("volume", 0.5);
        database.backUp(QDate(2030, 1, 1));
        backedUp = summaryOf(database);

        database.decks().add(ringDeck("New", {{"hook", 2}}));
        addSet(database, "Newer", 22);
        for (int match = 0; match < 6; ++match)
            database.matches().save(playedMatch(GameId::Ring, 20 + match));
        latest = summaryOf(database);
    }

protected:
    static constexpr int kPageBytes = 4096;

    static CustomSet addSet(Database& database, const char* name, int life,
                            const std::string& art = "") {
        const CardSetPtr ring = CardSet::builtIn(GameId::Ring);
        Json document = ring->json();
        document["name"] = name;
        document["rules"]["life"] = life;
        if (!art.empty())
            document["cards"][0]["art"] = art;
        return database.customSets().save(
            {CustomSetStore::newKey(), CardSet::parse(document), ring});
    }

    /// A line for each thing that the user has, read as the game reads it.
    static std::set<std::string> summaryOf(Database& database) {
        std::set<std::string> lines;
        for (const SavedDeck& saved : database.decks().list()) {
            std::string line = "deck " + saved.deck.name;
            for (const auto& [card, copies] : saved.deck.cards)
                line += ' ' + card + ' ' + std::to_string(copies);
            lines.insert(line + ", notes " +
                         std::to_string(std::ranges::count(saved.labels.notes, 'n')));
        }
        for (const CustomSet& custom : database.customSets().all())
            lines.insert("set " + custom.set->name() + ' ' + custom.set->hash());
        for (const MatchSummary& match : database.matches().list())
            lines.insert("match of " +
                         std::to_string(database.matches().peek(match.id)->record.moves.size()));
        for (const QString& key : database.settings().all().keys())
            lines.insert("setting " + key.toStdString());
        return lines;
    }
    static std::set<std::string> summaryOf(const QString& folder) {
        Database database(folder);
        return summaryOf(database);
    }

    static void copyFolder(const QString& from, const QString& to) {
        QDir(to).removeRecursively();
        std::filesystem::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
                              std::filesystem::copy_options::recursive);
    }

    static QByteArray bytesOf(const QString& path) {
        QFile stored(path);
        softVerify(stored.open(QIODevice::ReadOnly), about("cannot open", path));
        return stored.readAll();
    }

    void zeroPage(qsizetype index) const {
        setFileBytes(
            fileBytes().replace(index * kPageBytes, kPageBytes, QByteArray(kPageBytes, 0)));
    }
    /// The page that holds those bytes.
    void zeroPageOf(const QByteArray& bytes) const {
        QVERIFY(fileBytes().contains(bytes));
        zeroPage(fileBytes().lastIndexOf(bytes) / kPageBytes);
    }

    /// A name outside the data folder.
    [[nodiscard]] QString outside(const QString& name) const {
        return QFileInfo(folder()).dir().filePath(name);
    }

    std::set<std::string> backedUp;
    std::set<std::string> latest;
};

} // namespace rr::db
