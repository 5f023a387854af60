pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One shower of paper, which ends by itself.
Item {
    id: shower

    property real progress: 1

    function fall() {
        if (!Theme.reducedMotion)
            falling.restart();
    }

    function stop() {
        falling.complete();
    }

    visible: progress < 1

    NumberAnimation { id: falling; target: shower; property: "progress"; from: 0; to: 1; duration: Theme.ms(3600) }
    Repeater {
        model: 44

        Rectangle {
            required property int index
            // Multiples of an irrational number spread evenly, with no two alike.
            readonly property real across: index * 0.618034 % 1
            readonly property real lag: index * 0.414214 % 1

            x: across * shower.width + 24 * Math.sin(9 * shower.progress + index)
            y: (shower.progress * (1.9 + index % 3 * 0.3) - 0.85 * lag) * shower.height - 20
            width: 8
            height: 15
            rotation: index * 47 + shower.progress * (index % 2 ? 900 : -700)
            antialiasing: true
            color: [Theme.cheese, Theme.coral, Theme.lime, Theme.paper, "#9CCDF0"][index % 5]
        }
    }
}
