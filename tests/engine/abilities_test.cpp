#include "engine/ai/thinker.h"
#include "engine/core/ability_text.h"
#include "engine/match/games.h"
#include "engine/match/generated_set.h"
#include "engine/match/legality.h"
#include "engine/match/random_deck.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

const CardSetPtr& editionWithAbilities(GameId game) {
    return CardSet::builtIn(game, Edition::Second);
}

/// The second edition and one more card, "new", of these fields.
CardSetPtr withCard(GameId game, const char* fields) {
    Json document = editionWithAbilities(game)->json();
    Json card{{"id", "new"}, {"number", 900}, {"cost", 0}, {"max", 0}, {"name", "New"}};
    card.update(parseJson(fields));
    document["cards"].push_back(card);
    return CardSet::parse(document);
}

std::string withPlainSpaces(const std::string& text) {
    return QString::fromStdString(text).replace(QChar::Nbsp, ' ').toStdString();
}

class Abilities : public QObject {
    Q_OBJECT

private slots:
    void everyTermHasItsPhrases() {
        for (const Vocabulary* words : {&affinage::kVocabulary, &ring::kVocabulary}) {
            for (const auto& [part, terms] : {std::pair{".when.", words->triggers},
                                              {".if.", words->conditions},
                                              {".on.", words->targets},
                                              {".do.", words->effects}}) {
                for (const Term& term : terms) {
                    const std::string key =
                        std::string(words->game) + part + std::string(term.name);
                    QVERIFY2(phrasePattern(key).byLanguage.contains("fr"), key.c_str());
                }
            }
        }
    }

    void noTemplateShowsThrough() {
        Random chance(1);
        for (int round = 0; round < 6; ++round) {
            const CardSetPtr set = generatedSet(kGames[round % 2], chance);
            for (const CardInfo& card : set->cards()) {
                for (const auto& [language, text] : card.text.byLanguage) {
                    QVERIFY2(text.ends_with('.'), text.c_str());
                    for (const char* mark : {"[", "]", "<", ">", "|", "{", "‹", "  ", " .", " ,"})
                        QVERIFY2(text.find(mark) == std::string::npos, text.c_str());
                }
            }
        }
    }

    void textAgreesInGenderAndNumber_data() {
        QTest::addColumn<GameId>("game");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("french");
        QTest::newRow("longbow") << GameId::Affinage
                                 << "One of your troops may now aim at any line."
                                 << "Une de vos troupes peut viser toutes les lignes.";
        QTest::newRow("apprentice") << GameId::Affinage << "When it ages, it gets +1 attack."
                                    << "Quand il vieillit avec le temps, il reçoit +1 en attaque.";
        QTest::newRow("spore")
            << GameId::Affinage
            << "When it falls, the enemy troops on its line (except chiefs) get −1 defence."
            << "Quand elle tombe, les troupes ennemies de sa ligne (hors chefs) reçoivent −1 en "
               "défense.";
        QTest::newRow("marcel")
            << GameId::Ring << "Once a turn, when you play a dodge, gain 1 energy."
            << "Une fois par tour, quand vous jouez une esquive, gagnez 1 énergie.";
    }
    void textAgreesInGenderAndNumber() {
        QFETCH(GameId, game);
        const CardSetPtr set = CardSet::parse(
            parseJson(fixture("sets/" + std::string(nameOf(game)) + "-format-3.json")));
        const Text& note = set->find(QTest::currentDataTag())->note;
        QTEST(QString::fromStdString(withPlainSpaces(note.in("en"))), "english");
        QTEST(QString::fromStdString(withPlainSpaces(note.in("fr"))), "french");
    }

    void ownWordingTakesItsFiguresFromTheData() {
        const CardSetPtr set =
            withCard(GameId::Ring, R"({"kind":"power","wording":"Take {abilities.0.then.0.amount}.",
            "abilities":[{"when":"bell","then":[{"type":"draw","amount":7}]}]})");
        QCOMPARE(set->find("new")->note.in("en"), "Take 7.");
    }

    void nonsenseIsRefused_data() {
        QTest::addColumn<GameId>("game");
        QTest::addColumn<QString>("card");
        const auto row = [](const char* error, GameId game, const char* card) {
            QTest::newRow(error) << game << QString(card);
        };
        row("new.abilities[0].when: 'ages' makes no sense", GameId::Affinage,
            R"({"kind":"power","abilities":[{"when":"ages","then":[{"type":"draw","amount":1}]}]})");
        row("then[0].type: 'draw' makes no sense", GameId::Affinage,
            R"({"kind":"power","abilities":[{"when":"always","then":[{"type":"draw","amount":1}]}]})");
        row("effects[0].on: 'attacker' makes no sense", GameId::Affinage,
            R"({"kind":"spell","effects":[{"type":"fall","on":"attacker"}]})");
        row("'summon' cannot act on 'own-troops'", GameId::Affinage,
            R"({"kind":"spell","effects":[{"type":"summon","card":"pup","on":"own-troops"}]})");
        row("guard is not a token", GameId::Affinage,
            R"({"kind":"spell","target":{"aim":"cell","side":"own"},
                "effects":[{"type":"summon","card":"guard"}]})");
        row("new.max: must be 0", GameId::Affinage,
            R"({"kind":"token","max":2,"attack":1,"defence":0})");
        row("cannot be only for paper", GameId::Affinage,
            R"({"kind":"chief","starting":true,"paper":true,"attack":1,"defence":0})");
        row("effects[0]: unknown field 'only'", GameId::Affinage,
            R"({"kind":"spell","target":{"aim":"lane","side":"own"},
                "effects":[{"type":"rewind","only":["no-chiefs"]}]})");
        row("'bell' makes no sense", GameId::Ring,
            R"({"kind":"stance","abilities":[{"when":"bell","then":[{"type":"end-combat"}]}]})");
        row("'oncePerTurn' makes no sense", GameId::Ring,
            R"({"kind":"stance","abilities":[{"when":"spat","oncePerTurn":true,
                "then":[{"type":"end-combat"}]}]})");
        row("has no figure 'cost.'", GameId::Ring,
            R"({"kind":"recovery","wording":"Pay {cost.}"})");
        row("has no figure '{cost'", GameId::Ring, R"({"kind":"recovery","wording":"Pay {cost"})");
        row("needs something to do", GameId::Ring, R"({"kind":"leader"})");
        row("an ability needs an effect", GameId::Ring,
            R"({"kind":"leader","abilities":[{"when":"bell"}]})");
        row("has no school 'poets'", GameId::Ring, R"({"kind":"recovery","school":"poets"})");
        row("has no figure 'speed'", GameId::Ring,
            R"({"kind":"recovery","wording":"Go {speed}."})");
    }
    void nonsenseIsRefused() {
        QFETCH(GameId, game);
        QFETCH(QString, card);
        QVERIFY(contains(refusal([&] { withCard(game, qUtf8Printable(card)); }),
                         QTest::currentDataTag()));
    }

    void aPaperCardPrintsItsTextAndStaysOutOfMatches() {
        const CardSetPtr set =
            withCard(GameId::Affinage,
                     R"({"kind":"spell","max":3,"paper":true,"wording":"Sing {loudly}."})");
        QCOMPARE(set->find("new")->text.in("en"), "Sing {loudly}.");
        QVERIFY(deckFaults(*set, {{"new", 1}}).front().type == DeckFault::Type::NotForDecks);
        QVERIFY(contains(
            refusal([&] { load(R"({"game":"affinage","players":[{"hand":["new"]}]})", set); }),
            "only for paper"));
    }

    void aLeaderOpensItsSchoolAndIsNotCounted() {
        const CardSet& set = *editionWithAbilities(GameId::Ring);
        CardCounts deck = countCards(set.standardDeck());
        const auto firstFault = [&] { return describe(deckFaults(set, deck).at(0)).in("en"); };
        deck["bolo"] = 1;
        QCOMPARE(firstFault(), "bolo needs a leader of its school");
        deck["lulu"] = 1;
        QVERIFY(deckFaults(set, deck).empty());
        QCOMPARE(sizeOf(set, deck), 31);
        deck["ninon"] = 1;
        QCOMPARE(firstFault(), "ninon is a second leader; a deck has one at most");
    }

    void aRecordKeepsASeatsHeadStart() {
        const Record record = readRecord(parseJson(fixture("records/head-start-format-2.json")));
        const CardSetPtr set = CardSet::parse(parseJson(fixture("sets/ring-format-3.json")));
        const Match match = Match::replay(set, record);
        const Json boxer = match.position()["players"][1];
        QCOMPARE(boxer["powers"], Json({"ninon", "zaza"}));
        QCOMPARE(boxer["life"], 14);
        QCOMPARE(boxer["energy"], 6);
        QCOMPARE(boxer["hand"].size(), 7U);
        QCOMPARE(writeRecord(match.record()),
                 parseJson(fixture("records/head-start-format-2.json")));
    }

    void aDeckHoldsAnotherSchoolsCardOnlyIfItIsBorrowed() {
        const Json stored = parseJson(fixture("records/borrowed-format-3.json"));
        const CardSetPtr set = CardSet::parse(parseJson(fixture("sets/ring-format-3.json")));
        Record record = readRecord(stored);
        QCOMPARE(writeRecord(Match::replay(set, record).record()), stored);
        record.headStarts[0].borrowed = {"flicker"};
        QVERIFY_THROWS_EXCEPTION(InputError, Match::start(set, record));
    }

    void theRulesVersionReachesTheRules() {
        const auto positionUnder = [](int version) {
            Record record;
            record.game = GameId::Ring;
            record.rulesVersion = version;
            return Match::start(CardSet::builtIn(GameId::Ring), record).position()["players"][0];
        };
        QVERIFY(!positionUnder(kFirstRules).contains("powers"));
        QVERIFY(positionUnder(kRulesWithAbilities).contains("powers"));
        QCOMPARE(Match::start(editionWithAbilities(GameId::Affinage), {}).record().rulesVersion, 2);
    }

    void aFirstEditionPositionLoadsInTheSecond() {
        for (const GameId game : kGames) {
            const Match first = deal(game, 3);
            QCOMPARE(
                load(first.position(), editionWithAbilities(game)).position()["players"][0]["hand"],
                first.position()["players"][0]["hand"]);
        }
    }

    void eventsNameTheCardWhoseAbilityActed() {
        Match match = load(R"({"game":"ring","players":[{"hand":["jab"],"powers":["pressure"]},
            {"hand":["slip"]}]})",
                           editionWithAbilities(GameId::Ring));
        match.play("play jab");
        MoveReport report;
        match.play("play slip", &report);
        QCOMPARE(match.describe(report.events.back()),
                 parseJson(R"({"type":"energy-changed","player":1,"source":"pressure","amount":-1,
                     "cause":"card"})"));
    }

    void onlyTheNumberOfCardsRedrawnIsPublic() {
        const auto seenAfter = [](const char* move) {
            Match match = load(R"({"game":"ring","phase":"redraw",
                "players":[{"hand":["jab","hook"],"deck":["slip"]},{}]})",
                               editionWithAbilities(GameId::Ring));
            MoveReport report;
            match.play(move, &report);
            return std::pair(report.steps[1].at(0).event, match.view(1).piles(0));
        };
        QVERIFY(seenAfter("redraw jab") == seenAfter("redraw hook"));
        QCOMPARE(seenAfter("redraw jab").second.asideSize, 1);
    }

    void theSecondBoxerStartsWithOneMoreEnergyUpToTheMaximum() {
        const auto energiesWith = [](const char* reading, int opening) {
            Json document = editionWithAbilities(GameId::Ring)->json();
            document["variants"]["secondEnergy"] = reading;
            document["rules"]["openingEnergy"] = opening;
            Record record;
            record.game = GameId::Ring;
            const Json players =
                Match::start(CardSet::parse(document), record).position()["players"];
            return std::pair(players[0]["energy"].get<int>(), players[1]["energy"].get<int>());
        };
        QCOMPARE(energiesWith("same", 1), std::pair(1, 1));
        QCOMPARE(energiesWith("one-more", 1), std::pair(1, 2));
        QCOMPARE(energiesWith("one-more", 6), std::pair(6, 6));
    }

    void aProofNeverCountsOnADraw() {
        const auto proves = [](const char* hand) {
            Json position = parseJson(R"({"game":"affinage","players":[
                {"cheese":9,"deck":["fighter","fighter"],"board":{"C1":{"card":"elder"}}},
                {"deck":["mine"],"board":{"A3":{"card":"elder"}}}]})");
            position["players"][0]["hand"] = {hand};
            const PlayerView view = load(position, editionWithAbilities(GameId::Affinage)).view(0);
            const auto& typed = std::get<TypedView<affinage::Game>>(view.typed().typed);
            return affinage::Tactics::sureWin(*typed.rules.game, typed.view, [] { return true; })
                .has_value();
        };
        QVERIFY(proves("fighter"));
        QVERIFY(!proves("market"));
    }
};
RR_TEST_CLASS(Abilities);

} // namespace
} // namespace rr::test

#include "abilities_test.moc"
