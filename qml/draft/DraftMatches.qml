pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The rivals in the order in which they are met; then the verdict, and what to do with the deck.
Item {
    id: matches

    required property DraftSession draft
    required property CardPeek peek
    readonly property draftView view: draft.view
    readonly property list<draftRival> rivals: view.rivals
    property draftRival nobody
    readonly property bool over: draft.phase === DraftSession.Over
    readonly property bool judged: over && view.wins + view.losses > 0

    signal deckWanted(string title, heldDeck deck)

    function headline(): string {
        if (view.won)
            return view.losses === 0 ? qsTr("A flawless draft!") : qsTr("You won the draft!");
        if (over && view.losses < view.lossesAllowed)
            return qsTr("You gave up this draft");
        if (over)
            return qsTr("The draft is over: %1 won, %2 lost").arg(view.wins).arg(view.losses);
        if (view.justDrew)
            return qsTr("A draw: you meet %1 again").arg(view.nextRival);
        const lastWin = view.wins + 1 === view.winsNeeded;
        const lastLife = view.losses + 1 === view.lossesAllowed;
        if (lastWin)
            return lastLife ? qsTr("This match decides it all") : qsTr("One more win!");
        if (lastLife)
            return qsTr("One life left: make it count");
        return view.wins > 0 ? qsTr("A good start. On to the next!") : qsTr("Your deck is ready. Win three before you lose two!");
    }

    onOverChanged: main.forceActiveFocus()
    Component.onCompleted: {
        main.forceActiveFocus();
        if (view.won && !view.verdict) {
            confetti.fall();
            Sounds.play("success");
        }
    }

    DraftBanner {
        text: matches.headline()
        color: matches.view.won ? Theme.green : matches.over ? Theme.blue : Theme.red
    }
    Row {
        id: row
        y: 64
        height: 310
        spacing: Theme.gap

        Repeater {
            model: matches.rivals.length

            DraftRivalTile {
                required property int index

                rival: matches.rivals[index] ?? matches.nobody
                width: (matches.width + Theme.gap) / matches.rivals.length - Theme.gap
                height: row.height
                number: index
                peek: matches.peek
                onDeckWanted: matches.deckWanted(qsTr("The deck drafted by %1").arg(rival.name), rival.deck)
            }
        }
    }
    Panel {
        y: row.y
        width: parent.width
        height: row.height
        visible: matches.rivals.length === 0

        EmptyState {
            art: "parts/coach"
            text: matches.over ? qsTr("You left before your rivals were ready.") : qsTr("Your rivals are making their last picks…")

            ProgressBar {
                width: parent.width
                visible: !matches.over
                value: matches.draft.job.progress
            }
        }
    }
    DraftDeck {
        id: held
        y: row.y + row.height + Theme.margin
        width: 684
        height: parent.height - y
        deck: matches.view.deck
        peek: matches.peek
        onOpened: matches.deckWanted(qsTr("Your deck"), deck)
    }
    DeckShape {
        id: shape
        x: held.width + Theme.margin
        y: held.y
        width: parent.width - x
        height: main.y - y - Theme.gap
        visible: !matches.judged
        deck: matches.view.deck
    }
    DraftVerdict {
        anchors.fill: shape
        visible: matches.judged
        view: matches.view
        progress: matches.draft.job.progress
    }
    PosterButton {
        id: keep
        objectName: "keepDraftDeck"
        x: shape.x
        y: main.y
        height: main.height
        visible: matches.over
        enabled: !matches.view.kept
        iconName: enabled ? "save" : "check"
        text: enabled ? qsTr("Keep this deck") : qsTr("Kept in your decks")
        onClicked: {
            main.forceActiveFocus();
            matches.draft.keepDeck();
            ScreenReader.announce(keep, qsTr("Kept in your decks"));
        }
    }
    PosterButton {
        id: main
        objectName: matches.over ? "newDraft" : "playDraftMatch"
        x: shape.x + (keep.visible ? keep.width + Theme.gap : 0)
        anchors.bottom: parent.bottom
        width: parent.width - x
        big: true
        tone: matches.over || matches.view.nextRival ? "main" : "plain"
        iconName: matches.over ? "rematch" : "play"
        text: matches.over ? qsTr("New draft") : !matches.view.nextRival ? qsTr("One moment…")
            : matches.view.matchBegun ? qsTr("Resume against %1").arg(matches.view.nextRival) : qsTr("Play against %1").arg(matches.view.nextRival)
        onClicked: matches.over ? matches.draft.putAway() : matches.draft.play()
    }
    Confetti {
        id: confetti
        anchors.fill: parent
    }
}
