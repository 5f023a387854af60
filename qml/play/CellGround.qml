pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// What is behind a cell's troop: a chief's gold, or the light on an actor or a legal target.
OnDemand {
    id: ground

    required property int spot
    required property bool chief
    required property bool acting
    required property bool hinted
    required property bool lit
    required property string use
    property bool previewed

    x: Cellar.xOf(spot)
    y: Cellar.yOf(spot)
    active: chief || acting || lit || hinted

    sourceComponent: Niche {
        readonly property bool hostile: ground.use === "attack"

        color: ground.acting ? Theme.cream : !ground.lit && !ground.chief ? Qt.alpha(Theme.cheese, 0.25)
            : !ground.lit || ground.use === "pick" ? "#E0A535"
            : Qt.lighter(hostile ? "#8F2723" : Theme.green, ground.previewed ? 1.35 : 1)
        rim: ground.acting ? Theme.white : !ground.lit ? Theme.cheese : hostile ? Theme.coral : Theme.lime
    }
}
