pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RindRing

// The result, over the whole table. A popup escapes the stage's scale, so it scales itself.
T.Popup {
    id: sheet

    required property MatchController match
    property Item opener

    signal leaveWanted

    parent: T.Overlay.overlay
    width: parent ? parent.width : 0
    height: parent ? parent.height : 0
    modal: true
    dim: false
    focus: true
    closePolicy: T.Popup.CloseOnEscape

    onAboutToShow: opener = parent.Window.activeFocusItem
    onOpened: {
        fade.restart();
        (page.item as ResultPage).focusMain();
    }
    onClosed: if (opener && opener.visible && opener.enabled) opener.forceActiveFocus()

    // As in Sheet, not an `enter` transition, whose end would move the focus.
    NumberAnimation { id: fade; target: sheet; property: "opacity"; from: 0; to: 1; duration: Theme.ms(220) }
    // Made afresh each time, so that nothing is reviewed behind the next match.
    OnDemand {
        id: page
        active: sheet.visible
        sourceComponent: ResultPage {
            width: sheet.width / Theme.zoom
            height: sheet.height / Theme.zoom
            scale: Theme.zoom
            transformOrigin: Item.TopLeft
            match: sheet.match
            onCloseWanted: sheet.close()
            onLeaveWanted: sheet.leaveWanted()
        }
    }
}
