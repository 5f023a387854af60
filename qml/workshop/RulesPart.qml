import QtQuick
import QtQuick.Layouts
import RindRing

RowLayout {
    id: part

    required property SetEditor editor
    required property SchoolEditor schools
    readonly property bool ring: editor.game === Game.Ring

    anchors.fill: parent
    spacing: Theme.gap

    FormPanel {
        id: numbers
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 4
        spacing: 4

        FormGroup {
            width: numbers.innerWidth
            title: qsTr("House rules")
            group: Form.Basics
            fields: part.editor.houseFields
            onChanged: (key, value) => part.editor.setHouseValue(key, value)
        }
        EditorNote {
            width: numbers.innerWidth
            editor: part.editor
        }
    }
    FormPanel {
        id: variants
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 6

        FormGroup {
            width: variants.innerWidth
            bottomPadding: 0
            title: qsTr("Variants")
            group: Form.Preset
            fields: part.editor.houseFields
            onChanged: (key, value) => part.editor.setHouseValue(key, value)
        }
        PlainLabel {
            width: variants.innerWidth
            bottomPadding: 10
            text: part.ring ? qsTr("Without our additions: only a knockout wins, a winded boxer may answer with a free card, and there is no redraw.")
                : qsTr("Without our additions: chiefs guard each other, a seal covers its whole line, and there is no fatigue and no redraw.")
            size: 16
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        FormGroup {
            width: variants.innerWidth
            group: Form.Variants
            fields: part.editor.houseFields
            onChanged: (key, value) => part.editor.setHouseValue(key, value)
        }
        PlainLabel {
            width: variants.innerWidth
            text: qsTr("What differs from the set that this one came from is shown in yellow. The cards’ text, the tables and the printed rules follow these choices.")
                + " " + qsTr("Whatever the cards, a match that is still going after 5,000 moves is a draw.")
            size: 16
            color: Theme.mute
            wrapMode: Text.Wrap
        }
    }
    FormPanel {
        id: schoolPanel
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 3.6

        SchoolsForm {
            width: schoolPanel.innerWidth
            schools: part.schools
        }
    }
}
