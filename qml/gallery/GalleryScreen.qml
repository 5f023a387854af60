pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    property bool listed: Settings.value("gallery.listed", false)

    section: "gallery"
    shortcuts: [
        {keys: "Ctrl+F", action: qsTr("Search")},
        {keys: qsTr("A letter"), action: qsTr("Start a search")},
        {keys: qsTr("Arrows"), action: qsTr("Choose a card")},
        {keys: qsTr("Enter"), action: qsTr("Open the card’s page")},
        {keys: "Ctrl+G", action: qsTr("The other game")}
    ]
    tools: GameChoice {
        value: Settings.game
        onChosen: value => Settings.game = value
    }

    CardGallery {
        id: cards
        game: Settings.game
    }

    Kept { name: "gallery"; target: cards; properties: ["query", "order"] }
    KeptPlace { name: "gallery/place"; view: cardGrid }
    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: 10
        spacing: 4

        ColumnLayout {
            spacing: 4

            FilterBar {
                id: filters
                Layout.fillWidth: true
                Layout.rightMargin: Theme.gap
                gallery: cards
                onWantsResults: if (cards.count > 0) cardGrid.forceActiveFocus()
            }
            RowLayout {
                Layout.topMargin: 4
                Layout.rightMargin: Theme.gap
                spacing: 8

                Caption {
                    Layout.fillWidth: true
                    Layout.leftMargin: 4
                    text: qsTr("%n card(s)", "", cards.count)
                }
                Caption {
                    visible: Theme.textScale < 1.1
                    text: order.label
                }
                Choice {
                    id: order
                    objectName: "order"
                    label: qsTr("Sort by")
                    options: [{value: CardGallery.Best, name: "best", text: qsTr("Default")},
                              {value: CardGallery.ByName, name: "name", text: qsTr("Name")},
                              {value: CardGallery.ByCost, name: "cost", text: qsTr("Cost")},
                              {value: CardGallery.ByKind, name: "kind", text: qsTr("Kind")},
                              {value: CardGallery.ByPower, name: "power", text: qsTr("Strength")}]
                    value: cards.order
                    onChosen: value => cards.order = value
                }
                Choice {
                    objectName: "view"
                    label: qsTr("View")
                    options: [{value: "grid", text: qsTr("Grid")}, {value: "list", text: qsTr("List")}]
                    value: page.listed ? "list" : "grid"
                    onChosen: value => {
                        page.listed = value === "list";
                        Settings.setValue("gallery.listed", page.listed);
                    }
                }
            }
            CardGrid {
                id: cardGrid
                objectName: "cards"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.leftMargin: -inset
                gallery: cards
                listed: page.listed
                focus: true
                Keys.onReturnPressed: if (count > 0) details.open()
                Keys.onEnterPressed: if (count > 0) details.open()
                Keys.onPressed: event => {
                    const typed = event.text.toLowerCase() !== event.text.toUpperCase();
                    if (typed && !(event.modifiers & Qt.ControlModifier)) {
                        filters.focusSearch();
                        cards.query = event.text;
                        event.accepted = true;
                    } else if (event.key === Qt.Key_Backspace) {
                        event.accepted = filters.takeTyping(event.key, event.modifiers, event.text);
                    }
                }

                delegate: GalleryCard {
                    grid: cardGrid
                    onOpened: details.open()
                }
            }
        }
        CardNotes {
            id: notes
            Layout.preferredWidth: 340 + 160 * (Theme.textScale - 1)
            Layout.fillHeight: true
            card: Services.card(cards.game, (cardGrid.currentItem as GalleryCard)?.row.key ?? "")
            onWantsPage: details.open()
        }
    }
    Item {
        width: parent.width - notes.width - Theme.margin
        height: parent.height

        NoMatch {
            gallery: cards
            onWantsGame: game => Settings.game = game
        }
    }
    SheetOnDemand {
        id: details
        sourceComponent: CardSheet {
            card: notes.card
            onWantsStep: by => cardGrid.currentIndex = (cardGrid.currentIndex + by + cards.count) % cards.count
        }
    }
}
