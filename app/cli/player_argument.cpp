#include "app/cli/player_argument.h"

#include "app/cli/command.h"
#include "app/cli/io.h"
#include "engine/ai/net.h"

namespace rr::cli {

NamedPlayer readPlayer(const std::string& text) {
    bool askedForFile = false;
    try {
        return {text, ai::parsePlayer(text, [&](const std::string& path) {
                    askedForFile = true;
                    return readInput(path, ai::kMaxNetBytes);
                })};
    } catch (const InputError& error) {
        if (askedForFile)
            throw;
        throw UsageError(error.what());
    }
}

} // namespace rr::cli
