#pragma once

#include <map>
#include <string>

namespace rr {

/// One piece of text in several languages, keyed by codes such as "en" and "fr".
struct Text {
    std::map<std::string, std::string, std::less<>> byLanguage;

    /// Falls back on English, then on any language, then on the empty string.
    [[nodiscard]] const std::string& in(std::string_view language) const;
};

} // namespace rr
