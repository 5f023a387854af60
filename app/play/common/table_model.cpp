#include "app/play/common/table_model.h"

#include "app/play/common/refusal_words.h"

namespace rr::app {
namespace {

/// In a larger hand, the copies of a card share one place.
constexpr int kMostLooseCards = 9;

bool isMainVerb(Verb verb) {
    return verb == Verb::Next || verb == Verb::End || verb == Verb::Take || verb == Verb::Sweep ||
           verb == Verb::Keep;
}

} // namespace

void TableModel::reset(const Lineup& lineup, const PlayerView& start,
                       const std::vector<Event>& past, const PlayerView& now) {
    lineup_ = lineup;
    view_ = now;
    followUps_.clear();
    restart(start);
    for (const Event& event : past)
        track(event);
    withdraw();
}

void TableModel::follow(const Step& step) {
    view_ = step.view;
    atRest_ = false;
    if (step.event.type == EventType::TurnBegan)
        followUps_.clear();
    track(step.event);
}

void TableModel::offer(const PlayerView& view, std::vector<Option> options,
                       const std::vector<Option>& later) {
    view_ = view;
    atRest_ = true;
    options_ = std::move(options);
    later_.clear();
    if (!later.empty())
        std::erase_if(options_,
                      [](const Option& option) { return option.move.verb == Verb::Next; });
    for (const Option& option : later) {
        options_.push_back(option);
        later_.push_back(option.move);
    }
    hint_.reset();
    unconfirmed_.reset();
    cancel();
}

std::optional<Move> TableModel::takeFollowUp(const std::vector<Option>& options) {
    // A lesson offers nothing for a moment after each move.
    if (options.empty() || followUps_.empty())
        return std::nullopt;
    const Move move = followUps_.front();
    followUps_.pop_front();
    if (std::ranges::find(options, move, &Option::move) != options.end())
        return move;
    followUps_.clear();
    return std::nullopt;
}

void TableModel::withdraw() {
    offer(*view_, {});
}

void TableModel::showHint(Move move) {
    hint_ = move;
    refresh();
}

void TableModel::showHint(const std::string& notation) {
    const auto option = std::ranges::find(options_, notation, &Option::notation);
    if (option != options_.end())
        showHint(option->move);
}

QString TableModel::hintText() const {
    const auto option =
        std::ranges::find_if(options_, [&](const Option& one) { return one.move == hint_; });
    if (option == options_.end())
        return {};
    return isRedrawing() ? RedrawChoice::describe(*view_, option->move) : describe(*option);
}

void TableModel::refresh() {
    // A delegate that loses the focus or the pointer as its row goes calls back in here.
    stale_ = true;
    if (!view_ || std::exchange(refreshing_, true))
        return;
    while (std::exchange(stale_, false)) {
        words_ = present();
        if (isRedrawing()) {
            words_ = {.prompt = RedrawChoice::prompt(),
                      .action = redraw_.action(*view_),
                      .notesTitle = RedrawChoice::title(),
                      .notes = RedrawChoice::notes()};
        }
        for (int index = 0; index < words_.notes.size(); ++index)
            words_.notes[index].key = QString::number(index);
        notes_.setRows(words_.notes);
        showHand();
        showPowers();
        emit changed();
    }
    refreshing_ = false;
}

TablePlayer TableModel::playerOn(int side) const {
    const Seat seat = lineup_.seatOn(side);
    const SeenPiles& piles = view_->piles(seat);
    return {.side = side,
            .name = lineup_.name(seat),
            .face = lineup_.portrait(seat),
            .active = view_->actor() == seat,
            .handSize = piles.handSize,
            .deckSize = piles.deckSize,
            .discardSize = piles.discard.size()};
}

void TableModel::showHand() {
    const CardBag cards = handHidden_ ? CardBag() : view_->piles(view_->seat()).hand;
    const bool loose = cards.size() <= kMostLooseCards || isRedrawing();
    QList<TableCard> rows;
    cardsByKey_.clear();
    cards.kinds().forEach([&](CardIndex card) {
        for (int copy = 0; copy < (loose ? cards.count(card) : 1); ++copy) {
            rows << handRow(card, copy, loose ? 1 : cards.count(card));
            cardsByKey_[rows.back().key] = card;
        }
    });
    hand_.setRows(rows);
}

void TableModel::showPowers() {
    QList<TablePower> rows;
    for (const Seat seat : {0, 1}) {
        const Powers& powers = view_->powers(seat);
        const bool own = seat == view_->seat();
        for (int place = 0; place < powers.size(); ++place) {
            const CardIndex card = powers[place];
            const CardInfo& info = view_->card(card);
            const QString key = QString("%1/power%2").arg(idOf(card)).arg(seat);
            const bool isPlayed = view_->cardSet()->game() == GameId::Affinage &&
                                  (info.isLeader() || CardData(view_->cardSet(), info).hasCost());
            if (own)
                cardsByKey_[key] = card;
            rows << TablePower{.key = key,
                               .cardId = idOf(card),
                               .side = lineup_.sideOf(seat),
                               .place = place,
                               .among = powers.size(),
                               .own = own,
                               .cost = isPlayed ? QString::number(info.cost) : QString(),
                               .playable = own && find(Verb::Play, card) != nullptr,
                               .spent = powers.isPlayed(place) || powers.isUsed(place),
                               .selected = key == selectedKey_,
                               .hinted = own && hint_ && hint_->card == card};
        }
    }
    powers_.setRows(rows);
}

TableCard TableModel::handRow(CardIndex card, int copy, int copies) const {
    const QString key = idOf(card) + '/' + QString::number(copy);
    const bool playable = find(Verb::Play, card) != nullptr || find(Verb::Discard, card) != nullptr;
    TableCard row{.key = key,
                  .cardId = idOf(card),
                  .cost = QString::number(view_->cost(card)),
                  .copies = copies,
                  .playable = playable,
                  .dimmed = isDeciding() && !hasUse(card),
                  .selected = key == selectedKey_,
                  .hinted = hint_ && hint_->card == card && copy == 0};
    if (isRedrawing()) {
        redraw_.decorate(row, find(Verb::Redraw, card) != nullptr);
    } else if (playable) {
        decorate(row, card);
    } else if (isDeciding()) {
        if (const std::optional<Refusal> refusal = view_->whyNot(card))
            row.tag = RefusalWords::tag(*view_, *refusal);
    }
    return row;
}

QString TableModel::idOf(CardIndex card) const {
    return card == kNoCard ? QString() : idOfCard(*view_, card);
}

CardData TableModel::card(const QString& id) const {
    return view_ ? CardData(view_->cardSet(), id.toStdString()) : CardData();
}

TableCloseUp TableModel::closeUp(const QString& id, const QString& cost) const {
    const CardData printed = card(id);
    if (!printed.valid())
        return {};
    return {.cardId = id,
            .cost = cost.isEmpty() ? printed.costText() : cost,
            .attack = printed.attack(),
            .defence = printed.defence()};
}

TableCloseUp TableModel::closeUpInHand(const QString& key) const {
    const CardIndex card = cardsByKey_.value(key, kNoCard);
    if (card == kNoCard)
        return {};
    TableCloseUp shown = closeUp(idOf(card), QString::number(view_->cost(card)));
    shown.targets = targetsOf(card);
    if (isRedrawing())
        return shown;
    if (const std::optional<Refusal> refusal = isDeciding() ? view_->whyNot(card) : std::nullopt) {
        shown.changes << RefusalWords::sentence(*view_, card, *refusal);
        if (refusal->reason == Reason::Winded)
            shown.keywords << "winded";
    }
    return shown;
}

QList<int> TableModel::targetsOf(CardIndex card) const {
    std::uint32_t cells = 0;
    for (const Option& option : options_)
        cells |= option.move.card == card ? cellsOf(option) : 0;
    QList<int> spots;
    forEachBit(cells, [&](int cell) { spots << lineup_.spotOf(cell); });
    return spots;
}

const Option* TableModel::find(Verb verb, CardIndex card) const {
    const auto found = std::ranges::find_if(options_, [&](const Option& option) {
        return option.move.verb == verb && option.move.card == card;
    });
    return found == options_.end() ? nullptr : &*found;
}

const Option* TableModel::mainOption() const {
    const auto found = std::ranges::find_if(
        options_, [](const Option& option) { return isMainVerb(option.move.verb); });
    return found == options_.end() ? nullptr : &*found;
}

const Option* TableModel::untargeted(CardIndex card) const {
    const Option* play = find(Verb::Play, card);
    if (play == nullptr)
        return find(Verb::Discard, card);
    return play->move.first == kNoCell ? play : nullptr;
}

bool TableModel::hasUse(CardIndex card) const {
    return std::ranges::any_of(options_,
                               [&](const Option& option) { return option.move.card == card; });
}

bool TableModel::actionHinted() const {
    return hint_ && isMainVerb(hint_->verb);
}

void TableModel::select(const QString& key) {
    const CardIndex card = cardsByKey_.value(key, kNoCard);
    if (card == kNoCard || key == selectedKey_)
        return;
    if (isRedrawing() && view_->powers(view_->seat()).placeOf(card) < 0) {
        const QString why = redraw_.toggle(*view_, key, card);
        refresh();
        if (!why.isEmpty())
            emit refused(why);
        return;
    }
    selectedKey_ = hasUse(card) ? key : QString();
    forgetChoice();
    refresh();
    if (selectedKey_.isEmpty())
        refuse(card);
}

void TableModel::pick(const QString& key) {
    if (key != selectedKey_)
        return select(key);
    playSelected();
    cancel();
}

void TableModel::pickLeader() {
    for (const CardIndex card : view_->powers(view_->seat())) {
        if (view_->card(card).isLeader())
            return pick(cardsByKey_.key(card));
    }
}

void TableModel::playSelected() {
    const CardIndex card = selected();
    if (const Option* option = untargeted(card))
        choose(*option);
    else if (card != kNoCard && find(Verb::Play, card) == nullptr)
        refuse(card);
}

void TableModel::previewCard(const QString& key, bool pointedAt) {
    if (pointedAt == (key == previewKey_))
        return;
    previewKey_ = pointedAt ? key : QString();
    if (isDeciding())
        refresh();
}

void TableModel::cancel() {
    redraw_.clear();
    selectedKey_.clear();
    forgetChoice();
    refresh();
}

void TableModel::act() {
    if (const Option* option = mainOption())
        choose(*option);
}

void TableModel::choose(const Option& option) {
    const bool mayWarn = asksFirst_ && !isRedrawing();
    const std::optional<Warning> warning = mayWarn ? warningFor(option) : std::nullopt;
    unconfirmed_ = warning ? std::optional(option.move) : std::nullopt;
    if (warning)
        emit confirmationNeeded(warning->title, warning->message, warning->goOn);
    else
        make(option.move);
}

void TableModel::make(Move move) {
    const bool isLater = std::ranges::find(later_, move) != later_.end();
    if (move.verb == Verb::Keep)
        makeInTurn(redraw_.moves());
    else
        makeInTurn(isLater ? std::vector{makeMove(Verb::Next), move} : std::vector{move});
}

void TableModel::makeInTurn(const std::vector<Move>& moves) {
    followUps_.assign(moves.begin() + 1, moves.end());
    emit chosen(moves.front());
}

void TableModel::confirm() {
    if (unconfirmed_)
        make(*std::exchange(unconfirmed_, {}));
}

void TableModel::refuse(CardIndex card, Cell target) {
    if (!isDeciding() && asksFirst_)
        return emit refused(RefusalWords::sentence(*view_, card, {Reason::NotYourDecision}));
    if (isRedrawing())
        return emit refused(RedrawChoice::prompt());
    const std::optional<Refusal> refusal = view_->whyNot(card, target);
    if (refusal && isDeciding())
        emit refused(RefusalWords::sentence(*view_, card, *refusal));
    else
        refuseForLesson();
}

void TableModel::refuseForLesson() {
    emit refused(notNow_.isEmpty() ? tr("Not now: follow the lesson") : notNow_);
}

} // namespace rr::app
