#include "engine/core/embedded.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace rr {

std::string_view embeddedFile(std::string_view path) {
    const auto files = embeddedFiles();
    const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
    if (found == files.end())
        throw std::logic_error("not compiled in: " + std::string(path));
    return found->bytes;
}

} // namespace rr
