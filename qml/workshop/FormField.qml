pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One row of a form: its label, and the control that its type calls for.
Item {
    id: line

    required property formRow row
    readonly property int type: row.control
    readonly property bool differs: row.before !== undefined
    // Wide controls go under their label when the row is narrow.
    readonly property bool stacked: type === Form.Choices || type === Form.Prose || (type === Form.Words && width < 520 * Theme.textScale)
    readonly property real controlWidth: stacked ? width : Math.min(width * 0.6, 340 * Theme.textScale)
    readonly property string name: "field:" + row.key

    signal changed(var value)

    function toggled(option: string): var {
        const chosen = Array.from(row.value);
        return Array.from(row.options, each => each.value).filter(each => chosen.includes(each) !== (each === option));
    }

    implicitHeight: (stacked ? label.height + 4 + control.height : Math.max(label.height, control.height)) + 8

    PlainLabel {
        id: label
        y: line.stacked ? 4 : (line.height - height) / 2
        width: line.stacked ? line.width : line.width - control.width - 10
        text: line.differs && line.type === Form.Number && line.row.before !== line.row.any
            ? qsTr("%1 (was %2)").arg(line.row.label).arg(line.row.before) : line.row.label
        color: line.differs ? Theme.cheese : Theme.paper
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
    Flow {
        id: control
        x: line.stacked ? 0 : line.width - width
        y: line.stacked ? label.height + 8 : (line.height - height) / 2
        width: line.type === Form.Number ? 72 + Theme.fontSize(54) : line.type === Form.Flag ? 68 : line.controlWidth
        spacing: 6

        Repeater {
            model: line.type === Form.Number ? 1 : 0

            Stepper {
                objectName: line.name
                label: line.row.label
                value: line.row.value ?? 0
                least: line.row.least
                most: line.row.most
                wording: value === line.row.any ? qsTr("Any") : ""
                onChosen: wanted => line.changed(wanted)
            }
        }
        Repeater {
            model: line.type === Form.Flag ? 1 : 0

            Toggle {
                objectName: line.name
                text: line.row.label
                on: line.row.value
                onClicked: line.changed(!on)
            }
        }
        Repeater {
            model: line.type === Form.Choice ? 1 : 0

            InlinePicker {
                objectName: line.name
                width: line.controlWidth
                label: line.row.label
                options: line.row.options
                value: line.row.value
                onChosen: wanted => line.changed(wanted)
            }
        }
        Repeater {
            model: line.type === Form.Choices ? line.row.options.length : 0

            Chip {
                required property int index
                readonly property string option: line.row.options[index]?.value ?? ""

                objectName: `${line.name}:${option}`
                text: line.row.options[index]?.text ?? ""
                selected: Array.from(line.row.value ?? []).includes(option)
                onClicked: line.changed(line.toggled(option))
            }
        }
        Repeater {
            model: line.type === Form.Words ? 1 : 0

            Field {
                objectName: line.name
                width: line.controlWidth
                maximumLength: line.row.most
                text: line.row.value
                Accessible.name: line.row.label
                onTextEdited: line.changed(text)
                // What was refused does not stay on show.
                onActiveFocusChanged: if (!activeFocus) text = Qt.binding(() => line.row.value)
                onTextChanged: if (!activeFocus) cursorPosition = 0
            }
        }
        Repeater {
            model: line.type === Form.Prose ? 1 : 0

            TextBox {
                readonly property bool typing: editor.activeFocus

                objectName: line.name
                width: line.controlWidth
                height: Theme.fontSize(line.row.group === Form.Core ? 110 : 84)
                label: line.row.label
                placeholderText: line.row.group === Form.Core ? "" : qsTr("In place of the rules text")
                text: line.row.value
                onTextChanged: if (typing && text !== line.row.value) line.changed(text)
                onTypingChanged: if (!typing) text = Qt.binding(() => line.row.value)
            }
        }
    }
}
