#include "engine/review/facts.h"

#include "engine/affinage/game.h"
#include "engine/ring/table.h"

namespace rr::review {
namespace {

constexpr std::size_t kMostFacts = 2;

/// Watches one line in one deal, and notes what befalls the mover.
class Witness {
public:
    explicit Witness(const PlayerView& start)
        : start_(start), seat_(start.seat()), isRing_(start.cardSet()->game() == GameId::Ring) {}

    std::map<Subject, int> watch(std::uint64_t deal, const Variation& line) {
        Match match = start_.imagine(deal);
        bool turnSeen = false;
        for (const std::string& move : line) {
            MoveReport report;
            match.play(move, &report);
            for (const Event& event : report.events)
                hear(event);
            if (turnOver_ && !std::exchange(turnSeen, true))
                seeTurnEnd(match.view(seat_));
        }
        seeEnd(match.view(seat_));
        return notes_;
    }

private:
    void note(const Subject& subject) { notes_[subject] = 1; }
    void count(Topic topic, int amount) { notes_[{topic}] += amount; }

    void hear(const Event& event) {
        const bool own = event.player == seat_;
        switch (event.type) {
        case EventType::TurnBegan: turnOver_ = true; break;
        case EventType::Hit: count(own ? Topic::Ages : Topic::Aged, event.amount); break;
        case EventType::Damaged: count(own ? Topic::Takes : Topic::Deals, event.amount); break;
        case EventType::Fell:
            if (own || !turnOver_)
                note({own ? Topic::TroopFalls : Topic::Kills, event.card});
            break;
        case EventType::RoundEnded:
            if (event.player != kNobody)
                note({own ? Topic::WinsRound : Topic::LosesRound});
            break;
        case EventType::MatchEnded:
            if (event.player != kNobody)
                note({own ? Topic::Wins : Topic::Loses});
            break;
        default: break;
        }
    }

    void seeTurnEnd(const PlayerView& view) {
        (start_.piles(seat_).hand.kinds() & view.piles(seat_).hand.kinds())
            .forEach([&](CardIndex card) { note({Topic::Keeps, card}); });
        if (isRing_) {
            const int energy = view.table<ring::Table>().players[seat_].energy;
            count(Topic::Energy, energy);
            if (energy == 0)
                note({Topic::Winded});
        } else if (view.active() != seat_) {
            const auto& table = view.table<affinage::Table>();
            forEachBit(table.chiefs & affinage::sideMask(seat_),
                       [&](int cell) { seeChief(table, static_cast<Cell>(cell)); });
        }
    }

    void seeChief(const affinage::Table& table, Cell chief) {
        using namespace affinage;
        Subject threat{Topic::ChiefExposed, table.board[chief].card, kNoCard, lineOf(chief)};
        bool isTarget = false;
        forEachBit(table.occupied & sideMask(other(seat_)), [&](int cell) {
            if ((choicesOf(table, cell).targets & maskOf(chief)) == 0)
                return;
            isTarget = true;
            const int periods = table.board[cell].attack - table.board[chief].defence;
            if (periods > threat.amount) {
                threat.amount = periods;
                threat.by = table.board[cell].card;
            }
        });
        const CellMask guards = table.occupied & ~table.chiefs & wholeLanes(maskOf(chief));
        if (threat.amount > 0)
            note(threat);
        else if (!isTarget && guards != 0)
            note({Topic::ChiefGuarded, threat.card, table.board[std::countr_zero(guards)].card,
                  threat.line});
    }

    void seeEnd(const PlayerView& view) {
        using namespace affinage;
        count(Topic::Cards, view.piles(seat_).handSize);
        if (isRing_)
            return;
        const auto& table = view.table<Table>();
        count(Topic::Troops, std::popcount(table.occupied & sideMask(seat_)));
        count(Topic::Cheese, table.players[seat_].cheese);
        int time = 0;
        forEachBit(table.chiefs & sideMask(seat_),
                   [&](int cell) { time = std::max(time, kPeriods + 1 - periodOf(cell)); });
        count(Topic::ChiefTime, time);
    }

    const PlayerView& start_;
    Seat seat_;
    bool isRing_;
    bool turnOver_ = false;
    std::map<Subject, int> notes_;
};

/// Roughly what one unit is worth to the mover. It only decides what is told first.
double worthOf(const PlayerView& view, const Subject& subject) {
    const auto ofCard = [&](double chief, double base) {
        const CardInfo& card = view.card(subject.card);
        return card.kind == "chief" ? chief : base + 0.3 * card.cost;
    };
    switch (subject.topic) {
    case Topic::Loses: return -30;
    case Topic::Wins: return 30;
    case Topic::ChiefExposed: return -6 - subject.amount;
    case Topic::ChiefGuarded: return 0;
    case Topic::TroopFalls: return -ofCard(8, 1.5);
    case Topic::Kills: return ofCard(9, 1.5);
    case Topic::Winded: return -3.5;
    case Topic::LosesRound: return -7;
    case Topic::WinsRound: return 6;
    case Topic::Keeps: return ofCard(4, 0.2);
    case Topic::Ages: return 0.8;
    case Topic::Aged: return -0.8;
    case Topic::Troops: return 1.5;
    case Topic::Cheese: return 0.5;
    case Topic::ChiefTime: return 2;
    case Topic::Deals: return 1.6;
    case Topic::Takes: return -1.6;
    case Topic::Energy: return 0.7;
    case Topic::Cards: return 0.45;
    }
    return 0;
}

/// Two facts of one family would say the same thing twice.
Topic familyOf(Topic topic) {
    switch (topic) {
    case Topic::Keeps: return Topic::Cards;
    case Topic::Winded: return Topic::Energy;
    case Topic::WinsRound: return Topic::LosesRound;
    case Topic::Kills: return Topic::Ages;
    default: return topic;
    }
}

/// Once a match ends on one line, what is left in hand or on the board compares nothing.
bool needsPlayToGoOn(Topic topic) {
    return topic == Topic::Keeps || topic == Topic::Energy || topic == Topic::Cards ||
           topic == Topic::Cheese || topic == Topic::Troops || topic == Topic::ChiefTime;
}

} // namespace

std::vector<Fact> factsOf(const PlayerView& view, std::span<const Trial> trials) {
    std::map<Subject, std::array<int, 2>> totals;
    for (const Trial& trial : trials) {
        for (const int line : {kPlayed, kBetter}) {
            for (const auto& [subject, amount] : Witness(view).watch(trial.deal, trial.lines[line]))
                totals[subject][line] += amount;
        }
    }
    const auto all = static_cast<int>(trials.size());
    const auto often = [&](Topic topic) { return std::ranges::max(totals[{topic}]) > all / 4; };
    const bool cutShort = often(Topic::Wins) || often(Topic::Loses);
    const auto exposedAnyway = [&](CardIndex chief) {
        return std::ranges::any_of(totals, [&](const auto& entry) {
            return entry.first.topic == Topic::ChiefExposed && entry.first.card == chief &&
                   entry.second[kBetter] > 0;
        });
    };

    std::vector<std::pair<double, Fact>> ranked;
    for (const auto& [subject, sums] : totals) {
        const int gap = sums[kBetter] - sums[kPlayed];
        const double weight = worthOf(view, subject) * gap;
        const int leastGap = isAmount(subject.topic) ? all / 2 : all / 5;
        if (weight <= 0 || std::abs(gap) < leastGap || (cutShort && needsPlayToGoOn(subject.topic)))
            continue;
        if (subject.topic != Topic::ChiefExposed ||
            (sums[kPlayed] == all && !exposedAnyway(subject.card)))
            ranked.push_back({weight, {subject, sums}});
    }
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.first; });

    std::vector<Fact> facts;
    for (const auto& [weight, fact] : ranked) {
        const auto sameTopic = [&](const Fact& told) {
            return familyOf(told.subject.topic) == familyOf(fact.subject.topic);
        };
        if (facts.size() >= kMostFacts || std::ranges::any_of(facts, sameTopic))
            continue;
        facts.push_back(fact);
        for (const auto& [subject, sums] : totals) {
            if (fact.subject.topic == Topic::ChiefExposed && subject.topic == Topic::ChiefGuarded &&
                subject.card == fact.subject.card && sums[kBetter] == all)
                facts.push_back({subject, sums});
        }
    }
    return facts;
}

} // namespace rr::review
