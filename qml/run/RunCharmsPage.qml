pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One charm of three.
FocusScope {
    id: page

    required property RunModel run
    required property RunSheets sheets
    readonly property list<cardData> charms: run.view.charms

    RunBanner { view: page.run.view }
    RunOptions {
        id: options
        x: 100
        y: 156
        width: parent.width - 2 * x
        height: 470
        widest: 380
        focus: true
        run: page.run
        count: page.charms.length
        confirmer: main
        delegate: Pressable {
            id: tile

            required property int index
            readonly property cardData charm: (page.charms[index] ?? page.run.view.deck.leader).inLanguage(Settings.language)

            objectName: "offeredCharm:" + index
            width: options.optionWidth
            height: options.height
            text: charm.spoken
            role: Accessible.RadioButton
            isOn: page.run.picked === index
            onClicked: options.pick(index)

            background: ChoicePanel {
                chosen: tile.isOn
                hovered: tile.hovered
                focused: tile.showsFocus
                ticked: false
            }
            Box {
                id: picture
                x: 12
                y: 12
                width: parent.width - 24
                height: 220
                radius: 4
                color: Theme.kindTint("chief")
                border.color: Theme.ink
                border.width: 3

                Rays {
                    anchors.margins: 3
                    opacity: 0.4
                }
                Art {
                    anchors.centerIn: parent
                    width: 240
                    height: 200
                    name: "cards/" + tile.charm.art
                }
                TickMark {
                    x: parent.width - width - 8
                    y: 8
                    visible: tile.isOn
                }
            }
            Heading {
                id: name
                x: 16
                y: picture.y + picture.height + 8
                width: parent.width - 32
                height: 44
                text: tile.charm.name
                size: 28
                color: tile.isOn ? Theme.ink : Theme.paper
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.Fit
                Accessible.ignored: true
            }
            RunText {
                x: 20
                y: name.y + name.height + 4
                width: parent.width - 40
                height: flavour.y - y - 4
                text: (tile.charm.hasCost ? qsTr("Costs %1.").arg(tile.charm.cost) + " " : "") + tile.charm.text
                size: 21
                color: name.color
                horizontalAlignment: Text.AlignHCenter
            }
            RunText {
                id: flavour
                x: 20
                y: parent.height - height - 10
                width: parent.width - 40
                height: 48
                text: tile.charm.flavour
                color: tile.isOn ? Theme.soft : Theme.mute
                font.family: Theme.serif
                font.italic: true
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
        }
    }
    PlainLabel {
        x: (parent.width - width) / 2
        y: 640
        text: qsTr("A charm lies beside your leader in every fight of this run.")
        size: 18
    }
    Row {
        x: (parent.width - width) / 2
        y: 691
        spacing: Theme.gap

        PosterButton {
            objectName: "ownDeck"
            big: true
            iconName: "deck"
            text: qsTr("Your deck")
            onClicked: page.sheets.showOwnDeck()
        }
        PosterButton {
            objectName: "pass"
            big: true
            text: qsTr("Skip")
            onClicked: page.run.pass()
        }
        PosterButton {
            id: main
            objectName: "take"
            width: 380
            enabled: page.run.picked >= 0
            big: true
            tone: "main"
            text: enabled ? qsTr("Take this charm") : qsTr("Pick a charm")
            onClicked: {
                Sounds.play("magic");
                page.run.take();
            }
        }
    }
}
