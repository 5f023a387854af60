#include "app/cli/workshop_commands.h"

#include "app/cli/commands.h"

namespace rr::cli {

void declareWorkshop(const Command& program) {
    declareSets(program);
    declareBalance(program);
    declarePrint(program);
}

} // namespace rr::cli
