import QtQuick
import RindRing

// Makes its parent explain itself as the glossary's `word`, when the pointer rests on it.
TermArea {
    anchors.fill: parent
}
