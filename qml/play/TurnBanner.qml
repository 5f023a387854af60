import QtQuick
import RindRing

// Sweeps across at the start of a turn, and at the bell.
Item {
    id: banner

    required property MatchController match

    property string text
    property int side
    property bool bell
    property real progress: 1
    // -1 on its way in, 0 while it is read, 1 once it has left.
    readonly property real passage: progress < 0.2 ? -Math.pow(1 - progress / 0.2, 2)
        : progress > 0.82 ? Math.pow((progress - 0.82) / 0.18, 2) : 0

    visible: progress < 1
    opacity: 1 - Math.abs(passage)

    Box {
        x: (banner.width - width) / 2 + (Theme.reducedMotion ? 0 : banner.passage * 260)
        y: -height / 2
        width: label.width + (banner.bell ? 170 : 100)
        height: 76
        radius: 16
        rotation: -2
        color: banner.side === 0 ? Theme.red : banner.side === 1 ? Theme.blue : Theme.stone
        border.color: Theme.ink
        border.width: 4

        Art {
            x: 12
            y: -22
            width: 96
            height: 96
            visible: banner.bell
            name: "parts/bell"
            transformOrigin: Item.Top
            rotation: Theme.reducedMotion ? 0 : 22 * Math.sin(banner.progress * 26) * (1 - banner.progress)
        }
        Heading {
            id: label
            x: parent.width - width - 50
            width: Math.min(implicitWidth, 640)
            height: parent.height
            text: banner.text
            size: 36
            color: Theme.white
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
    NumberAnimation {
        id: sweep
        target: banner
        property: "progress"
        from: 0
        to: 1
    }
    Connections {
        target: banner.match

        function onHappened(event: cue) {
            const rings = event.type === MatchEvent.RoundBegan || event.type === MatchEvent.RoundEnded;
            if (banner.match.held || !rings && event.type !== MatchEvent.TurnBegan && event.type !== MatchEvent.TurnSkipped)
                return;
            banner.text = event.text;
            banner.side = event.type === MatchEvent.RoundBegan ? -1 : event.side;
            banner.bell = rings;
            sweep.duration = event.millis * 1.15;
            sweep.restart();
        }
        function onJumped() {
            sweep.complete();
        }
    }
}
