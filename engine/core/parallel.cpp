#include "engine/core/parallel.h"

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace rr {

void forEachInParallel(int count, int threads, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto takeWork = [&] {
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> workers;
        for (int thread = 1; thread < std::min(threads, count); ++thread)
            workers.emplace_back(takeWork);
        takeWork();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace rr
