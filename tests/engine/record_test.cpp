#include "tests/engine/support.h"

namespace rr::test {
namespace {

Match replayText(const std::string& text) {
    const Record record = readRecord(parseJson(text));
    return Match::replay(CardSet::builtIn(record.game), record);
}

class Records : public QObject {
    Q_OBJECT

private slots:
    // These files stand for what users have stored. Never change them: add one for each new format.
    // Between them they pin the shuffles, the random discards and thefts, and the sets' hashes.
    void ofFormatOneStillReplay() {
        for (const std::string game : {"affinage", "ring"}) {
            const CardSetPtr set =
                CardSet::parse(parseJson(fixture("sets/" + game + "-format-1.json")));
            const std::string text = fixture("records/" + game + "-format-1.json");
            const Match match = Match::replay(set, readRecord(parseJson(text)));
            QCOMPARE(match.position(),
                     parseJson(fixture("records/" + game + "-format-1.end.json")));
            QCOMPARE(recordText(match.record()), text);
        }
    }

    void needOnlyAGameASeedAndMoves() {
        const Match match = replayText(R"({"game":"ring","seed":1,"moves":["end"]})");
        QCOMPARE(match.actor(), 1);
        QCOMPARE(match.record().decks->at(0), CardSet::builtIn(GameId::Ring)->standardDeck());
    }

    void mayStartFromAPosition() {
        const Match match = replayText(R"({"game":"ring","moves":["play jab","take"],
        "position":{"game":"ring","players":[{"hand":["jab"]},{"life":1}]}})");
        QCOMPARE(replayText(recordText(match.record())).result(), (Result{0, Ending::Knockout}));
    }

    void keepAConcession() {
        Match match = deal(GameId::Affinage, 1);
        match.concede(0);
        QCOMPARE(replayText(recordText(match.record())).result(), (Result{1, Ending::Concede}));
    }

    void doNotDependOnTheOrderOfADeck() {
        const Match match = deal(GameId::Ring, 5);
        Record record = match.record();
        std::ranges::reverse(record.decks->at(0));
        QCOMPARE(Match::start(match.cardSet(), record).position(), match.position());
    }

    void thatAreWrongAreRefused() {
        const auto errorOf = [](const std::string& fields) {
            return refusal([&] { replayText(R"({"game":"ring",)" + fields + "}"); });
        };
        QVERIFY(contains(errorOf(R"("moves":["end","take"])"), "move 2: illegal move 'take'"));
        QVERIFY(contains(errorOf(R"("moves":[],"format":4)"), "newer version"));
        QVERIFY(contains(errorOf(R"("moves":[],"set":"1234")"), "another card set"));
        QVERIFY(contains(errorOf(R"("moves":[],"result":{"winner":0,"by":"points"})"),
                         "do not lead to its result"));
    }
};
RR_TEST_CLASS(Records);

} // namespace
} // namespace rr::test

#include "record_test.moc"
