#include "engine/decks/deck_code.h"
#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class DeckLibraryCommands : public CliTest {
    Q_OBJECT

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

private slots:
    void aDecksFileTravelsWithItsLabelsAndItsSet() {
        const std::string text = fixture("decks/ring-format-1.rrdeck");
        write("in.rrdeck", text);
        QCOMPARE(cli("deck check in.rrdeck --json").json()["problems"].size(), 1U); // Too few.
        QCOMPARE(cli("deck save in.rrdeck --name One").out, "One\n");
        QCOMPARE(cli("deck save - --name Two", "Look:\n```\n" + text + "```\n").out, "Two\n");
        QCOMPARE(std::ranges::count_if(cli("set list --json").json(),
                                       [](const Json& set) { return set["builtIn"] == false; }),
                 1);

        Json sent = parseJson(text);
        Json back =
            run({"deck", "export", "Two", "--format", "file", "--set", "Club Rules"}).json();
        QCOMPARE(back["set"]["cards"].size(), 21U);
        for (const char* field : {"game", "tags", "notes", "cards", "maybe", "locked", "cover"})
            QCOMPARE(back[field].dump(), sent[field].dump());

        // Someone's other version of the set comes in beside it.
        sent["set"]["cards"][0]["cost"] = 3;
        QVERIFY(contains(cli("deck save - --name Three", sent.dump()).err, "Club Rules 2"));
    }

    void aBadDeckFileNamesItsFault() {
        const Json sound{{"rindringDeck", 1}, {"game", "ring"}, {"cards", {{"jab", 1}}}};
        for (const auto& [change, message] : std::vector<std::pair<Json, const char*>>{
                 {{{"rindringDeck", 2}}, "newer version"},
                 {{{"cards", {{"jab", -1}}}}, "cards.jab"},
                 {{{"notes", std::string(10'001, 'n')}}, "10000 characters"},
                 {{{"note", "x"}}, "note"},
                 {{{"set", CardSet::builtIn(GameId::Affinage)->json()}}, "other game"}}) {
            Json file = sound;
            file.update(change);
            expectFailure(1, "deck save - --name Bad", message, file.dump());
        }
        expectFailure(1, "deck check - --game affinage", "other game", sound.dump());
    }

    void replaceRenameAndDelete() {
        QCOMPARE(cli("deck save - --name Rush --replace", "3 Jab").out, "Rush\n");
        QCOMPARE(cli("deck save - --name Rush --replace", "2 Hook").out, "Rush\n");
        QCOMPARE(cli("deck export Rush").out, "Name: Rush\n2 Hook\n");
        expectFailure(1, "deck save - --name Eel --replace", "built-in", "2 Hook");

        QCOMPARE(cli("deck save - --name Slow", "1 Block").status, 0);
        QCOMPARE(cli("deck rename slow Rush").out, "Rush (2)\n");
        QCOMPARE(cli("deck save - --name Rush", "1 Recruit").status, 0);
        expectFailure(1, "deck delete Rush", "--game");
        QCOMPARE(cli("deck delete rush --game ring").status, 0);
        QCOMPARE(savedNames(), (Strings{"Rush", "Rush (2)"}));
        expectFailure(1, "deck delete Slow", "no saved deck");
        expectFailure(1, "deck rename standard Mine", "built-in");
    }

    void areListedAsInADictionary() {
        for (const QString name : {"Zest", "Élan", "deck 10", "Deck 9"})
            QCOMPARE(run({"deck", "save", "eel", "--name", name}).status, 0);
        QCOMPARE(savedNames(), (Strings{"Deck 9", "deck 10", "Élan", "Zest"}));
    }

    void aDeckMayShareItsNameWithTheOtherGamesBuiltInOne() {
        QCOMPARE(run({"deck", "save", "-", "--name", "Hard Rind"}, "3 Jab").status, 0);
        QCOMPARE(run({"deck", "export", "Hard Rind", "--game", "ring"}).out,
                 "Name: Hard Rind\n3 Jab\n");
    }

    void aDeckGetsItsCardsWhenItsSetComes() {
        const QString code = writeSet("kicks.json", "Kicks", "kick", "Kick");
        writeSet("other.json", "Other", "elbow", "Elbow");
        QVERIFY(contains(cli("deck save --name Legs " + code).err, "needs another card set"));
        QCOMPARE(cli("deck export Legs --format code").out, code.toStdString() + '\n');
        QCOMPARE(cli("set import other.json").status, 0);
        QVERIFY(contains(cli("deck export Legs --set Other").out, "2 card-21"));

        QCOMPARE(cli("set import kicks.json").status, 0);
        QCOMPARE(cli("deck export Legs --set Kicks").out, "Name: Legs\n1 Jab\n2 Kick\n");
        QCOMPARE(cli("deck export Legs").out, "Name: Legs\n1 Jab\n2 Kick\n");
        QVERIFY(contains(cli("deck check Legs --edition 1").err, "'Kicks'"));
        QCOMPARE(cli("deck export " + code).out, "1 Jab\n2 Kick\n");
    }

    void aRenamedSetAnswersToItsCodesAndTwoNeedAChoice() {
        const QString code = writeSet("kicks.json", "Kicks", "kick", "Kick");
        QCOMPARE(cli("set import kicks.json --name Theirs").status, 0);
        QCOMPARE(cli("deck export " + code).out, "1 Jab\n2 Kick\n");
        writeSet("mine.json", "Kicks", "knee", "Knee");
        QCOMPARE(cli("set import mine.json").status, 0);
        expectFailure(1, "deck export " + code, "--set");
        QCOMPARE(cli("deck export --set Theirs " + code).out, "1 Jab\n2 Kick\n");
    }

    void noControlCharacterReachesTheTerminal() {
        const std::string name = "\x1B[31mRed\a\u009B";
        const QString code = writeSet("odd.json", "Odd", "red", name);
        for (const QString& line :
             {"deck export --set odd.json " + code, QString("cards --set odd.json"),
              QString("cards --json --set odd.json"), QString("set export odd.json --format csv"),
              QString::fromStdString("set check " + name)}) {
            const Outcome outcome = cli(line);
            for (const char* control : {"\x1B", "\a", "\u009B"})
                QVERIFY2(lacks(outcome.out + outcome.err, control), about(line));
        }
        QCOMPARE(cli("cards --json --set odd.json name:31m").json()[0]["name"], name);
    }
};
RR_TEST_CLASS(DeckLibraryCommands);

} // namespace
} // namespace rr::test

#include "deck_library_test.moc"
