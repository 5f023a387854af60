#include "engine/ai/player.h"
#include "engine/ai/search.h"
#include "engine/match/games.h"
#include "engine/match/random_deck.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

using ai::Level;

Match dealRandomDecks(const CardSetPtr& set, Random& chance) {
    Record record;
    record.game = set->game();
    record.seed = chance.below(1'000'000);
    record.decks = {randomDeck(*set, chance), randomDeck(*set, chance)};
    return Match::start(set, record);
}

class Fairness : public QObject {
    Q_OBJECT

    /// Calls `check(match, twin)` on 300 positions with a choice. The twin differs only in what
    /// the actor cannot know.
    template <class Check>
    void forEachPair(Check&& check) {
        Random chance(7);
        int checked = 0;
        int otherHands = 0;
        std::size_t matches = 0;
        while (checked < 300) {
            const Edition edition = kEditions[matches++ % kEditions.size()];
            const CardSetPtr& set = CardSet::builtIn(currentGame(), edition);
            for (Match match = dealRandomDecks(set, chance); !match.result();) {
                const Seat seat = match.actor();
                if (match.moves().size() > 1 && chance.below(3) == 0) {
                    const Match twin = load(withOtherSecrets(match.position(), seat, chance), set);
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
                    std::vector<decltype(Features::active)> inputs;
                    for (const FeatureSet set :
                         {FeatureSet::Plain, FeatureSet::Roles, FeatureSet::Abilities}) {
                        Features features;
                        typename G::Describer(*rules.game, set)
                            .describe(state, match.actor(), features);
                        inputs.push_back(features.active);
                    }
                    return inputs;
                },
                rulesFor(match.cardSet(), CardIds{}));
        };
        forEachPair([&](const Match& match, const Match& twin) {
            QVERIFY2(inputsOf(match) == inputsOf(twin), about(match.position()));
        });
    }
};
RR_TEST_CLASS(Fairness);

class FairnessOfHistories : public QObject {
    Q_OBJECT

    static const TypedView<ring::Game>& typed(const PlayerView& view) {
        return std::get<TypedView<ring::Game>>(view.typed().typed);
    }

private slots:
    // The other boxer holds another card all along, and plays the same for as long as they can.
    void twoBoutsThatLookAlikeArePlayedAlike() {
        const ai::Player reader{.iterations = ai::kLeastForBelief};
        int compared = 0;
        for (std::uint64_t seed = 0; compared < 40; ++seed) {
            QVERIFY(seed < 200);
            Json position = deal(GameId::Ring, seed).position();
            Match match = load(position);
            Json& foe = position["players"][1];
            std::swap(foe["hand"][0], foe["deck"].back());
            Match twin = load(position);
            while (!match.result() && typed(match.view(0)).view == typed(twin.view(0)).view) {
                const PlayerView view = match.view(match.actor());
                if (match.actor() == 0 && typed(view).trail.size() >= 4 &&
                    match.view(1).piles(1).hand != twin.view(1).piles(1).hand) {
                    const ai::Advice advice = ai::advise(view, reader, seed);
                    const ai::Advice twins = ai::advise(twin.view(0), reader, seed);
                    QCOMPARE(twins.move, advice.move);
                    QCOMPARE_EQ(twins.winChance, advice.winChance);
                    ++compared;
                }
                const std::string move = ai::advise(view, {Level::Greedy}, seed).move;
                if (!includes(twin.moves(), move))
                    break;
                match.play(move);
                twin.play(move);
            }
        }
    }

    void theGuessedHandIsNearerTheTruthThanABlindOne() {
        Random chance(3);
        int guessed = 0;
        int blind = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            for (Match match = deal(GameId::Ring, seed); !match.result();) {
                const Seat foe = other(match.actor());
                const PlayerView view = match.view(match.actor());
                const CardBag truth = match.view(foe).piles(foe).hand;
                const auto cardsRight = [&](const ring::Game::State& world) {
                    int right = 0;
                    truth.kinds().forEach([&](CardIndex card) {
                        right += std::min(truth.count(card), world.piles[foe].hand.count(card));
                    });
                    return right;
                };
                ai::Judge judge(*typed(view).rules.game, *ai::Net::shipped(GameId::Ring));
                const auto belief = std::make_unique<ai::Belief<ring::Game>>(judge);
                belief->read(typed(view).trail, typed(view).view, chance);
                for (int world = 0; world < 20; ++world) {
                    guessed += cardsRight(belief->sample(typed(view).view, chance));
                    blind += cardsRight(sampleWorld(typed(view).view, chance));
                }
                match.play(ai::advise(view, {Level::Greedy}, seed).move);
            }
        }
        QCOMPARE_GT(guessed, blind * 105 / 100);
    }
};
RR_TEST_CLASS(FairnessOfHistories);

} // namespace
} // namespace rr::test

#include "fairness_test.moc"
