import QtQuick
import RindRing

// Says by shape, not by colour alone, that a cell can be chosen. It breathes twice, then rests.
Item {
    id: sign

    // A CellUse.
    property int use
    property bool occupied
    readonly property bool fills: use === CellUse.Place || use === CellUse.Summon

    objectName: "litCell"

    Box {
        id: disc
        x: 52 - width / 2
        y: sign.occupied ? 96 : 32
        width: sign.occupied ? 32 : 40
        height: width
        radius: width / 2
        color: sign.use === CellUse.Attack ? Theme.coral : Theme.lime
        border.color: Theme.ink
        border.width: sign.occupied ? 2 : 0

        Icon {
            anchors.centerIn: parent
            name: sign.fills ? "plus" : sign.use === CellUse.Move ? "crown" : sign.use === CellUse.Pick ? "step" : "target"
            size: sign.occupied ? 24 : 28
            color: Theme.ink
        }
        SequentialAnimation on scale {
            running: !Theme.reducedMotion
            loops: 2

            NumberAnimation { to: 1.15; duration: 600; easing.type: Easing.InOutSine }
            NumberAnimation { to: 1; duration: 600; easing.type: Easing.InOutSine }
        }
    }
    PlainLabel {
        x: 8
        y: 78
        width: 88
        height: 24
        visible: !sign.occupied
        text: sign.fills ? qsTr("Place here") : sign.use === CellUse.Move ? qsTr("Move here") : qsTr("This lane")
        size: 16
        weight: Font.Bold
        color: Theme.white
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
}
