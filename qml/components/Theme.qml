pragma Singleton
import QtQuick
import RindRing

QtObject {
    readonly property color night: "#1B1122"
    readonly property color cellar: "#2F1F39"
    readonly property color stone: "#46304F"
    readonly property color paper: "#FCF3DF"
    readonly property color cream: "#F3DDA9"
    readonly property color ink: "#24162B"
    readonly property color soft: "#654E66"
    readonly property color mute: "#C9B6CF"
    readonly property color white: "#FFFFFF"
    readonly property color cheese: "#F8C13F"
    readonly property color lime: "#A6E3A1"
    readonly property color coral: "#FF8E78"
    readonly property color red: "#C9382C"
    readonly property color blue: "#2766B3"
    readonly property color purple: "#7A45B0"
    readonly property color green: "#25774F"
    readonly property color redText: "#B02C22"
    readonly property color ownPlate: "#76272C"
    readonly property color foePlate: "#263E6F"

    readonly property string serif: "Vollkorn"
    readonly property string sans: "League Spartan"

    readonly property int margin: 16
    readonly property int gap: 12
    readonly property int radius: 14

    // Screens are laid out on a stage of at least this size, which the window scales by `zoom`.
    readonly property int stageWidth: 1366
    readonly property int stageHeight: 768
    property real zoom: 1
    // Lags behind `zoom`, so that resizing the window does not redraw every picture at every step.
    property real artZoom: 1
    // The window's. Reading Screen in every item makes each one slower to create and to remove.
    property real pixelRatio: 1

    readonly property real textScale: Settings.textScale
    readonly property real speed: Settings.speed
    readonly property bool reducedMotion: Settings.reducedMotion

    // Colour, art window and emblem.
    readonly property var kinds: ({
        chief: ["#F8C13F", "#F6D27A", "crown"],
        troop: ["#96552E", "#F0BE78", "troop"],
        bonus: ["#1B7570", "#8FD3C4", "bonus"],
        spell: ["#8E3577", "#DDA6CC", "spell"],
        attack: ["#C9382C", "#F8B687", "attack"],
        dodge: ["#2766B3", "#9CCDF0", "dodge"],
        riposte: ["#7A45B0", "#CDB0EC", "riposte"],
        recovery: ["#25774F", "#AEDBA6", "recovery"],
        stance: ["#1B7570", "#8FD3C4", "stance"],
        leader: ["#F8C13F", "#F6D27A", "star"],
        token: ["#566273", "#C5D3DC", "token"],
        power: ["#654E66", "#C9B6CF", "power"]
    })

    function kindColor(kind: string): color {
        return kinds[kind]?.[0] ?? stone;
    }

    function kindTint(kind: string): color {
        return kinds[kind]?.[1] ?? mute;
    }

    function kindIcon(kind: string): string {
        return kinds[kind]?.[2] ?? "warning";
    }

    // What reads well on kindColor.
    function kindInk(kind: string): color {
        return kind === "chief" || kind === "leader" ? ink : white;
    }

    // The serif's figures are old-style, and would make "Round 1" read as "Round I".
    function titleFont(text: string): string {
        return /[0-9]/.test(text) ? sans : serif;
    }

    function fontSize(size: real): int {
        return Math.round(size * textScale);
    }

    // The length of a movement.
    function ms(length: real): int {
        return reducedMotion ? 0 : Math.round(length / speed);
    }

    // The length of a fade, which reduced motion keeps but shortens.
    function fade(length: real): int {
        return Math.round(reducedMotion ? Math.min(100, length / speed) : length / speed);
    }
}
