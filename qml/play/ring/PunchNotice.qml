import QtQuick
import RindRing

// Under the card of the punch that awaits its answer: whom it is for, and what they can do.
Item {
    id: notice

    required property ringPunch punch

    objectName: "punch"
    visible: punch.coming

    Caption {
        id: title
        width: parent.width
        text: notice.punch.atYou ? qsTr("Coming at you") : qsTr("Coming at %1").arg(notice.punch.target)
        color: Theme.coral
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        elide: Text.ElideRight
    }
    PlainLabel {
        objectName: "advice"
        y: title.height + 2
        width: parent.width
        height: parent.height - y
        text: notice.punch.advice
        size: 16
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignTop
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
    }
}
