#include "engine/cards/term_words.h"

#include "engine/cards/ability_fields.h"
#include "engine/core/ability_text.h"
#include "engine/core/phrases.h"

#include <fmt/format.h>

namespace rr::sets {
namespace {

constexpr std::string_view kGap = "…";

Text filterWords(const SetField& field, std::string_view filter) {
    Text words = phrase(fmt::format("{}.{}", field.phrases, filter));
    if (filter.starts_with("no-"))
        words = phrase(field.phrases + ".aside", {words});
    for (auto& [language, line] : words.byLanguage)
        std::erase_if(line, [](char letter) { return letter == '(' || letter == ')'; });
    return words;
}

Text amountWords(const Term* term, const TermSetting& setting) {
    if (term == nullptr || term->argument != Argument::Number)
        return setting.token != nullptr ? setting.token->name : phrase("workshop.a-token");
    const bool isChange = term->name.starts_with("add-") && term->least < 0;
    return setting.amount ? figureText(*setting.amount, isChange) : verbatim(isChange ? "±X" : "X");
}

} // namespace

Text termWords(const SetField& field, std::string_view option, const TermSetting& setting) {
    if (field.type == SetField::Type::Choices)
        return filterWords(field, option);
    const Vocabulary& all =
        vocabularyOf(gameNamed(field.phrases.substr(0, field.phrases.find('.'))));
    const Term* term =
        termNamed(field.phrases.ends_with(".do") ? all.effects : all.conditions, option);
    const bool namesToken = term != nullptr && term->argument == Argument::Token;
    const bool feminine =
        namesToken ? setting.token != nullptr && setting.token->feminine : setting.feminine;
    Text words = inflected(fmt::format("{}.{}", field.phrases, option),
                           {setting.voice, setting.amount.value_or(0), feminine},
                           {amountWords(term, setting), kGap});
    for (auto& [language, line] : words.byLanguage) {
        if (line.starts_with(kGap))
            line.erase(0, kGap.size() + 1);
        else if (line.ends_with(kGap))
            line.resize(line.size() - kGap.size() - 1);
    }
    return words;
}

bool targetComesFirst(const SetField& effect, std::string_view option, std::string_view language) {
    const std::size_t place =
        phrasePattern(fmt::format("{}.{}", effect.phrases, option)).in(language).find("{1}");
    return place == 0 || place == std::string::npos;
}

} // namespace rr::sets
