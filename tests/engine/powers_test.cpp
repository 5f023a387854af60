#include "engine/ai/player.h"
#include "engine/core/ability.h"
#include "engine/match/random_deck.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

class BuiltInPowers : public QObject {
    Q_OBJECT

    static const CardSetPtr& set() { return CardSet::builtIn(currentGame(), Edition::Second); }

    static CardIds powers() {
        CardIds ids;
        for (const CardInfo& card : set()->cards()) {
            if (card.kind == "power")
                ids.push_back(card.id);
        }
        return ids;
    }

private slots:
    void initTestCase_data() { addGameRows(); }

    void stayOutOfDecks() {
        const CardIds all = powers();
        QCOMPARE_GE(all.size(), 16U);
        for (const std::string& power : all) {
            CardCounts deck = countCards(set()->standardDeck());
            deck[power] = 1;
            QVERIFY2(std::ranges::count(deckFaults(*set(), deck), DeckFault::Type::NotForDecks,
                                        &DeckFault::type) == 1,
                     about(power));
        }
        Random chance(1);
        for (int deal = 0; deal < 50; ++deal) {
            const CardIds deck = randomDeck(*set(), chance, deal % 2 == 0);
            QVERIFY2(std::ranges::find_first_of(deck, all) == deck.end(), about("deal", deal));
        }
    }

    void neitherLoopNorStallSixASide() {
        // With one power, the longest of 7,000 matches had under 400 moves.
        constexpr std::size_t kLongestMatch = 1000;
        CardIds all = powers();
        Random chance(2);
        for (int seed = 0; seed < 60; ++seed) {
            Record record;
            record.game = currentGame();
            record.seed = seed;
            record.decks = {randomDeck(*set(), chance, true), randomDeck(*set(), chance, true)};
            for (HeadStart& start : record.headStarts) {
                chance.shuffle(all);
                start.powers.assign(all.begin(), all.begin() + kMaxStartingPowers);
            }
            const FailureNote note("seed", seed);
            const ai::Player player{seed % 2 == 0 ? ai::Level::Greedy : ai::Level::Random};
            Match match = Match::start(set(), record);
            while (!match.result()) {
                QCOMPARE_LT(match.record().moves.size(), kLongestMatch);
                MoveReport report;
                match.play(ai::advise(match.view(match.actor()), player, chance.next()).chosen,
                           &report);
                QCOMPARE_LT(
                    std::ranges::count(report.events, EventType::AbilityActed, &Event::type),
                    kMaxAbilitiesInStep);
            }
        }
    }
};
RR_TEST_CLASS(BuiltInPowers);

} // namespace
} // namespace rr::test

#include "powers_test.moc"
