#include "engine/match/move_reader.h"

#include "engine/affinage/table.h"
#include "engine/ring/table.h"

#include <fmt/format.h>

namespace rr {

std::string tidyMove(std::string_view text) {
    std::string tidy;
    bool gap = false;
    for (const char byte : text) {
        const bool blank = byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
        if (!blank && gap && !tidy.empty())
            tidy += ' ';
        if (!blank)
            tidy += byte;
        gap = blank;
    }
    return tidy;
}

std::string describe(const Refusal& refusal) {
    using enum Reason;
    const int amount = refusal.amount;
    switch (refusal.reason) {
    case NotYourDecision: return "the other player decides now";
    case WrongPhase: return "no card is played in this phase";
    case NotInHand: return "the card is not in hand";
    case TooDear: return fmt::format("the card costs {}, which is more than is left", amount);
    case NoTarget: return "the card has no target";
    case WrongSide: return "the card is not played on that side";
    case Occupied: return "the cell is taken";
    case Empty: return "no troop is there";
    case Sealed: return "the lane is sealed";
    case WrongPeriod: return fmt::format("the card is only for period {}", amount);
    case TooYoung: return fmt::format("the card is only for period {} or older", amount);
    case WrongLine:
        return fmt::format("the card is only for line {}", affinage::kLineNames[amount]);
    case NeedsOwnTroopOnLine: return "the card needs one's own troop on that line";
    case NotAMine: return "the target is not a mine";
    case WrongCard: return "the card is not for that troop";
    case WrongFigures: return "the troop does not have the attack and defence asked for";
    case HasTrait: return "the troop already has that trait";
    case TroopInFront: return "another troop stands in front of the target";
    case NoSwapPartner: return "no troop on the other side has the same cost";
    case AlreadySkipping: return "the enemy is already due to skip a turn";
    case Winded: return "the boxer is winded";
    case OnlyAnswers: return "a dodge only answers a punch";
    case NotAnAnswer: return "the card does not answer a punch";
    case DoesNotStop:
        return fmt::format("the card does not stop the punch's family ({})",
                           ring::kFamilyNames[amount]);
    case CombatOver: return "the combat is over for this turn";
    case AlreadyRecovered: return "a recovery was already played this turn";
    case MustBeOnlyCard: return "the card must be the only one played in its turn";
    case AfterOnlyCard: break;
    }
    return "no card may follow the one played this turn";
}

} // namespace rr
