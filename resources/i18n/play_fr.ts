<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>ActionPanel</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Please wait</source>
        <translation>Patientez</translation>
    </message>
    <message>
        <source>With a hint, a win won’t count</source>
        <translation>Avec un indice, une victoire ne comptera pas</translation>
    </message>
</context>
<context>
    <name>AffinageArena</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>AffinageWords</name>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>Aim at %1</source>
        <translation>Viser %1</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>Déplacer %1 en %2</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Play %1 on lane %2</source>
        <translation>Jouer %1 sur la voie %2</translation>
    </message>
    <message>
        <source>Play %1 on %2 and %3</source>
        <translation>Jouer %1 sur %2 et %3</translation>
    </message>
    <message>
        <source>Play %1 on %2</source>
        <translation>Jouer %1 sur %2</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Poser %1 en %2</translation>
    </message>
    <message>
        <source>No chief: you would lose</source>
        <translation>Sans chef, vous perdez</translation>
    </message>
    <message>
        <source>You would win</source>
        <translation>Vous gagneriez</translation>
    </message>
    <message numerus="yes">
        <source>%n chief(s) in danger</source>
        <translation>
            <numerusform>%n chef en danger</numerusform>
            <numerusform>%n chefs en danger</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 falls</source>
        <translation>%1 tombe</translation>
    </message>
    <message numerus="yes">
        <source>%n enemy troop(s) age</source>
        <translation>
            <numerusform>%n ennemi vieillit</numerusform>
            <numerusform>%n ennemis vieillissent</numerusform>
        </translation>
    </message>
    <message>
        <source>No enemy is hurt</source>
        <translation>Aucun ennemi ne vieillit</translation>
    </message>
    <message numerus="yes">
        <source>Next turn: +%n cheese</source>
        <translation>
            <numerusform>Tour suivant&#xa0;: +%n fromage</numerusform>
            <numerusform>Tour suivant&#xa0;: +%n fromages</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty deck: fatigue %1</source>
        <translation>Pioche vide&#xa0;: fatigue %1</translation>
    </message>
    <message>
        <source>To hand</source>
        <translation>En main</translation>
    </message>
    <message>
        <source>Falls next turn</source>
        <translation>Chute à venir</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>Tombe</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Troc</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Résiste</translation>
    </message>
    <message numerus="yes">
        <source>%n younger</source>
        <translation>
            <numerusform>Rajeunit de %n an</numerusform>
            <numerusform>Rajeunit de %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>Pushed next turn</source>
        <translation>Poussée à venir</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Your %1, empty</source>
        <translation>Votre case %1, vide</translation>
    </message>
    <message>
        <source>%1 of %2, empty</source>
        <translation>Case %1 de %2, vide</translation>
    </message>
    <message>
        <source>%1 on %2, attack %3, defence %4</source>
        <translation>%1 en %2, attaque %3, défense %4</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 attack</source>
        <translation>%1 en attaque</translation>
    </message>
    <message>
        <source>%1 defence</source>
        <translation>%1 en défense</translation>
    </message>
    <message numerus="yes">
        <source>Doubled for %n more turn(s)</source>
        <translation>
            <numerusform>Rapporte le double encore %n tour</numerusform>
            <numerusform>Rapporte le double encore %n tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blocked for %n more turn(s)</source>
        <translation>
            <numerusform>Bloquée encore %n tour</numerusform>
            <numerusform>Bloquée encore %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>In a sealed lane</source>
        <translation>Dans une voie scellée</translation>
    </message>
    <message>
        <source>Can fall before you play again</source>
        <translation>Peut tomber avant que vous ne rejouiez</translation>
    </message>
    <message>
        <source>This attacker aims along its own line</source>
        <translation>Cet attaquant ne vise que sur sa ligne</translation>
    </message>
    <message>
        <source>That chief is guarded</source>
        <translation>Ce chef est protégé</translation>
    </message>
    <message>
        <source>This chief cannot reach that cell</source>
        <translation>Ce chef ne peut pas atteindre cette case</translation>
    </message>
    <message>
        <source>This chief cannot move again this turn</source>
        <translation>Ce chef ne peut plus bouger ce tour-ci</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message numerus="yes">
        <source>%n of your troops die(s) of old age next turn</source>
        <translation>
            <numerusform>%n de vos troupes meurt de vieillesse au prochain tour</numerusform>
            <numerusform>%n de vos troupes meurent de vieillesse au prochain tour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n of your troops may die of old age</source>
        <translation>
            <numerusform>Puis %n de vos troupes peut mourir de vieillesse</numerusform>
            <numerusform>Puis %n de vos troupes peuvent mourir de vieillesse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next turn: +%1 to %n cheese</source>
        <translation>
            <numerusform>Tour suivant&#xa0;: +%1 à %n fromage</numerusform>
            <numerusform>Tour suivant&#xa0;: +%1 à %n fromages</numerusform>
        </translation>
    </message>
    <message>
        <source>You pick a target for %1</source>
        <translation>Cible à choisir pour %1</translation>
    </message>
    <message numerus="yes">
        <source>They can take %n of your troops</source>
        <translation>
            <numerusform>%n de vos troupes peut tomber</numerusform>
            <numerusform>%n de vos troupes peuvent tomber</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can age %n of your troops</source>
        <translation>
            <numerusform>%n de vos troupes est menacée</numerusform>
            <numerusform>%n de vos troupes sont menacées</numerusform>
        </translation>
    </message>
    <message>
        <source>May fall</source>
        <translation>Peut tomber</translation>
    </message>
    <message>
        <source>Changes line</source>
        <translation>Change de ligne</translation>
    </message>
    <message numerus="yes">
        <source>May age by %n</source>
        <translation>
            <numerusform>Peut prendre %n an</numerusform>
            <numerusform>Peut prendre %n ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ages by %n</source>
        <translation>
            <numerusform>Prend %n an</numerusform>
            <numerusform>Prend %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on their next turn</source>
        <translation>%1 au tour adverse</translation>
    </message>
    <message>
        <source>%1 on their next turn, hit by: %2</source>
        <translation>%1 au tour adverse, sous les coups de&#xa0;: %2</translation>
    </message>
    <message>
        <source>Last turn: pushed</source>
        <translation>Au dernier tour&#xa0;: a subi une poussée</translation>
    </message>
    <message>
        <source>Last turn: moved here</source>
        <translation>Au dernier tour&#xa0;: a changé de case</translation>
    </message>
    <message>
        <source>Last turn: hit by %1</source>
        <translation>Au dernier tour&#xa0;: a pris un coup (%1)</translation>
    </message>
    <message>
        <source>Last turn: target of %1</source>
        <translation>Au dernier tour&#xa0;: cible de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Last turn: just arrived</source>
        <translation>Vient d’arriver</translation>
    </message>
    <message>
        <source>No chief is left to place.</source>
        <translation>Il ne reste aucun chef à poser.</translation>
    </message>
    <message numerus="yes">
        <source>%n chief(s) in hand.</source>
        <translation>
            <numerusform>%n chef en main.</numerusform>
            <numerusform>%n chefs en main.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chief(s) in the deck, or drawn and not shown.</source>
        <translation>
            <numerusform>%n chef dans la pioche, ou pioché sans être montré.</numerusform>
            <numerusform>%n chefs dans la pioche, ou piochés sans être montrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dies of old age next turn</source>
        <translation>Meurt de vieillesse au prochain tour</translation>
    </message>
    <message>
        <source>This chief has nowhere to go</source>
        <translation>Ce chef n’a nulle part où aller</translation>
    </message>
    <message numerus="yes">
        <source>%n of your troops fall(s)</source>
        <translation>
            <numerusform>%n de vos troupes tombe</numerusform>
            <numerusform>%n de vos troupes tombent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy troop(s) fall</source>
        <translation>
            <numerusform>%n ennemi tombe</numerusform>
            <numerusform>%n ennemis tombent</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attack from an aura</source>
        <translation>%1 en attaque, par une aura</translation>
    </message>
    <message>
        <source>%1 defence from an aura</source>
        <translation>%1 en défense, par une aura</translation>
    </message>
</context>
<context>
    <name>BoxerCorner</name>
    <message>
        <source>Next punch +%1</source>
        <translation>Prochain coup +%1</translation>
    </message>
    <message>
        <source>Judges +%1</source>
        <translation>Juges +%1</translation>
    </message>
    <message>
        <source>In their hand</source>
        <translation>Dans sa main</translation>
    </message>
</context>
<context>
    <name>BoxerFigure</name>
    <message>
        <source>Winded</source>
        <translation>Essoufflé</translation>
    </message>
</context>
<context>
    <name>BoxerPlate</name>
    <message>
        <source>Life %1 of %2</source>
        <translation>Vie&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Energy %1 of %2</source>
        <translation>Énergie&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>CardVerbs</name>
    <message>
        <source>Spit</source>
        <translation>Cracher</translation>
    </message>
</context>
<context>
    <name>CellFront</name>
    <message>
        <source>Can be chosen</source>
        <translation>Choix possible</translation>
    </message>
    <message>
        <source>Can be moved</source>
        <translation>Peut se déplacer</translation>
    </message>
</context>
<context>
    <name>CellSign</name>
    <message>
        <source>Place here</source>
        <translation>Poser ici</translation>
    </message>
    <message>
        <source>Move here</source>
        <translation>Aller ici</translation>
    </message>
    <message>
        <source>This lane</source>
        <translation>Cette voie</translation>
    </message>
</context>
<context>
    <name>CellarBoard</name>
    <message>
        <source>The cellar</source>
        <translation>La cave</translation>
    </message>
</context>
<context>
    <name>CellarEffects</name>
    <message numerus="yes">
        <source>Ages by %n</source>
        <translation>
            <numerusform>Prend %n an</numerusform>
            <numerusform>Prend %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Résiste</translation>
    </message>
</context>
<context>
    <name>CellarPlate</name>
    <message numerus="yes">
        <source>%n chief(s)</source>
        <translation>
            <numerusform>%n chef</numerusform>
            <numerusform>%n chefs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cheese</source>
        <translation>
            <numerusform>%n fromage</numerusform>
            <numerusform>%n fromages</numerusform>
        </translation>
    </message>
    <message>
        <source>Skips a turn</source>
        <translation>Passe un tour</translation>
    </message>
    <message>
        <source>Fatigue %1</source>
        <translation>Fatigue %1</translation>
    </message>
    <message numerus="yes">
        <source>%n in reserve</source>
        <translation>
            <numerusform>%n en réserve</numerusform>
            <numerusform>%n en réserve</numerusform>
        </translation>
    </message>
    <message>
        <source>no reserve</source>
        <translation>sans réserve</translation>
    </message>
</context>
<context>
    <name>CellarScene</name>
    <message>
        <source>Fresh</source>
        <translation>Frais</translation>
    </message>
    <message>
        <source>Mild</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Ripe</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>Aged</source>
        <translation>Vieux</translation>
    </message>
    <message>
        <source>Mouldy</source>
        <translation>Moisi</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Fosse</translation>
    </message>
</context>
<context>
    <name>DigestPanel</name>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>The turning point</source>
        <translation>Le tournant</translation>
    </message>
    <message>
        <source>The coach is going over the match…</source>
        <translation>L’entraîneur revoit le match…</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Revoir</translation>
    </message>
</context>
<context>
    <name>ExchangePanel</name>
    <message>
        <source>This exchange</source>
        <translation>Cet échange</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>ForecastPanel</name>
    <message>
        <source>Assisted match</source>
        <translation>Partie avec aide</translation>
    </message>
    <message>
        <source>%1 is playing…</source>
        <translation>%1 joue…</translation>
    </message>
    <message>
        <source>Click to skip ahead</source>
        <translation>Cliquez pour accélérer</translation>
    </message>
    <message>
        <source>Their last turn, again</source>
        <translation>Retour sur le tour adverse</translation>
    </message>
</context>
<context>
    <name>HandCard</name>
    <message>
        <source>Playable</source>
        <translation>Jouable</translation>
    </message>
</context>
<context>
    <name>HandCurtain</name>
    <message>
        <source>Over to %1</source>
        <translation>À vous, %1</translation>
    </message>
    <message>
        <source>The other player looks away.</source>
        <translation>L’autre joueur détourne les yeux.</translation>
    </message>
    <message>
        <source>Show my hand</source>
        <translation>Voir ma main</translation>
    </message>
</context>
<context>
    <name>HandRow</name>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
</context>
<context>
    <name>Knockout</name>
    <message>
        <source>K.O.</source>
        <translation>K.-O.</translation>
    </message>
</context>
<context>
    <name>LastChiefFall</name>
    <message>
        <source>The last chief falls!</source>
        <translation>Le dernier chef tombe&#xa0;!</translation>
    </message>
    <message>
        <source>No chief left in the cellar!</source>
        <translation>Plus un chef dans la cave&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Lineup</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Gaspard</source>
        <translation>Gaspard</translation>
    </message>
</context>
<context>
    <name>LogList</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Rien à signaler pour l’instant.</translation>
    </message>
</context>
<context>
    <name>LogPanel</name>
    <message>
        <source>Show all</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Watch their last turn again (R)</source>
        <translation>Revoir le tour adverse (R)</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Your %2</source>
        <translation>Votre %2</translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>Enemy %2</source>
        <translation>%2 adverse</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 l’emporte</translation>
    </message>
    <message>
        <source>Both boxers went down together.</source>
        <translation>Les deux boxeurs sont tombés ensemble.</translation>
    </message>
    <message>
        <source>Level on rounds, and level on life.</source>
        <translation>Autant de rounds, et autant de points de vie.</translation>
    </message>
    <message>
        <source>You had no chief left in the cellar.</source>
        <translation>Vous n’aviez plus de chef dans la cave.</translation>
    </message>
    <message>
        <source>%1 had no chief left in the cellar.</source>
        <translation>%1 n’avait plus de chef dans la cave.</translation>
    </message>
    <message>
        <source>By knockout.</source>
        <translation>Par K.-O.</translation>
    </message>
    <message>
        <source>You conceded.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>%1 conceded.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>On points.</source>
        <translation>Aux points.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>%1’s turn</source>
        <translation>%1 joue</translation>
    </message>
    <message>
        <source>You discard %2</source>
        <translation>Vous défaussez %2</translation>
    </message>
    <message>
        <source>%1 discards %2</source>
        <translation>%1 défausse %2</translation>
    </message>
    <message>
        <source>You draw %1</source>
        <translation>Vous piochez %1</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s)</source>
        <translation>
            <numerusform>Vous piochez %n carte</numerusform>
            <numerusform>Vous piochez %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s)</source>
        <translation>
            <numerusform>%1 pioche %n carte</numerusform>
            <numerusform>%1 pioche %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>You play %2</source>
        <translation>Vous jouez %2</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 joue %2</translation>
    </message>
    <message>
        <source>You play %2 on %3</source>
        <translation>Vous jouez %2 sur %3</translation>
    </message>
    <message>
        <source>%1 plays %2 on %3</source>
        <translation>%1 joue %2 sur %3</translation>
    </message>
    <message>
        <source>You skip a turn</source>
        <translation>Vous passez un tour</translation>
    </message>
    <message>
        <source>%1 skips a turn</source>
        <translation>%1 passe un tour</translation>
    </message>
    <message>
        <source>You will skip a turn</source>
        <translation>Vous passerez un tour</translation>
    </message>
    <message>
        <source>%1 will skip a turn</source>
        <translation>%1 passera un tour</translation>
    </message>
    <message numerus="yes">
        <source>%1 yields %n cheese</source>
        <translation>
            <numerusform>%1 rapporte %n fromage</numerusform>
            <numerusform>%1 rapporte %n fromages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain %n cheese</source>
        <translation>
            <numerusform>Vous gagnez %n fromage</numerusform>
            <numerusform>Vous gagnez %n fromages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n cheese</source>
        <translation>
            <numerusform>%1 gagne %n fromage</numerusform>
            <numerusform>%1 gagne %n fromages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You steal %n cheese</source>
        <translation>
            <numerusform>Vous volez %n fromage</numerusform>
            <numerusform>Vous volez %n fromages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steals %n cheese</source>
        <translation>
            <numerusform>%1 vole %n fromage</numerusform>
            <numerusform>%1 vole %n fromages</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty deck: fatigue %1</source>
        <translation>Pioche vide&#xa0;: fatigue %1</translation>
    </message>
    <message>
        <source>You place %2 on %3</source>
        <translation>Vous posez %2 en %3</translation>
    </message>
    <message>
        <source>%1 places %2 on %3</source>
        <translation>%1 pose %2 en %3</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1 va en %2</translation>
    </message>
    <message>
        <source>%1 and %2 join up: attack %3</source>
        <translation>%1 et %2 attaquent en duo&#xa0;: attaque %3</translation>
    </message>
    <message>
        <source>%1 is pushed to %2</source>
        <translation>%1 se fait pousser en %2</translation>
    </message>
    <message>
        <source>%1 ages to %2</source>
        <translation>%1 vieillit et passe en %2</translation>
    </message>
    <message>
        <source>Lane %1 is sealed</source>
        <translation>La voie %1 est scellée</translation>
    </message>
    <message>
        <source>The seal on lane %1 melts</source>
        <translation>Le sceau de la voie %1 fond</translation>
    </message>
    <message>
        <source>%1 and %2 change sides</source>
        <translation>%1 et %2 changent de camp</translation>
    </message>
    <message>
        <source>%1 goes back to %2</source>
        <translation>%1 revient en %2</translation>
    </message>
    <message>
        <source>%1 returns to hand</source>
        <translation>%1 retourne en main</translation>
    </message>
    <message>
        <source>There is no card to steal</source>
        <translation>Aucune carte à voler</translation>
    </message>
    <message>
        <source>You steal %2</source>
        <translation>Vous volez %2</translation>
    </message>
    <message>
        <source>%1 steals %2</source>
        <translation>%1 vole %2</translation>
    </message>
    <message>
        <source>You spit %2</source>
        <translation>Vous crachez %2</translation>
    </message>
    <message>
        <source>%1 spits %2</source>
        <translation>%1 crache %2</translation>
    </message>
    <message>
        <source>You stop %2</source>
        <translation>Vous arrêtez %2</translation>
    </message>
    <message>
        <source>%1 stops %2</source>
        <translation>%1 arrête %2</translation>
    </message>
    <message numerus="yes">
        <source>%2 lands: you lose %n life</source>
        <translation>
            <numerusform>%2 porte&#xa0;: vous perdez %n&#xa0;♥</numerusform>
            <numerusform>%2 porte&#xa0;: vous perdez %n&#xa0;♥</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 lands: %1 loses %n life</source>
        <translation>
            <numerusform>%2 porte&#xa0;: %1 perd %n&#xa0;♥</numerusform>
            <numerusform>%2 porte&#xa0;: %1 perd %n&#xa0;♥</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You regain %n life</source>
        <translation>
            <numerusform>Vous regagnez %n&#xa0;♥</numerusform>
            <numerusform>Vous regagnez %n&#xa0;♥</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n life</source>
        <translation>
            <numerusform>%1 regagne %n&#xa0;♥</numerusform>
            <numerusform>%1 regagne %n&#xa0;♥</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gain %n energy</source>
        <translation>
            <numerusform>Vous gagnez %n énergie</numerusform>
            <numerusform>Vous gagnez %n énergies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n energy</source>
        <translation>
            <numerusform>%1 gagne %n énergie</numerusform>
            <numerusform>%1 gagne %n énergies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n energy</source>
        <translation>
            <numerusform>Vous perdez %n énergie</numerusform>
            <numerusform>Vous perdez %n énergies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n energy</source>
        <translation>
            <numerusform>%1 perd %n énergie</numerusform>
            <numerusform>%1 perd %n énergies</numerusform>
        </translation>
    </message>
    <message>
        <source>You shuffle a new deck</source>
        <translation>Vous remélangez votre défausse</translation>
    </message>
    <message>
        <source>%1 shuffles a new deck</source>
        <translation>%1 remélange sa défausse</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Round %1 is level</source>
        <translation>Round %1&#xa0;: égalité</translation>
    </message>
    <message>
        <source>You take round %2</source>
        <translation>Vous prenez le round %2</translation>
    </message>
    <message>
        <source>%1 takes round %2</source>
        <translation>%1 prend le round %2</translation>
    </message>
    <message>
        <source>your %2 (%3)</source>
        <translation>votre %2 (%3)</translation>
    </message>
    <message>
        <source>%1’s %2 (%3)</source>
        <translation>%2 de %1 (%3)</translation>
    </message>
    <message>
        <source>their %2 (%3)</source>
        <translation>%2 adverse (%3)</translation>
    </message>
    <message>
        <source>Turn %2 · you</source>
        <translation>Tour %2 · vous</translation>
    </message>
    <message>
        <source>Turn %2 · %1</source>
        <translation>Tour %2 · %1</translation>
    </message>
    <message>
        <source>The punch makes you discard %2</source>
        <translation>Le coup vous fait défausser %2</translation>
    </message>
    <message>
        <source>The punch makes %1 discard %2</source>
        <translation>Le coup fait défausser %2 à %1</translation>
    </message>
    <message>
        <source>%1 hits %2 to no effect</source>
        <translation>%1 frappe %2 en vain</translation>
    </message>
    <message numerus="yes">
        <source>%1 hits %2, who ages by %n</source>
        <translation>
            <numerusform>%1 frappe %2, qui prend %n an</numerusform>
            <numerusform>%1 frappe %2, qui prend %n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2) dies of old age</source>
        <translation>%1 (%2) meurt de vieillesse</translation>
    </message>
    <message>
        <source>%1 (%2) falls into the pit</source>
        <translation>%1 (%2) tombe dans la fosse</translation>
    </message>
    <message>
        <source>%1 takes %2 off the punch</source>
        <translation>%1 amortit le coup de %2 ♥</translation>
    </message>
    <message>
        <source>Your next punch gains +%2</source>
        <translation>Votre prochain coup gagne +%2 ♥</translation>
    </message>
    <message>
        <source>%1’s next punch gains +%2</source>
        <translation>%1 gagne +%2 ♥ à son prochain coup</translation>
    </message>
    <message>
        <source>Your next punch loses its bonus</source>
        <translation>Votre prochain coup perd son bonus</translation>
    </message>
    <message>
        <source>%1’s next punch loses its bonus</source>
        <translation>%1 perd le bonus de son prochain coup</translation>
    </message>
    <message>
        <source>You show %2</source>
        <translation>Vous montrez %2</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 montre %2</translation>
    </message>
    <message>
        <source>The judges count %2 more for you</source>
        <translation>Les juges vous comptent %2 ♥ de plus</translation>
    </message>
    <message>
        <source>The judges count %2 more for %1</source>
        <translation>Les juges comptent %2 ♥ de plus à %1</translation>
    </message>
    <message>
        <source>You can’t punch again this turn</source>
        <translation>Vous ne pouvez plus attaquer ce tour-ci</translation>
    </message>
    <message>
        <source>%1 can’t punch again this turn</source>
        <translation>%1 ne peut plus attaquer ce tour-ci</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n life</source>
        <translation>
            <numerusform>Vous perdez %n ♥</numerusform>
            <numerusform>Vous perdez %n ♥</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n life</source>
        <translation>
            <numerusform>%1 perd %n ♥</numerusform>
            <numerusform>%1 perd %n ♥</numerusform>
        </translation>
    </message>
    <message>
        <source>Box!</source>
        <translation>Boxez&#xa0;!</translation>
    </message>
    <message>
        <source>The match could go on for ever, so it stops here.</source>
        <translation>La partie pourrait durer sans fin&#xa0;: elle s’arrête là.</translation>
    </message>
    <message>
        <source>You keep your hand</source>
        <translation>Vous gardez votre main</translation>
    </message>
    <message>
        <source>%1 keeps their hand</source>
        <translation>%1 garde sa main</translation>
    </message>
    <message numerus="yes">
        <source>You redraw %n card(s)</source>
        <translation>
            <numerusform>Vous repiochez %n carte</numerusform>
            <numerusform>Vous repiochez %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 redraws %n card(s)</source>
        <translation>
            <numerusform>%1 repioche %n carte</numerusform>
            <numerusform>%1 repioche %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is over</source>
        <translation>%1 prend fin</translation>
    </message>
    <message>
        <source>%1 (%2) now has attack %3 and defence %4</source>
        <translation>%1 (%2) passe à %3 en attaque et %4 en défense</translation>
    </message>
    <message numerus="yes">
        <source>%1 acts on %n troop(s)</source>
        <translation>
            <numerusform>%1 agit sur %n troupe</numerusform>
            <numerusform>%1 agit sur %n troupes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes effect</source>
        <translation>%1&#xa0;: effet déclenché</translation>
    </message>
    <message>
        <source>%1 acts on %2</source>
        <translation>%1 agit sur %2</translation>
    </message>
    <message>
        <source>%1 comes back from the pit, to hand</source>
        <translation>%1 sort de la fosse et revient en main</translation>
    </message>
    <message>
        <source>%1 appears on %2</source>
        <translation>%1 apparaît en %2</translation>
    </message>
    <message>
        <source>%1 (%2) vanishes</source>
        <translation>%1 (%2) disparaît</translation>
    </message>
    <message>
        <source>%1 lands, for no damage</source>
        <translation>%1 porte, sans dégâts</translation>
    </message>
    <message>
        <source>Your %2 troop</source>
        <translation>Votre troupe %2</translation>
    </message>
    <message>
        <source>%1’s %2 troop</source>
        <translation>La troupe %2 de %1</translation>
    </message>
    <message>
        <source>The enemy %2 troop</source>
        <translation>La troupe adverse %2</translation>
    </message>
    <message>
        <source>your %2 troop (%3)</source>
        <translation>votre troupe %2 (%3)</translation>
    </message>
    <message>
        <source>%1’s %2 troop (%3)</source>
        <translation>la troupe %2 de %1 (%3)</translation>
    </message>
    <message>
        <source>their %2 troop (%3)</source>
        <translation>la troupe adverse %2 (%3)</translation>
    </message>
    <message>
        <source>The %1 power</source>
        <translation>Le pouvoir %1</translation>
    </message>
</context>
<context>
    <name>NextRivalPanel</name>
    <message>
        <source>Next rival: %1</source>
        <translation>Prochain adversaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Débloqué</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Prochain adversaire</translation>
    </message>
</context>
<context>
    <name>PileCounters</name>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Défausse</translation>
    </message>
</context>
<context>
    <name>PileSheet</name>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>In list</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Seen in hand</source>
        <translation>Vues en main</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Défaussées</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Non vues</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>Prochaine carte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Discard piles</source>
        <translation>Défausses</translation>
    </message>
    <message>
        <source>Deck lists</source>
        <translation>Listes des decks</translation>
    </message>
    <message>
        <source>No card here</source>
        <translation>Aucune carte</translation>
    </message>
    <message>
        <source>Your discards</source>
        <translation>Votre défausse</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>%1’s discards</source>
        <translation>%1&#xa0;: sa défausse</translation>
    </message>
    <message>
        <source>%1’s deck</source>
        <translation>%1&#xa0;: son deck</translation>
    </message>
    <message>
        <source>Hidden until you show your hand</source>
        <translation>Caché tant que vous n’avez pas repris votre main</translation>
    </message>
</context>
<context>
    <name>PowerMedal</name>
    <message>
        <source>Your power: %1</source>
        <translation>Votre pouvoir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Their power: %1</source>
        <translation>Pouvoir adverse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Playable</source>
        <translation>Jouable</translation>
    </message>
    <message>
        <source>Used this turn</source>
        <translation>A déjà servi ce tour-ci</translation>
    </message>
</context>
<context>
    <name>PunchNotice</name>
    <message>
        <source>Coming at you</source>
        <translation>Droit sur vous</translation>
    </message>
    <message>
        <source>Coming at %1</source>
        <translation>Droit sur %1</translation>
    </message>
</context>
<context>
    <name>RatingPanel</name>
    <message>
        <source>Your rating, provisional</source>
        <translation>Votre classement, provisoire</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre classement</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 beaten</source>
        <translation>
            <numerusform>%n battu sur %1</numerusform>
            <numerusform>%n battus sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Up from %1</source>
        <translation>Vous étiez à %1</translation>
    </message>
    <message>
        <source>Down from %1</source>
        <translation>Vous étiez à %1</translation>
    </message>
    <message>
        <source>Your best yet!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
</context>
<context>
    <name>RedrawChoice</name>
    <message>
        <source>Your starting chiefs stay in your hand</source>
        <translation>Vos chefs de départ restent en main</translation>
    </message>
    <message>
        <source>Your deck has too few cards to redraw another</source>
        <translation>Votre pioche est trop mince pour en changer une de plus</translation>
    </message>
    <message>
        <source>To redraw</source>
        <translation>À changer</translation>
    </message>
    <message>
        <source>Keep this hand</source>
        <translation>Garder cette main</translation>
    </message>
    <message numerus="yes">
        <source>Redraw %n card(s)</source>
        <translation>
            <numerusform>Repiocher %n carte</numerusform>
            <numerusform>Repiocher %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick the cards that you would like to redraw</source>
        <translation>Choisissez les cartes que vous voulez changer</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>Avant le premier tour</translation>
    </message>
    <message>
        <source>You draw as many new cards, once</source>
        <translation>Vous en repiochez autant, une seule fois</translation>
    </message>
    <message>
        <source>The old ones go back into your deck</source>
        <translation>Les anciennes retournent dans la pioche</translation>
    </message>
    <message>
        <source>The other player sees only how many</source>
        <translation>L’adversaire n’en voit que le nombre</translation>
    </message>
    <message>
        <source>Redraw %1</source>
        <translation>Changer %1</translation>
    </message>
</context>
<context>
    <name>RefusalWords</name>
    <message numerus="yes">
        <source>Needs %n cheese</source>
        <translation>
            <numerusform>Il faut %n fromage</numerusform>
            <numerusform>Il faut %n fromages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n energy</source>
        <translation>
            <numerusform>Il faut %n énergie</numerusform>
            <numerusform>Il faut %n énergies</numerusform>
        </translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Aucune cible</translation>
    </message>
    <message>
        <source>Already skipping</source>
        <translation>Il passe déjà</translation>
    </message>
    <message>
        <source>Winded</source>
        <translation>Essoufflé</translation>
    </message>
    <message>
        <source>Not an answer</source>
        <translation>Pas une réponse</translation>
    </message>
    <message>
        <source>No more cards</source>
        <translation>Aucune autre carte</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Ce n’est pas à vous</translation>
    </message>
    <message>
        <source>%1 is not in your hand</source>
        <translation>%1 n’est pas dans votre main</translation>
    </message>
    <message>
        <source>%1 has no target</source>
        <translation>%1 n’a aucune cible</translation>
    </message>
    <message>
        <source>%1 goes on the other side</source>
        <translation>%1 se joue dans l’autre camp</translation>
    </message>
    <message>
        <source>That cell is taken</source>
        <translation>Cette case est prise</translation>
    </message>
    <message>
        <source>There is no troop there</source>
        <translation>Il n’y a pas de troupe ici</translation>
    </message>
    <message>
        <source>That lane is sealed</source>
        <translation>Cette voie est scellée</translation>
    </message>
    <message numerus="yes">
        <source>%1 goes on period %n only</source>
        <translation>
            <numerusform>%1 se joue uniquement à %n an</numerusform>
            <numerusform>%1 se joue uniquement à %n ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs period %n or older</source>
        <translation>
            <numerusform>%1 se joue à %n an ou plus</numerusform>
            <numerusform>%1 se joue à %n ans ou plus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 works on line %2 only</source>
        <translation>%1 n’agit que sur la ligne %2</translation>
    </message>
    <message>
        <source>You need a troop of your own on that line</source>
        <translation>Il vous faut une troupe sur cette ligne</translation>
    </message>
    <message>
        <source>%1 needs a mine</source>
        <translation>%1 se joue sur une mine</translation>
    </message>
    <message>
        <source>%1 does not work on that troop</source>
        <translation>%1 n’agit pas sur cette troupe</translation>
    </message>
    <message>
        <source>That troop’s attack and defence do not fit %1</source>
        <translation>%1 demande d’autres valeurs d’attaque et de défense</translation>
    </message>
    <message>
        <source>That troop already has this trait</source>
        <translation>Cette troupe a déjà cette capacité</translation>
    </message>
    <message>
        <source>A troop stands in front of it</source>
        <translation>Une troupe se tient devant</translation>
    </message>
    <message>
        <source>No troop across the cellar has the same cost</source>
        <translation>Aucune troupe d’en face n’a le même coût</translation>
    </message>
    <message>
        <source>The enemy is already due to skip a turn</source>
        <translation>L’adversaire doit déjà passer un tour</translation>
    </message>
    <message>
        <source>You are winded: get some energy back first</source>
        <translation>Vous êtes à bout de souffle&#xa0;: reprenez d’abord de l’énergie</translation>
    </message>
    <message>
        <source>%1 only answers a punch</source>
        <translation>%1 ne sert qu’à répondre à un coup</translation>
    </message>
    <message>
        <source>%1 does not answer a punch</source>
        <translation>%1 ne répond pas à un coup</translation>
    </message>
    <message>
        <source>You may play only one recovery a turn</source>
        <translation>Une seule récupération par tour</translation>
    </message>
    <message>
        <source>%1 must be your only card of the turn</source>
        <translation>%1 doit être votre seule carte du tour</translation>
    </message>
    <message>
        <source>Your last card had to be the only one of the turn</source>
        <translation>Votre dernière carte devait être la seule du tour</translation>
    </message>
    <message>
        <source>%1 does not stop straights</source>
        <translation>%1 n’arrête pas les directs</translation>
    </message>
    <message>
        <source>%1 does not stop hooks</source>
        <translation>%1 n’arrête pas les crochets</translation>
    </message>
    <message>
        <source>%1 does not stop uppercuts</source>
        <translation>%1 n’arrête pas les uppercuts</translation>
    </message>
    <message>
        <source>No dodge or riposte stops this punch</source>
        <translation>Ni esquive ni riposte n’arrête ce coup</translation>
    </message>
    <message>
        <source>Only against a punch</source>
        <translation>Seulement en défense</translation>
    </message>
    <message>
        <source>No more punches</source>
        <translation>Plus de coup ce tour</translation>
    </message>
    <message>
        <source>One recovery a turn</source>
        <translation>Une seule par tour</translation>
    </message>
    <message>
        <source>Only as your first card</source>
        <translation>Se joue seule</translation>
    </message>
    <message>
        <source>Can’t stop straights</source>
        <translation>N’arrête pas les directs</translation>
    </message>
    <message>
        <source>Can’t stop hooks</source>
        <translation>N’arrête pas les crochets</translation>
    </message>
    <message>
        <source>Can’t stop uppercuts</source>
        <translation>N’arrête pas les uppercuts</translation>
    </message>
    <message>
        <source>Can’t stop this punch</source>
        <translation>N’arrête pas ce coup</translation>
    </message>
    <message>
        <source>Cards come before chiefs’ moves and attacks</source>
        <translation>Les cartes se jouent avant de déplacer un chef ou d’attaquer</translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n cheese</source>
        <translation>
            <numerusform>%1 coûte %n fromage</numerusform>
            <numerusform>%1 coûte %n fromages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n energy</source>
        <translation>
            <numerusform>%1 coûte %n d’énergie</numerusform>
            <numerusform>%1 coûte %n d’énergie</numerusform>
        </translation>
    </message>
    <message>
        <source>You can’t punch again this turn</source>
        <translation>Vous ne pouvez plus attaquer ce tour-ci</translation>
    </message>
    <message>
        <source>No riposte to this one</source>
        <translation>Riposte impossible</translation>
    </message>
    <message>
        <source>Punch first</source>
        <translation>Frappez d’abord</translation>
    </message>
    <message>
        <source>Land a punch first</source>
        <translation>Touchez d’abord</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>%1 can be played only once a turn</source>
        <translation>%1 ne se joue qu’une fois par tour</translation>
    </message>
    <message>
        <source>%1 works without being played</source>
        <translation>%1 agit sans qu’on ait à jouer sa carte</translation>
    </message>
    <message>
        <source>%1 does not work on a chief</source>
        <translation>%1 n’agit pas sur un chef</translation>
    </message>
    <message>
        <source>%1 works only on a chief</source>
        <translation>%1 n’agit que sur un chef</translation>
    </message>
    <message>
        <source>%1 needs a troop with a defence of %2 at most</source>
        <translation>%1 demande une troupe qui a au plus %2 en défense</translation>
    </message>
    <message>
        <source>Nothing can change that troop’s aim</source>
        <translation>Rien ne peut changer la cible de cette troupe</translation>
    </message>
    <message>
        <source>No riposte can answer this punch</source>
        <translation>Aucune riposte ne répond à ce coup</translation>
    </message>
    <message>
        <source>%1 must follow another punch this turn</source>
        <translation>%1 doit suivre un autre coup dans le même tour</translation>
    </message>
    <message>
        <source>%1 needs a punch of yours to have landed this turn</source>
        <translation>%1 ne se joue que si vous avez touché ce tour-ci</translation>
    </message>
    <message>
        <source>%1 can’t be played now: see its condition</source>
        <translation>%1 ne peut pas se jouer maintenant&#xa0;: voyez sa condition</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Next rival: %1</source>
        <translation>Adversaire suivant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Edit deck</source>
        <translation>Modifier le deck</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ascension</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Voir la table</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>RingExchange</name>
    <message>
        <source>Lands for %1</source>
        <translation>Touché&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>You lead</source>
        <translation>Vous attaquez</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 attaque</translation>
    </message>
    <message>
        <source>You dodge</source>
        <translation>Vous esquivez</translation>
    </message>
    <message>
        <source>%1 dodges</source>
        <translation>%1 esquive</translation>
    </message>
    <message>
        <source>You recover</source>
        <translation>Vous récupérez</translation>
    </message>
    <message>
        <source>%1 recovers</source>
        <translation>%1 récupère</translation>
    </message>
    <message>
        <source>You spit</source>
        <translation>Vous crachez</translation>
    </message>
    <message>
        <source>%1 spits</source>
        <translation>%1 crache</translation>
    </message>
    <message>
        <source>You discard</source>
        <translation>Vous défaussez</translation>
    </message>
    <message>
        <source>%1 discards</source>
        <translation>%1 défausse</translation>
    </message>
    <message numerus="yes">
        <source>+%n energy</source>
        <translation>
            <numerusform>+%n énergie</numerusform>
            <numerusform>+%n énergies</numerusform>
        </translation>
    </message>
    <message>
        <source>Energy was full</source>
        <translation>Énergie déjà pleine</translation>
    </message>
    <message>
        <source>You riposte</source>
        <translation>Vous ripostez</translation>
    </message>
    <message>
        <source>%1 ripostes</source>
        <translation>%1 riposte</translation>
    </message>
    <message>
        <source>You trade blows</source>
        <translation>Vous rendez le coup</translation>
    </message>
    <message>
        <source>%1 trades blows</source>
        <translation>%1 rend le coup</translation>
    </message>
    <message>
        <source>You brace</source>
        <translation>Vous amortissez</translation>
    </message>
    <message>
        <source>%1 braces</source>
        <translation>%1 amortit</translation>
    </message>
    <message>
        <source>Your stance</source>
        <translation>Votre posture</translation>
    </message>
    <message>
        <source>%1’s stance</source>
        <translation>%1 prend une posture</translation>
    </message>
</context>
<context>
    <name>RingScene</name>
    <message>
        <source>Stopped!</source>
        <translation>Arrêté&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>+%n energy</source>
        <translation>
            <numerusform>+%n énergie</numerusform>
            <numerusform>+%n énergies</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>%1 de moins</translation>
    </message>
</context>
<context>
    <name>RingScorecard</name>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Round %1: %2 to %3 on damage</source>
        <translation>Round %1&#xa0;: %2 à %3 aux dégâts</translation>
    </message>
    <message>
        <source>%1, won by you</source>
        <translation>%1, pour vous</translation>
    </message>
    <message>
        <source>%1, won by %2</source>
        <translation>%1, pour %2</translation>
    </message>
</context>
<context>
    <name>RingTurnOrder</name>
    <message>
        <source>Last turn of the bout</source>
        <translation>Dernier tour du match</translation>
    </message>
    <message>
        <source>You play next</source>
        <translation>Ensuite, à vous</translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation>Ensuite, à %1</translation>
    </message>
    <message>
        <source>The bell, then you again</source>
        <translation>Le gong, puis encore à vous</translation>
    </message>
    <message>
        <source>The bell, then %1 again</source>
        <translation>Le gong, puis encore à %1</translation>
    </message>
    <message>
        <source>The bell, then you</source>
        <translation>Le gong, puis à vous</translation>
    </message>
    <message>
        <source>The bell, then %1</source>
        <translation>Le gong, puis à %1</translation>
    </message>
    <message>
        <source>You play next, twice</source>
        <translation>Ensuite, vous jouez deux fois</translation>
    </message>
    <message>
        <source>%1 plays next, twice</source>
        <translation>Ensuite, %1 joue deux fois</translation>
    </message>
    <message>
        <source>They play again after the bell</source>
        <translation>L’adversaire rejoue après le gong</translation>
    </message>
    <message>
        <source>They get two turns in a row</source>
        <translation>L’adversaire va jouer deux fois</translation>
    </message>
    <message>
        <source>You play again after the bell</source>
        <translation>Vous rejouez après le gong</translation>
    </message>
    <message>
        <source>Last turn before the bell</source>
        <translation>Dernier tour avant le gong</translation>
    </message>
    <message>
        <source>End of round %1</source>
        <translation>Fin du round %1</translation>
    </message>
    <message>
        <source>A level round: %1 on damage</source>
        <translation>Round nul&#xa0;: %1 aux dégâts</translation>
    </message>
    <message numerus="yes">
        <source>Both boxers gain %1 energy and draw up to %n card(s).</source>
        <translation>
            <numerusform>Chacun regagne %1 d’énergie et complète sa main à %n carte.</numerusform>
            <numerusform>Chacun regagne %1 d’énergie et complète sa main à %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your round: %1 on damage</source>
        <translation>Round pour vous&#xa0;: %1 aux dégâts</translation>
    </message>
    <message>
        <source>%1 takes it: %2 on damage</source>
        <translation>Round pour %1&#xa0;: %2 aux dégâts</translation>
    </message>
    <message>
        <source>You play again</source>
        <translation>C’est encore à vous</translation>
    </message>
    <message>
        <source>%1 plays again</source>
        <translation>C’est encore à %1</translation>
    </message>
    <message>
        <source>You will start</source>
        <translation>Vous commencerez</translation>
    </message>
    <message>
        <source>%1 will start</source>
        <translation>%1 commencera</translation>
    </message>
</context>
<context>
    <name>RingWords</name>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Spit %1</source>
        <translation>Cracher %1</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Défausser %1</translation>
    </message>
    <message>
        <source>Take the punch</source>
        <translation>Encaisser le coup</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>Stops it, hits back</source>
        <translation>Arrête et frappe</translation>
    </message>
    <message>
        <source>Stops it</source>
        <translation>Arrête</translation>
    </message>
    <message>
        <source>Leaves you winded</source>
        <translation>Vous essouffle</translation>
    </message>
    <message>
        <source>Knockout if it lands</source>
        <translation>K.-O. s’il porte</translation>
    </message>
    <message>
        <source>Double knockout: a draw</source>
        <translation>Double K.-O.&#xa0;: match nul</translation>
    </message>
    <message>
        <source>You win by knockout</source>
        <translation>Vous gagnez par K.-O.</translation>
    </message>
    <message>
        <source>You are knocked out</source>
        <translation>Vous êtes K.-O.</translation>
    </message>
    <message>
        <source>Leaves %1 life, %2 energy</source>
        <translation>Il vous reste %1 ♥ et %2 d’énergie</translation>
    </message>
    <message>
        <source>Their life: %1</source>
        <translation>Sa vie&#xa0;: %1</translation>
    </message>
    <message>
        <source>If it lands, their life: %1</source>
        <translation>Sa vie s’il porte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Winded: no punch, no answer</source>
        <translation>Essoufflé&#xa0;: ni coup ni réponse</translation>
    </message>
    <message numerus="yes">
        <source>Lose %n card(s) at random</source>
        <translation>
            <numerusform>Vous perdez %n carte au hasard</numerusform>
            <numerusform>Vous perdez %n cartes au hasard</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Piochez %n carte</numerusform>
            <numerusform>Piochez %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Level at %1 on damage</source>
        <translation>Égalité %1 aux dégâts</translation>
    </message>
    <message>
        <source>You lead %1 on damage</source>
        <translation>Vous menez %1 aux dégâts</translation>
    </message>
    <message>
        <source>You trail %1 on damage</source>
        <translation>L’adversaire mène aux dégâts (%1)</translation>
    </message>
    <message>
        <source>Answer with a lit card, or you are knocked out.</source>
        <translation>Répondez avec une carte éclairée, sinon vous allez au tapis.</translation>
    </message>
    <message numerus="yes">
        <source>Answer with a lit card, or take it and lose %1 energy and %n card(s).</source>
        <translation>
            <numerusform>Répondez avec une carte éclairée, ou encaissez et perdez %1 d’énergie et %n carte.</numerusform>
            <numerusform>Répondez avec une carte éclairée, ou encaissez et perdez %1 d’énergie et %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answer with a lit card, or take it and lose %n energy.</source>
        <translation>
            <numerusform>Répondez avec une carte éclairée, ou encaissez et perdez %n énergie.</numerusform>
            <numerusform>Répondez avec une carte éclairée, ou encaissez et perdez %n énergies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Answer with a lit card, or take it and lose %n card(s).</source>
        <translation>
            <numerusform>Répondez avec une carte éclairée, ou encaissez et perdez %n carte.</numerusform>
            <numerusform>Répondez avec une carte éclairée, ou encaissez et perdez %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer with a lit card, or take it and keep your energy.</source>
        <translation>Répondez avec une carte éclairée, ou encaissez et gardez votre énergie.</translation>
    </message>
    <message>
        <source>Trades, then winded</source>
        <translation>Rend le coup, essouffle</translation>
    </message>
    <message>
        <source>Trades blows</source>
        <translation>Coup pour coup</translation>
    </message>
    <message>
        <source>Stops it, then winded</source>
        <translation>Arrête, mais essouffle</translation>
    </message>
    <message>
        <source>No more punches after</source>
        <translation>Plus de coup ensuite</translation>
    </message>
    <message>
        <source>Deals %1 now</source>
        <translation>Inflige %1 ♥</translation>
    </message>
    <message>
        <source>Softens it</source>
        <translation>Amortit</translation>
    </message>
    <message>
        <source>Winded: only free answers</source>
        <translation>Essoufflé&#xa0;: réponses gratuites seulement</translation>
    </message>
    <message>
        <source>They can’t punch again this turn</source>
        <translation>L’adversaire ne peut plus attaquer ce tour-ci</translation>
    </message>
    <message>
        <source>Their energy: %1</source>
        <translation>Son énergie&#xa0;: %1</translation>
    </message>
    <message>
        <source>If it lands, next punch +%1</source>
        <translation>S’il porte, prochain coup +%1</translation>
    </message>
    <message>
        <source>Next punch +%1</source>
        <translation>Prochain coup +%1</translation>
    </message>
    <message numerus="yes">
        <source>If it lands, +%n energy</source>
        <translation>
            <numerusform>S’il porte, +%n énergie</numerusform>
            <numerusform>S’il porte, +%n énergies</numerusform>
        </translation>
    </message>
    <message>
        <source>If it lands, no more punches</source>
        <translation>S’il porte, plus de coup ensuite</translation>
    </message>
    <message>
        <source>Sets off %1</source>
        <translation>Déclenche %1</translation>
    </message>
    <message numerus="yes">
        <source>They lose %n card(s)</source>
        <translation>
            <numerusform>L’adversaire perd %n carte</numerusform>
            <numerusform>L’adversaire perd %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %n of their cards</source>
        <translation>
            <numerusform>Vous voyez %n de ses cartes</numerusform>
            <numerusform>Vous voyez %n de ses cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If it lands, draw %n card(s)</source>
        <translation>
            <numerusform>S’il porte, piochez %n carte</numerusform>
            <numerusform>S’il porte, piochez %n cartes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Round %1 of %2</source>
        <translation>Round %1 sur %2</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>Juges</translation>
    </message>
</context>
<context>
    <name>SeenCard</name>
    <message>
        <source>In their hand: %1</source>
        <translation>Dans sa main&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>SpitBucket</name>
    <message>
        <source>Spit bucket</source>
        <translation>Le seau</translation>
    </message>
    <message>
        <source>1 card for 1 energy</source>
        <translation>1 carte, 1 énergie</translation>
    </message>
</context>
<context>
    <name>TableKeys</name>
    <message>
        <source>Move among cards and cells</source>
        <translation>Parcourir les cartes et les cases</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>Prendre une carte</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Spit the card</source>
        <translation>Cracher la carte</translation>
    </message>
    <message>
        <source>Enlarge the card or troop</source>
        <translation>Agrandir la carte ou la troupe</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
    </message>
    <message>
        <source>Log, deck lists, discard piles</source>
        <translation>Journal, listes des decks, défausses</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Put the card back, or open the menu</source>
        <translation>Reposer la carte, ou ouvrir le menu</translation>
    </message>
    <message>
        <source>Play the card, pick the cell, or skip the animation</source>
        <translation>Jouer la carte, choisir la case ou passer l’animation</translation>
    </message>
    <message>
        <source>The main button</source>
        <translation>Le bouton principal</translation>
    </message>
    <message>
        <source>Show how your troops will age</source>
        <translation>Voir vos troupes vieillir</translation>
    </message>
    <message>
        <source>Watch their last turn again</source>
        <translation>Revoir le tour adverse</translation>
    </message>
    <message>
        <source>Pick your leader, in Affinage</source>
        <translation>Choisir votre mentor, dans Affinage</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Back to the table</source>
        <translation>Retour à la table</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Decks and discard piles</source>
        <translation>Decks et défausses</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Leave, and finish later</source>
        <translation>Partir, et finir plus tard</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Watch their last turn again</source>
        <translation>Revoir le tour adverse</translation>
    </message>
</context>
<context>
    <name>TableSheets</name>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Concede the match?</source>
        <translation>Abandonner la partie&#xa0;?</translation>
    </message>
    <message>
        <source>It will count as a loss in the history.</source>
        <translation>Elle comptera comme une défaite dans l’historique.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Rester en jeu</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Take the move back?</source>
        <translation>Annuler ce coup&#xa0;?</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Demander un indice&#xa0;?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Voir l’indice</translation>
    </message>
    <message>
        <source>This match is rated. If you take help, a win will not count for your rating or the ladder, but a loss will.</source>
        <translation>Cette partie compte pour votre classement. Si vous vous faites aider, une victoire ne comptera pas, mais une défaite, si.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Don’t ask again</source>
        <translation>Ne plus me demander</translation>
    </message>
</context>
<context>
    <name>TurnSteps</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Chiefs</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Show how your troops will age</source>
        <translation>Voir vos troupes vieillir</translation>
    </message>
</context>
<context>
    <name>rr::app::AffinageModel</name>
    <message>
        <source>Your turn %1</source>
        <translation>À vous, tour %1</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, tour %2</translation>
    </message>
    <message>
        <source>The two troops must have the same cost</source>
        <translation>Les deux troupes doivent avoir le même coût</translation>
    </message>
    <message>
        <source>End your turn without a chief?</source>
        <translation>Finir votre tour sans chef&#xa0;?</translation>
    </message>
    <message>
        <source>You have no chief in the cellar. If your turn ends like this, you lose the match.</source>
        <translation>Vous n’avez aucun chef dans la cave. Si votre tour finit ainsi, vous perdez la partie.</translation>
    </message>
    <message>
        <source>End it anyway</source>
        <translation>Finir quand même</translation>
    </message>
    <message>
        <source>Be left without a chief?</source>
        <translation>Rester sans chef&#xa0;?</translation>
    </message>
    <message>
        <source>After %1 you would have no chief in the cellar and none that you can place. If your turn ends like that, you lose the match.</source>
        <translation>Après %1, vous n’auriez aucun chef dans la cave et ne pourriez plus en poser. Si votre tour finit ainsi, vous perdez la partie.</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>Choisissez une cible</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>After this move</source>
        <translation>Après ce choix</translation>
    </message>
    <message>
        <source>This attack</source>
        <translation>Cette attaque</translation>
    </message>
    <message>
        <source>Choose a target for %1 (%2)</source>
        <translation>Choisissez une cible pour %1 (%2)</translation>
    </message>
    <message>
        <source>Choose where this chief goes</source>
        <translation>Choisissez où va ce chef</translation>
    </message>
    <message>
        <source>Place a chief this turn, or you lose</source>
        <translation>Posez un chef ce tour-ci, ou vous perdez</translation>
    </message>
    <message>
        <source>Click the cellar to play %1</source>
        <translation>Cliquez dans la cave pour jouer %1</translation>
    </message>
    <message>
        <source>Choose the troop to swap it with</source>
        <translation>Choisissez la troupe à échanger avec elle</translation>
    </message>
    <message>
        <source>Choose a cell for %1</source>
        <translation>Choisissez une case pour %1</translation>
    </message>
    <message>
        <source>Choose a target for %1</source>
        <translation>Choisissez une cible pour %1</translation>
    </message>
    <message>
        <source>Move a chief before playing a card?</source>
        <translation>Déplacer un chef sans jouer de carte&#xa0;?</translation>
    </message>
    <message>
        <source>Cards come first: once a chief has moved, you can’t play any this turn.</source>
        <translation>Les cartes passent d’abord&#xa0;: une fois un chef déplacé, vous ne pourrez plus en jouer ce tour-ci.</translation>
    </message>
    <message>
        <source>Move it anyway</source>
        <translation>Le déplacer quand même</translation>
    </message>
    <message>
        <source>If you end your turn</source>
        <translation>Si vous finissez le tour</translation>
    </message>
    <message>
        <source>Next turn, if nothing hits you</source>
        <translation>Au prochain tour, si rien ne vous frappe</translation>
    </message>
    <message>
        <source>Choose where this chief goes. No more cards after that</source>
        <translation>Choisissez où va ce chef. Ensuite, plus de carte ce tour-ci</translation>
    </message>
    <message>
        <source>You have no chief that you can place</source>
        <translation>Vous ne pouvez poser aucun chef</translation>
    </message>
    <message>
        <source>Move a chief, or end your turn</source>
        <translation>Déplacez un chef, ou finissez le tour</translation>
    </message>
    <message>
        <source>End your turn</source>
        <translation>Finissez le tour</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchDigest</name>
    <message>
        <source>No mistakes</source>
        <translation>Aucune erreur</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>You had better than “%1”. %2</source>
        <translation>Il y avait mieux que «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>%1 had better than “%2”. %3</source>
        <translation>%1 avait mieux que «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>%1 chose “%2”, for a %3% chance to win.</source>
        <translation>En choisissant «&#xa0;%2&#xa0;», %1 a porté ses chances à %3 %.</translation>
    </message>
    <message>
        <source>You chose “%1”, which took your chance to win to %2%.</source>
        <translation>Vous avez choisi «&#xa0;%1&#xa0;», et vos chances sont passées à %2 %.</translation>
    </message>
    <message>
        <source>%1 slipped with “%2”, which took your chance to win to %3%.</source>
        <translation>%1 a eu tort de choisir «&#xa0;%2&#xa0;»&#xa0;: vos chances sont passées à %3 %.</translation>
    </message>
    <message>
        <source>%1 chose “%2”, which took your chance to win to %3%.</source>
        <translation>%1 a choisi «&#xa0;%2&#xa0;», et vos chances sont passées à %3 %.</translation>
    </message>
    <message>
        <source>After “%1”, your chance to win was %2%.</source>
        <translation>Après «&#xa0;%1&#xa0;», vos chances étaient de %2 %.</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchEnding</name>
    <message>
        <source>You used a hint or took a move back, so this win won’t count</source>
        <translation>Indice ou coup repris&#xa0;: cette victoire ne compte pas</translation>
    </message>
    <message>
        <source>You used a hint or took a move back</source>
        <translation>Vous avez pris un indice ou repris un coup</translation>
    </message>
    <message>
        <source>Knockout in round %1</source>
        <translation>K.-O. au round %1</translation>
    </message>
    <message>
        <source>Level on rounds, won on life: %1 to %2</source>
        <translation>Égalité aux rounds, la vie tranche&#xa0;: %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>On points, %n round(s) to %1</source>
        <translation>
            <numerusform>Aux points, %n round à %1</numerusform>
            <numerusform>Aux points, %n rounds à %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A move was taken back</source>
        <translation>Un coup a été repris</translation>
    </message>
    <message>
        <source>You looked at both hands, so this win counts as a draw</source>
        <translation>Vous avez vu les deux mains&#xa0;: cette victoire compte comme un nul</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchHelp</name>
    <message>
        <source>Move made again</source>
        <translation>Coup rétabli</translation>
    </message>
    <message>
        <source>Move taken back</source>
        <translation>Coup annulé</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Recherche d’un bon coup…</translation>
    </message>
    <message>
        <source>%1 · %2% to win</source>
        <translation>%1 · %2&#xa0;% de chances de gagner</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchLauncher</name>
    <message>
        <source>That match is no longer in the history.</source>
        <translation>Cette partie n’est plus dans l’historique.</translation>
    </message>
    <message>
        <source>The match cannot be opened: %1</source>
        <translation>Impossible d’ouvrir la partie&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rr::app::RingModel</name>
    <message>
        <source>Choose a card first, or drag one here</source>
        <translation>Prenez d’abord une carte, ou glissez-en une ici</translation>
    </message>
    <message>
        <source>No answer to this punch</source>
        <translation>Aucune réponse à ce coup</translation>
    </message>
    <message>
        <source>No card to play</source>
        <translation>Aucune carte à jouer</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Défausser</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Ce round</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Défaussez une carte</translation>
    </message>
    <message numerus="yes">
        <source>Take it (−%n life)</source>
        <translation>
            <numerusform>Encaisser (−%n&#xa0;♥)</numerusform>
            <numerusform>Encaisser (−%n&#xa0;♥)</numerusform>
        </translation>
    </message>
    <message>
        <source>If you take it</source>
        <translation>Si vous encaissez</translation>
    </message>
    <message>
        <source>End now and you lose on points</source>
        <translation>Finir ici, c’est perdre aux points</translation>
    </message>
    <message>
        <source>End now to draw a card</source>
        <translation>Finir maintenant fait piocher</translation>
    </message>
    <message>
        <source>Too many cards: discard %1</source>
        <translation>Trop de cartes&#xa0;: défaussez-en %1</translation>
    </message>
    <message>
        <source>Riposte! How do you answer?</source>
        <translation>Riposte&#xa0;! Que répondez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Here it comes! How do you answer?</source>
        <translation>Le coup arrive&#xa0;! Que répondez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Catch your breath, or end your turn</source>
        <translation>Reprenez votre souffle, ou finissez le tour</translation>
    </message>
    <message>
        <source>Answer the punch first</source>
        <translation>Répondez d’abord</translation>
    </message>
    <message>
        <source>Too late to spit</source>
        <translation>Trop tard pour cracher</translation>
    </message>
    <message>
        <source>Your energy is full</source>
        <translation>Énergie au maximum</translation>
    </message>
    <message>
        <source>No card of yours answers it.</source>
        <translation>Aucune de vos cartes n’y répond.</translation>
    </message>
    <message>
        <source>Stop punching this turn?</source>
        <translation>Arrêter de frapper ce tour-ci&#xa0;?</translation>
    </message>
    <message>
        <source>If you spit or recover now, you can’t punch again this turn.</source>
        <translation>Si vous crachez ou récupérez maintenant, vous ne pourrez plus attaquer ce tour-ci.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Punch again, or end your turn</source>
        <translation>Frappez encore, ou finissez le tour</translation>
    </message>
    <message>
        <source>Punch, recover, or spit a card</source>
        <translation>Frappez, récupérez ou crachez une carte</translation>
    </message>
    <message>
        <source>No more punches after</source>
        <translation>Plus de coup ensuite</translation>
    </message>
    <message>
        <source>To a knockout</source>
        <translation>Jusqu’au K.-O.</translation>
    </message>
</context>
<context>
    <name>rr::app::TableModel</name>
    <message>
        <source>Not now: follow the lesson</source>
        <translation>Pas maintenant&#xa0;: suivez la leçon</translation>
    </message>
</context>
</TS>
