pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Each player's accuracy, slips, skill and luck; until they are known, the review's progress.
Panel {
    id: panel

    required property MatchReview review

    component Tally: Row {
        id: tally

        property alias label: mark.label
        property int count
        property string spoken

        spacing: 4

        GradeMark {
            id: mark
            anchors.verticalCenter: parent.verticalCenter
            size: 24
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            rightPadding: 6
            text: tally.count
            size: 16
            weight: Font.Bold
            Accessible.name: tally.spoken.arg(text)
        }
    }

    implicitHeight: 62 + 80 * Theme.textScale

    Repeater {
        model: panel.review.players

        ColumnLayout {
            id: player

            required property int index
            required property reviewPlayer modelData

            x: 10 + index * (panel.width / 2 - 4)
            y: 8
            width: panel.width / 2 - 16
            spacing: 2

            RowLayout {
                spacing: 6

                Portrait {
                    Layout.preferredWidth: size
                    Layout.preferredHeight: size
                    size: 28
                    side: player.index
                    face: panel.review.replay.match.portraits[player.index]
                }
                Heading {
                    Layout.fillWidth: true
                    Layout.preferredHeight: 28
                    text: panel.review.replay.names[player.index]
                    size: 17
                    elide: Text.ElideRight
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 14
                }
            }
            PlainLabel {
                objectName: "accuracy:" + player.index
                Layout.fillWidth: true
                text: player.modelData.accuracy < 0 ? qsTr("No choice made") : qsTr("Accuracy %1%").arg(Math.round(100 * player.modelData.accuracy))
                size: 21
                weight: Font.ExtraBold
                color: Theme.cheese
                fontSizeMode: Text.HorizontalFit
            }
            Row {
                spacing: 5

                Tally { label: GradeLabel.Inaccuracy; count: player.modelData.inaccuracies; spoken: qsTr("Inaccuracies: %1") }
                Tally { label: GradeLabel.Mistake; count: player.modelData.mistakes; spoken: qsTr("Mistakes: %1") }
                Tally { label: GradeLabel.Blunder; count: player.modelData.blunders; spoken: qsTr("Blunders: %1") }
            }
            PlainLabel {
                objectName: "luck:" + player.index
                Layout.fillWidth: true
                text: player.modelData.skill + "\n" + player.modelData.luck
                size: 15
                color: Theme.mute
                fontSizeMode: Text.HorizontalFit
            }
        }
    }
    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        visible: !panel.review.complete
        spacing: Theme.gap

        ColumnLayout {
            Heading {
                Layout.fillWidth: true
                text: panel.review.job.running ? qsTr("Grading the moves…") : qsTr("Grading stopped")
                size: 19
                wrapMode: Text.Wrap
            }
            ProgressBar {
                Layout.fillWidth: true
                value: panel.review.job.progress
            }
        }
        IconButton {
            objectName: "stopGrading"
            iconName: panel.review.job.running ? "close" : "play"
            text: panel.review.job.running ? qsTr("Stop grading") : qsTr("Grade the moves")
            onClicked: panel.review.job.running ? panel.review.job.cancel() : panel.review.start()
        }
    }
}
