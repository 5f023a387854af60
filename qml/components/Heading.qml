import QtQuick
import RindRing

PlainLabel {
    size: 24
    weight: Font.ExtraBold
    font.family: Theme.titleFont(text)
    Accessible.role: Accessible.Heading
}
