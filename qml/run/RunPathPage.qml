pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The map, and beside it the rivals to choose from or the offers of a stop.
FocusScope {
    id: page

    required property RunModel run
    required property RunSheets sheets
    required property CardPeek peek
    readonly property list<runRival> rivals: run.view.rivals
    readonly property list<runBoon> boons: run.view.boons
    readonly property bool stops: boons.length > 0
    property runRival noRival

    Heading {
        id: heading
        objectName: "headline"
        x: 780
        y: page.run.view.note ? 2 : 0
        width: 510
        height: page.run.view.note ? 34 : 60
        text: page.run.view.headline
        fontSizeMode: Text.Fit
    }
    PlainLabel {
        objectName: "note"
        x: heading.x
        y: 34
        width: heading.width
        height: 24
        visible: text !== ""
        text: page.run.view.note
        weight: Font.DemiBold
        color: Theme.coral
        fontSizeMode: Text.Fit
    }
    RunOptions {
        id: rivalOptions
        x: 778
        y: 64
        width: 572
        height: 616
        focus: !page.stops && page.rivals.length > 1
        run: page.run
        count: page.rivals.length
        confirmer: main
        delegate: RunRivalTile {
            required property int index

            objectName: "rival:" + index
            width: rivalOptions.optionWidth
            height: rivalOptions.height
            game: page.run.game
            rival: page.rivals[index] ?? page.noRival
            otherTricks: page.run.view.tierTricks
            peek: page.peek
            isOn: page.run.picked === index
            onClicked: rivalOptions.pick(index)
            onDeckWanted: page.sheets.showRival(rival)
        }
    }
    RunOptions {
        id: boonOptions
        anchors.fill: rivalOptions
        focus: page.stops
        run: page.run
        count: page.boons.length
        confirmer: main
        delegate: RunBoonTile {
            required property int index

            objectName: "boon:" + index
            width: boonOptions.optionWidth
            height: boonOptions.height
            boon: page.boons[index] ?? page.noRival.prize
            peek: page.peek
            isOn: page.run.picked === index
            onClicked: boonOptions.pick(index)
        }
    }
    PosterButton {
        id: pass
        objectName: "pass"
        x: rivalOptions.x
        y: main.y
        width: 200
        visible: page.stops
        big: true
        horizontalPadding: 12
        text: qsTr("Walk on")
        onClicked: page.run.pass()
    }
    PosterButton {
        id: main
        objectName: "take"
        x: page.stops ? pass.x + pass.width + Theme.gap : rivalOptions.x
        y: 691
        width: 1350 - x
        focus: page.rivals.length === 1
        enabled: page.run.picked >= 0
        big: true
        tone: "main"
        iconName: enabled && !page.stops ? "play" : ""
        text: page.stops ? page.boons[page.run.picked]?.action ?? qsTr("Pick one")
            : enabled ? qsTr("Fight %1").arg(page.rivals[page.run.picked]?.name ?? "") : qsTr("Pick a rival")
        onClicked: page.run.take()
    }
    RunMap {
        x: Theme.margin
        y: 64
        game: page.run.game
        view: page.run.view
        onBossWanted: page.sheets.showRival(page.run.view.boss)
    }
    RunPlate {
        x: Theme.margin
        y: 648
        width: 750
        game: page.run.game
        view: page.run.view
        peek: page.peek
        onDeckWanted: page.sheets.showOwnDeck()
    }
}
