import QtQuick
import RindRing

// The pointer's hold on a card of the builder. Only a sideways pull drags it, so lists still scroll.
MouseArea {
    id: handle

    required property CardDrag carrier
    required property cardData card
    property bool ofDeck: false
    property bool draggable: true
    property real pressX
    // Stays true until the next press, so that the click which ends a drag can be passed over.
    property bool dragged: false

    hoverEnabled: true
    preventStealing: dragged
    onPressed: mouse => {
        pressX = mouse.x;
        dragged = false;
    }
    onPositionChanged: mouse => {
        if (draggable && !dragged && pressedButtons & Qt.LeftButton && card.valid && Math.abs(mouse.x - pressX) > 14) {
            dragged = true;
            carrier.begin(card, ofDeck);
        }
        if (dragged && pressed)
            carrier.place = mapToItem(carrier, mouse.x, mouse.y);
    }
    onReleased: if (dragged) carrier.drop()
    onCanceled: carrier.active = false
}
