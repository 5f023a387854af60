#include "tests/database/used_folder.h"

namespace rr::db {
namespace {

class LabNotes : public UsedFolder {
    Q_OBJECT

    using Kind = LabStore::Kind;

private slots:
    void theOldestNotebooksGiveWayAndTakeNoTestWithThem() {
        Database database(folder());
        database.lab().put({Kind::Test, "ring", "deck 0"}, "test");
        for (int deck = 0; deck < 30; ++deck)
            database.lab().put({Kind::Notebook, "ring", "deck " + std::to_string(deck)},
                               std::to_string(deck));
        const std::vector<std::string> kept = database.lab().onTopic(Kind::Notebook, "ring");
        QCOMPARE(kept.size(), 24U);
        QCOMPARE(kept.front(), "29");
        QCOMPARE(kept.back(), "6");
        QCOMPARE(database.lab().find({Kind::Test, "ring", "deck 0"}), "test");
        QCOMPARE(database.lab().find({Kind::Test, "affinage", "deck 0"}), "");
    }

    void travelInTheProfileUnlessTheirDeckWasDeleted() {
        Database database(folder());
        const qint64 kept = database.decks().add(ringDeck("Kept")).id;
        const qint64 deleted = database.decks().add(ringDeck("Deleted")).id;
        for (const qint64 deck : {qint64{0}, kept, deleted})
            database.lab().put({Kind::Test, "ring", std::to_string(deck)}, std::to_string(deck),
                               deck);
        database.decks().remove(deleted);
        database.exportProfile(outside("all.sqlite"));
        installProfile(*loadProfile(outside("all.sqlite")), outside("other"));
        QCOMPARE(Database(outside("other")).lab().onTopic(Kind::Test, "ring"),
                 (std::vector<std::string>{std::to_string(kept), "0"}));
    }
};
RR_TEST_CLASS(LabNotes);

} // namespace
} // namespace rr::db

#include "lab_store_test.moc"
