pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// One suggested swap, with its reason.
Box {
    id: line

    required property labSwap row
    // Its place among the advice's rows.
    required property int index
    required property LabAdvice advice
    // Enlarges a card under the pointer, if set.
    property CardPeek peek
    readonly property bool holdsFocus: make.focus || keep.focus
    readonly property string spoken: row.coming.valid
        ? qsTr("Swap %1 × %2 for %3").arg(row.copies).arg(row.leaving.name).arg(row.coming.name)
        : qsTr("Take out %1 × %2").arg(row.copies).arg(row.leaving.name)

    implicitHeight: grid.implicitHeight + 12
    radius: 10
    color: Theme.night

    GridLayout {
        id: grid
        anchors.fill: parent
        anchors.margins: 6
        anchors.leftMargin: 10
        columns: 2
        rowSpacing: 3

        RowLayout {
            Layout.fillHeight: false
            spacing: 4

            FixedRepeater {
                model: 2

                Item {
                    id: side

                    required property int index
                    readonly property cardData card: index === 0 ? line.row.leaving : line.row.coming

                    Layout.fillWidth: true
                    Layout.preferredHeight: 36

                    Art {
                        id: picture
                        visible: line.width > 500 * Theme.textScale
                        width: 42
                        height: parent.height
                        name: side.card.art ? "cards/" + side.card.art : ""
                    }
                    PlainLabel {
                        anchors.fill: parent
                        visible: side.card.valid
                        leftPadding: picture.visible ? 44 : 0
                        text: `${side.index === 0 ? "−" : "+"}${line.row.copies} ${side.card.inLanguage(Settings.language).name}`
                        size: 17
                        weight: Font.Bold
                        color: side.index === 0 ? Theme.coral : Theme.lime
                        fontSizeMode: Text.Fit
                        wrapMode: Text.Wrap
                        minimumPixelSize: 12
                        elide: Text.ElideRight
                    }
                    HoverHandler {
                        enabled: line.peek !== null
                        onHoveredChanged: hovered ? line.peek.show(side, side.card, false) : line.peek.hide(side)
                    }
                }
            }
            PlainLabel {
                id: worth
                rightPadding: 4
                text: qsTr("%1 wins").arg(Decimals.change(line.row.gain))
                font.pixelSize: 16
                weight: Font.Bold
            }
        }
        ActionChip {
            id: make
            objectName: "swap:" + line.index
            Layout.preferredWidth: Math.max(implicitWidth, keep.implicitWidth)
            main: true
            text: line.row.coming.valid ? qsTr("Swap") : qsTr("Take out")
            Accessible.description: `${line.spoken}, ${worth.text}. ${line.row.reason}`
            onClicked: line.advice.make(line.index)
        }
        PlainLabel {
            objectName: "reason:" + line.index
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: 40 * Theme.textScale
            text: line.row.reason
            size: 16
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            minimumPixelSize: 12
        }
        ActionChip {
            id: keep
            objectName: "keep:" + line.index
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignHCenter
            iconName: "lock"
            text: qsTr("Keep")
            Accessible.description: qsTr("Lock %1, and the lab builds around it").arg(line.row.leaving.name)
            onClicked: line.advice.keep(line.index)
        }
    }
}
