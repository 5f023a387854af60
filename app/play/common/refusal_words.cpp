#include "app/play/common/refusal_words.h"

#include "app/play/common/narrator.h"
#include "engine/ring/table.h"
#include "engine/ring/vocabulary.h"

namespace rr::app {

QString RefusalWords::tag(const PlayerView& view, const Refusal& refusal) {
    switch (refusal.reason) {
    case Reason::TooDear:
        return view.cardSet()->game() == GameId::Affinage
                   ? tr("Needs %n cheese", nullptr, refusal.amount)
                   : tr("Needs %n energy", nullptr, refusal.amount);
    case Reason::NoTarget: return tr("No target");
    case Reason::AlreadySkipping: return tr("Already skipping");
    case Reason::Winded: return tr("Winded");
    case Reason::OnlyAnswers: return tr("Only against a punch");
    case Reason::NotAnAnswer: return tr("Not an answer");
    case Reason::CombatOver: return tr("No more punches");
    case Reason::AlreadyRecovered: return tr("One recovery a turn");
    case Reason::MustBeOnlyCard: return tr("Only as your first card");
    case Reason::AfterOnlyCard: return tr("No more cards");
    case Reason::NoRiposte: return tr("No riposte to this one");
    case Reason::ConditionFails:
        switch (static_cast<ring::ConditionType>(refusal.amount)) {
        case ring::ConditionType::HasLed: return tr("Punch first");
        case ring::ConditionType::HasLanded: return tr("Land a punch first");
        default: return tr("Not now");
        }
    case Reason::DoesNotStop:
        switch (static_cast<ring::Family>(refusal.amount)) {
        case ring::Family::Straight: return tr("Can’t stop straights");
        case ring::Family::Hook: return tr("Can’t stop hooks");
        case ring::Family::Uppercut: return tr("Can’t stop uppercuts");
        default: return tr("Can’t stop this punch");
        }
    default: return {};
    }
}

QString RefusalWords::sentence(const PlayerView& view, CardIndex card, const Refusal& refusal) {
    const QString name = nameOfCard(view, card);
    const int amount = refusal.amount;
    const bool isAffinage = view.cardSet()->game() == GameId::Affinage;
    switch (refusal.reason) {
    case Reason::NotYourDecision: return tr("It is not your turn");
    case Reason::WrongPhase: return tr("Cards come before chiefs’ moves and attacks");
    case Reason::NotInHand: return tr("%1 is not in your hand").arg(name);
    case Reason::TooDear:
        return (isAffinage ? tr("%1 costs %n cheese", nullptr, amount)
                           : tr("%1 costs %n energy", nullptr, amount))
            .arg(name);
    case Reason::NoTarget: return tr("%1 has no target").arg(name);
    case Reason::WrongSide: return tr("%1 goes on the other side").arg(name);
    case Reason::Occupied: return tr("That cell is taken");
    case Reason::Empty: return tr("There is no troop there");
    case Reason::Sealed: return tr("That lane is sealed");
    case Reason::WrongPeriod: return tr("%1 goes on period %n only", nullptr, amount).arg(name);
    case Reason::TooYoung: return tr("%1 needs period %n or older", nullptr, amount).arg(name);
    case Reason::WrongLine: return tr("%1 works on line %2 only").arg(name, lineName(amount));
    case Reason::NeedsOwnTroopOnLine: return tr("You need a troop of your own on that line");
    case Reason::NotAMine: return tr("%1 needs a mine").arg(name);
    case Reason::WrongCard: return tr("%1 does not work on that troop").arg(name);
    case Reason::WrongFigures: return tr("That troop’s attack and defence do not fit %1").arg(name);
    case Reason::HasTrait: return tr("That troop already has this trait");
    case Reason::TroopInFront: return tr("A troop stands in front of it");
    case Reason::NoSwapPartner: return tr("No troop across the cellar has the same cost");
    case Reason::AlreadySkipping: return tr("The enemy is already due to skip a turn");
    case Reason::Winded: return tr("You are winded: get some energy back first");
    case Reason::OnlyAnswers: return tr("%1 only answers a punch").arg(name);
    case Reason::NotAnAnswer: return tr("%1 does not answer a punch").arg(name);
    case Reason::CombatOver: return tr("You can’t punch again this turn");
    case Reason::AlreadyRecovered: return tr("You may play only one recovery a turn");
    case Reason::MustBeOnlyCard: return tr("%1 must be your only card of the turn").arg(name);
    case Reason::AfterOnlyCard: return tr("Your last card had to be the only one of the turn");
    case Reason::AlreadyPlayed: return tr("%1 can be played only once a turn").arg(name);
    case Reason::WorksByItself: return tr("%1 works without being played").arg(name);
    case Reason::IsAChief: return tr("%1 does not work on a chief").arg(name);
    case Reason::NotAChief: return tr("%1 works only on a chief").arg(name);
    case Reason::TooTough:
        return tr("%1 needs a troop with a defence of %2 at most")
            .arg(name, QString::number(amount));
    case Reason::FixedAim: return tr("Nothing can change that troop’s aim");
    case Reason::NoRiposte: return tr("No riposte can answer this punch");
    case Reason::ConditionFails:
        switch (static_cast<ring::ConditionType>(amount)) {
        case ring::ConditionType::HasLed:
            return tr("%1 must follow another punch this turn").arg(name);
        case ring::ConditionType::HasLanded:
            return tr("%1 needs a punch of yours to have landed this turn").arg(name);
        default: return tr("%1 can’t be played now: see its condition").arg(name);
        }
    case Reason::DoesNotStop: break;
    }
    switch (static_cast<ring::Family>(amount)) {
    case ring::Family::Straight: return tr("%1 does not stop straights").arg(name);
    case ring::Family::Hook: return tr("%1 does not stop hooks").arg(name);
    case ring::Family::Uppercut: return tr("%1 does not stop uppercuts").arg(name);
    default: return tr("No dodge or riposte stops this punch");
    }
}

} // namespace rr::app
