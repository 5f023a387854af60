#include "app/cli/commands.h"

namespace rr::cli {

void declareWorkshop(const Command& /*program*/) {}

} // namespace rr::cli
