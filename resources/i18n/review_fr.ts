<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>HistoryScreen</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Resume an unfinished match</source>
        <translation>Reprendre une partie en cours</translation>
    </message>
    <message>
        <source>Export the record</source>
        <translation>Exporter la partie</translation>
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
        <source>Game</source>
        <translation>Jeu</translation>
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
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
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
        <source>Export the record</source>
        <translation>Exporter la partie</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>rr::app::MatchHistory</name>
    <message>
        <source>This match is no longer in the history.</source>
        <translation>Cette partie n’est plus dans l’historique.</translation>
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
</context>
</TS>
