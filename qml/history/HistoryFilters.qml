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

        // [[value, text]], the first meaning "any".
        property var options
        property int value
        readonly property int current: options.findIndex(option => option[0] === value)

        signal chosen(int value)

        function turn(by: int) {
            chosen(options[(current + by + options.length) % options.length][0]);
        }

        height: 38
        iconName: "down"
        text: options[current][1]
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
        options: [[-1, qsTr("Any kind")], [0, qsTr("Unassisted")], [1, qsTr("Assisted")],
                  [2, qsTr("Two players")], [3, qsTr("Two computers")]]
        value: bar.filter.kind
        onChosen: value => bar.filter.kind = value
    }
    Wheel {
        objectName: "outcomeFilter"
        options: [[-1, qsTr("Any result")], [2, qsTr("Wins")], [0, qsTr("Losses")], [1, qsTr("Draws")],
                  [3, qsTr("Not finished")]]
        value: bar.filter.outcome
        onChosen: value => bar.filter.outcome = value
    }
    Wheel {
        objectName: "periodFilter"
        options: [[0, qsTr("Any date")], [7, qsTr("Last 7 days")], [30, qsTr("Last 30 days")],
                  [365, qsTr("Last 12 months")]]
        value: bar.filter.days
        onChosen: value => bar.filter.days = value
    }
    Repeater {
        model: bar.filter.picks

        Chip {
            required property var modelData

            objectName: "pick:" + modelData.facet
            height: 38
            iconName: "close"
            text: modelData.text.length > 32 ? modelData.text.slice(0, 31) + "…" : modelData.text
            selected: true
            Accessible.name: qsTr("Remove the filter %1").arg(modelData.text)
            onClicked: {
                search.forceActiveFocus();
                bar.filter.drop(modelData.facet);
            }
        }
    }
}
