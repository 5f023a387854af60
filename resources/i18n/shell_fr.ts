<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About Rind &amp; Ring</source>
        <translation>À propos de Rind &amp; Ring</translation>
    </message>
    <message>
        <source>Ring is an unofficial variant of Dans les Cordes (Léo Blandin, Chèvre Édition): its turn, its combat and several cards follow that game, while the numbers, scoring and art are ours.</source>
        <translation>Ring est une variante non officielle de Dans les Cordes (Léo Blandin, Chèvre Édition)&#xa0;: son tour, son combat et plusieurs cartes suivent ce jeu, tandis que les valeurs, le décompte des points et les illustrations sont les nôtres.</translation>
    </message>
    <message>
        <source>Two card games for two players: Affinage, where time is the weapon, and Ring, where every card is a punch or a breath.</source>
        <translation>Deux jeux de cartes à deux joueurs&#xa0;: Affinage, où le temps est une arme, et Ring, où chaque carte est un coup ou un souffle.</translation>
    </message>
    <message>
        <source>Copy a bug report</source>
        <translation>Copier un rapport de bug</translation>
    </message>
    <message>
        <source>Affinage follows an unsigned French draft of a card game.</source>
        <translation>Affinage s’inspire du brouillon, français et non signé, d’un jeu de cartes.</translation>
    </message>
    <message>
        <source>© 2026 the Rind &amp; Ring contributors. What we made is under the MIT licence, which grants nothing in Dans les Cordes, nor in the draft that Affinage follows.</source>
        <translation>© 2026 les contributeurs de Rind &amp; Ring. Notre travail est sous licence MIT. Celle-ci ne donne aucun droit sur Dans les Cordes, ni sur le brouillon dont s’inspire Affinage.</translation>
    </message>
    <message>
        <source>Version %1. Made with SQLite and with Qt (© The Qt Company and others, under the GNU LGPL 3), and set in Vollkorn and League Spartan.</source>
        <translation>Version %1. Réalisé avec SQLite et Qt (© The Qt Company et d’autres, sous licence GNU LGPL 3), composé en Vollkorn et League Spartan.</translation>
    </message>
</context>
<context>
    <name>AchievementTile</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>%1: earned</source>
        <translation>%1&#xa0;: obtenu</translation>
    </message>
</context>
<context>
    <name>ConfirmSheet</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>DataSheet</name>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Your profile is all your decks, matches, card sets, progress and settings. Export it as one file to take it to another computer.</source>
        <translation>Votre profil réunit vos decks, parties, séries de cartes, progrès et réglages. Exportez-le en un seul fichier pour l’emporter sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>It is in %1. The “backups” folder there has a copy from each of the last seven days that you played. Import one to go back to it.</source>
        <translation>Il se trouve dans %1. Le dossier «&#xa0;backups&#xa0;» y garde une copie de chacun de vos sept derniers jours de jeu. Importez-en une pour y revenir.</translation>
    </message>
    <message>
        <source>Nothing is being saved</source>
        <translation>Rien n’est enregistré</translation>
    </message>
    <message>
        <source>Export your profile</source>
        <translation>Exporter votre profil</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Importer un profil</translation>
    </message>
    <message>
        <source>Profiles (*.sqlite)</source>
        <translation>Profils (*.sqlite)</translation>
    </message>
    <message>
        <source>Replace your profile?</source>
        <translation>Remplacer votre profil&#xa0;?</translation>
    </message>
    <message>
        <source>The present one will be kept aside, in the same folder.</source>
        <translation>Le profil actuel sera mis de côté, dans le même dossier.</translation>
    </message>
    <message>
        <source>What has not been saved will be lost.</source>
        <translation>Ce qui n’a pas été enregistré sera perdu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>Decimals</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
</context>
<context>
    <name>DeckShape</name>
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
    <message>
        <source>Kinds of card</source>
        <translation>Types de cartes</translation>
    </message>
    <message>
        <source>No mines</source>
        <translation>Aucune mine</translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s) among the troops</source>
        <translation>
            <numerusform>%n mine parmi les troupes</numerusform>
            <numerusform>%n mines parmi les troupes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Draft</translation>
    </message>
    <message>
        <source>Wins: %1 of %2. Lives left: %3.</source>
        <translation>Victoires&#xa0;: %1 sur %2. Vies restantes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>DraftDeck</name>
    <message>
        <source>Your deck: %1 of %2</source>
        <translation>Votre deck&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>See the cards</source>
        <translation>Voir les cartes</translation>
    </message>
    <message>
        <source>The cards that you take will show here.</source>
        <translation>Les cartes que vous prenez s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>DraftMatches</name>
    <message>
        <source>A flawless draft!</source>
        <translation>Un sans-faute&#xa0;!</translation>
    </message>
    <message>
        <source>You won the draft!</source>
        <translation>Vous remportez le draft&#xa0;!</translation>
    </message>
    <message>
        <source>The draft is over: %1 won, %2 lost</source>
        <translation>Le draft se termine sur le score de %1 à %2</translation>
    </message>
    <message>
        <source>A draw: you meet %1 again</source>
        <translation>Match nul&#xa0;: vous rejouez contre %1</translation>
    </message>
    <message>
        <source>This match decides it all</source>
        <translation>Tout se joue sur ce match</translation>
    </message>
    <message>
        <source>One more win!</source>
        <translation>Plus qu’une victoire&#xa0;!</translation>
    </message>
    <message>
        <source>One life left: make it count</source>
        <translation>Dernière vie&#xa0;: plus droit à l’erreur</translation>
    </message>
    <message>
        <source>A good start. On to the next!</source>
        <translation>Bon début. Au suivant&#xa0;!</translation>
    </message>
    <message>
        <source>Your deck is ready. Win three before you lose two!</source>
        <translation>Votre deck est prêt. Gagnez trois matchs avant d’en perdre deux&#xa0;!</translation>
    </message>
    <message>
        <source>You left before your rivals were ready.</source>
        <translation>Vous avez abandonné avant que vos adversaires soient prêts.</translation>
    </message>
    <message>
        <source>Your rivals are making their last picks…</source>
        <translation>Vos adversaires font leurs derniers choix…</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Keep this deck</source>
        <translation>Garder ce deck</translation>
    </message>
    <message>
        <source>Kept in your decks</source>
        <translation>Ajouté à vos decks</translation>
    </message>
    <message>
        <source>New draft</source>
        <translation>Nouveau draft</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Resume against %1</source>
        <translation>Reprendre contre %1</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <translation>Jouer contre %1</translation>
    </message>
    <message>
        <source>The deck drafted by %1</source>
        <translation>Le deck composé par %1</translation>
    </message>
    <message>
        <source>You gave up this draft</source>
        <translation>Vous avez abandonné ce draft</translation>
    </message>
</context>
<context>
    <name>DraftPicks</name>
    <message>
        <source>Last pick: choose a bundle</source>
        <translation>Dernier choix&#xa0;: prenez un lot</translation>
    </message>
    <message>
        <source>Pick %1 of %2: choose a bundle</source>
        <translation>Choix %1 sur %2&#xa0;: prenez un lot</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Take “%1”</source>
        <translation>Prendre «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Choose a bundle</source>
        <translation>Choisir un lot</translation>
    </message>
</context>
<context>
    <name>DraftRivalTile</name>
    <message>
        <source>You won</source>
        <translation>Match gagné</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Match perdu</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>À défier</translation>
    </message>
    <message>
        <source>Rival %1</source>
        <translation>Adversaire %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in common with you</source>
        <translation>
            <numerusform>%n carte en commun avec vous</numerusform>
            <numerusform>%n cartes en commun avec vous</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Review the match against %1</source>
        <translation>Analyser le match contre %1</translation>
    </message>
    <message>
        <source>The deck drafted by %1</source>
        <translation>Le deck composé par %1</translation>
    </message>
</context>
<context>
    <name>DraftScreen</name>
    <message>
        <source>Choose a bundle</source>
        <translation>Choisir un lot</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Le prendre</translation>
    </message>
    <message>
        <source>Enlarge its cards in turn</source>
        <translation>Agrandir ses cartes une à une</translation>
    </message>
    <message>
        <source>Give up this draft?</source>
        <translation>Abandonner ce draft&#xa0;?</translation>
    </message>
    <message>
        <source>Your picks so far will be lost.</source>
        <translation>Les choix déjà faits seront perdus.</translation>
    </message>
    <message>
        <source>The match in progress will count as a loss. You can still keep the deck.</source>
        <translation>Le match en cours comptera comme une défaite. Vous pourrez garder le deck.</translation>
    </message>
    <message>
        <source>You can still keep the deck.</source>
        <translation>Vous pourrez garder le deck.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>DraftStart</name>
    <message>
        <source>Choose your leader</source>
        <translation>Choisissez votre mentor</translation>
    </message>
    <message>
        <source>Build a deck as you go</source>
        <translation>Composez votre deck au fil des lots</translation>
    </message>
    <message>
        <source>These cards cannot be drafted.</source>
        <translation>Ces cartes ne permettent pas de faire un draft.</translation>
    </message>
    <message>
        <source>These cards have no leaders, so go straight to your first pick.</source>
        <translation>Cette série n’a pas de mentor&#xa0;: passez directement au premier choix.</translation>
    </message>
    <message numerus="yes">
        <source>Build a deck in %n pick(s), one bundle of cards at a time. Your rivals draft from the same offers.</source>
        <translation>
            <numerusform>Composez un deck en %n choix. Vos adversaires choisissent parmi les mêmes offres.</numerusform>
            <numerusform>Composez un deck en %n choix, un lot de cartes à la fois. Vos adversaires choisissent parmi les mêmes offres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then win three matches before you lose two, with no hints and no undo.</source>
        <translation>Gagnez ensuite trois matchs avant d’en perdre deux, sans indice ni retour en arrière.</translation>
    </message>
    <message>
        <source>Level of the rivals</source>
        <translation>Niveau des adversaires</translation>
    </message>
    <message>
        <source>Card set</source>
        <translation>Série de cartes</translation>
    </message>
    <message>
        <source>Last draft</source>
        <translation>Dernier draft</translation>
    </message>
    <message>
        <source>Draft with %1</source>
        <translation>Draft avec %1</translation>
    </message>
    <message>
        <source>Start the draft</source>
        <translation>Lancer le draft</translation>
    </message>
</context>
<context>
    <name>DraftVerdict</name>
    <message>
        <source>Was it my deck or my play?</source>
        <translation>C’était mon deck ou mon jeu&#xa0;?</translation>
    </message>
    <message>
        <source>The computer is trying your deck against the same rivals…</source>
        <translation>L’ordinateur essaie votre deck contre les mêmes adversaires…</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln match(es), with both sides at the %1 level.</source>
        <translation>
            <numerusform>D’après %Ln match, joué des deux côtés au niveau %1.</numerusform>
            <numerusform>D’après %Ln matchs, joués des deux côtés au niveau %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
</context>
<context>
    <name>Greeting</name>
    <message>
        <source>Your locker</source>
        <translation>Votre vestiaire</translation>
    </message>
    <message>
        <source>Welcome,</source>
        <translation>Bienvenue,</translation>
    </message>
    <message>
        <source>Welcome back,</source>
        <translation>Vous revoilà,</translation>
    </message>
    <message>
        <source>little mouse</source>
        <translation>petite souris</translation>
    </message>
    <message numerus="yes">
        <source>%n achievement(s) of %1</source>
        <translation>
            <numerusform>%n succès sur %1</numerusform>
            <numerusform>%n succès sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a name and a look</source>
        <translation>Choisissez un nom et un avatar</translation>
    </message>
</context>
<context>
    <name>HeldDeckSheet</name>
    <message>
        <source>×%1, borrowed</source>
        <translation>×%1, emprunt</translation>
    </message>
</context>
<context>
    <name>HomeFooter</name>
    <message>
        <source>Nothing is being saved</source>
        <translation>Rien n’est enregistré</translation>
    </message>
    <message>
        <source>Ring is an unofficial variant of Dans les Cordes (Léo Blandin, Chèvre Édition).</source>
        <translation>Ring est une variante non officielle de Dans les Cordes (Léo Blandin, Chèvre Édition).</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
</context>
<context>
    <name>HomeLadder</name>
    <message>
        <source>Ladder</source>
        <translation>Ascension</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Prochain adversaire</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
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
        <source>Challenge</source>
        <translation>Défier</translation>
    </message>
</context>
<context>
    <name>HomeRunTrack</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation>
            <numerusform>Encore %n vie</numerusform>
            <numerusform>Encore %n vies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeScene</name>
    <message>
        <source>%1, your leader</source>
        <translation>%1, votre mentor</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>The other game</source>
        <translation>L’autre jeu</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>LeaderPicker</name>
    <message>
        <source>Leaders</source>
        <translation>Mentors</translation>
    </message>
</context>
<context>
    <name>LockerScreen</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation>Avatar</translation>
    </message>
    <message>
        <source>Gloves</source>
        <translation>Gants</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dos de carte</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of your winning runs in a gold frame</source>
        <translation>
            <numerusform>%n carte de vos épopées victorieuses a un cadre doré.</numerusform>
            <numerusform>%n cartes de vos épopées victorieuses ont un cadre doré.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a run, and its cards get a gold frame.</source>
        <translation>Remportez une épopée&#xa0;: ses cartes auront un cadre doré.</translation>
    </message>
    <message>
        <source>Achievements: %1 of %2</source>
        <translation>Succès&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Matches with a hint, an undo, your own card set or two players at one screen do not count.</source>
        <translation>Les matchs avec un indice, un coup annulé, vos propres cartes ou deux joueurs au même écran ne comptent pas.</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
</context>
<context>
    <name>LookShelf</name>
    <message>
        <source>%1: yet to be earned</source>
        <translation>%1&#xa0;: à gagner</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Sound off</source>
        <translation>Son coupé</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Son activé</translation>
    </message>
</context>
<context>
    <name>ModeTiles</name>
    <message>
        <source>Quick match</source>
        <translation>Match rapide</translation>
    </message>
    <message>
        <source>Any deck, any level</source>
        <translation>Deck et niveau au choix</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Épopée</translation>
    </message>
    <message>
        <source>You have won tier %1</source>
        <translation>Palier %1 remporté</translation>
    </message>
    <message>
        <source>Six fights, three lives</source>
        <translation>Six matchs, trois vies</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Draft</translation>
    </message>
    <message>
        <source>Build a deck, pick by pick</source>
        <translation>Un deck à bâtir, lot par lot</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Entre amis</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Two players at this computer</source>
        <translation>Deux joueurs sur cet ordinateur</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>Invite a friend on another computer</source>
        <translation>Inviter un ami sur un autre ordinateur</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Take a friend’s invitation</source>
        <translation>Répondre à l’invitation d’un ami</translation>
    </message>
</context>
<context>
    <name>NextLessonTile</name>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>NextStepPanel</name>
    <message>
        <source>The Title Run</source>
        <translation>La Course au titre</translation>
    </message>
    <message>
        <source>The Cellar</source>
        <translation>La Cave</translation>
    </message>
    <message>
        <source>Punch, dodge, riposte. Every card is a move or a breath: play it, or spit it out for energy. Win by knockout or on points.</source>
        <translation>Frappez, esquivez, ripostez. Chaque carte se joue, ou se crache pour reprendre de l’énergie. Gagnez par K.-O. ou aux points.</translation>
    </message>
    <message>
        <source>In the cheese cellar, time is the weapon: every hit makes a troop older. Keep a chief on the shelves, and age theirs into the pit.</source>
        <translation>Dans la cave, le temps est une arme&#xa0;: chaque coup vieillit une troupe. Gardez un chef sur les planches et poussez ceux d’en face dans la fosse.</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Pour commencer</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Your next rival</source>
        <translation>Votre prochain adversaire</translation>
    </message>
    <message>
        <source>Each rival of the ladder has a deck and a style of their own. Beat one to meet the next.</source>
        <translation>Chaque adversaire de l’Ascension a son deck et son style. Battez-en un pour rencontrer le suivant.</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Défier %1</translation>
    </message>
    <message>
        <source>A new run</source>
        <translation>Une nouvelle épopée</translation>
    </message>
    <message>
        <source>Six fights, three lives, and a deck that gets better with every win. A boss waits at the end.</source>
        <translation>Six matchs, trois vies, et un deck qui s’améliore à chaque victoire. Un boss vous attend au bout.</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>Lancer une épopée</translation>
    </message>
    <message>
        <source>Unfinished match</source>
        <translation>Match en cours</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Votre draft</translation>
    </message>
    <message>
        <source>Three wins finish it, and so do two losses.</source>
        <translation>Il s’arrête à trois victoires, ou à deux défaites.</translation>
    </message>
    <message>
        <source>Continue your draft</source>
        <translation>Reprendre le draft</translation>
    </message>
    <message>
        <source>Your daily run</source>
        <translation>Votre épopée du jour</translation>
    </message>
    <message>
        <source>Your run, tier %1</source>
        <translation>Votre épopée, palier %1</translation>
    </message>
    <message>
        <source>Fight %1 of %2</source>
        <translation>Match %1 sur %2</translation>
    </message>
    <message>
        <source>Continue your run</source>
        <translation>Reprendre l’épopée</translation>
    </message>
    <message>
        <source>Or play a match right away</source>
        <translation>Ou jouer un match tout de suite</translation>
    </message>
</context>
<context>
    <name>OpenDialog</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>ProblemSheet</name>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>ProgressBar</name>
    <message>
        <source>%1% done</source>
        <translation>%1&#xa0;% effectués</translation>
    </message>
</context>
<context>
    <name>RescueButtons</name>
    <message>
        <source>There is no good backup.</source>
        <translation>Il n’y a aucune sauvegarde utilisable.</translation>
    </message>
    <message>
        <source>Whatever you choose, the damaged file is kept aside.</source>
        <translation>Quel que soit votre choix, le fichier abîmé sera mis de côté.</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Restaurer la sauvegarde du %1</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Try to save again</source>
        <translation>Réessayer d’enregistrer</translation>
    </message>
    <message>
        <source>Export it elsewhere…</source>
        <translation>Exporter ailleurs…</translation>
    </message>
    <message>
        <source>Export your profile</source>
        <translation>Exporter votre profil</translation>
    </message>
    <message>
        <source>Rescue what can still be read</source>
        <translation>Récupérer ce qui est encore lisible</translation>
    </message>
</context>
<context>
    <name>RingCardBox</name>
    <message>
        <source>Stops</source>
        <translation>Arrête</translation>
    </message>
</context>
<context>
    <name>RunCardSlot</name>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
</context>
<context>
    <name>RunCardsPage</name>
    <message numerus="yes">
        <source>%n card(s) would leave your deck</source>
        <translation>
            <numerusform>%n carte quitterait votre deck</numerusform>
            <numerusform>%n cartes quitteraient votre deck</numerusform>
        </translation>
    </message>
    <message>
        <source>As many leave as come in</source>
        <translation>Autant de sorties que d’entrées</translation>
    </message>
    <message numerus="yes">
        <source>Your deck keeps its %n card(s).</source>
        <translation>
            <numerusform>Votre deck garde %n carte.</numerusform>
            <numerusform>Votre deck garde %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>I’d drop these, but it’s your deck. Change any that you like.</source>
        <translation>J’enlèverais celles-ci, mais c’est votre deck. À vous de voir.</translation>
    </message>
    <message>
        <source>Pick what you fancy, and I’ll tell you what I’d drop for it.</source>
        <translation>Faites votre choix, et je vous dirai quoi enlever.</translation>
    </message>
    <message>
        <source>Your new deck</source>
        <translation>Votre nouveau deck</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Take these cards</source>
        <translation>Prendre ces cartes</translation>
    </message>
    <message>
        <source>Pick a bundle</source>
        <translation>Choisissez un lot</translation>
    </message>
    <message>
        <source>Which card do you want?</source>
        <translation>Quelle carte voulez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Which card leaves?</source>
        <translation>Quelle carte s’en va&#xa0;?</translation>
    </message>
    <message>
        <source>Under each card is how many more copies your deck may hold.</source>
        <translation>Sous chaque carte, le nombre d’exemplaires que votre deck peut encore accueillir.</translation>
    </message>
    <message>
        <source>See</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>See your deck</source>
        <translation>Voir votre deck</translation>
    </message>
</context>
<context>
    <name>RunCharmsPage</name>
    <message>
        <source>Costs %1.</source>
        <translation>Coûte %1.</translation>
    </message>
    <message>
        <source>A charm lies beside your leader in every fight of this run.</source>
        <translation>Un porte-bonheur reste près de votre mentor à chaque match de l’épopée.</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Take this charm</source>
        <translation>Prendre ce porte-bonheur</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Choisissez-en un</translation>
    </message>
</context>
<context>
    <name>RunEndPage</name>
    <message>
        <source>See your deck</source>
        <translation>Voir votre deck</translation>
    </message>
    <message>
        <source>Deck kept</source>
        <translation>Deck gardé</translation>
    </message>
    <message>
        <source>Keep the deck</source>
        <translation>Garder le deck</translation>
    </message>
    <message>
        <source>Copy the run’s code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Another run</source>
        <translation>Nouvelle épopée</translation>
    </message>
</context>
<context>
    <name>RunHeader</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>RunLives</name>
    <message>
        <source>Lives: %1 of %2</source>
        <translation>Vies&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>RunMap</name>
    <message>
        <source>The boss</source>
        <translation>Le boss</translation>
    </message>
    <message>
        <source>Seen from their side: “%1”</source>
        <translation>Vu de son côté&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>RunMapSpot</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
</context>
<context>
    <name>RunPathPage</name>
    <message>
        <source>Walk on</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>Faites un choix</translation>
    </message>
    <message>
        <source>Fight %1</source>
        <translation>Affronter %1</translation>
    </message>
    <message>
        <source>Pick a rival</source>
        <translation>Choisir un adversaire</translation>
    </message>
</context>
<context>
    <name>RunPlate</name>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>Porte-bonheur</translation>
    </message>
    <message>
        <source>See your deck</source>
        <translation>Voir votre deck</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
</context>
<context>
    <name>RunRivalTile</name>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Coriace</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>See their deck</source>
        <translation>Voir son deck</translation>
    </message>
    <message>
        <source>%1’s deck</source>
        <translation>%1&#xa0;: son deck</translation>
    </message>
    <message>
        <source>Their trick</source>
        <translation>Sa ruse</translation>
    </message>
    <message>
        <source>If you win</source>
        <translation>Si vous gagnez</translation>
    </message>
    <message>
        <source>3 new cards</source>
        <translation>3 nouvelles cartes</translation>
    </message>
    <message>
        <source>Pick from 3 bundles</source>
        <translation>Un lot à choisir parmi 3</translation>
    </message>
    <message>
        <source>Seen from their side: “%1”</source>
        <translation>Vu de son côté&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>RunScreen</name>
    <message>
        <source>Left, Right</source>
        <translation>Gauche, Droite</translation>
    </message>
    <message>
        <source>Go from one option to the next</source>
        <translation>Passer d’une option à l’autre</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Pick the option; again, go to the gold button</source>
        <translation>Choisir l’option&#xa0;; une seconde fois, aller au bouton doré</translation>
    </message>
    <message>
        <source>Enlarge each card of a bundle in turn</source>
        <translation>Agrandir tour à tour les cartes d’un lot</translation>
    </message>
    <message>
        <source>See your deck</source>
        <translation>Voir votre deck</translation>
    </message>
</context>
<context>
    <name>RunSheets</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>%1’s deck</source>
        <translation>%1&#xa0;: son deck</translation>
    </message>
    <message>
        <source>See your deck</source>
        <translation>Voir votre deck</translation>
    </message>
    <message>
        <source>Copy its code: %1</source>
        <translation>Copier le code&#xa0;: %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Give up the run</source>
        <translation>Abandonner l’épopée</translation>
    </message>
    <message>
        <source>Give up the run?</source>
        <translation>Abandonner l’épopée&#xa0;?</translation>
    </message>
    <message>
        <source>It ends here, though you can still keep its deck. To take a break, just leave: it is saved at every step.</source>
        <translation>Elle s’arrête ici, mais vous pourrez garder son deck. Pour faire une pause, il suffit de quitter&#xa0;: elle est enregistrée à chaque étape.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Your prize if you win is %1</source>
        <translation>À gagner, %1</translation>
    </message>
</context>
<context>
    <name>RunStartPage</name>
    <message>
        <source>Choose your leader</source>
        <translation>Choisissez votre mentor</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Palier %1</translation>
    </message>
    <message>
        <source>Win all six fights to open tier %1.</source>
        <translation>Gagnez les six matchs pour ouvrir le palier %1.</translation>
    </message>
    <message>
        <source>Other runs</source>
        <translation>Autres épopées</translation>
    </message>
    <message>
        <source>A run of your own</source>
        <translation>Épopée libre</translation>
    </message>
    <message>
        <source>Daily run</source>
        <translation>Épopée du jour</translation>
    </message>
    <message>
        <source>Six fights, at the tier that you choose.</source>
        <translation>Six matchs, au palier de votre choix.</translation>
    </message>
    <message>
        <source>Enter a friend’s code</source>
        <translation>Saisir le code d’un ami</translation>
    </message>
    <message>
        <source>Your first deck</source>
        <translation>Votre deck de départ</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), a few from your leader’s school.</source>
        <translation>
            <numerusform>%n carte, de l’école de votre mentor.</numerusform>
            <numerusform>%n cartes, dont quelques-unes de l’école de votre mentor.</numerusform>
        </translation>
    </message>
    <message>
        <source>See the deck</source>
        <translation>Voir le deck</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You will meet the same boss at the same tier. With the same leader and choices, you get the same offers and deals too.</source>
        <translation>Vous affronterez le même boss, au même palier. Avec le même mentor et les mêmes choix, vous aurez aussi les mêmes offres et les mêmes donnes.</translation>
    </message>
    <message>
        <source>The run’s code</source>
        <translation>Code de l’épopée</translation>
    </message>
    <message>
        <source>You start with a plain deck, and each win makes it stronger.</source>
        <translation>Vous partez avec un deck modeste, que chaque victoire renforce.</translation>
    </message>
    <message>
        <source>Each win brings new cards, and every second one a charm. You have three lives, and a loss costs one. There are no hints, and no move can be taken back.</source>
        <translation>Chaque victoire apporte des cartes, et une sur deux un porte-bonheur. Vous avez trois vies, et une défaite en coûte une. Il n’y a pas d’indice, et aucun coup ne se reprend.</translation>
    </message>
    <message>
        <source>Paste a run’s code</source>
        <translation>Collez le code d’une épopée</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message numerus="yes">
        <source>%n win(s) out of %1</source>
        <translation>
            <numerusform>%n victoire sur %1</numerusform>
            <numerusform>%n victoires sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight %1 of %2</source>
        <translation>Match %1 sur %2</translation>
    </message>
    <message>
        <source>Their favourite card</source>
        <translation>Sa carte fétiche</translation>
    </message>
    <message>
        <source>A second bundle</source>
        <translation>Un second lot</translation>
    </message>
    <message>
        <source>3 more new cards</source>
        <translation>3 nouvelles cartes de plus</translation>
    </message>
    <message>
        <source>A charm, for the whole run</source>
        <translation>Un porte-bonheur, pour toute l’épopée</translation>
    </message>
    <message>
        <source>A good rest</source>
        <translation>Repos mérité</translation>
    </message>
    <message>
        <source>Get back a life.</source>
        <translation>Récupérez une vie.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Se reposer</translation>
    </message>
    <message>
        <source>Card swap</source>
        <translation>Troc de cartes</translation>
    </message>
    <message>
        <source>Swap any two cards for the two that you want.</source>
        <translation>Échangez deux cartes contre celles de votre choix.</translation>
    </message>
    <message>
        <source>Swap cards</source>
        <translation>Échanger des cartes</translation>
    </message>
    <message>
        <source>Borrowed cards</source>
        <translation>Emprunt</translation>
    </message>
    <message>
        <source>Take three cards from another school, which your deck could not otherwise hold.</source>
        <translation>Prenez trois cartes d’une autre école, d’ordinaire interdites à votre deck.</translation>
    </message>
    <message>
        <source>Borrow cards</source>
        <translation>Emprunter des cartes</translation>
    </message>
    <message>
        <source>A hard bargain</source>
        <translation>Le prix fort</translation>
    </message>
    <message>
        <source>Give up a life for this charm.</source>
        <translation>Cédez une vie contre ce porte-bonheur.</translation>
    </message>
    <message>
        <source>Pay a life</source>
        <translation>Payer d’une vie</translation>
    </message>
    <message>
        <source>On loan from %1</source>
        <translation>Un prêt de %1</translation>
    </message>
    <message>
        <source>Fight %1</source>
        <translation>Match %1</translation>
    </message>
    <message>
        <source>Charm</source>
        <translation>Porte-bonheur</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Face the boss</source>
        <translation>Affrontez le boss</translation>
    </message>
    <message>
        <source>Choose your rival</source>
        <translation>Choisissez votre adversaire</translation>
    </message>
    <message>
        <source>A draw: fight again</source>
        <translation>Match nul&#xa0;: on rejoue</translation>
    </message>
    <message>
        <source>Your rival is waiting</source>
        <translation>Votre adversaire vous attend</translation>
    </message>
    <message>
        <source>You beat %1! Pick a bundle.</source>
        <translation>Vous avez battu %1&#xa0;! Choisissez un lot.</translation>
    </message>
    <message>
        <source>Pick a bundle.</source>
        <translation>Choisissez un lot.</translation>
    </message>
    <message>
        <source>You beat %1! Take your prize.</source>
        <translation>Vous avez battu %1&#xa0;! Voici vos gains.</translation>
    </message>
    <message>
        <source>Borrow from another school.</source>
        <translation>Empruntez à une autre école.</translation>
    </message>
    <message>
        <source>Pick a charm.</source>
        <translation>Choisissez un porte-bonheur.</translation>
    </message>
    <message>
        <source>A stop on the way</source>
        <translation>Une halte en chemin</translation>
    </message>
    <message>
        <source>Choose the cards that you want.</source>
        <translation>Choisissez les cartes qu’il vous faut.</translation>
    </message>
    <message>
        <source>The title is yours!</source>
        <translation>Le titre est à vous&#xa0;!</translation>
    </message>
    <message>
        <source>The cellar is yours!</source>
        <translation>La cave est à vous&#xa0;!</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>L’épopée s’achève</translation>
    </message>
    <message>
        <source>There will be a new daily run tomorrow.</source>
        <translation>Une nouvelle épopée du jour vous attend demain.</translation>
    </message>
    <message>
        <source>Tier %1 is open. %2</source>
        <translation>Le palier %1 est ouvert. %2</translation>
    </message>
    <message>
        <source>You have cleared the highest tier.</source>
        <translation>Vous avez franchi le dernier palier.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>%1 took your last life.</source>
        <translation>%1 vous a pris votre dernière vie.</translation>
    </message>
    <message>
        <source>%1 took a life from you.</source>
        <translation>%1 vous a pris une vie.</translation>
    </message>
    <message>
        <source>You won a charm: %1.</source>
        <translation>Vous gagnez un porte-bonheur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You got a life back.</source>
        <translation>Vous récupérez une vie.</translation>
    </message>
    <message>
        <source>Daily run, %1</source>
        <translation>Épopée du %1</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>Palier %1</translation>
    </message>
    <message>
        <source>Three fights, the same for everyone. You start with a charm and a bundle.</source>
        <translation>Trois matchs, les mêmes pour tout le monde. Vous partez avec un porte-bonheur et un lot de cartes.</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>SetChooserSheet</name>
    <message>
        <source>Card sets</source>
        <translation>Séries de cartes</translation>
    </message>
    <message>
        <source>New matches, your decks and the gallery use the set that you choose for each game.</source>
        <translation>Les nouvelles parties, vos decks et la galerie utilisent la série que vous choisissez pour chaque jeu.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation>Affinage</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Vitesse des animations</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
    </message>
    <message>
        <source>Backups, export and import</source>
        <translation>Sauvegardes, export, import</translation>
    </message>
    <message>
        <source>Ask before a costly move</source>
        <translation>Confirmer les coups risqués</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation>Sur cet écran</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Next control; with Shift, the one before</source>
        <translation>Élément suivant&#xa0;; avec Maj, le précédent</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move within a list or a choice</source>
        <translation>Se déplacer dans une liste ou un choix</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Activer l’élément</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Close, or go back</source>
        <translation>Fermer, ou revenir</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Cette liste</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Play, Decks, Gallery, History, Learn, Workshop</source>
        <translation>Jouer, Decks, Galerie, Historique, Apprendre, Atelier</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Maj+F1</translation>
    </message>
    <message>
        <source>Explain the words and cards on the screen</source>
        <translation>Expliquer les mots et les cartes à l’écran</translation>
    </message>
</context>
<context>
    <name>TodayPanel</name>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>Jour %n</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: played</source>
        <translation>%1&#xa0;: joué</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Daily run</source>
        <translation>Épopée du jour</translation>
    </message>
    <message>
        <source>Three fights, the same for all</source>
        <translation>Trois matchs, les mêmes pour tous</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouée</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Card set: %1</source>
        <translation>Série&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>UnfinishedList</name>
    <message>
        <source>Unfinished Ring match</source>
        <translation>Match de Ring en cours</translation>
    </message>
    <message>
        <source>Unfinished Affinage match</source>
        <translation>Match d’Affinage en cours</translation>
    </message>
    <message>
        <source>All matches with friends (%1)</source>
        <translation>Tous les matchs entre amis (%1)</translation>
    </message>
</context>
<context>
    <name>UnlockPanel</name>
    <message>
        <source>Something to try</source>
        <translation>À essayer</translation>
    </message>
    <message>
        <source>One step closer</source>
        <translation>Un pas de plus</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Choisi</translation>
    </message>
    <message>
        <source>Wear it</source>
        <translation>Choisir</translation>
    </message>
    <message numerus="yes">
        <source>%n achievements earned</source>
        <translation>
            <numerusform>%n succès obtenu</numerusform>
            <numerusform>%n succès obtenus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnsavedSheet</name>
    <message>
        <source>Your work is not saved</source>
        <translation>Tout n’est pas enregistré</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved. They may be lost if you quit now, unless you have exported them.</source>
        <translation>Vos dernières modifications n’ont pas pu être enregistrées. Vous risquez de les perdre en quittant maintenant, sauf si vous les avez exportées.</translation>
    </message>
</context>
<context>
    <name>WordsSheet</name>
    <message>
        <source>Words and cards on this screen</source>
        <translation>Mots et cartes de cet écran</translation>
    </message>
    <message>
        <source>This screen has no game word to explain.</source>
        <translation>Cet écran ne contient aucun mot du jeu.</translation>
    </message>
</context>
<context>
    <name>rr::app::BugReport</name>
    <message>
        <source>The report is copied.</source>
        <translation>Le rapport est copié.</translation>
    </message>
    <message>
        <source>The report is copied, with your last match.</source>
        <translation>Le rapport est copié, avec votre dernière partie.</translation>
    </message>
    <message>
        <source>The report is copied, without your unfinished match. You can export that from the history.</source>
        <translation>Le rapport est copié, sans votre partie en cours. Vous pouvez l’exporter depuis l’historique.</translation>
    </message>
</context>
<context>
    <name>rr::app::DataChange</name>
    <message>
        <source>The backup of %1 is restored. What you did after it is not there.</source>
        <translation>La sauvegarde du %1 est restaurée. Ce que vous avez fait depuis n’y figure pas.</translation>
    </message>
    <message>
        <source>The backup of %1 is restored, with all the newer data that could be read. Some may be missing.</source>
        <translation>La sauvegarde du %1 est restaurée, avec toutes les données plus récentes encore lisibles. Il peut en manquer.</translation>
    </message>
    <message>
        <source>All that could be read is rescued. Some may be missing.</source>
        <translation>Tout ce qui était lisible a été récupéré. Il peut manquer des données.</translation>
    </message>
    <message>
        <source>All your data is rescued.</source>
        <translation>Toutes vos données ont été récupérées.</translation>
    </message>
    <message>
        <source>Nothing could be rescued from the damaged file.</source>
        <translation>Rien n’a pu être récupéré du fichier abîmé.</translation>
    </message>
    <message>
        <source>Your profile is ready.</source>
        <translation>Votre profil est prêt.</translation>
    </message>
    <message>
        <source>Done. The former data is kept as %1</source>
        <translation>C’est fait. Les anciennes données sont dans %1</translation>
    </message>
    <message>
        <source>Your profile was replaced from elsewhere. This is the new one.</source>
        <translation>Votre profil a été remplacé par un autre programme. Voici le nouveau.</translation>
    </message>
    <message>
        <source>Everything is saved.</source>
        <translation>Tout est enregistré.</translation>
    </message>
    <message>
        <source>Your profile was replaced from elsewhere meanwhile. The one that you were using is kept, with your latest changes, as %1. Import it to go back to it.</source>
        <translation>Votre profil a été remplacé entre-temps par un autre programme. Celui que vous utilisiez est conservé, avec vos dernières modifications, sous le nom %1. Importez-le pour y revenir.</translation>
    </message>
</context>
<context>
    <name>rr::app::DataFolder</name>
    <message>
        <source>Today’s backup could not be made.</source>
        <translation>La sauvegarde du jour n’a pas pu être faite.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of the game.</source>
        <translation>%1 vient d’une version plus récente du jeu.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a profile of this game.</source>
        <translation>%1 est abîmé, ou n’est pas un profil de ce jeu.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>Your data is unchanged.</source>
        <translation>Vos données n’ont pas changé.</translation>
    </message>
    <message>
        <source>Another program is using your data. Your changes will be saved as soon as it has finished.</source>
        <translation>Un autre programme utilise vos données. Vos modifications seront enregistrées dès qu’il aura terminé.</translation>
    </message>
</context>
<context>
    <name>rr::app::DraftSession</name>
    <message>
        <source>Draft with %1</source>
        <translation>Draft avec %1</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Draft</translation>
    </message>
</context>
<context>
    <name>rr::app::Glossary</name>
    <message>
        <source>%1, %2, cost %3. %4</source>
        <translation>%1, %2, coût %3. %4</translation>
    </message>
</context>
<context>
    <name>rr::app::HomeOutlook</name>
    <message>
        <source>Pick %1 of %2</source>
        <translation>Choix %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n défaite</numerusform>
            <numerusform>%n défaites</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::Names</name>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Affinage</source>
        <translation>Affinage</translation>
    </message>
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
        <source>Chief</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Troupe</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sortilège</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Riposte</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Récupération</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Crochet</translation>
    </message>
    <message>
        <source>Uppercut</source>
        <translation>Uppercut</translation>
    </message>
    <message>
        <source>No family</source>
        <translation>Sans famille</translation>
    </message>
    <message>
        <source>Chiefs</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Sortilèges</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Dodges</source>
        <translation>Esquives</translation>
    </message>
    <message>
        <source>Ripostes</source>
        <translation>Ripostes</translation>
    </message>
    <message>
        <source>Recoveries</source>
        <translation>Récupérations</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Posture</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Mentor</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Pouvoir</translation>
    </message>
    <message>
        <source>Stances</source>
        <translation>Postures</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Mentors</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Pouvoirs</translation>
    </message>
</context>
<context>
    <name>rr::app::Problems</name>
    <message>
        <source>You can still play, but nothing will be kept after you quit.</source>
        <translation>Vous pouvez jouer, mais rien ne sera conservé une fois le jeu fermé.</translation>
    </message>
    <message>
        <source>Your work is kept in memory, so you can go on. Save or export it before you quit.</source>
        <translation>Vos modifications restent en mémoire&#xa0;: vous pouvez continuer. Enregistrez-les ou exportez-les avant de quitter.</translation>
    </message>
</context>
<context>
    <name>rr::app::RunModel</name>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>run</source>
        <translation>épopée</translation>
    </message>
    <message>
        <source>Borrowed from other schools, and so not legal outside a run: %1.</source>
        <translation>Cartes empruntées à d’autres écoles, donc interdites hors d’une épopée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is in your decks.</source>
        <translation>«&#xa0;%1&#xa0;» a rejoint vos decks.</translation>
    </message>
    <message>
        <source>“%1” is in your decks. Replace its borrowed cards to play it.</source>
        <translation>«&#xa0;%1&#xa0;» a rejoint vos decks. Remplacez ses cartes empruntées pour le jouer.</translation>
    </message>
    <message>
        <source>Code copied: %1</source>
        <translation>Code copié&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>rr::app::RunSetup</name>
    <message>
        <source>That daily run’s day has not come yet.</source>
        <translation>Cette épopée du jour n’est pas encore ouverte.</translation>
    </message>
    <message>
        <source>That code is for a game in which you have a run under way. Finish it, or give it up, first.</source>
        <translation>Vous avez déjà une épopée en cours dans ce jeu-là. Terminez-la ou abandonnez-la d’abord.</translation>
    </message>
    <message>
        <source>Three fights, the same for everyone today.</source>
        <translation>Trois matchs, les mêmes pour tout le monde aujourd’hui.</translation>
    </message>
    <message>
        <source>Under way: fight %1 of %2.</source>
        <translation>En cours&#xa0;: match %1 sur %2.</translation>
    </message>
    <message>
        <source>You won today’s. Come back tomorrow!</source>
        <translation>Celle du jour est gagnée. À demain&#xa0;!</translation>
    </message>
    <message>
        <source>Today’s is over. Come back tomorrow!</source>
        <translation>Celle du jour est finie. À demain&#xa0;!</translation>
    </message>
</context>
<context>
    <name>rr::app::UserFiles</name>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
</TS>
