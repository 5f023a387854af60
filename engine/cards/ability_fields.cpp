#include "engine/cards/ability_fields.h"

#include "engine/affinage/vocabulary.h"
#include "engine/core/json.h"
#include "engine/ring/vocabulary.h"

#include <fmt/format.h>

namespace rr::sets {

const Vocabulary& vocabularyOf(GameId game) {
    return game == GameId::Ring ? ring::kVocabulary : affinage::kVocabulary;
}

const Term* termNamed(std::span<const Term> terms, std::string_view name) {
    const auto found = std::ranges::find(terms, name, &Term::name);
    return found == terms.end() ? nullptr : &*found;
}

template <class ListOne>
void AbilityFields::eachPlace(const std::string& stem, int most, const ListOne& listOne) {
    for (int place = 1; place <= most; ++place) {
        const std::string key = fmt::format("{}{}", stem, place);
        listOne(key + '.', place == 1 && !list_.has(stem + '2'));
        if (!list_.has(key))
            return;
    }
}

template <class Fits>
const Term* AbilityFields::term(const std::string& key, std::string_view part,
                                std::span<const Term> terms, bool mayBeLeftOut, const Fits& fits) {
    FieldOptions options(mayBeLeftOut ? 1 : 0);
    const Json& own = list_.at(key);
    const Term* chosen = nullptr;
    for (const Term& one : terms) {
        if (list_.listsAll() || fits(one))
            chosen = own == options.emplace_back(one.name) ? &one : chosen;
    }
    list_.choice(key, std::move(options)).phrases = fmt::format("{}.{}", words_.game, part);
    return chosen;
}

void AbilityFields::argument(const std::string& prefix, std::span<const Term> terms,
                             const Term* chosen) {
    if (!list_.listsAll())
        terms = {chosen, chosen == nullptr ? 0U : 1U};
    const auto takes = [&](Argument sort) {
        return std::ranges::count(terms, sort, &Term::argument) > 0;
    };
    if (takes(Argument::Number))
        list_.number(prefix + "amount", std::ranges::min(terms, {}, &Term::least).least,
                     std::ranges::max(terms, {}, &Term::most).most);
    if (takes(Argument::Trait))
        list_.choice(prefix + "trait", optionsOf(words_.traits));
    if (takes(Argument::Token))
        list_.cardId(
            prefix + "card",
            [](const CardInfo& card) { return card.kind == "token" && !card.paper; }, false);
}

void AbilityFields::target(const std::string& prefix, const Term* effect, Context context) {
    if (!list_.listsAll() && (effect == nullptr || effect->takes == 0))
        return;
    const Term* on = term(prefix + "on", "on", words_.targets, false,
                          [&](const Term& one) { return effect->canActOn(one, context); });
    if (const Term* usual = effect != nullptr ? words_.usualTarget(*effect, context) : nullptr) {
        list_.fields.back().usual = usual->name;
        list_.fields.back().omitsUsual = true;
        on = on != nullptr ? on : usual;
    }
    const bool hasGroup = on != nullptr && words_.takesFilters(*effect, *on);
    if (!words_.filters.empty() && (list_.listsAll() || hasGroup))
        list_.choices(prefix + "only", optionsOf(words_.filters)).phrases =
            fmt::format("{}.only", words_.game);
}

void AbilityFields::conditions(const std::string& stem, Context context) {
    eachPlace(stem, kMaxConditions, [&](const std::string& prefix, bool) {
        argument(prefix, words_.conditions,
                 term(prefix + "type", "if", words_.conditions, true,
                      [&](const Term& one) { return one.fits(context); }));
    });
}

void AbilityFields::effects(const std::string& stem, Context context, bool needsOne,
                            bool hasFallen) {
    const auto offered = [&](const Term& one) { return words_.offers(one, context); };
    // A new card or ability starts with an effect on what it is about, or else with a plain gain.
    // A troop that has fallen is past such effects.
    const auto plainness = [&](const Term& one) {
        return std::tuple(offered(one), !hasFallen && words_.usualTarget(one, context) != nullptr,
                          one.takes == 0 && one.argument == Argument::Number);
    };
    eachPlace(stem, kMaxEffects, [&](const std::string& prefix, bool isAlone) {
        const bool isNeeded = needsOne && isAlone;
        const Term* effect = term(prefix + "type", "do", words_.effects, !isNeeded, offered);
        if (isNeeded)
            list_.fields.back().usual = std::ranges::max(words_.effects, {}, plainness).name;
        argument(prefix, words_.effects, effect);
        target(prefix, effect, context);
    });
}

void AbilityFields::abilities(Context ofCard, bool needsOne, std::string_view barred) {
    // Only one ability of a card may be limited to once a turn.
    std::string limited;
    for (int place = kMaxAbilities; place >= 1; --place) {
        if (const std::string prefix = fmt::format("ability{}.", place);
            list_.at(prefix + "oncePerTurn") == true)
            limited = prefix;
    }
    eachPlace("ability", kMaxAbilities, [&](const std::string& prefix, bool isAlone) {
        const Term* trigger =
            term(prefix + "when", "when", words_.triggers, !(needsOne && isAlone),
                 [&](const Term& one) { return one.fits(ofCard) && one.name != barred; });
        if (trigger == nullptr && !list_.listsAll())
            return;
        const Context context = trigger != nullptr ? ofCard | trigger->gives : ~Context{};
        if ((words_.oncePerTurnNeeds & ~context) == 0 && (limited.empty() || limited == prefix))
            list_.flag(prefix + "oncePerTurn");
        conditions(prefix + "if", context);
        effects(prefix + "then", context, true, trigger != nullptr && trigger->name == "falls");
    });
}

} // namespace rr::sets
