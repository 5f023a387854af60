#pragma once

#include "app/cli/command.h"

// Each subject adds its commands to the program.
namespace rr::cli {

void declareEngine(const Command& program);
void declareCards(const Command& program);
void declareDecks(const Command& program);
/// These two add to the `deck` command.
void declareLab(const Command& deck);
void declareAdvice(const Command& deck);
void declareMetagame(const Command& program);
void declareDraft(const Command& program);
void declareRuns(const Command& program);
void declareMatch(const Command& program);
void declareGate(const Command& program);
void declareFriends(const Command& program);
void declareServe(const Command& program);
void declareHistory(const Command& program);
void declareReview(const Command& program);
void declareWorkshop(const Command& program);
void declareProfile(const Command& program);
void declareBench(const Command& program);
void declareTrain(const Command& program);

} // namespace rr::cli
