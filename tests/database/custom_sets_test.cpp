#include "engine/ai/net.h"
#include "engine/cards/set_edits.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class CustomSets : public Scratch {
    Q_OBJECT

    static CustomSet ringCopy(const std::string& name) {
        const CardSetPtr& ring = CardSet::builtIn(GameId::Ring);
        return {CustomSetStore::newKey(), sets::renamed(*ring, name), ring};
    }

private slots:
    void anEditIsANewVersionAndAnOldMatchKeepsItsCards() {
        CustomSet custom = ringCopy("L’été'; --");
        custom.set = sets::withCardValue(*custom.set, "jab", "damage", 3);
        const SavedMatch played = playedMatch(GameId::Ring, 1000, custom.set);
        {
            Database database(folder());
            QCOMPARE(database.customSets().save(custom).version, 1);
            QCOMPARE(database.customSets().save(custom).version, 1);
            database.matches().save(played);
            custom.set = sets::withoutCard(*custom.set, "jab");
            QCOMPARE(database.customSets().save(custom).version, 2);
        }
        Database database(folder());
        QCOMPARE(database.customSets().named("l’ÉTÉ'; --")->set->find("jab"), nullptr);
        QCOMPARE(database.customSets().version(custom.key, 1)->find("jab")->damage, 3);
        database.customSets().remove(custom.key);
        QVERIFY(database.customSets().all().empty());

        const SavedMatch old = *database.matches().load(1);
        QCOMPARE(old.set->find("jab")->damage, 3);
        QCOMPARE(Match::replay(old.set, old.record).result(), played.record.result);
    }

    void theBuiltInSetKeepsItsNameAndItsWords() {
        Database database(folder());
        CustomSet custom = ringCopy("ring");
        custom.set = sets::withCardValue(*custom.set, "jab", "name.en", "Poke");
        QCOMPARE(database.customSets().save(custom).set->name(), "ring 2");
        QCOMPARE(database.customSets().save(ringCopy("Ring")).set->name(), "Ring 3");
        QCOMPARE(database.sets().current(GameId::Ring)->find("jab")->name.in("en"), "Jab");
    }

    void keepTheirOriginNetAndPictures() {
        Database database(folder());
        CustomSetStore& store = database.customSets();
        CustomSet custom = ringCopy("Child");
        custom.origin = sets::withHouseValue(*ringCopy("Parent").set, "rules.life", 12);
        store.save(custom);
        store.keepNet(custom.key, ai::Net::shipped(GameId::Ring).get(), "abc");
        const sets::Pictures pictures{{"picture-1", std::string("a\0b", 3)}};
        store.keepPictures(pictures);

        QCOMPARE(store.named("Child")->origin->rule("life"), 12);
        QCOMPARE(store.named("Child")->net->write(), ai::Net::shipped(GameId::Ring)->write());
        QCOMPARE(store.pictures(), pictures);
        sql("UPDATE custom_sets SET net = x'00'");
        QCOMPARE(store.named("Child")->net, nullptr);
    }
};
RR_TEST_CLASS(CustomSets);

} // namespace
} // namespace rr::db

#include "custom_sets_test.moc"
