#pragma once

#include <span>
#include <string_view>

namespace rr {

/// A file of resources/ that is compiled into the engine.
struct EmbeddedFile {
    std::string_view path; ///< Such as "cards/ring.json".
    std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFiles();
std::string_view embeddedFile(std::string_view path);

} // namespace rr
