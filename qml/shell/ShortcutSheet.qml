import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    property Page page
    readonly property bool hasTabs: page?.topBar ?? true
    readonly property bool split: own.shortcuts.length > 0

    title: qsTr("Keyboard shortcuts")
    sheetWidth: split ? 980 : 540

    ScrollArea {
        id: area
        objectName: "shortcutList"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, sheet.bodyRoom)
        Accessible.name: sheet.title

        Row {
            spacing: 28

            ShortcutList {
                id: own
                width: (area.innerWidth - 28) / 2
                visible: sheet.split
                title: qsTr("On this screen")
                shortcuts: sheet.page?.shortcuts ?? []
            }
            ShortcutList {
                width: sheet.split ? (area.innerWidth - 28) / 2 : area.innerWidth
                title: qsTr("Everywhere")
                shortcuts: (sheet.hasTabs ? [
                    {keys: qsTr("Tab"), action: qsTr("Next control; with Shift, the one before")},
                    {keys: qsTr("Arrows"), action: qsTr("Move within a list or a choice")},
                    {keys: qsTr("Enter"), action: qsTr("Press the control")},
                    {keys: qsTr("Esc"), action: qsTr("Close, or go back")},
                    {keys: "Ctrl+1 … 6", action: qsTr("Play, Decks, Gallery, History, Learn, Workshop")}
                ] : []).concat([
                    {keys: "Ctrl+,", action: qsTr("Settings")},
                    {keys: "Ctrl+M", action: qsTr("Mute")},
                    {keys: "F1", action: qsTr("This sheet")},
                    {keys: qsTr("Shift+F1"), action: qsTr("Explain the words and cards on the screen")},
                    {keys: "F11", action: qsTr("Full screen")},
                    {keys: "Ctrl+Q", action: qsTr("Quit")}
                ])
            }
        }
    }
}
