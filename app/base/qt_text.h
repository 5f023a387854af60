#pragma once

#include <QString>

namespace rr::app {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace rr::app
