import QtQuick
import RindRing

// A charm or a trick on a disc, which the pointer enlarges.
Box {
    id: medal

    property cardData card
    property CardPeek peek
    property real size: 48

    width: size
    height: size
    radius: size / 2
    color: card.valid ? Theme.cream : Qt.alpha(Theme.ink, 0.4)
    border.color: card.valid ? Theme.ink : Qt.alpha(Theme.mute, 0.4)
    border.width: size > 60 ? 4 : 2
    Accessible.role: Accessible.Graphic
    Accessible.name: card.inLanguage(Settings.language).spoken
    Accessible.ignored: !card.valid

    Art {
        anchors.centerIn: parent
        width: medal.size * 1.02
        height: medal.size * 0.85
        name: medal.card.art ? "cards/" + medal.card.art : ""
    }
    HoverHandler {
        onHoveredChanged: hovered ? medal.peek?.show(medal, medal.card, true) : medal.peek?.hide(medal)
    }
}
