import QtQuick
import RindRing

// A passing message, which takes neither the focus nor a click.
Panel {
    id: toast

    function show(text: string) {
        label.text = text;
        stay.restart();
        ScreenReader.announce(toast, text);
    }

    width: label.width + 40
    height: label.height + 22
    paper: true
    opacity: stay.running ? 1 : 0
    visible: opacity > 0
    Accessible.role: Accessible.Notification
    Accessible.name: label.text

    Behavior on opacity { NumberAnimation { duration: Theme.fade(150) } }

    PlainLabel {
        id: label
        objectName: "toast"
        anchors.centerIn: parent
        width: Math.min(implicitWidth, 900)
        size: 18
        weight: Font.Bold
        color: Theme.ink
        elide: Text.ElideMiddle
        Accessible.ignored: true
    }
    Timer {
        id: stay
        interval: 3500
    }
}
