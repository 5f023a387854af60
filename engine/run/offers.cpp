#include "engine/run/offers.h"

namespace rr::run {
namespace {

Random streamAt(const Deal& deal, Stream stream, int wins, int serial) {
    std::uint64_t seed =
        deriveSeed(deal.seed, 2 * static_cast<int>(deal.game) + (deal.daily ? 1 : 0));
    for (const int part : {static_cast<int>(stream), wins, serial})
        seed = deriveSeed(seed, part);
    return Random(seed);
}

bool hasRoom(const CardSet& set, const CardIds& deck, const std::string& leader,
             const std::string& id) {
    const CardInfo* card = set.find(id);
    return card != nullptr && suits(*card, set.find(leader)) &&
           std::ranges::count(deck, id) < card->maxCopies;
}

/// Different cards as far as possible. Empty if the deck has no room for a whole bundle.
CardIds drawBundle(const Run& run, CardIds cards, Random& chance) {
    chance.shuffle(cards);
    CardIds drawn;
    for (int copy = 1; copy <= kBundleCards; ++copy) {
        for (const std::string& card : cards) {
            if (std::ssize(drawn) < kBundleCards && run.roomFor(card) >= copy)
                drawn.push_back(card);
        }
    }
    if (std::ssize(drawn) < kBundleCards)
        return {};
    std::ranges::sort(drawn, {}, [&](const std::string& id) {
        const CardInfo& card = *run.cardSet()->find(id);
        return std::pair(card.cost, card.number);
    });
    return drawn;
}

std::vector<const Theme*> shuffledThemes(const Book& book, std::string_view leader,
                                         Random& chance) {
    std::vector<const Theme*> themes;
    for (const Theme& theme : book.themes) {
        if (theme.leader == leader)
            themes.push_back(&theme);
    }
    chance.shuffle(themes);
    return themes;
}

/// Those not yet held, shuffled: the ones that suit the leader, then the others.
CardIds charmsLeft(const Run& run, Random& chance) {
    CardIds suited = run.camp().charms;
    CardIds others;
    for (const Camp& camp : run.book().camps) {
        for (const std::string& charm : camp.charms) {
            if (std::ranges::count(suited, charm) + std::ranges::count(others, charm) == 0)
                others.push_back(charm);
        }
    }
    chance.shuffle(suited);
    chance.shuffle(others);
    suited.insert(suited.end(), others.begin(), others.end());
    std::erase_if(suited, [&](const std::string& charm) {
        return run.cardSet()->find(charm) == nullptr ||
               std::ranges::count(run.heldCharms(), charm) > 0;
    });
    return suited;
}

/// A charm beyond those that every second win brings, if that leaves room for them. Else none.
CardIds extraCharm(const Run& run, Random& chance) {
    int charms = static_cast<int>(run.heldCharms().size());
    for (int win = run.wins() + 1; win < run.fights(); ++win)
        charms += bringsCharm(win) ? 1 : 0;
    const CardIds left = charmsLeft(run, chance);
    return charms < kMaxStartingPowers && !left.empty() ? CardIds{left.front()} : CardIds{};
}

Boon normalPrize(const Run& run, const Character& character) {
    const int copies = std::min(kTrophyCards, run.roomFor(character.trophy));
    if (copies <= 0)
        return {Boon::Kind::Swap};
    return {Boon::Kind::Trophy, CardIds(copies, character.trophy)};
}

/// A charm where the win itself brings none.
Boon toughPrize(const Run& run, Random& chance) {
    const CardIds charm = extraCharm(run, chance);
    if (!bringsCharm(run.wins() + 1) && !charm.empty())
        return {Boon::Kind::Charm, charm};
    const bool heals = run.tier().rests && run.lives() < run.tier().lives;
    return {heals ? Boon::Kind::Life : Boon::Kind::Bundle};
}

} // namespace

Random streamOf(const Run& run, Stream stream, int serial) {
    return streamAt(run.record().deal, stream, run.wins(), serial);
}

CardIds plainDeck(const CardSet& set, const Camp& camp) {
    CardIds deck;
    for (const std::string& id : camp.starter) {
        if (std::ssize(deck) < set.maxDeck() && hasRoom(set, deck, camp.leader, id))
            deck.push_back(id);
    }
    for (const CardInfo& card : set.cards()) {
        while (std::ssize(deck) < set.minDeck() && hasRoom(set, deck, camp.leader, card.id))
            deck.push_back(card.id);
    }
    return deck;
}

Rival rivalAt(const CardSet& set, const Book& book, const Tier& tier, const Character& character,
              int stage, bool tough) {
    CardIds deck = plainDeck(set, book.campOf(character.leader));
    int upgrades = std::min(tier.upgrades.at(stage), static_cast<int>(deck.size()));
    for (const std::string& id : character.upgrades) {
        if (upgrades > 0 && hasRoom(set, deck, character.leader, id)) {
            deck.pop_back();
            deck.insert(deck.begin(), id);
            --upgrades;
        }
    }
    deck.push_back(character.leader);
    return {.character = &character,
            .tough = tough,
            .player = tier.players.at(stage),
            .deck = deck,
            .trick = tough ? character.toughTrick : character.trick};
}

Rival bossOf(const Run& run) {
    const std::vector<Character>& bosses = run.book().bosses;
    const int place =
        streamAt(run.record().deal, Stream::Boss, 0, 0).below(static_cast<int>(bosses.size()));
    Rival boss =
        rivalAt(*run.cardSet(), run.book(), run.tier(), bosses[place], run.stages().back());
    boss.boss = true;
    return boss;
}

Boon::Kind stopAfter(const Run& run, int win) {
    const int first = streamAt(run.record().deal, Stream::Stops, 0, 0).below(2);
    return (first + win / 2) % 2 == 0 ? Boon::Kind::Swap : Boon::Kind::Borrow;
}

std::vector<Rival> offerRivals(const Run& run) {
    if (run.wins() + 1 == run.fights())
        return {bossOf(run)};
    // One order for the whole step, so that each loss moves on to two who have not yet been seen.
    std::vector<const Character*> cast;
    for (const Character& character : run.book().rivals)
        cast.push_back(&character);
    streamOf(run, Stream::Rivals).shuffle(cast);
    std::erase_if(cast, [&](const Character* one) { return one->id == run.record().leader; });
    std::ranges::stable_partition(cast, [&](const Character* one) {
        return std::ranges::count(run.beaten(), one, &Rival::character) == 0;
    });
    // The two of a pair are of different schools, as far as can be.
    for (auto first = cast.begin(); cast.end() - first > 1; first += 2) {
        const auto second = std::find_if(first + 1, cast.end(), [&](const Character* one) {
            return one->leader != (*first)->leader;
        });
        if (second != cast.end())
            std::rotate(first + 1, second, second + 1);
    }

    Random chance = streamOf(run, Stream::Rivals, 1 + run.setbacks());
    std::vector<Rival> rivals;
    for (const int extra : {0, 1}) {
        const Character& character = *cast[(2 * run.setbacks() + extra) % cast.size()];
        const int stage = std::min(run.stages()[run.wins()] + extra, kStages - 1);
        rivals.push_back(
            rivalAt(*run.cardSet(), run.book(), run.tier(), character, stage, extra == 1));
        rivals.back().prize = extra == 1 ? toughPrize(run, chance) : normalPrize(run, character);
    }
    return rivals;
}

std::vector<Bundle> offerBundles(const Run& run, int serial) {
    Random chance = streamOf(run, Stream::Bundles, serial);
    std::vector<const Theme*> themes = shuffledThemes(run.book(), run.record().leader, chance);
    const std::vector<const Theme*> common = shuffledThemes(run.book(), "", chance);
    // One or two of the leader's school come first; its others only make up the number.
    const auto own = std::min<std::ptrdiff_t>(1 + chance.below(2), std::ssize(themes));
    themes.insert(themes.begin() + own, common.begin(), common.end());

    std::vector<Bundle> bundles;
    for (const Theme* theme : themes) {
        const CardIds cards = drawBundle(run, theme->cards, chance);
        const bool isNew = std::ranges::count(bundles, cards, &Bundle::cards) == 0;
        if (!cards.empty() && isNew && std::ssize(bundles) < kOptions)
            bundles.push_back({theme, cards});
    }
    chance.shuffle(bundles);
    return bundles;
}

std::vector<Bundle> offerLoans(const Run& run) {
    Random chance = streamOf(run, Stream::Loans);
    std::vector<Bundle> bundles;
    for (const Camp& camp : run.book().camps) {
        if (camp.leader == run.record().leader || std::ssize(bundles) == kOptions)
            continue;
        for (const Theme* theme : shuffledThemes(run.book(), camp.leader, chance)) {
            CardIds cards = theme->cards;
            std::erase_if(cards, [&](const std::string& id) {
                const CardInfo* card = run.cardSet()->find(id);
                return card == nullptr || card->school.empty();
            });
            if (cards = drawBundle(run, cards, chance); !cards.empty()) {
                bundles.push_back({theme, cards});
                break;
            }
        }
    }
    return bundles;
}

CardIds offerCharms(const Run& run) {
    Random chance = streamOf(run, Stream::Charms);
    CardIds charms = charmsLeft(run, chance);
    if (std::ssize(run.heldCharms()) >= kMaxStartingPowers)
        return {};
    // The last of the three may suit another school, and tempt the deck its way.
    if (const int spare = static_cast<int>(charms.size()) - kOptions; spare > 0) {
        std::swap(charms[kOptions - 1], charms[kOptions - 1 + chance.below(spare + 1)]);
        charms.resize(kOptions);
    }
    return charms;
}

std::vector<Boon> offerBoons(const Run& run) {
    using enum Boon::Kind;
    Random chance = streamOf(run, Stream::Boons);
    const Boon sure{stopAfter(run, run.wins())};
    const CardIds charm = extraCharm(run, chance);
    const bool mayWager = run.lives() > 1 && !charm.empty();
    const bool mayRest = run.tier().rests && run.lives() < run.tier().lives;
    if (mayRest && (!mayWager || chance.below(2) == 0))
        return {sure, {Life}};
    if (mayWager)
        return {sure, {Wager, charm}};
    return {sure, {sure.kind == Swap ? Borrow : Swap}};
}

} // namespace rr::run
