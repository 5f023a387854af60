#include "tests/engine/support.h"

namespace rr::test {
namespace {

using testing::HasSubstr;

Match replayText(const std::string& text) {
    const Record record = readRecord(parseJson(text));
    return Match::replay(CardSet::builtIn(record.game), record);
}

// These files stand for what users have stored. Never change them: add one for each new format.
// Between them they pin the shuffles, the random discards and thefts, and the sets' hashes.
TEST(Records, OfFormatOneStillReplay) {
    for (const std::string game : {"affinage", "ring"}) {
        const CardSetPtr set =
            CardSet::parse(parseJson(fixture("sets/" + game + "-format-1.json")));
        const std::string text = fixture("records/" + game + "-format-1.json");
        const Match match = Match::replay(set, readRecord(parseJson(text)));
        EXPECT_EQ(match.position(), parseJson(fixture("records/" + game + "-format-1.end.json")));
        EXPECT_EQ(recordText(match.record()), text);
    }
}

TEST(Records, NeedOnlyAGameASeedAndMoves) {
    const Match match = replayText(R"({"game":"ring","seed":1,"moves":["end"]})");
    EXPECT_EQ(match.actor(), 1);
    EXPECT_EQ(match.record().decks->at(0), CardSet::builtIn(GameId::Ring)->standardDeck());
}

TEST(Records, MayStartFromAPosition) {
    const Match match = replayText(R"({"game":"ring","moves":["play jab","take"],
        "position":{"game":"ring","players":[{"hand":["jab"]},{"life":1}]}})");
    EXPECT_EQ(replayText(recordText(match.record())).result(), (Result{0, Ending::Knockout}));
}

TEST(Records, KeepAConcession) {
    Match match = deal(GameId::Affinage, 1);
    match.concede(0);
    EXPECT_EQ(replayText(recordText(match.record())).result(), (Result{1, Ending::Concede}));
}

TEST(Records, DoNotDependOnTheOrderOfADeck) {
    const Match match = deal(GameId::Ring, 5);
    Record record = match.record();
    std::ranges::reverse(record.decks->at(0));
    EXPECT_EQ(Match::start(match.cardSet(), record).position(), match.position());
}

TEST(Records, ThatAreWrongAreRefused) {
    const auto errorOf = [](const std::string& fields) {
        return refusal([&] { replayText(R"({"game":"ring",)" + fields + "}"); });
    };
    EXPECT_THAT(errorOf(R"("moves":["end","take"])"), HasSubstr("move 2: illegal move 'take'"));
    EXPECT_THAT(errorOf(R"("moves":[],"format":2)"), HasSubstr("newer version"));
    EXPECT_THAT(errorOf(R"("moves":[],"set":"1234")"), HasSubstr("another card set"));
    EXPECT_THAT(errorOf(R"("moves":[],"result":{"winner":0,"by":"points"})"),
                HasSubstr("do not lead to its result"));
}

} // namespace
} // namespace rr::test
