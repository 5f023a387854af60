#pragma once

#include "app/cli/command.h"

namespace rr::cli {

void declareSets(const Command& program);
void declareBalance(const Command& program);
void declarePrint(const Command& program);

} // namespace rr::cli
