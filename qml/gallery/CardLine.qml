import QtQuick
import QtQuick.Layouts
import RindRing

// A card as one line of a list.
Box {
    id: line

    property cardData card
    property bool chosen: false
    readonly property cardData shown: card.inLanguage(Settings.language)

    radius: 10
    color: chosen ? Theme.cream : Theme.paper
    border.color: chosen ? Theme.lime : Theme.ink
    border.width: chosen ? 4 : 2

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: Theme.gap
        spacing: 8

        CostBadge {
            opacity: line.card.hasCost ? 1 : 0
            game: line.card.game
            text: line.card.costText
            size: 36
        }
        Art {
            Layout.preferredWidth: 52
            Layout.preferredHeight: 43
            name: line.card.art ? "cards/" + line.card.art : ""
        }
        Heading {
            Layout.preferredWidth: 220 * Theme.textScale
            text: line.shown.name
            size: 18
            color: Theme.ink
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 12
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        KindBadge {
            kind: line.card.kind
            size: 26
        }
        SchoolBadge {
            visible: school.key !== ""
            school: line.shown.school
            size: 26
        }
        PlainLabel {
            Layout.fillWidth: true
            Layout.preferredHeight: line.height - 6
            text: line.shown.text
            size: 15
            color: Theme.ink
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            minimumPixelSize: 11
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
