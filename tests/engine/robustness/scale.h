#pragma once

#include <cstdlib>
#include <string>

namespace rr::test {

/// Lets .ci/full ask a test for a much longer run.
inline int numberFromEnvironment(const char* name, int usual) {
    const char* given = std::getenv(name);
    return given != nullptr ? std::stoi(given) : usual;
}

} // namespace rr::test
