#include "engine/draft/document.h"

#include "engine/core/json.h"
#include "engine/match/legality.h"

namespace rr::draft {
namespace {

Json bundlesJson(const CardSet& set, const std::vector<Bundle>& bundles) {
    Json list = Json::array();
    for (const Bundle& bundle : bundles)
        list.push_back({{"theme", bundle.theme->id}, {"cards", idsOf(set, bundle.cards)}});
    return list;
}

/// Unlike lab::placesOf, it keeps their order.
Places cardsAt(Fields& parent, std::string_view key, std::size_t most, const CardSet& set) {
    Places cards;
    for (const std::string& id : parent.strings(key, most))
        cards.push_back(lab::placesOf(set, {id}).front());
    return cards;
}

std::vector<Bundle> bundlesAt(Fields& parent, std::string_view key, std::size_t most,
                              const CardSet& set) {
    std::vector<Bundle> bundles;
    for (Fields& bundle : parent.objects(key, most)) {
        bundles.push_back({&themeNamed(set.game(), bundle.string("theme")),
                           cardsAt(bundle, "cards", kLargestBundle, set)});
        if (bundles.back().cards.empty())
            bundle.refuse("cards", phrase("draft.empty-bundle"));
    }
    return bundles;
}

/// Picks are sound if the dealer can always make a legal deck of them.
void requireSoundPicks(const Draft& draft) {
    const Dealer dealer(draft.set);
    if (std::ranges::count(dealer.starts(), draft.start) == 0)
        throw InputError(phrase("draft.bad-leader"));
    const Text label = phrase("draft.deck");
    if (draft.offer.empty())
        requireLegal(*draft.set, idsOf(*draft.set, draft.deck()), label);
    for (const Bundle& bundle : draft.offer) {
        CardCounts cards = countCards(idsOf(*draft.set, draft.deck()));
        for (const std::string& id : idsOf(*draft.set, bundle.cards))
            ++cards[id];
        for (const DeckFault& fault : deckFaults(*draft.set, cards)) {
            if (fault.type != DeckFault::Type::TooFew)
                throw InputError(phrase("deck.illegal", {label, describe(fault)}));
        }
    }
}

} // namespace

Json writeDraft(const Draft& draft) {
    const CardSet& set = *draft.set;
    Json json{{"format", kDraftFormat},
              {"set", set.hash()},
              {"seed", draft.seed},
              {"level", ai::nameOf(draft.level)},
              {"offersVersion", draft.offersVersion},
              {"start", idsOf(set, draft.start)},
              {"picks", bundlesJson(set, draft.picks)},
              {"offer", bundlesJson(set, draft.offer)},
              {"rivals", Json::array()},
              {"givenUp", draft.givenUp},
              {"kept", draft.kept}};
    for (const Rival& rival : draft.rivals)
        json["rivals"].push_back(
            {{"id", rival.id}, {"name", rival.name}, {"deck", idsOf(set, rival.deck)}});
    if (draft.replay)
        json["replay"] = {
            {"matches", draft.replay->matches},
            {"halfPoints", std::lround(2 * draft.replay->score * draft.replay->matches)}};
    return json;
}

Draft readDraft(const Json& json, const CardSetPtr& set) {
    Fields fields(json, "draft");
    fields.integer("format", 1, kDraftFormat);
    if (fields.string("set") != set->hash())
        fields.refuse("set", phrase("draft.other-set"));
    Draft draft{.set = set,
                .seed = fields.seed("seed"),
                .level = ai::levelNamed(fields.string("level")),
                .offersVersion = fields.integer("offersVersion", 1, INT32_MAX),
                .start = cardsAt(fields, "start", 1, *set),
                .picks = bundlesAt(fields, "picks", kMaxDeckSize, *set),
                .offer = bundlesAt(fields, "offer", kBundlesOnOffer, *set),
                .givenUp = fields.flag("givenUp"),
                .kept = fields.flag("kept")};
    requireSoundPicks(draft);
    for (Fields& rival : fields.objects("rivals", kRivals)) {
        draft.rivals.push_back({rival.string("id"), rival.string("name"),
                                cardsAt(rival, "deck", kMaxDeckSize + 1, *set)});
        requireLegal(*set, idsOf(*set, draft.rivals.back().deck), phrase("draft.rival-deck"));
    }
    if (!draft.rivals.empty() && draft.rivals.size() < kRivals)
        fields.refuse("rivals", phrase("draft.few-rivals"));
    if (fields.has("replay")) {
        Fields replay = fields.object("replay");
        const int matches = replay.integer("matches", 1, INT32_MAX / 2);
        draft.replay = {matches, replay.integer("halfPoints", 0, 2 * matches) / 2.0 / matches};
    }
    return draft;
}

} // namespace rr::draft
