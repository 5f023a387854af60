import QtQuick
import RindRing

// A picture of resources/art, drawn for the size at which it shows.
Image {
    property string name
    // Raise it for a picture that is shown scaled up.
    property real detail: 1
    // Twice over for a small picture, which would blur when it falls between two pixels.
    readonly property real pixels: detail * Theme.artZoom
        * (Math.max(width, height) * detail * Theme.artZoom * Screen.devicePixelRatio < 400 ? 2 : 1)

    source: name && width > 0 && height > 0 ? "image://art/" + name : ""
    sourceSize.width: Math.ceil(width * pixels)
    sourceSize.height: Math.ceil(height * pixels)
    fillMode: Image.PreserveAspectFit
    Accessible.ignored: true
}
