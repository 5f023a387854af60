import QtQuick
import RindRing

// What to do now, on a band. A screen reader hears each change.
NameRibbon {
    id: banner
    objectName: "draftBanner"
    anchors.horizontalCenter: parent.horizontalCenter
    height: 48
    maximumWidth: 1100
    size: 25
    Accessible.role: Accessible.Heading
    Accessible.name: text
    onTextChanged: ScreenReader.announce(banner, text)
}
