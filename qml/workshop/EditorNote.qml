import QtQuick
import RindRing

// Why the last edit was refused, or what else it did; failing that, which version this is.
PlainLabel {
    required property SetEditor editor

    objectName: "editorNote"
    text: editor.problem || editor.note || editor.status
    size: 16
    weight: editor.problem ? Font.Bold : Font.Medium
    color: editor.problem ? Theme.coral : editor.note ? Theme.cheese : Theme.mute
    wrapMode: Text.Wrap
    Accessible.role: editor.problem ? Accessible.AlertMessage : Accessible.StaticText
}
