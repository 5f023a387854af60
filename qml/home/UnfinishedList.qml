pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The matches that wait for the user, apart from one that the big panel offers.
Column {
    id: list

    required property HomeOutlook outlook
    required property FriendMatches friends
    property friendLine latest

    component Waiting: PosterButton {
        anchors.right: parent.right
        width: Math.min(implicitWidth, list.width)
        implicitHeight: 40
        horizontalPadding: 12
        iconName: "pause"
    }
    component WaitingMatch: Waiting {
        property matchLine line

        objectName: "resume:" + Names.gameKey(line.game)
        visible: line.resumable
        text: line.game === Game.Ring ? qsTr("Unfinished Ring match") : qsTr("Unfinished Affinage match")
        Accessible.description: `${line.title}, ${line.when}`
        onClicked: Navigation.open("table", {request: TableRequests.resume(line.key)})
    }

    spacing: 6

    Connections {
        target: list.friends

        function onRowsChanged() {
            list.latest = list.friends.at(0);
        }
    }
    Waiting {
        objectName: "resumeFriend"
        visible: list.friends.count > 0
        tone: list.latest.yourMove ? "good" : "plain"
        iconName: "globe"
        text: `${list.latest.title} · ${list.latest.standing}`
        onClicked: Navigation.open("friend", {request: list.latest.request})
    }
    Waiting {
        objectName: "friendMatches"
        visible: list.friends.count > 0
        iconName: "history"
        text: qsTr("All matches with friends (%1)").arg(list.friends.count)
        onClicked: all.open()
    }
    WaitingMatch {
        line: list.outlook.match
        visible: line.resumable && list.outlook.next !== NextStep.Match
    }
    WaitingMatch { line: list.outlook.otherMatch }
    SheetOnDemand {
        id: all
        sourceComponent: FriendMatchesSheet { rows: list.friends }
    }
}
