#include "engine/core/text.h"

namespace rr {

const std::string& Text::in(std::string_view language) const {
    static const std::string nothing;
    for (const std::string_view candidate : {language, std::string_view("en")}) {
        if (const auto found = byLanguage.find(candidate); found != byLanguage.end())
            return found->second;
    }
    return byLanguage.empty() ? nothing : byLanguage.begin()->second;
}

} // namespace rr
