#include "app/print/print_run.h"

#include "engine/cards/card_references.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_variants.h"

namespace rr::paper {
namespace {

/// Enough to fill a lane.
constexpr int kCopiesOfToken = 5;

int copiesNeeded(Cards which, const CardSet& set, const CardCounts& deck, const CardInfo& card) {
    const auto inDeck = [&](const CardInfo* one) {
        const auto found = deck.find(one->id);
        return one->starting ? 1 : found == deck.end() ? 0 : std::max(0, found->second);
    };
    if (which == Cards::OneOfEach)
        return 1;
    if (card.kind == "token") {
        const bool isMade = which == Cards::AllCopies ||
                            std::ranges::any_of(sets::cardsNaming(set, card.id), inDeck);
        return isMade ? kCopiesOfToken : 0;
    }
    if (card.kind == "power")
        return 0;
    if (which == Cards::Deck)
        return inDeck(&card);
    if (card.starting)
        return 1;
    // No deck of the app's may hold a paper card, but one on a table may.
    return card.paper ? sets::cardDocument(set, card.id).at("max").get<int>() : card.maxCopies;
}

/// All that shows on a printed card.
auto faceOf(const CardSet& set, const CardInfo& card, const std::string& language) {
    const std::string& note = card.note.in(language);
    const School* school = set.school(card.school);
    return std::tuple(card.name.in(language), note.empty() ? card.flavour.in(language) : note,
                      card.kind, card.art, card.cost, card.highestCost, card.attack, card.defence,
                      card.damage, card.family, card.stops,
                      school != nullptr ? school->name.in(language) + school->colour : "");
}

/// Those that were printed from the earlier version, and are still right.
int copiesAtHand(const PrintJob& job, const CardInfo& card, const CardCounts& earlierDeck) {
    const CardInfo* before = job.since ? job.since->find(card.id) : nullptr;
    if (before == nullptr ||
        faceOf(*job.since, *before, job.language) != faceOf(*job.set, card, job.language))
        return 0;
    return copiesNeeded(job.cards, *job.since, earlierDeck, *before);
}

} // namespace

std::vector<PrintedCopies> printRun(const PrintJob& job) {
    // The standard deck is part of the set, and so has versions too.
    const CardCounts earlierDeck = job.since && job.deck == countCards(job.set->standardDeck())
                                       ? countCards(job.since->standardDeck())
                                       : job.deck;
    std::vector<PrintedCopies> run;
    for (const CardInfo& card : job.set->cards()) {
        const int count = copiesNeeded(job.cards, *job.set, job.deck, card) -
                          copiesAtHand(job, card, earlierDeck);
        if (count > 0)
            run.push_back({&card, count});
    }
    return run;
}

bool rulesDiffer(const CardSet& one, const CardSet& other) {
    return std::ranges::any_of(sets::houseFields(one.game()), [&](const sets::SetField& field) {
        const std::string key = field.key.substr(field.key.find('.') + 1);
        return field.type == sets::SetField::Type::Number
                   ? one.rule(key) != other.rule(key)
                   : sets::variantOf(one, key) != sets::variantOf(other, key);
    });
}

} // namespace rr::paper
