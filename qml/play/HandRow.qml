pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The viewer's cards. When they no longer fit side by side they shrink a little, then overlap,
// then stand in two rows so that each picture still shows.
FocusScope {
    id: hand

    required property MatchController match
    required property Inspector inspector

    readonly property TableModel table: match.table
    readonly property int count: table.hand.count
    readonly property real fullWidth: (height - 62) / 1.4
    readonly property real cardWidth: Math.max(0.76 * fullWidth, Math.min(fullWidth, Math.floor(width / Math.max(1, count)) - 10))
    readonly property int across: (count + 1) * cardWidth * 0.55 > width ? Math.ceil(count / 2) : count
    readonly property real step: across < 2 ? cardWidth
        : Math.min(cardWidth + 14, (width - cardWidth - 8) / (across - 1))
    readonly property real start: (width - cardWidth - step * (across - 1)) / 2
    // How far the back row stands above the front one.
    readonly property real tier: height - 1.4 * cardWidth - 44
    // The key of the card under the pointer. A MouseArea made there may never learn that it left.
    property string pointed
    property HandCard lifted
    // What a raised card takes from its neighbours, on both sides together.
    readonly property real swell: lifted?.raised && across === count ? lifted.lift * (1.1 * fullWidth - cardWidth) : 0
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
        if (table.selectedCard)
            table.cancel();
        cursor = (current + by + count) % Math.max(1, count);
    }

    function playCurrent() {
        if (match.animating)
            return match.skip();
        const card = cards.itemAt(current) as HandCard;
        if (!card)
            return;
        const playable = card.row.playable;
        table.select(card.key);
        if (playable || card.selected)
            table.playSelected();
    }

    function spitCurrent() {
        if (match.game !== Game.Ring)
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
        model: hand.table.hand

        HandCard {
            id: slot

            readonly property int column: index % Math.max(1, hand.across)
            readonly property int away: index - (hand.lifted?.index ?? index)
            readonly property bool twoRows: hand.across < hand.count

            match: hand.match
            inspector: hand.inspector
            ghost: dragged
            cardWidth: hand.cardWidth
            fullWidth: hand.fullWidth
            place: hand.start + column * hand.step
            fan: hand.across < 2 || twoRows ? 0 : 2 * column / (hand.across - 1) - 1
            rowHeight: hand.height
            restShift: !twoRows ? 0 : behind ? 14 - hand.tier - 8 : 14
            y: twoRows && !behind ? hand.tier + 22 : 16
            width: column === hand.across - 1 ? hand.cardWidth : Math.min(hand.step, hand.cardWidth)
            height: (behind ? hand.tier + 22 : hand.height) - y
            tagRoom: behind ? 0 : hand.step + (hand.step < hand.cardWidth ? 0 : 2)
            behind: twoRows && index < hand.across
            covered: behind || (hand.step < hand.cardWidth && column < hand.across - 1 && index < hand.count - 1)
            // Each card further off closes its gap, so that the last stays clear of the panels.
            aside: Math.sign(away) * Math.max(0, hand.swell * (1 - Math.sign(away) * (hand.lifted?.fan ?? 0)) / 2 - 9 * Math.abs(away) + 5)
            focus: index === hand.current
            hovered: key === hand.pointed
            onRaisedChanged: if (raised) hand.lifted = slot
            onTouched: hand.cursor = index
            onPointedAt: over => {
                if (over || hovered)
                    hand.pointed = over ? key : "";
            }
        }
    }
    DraggedCard {
        id: dragged
        table: hand.table
    }
}
