import QtQuick
import RindRing

// A picture of resources/art, drawn for the size at which it shows.
Image {
    id: art

    property alias name: drawing.name
    // Raise it for a picture that is shown scaled up.
    property real detail: 1

    source: drawing.url
    fillMode: Image.PreserveAspectFit
    Accessible.ignored: true

    ArtSource {
        id: drawing
        width: art.width
        height: art.height
        density: art.detail * Theme.artZoom * Theme.pixelRatio
    }
}
