pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Enlarges the card or troop of a Peek, clear of it and inside the table.
Item {
    id: inspector

    required property TableModel table
    // Whether it follows the keyboard focus.
    property bool pinned: false
    // While there is something else to watch, a resting pointer is not enough.
    property bool shy: false

    // A Peek; that type cannot be named here, as it names this one.
    property var source: null
    property bool due: false
    readonly property tableCloseUp details: due && source ? source.details : table.closeUp("")

    function show(peek: Item, atOnce: bool) {
        const browsing = due;
        source = peek;
        due = atOnce || browsing;
        if (!due)
            delay.restart();
    }

    function hide(peek: Item) {
        if (source !== peek)
            return;
        delay.stop();
        source = null;
        due = false;
    }

    Timer {
        id: delay
        interval: 650
        onTriggered: inspector.due = true
    }
    OnDemand {
        active: inspector.details.cardId !== ""

        sourceComponent: CardDetail {
            readonly property tableCloseUp details: inspector.details
            readonly property rect near: inspector.source?.mapToItem(inspector, 0, 0, inspector.source.width, inspector.source.height)
                ?? Qt.rect(0, 0, 0, 0)
            readonly property bool above: inspector.source?.above ?? false

            function within(wanted: real, size: real, room: real): real {
                return Math.max(8, Math.min(wanted, room - size - 8));
            }

            objectName: "closeUp"
            flipped: near.x + near.width / 2 > inspector.width * (above ? 0.6 : 0.5)
            x: within(above ? near.x + near.width / 2 - (flipped ? width - cardWidth / 2 : cardWidth / 2)
                : flipped ? near.x - width - 20 : near.x + near.width + 20, width, inspector.width)
            y: within(above ? near.y - height - 56 : near.y - 60, height, inspector.height)
            cardWidth: 240
            card: inspector.table.card(details.cardId)
            cost: details.cost
            attack: details.attack
            defence: details.defence
            changes: Array.from(details.changes)
            extraKeywords: Array.from(details.keywords)
        }
    }
}
