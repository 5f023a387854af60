import QtQuick
import QtQuick.Layouts
import RindRing

// What the coach says, and the buttons that move a lesson on.
Panel {
    id: panel

    required property Coach coach
    readonly property bool failed: coach.stage === Coach.Failed

    objectName: "coach"
    paper: true
    border.width: 3
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Coach")

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: 8
        spacing: 4

        RowLayout {
            spacing: 8

            Art {
                Layout.preferredWidth: 40
                Layout.preferredHeight: 40
                name: "parts/coach"
            }
            ColumnLayout {
                spacing: 2

                Heading {
                    Layout.fillWidth: true
                    Layout.maximumHeight: 28
                    text: panel.coach.lesson.title
                    size: 19
                    color: Theme.ink
                    fontSizeMode: Text.Fit
                }
                ProgressPips {
                    Layout.fillWidth: true
                    count: panel.coach.stepCount
                    filled: panel.coach.stepNumber
                    color: Theme.green
                    emptyColor: Theme.cream
                    Accessible.name: qsTr("Step %1 of %2").arg(filled).arg(count)
                }
            }
        }
        PlainLabel {
            objectName: "speech"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            text: panel.coach.speech
            textFormat: Text.StyledText
            size: 20
            weight: Font.Normal
            color: Theme.ink
            lineHeight: 1.1
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            minimumPixelSize: 13
            Accessible.name: panel.coach.spoken
        }
        // Not a RowLayout: Qt 6.4's keeps stale widths when its children swap visibility.
        Row {
            id: foot
            Layout.fillWidth: true
            Layout.preferredHeight: onward.implicitHeight
            spacing: 8

            IconButton {
                objectName: "stepBack"
                visible: !panel.failed && panel.coach.stepNumber > 1
                iconName: "back"
                text: qsTr("Previous step")
                tipAbove: true
                onClicked: panel.coach.stepBack()
            }
            // Bare words, as anything boxed here gets clicked in place of the table.
            PlainLabel {
                objectName: "task"
                width: foot.width - x - (restart.visible ? restart.width + solution.width + 2 * foot.spacing : 0)
                height: foot.height
                visible: !onward.visible && panel.coach.stage !== Coach.Finished
                leftPadding: 30
                text: panel.coach.task || qsTr("Watch…")
                size: 18
                weight: Font.Bold
                color: panel.coach.task ? Theme.green : Theme.soft
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    name: panel.coach.task ? "target" : "eye"
                    color: panel.coach.task ? Theme.green : Theme.soft
                }
            }
            IconButton {
                id: restart
                objectName: "restartChallenge"
                visible: panel.coach.stage === Coach.Challenged
                iconName: "rematch"
                text: qsTr("Start again")
                tipAbove: true
                onClicked: panel.coach.retry(false)
            }
            PosterButton {
                id: solution
                objectName: "showSolution"
                visible: panel.failed || panel.coach.stage === Coach.Challenged
                implicitWidth: panel.failed ? 170 : 44
                horizontalPadding: 4
                display: panel.failed ? Pressable.TextBesideIcon : Pressable.IconOnly
                iconName: "hint"
                text: qsTr("Show me")
                onClicked: panel.coach.retry(true)
            }
            PosterButton {
                id: onward
                objectName: "continueLesson"
                width: foot.width - x
                visible: panel.failed || panel.coach.stage === Coach.Reading
                tone: "main"
                text: panel.failed ? qsTr("Try again")
                    : panel.coach.stepNumber === panel.coach.stepCount ? qsTr("Finish") : qsTr("Continue")
                Accessible.description: panel.coach.spoken
                onVisibleChanged: if (visible) forceActiveFocus()
                onClicked: panel.failed ? panel.coach.retry(false) : panel.coach.proceed()
            }
        }
    }
}
