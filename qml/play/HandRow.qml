pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The viewer's cards. When they no longer fit side by side they shrink a little, then overlap.
FocusScope {
    id: row

    required property MatchController match
    required property Inspector inspector

    readonly property TableModel table: match.table
    readonly property int count: table.hand.count
    readonly property real fullWidth: (height - 62) / 1.4
    readonly property real cardWidth: Math.max(0.8 * fullWidth, Math.min(fullWidth, Math.floor(width / Math.max(1, count)) - 10))
    readonly property real step: count < 2 ? cardWidth
        : Math.min(cardWidth + 14, (width - cardWidth - 8) / (count - 1))
    readonly property real start: (width - cardWidth - step * (count - 1)) / 2
    // The card that the keyboard is on.
    property int cursor: 0
    readonly property int current: Math.max(0, Math.min(cursor, count - 1))

    function keyAt(index: int): string {
        return (cards.itemAt(index) as HandCard)?.key ?? "";
    }

    function pickAt(index: int) {
        if (index >= count)
            return;
        cursor = index;
        forceActiveFocus();
        table.pick(keyAt(index));
    }

    function moveCursor(by: int) {
        table.cancel();
        cursor = (current + by + count) % Math.max(1, count);
    }

    function playCurrent() {
        if (match.animating)
            return match.skip();
        const card = cards.itemAt(current) as HandCard;
        if (!card)
            return;
        const playable = card.playable;
        table.select(card.key);
        if (playable || card.selected)
            table.playSelected();
    }

    function spitCurrent() {
        if (match.game !== "ring")
            return;
        match.skip();
        if (match.ring.canSpit && !table.selectedCard)
            table.select(keyAt(current));
        match.ring.spitSelected();
    }

    objectName: "hand"
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Your hand")
    Keys.onLeftPressed: moveCursor(-1)
    Keys.onRightPressed: moveCursor(1)
    Keys.onReturnPressed: event => { if (!event.isAutoRepeat) playCurrent(); }
    Keys.onEnterPressed: event => { if (!event.isAutoRepeat) playCurrent(); }

    Repeater {
        id: cards
        model: row.table.hand

        HandCard {
            match: row.match
            inspector: row.inspector
            ghost: dragged
            cardWidth: row.cardWidth
            fullWidth: row.fullWidth
            place: row.start + index * row.step
            fan: row.count < 2 ? 0 : 2 * index / (row.count - 1) - 1
            width: index === row.count - 1 ? row.cardWidth : Math.min(row.step, row.cardWidth)
            height: row.height
            tagRoom: row.step + (row.step < row.cardWidth ? 0 : 2)
            focus: index === row.current
            onTouched: row.cursor = index
        }
    }
    DraggedCard {
        id: dragged
        table: row.table
    }
}
