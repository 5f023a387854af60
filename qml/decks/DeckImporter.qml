pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Every way of bringing a deck into a screen: its sheet, pasting, and dropping on the window.
DropArea {
    id: importer

    required property DeckLibrary library

    signal added(int game, string key)

    function open() {
        deckImport.take("");
        sheet.open();
    }

    anchors.fill: parent
    onDropped: drop => {
        if (drop.hasUrls)
            deckImport.openFile(drop.urls[0]);
        else
            deckImport.take(drop.text);
        sheet.open();
    }

    DeckImport {
        id: deckImport
        onAdded: (game, key) => importer.added(game, key)
    }
    SheetOnDemand {
        id: sheet
        sourceComponent: ImportSheet {
            objectName: "importer"
            reader: deckImport
            library: importer.library
        }
    }
    Shortcut {
        sequences: ["Ctrl+V", "Shift+Insert"]
        onActivated: {
            deckImport.paste();
            sheet.open();
        }
    }
}
