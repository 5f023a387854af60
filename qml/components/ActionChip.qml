import QtQuick
import RindRing

// A small button. With large text and an icon, it makes room by dropping its words.
Chip {
    property bool main: false

    selected: main && enabled
    horizontalPadding: 11
    display: iconName !== "" && Theme.textScale > 1.1 ? Pressable.IconOnly : Pressable.TextBesideIcon
    role: Accessible.Button
}
