import QtQuick
import RindRing

// A card that the other boxer is known to hold, small until it is pointed at.
CardFace {
    id: seen

    required property RingModel table
    required property Inspector inspector
    required property string cardId

    objectName: "seen:" + cardId
    width: 62
    z: activeFocus ? 1 : 0
    card: table.card(cardId)
    activeFocusOnTab: true
    Accessible.name: qsTr("In their hand: %1").arg(shown.spoken)

    FocusRing { visible: seen.activeFocus && Navigation.byKeyboard }
    Peek {
        inspector: seen.inspector
        pointed: Navigation.byKeyboard ? seen.activeFocus : hover.hovered
        focused: seen.activeFocus
        details: seen.table.closeUp(seen.cardId)
    }
    HoverHandler { id: hover }
}
