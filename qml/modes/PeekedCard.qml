import QtQuick
import RindRing

// A card that is enlarged while the pointer rests on it.
CardFace {
    id: face

    property CardPeek peek

    HoverHandler {
        onHoveredChanged: hovered ? face.peek?.show(face, face.card, false) : face.peek?.hide(face)
    }
}
