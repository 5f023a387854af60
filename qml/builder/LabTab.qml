pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The deck's latest test, and the swaps that the lab suggests.
BenchTab {
    id: tab

    required property DeckLab lab
    required property CardPeek peek
    readonly property bool busy: lab.job.running

    controls: [
        PlainLabel {
            Layout.fillWidth: true
            text: tab.busy ? tab.lab.task : ""
            size: 16
            color: Theme.mute
            horizontalAlignment: Text.AlignRight
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11
        },
        ProgressBar {
            objectName: "labProgress"
            visible: tab.busy
            implicitWidth: 130
            value: tab.lab.job.progress
        },
        // One button, so that the focus stays on it while the work starts and ends.
        ActionChip {
            objectName: "advise"
            main: !tab.busy
            enabled: tab.busy || tab.lab.canComplete || tab.lab.editor.legal
            text: tab.busy ? qsTr("Cancel") : tab.lab.canComplete ? qsTr("Complete my deck") : qsTr("Suggest changes")
            onClicked: tab.busy ? tab.lab.job.cancel() : tab.lab.canComplete ? tab.lab.complete() : tab.lab.suggest()
        },
        ActionChip {
            objectName: "labDetails"
            text: qsTr("Details")
            iconName: "log"
            onClicked: details.open()
        }
    ]

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.bottomMargin: 3
        spacing: Theme.margin

        TestResult {
            Layout.preferredWidth: tab.width * 0.44
            Layout.fillHeight: true
            lab: tab.lab
        }
        Item {
            id: advice
            Layout.fillWidth: true
            Layout.fillHeight: true

            PlainLabel {
                objectName: "advice"
                anchors.fill: parent
                visible: tab.lab.swaps.count === 0
                text: tab.lab.advice
                size: 16
                color: Theme.mute
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                minimumPixelSize: 11
            }
            Repeater {
                model: tab.lab.swaps

                SwapRow {
                    y: index * (height + 2)
                    width: advice.width
                    height: (advice.height - 4) / 3
                    peek: tab.peek
                    onApplied: tab.lab.applySwap(index)
                }
            }
        }
    }
    SheetOnDemand {
        id: details
        sourceComponent: LabSheet {
            lab: tab.lab
        }
    }
}
