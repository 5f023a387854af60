import QtQuick
import RindRing

// One of the offers of a stop.
Pressable {
    id: tile

    required property runBoon boon
    required property CardPeek peek
    readonly property cardData charm: boon.card.inLanguage(Settings.language)

    text: `${boon.title}. ${boon.text} ${charm.spoken}`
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
        height: tile.charm.valid ? 250 : 400
        radius: 4
        color: tile.charm.valid ? Theme.kindTint("attack") : Theme.kindTint("bonus")
        border.color: Theme.ink
        border.width: 3

        Rays {
            anchors.margins: 3
            opacity: 0.3
        }
        Art {
            anchors.centerIn: parent
            width: 220
            height: 220
            name: tile.boon.art
        }
        TickMark {
            x: parent.width - width - 8
            y: 8
            visible: tile.isOn
        }
    }
    Heading {
        id: title
        x: 16
        y: picture.y + picture.height + 10
        width: parent.width - 32
        height: 40
        text: tile.boon.title
        size: 26
        color: tile.isOn ? Theme.ink : Theme.paper
        fontSizeMode: Text.Fit
        Accessible.ignored: true
    }
    RunText {
        x: 16
        y: title.y + title.height + 4
        width: parent.width - 32
        height: tile.charm.valid ? 60 : 136
        text: tile.boon.text
        size: 20
        color: tile.isOn ? Theme.soft : Theme.mute
    }
    Box {
        x: 12
        y: parent.height - height - 12
        width: parent.width - 24
        height: 218
        visible: tile.charm.valid
        radius: 10
        color: tile.isOn ? Theme.cream : Theme.night

        RunMedal {
            x: 10
            y: 10
            size: 64
            card: tile.charm
            peek: tile.peek
        }
        RunText {
            x: 84
            y: 10
            width: parent.width - x - 8
            height: 64
            text: tile.charm.name
            size: 20
            weight: Font.Bold
            color: title.color
            verticalAlignment: Text.AlignVCenter
        }
        RunText {
            x: 12
            y: 82
            width: parent.width - 24
            height: parent.height - y - 8
            text: tile.charm.text
            color: title.color
        }
    }
}
