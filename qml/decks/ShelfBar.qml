pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The search, the filters and the order of a DeckShelf.
ColumnLayout {
    id: bar

    required property DeckShelf shelf

    // Down or Enter in the search box.
    signal wantsResults

    function focusSearch() {
        search.forceActiveFocus();
        search.selectAll();
    }

    // Carries on the search with a key that was pressed elsewhere. False if it is no typing.
    function takeTyping(modifiers: int, text: string): bool {
        if (text <= " " || text === "\x7f" || modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return false;
        search.forceActiveFocus();
        shelf.query = text;
        return true;
    }

    z: 1
    spacing: 6

    RowLayout {
        spacing: 6

        Field {
            id: search
            objectName: "deckFilter"
            Layout.fillWidth: true
            Layout.minimumWidth: 150
            Layout.maximumWidth: 340
            iconName: "search"
            placeholderText: width > 230 * Theme.textScale ? qsTr("Name, tag or card") : qsTr("Search")
            maximumLength: 60
            text: bar.shelf.query
            onTextEdited: bar.shelf.query = text
            onAccepted: bar.wantsResults()
            Keys.onDownPressed: bar.wantsResults()
            Keys.onEscapePressed: event => {
                event.accepted = text !== "";
                bar.shelf.query = "";
            }
        }
        Chip {
            objectName: "allDecks"
            text: qsTr("All %1").arg(bar.shelf.library?.count ?? 0)
            selected: !bar.shelf.narrowed
            onClicked: bar.shelf.showAll()
        }
        Chip {
            objectName: "favourites"
            iconName: "star"
            text: qsTr("Favourites")
            display: Theme.textScale > 1.1 ? Pressable.IconOnly : Pressable.TextBesideIcon
            selected: bar.shelf.favouritesOnly
            onClicked: bar.shelf.favouritesOnly = !selected
        }
        Chip {
            objectName: "tagFilter"
            visible: bar.shelf.tag !== ""
            iconName: "close"
            text: bar.shelf.tag.length > 14 ? Array.from(bar.shelf.tag).slice(0, 12).join("") + "…" : bar.shelf.tag
            selected: true
            Accessible.name: qsTr("Tag: %1").arg(bar.shelf.tag)
            onClicked: {
                bar.shelf.tag = "";
                bar.wantsResults();
            }
        }
        Item { Layout.fillWidth: true }
        Picker {
            objectName: "deckOrder"
            implicitWidth: 60 + 130 * Theme.textScale
            label: qsTr("Sort by")
            options: [{value: DeckShelf.Latest, text: qsTr("Last changed")}, {value: DeckShelf.ByName, text: qsTr("Name")},
                      {value: DeckShelf.ByLabScore, text: qsTr("Lab score")}, {value: DeckShelf.ByRecord, text: qsTr("Best record")},
                      {value: DeckShelf.MostPlayed, text: qsTr("Most played")}]
            value: bar.shelf.order
            onChosen: value => bar.shelf.order = value
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: schools.count > 0
        spacing: 5

        Repeater {
            id: schools
            model: bar.shelf.library?.schools ?? []

            Chip {
                required property schoolData modelData

                objectName: "school:" + modelData.key
                school: modelData
                text: modelData.name
                selected: bar.shelf.school === modelData.key
                onClicked: bar.shelf.school = selected ? "" : modelData.key
            }
        }
    }
    Shortcut {
        sequences: ["Ctrl+F"]
        enabled: bar.visible
        onActivated: bar.focusSearch()
    }
}
