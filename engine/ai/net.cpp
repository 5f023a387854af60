#include "engine/ai/net.h"

#include "engine/core/cpu.h"

#include <bit>

#ifdef RINDRING_AVX2
#include <immintrin.h>
#endif

namespace rr::ai {
namespace {

constexpr int kUnitMost = kUnitCeiling * kUnitOne;
constexpr int kWeightShift = 10;
static_assert(1 << kWeightShift == kWeightOne);

void addRow(InputRow& units, const InputRow& row) {
    for (int unit = 0; unit < kHidden; ++unit)
        units[unit] = static_cast<std::int16_t>(units[unit] + row[unit]);
}

const InputRow& rowOf(Feature input, const Weights<std::int16_t>& weights,
                      const InputRow* bundleRows) {
    const InputRow* rows = input < Bundles::kFirstInput ? weights.input.data() : bundleRows;
    return rows[input % Bundles::kFirstInput];
}

#ifdef RINDRING_AVX2

constexpr int kHiddenVectors = kHidden / 16;
constexpr int kSecondVectors = kSecond / 8;

RINDRING_AVX2 __m256i vectorAt(const std::int16_t* numbers, int index) {
    return _mm256_load_si256(reinterpret_cast<const __m256i*>(numbers) + index);
}

RINDRING_AVX2 __m256i widened(const std::int16_t* numbers, int index) {
    return _mm256_cvtepi16_epi32(_mm_load_si128(reinterpret_cast<const __m128i*>(numbers) + index));
}

RINDRING_AVX2 void avx2SumRows(const InputRow* rows, std::span<const Feature> inputs,
                               InputRow& sum) {
    __m256i units[kHiddenVectors]{};
    for (const Feature input : inputs) {
        for (int at = 0; at < kHiddenVectors; ++at)
            units[at] = _mm256_add_epi16(units[at], vectorAt(rows[input].data(), at));
    }
    for (int at = 0; at < kHiddenVectors; ++at)
        _mm256_store_si256(reinterpret_cast<__m256i*>(sum.data()) + at, units[at]);
}

RINDRING_AVX2 int avx2Logit(const Weights<std::int16_t>& weights, const std::int16_t* secondInPairs,
                            const Features& features, const InputRow* bundleRows) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i whole[kHiddenVectors];
    __m256i pooled[kHiddenVectors];
    for (int at = 0; at < kHiddenVectors; ++at) {
        whole[at] = vectorAt(weights.hiddenBias.data(), at);
        pooled[at] = zero;
    }
    int next = 0;
    for (; next < features.sectionEnds[0]; ++next) {
        const std::int16_t* row = rowOf(features.active[next], weights, bundleRows).data();
        for (int at = 0; at < kHiddenVectors; ++at)
            whole[at] = _mm256_add_epi16(whole[at], vectorAt(row, at));
    }
    const int sections = features.sectionEnds.size();
    for (int section = sections > 1 ? 1 : 0; section < sections; ++section) {
        __m256i part[kHiddenVectors];
        for (int at = 0; at < kHiddenVectors; ++at)
            part[at] = whole[at];
        for (; next < features.sectionEnds[section]; ++next) {
            const std::int16_t* row = rowOf(features.active[next], weights, bundleRows).data();
            for (int at = 0; at < kHiddenVectors; ++at)
                part[at] = _mm256_add_epi16(part[at], vectorAt(row, at));
        }
        for (int at = 0; at < kHiddenVectors; ++at)
            pooled[at] =
                _mm256_add_epi16(pooled[at], _mm256_min_epi16(_mm256_max_epi16(part[at], zero),
                                                              _mm256_set1_epi16(kUnitMost)));
    }

    __m256i output = zero;
    alignas(32) std::int32_t pairs[kHidden / 2];
    std::uint64_t idlePairs = 0;
    for (int at = 0; at < kHiddenVectors; ++at) {
        _mm256_store_si256(reinterpret_cast<__m256i*>(pairs) + at, pooled[at]);
        const __m256 idle = _mm256_castsi256_ps(_mm256_cmpeq_epi32(pooled[at], zero));
        idlePairs |= static_cast<std::uint64_t>(_mm256_movemask_ps(idle)) << (8 * at);
        output = _mm256_add_epi32(
            output, _mm256_madd_epi16(pooled[at], vectorAt(weights.hiddenOutput.data(), at)));
    }
    __m256i second[kSecondVectors];
    for (int at = 0; at < kSecondVectors; ++at)
        second[at] =
            _mm256_mullo_epi32(widened(weights.secondBias.data(), at), _mm256_set1_epi32(kUnitOne));
    // About two pairs in three are idle.
    for (std::uint64_t left = ~idlePairs; left != 0; left &= left - 1) {
        const int pair = std::countr_zero(left);
        const __m256i units = _mm256_set1_epi32(pairs[pair]);
        for (int at = 0; at < kSecondVectors; ++at)
            second[at] = _mm256_add_epi32(
                second[at],
                _mm256_madd_epi16(units, vectorAt(secondInPairs, pair * kSecondVectors + at)));
    }
    for (int at = 0; at < kSecondVectors; ++at) {
        const __m256i unit =
            _mm256_min_epi32(_mm256_max_epi32(_mm256_srai_epi32(second[at], kWeightShift), zero),
                             _mm256_set1_epi32(kUnitMost));
        output = _mm256_add_epi32(
            output, _mm256_mullo_epi32(unit, widened(weights.secondOutput.data(), at)));
    }
    __m128i sum =
        _mm_add_epi32(_mm256_castsi256_si128(output), _mm256_extracti128_si256(output, 1));
    sum = _mm_add_epi32(sum, _mm_cvtsi32_si128(weights.outputBias[0] * kUnitOne));
    sum = _mm_add_epi32(sum, _mm_srli_si128(sum, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_si128(sum, 4)));
}

#endif

} // namespace

Net::Net(const NetLabel& label, Weights<std::int16_t> weights)
    : label_(label), weights_(std::move(weights)) {
    for (int from = 0; from < kHidden; ++from) {
        for (int to = 0; to < kSecond; ++to)
            secondInPairs_[from / 2][2 * to + from % 2] = weights_.second[from][to];
    }
}

void Net::sumRows(std::span<const Feature> inputs, InputRow& sum) const {
#ifdef RINDRING_AVX2
    if (hasAvx2())
        return avx2SumRows(weights_.input.data(), inputs, sum);
#endif
    sum = {};
    for (const Feature input : inputs)
        addRow(sum, weights_.input[input]);
}

int Net::logit(const Features& features, const InputRow* bundleRows) const {
#ifdef RINDRING_AVX2
    if (hasAvx2())
        return avx2Logit(weights_, secondInPairs_[0].data(), features, bundleRows);
#endif
    return portableLogit(features, bundleRows);
}

// Sums are unsigned, so that extreme weights wrap around exactly as they do in vector registers.
int Net::portableLogit(const Features& features, const InputRow* bundleRows) const {
    int next = 0;
    const auto addSection = [&](auto& units, int section) {
        for (; next < features.sectionEnds[section]; ++next)
            addRow(units, rowOf(features.active[next], weights_, bundleRows));
    };
    auto whole = weights_.hiddenBias;
    addSection(whole, 0);
    std::array<int, kHidden> pooled{};
    const int sections = features.sectionEnds.size();
    for (int section = sections > 1 ? 1 : 0; section < sections; ++section) {
        auto part = whole;
        addSection(part, section);
        for (int unit = 0; unit < kHidden; ++unit)
            pooled[unit] += std::clamp<int>(part[unit], 0, kUnitMost);
    }

    std::uint32_t output = weights_.outputBias[0] * kUnitOne;
    std::array<std::uint32_t, kSecond> second{};
    for (int from = 0; from < kHidden; ++from) {
        output += pooled[from] * weights_.hiddenOutput[from];
        for (int to = 0; to < kSecond; ++to)
            second[to] += pooled[from] * weights_.second[from][to];
    }
    for (int unit = 0; unit < kSecond; ++unit) {
        const auto sum = static_cast<int>(second[unit] + weights_.secondBias[unit] * kUnitOne);
        output += std::clamp(sum >> kWeightShift, 0, kUnitMost) * weights_.secondOutput[unit];
    }
    return static_cast<int>(output);
}

} // namespace rr::ai
