#pragma once

#include "engine/core/ability.h"
#include "engine/core/json.h"
#include "engine/core/vocabulary.h"

namespace rr {

/// Reads the abilities of a card's JSON, and refuses what makes no sense where it stands. Each
/// function throws InputError, naming the field.
class AbilityReader {
public:
    /// `set` needs each card's id, number and kind. Both must outlive this.
    AbilityReader(const Vocabulary& words, std::span<const CardInfo> set)
        : words_(&words), set_(set) {}

    template <class Condition>
    void read(Fields& parent, std::string_view key, Context context,
              FixedList<Condition, kMaxConditions>& conditions) const {
        for (Fields& fields : parent.objects(key, kMaxConditions)) {
            const int type = termIn(fields, "type", words_->conditions, context);
            conditions.push({static_cast<decltype(Condition::type)>(type),
                             argumentOf(fields, words_->conditions[type])});
            fields.refuseOthers();
        }
    }

    template <class Effect>
    void read(Fields& parent, std::string_view key, Context context,
              FixedList<Effect, kMaxEffects>& effects) const {
        for (Fields& fields : parent.objects(key, kMaxEffects)) {
            const BasicEffect<int, int> effect = effectIn(fields, context);
            effects.push({static_cast<decltype(Effect::type)>(effect.type), effect.amount,
                          static_cast<decltype(Effect::on)>(effect.on), effect.only});
        }
    }

    template <class Ability>
    std::vector<Ability> abilitiesOf(Fields& card, Context ofCard) const {
        std::vector<Ability> abilities;
        bool limited = false;
        for (Fields& fields : card.objects("abilities", kMaxAbilities)) {
            Ability& ability = abilities.emplace_back();
            const int trigger = termIn(fields, "when", words_->triggers, ofCard);
            const Context context = ofCard | words_->triggers[trigger].gives;
            ability.when = static_cast<decltype(ability.when)>(trigger);
            ability.oncePerTurn = oncePerTurnIn(fields, context, limited);
            limited |= ability.oncePerTurn;
            read(fields, "if", context, ability.conditions);
            read(fields, "then", context, ability.effects);
            if (ability.effects.empty())
                fields.refuse("then", phrase("set.ability-needs-effect"));
            fields.refuseOthers();
        }
        return abilities;
    }

private:
    static int termIn(Fields& fields, std::string_view key, std::span<const Term> terms,
                      Context context);
    int argumentOf(Fields& fields, const Term& term) const;
    BasicEffect<int, int> effectIn(Fields& fields, Context context) const;
    bool oncePerTurnIn(Fields& fields, Context context, bool hasOneAlready) const;

    const Vocabulary* words_;
    std::span<const CardInfo> set_;
};

/// The card that the field names. Throws InputError.
const CardInfo& cardNamedIn(Fields& fields, std::string_view key, std::span<const CardInfo> set);

/// Whether a set's `variants` take the other of two readings.
bool takesVariant(Fields& variants, std::string_view key, std::string_view usual,
                  std::string_view alternative);

} // namespace rr
