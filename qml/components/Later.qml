pragma Singleton
import QtQuick

QtObject {
    // Qt.callLater, which Qt 6.4's linter does not take for a function.
    function call(action: var) {
        Qt.callLater(action); // qmllint disable
    }
}
