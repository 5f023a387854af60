pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// All that is printed on a card, then what its keywords mean, on paper.
Column {
    id: prose

    property cardData card
    readonly property cardData shown: card.inLanguage(Settings.language)

    spacing: 8

    Caption {
        width: prose.width
        visible: text !== ""
        text: prose.shown.subtitle
        color: Theme.soft
        wrapMode: Text.Wrap
    }
    Row {
        visible: prose.card.school.key !== ""
        spacing: 8

        SchoolBadge {
            anchors.verticalCenter: parent.verticalCenter
            school: prose.shown.school
            size: 28
        }
        PlainLabel {
            objectName: "detailSchool"
            anchors.verticalCenter: parent.verticalCenter
            width: prose.width - 36
            text: prose.shown.school.name + (prose.shown.school.flavour ? " · " + prose.shown.school.flavour : "")
            size: 15
            weight: Font.DemiBold
            color: Theme.soft
            wrapMode: Text.Wrap
        }
    }
    PlainLabel {
        objectName: "detailText"
        width: prose.width
        text: prose.shown.text
        size: 18
        weight: Font.DemiBold
        color: Theme.ink
        wrapMode: Text.Wrap
        lineHeight: 1.1
    }
    PlainLabel {
        width: prose.width
        visible: text !== ""
        text: prose.shown.flavour
        size: 16
        font.family: Theme.serif
        font.italic: true
        color: Theme.soft
        wrapMode: Text.Wrap
        lineHeight: 0.9
    }
    PlainLabel {
        width: prose.width
        text: prose.card.isLeader ? qsTr("A deck may have one leader, which does not count towards its size.")
            : prose.card.kind === "power" ? qsTr("Never in a deck. A run’s charms and its bosses’ tricks are powers.")
            : !prose.card.isDrawn ? qsTr("Never in a deck.")
            : prose.card.school.key ? qsTr("Up to %1 in a deck whose leader is of this school.").arg(prose.card.maxCopies)
            : qsTr("Up to %1 in a deck; the standard deck has %2.")
                .arg(prose.card.maxCopies).arg(prose.card.standardCopies)
        size: 15
        color: Theme.soft
        wrapMode: Text.Wrap
    }
    Repeater {
        model: prose.shown.glossary

        GlossaryEntry { width: prose.width }
    }
}
