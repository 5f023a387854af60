import QtQuick

// A Repeater whose model never changes, and so the only kind that a Layout may hold: Qt 6.4's
// layouts can crash on a child that has gone (QTBUG-111792). Put any other in a Column or a Row.
Repeater {}
