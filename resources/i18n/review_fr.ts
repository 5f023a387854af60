<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AccuracyPanel</name>
    <message>
        <source>No choice made</source>
        <translation>Aucun choix à faire</translation>
    </message>
    <message>
        <source>Accuracy %1%</source>
        <translation>Précision %1&#xa0;%</translation>
    </message>
    <message>
        <source>Inaccuracies: %1</source>
        <translation>Imprécisions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mistakes: %1</source>
        <translation>Erreurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Blunders: %1</source>
        <translation>Gaffes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Grading the moves…</source>
        <translation>Analyse des coups…</translation>
    </message>
    <message>
        <source>Grading stopped</source>
        <translation>Analyse arrêtée</translation>
    </message>
    <message>
        <source>Stop grading</source>
        <translation>Arrêter l’analyse</translation>
    </message>
    <message>
        <source>Grade the moves</source>
        <translation>Analyser les coups</translation>
    </message>
</context>
<context>
    <name>ChanceGraph</name>
    <message>
        <source>Win chance through the match</source>
        <translation>Chances de victoire au fil de la partie</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>HistoryFilters</name>
    <message>
        <source>Deck or player</source>
        <translation>Deck ou joueur</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>Unassisted</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Deux ordinateurs</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Matchs nuls</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Toutes les dates</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Last 12 months</source>
        <translation>12 derniers mois</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Retirer le filtre %1</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>Entre amis</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Delete the match</source>
        <translation>Supprimer la partie</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>No match yet. Every match that you play is kept here.</source>
        <translation>Aucune partie pour l’instant. Toutes celles que vous jouerez seront gardées ici.</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est définitive.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Review the match, or resume it</source>
        <translation>Analyser la partie, ou la reprendre</translation>
    </message>
    <message>
        <source>Review the match</source>
        <translation>Analyser la partie</translation>
    </message>
    <message>
        <source>Search the matches</source>
        <translation>Chercher une partie</translation>
    </message>
    <message>
        <source>Import a match</source>
        <translation>Importer une partie</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>No match fits these filters.</source>
        <translation>Aucune partie ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Effacer les filtres</translation>
    </message>
    <message>
        <source>Review an unfinished match?</source>
        <translation>Analyser une partie en cours&#xa0;?</translation>
    </message>
    <message>
        <source>The review shows both hands, so the match will count as assisted.</source>
        <translation>L’analyse montre les deux mains&#xa0;: la partie comptera comme jouée avec aide.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Match records (*.json)</source>
        <translation>Parties (*.json)</translation>
    </message>
    <message>
        <source>Export an unfinished match?</source>
        <translation>Exporter une partie en cours&#xa0;?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation>Exporter la partie</translation>
    </message>
    <message>
        <source>The file gives away both hands, so the match will count as assisted.</source>
        <translation>Le fichier dévoile les deux mains&#xa0;: la partie comptera donc comme jouée avec aide.</translation>
    </message>
    <message>
        <source>In a run or a draft, a win would then count as a draw.</source>
        <translation>Dans une épopée ou un draft, une victoire compterait alors comme un nul.</translation>
    </message>
    <message>
        <source>It will count as a loss in your run or your draft.</source>
        <translation>Elle comptera comme une défaite dans votre épopée ou votre draft.</translation>
    </message>
</context>
<context>
    <name>LadderRung</name>
    <message>
        <source>Next up</source>
        <translation>À défier</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
</context>
<context>
    <name>LadderScreen</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ascension</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre classement</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>latest: %1</source>
        <translation>dernière&#xa0;: %1</translation>
    </message>
    <message>
        <source>Beat the previous rival first, or raise your rating.</source>
        <translation>Battez d’abord l’adversaire précédent, ou améliorez votre classement.</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Your chance is about %1%. With a hint, only a loss counts.</source>
        <translation>Vos chances sont d’environ %1 %. Si vous prenez un indice, la victoire ne compte pas.</translation>
    </message>
    <message>
        <source>Your rating, provisional</source>
        <translation>Votre classement, provisoire</translation>
    </message>
    <message>
        <source>Play a match to move it</source>
        <translation>Jouez un match pour le faire bouger</translation>
    </message>
</context>
<context>
    <name>MatchRow</name>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Export the match</source>
        <translation>Exporter la partie</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>NothingHere</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>OpenCards</name>
    <message>
        <source>No card</source>
        <translation>Aucune carte</translation>
    </message>
</context>
<context>
    <name>PuzzleGrid</name>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Résolus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Take it back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>You draw next</source>
        <translation>Vous piocherez</translation>
    </message>
    <message>
        <source>Gaspard’s hand</source>
        <translation>Main de Gaspard</translation>
    </message>
    <message>
        <source>He draws next</source>
        <translation>Il piochera</translation>
    </message>
    <message>
        <source>There is no such puzzle.</source>
        <translation>Ce problème n’existe pas.</translation>
    </message>
</context>
<context>
    <name>PuzzlesScreen</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>Solved. Another comes tomorrow.</source>
        <translation>Résolu. Un autre vous attend demain.</translation>
    </message>
    <message>
        <source>See it again</source>
        <translation>Le revoir</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Le résoudre</translation>
    </message>
    <message>
        <source>Your own blunders</source>
        <translation>Vos propres gaffes</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) where you can do better.</source>
        <translation>
            <numerusform>%n position où faire mieux.</numerusform>
            <numerusform>%n positions où faire mieux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the history</source>
        <translation>Ouvrir l’historique</translation>
    </message>
    <message>
        <source>Force the win</source>
        <translation>Forcer la victoire</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>None yet. Review a match, and its blunders come here.</source>
        <translation>Aucune pour l’instant. Analysez une partie&#xa0;: vous retrouverez ses gaffes ici.</translation>
    </message>
    <message>
        <source>Try them again</source>
        <translation>Les rejouer</translation>
    </message>
    <message>
        <source>Find the combination</source>
        <translation>Trouver la combinaison</translation>
    </message>
    <message>
        <source>On the first try</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Second edition</source>
        <translation>Deuxième édition</translation>
    </message>
    <message>
        <source>First edition</source>
        <translation>Première édition</translation>
    </message>
</context>
<context>
    <name>ReplayControls</name>
    <message>
        <source>Previous turn</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the match</source>
        <translation>Lire la partie</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>From your own matches</source>
        <translation>Tiré de vos parties</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Next blunder</source>
        <translation>Gaffe suivante</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jouer la suite</translation>
    </message>
    <message>
        <source>Plays on from here against the computer, as a new, assisted match</source>
        <translation>Continue d’ici contre l’ordinateur, dans une nouvelle partie avec aide</translation>
    </message>
    <message>
        <source>There is no match to review.</source>
        <translation>Il n’y a pas de partie à analyser.</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>No mistake on this side</source>
        <translation>Aucune erreur de ce côté</translation>
    </message>
    <message>
        <source>No mistake found yet</source>
        <translation>Aucune erreur trouvée pour l’instant</translation>
    </message>
    <message>
        <source>Previous move, next move</source>
        <translation>Coup précédent, coup suivant</translation>
    </message>
    <message>
        <source>Move through the list</source>
        <translation>Parcourir la liste</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>Previous turn, next turn</source>
        <translation>Tour précédent, tour suivant</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Début, Fin</translation>
    </message>
    <message>
        <source>Start, end of the match</source>
        <translation>Début, fin de la partie</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Log, deck lists, discard piles</source>
        <translation>Journal, listes des decks, défausses</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Whose view</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>Both hands</source>
        <translation>Les deux mains</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Plays on from here against the computer, as a new, assisted match</source>
        <translation>Continue d’ici contre l’ordinateur, dans une nouvelle partie avec aide</translation>
    </message>
    <message>
        <source>The other hand</source>
        <translation>L’autre main</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Vos chances de victoire</translation>
    </message>
    <message>
        <source>Win chance: %1</source>
        <translation>Chances de victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Mistakes only</source>
        <translation>Erreurs seulement</translation>
    </message>
    <message>
        <source>There is no match to review.</source>
        <translation>Il n’y a pas de partie à analyser.</translation>
    </message>
    <message>
        <source>The other player’s view, both hands</source>
        <translation>Point de vue adverse, les deux mains</translation>
    </message>
    <message>
        <source>The better move, which was not played</source>
        <translation>Le meilleur coup, qui n’a pas été joué</translation>
    </message>
</context>
<context>
    <name>ScoreFigures</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>StatisticsView</name>
    <message>
        <source>Break down by</source>
        <translation>Détailler par</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Their deck</source>
        <translation>Deck adverse</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>No finished match fits these filters.</source>
        <translation>Aucune partie terminée ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Who began</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Win rate when drawn</source>
        <translation>% de victoires si piochée</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victoires</translation>
    </message>
    <message>
        <source>Win rate when played</source>
        <translation>% de victoires si jouée</translation>
    </message>
    <message>
        <source>Your win rate</source>
        <translation>Votre taux de victoire</translation>
    </message>
    <message>
        <source>Your win rate, unassisted</source>
        <translation>Votre taux de victoire, sans aide</translation>
    </message>
    <message>
        <source>Your win rate, assisted</source>
        <translation>Votre taux de victoire, avec aide</translation>
    </message>
    <message>
        <source>Two players: the first one’s win rate</source>
        <translation>À deux&#xa0;: victoires du premier joueur</translation>
    </message>
    <message>
        <source>Two computers: the first one’s win rate</source>
        <translation>Deux ordinateurs&#xa0;: victoires du premier</translation>
    </message>
    <message>
        <source>A draw counts as half a win. Click a row to see only those matches.</source>
        <translation>Un nul vaut une demi-victoire. Cliquez sur une ligne pour ne garder que ces parties.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Win rate with it</source>
        <translation>Victoires avec elle</translation>
    </message>
    <message>
        <source>Win rate against it</source>
        <translation>Victoires contre elle</translation>
    </message>
    <message>
        <source>No deck had a leader in these matches.</source>
        <translation>Aucun deck n’avait de mentor dans ces parties.</translation>
    </message>
    <message>
        <source>Your win rate against friends</source>
        <translation>Votre taux de victoire entre amis</translation>
    </message>
</context>
<context>
    <name>StoredMatch</name>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Round %1, turn %2</source>
        <translation>Round %1, tour %2</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>Repioche</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) up to %1</source>
        <translation>
            <numerusform>%Ln partie jusqu’au %1</numerusform>
            <numerusform>%Ln parties jusqu’au %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Win rate: %1%</source>
        <translation>%1&#xa0;% de victoires</translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Back to the match</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Le tournant</translation>
    </message>
    <message>
        <source>The coach to %1: “%2”</source>
        <translation>L’entraîneur, à %1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Win chance after this: %1%</source>
        <translation>Chances de victoire ensuite&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Show the better move</source>
        <translation>Voir le meilleur coup</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Coup joué&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>VerdictWords</name>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>There was nothing else to do.</source>
        <translation>Il n’y avait rien d’autre à faire.</translation>
    </message>
    <message>
        <source>The best move.</source>
        <translation>Le meilleur coup.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Un bon coup.</translation>
    </message>
    <message>
        <source>Another move might be better, but it is too close to call.</source>
        <translation>Un autre coup est peut-être meilleur, mais c’est trop serré pour trancher.</translation>
    </message>
    <message>
        <source>The best move gives a win chance of %1%, and this one %2%, give or take %3.</source>
        <translation>Le meilleur coup donne %1&#xa0;% de chances de victoire, et celui-ci %2&#xa0;%, à %3 près.</translation>
    </message>
    <message>
        <source>The reason given accounts for about %1% of the difference.</source>
        <translation>La raison donnée explique environ %1&#xa0;% de l’écart.</translation>
    </message>
    <message>
        <source>In full: %1.</source>
        <translation>La suite complète&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Near-perfect play</source>
        <translation>Jeu presque parfait</translation>
    </message>
    <message>
        <source>Strong play</source>
        <translation>Jeu solide</translation>
    </message>
    <message>
        <source>Good play, with slips</source>
        <translation>Bon jeu, quelques fautes</translation>
    </message>
    <message>
        <source>Uneven play</source>
        <translation>Jeu irrégulier</translation>
    </message>
    <message>
        <source>Costly mistakes</source>
        <translation>Des erreurs coûteuses</translation>
    </message>
    <message>
        <source>Luck played little part</source>
        <translation>La chance a peu compté</translation>
    </message>
    <message>
        <source>A little lucky</source>
        <translation>Un peu de chance</translation>
    </message>
    <message>
        <source>A little unlucky</source>
        <translation>Un peu de malchance</translation>
    </message>
    <message>
        <source>Very lucky</source>
        <translation>Beaucoup de chance</translation>
    </message>
    <message>
        <source>Very unlucky</source>
        <translation>Beaucoup de malchance</translation>
    </message>
</context>
<context>
    <name>VersusScreen</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Your deck: %1</source>
        <translation>Votre deck&#xa0;: %1</translation>
    </message>
    <message>
        <source>VS</source>
        <translation>VS</translation>
    </message>
    <message>
        <source>Box!</source>
        <translation>Boxez&#xa0;!</translation>
    </message>
    <message>
        <source>To the cellar!</source>
        <translation>À la cave&#xa0;!</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>WinsAndLosses</name>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoire</numerusform>
            <numerusform>%Ln victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loss(es)</source>
        <translation>
            <numerusform>%Ln défaite</numerusform>
            <numerusform>%Ln défaites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <translation>
            <numerusform>%Ln nul</numerusform>
            <numerusform>%Ln nuls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::Exercise</name>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rr::app::HistoryFilter</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
</context>
<context>
    <name>rr::app::LadderModel</name>
    <message>
        <source>Leader: %1 (%2).</source>
        <translation>Mentor&#xa0;: %1 (%2).</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchHistory</name>
    <message>
        <source>This match is no longer in the history.</source>
        <translation>Cette partie n’est plus dans l’historique.</translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n gagnée</numerusform>
            <numerusform>%n gagnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drawn</source>
        <translation>
            <numerusform>%n nulle</numerusform>
            <numerusform>%n nulles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <translation>
            <numerusform>%n perdue</numerusform>
            <numerusform>%n perdues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n between two players</source>
        <translation>
            <numerusform>%n à deux</numerusform>
            <numerusform>%n à deux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n between computers</source>
        <translation>
            <numerusform>%n entre ordinateurs</numerusform>
            <numerusform>%n entre ordinateurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished</source>
        <translation>
            <numerusform>%n en cours</numerusform>
            <numerusform>%n en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>Match imported</source>
        <translation>Partie importée</translation>
    </message>
    <message>
        <source>“%1” cannot be imported: %2</source>
        <translation>Impossible d’importer «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is not a file.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fichier.</translation>
    </message>
    <message numerus="yes">
        <source>(%n of them assisted)</source>
        <translation>
            <numerusform>(dont %n avec aide)</numerusform>
            <numerusform>(dont %n avec aide)</numerusform>
        </translation>
    </message>
    <message>
        <source>This match is already in the history</source>
        <translation>Cette partie est déjà dans l’historique</translation>
    </message>
    <message numerus="yes">
        <source>%n with friends</source>
        <translation>
            <numerusform>%n entre amis</numerusform>
            <numerusform>%n entre amis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::MatchLine</name>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Hier, %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) so far</source>
        <translation>
            <numerusform>%n coup joué</numerusform>
            <numerusform>%n coups joués</numerusform>
        </translation>
    </message>
    <message>
        <source>No chief left</source>
        <translation>Plus aucun chef</translation>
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
        <source>Conceded</source>
        <translation>Par abandon</translation>
    </message>
    <message>
        <source>Too long to finish</source>
        <translation>Partie interminable</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un joueur</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchReview</name>
    <message>
        <source>The match stops here</source>
        <translation>La partie s’arrête ici</translation>
    </message>
    <message>
        <source>This move has not been graded yet.</source>
        <translation>Ce coup n’est pas encore analysé.</translation>
    </message>
    <message>
        <source>The match turned here, on the cards rather than on a mistake.</source>
        <translation>C’est ici que la partie a basculé, sur les cartes plus que sur une erreur.</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchStatistics</name>
    <message numerus="yes">
        <source>Reading %n more match(es)…</source>
        <translation>
            <numerusform>Encore %n partie à lire…</numerusform>
            <numerusform>Encore %n parties à lire…</numerusform>
        </translation>
    </message>
    <message>
        <source>Unnamed deck</source>
        <translation>Deck sans nom</translation>
    </message>
    <message>
        <source>Playing first</source>
        <translation>En jouant en premier</translation>
    </message>
    <message>
        <source>Playing second</source>
        <translation>En jouant en second</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, version %2</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (supprimé)</translation>
    </message>
    <message>
        <source>The trend, the cards and the schools cover the latest %L1 matches.</source>
        <translation>La tendance, les cartes et les écoles portent sur les %L1 dernières parties.</translation>
    </message>
</context>
<context>
    <name>rr::app::PuzzleAttempt</name>
    <message>
        <source>Force the win</source>
        <translation>Forcer la victoire</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Win the bout this turn, whatever the answers.</source>
        <translation>Gagnez le match ce tour-ci, quelles que soient les réponses.</translation>
    </message>
    <message>
        <source>Play this turn so that the enemy has no chief left, and cannot place another.</source>
        <translation>Jouez ce tour pour que l’adversaire n’ait plus de chef, et ne puisse pas en poser un autre.</translation>
    </message>
    <message>
        <source>Be on your feet when your next turn begins, whatever comes at you.</source>
        <translation>Soyez encore debout au début de votre prochain tour, quoi qu’il arrive.</translation>
    </message>
    <message>
        <source>Begin your next turn with a chief on the board, whatever the enemy does.</source>
        <translation>Commencez votre prochain tour avec un chef sur le plateau, quoi que fasse l’adversaire.</translation>
    </message>
    <message numerus="yes">
        <source>Deal %n damage this turn, whatever the answers.</source>
        <translation>
            <numerusform>Infligez %n dégât ce tour-ci, quelles que soient les réponses.</numerusform>
            <numerusform>Infligez %n dégâts ce tour-ci, quelles que soient les réponses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n enemy troop(s) fall before the enemy can act. Those that fall as their time flows count too.</source>
        <translation>
            <numerusform>Faites tomber %n troupe adverse avant que l’adversaire puisse jouer. Celles qui tombent quand son temps s’écoule comptent aussi.</numerusform>
            <numerusform>Faites tomber %n troupes adverses avant que l’adversaire puisse jouer. Celles qui tombent quand son temps s’écoule comptent aussi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved. No reply could have stopped that.</source>
        <translation>Résolu. Aucune réponse ne pouvait l’empêcher.</translation>
    </message>
    <message>
        <source>Find the combination</source>
        <translation>Trouver la combinaison</translation>
    </message>
    <message>
        <source>Solved on the first try! No reply could have stopped that.</source>
        <translation>Résolu du premier coup&#xa0;! Aucune réponse ne pouvait l’empêcher.</translation>
    </message>
    <message>
        <source>After that move, a good reply can stop you.</source>
        <translation>Après ce coup, une bonne réponse peut vous arrêter.</translation>
    </message>
</context>
<context>
    <name>rr::app::Replay</name>
    <message>
        <source>This is a replay. Take over to play from here.</source>
        <translation>Vous revoyez une partie. Choisissez «&#xa0;Reprendre ici&#xa0;» pour jouer la suite.</translation>
    </message>
</context>
<context>
    <name>rr::app::Retry</name>
    <message>
        <source>That will do: it is close to the best.</source>
        <translation>Bien joué&#xa0;: c’est presque le meilleur coup.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>In the match, the move was “%1”. Find a better one.</source>
        <translation>Dans la partie, le coup joué était «&#xa0;%1&#xa0;». Trouvez mieux.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Well found: that is the best move.</source>
        <translation>Bien trouvé&#xa0;: c’est le meilleur coup.</translation>
    </message>
    <message>
        <source>That is the same move as in the match.</source>
        <translation>C’est le même coup que dans la partie.</translation>
    </message>
    <message>
        <source>That is better, but you can do better still.</source>
        <translation>C’est mieux, mais il y a mieux encore.</translation>
    </message>
    <message>
        <source>That is no better.</source>
        <translation>Ce n’est pas mieux.</translation>
    </message>
</context>
</TS>
