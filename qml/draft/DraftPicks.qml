pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The bundles on offer, over the deck as the chosen one would leave it.
Item {
    id: picks

    required property DraftSession draft
    required property CardPeek peek
    readonly property list<draftBundle> offer: draft.view.offer
    readonly property int picked: draft.view.picked
    property int chosen: -1
    // From 0 to 1 as an offer comes in.
    property real dealt: 1
    readonly property heldDeck preview: chosen >= 0 && chosen < offer.length ? offer[chosen].deck : draft.view.deck

    signal deckWanted(string title, heldDeck deck)

    function choose(bundle: int) {
        if (bundle < 0 || bundle >= offer.length)
            return;
        chosen = bundle;
        tiles.itemAt(bundle).forceActiveFocus();
        Sounds.play("click");
    }

    function take() {
        if (chosen < 0)
            return;
        Sounds.play("card");
        draft.take(chosen);
    }

    function deal() {
        chosen = -1;
        peek.owner = null;
        dealing.restart();
        tiles.itemAt(0)?.forceActiveFocus();
    }

    onPickedChanged: deal()
    Component.onCompleted: deal()
    Keys.onLeftPressed: choose(Math.max(0, chosen - 1))
    Keys.onRightPressed: choose(chosen + 1)
    Keys.onPressed: event => {
        event.accepted = event.key >= Qt.Key_1 && event.key <= Qt.Key_3 && !(event.modifiers & Qt.ControlModifier);
        if (event.accepted)
            choose(event.key - Qt.Key_1);
    }

    NumberAnimation { id: dealing; target: picks; property: "dealt"; from: 0; to: 1; duration: Theme.ms(400) }
    DraftBanner {
        text: picks.picked + 1 === picks.draft.view.picks ? qsTr("Last pick: choose a bundle")
            : qsTr("Pick %1 of %2: choose a bundle").arg(picks.picked + 1).arg(picks.draft.view.picks)
    }
    Row {
        id: row
        anchors.horizontalCenter: parent.horizontalCenter
        y: 64
        height: 310
        spacing: Theme.gap

        Repeater {
            id: tiles
            model: picks.offer.length

            BundleTile {
                required property int index
                readonly property bool exists: index < picks.offer.length
                readonly property real arrival: Math.max(0, Math.min(1, 1.5 * picks.dealt - 0.25 * index))

                objectName: "bundle:" + index
                y: (isOn ? -8 : 0) + 30 * Math.pow(1 - arrival, 3)
                width: (picks.width - 2 * Theme.gap) / 3
                height: row.height
                opacity: arrival
                title: exists ? picks.offer[index].title : ""
                blurb: exists ? picks.offer[index].blurb : ""
                iconName: exists ? picks.offer[index].icon : ""
                tint: Theme.kindColor(exists ? picks.offer[index].kind : "")
                cards: exists ? picks.offer[index].cards : []
                peek: picks.peek
                isOn: picks.chosen === index
                onClicked: isOn && Navigation.byKeyboard ? picks.take() : picks.choose(index)
            }
        }
    }
    DraftDeck {
        id: held
        y: row.y + row.height + Theme.margin
        width: 684
        height: parent.height - y
        deck: picks.preview
        before: picks.draft.view.deck
        fullSize: picks.draft.view.fullSize
        peek: picks.peek
        onOpened: picks.deckWanted(qsTr("Your deck"), before)
    }
    DeckShape {
        id: shape
        x: held.width + Theme.margin
        y: held.y
        width: parent.width - x
        height: button.y - y - Theme.gap
        deck: picks.preview
        before: picks.draft.view.deck
    }
    PosterButton {
        id: button
        objectName: "takeBundle"
        x: shape.x
        anchors.bottom: parent.bottom
        width: shape.width
        enabled: picks.chosen >= 0
        big: true
        tone: "main"
        text: enabled ? qsTr("Take “%1”").arg(picks.offer[picks.chosen]?.title ?? "") : qsTr("Choose a bundle")
        onClicked: picks.take()
    }
}
