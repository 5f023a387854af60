import QtQuick
import QtQuick.Layouts
import RindRing

// A match with a friend on another computer: the wait for it, then the table.
Page {
    id: screen

    property friendRequest request
    readonly property MatchController match: MatchController { objectName: "match" }
    readonly property real belowPlates: table.isRing ? 116 : 74

    topBar: !link.dealt
    section: "home"
    settled: link.dealt ? match.settled : link.situation !== FriendMatch.Connecting
    shortcuts: !link.dealt ? [] : table.shortcuts.filter(line => line.keys !== "H" && !line.keys.startsWith("Ctrl+Z")).concat([
        {keys: "Ctrl+Z", action: qsTr("Ask to take your move back")},
        {keys: "Ctrl+E", action: qsTr("Say something")}
    ])

    Component.onCompleted: {
        Navigation.neverReturnHere();
        link.open(match, request);
    }

    FriendMatch {
        id: link
        objectName: "friendMatch"
        onEmoted: (mine, text, spoken) => {
            (mine ? ownWords : friendWords).say(text);
            table.announce(spoken);
        }
    }
    PlayTable {
        id: table
        anchors.fill: parent
        visible: link.dealt
        focus: link.dealt
        match: screen.match
        onLeaveRequested: Navigation.home()
        extras: RowLayout {
            anchors.fill: parent
            spacing: 6

            PosterButton {
                objectName: "askBack"
                focusPolicy: Qt.TabFocus
                Layout.fillWidth: true
                Layout.fillHeight: true
                horizontalPadding: 6
                enabled: link.canAskBack
                iconName: "undo"
                text: qsTr("Take back")
                Accessible.description: qsTr("Your friend has to agree")
                onClicked: link.askBack()
            }
            PosterButton {
                objectName: "emote"
                focusPolicy: Qt.TabFocus
                Layout.fillWidth: true
                Layout.fillHeight: true
                horizontalPadding: 6
                enabled: link.canEmote
                iconName: "speech"
                text: qsTr("Say")
                onClicked: emotes.open()
            }
        }

        FriendBanner {
            x: Math.max(Theme.margin, (table.boardWidth - width) / 2)
            y: table.isRing ? 176 : 72
            link: link
            onRematchAccepted: screen.match.rematch()
            onAnswered: table.focusHand()
        }
        EmoteBubble {
            id: ownWords
            objectName: "ownWords"
            x: 70
            y: screen.belowPlates
        }
        EmoteBubble {
            id: friendWords
            objectName: "friendWords"
            x: table.boardWidth - width - 70
            y: screen.belowPlates
            fromRight: true
        }
    }
    FriendLobby {
        anchors.fill: parent
        visible: !link.dealt
        focus: !link.dealt
        link: link
    }
    OptionSheet {
        id: emotes
        title: qsTr("Say something")
        sheetWidth: 380
        options: link.emotes
        onChosen: value => link.emote(value)
    }
    Shortcut {
        sequences: ["Ctrl+Z"]
        enabled: link.canAskBack
        onActivated: link.askBack()
    }
    Shortcut {
        sequences: ["Ctrl+E"]
        enabled: link.canEmote
        onActivated: emotes.open()
    }
}
