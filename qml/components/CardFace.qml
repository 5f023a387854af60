pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A card of either game. Set its width; the drawing is in units of a 200 by 280 card.
Item {
    id: face

    property cardData card
    property string cost: card.costText
    property int attack: card.attack
    property int defence: card.defence
    property int damage: card.damage
    property color rim: "transparent"
    property bool dimmed: false
    // Only the user's own cards wear the gold frames that they have earned.
    property bool own: false
    // The family to ring among those that the card stops.
    property string markedStop
    property real detail: 1
    // Draws the large pictures off the UI thread, for a card that comes in with an animation.
    property bool asynchronous: false

    readonly property cardData shown: card.inLanguage(Settings.language)
    // A leader's frame has its school's colour.
    readonly property string frame: !card.valid ? "" : "frames/frame-" + card.kind + (card.isLeader ? "@" + card.school.color.toString().slice(1) : "")
    readonly property real sharpness: detail * width / 200
    // The room that the usual paper box leaves for the rules, and how far the box rises over the
    // picture so that long rules need no smaller print.
    property real rulesRoom: 0
    readonly property int lift: shown.note && rulesRoom > 0 ? Math.max(0, Math.min(60, Math.ceil(gauge.height - rulesRoom))) : 0

    implicitWidth: 140
    implicitHeight: width * 1.4
    Accessible.role: Accessible.Graphic
    Accessible.name: shown.spoken

    Item {
        width: 200
        height: 280
        scale: face.width / 200
        transformOrigin: Item.TopLeft
        visible: face.card.valid

        Box {
            anchors.fill: parent
            anchors.margins: -7
            visible: face.rim.a > 0
            radius: 22
            detail: face.sharpness
            color: face.rim
        }
        Art {
            x: 9
            y: 9
            width: 182
            height: 152
            asynchronous: face.asynchronous
            name: face.card.valid ? "frames/window-" + face.card.kind : ""
            detail: face.sharpness
        }
        Art {
            x: 9
            y: 9
            width: 182
            height: 152 - face.lift
            asynchronous: face.asynchronous
            name: face.card.art ? "cards/" + face.card.art : ""
            detail: face.sharpness
        }
        Art {
            x: -4
            width: 208
            height: 288
            asynchronous: face.asynchronous
            name: face.frame
            detail: face.sharpness
        }
        // The frame's name plate and the top of its box, again, higher up.
        Item {
            x: -4
            y: 154 - face.lift
            width: 208
            height: 40 + face.lift
            visible: face.lift > 0
            clip: true

            Art {
                y: -154
                width: 208
                height: 288
                asynchronous: face.asynchronous
                name: face.lift > 0 ? face.frame : ""
                detail: face.sharpness
            }
        }
        Repeater {
            model: face.own && Locker.gold.has(face.card) ? 1 : 0

            Art {
                objectName: "goldFrame"
                width: 200
                height: 280
                asynchronous: face.asynchronous
                name: "frames/gold"
                detail: face.sharpness
            }
        }
        CardText {
            id: gauge
            width: 172
            visible: false
            text: face.shown.note
            size: 18
            fontSizeMode: Text.FixedSize
            wrapMode: Text.Wrap
        }
        CardText {
            x: 12
            y: 157 - face.lift
            width: 176
            height: 32
            text: face.shown.name
            size: 22
            weight: Font.ExtraBold
            font.family: Theme.titleFont(text)
            // A longer name can be set larger on two lines than on one.
            fontSizeMode: text.length > 28 ? Text.Fit : Text.HorizontalFit
            wrapMode: text.length > 28 ? Text.Wrap : Text.NoWrap
            elide: Text.ElideRight
            color: Theme.kindInk(face.card.kind)
        }
        Repeater {
            model: face.card.game === Game.Ring ? 1 : 0

            RingCardBox {
                x: 14
                y: 191 - face.lift
                width: 172
                height: 77 + face.lift
                card: face.shown
                damage: face.damage
                markedStop: face.markedStop
                detail: face.sharpness
                onRulesRoomChanged: face.rulesRoom = rulesRoom
                Component.onCompleted: face.rulesRoom = rulesRoom
            }
        }
        Repeater {
            model: face.card.game === Game.Affinage ? 1 : 0

            AffinageCardBox {
                x: 14
                y: 191 - face.lift
                width: 172
                height: 77 + face.lift
                card: face.shown
                attack: face.attack
                defence: face.defence
                detail: face.sharpness
                onRulesRoomChanged: face.rulesRoom = rulesRoom
                Component.onCompleted: face.rulesRoom = rulesRoom
            }
        }
        CostBadge {
            x: -2
            y: -1
            visible: face.card.hasCost
            game: face.card.game
            text: face.cost
            size: face.card.game === Game.Ring ? 50 : 46
            detail: face.sharpness
        }
        Repeater {
            model: face.card.school.key ? 1 : 0

            SchoolBadge {
                x: 162.5
                y: 42
                school: face.shown.school
                detail: face.sharpness
            }
        }
        KindBadge {
            x: 161
            y: 4
            kind: face.card.kind
            size: 35
            detail: face.sharpness
        }
        Box {
            anchors.fill: parent
            anchors.margins: -2
            visible: face.dimmed
            radius: 17
            detail: face.sharpness
            color: Theme.night
            opacity: 0.5
        }
    }
}
