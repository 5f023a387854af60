#include "engine/cards/set_edits.h"
#include "engine/core/json.h"
#include "engine/match/record_file.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class SetVersions : public Scratch {
    Q_OBJECT

    void change(std::string_view key, const Json& value) {
        custom_.set = sets::withCardValue(*custom_.set, "jab", key, value);
    }

    CustomSet custom_;

private slots:
    void init() {
        custom_ = {CustomSetStore::newKey(), sets::renamed(*CardSet::builtIn(GameId::Ring), "Mine"),
                   CardSet::builtIn(GameId::Ring)};
    }

    void aSittingRewritesItsVersionUntilItIsPlayed() {
        Database database(folder());
        CustomSetStore& store = database.customSets();
        for (const int damage : {2, 3}) {
            change("damage", damage);
            QCOMPARE(store.save(custom_, "morning").version, 1);
        }
        database.matches().save(playedMatch(GameId::Ring, 1000, custom_.set));
        change("damage", 4);
        QCOMPARE(store.save(custom_, "morning").version, 2);
        change("damage", 5);
        QCOMPARE(store.save(custom_, "evening").version, 3);
        QCOMPARE(store.version(custom_.key, 1)->find("jab")->damage, 3);
        QCOMPARE(store.versions(custom_.key, 9).at(0).cards, 20);
        QCOMPARE(database.sets().find(GameId::Ring, custom_.set->hash())->find("jab")->damage, 5);
        QCOMPARE(sql("SELECT count(*) FROM card_sets").toInt(), 5);
    }

    void eachMatchKeepsItsOwnWords() {
        const std::vector<std::pair<int, std::string>> jabs{
            {1, "Poke"}, {1, "Prod"}, {2, "Mine"}, {2, "Private"}};
        for (const auto& [damage, name] : jabs) {
            Database database(folder());
            change("damage", damage);
            change("name.en", name);
            database.customSets().save(custom_);
            database.matches().save(playedMatch(GameId::Ring, 1000, custom_.set));
        }
        Database database(folder());
        for (int id = 1; id <= std::ssize(jabs); ++id)
            QCOMPARE(database.matches().load(id)->set->find("jab")->name.in("en"),
                     jabs[id - 1].second);
        QCOMPARE(database.sets().current(GameId::Ring)->find("jab")->name.in("en"), "Jab");
    }

    void aRenamedSetAnswersToItsFormerName() {
        Database database(folder());
        database.customSets().save(custom_);
        custom_.set = sets::renamed(*custom_.set, "Ours");
        database.customSets().save(custom_);
        QCOMPARE(database.customSets().named("ours")->names(),
                 (std::vector<std::string>{"Ours", "Mine"}));
    }

    void aStoredSetOpensWhateverItsSizeButNoNewOneIsSoLarge() {
        Json document = custom_.set->json();
        Json card = document["cards"][0];
        for (int language = 0; language < 250; ++language)
            card["flavour"]["l" + std::to_string(language)] = std::string(380, 'a');
        for (int number = 100; number < 150; ++number) {
            card.update({{"id", "c" + std::to_string(number)}, {"number", number}, {"deck", 0}});
            document["cards"].push_back(card);
        }
        const std::string text = jsonLine(document);
        QCOMPARE_GT(text.size(), kMaxJsonBytes);
        QVERIFY(contains(sets::readSetFile(text, {}).problems.at(0).english(), "3 MB at most"));

        custom_.set = CardSet::parse(document);
        Database(folder()).customSets().save(custom_);
        const CardSetPtr stored = Database(folder()).customSets().all().at(0).set;
        QCOMPARE(stored->json(), document);
        QCOMPARE(sets::withCardValue(*stored, "jab", "cost", 10)->find("jab")->cost, 10);

        const SavedMatch match = playedMatch(GameId::Ring, 1000, stored);
        const RecordFile exported = readRecordFile(recordFileText(match.record, *stored));
        QCOMPARE(exported.cards->hash(), stored->hash());
        QCOMPARE(exported.cards->find("c100")->flavour.in("fr"), "Juste pour dire bonjour.");
    }
};
RR_TEST_CLASS(SetVersions);

} // namespace
} // namespace rr::db

#include "set_versions_test.moc"
