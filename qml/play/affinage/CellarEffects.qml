pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Acts out Affinage's events, in the cellar's coordinates.
EffectLayer {
    id: effects

    // Where the players' plates are, which stay at the window's corners.
    property real plateY
    property real plateShift
    // How far the cellar is shaken aside.
    readonly property real tremor: shake.force * shake.left * Math.sin(shake.left * 22)

    function quake(force: real) {
        shake.force = Theme.reducedMotion ? 0 : force;
        shake.restart();
    }

    function land(blow: CellarBlow) {
        quake(3 * Math.max(0, Math.min(blow.amount, 4) - 1));
        if (blow.amount > 0)
            floatUp(Qt.point(blow.end.x, blow.end.y - 20), qsTr("Ages by %n", "", blow.amount), "last-turn", Theme.coral);
        else
            floatUp(blow.end, qsTr("Holds"), "shield", Theme.paper);
    }

    function onPlate(side: int, inset: real): point {
        return Qt.point(side === 0 ? inset - plateShift : Cellar.width - inset + plateShift, plateY);
    }

    function stockOf(side: int): point {
        return onPlate(side, 192);
    }

    function handOf(side: int): point {
        return side === match.viewerSide ? Qt.point(Cellar.pitX, Cellar.height + 110) : onPlate(side, 290);
    }

    function sendCheese(from: point, event: cue) {
        floatUp(from, "+" + event.amount, "cheese", Theme.cheese);
        for (let each = 0; each < Math.min(event.amount, 4) && !Theme.reducedMotion; ++each)
            spawn(wedge, {start: from, end: stockOf(event.side), millis: event.millis * (1.3 + each / 4)});
    }

    function act(event: cue) {
        switch (event.type) {
        case MatchEvent.Drew:
            return event.mine ? sendOwnCard(onPlate(event.side, 350), handOf(event.side), 420 / Theme.speed)
                              : sendCard("", onPlate(event.side, 350), Qt.point(handOf(event.side).x, plateY + 16), 260 / Theme.speed);
        case MatchEvent.Played:
            return event.mine ? undefined : spawn(showing, {cardId: event.cardId, side: event.side, spot: event.to, millis: event.millis});
        case MatchEvent.CardStolen:
            return event.cardId ? spawn(showing, {cardId: event.cardId, side: event.side, spot: -1, millis: event.millis}) : undefined;
        case MatchEvent.CheeseGained:
            return event.from >= 0 ? sendCheese(Cellar.centreOf(event.from), event)
                : floatUp(Qt.point(stockOf(event.side).x, plateY + 74), "+" + event.amount, "cheese", Theme.cheese);
        case MatchEvent.CheeseStolen:
            return sendCheese(Qt.point(stockOf(1 - event.side).x, plateY + 60), event);
        case MatchEvent.Hit:
            spawn(blow, {start: event.from >= 0 ? Cellar.centreOf(event.from) : onPlate(event.side, 478),
                         end: Cellar.centreOf(event.to), amount: event.amount,
                         style: event.blow, millis: event.millis});
            return;
        case MatchEvent.Joined:
            return floatUp(Cellar.centreOf(event.to), String(event.amount), "join", Theme.paper);
        case MatchEvent.Advanced:
            return event.cause === MatchEvent.ByPush ? floatUp(Cellar.centreOf(event.from), "", "push", Theme.paper) : undefined;
        case MatchEvent.Fell:
            if (event.stake === MatchEvent.Troop)
                return spawn(falling, {cardId: event.cardId, spot: event.from, millis: event.millis * 1.3});
            quake(12);
            return spawn(lastFall, {card: match.table.card(event.cardId), spot: event.from, millis: event.millis,
                                    decides: event.stake === MatchEvent.LastHope});
        case MatchEvent.AbilityActed:
            return event.from < 0 ? undefined
                : spawn(acting, {start: Cellar.centreOf(event.from), text: match.table.card(event.cardId).name, millis: event.millis * 1.5});
        case MatchEvent.Appeared:
        case MatchEvent.Vanished:
            return spawn(puff, {start: Cellar.centreOf(Math.max(event.from, event.to)), millis: event.millis * 1.2});
        case MatchEvent.Recalled:
            return sendCard(event.cardId, Qt.point(Cellar.pitX, Cellar.height - 40), handOf(event.side), event.millis);
        case MatchEvent.Returned:
            return sendCard(event.cardId, Cellar.centreOf(event.from), handOf(event.side), event.millis);
        case MatchEvent.Fatigued:
            return floatUp(Qt.point(onPlate(event.side, 350).x, plateY + 74), String(event.amount), "fatigue", Theme.coral);
        }
    }

    NumberAnimation {
        id: shake

        property real force
        property real left

        target: shake
        property: "left"
        from: 1
        to: 0
        duration: Theme.ms(320)
    }
    Connections {
        target: effects.match

        function onHappened(event: cue) {
            effects.act(event);
        }
    }
    Component {
        id: wedge

        Effect {
            arc: 30
            travel: motion * motion

            Art {
                anchors.centerIn: parent
                width: 36
                height: 32
                name: "parts/cheese"
            }
        }
    }
    Component {
        id: blow

        CellarBlow {
            id: shot
            onLanded: effects.land(shot)
        }
    }
    // Round the troop whose ability acts, or where it last stood.
    Component {
        id: acting

        Effect {
            id: flash

            property string text

            objectName: "acting"
            stillAt: 0.4

            Box {
                anchors.centerIn: parent
                width: 132
                height: 132
                scale: 0.8 + 0.3 * flash.motion
                radius: 66
                color: Qt.alpha(Theme.white, 0.55 * (1 - flash.motion))
                border.color: Theme.cheese
                border.width: 7
            }
            Tag {
                x: -width / 2
                y: -84
                text: flash.text
                iconName: "star"
                size: 17
                color: Theme.cheese
                textColor: Theme.ink
                Accessible.ignored: true
            }
        }
    }
    Component {
        id: puff

        Effect {
            id: cloud

            stillAt: 0.5

            Repeater {
                model: 7

                Box {
                    required property int index

                    x: (18 + 40 * cloud.motion) * Math.cos(index * 0.9) - width / 2
                    y: (18 + 40 * cloud.motion) * Math.sin(index * 0.9) - height / 2
                    width: 44
                    height: 44
                    scale: 1 - 0.7 * cloud.motion
                    radius: 22
                    color: Theme.paper
                    border.color: Theme.ink
                    border.width: 2
                }
            }
        }
    }
    Component {
        id: lastFall

        LastChiefFall { margin: effects.plateShift }
    }
    Component {
        id: falling

        Effect {
            id: fall

            property string cardId
            property int spot

            start: Cellar.centreOf(spot)
            end: Qt.point(Cellar.pitX, start.y)
            travel: Math.min(1, motion * 2.2)
            arc: 44

            TroopFigure {
                readonly property real drop: Math.pow(Math.max(0, fall.motion - 0.4) / 0.6, 2)

                x: -width / 2
                y: -height / 2 + drop * (Cellar.height - 30 - fall.start.y)
                rotation: Cellar.facing(fall.spot) * fall.motion * 200
                scale: 1 - 0.45 * fall.motion
                card: effects.match.table.card(fall.cardId)
                spot: fall.spot
                standing: false
            }
        }
    }
    // The other player's card comes from their hand, waits to be read, and goes to its target.
    Component {
        id: showing

        Effect {
            id: show

            property string cardId
            property int side
            property int spot
            readonly property real coming: Math.pow(Math.max(0, 1 - motion / 0.2), 2)
            readonly property real going: Math.pow(Math.max(0, motion - 0.8) / 0.2, 2)
            readonly property point source: effects.handOf(side)
            // Over the pit, or further off if its target stands at the brink.
            readonly property real rest: Cellar.pitX + (spot >= 0 && Cellar.periodOf(spot) === 5 ? 60 * Cellar.facing(spot) : 0)

            stillAt: 0.5
            start: Qt.point(rest + (source.x - rest) * coming, 210 + (source.y - 210) * coming)
            end: spot >= 0 ? Cellar.centreOf(spot) : start
            travel: going
            scale: 1 - 0.7 * Math.max(coming, going)

            CardFace {
                objectName: "shownCard"
                anchors.centerIn: parent
                width: 200
                asynchronous: true
                card: effects.match.table.card(show.cardId)
                own: show.side === 0
                rim: show.side === 0 ? Theme.red : Theme.blue
            }
        }
    }
}
