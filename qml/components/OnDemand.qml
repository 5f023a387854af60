import QtQuick

// Stands in for Loader, which in Qt 6.4 refuses the components of a file whose ids are bound.
Item {
    id: place

    property Component sourceComponent
    property bool active: true
    readonly property QtObject item: made.object
    readonly property Component wanted: active ? sourceComponent : null

    function remake() {
        if (!made.ready || made.source === wanted)
            return;
        made.source = wanted;
        if (made.object instanceof Item)
            (made.object as Item).visible = false;
        made.object?.destroy();
        made.object = wanted?.createObject(place) ?? null;
    }

    implicitWidth: (item as Item)?.implicitWidth ?? 0
    implicitHeight: (item as Item)?.implicitHeight ?? 0
    onWantedChanged: remake()
    Component.onCompleted: {
        made.ready = true;
        remake();
    }

    QtObject {
        id: made

        property bool ready: false
        property Component source
        property QtObject object
    }
}
