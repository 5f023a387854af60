#include "engine/match/move_reader.h"

#include "engine/affinage/table.h"
#include "engine/ring/cards.h"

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

Text describe(const Refusal& refusal) {
    using enum Reason;
    const int amount = refusal.amount;
    switch (refusal.reason) {
    case NotYourDecision: return phrase("refusal.not-your-decision");
    case WrongPhase: return phrase("refusal.wrong-phase");
    case NotInHand: return phrase("refusal.not-in-hand");
    case TooDear: return phrase("refusal.too-dear", amount);
    case NoTarget: return phrase("refusal.no-target");
    case WrongSide: return phrase("refusal.wrong-side");
    case Occupied: return phrase("refusal.occupied");
    case Empty: return phrase("refusal.empty");
    case Sealed: return phrase("refusal.sealed");
    case WrongPeriod: return phrase("refusal.wrong-period", amount);
    case TooYoung: return phrase("refusal.too-young", amount);
    case WrongLine: return phrase("refusal.wrong-line", {affinage::kLineNames[amount]});
    case NeedsOwnTroopOnLine: return phrase("refusal.needs-own-troop-on-line");
    case NotAMine: return phrase("refusal.not-a-mine");
    case WrongCard: return phrase("refusal.wrong-card");
    case WrongFigures: return phrase("refusal.wrong-figures");
    case HasTrait: return phrase("refusal.has-trait");
    case TroopInFront: return phrase("refusal.troop-in-front");
    case NoSwapPartner: return phrase("refusal.no-swap-partner");
    case AlreadySkipping: return phrase("refusal.already-skipping");
    case Winded: return phrase("refusal.winded");
    case OnlyAnswers: return phrase("refusal.only-answers");
    case NotAnAnswer: return phrase("refusal.not-an-answer");
    case DoesNotStop:
        return phrase("refusal.does-not-stop",
                      {phrase(fmt::format("query.value.{}", ring::kFamilyNames[amount]))});
    case CombatOver: return phrase("refusal.combat-over");
    case AlreadyRecovered: return phrase("refusal.already-recovered");
    case MustBeOnlyCard: return phrase("refusal.must-be-only-card");
    case AlreadyPlayed: return phrase("refusal.already-played");
    case WorksByItself: return phrase("refusal.works-by-itself");
    case IsAChief: return phrase("refusal.is-a-chief");
    case NotAChief: return phrase("refusal.not-a-chief");
    case TooTough: return phrase("refusal.too-tough", amount);
    case FixedAim: return phrase("refusal.fixed-aim");
    case NoRiposte: return phrase("refusal.no-riposte");
    case ConditionFails:
        return phrase(fmt::format("refusal.needs.{}", ring::kVocabulary.conditions[amount].name));
    case AfterOnlyCard: break;
    }
    return phrase("refusal.after-only-card");
}

} // namespace rr
