pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Enlarges a card beside the item that stands for it. It fills the page and takes no input.
Item {
    id: peek

    property Item owner
    property cardData card
    property bool shown: false
    property rect beside
    // A list on the right of the page, which the card must leave in sight.
    property Item clearOf
    property real room
    // The last one pointed at or stepped on, whether or not it was enlarged.
    property cardData lastCard

    // After a moment's rest, unless `now`.
    function show(item: Item, card: cardData, now: bool) {
        owner = item;
        peek.card = card;
        lastCard = card;
        beside = item.mapToItem(peek, 0, 0, item.width, item.height);
        room = clearOf?.visible ? clearOf.mapToItem(peek, 0, 0).x : width;
        shown = now;
        rest.restart();
    }

    function hide(item: Item) {
        if (owner === item)
            owner = null;
    }

    anchors.fill: parent
    z: 5
    visible: shown && owner !== null && card.valid
    enabled: false

    Timer {
        id: rest
        interval: 600
        onTriggered: peek.shown = true
    }
    WhenSeen {
        sourceComponent: Panel {
            readonly property real after: peek.beside.x + peek.beside.width + 4

            objectName: "peek"
            x: detail.flipped ? Math.max(4, Math.min(peek.beside.x, peek.room) - width - 4) : after
            y: Math.max(4, Math.min(peek.beside.y - 40, peek.height - height - 8))
            width: detail.width + 32
            height: detail.height + 32
            radius: 22

            CardDetail {
                id: detail
                anchors.centerIn: parent
                card: peek.card
                cardWidth: 240
                flipped: peek.beside.x + peek.beside.width + width + 40 > peek.room
            }
        }
    }
}
