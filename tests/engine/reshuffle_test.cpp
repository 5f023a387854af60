#include "tests/engine/support.h"

namespace rr::test {
namespace {

class Reshuffle : public QObject {
    Q_OBJECT

private slots:
    void leavesTheHandKnownAndTheNewDeckApartFromIt() {
        Match match = load(R"({"game":"ring","seed":3,"round":3,"clock":1,"players":[
        {"hand":["jab","hook"],"deck":["cross","cross","block"]},
        {"hand":["sway","sway","sway"],"discard":["slip","slip","block","block","block","block"]}]})");
        match.play("end");
        QCOMPARE(match.position()["players"][1]["known"], Json({"sway", "sway", "sway"}));
        QCOMPARE(match.view(0).piles(1).unseen.size(), 6);
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Json foe = match.view(0).imagine(seed).position()["players"][1];
            QCOMPARE(std::ranges::count(foe["hand"].get<CardIds>(), "sway"), 3);
            QCOMPARE(foe["hand"].size(), 4);
        }
    }
};
RR_TEST_CLASS(Reshuffle);

} // namespace
} // namespace rr::test

#include "reshuffle_test.moc"
