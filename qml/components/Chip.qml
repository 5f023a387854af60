import QtQuick
import RindRing

Pressable {
    id: chip

    property string iconName
    // Shows that kind's emblem.
    property string kind
    // Or that school's.
    property schoolData school
    property bool selected: false
    readonly property color textColor: selected ? Theme.ink : Theme.paper

    implicitWidth: Math.max(implicitHeight, row.implicitWidth + leftPadding + rightPadding)
    implicitHeight: 36
    leftPadding: kind || school.key ? 6 : horizontalPadding
    horizontalPadding: 14
    opacity: enabled ? 1 : 0.45
    role: Accessible.CheckBox
    isOn: selected

    background: Box {
        radius: height / 2
        color: chip.selected ? Theme.cheese : chip.hovered ? Theme.stone : Theme.cellar
        border.color: chip.selected ? Theme.ink : Theme.stone
        border.width: 2

        FocusRing {
            visible: chip.showsFocus
            radius: height / 2
        }
    }
    Item {
        anchors.fill: parent
        anchors.leftMargin: chip.leftPadding
        anchors.rightMargin: chip.rightPadding

        Row {
            id: row
            anchors.centerIn: parent
            spacing: 6

            KindBadge {
                anchors.verticalCenter: parent.verticalCenter
                visible: chip.kind !== ""
                kind: chip.kind
                size: 26
            }
            SchoolBadge {
                anchors.verticalCenter: parent.verticalCenter
                visible: chip.school.key !== ""
                school: chip.school
                size: 24
            }
            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: name !== ""
                name: chip.iconName
                size: 20
                color: chip.textColor
            }
            PlainLabel {
                anchors.verticalCenter: parent.verticalCenter
                visible: chip.display !== Pressable.IconOnly
                text: chip.text
                weight: chip.selected ? Font.Bold : Font.DemiBold
                color: chip.textColor
                Accessible.ignored: true
            }
        }
    }
}
