import QtQuick
import RindRing

Box {
    property bool paper: false

    radius: Theme.radius
    color: paper ? Theme.paper : Theme.cellar
    border.color: paper ? Theme.ink : Theme.stone
    border.width: 2
}
