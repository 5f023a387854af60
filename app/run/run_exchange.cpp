#include "app/run/run_exchange.h"

#include "app/run/run_words.h"
#include "engine/run/picks.h"

namespace rr::app {
namespace {

/// Less one copy of each of `taken`, but for the one at the place `kept`.
CardIds withoutCopies(CardIds cards, const CardIds& taken, int kept = -1) {
    for (int place = 0; place < std::ssize(taken); ++place) {
        if (const auto copy = std::ranges::find(cards, taken[place]);
            place != kept && copy != cards.end())
            cards.erase(copy);
    }
    return cards;
}

bool deckLists(const HeldDeck& deck, const QString& card) {
    return std::ranges::any_of(deck.cards,
                               [&](const HeldCard& held) { return held.card.cardId() == card; });
}

} // namespace

void RunExchange::start(const run::Run* run, const CardIds& in) {
    run_ = run;
    in_ = in;
    out_ = run != nullptr ? run::sparesFor(*run, in) : CardIds();
    isOwnChoice_ = false;
    emit changed();
}

HeldDeck RunExchange::spares(int place) const {
    if (run_ == nullptr)
        return {};
    return heldDeck(run_->cardSet(), withoutCopies(run_->deckWithLeader(), out_, place));
}

void RunExchange::setLeaving(int place, const QString& card) {
    if (place < 0 || place >= std::ssize(out_) || !deckLists(spares(place), card))
        return;
    out_[place] = card.toStdString();
    isOwnChoice_ = true;
    emit changed();
}

HeldDeck RunExchange::wares(int place) const {
    if (run_ == nullptr || run_->phase() != run::Phase::Swap)
        return {};
    CardIds cards{run_->record().leader};
    for (const std::string& card : run_->swaps())
        cards.insert(cards.end(), run_->roomFor(card), card);
    return heldDeck(run_->cardSet(), withoutCopies(cards, in_, place));
}

void RunExchange::setIncoming(int place, const QString& card) {
    if (place < 0 || place >= run::kSwappedCards || !deckLists(wares(place), card))
        return;
    if (place < std::ssize(in_))
        in_[place] = card.toStdString();
    else
        in_.push_back(card.toStdString());
    const CardIds suggested = run::sparesFor(*run_, in_);
    if (!isOwnChoice_)
        out_ = suggested;
    else if (out_.size() < in_.size())
        out_.push_back(withoutCopies(suggested, out_).front());
    emit changed();
}

QList<CardData> RunExchange::incoming() const {
    return run_ != nullptr ? RunWords(*run_).cards(in_) : QList<CardData>();
}

QList<CardData> RunExchange::leaving() const {
    return run_ != nullptr ? RunWords(*run_).cards(out_) : QList<CardData>();
}

HeldDeck RunExchange::after() const {
    if (run_ == nullptr)
        return {};
    CardIds cards = withoutCopies(run_->deckWithLeader(), out_);
    cards.insert(cards.end(), in_.begin(), in_.end());
    return heldDeck(run_->cardSet(), cards);
}

} // namespace rr::app
