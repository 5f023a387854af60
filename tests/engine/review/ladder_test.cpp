#include "engine/ai/player.h"
#include "engine/ladder/ladder.h"
#include "engine/match/legality.h"
#include "tests/engine/support.h"

namespace rr::ladder {
namespace {

class Glicko : public QObject {
    Q_OBJECT

private slots:
    void givesTheResultOfGlickmansWorkedExample() {
        const Rating after =
            rated({1500, 200},
                  std::array{Bout{{1400, 30}, 1}, Bout{{1550, 100}, 0}, Bout{{1700, 300}, 0}});
        QVERIFY(isNear(after.value, 1464.06, 0.02));
        QVERIFY(isNear(after.deviation, 151.52, 0.01));
        QVERIFY(isNear(after.volatility, 0.05999, 0.00001));
    }
};
RR_TEST_CLASS(Glicko);

class Ladders : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addGameRows(); }

    void riseToTheChampionWithLegalDecksOfTheirOwn() {
        const Ladder& ladder = Ladder::of(test::currentGame());
        std::set<CardIds> decks;
        double below = 0;
        for (const Character& character : ladder.characters()) {
            QVERIFY_THROWS_NO_EXCEPTION(requireLegal(*Ladder::cards(test::currentGame()),
                                                     character.deck, verbatim(character.id)));
            QVERIFY_THROWS_NO_EXCEPTION(ai::parsePlayer(character.player));
            QCOMPARE_NE(character.style.in("fr"), character.style.in("en"));
            QCOMPARE_GT(character.rating.value, std::exchange(below, character.rating.value));
            decks.insert(character.deck);
        }
        QCOMPARE(decks.size(), 10);
        QCOMPARE(ladder.characters().back().player, "champion");
    }

    void playEverySchool() {
        const CardSet& set = *Ladder::cards(test::currentGame());
        std::set<std::string> schools;
        for (const Character& character : Ladder::of(test::currentGame()).characters()) {
            if (const CardInfo* namesake = set.find(character.id))
                QCOMPARE(std::ranges::count(character.deck, namesake->id), 1);
            for (const std::string& id : character.deck) {
                if (set.find(id)->isLeader())
                    schools.insert(set.find(id)->school);
            }
        }
        QCOMPARE(schools.size(), set.schools().size());
    }

    void takeLittleForAFirstLossAndGiveMuchForAFirstWin() {
        const Ladder& ladder = Ladder::of(test::currentGame());
        const Character& first = ladder.characters().front();
        const Seating foe{first.player, first.name, ""};
        QCOMPARE(ladder.ratings(std::vector<Encounter>{{foe, 0, 0}}).back().value, 760.0);
        QCOMPARE_GT(ladder.ratings(std::vector<Encounter>{{foe, 1, 0}}).back().value, 840.0);
    }

    void rateAMatchOfTheFirstEditionAsItsOpponentWasThen() {
        const Ladder& ladder = Ladder::of(test::currentGame());
        const bool isRing = test::currentGame() == GameId::Ring;
        const Seating released = isRing ? Seating{"champion:iterations=20000", "Ursule", ""}
                                        : Seating{"champion:iterations=4000", "Mimolette", ""};
        const auto then = [&](const Seating& seating) {
            return ladder.strengthOf(seating, Edition::First).value_or(Rating{0}).value;
        };
        QCOMPARE(then(released), isRing ? 1550.0 : 1793.0);
        QCOMPARE(then({"pro", "", ""}), isRing ? 1342.0 : 1625.0);
        QCOMPARE(then({"human", released.name, ""}), 0.0);
    }

    void giveEveryCharacterLinesOfTheirOwnInBothLanguages() {
        std::set<std::string> lines;
        for (const Character& character : Ladder::of(test::currentGame()).characters()) {
            for (const Text& line :
                 {character.lines.entering, character.lines.winning, character.lines.losing})
                lines.insert({line.in("en"), line.in("fr")});
        }
        QCOMPARE(lines.size(), 10 * 3 * 2);
    }

    void tellWhatTheLatestMatchChanged() {
        const Ladder& ladder = Ladder::of(test::currentGame());
        const Character& first = ladder.characters().front();
        const Seating foe{first.player, first.name, ""};
        std::vector<Encounter> encounters{{foe, 1, 0}};
        const Standing won = ladder.standing(encounters, {first.name});
        QCOMPARE(won.before, 800.0);
        QCOMPARE(won.newlyOpen, 1);
        QVERIFY(won.isBestYet && won.isProvisional());

        encounters.insert(encounters.end(), 5, {foe, 0, 0});
        encounters.push_back({foe, 1, 0});
        const Standing again = ladder.standing(encounters, {first.name});
        QCOMPARE(again.matches, 7);
        QCOMPARE_GT(again.rating.value, again.before);
        QCOMPARE(again.newlyOpen, -1);
        QVERIFY(!again.isBestYet);
    }

    void rateSomeoneWhoHoldsALevelAtThatLevel() {
        const Ladder& ladder = Ladder::of(test::currentGame());
        const Seating pro{"pro", "", ""};
        std::vector<Encounter> encounters{{{"random", "", ""}, 1, 0}};
        for (int match = 0; match < 100; ++match)
            encounters.push_back({pro, static_cast<double>(match % 2), 0});
        const std::vector<Rating> ratings = ladder.ratings(encounters);
        QCOMPARE(ratings.size(), 100); // An unmeasured opponent does not count.
        QVERIFY(isNear(ratings.back().value, ladder.strengthOf(pro)->value, 50));

        const Rating suggested = ladder.characters()[ladder.suggestion({}, ratings.back())].rating;
        QVERIFY(isNear(suggested.value, ratings.back().value, 300));
        encounters.back().day = 700;
        QCOMPARE_GT(ladder.ratings(encounters).back().deviation, ratings.back().deviation + 20);
    }

    void openOneRungPastTheBestBeaten() {
        const Ladder& ladder = Ladder::of(test::currentGame());
        QCOMPARE(ladder.openRungs({}, ladder.newcomer()), 1);
        QCOMPARE(ladder.openRungs({ladder.characters()[2].name}, ladder.newcomer()), 4);
        QCOMPARE(ladder.openRungs({ladder.characters()[9].name}, ladder.newcomer()), 10);
    }
};
RR_TEST_CLASS(Ladders);

} // namespace
} // namespace rr::ladder

#include "ladder_test.moc"
