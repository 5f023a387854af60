pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Cards come in, as a bundle or by a swap, and as many leave.
FocusScope {
    id: page

    required property RunModel run
    required property RunSheets sheets
    required property CardPeek peek
    readonly property RunExchange exchange: run.exchange
    readonly property list<runBundle> bundles: run.view.bundles
    readonly property list<cardData> incoming: exchange.incoming
    readonly property list<cardData> leaving: exchange.leaving
    readonly property bool swapping: run.view.swapping
    readonly property cardData noCard: Services.card(Game.Ring, "")

    RunBanner { view: page.run.view }
    RunOptions {
        id: options
        x: Theme.margin
        y: 156
        width: parent.width - 2 * Theme.margin
        height: 316
        widest: 520
        focus: !page.swapping
        run: page.run
        count: page.bundles.length
        confirmer: main
        delegate: BundleTile {
            required property int index

            objectName: "bundle:" + index
            width: options.optionWidth
            height: options.height
            title: page.bundles[index]?.title ?? ""
            blurb: page.bundles[index]?.blurb ?? ""
            iconName: page.bundles[index]?.iconName ?? ""
            tint: page.bundles[index]?.tint ?? Theme.stone
            cards: page.bundles[index]?.cards ?? []
            peek: page.peek
            isOn: page.run.picked === index
            onClicked: options.pick(index)
        }
    }
    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: options.y
        width: 520
        height: options.height
        visible: page.swapping

        Row {
            anchors.centerIn: parent
            spacing: 40

            Repeater {
                model: page.swapping ? 2 : 0

                RunCardSlot {
                    required property int index

                    name: "incoming:" + index
                    width: 164
                    takesFocus: index === 0
                    card: page.incoming[index] ?? page.noCard
                    sign: "plus"
                    peek: page.peek
                    onChangeWanted: cardSheet.ask(index, true)
                }
            }
        }
    }
    Panel {
        id: parting
        x: Theme.margin
        y: 488
        width: 884
        height: 264

        Heading {
            x: 20
            y: 12
            width: 420
            height: 40
            text: page.leaving.length ? qsTr("%n card(s) would leave your deck", "", page.leaving.length) : qsTr("As many leave as come in")
            fontSizeMode: Text.Fit
        }
        PlainLabel {
            x: 20
            y: 52
            width: 420
            text: qsTr("Your deck keeps its %n card(s).", "", page.run.view.deck.size)
            color: Theme.mute
            fontSizeMode: Text.HorizontalFit
        }
        Art {
            x: 6
            y: parent.height - height - 2
            width: 170
            height: 170
            name: "parts/coach"
        }
        Panel {
            x: 182
            y: 112
            width: 248
            height: 108
            paper: true

            RunText {
                anchors.fill: parent
                anchors.margins: 12
                text: page.leaving.length ? qsTr("I’d drop these, but it’s your deck. Change any that you like.")
                    : qsTr("Pick what you fancy, and I’ll tell you what I’d drop for it.")
                size: 19
                color: Theme.ink
                font.family: Theme.serif
                font.italic: true
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }
        }
        Row {
            x: 664 - width / 2
            y: 16
            spacing: 12

            Repeater {
                model: page.swapping ? 2 : page.bundles[0]?.cards.length ?? 0

                RunCardSlot {
                    required property int index

                    name: "leaving:" + index
                    width: 130
                    enabled: card.valid
                    card: page.leaving[index] ?? page.noCard
                    sign: "minus"
                    peek: page.peek
                    onChangeWanted: cardSheet.ask(index, false)
                }
            }
        }
    }
    KindTally {
        id: tally
        x: parting.x + parting.width + Theme.gap
        y: parting.y
        width: parent.width - x - Theme.margin
        height: main.y - Theme.gap - y
        title: page.incoming.length ? qsTr("Your new deck") : qsTr("Your deck")
        deck: page.exchange.after
        before: page.run.view.deck

        Chip {
            objectName: "ownDeck"
            x: parent.width - width - 8
            y: 6
            height: 32
            iconName: "deck"
            text: qsTr("See")
            role: Accessible.Button
            Accessible.name: qsTr("See your deck")
            onClicked: page.sheets.showDeck(tally.title, tally.deck, "")
        }
    }
    PosterButton {
        id: pass
        objectName: "pass"
        x: tally.x
        y: main.y
        width: 130
        big: true
        horizontalPadding: 10
        text: qsTr("Skip")
        onClicked: page.run.pass()
    }
    PosterButton {
        id: main
        objectName: "take"
        x: pass.x + pass.width + Theme.gap
        y: 691
        width: tally.x + tally.width - x
        enabled: page.incoming.length > 0
        big: true
        horizontalPadding: 12
        tone: "main"
        text: page.swapping ? qsTr("Swap") : enabled ? qsTr("Take these cards") : qsTr("Pick a bundle")
        onClicked: {
            Sounds.play("shuffle");
            page.run.take();
        }
    }
    HeldDeckSheet {
        id: cardSheet

        property int place
        property bool comesIn

        function ask(at: int, coming: bool) {
            place = at;
            comesIn = coming;
            deck = coming ? page.exchange.wares(at) : page.exchange.spares(at);
            open();
        }

        picks: true
        title: comesIn ? qsTr("Which card do you want?") : qsTr("Which card leaves?")
        note: comesIn ? qsTr("Under each card is how many more copies your deck may hold.") : ""
        onPicked: cardId => comesIn ? page.exchange.setIncoming(place, cardId) : page.exchange.setLeaving(place, cardId)
    }
}
