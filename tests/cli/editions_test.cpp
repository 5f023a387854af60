#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class EditionCommands : public CliTest {
    Q_OBJECT

    [[nodiscard]] QString codeOf(const QString& deck) const {
        return QString::fromStdString(cli("deck export --format code " + deck).out).trimmed();
    }

private slots:
    void withNoOptionTheFirstEditionIsUsed() {
        const Json first = cli("deck check standard --game ring --json").json();
        QCOMPARE(first["edition"], 1);
        QCOMPARE(first["leader"], nullptr);
        QCOMPARE(cli("cards zaza --json").json().size(), 0U);
        QCOMPARE(cli("cards zaza --edition 2 --json").json().at(0)["school"], "swarmers");
        QCOMPARE(cli("set list --json").json().size(), 2U);
        expectFailure(2, "cards --edition 3", "must be 1 or 2");
    }

    void theBuiltInDecksLeaveTheirLeaderOutOfTheirSize() {
        const Json decks = cli("deck list --edition 2 --game ring --json").json();
        QCOMPARE(decks.size(), 9U);
        QCOMPARE(decks[0]["leader"], nullptr);
        QCOMPARE(decks[1]["leader"], "zaza");
        QCOMPARE(decks[1]["size"], 30);
        const Json check = cli("deck check --json " + codeOf("zazas-swarm")).json();
        QCOMPARE(check["edition"], 2);
        QCOMPARE(check["legal"], true);
        QVERIFY(!check["cards"].contains("zaza"));
    }

    void aSavedDeckBringsItsSetUnlessOneIsChosen() {
        cli("deck save standard --game ring --edition 2 --name Mine");
        QCOMPARE(cli("deck check Mine --json").json()["edition"], 2);
        QCOMPARE(cli("deck list --game ring --json").json().back()["edition"], 2);
        const std::string file = cli("deck export Mine --format file").out;
        QCOMPARE(cli("deck check - --json", file).json()["edition"], 2);
        const Outcome forced = cli("deck check Mine --edition 1 --json");
        QCOMPARE(forced.status, 1);
        QCOMPARE(forced.json()["edition"], 1);

        write("set.json", cli("set export ring --edition 2").out);
        QCOMPARE(cli("set import set.json").out, "Saved as 'Ring, second edition 2', version 1\n");
        cli("set import set.json --name Own");
        cli("deck save zazas-swarm --set Own --name Custom");
        const Json custom = cli("deck check Custom --json").json();
        QCOMPARE(custom["edition"], nullptr);
        QCOMPARE(custom["legal"], true);
        write("own.rrdeck", cli("deck export Custom --format file").out);
        cli("set delete Own");
        QCOMPARE(cli("match ring --players random,random --decks standard,own.rrdeck").status, 0);
        QVERIFY(contains(run({"set", "delete", "ring, second edition"}).err, "built in"));
    }

    void aCodeWhoseSetIsMissingIsNotCalledLegal() {
        write("set.json", cli("set export ring").out);
        cli("set import set.json --name Own");
        const QString code = codeOf("standard --set Own");
        QCOMPARE(cli("deck check " + code).status, 0);
        cli("set delete Own");
        const Outcome check = cli("deck check " + code);
        QCOMPARE(check.status, 1);
        QVERIFY(contains(check.out, "not checked") && contains(check.err, "another card set"));
        QCOMPARE(cli("deck check --json " + code).json()["legal"], false);
        QCOMPARE(cli("deck check --edition 1 " + code).status, 0);
        cli("deck save --name Orphan " + code);
        QVERIFY(fitsPattern(cli("deck list").out, "Orphan +\\d+ +not checked"));
    }

    void twoSetsDoNotMeetInOneMatch() {
        const QString match = "match ring --players random,random --games 2 --decks ";
        expectFailure(1, match + "zazas-swarm,flurry", "two card sets");
        expectFailure(1, match + codeOf("flurry") + ',' + codeOf("zazas-swarm"), "two card sets");
        QCOMPARE(cli(match + "zazas-swarm,flurry --edition 2").status, 0);
        expectFailure(1, match + "zazas-swarm,flurry --edition 1", "unknown card");
    }

    void aRecordReplaysWithoutCarryingItsCards() {
        QCOMPARE(cli("match ring --players random,random --games 1 --decks standard,lulus-hammer "
                     "--record")
                     .status,
                 0);
        const std::string text = cli("history export 1").out;
        const Json record = parseJson(text);
        QCOMPARE(record["set"], CardSet::builtIn(GameId::Ring, Edition::Second)->hash());
        QVERIFY(!record.contains("cardSet"));
        write("match.json", text);
        QVERIFY(QDir(pathOf("data")).removeRecursively());
        QCOMPARE(cli("history import match.json").status, 0);
    }

    void theEngineTakesLeadersAndHeadStarts() {
        CardIds led = CardSet::builtIn(GameId::Ring, Edition::Second)->standardDeck();
        led.emplace_back("zaza");
        Json request = parseJson(R"({"cmd":"new","game":"ring","headStarts":[{"life":4}]})");
        request["decks"] = Json::array({led, led});
        const Json reply = cli("engine --edition 2", jsonLine(request)).json();
        QCOMPARE(reply["position"]["players"][0]["powers"], Json::array({"zaza"}));
        QCOMPARE(reply["position"]["players"][0]["life"], 4);
        QCOMPARE(cli("engine", jsonLine(request)).json()["ok"], false);
    }
};
RR_TEST_CLASS(EditionCommands);

} // namespace
} // namespace rr::test

#include "editions_test.moc"
