import QtQuick
import QtQuick.Layouts
import RindRing

// The set's schools, one at a time.
Column {
    id: form

    required property SchoolEditor schools
    readonly property bool any: schools.schoolId !== ""

    spacing: 8

    Caption { text: qsTr("Schools") }
    PlainLabel {
        width: form.width
        text: qsTr("A deck may hold a school’s cards only with one of its leaders. A card’s school is chosen on the card.")
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    RowLayout {
        width: form.width
        visible: form.any
        spacing: 6

        SchoolBadge {
            school: form.schools.school
            size: 36
        }
        InlinePicker {
            objectName: "school"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            label: qsTr("School")
            options: form.schools.options
            value: form.schools.schoolId
            onChosen: id => form.schools.schoolId = id
        }
        IconButton {
            objectName: "removeSchool"
            iconName: "trash"
            text: qsTr("Remove this school")
            onClicked: form.schools.remove()
        }
    }
    FormGroup {
        width: form.width
        bottomPadding: 0
        group: Form.Basics
        fields: form.schools.fields
        onChanged: (key, value) => form.schools.setValue(key, value)
    }
    PosterButton {
        objectName: "newSchool"
        iconName: "plus"
        text: qsTr("New school")
        onClicked: naming.ask("")
    }
    Item {
        visible: false

        NameSheet {
            id: naming
            title: qsTr("New school")
            confirmText: qsTr("Add")
            onNamed: name => form.schools.add(name, false)
        }
    }
}
