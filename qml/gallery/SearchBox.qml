import QtQuick
import RindRing

// The query of a CardGallery, with its help, and a hint under the spot where it is broken.
Field {
    id: box

    required property CardGallery gallery
    readonly property searchFault fault: gallery.fault
    // A query that is being typed is often broken for a moment, so the hint waits for a pause.
    readonly property bool hinting: fault.hint !== "" && !pause.running

    signal wantsHelp

    function placeOf(position: int): real {
        const place = positionToRectangle(Math.min(position, length)).x + leftPadding;
        return Math.max(leftPadding, Math.min(place, width - rightPadding));
    }

    objectName: "search"
    iconName: "search"
    rightPadding: 40
    placeholderText: width > 285 * Theme.textScale ? qsTr("Search name or rules") : qsTr("Search")
    maximumLength: 200
    text: gallery.query
    Accessible.description: fault.hint
    onTextEdited: {
        pause.restart();
        gallery.query = text;
    }
    Keys.onEscapePressed: event => {
        event.accepted = text !== "";
        gallery.query = "";
    }

    Timer {
        id: pause
        interval: 500
    }
    Chip {
        objectName: "searchHelp"
        x: parent.width - width - 4
        y: 4
        width: 30
        height: 30
        horizontalPadding: 0
        text: "?"
        Accessible.name: qsTr("Search help")
        role: Accessible.Button
        onClicked: box.wantsHelp()
    }
    Rectangle {
        id: spot
        objectName: "queryFault"
        x: box.hinting && box.cursorRectangle.x >= 0 ? box.placeOf(box.fault.start) : 0
        y: parent.height - 9
        width: box.hinting ? Math.max(8, box.placeOf(box.fault.end) - x) : 0
        height: 3
        visible: box.hinting
        color: Theme.red
    }
    Panel {
        x: Math.max(0, spot.x - 24)
        y: parent.height + 4
        width: hint.width + 24
        height: hint.height + 16
        visible: box.hinting
        color: Theme.coral
        border.color: Theme.ink

        PlainLabel {
            id: hint
            objectName: "queryHint"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, 460 * Theme.textScale)
            text: box.fault.hint
            size: 16
            weight: Font.Bold
            color: Theme.ink
            wrapMode: Text.Wrap
            Accessible.role: Accessible.AlertMessage
        }
    }
}
