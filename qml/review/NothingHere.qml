import QtQuick
import RindRing

// For a screen with no top bar, when what it should show does not exist.
EmptyState {
    objectName: "nothingHere"
    art: "cards/siesta"
    onVisibleChanged: if (visible) back.forceActiveFocus()
    Keys.onEscapePressed: Navigation.back()

    PosterButton {
        id: back
        anchors.horizontalCenter: parent.horizontalCenter
        tone: "main"
        big: true
        text: qsTr("Back")
        onClicked: Navigation.back()
    }
}
