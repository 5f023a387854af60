#include "app/play/affinage_forecast.h"

#include "app/play/what_if.h"

namespace rr::app {
namespace {

using affinage::CellMask;
using affinage::maskOf;
using Fates = std::array<Fate, kMaxCells>;

/// A full board has millions of ways to aim, and a forecast must fit in a frame.
constexpr int kMostOwnChoices = 16;
constexpr int kMostEnemyChoices = 32;

/// One imagined line of play, with what it has done to the troops.
class Line {
public:
    enum class Stage : std::uint8_t { OwnTurn, EnemyTurn, NextOwnTurn };

    Line(const PlayerView& view, std::uint64_t seed)
        : match_(view.imagine(seed)), seat_(view.seat()) {
        origins_.fill(kNoCell);
        const auto& table = view.table<affinage::Table>();
        forEachBit(table.occupied, [&](int cell) { enter(cell, table.board[cell].card); });
        chiefs = table.chiefs;
    }

    void play(const std::string& move) {
        Happenings happenings;
        match_.play(move, &happenings);
        for (const Step& step : happenings.steps[seat_])
            note(step);
    }

    /// Passes until an attacker must choose or the stage is over, and returns the choices.
    std::vector<Option> runThrough(Stage wanted) {
        while (stage == wanted && !match_.result()) {
            const PlayerView view = match_.view(match_.actor());
            if (view.table<affinage::Table>().phase == affinage::Phase::Attack)
                return view.options();
            play("next");
        }
        return {};
    }

    void skipEnemyTurn() { match_ = withTurnSkipped(match_, other(seat_)); }
    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] affinage::Table table() const {
        return match_.view(seat_).table<affinage::Table>();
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

    void note(const Step& step) {
        const Event& event = step.event;
        if (event.type == EventType::TurnBegan) {
            stage = event.player == seat_ ? Stage::NextOwnTurn : Stage::EnemyTurn;
            forEachBit(step.view.table<affinage::Table>().occupied, [&](int cell) {
                const Cell origin = origins_[cell];
                time[origin] = {.card = turn[origin].card, .from = origin, .to = origin};
            });
        } else if (event.type == EventType::Placed) {
            enter(event.to, event.card);
            chiefs |= step.view.table<affinage::Table>().chiefs & maskOf(event.to);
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

    Match match_;
    Seat seat_;
    std::array<Cell, kMaxCells> origins_{}; ///< Where the troop on each cell stood at first.
    Event partner_{EventType::Joined};
};

/// Collects the ends of the stage over the attackers' choices. False if the budget ran out first.
bool explore(Line line, Line::Stage stage, int& budget, std::vector<Line>& ends) {
    std::vector<Option> choices = line.runThrough(stage);
    if (choices.empty()) {
        ends.push_back(std::move(line));
        return true;
    }
    // What threatens a chief is tried first, in case the budget runs out.
    const CellMask chiefs = line.table().chiefs;
    std::ranges::stable_sort(choices, std::greater{}, [&](const Option& choice) {
        if (choice.move.first == kNoCell)
            return 1;
        const CellMask target = maskOf(choice.move.first);
        return ((chiefs & target) != 0 ? 2 : 0) + ((affinage::wholeLanes(chiefs) & target) != 0);
    });
    for (const Option& choice : choices) {
        if (--budget < 0 && !ends.empty())
            return false;
        Line branch = line;
        branch.play(choice.notation);
        if (!explore(std::move(branch), stage, budget, ends))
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
Fates certainFates(Fates sofar, const std::vector<Line>& ends) {
    for (int cell = 0; cell < kMaxCells; ++cell) {
        const Fate& first = ends.front().turn[cell];
        if (std::ranges::all_of(ends, [&](const Line& end) { return end.turn[cell] == first; }))
            sofar[cell] = first;
    }
    return sofar;
}

void forecastOwnTime(Line line, Seat seat, AffinageForecast& forecast) {
    line.skipEnemyTurn();
    for (auto choices = line.runThrough(Line::Stage::OwnTurn); !choices.empty();
         choices = line.runThrough(Line::Stage::OwnTurn))
        line.play(choices.front().notation);
    forecast.time = eventful(line.time);
    forecast.cheese = line.cheese;
    forecast.fatigue = line.fatigue;
    forecast.lastTurn |= line.fallenLater;
    forecast.endangered |= line.fallenLater & line.chiefs & affinage::sideMask(seat);
}

} // namespace

AffinageForecast forecastAffinage(const PlayerView& view, const std::string& move,
                                  std::uint64_t seed) {
    const Seat seat = view.seat();
    AffinageForecast forecast;
    const Line now(view, seed);
    Line line = now;
    if (!move.empty())
        line.play(move);
    // An attack changes only the enemy's side, so the time flow is the same before and after it.
    const bool attacking = view.table<affinage::Table>().phase == affinage::Phase::Attack;
    forecastOwnTime(attacking || line.stage != Line::Stage::OwnTurn ? now : line, seat, forecast);
    if (!line.runThrough(Line::Stage::OwnTurn).empty())
        forecast.chooser = line.table().attacker;

    std::vector<Line> ends;
    int budget = kMostOwnChoices;
    const bool whole = explore(line, Line::Stage::OwnTurn, budget, ends);
    forecast.turn = eventful(whole ? certainFates(line.turn, ends) : line.turn);
    const auto allWonBy = [&](Seat winner) {
        return std::ranges::all_of(ends, [&](const Line& end) {
            return end.match().result() && end.match().result()->winner == winner;
        });
    };
    forecast.loses = allWonBy(other(seat));
    forecast.wins = whole && allWonBy(seat);

    CellMask enemyLastTurn = whole ? affinage::sideMask(other(seat)) : 0;
    budget = kMostEnemyChoices;
    for (const Line& end : ends) {
        enemyLastTurn &= end.fallenLater;
        if (budget-- < 0)
            continue;
        std::vector<Line> replies;
        explore(end, Line::Stage::EnemyTurn, budget, replies);
        for (const Line& reply : replies)
            forecast.endangered |= reply.fallenLater & reply.chiefs & affinage::sideMask(seat);
    }
    forecast.lastTurn |= enemyLastTurn;
    return forecast;
}

} // namespace rr::app
