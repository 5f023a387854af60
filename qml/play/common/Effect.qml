import QtQuick
import RindRing

// Something that plays once and is gone. It moves along an arc from `start` to `end`.
Item {
    id: effect

    property int millis: 400
    property point start
    property point end: start
    property real arc: 0
    // Where along its way it stands still under reduced motion.
    property real stillAt: 0

    property real progress
    readonly property real motion: Theme.reducedMotion ? stillAt : progress
    property real travel: motion

    x: start.x + (end.x - start.x) * travel
    y: start.y + (end.y - start.y) * travel - arc * 4 * travel * (1 - travel)
    opacity: Math.min(1, (1 - progress) * 5)

    NumberAnimation on progress {
        to: 1
        duration: effect.millis
        onFinished: effect.destroy()
    }
}
