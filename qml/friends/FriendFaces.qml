import QtQuick
import RindRing

// Two players, and the line between their computers.
Row {
    id: faces

    property bool linked: false
    property real size: 96

    spacing: Theme.gap

    Portrait { side: 0; face: Locker.face; size: faces.size }
    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: "globe"
        size: faces.size * 0.5
        color: faces.linked ? Theme.cheese : Theme.soft
    }
    Portrait {
        side: 1
        size: faces.size
        opacity: faces.linked ? 1 : 0.4
    }
}
