import QtQuick
import RindRing

Item {
    id: picture

    required property rulebookBlock block

    implicitHeight: art.height + 2 * Theme.gap

    Art {
        id: art
        y: Theme.gap
        width: parent.width
        height: Math.ceil(width * picture.block.ratio)
        fillMode: Image.Stretch
        name: picture.block.art
    }
}
