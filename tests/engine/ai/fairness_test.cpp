#include "engine/ai/judge.h"
#include "engine/ai/player.h"
#include "engine/match/games.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

using ai::Level;

class Fairness : public QObject {
    Q_OBJECT

    /// Calls `check(match, twin)` on 300 positions with a choice. The twin differs only in what
    /// the actor cannot know.
    template <class Check>
    void forEachPair(Check&& check) {
        Random chance(7);
        int checked = 0;
        int otherHands = 0;
        while (checked < 300) {
            for (Match match = deal(currentGame(), chance.below(1'000'000)); !match.result();) {
                const Seat seat = match.actor();
                if (match.moves().size() > 1 && chance.below(3) == 0) {
                    const Match twin = load(withOtherSecrets(match.position(), seat, chance));
                    otherHands += twin.view(other(seat)).piles(other(seat)).hand !=
                                  match.view(other(seat)).piles(other(seat)).hand;
                    check(match, twin);
                    ++checked;
                }
                match.play(
                    ai::advise(match.view(seat), {Level::Novice, {}, 1}, chance.next()).move);
            }
        }
        QCOMPARE_GT(otherHands, 200);
    }

private slots:
    void initTestCase_data() { addGameRows(); }

    void noPlayerChangesItsMoveWithWhatItCannotKnow() {
        std::uint64_t seed = 0;
        forEachPair([&](const Match& match, const Match& twin) {
            for (const Level level : {Level::Novice, Level::Amateur, Level::Pro, Level::Champion,
                                      Level::Random, Level::Greedy, Level::Lookahead}) {
                const ai::Player player{.level = level, .iterations = 600};
                const ai::Advice advice = ai::advise(match.view(match.actor()), player, ++seed);
                const ai::Advice twins = ai::advise(twin.view(twin.actor()), player, seed);
                const FailureNote note(nameOf(level), match.position());
                QCOMPARE(twins.move, advice.move);
                QCOMPARE_EQ(twins.winChance, advice.winChance);
            }
        });
    }

    // Training and play-outs hand the net whole states, so its inputs need their own proof.
    void theNetReadsNothingThatItsSeatCannotKnow() {
        const auto inputsOf = [](const Match& match) {
            return std::visit(
                [&]<class G>(const Rules<G>& rules) {
                    const auto state = rules.game->readPosition(match.position());
                    const typename G::Describer describer(*rules.game);
                    Features rich;
                    Features plain;
                    describer.describe(state, match.actor(), rich);
                    describer.describePlainly(state, match.actor(), plain);
                    return std::pair(rich.active, plain.active);
                },
                rulesFor(match.cardSet(), CardIds{}));
        };
        forEachPair([&](const Match& match, const Match& twin) {
            QVERIFY2(inputsOf(match) == inputsOf(twin), about(match.position()));
        });
    }
};
RR_TEST_CLASS(Fairness);

} // namespace
} // namespace rr::test

#include "fairness_test.moc"
