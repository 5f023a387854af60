import QtQuick
import RindRing

// The sheets that can open over any screen. Each is made when first asked for, to keep the start quick.
QtObject {
    id: sheets

    required property Item host
    property Page page
    property var made: ({})

    // Returns the sheet, which is open.
    function show(name: string): QtObject {
        if (!made[name])
            made[name] = Qt.createComponent(`qrc:/qt/qml/RindRing/${name}.qml`).createObject(host);
        made[name].open();
        return made[name];
    }

    function showProblem() {
        if (Services.problem !== "")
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
        function onShortcutsWanted() {
            const sheet = sheets.show("ShortcutSheet") as ShortcutSheet;
            sheet.shortcuts = sheets.page?.shortcuts ?? [];
            sheet.hasTabs = sheets.page?.topBar ?? true;
        }
    }
    // A moment later, as the sheet may still be closing on the problem before.
    readonly property Timer nextProblem: Timer {
        interval: 0
        running: true
        onTriggered: sheets.showProblem()
    }
    readonly property Connections problems: Connections {
        target: Services

        function onProblemChanged() {
            sheets.nextProblem.restart();
        }
    }
}
