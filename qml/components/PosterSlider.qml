import QtQuick
import QtQuick.Templates as T
import RindRing

T.Slider {
    id: slider

    // The names under which Qt 6.4 looks for a screen reader's bounds.
    readonly property real minimumValue: from
    readonly property real maximumValue: to

    implicitWidth: 240
    implicitHeight: 36
    snapMode: T.Slider.SnapAlways

    background: Box {
        y: 12
        width: slider.width
        height: 12
        radius: 6
        color: Theme.night
        border.color: Theme.stone
        border.width: 2

        Box {
            width: 14 + slider.visualPosition * (slider.width - 28)
            height: 12
            radius: 6
            color: Theme.cheese
        }
    }
    handle: Box {
        x: slider.visualPosition * (slider.width - width)
        y: 4
        width: 28
        height: 28
        radius: 14
        color: Theme.paper
        border.color: Theme.ink
        border.width: 3

        FocusRing {
            visible: slider.activeFocus && Navigation.byKeyboard
            radius: height / 2
        }
    }
}
