#pragma once

#include "app/print/print_job.h"

// Which cards a job prints, and how many of each.
namespace rr::paper {

struct PrintedCopies {
    const CardInfo* card;
    int count; ///< For one player, and above 0.
};

/// In the set's order.
std::vector<PrintedCopies> printRun(const PrintJob& job);

/// Whether a house number or a variant differs.
bool rulesDiffer(const CardSet& one, const CardSet& other);

} // namespace rr::paper
