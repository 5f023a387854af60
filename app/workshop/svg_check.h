#pragma once

#include <QByteArray>

namespace rr::app {

enum class SvgFault : std::uint8_t {
    None,
    Unreadable, ///< Not plain XML, so that nothing can be told of it.
    Linked,     ///< Qt would read another file to draw it.
    Effects,    ///< Qt would draw it wrongly, and say nothing.
};

/// To be asked before Qt parses a user's SVG, as parsing already follows its links.
SvgFault faultOfSvg(const QByteArray& svg);

} // namespace rr::app
