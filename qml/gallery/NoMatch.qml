import QtQuick
import RindRing

// Over a CardGrid that the filters have emptied.
EmptyState {
    id: empty

    required property CardGallery gallery

    signal wantsGame(int game)

    objectName: "noMatch"
    visible: gallery.count === 0
    art: visible ? "cards/thief" : ""
    text: qsTr("No card matches.")

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap

        PosterButton {
            objectName: "otherGame"
            visible: empty.gallery.foundIn !== Game.None
            text: qsTr("Look in %1").arg(Names.gameName(empty.gallery.foundIn))
            tone: "main"
            onClicked: empty.wantsGame(empty.gallery.foundIn)
        }
        PosterButton {
            objectName: "clearFilters"
            text: qsTr("Clear the filters")
            onClicked: empty.gallery.query = ""
        }
    }
}
