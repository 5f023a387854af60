import QtQuick
import QtQuick.Layouts
import RindRing

// The win rate of the lab's latest test.
Item {
    id: result

    required property DeckLab lab
    readonly property labFigure total: lab.report.total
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
            Accessible.name: qsTr("Win rate: %1").arg(text)
            color: result.lab.stale ? Theme.mute : result.total.lean > 0 ? Theme.lime
                : result.total.lean < 0 ? Theme.coral : Theme.paper
        }
        Heading {
            objectName: "testVerdict"
            Layout.fillWidth: true
            text: result.lab.stale ? qsTr("Before your last change") : result.total.name
            font.pixelSize: 18
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 12
        }
        FigureBar {
            Layout.fillWidth: true
            value: result.total.value
            lean: result.lab.stale ? 0 : result.total.lean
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
