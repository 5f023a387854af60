#include "engine/run/run.h"

#include "engine/core/problem.h"
#include "engine/decks/deck.h"
#include "engine/run/offers.h"

namespace rr::run {
namespace {

void requireOffered(bool isOffered) {
    if (!isOffered)
        throw InputError(phrase("run.not-offered"));
}

template <class Options>
auto optionAt(const Options& options, int place) {
    requireOffered(place >= 0 && place < std::ssize(options));
    return options[place];
}

} // namespace

Run::Run(CardSetPtr set, const RunRecord& record, BookPtr book)
    : set_(std::move(set)),
      book_(book ? std::move(book) : Book::of(record.deal.game, record.deal.book)),
      record_{record.deal, record.leader, set_->hash(), record.rules} {
    if (set_->game() != record.deal.game || book_->game != record.deal.game)
        throw InputError(phrase("match.other-game", {nameOf(record.deal.game)}));
    if (!record.setHash.empty() && record.setHash != set_->hash())
        throw InputError(phrase("match.other-set", {excerpt(record.setHash)}));
    if (set_->find(record.leader) == nullptr)
        throw InputError(phrase("run.no-leader", {excerpt(record.leader)}));
    lives_ = tier().lives;
    deck_ = countCards(plainDeck(*set_, camp()));
    // Three fights are too few to grow a deck, so a daily run has a head start.
    if (record.deal.daily)
        ahead_ = {Phase::Charm, Phase::Bundle};
    goOn();
    for (const Choice& choice : record.choices)
        choose(choice);
}

std::span<const int> Run::stages() const {
    return record_.deal.daily ? book_->dailyStages : book_->stages;
}

CardIds Run::borrowed() const {
    CardIds cards;
    for (const auto& held : deck_) {
        if (!suits(*set_->find(held.first), set_->find(record_.leader)))
            cards.push_back(held.first);
    }
    return cards;
}

CardIds Run::deckWithLeader() const {
    CardIds cards = cardIds(deck_);
    cards.push_back(record_.leader);
    return cards;
}

int Run::roomFor(std::string_view card) const {
    const CardInfo* info = set_->find(card);
    const auto held = deck_.find(card);
    if (info == nullptr || !info->isDrawn())
        return 0;
    return info->maxCopies - (held == deck_.end() ? 0 : held->second);
}

CardIds Run::swaps() const {
    CardIds cards;
    for (const CardInfo& card : set_->cards()) {
        if (suits(card, set_->find(record_.leader)) && roomFor(card.id) > 0)
            cards.push_back(card.id);
    }
    return cards;
}

Record Run::fight(std::string_view language) const {
    Random chance = streamOf(*this, Stream::Fight, setbacks_ + draws_);
    const Seat own = chance.below(2);
    const Seat foe = other(own);
    Record match;
    match.game = set_->game();
    match.setHash = set_->hash();
    match.seed = chance.next() & kMaxSeed;
    std::array<CardIds, 2>& decks = match.decks.emplace();
    decks[own] = deckWithLeader();
    decks[foe] = rival_.deck;
    match.headStarts[own].powers = heldCharms_;
    match.headStarts[own].borrowed = borrowed();
    match.headStarts[foe].powers = tier().powers;
    match.headStarts[foe].powers.insert(match.headStarts[foe].powers.begin(), rival_.trick);
    const std::string& name = rival_.character->name.in(language);
    match.seats[own] = {std::string(kHumanPlayer), "", book_->title.in(language)};
    match.seats[foe] = {rival_.player, name, name};
    return match;
}

void Run::choose(const Choice& choice) {
    requireOffered(!isOver());
    if (choice.verb == Choice::Verb::GiveUp) {
        phase_ = Phase::Lost;
    } else if (choice.verb == Choice::Verb::Take) {
        take(choice);
    } else if (choice.verb == Choice::Verb::Pass) {
        requireOffered(phase_ != Phase::Rival && phase_ != Phase::Fight);
        goOn();
    } else {
        requireOffered(phase_ == Phase::Fight);
        endFight(choice.verb);
    }
    record_.choices.push_back(choice);
}

void Run::take(const Choice& choice) {
    switch (phase_) {
    case Phase::Rival:
        rival_ = optionAt(rivals_, choice.option);
        phase_ = Phase::Fight;
        return;
    case Phase::Bundle:
    case Phase::Trophy:
    case Phase::Borrow:
        exchange(optionAt(bundles_, choice.option).cards, choice.out);
        ++bundlesTaken_;
        break;
    case Phase::Charm:
        heldCharms_.push_back(optionAt(charms_, choice.option));
        if (!halts_.empty())
            halts_.back() = Boon::Kind::Charm;
        break;
    case Phase::Stop: {
        const Boon boon = optionAt(boons_, choice.option);
        halts_.back() = boon.kind;
        takeBoon(boon);
        break;
    }
    case Phase::Swap: {
        const CardIds offered = swaps();
        requireOffered(!choice.in.empty() && std::ssize(choice.in) <= kSwappedCards);
        for (const std::string& card : choice.in)
            requireOffered(std::ranges::count(offered, card) > 0);
        exchange(choice.in, choice.out);
        break;
    }
    case Phase::Fight:
    case Phase::Won:
    case Phase::Lost: requireOffered(false);
    }
    goOn();
}

void Run::takeBoon(const Boon& boon) {
    switch (boon.kind) {
    case Boon::Kind::None: break;
    case Boon::Kind::Trophy: ahead_.push_back(Phase::Trophy); break;
    case Boon::Kind::Bundle: ahead_.push_back(Phase::Bundle); break;
    case Boon::Kind::Swap: ahead_.push_back(Phase::Swap); break;
    case Boon::Kind::Borrow: ahead_.push_back(Phase::Borrow); break;
    case Boon::Kind::Life: ++lives_; break;
    case Boon::Kind::Wager: --lives_; [[fallthrough]];
    case Boon::Kind::Charm: heldCharms_.push_back(boon.cards.front()); break;
    }
}

void Run::exchange(const CardIds& in, const CardIds& out) {
    requireOffered(in.size() == out.size());
    CardCounts deck = deck_;
    for (const std::string& card : out)
        requireOffered(--deck[card] >= 0);
    for (const std::string& card : in)
        requireOffered(++deck[card] <= set_->find(card)->maxCopies);
    std::erase_if(deck, [](const auto& held) { return held.second == 0; });
    deck_ = std::move(deck);
}

void Run::endFight(Choice::Verb verb) {
    ++fought_;
    if (verb == Choice::Verb::Draw) {
        ++draws_;
        return;
    }
    if (verb == Choice::Verb::Lose) {
        ++losses_;
        ++setbacks_;
        --lives_;
    } else {
        beaten_.push_back(rival_);
        halts_.push_back(Boon::Kind::None);
        setbacks_ = draws_ = bundleOffers_ = 0;
        takeBoon(rival_.prize);
        ahead_.push_back(Phase::Bundle);
        ahead_.push_back(bringsCharm(wins()) ? Phase::Charm : Phase::Stop);
    }
    if (lives_ == 0)
        phase_ = Phase::Lost;
    else if (wins() == fights())
        phase_ = Phase::Won;
    else
        goOn();
}

void Run::goOn() {
    do {
        phase_ = ahead_.empty() ? Phase::Rival : ahead_.front();
        if (!ahead_.empty())
            ahead_.pop_front();
    } while (!offer());
}

bool Run::offer() {
    rivals_.clear();
    bundles_.clear();
    charms_.clear();
    boons_.clear();
    switch (phase_) {
    case Phase::Bundle: bundles_ = offerBundles(*this, bundleOffers_++); return !bundles_.empty();
    case Phase::Borrow: bundles_ = offerLoans(*this); return !bundles_.empty();
    case Phase::Trophy: bundles_ = {{nullptr, rival_.prize.cards}}; return true;
    case Phase::Charm: charms_ = offerCharms(*this); return !charms_.empty();
    case Phase::Stop: boons_ = offerBoons(*this); return true;
    case Phase::Rival: rivals_ = offerRivals(*this); return true;
    default: return true;
    }
}

} // namespace rr::run
