pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// What the editor's card does: its kind and figures, its abilities as sentences, then the rest.
FormPanel {
    id: form

    required property SetEditor editor

    FormGroup {
        width: form.innerWidth
        bottomPadding: 0
        title: qsTr("What it does")
        group: Form.Core
        fields: form.editor.cardFields
        onChanged: (key, value) => form.editor.setCardValue(key, value)
    }
    Repeater {
        model: form.editor.clauses

        ClauseLine {
            width: form.innerWidth
            onChanged: (key, value) => form.editor.setCardValue(key, value)
        }
    }
    FormGroup {
        width: form.innerWidth
        topPadding: 12
        title: form.editor.card.hasFigures ? qsTr("Traits and limits")
            : form.editor.game === Game.Ring ? qsTr("More rules") : qsTr("Limits on its target")
        group: Form.Play
        fields: form.editor.cardFields
        onChanged: (key, value) => form.editor.setCardValue(key, value)
    }
}
