#pragma once

namespace rr::app {

/// Shows each Pressable to screen readers with its own `role` and `isOn`. Qt 6.4 takes the role and
/// state of a button from its C++ class, whatever its QML says, and cannot press it.
void installAccessiblePressable();

} // namespace rr::app
