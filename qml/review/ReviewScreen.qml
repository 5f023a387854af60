pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: screen

    // Its id, or the key that a table saved it under; by default the latest finished match.
    property int matchId
    property string matchKey
    // By default the turning point.
    property int move: -1
    property bool bothHands: false
    readonly property Replay replay: grades.replay

    function nextMistake() {
        if (!grades.seekMistake())
            Navigation.notify(grades.complete ? qsTr("No mistake on this side") : qsTr("No mistake found yet"));
    }

    function takeOver() {
        if (replay.canTakeOver)
            Navigation.replace("table", {request: replay.takeOver()});
    }

    function sayVerdict() {
        stage.table.announce(verdict.spoken);
    }

    function perform(key: int): bool {
        switch (key) {
        case Qt.Key_Left: replay.seek(replay.position - 1); break;
        case Qt.Key_Right: replay.step(); break;
        case Qt.Key_Up: moves.stepRows(-1); break;
        case Qt.Key_Down: moves.stepRows(1); break;
        case Qt.Key_PageUp: replay.jumpTurn(-1); break;
        case Qt.Key_PageDown: replay.jumpTurn(1); break;
        case Qt.Key_Home: replay.seek(0); break;
        case Qt.Key_End: replay.seek(replay.length); break;
        case Qt.Key_Space: replay.playing = !replay.playing; break;
        case Qt.Key_N: nextMistake(); break;
        case Qt.Key_V: replay.side = 1 - replay.side; break;
        case Qt.Key_B: bothHands = !bothHands; break;
        case Qt.Key_Escape: Navigation.back(); break;
        default: return false;
        }
        return true;
    }

    topBar: false
    settled: !replay.loading && !grades.job.running && !replay.match.animating
    shortcuts: [
        {keys: "← →", action: qsTr("Previous move, next move")},
        {keys: "↑ ↓", action: qsTr("Move through the list")},
        {keys: qsTr("Page Up, Page Down"), action: qsTr("Previous turn, next turn")},
        {keys: qsTr("Home, End"), action: qsTr("Start, end of the match")},
        {keys: qsTr("Space"), action: qsTr("Play or pause")},
        {keys: "N", action: qsTr("Next mistake")},
        {keys: "V, B", action: qsTr("The other player’s view, both hands")},
        {keys: "L, D, P", action: qsTr("Log, deck lists, discard piles")}
    ]

    Keys.onPressed: event => event.accepted = !(event.modifiers & Qt.ControlModifier) && replay.matchId > 0
                                              && (perform(event.key) || stage.table.handleKey(event))
    Component.onCompleted: grades.open(matchId, matchKey, move)

    MatchReview { id: grades }
    Connections {
        target: grades

        function onVerdictChanged() {
            if (!screen.replay.playing && !grades.job.running && !screen.replay.inVariation)
                Later.call(screen.sayVerdict);
        }
    }

    Item {
        id: left
        x: 12
        y: 8
        width: right.x - 24
        height: parent.height - 20
        visible: screen.replay.matchId > 0

        RowLayout {
            id: header
            z: 2
            width: parent.width
            spacing: 8

            IconButton {
                objectName: "leaveReview"
                iconName: "back"
                text: qsTr("Back")
                onClicked: Navigation.back()
            }
            Heading {
                Layout.fillWidth: true
                text: qsTr("Review")
                color: Theme.cheese
                fontSizeMode: Text.HorizontalFit
            }
            Choice {
                objectName: "seat"
                label: qsTr("Whose view")
                options: Array.from([0, 1], side => {
                    const name = screen.replay.names[side];
                    return {value: side, text: name.length > 12 ? name.slice(0, 11) + "…" : name};
                })
                value: screen.replay.side
                onChosen: side => screen.replay.side = side
            }
            Chip {
                objectName: "bothHands"
                iconName: "eye"
                text: qsTr("Both hands")
                selected: screen.bothHands
                onClicked: screen.bothHands = !screen.bothHands
            }
            PosterButton {
                objectName: "takeOver"
                enabled: screen.replay.canTakeOver
                iconName: "player"
                text: qsTr("Take over")
                Accessible.description: qsTr("Plays on from here against the computer, as a new, assisted match")
                onClicked: screen.takeOver()
            }
        }
        ScaledTable {
            id: stage
            y: header.height + 8
            width: parent.width
            height: timeline.y - y - 10
            match: screen.replay.match
            arrows: grades.arrows
            aside: Item {
                width: screen.bothHands ? 440 : 0
                height: parent?.height ?? 0
                visible: screen.bothHands

                OpenCards {
                    objectName: "otherHand"
                    anchors.fill: parent
                    anchors.bottomMargin: 16
                    title: qsTr("The other hand")
                    titleSize: 18
                    cards: screen.replay.otherHand
                }
            }
            onLeaveRequested: Navigation.back()

            Tag {
                anchors.horizontalCenter: parent.horizontalCenter
                y: -12
                visible: screen.replay.inVariation
                iconName: "hint"
                text: qsTr("The better move, which was not played")
                color: Theme.lime
                textColor: Theme.ink
            }
        }
        Panel {
            id: timeline
            y: parent.height - height
            width: parent.width
            height: 166

            RowLayout {
                id: transport
                x: Theme.margin
                y: 6
                z: 1
                width: parent.width - 2 * x + 6
                spacing: Theme.gap

                Heading {
                    Layout.fillWidth: true
                    text: screen.replay.match.yourSide >= 0 ? qsTr("Your chance of winning")
                        : qsTr("Win chance: %1").arg(screen.replay.names[screen.replay.side])
                    size: 20
                    elide: Text.ElideRight
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 16
                }
                ReplayControls { replay: screen.replay }
                PosterButton {
                    objectName: "nextMistake"
                    text: qsTr("Next mistake")
                    onClicked: screen.nextMistake()
                }
            }
            ChanceGraph {
                anchors.fill: parent
                anchors.margins: 14
                anchors.leftMargin: 56
                anchors.topMargin: transport.height + 14
                focus: true
                review: grades
            }
        }
    }
    ColumnLayout {
        id: right
        x: parent.width - width - 12
        y: 10
        width: 404
        height: parent.height - 22
        visible: left.visible
        spacing: 8

        AccuracyPanel {
            Layout.fillWidth: true
            review: grades
        }
        Panel {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Heading {
                x: Theme.gap
                anchors.verticalCenter: onlyMistakes.verticalCenter
                text: qsTr("Moves")
                size: 20
            }
            Chip {
                id: onlyMistakes
                objectName: "mistakesOnly"
                x: parent.width - width - 8
                y: 6
                iconName: "filter"
                text: qsTr("Mistakes only")
                selected: grades.mistakesOnly
                onClicked: grades.mistakesOnly = !grades.mistakesOnly
            }
            MoveList {
                id: moves
                anchors.fill: parent
                anchors.margins: 6
                anchors.topMargin: 46
                review: grades
            }
        }
        VerdictPanel {
            id: verdict
            Layout.fillWidth: true
            Layout.preferredHeight: 264 * Math.sqrt(Theme.textScale)
            review: grades
            onRetryWanted: Navigation.replace("retry", {matchId: screen.replay.matchId, move: screen.replay.position, fromReview: true})
        }
    }
    NothingHere {
        visible: !screen.replay.loading && screen.replay.matchId === 0
        text: qsTr("There is no match to review.")
    }
}
