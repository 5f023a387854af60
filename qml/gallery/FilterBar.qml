pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The search box and the chips of a CardGallery. It wraps when they do not fit on one line.
Flow {
    id: bar

    required property CardGallery gallery

    // Down or Enter in the search box.
    signal wantsResults

    function focusSearch() {
        search.forceActiveFocus();
        search.selectAll();
    }

    spacing: 10

    Field {
        id: search

        readonly property real room: bar.width - kinds.width - costs.width - 2 * bar.spacing - 1

        objectName: "search"
        width: room >= 150 ? room : Math.max(150, room + costs.width + bar.spacing)
        iconName: "search"
        placeholderText: width > 255 * Theme.textScale ? qsTr("Search name or rules") : qsTr("Search")
        maximumLength: 200
        text: bar.gallery.query
        onTextEdited: bar.gallery.query = text
        onAccepted: bar.wantsResults()
        Keys.onDownPressed: bar.wantsResults()
        Keys.onEscapePressed: event => {
            event.accepted = text !== "";
            bar.gallery.query = "";
        }
    }
    Row {
        id: kinds
        topPadding: 1
        spacing: 5

        Chip {
            objectName: "kind:all"
            text: qsTr("All")
            selected: bar.gallery.kind === ""
            onClicked: bar.gallery.kind = ""
        }
        Repeater {
            model: bar.gallery.kinds

            Chip {
                required property var modelData

                objectName: "kind:" + kind
                kind: modelData.kind
                text: modelData.name
                selected: bar.gallery.kind === kind
                onClicked: bar.gallery.kind = selected ? "" : kind
            }
        }
    }
    Row {
        id: costs
        topPadding: 1
        spacing: 3

        Caption {
            height: 36
            leftPadding: 4
            rightPadding: 6
            text: qsTr("Cost")
        }
        Repeater {
            model: bar.gallery.costs

            Chip {
                required property var modelData

                objectName: "cost:" + modelData.cost
                horizontalPadding: 4
                text: modelData.name
                selected: bar.gallery.cost === modelData.cost
                Accessible.name: qsTr("Cost %1").arg(text)
                onClicked: bar.gallery.cost = selected ? -1 : modelData.cost
            }
        }
    }
    Shortcut {
        sequences: ["Ctrl+F"]
        onActivated: bar.focusSearch()
    }
}
