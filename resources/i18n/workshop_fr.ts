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
    <message>
        <source>Worth is how much more often you win when you draw the card early, or have that leader. The bar shows the margin of error.</source>
        <translation>La valeur est le gain en % de victoires quand la carte est piochée tôt, ou avec ce mentor. La barre montre la marge d’erreur.</translation>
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
    <message>
        <source>Deck to measure</source>
        <translation>Deck à mesurer</translation>
    </message>
    <message>
        <source>The standard deck, with every other card mixed in</source>
        <translation>Le deck standard, mêlé de toutes les autres cartes</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>Opposing deck</source>
        <translation>Deck adverse</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exporter le rapport</translation>
    </message>
</context>
<context>
    <name>BalanceRow</name>
    <message>
        <source>%1: played %2, worth %3</source>
        <translation>%1&#xa0;: jouée %2, valeur %3</translation>
    </message>
    <message>
        <source>Never worth playing</source>
        <translation>Inutile</translation>
    </message>
    <message>
        <source>Too strong</source>
        <translation>Trop forte</translation>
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
        <source>Length, in turns</source>
        <translation>Durée, en tours</translation>
    </message>
    <message>
        <source>How matches end</source>
        <translation>Fins de partie</translation>
    </message>
    <message>
        <source>%1 wins %2 against %3.</source>
        <translation>%1&#xa0;: %2 de victoires contre %3.</translation>
    </message>
    <message>
        <source>First player’s win rate</source>
        <translation>% de victoires du premier joueur</translation>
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
    <message>
        <source>Notes on the card</source>
        <translation>Remarques sur la carte</translation>
    </message>
    <message>
        <source>New school</source>
        <translation>Nouvelle école</translation>
    </message>
</context>
<context>
    <name>CardRulesForm</name>
    <message>
        <source>What it does</source>
        <translation>Ce qu’elle fait</translation>
    </message>
    <message>
        <source>Traits and limits</source>
        <translation>Capacités et limites</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>Limits on its target</source>
        <translation>Limites de la cible</translation>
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
    <name>ClauseLine</name>
    <message>
        <source>Remove: %1</source>
        <translation>Retirer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>CropSheet</name>
    <message>
        <source>Crop the picture</source>
        <translation>Recadrer l’image</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>What the card shows. The arrows move the picture.</source>
        <translation>Ce que montre la carte. Les flèches déplacent l’image.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Drag the picture, or move it with the arrows.</source>
        <translation>Faites glisser l’image, ou déplacez-la avec les flèches.</translation>
    </message>
</context>
<context>
    <name>DeckBrowser</name>
    <message>
        <source>Choose from the library</source>
        <translation>Choisir dans la bibliothèque</translation>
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
    <message>
        <source>In place of the rules text</source>
        <translation>Remplace le texte de règles</translation>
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
    <name>MetagameLine</name>
    <message>
        <source>Save %1</source>
        <translation>Enregistrer %1</translation>
    </message>
</context>
<context>
    <name>MetagameNotes</name>
    <message>
        <source>Built-in deck</source>
        <translation>Deck fourni</translation>
    </message>
    <message>
        <source>Among your decks</source>
        <translation>Parmi vos decks</translation>
    </message>
    <message>
        <source>Save this deck</source>
        <translation>Enregistrer ce deck</translation>
    </message>
</context>
<context>
    <name>MetagamePart</name>
    <message>
        <source>How long to search</source>
        <translation>Durée de la recherche</translation>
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
        <source>30 min</source>
        <translation>30 min</translation>
    </message>
    <message>
        <source>Find the best decks</source>
        <translation>Chercher les meilleurs decks</translation>
    </message>
    <message>
        <source>Not the current cards</source>
        <translation>Pas les cartes actuelles</translation>
    </message>
    <message>
        <source>The computer is building decks to beat its own. Leaving the workshop cancels the search.</source>
        <translation>L’ordinateur construit des decks pour battre les siens. Quitter l’atelier annule la recherche.</translation>
    </message>
    <message>
        <source>Is there one right deck, or several? Let the computer build decks to beat its own, and see who beats whom.</source>
        <translation>Un seul bon deck, ou plusieurs&#xa0;? Laissez l’ordinateur en construire pour battre les siens, et voyez qui bat qui.</translation>
    </message>
</context>
<context>
    <name>MetagameTable</name>
    <message>
        <source>A square tells how often the row’s deck beats the column’s. To be hardest to beat, pick each deck as often as its bar says.</source>
        <translation>Chaque case donne les victoires du deck de la ligne contre celui de la colonne. Pour être le plus dur à battre, jouez chaque deck aussi souvent que sa barre l’indique.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Pick it</source>
        <translation>À jouer</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>Qui bat qui</translation>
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
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Without our additions: only a knockout wins, a winded boxer may answer with a free card, and there is no redraw.</source>
        <translation>Sans nos ajouts&#xa0;: seul le K.-O. l’emporte, un boxeur essoufflé peut répondre avec une carte gratuite, et il n’y a pas de repioche.</translation>
    </message>
    <message>
        <source>Without our additions: chiefs guard each other, a seal covers its whole line, and there is no fatigue and no redraw.</source>
        <translation>Sans nos ajouts&#xa0;: les chefs se protègent entre eux, un sceau couvre toute sa ligne, et il n’y a ni fatigue ni repioche.</translation>
    </message>
</context>
<context>
    <name>SandboxBoard</name>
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
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
</context>
<context>
    <name>SchoolsForm</name>
    <message>
        <source>Schools</source>
        <translation>Écoles</translation>
    </message>
    <message>
        <source>A deck may hold a school’s cards only with one of its leaders. A card’s school is chosen on the card.</source>
        <translation>Un deck n’a droit aux cartes d’une école qu’avec un de ses mentors. L’école d’une carte se choisit sur la carte.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Remove this school</source>
        <translation>Supprimer cette école</translation>
    </message>
    <message>
        <source>New school</source>
        <translation>Nouvelle école</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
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
    <message>
        <source>The other screens use this set</source>
        <translation>Les autres écrans utilisent cette série</translation>
    </message>
    <message>
        <source>Use this set on the other screens</source>
        <translation>Utiliser cette série dans les autres écrans</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Metagame</source>
        <translation>Métajeu</translation>
    </message>
</context>
<context>
    <name>SetCardFinder</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>No card fits this search.</source>
        <translation>Aucune carte ne correspond.</translation>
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
    <name>SetVersionsSheet</name>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Bring it back as a new version</source>
        <translation>La reprendre comme nouvelle version</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Name this version</source>
        <translation>Nommer cette version</translation>
    </message>
    <message>
        <source>Which differences to show</source>
        <translation>Différences à afficher</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>Ce qu’elle a changé</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Ce qui a changé depuis</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>No difference.</source>
        <translation>Aucune différence.</translation>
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
    <message>
        <source>It wins %1 of %L2 matches against its previous version.</source>
        <translation>Il gagne %1 de ses %L2 parties contre sa version précédente.</translation>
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
    <message>
        <source>Search the cards</source>
        <translation>Chercher une carte</translation>
    </message>
    <message>
        <source>Cards, rules, sandbox, balance, metagame, AI, print</source>
        <translation>Cartes, règles, bac à sable, équilibre, métajeu, IA, impression</translation>
    </message>
</context>
<context>
    <name>rr::app::BalanceStudy</name>
    <message>
        <source>Stronger than before: %1.</source>
        <translation>En hausse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Weaker than before: %1.</source>
        <translation>En baisse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, balance</source>
        <translation>%1, équilibre</translation>
    </message>
    <message>
        <source>Too strong: %1.</source>
        <translation>Trop forte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Never worth playing: %1.</source>
        <translation>Inutile&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No card stands out as too strong or too weak.</source>
        <translation>Aucune carte ne ressort comme trop forte ou trop faible.</translation>
    </message>
</context>
<context>
    <name>rr::app::ClauseRows</name>
    <message>
        <source>Ability %1</source>
        <translation>Aptitude %1</translation>
    </message>
    <message>
        <source>Add an ability</source>
        <translation>Ajouter une aptitude</translation>
    </message>
    <message>
        <source>When it is placed</source>
        <translation>À la pose</translation>
    </message>
    <message>
        <source>When it is played</source>
        <translation>Quand on la joue</translation>
    </message>
    <message>
        <source>Add an effect for when it is played</source>
        <translation>Ajouter un effet quand on la joue</translation>
    </message>
    <message>
        <source>Play it only</source>
        <translation>Ne se joue que</translation>
    </message>
    <message>
        <source>Play it only if…</source>
        <translation>Ne se joue que si…</translation>
    </message>
    <message>
        <source>and…</source>
        <translation>et…</translation>
    </message>
    <message>
        <source>if…</source>
        <translation>si…</translation>
    </message>
    <message>
        <source>and if…</source>
        <translation>et si…</translation>
    </message>
    <message>
        <source>then</source>
        <translation>alors</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
</context>
<context>
    <name>rr::app::EditNotes</name>
    <message>
        <source>What no longer made sense was taken out.</source>
        <translation>Ce qui n’avait plus de sens a été retiré.</translation>
    </message>
    <message>
        <source>A token was added to the set, at the end of the list.</source>
        <translation>Un jeton a été ajouté à la série, en fin de liste.</translation>
    </message>
    <message>
        <source>To keep the standard deck legal: %1.</source>
        <translation>Pour que le deck standard reste valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: its own wording no longer held, and was dropped. Ctrl+Z goes back.</source>
        <translation>%1&#xa0;: son texte libre n’était plus exact, et a été retiré. Ctrl+Z revient en arrière.</translation>
    </message>
</context>
<context>
    <name>rr::app::FieldWords</name>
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
        <translation>Aucune</translation>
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
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Déclencheur</translation>
    </message>
    <message>
        <source>once a turn</source>
        <translation>une fois par tour</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Which of them</source>
        <translation>Lesquelles</translation>
    </message>
    <message>
        <source>Own wording in English</source>
        <translation>Texte libre en anglais</translation>
    </message>
    <message>
        <source>Own wording in French</source>
        <translation>Texte libre en français</translation>
    </message>
    <message>
        <source>Text in English</source>
        <translation>Texte en anglais</translation>
    </message>
    <message>
        <source>Text in French</source>
        <translation>Texte en français</translation>
    </message>
    <message>
        <source>Paper only</source>
        <translation>Papier seulement</translation>
    </message>
    <message>
        <source>Its French name is feminine</source>
        <translation>Son nom est féminin</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>How it plays, in English</source>
        <translation>Son style de jeu, en anglais</translation>
    </message>
    <message>
        <source>How it plays, in French</source>
        <translation>Son style de jeu, en français</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Copies allowed in a deck</source>
        <translation>Maximum par deck</translation>
    </message>
    <message>
        <source>Joins up</source>
        <translation>Attaque en duo</translation>
    </message>
    <message>
        <source>Only a chief</source>
        <translation>Un chef seulement</translation>
    </message>
    <message>
        <source>Not a chief</source>
        <translation>Hors chefs</translation>
    </message>
    <message>
        <source>With a limit on its defence</source>
        <translation>Avec une limite de défense</translation>
    </message>
    <message>
        <source>With at most this defence</source>
        <translation>Défense maximale</translation>
    </message>
    <message>
        <source>Damage taken off any punch</source>
        <translation>Dégâts retirés à tout coup</translation>
    </message>
    <message>
        <source>No riposte can answer it</source>
        <translation>Aucune riposte possible</translation>
    </message>
    <message>
        <source>Keeps the next-punch bonus</source>
        <translation>Garde le bonus du prochain coup</translation>
    </message>
    <message>
        <source>Maximum energy</source>
        <translation>Énergie maximale</translation>
    </message>
    <message>
        <source>A chief can be aimed at</source>
        <translation>On peut viser un chef</translation>
    </message>
    <message>
        <source>A seal covers</source>
        <translation>Un sceau couvre</translation>
    </message>
    <message>
        <source>An empty deck brings</source>
        <translation>Une pioche vide entraîne</translation>
    </message>
    <message>
        <source>Redraw before the first turn</source>
        <translation>Repioche avant le premier tour</translation>
    </message>
    <message>
        <source>A bout is won</source>
        <translation>Un match se gagne</translation>
    </message>
    <message>
        <source>A winded boxer</source>
        <translation>Un boxeur essoufflé</translation>
    </message>
    <message>
        <source>A round is opened by</source>
        <translation>Qui ouvre un round</translation>
    </message>
    <message>
        <source>The designers’ own rules</source>
        <translation>Les règles des auteurs</translation>
    </message>
    <message>
        <source>A free cell</source>
        <translation>Une case libre</translation>
    </message>
    <message>
        <source>Its own lane</source>
        <translation>Sa seule voie</translation>
    </message>
    <message>
        <source>If only chiefs are in its lane</source>
        <translation>Si sa voie n’a que des chefs</translation>
    </message>
    <message>
        <source>Only if it is alone in its lane</source>
        <translation>S’il est seul dans sa voie</translation>
    </message>
    <message>
        <source>Both sides of its line</source>
        <translation>Les deux côtés de sa ligne</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>La fatigue</translation>
    </message>
    <message>
        <source>Nothing; a stall is a draw</source>
        <translation>Rien&#xa0;; une partie figée est nulle</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>By knockout or on points</source>
        <translation>Par K.-O. ou aux points</translation>
    </message>
    <message>
        <source>Only by knockout</source>
        <translation>Par K.-O. seulement</translation>
    </message>
    <message>
        <source>Cannot answer</source>
        <translation>Ne peut pas répondre</translation>
    </message>
    <message>
        <source>May answer with a free card</source>
        <translation>Peut répondre d’une carte gratuite</translation>
    </message>
    <message>
        <source>Each boxer in turn</source>
        <translation>Chaque boxeur à son tour</translation>
    </message>
    <message>
        <source>Always the first boxer</source>
        <translation>Toujours le premier boxeur</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>The second boxer starts with</source>
        <translation>Le second boxeur commence avec</translation>
    </message>
    <message>
        <source>The same energy</source>
        <translation>Autant d’énergie</translation>
    </message>
    <message>
        <source>1 more energy</source>
        <translation>1&#xa0;énergie de plus</translation>
    </message>
</context>
<context>
    <name>rr::app::MetagameRows</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1’s deck no. %2</source>
        <translation>Deck %1 nº %2</translation>
    </message>
    <message>
        <source>Deck no. %1</source>
        <translation>Deck nº %1</translation>
    </message>
    <message>
        <source>It beats: %1.</source>
        <translation>Il bat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It loses to: %1.</source>
        <translation>Il perd contre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The last deck found. It wins %1 against the best decks together.</source>
        <translation>Le dernier deck trouvé. Il gagne %1 de ses parties contre l’ensemble des meilleurs.</translation>
    </message>
    <message>
        <source>One deck does best against all the others: %1.</source>
        <translation>Un deck l’emporte sur tous les autres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 decks are worth playing, and none of them beats all the others.</source>
        <translation>%1 decks valent d’être joués, et aucun ne bat tous les autres.</translation>
    </message>
    <message>
        <source>No deck worth playing was found for: %1.</source>
        <translation>Aucun deck à la hauteur n’a été trouvé pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The search could find nothing better.</source>
        <translation>La recherche n’a rien trouvé de mieux.</translation>
    </message>
    <message>
        <source>Time ran out while decks were still improving: %1 wins %2 against the best. Search for longer.</source>
        <translation>Le temps a manqué alors que les decks progressaient encore&#xa0;: %1 gagne %2 de ses parties contre les meilleurs. Cherchez plus longtemps.</translation>
    </message>
    <message>
        <source>A longer search may find better decks.</source>
        <translation>Une recherche plus longue trouverait peut-être de meilleurs decks.</translation>
    </message>
    <message>
        <source>The matches so far show no clear winner between it and the best decks.</source>
        <translation>Les parties jouées ne le départagent pas nettement des meilleurs decks.</translation>
    </message>
    <message>
        <source>Too few matches were played to tell which decks are best. Search for longer.</source>
        <translation>Trop peu de parties ont été jouées pour désigner les meilleurs decks. Cherchez plus longtemps.</translation>
    </message>
</context>
<context>
    <name>rr::app::MetagameStudy</name>
    <message>
        <source>“%1” is now among your decks.</source>
        <translation>«&#xa0;%1&#xa0;» a rejoint vos decks.</translation>
    </message>
</context>
<context>
    <name>rr::app::PictureCrop</name>
    <message>
        <source>A set’s pictures may take %1 MB in all.</source>
        <translation>Les images d’une série peuvent occuper %1 Mo en tout.</translation>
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
    <message>
        <source>No: print everything</source>
        <translation>Tout imprimer</translation>
    </message>
    <message>
        <source>Only what changed since</source>
        <translation>Seulement les changements depuis</translation>
    </message>
</context>
<context>
    <name>rr::app::Sandbox</name>
    <message>
        <source>A player with no chief, in hand or on the board, is about to lose.</source>
        <translation>Un joueur sans chef, ni en main ni sur le plateau, est sur le point de perdre.</translation>
    </message>
    <message>
        <source>A card that is only on paper stays out of matches.</source>
        <translation>Une carte «&#xa0;papier seulement&#xa0;» reste hors des parties.</translation>
    </message>
    <message>
        <source>Only a troop, a chief or a token goes on the board.</source>
        <translation>Seuls une troupe, un chef ou un jeton vont sur le plateau.</translation>
    </message>
    <message>
        <source>Only a leader, a power or a stance lies face up.</source>
        <translation>Seuls un mentor, un pouvoir ou une posture se posent face visible.</translation>
    </message>
    <message>
        <source>A leader or a power lies face up, and goes in no pile.</source>
        <translation>Un mentor ou un pouvoir se pose face visible, hors de toute pile.</translation>
    </message>
    <message>
        <source>A token goes only on the board.</source>
        <translation>Un jeton ne va que sur le plateau.</translation>
    </message>
</context>
<context>
    <name>rr::app::SchoolEditor</name>
    <message>
        <source>%1 was removed, and its cards are now open to every deck. Ctrl+Z brings it back.</source>
        <translation>L’école %1 a été supprimée&#xa0;: ses cartes sont ouvertes à tous les decks. Ctrl+Z la rétablit.</translation>
    </message>
</context>
<context>
    <name>rr::app::SetDifferences</name>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>none</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1&#xa0;: %2 → %3</translation>
    </message>
    <message>
        <source>New card. %1</source>
        <translation>Nouvelle carte. %1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Maintenant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another picture</source>
        <translation>Autre image</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>New school</source>
        <translation>Nouvelle école</translation>
    </message>
    <message>
        <source>School removed</source>
        <translation>École supprimée</translation>
    </message>
    <message>
        <source>Card removed</source>
        <translation>Carte supprimée</translation>
    </message>
</context>
<context>
    <name>rr::app::SetEditor</name>
    <message>
        <source>Built in. Your first change makes a copy.</source>
        <translation>Série fournie. Votre première modification en fait une copie.</translation>
    </message>
    <message>
        <source>%1 was removed. Ctrl+Z brings it back.</source>
        <translation>Carte retirée&#xa0;: %1. Ctrl+Z la rétablit.</translation>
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
        <source>Version %1. Origin: %2.</source>
        <translation>Version %1. Origine&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The other screens now use these cards: %1.</source>
        <translation>Les autres écrans utilisent maintenant ces cartes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>New school…</source>
        <translation>Nouvelle école…</translation>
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
    <name>rr::app::SetVersions</name>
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
