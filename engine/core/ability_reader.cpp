#include "engine/core/ability_reader.h"

namespace rr {
namespace {

int indexOfTerm(Fields& fields, std::string_view key, std::span<const Term> terms) {
    std::vector<std::string_view> names;
    std::ranges::transform(terms, std::back_inserter(names), &Term::name);
    return fields.choice(key, names);
}

} // namespace

int AbilityReader::termIn(Fields& fields, std::string_view key, std::span<const Term> terms,
                          Context context) {
    const int index = indexOfTerm(fields, key, terms);
    if (!terms[index].fits(context))
        fields.refuse(key, phrase("set.term-misfit", {terms[index].name}));
    return index;
}

int AbilityReader::argumentOf(Fields& fields, const Term& term) const {
    switch (term.argument) {
    case Argument::None: return 0;
    case Argument::Number: return fields.integer("amount", term.least, term.most);
    case Argument::Trait: return 1 << fields.choice("trait", words_->traits);
    case Argument::Token: break;
    }
    const CardInfo& token = cardNamedIn(fields, "card", set_);
    if (token.kind != "token" || token.paper)
        fields.refuse("card", phrase("set.no-token", {token.id}));
    return token.number;
}

BasicEffect<int, int> AbilityReader::effectIn(Fields& fields, Context context) const {
    BasicEffect<int, int> effect{termIn(fields, "type", words_->effects, context), 0, 0, 0};
    const Term& doing = words_->effects[effect.type];
    if (doing.takes != 0) {
        const Term* target = fields.has("on")
                                 ? &words_->targets[termIn(fields, "on", words_->targets, context)]
                                 : words_->usualTarget(doing, context);
        if (target == nullptr)
            fields.refuse("type", phrase("set.effect-misfit"));
        if (!doing.canActOn(*target, context))
            fields.refuse("on", phrase("set.target-misfit", {doing.name, target->name}));
        effect.on = static_cast<int>(target - words_->targets.data());
        if (words_->takesFilters(doing, *target))
            effect.only = fields.choices("only", words_->filters);
    }
    effect.amount = argumentOf(fields, doing);
    fields.refuseOthers();
    return effect;
}

bool AbilityReader::oncePerTurnIn(Fields& fields, Context context, bool hasOneAlready) const {
    if (!fields.flag("oncePerTurn"))
        return false;
    if ((words_->oncePerTurnNeeds & ~context) != 0)
        fields.refuse("oncePerTurn", phrase("set.term-misfit", {"oncePerTurn"}));
    // A position says only that a card has had its once, not for which ability.
    if (hasOneAlready)
        fields.refuse("oncePerTurn", phrase("set.one-once"));
    return true;
}

const CardInfo& cardNamedIn(Fields& fields, std::string_view key, std::span<const CardInfo> set) {
    const std::string id = fields.string(key);
    const auto found = std::ranges::find(set, id, &CardInfo::id);
    if (found == set.end())
        fields.refuse(key, phrase("set.unknown-card", {excerpt(id)}));
    return *found;
}

bool takesVariant(Fields& variants, std::string_view key, std::string_view usual,
                  std::string_view alternative) {
    return variants.choice(key, std::array{usual, alternative}, 0) == 1;
}

} // namespace rr
