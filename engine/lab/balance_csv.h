#pragma once

#include "engine/lab/balance.h"

namespace rr::lab {

/// The report for a spreadsheet: the matches as a whole, then a row for each card. With
/// `decimalComma`, semicolons part the cells.
std::string balanceCsv(const BalanceReport& report, std::string_view language,
                       bool decimalComma = false);

} // namespace rr::lab
