#include "app/play/ring/ring_words.h"

#include "engine/match/forecasts.h"

namespace rr::app {

QString RingWords::describe(const Option& option) const {
    const QString card = nameOfCard(view_, option.move.card);
    switch (option.move.verb) {
    case Verb::Play: return tr("Play %1").arg(card);
    case Verb::Spit: return tr("Spit %1").arg(card);
    case Verb::Discard: return tr("Discard %1").arg(card);
    case Verb::Take: return tr("Take the punch");
    default: return tr("End turn");
    }
}

void RingWords::decorate(TableCard& row, CardIndex card, const ring::Forecast& forecast) const {
    const auto tag = [&](const QString& text, NoteTone::Id tone) {
        row.tag = text;
        row.tone = tone;
    };
    const std::optional<int> printed = view_.card(card).damage;
    const bool changed = forecast.throwsPunch && forecast.damage != printed;
    row.extraDamage = changed ? forecast.damage - printed.value_or(0) : 0;
    if (forecast.stops)
        row.markedStop = QString::fromStdString(view_.card(table_.punch.card).family);

    if (forecast.trades)
        tag(forecast.leavesWinded ? tr("Trades, then winded") : tr("Trades blows"), NoteTone::Warn);
    else if (forecast.stops && forecast.leavesWinded)
        tag(tr("Stops it, then winded"), NoteTone::Warn);
    else if (forecast.stops)
        tag(forecast.throwsPunch ? tr("Stops it, hits back") : tr("Stops it"), NoteTone::Good);
    else if (forecast.softens)
        tag(tr("Softens it"), NoteTone::Good);
    else if (forecast.endsCombat)
        tag(tr("No more punches after"), NoteTone::Warn);
    else if (forecast.leavesWinded)
        tag(tr("Leaves you winded"), NoteTone::Warn);
    else if (knocksOutIfItLands(forecast))
        tag(tr("Knockout if it lands"), NoteTone::Good);
    else if (changed)
        tag(tr("Deals %1 now").arg(forecast.damage), NoteTone::Good);
}

QList<TableNote> RingWords::moveNotes(const ring::Forecast& forecast) const {
    const Seat seat = view_.seat();
    const ring::Boxer& you = forecast.after.players[seat];
    QList<TableNote> notes;
    if (const std::optional<Result>& result = forecast.after.result) {
        if (result->winner == kNobody)
            return {{"skull", tr("Double knockout: a draw"), NoteTone::Warn}};
        if (result->winner == seat)
            return {{"trophy", tr("You win by knockout"), NoteTone::Good}};
        return {{"skull", tr("You are knocked out"), NoteTone::Bad}};
    }
    notes.push_back({"heart", tr("Leaves %1 life, %2 energy").arg(you.life).arg(you.energy)});
    notes << foeNotes(forecast);
    if (forecast.leavesWinded) {
        notes.push_back({"winded",
                         ringHouseOf(view_).windedAnswers ? tr("Winded: only free answers")
                                                          : tr("Winded: no punch, no answer"),
                         NoteTone::Bad});
    }
    if (forecast.endsCombat && table_.active == seat)
        notes.push_back({"warning", tr("No more punches after"), NoteTone::Warn});
    else if (forecast.endsCombat)
        notes.push_back({"shield", tr("They can’t punch again this turn"), NoteTone::Good});
    const bool scores = you.dealt != table_.players[seat].dealt;
    if ((table_.phase == ring::Phase::Answer || scores) && !forecast.throwsPunch)
        notes << roundNotes(forecast.after);
    return notes << abilityNotes(forecast) << cardNotes(forecast);
}

bool RingWords::knocksOutIfItLands(const ring::Forecast& forecast) const {
    return forecast.landed.result && forecast.landed.result->winner == view_.seat();
}

QList<TableNote> RingWords::foeNotes(const ring::Forecast& forecast) const {
    if (knocksOutIfItLands(forecast))
        return {{"trophy", tr("Knockout if it lands"), NoteTone::Good}};
    const ring::Boxer& now = table_.players[other(view_.seat())];
    const ring::Boxer& landed = forecast.landed.players[other(view_.seat())];
    const auto change = [](int from, int to) { return QString("%1 → %2").arg(from).arg(to); };
    QList<TableNote> notes;
    if (landed.life != now.life) {
        const QString line =
            forecast.throwsPunch ? tr("If it lands, their life: %1") : tr("Their life: %1");
        notes.push_back({"attack", line.arg(change(now.life, landed.life))});
    }
    if (landed.energy != now.energy)
        notes.push_back({"bolt", tr("Their energy: %1").arg(change(now.energy, landed.energy))});
    return notes;
}

QList<TableNote> RingWords::abilityNotes(const ring::Forecast& forecast) const {
    const Seat seat = view_.seat();
    const ring::Boxer& after = forecast.after.players[seat];
    const ring::Boxer& landed = forecast.landed.players[seat];
    QList<TableNote> notes;
    if (landed.nextPunch > after.nextPunch)
        notes.push_back(
            {"glove", tr("If it lands, next punch +%1").arg(landed.nextPunch), NoteTone::Good});
    else if (after.nextPunch > table_.players[seat].nextPunch)
        notes.push_back({"glove", tr("Next punch +%1").arg(after.nextPunch), NoteTone::Good});
    if (landed.energy > after.energy)
        notes.push_back(
            {"bolt", tr("If it lands, +%n energy", nullptr, landed.energy - after.energy)});
    if (forecast.landed.turn.combatOver && !forecast.after.turn.combatOver)
        notes.push_back({"warning", tr("If it lands, no more punches"), NoteTone::Warn});
    for (const CardIndex power : forecast.powers)
        notes.push_back({"star", tr("Sets off %1").arg(nameOfCard(view_, power)), NoteTone::Good});
    return notes;
}

QList<TableNote> RingWords::cardNotes(const ring::Forecast& forecast) const {
    QList<TableNote> notes;
    if (forecast.cardsLost > 0)
        notes.push_back({"warning", tr("Lose %n card(s) at random", nullptr, forecast.cardsLost),
                         NoteTone::Warn});
    if (forecast.foesCardsLost > 0)
        notes.push_back({"discard", tr("They lose %n card(s)", nullptr, forecast.foesCardsLost)});
    if (forecast.cardsSeen > 0)
        notes.push_back({"eye", tr("See %n of their cards", nullptr, forecast.cardsSeen)});
    if (forecast.draws > 0)
        notes.push_back({"deck", tr("Draw %n card(s)", nullptr, forecast.draws)});
    if (forecast.drawsIfItLands > 0)
        notes.push_back(
            {"deck", tr("If it lands, draw %n card(s)", nullptr, forecast.drawsIfItLands)});
    return notes;
}

QList<TableNote> RingWords::roundNotes(const ring::Table& table) const {
    if (ringHouseOf(view_).knockoutsOnly)
        return {};
    const int own = table.players[view_.seat()].dealt;
    const int theirs = table.players[other(view_.seat())].dealt;
    const QString score = QString("%1–%2").arg(own).arg(theirs);
    if (own == theirs)
        return {{"glove", tr("Level at %1 on damage").arg(score)}};
    return {
        {"glove",
         (own > theirs ? tr("You lead %1 on damage") : tr("You trail %1 on damage")).arg(score)}};
}

QString RingWords::answerAdvice(const ring::Forecast& taken) const {
    const Seat seat = view_.seat();
    const int energyLost = table_.players[seat].energy - taken.after.players[seat].energy;
    if (taken.after.result)
        return tr("Answer with a lit card, or you are knocked out.");
    if (energyLost > 0 && taken.cardsLost > 0)
        return tr("Answer with a lit card, or take it and lose %1 energy and %n card(s).", nullptr,
                  taken.cardsLost)
            .arg(energyLost);
    if (energyLost > 0)
        return tr("Answer with a lit card, or take it and lose %n energy.", nullptr, energyLost);
    if (taken.cardsLost > 0)
        return tr("Answer with a lit card, or take it and lose %n card(s).", nullptr,
                  taken.cardsLost);
    return tr("Answer with a lit card, or take it and keep your energy.");
}

} // namespace rr::app
