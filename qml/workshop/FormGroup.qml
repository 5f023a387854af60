pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Those of a form's fields that belong to one group, under a caption.
Column {
    id: form

    property alias title: caption.text
    property alias fields: rows.model
    // A Form.Group.
    property int group

    signal changed(string key, var value)

    bottomPadding: 12

    Caption {
        id: caption
        width: form.width
        visible: text !== "" && lines.height > 0
        bottomPadding: 4
        elide: Text.ElideRight
    }
    Column {
        id: lines

        Repeater {
            id: rows

            Column {
                id: slot

                required property formRow row

                Repeater {
                    model: slot.row.group === form.group ? 1 : 0

                    FormField {
                        width: form.width
                        row: slot.row
                        onChanged: value => form.changed(row.key, value)
                    }
                }
            }
        }
    }
}
