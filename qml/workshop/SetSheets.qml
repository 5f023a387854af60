import QtQuick
import QtQuick.Layouts
import RindRing

// The questions about a whole set.
Item {
    id: sheets

    required property SetEditor editor
    readonly property SetExchange exchange: SetExchange {
        objectName: "setExchange"
        editor: sheets.editor
        onReported: (title, lines) => {
            report.title = title;
            reportText.text = lines.join("\n\n");
            report.open();
        }
        onAsked: setName => {
            placing.setName = setName;
            placing.open();
        }
    }

    function askForCopy() {
        copying.ask(editor.nameOfCopy);
    }

    function askForName() {
        renaming.ask(editor.name);
    }

    function showVersions() {
        setVersions.list();
    }

    function askForImport() {
        opening.open();
    }

    function askForExport() {
        formats.open();
    }

    function askToRemove() {
        removing.open();
    }

    visible: false

    NameSheet {
        id: copying
        title: qsTr("Copy the set")
        confirmText: qsTr("Copy")
        onNamed: name => sheets.editor.copySet(name)
    }
    NameSheet {
        id: renaming
        title: qsTr("Rename the set")
        confirmText: qsTr("Rename")
        onNamed: name => sheets.editor.rename(name)
    }
    ConfirmSheet {
        id: removing
        title: qsTr("Delete %1?").arg(sheets.editor.name)
        message: qsTr("Your decks stay, and so do the matches that were played with it.")
        confirmText: qsTr("Delete")
        danger: true
        onConfirmed: sheets.editor.removeSet()
    }
    SetVersions {
        id: setVersions
        editor: sheets.editor
        onListed: history.open()
    }
    SetVersionsSheet {
        id: history
        versions: setVersions
    }
    Sheet {
        id: placing

        property string setName

        title: qsTr("A new version, or another set?")
        sheetWidth: 680
        firstFocus: keepBoth
        buttons: [
            PosterButton {
                objectName: "cancel"
                text: qsTr("Cancel")
                onClicked: placing.close()
            },
            PosterButton {
                objectName: "asVersion"
                text: qsTr("New version")
                onClicked: {
                    placing.close();
                    sheets.exchange.importAsVersion();
                }
            },
            PosterButton {
                id: keepBoth
                objectName: "keepBoth"
                text: qsTr("Keep both")
                tone: "main"
                onClicked: {
                    placing.close();
                    sheets.exchange.importBeside();
                }
            }
        ]

        PlainLabel {
            objectName: "importQuestion"
            Layout.fillWidth: true
            text: qsTr("This file can become a new version of %1, whose earlier versions stay, or a set of its own.").arg(placing.setName)
            size: 18
            wrapMode: Text.Wrap
        }
    }
    OptionSheet {
        id: formats

        property string format

        title: qsTr("Export")
        sheetWidth: 560
        options: [{value: "json", icon: "save", text: qsTr("The whole set, with its pictures (JSON)")},
                  {value: "csv", icon: "log", text: qsTr("Its cards, for a spreadsheet (CSV)")}]
        onChosen: wanted => {
            format = wanted;
            saving.offer(sheets.exchange.suggestedFile(wanted));
        }
    }
    SaveDialog {
        id: saving
        title: qsTr("Export")
        onChosen: file => sheets.exchange.exportTo(file, formats.format)
    }
    OpenDialog {
        id: opening
        title: qsTr("Import a set, or cards from a spreadsheet")
        filter: qsTr("Card sets (*.json *.csv *.tsv *.txt)")
        onAccepted: sheets.exchange.importFrom(selectedFile)
    }
    Sheet {
        id: report
        sheetWidth: 680
        buttons: PosterButton {
            objectName: "confirm"
            text: qsTr("OK")
            tone: "main"
            onClicked: report.close()
        }

        ScrollArea {
            id: scroll
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, report.bodyRoom)
            Accessible.name: report.title

            PlainLabel {
                id: reportText
                objectName: "importReport"
                width: scroll.innerWidth
                size: 18
                wrapMode: Text.Wrap
            }
        }
    }
}
