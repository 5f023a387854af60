pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Either game's table: its arena above, and below the hand and the buttons.
FocusScope {
    id: root

    required property MatchController match
    // Shown at the bottom left, where the hand makes room for it.
    property Item coach
    // Shown at the bottom right in place of the buttons, for a match that is only watched.
    property Item aside
    // A row of buttons above the main one, for a match that offers no help.
    property alias extras: buttons.extras

    readonly property TableModel table: match.table
    readonly property bool isRing: match.game === Game.Ring
    // A stage taller than the smallest gives some of its room to the hand.
    readonly property real stripHeight: 252 + Math.min(60, (height - Theme.stageHeight) * 0.6)
    readonly property real boardWidth: width - ((arena.item as Arena)?.sideWidth ?? 0)
    readonly property var shortcuts: keys.shortcuts

    signal leaveRequested

    // Puts the keyboard where the next choice is made.
    function focusHand() {
        if (match.curtainFor)
            curtain.forceActiveFocus();
        else if (!(arena.item as Arena)?.focusChoice())
            cards.forceActiveFocus();
    }

    function handleKey(event: var): bool {
        return keys.handle(event);
    }

    // Has a screen reader say it.
    function announce(text: string) {
        spoken.text = text;
        ScreenReader.announce(spoken, text);
    }

    function followChoice() {
        if (activeFocus && (table.deciding || match.curtainFor) && !coachPlace.activeFocus)
            focusHand();
    }

    // Changes whenever there is something else to choose.
    readonly property string choice: `${table.deciding} ${table.selectedCard} ${table.halfChosen} ${match.curtainFor}`

    objectName: "playTable"
    visible: match.game !== Game.None
    onChoiceChanged: Later.call(followChoice)
    Keys.onPressed: event => event.accepted = keys.handle(event)

    TableSounds { match: root.match }
    TableKeys {
        id: keys
        match: root.match
        hand: cards
        actions: buttons
        inspector: closeUp
        sheets: dialogs
    }

    HandStrip {
        id: strip
        y: root.height - height
        width: root.width
        height: root.stripHeight
        wooden: !root.isRing
        onClicked: root.table.cancel()
    }
    OnDemand {
        id: arena
        width: root.width
        height: strip.y
        active: root.visible
        sourceComponent: root.isRing ? ringArena : affinageArena
    }
    Component {
        id: affinageArena

        AffinageArena {
            anchors.fill: parent
            match: root.match
            inspector: closeUp
            sheets: dialogs
            onHandWanted: cards.forceActiveFocus()
        }
    }
    Component {
        id: ringArena

        RingArena {
            anchors.fill: parent
            match: root.match
            inspector: closeUp
            sheets: dialogs
        }
    }
    FocusScope {
        id: coachPlace
        x: 12
        y: strip.y + 12
        width: root.coach ? 380 : 0
        height: strip.height - 24
        children: root.coach ? [root.coach] : []
    }
    OnDemand {
        id: corner
        x: root.coach ? coachPlace.x + coachPlace.width + 4 : Theme.margin
        y: strip.y + 14
        width: !active ? 0 : root.isRing ? 150 : 252
        height: strip.height - 28
        active: root.visible && (root.isRing || !root.coach)
        sourceComponent: root.isRing ? bucket : logPanel
    }
    Component {
        id: bucket

        SpitBucket {
            anchors.fill: parent
            table: root.match.ring
        }
    }
    Component {
        id: logPanel

        LogPanel {
            anchors.fill: parent
            match: root.match
            onOpenWanted: dialogs.showLog()
        }
    }
    ActionPanel {
        id: buttons
        x: root.width - width - Theme.margin
        y: strip.y + 8
        width: 262
        height: strip.height - 18
        visible: !root.aside
        match: root.match
        onResultWanted: dialogs.showResult()
    }
    Item {
        id: asidePlace
        x: root.width - width - Theme.margin
        y: strip.y + 14
        width: root.aside?.width ?? buttons.width
        height: strip.height - 28
        z: root.aside ? 1 : 0
        children: root.aside ? [root.aside] : []
    }
    HandRow {
        id: cards
        x: corner.x + corner.width + Theme.gap
        y: strip.y
        width: asidePlace.x - Theme.gap - x
        height: strip.height
        focus: true
        match: root.match
        inspector: closeUp
        Keys.onUpPressed: (arena.item as Arena).focusBoard()
    }
    HandCurtain {
        id: curtain
        anchors.fill: cards
        match: root.match
    }
    HintNote {
        reason: root.match.help.reason
        scope: root
        inColumn: root.isRing
    }
    PromptBar {
        id: promptBar
        x: (root.boardWidth - width) / 2
        y: strip.y - (root.isRing ? height + 2 : 12)
        match: root.match
        big: root.isRing
    }
    TurnBanner {
        width: root.boardWidth
        y: strip.y * (root.isRing ? 0.42 : 0.5)
        match: root.match
    }
    SpotRings {
        match: root.match
        scope: root
    }
    Inspector {
        id: closeUp
        anchors.fill: parent
        shy: !root.match.settled
        floor: promptBar.y - 4
        table: root.table
    }

    // A press anywhere skips the animation, and then goes on to whatever is under it.
    MouseArea {
        anchors.fill: parent
        visible: root.match.animating
        onPressed: mouse => {
            mouse.accepted = buttons.coversMainButton(mapToItem(buttons, mouse.x, mouse.y));
            mouse.accepted ? buttons.pressMain() : root.match.skip();
        }
    }

    TableSheets {
        id: dialogs
        match: root.match
        onLeaveRequested: {
            root.match.close();
            root.leaveRequested();
        }
    }
    Item {
        id: spoken
        objectName: "announcement"
        property string text
        width: 1
        height: 1
        Accessible.role: Accessible.Notification
        Accessible.name: text
    }
    Connections {
        target: root.match

        function onAnnounced(text: string) {
            root.announce(text);
        }
    }
}
