#include "app/run/run_words.h"

#include "app/base/dates.h"
#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "engine/run/offers.h"

namespace rr::app {
namespace {

QString faceInRun(const run::Rival& rival) {
    return "portraits/" + qt(rival.character->id);
}

QString nameInRun(const run::Rival& rival) {
    return inUiLanguage(rival.character->name);
}

/// Whether the run is at a fight's door, and not at what follows a win.
bool isAtDoor(const run::Run& run) {
    return run.phase() == run::Phase::Rival || run.phase() == run::Phase::Fight || run.wins() == 0;
}

} // namespace

RunView RunWords::view(const QString& key) const {
    const run::Phase phase = run_.phase();
    const bool followsWin =
        run_.wins() > 0 && phase != run::Phase::Swap && phase != run::Phase::Borrow;
    RunView view{.key = key,
                 .title = inUiLanguage(run_.book().title),
                 .progress =
                     run_.isOver() || !isAtDoor(run_)
                         ? tr("%n win(s) out of %1", nullptr, run_.wins()).arg(run_.fights())
                         : tr("Fight %1 of %2").arg(run_.wins() + 1).arg(run_.fights()),
                 .headline = headline(),
                 .note = note(),
                 .code = qt(run::codeOf(run_.record().deal)),
                 .tierName = tierName(),
                 .tierRules = tierRules(),
                 .tierTricks = cards(run_.tier().powers),
                 .won = phase == run::Phase::Won,
                 .fighting = phase == run::Phase::Fight,
                 .swapping = phase == run::Phase::Swap,
                 .lives = run_.lives(),
                 .mostLives = run_.tier().lives,
                 .face = "portraits/" + qt(run_.record().leader),
                 .beatenFace = followsWin ? faceInRun(run_.beaten().back()) : QString(),
                 .deck = heldDeck(run_.cardSet(), run_.deckWithLeader()),
                 .heldCharms = cards(run_.heldCharms()),
                 .boss = rival(run::bossOf(run_)),
                 .charms = cards(run_.charms())};
    for (int fight = 1; fight <= run_.fights(); ++fight) {
        view.spots << fightSpot(fight);
        if (fight < run_.fights())
            view.spots << haltSpot(fight);
    }
    for (const run::Rival& one : view.fighting ? std::span(&run_.rival(), 1) : run_.rivals())
        view.rivals << rival(one);
    for (const run::Boon& one : run_.boons())
        view.boons << boon(one);
    for (const run::Bundle& one : run_.bundles())
        view.bundles << bundle(one);
    return view;
}

QList<CardData> RunWords::cards(const CardIds& ids) const {
    QList<CardData> found;
    for (const std::string& id : ids)
        found << card(id);
    return found;
}

QString RunWords::stopArt(run::Boon::Kind kind) const {
    using enum run::Boon::Kind;
    const QString name = kind == Swap     ? "swap"
                         : kind == Borrow ? "borrow"
                         : kind == Wager  ? "wager"
                         : kind == Life   ? "rest"
                                          : "charm";
    return "run/stop-" + name + '-' + qt(nameOf(run_.book().game));
}

RunBoon RunWords::boon(const run::Boon& boon) const {
    using enum run::Boon::Kind;
    const CardData shown = boon.cards.empty() ? CardData() : card(boon.cards.front());
    const QString art = stopArt(boon.kind);
    switch (boon.kind) {
    case None: break;
    case Trophy:
        return {.title = QString("%1 ×%2").arg(shown.name()).arg(boon.cards.size()),
                .text = tr("Their favourite card"),
                .card = shown};
    case Bundle: return {.title = tr("A second bundle"), .text = tr("3 more new cards")};
    case Charm:
        return {.title = shown.name(), .text = tr("A charm, for the whole run"), .card = shown};
    case Life:
        return {.title = tr("A good rest"),
                .text = tr("Get back a life."),
                .art = art,
                .action = tr("Rest")};
    case Swap:
        return {.title = tr("Card swap"),
                .text = tr("Swap any two cards for the two that you want."),
                .art = art,
                .action = tr("Swap cards")};
    case Borrow:
        return {
            .title = tr("Borrowed cards"),
            .text = tr(
                "Take three cards from another school, which your deck could not otherwise hold."),
            .art = art,
            .action = tr("Borrow cards")};
    case Wager:
        return {.title = tr("A hard bargain"),
                .text = tr("Give up a life for this charm."),
                .art = art,
                .card = shown,
                .action = tr("Pay a life")};
    }
    return {};
}

RunRival RunWords::rival(const run::Rival& rival) const {
    return {.name = nameInRun(rival),
            .face = faceInRun(rival),
            .greeting = inUiLanguage(rival.character->lines.entering),
            .level = Names::levelName(qt(rival.player).section(':', 0, 0)),
            .tough = rival.tough,
            .boss = rival.boss,
            .trick = card(rival.trick),
            .deck = heldDeck(run_.cardSet(), rival.deck),
            .prize = boon(rival.prize)};
}

RunBundle RunWords::bundle(const run::Bundle& bundle) const {
    const QList<CardData> held = cards(bundle.cards);
    if (bundle.theme == nullptr)
        return {.title = held.front().name(),
                .blurb = tr("Their favourite card"),
                .iconName = "trophy",
                .tint = QColor("#96552E"),
                .cards = held};
    const bool isLoan = run_.phase() == run::Phase::Borrow;
    return {.title = inUiLanguage(bundle.theme->name),
            .blurb = isLoan ? tr("On loan from %1").arg(card(bundle.theme->leader).name())
                            : inUiLanguage(bundle.theme->blurb),
            .iconName = qt(bundle.theme->icon),
            .tint = QColor(qt(bundle.theme->colour)),
            .cards = held};
}

RunSpot RunWords::fightSpot(int fight) const {
    RunSpot spot{.fight = fight,
                 .boss = fight == run_.fights(),
                 .done = fight <= run_.wins(),
                 .here = fight == run_.wins() + 1 && isAtDoor(run_),
                 .label = tr("Fight %1").arg(fight)};
    if (spot.done) {
        spot.label = nameInRun(run_.beaten()[fight - 1]);
        spot.face = faceInRun(run_.beaten()[fight - 1]);
    } else if (spot.boss) {
        spot.face = faceInRun(run::bossOf(run_));
    } else if (spot.here && run_.phase() == run::Phase::Fight) {
        spot.face = faceInRun(run_.rival());
    } else if (spot.here && !run_.rivals().empty()) {
        spot.face = faceInRun(run_.rivals().front());
        spot.otherFace = faceInRun(run_.rivals().back());
    }
    return spot;
}

RunSpot RunWords::haltSpot(int win) const {
    using enum run::Boon::Kind;
    const bool here = win == run_.wins() && !isAtDoor(run_);
    run::Boon::Kind kind = win <= run_.wins() ? run_.halts()[win - 1] : None;
    if (kind == None)
        kind = run::bringsCharm(win) ? Charm : run::stopAfter(run_, win);
    return {.done = win <= run_.wins() && !here,
            .here = here,
            .label = kind == Charm ? tr("Charm") : tr("Stop"),
            .art = stopArt(kind)};
}

bool RunWords::hasJust(run::Choice::Verb verb) const {
    const std::vector<run::Choice>& choices = run_.record().choices;
    return !choices.empty() && choices.back().verb == verb;
}

QString RunWords::headline() const {
    using enum run::Phase;
    const bool hasWon = hasJust(run::Choice::Verb::Win);
    const QString foe = run_.rival().character != nullptr ? nameInRun(run_.rival()) : QString();
    switch (run_.phase()) {
    case Rival: return run_.rivals().front().boss ? tr("Face the boss") : tr("Choose your rival");
    case Fight:
        return hasJust(run::Choice::Verb::Draw) ? tr("A draw: fight again")
                                                : tr("Your rival is waiting");
    case Bundle: return hasWon ? tr("You beat %1! Pick a bundle.").arg(foe) : tr("Pick a bundle.");
    case Trophy: return tr("You beat %1! Take your prize.").arg(foe);
    case Borrow: return tr("Borrow from another school.");
    case Charm: return tr("Pick a charm.");
    case Stop: return tr("A stop on the way");
    case Swap: return tr("Choose the cards that you want.");
    case Won:
        return run_.book().game == GameId::Ring ? tr("The title is yours!")
                                                : tr("The cellar is yours!");
    case Lost: break;
    }
    return tr("The run is over");
}

QString RunWords::note() const {
    const run::Deal& deal = run_.record().deal;
    if (run_.phase() == run::Phase::Won) {
        if (deal.daily)
            return tr("There will be a new daily run tomorrow.");
        return deal.tier < run::kTiers ? tr("Tier %1 is open. %2")
                                             .arg(deal.tier + 1)
                                             .arg(inUiLanguage(run_.book().tiers[deal.tier].rule))
                                       : tr("You have cleared the highest tier.");
    }
    if (hasJust(run::Choice::Verb::GiveUp))
        return tr("You gave up.");
    if (hasJust(run::Choice::Verb::Lose)) {
        const QString foe = nameInRun(run_.rival());
        return run_.isOver() ? tr("%1 took your last life.").arg(foe)
                             : tr("%1 took a life from you.").arg(foe);
    }
    if (!hasJust(run::Choice::Verb::Win))
        return {};
    const run::Boon& prize = run_.rival().prize;
    if (prize.kind == run::Boon::Kind::Charm)
        return tr("You won a charm: %1.").arg(card(prize.cards.front()).name());
    return prize.kind == run::Boon::Kind::Life ? tr("You got a life back.") : QString();
}

QString RunWords::tierName() const {
    const run::Deal& deal = run_.record().deal;
    return deal.daily ? tr("Daily run, %1")
                            .arg(dateText(QDate::fromJulianDay(static_cast<qint64>(deal.seed))))
                      : tr("Tier %1").arg(deal.tier);
}

QString RunWords::tierRules() const {
    const run::Deal& deal = run_.record().deal;
    if (deal.daily)
        return tr("Three fights, the same for everyone. You start with a charm and a bundle.");
    // The first tier's line tells how easy it is, which the others undo.
    QStringList rules;
    for (int tier = deal.tier > 1 ? 1 : 0; tier < deal.tier; ++tier)
        rules << inUiLanguage(run_.book().tiers[tier].rule);
    return rules.join(' ');
}

} // namespace rr::app
