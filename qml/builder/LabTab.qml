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
    readonly property LabAdvice advice: lab.advice
    readonly property bool offers: advice.count > 0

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
            id: advise
            objectName: "advise"
            main: !tab.busy && !tab.offers && !tab.advice.finished
            enabled: tab.busy || tab.lab.canComplete || tab.lab.editor.legal
            text: tab.busy ? qsTr("Cancel") : tab.lab.canComplete ? qsTr("Complete my deck")
                : tab.offers ? qsTr("See the %n swap(s)", "", tab.advice.count)
                : tab.advice.finished ? qsTr("Look again") : qsTr("Suggest changes")
            onClicked: tab.busy ? tab.lab.job.cancel() : tab.lab.canComplete ? tab.lab.complete()
                : tab.offers ? allSwaps.open() : tab.lab.suggest()
        },
        ActionChip {
            objectName: "compare"
            text: qsTr("Compare")
            iconName: "players"
            onClicked: tab.lab.compareWith("", 0)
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
            Layout.preferredWidth: tab.width * 0.36
            Layout.fillHeight: true
            lab: tab.lab
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            PlainLabel {
                objectName: "advice"
                anchors.fill: parent
                visible: !tab.offers
                text: tab.advice.words
                size: 16
                color: Theme.mute
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                minimumPixelSize: 11
            }
            SwapRow {
                anchors.fill: parent
                visible: tab.offers
                row: tab.advice.first
                index: 0
                advice: tab.advice
                peek: tab.peek
                onVisibleChanged: if (!visible && tab.visible && holdsFocus) advise.forceActiveFocus()
            }
        }
    }
    Connections {
        target: tab.lab

        function onComparisonWanted() { comparison.open(); }
    }
    SheetOnDemand {
        id: comparison
        sourceComponent: CompareSheet {
            lab: tab.lab
        }
    }
    SheetOnDemand {
        id: allSwaps
        sourceComponent: AdviceSheet {
            advice: tab.advice
        }
    }
    SheetOnDemand {
        id: details
        sourceComponent: LabSheet {
            lab: tab.lab
        }
    }
}
