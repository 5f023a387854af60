pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// Every dialog of a table. Each is made when first needed.
Item {
    id: sheets

    required property MatchController match
    readonly property bool showsResult: match.finished && match.can.showResult

    signal leaveRequested

    function sheetOf(loader: OnDemand): var {
        loader.active = true;
        return loader.item;
    }

    function showMenu() {
        sheetOf(menu).open();
    }

    function showLog() {
        sheetOf(log).open();
    }

    function showPile(side: int, discards: bool) {
        sheetOf(piles).show(side, discards);
    }

    function showResult() {
        if (!showsResult)
            return;
        for (const loader of [menu, conceding, helping]) {
            if (loader.item)
                sheetOf(loader).close();
        }
        sheetOf(result).open();
    }

    onShowsResultChanged: Later.call(showResult)

    Connections {
        target: sheets.match.table

        function onConfirmationNeeded(title: string, message: string, goOn: string) {
            if (!Settings.value("warnings", true))
                return sheets.match.table.confirm();
            const sheet = sheets.sheetOf(warning);
            sheet.title = title;
            sheet.message = message;
            sheet.confirmText = goOn;
            sheet.open();
        }
    }
    Connections {
        target: sheets.match.help

        function onWouldCost(isUndo: bool) {
            const sheet = sheets.sheetOf(helping);
            sheet.title = isUndo ? qsTr("Take the move back?") : qsTr("Take a hint?");
            sheet.confirmText = isUndo ? qsTr("Take it back") : qsTr("Show the hint");
            sheet.open();
        }
    }
    OnDemand {
        id: helping
        active: false
        sourceComponent: ConfirmSheet {
            message: qsTr("This match is rated. If you take help, a win will not count for your rating or the ladder, but a loss will.")
            cancelText: qsTr("No, thanks")
            danger: true
            onConfirmed: sheets.match.help.accept()
        }
    }
    OnDemand {
        id: warning
        active: false
        sourceComponent: ConfirmSheet {
            danger: true
            cancelText: qsTr("Go back")
            onAboutToShow: quiet.on = false
            onConfirmed: sheets.match.table.confirm()

            RowLayout {
                spacing: Theme.gap

                Toggle {
                    id: quiet
                    objectName: "stopAsking"
                    text: qsTr("Don’t ask again")
                    onClicked: {
                        on = !on;
                        Settings.setValue("warnings", !on);
                    }
                }
                PlainLabel {
                    text: quiet.text
                    color: Theme.mute
                    Accessible.ignored: true
                }
            }
        }
    }
    OnDemand {
        id: conceding
        active: false
        sourceComponent: ConfirmSheet {
            title: qsTr("Concede the match?")
            message: qsTr("It will count as a loss in the history.")
            confirmText: qsTr("Concede")
            cancelText: qsTr("Keep playing")
            danger: true
            onConfirmed: sheets.match.concede()
        }
    }
    OnDemand {
        id: menu
        active: false
        sourceComponent: TableMenu {
            match: sheets.match
            onLogWanted: sheets.showLog()
            onPilesWanted: sheets.showPile(sheets.match.viewerSide, false)
            onRulesWanted: sheets.sheetOf(rules).open()
            onConcedeWanted: sheets.sheetOf(conceding).open()
            onLeaveWanted: sheets.leaveRequested()
        }
    }
    OnDemand {
        id: log
        active: false
        sourceComponent: Sheet {
            id: logSheet
            title: qsTr("Log")
            firstFocus: lines

            Panel {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(520, logSheet.bodyRoom)
                paper: true

                LogList {
                    id: lines
                    objectName: "wholeLog"
                    anchors.fill: parent
                    anchors.margins: 10
                    size: 17
                    model: logSheet.visible ? sheets.match.log : null
                    activeFocusOnTab: true
                    T.ScrollBar.vertical: PosterScrollBar {
                        id: bar
                        color: Theme.soft
                        stepSize: size / 6
                    }
                    Keys.onUpPressed: bar.decrease()
                    Keys.onDownPressed: bar.increase()
                }
                FocusRing { visible: lines.activeFocus && Navigation.byKeyboard }
            }
        }
    }
    OnDemand {
        id: rules
        active: false
        sourceComponent: RulesSheet { match: sheets.match }
    }
    OnDemand {
        id: piles
        active: false
        sourceComponent: PileSheet { match: sheets.match }
    }
    OnDemand {
        id: result
        active: false
        sourceComponent: ResultSheet {
            match: sheets.match
            onLeaveWanted: sheets.leaveRequested()
        }
    }
}
