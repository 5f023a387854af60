pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Who beats whom: a row for each deck, and a column for each of the best.
Panel {
    id: panel

    required property MetagameStudy study
    readonly property real cellWidth: 58
    readonly property real shareWidth: 110
    readonly property real saveWidth: 52
    readonly property real nameWidth: list.width - 12 - shareWidth - saveWidth - study.rivals.length * cellWidth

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
        }
        PlainLabel {
            Layout.fillWidth: true
            Layout.rightMargin: 12
            text: qsTr("A square tells how often the row’s deck beats the column’s. To be hardest to beat, pick each deck as often as its bar says.")
            size: 14
            color: Theme.mute
            wrapMode: Text.Wrap
        }
        Item {
            Layout.fillWidth: true
            implicitHeight: 34

            Caption {
                x: 8
                height: parent.height
                text: qsTr("Deck")
            }
            Caption {
                x: panel.nameWidth
                height: parent.height
                text: qsTr("Pick it")
            }
            Repeater {
                model: panel.study.rivals

                MetagameMark {
                    required property int index
                    required property metagameRow modelData

                    x: panel.nameWidth + panel.shareWidth + index * panel.cellWidth + (panel.cellWidth - width) / 2
                    place: index
                    leader: modelData.leader
                    Accessible.role: Accessible.ColumnHeader
                    Accessible.name: modelData.name
                }
            }
        }
        KeyList {
            id: list
            objectName: "metagameDecks"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: panel.study.decks
            Accessible.name: qsTr("Who beats whom")
            onCurrentIndexChanged: panel.study.place = currentIndex
            Component.onCompleted: panel.study.place = currentIndex
            Keys.onReturnPressed: panel.study.save(currentIndex)
            Keys.onEnterPressed: panel.study.save(currentIndex)

            delegate: MetagameLine {
                width: list.width - 12
                nameWidth: panel.nameWidth
                shareWidth: panel.shareWidth
                cellWidth: panel.cellWidth
                isOn: ListView.isCurrentItem
                ringed: list.showsFocus && isOn
                onClicked: {
                    list.currentIndex = index;
                    list.forceActiveFocus();
                }
                onWantsSaving: panel.study.save(index)
            }
        }
    }
}
