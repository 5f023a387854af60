import QtQuick
import RindRing

// The sheets that can open over any screen. Each is made when first asked for, to keep the start quick.
QtObject {
    id: sheets

    required property Item host
    property Page page
    property var made: ({})

    // The user quits without the work that the disk refused.
    signal abandoned

    function show(name: string) {
        if (!made[name]) {
            made[name] = Qt.createComponent(`qrc:/qt/qml/RindRing/${name}.qml`).createObject(host);
            made[name].abandoned?.connect(sheets.abandoned);
        }
        made[name].open();
    }

    function showProblem() {
        if (Problems.problem !== "")
            show("ProblemSheet");
    }

    readonly property Connections requests: Connections {
        target: Navigation

        function onSettingsWanted() {
            sheets.show("SettingsSheet");
        }
        function onAboutWanted() {
            sheets.show("AboutSheet");
        }
        function onDataWanted() {
            sheets.show("DataSheet");
        }
        function onShortcutsWanted() {
            sheets.show("ShortcutSheet");
            sheets.made["ShortcutSheet"].page = sheets.page;
        }
    }
    // A moment later, as the sheet may still be closing on the problem before.
    readonly property Timer nextProblem: Timer {
        interval: 0
        running: true
        onTriggered: sheets.showProblem()
    }
    readonly property Connections problems: Connections {
        target: Problems

        function onProblemChanged() {
            sheets.nextProblem.restart();
        }
    }
}
