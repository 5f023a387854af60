#pragma once

#include "engine/draft/draft.h"

// A draft as it is stored: see docs/draft.md.
namespace rr::draft {

inline constexpr int kDraftFormat = 1;

Json writeDraft(const Draft& draft);
/// Throws InputError unless it is a sound draft of that very set.
Draft readDraft(const Json& json, const CardSetPtr& set);

} // namespace rr::draft
