import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    id: part

    required property SetEditor editor
    readonly property bool ring: editor.game === Game.Ring

    anchors.fill: parent
    spacing: Theme.gap

    FormPanel {
        id: numbers
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 4

        FormGroup {
            width: numbers.innerWidth
            title: qsTr("House numbers")
            group: Form.Basics
            fields: part.editor.houseFields
            onChanged: (key, value) => part.editor.setHouseValue(key, value)
        }
    }
    FormPanel {
        id: variants
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 5
        spacing: Theme.gap

        FormGroup {
            width: variants.innerWidth
            visible: !part.ring
            title: qsTr("Variants")
            group: Form.Variants
            fields: part.editor.houseFields
            onChanged: (key, value) => part.editor.setHouseValue(key, value)
        }
        Art {
            width: variants.innerWidth
            height: 200
            name: part.ring ? "parts/bout-diagram" : "parts/board-diagram"
        }
        PlainLabel {
            width: variants.innerWidth
            text: qsTr("What differs from the set that this one came from is shown in yellow. The cards’ text, the tables and the printed rules follow these choices.")
                + "\n\n" + qsTr("Whatever the cards, a match that is still going after 5,000 moves is a draw.")
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        EditorNote {
            width: variants.innerWidth
            editor: part.editor
        }
    }
}
