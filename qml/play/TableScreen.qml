import QtQuick
import RindRing

Page {
    id: screen

    property tableRequest request
    readonly property MatchController match: MatchController { objectName: "match" }

    topBar: false
    shortcuts: table.shortcuts
    settled: match.settled

    Component.onCompleted: launcher.launch(match, request)

    MatchSaver { match: screen.match }
    MatchLauncher {
        id: launcher
        onFailed: why => {
            Problems.report(why);
            Navigation.home();
        }
    }
    PlayTable {
        id: table
        anchors.fill: parent
        match: screen.match
        focus: true
        onLeaveRequested: Navigation.home()
    }
}
