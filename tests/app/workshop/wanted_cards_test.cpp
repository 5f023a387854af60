#include "app/base/navigation.h"
#include "app/play/table_request.h"
#include "engine/core/json.h"
#include "engine/match/legality.h"
#include "tests/app/workshop/workshop_driver.h"
#include "tests/engine/support.h"

namespace rr::app {
namespace {

/// Makes each card in the window, from the first edition, then plays it.
class WantedCards : public WorkshopTest {
    Q_OBJECT

    /// `mine` and `theirs` are the two players of a position. Gives the position after the moves.
    Json after(const std::string& mine, const std::string& theirs,
               std::initializer_list<const char*> moves) {
        softCompare(model<SetEditor>().warnings(), "");
        Match match = test::load(parseJson(R"({"game":")" + std::string(nameOf(cards().game())) +
                                           R"(", "players":[{)" + mine + "},{" + theirs + "}]}"),
                                 model<SetEditor>().set());
        for (const char* move : moves)
            match.play(move);
        return match.position()["players"];
    }
    /// The same for Affinage, where each side has its Elder out of the way, and cards to draw.
    Json inCellar(const std::string& ownBoard, const std::string& enemyBoard,
                  const std::string& hand, std::initializer_list<const char*> moves) {
        const auto side = [](const std::string& board, const std::string& held) {
            return R"("cheese":9, "deck":["guard","guard","guard"], "hand":[)" + held +
                   R"(], "board":{"C1":{"card":"elder", "attack":0})" + (board.empty() ? "" : ",") +
                   board + "}";
        };
        return after(side(ownBoard, hand), side(enemyBoard, ""), moves);
    }
    void addBonus(const QString& words, const QString& aim, const QString& effect) {
        addCard(words);
        choose("kind", "bonus");
        if (!aim.isEmpty())
            choose("target.aim", aim);
        choose("effect1.type", effect);
    }

private slots:
    void aTroopThatGainsAttackAsItAges() {
        addCard("Pupil");
        enter("attack", 0);
        choose("ability1.when", "ages");
        QCOMPARE(textOf("field:ability1.then1.type"), "gets +1\u00a0attack");
        const Json players =
            inCellar(R"("A1":{"card":"pupil"})", "", "", {"next", "next", "next", "next"});
        QCOMPARE(players[0]["board"]["A2"]["attack"], 1);
    }

    void aTroopThatGivesCheeseWhenItFalls() {
        addCard("Uncle");
        choose("ability1.when", "falls");
        settle();
        QVERIFY(!shown("cardWarnings"));
        choose("ability1.then1.type", "gain-cheese");
        enter("ability1.then1.amount", 4);
        const Json players =
            inCellar(R"("A5":{"card":"uncle"})", "", R"("hasten")", {"play hasten A5"});
        QCOMPARE(players[0]["cheese"], 9 - 1 + 4);
    }

    void anAuraOnItsLane() {
        addCard("Bard");
        enter("attack", 0);
        choose("ability1.when", "always");
        choose("ability1.then1.on", "own-lane");
        flip("ability1.then1.only:others");
        const Json players = inCellar(R"("A1":{"card":"guard"}, "B1":{"card":"guard"})",
                                      R"("A1":{"card":"recruit"}, "B1":{"card":"recruit"})",
                                      R"("bard")", {"play bard A3", "next", "next"});
        // Both have aged with time, and only the first was hit, by the Guard alone.
        QVERIFY(players[1]["board"].contains("A3"));
        QVERIFY(players[1]["board"].contains("B2"));
    }

    void drawingTwoAndGainingThreeCheese() {
        addBonus("Fair", "", "draw");
        enter("effect1.amount", 2);
        addBonus("Windfall", "", "gain-cheese");
        click("field:effect1.amount:more");
        click("field:effect1.amount:more");
        const Json players =
            inCellar("", "", R"("fair", "windfall")", {"play fair", "play windfall"});
        QCOMPARE(players[0]["hand"].size(), 2U);
        QCOMPARE(players[0]["cheese"], 9 - 2 - 2 + 3);
    }

    void makingAChiefYounger() {
        addCard("Spa");
        choose("kind", "bonus");
        choose("target.aim", "troop");
        QVERIFY(contains(textOf("cardWarnings"), "No effect uses"));
        choose("effect1.type", "go-back");
        flip("target.chief");
        const Json players =
            inCellar(R"("A4":{"card":"wanderer"})", "", R"("spa")", {"play spa A4"});
        QCOMPARE(players[0]["board"]["A3"]["card"], "wanderer");
    }

    void ageingAndStrengtheningAWholeLane() {
        addBonus("Blight", "lane", "advance");
        choose("target.side", "enemy");
        addBonus("Drill", "lane", "add-attack");
        const std::string lane = R"("A1":{"card":"guard"}, "A3":{"card":"guard"})";
        const Json players =
            inCellar(lane, lane, R"("blight", "drill")", {"play blight xA", "play drill A"});
        QVERIFY(players[1]["board"].contains("A2") && players[1]["board"].contains("A4"));
        QCOMPARE(players[0]["board"]["A1"]["attack"], 1);
        QCOMPARE(players[0]["board"]["A3"]["attack"], 1);
    }

    void aTroopWithAFixedTarget() {
        addCard("Rival");
        flip("traits:fixed-aim");
        const Json players =
            inCellar(R"("A1":{"card":"rival"})",
                     R"("A1":{"card":"recruit"}, "A2":{"card":"wanderer"})", "", {"next", "next"});
        QCOMPARE(players[1]["board"]["A5"]["card"], "wanderer");
    }

    void aFeint() {
        click("game:ring");
        addCard("Fake");
        enter("damage", 0);
        choose("ability1.when", "lands");
        choose("ability1.then1.type", "next-punch");
        enter("ability1.then1.amount", 2);
        const Json players = after(R"("energy":6, "hand":["fake","uppercut"])", R"("life":10)",
                                   {"play fake", "take", "play uppercut", "take"});
        QCOMPARE(players[1]["life"], 10 - 3 - 2);
    }

    void aClinch() {
        click("game:ring");
        addCard("Hug");
        choose("kind", "dodge");
        flip("stops:uppercut");
        choose("ability1.when", "played");
        choose("ability1.then1.type", "end-combat");
        const auto* mine = R"("energy":6, "hand":["uppercut","uppercut"])";
        const auto* theirs = R"("energy":4, "life":10, "hand":["hug"])";
        QCOMPARE(after(mine, theirs, {"play uppercut", "play hug"})[1]["life"], 10);
        QVERIFY(contains(test::refusal([&] {
                             after(mine, theirs, {"play uppercut", "play hug", "play uppercut"});
                         }),
                         "combat is over"));
    }

    void aLeaderWithASchoolAndItsToken() {
        addCard("Pupil");
        choose("school", "+");
        name("Smoked");
        QVERIFY(contains(textOf("cardWarnings"), "has no leader"));
        addCard("Granny");
        choose("kind", "leader");
        choose("school", "smoked");
        choose("target.aim", "cell");
        choose("effect1.type", "summon");
        QCOMPARE(textOf("field:effect1.type"), "put a new Token on");

        CardCounts deck = countCards(cards().standardDeck());
        --deck["recruit"];
        deck["pupil"] = 1;
        QCOMPARE(deckFaults(cards(), deck).at(0).type, DeckFault::Type::WrongSchool);
        deck["granny"] = 1;
        QVERIFY(deckFaults(cards(), deck).empty());

        click("part:sandbox");
        click("add:0:powers");
        click("playSandbox");
        settle();
        const auto request = std::get<NewMatch>(
            services().get<Navigation>().properties()["request"].value<TableRequest>().match);
        Match match = test::load(parseJson(request.position.value_or("")), request.cards);
        match.play("play granny B2");
        QCOMPARE(match.position()["players"][0]["board"]["B2"]["card"], "token");
    }
};
RR_TEST_CLASS(WantedCards);

} // namespace
} // namespace rr::app

#include "wanted_cards_test.moc"
