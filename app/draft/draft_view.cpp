#include "app/draft/draft_view.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "database/draft_store.h"
#include "engine/draft/verdict.h"

namespace rr::app {
namespace {

/// Its icon, and the kind of card whose colour it takes.
std::pair<QString, QString> emblemOfTheme(std::string_view theme) {
    static const std::map<std::string_view, std::pair<QString, QString>> emblems{
        {"school", {"star", "troop"}},        {"recruits", {"troop", "troop"}},
        {"hitters", {"attack", "attack"}},    {"wall", {"shield", "dodge"}},
        {"cheese", {"cheese", "recovery"}},   {"weapons", {"target", "bonus"}},
        {"tricks", {"spell", "spell"}},       {"time", {"last-turn", "riposte"}},
        {"supplies", {"hand", "token"}},      {"flurry", {"bolt", "attack"}},
        {"heavy", {"glove", "attack"}},       {"openers", {"target", "spell"}},
        {"guard", {"shield", "dodge"}},       {"counters", {"riposte", "riposte"}},
        {"corner", {"recovery", "recovery"}}, {"rhythm", {"hand", "bonus"}}};
    const auto found = emblems.find(theme);
    return found != emblems.end() ? found->second : std::pair<QString, QString>("dice", "power");
}

DraftBundle shownBundle(const draft::Draft& draft, const draft::Bundle& bundle) {
    const CardSet& set = *draft.set;
    DraftBundle shown{.title = inUiLanguage(bundle.theme->title()),
                      .blurb = inUiLanguage(bundle.theme->blurb())};
    std::tie(shown.icon, shown.kind) = emblemOfTheme(bundle.theme->id);
    draft::Places deck = draft.deck();
    for (const int place : bundle.cards) {
        shown.cards << CardData(draft.set, set.cards()[place]);
        deck.push_back(place);
    }
    shown.deck = heldDeck(draft.set, draft::idsOf(set, deck));
    return shown;
}

int cardsSharedWith(const draft::Draft& draft, draft::Places deck) {
    int shared = 0;
    for (const draft::Bundle& pick : draft.picks) {
        for (const int place : pick.cards) {
            if (const auto copy = std::ranges::find(deck, place); copy != deck.end()) {
                deck.erase(copy);
                ++shared;
            }
        }
    }
    return shared;
}

QList<DraftRival> shownRivals(const db::SavedDraft& saved) {
    const draft::Draft& draft = saved.draft;
    QList<DraftRival> rivals;
    for (const draft::Rival& rival : draft.rivals)
        rivals << DraftRival{.name = qt(rival.name),
                             .face = "portraits/" + qt(rival.id),
                             .deck = heldDeck(draft.set, draft::idsOf(*draft.set, rival.deck)),
                             .shared = cardsSharedWith(draft, rival.deck),
                             .isNext = draft.awaitsMatch() && rivals.size() == draft.rivalsMet()};
    qsizetype met = 0;
    for (std::size_t match = 0; match < draft.finishes.size(); ++match) {
        if (draft.finishes[match] == draft::Finish::Draw)
            continue;
        DraftRival& rival = rivals[met++];
        rival.beaten = draft.finishes[match] == draft::Finish::Win;
        rival.lostTo = !rival.beaten;
        rival.matchId = static_cast<int>(saved.matchIds[match]);
    }
    return rivals;
}

} // namespace

DraftView viewOfDraft(const db::SavedDraft& saved) {
    const draft::Draft& draft = saved.draft;
    DraftView view{
        .key = saved.key,
        .level = qt(ai::nameOf(draft.level)),
        .picked = static_cast<int>(draft.picks.size()),
        .picks = draft.pickCount(),
        .deck = heldDeck(draft.set, draft::idsOf(*draft.set, draft.deck())),
        .fullSize = draft.set->minDeck(),
        .rivals = shownRivals(saved),
        .nextRival = draft.awaitsMatch() ? qt(draft.rivals[draft.rivalsMet()].name) : QString(),
        .matchBegun = saved.matchIds.back() != 0,
        .justDrew = !draft.finishes.empty() && draft.finishes.back() == draft::Finish::Draw,
        .wins = draft.wins(),
        .winsNeeded = draft::kWinsToWin,
        .losses = draft.losses(),
        .lossesAllowed = draft::kLossesToLose,
        .won = draft.isWon(),
        .kept = draft.kept,
        .replayLevel = qt(ai::nameOf(draft::replayLevelOf(draft)))};
    for (const draft::Bundle& bundle : draft.offer)
        view.offer << shownBundle(draft, bundle);
    if (draft.replay) {
        view.verdict = inUiLanguage(draft::verdictOn(*draft.replay, view.wins, view.losses));
        view.replays = draft.replay->matches;
    }
    return view;
}

} // namespace rr::app
