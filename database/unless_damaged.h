#pragma once

#include "engine/core/problem.h"

#include <optional>

namespace rr::db {

/// What `read` gives, or nothing if its row makes no sense. One such row must not hide the others;
/// the check before each backup reports it.
template <class Saved, class Read>
std::optional<Saved> unlessDamaged(const Read& read) {
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace rr::db
