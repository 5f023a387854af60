#include "engine/affinage/card_text.h"

#include "engine/core/ability_text.h"

#include <fmt/format.h>

namespace rr::affinage {
namespace {

std::string_view traitName(int trait) {
    return kTraitNames[std::countr_zero(static_cast<unsigned>(trait))];
}

Text words(std::string_view part, std::string_view name, const Agreement& agreement = {},
           std::initializer_list<PhrasePart> parts = {}) {
    return inflected(fmt::format("affinage.{}.{}", part, name), agreement, parts);
}

/// Writes one card's rules text.
class Wording {
public:
    Wording(const Card& card, const CardInfo& info, const House& house,
            std::span<const CardInfo> set)
        : card_(card), info_(info), house_(house), set_(set) {}

    [[nodiscard]] Text note() const {
        std::vector<Text> lines;
        if (card_.isTroop())
            lines = troopLines();
        else if (!card_.effects.empty())
            lines.push_back(playText());
        for (const Ability& ability : card_.abilities)
            lines.push_back(abilityText(ability));
        return joined(lines);
    }

private:
    /// Words about the card itself.
    [[nodiscard]] Text own(std::string_view part, std::string_view name, int amount = 0) const {
        return words(part, name, {.amount = amount, .feminine = info_.feminine}, {amount});
    }

    [[nodiscard]] const CardInfo& numbered(int number) const {
        return *std::ranges::find(set_, number, &CardInfo::number);
    }

    [[nodiscard]] std::vector<Text> troopLines() const {
        std::vector<Text> lines;
        if (card_.kind != Kind::Troop)
            lines.push_back(own("troop", kKindNames[static_cast<int>(card_.kind)]));
        forEachBit(unsigned{card_.traits},
                   [&](int bit) { lines.push_back(own("trait", kTraitNames[bit])); });
        if (card_.steps)
            lines.push_back(own("troop", house_.onlyWandererMoves ? "changes-line" : "steps"));
        if (card_.joinsUp)
            lines.push_back(words("troop", "joins-up", {.feminine = info_.feminine}, {info_.name}));
        if (card_.yield > 0)
            lines.push_back(own("troop", "yield", card_.yield));
        if (const Text limits = placeLimits("place"); !limits.in("en").empty())
            lines.push_back(words("troop", "placed-on", {}, {limits}));
        Ability onPlacing;
        for (const Effect& effect : card_.effects) {
            if (effect.type == EffectType::StealCheese && house_.theftEachTurn)
                lines.push_back(own("troop", "theft-each-turn"));
            else
                onPlacing.effects.push(effect);
        }
        std::ranges::transform(lines, lines.begin(), sentence);
        if (!onPlacing.effects.empty())
            lines.push_back(abilityText(onPlacing));
        return lines;
    }

    // What a card is played on

    /// `part` is "place" for where a troop goes, or "limit" for what a target must be.
    [[nodiscard]] Text placeLimits(std::string_view part) const {
        const Target& target = card_.target;
        std::vector<Text> limits;
        if (target.onlyPeriod != 0)
            limits.push_back(own(part, "only-period", target.onlyPeriod));
        if (target.minPeriod > 1)
            limits.push_back(own(part, "min-period", target.minPeriod));
        if (target.line)
            limits.push_back(words("place", "line", {}, {kLineNames[*target.line]}));
        return joined(limits);
    }

    [[nodiscard]] Text chosenText() const {
        const Target& target = card_.target;
        std::string_view noun = kAimNames[static_cast<int>(target.aim) - 1];
        const CardInfo* only = target.cardNumber != 0 ? &numbered(target.cardNumber) : nullptr;
        if (only != nullptr)
            noun = "card";
        else if (target.chief || target.mine)
            noun = target.chief ? "chief" : "mine";
        std::vector<Text> parts{words(kSidesNames[static_cast<int>(target.sides)], noun,
                                      {.feminine = only != nullptr && only->feminine},
                                      {only != nullptr ? only->name : Text{}})};
        if (target.exactly)
            parts.push_back(
                words("limit", "exactly", {},
                      {figureText(target.exactly->attack), figureText(target.exactly->defence)}));
        parts.push_back(placeLimits("limit"));
        if (target.maxDefence)
            parts.push_back(words("limit", "max-defence", {}, {figureText(*target.maxDefence)}));
        if (target.noneInFront)
            parts.push_back(own("limit", "none-in-front"));
        if (target.mine && noun != "mine")
            parts.push_back(own("limit", "mine"));
        if (target.noChief)
            parts.push_back(own("limit", "no-chief"));
        return joined(parts);
    }

    [[nodiscard]] Text playText() const {
        const Aim aim = card_.target.aim;
        const Effect& first = card_.effects[0];
        // The first effect names what is chosen if it can; if not, a sentence before it does.
        const bool namedByFirst =
            aim != Aim::Nothing && term(first.type).takes != 0 && first.on <= Scope::ChosenPair;
        std::vector<Text> lines;
        if (aim != Aim::Nothing && !namedByFirst)
            lines.push_back(sentence(words("play", "choose", {}, {chosenText()})));
        lines.push_back(sentences(clausesOf(card_.effects, false, namedByFirst)));
        if (card_.target.needsOwnTroopOnLine)
            lines.push_back(sentence(own("play", "needs-own-troop")));
        return joined(lines);
    }

    // Effects

    [[nodiscard]] Text scopeText(const Effect& effect, bool spelledOut) const {
        const std::string_view name = term(effect.on).name;
        const auto has = [&](Filter filter) { return (effect.only & filter) != 0; };
        Text head;
        if (effect.on <= Scope::ChosenPair) {
            const bool ofLane =
                effect.on == Scope::ChosenLane && term(effect.type).takes != sort::kLane;
            head = spelledOut ? chosenText() : own("on", name);
            head = ofLane ? words("on", "troops-of", {}, {head}) : head;
        } else {
            // These have [all|other] troops, and <mines|troops>.
            head = words("on", name,
                         {has(Others) ? Voice::Many : Voice::One, has(Mines) ? 1 : 0,
                          info_.feminine || !card_.isTroop()});
        }
        std::vector<Text> parts{head};
        if (has(Mines) && (effect.on == Scope::ChosenLane || effect.on == Scope::OwnChiefs ||
                           effect.on == Scope::EnemyChiefs))
            parts.push_back(own("only", "mines"));
        for (const Filter filter : {Young, Old}) {
            if (has(filter))
                parts.push_back(own("only", filter == Young ? "young" : "old"));
        }
        std::vector<Text> spared;
        if (has(NoChiefs))
            spared.push_back(own("only", "no-chiefs"));
        else if (sparesGuardedChiefs(effect) && !has(Mines))
            spared.push_back(own("only", "no-guarded-chiefs"));
        if (has(NoMines))
            spared.push_back(own("only", "no-mines"));
        if (!spared.empty())
            parts.push_back(words("only", "aside", {}, {listed(spared)}));
        return joined(parts);
    }

    [[nodiscard]] Clause clauseOf(const Effect& effect, const Text& target, bool isAura) const {
        const Term& doing = term(effect.type);
        Agreement agreement{doing.takes == 0 ? Voice::You : term(effect.on).voice, effect.amount};
        Text amount = figureText(effect.amount, effect.type == EffectType::AddAttack ||
                                                    effect.type == EffectType::AddDefence);
        if (doing.argument == Argument::Trait)
            return {target, words("gains", traitName(effect.amount), agreement)};
        if (doing.argument == Argument::Token) {
            agreement.feminine = numbered(effect.amount).feminine;
            amount = numbered(effect.amount).name;
        }
        const std::string_view part = isAura ? "aura" : "do";
        const bool placesTarget =
            phrasePattern(fmt::format("affinage.{}.{}", part, doing.name)).in("en").find("{1}") !=
            std::string::npos;
        const Text predicate = words(part, doing.name, agreement, {amount, target});
        return {placesTarget || doing.takes == 0 ? Text{} : target, predicate};
    }

    /// What is chosen is spelled out in the first clauses if `namesChosen`, and is "it" later.
    [[nodiscard]] std::vector<Clause> clausesOf(const FixedList<Effect, kMaxEffects>& effects,
                                                bool isAura, bool namesChosen) const {
        std::vector<Clause> clauses;
        for (const auto* effect = effects.begin(); effect != effects.end(); ++effect) {
            const bool takesTarget = term(effect->type).takes != 0;
            namesChosen &= takesTarget && effect->on == effects[0].on &&
                           effect->only == effects[0].only &&
                           (clauses.empty() || !clauses.back().subject.byLanguage.empty());
            const Text target = takesTarget ? scopeText(*effect, namesChosen) : Text{};
            const auto* next = effect + 1;
            if (effect->type == EffectType::SetAttack && next != effects.end() &&
                next->type == EffectType::SetDefence && next->on == effect->on &&
                next->only == effect->only) {
                clauses.push_back(
                    {target, words("do", "set-figures", {term(effect->on).voice},
                                   {figureText(effect->amount), figureText(next->amount)})});
                ++effect;
            } else {
                clauses.push_back(clauseOf(*effect, target, isAura));
            }
        }
        return clauses;
    }

    [[nodiscard]] Text abilityText(const Ability& ability) const {
        const bool isAura = ability.when == Trigger::Always;
        const bool aboutAnother = (term(ability.when).gives & has::kSubject) != 0;
        std::vector<Text> conditions;
        for (const Condition& condition : ability.conditions) {
            // [the card itself|the troop that the trigger is about]
            const Agreement agreement{aboutAnother ? Voice::Many : Voice::One, condition.amount,
                                      info_.feminine};
            conditions.push_back(
                words("if", term(condition.type).name, agreement, {condition.amount}));
        }
        // [another of|one of] your troops
        const Agreement agreement{card_.isTroop() ? Voice::One : Voice::Many, 0, info_.feminine};
        return abilitySentence(ability.oncePerTurn,
                               isAura ? Text{} : words("when", term(ability.when).name, agreement),
                               conditions, clausesOf(ability.effects, isAura, false));
    }

    const Card& card_;
    const CardInfo& info_;
    const House& house_;
    std::span<const CardInfo> set_;
};

void listKeywords(const Card& card, CardInfo& info) {
    const auto addIf = [&](bool condition, std::string_view keyword) {
        if (condition && std::ranges::count(info.keywords, keyword) == 0)
            info.keywords.emplace_back(keyword);
    };
    const auto addEffect = [&](const Effect& effect) {
        info.effects.emplace_back(term(effect.type).name);
        if (effect.type == EffectType::GiveTrait)
            addIf(true, traitName(effect.amount));
        addIf(effect.type == EffectType::Seal, "seal");
        addIf(effect.type == EffectType::SetDoubled, "doubled");
        addIf(effect.type == EffectType::SetBlocked, "blocked");
    };
    forEachBit(unsigned{card.traits}, [&](int bit) { addIf(true, kTraitNames[bit]); });
    addIf(card.joinsUp, "joins-up");
    addIf(card.steps, "steps");
    addIf(card.yield > 0, "mine");
    std::ranges::for_each(card.effects, addEffect);
    for (const Ability& ability : card.abilities) {
        info.triggers.emplace_back(term(ability.when).name);
        addIf(ability.when == Trigger::Always, "aura");
        std::ranges::for_each(ability.effects, addEffect);
    }
}

} // namespace

void describeCard(const Card& card, const House& house, std::span<const CardInfo> set,
                  CardInfo& info) {
    info.starting = card.starting;
    info.cost = card.cost;
    info.highestCost = card.starting
                           ? std::max({card.cost, house.secondChiefCost, house.laterChiefCost})
                           : card.cost;
    listKeywords(card, info);
    if (info.note.byLanguage.empty())
        info.note = Wording(card, info, house, set).note();
    if (!card.isTroop()) {
        const bool isPlayed = card.isPower() && !card.effects.empty();
        info.text = joined({info.note, isPlayed ? sentence(words("play", "power")) : Text{}});
        return;
    }
    info.attack = card.figures.attack;
    info.defence = card.figures.defence;
    info.yield = card.yield;
    const Text figures = words("troop", "figures", {},
                               {figureText(card.figures.attack), figureText(card.figures.defence)});
    info.text = joined({sentence(figures), info.note,
                        card.starting ? sentence(words("troop", "starting")) : Text{}});
}

} // namespace rr::affinage
