#include "engine/draft/document.h"
#include "engine/draft/trial.h"
#include "engine/draft/verdict.h"
#include "tests/engine/draft/drafting.h"

#include <set>

namespace rr::test {
namespace {

using draft::Dealer;
using draft::Finish;

/// A Ring set with only those copies, and a deck of that size.
CardSetPtr fewCardsToDraft(const CardCounts& copies, int deckSize) {
    Json json = CardSet::builtIn(GameId::Ring)->json();
    json["rules"]["minDeck"] = deckSize;
    for (Json& card : json["cards"]) {
        const auto kept = copies.find(card["id"].get<std::string>());
        card["deck"] = card["max"] = kept == copies.end() ? 0 : kept->second;
    }
    return CardSet::parse(json);
}

bool isLegalDraft(const CardSet& set, const draft::Places& deck) {
    const std::vector<DeckFault> faults = deckFaults(set, countCards(draft::idsOf(set, deck)));
    return faults.empty() || falseBecause(about(describe(faults.front()).in("en")));
}

class DraftOffers : public QObject {
    Q_OBJECT

private slots:
    void makeALegalDeckWhateverIsPicked_data() { addGameRows(); }
    void makeALegalDeckWhateverIsPicked() {
        QFETCH(GameId, game);
        for (const Edition edition : kEditions) {
            const Dealer dealer(CardSet::builtIn(game, edition));
            QCOMPARE(dealer.starts().size(), edition == Edition::First ? 1U : 4U);
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                Random chance(seed);
                const draft::Places& start = dealer.starts()[seed % dealer.starts().size()];
                QVERIFY(isLegalDraft(*dealer.set(),
                                     dealer.draft(seed, start, draft::atRandom(chance))));
            }
        }
    }

    void areThreeBundlesThatShareNoCardAndKeepToTheirThemes_data() { addGameRows(); }
    void areThreeBundlesThatShareNoCardAndKeepToTheirThemes() {
        QFETCH(GameId, game);
        const Dealer dealer(draftedSet(game));
        std::set<std::string> titles;
        int picks = 0;
        Random chance(1);
        const draft::Chooser inspect = [&](const draft::Offer& offer, const draft::Places&) {
            ++picks;
            softCompare(offer.size(), 3U);
            std::map<int, std::set<const draft::Theme*>> holders;
            for (const draft::Bundle& bundle : offer) {
                softCompare(bundle.cards.size(), 3U);
                softVerify(!bundle.theme->blurb().in("fr").empty(), "a blurb is missing");
                titles.insert(bundle.theme->title().in("en"));
                for (const int place : bundle.cards) {
                    softVerify(bundle.theme->fits(dealer.set()->cards()[place]), "off its theme");
                    holders[place].insert(bundle.theme);
                    softCompare(holders[place].size(), 1U);
                }
            }
            return chance.below(3);
        };
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            std::ignore = dealer.draft(seed, dealer.starts()[seed % 4], inspect);
        QCOMPARE(picks, 200);
        QCOMPARE_GT(titles.size(), draft::themesOf(game).size());
    }

    void neverStarveACellarOfCheese() {
        const Dealer dealer(draftedSet(GameId::Affinage));
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            int offered = 0;
            std::ignore = dealer.draft(
                seed, dealer.starts()[0], [&](const draft::Offer& offer, const draft::Places&) {
                    const auto isCheese = [](const draft::Bundle& one) {
                        return one.theme->id == "cheese";
                    };
                    offered += static_cast<int>(std::ranges::count_if(offer, isCheese));
                    return static_cast<int>(std::ranges::find_if_not(offer, isCheese) -
                                            offer.begin());
                });
            QCOMPARE_GE(offered, 5);
        }
    }

    void areTheSameForEveryDrafterOfASeed() {
        const Dealer dealer(CardSet::builtIn(GameId::Affinage));
        const draft::Draft mine = draftAfter(dealer.set(), 0, 11);
        for (const draft::Rival& rival : hastyRivals(mine)) {
            const draft::Places first(rival.deck.begin(), rival.deck.begin() + 3);
            QCOMPARE(std::ranges::count(mine.offer, first, &draft::Bundle::cards), 1);
        }
        QVERIFY(dealer.offer(12, {}) != mine.offer);
    }

    void useUpASetThatHasJustEnoughCards() {
        const Dealer dealer(fewCardsToDraft({{"jab", 20}, {"block", 8}, {"hook", 1}}, 29));
        Random chance(3);
        const draft::Places deck = dealer.draft(3, {}, draft::atRandom(chance));
        QCOMPARE(countCards(draft::idsOf(*dealer.set(), deck)),
                 (CardCounts{{"jab", 20}, {"block", 8}, {"hook", 1}}));
    }

    void areSmallerForASmallDeck() {
        const draft::Draft small = draftAfter(fewCardsToDraft({{"jab", 9}, {"hook", 9}}, 8), 0);
        QCOMPARE(small.pickCount(), 8);
        QCOMPARE(small.offer.size(), 2U);
    }

    void leaveOutALeaderWhoHasTooFewCardsAndRefuseASetThatHas() {
        const auto onlySluggers = [](int deckSize) {
            return draftedSet(GameId::Ring, [=](Json& set) {
                set["rules"]["minDeck"] = deckSize;
                for (Json& card : set["cards"]) {
                    if (card["kind"] != "leader" && card.value("school", "") != "sluggers")
                        card["deck"] = card["max"] = 0;
                }
            });
        };
        const Dealer dealer(onlySluggers(12));
        QCOMPARE(dealer.starts().size(), 1U);
        QCOMPARE(draft::idsOf(*dealer.set(), dealer.starts()[0]), CardIds{"lulu"});
        QCOMPARE(refusal([&] { Dealer{onlySluggers(30)}; }),
                 "a deck needs 30 cards, and this set offers only 16");
    }
};
RR_TEST_CLASS(DraftOffers);

class DraftRatings : public QObject {
    Q_OBJECT

private slots:
    void findTheCardThatASetHasMadeStrong() {
        for (const std::string strong : {"hook", "cross"}) {
            Json json =
                fewCardsToDraft({{"hook", 30}, {"cross", 30}, {"breather", 30}}, 12)->json();
            for (Json& card : json["cards"]) {
                if (card["id"] == strong)
                    card["damage"] = 5;
            }
            const Dealer dealer(CardSet::parse(json));
            const draft::Ratings ratings(dealer, {dealer.set()}, {600});
            CardCounts deck =
                countCards(draft::idsOf(*dealer.set(), dealer.draft(1, {}, ratings.drafter(1))));
            QCOMPARE_GE(deck[strong], 7);
        }
    }

    void beatRandomPicksOnAnyNumberOfThreads() {
        const Dealer dealer(draftedSet(GameId::Affinage));
        const draft::Ratings ratings(dealer, {.set = dealer.set(), .threads = 2}, {600});
        const auto scoreOf = [&](int games, int threads) {
            return draft::tryAgainstRandom(dealer, ratings,
                                           {.set = dealer.set(), .threads = threads}, games)
                .score;
        };
        QCOMPARE_GT(scoreOf(200, 2), 0.57);
        QCOMPARE(scoreOf(16, 1), scoreOf(16, 2));
    }
};
RR_TEST_CLASS(DraftRatings);

class DraftMatches : public QObject {
    Q_OBJECT

    static std::string verdict(double score, int wins, int losses, int matches = 400) {
        return draft::verdictOn({matches, score}, wins, losses).in("en");
    }

private slots:
    void goOnUntilThreeWinsOrTwoLossesAndADrawIsPlayedAgain() {
        draft::Draft played = wholeDraft(draftedSet(GameId::Ring));
        Strings rivals;
        std::set<std::uint64_t> deals;
        std::vector<bool> goesFirst;
        for (const Finish finish :
             {Finish::Win, Finish::Draw, Finish::Loss, Finish::Win, Finish::Win}) {
            QVERIFY(played.awaitsMatch());
            const Record record = played.nextMatch();
            QVERIFY(!Match::start(played.set, record).result());
            goesFirst.push_back(record.seats[0].isPerson());
            rivals.push_back(record.seats[goesFirst.back() ? 1 : 0].name);
            QCOMPARE(record.decks->at(goesFirst.back() ? 0 : 1),
                     draft::idsOf(*played.set, played.deck()));
            deals.insert(record.seed);
            played.finishes.push_back(finish);
        }
        QVERIFY(played.isWon() && !played.awaitsMatch());
        QCOMPARE(rivals[1], rivals[2]);
        QCOMPARE(std::set(rivals.begin(), rivals.end()).size(), 4U);
        QCOMPARE(deals.size(), 5U);
        QVERIFY(std::adjacent_find(goesFirst.begin(), goesFirst.end()) == goesFirst.end());

        played.finishes = {Finish::Loss, Finish::Win, Finish::Loss};
        QVERIFY(played.isOver() && !played.isWon());
    }

    void areReplayedAgainstOnlyTheRivalsThatWereMet() {
        const CardSetPtr set = fewCardsToDraft({{"haymaker", 12}, {"breather", 12}}, 12);
        draft::Draft played = wholeDraft(set);
        const draft::Places harmless = lab::placesOf(*set, CardIds(12, "breather"));
        const draft::Places fierce = lab::placesOf(*set, CardIds(12, "haymaker"));
        played.picks = {{.cards = harmless}};
        played.rivals[0].deck = fierce;
        played.rivals[1].deck = harmless;
        played.finishes = {Finish::Loss};
        const double againstOne = draft::replayDeck(played, {set}, {40}).score;
        QCOMPARE_LT(againstOne, 0.1);
        played.finishes.push_back(Finish::Loss);
        QVERIFY(isNear(draft::replayDeck(played, {set}, {80}).score, 0.25, 0.05));
    }

    void blameThePlayOnlyForAResultThatTheDeckSeldomGives() {
        QCOMPARE(verdict(0.8, 0, 2),
                 "Probably your play: with your deck, the computer wins 8 matches in 10 against "
                 "the same rivals, though bad luck still counts for a lot over 2 matches.");
        QVERIFY(beginsWith(verdict(0.8, 2, 2), "Not your deck"));
        QVERIFY(beginsWith(verdict(0.8, 0, 2, 20), "Not your deck"));
        QVERIFY(beginsWith(verdict(0.8, 3, 0), "Your deck helped"));
        QVERIFY(beginsWith(verdict(0.3, 3, 0), "Probably your play"));
        QVERIFY(contains(verdict(0.4, 3, 1), "cannot tell good play from good luck"));
        QVERIFY(beginsWith(verdict(0.3, 1, 2), "Your deck held you back"));
        QVERIFY(contains(verdict(0.02, 0, 1), "fewer than 1 match in 10"));
        QVERIFY(beginsWith(verdict(0.52, 0, 2), "Hard to say"));
        QVERIFY(beginsWith(verdict(0.5, 3, 0), "Hard to say"));
        QVERIFY(beginsWith(verdict(0.7, 3, 1, 10), "Hard to say"));
    }
};
RR_TEST_CLASS(DraftMatches);

class DraftDocuments : public QObject {
    Q_OBJECT

    static Json storedFor(GameId game) {
        return parseJson(fixture("drafts/" + std::string(nameOf(game)) + "-format-1.json"));
    }

private slots:
    void ofFormatOneOpenWhole() {
        const draft::Draft picking =
            draft::readDraft(storedFor(GameId::Ring), draftedSet(GameId::Ring));
        QCOMPARE(picking.picks.size(), 4U);
        QCOMPARE(picking.pickCount(), 10);
        QCOMPARE(draft::writeDraft(picking), storedFor(GameId::Ring));
        const draft::Draft ended =
            draft::readDraft(storedFor(GameId::Affinage), draftedSet(GameId::Affinage));
        QCOMPARE(ended.deck().size(), 31U);
        QVERIFY(ended.replay && ended.kept && ended.rivals.size() == 4);
        QCOMPARE(draft::writeDraft(ended), storedFor(GameId::Affinage));
    }

    /// If this fails, raise kOffersVersion and pin the new offers.
    void holdTheOffersThatTheirVersionStillMakes_data() { addGameRows(); }
    void holdTheOffersThatTheirVersionStillMakes() {
        QFETCH(GameId, game);
        const draft::Draft stored = draft::readDraft(storedFor(game), draftedSet(game));
        const Dealer dealer(stored.set);
        draft::Draft again = draft::Draft::begin(dealer, stored.seed, stored.level, stored.start);
        QCOMPARE(again.offersVersion, stored.offersVersion);
        for (const draft::Bundle& pick : stored.picks) {
            const auto found = std::ranges::find(again.offer, pick);
            QVERIFY(found != again.offer.end());
            again.take(dealer, static_cast<int>(found - again.offer.begin()));
        }
        QVERIFY(again.offer == stored.offer);
    }

    void ofOtherOffersKeepTheOneOnShowAndThenGetNewRivals() {
        Json json = storedFor(GameId::Ring);
        json["offersVersion"] = draft::kOffersVersion + 1;
        json["seed"] = 99;
        json["offer"][0]["theme"] = "since-dropped";
        draft::Draft opened = draft::readDraft(json, draftedSet(GameId::Ring));
        QCOMPARE(opened.rivals.size(), 4U);
        opened.take(Dealer(opened.set), 0);
        QCOMPARE(draft::writeDraft(opened)["picks"][4]["cards"], json["offer"][0]["cards"]);
        QVERIFY(opened.rivals.empty());
    }

    void thatAreUnsoundAreRefused() {
        const auto refusalWith = [](const char* pointer, const Json& value) {
            Json json = storedFor(GameId::Ring);
            json[Json::json_pointer(pointer)] = value;
            return refusal([&] { draft::readDraft(json, draftedSet(GameId::Ring)); });
        };
        QVERIFY(contains(refusalWith("/format", 2), "draft.format"));
        QVERIFY(contains(refusalWith("/set", "0123456789abcdef"), "made with other cards"));
        QVERIFY(contains(refusalWith("/start/0", "jab"), "cannot start a draft"));
        QVERIFY(contains(refusalWith("/picks/0/cards/0", "dragon"), "dragon"));
        QVERIFY(contains(refusalWith("/offer/1/cards", CardIds(3, "overhand")), "overhand"));
        QVERIFY(contains(refusalWith("/offer", Json::array()), "the drafted deck"));
        QVERIFY(contains(refusalWith("/rivals/2/deck", CardIds{"jab"}), "rival’s deck"));
    }
};
RR_TEST_CLASS(DraftDocuments);

} // namespace
} // namespace rr::test

#include "draft_test.moc"
