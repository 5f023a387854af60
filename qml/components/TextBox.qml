import QtQuick
import QtQuick.Templates as T
import RindRing

// Several lines of plain text, on paper. Tab leaves it.
Panel {
    id: box

    property alias text: edit.text
    property alias readOnly: edit.readOnly
    property alias editor: edit
    property string label
    property string placeholderText
    // Sees each key first.
    property Item keyFilter

    paper: true
    implicitHeight: 220

    Flickable {
        id: flick

        function reveal(line: rect) {
            contentY = Math.max(line.y + line.height - height, Math.min(contentY, line.y), 0);
        }

        anchors.fill: parent
        anchors.margins: 12
        anchors.rightMargin: 4
        contentHeight: edit.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: PosterScrollBar { color: Theme.soft }

        TextEdit {
            id: edit
            objectName: box.objectName + "Text"
            width: flick.width - 14
            height: Math.max(implicitHeight, flick.height)
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            color: Theme.ink
            selectionColor: Theme.blue
            selectedTextColor: Theme.white
            selectByMouse: true
            selectByKeyboard: true
            activeFocusOnTab: true
            font.family: Theme.sans
            font.pixelSize: Theme.fontSize(18)
            font.weight: Font.Medium
            font.hintingPreference: Font.PreferNoHinting
            Accessible.role: Accessible.EditableText
            Accessible.name: box.label
            Keys.forwardTo: box.keyFilter ? [box.keyFilter] : []
            Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
            onCursorRectangleChanged: if (activeFocus) flick.reveal(cursorRectangle)
        }
        PlainLabel {
            width: edit.width
            visible: edit.length === 0
            text: box.placeholderText
            size: 18
            color: Theme.soft
            wrapMode: Text.Wrap
        }
    }
    FocusRing { visible: edit.activeFocus }
}
