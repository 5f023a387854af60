pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Panel {
    id: panel

    required property BalanceStudy study
    readonly property real playedWidth: Theme.fontSize(84)
    readonly property real worthWidth: Theme.fontSize(84)
    readonly property real chartWidth: (width - 32) * 0.27

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.rightMargin: 4
        anchors.bottomMargin: 8
        spacing: 6

        PlainLabel {
            objectName: "findings"
            Layout.fillWidth: true
            Layout.rightMargin: 12
            text: panel.study.findings
            weight: Font.Bold
            wrapMode: Text.Wrap
            maximumLineCount: 4
            elide: Text.ElideRight
        }
        PlainLabel {
            Layout.fillWidth: true
            Layout.rightMargin: 12
            text: qsTr("Worth is how much more often you win when you draw the card early, or have that leader. The bar shows the margin of error.")
            size: 14
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        RowLayout {
            Layout.rightMargin: 12
            spacing: 8

            Caption {
                Layout.fillWidth: true
                text: qsTr("Card")
            }
            Caption {
                Layout.preferredWidth: panel.playedWidth
                text: qsTr("Played")
            }
            Caption {
                Layout.preferredWidth: panel.worthWidth + 8 + panel.chartWidth
                text: qsTr("Worth")
            }
        }
        KeyList {
            id: list
            objectName: "balanceCards"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: panel.study.cards
            Accessible.name: qsTr("Cards")
            Accessible.description: currentItem?.Accessible.name ?? "" // qmllint disable

            delegate: BalanceRow {
                width: list.width - 12
                showsFocus: list.showsFocus && ListView.isCurrentItem
                reach: panel.study.reach
                playedWidth: panel.playedWidth
                worthWidth: panel.worthWidth
                chartWidth: panel.chartWidth
            }
        }
    }
}
