#include "app/cli/commands.h"

namespace rr::cli {

void declareReview(const Command& /*program*/) {}

} // namespace rr::cli
