#include "engine/affinage/forecast.h"

#include "engine/affinage/game.h"

namespace rr::affinage {
namespace {

using Fates = std::array<Fate, kMaxCells>;

/// A full board has millions of ways to aim, and a forecast must fit in a frame.
constexpr int kMostOwnChoices = 16;
constexpr int kMostEnemyChoices = 32;

/// One imagined line of play, with what it has done to the troops.
class Scenario {
public:
    enum class Stage : std::uint8_t { OwnTurn, EnemyTurn, NextOwnTurn };

    Scenario(const Game& game, const Game::State& state)
        : chiefs(state.table.chiefs), game_(&game), state_(state), seat_(state.table.active) {
        origins_.fill(kNoCell);
        forEachBit(table().occupied, [&](int cell) { enter(cell, table().board[cell].card); });
    }

    void play(Move move) {
        game_->apply(state_, move, [this](const Game::State& state, const Event& event) {
            note(state.table, event);
        });
    }

    /// Passes until an attacker must choose or the stage is over, and returns the choices.
    std::vector<Move> runThrough(Stage wanted) {
        while (stage == wanted && !table().result) {
            if (table().phase == Phase::Attack)
                return moves();
            play(makeMove(Verb::Next));
        }
        return {};
    }

    void skipEnemyTurn() { state_.table.players[other(seat_)].skipsTurn = true; }
    [[nodiscard]] const Table& table() const { return state_.table; }
    [[nodiscard]] std::vector<Move> moves() const {
        Game::MoveList legal;
        game_->listMoves(state_, legal);
        return {legal.begin(), legal.end()};
    }

    Stage stage = Stage::OwnTurn;
    Fates turn;
    Fates time;
    CellMask chiefs = 0;
    CellMask fallenLater = 0;
    int cheese = 0;
    int fatigue = 0;

private:
    void enter(Cell cell, CardIndex card) {
        origins_[cell] = cell;
        turn[cell] = {.card = card, .from = cell, .to = cell};
    }

    void note(const Table& now, const Event& event) {
        if (event.type == EventType::TurnBegan) {
            stage = event.player == seat_ ? Stage::NextOwnTurn : Stage::EnemyTurn;
            forEachBit(now.occupied, [&](int cell) {
                const Cell origin = origins_[cell];
                time[origin] = {.card = turn[origin].card, .from = origin, .to = origin};
            });
        } else if (event.type == EventType::Placed) {
            enter(event.to, event.card);
            chiefs |= now.chiefs & maskOf(event.to);
        } else if (stage == Stage::OwnTurn) {
            record(turn, event);
        } else {
            record(time, event);
            noteLater(event);
        }
        followTroops(origins_, event, kNoCell);
    }

    void record(Fates& fates, const Event& event) {
        switch (event.type) {
        case EventType::Joined: partner_ = event; return;
        case EventType::Hit:
            fates[origins_[event.to]].hitBy |=
                maskOf(event.from) | (partner_.to == event.from ? maskOf(partner_.from) : 0);
            return;
        case EventType::Swapped: fates[origins_[event.to]].to = event.from; [[fallthrough]];
        case EventType::ChiefMoved:
        case EventType::Advanced:
        case EventType::Rewound:
        case EventType::Fell:
        case EventType::Returned: {
            Fate& fate = fates[origins_[event.from]];
            fate.to = event.to;
            fate.pushed |= event.cause == Cause::Push;
            fate.returnsToHand = event.type == EventType::Returned;
            return;
        }
        default: return;
        }
    }

    void noteLater(const Event& event) {
        if (event.type == EventType::Fell)
            fallenLater |= maskOf(origins_[event.from]);
        else if (event.type == EventType::CheeseGained || event.type == EventType::CheeseStolen)
            cheese += event.amount;
        else if (event.type == EventType::Fatigued)
            fatigue = event.amount;
    }

    const Game* game_;
    Game::State state_;
    Seat seat_;
    std::array<Cell, kMaxCells> origins_{}; ///< Where the troop on each cell stood at first.
    Event partner_{EventType::Joined};
};

/// Collects the ends of the stage over the attackers' choices. False if the budget ran out first.
bool explore(Scenario scenario, Scenario::Stage stage, int& budget, std::vector<Scenario>& ends) {
    std::vector<Move> choices = scenario.runThrough(stage);
    if (choices.empty()) {
        ends.push_back(scenario);
        return true;
    }
    // What threatens a chief is tried first, in case the budget runs out.
    const CellMask chiefs = scenario.table().chiefs;
    std::ranges::stable_sort(choices, std::greater{}, [&](const Move choice) {
        if (choice.first == kNoCell)
            return 1;
        const CellMask target = maskOf(choice.first);
        return ((chiefs & target) != 0 ? 2 : 0) + ((wholeLanes(chiefs) & target) != 0);
    });
    for (const Move choice : choices) {
        if (--budget < 0 && !ends.empty())
            return false;
        Scenario branch = scenario;
        branch.play(choice);
        if (!explore(branch, stage, budget, ends))
            return false;
    }
    return true;
}

std::vector<Fate> eventful(const Fates& fates) {
    std::vector<Fate> some;
    std::ranges::copy_if(fates, std::back_inserter(some),
                         [](const Fate& fate) { return fate.to != fate.from || fate.hitBy != 0; });
    return some;
}

/// Adds to what has already happened the fates on which all the ends agree.
Fates certainFates(Fates sofar, const std::vector<Scenario>& ends) {
    for (int cell = 0; cell < kMaxCells; ++cell) {
        const Fate& first = ends.front().turn[cell];
        if (std::ranges::all_of(ends, [&](const Scenario& end) { return end.turn[cell] == first; }))
            sofar[cell] = first;
    }
    return sofar;
}

void forecastOwnTime(Scenario scenario, Seat seat, Forecast& forecast) {
    scenario.skipEnemyTurn();
    for (auto choices = scenario.runThrough(Scenario::Stage::OwnTurn); !choices.empty();
         choices = scenario.runThrough(Scenario::Stage::OwnTurn))
        scenario.play(choices.front());
    forecast.time = eventful(scenario.time);
    forecast.cheese = scenario.cheese;
    forecast.fatigue = scenario.fatigue;
    forecast.lastTurn |= scenario.fallenLater;
    forecast.endangered |= scenario.fallenLater & scenario.chiefs & sideMask(seat);
}

} // namespace

Forecast forecastOf(const Game& game, const BasicView<Table>& view, std::optional<Move> move,
                    std::uint64_t seed) {
    const Seat seat = view.seat;
    Forecast forecast;
    Random chance(seed);
    const Scenario now(game, sampleWorld(view, chance));
    Scenario scenario = now;
    if (move)
        scenario.play(*move);
    forecast.canPlaceChief = scenario.stage == Scenario::Stage::OwnTurn &&
                             std::ranges::any_of(scenario.moves(), [&](Move next) {
                                 return next.verb == Verb::Play && game.chiefCards().has(next.card);
                             });
    // An attack changes only the enemy's side, so the time flow is the same before and after it.
    const bool attacking = view.table.phase == Phase::Attack;
    forecastOwnTime(attacking || scenario.stage != Scenario::Stage::OwnTurn ? now : scenario, seat,
                    forecast);
    if (!scenario.runThrough(Scenario::Stage::OwnTurn).empty())
        forecast.chooser = scenario.table().attacker;

    std::vector<Scenario> ends;
    int budget = kMostOwnChoices;
    const bool whole = explore(scenario, Scenario::Stage::OwnTurn, budget, ends);
    forecast.turn = eventful(whole ? certainFates(scenario.turn, ends) : scenario.turn);
    const auto allWonBy = [&](Seat winner) {
        return std::ranges::all_of(ends, [&](const Scenario& end) {
            return end.table().result && end.table().result->winner == winner;
        });
    };
    forecast.loses = allWonBy(other(seat));
    forecast.wins = whole && allWonBy(seat);

    CellMask enemyLastTurn = whole ? sideMask(other(seat)) : 0;
    budget = kMostEnemyChoices;
    for (const Scenario& end : ends) {
        enemyLastTurn &= end.fallenLater;
        if (budget-- < 0)
            continue;
        std::vector<Scenario> replies;
        explore(end, Scenario::Stage::EnemyTurn, budget, replies);
        for (const Scenario& reply : replies)
            forecast.endangered |= reply.fallenLater & reply.chiefs & sideMask(seat);
    }
    forecast.lastTurn |= enemyLastTurn;
    return forecast;
}

} // namespace rr::affinage
