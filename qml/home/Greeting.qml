import QtQuick
import RindRing

// The user's avatar and name, which lead to their locker.
Pressable {
    id: greeting

    property bool newcomer

    objectName: "locker"
    implicitHeight: 92
    text: qsTr("Your locker")
    Accessible.description: Array.from([Locker.name, tally.text]).filter(part => part).join(", ")
    onClicked: Navigation.open("locker")

    background: Box {
        radius: 12
        color: greeting.hovered ? Theme.stone : "transparent"

        FocusRing { visible: greeting.showsFocus }
    }

    Portrait {
        x: 8
        anchors.verticalCenter: parent.verticalCenter
        size: 74
        face: Locker.face
        border.color: Theme.cheese
    }
    PlainLabel {
        x: 94
        y: 6
        height: 24
        text: greeting.newcomer ? qsTr("Welcome,") : qsTr("Welcome back,")
        color: Theme.mute
        Accessible.ignored: true
    }
    Heading {
        objectName: "playerName"
        x: 94
        y: 28
        width: parent.width - x - 8
        height: 36
        text: Locker.name || qsTr("little mouse")
        font.pixelSize: 29
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 17
        elide: Text.ElideRight
        Accessible.ignored: true
    }
    Icon {
        x: 93
        y: 66
        name: Locker.name || Locker.earnedCount > 0 ? "trophy" : "edit"
        size: 19
        color: Theme.cheese
    }
    PlainLabel {
        id: tally
        x: 116
        y: 64
        width: parent.width - x - 8
        height: 22
        text: Locker.name || Locker.earnedCount > 0 ? qsTr("%n achievement(s) of %1", "", Locker.earnedCount).arg(Locker.achievementCount)
                                                    : qsTr("Choose a name and a look")
        size: 15
        color: Theme.mute
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
}
