import QtQuick
import RindRing

// "3 wins, 2 losses", with draws only if there are some.
PlainLabel {
    property historyScore figures

    text: !figures.games ? ""
        : qsTr("%Ln win(s)", "", figures.wins) + ", " + qsTr("%Ln loss(es)", "", figures.losses)
          + (figures.draws ? ", " + qsTr("%Ln draw(s)", "", figures.draws) : "")
    color: Theme.mute
}
