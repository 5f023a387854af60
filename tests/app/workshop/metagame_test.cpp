#include "app/base/card_sets.h"
#include "app/workshop/metagame_study.h"
#include "tests/app/stored.h"
#include "tests/app/workshop/workshop_driver.h"

namespace rr::app {
namespace {

class MetagameScreen : public WorkshopTest {
    Q_OBJECT

    MetagameStudy& study() { return model<MetagameStudy>(); }

    void openPart() {
        open("workshop");
        click("game:ring");
        click("part:metagame");
        settle();
    }

    /// Three decks that beat each other in a circle, one that loses to all, and a last find.
    static lab::Metagame circle(const CardSet& set) {
        const auto deckOf = [&](const char* name, const char* leader) {
            Deck deck{set.game(), name, countCards(set.standardDeck())};
            deck.cards[leader] = 1;
            return deck;
        };
        const auto won = [](int times) { return lab::Tally{200, 2.0 * times}; };
        return {.decks = {{deckOf("zaza-1", "zaza"), 0.5},
                          {deckOf("lulu-2", "lulu"), 0.3},
                          {deckOf("ninon-1", "ninon"), 0.2},
                          {builtInDecks(set).front().deck, 0}},
                .table = {{{}, won(60), won(35), won(70)},
                          {won(40), {}, won(75), won(52)},
                          {won(65), won(25), {}, {2, 2}},
                          {won(30), won(48), {2, 0}, {}}},
                .bestReply = lab::BestReply{deckOf("marcel-3", "marcel"), won(62)},
                .rounds = 3};
    }

private slots:
    void tellsWhoBeatsWhomInPlainWords() {
        const CardSetPtr& set = CardSet::builtIn(GameId::Ring, Edition::Second);
        const lab::Metagame found = circle(*set);
        const MetagameRows table(found, set);
        const QList<MetagameRow> rows = table.rows();
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[1].scores, (QList<qreal>{0.4, -1, 0.75, 0.52}));
        QCOMPARE(rows[1].record, "It beats: Ninon’s deck no. 1.\nIt loses to: Zaza’s deck no. 1.");
        QCOMPARE(rows[2].scores.back(), -1);
        QVERIFY(rows[3].builtIn && !rows[4].builtIn);
        QCOMPARE(table.findings(),
                 "3 decks are worth playing, and none of them beats all the others. No deck worth "
                 "playing was found for: Stylists. Time ran out while decks were still improving: "
                 "Marcel’s deck no. 3 wins 62% against the best. Search for longer.");

        lab::Metagame hasty = found;
        hasty.table.assign(4, std::vector(4, lab::Tally{2, 1}));
        QVERIFY(MetagameRows(hasty, set).findings().startsWith("Too few matches"));
    }

    void aFoundDeckIsSavedInOneClickAndTheTableOutlastsARestart() {
        services().get<CardSets>().choose(Game::Ring, "2");
        openPart();
        study().search({.matches = 1500});
        find("metagameDecks");
        const QString findings = study().property("findings").toString();
        int place = 0;
        while (study().decks()->rowAt<MetagameRow>(place).builtIn)
            ++place;
        const auto found = study().decks()->rowAt<MetagameRow>(place);
        find("metagameDecks")->setProperty("currentIndex", place);
        QCOMPARE(textOf("foundName"), found.name.toStdString());
        click("saveFound:" + QString::number(place));
        click("saveFound");
        QCOMPARE(storedDecks().size(), 1U);
        QCOMPARE(storedDecks().front().deck,
                 (Deck{GameId::Ring, found.name.toStdString(), found.cards, 0, "2"}));
        QVERIFY(deckFaults(cards(), found.cards).empty());

        restart();
        openPart();
        QCOMPARE(textOf("findings"), findings.toStdString());
        QVERIFY(study().decks()->rowAt<MetagameRow>(place).saved);

        model<SetEditor>().copySet("Mine");
        settle();
        find("metagameDecks");
        QVERIFY(!shown("stale"));
        model<SetEditor>().setHouseValue("rules.life", 30);
        find("stale");
    }

    void aSearchCanBeCancelled() {
        openPart();
        click("findDecks");
        QVERIFY(waitFor([&] { return study().progress() > 0; }));
        QCOMPARE(textOf("findDecks"), "Cancel");
        click("findDecks");
        QVERIFY(!study().running());
        QCOMPARE(study().decks()->count(), 0);
    }
};
RR_TEST_CLASS(MetagameScreen);

} // namespace
} // namespace rr::app

#include "metagame_test.moc"
