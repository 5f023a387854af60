#include "engine/progress/deeds.h"

#include "engine/ai/player.h"
#include "engine/decks/deck.h"
#include "engine/ladder/ladder.h"
#include "engine/ladder/rated_match.h"
#include "engine/match/editions.h"
#include "engine/match/match.h"
#include "engine/remote/terms.h"

namespace rr::progress {
namespace {

// The tasks in resources/phrases/progress.json give these figures to the player.
constexpr int kLandslideFalls = 3;
constexpr int kMinedCheese = 10;
constexpr int kCombinationPunches = 3;
constexpr int kStoppedPunches = 5;
constexpr int kShutoutRounds = 3;
constexpr int kHighTier = 3;

/// Follows a match from its winner's side.
class FeatWatcher {
public:
    explicit FeatWatcher(PlayerView start) : start_(std::move(start)), active_(start_.active()) {}

    void follow(const Event& event) {
        const bool isOwn = event.player == start_.seat();
        const bool inOwnTurn = active_ == start_.seat();
        switch (event.type) {
        case EventType::TurnBegan:
            active_ = event.player;
            blowsThisTurn_ = 0;
            break;
        case EventType::Placed:
            if (isOwn && start_.card(event.card).starting)
                startingChiefs_.insert(event.card);
            break;
        case EventType::CheeseGained:
            if (isOwn && event.card != kNoCard && start_.card(event.card).yield > 0)
                mined_ += event.amount;
            break;
        case EventType::Fell:
            if (!isOwn && inOwnTurn) {
                countBlow();
                pushedOver_ |= event.cause == Cause::Push;
            }
            break;
        case EventType::Punched: riposteIsComing_ = isOwn && event.cause == Cause::Riposte; break;
        case EventType::Stopped: stopped_ += isOwn ? 1 : 0; break;
        case EventType::Damaged:
            if (isOwn)
                break;
            lastHurtByRiposte_ = riposteIsComing_ && event.cause == Cause::Punch;
            if (inOwnTurn && event.cause == Cause::Punch)
                countBlow();
            break;
        case EventType::RoundEnded: roundsWon_ += isOwn ? 1 : 0; break;
        default: break;
        }
    }

    [[nodiscard]] std::vector<Deed> feats(Ending ending) const {
        std::vector<Deed> feats;
        const auto addIf = [&](bool done, const char* achievement) {
            if (done)
                feats.push_back({achievement});
        };
        if (start_.cardSet()->game() == GameId::Affinage) {
            addIf(pushedOver_, "push");
            addIf(mostBlows_ >= kLandslideFalls, "landslide");
            addIf(mined_ >= kMinedCheese, "mines");
            addIf(startingChiefs_.size() == 1, "lone-chief");
        } else {
            addIf(mostBlows_ >= kCombinationPunches, "combination");
            addIf(stopped_ >= kStoppedPunches, "untouchable");
            addIf(ending == Ending::Knockout && lastHurtByRiposte_, "last-word");
            addIf(roundsWon_ >= kShutoutRounds, "shutout");
        }
        return feats;
    }

private:
    void countBlow() { mostBlows_ = std::max(mostBlows_, ++blowsThisTurn_); }

    PlayerView start_;
    Seat active_;
    int blowsThisTurn_ = 0; ///< Enemy troops felled, or punches landed.
    int mostBlows_ = 0;
    std::set<CardIndex> startingChiefs_;
    int mined_ = 0;
    bool pushedOver_ = false;
    int stopped_ = 0;
    int roundsWon_ = 0;
    bool riposteIsComing_ = false;
    bool lastHurtByRiposte_ = false;
};

void addDeedsOfDeck(std::vector<Deed>& deeds, const CardSet& set, const CardIds& deck,
                    bool savedDeck) {
    for (const std::string& id : deck) {
        if (const CardInfo* card = set.find(id); card != nullptr && card->isLeader())
            deeds.push_back({"leaders", id});
    }
    const CardCounts cards = countCards(deck);
    const auto isCopied = [&](const BuiltInDeck& builtIn) { return builtIn.deck.cards == cards; };
    if (savedDeck && std::ranges::none_of(builtInDecks(set), isCopied))
        deeds.push_back({"own-deck"});
}

} // namespace

std::vector<Deed> featsOf(const CardSetPtr& set, const Record& record) {
    const Result result = record.result.value_or(Result{});
    if (result.winner == kNobody || result.by == Ending::Concede)
        return {};
    Match match = Match::start(set, record);
    FeatWatcher watcher(match.view(result.winner));
    for (const std::string& move : record.moves) {
        MoveReport report;
        match.play(move, &report);
        for (const Event& event : report.events)
            watcher.follow(event);
    }
    return watcher.feats(result.by);
}

std::vector<Deed> deedsOfMatch(const CardSetPtr& set, const Record& record, Circumstances how) {
    const Seat user = ladder::userSeat(record);
    const CardSetPtr shipped = shippedSet(record.game, set->hash());
    if (user == kNobody || !record.result || record.assisted || record.position || !shipped)
        return {};
    const Seating& foe = record.seats[other(user)];
    // A friend may lose on purpose, so such a match earns only the one achievement.
    if (foe.player == remote::kFriendPlayer)
        return {{"friend"}};
    if (record.result->winner != user || (how.practice && !how.inMode))
        return {};

    std::vector<Deed> deeds = featsOf(set, record);
    deeds.push_back({"first-win"});
    deeds.push_back({"both-games", std::string(nameOf(record.game))});
    if (editionOf(*shipped) == Edition::First)
        deeds.push_back({"first-edition"});
    if (foe.player == ai::nameOf(ai::Level::Champion))
        deeds.push_back({"champion"});
    const ladder::Character* rival = ladder::Ladder::of(record.game).characterAt(foe);
    if (rival != nullptr && !how.inMode)
        deeds.push_back({"rivals", rival->id});
    if (record.decks)
        addDeedsOfDeck(deeds, *set, (*record.decks)[user], how.savedDeck);
    return deeds;
}

std::vector<Deed> deedsOfWonRun(int tier) {
    std::vector<Deed> deeds{{"run"}};
    if (tier >= kHighTier)
        deeds.push_back({"high-tier"});
    return deeds;
}

Deed deedOfWonDraft() {
    return {"draft"};
}

Deed deedOfPuzzle(const std::string& id) {
    return {"puzzles", id};
}

Deed deedOfDaily(std::int64_t julianDay) {
    return {"dailies", std::to_string(julianDay)};
}

} // namespace rr::progress
