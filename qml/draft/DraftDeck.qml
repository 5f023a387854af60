pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RindRing

// The deck so far, a line for each card. What it has gained since `before` is lit.
Panel {
    id: panel

    property heldDeck deck
    property heldDeck before: deck
    property int fullSize
    required property CardPeek peek
    readonly property list<heldCard> cards: deck.cards
    readonly property list<heldCard> cardsBefore: before.cards

    signal opened

    Heading {
        id: title
        objectName: "draftDeckSize"
        x: Theme.margin
        y: 8
        height: 44
        text: panel.deck.size < panel.fullSize || panel.before.size < panel.fullSize ? qsTr("Your deck: %1 of %2").arg(panel.deck.size).arg(panel.fullSize) : qsTr("Your deck")
        size: 20
    }
    Tag {
        id: leader
        x: title.x + title.width + Theme.gap
        anchors.verticalCenter: title.verticalCenter
        maximumWidth: look.x - x - 8
        visible: panel.deck.leader.valid
        iconName: "star"
        text: panel.deck.leader.inLanguage(Settings.language).name
        color: visible ? panel.deck.leader.school.color : Theme.mute
        textColor: color.hslLightness > 0.55 ? Theme.ink : Theme.white
        Accessible.description: panel.deck.leader.inLanguage(Settings.language).text

        HoverHandler {
            onHoveredChanged: hovered ? panel.peek.show(leader, panel.deck.leader, true) : panel.peek.hide(leader)
        }
    }
    IconButton {
        id: look
        objectName: "seeDraftDeck"
        x: parent.width - width - 10
        y: 8
        enabled: panel.cardsBefore.length > 0
        iconName: "eye"
        text: qsTr("See the cards")
        onClicked: panel.opened()
    }
    PlainLabel {
        anchors.centerIn: grid
        visible: panel.cards.length === 0
        text: qsTr("The cards that you take will show here.")
        color: Theme.mute
    }
    GridView {
        id: grid
        x: 12
        y: 58
        width: parent.width - 20
        height: parent.height - y - 8
        flow: GridView.FlowTopToBottom
        cellWidth: Math.floor(width / (count > 30 ? 3.3 : 3))
        cellHeight: Math.floor(height / (count > 24 ? 10 : 8))
        model: panel.cards.length
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.horizontal: PosterScrollBar {}
        delegate: Item {
            id: line

            required property int index
            readonly property cardData card: panel.cards[index]?.card ?? Services.card(Game.Ring, "")
            readonly property int copies: panel.cards[index]?.copies ?? 0
            readonly property bool gained: copies > (Array.from(panel.cardsBefore).find(held => held.card.cardId === card.cardId)?.copies ?? 0)

            objectName: "drafted:" + card.cardId
            width: grid.cellWidth - 5
            height: grid.cellHeight - 2
            Accessible.role: Accessible.StaticText
            Accessible.name: `${name.text} ×${copies}`

            HoverHandler {
                onHoveredChanged: hovered ? panel.peek.show(line, line.card, false) : panel.peek.hide(line)
            }
            Box {
                anchors.fill: parent
                anchors.leftMargin: parent.height / 2
                radius: 6
                color: line.gained ? Theme.lime : Theme.paper
            }
            CostBadge {
                game: line.card.game
                text: line.card.cost
                size: parent.height
            }
            CardText {
                id: name
                x: parent.height + 5
                width: count.x - x - 4
                height: parent.height
                text: line.card.inLanguage(Settings.language).name
                size: 16
                weight: Font.Bold
                horizontalAlignment: Text.AlignLeft
                minimumPixelSize: 10
                elide: Text.ElideRight
            }
            Box {
                id: count
                x: parent.width - width + 1
                width: 32
                height: parent.height
                radius: 6
                color: Theme.kindColor(line.card.kind)

                CardText {
                    anchors.fill: parent
                    text: "×" + line.copies
                    size: 16
                    weight: Font.ExtraBold
                    color: Theme.kindInk(line.card.kind)
                }
            }
        }
    }
}
