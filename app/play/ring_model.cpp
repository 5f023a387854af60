#include "app/play/ring_model.h"

namespace rr::app {
namespace {

/// A round's score, by the ten-point system.
/// All that the card over the ring has room for.
constexpr int kColumnsOverRing = 3;
constexpr int kRoundWon = 10;
constexpr int kRoundLost = 9;

} // namespace

RingModel::RingModel(QObject* parent)
    : TableModel({"life", "lifeAfter", "mostLife", "energy", "energyAfter", "mostEnergy", "won"},
                 parent),
      chain_({"cardId", "side", "label", "outcome", "outcomeIcon"}, this),
      rounds_({"label", "spoken", "current", "leftScore", "rightScore"}, this),
      latestRounds_({"label", "spoken", "current", "leftScore", "rightScore"}, this),
      turns_({"side", "done", "current"}, this) {}

void RingModel::restart(const PlayerView& start) {
    links_.clear();
    openPunch_.reset();
    forecasts_.clear();
    roundWinners_.clear();
    const auto& first = start.table<ring::Table>();
    if (first.phase == ring::Phase::Answer) {
        const Seat puncher = other(first.punch.target);
        addLink({EventType::Played, puncher, first.punch.card},
                puncher == first.active ? Link::Role::Lead : Link::Role::Riposte);
        openPunch_ = 0;
    }
    // A position tells how many rounds each has won, which says who won which only if all agree.
    const std::array wins{first.players[0].roundsWon, first.players[1].roundsWon};
    for (int round = 1; round < first.round; ++round) {
        if (wins[0] + wins[1] == 0)
            roundWinners_[round] = kNobody;
        else if (std::max(wins[0], wins[1]) == first.round - 1)
            roundWinners_[round] = wins[0] > wins[1] ? 0 : 1;
    }
}

void RingModel::track(const Event& event) {
    forecasts_.clear();
    switch (event.type) {
    case EventType::Played: {
        const std::string& kind = view().card(event.card).kind;
        if (!openPunch_)
            return addLink(event, kind == "recovery" ? Link::Role::Recovery : Link::Role::Lead);
        if (kind == "attack")
            return addLink(event, Link::Role::Remise);
        return addLink(event, kind == "dodge" ? Link::Role::Dodge : Link::Role::Riposte);
    }
    case EventType::Spat: return addLink(event, Link::Role::Spit);
    case EventType::Discarded: return addLink(event, Link::Role::Discard);
    case EventType::Punched: openPunch_ = links_.size() - 1; return;
    case EventType::Stopped: return endPunch(Link::End::Stopped, 0);
    case EventType::Damaged: return endPunch(Link::End::Landed, event.amount);
    case EventType::TurnBegan: return links_.clear();
    case EventType::RoundEnded: roundWinners_[event.amount] = event.player; return;
    default: return;
    }
}

void RingModel::addLink(const Event& event, Link::Role role) {
    const auto isQuiet = [](Link::Role of) {
        return of == Link::Role::Spit || of == Link::Role::Recovery;
    };
    const bool goesOn = openPunch_ || event.cause == Cause::Card ||
                        (!links_.empty() && links_.back().player == event.player && isQuiet(role) &&
                         isQuiet(links_.back().role));
    if (!goesOn)
        links_.clear();
    links_.push_back({++lastLinkKey_, event.player, event.card, role});
}

/// With no punch open, it is the blow given back by the latest card.
void RingModel::endPunch(Link::End end, int damage) {
    Link& link = links_[std::exchange(openPunch_, {}).value_or(links_.size() - 1)];
    link.end = end;
    link.damage = damage;
}

const RingForecast& RingModel::forecastFor(const Option& option) const {
    auto found = forecasts_.find(option.notation);
    if (found == forecasts_.end())
        found = forecasts_.emplace(option.notation, forecastRing(view(), option.notation)).first;
    return found->second;
}

const Option* RingModel::previewedOption() const {
    const CardIndex card = selected() != kNoCard ? selected() : previewed();
    const Option* play = find(Verb::Play, card);
    if (selected() != kNoCard && (previewsSpit_ || play == nullptr) && canSpit_)
        return find(Verb::Spit, card);
    return play != nullptr ? play : find(Verb::Take);
}

void RingModel::previewSpit(bool shown) {
    if (std::exchange(previewsSpit_, shown) != shown && isDeciding())
        refresh();
}

void RingModel::spitSelected() {
    if (const Option* spit = find(Verb::Spit, selected()))
        choose(*spit);
    else if (isDeciding() && table().phase != ring::Phase::Act)
        emit refused(spitNote_);
    else if (selected() != kNoCard)
        refuseForLesson();
    else if (canSpit_)
        emit refused(tr("Choose a card first, or drag one here"));
}

TableModel::Words RingModel::present() {
    const auto spit = std::ranges::find(options(), Verb::Spit,
                                        [](const Option& option) { return option.move.verb; });
    canSpit_ = spit != options().end();
    spitEndsCombat_ = canSpit_ && forecastFor(*spit).endsCombat;
    spitNote_ = spitText();
    round_ = table().round;
    knockedOut_ = table().result && table().result->by == Ending::Knockout;

    punch_.clear();
    if (table().phase == ring::Phase::Answer) {
        const ring::Punch& punch = table().punch;
        punch_ = {{"side", company().sideOf(other(punch.target))},
                  {"target", company().name(punch.target)},
                  {"atYou", company().isYou(punch.target)},
                  {"family", QString::fromStdString(view().card(punch.card).family)},
                  {"damage", punch.damage}};
        // From the view, as a lesson may hold back some of the options.
        if (const std::vector<Option> answers =
                isDeciding() ? view().options() : std::vector<Option>();
            !answers.empty()) {
            const auto take = std::ranges::find(answers, makeMove(Verb::Take), &Option::move);
            punch_["advice"] = answers.size() > 1 ? answerAdvice(forecastFor(*take))
                                                  : tr("No card of yours answers it.");
            punch_["life"] = table().players[punch.target].life;
            punch_["lifeAfter"] = forecastFor(*take).after.players[punch.target].life;
        }
    }
    chain_.setRows(chainRows());
    rounds_.setRows(roundRows(view().cardSet()->rule("rounds")));
    latestRounds_.setRows(roundRows(kColumnsOverRing));
    turns_.setRows(turnRows());
    return words();
}

RowModel::Row RingModel::figuresOf(Seat seat) const {
    const ring::Boxer& now = table().players[seat];
    const Option* option = previewedOption();
    const ring::Boxer& after = option != nullptr ? forecastFor(*option).landed.players[seat] : now;
    return {{"won", table().result && table().result->winner == seat},
            {"life", now.life},
            {"lifeAfter", after.life},
            {"mostLife", view().cardSet()->rule("life")},
            {"energy", now.energy},
            {"energyAfter", after.energy},
            {"mostEnergy", view().cardSet()->rule("maxEnergy")}};
}

QList<RowModel::Row> RingModel::chainRows() const {
    QList<RowModel::Row> rows;
    for (const Link& link : links_) {
        const bool landed = link.end == Link::End::Landed;
        const QString outcome = landed ? tr("Lands for %1").arg(link.damage) : tr("Stopped");
        rows.append({{"key", link.key},
                     {"cardId", idOf(link.card)},
                     {"side", company().sideOf(link.player)},
                     {"label", linkText(link)},
                     {"outcome", link.end == Link::End::None ? QString() : outcome},
                     {"outcomeIcon", QString(landed ? "heart" : "close")}});
    }
    return rows;
}

RowModel::Row RingModel::scoreRow(int first, int last) const {
    const bool current = last == table().round && !roundWinners_.contains(last);
    const auto score = [&](int side) {
        const Seat seat = company().seatOn(side);
        if (current)
            return QString::number(table().players[seat].dealt);
        int points = 0;
        for (int round = first; round <= last; ++round) {
            const auto winner = roundWinners_.find(round);
            if (winner == roundWinners_.end())
                return QString("–");
            points += winner->second == other(seat) ? kRoundLost : kRoundWon;
        }
        return QString::number(points);
    };
    const QString spoken = first == last ? tr("Round %1: %2 to %3").arg(last)
                                         : tr("Rounds 1 to %1: %2 to %3").arg(last);
    return {{"key", first},
            {"label", first == last ? tr("R%1").arg(last) : QString("%1–%2").arg(first).arg(last)},
            {"spoken", spoken.arg(score(0), score(1))},
            {"current", current},
            {"leftScore", score(0)},
            {"rightScore", score(1)}};
}

QList<RowModel::Row> RingModel::roundRows(int columns) const {
    const int last = std::min(std::max(table().round, columns), view().cardSet()->rule("rounds"));
    const int addedUp = std::max(1, last - columns + 1);
    QList<RowModel::Row> rows{scoreRow(1, addedUp)};
    for (int round = addedUp + 1; round <= last; ++round)
        rows << scoreRow(round, round);
    return rows;
}

QList<RowModel::Row> RingModel::turnRows() const {
    QList<RowModel::Row> rows;
    const int turns = 2 * view().cardSet()->rule("turnsPerRound");
    const int now = std::min(table().clock, turns - 1);
    for (int turn = 0; turn < turns; ++turn) {
        const Seat seat = (turn - now) % 2 == 0 ? table().active : other(table().active);
        rows.append({{"key", turn},
                     {"side", company().sideOf(seat)},
                     {"done", turn < table().clock},
                     {"current", turn == table().clock}});
    }
    return rows;
}

} // namespace rr::app
