pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// One suggested swap, as a row of DeckLab.swaps.
Box {
    id: line

    required property int index
    required property labSwap row
    required property CardPeek peek

    signal applied

    radius: height / 2
    color: Theme.night

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        spacing: 4

        FixedRepeater {
            model: 2

            Item {
                id: side

                required property int index
                readonly property cardData card: index === 0 ? line.row.leaving : line.row.coming

                Layout.fillWidth: true
                Layout.fillHeight: true

                Art {
                    width: 34
                    height: parent.height
                    name: side.card.art ? "cards/" + side.card.art : ""
                }
                PlainLabel {
                    anchors.fill: parent
                    leftPadding: 36
                    text: (side.index === 0 ? "−1 " : "+1 ") + side.card.inLanguage(Settings.language).name
                    size: 15
                    weight: Font.Bold
                    color: side.index === 0 ? Theme.coral : Theme.lime
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 9
                    elide: Text.ElideRight
                }
                HoverHandler {
                    onHoveredChanged: hovered ? line.peek.show(side, side.card, false) : line.peek.hide(side)
                }
            }
        }
        PlainLabel {
            id: worth
            text: qsTr("%1 pts").arg(Decimals.gain(line.row.gain, line.row.margin))
            font.pixelSize: 15
            weight: Font.Bold
        }
        ActionChip {
            objectName: "swap:" + line.index
            Layout.preferredHeight: line.height
            text: qsTr("Swap")
            Accessible.description: `${line.row.leaving.name}, ${line.row.coming.name}, ${worth.text}`
            onClicked: line.applied()
        }
    }
}
