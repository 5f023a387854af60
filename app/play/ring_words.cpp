#include "app/play/ring_model.h"
#include "engine/match/match.h"

namespace rr::app {

QString RingModel::passNotice(const PlayerView& view) const {
    return view.table<ring::Table>().phase == ring::Phase::Answer ? tr("No answer to this punch")
                                                                  : tr("No card to play");
}

QString RingModel::describe(const Option& option) const {
    const QString card = nameOfCard(view(), option.move.card);
    switch (option.move.verb) {
    case Verb::Play: return tr("Play %1").arg(card);
    case Verb::Spit: return tr("Spit %1").arg(card);
    case Verb::Discard: return tr("Discard %1").arg(card);
    case Verb::Take: return tr("Take the punch");
    default: return tr("End turn");
    }
}

QString RingModel::playText() const {
    const Option* option = untargeted(selected());
    if (option == nullptr)
        return {};
    return option->move.verb == Verb::Discard ? tr("Discard") : tr("Play");
}

void RingModel::decorate(RowModel::Row& row, CardIndex card) const {
    const Option* play = find(Verb::Play, card);
    if (play == nullptr)
        return;
    const RingForecast& forecast = forecastFor(*play);
    const auto tag = [&](const QString& text, const QString& tone) {
        row.insert({{"tag", text}, {"tone", tone}});
    };
    if (forecast.stops)
        row["markedStop"] = QString::fromStdString(view().card(table().punch.card).family);

    if (forecast.trades)
        tag(forecast.leavesWinded ? tr("Both hit, winded") : tr("Both get hit"), "warn");
    else if (forecast.stops && forecast.leavesWinded)
        tag(tr("Stops it, winded"), "warn");
    else if (forecast.stops)
        tag(forecast.throwsPunch ? tr("Stops it, hits back") : tr("Stops it"), "good");
    else if (forecast.endsCombat)
        tag(tr("Ends the combat"), "warn");
    else if (forecast.leavesWinded)
        tag(tr("Leaves you winded"), "warn");
    else if (forecast.landed.result)
        tag(tr("Knockout if it lands"), "good");
}

/// The labels warn every time. A question is kept for the first time that a punch is given up.
std::optional<TableModel::Warning> RingModel::warningFor(const Option& option) {
    if (warnedOfCombat_ || !forecastFor(option).endsCombat)
        return std::nullopt;
    Match imagined = view().imagine(0);
    imagined.play(option.notation);
    const PlayerView after = imagined.view(view().seat());
    CardBag kept = view().piles(view().seat()).hand;
    kept.remove(option.move.card);
    kept.kinds().forEach([&](CardIndex card) {
        warnedOfCombat_ |= after.whyNot(card) == Refusal{Reason::CombatOver};
    });
    if (!warnedOfCombat_)
        return std::nullopt;
    return Warning{tr("End the combat?"),
                   tr("Once you have led a punch, spitting or recovering ends the combat: you "
                      "cannot lead again this turn."),
                   describe(option)};
}

TableModel::Words RingModel::words() const {
    if (!isDeciding() && (!company().isYou(view().seat()) || table().result))
        return {};
    if (!isDeciding())
        return {.notesTitle = tr("This round"), .notes = {roundNote(table())}};
    Words words{.prompt = promptText(), .action = tr("End turn"), .notesTitle = tr("This round")};
    if (table().phase == ring::Phase::Discard) {
        words.action = tr("Discard a card");
    } else if (table().phase == ring::Phase::Answer) {
        words.action = tr("Take it (−%n life)", nullptr, table().punch.damage);
        words.actionHurts = true;
    }

    if (const Option* option = previewedOption()) {
        words.notesTitle =
            option->move.verb == Verb::Take ? tr("If you take it") : describe(*option);
        words.notes = moveNotes(*option);
        return words;
    }
    words.notes = {roundNote(table())};
    if (const Option* end = find(Verb::End)) {
        const RingForecast& forecast = forecastFor(*end);
        const std::optional<Result>& result = forecast.after.result;
        words.actionHurts = result && result->winner == other(view().seat());
        if (words.actionHurts)
            words.notes.push_back({"warning", tr("End now and you lose on points"), "bad"});
        else if (forecast.endsRound)
            words.notes.push_back({"bell", tr("Last turn before the bell"), "warn"});
        if (forecast.draws > 0 && !result)
            words.notes.push_back({"deck", tr("End now to draw a card")});
    }
    return words;
}

std::vector<TableModel::Note> RingModel::moveNotes(const Option& option) const {
    const Seat seat = view().seat();
    const RingForecast& forecast = forecastFor(option);
    const ring::Boxer& you = forecast.after.players[seat];
    std::vector<Note> notes;
    if (const std::optional<Result>& result = forecast.after.result) {
        if (result->winner == kNobody)
            return {{"skull", tr("Double knockout: a draw"), "warn"}};
        if (result->winner == seat)
            return {{"trophy", tr("You win by knockout"), "good"}};
        return {{"skull", tr("You are knocked out"), "bad"}};
    }
    notes.push_back({"heart", tr("Leaves %1 life, %2 energy").arg(you.life).arg(you.energy)});
    if (forecast.landed.result) {
        notes.push_back({"trophy", tr("Knockout if it lands"), "good"});
    } else if (forecast.throwsPunch || forecast.trades) {
        const QString change = QString("%1 → %2")
                                   .arg(table().players[other(seat)].life)
                                   .arg(forecast.landed.players[other(seat)].life);
        notes.push_back(
            {"attack", (forecast.trades ? tr("Their life: %1") : tr("If it lands, their life: %1"))
                           .arg(change)});
    }
    if (forecast.leavesWinded)
        notes.push_back({"winded", tr("Winded: no punch, no answer"), "bad"});
    if (forecast.endsCombat)
        notes.push_back({"warning", tr("Ends the combat"), "warn"});
    if (table().phase == ring::Phase::Answer && !forecast.throwsPunch)
        notes.push_back(roundNote(forecast.after));
    if (forecast.cardsLost > 0)
        notes.push_back(
            {"warning", tr("Lose %n card(s) at random", nullptr, forecast.cardsLost), "warn"});
    if (forecast.draws > 0)
        notes.push_back({"deck", tr("Draw %n card(s)", nullptr, forecast.draws)});
    return notes;
}

TableModel::Note RingModel::roundNote(const ring::Table& table) const {
    const int own = table.players[view().seat()].dealt;
    const int theirs = table.players[other(view().seat())].dealt;
    const QString score = QString("%1–%2").arg(own).arg(theirs);
    if (own == theirs)
        return {"glove", tr("Level at %1 on damage").arg(score)};
    return {"glove",
            (own > theirs ? tr("You lead %1 on damage") : tr("You trail %1 on damage")).arg(score)};
}

QString RingModel::promptText() const {
    if (table().phase == ring::Phase::Discard) {
        const int spare =
            view().piles(view().seat()).handSize - view().cardSet()->rule("handLimit");
        return tr("Too many cards: discard %1").arg(spare);
    }
    if (table().phase == ring::Phase::Answer) {
        const bool riposte = openPunch_ && links_[*openPunch_].role == Link::Role::Riposte;
        return riposte ? tr("Riposte! How do you answer?")
                       : tr("Here it comes! How do you answer?");
    }
    const bool canLead = std::ranges::any_of(options(), [&](const Option& option) {
        return option.move.verb == Verb::Play && view().card(option.move.card).damage;
    });
    if (table().turn.leads > 0)
        return canLead ? tr("Lead again, or end the combat")
                       : tr("Catch your breath, or end your turn");
    return canLead ? tr("Lead a punch, recover or spit")
                   : tr("Catch your breath, or end your turn");
}

QString RingModel::answerAdvice(const RingForecast& taken) const {
    const Seat seat = view().seat();
    const int energyLost = table().players[seat].energy - taken.after.players[seat].energy;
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

QString RingModel::spitText() const {
    if (!isDeciding())
        return {};
    if (table().phase == ring::Phase::Answer)
        return tr("Answer the punch first");
    if (table().phase == ring::Phase::Discard)
        return tr("Too late to spit");
    if (spitEndsCombat_)
        return tr("Ends the combat");
    const bool full = table().players[view().seat()].energy == view().cardSet()->rule("maxEnergy");
    return full ? tr("Your energy is full") : QString();
}

QString RingModel::linkText(const Link& link) const {
    const bool you = company().isYou(link.player);
    const QString name = company().name(link.player);
    switch (link.role) {
    case Link::Role::Lead: return you ? tr("You lead") : tr("%1 leads").arg(name);
    case Link::Role::Riposte: return you ? tr("You counter") : tr("%1 counters").arg(name);
    case Link::Role::Dodge: return you ? tr("You dodge") : tr("%1 dodges").arg(name);
    case Link::Role::Remise: return you ? tr("You hit too") : tr("%1 hits too").arg(name);
    case Link::Role::Recovery: return you ? tr("You recover") : tr("%1 recovers").arg(name);
    case Link::Role::Spit: return you ? tr("You spit") : tr("%1 spits").arg(name);
    default: return you ? tr("You discard") : tr("%1 discards").arg(name);
    }
}

} // namespace rr::app
