import QtQuick
import RindRing

// Makes its parent something that the Inspector enlarges.
Item {
    id: peek

    required property Inspector inspector
    property tableCloseUp details
    property bool pointed: false
    property bool focused: false
    property bool held: false
    // Otherwise the card is shown beside it.
    property bool above: false

    readonly property bool urgent: held || (focused && inspector.pinned)
    readonly property bool wanted: (pointed && !inspector.shy) || urgent

    function showNow() {
        inspector.show(peek, true);
    }

    anchors.fill: parent
    onWantedChanged: wanted ? inspector.show(peek, urgent) : inspector.hide(peek)
    onUrgentChanged: if (urgent) showNow()
}
