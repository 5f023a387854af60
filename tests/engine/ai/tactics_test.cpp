#include "engine/ai/player.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

using ai::Level;

/// Whether `seat`, played by `player`, wins against every reply before it has to begin a new turn.
bool alwaysWins(const Match& match, Seat seat, const ai::Player& player, std::uint64_t seed,
                bool foeHadTurn) {
    if (match.result())
        return match.result()->winner == seat;
    const PlayerView view = match.view(seat);
    if (foeHadTurn && view.active() == seat)
        return false;
    const std::vector<std::string> moves =
        match.actor() == seat ? std::vector{ai::advise(view, player, seed).move} : match.moves();
    return std::ranges::all_of(moves, [&](const std::string& move) {
        Match next = match;
        next.play(move);
        return alwaysWins(next, seat, player, seed, foeHadTurn || view.active() != seat);
    });
}

bool survives(Match match, const ai::Player& player, std::uint64_t seed) {
    const Seat seat = match.actor();
    while (match.actor() == seat)
        match.play(ai::advise(match.view(seat), player, seed).move);
    return !match.result();
}

std::vector<Json> tactics(const std::string& goal) {
    std::vector<Json> all = fixtureLines("tactics.jsonl");
    std::erase_if(all, [&](const Json& tactic) { return tactic["goal"] != goal; });
    softVerify(!all.empty(), about("no tactic has the goal", goal));
    return all;
}

class TacticalPlay : public QObject {
    Q_OBJECT

private slots:
    void theStrongLevelsTakeASureWin() {
        for (const Json& tactic : tactics("win")) {
            const Match match = load(tactic["position"]);
            for (const Level level : {Level::Pro, Level::Champion}) {
                for (const int iterations : {100, 3000}) {
                    QVERIFY2(alwaysWins(match, match.actor(), {level, {}, iterations}, 1, false),
                             about(nameOf(level), tactic["name"]));
                }
            }
        }
    }

    void noLevelLosesAtOnceWhenItNeedNot() {
        for (const Json& tactic : tactics("survive")) {
            for (const Level level : ai::kLevels) {
                for (std::uint64_t seed = 0; seed < 20; ++seed) {
                    QVERIFY2(survives(load(tactic["position"]), {level, {}, 100}, seed),
                             about(nameOf(level), tactic["name"]));
                }
            }
        }
    }

    void aKnockoutThatAnUnseenCardCouldStopIsNotCalledSure() {
        const Match match = load(R"({"game":"ring","players":[{"energy":2,"hand":["uppercut"]},
        {"life":3,"hand":["jab"],"deck":["sway","sway","sway"]}]})");
        QCOMPARE_LT(ai::advise(match.view(0), {.iterations = 3000}, 1).winChance, 0.99);
    }
};
RR_TEST_CLASS(TacticalPlay);

} // namespace
} // namespace rr::test

#include "tactics_test.moc"
