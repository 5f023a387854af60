pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One row of a form: its label, and the control that its type calls for.
Item {
    id: row

    // See field_rows.h.
    required property var field
    readonly property string type: field.type
    readonly property bool differs: field.before !== undefined
    // Wide controls go under their label when the row is narrow.
    readonly property bool stacked: type === "choices" || (type === "words" && width < 520 * Theme.textScale)
    readonly property real controlWidth: stacked ? width : Math.min(width * 0.58, 340 * Theme.textScale)
    readonly property string name: "field:" + field.key

    signal changed(var value)

    function toggled(option: string): var {
        const chosen = Array.from(field.value);
        return field.options.map(each => each.value).filter(each => chosen.includes(each) !== (each === option));
    }

    implicitHeight: (stacked ? label.height + 4 + control.height : Math.max(label.height, control.height)) + 8

    PlainLabel {
        id: label
        y: row.stacked ? 4 : (row.height - height) / 2
        width: row.stacked ? row.width : row.width - control.width - 10
        text: row.differs && row.type === "number" && row.field.before !== row.field.any
            ? qsTr("%1 (was %2)").arg(row.field.label).arg(row.field.before) : row.field.label
        color: row.differs ? Theme.cheese : Theme.paper
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
    Flow {
        id: control
        x: row.stacked ? 0 : row.width - width
        y: row.stacked ? label.height + 8 : (row.height - height) / 2
        width: row.type === "number" ? 72 + Theme.fontSize(54) : row.type === "flag" ? 68 : row.controlWidth
        spacing: 6

        Repeater {
            model: row.type === "number" ? 1 : 0

            Stepper {
                objectName: row.name
                label: row.field.label
                value: row.field.value
                least: row.field.least
                most: row.field.most
                wording: value === row.field.any ? qsTr("Any") : ""
                onChosen: wanted => row.changed(wanted)
            }
        }
        Repeater {
            model: row.type === "flag" ? 1 : 0

            Toggle {
                objectName: row.name
                text: row.field.label
                on: row.field.value
                onClicked: row.changed(!on)
            }
        }
        Repeater {
            model: row.type === "choice" ? 1 : 0

            Picker {
                objectName: row.name
                width: row.controlWidth
                label: row.field.label
                options: row.field.options
                value: row.field.value
                onChosen: wanted => row.changed(wanted)
            }
        }
        Repeater {
            model: row.type === "choices" ? row.field.options.length : 0

            Chip {
                required property int index
                readonly property var option: row.field.options[index]

                objectName: `${row.name}:${option.value}`
                text: option.text
                selected: Array.from(row.field.value).includes(option.value)
                onClicked: row.changed(row.toggled(option.value))
            }
        }
        Repeater {
            model: row.type === "words" ? 1 : 0

            Field {
                objectName: row.name
                width: row.controlWidth
                maximumLength: row.field.most
                text: row.field.value
                Accessible.name: row.field.label
                onTextEdited: row.changed(text)
                // What was refused does not stay on show.
                onActiveFocusChanged: if (!activeFocus) text = Qt.binding(() => row.field.value)
                onTextChanged: if (!activeFocus) cursorPosition = 0
            }
        }
    }
}
