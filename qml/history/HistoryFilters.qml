pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Flow {
    id: bar

    required property HistoryFilter filter
    readonly property bool typing: pause.running

    // Goes round its values at each press; the arrow keys go both ways.
    component Wheel: Chip {
        id: wheel

        // The first means "any".
        property list<int> values
        property list<string> texts
        property int value
        readonly property int current: Array.from(values).indexOf(value)

        signal chosen(int value)

        function turn(by: int) {
            chosen(values[(current + by + values.length) % values.length]);
        }

        height: 38
        iconName: "down"
        text: texts[current] ?? ""
        selected: current > 0
        role: Accessible.ComboBox
        repeats: true
        onClicked: turn(1)
        Keys.onDownPressed: turn(1)
        Keys.onUpPressed: turn(-1)
    }

    spacing: 8

    Field {
        id: search
        objectName: "searchMatches"
        width: 280
        iconName: "search"
        maximumLength: 100
        placeholderText: qsTr("Deck or player")
        text: bar.filter.search
        onTextEdited: pause.restart()

        Timer {
            id: pause
            interval: 150
            onTriggered: bar.filter.search = search.text
        }
        Shortcut {
            sequences: ["Ctrl+F"]
            onActivated: search.forceActiveFocus()
        }
    }
    Wheel {
        objectName: "kindFilter"
        values: [MatchKind.Any, MatchKind.Solo, MatchKind.Assisted, MatchKind.Friend, MatchKind.TwoPlayers, MatchKind.Computers]
        texts: [qsTr("Any kind"), qsTr("Unassisted"), qsTr("Assisted"), qsTr("With friends"), qsTr("Two players"), qsTr("Two computers")]
        value: bar.filter.kind
        onChosen: value => bar.filter.kind = value
    }
    Wheel {
        objectName: "outcomeFilter"
        values: [MatchOutcome.Any, MatchOutcome.Won, MatchOutcome.Lost, MatchOutcome.Drawn, MatchOutcome.Unfinished]
        texts: [qsTr("Any result"), qsTr("Wins"), qsTr("Losses"), qsTr("Draws"), qsTr("Not finished")]
        value: bar.filter.outcome
        onChosen: value => bar.filter.outcome = value
    }
    Wheel {
        objectName: "periodFilter"
        values: [0, 7, 30, 365]
        texts: [qsTr("Any date"), qsTr("Last 7 days"), qsTr("Last 30 days"), qsTr("Last 12 months")]
        value: bar.filter.days
        onChosen: value => bar.filter.days = value
    }
    Repeater {
        model: bar.filter.picks

        Chip {
            required property historySlice modelData
            readonly property bool ofFoe: modelData.facet === Facet.Foe || modelData.facet === Facet.FoeDeck
            readonly property string words: ofFoe ? qsTr("Against %1").arg(modelData.name) : modelData.name

            objectName: "pick:" + modelData.facet
            height: 38
            iconName: "close"
            text: words.length > 32 ? words.slice(0, 31) + "…" : words
            selected: true
            Accessible.name: qsTr("Remove the filter %1").arg(words)
            onClicked: {
                search.forceActiveFocus();
                bar.filter.drop(modelData.facet);
            }
        }
    }
}
