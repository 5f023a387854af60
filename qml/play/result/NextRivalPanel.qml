import QtQuick
import RindRing

// The character to meet next, whom this match may have unlocked.
Pressable {
    id: panel

    required property ladderFoe foe
    property bool unlocked
    // The portrait over the name, to leave room beside it.
    property bool narrow

    objectName: "nextRival"
    implicitWidth: 150
    implicitHeight: narrow ? 184 : 126
    text: qsTr("Next rival: %1").arg(foe.name)
    Accessible.description: (unlocked ? title.text + ". " : "") + foe.style

    background: Panel {
        color: panel.hovered ? Theme.stone : Theme.cellar
        border.color: panel.unlocked ? Theme.cheese : Theme.stone

        FocusRing { visible: panel.showsFocus }
    }

    Portrait {
        id: picture
        x: panel.narrow ? (panel.width - width) / 2 : 12
        y: panel.narrow ? 16 : (panel.height - height) / 2
        size: 92
        side: 1
        face: panel.foe.face
    }
    Column {
        x: panel.narrow ? 12 : picture.x + picture.width + 12
        y: panel.narrow ? 118 : (panel.height - height) / 2
        width: parent.width - x - 12

        Caption {
            id: title
            objectName: "nextRivalTitle"
            width: parent.width
            text: panel.unlocked ? qsTr("Unlocked") : qsTr("Next rival")
            color: panel.unlocked ? Theme.cheese : Theme.mute
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: panel.narrow ? Text.AlignHCenter : Text.AlignLeft
            Accessible.ignored: true
        }
        Heading {
            width: parent.width
            height: 34
            text: panel.foe.name
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: panel.narrow ? Text.AlignHCenter : Text.AlignLeft
            Accessible.ignored: true
        }
        PlainLabel {
            width: parent.width
            height: 48
            visible: !panel.narrow
            text: panel.foe.style
            size: 15
            color: Theme.mute
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            verticalAlignment: Text.AlignTop
            Accessible.ignored: true
        }
    }
}
