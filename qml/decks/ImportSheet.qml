pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Reads a list, a spreadsheet or a code into a new deck, and says what it made of each line.
Sheet {
    id: sheet

    required property DeckLibrary library
    required property DeckImport reader
    // The box tells of every change to its text, and only the user's own go to the reader.
    property bool editing: false

    function showText() {
        editing = false;
        box.text = reader.text;
        editing = true;
    }

    title: qsTr("Import a deck")
    sheetWidth: 720
    firstFocus: box.editor
    Component.onCompleted: showText()
    buttons: [
        PosterButton {
            objectName: "pasteList"
            text: qsTr("Paste")
            iconName: "copy"
            onClicked: sheet.reader.paste()
        },
        PosterButton {
            objectName: "openList"
            text: qsTr("Open a file…")
            iconName: "import"
            onClicked: chooser.open()
        },
        PosterButton {
            objectName: "confirmImport"
            enabled: sheet.reader.hasCards
            text: qsTr("Add to my decks")
            tone: "main"
            onClicked: {
                if (sheet.reader.running)
                    return;
                sheet.close();
                sheet.reader.addTo(sheet.library);
            }
        }
    ]

    TextBox {
        id: box
        objectName: "importBox"
        Layout.fillWidth: true
        label: qsTr("Deck list or code")
        placeholderText: qsTr("Paste or type a list with a card on each line, such as “3 Jab”, cells from a spreadsheet, or a deck code.")
        onTextChanged: if (sheet.editing) sheet.reader.edit(text)
        keyFilter: Item {
            Keys.onPressed: event => {
                event.accepted = event.matches(StandardKey.Paste) && sheet.reader.clipboardIsLong();
                if (event.accepted)
                    sheet.reader.paste();
            }
        }
    }
    ScrollArea {
        id: report
        Layout.fillWidth: true
        Layout.preferredHeight: 160
        spacing: 6
        Accessible.name: qsTr("What was understood")

        component Lines: PlainLabel {
            visible: text !== ""
            wrapMode: Text.Wrap
            lineHeight: 1.2
        }

        Lines {
            objectName: "importSummary"
            width: report.innerWidth
            text: sheet.reader.summary
            size: 18
            weight: Font.Bold
        }
        Flow {
            width: report.innerWidth
            visible: offers.count > 0
            spacing: 6

            Repeater {
                id: offers
                model: sheet.reader.offers

                ActionChip {
                    required property int index
                    required property string modelData

                    objectName: "offer:" + index
                    text: modelData
                    onClicked: {
                        box.editor.forceActiveFocus();
                        sheet.reader.acceptOffer(index);
                    }
                }
            }
        }
        Lines {
            objectName: "importProblems"
            width: report.innerWidth
            text: Array.from(sheet.reader.problems).join("\n")
            color: Theme.coral
        }
        Lines {
            objectName: "importNotes"
            width: report.innerWidth
            text: Array.from(sheet.reader.notes).join("\n")
            color: Theme.mute
        }
    }
    Connections {
        target: sheet.reader

        function onTextChanged() {
            sheet.showText();
        }
    }
    OpenDialog {
        id: chooser
        title: qsTr("Open a deck")
        filter: qsTr("Decks (*.rrdeck *.png *.txt *.csv *.tsv *.cod *.dek *.dck *.dec *.o8d)")
        onAccepted: sheet.reader.openFile(selectedFile)
    }
}
