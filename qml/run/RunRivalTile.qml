pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A rival, with their trick and what beating them brings. Alone, they also have a word to say.
Pressable {
    id: tile

    required property int game
    required property runRival rival
    required property CardPeek peek
    // Those that the tier gives to every rival.
    property list<cardData> otherTricks
    readonly property cardData trick: rival.trick.inLanguage(Settings.language)
    readonly property schoolData school: rival.deck.leader.inLanguage(Settings.language).school
    readonly property string danger: rival.boss ? qsTr("Boss") : rival.tough ? qsTr("Tough") : qsTr("Normal")
    readonly property bool speaks: width > 400
    readonly property color ink: isOn ? Theme.ink : Theme.paper
    readonly property color faint: isOn ? Theme.soft : Theme.mute

    signal deckWanted

    component Prize: Item {
        id: prize

        property string title
        property string text
        property string art
        property cardData card

        x: 10
        width: parent.width - 18
        height: 62

        Repeater {
            model: prize.art || prize.card.valid ? 0 : 3

            CardBack {
                required property int index

                x: 3 + 12 * index
                y: index === 1 ? 6 : 9
                width: 32
                rotation: 12 * (index - 1)
                game: tile.game
            }
        }
        Art {
            x: 2
            width: 58
            height: 58
            name: prize.art
        }
        RunMedal {
            x: 3
            y: 3
            visible: card.valid
            size: 56
            card: prize.card
            color: card.isDrawn ? Theme.kindTint(card.kind) : Theme.cream
            peek: tile.peek
        }
        RunText {
            x: 70
            y: 2
            width: parent.width - x
            height: 24
            text: prize.title
            size: 18
            weight: Font.Bold
            color: tile.ink
            wrapMode: Text.NoWrap
        }
        RunText {
            x: 70
            y: 24
            width: parent.width - x
            height: parent.height - y
            text: prize.text
            size: 15
            color: tile.faint
        }
    }

    text: `${rival.name}. ${danger}, ${rival.level}, ${school.name}. ${qsTr("Their trick")}: ${trick.spoken}`
        + (rival.boss ? "" : ` ${qsTr("If you win")}: ${rival.prize.title}. ${rival.prize.card.inLanguage(Settings.language).spoken}`)
    role: Accessible.RadioButton

    background: ChoicePanel {
        chosen: tile.isOn
        hovered: tile.hovered
        focused: tile.showsFocus
        ticked: false
    }
    Box {
        id: picture
        x: 12
        y: 12
        width: parent.width - 24
        height: tile.rival.boss ? 300 : 180
        radius: 4
        color: tile.school.color
        border.color: Theme.ink
        border.width: 3
        clip: true

        Rays {
            anchors.margins: 3
            opacity: 0.3
        }
        Art {
            x: tile.speaks ? parent.width - width - 8 : (parent.width - width) / 2
            y: parent.height - height + 4
            width: tile.rival.boss ? 270 : 180
            height: width
            name: tile.rival.face
            mirror: true
        }
        SpeechBubble {
            x: 14
            y: Math.max(6, (parent.height - height) / 2 - 10)
            width: tile.rival.boss ? 260 : 340
            tailX: width - 40
            visible: tile.speaks && height < parent.height - 20
            text: tile.rival.greeting
        }
        RunCharmRow {
            x: 6
            y: tile.speaks ? parent.height - height - 12 : 6
            size: 36
            charms: tile.otherTricks
            peek: tile.peek
        }
        TickMark {
            x: parent.width - width - 8
            y: 8
            visible: tile.isOn && !tile.speaks
        }
    }
    Box {
        id: ribbon
        x: 3
        y: picture.y + picture.height - 6
        width: parent.width - 6
        height: 42
        radius: 4
        color: tile.rival.boss ? Theme.purple : Theme.foePlate
        border.color: Theme.ink
        border.width: 3

        Heading {
            anchors.fill: parent
            anchors.margins: 4
            text: tile.rival.name
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.Fit
            Accessible.ignored: true
        }
    }
    Row {
        x: 12
        y: ribbon.y + ribbon.height + 8
        spacing: 4

        Tag {
            text: tile.danger
            size: 14 / Theme.textScale
            iconName: tile.rival.boss ? "crown" : tile.rival.tough ? "skull" : ""
            color: tile.rival.boss ? Theme.purple : tile.rival.tough ? Theme.red : Theme.stone
            textColor: Theme.white
            Accessible.ignored: true
        }
        Tag {
            text: tile.rival.level
            size: 14 / Theme.textScale
            iconName: "robot"
            Accessible.ignored: true
        }
    }
    Chip {
        id: deck
        objectName: "rivalDeck"
        x: 12
        y: ribbon.y + ribbon.height + 40
        width: Math.min(parent.width - 24, implicitWidth)
        height: 34
        school: tile.school
        text: qsTr("See their deck")
        role: Accessible.Button
        Accessible.name: qsTr("%1’s deck").arg(tile.rival.name)
        onClicked: tile.deckWanted()
    }
    Item {
        x: 16
        y: deck.y + deck.height + 8
        width: parent.width - 28
        height: (tile.rival.boss ? tile.height - 10 : prizes.y - 4) - y

        RunMedal {
            id: medal
            y: 2
            size: tile.rival.boss ? 64 : 44
            card: tile.trick
            peek: tile.peek
        }
        Caption {
            x: medal.size + 8
            y: medal.size / 2 - 22
            height: 18
            text: qsTr("Their trick")
            color: tile.faint
            Accessible.ignored: true
        }
        Heading {
            x: medal.size + 8
            y: medal.size / 2 - 6
            width: parent.width - x
            height: 30
            text: tile.trick.name
            size: 20
            color: tile.ink
            fontSizeMode: Text.Fit
            Accessible.ignored: true
        }
        RunText {
            y: medal.size + 6
            width: parent.width
            height: parent.height - y
            text: qsTr("Seen from their side: “%1”").arg(tile.trick.text)
            size: tile.rival.boss ? 20 : 17
            color: tile.ink
        }
    }
    Box {
        id: prizes
        x: 12
        y: parent.height - height - 12
        width: parent.width - 24
        height: 160
        visible: !tile.rival.boss
        radius: 10
        color: tile.isOn ? Theme.cream : Theme.night

        Caption {
            x: 12
            y: 6
            height: 20
            text: qsTr("If you win")
            color: tile.faint
            Accessible.ignored: true
        }
        Prize {
            y: 28
            title: qsTr("3 new cards")
            text: qsTr("Pick from 3 bundles")
        }
        Prize {
            y: 92
            title: tile.rival.prize.title
            text: tile.rival.prize.text
            art: tile.rival.prize.art
            card: tile.rival.prize.card
        }
    }
}
