#pragma once

#include "app/base/field.h"

/// What the workshop says beside a card, in the order of the engine's enums of the same names.
namespace rr::app::CardMark {
Q_NAMESPACE
QML_ELEMENT

enum CardChange { Same, Changed, New };
Q_ENUM_NS(CardChange)
enum Verdict { Fair, Dominant, Dead };
Q_ENUM_NS(Verdict)
enum Shift { None, Stronger, Weaker };
Q_ENUM_NS(Shift)

} // namespace rr::app::CardMark
