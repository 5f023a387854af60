pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The strip under the builder's cards: how they are shown or, opened out, the lab, the draws or
// the notes.
Panel {
    id: bench

    required property DeckEditor editor
    required property DeckLab lab
    required property CardPeek peek
    required property CardGallery gallery
    required property bool listed
    // "cards", "lab", "draws" or "notes".
    property string tab: "cards"
    readonly property real tabsWidth: tabs.width + Theme.gap

    signal wantsListed(bool listed)

    implicitHeight: tab === "cards" ? 56 : 88 + 60 * Theme.textScale

    Choice {
        id: tabs
        objectName: "bench"
        x: 8
        y: 8
        label: qsTr("Tools")
        options: [{value: "cards", text: qsTr("Cards")}, {value: "lab", text: qsTr("Lab")},
                  {value: "draws", text: qsTr("Draws")}, {value: "notes", text: qsTr("Notes")}]
        value: bench.tab
        onChosen: value => bench.tab = value
    }
    Item {
        anchors.fill: parent
        anchors.margins: 8
        anchors.bottomMargin: 4

        CardsTab {
            visible: bench.tab === "cards"
            indent: bench.tabsWidth
            gallery: bench.gallery
            listed: bench.listed
            onWantsListed: listed => bench.wantsListed(listed)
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
                onWantsComparison: version => {
                    bench.tab = "lab";
                    bench.lab.compareWith(bench.editor.key, version);
                }
            }
        }
    }
}
