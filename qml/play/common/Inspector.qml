pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Enlarges the card or troop of a Peek, clear of it, of its targets and of the prompt.
Item {
    id: inspector

    required property TableModel table
    // Whether it follows the keyboard focus.
    property bool pinned: false
    // While there is something else to watch, a resting pointer is not enough.
    property bool shy: false
    // The line that a card of the hand is shown above.
    property real floor: height
    // The left edges of the targets of `details`, and their width.
    property list<real> targets
    property real targetWidth
    // Whether the card is shown, and not only its notes.
    readonly property bool enlarges: (shown.item as CardDetail)?.cardWidth > 0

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
        id: shown
        active: inspector.details.cardId !== ""

        sourceComponent: CardDetail {
            readonly property tableCloseUp details: inspector.details
            readonly property rect near: inspector.source?.mapToItem(inspector, 0, 0, inspector.source.width, inspector.source.height)
                ?? Qt.rect(0, 0, 0, 0)
            readonly property bool above: inspector.source?.above ?? false
            readonly property real fullWidth: 240 + Theme.gap + notesWidth
            readonly property bool onRight: near.x + near.width / 2 > inspector.width * (above ? 0.6 : 0.5)
            // Negative if it would cover a target wherever it stood.
            readonly property real clearX: nearestClear(above ? near.x + near.width / 2 - (onRight ? fullWidth - 120 : 120)
                : onRight ? near.x - fullWidth - 20 : near.right + 20)

            function nearestClear(wanted: real): real {
                const edges = Array.from(inspector.targets).concat(above ? [] : [near.x]);
                const span = above ? inspector.targetWidth : near.width;
                let best = -1;
                for (let left = 8; left <= inspector.width - fullWidth - 8; left += 4) {
                    if ((best < 0 || Math.abs(left - wanted) < Math.abs(best - wanted))
                            && edges.every(edge => edge + span <= left || edge >= left + fullWidth))
                        best = left;
                }
                return best;
            }

            objectName: "closeUp"
            flipped: clearX < 0 || onRight
            // With no room over the board, the notes alone stand in the corner.
            x: Math.max(8, clearX)
            y: Math.max(8, clearX < 0 ? inspector.height - height - 8
                : Math.min(above ? Infinity : near.y - 60, inspector.floor - height))
            cardWidth: clearX < 0 ? 0 : 240
            card: inspector.table.card(details.cardId)
            cost: details.cost
            attack: details.attack
            defence: details.defence
            changes: Array.from(details.changes)
            extraKeywords: Array.from(details.keywords)
        }
    }
}
