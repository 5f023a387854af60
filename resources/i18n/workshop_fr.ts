<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>ArtSheet</name>
    <message>
        <source>A picture for %1</source>
        <translation>Une image pour %1</translation>
    </message>
    <message>
        <source>A picture of my own…</source>
        <translation>Une image à moi…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
</context>
<context>
    <name>BalanceCards</name>
    <message>
        <source>Worth is the points of score gained by drawing the card early, in place of another. Bars are 95% intervals.</source>
        <translation>La valeur&#xa0;: les points de score gagnés en piochant tôt cette carte plutôt qu’une autre. Les barres sont des intervalles à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouée</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
</context>
<context>
    <name>BalancePart</name>
    <message>
        <source>Who plays the matches</source>
        <translation>Qui joue les parties</translation>
    </message>
    <message>
        <source>Quick player: looks one move ahead</source>
        <translation>Joueur rapide&#xa0;: voit un coup plus loin</translation>
    </message>
    <message>
        <source>Careful player: plans its turn, slower</source>
        <translation>Joueur posé&#xa0;: prépare son tour, plus lent</translation>
    </message>
    <message>
        <source>Strong player: judges best, far slower</source>
        <translation>Joueur fort&#xa0;: le plus juste, bien plus lent</translation>
    </message>
    <message>
        <source>Matches for each set</source>
        <translation>Parties par série</translation>
    </message>
    <message>
        <source>%L1 matches</source>
        <translation>%L1 parties</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Not the current cards</source>
        <translation>Pas les cartes actuelles</translation>
    </message>
    <message>
        <source>The computer is playing itself…</source>
        <translation>L’ordinateur joue contre lui-même…</translation>
    </message>
    <message>
        <source>Let the computer play thousands of matches, and see what each card is really worth.</source>
        <translation>Faites jouer des milliers de parties à l’ordinateur, et voyez ce que vaut vraiment chaque carte.</translation>
    </message>
</context>
<context>
    <name>BalanceRow</name>
    <message>
        <source>%1: played %2, worth %3</source>
        <translation>%1&#xa0;: jouée %2, valeur %3</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Morte</translation>
    </message>
    <message>
        <source>Dominant</source>
        <translation>Dominante</translation>
    </message>
</context>
<context>
    <name>BalanceSummary</name>
    <message>
        <source>The matches as a whole</source>
        <translation>Les parties dans l’ensemble</translation>
    </message>
    <message>
        <source>%1: %L2 matches</source>
        <translation>%1&#xa0;: %L2 parties</translation>
    </message>
    <message>
        <source>Score of the first player</source>
        <translation>Score du premier joueur</translation>
    </message>
    <message>
        <source>Length, in turns</source>
        <translation>Durée, en tours</translation>
    </message>
    <message>
        <source>How matches end</source>
        <translation>Fins de partie</translation>
    </message>
</context>
<context>
    <name>CardPart</name>
    <message>
        <source>New</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>New card like this one</source>
        <translation>Nouvelle carte sur ce modèle</translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation>Retirer cette carte</translation>
    </message>
    <message>
        <source>The card</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Optional words</source>
        <translation>Textes facultatifs</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Ce qu’elle fait</translation>
    </message>
    <message>
        <source>Language of the preview</source>
        <translation>Langue de l’aperçu</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>%1 II</source>
        <translation>%1 II</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.webp *.tif *.tiff *.svg)</source>
        <translation>Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp *.tif *.tiff *.svg)</translation>
    </message>
</context>
<context>
    <name>ChangeMark</name>
    <message>
        <source>New card</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>Changed card</source>
        <translation>Carte modifiée</translation>
    </message>
</context>
<context>
    <name>FormField</name>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (avant&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
</context>
<context>
    <name>JobButton</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>PrintPart</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Print at 100%, not “fit to page”: cards are then 63 × 88 mm, and fit standard sleeves.</source>
        <translation>Imprimez à 100&#xa0;%, sans ajuster à la page&#xa0;: les cartes font alors 63 × 88 mm, la taille des protège-cartes courants.</translation>
    </message>
    <message>
        <source>Save the PDF…</source>
        <translation>Enregistrer le PDF…</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Save the PDF</source>
        <translation>Enregistrer le PDF</translation>
    </message>
</context>
<context>
    <name>RulesPart</name>
    <message>
        <source>House numbers</source>
        <translation>Nombres maison</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>What differs from the set that this one came from is shown in yellow. The cards’ text, the tables and the printed rules follow these choices.</source>
        <translation>Ce qui diffère de la série d’origine est en jaune. Le texte des cartes, les tables et les règles imprimées suivent ces choix.</translation>
    </message>
    <message>
        <source>Whatever the cards, a match that is still going after 5,000 moves is a draw.</source>
        <translation>Quelles que soient les cartes, une partie qui dure encore après 5&#xa0;000 coups est nulle.</translation>
    </message>
</context>
<context>
    <name>SandboxBoard</name>
    <message>
        <source>Only a troop or a chief goes on the board.</source>
        <translation>Seuls une troupe ou un chef vont sur le plateau.</translation>
    </message>
    <message>
        <source>Your side of the board</source>
        <translation>Votre côté du plateau</translation>
    </message>
    <message>
        <source>The opponent’s side of the board</source>
        <translation>Le côté adverse du plateau</translation>
    </message>
</context>
<context>
    <name>SandboxPart</name>
    <message>
        <source>Choose a card, then where it goes.</source>
        <translation>Choisissez une carte, puis sa place.</translation>
    </message>
    <message>
        <source>Clear the sandbox</source>
        <translation>Vider le bac à sable</translation>
    </message>
    <message>
        <source>Whose turn it is</source>
        <translation>À qui de jouer</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>À l’adversaire</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Both sides by hand</source>
        <translation>Les deux camps à la main</translation>
    </message>
    <message>
        <source>Against the computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
</context>
<context>
    <name>SandboxPile</name>
    <message>
        <source>%1: add %2</source>
        <translation>%1&#xa0;: ajouter %2</translation>
    </message>
    <message>
        <source>Take away %1</source>
        <translation>Enlever %1</translation>
    </message>
</context>
<context>
    <name>SandboxSide</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Next draws</source>
        <translation>Dessus de la pioche</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Défausse</translation>
    </message>
</context>
<context>
    <name>SetBar</name>
    <message>
        <source>Card set</source>
        <translation>Série de cartes</translation>
    </message>
    <message>
        <source>Copy the set</source>
        <translation>Copier la série</translation>
    </message>
    <message>
        <source>Rename the set</source>
        <translation>Renommer la série</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versions précédentes</translation>
    </message>
    <message>
        <source>Import a set, or cards from a spreadsheet</source>
        <translation>Importer une série, ou les cartes d’un tableur</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Delete the set</source>
        <translation>Supprimer la série</translation>
    </message>
    <message>
        <source>Part of the workshop</source>
        <translation>Partie de l’atelier</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Bac à sable</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
</context>
<context>
    <name>SetCardList</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
</context>
<context>
    <name>SetSheets</name>
    <message>
        <source>My %1</source>
        <translation>Mon %1</translation>
    </message>
    <message>
        <source>Copy the set</source>
        <translation>Copier la série</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Rename the set</source>
        <translation>Renommer la série</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Your decks stay, and so do the matches that were played with it.</source>
        <translation>Vos decks restent, tout comme les parties jouées avec cette série.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Versions précédentes</translation>
    </message>
    <message>
        <source>Choose one to bring it back as a new version. None is lost.</source>
        <translation>Choisissez-en une pour la rétablir comme nouvelle version. Aucune n’est perdue.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The whole set, with its pictures (JSON)</source>
        <translation>Toute la série, avec ses images (JSON)</translation>
    </message>
    <message>
        <source>Its cards, for a spreadsheet (CSV)</source>
        <translation>Ses cartes, pour un tableur (CSV)</translation>
    </message>
    <message>
        <source>Import a set, or cards from a spreadsheet</source>
        <translation>Importer une série, ou les cartes d’un tableur</translation>
    </message>
    <message>
        <source>Card sets (*.json *.csv *.tsv *.txt)</source>
        <translation>Séries (*.json *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A new version, or another set?</source>
        <translation>Nouvelle version, ou autre série&#xa0;?</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Nouvelle version</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>This file can become a new version of %1, whose earlier versions stay, or a set of its own.</source>
        <translation>Ce fichier peut devenir une nouvelle version de %1, dont les versions précédentes sont conservées, ou une série à part.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>TrainingPart</name>
    <message>
        <source>Train the AI on this set</source>
        <translation>Entraîner l’IA sur cette série</translation>
    </message>
    <message>
        <source>The computer knows cards by what they do, so it can play yours at once. Training against itself teaches it what they are worth. Every level then uses what it learnt, and so does the balance report.</source>
        <translation>L’ordinateur connaît les cartes par ce qu’elles font&#xa0;: il sait donc jouer les vôtres tout de suite. En s’entraînant contre lui-même, il apprend ce qu’elles valent. Tous les niveaux en profitent, et le rapport d’équilibre aussi.</translation>
    </message>
    <message>
        <source>It is already trained on the built-in set. Change a card or a rule first.</source>
        <translation>Il est déjà entraîné sur la série fournie. Changez d’abord une carte ou une règle.</translation>
    </message>
    <message>
        <source>It has not been trained on this set.</source>
        <translation>Il n’a pas été entraîné sur cette série.</translation>
    </message>
    <message>
        <source>It has been trained on these very cards.</source>
        <translation>Il a été entraîné sur ces cartes-ci.</translation>
    </message>
    <message>
        <source>The cards have changed since it was trained on this set.</source>
        <translation>Les cartes ont changé depuis son entraînement sur cette série.</translation>
    </message>
    <message>
        <source>How long to train</source>
        <translation>Durée de l’entraînement</translation>
    </message>
    <message>
        <source>30 s</source>
        <translation>30 s</translation>
    </message>
    <message>
        <source>2 min</source>
        <translation>2 min</translation>
    </message>
    <message>
        <source>10 min</source>
        <translation>10 min</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Testing it against its former self…</source>
        <translation>Test contre sa version précédente…</translation>
    </message>
    <message>
        <source>%L1 matches played. Leaving the workshop cancels the training.</source>
        <translation>%L1 parties jouées. Quitter l’atelier annule l’entraînement.</translation>
    </message>
    <message>
        <source>It scores %1 against its former self (%2 to %3, over %L4 matches).</source>
        <translation>Il marque %1 contre sa version précédente (de %2 à %3, sur %L4 parties).</translation>
    </message>
    <message>
        <source>It now plays %1.</source>
        <translation>C’est désormais lui qui joue %1.</translation>
    </message>
    <message>
        <source>That is no better, so the former one stays.</source>
        <translation>Ce n’est pas mieux&#xa0;: la version précédente reste en place.</translation>
    </message>
    <message>
        <source>Forget the training</source>
        <translation>Oublier l’entraînement</translation>
    </message>
</context>
<context>
    <name>TroopSheet</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>Enlever</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Cards, rules, sandbox, balance, AI, print</source>
        <translation>Cartes, règles, bac à sable, équilibre, IA, impression</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
    </message>
    <message>
        <source>Rename the set</source>
        <translation>Renommer la série</translation>
    </message>
    <message>
        <source>Import, export</source>
        <translation>Importer, exporter</translation>
    </message>
    <message>
        <source>Arrows, digits</source>
        <translation>Flèches, chiffres</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>Changer un nombre</translation>
    </message>
    <message>
        <source>The other game</source>
        <translation>L’autre jeu</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
</context>
<context>
    <name>rr::app::BalanceStudy</name>
    <message>
        <source>Dominant: %1.</source>
        <translation>Cartes dominantes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Dead: %1.</source>
        <translation>Cartes mortes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No card stands out as dominant or dead.</source>
        <translation>Aucune carte ne ressort comme dominante ou morte.</translation>
    </message>
    <message>
        <source>Stronger than before: %1.</source>
        <translation>En hausse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Weaker than before: %1.</source>
        <translation>En baisse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Last chief falls</source>
        <translation>Dernier chef tombé</translation>
    </message>
    <message>
        <source>With an empty deck</source>
        <translation>Sur pioche vide</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K.-O.</translation>
    </message>
    <message>
        <source>On points</source>
        <translation>Aux points</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Never ends</source>
        <translation>Sans fin</translation>
    </message>
</context>
<context>
    <name>rr::app::FieldWords</name>
    <message>
        <source>Effect %1</source>
        <translation>Effet %1</translation>
    </message>
    <message>
        <source>Trait of effect %1</source>
        <translation>Capacité de l’effet %1</translation>
    </message>
    <message>
        <source>Amount of effect %1</source>
        <translation>Valeur de l’effet %1</translation>
    </message>
    <message>
        <source>Name in English</source>
        <translation>Nom en anglais</translation>
    </message>
    <message>
        <source>Name in French</source>
        <translation>Nom en français</translation>
    </message>
    <message>
        <source>Other name in English</source>
        <translation>Autre nom en anglais</translation>
    </message>
    <message>
        <source>Other name in French</source>
        <translation>Autre nom en français</translation>
    </message>
    <message>
        <source>Flavour in English</source>
        <translation>Citation en anglais</translation>
    </message>
    <message>
        <source>Flavour in French</source>
        <translation>Citation en français</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Copies in the standard deck</source>
        <translation>Exemplaires dans le deck standard</translation>
    </message>
    <message>
        <source>Most copies in a deck</source>
        <translation>Maximum par deck</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Cheese it yields as it ages</source>
        <translation>Fromages rapportés en vieillissant</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>Joins up with its like</source>
        <translation>Attaque en duo</translation>
    </message>
    <message>
        <source>Starts in hand</source>
        <translation>Commence en main</translation>
    </message>
    <message>
        <source>Steps along its lane</source>
        <translation>Fait un pas dans sa voie</translation>
    </message>
    <message>
        <source>Placed only on period</source>
        <translation>Âge de pose imposé</translation>
    </message>
    <message>
        <source>Placed from period</source>
        <translation>Âge de pose minimal</translation>
    </message>
    <message>
        <source>Placed only on line</source>
        <translation>Ligne imposée</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Se joue sur</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Only on period</source>
        <translation>Âge imposé</translation>
    </message>
    <message>
        <source>From period</source>
        <translation>Âge minimal</translation>
    </message>
    <message>
        <source>Only on line</source>
        <translation>Ligne imposée</translation>
    </message>
    <message>
        <source>Needs your troop on that line</source>
        <translation>Exige une troupe à vous sur la ligne</translation>
    </message>
    <message>
        <source>Only a mine</source>
        <translation>Une mine seulement</translation>
    </message>
    <message>
        <source>With no troop in front</source>
        <translation>Sans troupe devant</translation>
    </message>
    <message>
        <source>Only this card</source>
        <translation>Cette carte seulement</translation>
    </message>
    <message>
        <source>With exactly this attack</source>
        <translation>Attaque exacte</translation>
    </message>
    <message>
        <source>And exactly this defence</source>
        <translation>Et défense exacte</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Arrête</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>More damage after another lead</source>
        <translation>Dégâts en plus après un autre coup</translation>
    </message>
    <message>
        <source>Cards the target discards</source>
        <translation>Cartes défaussées par la cible</translation>
    </message>
    <message>
        <source>Energy the target loses</source>
        <translation>Énergie perdue par la cible</translation>
    </message>
    <message>
        <source>Damage as an answer to any punch</source>
        <translation>Dégâts en réponse à tout coup</translation>
    </message>
    <message>
        <source>Must be the turn’s only card</source>
        <translation>Doit être la seule carte du tour</translation>
    </message>
    <message>
        <source>Energy gained</source>
        <translation>Énergie gagnée</translation>
    </message>
    <message>
        <source>Life gained</source>
        <translation>Vie regagnée</translation>
    </message>
    <message>
        <source>Cards drawn</source>
        <translation>Cartes piochées</translation>
    </message>
    <message>
        <source>Smallest deck</source>
        <translation>Taille minimale d’un deck</translation>
    </message>
    <message>
        <source>Largest deck</source>
        <translation>Taille maximale d’un deck</translation>
    </message>
    <message>
        <source>Opening hand</source>
        <translation>Main de départ</translation>
    </message>
    <message>
        <source>Cards drawn each turn</source>
        <translation>Cartes piochées par tour</translation>
    </message>
    <message>
        <source>First player’s cheese</source>
        <translation>Fromages du premier joueur</translation>
    </message>
    <message>
        <source>Second player’s cheese</source>
        <translation>Fromages du second joueur</translation>
    </message>
    <message>
        <source>Cheese each turn</source>
        <translation>Fromages par tour</translation>
    </message>
    <message>
        <source>Cost of the second chief</source>
        <translation>Coût du deuxième chef</translation>
    </message>
    <message>
        <source>Cost of later chiefs</source>
        <translation>Coût des chefs suivants</translation>
    </message>
    <message>
        <source>Fatigue for each empty draw</source>
        <translation>Fatigue par pioche vide</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>Limite de la main</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Opening energy</source>
        <translation>Énergie de départ</translation>
    </message>
    <message>
        <source>Most energy</source>
        <translation>Énergie maximale</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rounds</translation>
    </message>
    <message>
        <source>Each boxer’s turns in a round</source>
        <translation>Tours de chaque boxeur par round</translation>
    </message>
    <message>
        <source>Energy at the bell</source>
        <translation>Énergie au gong</translation>
    </message>
    <message>
        <source>Hand at the bell</source>
        <translation>Main au gong</translation>
    </message>
    <message>
        <source>A player with no chief loses</source>
        <translation>Sans chef, un joueur perd</translation>
    </message>
    <message>
        <source>Who changes line</source>
        <translation>Qui change de ligne</translation>
    </message>
    <message>
        <source>A thief steals</source>
        <translation>Un voleur vole</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Fromages</translation>
    </message>
    <message>
        <source>Chiefs placed</source>
        <translation>Chefs posés</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Turns doubled</source>
        <translation>Tours de rendement doublé</translation>
    </message>
    <message>
        <source>Turns blocked</source>
        <translation>Tours de blocage</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Aucune cible</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>A troop</source>
        <translation>Une troupe</translation>
    </message>
    <message>
        <source>A lane</source>
        <translation>Une voie</translation>
    </message>
    <message>
        <source>A troop of each side</source>
        <translation>Une troupe par camp</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Le vôtre</translation>
    </message>
    <message>
        <source>The enemy’s</source>
        <translation>L’adversaire</translation>
    </message>
    <message>
        <source>Either side’s</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>Add to its attack</source>
        <translation>Ajouter à son attaque</translation>
    </message>
    <message>
        <source>Add to its defence</source>
        <translation>Ajouter à sa défense</translation>
    </message>
    <message>
        <source>Set its attack</source>
        <translation>Fixer son attaque</translation>
    </message>
    <message>
        <source>Set its defence</source>
        <translation>Fixer sa défense</translation>
    </message>
    <message>
        <source>Give it a trait</source>
        <translation>Donner une capacité</translation>
    </message>
    <message>
        <source>Double its yield</source>
        <translation>Doubler son rendement</translation>
    </message>
    <message>
        <source>Block its yield</source>
        <translation>Bloquer son rendement</translation>
    </message>
    <message>
        <source>Age it</source>
        <translation>La faire vieillir</translation>
    </message>
    <message>
        <source>Seal the lane</source>
        <translation>Sceller la voie</translation>
    </message>
    <message>
        <source>Rewind the lane</source>
        <translation>Rajeunir la voie</translation>
    </message>
    <message>
        <source>Swap the two</source>
        <translation>Échanger les deux</translation>
    </message>
    <message>
        <source>The enemy skips a turn</source>
        <translation>Faire passer un tour</translation>
    </message>
    <message>
        <source>Steal a card</source>
        <translation>Voler une carte</translation>
    </message>
    <message>
        <source>Steal cheese</source>
        <translation>Voler du fromage</translation>
    </message>
    <message>
        <source>At the end of their own turn</source>
        <translation>À la fin de son propre tour</translation>
    </message>
    <message>
        <source>At the end of any turn</source>
        <translation>À la fin de n’importe quel tour</translation>
    </message>
    <message>
        <source>Every chief; one also steps</source>
        <translation>Tous les chefs&#xa0;; l’un fait aussi un pas</translation>
    </message>
    <message>
        <source>Only the Wandering Chief</source>
        <translation>Seulement le Chef nomade</translation>
    </message>
    <message>
        <source>Once, when placed</source>
        <translation>Une fois, à la pose</translation>
    </message>
    <message>
        <source>1 cheese a turn, if there is a mine</source>
        <translation>1 fromage par tour, s’il y a une mine</translation>
    </message>
</context>
<context>
    <name>rr::app::PrintOrder</name>
    <message>
        <source>Deck: %1</source>
        <translation>Deck&#xa0;: %1</translation>
    </message>
    <message>
        <source>The set, one of each</source>
        <translation>La série, une de chaque</translation>
    </message>
    <message>
        <source>The set, every copy</source>
        <translation>La série, tous les exemplaires</translation>
    </message>
    <message>
        <source>A PDF holds from 1 to %L1 cards.</source>
        <translation>Un PDF contient de 1 à %L1 cartes.</translation>
    </message>
    <message>
        <source>Left out, as this set lacks them: %1.</source>
        <translation>Omises, car absentes de cette série&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No font on this computer has these characters, so they will print as boxes: %1</source>
        <translation>Aucune police de cet ordinateur ne contient ces caractères, qui seront imprimés sous forme de carrés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Cards for both players</source>
        <translation>Cartes pour les deux joueurs</translation>
    </message>
    <message>
        <source>Rules sheet, tracks and tokens</source>
        <translation>Règles, pistes et jetons</translation>
    </message>
    <message>
        <source>Rules sheet, board and tokens</source>
        <translation>Règles, plateau et jetons</translation>
    </message>
    <message>
        <source>Backs, for two-sided printing on the long edge</source>
        <translation>Dos des cartes, en recto verso bord long</translation>
    </message>
    <message>
        <source>Low ink: outlines only</source>
        <translation>Économie d’encre&#xa0;: contours seuls</translation>
    </message>
</context>
<context>
    <name>rr::app::Sandbox</name>
    <message>
        <source>A player with no chief, in hand or on the board, is about to lose.</source>
        <translation>Un joueur sans chef, ni en main ni sur le plateau, est sur le point de perdre.</translation>
    </message>
</context>
<context>
    <name>rr::app::SetEditor</name>
    <message>
        <source>Built in. Your first change makes a copy.</source>
        <translation>Série fournie. Votre première modification en fait une copie.</translation>
    </message>
    <message>
        <source>Version %1, from %2</source>
        <translation>Version %1, d’après %2</translation>
    </message>
    <message>
        <source>%1 was removed. Ctrl+Z brings it back.</source>
        <translation>Carte retirée&#xa0;: %1. Ctrl+Z la rétablit.</translation>
    </message>
    <message>
        <source>A set’s pictures may take %1 MB in all.</source>
        <translation>Les images d’une série peuvent occuper %1 Mo en tout.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>Mon %1</translation>
    </message>
    <message>
        <source>The built-in set stays as it is. You are now editing %1.</source>
        <translation>La série fournie reste intacte. Vous modifiez maintenant %1.</translation>
    </message>
    <message>
        <source>To keep the standard deck legal: %1.</source>
        <translation>Pour que le deck standard reste valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Back in the standard deck: %1.</source>
        <translation>De retour dans le deck standard&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>rr::app::SetExchange</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Rien n’a été importé</translation>
    </message>
    <message numerus="yes">
        <source>The standard deck was fitted to a legal size, %n card(s).</source>
        <translation>
            <numerusform>Le deck standard a été ramené à une taille valide, %n carte.</numerusform>
            <numerusform>Le deck standard a été ramené à une taille valide, %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported into %1</source>
        <translation>Importé dans %1</translation>
    </message>
    <message>
        <source>%1 has a new version. Ctrl+Z goes back.</source>
        <translation>%1 a une nouvelle version. Ctrl+Z revient en arrière.</translation>
    </message>
    <message>
        <source>Imported as %1</source>
        <translation>Série importée sous le nom %1</translation>
    </message>
</context>
<context>
    <name>rr::app::UserPicture</name>
    <message>
        <source>it is too large. A picture may have up to %1 MB and %2 million pixels.</source>
        <translation>l’image est trop grande. Elle ne doit pas dépasser %1 Mo ni %2 millions de pixels.</translation>
    </message>
    <message>
        <source>it cannot be read as a picture. Try a PNG or a JPEG.</source>
        <translation>ce fichier n’est pas une image lisible. Essayez un PNG ou un JPEG.</translation>
    </message>
    <message>
        <source>it links to another file. Export it as a PNG, and choose that.</source>
        <translation>ce dessin renvoie à un autre fichier. Exportez-le en PNG, puis choisissez ce PNG.</translation>
    </message>
    <message>
        <source>it uses clipping, masks or effects that would come out wrong. Export it as a PNG, and choose that.</source>
        <translation>ce dessin contient des découpes, des masques ou des effets qui seraient mal rendus. Exportez-le en PNG, puis choisissez ce PNG.</translation>
    </message>
    <message>
        <source>the file is cut off. Copy or download it again.</source>
        <translation>le fichier est incomplet. Copiez-le ou téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>This picture is not a file on your computer. Save it first, then choose the file.</source>
        <translation>Cette image n’est pas un fichier de votre ordinateur. Enregistrez-la d’abord, puis choisissez le fichier.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>Impossible d’utiliser %1&#xa0;: %2</translation>
    </message>
</context>
</TS>
