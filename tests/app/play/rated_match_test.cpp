#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/rules/rulebook.h"
#include "engine/ladder/ladder.h"
#include "tests/app/play/table_test.h"
#include "tests/app/stored.h"

namespace rr::app {
namespace {

class RatedMatch : public TableTest {
    Q_OBJECT

    void startRated() {
        sitDown({NewMatch{
            .game = GameId::Ring,
            .seats = {Entrant{{"human", "", "standard"}}, Entrant{{"novice", "", "standard"}}},
            .seed = 1}});
    }

private slots:
    void asksBeforeAHintAndCountsTheLoss() {
        startRated();
        press(Qt::Key_H);
        click("cancel");
        settle();
        QVERIFY(!match().help()->isAssisted());
        press(Qt::Key_H);
        click("confirm");
        QVERIFY(match().help()->isAssisted());
        match().concede();
        open("ladder", {{"game", Game::Ring}});
        QVERIFY(contains(textOf("ratingNote"), "1 match"));
    }

    void asksOnlyBeforeAnUndoPastNewCards() {
        startRated();
        const std::vector<Option> options = match().view()->options();
        const auto spit = std::ranges::find_if(
            options, [](const Option& option) { return option.move.verb == Verb::Spit; });
        table.playByMouse(QString::fromStdString(spit->notation));
        table.settle();
        match().help()->undo();
        QCOMPARE(moves(), Strings{});

        table.playByMouse("end");
        match().help()->undo();
        find("confirm");
        QVERIFY(!match().help()->isAssisted());
        click("confirm");
        QVERIFY(match().help()->isAssisted());
    }
};
RR_TEST_CLASS(RatedMatch);

class ChangedCards : public TableTest {
    Q_OBJECT

    void playWith(GameId game, const std::function<void(Json&)>& change) const {
        Json json = CardSet::builtIn(game)->json();
        json["name"] = "Mine";
        change(json);
        services().get<CardSets>().take(
            {db::CustomSetStore::newKey(), CardSet::parse(json), CardSet::builtIn(game)});
    }

    static void addCard(Json& set) {
        Json card = set["cards"][0];
        card["id"] = card["name"] = "newcomer";
        card["number"] = 900;
        card["deck"] = 1;
        set["cards"].push_back(card);
    }

private slots:
    void leaveTheLadderToTheBuiltInOnes() {
        playWith(GameId::Ring, addCard);
        open("ladder", {{"game", Game::Ring}});
        click("challenge");
        settle();
        click("start");
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "table");
        QCOMPARE(match().record().setHash, CardSet::builtIn(GameId::Ring, Edition::Second)->hash());
    }

    void areWhatTheRulesAtTheTableShow() {
        playWith(GameId::Ring, [](Json& set) {
            addCard(set);
            set["cards"][0]["cost"] = 4;
            set["rules"]["life"] = 17;
            set["rules"]["rounds"] = 1;
        });
        sitDown({NewMatch{.game = GameId::Ring}});
        press(Qt::Key_Escape);
        click("rules");
        find("rule:card");
        std::string words;
        std::map<QString, int> costs;
        for (const QQuickItem* item : findAll("rule:*")) {
            const auto block = item->property("modelData").value<RulebookBlock>();
            words += block.spoken.toStdString();
            if (block.card.valid())
                costs[block.card.cardId()] = block.card.cost();
        }
        QCOMPARE(costs["jab"], 4);
        QVERIFY(costs.contains("newcomer"));
        QVERIFY(contains(words, "with 17† life"));
        QVERIFY(contains(words, "has 1† round,"));
        QVERIFY(contains(words, "Life: 17, in place of 10"));
    }

    void aLongBoutShowsItsLatestRounds() {
        playWith(GameId::Ring, [](Json& set) { set["rules"]["rounds"] = 12; });
        sitAt(R"({"game":"ring","round":11,"players":[{"hand":["jab"],"roundsWon":10},{}]})");
        std::vector<std::string> columns;
        for (const QQuickItem* column : findAll("scoreColumn"))
            columns.push_back(column->property("row").value<RingScore>().spoken.toStdString());
        QCOMPARE(sorted(columns), (Strings{"Round 10, won by you", "Round 11: 0 to 0 on damage",
                                           "Round 9, won by you"}));
    }
};
RR_TEST_CLASS(ChangedCards);

class PunchAdvice : public TableTest {
    Q_OBJECT

private slots:
    void saysWhatTakingItCosts() {
        for (const auto& [punch, advice] :
             {std::pair{R"("liver-shot","damage":1)", "lose 2 energy"},
              {R"("hook","damage":2)", "lose 1 card"},
              {R"("haymaker","damage":5)", "knocked out"},
              {R"("jab","damage":1)", "keep your energy"}}) {
            sitAt(QString(
                      R"({"game":"ring","active":1,"phase":"answer","punch":{"target":0,"card":%1},
            "players":[{"life":4,"energy":3,"hand":["block"]},{}]})")
                      .arg(punch));
            QVERIFY(contains(textOf("advice"), advice));
        }
    }
};
RR_TEST_CLASS(PunchAdvice);

} // namespace
} // namespace rr::app

#include "rated_match_test.moc"
