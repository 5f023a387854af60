#include "app/play/affinage/affinage_model.h"

#include "app/play/affinage/endgame.h"
#include "app/play/common/turn_gesture.h"
#include "engine/match/forecasts.h"

namespace rr::app {

using namespace affinage;

void AffinageModel::restart(const PlayerView& start) {
    troopKeys_.fill(0);
    forEachBit(start.table<Table>().occupied,
               [&](int cell) { troopKeys_[cell] = ++lastTroopKey_; });
    forecasts_.clear();
    previewCell_ = kNoCell;
    track({.type = EventType::PhaseBegan, .amount = static_cast<int>(start.table<Table>().phase)});
    lastTurn_ = {};
    playedACard_ = false;
}

void AffinageModel::track(const Event& event) {
    forecasts_.clear();
    followTroops(troopKeys_, event, 0);
    lastTurn_.track(event);
    switch (event.type) {
    case EventType::Appeared:
    case EventType::Placed: troopKeys_[event.to] = ++lastTroopKey_; break;
    case EventType::TurnBegan:
        step_ = TurnStep::Time;
        playedACard_ = false;
        break;
    case EventType::Drew:
    case EventType::Fatigued:
        if (step_ == TurnStep::Time && event.source == kNoCard)
            step_ = TurnStep::Draw;
        break;
    case EventType::Played:
        step_ = TurnStep::Play;
        playedACard_ = true;
        break;
    case EventType::PhaseBegan:
        step_ = static_cast<Phase>(event.amount) == Phase::Redraw
                    ? TurnStep::None
                    : static_cast<TurnStep>(static_cast<int>(TurnStep::Play) + event.amount);
        break;
    default: break;
    }
}

void AffinageModel::forgetChoice() {
    firstCell_ = kNoCell;
    if (!isDeciding())
        showsTime_ = false;
}

bool AffinageModel::isHalfChosen() const {
    return TableModel::isHalfChosen() || firstCell_ != kNoCell;
}

void AffinageModel::setShowsTime(bool shows) {
    showsTime_ = shows && isDeciding() && !isRedrawing();
    refresh();
}

std::optional<Move> AffinageModel::formality(const PlayerView& view) const {
    return decidedMove(view, lineup().isPerson(view.seat()));
}

bool AffinageModel::canPlayACard() const {
    return std::ranges::any_of(options(),
                               [](const Option& option) { return option.move.verb == Verb::Play; });
}

CellMask AffinageModel::movableChiefs() const {
    CellMask chiefs = 0;
    for (const Option& option : options())
        chiefs |= option.move.verb == Verb::MoveChief ? maskOf(option.move.first) : 0;
    return chiefs;
}

CellMask AffinageModel::cellsOf(const Option& option) const {
    CellMask cells = 0;
    for (const Cell cell : {option.move.first, option.move.second})
        cells |= cell == kNoCell ? 0 : maskOf(cell);
    return option.onLane ? wholeLanes(cells) : cells;
}

bool AffinageModel::isCandidate(const Option& option) const {
    const Move& move = option.move;
    if (move.first == kNoCell || move.card != selected())
        return false;
    if (firstCell_ == kNoCell)
        return true;
    return move.first == firstCell_ || (move.verb == Verb::Play && move.second == firstCell_);
}

CellMask AffinageModel::litCells() const {
    CellMask lit = 0;
    for (const Option& option : options()) {
        if (!isCandidate(option))
            continue;
        const bool chiefToPick = option.move.verb == Verb::MoveChief && firstCell_ == kNoCell;
        lit |= chiefToPick ? 0 : cellsOf(option);
    }
    // Chiefs can be picked up at any time, but call for it only once the cards are done with.
    if (!isHalfChosen() && !canPlayACard())
        lit |= movableChiefs();
    return firstCell_ == kNoCell ? lit : lit & ~maskOf(firstCell_);
}

int AffinageModel::nextLitSpot(int spot, int by) const {
    const CellMask lit = litCells();
    for (spot += by; lineup().cellAt(spot) != kNoCell; spot += by) {
        if ((lit & maskOf(lineup().cellAt(spot))) != 0)
            return spot;
    }
    return -1;
}

const Option* AffinageModel::optionAt(Cell cell) const {
    if (cell == kNoCell || cell == firstCell_)
        return nullptr;
    for (const Option& option : options()) {
        const bool needsAnother = option.move.second != kNoCell && firstCell_ == kNoCell;
        if (isCandidate(option) && !needsAnother && (cellsOf(option) & maskOf(cell)) != 0)
            return &option;
    }
    return nullptr;
}

void AffinageModel::pickSpot(int spot) {
    const Cell cell = lineup().cellAt(spot);
    if (cell == kNoCell || !isDeciding() || isRedrawing())
        return;
    if (playsAtOnce())
        return playSelected();
    if (const Option* option = optionAt(cell))
        return choose(*option);

    const Cell before = std::exchange(firstCell_, kNoCell);
    const CellMask firsts = litCells() | (selected() == kNoCard ? movableChiefs() : 0);
    if (cell != before && (firsts & maskOf(cell)) != 0) {
        // Across the board, a troop that could start another pair is a wrong partner for this one.
        const bool wrongPartner = before != kNoCell && sideOf(cell) != sideOf(before);
        firstCell_ = wrongPartner ? before : cell;
        if (wrongPartner)
            emit refused(tr("The two troops must have the same cost"));
    } else if (cell != before) {
        firstCell_ = before;
        refuseCell(cell);
    }
    refresh();
}

void AffinageModel::pickUp(int spot) {
    cancel();
    pickSpot(spot);
}

void AffinageModel::refuseCell(Cell cell) {
    if (selected() != kNoCard)
        return refuse(selected(), cell);
    const Cell first = firstCell_ == kNoCell ? cell : firstCell_;
    const std::vector<Option> all = viewAfterCards(view()).value_or(view()).options();
    const bool legal = std::ranges::any_of(all, [&](const Option& option) {
        return option.move.verb != Verb::Play && option.move.first == first &&
               (first == cell || option.move.second == cell);
    });
    if (legal)
        refuseForLesson();
    else if (const std::optional<CellRefusal> why = whyNotCell(table(), firstCell_, cell))
        emit refused(picture().words().refusal(*why));
}

void AffinageModel::previewSpot(int spot) {
    const Option* before = optionAt(previewCell_);
    previewCell_ = lineup().cellAt(spot);
    if (optionAt(previewCell_) != before)
        refresh();
}

const affinage::Forecast& AffinageModel::forecastFor(const Option* option) {
    const std::optional<Move> move = option != nullptr ? std::optional(option->move) : std::nullopt;
    return forecasts_.of(move, [&] { return forecastAffinage(view(), move); });
}

std::optional<TableModel::Warning> AffinageModel::warningFor(const Option& option) {
    if (option.move.verb == Verb::MoveChief && canPlayACard() && !playedACard_) {
        return Warning{
            tr("Move a chief before playing a card?"),
            tr("Cards come first: once a chief has moved, you can’t play any this turn."),
            tr("Move it anyway")};
    }
    if (table().phase != Phase::Play || !forecastFor(&option).loses || isHopeless(view()))
        return std::nullopt;
    if (option.move.verb == Verb::Next) {
        return Warning{tr("End your turn without a chief?"),
                       tr("You have no chief in the cellar. If your turn ends like this, you lose "
                          "the match."),
                       tr("End it anyway")};
    }
    const bool wasSafe = !forecastFor(nullptr).loses || forecastFor(nullptr).canPlaceChief;
    if (!wasSafe || forecastFor(&option).canPlaceChief)
        return std::nullopt;
    return Warning{tr("Be left without a chief?"),
                   tr("After %1 you would have no chief in the cellar and none that you can place. "
                      "If your turn ends like that, you lose the match.")
                       .arg(nameOfCard(view(), option.move.card)),
                   tr("Play it anyway")};
}

TableModel::Words AffinageModel::present() {
    const Option* preview = optionAt(previewCell_);
    if (preview == nullptr)
        preview = untargeted(selected());
    shown_ = isDeciding() && !isRedrawing() ? forecastFor(preview) : affinage::Forecast{};
    // No event marks the end of the draw.
    if ((step_ == TurnStep::Time || step_ == TurnStep::Draw) && isAtRest() && isDeciding())
        step_ = TurnStep::Play;

    const Seat active = view().active();
    const int turn = turnOfPlayer(table().turn);
    turnTitle_ = lineup().isYou(active)
                     ? tr("Your turn %1").arg(turn)
                     : tr("%1, turn %2").arg(lineup().name(active), QString::number(turn));
    if (table().phase == Phase::Redraw)
        turnTitle_ = RedrawChoice::title();
    const CellarPicture now = picture();
    troops_.setRows(now.troops(troopKeys_));
    cells_.setRows(now.cells());
    marks_.setRows(now.marks());
    losses_.setRows(now.losses());
    sides_.setRows(QList{sideRow(0), sideRow(1)});
    return words(preview != nullptr);
}

CellarPicture AffinageModel::picture() const {
    static const LastTurn kNoMarks;
    CellarPicture now{
        .view = view(),
        .lineup = lineup(),
        .forecast = shown_,
        .lastTurn = isDeciding() ? lastTurn_ : kNoMarks,
        .showsTime = showsTime_,
        .holdsCard = selected() != kNoCard,
        .placesTroop = selected() != kNoCard && view().card(selected()).attack,
        .picksLane = std::ranges::any_of(
            options(), [&](const Option& option) { return option.onLane && isCandidate(option); }),
        .lit = litCells(),
        .movable = selected() == kNoCard ? movableChiefs() : 0};
    for (const Cell cell : {firstCell_, isDeciding() ? table().attacker : kNoCell})
        now.acting |= cell == kNoCell ? 0 : maskOf(cell);
    for (const Option& option : options())
        now.hinted |= option.move == hint() ? cellsOf(option) : 0;
    return now;
}

CellarSide AffinageModel::sideRow(int side) const {
    const Seat seat = lineup().seatOn(side);
    const Player& player = table().players[seat];
    return {.key = QString::number(side),
            .player = playerOn(side),
            .cheese = player.cheese,
            .chiefs = std::popcount(table().chiefs & sideMask(seat)),
            .reserve = chiefsInReserve(view(), seat),
            .reserveNote = picture().words().reserveNote(seat),
            .fatigue = player.fatigue,
            .skipsTurn = player.skipsTurn};
}

TableCloseUp AffinageModel::inspect(int spot) const {
    const Cell cell = lineup().cellAt(spot);
    if (cell == kNoCell || !table().holds(cell))
        return {};
    const Troop& troop = table().board[cell];
    TableCloseUp shown = closeUp(idOf(troop.card));
    shown.attack = int{troop.attack};
    shown.defence = int{troop.defence};
    shown.keywords = keywordsOf(troop);
    shown.changes = picture().words().changesOf(cell);
    forEachBit(litCells(), [&](int lit) { shown.targets << lineup().spotOf(lit); });
    return shown;
}

QString AffinageModel::describe(const Option& option) const {
    return picture().words().describe(option);
}

TableModel::Words AffinageModel::words(bool previewing) const {
    if (!isDeciding() || isRedrawing())
        return {};
    Words words{.prompt = promptText(),
                .actionHurts = shown_.loses,
                .notes = picture().words().forecastNotes()};
    if (table().phase == Phase::Attack)
        words.action = find(Verb::Sweep) != nullptr ? tr("Sweep") : tr("Choose a target");
    else
        words.action = tr("End turn");
    if (previewing)
        words.notesTitle = tr("After this move");
    else
        words.notesTitle =
            table().phase == Phase::Attack ? tr("This attack") : tr("If you end your turn");
    return words;
}

QString AffinageModel::promptText() const {
    if (showsTime_)
        return tr("Next turn, if nothing hits you");
    if (table().phase == Phase::Attack) {
        return tr("Choose a target for %1 (%2)")
            .arg(nameOfCard(view(), table().board[table().attacker].card),
                 cellName(table().attacker));
    }
    if (selected() == kNoCard) {
        if (firstCell_ != kNoCell)
            return canPlayACard() ? tr("Choose where this chief goes. No more cards after that")
                                  : tr("Choose where this chief goes");
        if (shown_.loses && table().phase == Phase::Play)
            return shown_.canPlaceChief ? tr("Place a chief this turn, or you lose")
                                        : tr("You have no chief that you can place");
        if (canPlayACard())
            return {};
        return movableChiefs() != 0 ? tr("Move a chief, or end your turn") : tr("End your turn");
    }
    const QString card = nameOfCard(view(), selected());
    if (playsAtOnce())
        return tr("Click the cellar to play %1").arg(card);
    if (firstCell_ != kNoCell)
        return tr("Choose the troop to swap it with");
    return ((litCells() & table().occupied) == 0 && !picture().picksLane
                ? tr("Choose a cell for %1")
                : tr("Choose a target for %1"))
        .arg(card);
}

} // namespace rr::app
