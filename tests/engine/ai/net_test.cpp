#include "engine/ai/score.h"
#include "engine/ai/series.h"
#include "engine/ai/training.h"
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
