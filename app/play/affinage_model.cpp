#include "app/play/affinage_model.h"

#include "app/play/refusal_words.h"
#include "engine/match/match.h"

namespace rr::app {

using namespace affinage;

namespace {

bool canPlaceChief(const PlayerView& view) {
    return std::ranges::any_of(view.options(), [&](const Option& option) {
        return option.move.verb == Verb::Play && view.card(option.move.card).kind == "chief";
    });
}

} // namespace

AffinageModel::AffinageModel(QObject* parent)
    : TableModel({"cheese", "chiefs", "fatigue", "skipsTurn"}, parent),
      troops_({"cardId", "spot", "attack", "defence", "attackChange", "defenceChange", "chief",
               "traits", "cheese", "doubled", "blocked", "lastTurn", "endangered", "lifted"},
              this),
      cells_({"spot", "name", "spoken", "occupied", "chief", "acting", "sealed", "lit", "use",
              "hinted"},
             this),
      marks_({"from", "to", "cardId", "text", "hitBy", "falls", "leavesGhost"}, this) {}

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

/// The notation names a lane by its letter alone.
bool AffinageModel::isOnLane(const Option& option) {
    return option.move.first != kNoCell && std::isdigit(option.notation.back()) == 0;
}

CellMask AffinageModel::cellsOf(const Option& option) {
    CellMask cells = 0;
    for (const Cell cell : {option.move.first, option.move.second})
        cells |= cell == kNoCell ? 0 : maskOf(cell);
    return isOnLane(option) ? wholeLanes(cells) : cells;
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
    for (spot += by; company().cellAt(spot) != kNoCell; spot += by) {
        if ((lit & maskOf(company().cellAt(spot))) != 0)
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
    const Cell cell = company().cellAt(spot);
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
    const bool own = sideOf(cell) == view().seat();
    const bool isChief = (table().chiefs & maskOf(cell)) != 0;
    const Cell first = firstCell_ == kNoCell ? cell : firstCell_;
    const bool legal = std::ranges::any_of(view().options(), [&](const Option& option) {
        return option.move.verb != Verb::Play && option.move.first == first &&
               (first == cell || option.move.second == cell);
    });
    const auto say = [&](Reason reason) {
        emit refused(RefusalWords::sentence(view(), kNoCard, {reason}));
    };
    if (legal) {
        refuseForLesson();
    } else if (table().phase == Phase::Attack && !own && table().holds(cell)) {
        if ((table().sealed & maskOf(cell)) != 0)
            say(Reason::Sealed);
        else if (lineOf(cell) != lineOf(table().attacker) &&
                 !table().board[table().attacker].has(AnyLine))
            emit refused(tr("This attacker aims along its own line"));
        else
            emit refused(tr("That chief is guarded"));
    } else if (firstCell_ != kNoCell) {
        if (table().holds(cell))
            say(Reason::Occupied);
        else
            emit refused(tr("This chief cannot reach that cell"));
    } else if (own && isChief && table().phase != Phase::Attack) {
        emit refused(table().phase == Phase::Play ? tr("Chiefs move once you are done playing")
                                                  : tr("This chief cannot move again this turn"));
    }
}

void AffinageModel::previewSpot(int spot) {
    const Option* before = optionAt(previewCell_);
    previewCell_ = company().cellAt(spot);
    if (optionAt(previewCell_) != before)
        refresh();
}

const AffinageForecast& AffinageModel::forecastFor(const Option* option) {
    const std::string move = option != nullptr ? option->notation : std::string();
    auto found = forecasts_.find(move);
    if (found == forecasts_.end())
        found = forecasts_.emplace(move, forecastAffinage(view(), move)).first;
    return found->second;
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
    Match after = view().imagine(0);
    after.play(option.notation);
    const bool wasSafe = !forecastFor(nullptr).loses || canPlaceChief(view());
    if (!wasSafe || canPlaceChief(after.view(view().seat())))
        return std::nullopt;
    return Warning{tr("Be left without a chief?"),
                   tr("After %1 you would have no chief in the cellar and none that you can place. "
                      "If your turn ends like that, you lose the match.")
                       .arg(nameOfCard(view(), option.move.card)),
                   tr("Play it anyway")};
}

} // namespace rr::app
