#include "engine/decks/deck_code.h"
#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class DeckLibraryCommands : public CliTest {
protected:
    /// Writes Ring with one more card, number 21, and gives the code of a deck that holds two.
    QString writeSet(const QString& file, const std::string& name, const std::string& id,
                     const std::string& cardName) const {
        Json json = CardSet::builtIn(GameId::Ring)->json();
        json["name"] = name;
        Json card = json["cards"][0];
        card.update({{"id", id}, {"number", 21}, {"deck", 0}, {"name", {{"en", cardName}}}});
        json["cards"].push_back(card);
        write(file, json.dump());
        return QString::fromStdString(deckCode(*CardSet::parse(json), {{"jab", 1}, {id, 2}}));
    }

    [[nodiscard]] std::vector<std::string> savedNames() const {
        std::vector<std::string> names;
        for (const Json& deck : cli("deck list --json").json()) {
            if (!deck["builtIn"].get<bool>())
                names.push_back(deck["name"]);
        }
        return names;
    }
};

TEST_F(DeckLibraryCommands, ReplaceRenameAndDelete) {
    EXPECT_EQ(cli("deck save - --name Rush --replace", "3 Jab").out, "Rush\n");
    EXPECT_EQ(cli("deck save - --name Rush --replace", "2 Hook").out, "Rush\n");
    EXPECT_EQ(cli("deck export Rush").out, "Name: Rush\n2 Hook\n");
    expectFailure(1, "deck save - --name Eel --replace", "built-in", "2 Hook");

    EXPECT_EQ(cli("deck save - --name Slow", "1 Block").status, 0);
    EXPECT_EQ(cli("deck rename slow Rush").out, "Rush (2)\n");
    EXPECT_EQ(cli("deck save - --name Rush", "1 Recruit").status, 0);
    expectFailure(1, "deck delete Rush", "--game");
    EXPECT_EQ(cli("deck delete rush --game ring").status, 0);
    EXPECT_THAT(savedNames(), testing::ElementsAre("Rush", "Rush (2)"));
    expectFailure(1, "deck delete Slow", "no saved deck");
    expectFailure(1, "deck rename standard Mine", "built-in");
}

TEST_F(DeckLibraryCommands, AreListedAsInADictionary) {
    for (const QString name : {"Zest", "Élan", "deck 10", "Deck 9"})
        EXPECT_EQ(run({"deck", "save", "eel", "--name", name}).status, 0);
    EXPECT_THAT(savedNames(), testing::ElementsAre("Deck 9", "deck 10", "Élan", "Zest"));
}

TEST_F(DeckLibraryCommands, ADeckMayShareItsNameWithTheOtherGamesBuiltInOne) {
    EXPECT_EQ(run({"deck", "save", "-", "--name", "Hard Rind"}, "3 Jab").status, 0);
    EXPECT_EQ(run({"deck", "export", "Hard Rind", "--game", "ring"}).out,
              "Name: Hard Rind\n3 Jab\n");
}

TEST_F(DeckLibraryCommands, ADeckGetsItsCardsWhenItsSetComes) {
    const QString code = writeSet("kicks.json", "Kicks", "kick", "Kick");
    writeSet("other.json", "Other", "elbow", "Elbow");
    EXPECT_THAT(cli("deck save --name Legs " + code).err, HasSubstr("needs another card set"));
    EXPECT_EQ(cli("deck export Legs --format code").out, code.toStdString() + '\n');
    EXPECT_EQ(cli("set import other.json").status, 0);
    EXPECT_THAT(cli("deck export Legs --set Other").out, HasSubstr("2 card-21"));

    EXPECT_EQ(cli("set import kicks.json").status, 0);
    EXPECT_EQ(cli("deck export Legs --set Kicks").out, "Name: Legs\n1 Jab\n2 Kick\n");
    EXPECT_THAT(cli("deck check Legs").err, HasSubstr("'Kicks'"));
    EXPECT_EQ(cli("deck export " + code).out, "1 Jab\n2 Kick\n");
}

TEST_F(DeckLibraryCommands, ARenamedSetAnswersToItsCodesAndTwoNeedAChoice) {
    const QString code = writeSet("kicks.json", "Kicks", "kick", "Kick");
    EXPECT_EQ(cli("set import kicks.json --name Theirs").status, 0);
    EXPECT_EQ(cli("deck export " + code).out, "1 Jab\n2 Kick\n");
    writeSet("mine.json", "Kicks", "knee", "Knee");
    EXPECT_EQ(cli("set import mine.json").status, 0);
    expectFailure(1, "deck export " + code, "--set");
    EXPECT_EQ(cli("deck export --set Theirs " + code).out, "1 Jab\n2 Kick\n");
}

TEST_F(DeckLibraryCommands, NoControlCharacterReachesTheTerminal) {
    const std::string name = "\x1B[31mRed\a\u009B";
    const QString code = writeSet("odd.json", "Odd", "red", name);
    for (const QString& line :
         {"deck export --set odd.json " + code, QString("cards --set odd.json"),
          QString("cards --json --set odd.json"), QString("set export odd.json --format csv"),
          QString::fromStdString("set check " + name)}) {
        const Outcome outcome = cli(line);
        for (const char* control : {"\x1B", "\a", "\u009B"})
            EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr(control))) << line.toStdString();
    }
    EXPECT_EQ(cli("cards --json --set odd.json name:31m").json()[0]["name"], name);
}

} // namespace
} // namespace rr::test
