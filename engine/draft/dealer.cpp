#include "engine/draft/dealer.h"

#include "engine/match/legality.h"

#include <algorithm>

namespace rr::draft {
namespace {

constexpr int kUsualPicks = 10;
/// A card comes up more often the more copies are left of it, up to this many.
constexpr int kMostCopiesShuffled = 7;

int bundleSizeOf(const CardSet& set) {
    return std::clamp((set.minDeck() + kUsualPicks / 2) / kUsualPicks, 1, kLargestBundle);
}

const CardInfo* leaderIn(const CardSet& set, const Places& held) {
    const CardInfo* first = held.empty() ? nullptr : &set.cards()[held.front()];
    return first != nullptr && first->isLeader() ? first : nullptr;
}

int cardsLacking(const CardSet& set, const Places& held) {
    const int size = static_cast<int>(held.size()) - (leaderIn(set, held) != nullptr ? 1 : 0);
    return std::max(0, set.minDeck() - size);
}

int copiesFor(const CardSet& set, const CardInfo* leader) {
    int copies = 0;
    for (const CardInfo& card : set.cards())
        copies += suits(card, leader) ? card.maxCopies : 0;
    return copies;
}

/// For each bundle, the themes to try in turn. One has the backbone of a deck and one does not.
/// The third is by turns the school's and any staple.
std::array<std::vector<const Theme*>, kBundlesOnOffer> themesToTry(GameId game, Random& chance,
                                                                   bool withSchool) {
    std::vector<const Theme*> shuffled;
    for (const Theme& theme : themesOf(game))
        shuffled.push_back(&theme);
    chance.shuffle(shuffled);
    std::array orders{shuffled, shuffled, shuffled};
    std::ranges::stable_partition(orders[1], &Theme::isBackbone);
    std::ranges::stable_partition(orders[2], std::not_fn(&Theme::isBackbone));
    chance.shuffle(orders[0]);
    if (withSchool)
        orders[0].insert(orders[0].begin(), &schoolTheme());
    else
        std::ranges::stable_partition(orders[0], &Theme::isStaple);
    for (std::vector<const Theme*>& order : orders)
        order.push_back(&mixedTheme());
    return orders;
}

} // namespace

int picksLeft(const CardSet& set, const Places& held) {
    return (cardsLacking(set, held) + bundleSizeOf(set) - 1) / bundleSizeOf(set);
}

Dealer::Dealer(CardSetPtr set) : set_(std::move(set)) {
    std::vector themes{&schoolTheme(), &mixedTheme()};
    for (const Theme& theme : themesOf(set_->game()))
        themes.push_back(&theme);
    for (const Theme* theme : themes)
        members_[theme] = {};

    int mostCopies = copiesFor(*set_, nullptr);
    for (int place = 0; place < std::ssize(set_->cards()); ++place) {
        const CardInfo& card = set_->cards()[place];
        if (card.isLeader() && card.maxCopies > 0) {
            const int copies = copiesFor(*set_, &card);
            mostCopies = std::max(mostCopies, copies);
            if (copies >= set_->minDeck())
                starts_.push_back({place});
        }
        for (auto& [theme, members] : members_) {
            if (card.isDrawn() && theme->fits(card))
                members.push_back(place);
        }
    }
    if (mostCopies < set_->minDeck())
        throw InputError(phrase("draft.small-set", {set_->minDeck(), mostCopies}));
    if (starts_.empty())
        starts_.emplace_back();
}

Places Dealer::bundleOf(const Theme& theme, std::uint64_t shuffle, const Places& held,
                        const Offer& beside) const {
    const bool isLastResort = &theme == &mixedTheme();
    const CardInfo* leader = leaderIn(*set_, held);
    // Whether it is a repeat, where the shuffle put it, and its card.
    std::vector<std::tuple<bool, std::uint64_t, int>> copies;
    for (const int place : members_.at(&theme)) {
        const CardInfo& card = set_->cards()[place];
        const bool isShown = std::ranges::any_of(beside, [&](const Bundle& bundle) {
            return std::ranges::count(bundle.cards, place) > 0;
        });
        if (!suits(card, leader) || (isShown && !isLastResort))
            continue;
        const int first = static_cast<int>(std::ranges::count(held, place));
        const std::uint64_t stream = deriveSeed(shuffle, card.number);
        for (int copy = first; copy < std::min(card.maxCopies, first + kMostCopiesShuffled); ++copy)
            copies.emplace_back(isShown, scramble(stream + copy), place);
    }
    std::ranges::sort(copies);

    const int size = std::min(bundleSizeOf(*set_), cardsLacking(*set_, held));
    Places cards;
    for (const auto& [isRepeat, rank, place] : copies) {
        if (isLastResort || std::ranges::count(cards, place) < 2)
            cards.push_back(place);
        if (std::ssize(cards) == size) {
            std::ranges::sort(cards, {},
                              [&](int one) { return std::pair(set_->cards()[one].cost, one); });
            return cards;
        }
    }
    return {};
}

Offer Dealer::offer(std::uint64_t seed, const Places& held) const {
    const int left = picksLeft(*set_, held);
    if (left == 0)
        return {};
    Random chance(deriveSeed(seed, left));
    Offer offer;
    for (const auto& themes : themesToTry(set_->game(), chance, left % 2 == 0)) {
        const std::uint64_t shuffle = chance.next();
        for (const Theme* theme : themes) {
            if (theme != &mixedTheme() && std::ranges::count(offer, theme, &Bundle::theme) > 0)
                continue;
            Places cards = bundleOf(*theme, shuffle, held, offer);
            if (!cards.empty() && std::ranges::count(offer, cards, &Bundle::cards) == 0) {
                offer.push_back({theme, std::move(cards)});
                break;
            }
        }
    }
    chance.shuffle(offer);
    return offer;
}

Places Dealer::draft(std::uint64_t seed, Places held, const Chooser& choose) const {
    while (picksLeft(*set_, held) > 0) {
        const Offer bundles = offer(seed, held);
        const Places& taken = bundles.at(choose(bundles, held)).cards;
        held.insert(held.end(), taken.begin(), taken.end());
    }
    return held;
}

Chooser atRandom(Random& chance) {
    return [&chance](const Offer& offer, const Places&) {
        return chance.below(static_cast<int>(offer.size()));
    };
}

} // namespace rr::draft
