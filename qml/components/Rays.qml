import QtQuick
import RindRing

// A poster's sunburst, filling its parent.
Art {
    anchors.fill: parent
    name: "frames/rays"
    fillMode: Image.Stretch
    opacity: 0.09
}
