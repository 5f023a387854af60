#include "engine/cards/card_warnings.h"
#include "engine/cards/set_csv.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_schools.h"
#include "engine/cards/set_variants.h"
#include "engine/cards/term_words.h"
#include "engine/match/generated_set.h"
#include "tests/engine/support.h"
#include "tests/engine/workshop/set_reading.h"

namespace rr::test {
namespace {

const CardSet& secondEdition(GameId game = GameId::Affinage) {
    return *CardSet::builtIn(game, Edition::Second);
}

Strings warningsAbout(const CardSetPtr& set, std::string_view id) {
    Strings lines;
    for (const Text& warning : sets::warningsOf(*set, *set->find(id)))
        lines.push_back(warning.in("en"));
    return lines;
}

class SetsWithAbilities : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void loseNothingInTheFormOrInAFile() {
        const CardSet& set = secondEdition(currentGame());
        Json document = set.json();
        for (Json& card : document["cards"])
            card = sets::tidiedCard(set, card);
        for (const CardSetPtr& read :
             {CardSet::parse(document), readText(sets::setFileText(set, {})).set,
              readText(sets::cardsCsv(set)).set, readText(sets::cardsCsv(set, ';')).set}) {
            QCOMPARE(read->hash(), set.hash());
            QCOMPARE(sets::cardsCsv(*read), sets::cardsCsv(set));
            for (const CardInfo& card : set.cards())
                QCOMPARE(read->find(card.id)->text.in("fr"), card.text.in("fr"));
        }
    }

    void ofAnyShapeKeepTheirTextInTheFormAndInATable() {
        Random chance(11);
        for (int round = 0; round < 2; ++round) {
            const CardSetPtr set = generatedSet(currentGame(), chance);
            Json document = set->json();
            for (Json& card : document["cards"])
                card = sets::tidiedCard(*set, card);
            const EnglishReading table = readText(sets::cardsCsv(*set), set);
            QCOMPARE(table.problems, Strings{});
            const CardSetPtr tidied = CardSet::parse(document);
            for (const CardInfo& card : set->cards()) {
                QCOMPARE(table.set->find(card.id)->text.in("en"), card.text.in("en"));
                QCOMPARE(tidied->find(card.id)->effects, card.effects);
            }
        }
    }

    void stayPlayableWhateverTheFormOffers() {
        Random chance(12);
        CardSetPtr set = sets::withNewCard(*CardSet::builtIn(currentGame()), verbatim("Trial"));
        for (int edit = 0; edit < 200; ++edit) {
            const auto fields = sets::cardFields(*set, sets::cardDocument(*set, "trial"));
            const sets::SetField& field = fields[chance.below(std::ssize(fields))];
            if (field.type != sets::SetField::Type::Choice)
                continue;
            const std::string& option = field.options[chance.below(std::ssize(field.options))];
            const FailureNote note(field.key + ' ' + option);
            // A set has one card that seals, and a token cannot name itself and be something else.
            if (option != "seal" && option != "trial" && option != "token")
                QCOMPARE(
                    refusal([&] { set = sets::withCardValue(*set, "trial", field.key, option); }),
                    "(accepted)");
        }
    }

    void haveWordsForEveryTerm() {
        for (const sets::SetField& field : sets::allCardFields(currentGame())) {
            for (const std::string& option : field.options) {
                if (field.phrases.empty() || option.empty())
                    continue;
                const Text words = sets::termWords(field, option);
                const FailureNote note(field.key + ' ' + option);
                QCOMPARE(words.byLanguage.size(), 2U);
                QVERIFY(fitsPattern(words.in("en") + words.in("fr"), R"(^[^{}<>|\[\]]{4,}$)"));
            }
        }
    }

    void thatAreBuiltInRaiseNoWarning() {
        for (const Edition edition : kEditions) {
            const CardSetPtr& set = CardSet::builtIn(currentGame(), edition);
            for (const CardInfo& card : set->cards())
                QCOMPARE(warningsAbout(set, card.id), Strings{});
        }
    }

    void takeTheDesignersRulesAndGiveThemBack() {
        for (const Edition edition : kEditions) {
            const CardSet& set = *CardSet::builtIn(currentGame(), edition);
            const CardSetPtr theirs = sets::withDesignersRules(set, true);
            QVERIFY(!sets::hasDesignersRules(set));
            QVERIFY(sets::hasDesignersRules(*theirs));
            QCOMPARE(sets::withDesignersRules(*theirs, false)->hash(), set.hash());
        }
    }
};
RR_TEST_CLASS(SetsWithAbilities);

class AbilityEdits : public QObject {
    Q_OBJECT

private slots:
    void aWordingKeepsItsGrammarWhenAFigureChanges() {
        const CardSetPtr fixed = CardSet::parse(parseJson(fixture("sets/affinage-format-3.json")));
        CardSetPtr set = sets::withCardValue(*fixed, "bribri", "wording.fr",
                                             "De {target.onlyPeriod}\u00a0an, {cost} fois.");
        set = sets::withCardValue(*set, "bribri", "wording.en", "For {target.onlyPeriod} turns.");
        QCOMPARE(set->find("bribri")->note.in("fr"), "De 1\u00a0an, 2 fois.");
        QCOMPARE(set->find("bribri")->note.in("en"), "For 1 turn.");
        set = sets::withCardValue(*set, "bribri", "target.onlyPeriod", 2);
        QCOMPARE(set->find("bribri")->note.in("fr"), "De 2\u00a0ans, 2 fois.");
        QCOMPARE(set->find("bribri")->note.in("en"), "For 2 turns.");
    }

    void aNewTriggerBringsAnEffectThatFitsUnlessOneWasChosen() {
        const CardSetPtr plain =
            sets::withNewCard(*CardSet::builtIn(GameId::Affinage), verbatim("Trial"));
        const auto falling = [](const CardSetPtr& set) {
            return sets::withCardValue(*set, "trial", "ability1.when", "falls");
        };
        const CardSetPtr ageing = sets::withCardValue(*plain, "trial", "ability1.when", "ages");
        QCOMPARE(warningsAbout(falling(plain), "trial"), Strings{});
        QCOMPARE(warningsAbout(falling(ageing), "trial"), Strings{});
        const CardSetPtr chosen =
            sets::withCardValue(*ageing, "trial", "ability1.then1.type", "draw");
        QCOMPARE(falling(chosen)->find("trial")->effects, Strings{"draw"});
    }

    void aCardSaysAllThatLimitsIt() {
        const auto with = [](GameId game, std::string_view id, const char* fields) {
            Json document = secondEdition(game).json();
            for (Json& card : document["cards"]) {
                if (card["id"] == id)
                    card.update(parseJson(fields));
            }
            return CardSet::parse(document);
        };
        const auto noteWith = [&](GameId game, std::string_view id, const char* fields) {
            return with(game, id, fields)->find(id)->note.in("en");
        };
        QCOMPARE(noteWith(GameId::Ring, "counter-jab", R"({"followUpBonus":3})"),
                 "When you lead it after another punch this turn, it has +3♥.");
        QVERIFY(contains(noteWith(GameId::Affinage, "siesta", R"({
            "target":{"aim":"troop","side":"enemy","chief":true,"mine":true},
            "effects":[{"type":"advance","amount":1}]})"),
                         "(only a mine)"));
        QVERIFY(contains(noteWith(GameId::Affinage, "siesta", R"({
            "effects":[{"type":"advance","amount":1,"on":"enemy-chiefs","only":["mines"]}]})"),
                         "(only mines)"));
        QCOMPARE(warningsAbout(with(GameId::Ring, "counter-jab", R"({"abilities":[
            {"when":"played","then":[{"type":"next-punch","amount":2}]}]})"),
                               "counter-jab")
                     .size(),
                 1U);
    }

    void aWordingGoesWhenItWouldBeUntrue() {
        const auto note = [](const CardSetPtr& set, const char* id) {
            return set->find(id)->note.in("en");
        };
        const CardSet& ring = secondEdition(GameId::Ring);
        QVERIFY(contains(note(sets::withCardValue(ring, "lulu", "ability1.if1.amount", 5), "lulu"),
                         "When your punch of 5♥ or more"));
        QVERIFY(
            contains(note(sets::withCardValue(ring, "lulu", "ability1.then1.type", "draw"), "lulu"),
                     "draw"));
        QVERIFY(contains(note(sets::withCardValue(secondEdition(), "twins", "cost", 9), "twins"),
                         "When they are placed"));
        QVERIFY(
            contains(note(sets::withCardValue(secondEdition(), "pup", "name.en", "Cub"), "twins"),
                     "new Cub"));
    }

    void aTokenThatOthersNameStaysAToken() {
        const CardSet& set = secondEdition();
        const char* cause =
            "Pup is named by Bribri, Twins, Nursery, Walnut Cradle, Big Family and Stowaway";
        QVERIFY(contains(refusal([&] { sets::withoutCard(set, "pup"); }), cause));
        QVERIFY(
            contains(refusal([&] { sets::withCardValue(set, "pup", "kind", "troop"); }), cause));
        QVERIFY(contains(refusal([&] { sets::withCardValue(set, "pup", "paper", true); }), cause));
    }

    void aSchoolsCardsFollowItsNameAndOutliveIt() {
        const CardSetPtr renamed =
            sets::withSchoolValue(secondEdition(), "blue", "name.en", "Mouldy");
        QCOMPARE(renamed->school(renamed->find("spore")->school)->name.in("en"), "Mouldy");
        QCOMPARE(renamed->hash(), secondEdition().hash());
        const CardSetPtr without = sets::withoutSchool(*renamed, "blue");
        QCOMPARE(without->find("spore")->school, "");
        QCOMPARE(without->schools().size(), 3U);
    }

    void theStandardDeckIsNeverFilledWithASchoolsCards() {
        const CardSetPtr set =
            sets::withHouseValue(secondEdition(GameId::Ring), "rules.minDeck", 40);
        QVERIFY(deckFaults(*set, countCards(set->standardDeck())).empty());
    }

    void nonsenseIsFlagged() {
        using enum GameId;
        const auto edits =
            std::to_array<std::tuple<GameId, const char*, const char*, Json, const char*>>(
                {{Affinage, "market", "target.aim", "troop", "no effect uses"},
                 {Affinage, "mine", "traits", Json::array({"ageless"}), "yields nothing"},
                 {Affinage, "apprentice", "traits", Json::array({"ageless"}), "never acts"},
                 {Affinage, "thief", "minPeriod", 4, "no period"},
                 {Affinage, "cat", "effect1.only", Json::array({"young", "old"}), "no troop can"},
                 {Affinage, "grognard", "ability1.if2.type", "max-period", "never hold"},
                 {Affinage, "whetstone", "effect1.amount", 0, "adds 0"},
                 {Affinage, "guard", "kind", "token", "no card makes"},
                 {Ring, "jab", "cost", 30, "no boxer can pay"},
                 {Ring, "toes", "ability1.if2.type", "is-attack", "never hold"},
                 {Ring, "breather", "gainsEnergy", 0, "does nothing"}});
        for (const auto& [game, id, key, value, words] : edits)
            QVERIFY(eachContains(
                warningsAbout(sets::withCardValue(secondEdition(game), id, key, value), id),
                {words}));
    }

    void aFrenchTableNamesTokensAndSchoolsInWords() {
        const EnglishReading reading = readText(
            "nom;type;coût;max;attaque;défense;départ;école;quand;alors;alors jeton;alors cible\n"
            "Roi;chef;0;0;1;0;oui\nSoldat;troupe;1;30;1;0\nMiette;jeton;;;1;0\n"
            "Mère;troupe;2;3;0;1;;Fumées;quand il tombe;summon;Miette;last-cell\n");
        QCOMPARE(reading.problems, Strings{});
        QCOMPARE(reading.notes, Strings{"the school 'Fumées' was added to the set"});
        QCOMPARE(reading.set->find("mere")->school, "fumees");
        QVERIFY(
            contains(reading.set->find("mere")->note.in("en"), "When it falls, put a new Miette"));
    }

    void aTablesFaultIsToldByItsColumn() {
        QVERIFY(eachContains(readText("name,kind,cost,family,damage,when,then,then amount\n"
                                      "Big,attack,1,hook,2,lands,draw,99")
                                 .problems,
                             {"line 2: card big.ability1.then1.amount: must be"}));
    }

    void aWordingTakesAFigureThatHasAPoint() {
        Json document = secondEdition(GameId::Ring).json();
        document["cards"][0]["damage"] = 4.0;
        document["cards"][0]["wording"] = "Deals {damage}!";
        QCOMPARE(readText(jsonLine(document)).set->find("jab")->note.in("en"), "Deals 4!");
    }

    void aCardIsNotBlamedForWhatItNames() {
        Json document = secondEdition().json();
        for (Json& card : document["cards"]) {
            if (card["id"] == "pup")
                card["attack"] = -1;
            if (card["id"] == "nursery")
                card["abilities"][0]["then"][0]["card"] = "guard";
            if (card["id"] == "spore")
                card["school"] = "green";
        }
        QVERIFY(eachContains(readText(jsonLine(document)).problems,
                             {"card pup.attack", "guard is not a token", "no school 'green'"}));
    }
};
RR_TEST_CLASS(AbilityEdits);

} // namespace
} // namespace rr::test

#include "ability_editing_test.moc"
