import QtQuick
import QtQuick.Templates as T
import RindRing

// One line of text to type.
T.TextField {
    id: field

    property string iconName

    implicitWidth: 260
    implicitHeight: 38
    leftPadding: iconName ? 42 : 16
    rightPadding: 16
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.ink
    selectionColor: Theme.blue
    selectedTextColor: Theme.white
    selectByMouse: true
    font.family: Theme.sans
    font.pixelSize: Theme.fontSize(17)
    font.weight: Font.Medium
    font.hintingPreference: Font.PreferNoHinting
    Accessible.name: placeholderText

    background: Box {
        radius: height / 2
        color: Theme.paper

        Icon {
            x: 10
            anchors.verticalCenter: parent.verticalCenter
            name: field.iconName
            size: 28
            color: Theme.soft
        }
        PlainLabel {
            anchors.fill: parent
            anchors.leftMargin: field.leftPadding
            anchors.rightMargin: field.rightPadding
            visible: field.text === "" && field.preeditText === ""
            text: field.placeholderText
            color: Theme.soft
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        FocusRing {
            visible: field.activeFocus
            radius: height / 2
        }
    }
}
