pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A card's place in the hand. The place keeps still under the pointer while the card rises.
Item {
    id: slot

    required property int index
    required property tableCard row
    // Apart, so that a change to the rest of the row does not redraw the card.
    readonly property string key: row.key
    readonly property string cardId: row.cardId
    readonly property bool selected: row.selected
    readonly property cardData card: table.card(cardId)

    required property MatchController match
    required property Inspector inspector
    required property DraggedCard ghost
    property real cardWidth
    property real fullWidth
    property real place
    // From -1 at the left of the hand to 1 at the right.
    property real fan
    property real tagRoom
    // Whether other cards lie over its figures.
    property bool covered
    // In the back row of two, where only its top shows.
    property bool behind
    property bool hovered
    property real rowHeight
    // From its place in a single row.
    property real restShift
    // How far it moves over for a raised card, which would otherwise hide its figures.
    property real aside

    readonly property TableModel table: match.table
    readonly property bool keyed: activeFocus && Navigation.byKeyboard
    readonly property bool pointed: keyed || (hovered && !Navigation.byKeyboard)
    readonly property bool raised: (pointed || selected) && !mouse.dragging
    readonly property color toneColor: row.tone === NoteTone.Warn ? Theme.cheese : Theme.lime
    readonly property Item outline: body
    // Beside its enlargement, it only stands out.
    property real lift: !raised ? 0 : !selected && inspector.source === peek && inspector.enlarges ? 0.3 : 1
    property real arrival: 0

    signal touched
    signal pointedAt(over: bool)

    objectName: "card:" + cardId
    x: place
    z: pointed ? 3 : selected ? 2 : lift > 0 ? 1 : 0
    Accessible.role: Accessible.Button
    Accessible.name: face.shown.spoken
    Accessible.description: row.tag || (row.playable ? qsTr("Playable") : "")
    Accessible.onPressAction: {
        if (!Navigation.isBehindSheet(slot))
            table.pick(key);
    }

    onPointedChanged: table.previewCard(key, pointed)
    Component.onCompleted: arrival = 1

    Behavior on x {
        enabled: slot.arrival > 0
        NumberAnimation { duration: Theme.ms(180); easing.type: Easing.OutCubic }
    }
    Behavior on aside { NumberAnimation { duration: Theme.ms(120); easing.type: Easing.OutCubic } }
    Behavior on lift { NumberAnimation { duration: Theme.ms(120); easing.type: Easing.OutCubic } }
    Behavior on arrival { NumberAnimation { duration: Theme.ms(260); easing.type: Easing.OutCubic } }

    MouseArea {
        id: mouse

        property bool dragging: false
        property point pressedAt
        // A double click picks a card and plays it, and stops there.
        readonly property bool repeats: slot.selected

        x: slot.selected ? (slot.cardWidth - width) / 2 : 0
        y: slot.selected ? 16 - slot.y : 0
        width: slot.selected ? slot.fullWidth : slot.width
        height: slot.selected ? slot.rowHeight - 16 : slot.height
        hoverEnabled: true
        preventStealing: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: dragging ? Qt.ClosedHandCursor : slot.row.playable ? Qt.PointingHandCursor : Qt.ArrowCursor

        onPressed: event => {
            pressedAt = Qt.point(event.x, event.y);
            dragging = false;
            slot.touched();
        }
        onExited: slot.pointedAt(false)
        onPositionChanged: event => {
            slot.pointedAt(containsMouse);
            if (!(pressedButtons & Qt.LeftButton))
                return;
            if (!dragging && Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 16) {
                dragging = true;
                slot.table.select(slot.key);
            }
            if (dragging && slot.selected)
                slot.ghost.follow(mapToItem(slot.ghost.parent, event.x, event.y));
        }
        onReleased: event => {
            const dragged = dragging;
            const held = peek.held;
            dragging = false;
            peek.held = false;
            // A card let go where it was taken was only clicked by an unsteady hand.
            if (dragged)
                slot.ghost.letGo(containsMouse);
            else if (event.button === Qt.RightButton)
                slot.table.halfChosen ? slot.table.cancel() : peek.showNow();
            else if (!held)
                slot.table.pick(slot.key);
        }
        onCanceled: {
            dragging = false;
            peek.held = false;
            slot.ghost.Drag.cancel();
        }
        onPressAndHold: peek.held = !dragging
    }

    Item {
        id: body
        
        // The card is drawn at one size and scaled, so that its pictures are not made anew.
        property real rest: slot.cardWidth / slot.fullWidth

        Behavior on rest { NumberAnimation { duration: Theme.ms(180) } }

        // At the ends of the hand it rises inwards, clear of the panels.
        x: slot.aside + (slot.cardWidth - width) / 2 - slot.fan * slot.lift * (1.1 * width - slot.cardWidth) / 2 - (1 - slot.arrival) * 160
        y: 30 - slot.y + (1 - slot.lift) * (6 * slot.fan * slot.fan + slot.restShift) + 12 * slot.lift - (1 - slot.arrival) * 220
        width: slot.fullWidth
        height: width * 1.4
        transformOrigin: Item.Bottom
        rotation: (1 - slot.lift) * 2.2 * slot.fan - (1 - slot.arrival) * 25
        scale: (rest + (1.1 - rest) * slot.lift) * (0.4 + 0.6 * slot.arrival)
        opacity: mouse.dragging && slot.selected ? 0.25 : slot.arrival

        CardFace {
            id: face
            width: parent.width
            detail: 1.1
            asynchronous: !slot.table.atRest
            card: slot.card
            own: true
            cost: slot.row.cost
            dimmed: slot.row.dimmed && !slot.selected
            damage: card.damage + slot.row.extraDamage
            markedStop: slot.row.markedStop
            rim: slot.selected ? Theme.white : slot.row.playable ? slot.toneColor : "transparent"
            Accessible.ignored: true
        }
        OnDemand {
            anchors.fill: parent
            z: 10
            active: slot.keyed
            sourceComponent: FocusRing { anchors.margins: -9 }
        }
        OnDemand {
            x: 34
            y: 2
            active: slot.row.copies > 1
            sourceComponent: Tag {
                text: "×" + slot.row.copies
                size: 13
                color: Theme.paper
                textColor: Theme.ink
            }
        }
        OnDemand {
            x: -3
            y: slot.behind ? 33 : parent.height - 31
            active: slot.covered && slot.lift < 0.5
            sourceComponent: HandFigures {
                card: slot.card
                extraDamage: slot.row.extraDamage
            }
        }
        OnDemand {
            x: Math.min(slot.width, parent.width) / 2 - 12
            y: -14
            active: slot.row.hinted
            sourceComponent: HintBadge {}
        }
        Peek {
            id: peek
            inspector: slot.inspector
            pointed: slot.hovered && !mouse.dragging && !slot.table.halfChosen && !Navigation.byKeyboard
            focused: slot.activeFocus
            above: true
            details: slot.table.closeUpInHand(slot.inspector.source === peek && slot.row.cost ? slot.key : "")
        }
    }
    HandTag {
        objectName: "tag:" + slot.cardId
        room: slot.raised ? slot.fullWidth : slot.tagRoom
        // Below the card, clear of its picture and its name.
        x: slot.aside + ((slot.covered && !slot.raised ? slot.width : slot.cardWidth) - width) / 2
        y: slot.rowHeight - slot.y - 2 - height
        visible: text !== "" && room > 64 && !verbs.active && slot.arrival > 0.9
        text: slot.row.tag
        tone: slot.row.tone
    }
    OnDemand {
        id: verbs
        x: (slot.cardWidth - width) / 2
        y: slot.rowHeight - slot.y - height - 3
        active: slot.selected && !mouse.dragging && slot.match.game === Game.Ring
        sourceComponent: CardVerbs { table: slot.match.ring }
    }
}
