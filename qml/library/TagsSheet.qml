pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The tags of the selected decks, to type or to pick among those in use.
LineSheet {
    id: sheet

    required property ChosenDecks chosen
    readonly property list<string> typed: text.split(/[,;]/).map(tag => tag.trim()).filter(tag => tag)
    // Read when the sheet opens: with 1,000 decks, it is too much work for each change.
    property list<string> known

    function toggle(tag: string) {
        const tags = Array.from(typed);
        const changed = (tags.includes(tag) ? tags.filter(other => other !== tag) : [...tags, tag]).join(", ");
        if (changed.length <= longest)
            text = changed;
    }

    title: chosen.owned > 1 ? qsTr("Tags of %n deck(s)", "", chosen.owned) : qsTr("Tags")
    label: qsTr("Tags, with commas")
    sheetWidth: 640
    onAboutToShow: {
        known = Array.from(chosen.knownTags).filter(tag => tag.length <= 24).slice(0, 18);
        longest = chosen.longestTags;
        text = chosen.sharedTags && chosen.sharedTags.length + 2 < longest ? chosen.sharedTags + ", " : chosen.sharedTags;
    }
    onEntered: tags => chosen.retag(tags)

    Flow {
        Layout.fillWidth: true
        visible: sheet.known.length > 0
        spacing: 6

        Repeater {
            model: sheet.known

            Chip {
                required property string modelData

                objectName: "knownTag:" + modelData
                text: modelData
                selected: Array.from(sheet.typed).includes(modelData)
                onClicked: sheet.toggle(modelData)
            }
        }
    }
}
