<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>CoachPanel</name>
    <message>
        <source>Coach</source>
        <translation>Entraîneur</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Watch…</source>
        <translation>Regardez…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>LearnScreen</name>
    <message>
        <source>Lessons done: %1 of %2</source>
        <translation>Leçons terminées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Lire les règles</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>Les bases</translation>
    </message>
    <message>
        <source>About five minutes in all, and you can play.</source>
        <translation>Cinq minutes environ en tout, et vous savez jouer.</translation>
    </message>
    <message>
        <source>Going further</source>
        <translation>Pour aller plus loin</translation>
    </message>
    <message>
        <source>The rest of the rules, and how to use them.</source>
        <translation>Le reste des règles, et comment s’en servir.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
</context>
<context>
    <name>LessonDoneSheet</name>
    <message>
        <source>Top of the class!</source>
        <translation>Félicitations du jury&#xa0;!</translation>
    </message>
    <message>
        <source>You are ready to play!</source>
        <translation>Vous savez jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>Leçon terminée</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Toutes les leçons</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Your next rival</source>
        <translation>Votre prochain adversaire</translation>
    </message>
    <message>
        <source>Your first rival</source>
        <translation>Votre premier adversaire</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Défier %1</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Previous step of the lesson</source>
        <translation>Étape précédente de la leçon</translation>
    </message>
</context>
<context>
    <name>LessonTile</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Leçon %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Leçon %1</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À suivre</translation>
    </message>
</context>
<context>
    <name>MoveGuide</name>
    <message>
        <source>your lane %1</source>
        <translation>votre voie %1</translation>
    </message>
    <message>
        <source>the enemy’s %1</source>
        <translation>%1 adverse</translation>
    </message>
    <message>
        <source>the enemy’s lane %1</source>
        <translation>la voie %1 adverse</translation>
    </message>
    <message>
        <source>Press “%1”</source>
        <translation>Appuyez sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Move the chief from %1 to %2</source>
        <translation>Déplacez le chef de %1 en %2</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <translation>Visez %1</translation>
    </message>
    <message>
        <source>Put %1 in the bucket</source>
        <translation>Crachez %1 dans le seau</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Défaussez %1</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouez %1</translation>
    </message>
    <message>
        <source>Play %1 on %2</source>
        <translation>Jouez %1 sur %2</translation>
    </message>
    <message>
        <source>, then on </source>
        <translation>, puis sur </translation>
    </message>
    <message>
        <source>Pick any cards, then confirm</source>
        <translation>Choisissez des cartes, puis validez</translation>
    </message>
</context>
<context>
    <name>RulesReader</name>
    <message>
        <source>In short</source>
        <translation>En bref</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>Scroll</source>
        <translation>Faire défiler</translation>
    </message>
    <message>
        <source>Previous or next chapter</source>
        <translation>Chapitre précédent ou suivant</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>WelcomeDialog</name>
    <message>
        <source>Welcome to Rind &amp; Ring</source>
        <translation>Bienvenue dans Rind &amp; Ring</translation>
    </message>
    <message>
        <source>Two card games that you have probably never played. The coach can teach you either one in about five minutes.</source>
        <translation>Deux jeux de cartes auxquels vous n’avez sans doute jamais joué. L’entraîneur vous apprend l’un ou l’autre en cinq minutes environ.</translation>
    </message>
    <message>
        <source>Learn Affinage</source>
        <translation>Apprendre Affinage</translation>
    </message>
    <message>
        <source>Time is your weapon. Age the enemy’s chiefs until they drop.</source>
        <translation>Le temps est votre arme. Faites vieillir les chefs adverses jusqu’à leur chute.</translation>
    </message>
    <message>
        <source>Learn Ring</source>
        <translation>Apprendre Ring</translation>
    </message>
    <message>
        <source>Punch, dodge and riposte, without running out of breath.</source>
        <translation>Frappez, esquivez, ripostez, sans perdre votre souffle.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>The lessons are always there, under Learn.</source>
        <translation>Les leçons vous attendent dans l’onglet Apprendre.</translation>
    </message>
</context>
<context>
    <name>rr::app::Coach</name>
    <message>
        <source>Win before your next turn</source>
        <translation>Gagnez avant votre prochain tour</translation>
    </message>
    <message>
        <source>Not this time: Gaspard is still standing. Try again, or let me show you how.</source>
        <translation>Pas cette fois&#xa0;: Gaspard tient toujours debout. Réessayez, ou laissez-moi vous montrer.</translation>
    </message>
</context>
<context>
    <name>rr::app::HouseRules</name>
    <message>
        <source>%1: %2, in place of %3</source>
        <translation>%1&#xa0;: %2 au lieu de %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>rr::app::Rulebook</name>
    <message>
        <source>%1 in the standard deck, %2 at most</source>
        <translation>%1 dans le deck standard, %2 au plus</translation>
    </message>
    <message>
        <source>In this match</source>
        <translation>Dans cette partie</translation>
    </message>
    <message>
        <source>This match is played with changed cards or house rules, and these pages give its figures. Where an example or a remark disagrees with a card, the card is right.</source>
        <translation>Cette partie se joue avec des cartes ou des règles modifiées, dont ces pages donnent les valeurs. Si un exemple ou une remarque contredit une carte, c’est la carte qui fait foi.</translation>
    </message>
    <message>
        <source>%1 at most</source>
        <translation>%1 au plus</translation>
    </message>
</context>
</TS>
