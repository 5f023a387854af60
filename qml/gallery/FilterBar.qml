pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The search box and the chips of a CardGallery. It wraps when they do not fit on one line.
Flow {
    id: bar

    required property CardGallery gallery
    readonly property bool searching: search.activeFocus

    // Down or Enter in the search box.
    signal wantsResults

    function focusSearch() {
        search.forceActiveFocus();
        search.selectAll();
    }

    // Carries on the search with a key that was pressed elsewhere. False if it is no typing.
    function takeTyping(key: int, modifiers: int, text: string): bool {
        const erases = key === Qt.Key_Backspace;
        const prints = text >= " " && key !== Qt.Key_Delete
            && !(modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier));
        if (!(erases || prints) || (search.length === 0 && (erases || key === Qt.Key_Space)))
            return false;
        search.forceActiveFocus();
        gallery.query = erases ? Array.from(search.text).slice(0, -1).join("") : search.text + text;
        search.cursorPosition = search.length;
        return true;
    }

    component KindChip: Chip {
        required property searchChip modelData

        objectName: "kind:" + kind
        kind: modelData.key
        text: modelData.name
        selected: Array.from(bar.gallery.held).includes(modelData.filter)
        onClicked: bar.gallery.toggle(modelData.filter)
    }

    z: 1
    spacing: 10

    SearchBox {
        id: search

        readonly property real room: bar.width - kinds.width - costs.width - 2 * bar.spacing - 1
        // The chips must not move under the pointer, so only typing counts.
        property bool typed: false
        // A long query takes the whole line.
        readonly property bool lengthy: length * 8.5 * Theme.textScale > room - 80 && typed

        z: 1
        width: lengthy ? bar.width : room >= 190 ? room : Math.max(190, room + costs.width + bar.spacing)
        gallery: bar.gallery
        onTextEdited: typed = true
        onTextChanged: if (text === "") typed = false
        onAccepted: bar.wantsResults()
        onWantsHelp: help.open()
        Keys.onDownPressed: bar.wantsResults()
    }
    Row {
        id: kinds
        topPadding: 1
        spacing: 5

        Chip {
            objectName: "kind:all"
            text: qsTr("All")
            selected: bar.gallery.anyKind
            onClicked: bar.gallery.clearKind()
        }
        Repeater {
            model: bar.gallery.kinds

            KindChip {}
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
                required property searchChip modelData

                objectName: "cost:" + modelData.key
                horizontalPadding: 4
                text: modelData.name
                selected: Array.from(bar.gallery.held).includes(modelData.filter)
                Accessible.name: qsTr("Cost %1").arg(text)
                onClicked: bar.gallery.toggle(modelData.filter)
            }
        }
    }
    Repeater {
        // In the builder, the deck's leader settles the school.
        model: bar.gallery.forDecks ? [] : bar.gallery.schools

        Chip {
            required property searchChip modelData

            objectName: "school:" + modelData.key
            horizontalPadding: 10
            school: modelData.school
            text: modelData.name
            selected: Array.from(bar.gallery.held).includes(modelData.filter)
            onClicked: bar.gallery.toggle(modelData.filter)
        }
    }
    Repeater {
        model: bar.gallery.powers

        KindChip {}
    }
    SheetOnDemand {
        id: help
        sourceComponent: SearchHelpSheet {
            gallery: bar.gallery
        }
    }
    Shortcut {
        sequences: ["Ctrl+F"]
        onActivated: bar.focusSearch()
    }
}
