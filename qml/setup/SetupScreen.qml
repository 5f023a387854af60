import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    // Both may be left out, for the last set-up.
    property int game
    property string deck
    // Starts with two players at this computer.
    property bool sharesScreen
    readonly property bool friend: match.againstFriend

    function start() {
        if (match.decks.loaded)
            Navigation.open("table", {request: match.request()});
    }

    section: "home"
    settled: match.settled
    shortcuts: [
        {keys: qsTr("Ctrl+Enter"), action: qsTr("Start the match")},
        {keys: "Ctrl+G", action: qsTr("The other game")}
    ]
    tools: GameChoice {
        value: match.game
        onChosen: value => match.game = value
    }
    Component.onCompleted: {
        if (game)
            match.game = game;
        if (sharesScreen)
            match.opponent = "human";
        if (deck)
            match.myDeck = deck;
    }

    MatchSetup { id: match }

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 2 * Theme.margin, 1400)
        height: Math.min(parent.height - 24, 800)
        spacing: Theme.gap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            IconButton {
                objectName: "back"
                iconName: "back"
                text: qsTr("Back")
                onClicked: Navigation.back()
            }
            Heading {
                text: qsTr("%1: choose your opponent").arg(Names.gameName(match.game))
                size: 28
                color: Theme.cheese
                Layout.fillWidth: true
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 18
            }
            Tag {
                objectName: "pairing"
                visible: text !== ""
                text: match.pairing
                iconName: match.uneven ? "warning" : "check"
                size: 15
                color: match.uneven ? Theme.coral : Theme.lime
                textColor: Theme.ink
            }
            Chip {
                objectName: "evenUp"
                visible: match.canEvenUp
                text: qsTr("Even it up")
                role: Accessible.Button
                onClicked: match.evenUp()
            }
        }
        OpponentRow {
            Layout.fillWidth: true
            Layout.preferredHeight: 150 + 90 * Theme.textScale
            setup: match
        }
        RowLayout {
            spacing: Theme.gap

            SeatPanel {
                id: mine
                objectName: "my"
                Layout.fillWidth: true
                Layout.fillHeight: true
                library: match.decks
                plate: Theme.ownPlate
                title: page.friend ? qsTr("Name") : qsTr("Your deck")
                deck: match.myDeck
                named: page.friend
                name: match.myName
                defaultName: qsTr("Player %1").arg(1)
                onPicked: key => match.myDeck = key
                onRenamed: name => match.myName = name
            }
            SeatPanel {
                id: theirs
                objectName: "foe"
                Layout.fillWidth: true
                Layout.fillHeight: true
                library: match.decks
                plate: Theme.foePlate
                title: page.friend ? qsTr("Name") : qsTr("Opponent’s deck")
                deck: match.foeDeck
                named: page.friend
                name: match.foeName
                defaultName: qsTr("Player %1").arg(2)
                onPicked: key => match.foeDeck = key
                onRenamed: name => match.foeName = name
            }
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Caption {
                Layout.leftMargin: 4
                text: first.label
            }
            Choice {
                id: first
                objectName: "first"
                label: qsTr("Who starts")
                options: [{value: MatchSetup.Me, name: "me",
                           text: page.friend ? match.myName.trim() || mine.defaultName : qsTr("You")},
                          {value: MatchSetup.Foe, name: "foe",
                           text: page.friend ? match.foeName.trim() || theirs.defaultName : qsTr("Opponent")},
                          {value: MatchSetup.Coin, name: "random", text: qsTr("Coin toss")}]
                value: match.first
                onChosen: value => match.first = value
            }
            Item { Layout.fillWidth: true }
            PosterButton {
                objectName: "editDecks"
                text: qsTr("Build a deck")
                iconName: "deck"
                onClicked: Navigation.open("builder")
            }
            PosterButton {
                objectName: "start"
                Layout.minimumWidth: 320
                focus: true
                big: true
                tone: "main"
                iconName: "play"
                text: qsTr("Start the match")
                onClicked: page.start()
            }
        }
    }
    Shortcut {
        sequences: ["Ctrl+Return", "Ctrl+Enter"]
        onActivated: page.start()
    }
}
