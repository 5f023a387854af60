#include "engine/match/generated_set.h"

#include "engine/affinage/cards.h"
#include "engine/core/json.h"
#include "engine/ring/cards.h"

namespace rr {
namespace {

class SetGenerator {
public:
    SetGenerator(GameId game, Random& chance)
        : game_(game), words_(game == GameId::Ring ? ring::kVocabulary : affinage::kVocabulary),
          chance_(chance) {}

    Json document(int changedOneIn) {
        Json set = CardSet::builtIn(game_, Edition::Second)->json();
        for (Json& card : set["cards"]) {
            if (changedOneIn > 1 && chance_.below(changedOneIn) != 0)
                continue;
            card.erase("wording");
            if (game_ == GameId::Ring)
                refitRing(card);
            else
                refitAffinage(card);
        }
        const Json variants = parseJson(
            game_ == GameId::Ring
                ? R"({"opener":"alternate","victory":"knockout","winded":"free-answer"})"
                : R"({"guards":"any","seal":"line","emptyDeck":"nothing","theft":"each-turn"})");
        for (const auto& variant : variants.items()) {
            if (changedOneIn == 1 && chance_.below(3) == 0)
                set["variants"][variant.key()] = variant.value();
        }
        return set;
    }

private:
    template <class Kind>
    static Kind kindOf(const Json& card, Names names) {
        return static_cast<Kind>(std::ranges::find(names, card["kind"].get<std::string>()) -
                                 names.begin());
    }

    void refitRing(Json& card) {
        const Context context = ring::contextOf(kindOf<ring::Kind>(card, ring::kKindNames));
        card["abilities"] = abilities(context, false);
        if ((context & ring::has::kHeld) != 0 && chance_.below(8) == 0)
            card["requires"] = conditions(context);
    }

    void refitAffinage(Json& card) {
        using namespace affinage;
        const auto kind = kindOf<Kind>(card, kKindNames);
        if (contextOf(kind) != 0)
            card["abilities"] = abilities(contextOf(kind), kind == Kind::Token);
        if (!card.contains("effects") || card["id"] == "wax")
            return;
        Target target;
        if ((contextOf(kind) & has::kSelf) == 0) {
            card.erase("target");
            // A set holds few cards that aim at a pair.
            target.aim = card["id"] == "barter" ? Aim::Pair : static_cast<Aim>(chance_.below(4));
            target.sides = static_cast<Sides>(chance_.below(3));
            if (target.aim != Aim::Nothing)
                card["target"]["aim"] = kAimNames[static_cast<int>(target.aim) - 1];
            if (target.aim != Aim::Nothing && target.aim != Aim::Pair)
                card["target"]["side"] = kSidesNames[static_cast<int>(target.sides)];
        }
        card["effects"] = effects(contextOfPlay(kind, target) & ~has::kChosenOwnLane);
    }

    template <class Fits>
    const Term& pick(std::span<const Term> terms, const Fits& fits) {
        for (;;) {
            if (const Term& term = terms[chance_.below(static_cast<int>(terms.size()))]; fits(term))
                return term;
        }
    }

    Json withArgument(const Term& term) {
        Json part{{"type", term.name}};
        const int usual = std::clamp(chance_.below(6) - 1, term.least, term.most);
        const int extreme = chance_.below(2) == 0 ? term.least : term.most;
        if (term.argument == Argument::Number)
            part["amount"] = chance_.below(30) == 0 ? extreme : usual;
        else if (term.argument == Argument::Trait)
            part["trait"] = words_.traits[chance_.below(static_cast<int>(words_.traits.size()))];
        else if (term.argument == Argument::Token)
            part["card"] = "pup";
        return part;
    }

    Json conditions(Context context) {
        Json list = Json::array();
        while (list.size() < kMaxConditions && chance_.below(3) == 0)
            list.push_back(withArgument(
                pick(words_.conditions, [&](const Term& term) { return term.fits(context); })));
        return list;
    }

    Json effects(Context context) {
        Json list = Json::array();
        while (list.empty() || (list.size() < kMaxEffects && chance_.below(2) == 0)) {
            const Term& effect = pick(
                words_.effects, [&](const Term& term) { return words_.offers(term, context); });
            Json& part = list.emplace_back(withArgument(effect));
            if (effect.takes == 0)
                continue;
            const Term& target = pick(
                words_.targets, [&](const Term& term) { return effect.canActOn(term, context); });
            part["on"] = target.name;
            for (const std::string_view filter : words_.filters) {
                if (words_.takesFilters(effect, target) && chance_.below(6) == 0)
                    part["only"].push_back(filter);
            }
        }
        return list;
    }

    Json abilities(Context ofCard, bool isToken) {
        Json list = Json::array();
        while (list.empty() || (list.size() < kMaxAbilities && chance_.below(3) == 0)) {
            const Term& trigger = pick(words_.triggers, [&](const Term& term) {
                return term.fits(ofCard) && !(isToken && term.name == "placed");
            });
            const Context context = ofCard | trigger.gives;
            const bool once =
                list.empty() && (words_.oncePerTurnNeeds & ~context) == 0 && chance_.below(3) == 0;
            list.push_back({{"when", trigger.name},
                            {"oncePerTurn", once},
                            {"if", conditions(context)},
                            {"then", effects(context)}});
        }
        return list;
    }

    GameId game_;
    const Vocabulary& words_;
    Random& chance_;
};

} // namespace

CardSetPtr generatedSet(GameId game, Random& chance, int changedOneIn) {
    return CardSet::parse(SetGenerator(game, chance).document(changedOneIn));
}

} // namespace rr
