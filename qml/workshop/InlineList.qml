pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RindRing

// The list of an InlinePicker. A popup escapes the stage's scale, so it scales its own content.
T.Popup {
    id: popup

    property list<choiceOption> options
    property var value
    property Item opener
    readonly property real rowHeight: Theme.fontSize(17) + 14

    signal chosen(var value)

    function show(under: Item, offered: var, current: var, label: string) {
        opener = under;
        options = offered;
        value = current;
        list.Accessible.name = label;
        const rows = Array.from(options);
        const margin = 8 * Theme.zoom;
        const widest = Math.max(...rows.map(option => metrics.advanceWidth(option.text)));
        width = Math.min(Math.max(under.width, widest + 48) * Theme.zoom, parent.width - 2 * margin);
        height = Math.min((rows.length * rowHeight + 12) * Theme.zoom, parent.height - 2 * margin);
        const corner = under.mapToItem(parent, 0, under.height + 2);
        x = Math.max(margin, Math.min(corner.x, parent.width - width - margin));
        y = Math.max(margin, Math.min(corner.y, parent.height - height - margin));
        open();
        list.currentIndex = Math.max(0, rows.findIndex(option => option.value === value));
        list.positionViewAtIndex(list.currentIndex, ListView.Contain);
        list.forceActiveFocus();
    }

    function take(place: int) {
        const wanted = options[place].value;
        close();
        if (wanted !== value)
            chosen(wanted);
    }

    function goToLetter(letter: string) {
        for (let step = 1; step <= list.count; ++step) {
            const place = (list.currentIndex + step) % list.count;
            if (options[place].text.toLowerCase().startsWith(letter))
                return list.currentIndex = place;
        }
    }

    parent: T.Overlay.overlay
    focus: true
    // Not dimmed, but a click elsewhere only closes it.
    modal: true
    dim: false
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    onClosed: if (opener && opener.visible) opener.forceActiveFocus()

    contentItem: scene

    readonly property Item scene: Item {
        FontMetrics {
            id: metrics
            font.family: Theme.sans
            font.pixelSize: Theme.fontSize(17)
            font.weight: Font.Medium
            font.hintingPreference: Font.PreferNoHinting
        }
        Box {
            width: popup.width / Theme.zoom
            height: popup.height / Theme.zoom
            scale: Theme.zoom
            transformOrigin: Item.TopLeft
            radius: 12
            color: Theme.night
            border.color: Theme.cheese
            border.width: 2

            KeyList {
                id: list
                objectName: "inlineList"
                anchors.fill: parent
                anchors.margins: 6
                model: popup.options.length
                Accessible.description: popup.options[currentIndex]?.text ?? ""
                Keys.onReturnPressed: popup.take(currentIndex)
                Keys.onEnterPressed: popup.take(currentIndex)
                Keys.onSpacePressed: popup.take(currentIndex)
                Keys.onTabPressed: popup.close()
                Keys.onBacktabPressed: popup.close()
                Keys.onPressed: event => {
                    if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
                        currentIndex = event.key === Qt.Key_Home ? 0 : count - 1;
                    else if (event.text.toLowerCase() !== event.text.toUpperCase())
                        popup.goToLetter(event.text.toLowerCase());
                }

                delegate: Pressable {
                    id: row

                    required property int index
                    readonly property bool selected: popup.options[index]?.value === popup.value

                    objectName: "option:" + popup.options[index]?.value
                    width: list.width
                    height: popup.rowHeight
                    focusPolicy: Qt.NoFocus
                    text: popup.options[index]?.text ?? ""
                    role: Accessible.ListItem
                    isOn: selected
                    onClicked: popup.take(index)

                    background: Box {
                        radius: 8
                        color: row.selected ? Theme.cream : row.hovered ? Theme.stone : "transparent"

                        FocusRing {
                            anchors.margins: 0
                            visible: list.showsFocus && row.index === list.currentIndex
                            radius: 8
                        }
                    }
                    PlainLabel {
                        anchors.fill: parent
                        anchors.leftMargin: 10
                        text: row.text
                        color: row.selected ? Theme.ink : Theme.paper
                        elide: Text.ElideRight
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
