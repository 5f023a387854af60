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
    // The move being shown is one of the main button's, or an attack that it began.
    property bool handedOver

    signal resultWanted

    function coversMainButton(point: point): bool {
        return main.contains(mapToItem(main, point));
    }

    // Presses that follow the one that ended a turn neither skip the other player's turn nor, while
    // they keep coming, end the next.
    function pressMain() {
        if (match.held && justRung.running)
            return;
        if (match.watchingAgain || match.held)
            match.skip();
        else if (sparePress.running || match.waitingFor || (handedOver && match.animating))
            sparePress.restart();
        else if (match.animating)
            match.skip();
        else if (match.finished && match.can.showResult)
            resultWanted();
        else
            table.act();
    }

    spacing: 5

    Connections {
        target: panel.match

        function onMovePlayed(seat: int, notation: string) {
            panel.handedOver = /^(next|end|attack|take|redraw|keep)/.test(notation);
        }
        function onHappened() {
            if (panel.match.held)
                justRung.restart();
        }
        function onChanged() {
            const between = panel.match.animating && !panel.match.waitingFor;
            panel.lastAction = panel.table.actionText || (between ? panel.lastAction : "");
        }
    }
    Timer {
        id: sparePress
        interval: 450
    }
    Timer {
        id: justRung
        interval: sparePress.interval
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
            Layout.preferredHeight: 36
            horizontalPadding: 6
            enabled: panel.match.help.canUndo
            iconName: "undo"
            text: qsTr("Undo")
            onClicked: panel.match.help.undo()
        }
        IconButton {
            objectName: "redo"
            focusPolicy: Qt.TabFocus
            Layout.preferredHeight: 36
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
            Layout.preferredHeight: 36
            horizontalPadding: 6
            enabled: panel.match.help.canHint
            iconName: "hint"
            text: qsTr("Hint")
            Accessible.description: qsTr("With a hint, a win won’t count")
            onClicked: panel.match.help.askHint()
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.preferredHeight: 36
        visible: panel.extras
        children: panel.extras ? [panel.extras] : []
    }
    PosterButton {
        id: main

        readonly property bool showsResult: panel.match.finished && panel.match.can.showResult

        objectName: "action"
        Layout.fillWidth: true
        Layout.preferredHeight: 54
        big: true
        opacity: text === "" ? 0 : enabled ? 1 : 0.6
        horizontalPadding: 12
        enabled: panel.table.canAct || showsResult || panel.match.held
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
