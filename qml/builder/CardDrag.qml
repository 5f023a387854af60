pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A card on its way into the deck or out of it. It fills the page and takes no input.
Item {
    id: drag

    required property DeckEditor editor
    // Dropping a card there adds it; dropping one of the deck's anywhere else takes it out.
    required property Item deckArea
    property bool active: false
    property bool fromDeck: false
    property cardData card
    property point place
    readonly property bool overDeck: deckArea.contains(mapToItem(deckArea, place.x, place.y))
    readonly property bool takesEffect: overDeck !== fromDeck

    function begin(card: cardData, ofDeck: bool) {
        drag.card = card;
        fromDeck = ofDeck;
        active = true;
    }

    function drop() {
        active = false;
        if (takesEffect && fromDeck) {
            Sounds.play("click");
            editor.remove(card.cardId);
        } else if (takesEffect) {
            Sounds.play(editor.add(card.cardId) ? "card" : "refuse");
        }
    }

    anchors.fill: parent
    z: 6
    visible: active
    enabled: false

    WhenSeen {
        sourceComponent: CardFace {
            id: face
            x: drag.place.x - width / 2
            y: drag.place.y - height / 3
            width: 130
            card: drag.card
            own: true
            rotation: drag.takesEffect ? 5 : 0
            rim: !drag.takesEffect ? "transparent" : drag.fromDeck ? Theme.coral : Theme.lime

            Tag {
                anchors.horizontalCenter: parent.horizontalCenter
                y: -height - 8
                visible: drag.takesEffect
                text: drag.fromDeck ? qsTr("Take out") : qsTr("Add")
                iconName: drag.fromDeck ? "minus" : "plus"
                color: face.rim
                textColor: Theme.ink
            }
        }
    }
}
