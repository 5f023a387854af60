#pragma once

#include <QJSEngine>

namespace rr::app {

/// Hands QML a singleton that App owns.
template <class Object>
Object* lentToQml(Object& object) {
    QJSEngine::setObjectOwnership(&object, QJSEngine::CppOwnership);
    return &object;
}

} // namespace rr::app
