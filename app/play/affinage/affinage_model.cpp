#include "app/play/affinage/affinage_model.h"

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
}

void AffinageModel::track(const Event& event) {
    forecasts_.clear();
    followTroops(troopKeys_, event, 0);
    switch (event.type) {
    case EventType::Placed: troopKeys_[event.to] = ++lastTroopKey_; break;
    case EventType::TurnBegan: step_ = TurnStep::Start; break;
    case EventType::TimeFlowed: step_ = TurnStep::Time; break;
    case EventType::Drew:
    case EventType::Fatigued: step_ = TurnStep::Draw; break;
    case EventType::Played: step_ = TurnStep::Play; break;
    case EventType::PhaseBegan:
        step_ = static_cast<TurnStep>(static_cast<int>(TurnStep::Play) + event.amount);
        break;
    case EventType::MatchEnded: step_ = TurnStep::End; break;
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
    showsTime_ = shows && isDeciding();
    refresh();
}

bool AffinageModel::deservesALook(const PlayerView& view) const {
    // Someone who is about to lose may want to take something back.
    return view.table<Table>().phase == Phase::Play && forecastAffinage(view).loses;
}

QString AffinageModel::passNotice(const PlayerView& view) const {
    return view.table<Table>().phase == Phase::Play ? tr("No card to play") : QString();
}

CellMask AffinageModel::cellsOf(const Option& option) {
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
        lit |= chiefToPick ? maskOf(option.move.first) : cellsOf(option);
    }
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
    if (cell == kNoCell || !isDeciding())
        return;
    if (playsAtOnce())
        return playSelected();
    if (const Option* option = optionAt(cell))
        return choose(*option);

    const Cell before = std::exchange(firstCell_, kNoCell);
    if (cell != before && (litCells() & maskOf(cell)) != 0) {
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

void AffinageModel::refuseCell(Cell cell) {
    if (selected() != kNoCard)
        return refuse(selected(), cell);
    const Cell first = firstCell_ == kNoCell ? cell : firstCell_;
    const bool legal = std::ranges::any_of(view().options(), [&](const Option& option) {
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
    if (table().phase != Phase::Play || options().size() == 1 || !forecastFor(&option).loses)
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
    shown_ = isDeciding() ? forecastFor(preview) : affinage::Forecast{};
    // No event marks the end of the draw.
    if (step_ == TurnStep::Draw && isAtRest())
        step_ = TurnStep::Play;

    const Seat active = view().active();
    const int turn = std::max(1, (table().turn + 1) / 2);
    turnTitle_ = lineup().isYou(active)
                     ? tr("Your turn %1").arg(turn)
                     : tr("%1, turn %2").arg(lineup().name(active), QString::number(turn));
    const CellarPicture now = picture();
    troops_.setRows(now.troops(troopKeys_));
    cells_.setRows(now.cells());
    marks_.setRows(now.marks());
    sides_.setRows(QList{sideRow(0), sideRow(1)});
    return words(preview != nullptr);
}

CellarPicture AffinageModel::picture() const {
    CellarPicture now{.view = view(),
                      .lineup = lineup(),
                      .forecast = shown_,
                      .showsTime = showsTime_,
                      .placesTroop = selected() != kNoCard && view().card(selected()).attack,
                      .lit = litCells()};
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
            .fatigue = player.fatigue,
            .skipsTurn = player.skipsTurn};
}

TableCloseUp AffinageModel::inspect(int spot) const {
    const Cell cell = lineup().cellAt(spot);
    if (cell == kNoCell || !table().holds(cell))
        return {};
    const Troop& troop = table().board[cell];
    TableCloseUp shown = closeUp(idOf(troop.card));
    shown.attack = troop.attack;
    shown.defence = troop.defence;
    shown.keywords = keywordsOf(troop);
    shown.changes = picture().words().changesOf(cell);
    return shown;
}

QString AffinageModel::describe(const Option& option) const {
    return picture().words().describe(option);
}

TableModel::Words AffinageModel::words(bool previewing) const {
    if (!isDeciding())
        return {};
    Words words{.prompt = promptText(),
                .actionHurts = shown_.loses,
                .notes = picture().words().forecastNotes()};
    if (table().phase == Phase::Attack)
        words.action = find(Verb::Sweep) != nullptr ? tr("Sweep") : tr("Choose a target");
    else if (table().phase == Phase::Play)
        words.action = tr("Done playing");
    else
        words.action =
            shown_.turn.empty() && shown_.chooser == kNoCell ? tr("End turn") : tr("Attack");
    if (previewing)
        words.notesTitle = tr("After this move");
    else
        words.notesTitle =
            table().phase == Phase::Attack ? tr("This attack") : tr("If you attack now");
    return words;
}

QString AffinageModel::promptText() const {
    if (showsTime_)
        return tr("Your next time flow, if nothing hits you");
    if (table().phase == Phase::Attack) {
        return tr("Choose a target for %1 (%2)")
            .arg(nameOfCard(view(), table().board[table().attacker].card),
                 cellName(table().attacker));
    }
    if (table().phase == Phase::Move) {
        if (firstCell_ != kNoCell)
            return tr("Choose where this chief goes");
        return litCells() != 0 ? tr("You may move your chiefs") : QString();
    }
    if (selected() == kNoCard)
        return shown_.loses && options().size() > 1 ? tr("Place a chief this turn, or you lose")
                                                    : QString();
    const QString card = nameOfCard(view(), selected());
    if (playsAtOnce())
        return tr("Click the cellar to play %1").arg(card);
    if (firstCell_ != kNoCell)
        return tr("Choose the troop to swap it with");
    return (view().card(selected()).attack ? tr("Choose a cell for %1")
                                           : tr("Choose a target for %1"))
        .arg(card);
}

} // namespace rr::app
