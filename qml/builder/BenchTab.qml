import QtQuick
import QtQuick.Layouts

// One tab of the Workbench: its controls beside the tabs, and its content below them.
Item {
    id: tab

    // The room that the tabs take.
    property real indent: 0
    property alias controls: controlRow.data
    default property alias content: body.data

    anchors.fill: parent
    data: [
        RowLayout {
            id: controlRow
            x: tab.indent
            width: tab.width - x
            height: 40
            spacing: 6
        },
        Item {
            id: body
            y: 44
            width: tab.width
            height: tab.height - y
        }
    ]
}
