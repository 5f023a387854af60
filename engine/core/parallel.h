#pragma once

#include <functional>

namespace rr {

/// Calls `work` with each number from 0 to count - 1, on up to `threads` threads. If a call throws,
/// no more begin, and the exception is passed on once the others have ended.
void forEachInParallel(int count, int threads, const std::function<void(int)>& work);

} // namespace rr
