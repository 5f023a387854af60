import QtQuick
import QtQuick.Layouts
import RindRing

// The win rate of the lab's latest test, with its interval.
Item {
    id: result

    required property DeckLab lab
    readonly property labEstimate total: lab.report.total
    readonly property bool known: total.key !== ""

    implicitHeight: 64 + 28 * Theme.textScale

    PlainLabel {
        anchors.fill: parent
        visible: !result.known
        text: qsTr("A test plays the deck against others, and tells you how often it wins.")
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    GridLayout {
        anchors.fill: parent
        visible: result.known
        columns: 2
        rowSpacing: 0
        columnSpacing: Theme.gap

        PlainLabel {
            objectName: "testScore"
            Layout.rowSpan: 2
            text: Decimals.percent(result.total.value, 0)
            font.pixelSize: 46
            topPadding: 6
            weight: Font.ExtraBold
            color: result.lab.stale ? Theme.mute : result.total.low > 0.5 ? Theme.lime
                : result.total.high < 0.5 ? Theme.coral : Theme.paper
        }
        Heading {
            objectName: "testVerdict"
            Layout.fillWidth: true
            text: result.lab.stale ? qsTr("Before your last change") : result.total.name
            font.pixelSize: 18
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 12
        }
        RowLayout {
            IntervalBar {
                Layout.fillWidth: true
                value: result.total.value
                low: result.total.low
                high: result.total.high
            }
            PlainLabel {
                text: qsTr("%1 to %2").arg(Math.round(100 * result.total.low))
                    .arg(Decimals.percent(result.total.high, 0))
                size: 15
                weight: Font.Bold
            }
        }
        PlainLabel {
            objectName: "testConditions"
            Layout.columnSpan: 2
            Layout.fillWidth: true
            text: result.lab.report.conditions
            size: 15
            color: Theme.mute
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11
            elide: Text.ElideMiddle
        }
    }
}
