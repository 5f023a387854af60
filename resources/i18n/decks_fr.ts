<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AdviceSheet</name>
    <message>
        <source>The lab’s advice</source>
        <translation>Les conseils du labo</translation>
    </message>
    <message>
        <source>Make all these swaps</source>
        <translation>Faire tous ces échanges</translation>
    </message>
    <message numerus="yes">
        <source>In all, about %n more win(s) in 100 matches. Pick the swaps that you like: Keep locks a card, and the lab builds around it.</source>
        <translation>
            <numerusform>En tout, environ %n victoire de plus sur 100 matchs. À vous de choisir&#xa0;: «&#xa0;Garder&#xa0;» verrouille une carte, et le labo construit autour.</numerusform>
            <numerusform>En tout, environ %n victoires de plus sur 100 matchs. À vous de choisir&#xa0;: «&#xa0;Garder&#xa0;» verrouille une carte, et le labo construit autour.</numerusform>
        </translation>
    </message>
</context>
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
        <source>Test this deck</source>
        <translation>Tester ce deck</translation>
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
        <source>To the maybeboard, or off it</source>
        <translation>Mettre de côté, ou ne plus y penser</translation>
    </message>
    <message>
        <source>Lock a card of the deck</source>
        <translation>Verrouiller une carte du deck</translation>
    </message>
    <message>
        <source>New deck, another deck</source>
        <translation>Nouveau deck, autre deck</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>Le deck «&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>Open another deck</source>
        <translation>Ouvrir un autre deck</translation>
    </message>
    <message>
        <source>This deck was built for other cards (%1), and stays as it is.</source>
        <translation>Ce deck a été construit pour d’autres cartes (%1) et reste tel quel.</translation>
    </message>
    <message>
        <source>Use its cards</source>
        <translation>Reprendre ses cartes</translation>
    </message>
    <message>
        <source>How to play it: %1</source>
        <translation>Comment le jouer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>CardDrag</name>
    <message>
        <source>Take out</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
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
        <source>Rulings, decks and record</source>
        <translation>Précisions de règles, decks et bilan</translation>
    </message>
</context>
<context>
    <name>CardProse</name>
    <message>
        <source>Never in a deck.</source>
        <translation>Jamais dans un deck.</translation>
    </message>
    <message>
        <source>Up to %1 in a deck; the standard deck has %2.</source>
        <translation>Jusqu’à %1 par deck&#xa0;; le deck standard en compte %2.</translation>
    </message>
    <message>
        <source>A deck may have one leader, which does not count towards its size.</source>
        <translation>Un deck peut avoir un mentor, qui ne compte pas dans sa taille.</translation>
    </message>
    <message>
        <source>Up to %1 in a deck whose leader is of this school.</source>
        <translation>Jusqu’à %1 par deck, avec un mentor de cette école.</translation>
    </message>
    <message>
        <source>Never in a deck. A run’s charms and its bosses’ tricks are powers.</source>
        <translation>Jamais dans un deck. Les porte-bonheur et les ruses des boss sont des pouvoirs.</translation>
    </message>
</context>
<context>
    <name>CardSheet</name>
    <message>
        <source>Previous card</source>
        <translation>Carte précédente</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>Rules and rulings</source>
        <translation>Règles et précisions</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Précisions de règles</translation>
    </message>
    <message>
        <source>Your record</source>
        <translation>Votre bilan</translation>
    </message>
    <message>
        <source>You have not finished an unassisted match with this card in your deck yet.</source>
        <translation>Vous n’avez pas encore fini de partie sans aide avec cette carte dans votre deck.</translation>
    </message>
    <message>
        <source>won %1, lost %2, drew %3</source>
        <translation>%1 V · %2 D · %3 N</translation>
    </message>
    <message numerus="yes">
        <source>In %n deck(s)</source>
        <translation>
            <numerusform>Dans %n deck</numerusform>
            <numerusform>Dans %n decks</numerusform>
        </translation>
    </message>
    <message>
        <source>Build me a deck around this card</source>
        <translation>Créer un deck autour de cette carte</translation>
    </message>
</context>
<context>
    <name>CardsTab</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>Par coût</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Par type</translation>
    </message>
    <message>
        <source>By strength</source>
        <translation>Par puissance</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
</context>
<context>
    <name>ChosenBar</name>
    <message>
        <source>Ctrl+click adds a deck or takes it out.</source>
        <translation>Ctrl+clic ajoute ou retire un deck.</translation>
    </message>
    <message>
        <source>Not tested in the lab yet.</source>
        <translation>Pas encore testé au labo.</translation>
    </message>
    <message numerus="yes">
        <source>In the lab, it wins about %n match(es) in 10.</source>
        <translation>
            <numerusform>Au labo, il gagne environ %n match sur 10.</numerusform>
            <numerusform>Au labo, il gagne environ %n matchs sur 10.</numerusform>
        </translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Copy the codes</source>
        <translation>Copier les codes</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Complete my deck</source>
        <translation>Compléter mon deck</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Edit deck</source>
        <translation>Modifier</translation>
    </message>
    <message numerus="yes">
        <source>%n selected deck(s)</source>
        <translation>
            <numerusform>%n deck sélectionné</numerusform>
            <numerusform>%n decks sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
</context>
<context>
    <name>CompareSheet</name>
    <message>
        <source>Compare two decks</source>
        <translation>Comparer deux decks</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>First deck</source>
        <translation>Premier deck</translation>
    </message>
    <message>
        <source>Second deck</source>
        <translation>Second deck</translation>
    </message>
    <message>
        <source>By opponent</source>
        <translation>Par adversaire</translation>
    </message>
    <message>
        <source>Choose a deck to compare</source>
        <translation>Choisissez un deck à comparer</translation>
    </message>
</context>
<context>
    <name>ComparedSide</name>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Win rate: %1</source>
        <translation>Taux de victoire&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ConditionsColumn</name>
    <message>
        <source>Played by</source>
        <translation>Joué par</translation>
    </message>
    <message>
        <source>Quick player</source>
        <translation>Joueur rapide</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>Pro</translation>
    </message>
    <message>
        <source>Plans its turns. Stronger, but slower.</source>
        <translation>Planifie ses tours. Plus fort, mais plus lent.</translation>
    </message>
    <message>
        <source>Looks one move ahead. Very quick.</source>
        <translation>Ne voit qu’un coup d’avance. Très rapide.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Choose opponents</source>
        <translation>Choisir les adversaires</translation>
    </message>
    <message>
        <source>Back to the built-in decks</source>
        <translation>Revenir aux decks fournis</translation>
    </message>
</context>
<context>
    <name>CopyAcrossChip</name>
    <message>
        <source>Copy to the second edition</source>
        <translation>Copier vers la deuxième édition</translation>
    </message>
    <message>
        <source>Copy to the first edition</source>
        <translation>Copier vers la première édition</translation>
    </message>
    <message>
        <source>Copy to the cards in use</source>
        <translation>Copier vers la série en cours</translation>
    </message>
</context>
<context>
    <name>CoverSheet</name>
    <message>
        <source>Cover of “%1”</source>
        <translation>Image de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>Choisir pour moi</translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation>Nom du deck</translation>
    </message>
</context>
<context>
    <name>DeckGrid</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Give a deck a star, and it will be here.</source>
        <translation>Donnez une étoile à un deck pour le retrouver ici.</translation>
    </message>
    <message>
        <source>No deck matches.</source>
        <translation>Aucun deck ne correspond.</translation>
    </message>
    <message>
        <source>Show all decks</source>
        <translation>Voir tous les decks</translation>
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
    <message numerus="yes">
        <source>All %n deck(s)</source>
        <translation>
            <numerusform>Voir le deck (%n)</numerusform>
            <numerusform>Voir les %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckMenu</name>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Edit deck</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Test this deck</source>
        <translation>Tester ce deck</translation>
    </message>
    <message>
        <source>Complete my deck</source>
        <translation>Compléter mon deck</translation>
    </message>
    <message>
        <source>Remove the star</source>
        <translation>Retirer des favoris</translation>
    </message>
    <message>
        <source>Give a star</source>
        <translation>Ajouter aux favoris</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Copy the codes</source>
        <translation>Copier les codes</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>%n selected deck(s)</source>
        <translation>
            <numerusform>%n deck sélectionné</numerusform>
            <numerusform>%n decks sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Copy to the cards in use</source>
        <translation>Copier vers la série en cours</translation>
    </message>
</context>
<context>
    <name>DeckPanel</name>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartes du deck</translation>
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
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Click a card or drag it here to add it. Right-click to take it out.</source>
        <translation>Cliquez sur une carte ou glissez-la ici pour l’ajouter. Un clic droit la retire.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Test this deck</source>
        <translation>Tester ce deck</translation>
    </message>
    <message>
        <source>Open another deck</source>
        <translation>Ouvrir un autre deck</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Complete my deck</source>
        <translation>Compléter mon deck</translation>
    </message>
</context>
<context>
    <name>DeckPickerSheet</name>
    <message>
        <source>Choose a deck</source>
        <translation>Choisir un deck</translation>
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
    <message>
        <source>Maybeboard</source>
        <translation>De côté</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillée</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Lock: the lab keeps it</source>
        <translation>Le labo n’y touche pas</translation>
    </message>
    <message>
        <source>Move to the maybeboard</source>
        <translation>Mettre de côté</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Ne plus y penser</translation>
    </message>
    <message>
        <source>Put one in the deck</source>
        <translation>En mettre une dans le deck</translation>
    </message>
</context>
<context>
    <name>DeckStrip</name>
    <message>
        <source>Starting chiefs</source>
        <translation>Chefs de départ</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Trier</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>Par coût</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>By copies</source>
        <translation>Par nombre d’exemplaires</translation>
    </message>
    <message>
        <source>In one list</source>
        <translation>En une seule liste</translation>
    </message>
    <message>
        <source>Grouped by kind</source>
        <translation>Groupées par type</translation>
    </message>
    <message>
        <source>Grouped by cost</source>
        <translation>Groupées par coût</translation>
    </message>
    <message>
        <source>Choose a leader</source>
        <translation>Choisir un mentor</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>Mentor&#xa0;: %1</translation>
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
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Deck fourni</translation>
    </message>
    <message>
        <source>Lab score: %1</source>
        <translation>Score au labo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Sans mentor</translation>
    </message>
</context>
<context>
    <name>DeletedNotice</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>DrawsTab</name>
    <message>
        <source>New hand</source>
        <translation>Redonner</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>All the odds</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>The deck runs out</source>
        <translation>Fin de la pioche</translation>
    </message>
    <message>
        <source>On your turn %1, fatigue starts to age your chiefs.</source>
        <translation>À votre tour %1, la fatigue commence à vieillir vos chefs.</translation>
    </message>
    <message>
        <source>Add cards to try a few opening hands.</source>
        <translation>Ajoutez des cartes pour tirer des mains d’essai.</translation>
    </message>
    <message>
        <source>Chance to have drawn</source>
        <translation>Chances d’avoir pioché</translation>
    </message>
    <message>
        <source>The card under the pointer</source>
        <translation>La carte sous le pointeur</translation>
    </message>
    <message>
        <source>Together with</source>
        <translation>En même temps que</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>and also…</source>
        <translation>et aussi…</translation>
    </message>
    <message>
        <source>Answers in your opening hand</source>
        <translation>Réponses dans la main de départ</translation>
    </message>
</context>
<context>
    <name>EditionChoice</name>
    <message>
        <source>Edition</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Second edition</source>
        <translation>Deuxième édition</translation>
    </message>
    <message>
        <source>First: the designers’ own cards</source>
        <translation>Première&#xa0;: les cartes des auteurs</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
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
    <message>
        <source>Share “%1”</source>
        <translation>Partager «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Deck file</source>
        <translation>Fichier complet</translation>
    </message>
    <message>
        <source>The deck’s cards and its code</source>
        <translation>Les cartes du deck et son code</translation>
    </message>
    <message>
        <source>One file that a friend can open or drop on their window. It holds:</source>
        <translation>Un seul fichier, à ouvrir ou à déposer sur la fenêtre du jeu. Il contient&#xa0;:</translation>
    </message>
</context>
<context>
    <name>FigureList</name>
    <message>
        <source>average</source>
        <translation>moyenne</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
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
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Open the card’s page</source>
        <translation>Ouvrir la fiche de la carte</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Puissance</translation>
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
        <source>Open a deck</source>
        <translation>Ouvrir un deck</translation>
    </message>
    <message>
        <source>Decks (*.rrdeck *.png *.txt *.csv *.tsv *.cod *.dek *.dck *.dec *.o8d)</source>
        <translation>Decks (*.rrdeck *.png *.txt *.csv *.tsv *.cod *.dek *.dck *.dec *.o8d)</translation>
    </message>
</context>
<context>
    <name>LabSheet</name>
    <message>
        <source>Deck lab: %1</source>
        <translation>Labo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Test this deck</source>
        <translation>Tester ce deck</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victoires</translation>
    </message>
    <message>
        <source>By opponent, and by who starts</source>
        <translation>Par adversaire, et selon qui commence</translation>
    </message>
    <message>
        <source>Gain in win rate</source>
        <translation>Gain en % de victoires</translation>
    </message>
    <message>
        <source>How much more often you win when this card comes early, rather than another of yours.</source>
        <translation>Ce que vous gagnez à piocher cette carte tôt, plutôt qu’une autre du deck.</translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Complete my deck</source>
        <translation>Compléter mon deck</translation>
    </message>
    <message>
        <source>Suggest changes</source>
        <translation>Proposer des échanges</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message numerus="yes">
        <source>See the %n swap(s)</source>
        <translation>
            <numerusform>Voir l’échange (%n)</numerusform>
            <numerusform>Voir les %n échanges</numerusform>
        </translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Chercher encore</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
</context>
<context>
    <name>LeaderSheet</name>
    <message>
        <source>Choose a leader</source>
        <translation>Choisir un mentor</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Sans mentor</translation>
    </message>
    <message>
        <source>Your leader lies face up all match, and lets the deck hold the cards of its school.</source>
        <translation>Votre mentor reste face visible toute la partie, et donne accès aux cartes de son école.</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Edit the deck</source>
        <translation>Modifier le deck</translation>
    </message>
    <message>
        <source>Shift+Arrows, Ctrl+A</source>
        <translation>Maj+flèches, Ctrl+A</translation>
    </message>
    <message>
        <source>Select several decks</source>
        <translation>Sélectionner plusieurs decks</translation>
    </message>
    <message>
        <source>Menu, Shift+F10</source>
        <translation>Menu, Maj+F10</translation>
    </message>
    <message>
        <source>All that can be done with them</source>
        <translation>Toutes les actions</translation>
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
        <source>New deck</source>
        <translation>Nouveau deck</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Import from the clipboard</source>
        <translation>Importer depuis le presse-papiers</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Delete, Ctrl+Z</source>
        <translation>Suppr, Ctrl+Z</translation>
    </message>
    <message>
        <source>Delete, and undo that</source>
        <translation>Supprimer, puis annuler</translation>
    </message>
    <message>
        <source>The other game</source>
        <translation>L’autre jeu</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>This deck was built for other cards (%1), and stays as it is.</source>
        <translation>Ce deck a été construit pour d’autres cartes (%1) et reste tel quel.</translation>
    </message>
    <message>
        <source>Some of these decks were built for other cards, and stay as they are.</source>
        <translation>Certains de ces decks ont été construits pour d’autres cartes et restent tels quels.</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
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
    <name>NotesTab</name>
    <message>
        <source>Tags, with commas</source>
        <translation>Étiquettes, avec des virgules</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>How to play this deck, what to try next…</source>
        <translation>Comment jouer ce deck, quoi essayer ensuite…</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
</context>
<context>
    <name>OddsRow</name>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>T%1</source>
        <translation>T%1</translation>
    </message>
</context>
<context>
    <name>OddsSheet</name>
    <message>
        <source>Draw odds</source>
        <translation>Chances de pioche</translation>
    </message>
    <message>
        <source>The chance to have drawn at least one copy, in your opening hand and by each of your turns. It counts each turn’s own draw, and no extra ones.</source>
        <translation>Vos chances d’avoir pioché au moins un exemplaire, dans la main de départ puis à chacun de vos tours. Seule compte la pioche normale de chaque tour.</translation>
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
    <name>PoolEntry</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Maybeboard</source>
        <translation>De côté</translation>
    </message>
</context>
<context>
    <name>PoolList</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
</context>
<context>
    <name>PoolStepper</name>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Maybeboard</source>
        <translation>De côté</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search name or rules</source>
        <translation>Chercher un nom, un effet</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Search help</source>
        <translation>Aide à la recherche</translation>
    </message>
</context>
<context>
    <name>SearchHelpSheet</name>
    <message>
        <source>Searching the cards</source>
        <translation>Chercher des cartes</translation>
    </message>
    <message>
        <source>Write in English or French, with or without accents. Click an example to try it.</source>
        <translation>Écrivez en français ou en anglais, avec ou sans accents. Cliquez sur un exemple pour l’essayer.</translation>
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
    <message>
        <source>Even it up</source>
        <translation>Équilibrer</translation>
    </message>
</context>
<context>
    <name>ShelfBar</name>
    <message>
        <source>Name, tag or card</source>
        <translation>Nom, étiquette ou carte</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Tous (%1)</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Tag: %1</source>
        <translation>Étiquette&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>Les plus récents</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Lab score</source>
        <translation>Score au labo</translation>
    </message>
    <message>
        <source>Best record</source>
        <translation>Meilleur bilan</translation>
    </message>
    <message>
        <source>Most played</source>
        <translation>Les plus joués</translation>
    </message>
</context>
<context>
    <name>SwapRow</name>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Swap %1 × %2 for %3</source>
        <translation>Remplacer %1 × %2 par %3</translation>
    </message>
    <message>
        <source>Take out %1 × %2</source>
        <translation>Retirer %1 × %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 de victoires</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Lock %1, and the lab builds around it</source>
        <translation>Verrouille «&#xa0;%1&#xa0;»&#xa0;: le labo construira autour</translation>
    </message>
</context>
<context>
    <name>TagsSheet</name>
    <message numerus="yes">
        <source>Tags of %n deck(s)</source>
        <translation>
            <numerusform>Étiquettes de %n deck</numerusform>
            <numerusform>Étiquettes de %n decks</numerusform>
        </translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Tags, with commas</source>
        <translation>Étiquettes, avec des virgules</translation>
    </message>
</context>
<context>
    <name>TestResult</name>
    <message>
        <source>A test plays the deck against others, and tells you how often it wins.</source>
        <translation>Un test fait jouer le deck contre d’autres, et vous dit combien de fois il gagne.</translation>
    </message>
    <message>
        <source>Before your last change</source>
        <translation>Avant votre modification</translation>
    </message>
    <message>
        <source>Win rate: %1</source>
        <translation>Taux de victoire&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>VersionsSheet</name>
    <message>
        <source>Versions of “%1”</source>
        <translation>Versions de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Restoring it: %1</source>
        <translation>Pour y revenir&#xa0;: %1</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>État actuel</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Lab score: %1</source>
        <translation>Score au labo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Nommer</translation>
    </message>
    <message>
        <source>One sitting’s changes make one version. A version that you play or name is kept as it is.</source>
        <translation>Les changements d’une même séance forment une seule version. Une version jouée ou nommée est gardée telle quelle.</translation>
    </message>
    <message>
        <source>Name this version</source>
        <translation>Nommer cette version</translation>
    </message>
    <message>
        <source>Such as “With three mines”</source>
        <translation>Par exemple «&#xa0;Avec trois mines&#xa0;»</translation>
    </message>
    <message>
        <source>Enter restores it, Space compares it, and F2 names it.</source>
        <translation>Entrée la rétablit, Espace la compare et F2 la nomme.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
</context>
<context>
    <name>rr::app::CardDossier</name>
    <message>
        <source>In your deck</source>
        <translation>Dans le deck</translation>
    </message>
    <message>
        <source>When drawn</source>
        <translation>Piochée</translation>
    </message>
    <message>
        <source>When played</source>
        <translation>Jouée</translation>
    </message>
</context>
<context>
    <name>rr::app::CardGallery</name>
    <message>
        <source>Core</source>
        <translation>Communes</translation>
    </message>
</context>
<context>
    <name>rr::app::ChosenDecks</name>
    <message>
        <source>“%1” was deleted.</source>
        <translation>Le deck «&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) were deleted.</source>
        <translation>
            <numerusform>%n deck a été supprimé.</numerusform>
            <numerusform>%n decks ont été supprimés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck code(s) copied.</source>
        <translation>
            <numerusform>%n code de deck copié.</numerusform>
            <numerusform>%n codes de deck copiés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::ComparedDeck</name>
    <message>
        <source>As it is now</source>
        <translation>État actuel</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckDraws</name>
    <message>
        <source>Any mine</source>
        <translation>Une mine, au choix</translation>
    </message>
    <message>
        <source>With “%1”</source>
        <translation>Avec «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Stops: %1</source>
        <translation>Arrête&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cost 0</source>
        <translation>Coût 0</translation>
    </message>
    <message>
        <source>Cost %1 or less</source>
        <translation>Coût %1 ou moins</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckEditor</name>
    <message>
        <source>New deck</source>
        <translation>Nouveau deck</translation>
    </message>
    <message>
        <source>A deck’s notes hold %1 characters at most.</source>
        <translation>Les notes d’un deck sont limitées à %1 caractères.</translation>
    </message>
    <message>
        <source>%1: no more than %2 in a deck.</source>
        <translation>%1&#xa0;: pas plus de %2 par deck.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of another school went to the maybeboard.</source>
        <translation>
            <numerusform>%n carte d’une autre école a été mise de côté.</numerusform>
            <numerusform>%n cartes d’une autre école ont été mises de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” stays as it is. You are now editing a copy.</source>
        <translation>«&#xa0;%1&#xa0;» reste tel quel. Vous en modifiez une copie.</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckExport</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message numerus="yes">
        <source>Its name and its %n card(s)</source>
        <translation>
            <numerusform>Le nom du deck et %n carte</numerusform>
            <numerusform>Le nom du deck et ses %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tags: %1</source>
        <translation>Ses étiquettes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Vos notes</translation>
    </message>
    <message>
        <source>Its maybeboard</source>
        <translation>Les cartes mises de côté</translation>
    </message>
    <message>
        <source>The card set “%1”, with its pictures</source>
        <translation>La série «&#xa0;%1&#xa0;», avec ses images</translation>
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
    <message>
        <source>This deck needs the card set that its code was made with. Import that set in the workshop.</source>
        <translation>Il manque à ce deck la série de cartes avec laquelle son code a été créé. Importez-la dans l’atelier.</translation>
    </message>
    <message>
        <source>This deck needs the card set “%1”.</source>
        <translation>Ce deck se joue avec la série «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2 copies, but only %3 allowed.</source>
        <translation>%1&#xa0;: %2 exemplaires, alors que le maximum est %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) too many</source>
        <translation>
            <numerusform>%n carte en trop</numerusform>
            <numerusform>%n cartes en trop</numerusform>
        </translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Non valide</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Jamais joué</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n gagné</numerusform>
            <numerusform>%n gagnés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <translation>
            <numerusform>%n perdu</numerusform>
            <numerusform>%n perdus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drawn</source>
        <translation>
            <numerusform>%n nul</numerusform>
            <numerusform>%n nuls</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <translation>%1 V · %2 D</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more card(s)</source>
        <translation>
            <numerusform>Il manque %n carte</numerusform>
            <numerusform>Il manque %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a deck has only one leader.</source>
        <translation>%1&#xa0;: un deck n’a qu’un seul mentor.</translation>
    </message>
    <message>
        <source>%1 never goes in a deck.</source>
        <translation>%1 ne va jamais dans un deck.</translation>
    </message>
    <message>
        <source>%1 needs a leader of its school, %2.</source>
        <translation>%1&#xa0;: il faut un mentor de son école (%2).</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckImport</name>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Imported deck</source>
        <translation>Deck importé</translation>
    </message>
    <message>
        <source>Read “%1” as %2</source>
        <translation>Remplacer «&#xa0;%1&#xa0;» par %2</translation>
    </message>
    <message>
        <source>It comes with the card set “%1”, which will be put in use.</source>
        <translation>Il apporte la série «&#xa0;%1&#xa0;», qui deviendra la série en cours.</translation>
    </message>
    <message>
        <source>No deck is stored in this picture. If it shows a code, type that code here.</source>
        <translation>Aucun deck n’est enregistré dans cette image. Si elle montre un code, tapez-le ici.</translation>
    </message>
    <message>
        <source>It was built for other cards (%1), which will be put in use.</source>
        <translation>Il est fait pour d’autres cartes (%1), qui deviendront les cartes en cours.</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckLab</name>
    <message>
        <source>Playing matches…</source>
        <translation>Parties en cours…</translation>
    </message>
    <message>
        <source>Trying swaps…</source>
        <translation>Essais en cours…</translation>
    </message>
    <message>
        <source>Choosing cards…</source>
        <translation>Choix des cartes…</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Autour de «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckLibrary</name>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Cards in use: %1</source>
        <translation>Cartes en cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” was built for other cards (%2).</source>
        <translation>«&#xa0;%1&#xa0;» est fait pour d’autres cartes (%2).</translation>
    </message>
    <message>
        <source>“%1” is not legal yet. Finish it under Decks.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas encore valide. Terminez-le dans l’onglet Decks.</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckOutline</name>
    <message>
        <source>Maybeboard</source>
        <translation>De côté</translation>
    </message>
    <message>
        <source>Unknown cards</source>
        <translation>Cartes inconnues</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Coût %1</translation>
    </message>
</context>
<context>
    <name>rr::app::DeckVersions</name>
    <message>
        <source>First version</source>
        <translation>Première version</translation>
    </message>
</context>
<context>
    <name>rr::app::LabAdvice</name>
    <message>
        <source>The lab has finished with this deck: no swap that it tried is clearly better.</source>
        <translation>Le labo a fait le tour de ce deck&#xa0;: aucun des échanges essayés ne fait nettement mieux.</translation>
    </message>
    <message>
        <source>The lab has finished with this deck: around your locked cards, no swap that it tried is clearly better.</source>
        <translation>Le labo a fait le tour de ce deck&#xa0;: sans toucher à vos cartes verrouillées, aucun des échanges essayés ne fait nettement mieux.</translation>
    </message>
    <message>
        <source>That was the last swap. Ask again, and the lab carries on from what it has learnt.</source>
        <translation>C’était le dernier échange. Relancez le labo&#xa0;: il repartira de ce qu’il a appris.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Ajouts&#xa0;: %1</translation>
    </message>
    <message>
        <source>The lab can fill the rest of the deck around your cards.</source>
        <translation>Le labo peut compléter le deck autour de vos cartes.</translation>
    </message>
    <message>
        <source>The lab can look for swaps, and tell you why. Lock the cards that make this deck yours, and it builds around them.</source>
        <translation>Le labo peut vous proposer des échanges, et vous dire pourquoi. Verrouillez les cartes auxquelles vous tenez&#xa0;: il construira autour.</translation>
    </message>
    <message>
        <source>The lab needs a legal deck.</source>
        <translation>Le labo a besoin d’un deck valide.</translation>
    </message>
</context>
<context>
    <name>rr::app::LabComparison</name>
    <message>
        <source>Choose two decks.</source>
        <translation>Choisissez deux decks.</translation>
    </message>
    <message>
        <source>“%1” is not legal yet.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas encore valide.</translation>
    </message>
    <message>
        <source>These two hold the very same cards. Choose another deck or version.</source>
        <translation>Ce sont exactement les mêmes cartes. Choisissez un autre deck ou une autre version.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Playing the same deals with each deck…</source>
        <translation>Chaque deck joue les mêmes donnes…</translation>
    </message>
    <message>
        <source>Both decks get the same deals against the same opponents, so luck favours neither.</source>
        <translation>Les deux decks reçoivent les mêmes donnes face aux mêmes adversaires&#xa0;: la chance n’en favorise aucun.</translation>
    </message>
    <message>
        <source>What the first deck changes: %1</source>
        <translation>Ce que change le premier deck&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rr::app::LabConditions</name>
    <message>
        <source>%1 matches against %2 · %3</source>
        <translation>%1 matchs contre %2 · %3</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick player</source>
        <translation>Joueur rapide</translation>
    </message>
    <message>
        <source>The built-in decks</source>
        <translation>Les decks fournis</translation>
    </message>
</context>
<context>
    <name>rr::app::LabReport</name>
    <message>
        <source>About even</source>
        <translation>À peu près à égalité</translation>
    </message>
    <message>
        <source>Stronger than its opponents</source>
        <translation>Plus fort que ses adversaires</translation>
    </message>
    <message>
        <source>Weaker than its opponents</source>
        <translation>Moins fort que ses adversaires</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>En premier</translation>
    </message>
    <message>
        <source>Going second</source>
        <translation>En second</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchSetup</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Evenly matched decks</source>
        <translation>Decks de même force</translation>
    </message>
    <message>
        <source>The left deck wins about %1 in 10</source>
        <translation>Le deck de gauche gagne %1 fois sur 10</translation>
    </message>
    <message>
        <source>The right deck wins about %1 in 10</source>
        <translation>Le deck de droite gagne %1 fois sur 10</translation>
    </message>
</context>
</TS>
