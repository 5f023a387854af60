#pragma once

#include "engine/ring/cards.h"

namespace rr::ring {

/// The card or the punch that a trigger is about.
struct Occasion {
    /// What it counts as, if anything: a riposte card that is led is an attack.
    std::optional<Kind> kind{};
    int damage = 0;
};

inline bool holds(const Table& table, Seat seat, const Condition& condition,
                  const Occasion& occasion = {}) {
    const Boxer& own = table.players[seat];
    const Boxer& foe = table.players[other(seat)];
    const int leads = seat == table.active ? table.turn.leads : 0;
    switch (condition.type) {
    case ConditionType::MaxLife: return own.life <= condition.amount;
    case ConditionType::FoeMaxLife: return foe.life <= condition.amount;
    case ConditionType::MinEnergy: return own.energy >= condition.amount;
    case ConditionType::FoeWinded: return foe.energy == 0;
    case ConditionType::HasLed: return leads > 0;
    case ConditionType::HasLanded: return table.turn.landed[seat];
    case ConditionType::NthLead: return leads == condition.amount;
    case ConditionType::MinDamage: return occasion.damage >= condition.amount;
    case ConditionType::IsAttack: return occasion.kind == Kind::Attack;
    case ConditionType::IsDodge: return occasion.kind == Kind::Dodge;
    case ConditionType::AsRiposte:
    case ConditionType::IsRiposte: return occasion.kind == Kind::Riposte;
    case ConditionType::IsRecovery:
        return occasion.kind == Kind::Recovery || occasion.kind == Kind::Stance;
    }
    return false;
}

} // namespace rr::ring
