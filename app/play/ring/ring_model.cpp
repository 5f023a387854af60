#include "app/play/ring/ring_model.h"

#include "app/play/ring/ring_words.h"
#include "engine/match/forecasts.h"

namespace rr::app {

namespace {

/// All that the card over the ring has room for.
constexpr int kColumnsOverRing = 3;

/// The marks come as life falls to these tenths of the most.
int wearAt(int life, int most) {
    constexpr std::array kTenths{7, 4, 2};
    return static_cast<int>(
        std::ranges::count_if(kTenths, [&](int tenths) { return 10 * life <= tenths * most; }));
}

bool losesFor(Seat seat, const ring::Forecast& forecast) {
    return forecast.after.result && forecast.after.result->winner == other(seat);
}

} // namespace

void RingModel::restart(const PlayerView& start) {
    forecasts_.clear();
    exchange_.restart(start.table<ring::Table>());
    scorecard_.restart(start.table<ring::Table>());
}

void RingModel::track(const Event& event) {
    forecasts_.clear();
    exchange_.track(event, view());
    scorecard_.track(event);
}

const ring::Forecast& RingModel::forecastFor(const Option& option) const {
    return forecasts_.of(option.move, [&] { return forecastRing(view(), option.move); });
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
        emit refused(spitNote_.isEmpty() ? prompt() : spitNote_);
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
    hasRounds_ = !ringHouseOf(view()).knockoutsOnly;
    round_ = table().round;
    next_ = RingTurnOrder(view(), lineup()).next();
    bell_ = RingTurnOrder(view(), lineup()).bell();
    knockedOut_ = table().result && table().result->by == Ending::Knockout;

    if (const RingPunch now = comingPunch(); std::exchange(punch_, now) != now)
        emit punchChanged();
    chain_.setRows(exchange_.rows(view(), lineup()));
    rounds_.setRows(scorecard_.rounds(view(), lineup(), view().cardSet()->rule("rounds")));
    latestRounds_.setRows(scorecard_.rounds(view(), lineup(), kColumnsOverRing));
    turns_.setRows(RingScorecard::turns(view(), lineup()));
    sides_.setRows(QList{boxerOn(0), boxerOn(1)});
    return words();
}

RingPunch RingModel::comingPunch() const {
    if (table().phase != ring::Phase::Answer)
        return {};
    const ring::Punch& punch = table().punch;
    RingPunch shown{.coming = true,
                    .side = lineup().sideOf(other(punch.target)),
                    .target = lineup().name(punch.target),
                    .atYou = lineup().isYou(punch.target),
                    .family = QString::fromStdString(view().card(punch.card).family),
                    .damage = punch.damage};
    // From the view, as a lesson may hold back some of the options.
    if (const std::vector<Option> answers = isDeciding() ? view().options() : std::vector<Option>();
        !answers.empty()) {
        const ring::Forecast& taken =
            forecastFor(*std::ranges::find(answers, makeMove(Verb::Take), &Option::move));
        shown.advice = answers.size() > 1 ? RingWords(view()).answerAdvice(taken)
                                          : tr("No card of yours answers it.");
    }
    return shown;
}

RingBoxer RingModel::boxerOn(int side) const {
    const Seat seat = lineup().seatOn(side);
    const ring::Boxer& now = table().players[seat];
    const Option* option = previewedOption();
    const ring::Boxer& after = option != nullptr ? forecastFor(*option).landed.players[seat] : now;
    QStringList known;
    if (seat != view().seat())
        view().piles(seat).known.forEachCopy([&](CardIndex card) { known << idOf(card); });
    const QString character = lineup().portrait(seat).section('/', 1);
    const QString gloves = lineup().gloves(seat);
    const QString unnamed = side == 0 ? "mouse" : "rat";
    return {.key = QString::number(side),
            .player = playerOn(side),
            .look = (character.isEmpty() ? unnamed : character) +
                    (gloves.isEmpty() ? gloves : '+' + gloves),
            .wear = wearAt(now.life, now.maxLife),
            .won = table().result && table().result->winner == seat,
            .roundsWon = now.roundsWon,
            .life = now.life,
            .lifeAfter = after.life,
            .mostLife = now.maxLife,
            .energy = now.energy,
            .energyAfter = after.energy,
            .mostEnergy = view().cardSet()->rule("maxEnergy"),
            .nextPunch = now.nextPunch,
            .pointsForShow = scorecard_.pointsForShow(seat),
            .known = known};
}

QString RingModel::passNotice(const PlayerView& view) const {
    return view.table<ring::Table>().phase == ring::Phase::Answer ? tr("No answer to this punch")
                                                                  : tr("No card to play");
}

QString RingModel::describe(const Option& option) const {
    return RingWords(view()).describe(option);
}

QString RingModel::playText() const {
    const Option* option = untargeted(selected());
    if (option == nullptr)
        return {};
    return option->move.verb == Verb::Discard ? tr("Discard") : tr("Play");
}

void RingModel::decorate(TableCard& row, CardIndex card) const {
    if (const Option* play = find(Verb::Play, card))
        RingWords(view()).decorate(row, card, forecastFor(*play));
}

/// The labels warn every time. A question is kept for the first time that a punch is given up.
std::optional<TableModel::Warning> RingModel::warningFor(const Option& option) {
    if (warnedOfCombat_ || table().phase != ring::Phase::Act || !forecastFor(option).givesUpAPunch)
        return std::nullopt;
    warnedOfCombat_ = true;
    return Warning{tr("Stop punching this turn?"),
                   tr("If you spit or recover now, you can’t punch again this turn."),
                   describe(option)};
}

TableModel::Words RingModel::words() const {
    if (!bell_.title.isEmpty())
        return {.action = tr("Round %1").arg(table().round + 1),
                .notesTitle = bell_.title,
                .notes = {{"bell", bell_.opener}}};
    if (!isDeciding() && (!lineup().isYou(view().seat()) || table().result))
        return {};
    const QString title = hasRounds_ ? tr("This round") : tr("To a knockout");
    if (!isDeciding())
        return {.notesTitle = title, .notes = RingWords(view()).roundNotes(table())};
    Words words{.prompt = promptText(), .action = tr("End turn"), .notesTitle = title};
    if (table().phase == ring::Phase::Discard) {
        words.action = tr("Discard a card");
    } else if (table().phase == ring::Phase::Answer) {
        words.action = tr("Take it (−%n life)", nullptr, table().punch.damage);
        words.actionHurts = true;
    }

    if (const Option* option = previewedOption()) {
        words.notesTitle =
            option->move.verb == Verb::Take ? tr("If you take it") : describe(*option);
        words.notes = RingWords(view()).moveNotes(forecastFor(*option));
    } else {
        words.notes = RingWords(view()).roundNotes(table());
        if (const Option* end = find(Verb::End))
            words.notes << endNotes(forecastFor(*end));
    }
    if (const Option* end = find(Verb::End))
        words.actionHurts = losesFor(view().seat(), forecastFor(*end));
    // Last, so that it stands right over the button.
    if (const std::optional<TableNote> order = RingTurnOrder(view(), lineup()).note())
        words.notes << *order;
    return words;
}

QList<TableNote> RingModel::endNotes(const ring::Forecast& ending) const {
    if (losesFor(view().seat(), ending))
        return {{"warning", tr("End now and you lose on points"), NoteTone::Bad}};
    if (ending.draws > 0 && !ending.after.result)
        return {{"deck", tr("End now to draw a card")}};
    return {};
}

QString RingModel::promptText() const {
    if (table().phase == ring::Phase::Discard) {
        const int spare =
            view().piles(view().seat()).handSize - view().cardSet()->rule("handLimit");
        return tr("Too many cards: discard %1").arg(spare);
    }
    if (table().phase == ring::Phase::Answer) {
        return exchange_.awaitsAnswerToRiposte() ? tr("Riposte! How do you answer?")
                                                 : tr("Here it comes! How do you answer?");
    }
    const bool canLead = std::ranges::any_of(options(), [&](const Option& option) {
        return option.move.verb == Verb::Play && view().card(option.move.card).damage;
    });
    if (table().turn.leads > 0)
        return canLead ? tr("Punch again, or end your turn")
                       : tr("Catch your breath, or end your turn");
    return canLead ? tr("Punch, recover, or spit a card")
                   : tr("Catch your breath, or end your turn");
}

QString RingModel::spitText() const {
    if (!isDeciding() || table().phase == ring::Phase::Redraw)
        return {};
    if (table().phase == ring::Phase::Answer)
        return tr("Answer the punch first");
    if (table().phase == ring::Phase::Discard)
        return tr("Too late to spit");
    if (spitEndsCombat_)
        return tr("No more punches after");
    const bool full = table().players[view().seat()].energy == view().cardSet()->rule("maxEnergy");
    return full ? tr("Your energy is full") : QString();
}

} // namespace rr::app
