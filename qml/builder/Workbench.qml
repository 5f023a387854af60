pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The strip under the builder's cards: the library, the lab, the draws or the notes.
Panel {
    id: bench

    required property DeckEditor editor
    required property DeckLab lab
    required property CardPeek peek
    // "decks", "lab", "draws" or "notes".
    property string tab: "decks"
    readonly property real tabsWidth: tabs.width + Theme.gap

    signal wantsNewDeck
    signal wantsImport

    implicitHeight: 88 + 60 * Theme.textScale

    Choice {
        id: tabs
        objectName: "bench"
        x: 8
        y: 8
        label: qsTr("Tools")
        options: [{value: "decks", text: qsTr("Decks")}, {value: "lab", text: qsTr("Lab")},
                  {value: "draws", text: qsTr("Draws")}, {value: "notes", text: qsTr("Notes")}]
        value: bench.tab
        onChosen: value => bench.tab = value
    }
    Item {
        anchors.fill: parent
        anchors.margins: 8
        anchors.bottomMargin: 4

        ShelfTab {
            visible: bench.tab === "decks"
            indent: bench.tabsWidth
            editor: bench.editor
            onWantsNewDeck: bench.wantsNewDeck()
            onWantsImport: bench.wantsImport()
        }
        WhenSeen {
            anchors.fill: parent
            visible: bench.tab === "lab"
            sourceComponent: LabTab {
                indent: bench.tabsWidth
                lab: bench.lab
                peek: bench.peek
            }
        }
        WhenSeen {
            anchors.fill: parent
            visible: bench.tab === "draws"
            sourceComponent: DrawsTab {
                indent: bench.tabsWidth
                editor: bench.editor
                peek: bench.peek
            }
        }
        WhenSeen {
            anchors.fill: parent
            visible: bench.tab === "notes"
            sourceComponent: NotesTab {
                indent: bench.tabsWidth
                editor: bench.editor
            }
        }
    }
}
