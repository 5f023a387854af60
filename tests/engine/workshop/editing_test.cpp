#include "engine/ai/series.h"
#include "engine/ai/training.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_fields.h"
#include "engine/lab/balance_csv.h"
#include "engine/lab/stored_balance.h"
#include "tests/engine/support.h"

#include <set>

namespace rr::test {
namespace {

using namespace lab;
using namespace sets;

const CardSet& affinageSet() {
    return *CardSet::builtIn(GameId::Affinage);
}

Json randomValue(const SetField& field, Random& chance) {
    const auto anOption = [&] { return field.options[chance.below(std::ssize(field.options))]; };
    switch (field.type) {
    case SetField::Type::Flag: return chance.below(2) == 0;
    case SetField::Type::Choice: return anOption();
    case SetField::Type::Choices: return Json::array({anOption()});
    default: return std::array{field.least, field.most, 0, 1, 2}.at(chance.below(5));
    }
}

/// Random edits of the kind that the form makes, with figures at both ends of their ranges.
CardSetPtr wildSet(GameId game, Random& chance) {
    const CardSet& builtIn = *CardSet::builtIn(game);
    Json document = builtIn.json();
    for (Json& card : std::span(document["cards"].get_ref<Json::array_t&>()).subspan(2, 8)) {
        for (int edit = 0; edit < 10; ++edit) {
            const std::vector<SetField> fields = cardFields(builtIn, card);
            const SetField& field = fields[chance.below(std::ssize(fields))];
            if (field.type == SetField::Type::Words || field.most >= kMaxCopiesInDeck ||
                field.key == "starting" || field.key == "paper" || field.options.size() == 1)
                continue;
            const Json value = randomValue(field, chance);
            // These need what the first edition lacks: a token, or cards to spare.
            if (value != "seal" && value != "summon" && value != "cell" && value != "token" &&
                value != "leader" && value != "power" && !isEmptyString(value))
                card[Json::json_pointer(field.pointer)] = value;
            card = tidiedCard(builtIn, card);
        }
    }
    CardSetPtr set = playableSet(document);
    const std::vector<SetField> rules = houseFields(game);
    for (int edit = 0; edit < 3; ++edit) {
        const SetField& field = rules[2 + chance.below(std::ssize(rules) - 2)];
        const Json value = randomValue(field, chance);
        set = withHouseValue(*set, field.key,
                             value.is_number() ? Json(std::max(value.get<int>(), field.least))
                                               : value);
    }
    return set;
}

CardSetPtr endlessRing() {
    return CardSet::parse(parseJson(R"({"format":1, "game":"ring", "name":"Endless",
        "rules":{"minDeck":8, "maxDeck":8, "openingHand":5, "life":10, "openingEnergy":4,
                 "maxEnergy":6, "handLimit":7, "rounds":3, "turnsPerRound":3, "bellEnergy":3,
                 "bellHand":5},
        "cards":[{"id":"feint", "number":1, "name":"Feint", "kind":"attack", "cost":0, "deck":8,
                  "max":8, "family":"none", "damage":0, "draws":1}]})"));
}

class EachGamesSet : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void theFormsRangesAreTheReaders() {
        QFETCH_GLOBAL(GameId, game);
        const CardSet& set = *CardSet::builtIn(game, Edition::Second);
        const Json& builtIn = set.json();
        std::set<std::string> tried;
        for (const Json& card : builtIn["cards"]) {
            for (const SetField& field : cardFields(set, card)) {
                const Json::json_pointer place(field.pointer);
                const std::string sort = field.key + std::to_string(field.least);
                if (field.type != SetField::Type::Number || field.key == "deck" ||
                    field.key == "max" || field.most == 0 ||
                    !card.contains(place.parent_pointer()) || !tried.insert(sort).second)
                    continue;
                Json document = builtIn;
                (*std::find(document["cards"].begin(), document["cards"].end(), card))[place] =
                    field.most + 1;
                QVERIFY2(contains(refusal([&] { CardSet::parse(document); }),
                                  "from " + std::to_string(field.least) + " to " +
                                      std::to_string(field.most)),
                         about(field.key));
            }
        }
        QCOMPARE_GE(tried.size(), 10U);
        for (const SetField& field : houseFields(game)) {
            if (field.type != SetField::Type::Number)
                continue;
            QVERIFY(contains(refusal([&] {
                                 withHouseValue(*CardSet::builtIn(game), field.key, field.most + 1);
                             }),
                             "to " + std::to_string(field.most)));
        }
        QCOMPARE(std::ranges::count(houseFields(game), SetField::Type::Number, &SetField::type),
                 std::ssize(builtIn["rules"]));
    }

    void wildSetsAreAcceptedAndEveryMatchEnds() {
        Random chance(6);
        for (int round = 0; round < 8; ++round) {
            ai::Series series;
            series.set = wildSet(currentGame(), chance);
            series.players = {ai::Player{ai::Level::Greedy},
                              ai::Player{.level = ai::Level::Random}};
            series.games = 2;
            series.onRecord = [&](int, const Record& record) {
                Record opening = record;
                opening.moves.resize(std::min<std::size_t>(record.moves.size() - 1, 20));
                opening.result.reset();
                const Match match = Match::replay(series.set, opening);
                const ai::Player pro{.level = ai::Level::Pro, .iterations = 50};
                QVERIFY(
                    includes(match.moves(), ai::advise(match.view(match.actor()), pro, 1).move));
            };
            QCOMPARE(ai::playSeries(series).games, 2);
        }
    }
};
RR_TEST_CLASS(EachGamesSet);

class MoveLimit : public QObject {
    Q_OBJECT

private slots:
    void aMatchThatCouldGoOnForEverIsADrawAndReplays() {
        Record record;
        record.game = GameId::Ring;
        const CardSetPtr set = endlessRing();
        Match match = Match::start(set, record);
        MoveReport last;
        for (int move = 0; move < kMoveLimit; ++move)
            match.play(move % 2 == 0 ? "play feint" : "take",
                       move + 1 == kMoveLimit ? &last : nullptr);
        QCOMPARE(match.result(), (Result{kNobody, Ending::Limit}));
        QCOMPARE(last.events.back().type, EventType::MatchEnded);
        QCOMPARE(match.position()["result"]["by"], "limit");
        QCOMPARE(Match::replay(set, readRecord(writeRecord(match.record()))).result(),
                 match.result());
    }
};
RR_TEST_CLASS(MoveLimit);

class SetEdits : public QObject {
    Q_OBJECT

private slots:
    void aNewCardLeavesTheStandardDeckAlone() {
        const CardSetPtr set = withNewCard(affinageSet(), {{{"en", "Grand Œuf !"}}});
        const CardInfo& card = set->cards().back();
        QCOMPARE(card.id, "grand-oeuf");
        QCOMPARE(card.number, 30);
        QCOMPARE(set->standardDeck(), affinageSet().standardDeck());
        QCOMPARE(changeOf(*set, affinageSet(), card.id), CardChange::New);
        QCOMPARE(changeOf(*set, affinageSet(), "recruit"), CardChange::Same);
    }

    void aRemovedCardIsMadeUpForAndItsIdIsNotReused() {
        const CardSetPtr set = withoutCard(*CardSet::builtIn(GameId::Ring), "jab");
        QCOMPARE(set->standardDeck().size(), 30U);
        QCOMPARE(withNewCard(*set, {{{"en", "Jab"}}})->cards().back().id, "jab-2");
    }

    void aSetMustStayPlayable() {
        QVERIFY(contains(refusal([] { withoutCard(affinageSet(), "thief"); }),
                         "is named by Thief's Dagger"));
        QVERIFY(
            contains(refusal([] { withoutCard(*withoutCard(affinageSet(), "elder"), "wanderer"); }),
                     "at least one chief"));
        QVERIFY(contains(refusal([] { withHouseValue(affinageSet(), "rules.minDeck", 120); }),
                         "a deck needs 120 cards"));
    }

    void otherFieldsFollowAChange() {
        CardSetPtr set = withCardValue(affinageSet(), "veteran", "kind", "spell");
        set = withCardValue(*set, "veteran", "target.aim", "troop");
        set = withCardValue(*set, "veteran", "effect1.type", "add-attack");
        set = withCardValue(*set, "veteran", "effect2.type", "advance");
        QCOMPARE(set->find("veteran")->effects, (Strings{"add-attack", "advance"}));
        QCOMPARE(withCardValue(*set, "veteran", "effect2.type", "")->find("veteran")->text.in("en"),
                 "One of your troops gets +1\u00a0attack.");
        QCOMPARE(withCardValue(*set, "veteran", "max", 2)->find("veteran")->standardCopies, 2);
        QCOMPARE(changeOf(*set, affinageSet(), "veteran"), CardChange::Changed);
        QCOMPARE(withHouseValue(*CardSet::builtIn(GameId::Ring), "rules.maxEnergy", 2)
                     ->rule("openingEnergy"),
                 2);
    }
};
RR_TEST_CLASS(SetEdits);

class EditedVariants : public QObject {
    Q_OBJECT

private slots:
    void withAnyTurnAPlayerWhoHasPlacedNoChiefYetIsSafe() {
        const CardSetPtr set = withHouseValue(affinageSet(), "variants.defeat", "any-turn");
        Match match = load(R"({"game":"affinage", "phase":"move", "players":[
        {"board":{"A1":{"card":"elder"}}}, {"deck":["recruit"], "hand":["elder"]}]})",
                           set);
        match.play("next");
        QCOMPARE(match.actor(), 1);
    }
};
RR_TEST_CLASS(EditedVariants);

class BalanceReports : public QObject {
    Q_OBJECT

private slots:
    void pointsOutAnOverwhelmingCardAndAnUnplayableOne() {
        const CardSetPtr& ring = CardSet::builtIn(GameId::Ring);
        CardSetPtr set = withCardValue(*ring, "overhand", "damage", 10);
        set = withCardValue(*set, "hook", "cost", 30);
        set = withCardValue(*set, "sway", "deck", 0);
        const BalanceReport report = measureBalance({set, 300, ring});
        QCOMPARE(report.own.find("overhand")->verdict, Verdict::Dominant);
        QCOMPARE(report.own.find("overhand")->shift, Shift::Stronger);
        QVERIFY(fitsPattern(balanceCsv(report, "en"),
                            R"(\nOverhand(,-?\d+\.\d){6},Too strong\. Stronger than before\.\n)"));
        QCOMPARE(report.own.find("hook")->verdict, Verdict::Dead);
        QCOMPARE(report.origin->find("hook")->verdict, Verdict::Fair);
        QCOMPARE_GT(report.own.find("sway")->drawn, 0);
        QCOMPARE_LT(report.own.turns.high(), report.origin->turns.low());
        QCOMPARE_GT(report.own.endings.at("knockout"), report.origin->endings.at("knockout"));
    }

    void measuresLeadersAndTheirSchools() {
        CardSetPtr set = CardSet::builtIn(GameId::Ring, Edition::Second);
        set = withCardValue(*set, "marcel", "ability1.when", "turn-begins");
        set = withCardValue(*set, "marcel", "ability1.then1.type", "lose-life");
        set = withCardValue(*set, "marcel", "ability1.then1.amount", 3);
        const Balance report = measureBalance({set, 300}).own;
        QCOMPARE(report.find("marcel")->verdict, Verdict::Dominant);
        QCOMPARE_LT(report.find("zaza")->worth->high(), report.find("marcel")->worth->low());
        QCOMPARE_GT(report.find("rope-a-dope")->drawn, 0);
        QCOMPARE(measureBalance({CardSet::builtIn(GameId::Affinage, Edition::Second), 2})
                     .own.find("pup"),
                 nullptr);
    }

    void chosenDecksTakeTurnsToGoFirst() {
        const CardSetPtr& ring = CardSet::builtIn(GameId::Ring);
        CardSetPtr set = withNewCard(*ring, verbatim("Anvil"));
        set = withCardValue(*set, "anvil", "damage", 10);
        set = withCardValue(*set, "anvil", "family", "none");
        const Deck plain{GameId::Ring, "Plain", countCards(set->standardDeck())};
        Deck heavy{GameId::Ring, "=Heavy", plain.cards};
        heavy.cards["anvil"] = 3;
        BalanceRequest request{set, 300, ring};
        request.decks = {heavy, plain};
        const BalanceReport report = measureBalance(request);
        QCOMPARE_GT(report.own.firstDeckInterval[0], 0.6);
        QCOMPARE_LT(report.own.firstSeatScore, report.own.firstDeckScore - 0.1);
        QVERIFY(!report.origin);
        QCOMPARE(readBalance(balanceText(report), set, ring)->own.decks, report.own.decks);

        const std::string table = balanceCsv(report, "fr", true);
        QVERIFY(contains(table, "\nDecks;'=Heavy / Plain\n"));
        QVERIFY(fitsPattern(table, R"(\nAnvil;\d+,\d;\d+,\d;\d+,\d;)"));
        heavy.cards["anvil"] = 4;
        request.decks = {heavy, plain};
        QVERIFY(contains(refusal([&] { measureBalance(request); }), "=Heavy"));
    }

    void doesNotDependOnTheThreadsAndCanBeStopped() {
        BalanceRequest request{CardSet::builtIn(GameId::Ring), 20};
        const Balance alone = measureBalance(request).own;
        request.threads = 3;
        QCOMPARE_EQ(measureBalance(request).own.find("jab")->worth->value,
                    alone.find("jab")->worth->value);

        const std::stop_source source;
        request.stop = source.get_token();
        request.games = 1'000'000;
        request.onProgress = [&](double) { source.request_stop(); };
        QCOMPARE_LT(measureBalance(request).own.games, 100);
    }
};
RR_TEST_CLASS(BalanceReports);

class Adapting : public QObject {
    Q_OBJECT

private slots:
    void stopsWhenAskedAndKeepsWhatItLearnt() {
        const std::stop_source source;
        ai::Training training;
        training.set = withCardValue(*CardSet::builtIn(GameId::Ring), "jab", "damage", 4);
        training.recipe = ai::Recipe::Adapt;
        training.from = ai::Net::shipped(GameId::Ring);
        training.stop = source.get_token();
        training.onProgress = [&](const ai::Net&, const auto&) { source.request_stop(); };
        const auto played =
            ai::train(training).label().matchesPlayed - training.from->label().matchesPlayed;
        QCOMPARE_GT(played, 0U);
        QCOMPARE_LT(played, 1000U);
    }
};
RR_TEST_CLASS(Adapting);

} // namespace
} // namespace rr::test

#include "editing_test.moc"
