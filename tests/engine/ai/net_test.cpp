#include "engine/ai/judge.h"
#include "engine/ai/series.h"
#include "engine/ai/training.h"
#include "engine/match/games.h"
#include "engine/match/random_deck.h"
#include "tests/engine/support.h"

#include <cmath>

namespace rr::test {
namespace {

using ai::Net;

class Nets : public QObject {
    Q_OBJECT

private slots:
    void judgeAlikeWithAndWithoutVectorInstructions() {
        Random chance(1);
        const Net& shipped = *Net::shipped(GameId::Affinage);
        auto extreme = shipped.weights();
        ai::forEachRow(
            [&](bool, auto& row) {
                for (std::int16_t& weight : row)
                    weight = static_cast<std::int16_t>(chance.next());
            },
            extreme);
        for (const Net& net : {shipped, Net(shipped.label(), extreme)}) {
            for (int position = 0; position < 500; ++position) {
                Features features;
                for (int sections = 1 + chance.below(4); sections > 0; --sections) {
                    for (int count = chance.below(40); count > 0; --count)
                        features.add(chance.below(ai::inputsOf(net.label())));
                    features.endSection();
                }
                QCOMPARE(net.logit(features), net.portableLogit(features));
            }
        }
    }

    // A key that left out something that its bundle reads would bring back a stale sum.
    void judgeAlikeWithAndWithoutBundles() {
        using affinage::Game;
        Random chance(2);
        for (int match = 0; match < 60; ++match) {
            const Edition edition = kEditions[match % 2];
            const CardSetPtr& set = CardSet::builtIn(GameId::Affinage, edition);
            const Net& net = *Net::shipped(GameId::Affinage, edition);
            const std::array decks{randomDeck(*set, chance), randomDeck(*set, chance)};
            const auto rules = std::get<Rules<Game>>(rulesFor(set, decks));
            const Game& game = *rules.game;
            ai::Judge<Game> judge(game, net);
            Game::MoveList moves;
            for (auto state = game.start(stacksOf(game.roster(), decks), match);
                 !state.table.result;) {
                game.listMoves(state, moves);
                for (const Move move : moves) {
                    auto next = state;
                    game.apply(next, move);
                    const Seat seat = chance.below(2);
                    if (next.table.result)
                        continue;
                    const int spelledOut = net.portableLogit(judge.inputs(next, seat));
                    QCOMPARE(judge.logit(next, seat), spelledOut);
                }
                game.apply(state, chance.below(3) == 0 ? game.randomMove(state, moves, chance)
                                                       : judge.greedyMove(state));
            }
        }
    }

    void scoresFollowTheLogisticCurve() {
        ai::Score previous = ai::kLoss;
        for (int tenths = -79; tenths < 80; ++tenths) {
            const ai::Score score = ai::scoreOfLogit(tenths * (ai::kLogitOne / 10));
            QVERIFY(isNear(ai::winChanceOf(score), 1 / (1 + std::exp(-tenths / 10.0)), 0.005));
            QCOMPARE_GT(score, std::exchange(previous, score));
        }
        QCOMPARE_LT(ai::scoreOfLogit(INT32_MAX), ai::kWin);
    }

    void filesReadBackAndBadOnesAreRefused() {
        const std::string bytes = Net::shipped(GameId::Ring)->write();
        QVERIFY(Net::read(bytes).write() == bytes);
        const auto errorWith = [&](std::size_t at) {
            std::string changed = bytes;
            changed[at] ^= 4;
            return refusal([&] { Net::read(changed); });
        };
        QVERIFY(contains(errorWith(0), "not a net file"));
        QVERIFY(contains(errorWith(12), "newer version"));
        QVERIFY(contains(errorWith(5000), "damaged"));
        QVERIFY(contains(refusal([&] { Net::read(bytes.substr(0, 5000)); }), "cut short"));
    }
};
RR_TEST_CLASS(Nets);

class NetsReadCards : public QObject {
    Q_OBJECT

    /// The first player's chance with that card added to their opening hand, over a few deals.
    static double chanceHolding(GameId game, const char* cardText) {
        Json document = CardSet::builtIn(game)->json();
        Json card = parseJson(
            R"({"id":"new","number":900,"deck":0,"max":3,"name":{"en":"New","fr":"Neuve"}})");
        card.update(parseJson(cardText));
        document["cards"].push_back(card);
        const CardSetPtr set = CardSet::parse(document);
        constexpr int kDeals = 8;
        double total = 0;
        for (int seed = 0; seed < kDeals; ++seed) {
            Json position = deal(game, seed).position();
            position["players"][0]["hand"].push_back("new");
            total += std::visit(
                [&]<class G>(const Rules<G>& rules) {
                    ai::Judge<G> judge(*rules.game, *Net::shipped(game));
                    return ai::winChanceOf(judge.score(rules.game->readPosition(position), 0));
                },
                rulesFor(set, CardIds{}));
        }
        return total / kDeals;
    }

private slots:
    void aGiantInHandIsWorthMoreThanAWeakling() {
        QCOMPARE_GT(chanceHolding(
                        GameId::Affinage,
                        R"({"kind":"troop","cost":3,"attack":99,"defence":99,"traits":["sweep"]})"),
                    chanceHolding(GameId::Affinage,
                                  R"({"kind":"troop","cost":3,"attack":2,"defence":-5})") +
                        0.02);
    }

    void aBonusIsWorthAllItsEffects() {
        QCOMPARE_GT(chanceHolding(GameId::Affinage, R"({"kind":"bonus","cost":1,
                        "target":{"aim":"troop","side":"own"}, "effects":[
                        {"type":"add-attack","amount":50},{"type":"skip-turn"},{"type":"steal-card"}]})"),
                    chanceHolding(GameId::Affinage, R"({"kind":"bonus","cost":1,
                        "target":{"aim":"troop","side":"own"},
                        "effects":[{"type":"add-attack","amount":1}]})") +
                        0.02);
    }

    void aHeavyPunchIsWorthMoreThanALightOne() {
        QCOMPARE_GT(
            chanceHolding(GameId::Ring, R"({"kind":"attack","cost":2,"family":"hook","damage":9})"),
            chanceHolding(GameId::Ring,
                          R"({"kind":"attack","cost":2,"family":"hook","damage":1})") +
                0.02);
    }
};
RR_TEST_CLASS(NetsReadCards);

class ReleasedNets : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void playAsTheyDidAndCanBeTrainedOn() {
        const std::string bytes =
            fixture("nets/" + std::string(nameOf(currentGame())) + "-roles.net");
        const auto net = std::make_shared<const Net>(Net::read(bytes));
        QVERIFY(net->write() == bytes);
        const ai::Advice advice =
            ai::advise(deal(currentGame(), 1).view(0), {.level = ai::Level::Greedy, .net = net}, 1);
        // What version 0.1.0 answers.
        QVERIFY(isNear(advice.winChance,
                       currentGame() == GameId::Affinage ? 0.576190619 : 0.573879484, 1e-6));

        ai::Training training;
        training.set = CardSet::builtIn(currentGame(), Edition::Second);
        training.recipe = ai::Recipe::Adapt;
        training.from = net;
        training.matches = 8;
        const Net trained = ai::train(training);
        QCOMPARE(trained.label().features, FeatureSet::Abilities);
        QCOMPARE(trained.label().matchesPlayed, net->label().matchesPlayed + 8);
    }
};
RR_TEST_CLASS(ReleasedNets);

ai::Training ringTraining(ai::Recipe recipe, int matches) {
    ai::Training training;
    training.set = CardSet::builtIn(GameId::Ring);
    training.recipe = recipe;
    training.matches = matches;
    return training;
}

class NetTraining : public QObject {
    Q_OBJECT

private slots:
    void doesNotDependOnTheThreads() {
        ai::Training training = ringTraining(ai::Recipe::Greedy, 280);
        const std::string alone = ai::train(training).write();
        training.threads = 3;
        QVERIFY(ai::train(training).write() == alone);
    }

    // Fused multiply-add, or the C library's exp, would give another net on another processor.
    void givesTheSameNetEverywhere() {
        const std::string bytes = ai::train(ringTraining(ai::Recipe::Greedy, 60)).write();
        QCOMPARE(Net::read(bytes).name(), "19ca97b8");
    }

    void goesOnFromANetOfItsGame() {
        ai::Training training = ringTraining(ai::Recipe::Search, 10);
        training.from = Net::shipped(GameId::Ring);
        const Net net = ai::train(training);
        QCOMPARE(net.label().matchesPlayed, training.from->label().matchesPlayed + 10);
        training.from = Net::shipped(GameId::Affinage);
        QVERIFY(contains(refusal([&] { ai::train(training); }), "the net is for affinage"));
    }

    void teachesANetToBeatRandom() {
        ai::Training training = ringTraining(ai::Recipe::Greedy, 2500);
        training.threads = 2;
        ai::Series series;
        series.set = training.set;
        series.players = {ai::Player{.level = ai::Level::Greedy,
                                     .net = std::make_shared<const Net>(ai::train(training))},
                          ai::Player{ai::Level::Random}};
        series.games = 200;
        QCOMPARE_GT(ai::playSeries(series).score, 0.85);
    }
};
RR_TEST_CLASS(NetTraining);

} // namespace
} // namespace rr::test

#include "net_test.moc"
