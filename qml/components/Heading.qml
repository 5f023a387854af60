import QtQuick
import RindRing

PlainLabel {
    size: 24
    weight: Font.ExtraBold
    font.family: Theme.serif
    Accessible.role: Accessible.Heading
}
