import QtQuick
import RindRing

// A few words under a player's name, for a moment.
Item {
    id: bubble

    property bool fromRight: false
    readonly property alias text: words.text

    function say(text: string) {
        words.text = text;
        linger.restart();
    }

    width: words.implicitWidth + 36
    height: words.implicitHeight + 16
    opacity: linger.running ? 1 : 0
    visible: opacity > 0

    Behavior on opacity { NumberAnimation { duration: Theme.fade(160) } }

    Rectangle {
        x: bubble.fromRight ? bubble.width - 42 : 24
        y: -7
        width: 18
        height: 18
        rotation: 45
        antialiasing: true
        color: Theme.ink
    }
    Box {
        anchors.fill: parent
        radius: 16
        color: Theme.cream
        border.color: Theme.ink
        border.width: 3
    }
    Heading {
        id: words
        anchors.centerIn: parent
        color: Theme.ink
        Accessible.ignored: true
    }
    Timer {
        id: linger
        interval: 3500
    }
}
