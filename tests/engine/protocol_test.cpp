#include "engine/protocol/protocol.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

class EngineProtocol : public QObject {
    Q_OBJECT

    Json ask(const std::string& request) { return parseJson(protocol.reply(request)); }

    void expectRefused(const std::string& request, const std::string& cause) {
        const FailureNote note(request.substr(0, 200));
        const Json before = ask(R"({"cmd":"state"})");
        const Json reply = ask(request);
        QCOMPARE(reply["ok"], false);
        QVERIFY(contains(reply.value("error", ""), cause));
        QCOMPARE(ask(R"({"cmd":"state"})"), before);
    }

    void expectPositionRefused(const std::string& fields, const std::string& cause) {
        expectRefused(R"({"cmd":"load","position":{)" + fields + "}}", cause);
    }

    Protocol protocol;

private slots:
    void cleanup() { protocol = Protocol(); }

    void newStopsAtTheFirstDecision() {
        const Json ring = ask(R"({"cmd":"new","game":"ring","seed":3})");
        QCOMPARE(ring["actor"], 0);
        QCOMPARE(ring["position"]["players"][0]["hand"].size(), 6U);
        QCOMPARE(ring["position"]["players"][1]["hand"].size(), 5U);

        const Json players = ask(R"({"cmd":"new","game":"affinage"})")["position"]["players"];
        QCOMPARE(players[0]["hand"].size(), 8U);
        QCOMPARE(players[0]["cheese"], 3);
        QCOMPARE(players[1]["hand"].size(), 7U);
        QCOMPARE(players[1]["cheese"], 3);
    }

    void malformedRequestsChangeNothing() {
        expectRefused(R"({"cmd":"move","move":"end"})", "no match yet");
        ask(R"({"cmd":"new","game":"ring"})");
        expectRefused("hello", "not JSON");
        expectRefused("{\"cmd\":\"\xff\"}", "not JSON");
        expectRefused("[1]", "must be a JSON object");
        expectRefused(R"({"cmd":"dance"})", "unknown value 'dance'");
        expectRefused(R"({"cmd":"new","game":"chess"})", "unknown game 'chess'");
        expectRefused(R"({"cmd":"new","game":"ring","seed":-1})", "seed: must be a whole number");
        expectRefused(R"({"cmd":"new","game":"ring","seed":9007199254740992})", "seed: must be");
        expectRefused(R"({"cmd":"new","game":"ring","decks":[["jab"],["jab"]]})", "at least 30");
        expectRefused(R"({"cmd":"new","game":"ring","decks":[["kick"],[]]})",
                      "unknown card 'kick'");
        expectRefused(R"({"cmd":"best","level":"god"})", "unknown player 'god'");
        expectRefused(R"({"cmd":"best","iterations":0})", "iterations: must be");
        expectRefused(std::string(100'000, '['), "nested deeper");
        expectRefused(std::string(kMaxJsonBytes + 1, ' '), "longer than");
    }

    void anIllegalMoveSaysWhy() {
        ask(R"({"cmd":"load","position":{"game":"affinage","players":[
        {"cheese":1,"hand":["thief","fighter"],"board":{"A3":{"card":"mine"}}},{}]}})");
        expectRefused(R"({"cmd":"move","move":"play kick A1"})", "unknown card 'kick'");
        expectRefused(R"({"cmd":"move","move":"play guard A1"})", "not in hand");
        expectRefused(R"({"cmd":"move","move":"play fighter A1"})", "costs 2");
        expectRefused(R"({"cmd":"move","move":"play thief A1"})", "only for period 3");
        expectRefused(R"({"cmd":"move","move":"play thief A3"})", "the cell is taken");
        expectRefused(R"({"cmd":"move","move":"end"})", "the legal moves are next, play thief B3");
    }

    void badPositionsAreRefused() {
        ask(R"({"cmd":"new","game":"ring"})");
        expectPositionRefused(R"("game":"ring","phase":"answer")", "needs a punch");
        expectPositionRefused(R"("game":"ring","phase":"discard")", "within the limit");
        expectPositionRefused(R"("game":"ring","players":[{"lfie":3}])", "unknown field 'lfie'");
        expectPositionRefused(R"("game":"ring","players":[{"energy":7}])", "players[0].energy");
        expectPositionRefused(R"("game":"ring","players":[{"known":["jab"]}])",
                              "than the hand holds");
        expectPositionRefused(R"("game":"ring","players":[{},{"deck":["mine"]}])", "unknown card");
        expectPositionRefused(R"("game":"affinage","players":[{"board":{"D1":{"card":"mine"}}}])",
                              "unknown cell 'D1'");
        expectPositionRefused(R"("game":"affinage","players":[{"board":{"A1":{"card":"wax"}}}])",
                              "not a troop");
        expectPositionRefused(R"("game":"affinage","phase":"attack","attacker":"A1","players":[
        {"board":{"A1":{"card":"fighter"}}},{"board":{"A1":{"card":"mine"}}}])",
                              "under two choices");
        expectPositionRefused(R"("game":"affinage","players":[{"hand":)" +
                                  Json(CardIds(256, "mine")).dump() + "}]",
                              "at most 255 copies");
    }

    void figuresAtTheirCapsStillReadBack() {
        ask(R"({"cmd":"load","position":{"game":"affinage","turn":9999,"players":[
        {"cheese":9999,"hand":["whetstone"],"board":{"A1":{"card":"elder","attack":99}}},
        {"cheese":9999,"fatigue":9999,"board":{"B1":{"card":"deep-mine"}}}]}})");
        Json reply;
        for (const char* move : {"play whetstone A1", "next", "next"})
            reply = ask(Json{{"cmd", "move"}, {"move", move}}.dump());
        QCOMPARE(reply["position"]["players"][1]["cheese"], 9999);
        QCOMPARE(ask(Json{{"cmd", "load"}, {"position", reply["position"]}}.dump())["position"],
                 reply["position"]);
    }

    void aKnockoutEndsTheMatch() {
        ask(R"({"cmd":"load","position":{"game":"ring","players":[{"hand":["uppercut"]},{"life":3}]}})");
        QCOMPARE(ask(R"({"cmd":"best","level":"pro","seed":1})")["move"], "play uppercut");
        QCOMPARE(ask(R"({"cmd":"move","move":"play uppercut"})")["events"][1]["type"], "punched");
        const Json end = ask(R"({"cmd":"move","move":"take"})");
        QCOMPARE(end["position"]["result"], parseJson(R"({"winner":0,"by":"knockout"})"));
        QVERIFY(end["actor"].is_null());
        QVERIFY(end["moves"].empty());
        expectRefused(R"({"cmd":"move","move":"end"})", "the match is over");
        expectRefused(R"({"cmd":"best"})", "the match is over");
    }
};
RR_TEST_CLASS(EngineProtocol);

} // namespace
} // namespace rr::test

#include "protocol_test.moc"
