pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    title: qsTr("Card sets")
    sheetWidth: 720

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("New matches, your decks and the gallery use the set that you choose for each game.")
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    RowLayout {
        spacing: Theme.margin

        FixedRepeater {
            model: [Game.Affinage, Game.Ring]

            ColumnLayout {
                id: column

                required property int modelData

                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 1

                Caption {
                    id: caption
                    text: column.modelData === Game.Ring ? qsTr("Ring") : qsTr("Affinage")
                }
                OptionList {
                    id: list
                    Layout.fillWidth: true
                    Layout.preferredHeight: Math.min(implicitHeight, 360)
                    options: CardSets.games[Names.gameKey(column.modelData)].options
                    value: CardSets.games[Names.gameKey(column.modelData)].key
                    Accessible.name: caption.text
                    onChosen: key => {
                        sheet.close();
                        CardSets.choose(column.modelData, key);
                    }
                }
                Connections {
                    target: sheet

                    function onOpened() {
                        list.showChosen();
                        if (column.modelData === Settings.game)
                            list.forceActiveFocus();
                    }
                }
            }
        }
    }
}
