pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The forecast in words, undo, redo, hint and the main button.
ColumnLayout {
    id: panel

    required property MatchController match
    readonly property TableModel table: match.table
    property Item extras
    // Kept through one's own animations, so that the button does not blink.
    property string lastAction

    signal resultWanted

    function coversMainButton(point: point): bool {
        return main.contains(mapToItem(main, point));
    }

    function pressMain() {
        match.finished && match.can.showResult ? resultWanted() : table.act();
    }

    spacing: 6

    Connections {
        target: panel.match

        function onChanged() {
            const between = panel.match.animating && !panel.match.waitingFor;
            panel.lastAction = panel.table.actionText || (between ? panel.lastAction : "");
        }
    }
    ForecastPanel {
        Layout.fillWidth: true
        Layout.fillHeight: true
        match: panel.match
    }
    RowLayout {
        visible: panel.match.can.help
        spacing: 6

        PosterButton {
            objectName: "undo"
            focusPolicy: Qt.TabFocus
            Layout.fillWidth: true
            Layout.preferredWidth: 100
            Layout.preferredHeight: 42
            horizontalPadding: 6
            enabled: panel.match.help.canUndo
            iconName: "undo"
            text: qsTr("Undo")
            onClicked: panel.match.help.undo()
        }
        IconButton {
            objectName: "redo"
            focusPolicy: Qt.TabFocus
            Layout.preferredHeight: 42
            enabled: panel.match.help.canRedo
            iconName: "redo"
            text: qsTr("Redo")
            tipAbove: true
            onClicked: panel.match.help.redo()
        }
        PosterButton {
            objectName: "hint"
            focusPolicy: Qt.TabFocus
            Layout.fillWidth: true
            Layout.preferredWidth: 92
            Layout.preferredHeight: 42
            horizontalPadding: 6
            enabled: panel.match.help.canHint
            iconName: "hint"
            text: qsTr("Hint")
            Accessible.description: qsTr("Marks the match as assisted")
            onClicked: panel.match.help.askHint()
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: 42
        visible: panel.extras
        children: panel.extras ? [panel.extras] : []
    }
    PosterButton {
        id: main

        readonly property bool showsResult: panel.match.finished && panel.match.can.showResult

        objectName: "action"
        Layout.fillWidth: true
        big: true
        opacity: text === "" ? 0 : enabled ? 1 : 0.6
        horizontalPadding: 12
        enabled: panel.table.canAct || showsResult
        tone: panel.table.actionHurts ? "danger" : "main"
        text: showsResult ? qsTr("Result")
            : panel.table.actionText || panel.lastAction || (panel.match.can.showResult ? qsTr("Please wait") : "")
        onClicked: panel.pressMain()

        HintBadge {
            x: -10
            y: -8
            visible: panel.table.actionHinted
        }
    }
}
