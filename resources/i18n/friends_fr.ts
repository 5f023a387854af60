<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>FriendBanner</name>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
</context>
<context>
    <name>FriendHeader</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>FriendLobby</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
</context>
<context>
    <name>FriendMatchesSheet</name>
    <message>
        <source>Unfinished matches with friends</source>
        <translation>Matchs en cours entre amis</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>It is removed from this computer, and neither of you will be able to finish it. To keep it in the history, open it and concede instead.</source>
        <translation>Il disparaîtra de cet ordinateur, et aucun de vous deux ne pourra le terminer. Pour le garder dans l’historique, ouvrez-le plutôt et abandonnez.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Remove this match?</source>
        <translation>Supprimer ce match&#xa0;?</translation>
    </message>
</context>
<context>
    <name>FriendScreen</name>
    <message>
        <source>Ask to take your move back</source>
        <translation>Demander à reprendre votre coup</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Dire un mot</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Your friend has to agree</source>
        <translation>Votre ami doit être d’accord</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Dire</translation>
    </message>
</context>
<context>
    <name>FriendSeat</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>HostScreen</name>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>Make the invitation</source>
        <translation>Créer l’invitation</translation>
    </message>
    <message>
        <source>The other game</source>
        <translation>L’autre jeu</translation>
    </message>
    <message>
        <source>%1: host a match for a friend</source>
        <translation>%1&#xa0;: inviter un ami</translation>
    </message>
    <message>
        <source>Who referees</source>
        <translation>Qui arbitre</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>A server</source>
        <translation>Un serveur</translation>
    </message>
    <message>
        <source>The server holds both hands, and neither player’s computer does. It also lets you play when you cannot reach each other.</source>
        <translation>Seul le serveur connaît les deux mains. Il permet aussi de jouer quand vos ordinateurs ne peuvent pas se joindre.</translation>
    </message>
    <message>
        <source>This computer will hold both hands. The app never shows you your friend’s, but they have to trust you. If they would rather not, use a server.</source>
        <translation>Cet ordinateur connaîtra les deux mains. Le jeu ne vous montre jamais celle de votre ami, mais il doit vous faire confiance. Sinon, passez par un serveur.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation>Adresse du serveur</translation>
    </message>
    <message>
        <source>Anyone can run one, with the command “rindring-cli serve”. Paste the first line that it prints.</source>
        <translation>Chacun peut en lancer un, avec la commande «&#xa0;rindring-cli serve&#xa0;». Collez la première ligne qu’elle affiche.</translation>
    </message>
    <message>
        <source>Your router’s public address (optional)</source>
        <translation>Adresse publique de votre box (facultatif)</translation>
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
        <source>Your friend</source>
        <translation>Votre ami</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>rindring-server://…</source>
        <translation>rindring-server://…</translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Join a friend’s match</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>Paste the invitation that your friend sent you</source>
        <translation>Collez l’invitation que votre ami vous a envoyée</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Take the seat</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Receiving the cards…</source>
        <translation>Réception des cartes…</translation>
    </message>
    <message>
        <source>Accept these cards</source>
        <translation>Accepter ces cartes</translation>
    </message>
    <message>
        <source>rindring://…</source>
        <translation>rindring://…</translation>
    </message>
</context>
<context>
    <name>rr::app::FriendMatch</name>
    <message>
        <source>%1 would rather play on.</source>
        <translation>%1 préfère continuer.</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>Le coup est repris.</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Votre ami</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Send this line to your friend</source>
        <translation>Envoyez cette ligne à votre ami</translation>
    </message>
    <message>
        <source>%1 is away. The match is saved.</source>
        <translation>%1 n’est plus là. Le match est enregistré.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté la table.</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Pas de connexion. Nouvel essai…</translation>
    </message>
    <message>
        <source>Asking %1 to let you take your move back…</source>
        <translation>Vous demandez à reprendre votre coup. %1 doit accepter…</translation>
    </message>
    <message>
        <source>%1 asks to take their last move back.</source>
        <translation>%1 demande à reprendre son dernier coup.</translation>
    </message>
    <message>
        <source>Asking %1 for a rematch…</source>
        <translation>Revanche proposée. %1 doit accepter…</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 propose une revanche.</translation>
    </message>
    <message>
        <source>The match cannot go on</source>
        <translation>Le match ne peut pas continuer</translation>
    </message>
    <message>
        <source>They choose Join and paste it. The first person to use it gets the seat. They can connect only while you have this match open.</source>
        <translation>Il lui suffit de choisir Rejoindre et de la coller. La place revient à la première personne qui l’utilise. Ce match doit être ouvert chez vous pour qu’elle puisse se connecter.</translation>
    </message>
    <message>
        <source>They choose Join and paste it. The first person to use it gets the seat. You may leave, and open the match again from the home screen.</source>
        <translation>Il lui suffit de choisir Rejoindre et de la coller. La place revient à la première personne qui l’utilise. Vous pouvez partir, et rouvrir le match depuis l’accueil.</translation>
    </message>
    <message>
        <source>Your address has changed. Send your friend the invitation again.</source>
        <translation>Votre adresse a changé. Renvoyez l’invitation à votre ami.</translation>
    </message>
    <message>
        <source>Invitation copied</source>
        <translation>Invitation copiée</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Bonjour&#xa0;!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Oups&#xa0;!</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Je réfléchis…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Beau match&#xa0;!</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 dit&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>rr::app::FriendMatches</name>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>Invitation not taken yet</source>
        <translation>Invitation en attente</translation>
    </message>
    <message>
        <source>Over, but your friend may lack the result</source>
        <translation>Terminé, résultat à transmettre</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) so far</source>
        <translation>
            <numerusform>%n coup joué</numerusform>
            <numerusform>%n coups joués</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rr::app::HostSetup</name>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Local network</source>
        <translation>Réseau local</translation>
    </message>
    <message>
        <source>Internet</source>
        <translation>Internet</translation>
    </message>
    <message>
        <source>Only another window on this computer can join.</source>
        <translation>Seule une autre fenêtre de cet ordinateur peut vous rejoindre.</translation>
    </message>
    <message>
        <source>A friend on the same Wi-Fi or VPN can join. For one elsewhere, have your router forward TCP port %1 here and give its address below, or use a server.</source>
        <translation>Un ami sur le même Wi-Fi ou VPN peut vous rejoindre. S’il est ailleurs, redirigez le port TCP %1 de votre box vers cet ordinateur et donnez son adresse ci-dessous, ou passez par un serveur.</translation>
    </message>
    <message>
        <source>A friend anywhere can join, if your firewall lets TCP port %1 through.</source>
        <translation>Un ami peut vous rejoindre de partout, si votre pare-feu laisse passer le port TCP %1.</translation>
    </message>
    <message>
        <source>Host</source>
        <comment>a player&apos;s name</comment>
        <translation>Hôte</translation>
    </message>
</context>
<context>
    <name>rr::app::JoinSetup</name>
    <message>
        <source>Your friend</source>
        <translation>Votre ami</translation>
    </message>
    <message>
        <source>%1 invites you to play %2</source>
        <translation>%1 vous invite à jouer à %2</translation>
    </message>
    <message>
        <source>With the card set “%1”, which is not one of the game’s own. It is used for this match and its review, and changes none of yours.</source>
        <translation>Avec la série «&#xa0;%1&#xa0;», qui ne fait pas partie du jeu. Elle ne sert qu’à ce match et à son analyse, et ne change rien aux vôtres.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 commence.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Vous commencez.</translation>
    </message>
    <message>
        <source>A coin toss decides who starts.</source>
        <translation>Un tirage au sort décide qui commence.</translation>
    </message>
    <message>
        <source>The server at %1 referees, so it holds both hands. Whoever runs it could look at them, but nobody can choose the deal.</source>
        <translation>Le serveur %1 arbitre, et connaît donc les deux mains. La personne qui le gère pourrait les consulter, mais nul ne peut choisir la donne.</translation>
    </message>
    <message>
        <source>Your friend’s computer referees, so it holds both hands. The app never shows yours, but a determined host could look. Nobody can choose the deal.</source>
        <translation>L’ordinateur de votre ami arbitre, et connaît donc les deux mains. Le jeu ne lui montre jamais la vôtre, mais un hôte déterminé pourrait la consulter. Nul ne peut choisir la donne.</translation>
    </message>
    <message>
        <source>Guest</source>
        <comment>a player&apos;s name</comment>
        <translation>Invité</translation>
    </message>
    <message>
        <source>With the game’s own cards: %1.</source>
        <translation>Avec les cartes du jeu&#xa0;: %1.</translation>
    </message>
</context>
</TS>
