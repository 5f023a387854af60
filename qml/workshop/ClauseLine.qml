pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One line of an ability's sentence, whose parts are lists to choose from.
Column {
    id: line

    required property clauseRow row
    readonly property bool empty: row.verb.value === ""
    // A trigger, or a card's own effect, starts at the margin. What hangs on a trigger is set in.
    readonly property real indent: /^ability\d\.(if|then)/.test(row.key) ? 14 : 0
    readonly property real room: width - indent - (row.removable ? 38 : 0)

    signal changed(string key, var value)

    function toggled(filter: string): var {
        const chosen = Array.from(row.filters.value);
        return Array.from(row.filters.options, each => each.value).filter(each => chosen.includes(each) !== (each === filter));
    }

    component Part: InlinePicker {
        required property formRow part

        objectName: "field:" + part.key
        label: part.label
        options: part.options
        value: part.value
    }

    topPadding: row.caption || (empty && indent === 0) ? 10 : 0
    bottomPadding: 6
    spacing: 6

    Caption {
        visible: text !== ""
        text: line.row.caption
    }
    Item {
        width: line.width
        height: parts.height

        Flow {
            id: parts
            x: line.indent
            width: line.room
            spacing: 5

            PlainLabel {
                height: 36
                visible: text !== ""
                text: line.row.lead
                color: Theme.cheese
                weight: Font.Bold
            }
            Part {
                visible: part.control !== Form.Blank && line.row.targetFirst
                part: line.row.target
                room: line.room
                onChosen: value => line.changed(part.key, value)
            }
            Part {
                id: verb
                part: line.row.verb
                room: line.room
                wording: line.row.words
                adds: line.empty
                onChosen: value => line.changed(part.key, value)
            }
            Stepper {
                objectName: "field:" + line.row.argument.key
                visible: line.row.argument.control === Form.Number
                width: 72 + Theme.fontSize(34)
                label: line.row.words
                value: visible ? Number(line.row.argument.value) || 0 : 0
                least: line.row.argument.least
                most: line.row.argument.most
                onChosen: wanted => line.changed(line.row.argument.key, wanted)
            }
            Part {
                visible: part.control !== Form.Blank && !line.row.targetFirst
                part: line.row.target
                room: line.room
                onChosen: value => line.changed(part.key, value)
            }
            Part {
                visible: part.control === Form.Choice
                part: line.row.argument
                room: line.room
                onChosen: value => line.changed(part.key, value)
            }
            Chip {
                objectName: "field:" + line.row.once.key
                visible: line.row.once.control !== Form.Blank
                text: line.row.once.label
                selected: line.row.once.value === true
                onClicked: line.changed(line.row.once.key, !selected)
            }
        }
        Chip {
            objectName: "remove:" + line.row.key
            x: parent.width - width
            y: 2
            width: 32
            height: 32
            visible: line.row.removable
            horizontalPadding: 0
            display: Pressable.IconOnly
            role: Accessible.Button
            iconName: "close"
            text: qsTr("Remove: %1").arg(line.row.words)
            onClicked: {
                verb.forceActiveFocus();
                line.changed(line.row.key, "");
            }
        }
    }
    Flow {
        x: line.indent + 14
        width: line.width - x
        visible: line.row.filters.control !== Form.Blank
        spacing: 4

        Repeater {
            model: line.row.filters.options.length

            Chip {
                required property int index
                readonly property string filter: line.row.filters.options[index]?.value ?? ""

                objectName: `field:${line.row.filters.key}:${filter}`
                height: Theme.fontSize(17) + 12
                horizontalPadding: 9
                text: line.row.filters.options[index]?.text ?? ""
                selected: Array.from(line.row.filters.value ?? []).includes(filter)
                onClicked: line.changed(line.row.filters.key, line.toggled(filter))
            }
        }
    }
}
