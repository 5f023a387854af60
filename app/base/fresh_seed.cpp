#include "app/base/fresh_seed.h"

#include "engine/core/random.h"

#include <QRandomGenerator>

namespace rr::app {
namespace {

std::optional<Random> repeatedSeeds;

} // namespace

std::uint64_t freshSeed() {
    return (repeatedSeeds ? repeatedSeeds->next() : QRandomGenerator::global()->generate64()) &
           kMaxSeed;
}

void repeatSeedsFrom(std::optional<std::uint64_t> seed) {
    repeatedSeeds.reset();
    if (seed)
        repeatedSeeds.emplace(*seed);
}

} // namespace rr::app
