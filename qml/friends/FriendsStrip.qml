pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// On the home screen: Host, Join, and the unfinished matches with friends.
Panel {
    id: strip

    readonly property bool loaded: matches.loaded
    property friendLine latest

    implicitHeight: 67
    radius: 20

    FriendMatches {
        id: matches
        onRowsChanged: strip.latest = at(0)
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: Theme.gap

        Icon { name: "globe"; size: 32; color: Theme.cheese }
        Heading {
            text: qsTr("With a friend")
            color: Theme.cheese
        }
        PlainLabel {
            Layout.fillWidth: true
            visible: matches.count === 0
            text: qsTr("On two computers, with no account.")
            color: Theme.mute
        }
        PosterButton {
            objectName: "resumeFriend"
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            visible: matches.count > 0
            tone: strip.latest.yourMove ? "good" : "plain"
            iconName: "play"
            text: `${strip.latest.title} · ${strip.latest.standing}`
            onClicked: Navigation.open("friend", {request: strip.latest.request})
        }
        PosterButton {
            objectName: "friendMatches"
            visible: matches.count > 0
            iconName: "history"
            text: qsTr("All (%1)").arg(matches.count)
            Accessible.description: qsTr("Unfinished matches with friends")
            onClicked: all.open()
        }
        Item { Layout.fillWidth: true; Layout.preferredWidth: 0; visible: matches.count > 0 }
        PosterButton {
            objectName: "host"
            iconName: "export"
            text: qsTr("Host")
            Accessible.description: qsTr("Invite a friend on another computer")
            onClicked: Navigation.open("host")
        }
        PosterButton {
            objectName: "join"
            iconName: "import"
            text: qsTr("Join")
            Accessible.description: qsTr("Take a friend’s invitation")
            onClicked: Navigation.open("join")
        }
    }
    SheetOnDemand {
        id: all
        sourceComponent: FriendMatchesSheet { rows: matches }
    }
}
