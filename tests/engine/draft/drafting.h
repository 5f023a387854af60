#pragma once

#include "engine/draft/draft.h"
#include "tests/engine/support.h"

namespace rr::test {

/// The second edition as it once was, which no retuning changes.
inline CardSetPtr draftedSet(GameId game, const std::function<void(Json&)>& change = {}) {
    Json json = parseJson(fixture("sets/" + std::string(nameOf(game)) + "-format-3.json"));
    if (change)
        change(json);
    return CardSet::parse(json);
}

/// Rivals who pick by chance alone, and so at once.
inline std::vector<draft::Rival> hastyRivals(const draft::Draft& draft) {
    const draft::Dealer dealer(draft.set);
    return draft::draftRivals(dealer, draft::Ratings(dealer, {draft.set}, {0}), draft.seed);
}

/// After so many picks of the first bundle.
inline draft::Draft draftAfter(const CardSetPtr& set, int picks, std::uint64_t seed = 7) {
    const draft::Dealer dealer(set);
    draft::Draft draft = draft::Draft::begin(dealer, seed, ai::Level::Novice, dealer.starts()[0]);
    for (int pick = 0; pick < picks; ++pick)
        draft.take(dealer, 0);
    return draft;
}

/// Ready for its first match.
inline draft::Draft wholeDraft(const CardSetPtr& set, std::uint64_t seed = 7) {
    draft::Draft draft = draftAfter(set, draft::picksLeft(*set, {}), seed);
    draft.rivals = hastyRivals(draft);
    return draft;
}

} // namespace rr::test
