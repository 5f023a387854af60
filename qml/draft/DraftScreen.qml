pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Page {
    id: screen

    property int game: Settings.game
    // By default, the game's last draft.
    property string savedKey

    function leave() {
        session.putAway();
        Navigation.back();
    }

    function showDeck(title: string, deck: heldDeck) {
        deckSheet.title = title;
        deckSheet.deck = deck;
        deckSheet.open();
    }

    topBar: false
    settled: session.phase !== DraftSession.Loading
    shortcuts: session.phase !== DraftSession.Picking ? [] : [
        {keys: "1, 2, 3", action: qsTr("Choose a bundle")},
        {keys: qsTr("Enter"), action: qsTr("Take it")},
        {keys: "Ctrl+I", action: qsTr("Enlarge its cards in turn")}]
    Keys.onEscapePressed: leave()
    Component.onCompleted: session.open(game, savedKey)

    DraftSession {
        id: session
        objectName: "draft"
    }
    Art {
        anchors.fill: parent
        name: "frames/wall"
        fillMode: Image.PreserveAspectCrop
        detail: 0.5
    }
    Item {
        anchors.centerIn: parent
        width: Theme.stageWidth - 2 * Theme.margin
        height: Theme.stageHeight

        DraftBar {
            z: 1
            width: parent.width
            game: screen.game
            view: session.view
            phase: session.phase
            onLeaving: screen.leave()
            onGivingUp: confirmation.open()
            onGameChosen: chosen => {
                screen.game = chosen;
                session.open(chosen, "");
            }
        }
        OnDemand {
            y: 66
            width: parent.width
            height: parent.height - y - Theme.margin
            sourceComponent: session.phase === DraftSession.Loading ? null
                : session.phase === DraftSession.Starting ? starting
                : session.phase === DraftSession.Picking ? picking : playing
        }
    }
    Component {
        id: starting

        DraftStart {
            anchors.fill: parent
            draft: session
            game: screen.game
        }
    }
    Component {
        id: picking

        DraftPicks {
            anchors.fill: parent
            draft: session
            peek: cardPeek
            onDeckWanted: (title, deck) => screen.showDeck(title, deck)
        }
    }
    Component {
        id: playing

        DraftMatches {
            anchors.fill: parent
            draft: session
            peek: cardPeek
            onDeckWanted: (title, deck) => screen.showDeck(title, deck)
        }
    }
    CardPeek { id: cardPeek }
    HeldDeckSheet { id: deckSheet }
    ConfirmSheet {
        id: confirmation
        title: qsTr("Give up this draft?")
        message: session.phase === DraftSession.Picking ? qsTr("Your picks so far will be lost.")
            : session.view.matchBegun ? qsTr("The match in progress will count as a loss. You can still keep the deck.")
            : qsTr("You can still keep the deck.")
        confirmText: qsTr("Give up")
        danger: true
        onConfirmed: session.giveUp()
    }
}
