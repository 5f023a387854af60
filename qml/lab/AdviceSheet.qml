pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Every swap that the lab suggests.
Sheet {
    id: sheet

    required property LabAdvice advice

    title: qsTr("The lab’s advice")
    sheetWidth: 860
    buttons: PosterButton {
        objectName: "makeAllSwaps"
        tone: "main"
        text: qsTr("Make all these swaps")
        onClicked: sheet.advice.makeAll()
    }

    PlainLabel {
        id: summary
        Layout.fillWidth: true
        text: qsTr("In all, about %n more win(s) in 100 matches. Pick the swaps that you like: Keep locks a card, and the lab builds around it.",
                   "", Math.max(1, Math.round(100 * sheet.advice.gain)))
        color: Theme.mute
        wrapMode: Text.Wrap

        Connections {
            target: sheet.advice

            function onCountChanged() {
                if (sheet.advice.count === 0)
                    sheet.close();
                else if (sheet.opened)
                    list.forceActiveFocus();
            }
        }
    }
    ScrollArea {
        id: list

        // Tab goes through the rows' buttons, and the list follows.
        readonly property Item focused: Window.activeFocusItem

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, sheet.bodyRoom - summary.height - Theme.gap)
        spacing: 6
        Accessible.name: sheet.title
        onFocusedChanged: {
            if (!activeFocus || !focused || focused === list)
                return;
            const top = focused.mapToItem(list, 0, 0).y - 50;
            scrollBy(Math.min(top, Math.max(0, top + 140 - height)));
        }

        Repeater {
            model: sheet.visible ? sheet.advice : null

            SwapRow {
                width: list.innerWidth
                advice: sheet.advice
            }
        }
    }
}
