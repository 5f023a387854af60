pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The set being edited, what can be done to it as a whole, and the workshop's parts.
RowLayout {
    id: bar

    required property SetEditor editor
    required property string part
    readonly property gameSets sets: Array.from(CardSets.games).find(each => each.game === editor.game)
    readonly property SetExchange exchange: sheets.exchange

    signal wantsPart(string wanted)

    spacing: 6

    Picker {
        objectName: "set"
        Layout.fillWidth: true
        Layout.maximumWidth: 300
        Layout.preferredHeight: 42
        label: qsTr("Card set")
        options: bar.sets.options
        value: bar.editor.setId
        onChosen: id => bar.editor.setId = id
    }
    IconButton {
        objectName: "useSet"
        iconName: bar.editor.inUse ? "check" : "play"
        text: bar.editor.inUse ? qsTr("The other screens use this set") : qsTr("Use this set on the other screens")
        tone: bar.editor.inUse ? "good" : "plain"
        onClicked: bar.editor.use()
    }
    IconButton {
        objectName: "copySet"
        iconName: "copy"
        text: qsTr("Copy the set")
        onClicked: sheets.askForCopy()
    }
    IconButton {
        id: rename
        objectName: "renameSet"
        enabled: !bar.editor.builtIn
        iconName: "edit"
        text: qsTr("Rename the set")
        onClicked: sheets.askForName()
    }
    IconButton {
        objectName: "versions"
        enabled: !bar.editor.builtIn
        iconName: "history"
        text: qsTr("Versions")
        onClicked: sheets.showVersions()
    }
    IconButton {
        objectName: "importSet"
        iconName: "import"
        text: qsTr("Import a set, or cards from a spreadsheet")
        onClicked: sheets.askForImport()
    }
    IconButton {
        objectName: "exportSet"
        iconName: "export"
        text: qsTr("Export")
        onClicked: sheets.askForExport()
    }
    IconButton {
        objectName: "removeSet"
        enabled: !bar.editor.builtIn
        iconName: "trash"
        text: qsTr("Delete the set")
        onClicked: sheets.askToRemove()
    }
    Item {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
    }
    Choice {
        id: parts
        objectName: "part"
        label: qsTr("Part of the workshop")
        options: [{value: "cards", text: qsTr("Cards")}, {value: "rules", text: qsTr("Rules")},
                  {value: "sandbox", text: qsTr("Sandbox")}, {value: "balance", text: qsTr("Balance")},
                  {value: "metagame", text: qsTr("Metagame")}, {value: "training", text: qsTr("AI")},
                  {value: "print", text: qsTr("Print")}]
        value: bar.part
        onChosen: wanted => bar.wantsPart(wanted)

        Repeater {
            model: parts.options.length

            Item {
                id: key

                required property int index

                Shortcut {
                    sequences: ["Alt+" + (key.index + 1)]
                    onActivated: bar.wantsPart(parts.options[key.index].value)
                }
            }
        }
    }
    SetSheets {
        id: sheets
        editor: bar.editor
    }

    Shortcut {
        sequences: ["F2"]
        enabled: rename.enabled
        onActivated: sheets.askForName()
    }
    Shortcut {
        sequences: ["Ctrl+O"]
        onActivated: sheets.askForImport()
    }
    Shortcut {
        sequences: ["Ctrl+E"]
        onActivated: sheets.askForExport()
    }
}
