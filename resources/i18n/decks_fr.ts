<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BuilderScreen</name>
    <message>
        <source>Enter, +</source>
        <translation>Entrée, +</translation>
    </message>
    <message>
        <source>Add a copy of the card</source>
        <translation>Ajouter un exemplaire de la carte</translation>
    </message>
    <message>
        <source>Delete, −</source>
        <translation>Suppr, −</translation>
    </message>
    <message>
        <source>Take a copy out</source>
        <translation>Retirer un exemplaire</translation>
    </message>
    <message>
        <source>Enlarge the card</source>
        <translation>Agrandir la carte</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nouveau deck</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Enregistrer maintenant</translation>
    </message>
    <message>
        <source>Import from the clipboard</source>
        <translation>Importer depuis le presse-papiers</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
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
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Your decks</source>
        <translation>Vos decks</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The matches that you played with it stay in the history.</source>
        <translation>Les parties jouées avec ce deck restent dans l’historique.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>CardGrid</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
</context>
<context>
    <name>CardNotes</name>
    <message>
        <source>Never in a deck.</source>
        <translation>Jamais dans un deck.</translation>
    </message>
    <message>
        <source>Up to %1 in a deck; the standard deck has %2.</source>
        <translation>Jusqu’à %1 par deck&#xa0;; le deck standard en compte %2.</translation>
    </message>
</context>
<context>
    <name>DeckHeader</name>
    <message>
        <source>Deck name</source>
        <translation>Nom du deck</translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>“%1” is not legal yet. Finish it under Decks.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas encore valide. Terminez-le dans l’onglet Decks.</translation>
    </message>
</context>
<context>
    <name>DeckPanel</name>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartes du deck</translation>
    </message>
    <message>
        <source>Click a card to add it, and right-click to take it out.</source>
        <translation>Cliquez sur une carte pour l’ajouter&#xa0;; un clic droit la retire.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Deck fourni</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>This deck stays as it is: your first change makes a copy.</source>
        <translation>Ce deck reste tel quel&#xa0;: votre première modification en fait une copie.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Play this deck</source>
        <translation>Jouer avec ce deck</translation>
    </message>
</context>
<context>
    <name>DeckRow</name>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
</context>
<context>
    <name>DeckSummary</name>
    <message>
        <source>Cost curve</source>
        <translation>Courbe de coût</translation>
    </message>
    <message numerus="yes">
        <source>Cost %1: %n card(s)</source>
        <translation>
            <numerusform>Coût %1&#xa0;: %n carte</numerusform>
            <numerusform>Coût %1&#xa0;: %n cartes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckTile</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Not legal (%1)</source>
        <translation>Non valide (%1)</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>Export “%1”</source>
        <translation>Exporter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV)</source>
        <translation>Tableur (CSV)</translation>
    </message>
    <message>
        <source>Deck code</source>
        <translation>Code de deck</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search name or rules</source>
        <translation>Chercher un nom, un effet</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Coût %1</translation>
    </message>
</context>
<context>
    <name>GalleryScreen</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Une lettre</translation>
    </message>
    <message>
        <source>Start a search</source>
        <translation>Lancer une recherche</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Choisir une carte</translation>
    </message>
    <message>
        <source>The other game</source>
        <translation>L’autre jeu</translation>
    </message>
</context>
<context>
    <name>ImportSheet</name>
    <message>
        <source>Import a deck</source>
        <translation>Importer un deck</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Add to my decks</source>
        <translation>Ajouter à mes decks</translation>
    </message>
    <message>
        <source>Deck list or code</source>
        <translation>Liste ou code de deck</translation>
    </message>
    <message>
        <source>Paste or type a list with a card on each line, such as “3 Jab”, cells from a spreadsheet, or a deck code.</source>
        <translation>Collez ou tapez une liste avec une carte par ligne, comme «&#xa0;3 Jab&#xa0;», des cellules de tableur ou un code de deck.</translation>
    </message>
    <message>
        <source>What was understood</source>
        <translation>Ce qui a été compris</translation>
    </message>
    <message>
        <source>Open a deck list</source>
        <translation>Ouvrir une liste de deck</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Deck lists (*.txt *.csv *.tsv)</source>
        <translation>Listes de deck (*.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>NoMatch</name>
    <message>
        <source>No card matches.</source>
        <translation>Aucune carte ne correspond.</translation>
    </message>
    <message>
        <source>Look in %1</source>
        <translation>Chercher dans %1</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Effacer les filtres</translation>
    </message>
</context>
<context>
    <name>OpponentRow</name>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Amateur</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Makes mistakes. Good for a first match.</source>
        <translation>Fait des erreurs. Idéal pour débuter.</translation>
    </message>
    <message>
        <source>Plays soundly, and does not look far.</source>
        <translation>Joue proprement, sans voir très loin.</translation>
    </message>
    <message>
        <source>Plans ahead, and punishes a slip.</source>
        <translation>Anticipe, et punit le moindre faux pas.</translation>
    </message>
    <message>
        <source>Our strongest. Expect no mercy.</source>
        <translation>Notre meilleur. Aucune pitié à attendre.</translation>
    </message>
    <message>
        <source>Two players take turns on this screen.</source>
        <translation>Deux joueurs se relaient sur cet écran.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
</context>
<context>
    <name>PoolCard</name>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
</context>
<context>
    <name>SeatPanel</name>
    <message>
        <source>Name of %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Deck of %1</source>
        <translation>Deck&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartes du deck</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>The other game</source>
        <translation>L’autre jeu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>%1: choose your opponent</source>
        <translation>%1&#xa0;: choisissez votre adversaire</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Opponent’s deck</source>
        <translation>Deck adverse</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Build a deck</source>
        <translation>Créer un deck</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckEditor</name>
    <message>
        <source>New deck</source>
        <translation>Nouveau deck</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>%1: a deck holds %2 at most.</source>
        <translation>%1&#xa0;: un deck en contient %2 au plus.</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckExport</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckFacts</name>
    <message numerus="yes">
        <source>Legal: %n card(s) (%1 to %2)</source>
        <translation>
            <numerusform>Valide&#xa0;: %n carte (%1 à %2)</numerusform>
            <numerusform>Valide&#xa0;: %n cartes (%1 à %2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not legal: %n card(s) (%1 to %2)</source>
        <translation>
            <numerusform>Non valide&#xa0;: %n carte (%1 à %2)</numerusform>
            <numerusform>Non valide&#xa0;: %n cartes (%1 à %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has no card “%1”.</source>
        <translation>Ce jeu n’a pas de carte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 starts in hand, never in a deck.</source>
        <translation>%1 commence en main, jamais dans un deck.</translation>
    </message>
    <message>
        <source>%1: %2 copies, and the most is %3.</source>
        <translation>%1&#xa0;: %2 exemplaires, pour %3 au plus.</translation>
    </message>
    <message numerus="yes">
        <source>Add at least %n more card(s).</source>
        <translation>
            <numerusform>Ajoutez encore au moins %n carte.</numerusform>
            <numerusform>Ajoutez encore au moins %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove at least %n card(s).</source>
        <translation>
            <numerusform>Retirez au moins %n carte.</numerusform>
            <numerusform>Retirez au moins %n cartes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::DeckImport</name>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>Imported deck</source>
        <translation>Deck importé</translation>
    </message>
</context>
<context>
    <name>rr::app::ListWording</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is too long for a deck list: the limit is %1 MB.</source>
        <translation>C’est trop long pour une liste de deck&#xa0;: la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>This is not a text file. Save a spreadsheet as CSV first.</source>
        <translation>Ce n’est pas un fichier texte. Enregistrez d’abord le tableur au format CSV.</translation>
    </message>
    <message>
        <source>Nothing here names a card.</source>
        <translation>Aucun nom de carte ne figure ici.</translation>
    </message>
    <message>
        <source>The list mixes cards of both games.</source>
        <translation>La liste mélange des cartes des deux jeux.</translation>
    </message>
    <message>
        <source>The deck code is damaged: a character is wrong or missing.</source>
        <translation>Le code de deck est abîmé&#xa0;: un caractère est faux ou manquant.</translation>
    </message>
    <message>
        <source>The deck code comes from a newer version of the game.</source>
        <translation>Le code de deck vient d’une version plus récente du jeu.</translation>
    </message>
    <message>
        <source>The deck code is for %1.</source>
        <translation>Ce code de deck est pour %1.</translation>
    </message>
    <message>
        <source>no card is called “%1”.</source>
        <translation>aucune carte ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>no card is called “%1”. The nearest is %2.</source>
        <translation>aucune carte ne s’appelle «&#xa0;%1&#xa0;». La plus proche est %2.</translation>
    </message>
    <message>
        <source>%1 belongs to the other game.</source>
        <translation>%1 appartient à l’autre jeu.</translation>
    </message>
    <message>
        <source>the count of %1 is negative (%2).</source>
        <translation>la quantité pour %1 est négative (%2).</translation>
    </message>
    <message>
        <source>the count of %1 is not a whole number (%2).</source>
        <translation>la quantité pour %1 n’est pas un nombre entier (%2).</translation>
    </message>
    <message>
        <source>the count of %1 is over %2.</source>
        <translation>la quantité pour %1 dépasse %2.</translation>
    </message>
    <message>
        <source>the count is unclear in “%1”.</source>
        <translation>la quantité n’est pas claire dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no count.</source>
        <translation>il manque la quantité pour %1.</translation>
    </message>
    <message>
        <source>“%1” is the code of another deck, and was not read.</source>
        <translation>«&#xa0;%1&#xa0;» est le code d’un autre deck, et n’a pas été lu.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>Et %n autre problème.</numerusform>
            <numerusform>Et %n autres problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is taken as the deck’s name.</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour le nom du deck.</translation>
    </message>
    <message>
        <source>“%1” is taken as the deck’s name. Did you mean the card %2?</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour le nom du deck. Pensiez-vous à la carte %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 starts in hand, so it was left out.</source>
        <translation>%1 commence en main&#xa0;: la carte n’est pas ajoutée.</translation>
    </message>
    <message>
        <source>the stated total is %1, but the cards add up to %2.</source>
        <translation>le total annoncé est de %1, mais les cartes sont au nombre de %2.</translation>
    </message>
    <message>
        <source>“%1” is above the header, and was passed over.</source>
        <translation>«&#xa0;%1&#xa0;» précède l’en-tête, et n’a pas été lu.</translation>
    </message>
    <message>
        <source>the counts were taken from column %1. A header “Count” picks another.</source>
        <translation>les quantités viennent de la colonne %1. Un en-tête «&#xa0;Quantité&#xa0;» en désigne une autre.</translation>
    </message>
    <message>
        <source>The deck code was made with another card set.</source>
        <translation>Le code de deck a été créé avec une autre série de cartes.</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchSetup</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
</TS>
