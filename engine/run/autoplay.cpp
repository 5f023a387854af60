#include "engine/run/autoplay.h"

#include "engine/ai/thinker.h"
#include "engine/core/json.h"
#include "engine/core/parallel.h"
#include "engine/lab/regression.h"
#include "engine/match/games.h"
#include "engine/run/offers.h"
#include "engine/run/picks.h"

#include <cmath>
#include <mutex>

namespace rr::run {
namespace {

/// A whole run replaces about this many cards, and holds about this many charms.
constexpr int kMostTrialSwaps = 16;
constexpr int kMostTrialCharms = 3;
/// How far a card and a charm are expected to move the score, before any is seen.
constexpr double kCardSpread = 0.03;
constexpr double kCharmSpread = 0.1;

/// The winner, or kNobody.
Seat playOut(const CardSetPtr& set, const Record& start, const std::array<ai::Player, 2>& players) {
    Match match = Match::start(set, start);
    // The players' seeds owe nothing to the deal's, which would give its cards away.
    Random seeds(deriveSeed(~start.seed, 0));
    const PlayerView first = match.view(0);
    std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            const std::array thinkers{
                std::make_unique<ai::Thinker<G>>(*typed.rules.game, players[0]),
                std::make_unique<ai::Thinker<G>>(*typed.rules.game, players[1])};
            while (!match.result()) {
                const PlayerView view = match.view(match.actor());
                const auto& seen = std::get<TypedView<G>>(view.typed().typed).view;
                match.play(thinkers[match.actor()]->decide(seen, seeds.next()).move);
            }
        },
        first.typed().typed);
    return match.result().value_or(Result{}).winner;
}

Choice fightOf(const Run& run, const ai::Player& player) {
    const Record start = run.fight();
    const Seat own = start.seats[0].isPerson() ? 0 : 1;
    std::array<ai::Player, 2> players{player, player};
    players[other(own)] = ai::parsePlayer(run.rival().player);
    const Seat winner = playOut(run.cardSet(), start, players);
    return {winner == own       ? Choice::Verb::Win
            : winner == kNobody ? Choice::Verb::Draw
                                : Choice::Verb::Lose};
}

void tally(Clearances& clearances, const Run& run) {
    const bool won = run.phase() == Phase::Won;
    clearances.runs.add(won);
    clearances.byLeader[run.record().leader].add(won);
    if (run.rival().boss)
        clearances.byBoss[run.rival().character->id].add(won);
    clearances.byFight.resize(run.fights());
    int wins = 0;
    for (const Choice& choice : run.record().choices) {
        if (choice.verb == Choice::Verb::Win)
            clearances.byFight[wins++].add(true);
        else if (choice.verb == Choice::Verb::Lose)
            clearances.byFight[wins].add(false);
    }
}

/// Calls `play` on any thread, and then `take` with what it gave, one at a time.
template <class Play, class Take>
void playAll(const Autoplay& autoplay, int count, const Play& play, const Take& take) {
    std::mutex mutex;
    int done = 0;
    forEachInParallel(count, autoplay.threads, [&](int index) {
        const auto played = play(index);
        const std::scoped_lock lock(mutex);
        take(played);
        if (autoplay.onProgress)
            autoplay.onProgress(1.0 * ++done / count);
    });
}

/// A regression's terms: a leader's base, what a card or a charm is worth to all, and what more it
/// is worth to one leader. A card that one leader seldom holds then takes after the others.
class WorthTerms {
public:
    WorthTerms(const CardSet& set, const Book& book) {
        for (const CardInfo& card : set.cards()) {
            const auto suited = [&](const Camp& camp) {
                return std::ranges::count(camp.charms, card.id) > 0;
            };
            if (card.isDrawn())
                cards.push_back(card.id);
            else if (std::ranges::any_of(book.camps, suited))
                charms.push_back(card.id);
        }
        for (const std::string& id : cards)
            add(id, kCardSpread, book);
        for (const std::string& id : charms)
            add(id, kCharmSpread, book);
        for (const Camp& camp : book.camps)
            add(camp.leader, 1, book);
    }

    void weigh(std::vector<double>& weights, const std::string& id, int camp, double weight) const {
        weights[places_.at(id)] += weight;
        weights[places_.at(id) + 1 + camp] += weight;
    }
    [[nodiscard]] double worth(const lab::Regression& fit, const std::string& id, int camp) const {
        return fit.effects()[places_.at(id)] + fit.effects()[places_.at(id) + 1 + camp];
    }

    CardIds cards;
    CardIds charms;
    std::vector<double> spreads;

private:
    void add(const std::string& id, double spread, const Book& book) {
        places_[id] = static_cast<int>(spreads.size());
        spreads.push_back(spread);
        spreads.insert(spreads.end(), book.camps.size(), spread / 3);
    }

    std::map<std::string, int> places_;
};

/// The plain deck with some cards replaced at random, some of them from other schools.
CardIds trialDeck(const CardSet& set, const Camp& camp, const CardIds& pool, Random& chance) {
    CardIds deck = plainDeck(set, camp);
    for (int swaps = chance.below(kMostTrialSwaps + 1); swaps > 0;) {
        const CardInfo& card = *set.find(pool[chance.below(static_cast<int>(pool.size()))]);
        if (!suits(card, set.find(camp.leader)) && chance.below(2) == 0)
            continue;
        if (std::ranges::count(deck, card.id) < card.maxCopies)
            deck[chance.below(static_cast<int>(deck.size()))] = card.id;
        --swaps;
    }
    deck.push_back(camp.leader);
    return deck;
}

} // namespace

Clearances playRuns(const Autoplay& autoplay, int tier, Picks picks, int runs) {
    const Book& book = *autoplay.book;
    const auto play = [&](int index) {
        const Deal deal{book.game, book.version, tier == 0 ? book.dailyTier : tier,
                        deriveSeed(autoplay.seed, index) & kMaxRunSeed, tier == 0};
        Run run(autoplay.set, {deal, book.camps[index % book.camps.size()].leader}, autoplay.book);
        Random chance(deriveSeed(~autoplay.seed, index));
        while (!run.isOver()) {
            run.choose(run.phase() == Phase::Fight ? fightOf(run, autoplay.player)
                       : picks == Picks::Best      ? bestPick(run)
                                                   : randomPick(run, chance));
        }
        return run;
    };
    Clearances clearances;
    playAll(autoplay, runs, play, [&](const Run& run) { tally(clearances, run); });
    return clearances;
}

Json measureWorths(const Autoplay& autoplay, int matches) {
    const CardSet& set = *autoplay.set;
    const std::vector<Camp>& camps = autoplay.book->camps;
    const WorthTerms terms(set, *autoplay.book);
    const auto play = [&](int index) {
        Random chance(deriveSeed(autoplay.seed, index));
        std::vector<double> weights(terms.spreads.size());
        Record start;
        start.game = set.game();
        start.seed = chance.next() & kMaxSeed;
        std::array<CardIds, 2>& decks = start.decks.emplace();
        for (const Seat seat : {0, 1}) {
            const int camp = chance.below(static_cast<int>(camps.size()));
            CardIds charms = terms.charms;
            chance.shuffle(charms);
            charms.resize(std::min<std::size_t>(chance.below(kMostTrialCharms + 1), charms.size()));
            decks[seat] = trialDeck(set, camps[camp], terms.cards, chance);
            start.headStarts[seat] = {charms, {}, decks[seat]};
            for (const CardIds* held : {&decks[seat], &charms}) {
                for (const std::string& id : *held)
                    terms.weigh(weights, id, camp, seat == 0 ? 1 : -1);
            }
        }
        const Seat winner = playOut(autoplay.set, start, {autoplay.player, autoplay.player});
        return std::pair(weights, winner == kNobody ? 0 : 0.5 - winner);
    };
    lab::Regression fit(terms.spreads);
    playAll(autoplay, matches, play,
            [&](const auto& played) { fit.add(played.first, played.second); });
    fit.fit();

    Json worths = Json::object();
    for (int camp = 0; camp < std::ssize(camps); ++camp) {
        for (const CardIds* ids : {&terms.cards, &terms.charms}) {
            for (const std::string& id : *ids)
                worths[camps[camp].leader][id] = std::lround(1000 * terms.worth(fit, id, camp));
        }
    }
    return worths;
}

} // namespace rr::run
