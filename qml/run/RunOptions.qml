import QtQuick
import RindRing

// The options of a step, side by side, as the items of `delegate`. The arrows move among them.
FocusScope {
    id: options

    required property RunModel run
    property int count
    property alias delegate: items.delegate
    // The page's gold button.
    property Item confirmer
    property real widest: width
    readonly property real optionWidth: Math.min(widest, (width + Theme.gap) / Math.max(1, count) - Theme.gap)
    // From 0 to 1 as they come in.
    property real entrance

    function pick(index: int) {
        if (run.picked !== index) {
            run.picked = index;
            Sounds.play("card");
        } else if (Navigation.byKeyboard) {
            confirmer.forceActiveFocus();
        }
    }

    function step(by: int) {
        for (let index = 0; index < count; ++index) {
            if (items.itemAt(index).activeFocus)
                return items.itemAt(Math.max(0, Math.min(count - 1, index + by))).forceActiveFocus();
        }
    }

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    NumberAnimation on entrance {
        to: 1
        duration: Theme.ms(260)
        easing.type: Easing.OutCubic
    }
    Row {
        x: (parent.width - width) / 2
        y: 24 * (1 - options.entrance)
        opacity: options.entrance
        spacing: Theme.gap

        Repeater {
            id: items
            model: options.count
            onItemAdded: (index, item) => item.focus = index === 0
        }
    }
}
