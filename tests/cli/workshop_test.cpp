#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class WorkshopCommands : public CliTest {
    Q_OBJECT

    [[nodiscard]] int pagesOf(const QString& name) const {
        return static_cast<int>(
            QString::fromLatin1(QByteArray::fromStdString(read(name))).count("/Type /Page\n"));
    }

    Json document_;

private slots:
    /// Writes set.json: Ring with a stronger Jab and no Hook.
    void init() {
        document_ = cli("set export ring").json();
        document_["name"] = "Heavy";
        document_["cards"][0]["damage"] = 4;
        document_["cards"].erase(3);
        write("set.json", jsonLine(document_));
    }

    void checkNamesEachFaultAndImportRefusesThem() {
        write("wide.json", inUtf16(jsonLine(document_)));
        QCOMPARE(cli("set check wide.json --json").json()["problems"], Json::array());
        document_["cards"][0]["cost"] = 31;
        write("bad.json", jsonLine(document_));
        const Outcome checked = cli("set check bad.json --json");
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.json()["problems"][0],
                 "card jab.cost: must be a whole number from 0 to 30");
        expectFailure(1, "set import bad.json", "card jab.cost");
        expectFailure(1, "cards --set Nope", "neither a file nor the name of a card set");
        expectFailure(1, "balance affinage --set set.json", "for ring, not affinage");
        QVERIFY(!QDir(pathOf("data")).exists());
    }

    void aSetIsImportedEditedAsCsvAndPlayed() {
        QCOMPARE(cli("set import set.json --json").json()["version"], 1);
        QCOMPARE(cli("match ring --set heavy --players greedy,random --games 2 --record").status,
                 0);
        std::string table = cli("set export Heavy --format csv").out;
        table.replace(table.find("jab,1,Jab"), 9, "jab,1,Poke");
        write("cards.csv", table);
        QCOMPARE(cli("set import cards.csv --set Heavy").out, "Saved as 'Heavy', version 2\n");
        QVERIFY(contains(cli("cards poke --set Heavy").out, "Poke"));
        QCOMPARE(cli("set list --json").json().size(), 3U);

        const std::string request =
            R"({"cmd":"load","position":{"game":"ring","players":[{"hand":["jab"]}]}})"
            "\n"
            R"({"cmd":"move","move":"play jab"})";
        QVERIFY(contains(cli("engine --set Heavy", request).out, R"("target":1,"damage":4)"));
        QVERIFY(contains(cli("deck check - --set Heavy", "3 Poke\n1 Hook").err, "Hook"));
    }

    void balanceSetsACustomSetBesideItsOrigin() {
        const Json report = cli("balance ring --set set.json --games 2000 --json").json();
        QCOMPARE(report["player"], "greedy");
        QCOMPARE(report["games"], 2000);
        QCOMPARE(report["cards"].size(), 19U);
        QCOMPARE(report["origin"]["cards"].size(), 20U);
        QCOMPARE_GT(report["cards"][0]["interval"][0], 0);
        QCOMPARE_LT(report["turns"], report["origin"]["turns"]);
        QVERIFY(
            contains(cli("balance ring --games 4 --player pro:iterations=20").out, "First seat"));
    }

    void balanceTakesDecksAndWritesATable() {
        const Json report =
            cli("balance ring --edition 2 --decks zazas-swarm,standard --games 20 --json").json();
        QCOMPARE(report["decks"].size(), 2U);
        QVERIFY(contains(cli("balance ring --games 4 --csv").out, "\nCard,Played (%),Worth (%)"));
        expectFailure(2, "balance ring --decks standard,standard,standard", "one deck, or two");
    }

    void printSinceAVersionLeavesOutWhatIsUnchanged() {
        cli("set import set.json");
        document_["cards"][0]["cost"] = 30;
        write("set.json", jsonLine(document_));
        QVERIFY(contains(cli("set check set.json").err, "card jab: no boxer can pay"));
        cli("set import set.json");
        const std::string print = "print standard --set Heavy --cards set --out a.pdf --since ";
        QCOMPARE(cli((print + "1").c_str()).out, "a.pdf: 1 cards, 1 pages\n");
        expectFailure(1, (print + "2").c_str(), "has changed since");
        expectFailure(1, (print + "9").c_str(), "the latest is 2");
    }

    void aNetTrainedOnASetCanBeKeptWithIt() {
        expectFailure(2, "train ring --set set.json --out a.net --games 8 --keep", "--keep needs");
        cli("set import set.json");
        QCOMPARE(cli("train ring --set Heavy --out a.net --games 8000 --keep").status, 0);
        QCOMPARE(cli("set list --json").json()[2]["trained"], true);
        QCOMPARE(cli("match ring --set Heavy --players greedy,greedy --games 8 --json").out,
                 cli("match ring --set set.json --players greedy:net=a.net,greedy:net=a.net "
                     "--games 8 --json")
                     .out);
    }

    void printMakesVectorPagesOnEitherPaper() {
        write("deck.txt", "7 Recruit\n1 Mould");
        const Outcome printed = cli("print deck.txt --out a.pdf --lang fr");
        QCOMPARE(printed.out, "a.pdf: 10 cards, 8 pages\n");
        QCOMPARE(pagesOf("a.pdf"), 8);
        QVERIFY(contains(read("a.pdf"), "/MediaBox [0 0 595"));
        QCOMPARE(read("a.pdf").find("/Subtype /Image"), std::string::npos);

        cli("print standard --set set.json --cards set --out b.pdf --paper letter --backs "
            "--low-ink");
        QCOMPARE(pagesOf("b.pdf"), 2 * (3 + 3));
        QVERIFY(contains(read("b.pdf"), "/MediaBox [0 0 612"));
        expectFailure(1, "print - --out c.pdf", "a PDF holds from 1 to 2000", "9999 Jab");
        expectFailure(1, "print deck.txt --out none/c.pdf --cards-only", "cannot write none/c.pdf");
    }
};
RR_TEST_CLASS(WorkshopCommands);

} // namespace
} // namespace rr::test

#include "workshop_test.moc"
