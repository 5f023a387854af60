pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    required property MatchController match
    readonly property tableVerdict verdict: match.verdict
    readonly property int winner: verdict.winnerSide
    readonly property bool fromLadder: match.portraits[0] + match.portraits[1] !== ""

    signal leaveWanted

    title: qsTr("Result")
    sheetWidth: 640 + 400 * (Theme.textScale - 0.8)
    buttons: [
        PosterButton {
            objectName: "resultHome"
            iconName: "home"
            text: qsTr("Home")
            onClicked: sheet.leaveWanted()
        },
        PosterButton {
            objectName: "newMatch"
            iconName: sheet.fromLadder ? "trophy" : "dice"
            text: sheet.fromLadder ? qsTr("Ladder") : qsTr("New match")
            onClicked: Navigation.replace(sheet.fromLadder ? "ladder" : "setup", {game: sheet.match.game})
        },
        PosterButton {
            objectName: "reviewMatch"
            iconName: "search"
            text: qsTr("Review")
            onClicked: Navigation.replace("review", {matchKey: sheet.match.historyKey})
        },
        PosterButton {
            objectName: "rematch"
            tone: "main"
            iconName: "rematch"
            text: qsTr("Rematch")
            onClicked: {
                sheet.close();
                sheet.match.rematch();
            }
        }
    ]

    Heading {
        objectName: "resultHeadline"
        Layout.fillWidth: true
        Layout.topMargin: -24
        text: sheet.verdict.headline
        size: 52
        color: sheet.verdict.happy ? Theme.cheese : Theme.paper
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 24
        elide: Text.ElideRight
    }
    Item {
        objectName: "result"
        Layout.fillWidth: true
        Layout.preferredHeight: 230

        Repeater {
            model: 2

            Item {
                id: player

                required property int index
                readonly property bool won: index === sheet.winner
                readonly property string pose: won ? "win" : sheet.winner < 0 && !sheet.verdict.byKnockout ? "guard"
                    : sheet.verdict.byKnockout ? "down" : "hit"

                x: index === 0 ? 0 : parent.width - width
                width: 230
                height: parent.height

                Art {
                    width: 240
                    height: 189
                    x: player.index === 0 ? 14 : -24
                    visible: sheet.match.game === Game.Ring
                    name: `parts/${player.index === 0 ? "mouse" : "rat"}-${player.pose}`
                    mirror: player.index === 1
                }
                Portrait {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 184 - size
                    visible: sheet.match.game !== Game.Ring
                    side: player.index
                    face: sheet.match.portraits[player.index]
                    size: player.won ? 150 : 112
                    opacity: player.won || sheet.winner < 0 ? 1 : 0.6

                    Icon {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: -44
                        visible: player.won
                        name: "crown"
                        size: 64
                        color: Theme.cheese
                    }
                }
                Heading {
                    y: 194
                    width: parent.width
                    text: sheet.verdict.names[player.index] ?? ""
                    size: 22
                    color: player.won ? Theme.cheese : Theme.mute
                    horizontalAlignment: Text.AlignHCenter
                    elide: Text.ElideRight
                }
            }
        }
        Art {
            anchors.centerIn: parent
            width: 130
            height: 130
            name: sheet.verdict.happy ? "parts/trophy" : sheet.match.game === Game.Ring ? "parts/bell" : "parts/wheel-5"
            scale: sheet.opened ? 1 : 0

            Behavior on scale { NumberAnimation { duration: Theme.ms(420); easing.type: Easing.OutBack } }
        }
    }
    PlainLabel {
        objectName: "resultDetail"
        Layout.fillWidth: true
        text: sheet.verdict.detail
        size: 21
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    OnDemand {
        Layout.alignment: Qt.AlignHCenter
        active: sheet.match.game === Game.Ring
        visible: active
        sourceComponent: Scorecard {
            table: sheet.match.ring
            whole: true
        }
    }
    Tag {
        objectName: "assistedTag"
        Layout.alignment: Qt.AlignHCenter
        visible: sheet.match.help.assisted
        iconName: "hint"
        text: qsTr("Assisted: a hint, or an undo past new cards")
    }
}
