pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Which computer plays the lab's matches, and against which decks.
ColumnLayout {
    id: column

    required property LabConditions conditions
    required property DeckLibrary library

    Layout.fillWidth: false
    Layout.preferredWidth: 290
    spacing: 8

    Caption { text: player.label }
    Choice {
        id: player
        objectName: "labPlayer"
        label: qsTr("Played by")
        options: [{value: false, name: "greedy", text: qsTr("Quick player")}, {value: true, name: "pro", text: qsTr("Pro")}]
        value: column.conditions.byPro
        onChosen: value => column.conditions.byPro = value
    }
    PlainLabel {
        Layout.fillWidth: true
        text: column.conditions.byPro ? qsTr("Plans its turns. Stronger, but slower.")
                              : qsTr("Looks one move ahead. Very quick.")
        size: 15
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Caption {
        Layout.topMargin: 8
        text: qsTr("Against")
    }
    PlainLabel {
        objectName: "against"
        Layout.fillWidth: true
        text: column.conditions.againstInWords
        weight: Font.Bold
        wrapMode: Text.Wrap
        maximumLineCount: 8
        elide: Text.ElideRight
    }
    ActionChip {
        objectName: "chooseOpponents"
        text: qsTr("Choose opponents")
        onClicked: picker.open()
    }
    ActionChip {
        objectName: "usualOpponents"
        visible: !column.conditions.usual
        text: qsTr("Back to the built-in decks")
        onClicked: {
            player.forceActiveFocus();
            column.conditions.useBuiltInDecks();
        }
    }
    Item { Layout.fillHeight: true }
    SheetOnDemand {
        id: picker
        sourceComponent: DeckPickerSheet {
            library: column.library
            title: qsTr("Choose opponents")
            several: true
            chosenKeys: Array.from(column.conditions.against)
            onPicked: key => column.conditions.toggleOpponent(key)
        }
    }
}
