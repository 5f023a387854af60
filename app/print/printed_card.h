#pragma once

#include "app/print/press.h"

namespace rr::paper {

/// Each fills `place` to its edges, with a border that forgives a cut which is a little off.
void drawCard(Press& press, const QRectF& place, const CardInfo& card);
void drawBack(Press& press, const QRectF& place);

} // namespace rr::paper
