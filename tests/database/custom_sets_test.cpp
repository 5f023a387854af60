#include "engine/ai/net.h"
#include "engine/cards/set_edits.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class CustomSets : public Scratch {
protected:
    static CustomSet ringCopy(const std::string& name) {
        const CardSetPtr& ring = CardSet::builtIn(GameId::Ring);
        return {CustomSetStore::newKey(), sets::renamed(*ring, name), ring};
    }
};

TEST_F(CustomSets, AnEditIsANewVersionAndAnOldMatchKeepsItsCards) {
    CustomSet custom = ringCopy("L’été'; --");
    custom.set = sets::withCardValue(*custom.set, "jab", "damage", 3);
    const SavedMatch played = playedMatch(GameId::Ring, 1000, custom.set);
    {
        Database database(folder());
        EXPECT_EQ(database.customSets().save(custom).version, 1);
        EXPECT_EQ(database.customSets().save(custom).version, 1);
        database.matches().save(played);
        custom.set = sets::withoutCard(*custom.set, "jab");
        EXPECT_EQ(database.customSets().save(custom).version, 2);
    }
    Database database(folder());
    EXPECT_EQ(database.customSets().named("l’ÉTÉ'; --")->set->find("jab"), nullptr);
    EXPECT_EQ(database.customSets().version(custom.key, 1)->find("jab")->damage, 3);
    database.customSets().remove(custom.key);
    EXPECT_TRUE(database.customSets().all().empty());

    const SavedMatch old = *database.matches().load(1);
    EXPECT_EQ(old.set->find("jab")->damage, 3);
    EXPECT_EQ(Match::replay(old.set, old.record).result(), played.record.result);
}

TEST_F(CustomSets, TheBuiltInSetKeepsItsNameAndItsWords) {
    Database database(folder());
    CustomSet custom = ringCopy("ring");
    custom.set = sets::withCardValue(*custom.set, "jab", "name.en", "Poke");
    EXPECT_EQ(database.customSets().save(custom).set->name(), "ring 2");
    EXPECT_EQ(database.customSets().save(ringCopy("Ring")).set->name(), "Ring 3");
    EXPECT_EQ(database.sets().current(GameId::Ring)->find("jab")->name.in("en"), "Jab");
}

TEST_F(CustomSets, KeepTheirOriginNetAndPictures) {
    Database database(folder());
    CustomSetStore& store = database.customSets();
    CustomSet custom = ringCopy("Child");
    custom.origin = sets::withHouseValue(*ringCopy("Parent").set, "rules.life", 12);
    store.save(custom);
    store.keepNet(custom.key, ai::Net::shipped(GameId::Ring).get(), "abc");
    const sets::Pictures pictures{{"picture-1", std::string("a\0b", 3)}};
    store.keepPictures(pictures);

    EXPECT_EQ(store.named("Child")->origin->rule("life"), 12);
    EXPECT_EQ(store.named("Child")->net->write(), ai::Net::shipped(GameId::Ring)->write());
    EXPECT_EQ(store.pictures(), pictures);
    sql("UPDATE custom_sets SET net = x'00'");
    EXPECT_EQ(store.named("Child")->net, nullptr);
}

} // namespace
} // namespace rr::db
