#pragma once

#include "engine/lab/balance.h"

// A balance report as the database keeps it, without its card sets.
namespace rr::lab {

std::string balanceText(const BalanceReport& report);
/// Nothing if the text is no report, or compares with other cards than those of `origin`.
std::optional<BalanceReport> readBalance(std::string_view text, const CardSetPtr& set,
                                         const CardSetPtr& origin);

} // namespace rr::lab
