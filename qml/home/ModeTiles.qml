import QtQuick
import RindRing

Row {
    id: tiles

    required property HomeOutlook outlook
    readonly property int game: outlook.game
    readonly property bool isRing: game === Game.Ring
    readonly property real tileWidth: (width - friend.width - 3 * spacing) / 3

    spacing: Theme.gap

    HomeTile {
        objectName: "play:" + Names.gameKey(tiles.game)
        width: tiles.tileWidth
        height: tiles.height
        text: qsTr("Quick match")
        words: qsTr("Any deck, any level")
        art: tiles.isRing ? "cards/cross" : "cards/fighter"
        tint: Theme.kindTint(tiles.isRing ? "attack" : "troop")
        onClicked: Navigation.open("setup", {game: tiles.game})
    }
    HomeTile {
        objectName: "openRun"
        width: tiles.tileWidth
        height: tiles.height
        text: qsTr("Run")
        words: tiles.outlook.bestTier > 0 ? qsTr("You have won tier %1").arg(tiles.outlook.bestTier) : qsTr("Six fights, three lives")
        art: "run/stop-charm-" + Names.gameKey(tiles.game)
        tint: Theme.kindTint("riposte")
        onClicked: Navigation.open("run", {game: tiles.game})
    }
    HomeTile {
        objectName: "openDraft"
        width: tiles.tileWidth
        height: tiles.height
        text: qsTr("Draft")
        words: tiles.outlook.draft.standing || qsTr("Build a deck, pick by pick")
        art: "home/draft"
        tint: Theme.kindTint("bonus")
        onClicked: Navigation.open("draft", {game: tiles.game})
    }
    Panel {
        id: friend
        width: 312
        height: tiles.height
        Accessible.role: Accessible.Grouping
        Accessible.name: title.text

        Portrait { x: 12; y: 10; size: 44; face: Locker.face }
        Portrait { x: 46; y: 14; size: 44; side: 1 }
        Heading {
            id: title
            x: 100
            y: 16
            width: parent.width - x - 10
            height: 34
            text: qsTr("Play a friend")
            size: 22
            fontSizeMode: Text.HorizontalFit
        }
        PosterButton {
            id: here
            objectName: "hotSeat"
            x: 10
            y: parent.height - height - 8
            width: 112
            horizontalPadding: 6
            text: qsTr("Side by side")
            Accessible.description: qsTr("Two players at this computer")
            onClicked: Navigation.open("setup", {game: tiles.game, sharesScreen: true})
        }
        PosterButton {
            id: host
            objectName: "host"
            x: here.x + here.width + 5
            y: here.y
            width: 76
            horizontalPadding: 6
            text: qsTr("Host")
            Accessible.description: qsTr("Invite a friend on another computer")
            onClicked: Navigation.open("host")
        }
        PosterButton {
            objectName: "join"
            x: host.x + host.width + 5
            y: here.y
            width: parent.width - x - 10
            horizontalPadding: 6
            text: qsTr("Join")
            Accessible.description: qsTr("Take a friend’s invitation")
            onClicked: Navigation.open("join")
        }
    }
}
