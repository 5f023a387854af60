#pragma once

// Chooses vector instructions at run time, so that one binary runs on every processor.
#if defined(__x86_64__) && defined(__GNUC__)
#define RINDRING_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#endif

// Before a loop over arrays that never overlap, so that GCC vectorises it. Clang needs no telling.
#if defined(__GNUC__) && !defined(__clang__)
#define RINDRING_NO_OVERLAP _Pragma("GCC ivdep")
#else
#define RINDRING_NO_OVERLAP
#endif

namespace rr {

#ifdef RINDRING_AVX2

inline bool hasAvx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

template <class Work>
RINDRING_AVX2 [[gnu::flatten]] void runWithAvx2(Work& work) {
    work();
}

#endif

/// Runs `work`, compiled for AVX2 as well if the processor has it. The results are the same.
template <class Work>
void runVectorised(Work&& work) {
#ifdef RINDRING_AVX2
    if (hasAvx2())
        return runWithAvx2(work);
#endif
    work();
}

} // namespace rr
