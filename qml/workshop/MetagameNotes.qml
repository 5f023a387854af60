pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The deck that is chosen in the table of match-ups: whom it beats, and its cards.
Panel {
    id: panel

    required property MetagameStudy study
    readonly property metagameRow deck: study.current

    component Prose: PlainLabel {
        width: area.innerWidth
        size: 16
        color: Theme.ink
        wrapMode: Text.Wrap
        lineHeight: 1.15
    }

    paper: true

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.rightMargin: 4
        spacing: 8

        ScrollArea {
            id: area
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 8
            barColor: Theme.soft
            Accessible.name: panel.deck.name

            Heading {
                objectName: "foundName"
                width: area.innerWidth
                text: panel.deck.name
                size: 22
                color: Theme.ink
                wrapMode: Text.Wrap
            }
            Caption {
                width: area.innerWidth
                visible: text !== ""
                text: panel.deck.leader.inLanguage(Settings.language).school.name
                color: Theme.soft
                wrapMode: Text.Wrap
            }
            Prose {
                text: panel.deck.record
                weight: Font.Bold
            }
            Prose { text: panel.deck.listing }
        }
        PosterButton {
            objectName: "saveFound"
            Layout.fillWidth: true
            Layout.rightMargin: 12
            tone: panel.deck.saved ? "good" : "plain"
            iconName: panel.deck.builtIn ? "book" : panel.deck.saved ? "check" : "save"
            text: panel.deck.builtIn ? qsTr("Built-in deck") : panel.deck.saved ? qsTr("Among your decks") : qsTr("Save this deck")
            enabled: !panel.deck.builtIn
            onClicked: panel.study.save(panel.study.place)
        }
    }
}
