#include "app/workshop/field_words.h"

#include "app/base/glossary.h"
#include "app/base/language.h"
#include "app/base/names.h"

namespace rr::app {

QString FieldWords::labelInSentence(const QString& key) {
    const QString part = key.section('.', -1);
    if (part == "type")
        return key.contains(".if") || key.startsWith("requires") ? tr("Condition") : tr("Effect");
    const QHash<QString, QString> labels{
        {"when", tr("Trigger")},      {"oncePerTurn", tr("once a turn")},
        {"amount", tr("Amount")},     {"trait", tr("Trait")},
        {"card", tr("Token")},        {"on", tr("Target")},
        {"only", tr("Which of them")}};
    return labels.value(part, key);
}

QString FieldWords::label(const QString& key) {
    if (key.startsWith("effect") || key.startsWith("ability") || key.startsWith("requires"))
        return labelInSentence(key);
    const QHash<QString, QString> labels{
        {"name.en", tr("Name in English")},
        {"name.fr", tr("Name in French")},
        {"subtitle.en", tr("Other name in English")},
        {"subtitle.fr", tr("Other name in French")},
        {"flavour.en", tr("Flavour in English")},
        {"flavour.fr", tr("Flavour in French")},
        {"wording.en", tr("Own wording in English")},
        {"wording.fr", tr("Own wording in French")},
        {"paper.en", tr("Text in English")},
        {"paper.fr", tr("Text in French")},
        {"paper", tr("Paper only")},
        {"feminine", tr("Its French name is feminine")},
        {"school", tr("School")},
        {"school.name.en", tr("Name in English")},
        {"school.name.fr", tr("Name in French")},
        {"school.flavour.en", tr("How it plays, in English")},
        {"school.flavour.fr", tr("How it plays, in French")},
        {"school.colour", tr("Colour")},
        {"kind", tr("Kind")},
        {"cost", tr("Cost")},
        {"deck", tr("Copies in the standard deck")},
        {"max", tr("Copies allowed in a deck")},
        {"attack", tr("Attack")},
        {"defence", tr("Defence")},
        {"yield", tr("Cheese it yields as it ages")},
        {"traits", tr("Traits")},
        {"joinsUp", tr("Joins up")},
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
        {"target.chief", tr("Only a chief")},
        {"target.noChief", tr("Not a chief")},
        {"target.maxDefence?", tr("With a limit on its defence")},
        {"target.maxDefence", tr("With at most this defence")},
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
        {"softens", tr("Damage taken off any punch")},
        {"noRiposte", tr("No riposte can answer it")},
        {"keepsNextPunch", tr("Keeps the next-punch bonus")},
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
        {"rules.maxEnergy", tr("Maximum energy")},
        {"rules.rounds", tr("Rounds")},
        {"rules.turnsPerRound", tr("Each boxer’s turns in a round")},
        {"rules.bellEnergy", tr("Energy at the bell")},
        {"rules.bellHand", tr("Hand at the bell")},
        {"variants.defeat", tr("A player with no chief loses")},
        {"variants.chiefMoves", tr("Who changes line")},
        {"variants.theft", tr("A thief steals")},
        {"variants.guards", tr("A chief can be aimed at")},
        {"variants.seal", tr("A seal covers")},
        {"variants.emptyDeck", tr("An empty deck brings")},
        {"variants.redraw", tr("Redraw before the first turn")},
        {"variants.victory", tr("A bout is won")},
        {"variants.winded", tr("A winded boxer")},
        {"variants.opener", tr("A round is opened by")},
        {"variants.secondEnergy", tr("The second boxer starts with")},
        {"preset", tr("The designers’ own rules")},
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
        return key == "target.aim" ? tr("No target") : key == "school" ? tr("None") : tr("Any");
    const QHash<QString, QString> options{
        {"cell", tr("A free cell")},
        {"troop", tr("A troop")},
        {"lane", key == "variants.seal" ? tr("Its own lane") : tr("A lane")},
        {"pair", tr("A troop of each side")},
        {"own", tr("Yours")},
        {"enemy", tr("The enemy’s")},
        {"either", tr("Either side’s")},
        {"own-turn", tr("At the end of their own turn")},
        {"any-turn", tr("At the end of any turn")},
        {"all", tr("Every chief; one also steps")},
        {"wanderer", tr("Only the Wandering Chief")},
        {"on-placing", tr("Once, when placed")},
        {"each-turn", tr("1 cheese a turn, if there is a mine")},
        {"troops", tr("If only chiefs are in its lane")},
        {"any", tr("Only if it is alone in its lane")},
        {"line", tr("Both sides of its line")},
        {"fatigue", tr("Fatigue")},
        {"nothing", tr("Nothing; a stall is a draw")},
        {"off", tr("No")},
        {"on", tr("Yes")},
        {"points", tr("By knockout or on points")},
        {"knockout", tr("Only by knockout")},
        {"no-answer", tr("Cannot answer")},
        {"free-answer", tr("May answer with a free card")},
        {"alternate", tr("Each boxer in turn")},
        {"first", tr("Always the first boxer")},
        {"same", tr("The same energy")},
        {"one-more", tr("1 more energy")},
        {"#AEDBA6", tr("Green")},
        {"#F0BE78", tr("Orange")},
        {"#9CCDF0", tr("Blue")},
        {"#FF9E80", tr("Red")},
        {"#CDB0EC", tr("Purple")},
        {"#8FD3C4", tr("Teal")},
        {"#DDA6CC", tr("Pink")},
        {"#F6D27A", tr("Yellow")}};
    return options.value(value, value);
}

Form::Group FieldWords::group(const QString& key) {
    if (key.startsWith("variants."))
        return Form::Variants;
    const QStringList basics{"name." + uiLanguage(), "cost", "deck", "max", "school", "paper"};
    if (basics.contains(key) || key.startsWith("rules.") || key.startsWith("school."))
        return Form::Basics;
    const QStringList core{"kind",   "attack", "defence",    "family",
                           "damage", "stops",  "target.aim", "target.side"};
    if (core.contains(key))
        return Form::Core;
    return key.endsWith(".en") || key.endsWith(".fr") || key == "feminine" ? Form::Flavour
                                                                           : Form::Play;
}

} // namespace rr::app
