pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    title: qsTr("Card sets")
    sheetWidth: 720
    onOpened: (columns.itemAt(Settings.game === "ring" ? 1 : 0) as GameColumn).takeFocus()

    component GameColumn: ColumnLayout {
        property alias options: list.options
        property alias value: list.value
        property alias title: caption.text
        readonly property OptionList list: list

        function takeFocus() {
            list.showChosen();
            list.forceActiveFocus();
        }

        Caption { id: caption }
        OptionList {
            id: list
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, 360)
            Accessible.name: caption.text
        }
    }

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("New matches, your decks and the gallery use the set that you choose for each game.")
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    RowLayout {
        spacing: Theme.margin

        Repeater {
            id: columns
            model: ["affinage", "ring"]

            GameColumn {
                id: column

                required property string modelData

                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 1
                title: modelData === "ring" ? qsTr("Ring") : qsTr("Affinage")
                options: CardSets.games[modelData].options
                value: CardSets.games[modelData].key

                Connections {
                    target: column.list

                    function onChosen(key: var) {
                        sheet.close();
                        CardSets.choose(column.modelData, key);
                    }
                }
            }
        }
    }
}
