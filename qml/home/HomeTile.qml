import QtQuick
import RindRing

// A way to play: a round picture, a name and a few words.
Pressable {
    id: tile

    property string words
    property string art
    property color tint

    Accessible.description: words

    background: Panel {
        color: tile.hovered ? Theme.stone : Theme.cellar

        FocusRing { visible: tile.showsFocus }
    }

    Box {
        id: disc
        x: 10
        anchors.verticalCenter: parent.verticalCenter
        width: 80
        height: 80
        radius: 40
        color: tile.tint

        Art {
            anchors.centerIn: parent
            width: 88
            height: 78
            name: tile.art
        }
    }
    Heading {
        id: title
        x: disc.x + disc.width + 10
        y: 16
        width: tile.width - x - 8
        height: 34
        text: tile.text
        size: 22
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
    PlainLabel {
        x: title.x
        y: 52
        width: title.width
        height: tile.height - y - 8
        text: tile.words
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        verticalAlignment: Text.AlignTop
        Accessible.ignored: true
    }
}
