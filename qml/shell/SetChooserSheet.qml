pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    title: qsTr("Card sets")
    sheetWidth: 900

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("New matches, your decks and the gallery use the set that you choose for each game.")
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    RowLayout {
        spacing: Theme.margin

        FixedRepeater {
            model: CardSets.games.length

            ColumnLayout {
                id: column

                required property int index
                readonly property gameSets sets: CardSets.games[index]

                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 1

                Caption {
                    id: caption
                    text: column.sets.game === Game.Ring ? qsTr("Ring") : qsTr("Affinage")
                }
                OptionList {
                    id: list
                    Layout.fillWidth: true
                    Layout.preferredHeight: Math.min(implicitHeight, 360)
                    options: column.sets.options
                    value: column.sets.key
                    Accessible.name: caption.text
                    onChosen: key => {
                        sheet.close();
                        CardSets.choose(column.sets.game, key);
                    }
                }
                Connections {
                    target: sheet

                    function onOpened() {
                        list.showChosen();
                        if (column.sets.game === Settings.game)
                            list.forceActiveFocus();
                    }
                }
            }
        }
    }
}
