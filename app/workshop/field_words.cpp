#include "app/workshop/field_words.h"

#include "app/base/glossary.h"
#include "app/base/names.h"

#include <QRegularExpression>

namespace rr::app {

QString FieldWords::label(const QString& key) {
    static const QRegularExpression effect(R"(^effect(\d)\.(\w+)$)");
    if (const QRegularExpressionMatch found = effect.match(key); found.hasMatch()) {
        const QString part = found.captured(2);
        return (part == "type"    ? tr("Effect %1")
                : part == "trait" ? tr("Trait of effect %1")
                                  : tr("Amount of effect %1"))
            .arg(found.captured(1));
    }
    const QHash<QString, QString> labels{
        {"name.en", tr("Name in English")},
        {"name.fr", tr("Name in French")},
        {"subtitle.en", tr("Other name in English")},
        {"subtitle.fr", tr("Other name in French")},
        {"flavour.en", tr("Flavour in English")},
        {"flavour.fr", tr("Flavour in French")},
        {"kind", tr("Kind")},
        {"cost", tr("Cost")},
        {"deck", tr("Copies in the standard deck")},
        {"max", tr("Most copies in a deck")},
        {"attack", tr("Attack")},
        {"defence", tr("Defence")},
        {"yield", tr("Cheese it yields as it ages")},
        {"traits", tr("Traits")},
        {"joinsUp", tr("Joins up with its like")},
        {"starting", tr("Starts in hand")},
        {"steps", tr("Steps along its lane")},
        {"onlyPeriod", tr("Placed only on period")},
        {"minPeriod", tr("Placed from period")},
        {"line", tr("Placed only on line")},
        {"target.aim", tr("Played on")},
        {"target.side", tr("Whose")},
        {"target.onlyPeriod", tr("Only on period")},
        {"target.minPeriod", tr("From period")},
        {"target.line", tr("Only on line")},
        {"target.needsOwnTroopOnLine", tr("Needs your troop on that line")},
        {"target.mine", tr("Only a mine")},
        {"target.noneInFront", tr("With no troop in front")},
        {"target.card", tr("Only this card")},
        {"target.exactly.attack", tr("With exactly this attack")},
        {"target.exactly.defence", tr("And exactly this defence")},
        {"stops", tr("Stops")},
        {"family", tr("Family")},
        {"damage", tr("Damage")},
        {"followUpBonus", tr("More damage after another lead")},
        {"targetDiscards", tr("Cards the target discards")},
        {"targetLosesEnergy", tr("Energy the target loses")},
        {"remiseDamage", tr("Damage as an answer to any punch")},
        {"onlyCard", tr("Must be the turn’s only card")},
        {"gainsEnergy", tr("Energy gained")},
        {"gainsLife", tr("Life gained")},
        {"draws", tr("Cards drawn")},
        {"rules.minDeck", tr("Smallest deck")},
        {"rules.maxDeck", tr("Largest deck")},
        {"rules.openingHand", tr("Opening hand")},
        {"rules.draws", tr("Cards drawn each turn")},
        {"rules.firstCheese", tr("First player’s cheese")},
        {"rules.secondCheese", tr("Second player’s cheese")},
        {"rules.income", tr("Cheese each turn")},
        {"rules.secondChiefCost", tr("Cost of the second chief")},
        {"rules.laterChiefCost", tr("Cost of later chiefs")},
        {"rules.fatigueStep", tr("Fatigue for each empty draw")},
        {"rules.handLimit", tr("Hand limit")},
        {"rules.life", tr("Life")},
        {"rules.openingEnergy", tr("Opening energy")},
        {"rules.maxEnergy", tr("Most energy")},
        {"rules.rounds", tr("Rounds")},
        {"rules.turnsPerRound", tr("Each boxer’s turns in a round")},
        {"rules.bellEnergy", tr("Energy at the bell")},
        {"rules.bellHand", tr("Hand at the bell")},
        {"variants.defeat", tr("A player with no chief loses")},
        {"variants.chiefMoves", tr("Who changes line")},
        {"variants.theft", tr("A thief steals")},
        {"cheese", tr("Cheese")},
        {"chiefsPlaced", tr("Chiefs placed")},
        {"life", tr("Life")},
        {"energy", tr("Energy")},
        {"doubled", tr("Turns doubled")},
        {"blocked", tr("Turns blocked")}};
    return labels.value(key, key);
}

QString FieldWords::option(const QString& key, const QString& value) {
    if (key == "kind")
        return Names::kindName(value);
    if (key == "family" || key == "stops")
        return Names::familyName(value);
    if (key.contains("trait"))
        return Glossary::entry(value).term;
    if (value.isEmpty())
        return key == "target.aim"    ? tr("No target")
               : key.endsWith("type") ? tr("None")
                                      : tr("Any");
    const QHash<QString, QString> options{{"troop", tr("A troop")},
                                          {"lane", tr("A lane")},
                                          {"pair", tr("A troop of each side")},
                                          {"own", tr("Yours")},
                                          {"enemy", tr("The enemy’s")},
                                          {"either", tr("Either side’s")},
                                          {"add-attack", tr("Add to its attack")},
                                          {"add-defence", tr("Add to its defence")},
                                          {"set-attack", tr("Set its attack")},
                                          {"set-defence", tr("Set its defence")},
                                          {"give-trait", tr("Give it a trait")},
                                          {"set-doubled", tr("Double its yield")},
                                          {"set-blocked", tr("Block its yield")},
                                          {"advance", tr("Age it")},
                                          {"seal", tr("Seal the lane")},
                                          {"rewind", tr("Rewind the lane")},
                                          {"swap", tr("Swap the two")},
                                          {"skip-turn", tr("The enemy skips a turn")},
                                          {"steal-card", tr("Steal a card")},
                                          {"steal-cheese", tr("Steal cheese")},
                                          {"own-turn", tr("At the end of their own turn")},
                                          {"any-turn", tr("At the end of any turn")},
                                          {"all", tr("Every chief; one also steps")},
                                          {"wanderer", tr("Only the Wandering Chief")},
                                          {"on-placing", tr("Once, when placed")},
                                          {"each-turn", tr("1 cheese a turn, if there is a mine")}};
    return options.value(value, value);
}

Form::Group FieldWords::group(const QString& key) {
    if (key.startsWith("variants."))
        return Form::Variants;
    if (key.startsWith("subtitle.") || key.startsWith("flavour."))
        return Form::Flavour;
    const QStringList basics{"name.en", "name.fr", "kind", "cost", "deck", "max"};
    return basics.contains(key) || key.startsWith("rules.") ? Form::Basics : Form::Play;
}

} // namespace rr::app
