pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One of the opponents to choose from. The row that holds them takes the keys.
Pressable {
    id: tile

    property string art
    property string blurb
    property int stars: 0
    property bool selected: false

    focusPolicy: Qt.NoFocus
    role: Accessible.RadioButton
    isOn: selected
    Accessible.description: blurb

    background: Box {
        radius: Theme.radius
        color: tile.selected ? Theme.cream : tile.hovered ? Theme.stone : Theme.cellar
        border.color: tile.selected ? Theme.cheese : Theme.stone
        border.width: tile.selected ? 3 : 2
    }

    Box {
        id: portrait
        x: 10
        y: 10
        width: parent.width - 20
        height: parent.height - words.height - 26
        radius: 8
        color: tile.selected ? "#F0BE78" : "#5A2F52"

        Rays {
            anchors.margins: 2
            opacity: tile.selected ? 0.3 : 0.09
        }
        Art {
            anchors.fill: parent
            anchors.topMargin: 4
            verticalAlignment: Image.AlignBottom
            name: tile.art
        }
        Column {
            x: 6
            y: 6

            Repeater {
                model: tile.stars

                Icon {
                    name: "star"
                    size: 22
                    color: tile.selected ? Theme.ink : Theme.cheese
                }
            }
        }
        Tag {
            anchors.right: parent.right
            anchors.margins: 6
            y: 6
            width: height
            visible: tile.selected
            color: Theme.lime

            Icon {
                anchors.centerIn: parent
                name: "check"
                size: 18
                color: Theme.ink
            }
        }
    }
    Column {
        id: words
        x: 12
        y: portrait.y + portrait.height + 6
        width: parent.width - 24

        Heading {
            width: parent.width
            text: tile.text
            size: 22
            color: tile.selected ? Theme.ink : Theme.paper
            Accessible.ignored: true
        }
        PlainLabel {
            width: parent.width
            height: Theme.fontSize(15) * 2.2
            text: tile.blurb
            size: 15
            color: tile.selected ? Theme.soft : Theme.mute
            wrapMode: Text.Wrap
            verticalAlignment: Text.AlignTop
            Accessible.ignored: true
        }
    }
}
