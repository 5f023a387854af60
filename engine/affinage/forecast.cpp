#include "engine/affinage/forecast.h"

#include "engine/affinage/tactics.h"

namespace rr::affinage {
namespace {

using Fates = std::array<Fate, kMaxCells>;

/// A full board has millions of ways to aim, and a forecast must fit in a frame.
constexpr int kMostOwnChoices = 16;
constexpr int kMostEnemyChoices = 128;
constexpr int kMostHopes = 4000;
/// Names the troops that have no cell of their own to be named by. No troop stands there.
constexpr Cell kNameless = kSideStride - 1;

int countAmong(const CardBag& cards, const CardMask& kinds) {
    int count = 0;
    (cards.kinds() & kinds).forEach([&](CardIndex card) { count += cards.count(card); });
    return count;
}

std::vector<Move> legalMoves(const Game& game, const Game::State& state) {
    Game::MoveList legal;
    game.listMoves(state, legal);
    return {legal.begin(), legal.end()};
}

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
        if (move.verb == Verb::MoveChief && table().phase == Phase::Play)
            play(makeMove(Verb::Next));
        game_->apply(state_, move, [this](const Game::State& state, const Event& event) {
            note(state.table, event);
        });
    }

    /// Passes until an attacker must choose or the stage is over, and returns the choices.
    std::vector<Move> runThrough(Stage wanted) {
        while (stage == wanted && !table().result) {
            if (table().phase == Phase::Attack)
                return legalMoves(*game_, state_);
            play(makeMove(Verb::Next));
        }
        return {};
    }

    void skipEnemyTurn() { state_.table.players[other(seat_)].skipsTurn = true; }

    /// An enemy with no chief would place one, so their passing must not end the match. One of
    /// their troops stands in for it.
    void spareEnemy() {
        const CellMask troops = table().occupied & sideMask(other(seat_));
        if (!table().hasChief(other(seat_)) && troops != 0)
            state_.table.chiefs |= maskOf(std::countr_zero(troops));
    }

    /// With a card that the player holds already: one that they would draw is hidden.
    [[nodiscard]] bool canPlaceChief() const {
        return stage == Stage::OwnTurn &&
               std::ranges::any_of(legalMoves(*game_, state_), [&](Move next) {
                   return next.verb == Verb::Play && game_->chiefCards().has(next.card) &&
                          state_.piles[seat_].hand.count(next.card) > drawn_.count(next.card);
               });
    }

    [[nodiscard]] const Table& table() const { return state_.table; }
    [[nodiscard]] bool isWonBy(Seat seat) const {
        return table().result && table().result->winner == seat;
    }
    [[nodiscard]] bool enemyIsOutOfChiefs() const {
        return stage == Stage::EnemyTurn && Tactics::isDoomed(*game_, state_, other(seat_));
    }

    /// Orders lines of play by how much they hurt the player.
    [[nodiscard]] std::tuple<int, int, int, int> harm() const {
        const CellMask lost = fallenLater & sideMask(seat_);
        int ageing = 0;
        for (const Fate& fate : threats())
            ageing += fate.to == kNoCell ? kPeriods : fate.to - fate.via;
        return {std::popcount(lost & chiefs), std::popcount(lost), -cheese, ageing};
    }

    [[nodiscard]] const Fates& fates(Stage of) const { return fates_[static_cast<int>(of)]; }
    [[nodiscard]] std::vector<Fate> threats() const {
        std::vector<Fate> own = eventful(fates(Stage::EnemyTurn));
        std::erase_if(own, [&](const Fate& fate) { return sideOf(fate.via) != seat_; });
        return own;
    }
    static std::vector<Fate> eventful(const Fates& fates) {
        std::vector<Fate> some;
        std::ranges::copy_if(fates, std::back_inserter(some), [](const Fate& fate) {
            return fate.from != kNameless && (fate.to != fate.via || fate.hitBy != 0);
        });
        return some;
    }

    Stage stage = Stage::OwnTurn;
    std::vector<Fate> arrivals;
    CellMask chiefs = 0;
    CellMask fallenLater = 0;
    CellMask lostToAge = 0;
    int cheese = 0;
    int fatigue = 0;

private:
    Fates& current() { return fates_[static_cast<int>(stage)]; }
    [[nodiscard]] CellMask originMask(Cell cell) const {
        return cell == kNoCell || origins_[cell] == kNoCell || origins_[cell] == kNameless
                   ? 0
                   : maskOf(origins_[cell]);
    }

    void enter(Cell cell, CardIndex card) {
        const bool named = stage == Stage::OwnTurn && current()[cell].card == kNoCard;
        origins_[cell] = named ? cell : kNameless;
        begin(cell, card);
    }

    void begin(Cell cell, CardIndex card) {
        current()[origins_[cell]] = {.card = card, .from = origins_[cell], .via = cell, .to = cell};
    }

    void note(const Table& now, const Event& event) {
        if (event.type == EventType::TurnBegan) {
            partner_ = {EventType::Joined};
            stage = event.player == seat_ ? Stage::NextOwnTurn : Stage::EnemyTurn;
            forEachBit(now.occupied, [&](int cell) { begin(cell, now.board[cell].card); });
        } else if (event.type == EventType::Placed) {
            enter(event.to, event.card);
            chiefs |= (now.chiefs & maskOf(event.to)) != 0 ? originMask(event.to) : 0;
        } else if (event.type == EventType::Appeared) {
            enter(event.to, event.card);
            if (stage == Stage::OwnTurn)
                arrivals.push_back({event.card, event.to, event.to, event.to});
        } else if (event.type == EventType::Drew && event.player == seat_) {
            drawn_.add(event.card);
        } else {
            record(current(), now, event);
            if (stage != Stage::OwnTurn)
                noteLater(event);
        }
        followTroops(origins_, event, kNoCell);
    }

    /// The troops that strike. An ability may hit from a cell that its troop has left.
    [[nodiscard]] CellMask strikersOf(const Table& now, const Event& hit) const {
        if (hit.from == kNoCell || now.board[hit.from].card != hit.card)
            return 0;
        const bool joined = hit.cause != Cause::Card && partner_.to == hit.from;
        return originMask(hit.from) | (joined ? originMask(partner_.from) : 0);
    }

    void record(Fates& fates, const Table& now, const Event& event) {
        switch (event.type) {
        case EventType::Joined: partner_ = event; return;
        case EventType::Hit: fates[origins_[event.to]].hitBy |= strikersOf(now, event); return;
        case EventType::Swapped: fates[origins_[event.to]].to = event.from; [[fallthrough]];
        case EventType::ChiefMoved:
        case EventType::Advanced:
        case EventType::Rewound:
        case EventType::Fell:
        case EventType::Vanished:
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
        const bool own = event.player == seat_;
        if (event.type == EventType::Fell) {
            fallenLater |= originMask(event.from);
            lostToAge |= own && stage == Stage::NextOwnTurn ? originMask(event.from) : 0;
        } else if (event.type == EventType::CheeseGained && own) {
            cheese += event.amount;
        } else if (event.type == EventType::CheeseStolen) {
            cheese += own ? event.amount : -event.amount;
        } else if (event.type == EventType::Fatigued && own) {
            fatigue = event.amount;
        }
    }

    const Game* game_;
    Game::State state_;
    Seat seat_;
    std::array<Fates, 3> fates_;            ///< By stage, and then by origin.
    std::array<Cell, kMaxCells> origins_{}; ///< Where the troop on each cell stood at first.
    CardBag drawn_;
    Event partner_{EventType::Joined};
};

using Stage = Scenario::Stage;

/// Collects the ends of the stage over the attackers' choices. False if the budget ran out first.
bool explore(Scenario scenario, Stage stage, int& budget, std::vector<Scenario>& ends) {
    std::vector<Move> choices = scenario.runThrough(stage);
    if (choices.empty()) {
        ends.push_back(scenario);
        return true;
    }
    // What threatens a chief is tried first, and then the oldest, in case the budget runs out.
    const CellMask chiefs = scenario.table().chiefs;
    std::ranges::stable_sort(choices, std::greater{}, [&](const Move choice) {
        if (choice.first == kNoCell)
            return std::pair(1, 0);
        const CellMask target = maskOf(choice.first);
        return std::pair(((chiefs & target) != 0 ? 2 : 0) + ((wholeLanes(chiefs) & target) != 0),
                         periodOf(choice.first));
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

/// Adds to what has already happened the fates on which all the ends agree.
Fates certainFates(Fates sofar, const std::vector<Scenario>& ends) {
    for (int cell = 0; cell < kMaxCells; ++cell) {
        const Fate& first = ends.front().fates(Stage::OwnTurn)[cell];
        if (std::ranges::all_of(ends, [&](const Scenario& end) {
                return end.fates(Stage::OwnTurn)[cell] == first;
            }))
            sofar[cell] = first;
    }
    return sofar;
}

void forecastOwnTime(Scenario scenario, std::optional<Move> move, Forecast& forecast) {
    const Seat seat = scenario.table().active;
    scenario.skipEnemyTurn();
    if (move)
        scenario.play(*move);
    for (auto choices = scenario.runThrough(Stage::OwnTurn); !choices.empty();
         choices = scenario.runThrough(Stage::OwnTurn))
        scenario.play(choices.front());
    forecast.time = Scenario::eventful(scenario.fates(Stage::NextOwnTurn));
    std::erase_if(forecast.time, [&](const Fate& fate) { return sideOf(fate.via) != seat; });
    forecast.leastCheese = forecast.mostCheese = scenario.cheese;
    forecast.fatigue = scenario.fatigue;
    forecast.lastTurn = forecast.lostToAge = scenario.lostToAge;
    forecast.endangered = scenario.lostToAge & scenario.chiefs;
}

/// `ends` are the ways in which the player's own turn can end.
void forecastEnemyTurn(const std::vector<Scenario>& ends, Seat seat, Forecast& forecast) {
    std::vector<Scenario> replies;
    for (Scenario end : ends) {
        end.spareEnemy();
        int budget = kMostEnemyChoices / static_cast<int>(ends.size());
        std::vector<Scenario> some;
        explore(end, Stage::EnemyTurn, budget, some);
        replies.insert(replies.end(), some.begin(), some.end());
    }
    std::vector<int> incomes;
    for (const Scenario& reply : replies) {
        forecast.endangered |= reply.fallenLater & reply.chiefs & sideMask(seat);
        if (reply.stage == Stage::NextOwnTurn)
            incomes.push_back(reply.cheese);
    }
    const Scenario& worst = *std::ranges::max_element(replies, {}, &Scenario::harm);
    forecast.threats = worst.threats();
    if (worst.stage == Stage::NextOwnTurn)
        forecast.lostToAge = worst.lostToAge;
    if (!incomes.empty()) {
        forecast.leastCheese = std::ranges::min(incomes);
        forecast.mostCheese = std::ranges::max(incomes);
    }
}

/// Whether, within `depth` cards, the actor can place a chief or get nearer to one: by cheese if
/// they hold one, and by a draw if their deck does.
bool hasHope(const Game& game, const Game::State& state, int depth, int& budget) {
    const Seat seat = state.table.active;
    const Piles& piles = state.piles[seat];
    const int held = countAmong(piles.hand, game.chiefCards());
    const bool inDeck = std::ranges::any_of(
        piles.deck, [&](CardIndex card) { return game.chiefCards().has(card); });
    for (const Move move : legalMoves(game, state)) {
        if (move.verb != Verb::Play)
            continue;
        Game::State next = state;
        bool helps = --budget < 0;
        game.apply(next, move, [&](const Game::State& /*now*/, const Event& event) {
            const bool pays =
                event.type == EventType::CheeseGained || event.type == EventType::CheeseStolen;
            helps |= event.player == seat &&
                     ((pays && held > 0) || (event.type == EventType::Drew && inDeck));
        });
        if (helps || next.table.hasChief(seat) ||
            (depth > 1 && hasHope(game, next, depth - 1, budget)))
            return true;
    }
    return false;
}

} // namespace

Forecast forecastOf(const Game& game, const BasicView<Table>& view, std::optional<Move> move,
                    std::uint64_t seed) {
    const Seat seat = view.seat;
    Forecast forecast;
    Random chance(seed);
    Scenario scenario(game, sampleWorld(view, chance));
    forecastOwnTime(scenario, move, forecast);
    if (move)
        scenario.play(*move);
    forecast.canPlaceChief = scenario.canPlaceChief();
    if (!scenario.runThrough(Stage::OwnTurn).empty())
        forecast.chooser = scenario.table().attacker;
    forecast.arrivals = scenario.arrivals;

    std::vector<Scenario> ends;
    int budget = kMostOwnChoices;
    const bool whole = explore(scenario, Stage::OwnTurn, budget, ends);
    const Fates& sofar = scenario.fates(Stage::OwnTurn);
    forecast.turn = Scenario::eventful(whole ? certainFates(sofar, ends) : sofar);
    forecast.loses =
        std::ranges::all_of(ends, [&](const Scenario& end) { return end.isWonBy(other(seat)); });
    forecast.wins = whole && std::ranges::all_of(ends, [&](const Scenario& end) {
                        return end.isWonBy(seat) || end.enemyIsOutOfChiefs();
                    });

    CellMask enemyLastTurn = whole ? sideMask(other(seat)) : 0;
    for (const Scenario& end : ends)
        enemyLastTurn &= end.fallenLater;
    forecast.lastTurn |= enemyLastTurn;
    forecastEnemyTurn(ends, seat, forecast);
    return forecast;
}

int chiefsInReserve(const Game& game, const BasicView<Table>& view, Seat owner) {
    const SeenPiles& piles = view.piles[owner];
    return countAmong(piles.hand, game.chiefCards()) + countAmong(piles.unseen, game.chiefCards());
}

bool isHopeless(const Game& game, const BasicView<Table>& view) {
    // Where the enemy is checked first, taking their last chief would still win.
    if (view.table.hasChief(view.seat) || view.table.phase == Phase::Redraw ||
        game.house().defeatOnAnyTurn)
        return false;
    if (chiefsInReserve(game, view, view.seat) == 0)
        return true;
    Random chance(0);
    int budget = kMostHopes;
    return !hasHope(game, sampleWorld(view, chance), 2, budget);
}

} // namespace rr::affinage
