#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/rules/rulebook.h"
#include "engine/ladder/ladder.h"
#include "tests/app/play/table_test.h"
#include "tests/app/stored.h"

namespace rr::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RatedMatch : public TableTest {
protected:
    void startRated() {
        sitDown({NewMatch{
            .game = GameId::Ring,
            .seats = {Entrant{{"human", "", "standard"}}, Entrant{{"novice", "", "standard"}}},
            .seed = 1}});
    }
};

TEST_F(RatedMatch, AsksBeforeAHintAndCountsTheLoss) {
    startRated();
    press(Qt::Key_H);
    click("cancel");
    settle();
    EXPECT_FALSE(match().help()->isAssisted());
    press(Qt::Key_H);
    click("confirm");
    EXPECT_TRUE(match().help()->isAssisted());
    match().concede();
    open("ladder", {{"game", Game::Ring}});
    EXPECT_THAT(textOf("ratingNote"), HasSubstr("1 match"));
}

TEST_F(RatedMatch, AsksOnlyBeforeAnUndoPastNewCards) {
    startRated();
    const std::vector<Option> options = match().view()->options();
    const auto spit = std::ranges::find_if(
        options, [](const Option& option) { return option.move.verb == Verb::Spit; });
    table.playByMouse(QString::fromStdString(spit->notation));
    table.settle();
    match().help()->undo();
    EXPECT_THAT(moves(), ElementsAre());

    table.playByMouse("end");
    match().help()->undo();
    find("confirm");
    EXPECT_FALSE(match().help()->isAssisted());
    click("confirm");
    EXPECT_TRUE(match().help()->isAssisted());
}

class ChangedCards : public TableTest {
protected:
    void playWith(GameId game, const std::function<void(Json&)>& change) const {
        Json json = CardSet::builtIn(game)->json();
        json["name"] = "Mine";
        change(json);
        services().get<CardSets>().add(CardSet::parse(json), CardSet::builtIn(game));
    }

    static void addCard(Json& set) {
        Json card = set["cards"][0];
        card["id"] = card["name"] = "newcomer";
        card["number"] = 900;
        card["deck"] = 1;
        set["cards"].push_back(card);
    }
};

TEST_F(ChangedCards, LeaveTheLadderToTheBuiltInOnes) {
    playWith(GameId::Ring, addCard);
    open("ladder", {{"game", Game::Ring}});
    click("challenge");
    settle();
    ASSERT_EQ(services().get<Navigation>().screen(), "table");
    EXPECT_EQ(match().record().setHash, CardSet::builtIn(GameId::Ring)->hash());
}

TEST_F(ChangedCards, AreWhatTheRulesAtTheTableShow) {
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
    EXPECT_EQ(costs["jab"], 4);
    EXPECT_TRUE(costs.contains("newcomer"));
    EXPECT_THAT(words, HasSubstr("with 17† life"));
    EXPECT_THAT(words, HasSubstr("has 1† round,"));
    EXPECT_THAT(words, HasSubstr("Life: 17, in place of 10"));
}

TEST_F(ChangedCards, ALongBoutAddsUpItsEarlierRounds) {
    playWith(GameId::Ring, [](Json& set) { set["rules"]["rounds"] = 12; });
    sitAt(R"({"game":"ring","round":11,"players":[{"hand":["jab"],"roundsWon":10},{}]})");
    std::vector<std::string> columns;
    for (const QQuickItem* column : findAll("scoreColumn"))
        columns.push_back(column->property("row").value<RingScore>().spoken.toStdString());
    EXPECT_THAT(columns, testing::UnorderedElementsAre("Rounds 1 to 9: 90 to 81",
                                                       "Round 10: 10 to 9", "Round 11: 0 to 0"));
}

class PunchAdvice : public TableTest {};

TEST_F(PunchAdvice, SaysWhatTakingItCosts) {
    for (const auto& [punch, advice] : {std::pair{R"("liver-shot","damage":1)", "lose 2 energy"},
                                        {R"("hook","damage":2)", "lose 1 card"},
                                        {R"("haymaker","damage":5)", "knocked out"},
                                        {R"("jab","damage":1)", "keep your energy"}}) {
        sitAt(QString(R"({"game":"ring","active":1,"phase":"answer","punch":{"target":0,"card":%1},
            "players":[{"life":4,"energy":3,"hand":["block"]},{}]})")
                  .arg(punch));
        EXPECT_THAT(textOf("advice"), HasSubstr(advice));
    }
}

} // namespace
} // namespace rr::app
