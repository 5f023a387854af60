#include "engine/core/unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>

namespace rr {
namespace {

using Character = utf8proc_int32_t;
constexpr Character kInvalid = -1;
constexpr Character kReplacement = 0xFFFD;

/// Removes the first character from `text`, or its first byte if that is not UTF-8.
Character takeCharacter(std::string_view& text) {
    Character character = static_cast<unsigned char>(text.front());
    utf8proc_ssize_t size = 1;
    if (character >= 0x80)
        size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                std::ssize(text), &character);
    text.remove_prefix(size > 0 ? size : 1);
    return size > 0 ? character : kInvalid;
}

void appendCharacter(std::string& text, Character character) {
    std::array<char, 4> bytes{};
    text.append(bytes.data(),
                utf8proc_encode_char(character, reinterpret_cast<utf8proc_uint8_t*>(bytes.data())));
}

bool isSpaceCharacter(Character character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

/// Adds one lower-case, unaccented character to the words so far.
void appendFolded(std::string& words, Character character) {
    const utf8proc_category_t category = utf8proc_category(character);
    // Modifier letters are left out, since keyboards give some of them for an apostrophe.
    const bool isLetter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO &&
                          category != UTF8PROC_CATEGORY_LM;
    if (character == U'œ')
        words += "oe";
    else if (character == U'æ')
        words += "ae";
    else if (character == U'ø')
        words += 'o';
    else if (isLetter || category == UTF8PROC_CATEGORY_ND)
        appendCharacter(words, character);
    else if (!words.empty() && words.back() != ' ')
        words += ' ';
}

std::string mapped(std::string_view text, int options) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        std::string ascii(text);
        for (char& byte : ascii) {
            if ((options & UTF8PROC_CASEFOLD) != 0 && byte >= 'A' && byte <= 'Z')
                byte = static_cast<char>(byte - 'A' + 'a');
        }
        return ascii;
    }
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &bytes, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

/// A control character, or one of Unicode's bidirectional embeddings, overrides and isolates.
bool commandsTerminal(Character character) {
    return (utf8proc_category(character) == UTF8PROC_CATEGORY_CC && character != '\n' &&
            character != '\t') ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

} // namespace

bool isText(std::string_view bytes) {
    constexpr std::string_view kTextControls = "\t\n\v\f\r\x1A\x1B";
    if (bytes.starts_with("%PDF-") || bytes.starts_with("{\\rtf"))
        return false;
    while (!bytes.empty()) {
        const Character character = takeCharacter(bytes);
        if (character == kInvalid || (character < ' ' && kTextControls.find(static_cast<char>(
                                                             character)) == std::string_view::npos))
            return false;
    }
    return true;
}

std::string folded(std::string_view text) {
    constexpr auto kOptions =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                       UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
    std::string words;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        if (character >= 'a' && character <= 'z') {
            words += static_cast<char>(character);
            continue;
        }
        std::array<Character, 32> parts; // The longest decomposition has 18.
        const utf8proc_ssize_t count = utf8proc_decompose_char(
            character == kInvalid ? ' ' : character, parts.data(), parts.size(), kOptions, nullptr);
        for (utf8proc_ssize_t part = 0; part < count; ++part)
            appendFolded(words, parts[part]);
    }
    if (words.ends_with(' '))
        words.pop_back();
    return words;
}

std::string foldedWithSigns(std::string_view text) {
    std::string words;
    std::string run; // Since the last sign.
    const auto add = [&](const std::string& word) {
        words += words.empty() || word.empty() ? word : ' ' + word;
    };
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        if (character == kInvalid)
            continue;
        const utf8proc_category_t category = utf8proc_category(character);
        const bool isMinus =
            character == U'−' ||
            (category == UTF8PROC_CATEGORY_PD && !text.empty() && text[0] >= '0' &&
             text[0] <= '9' && (run.empty() || run.back() == ' ' || run.back() == '\n'));
        if (!isMinus && category != UTF8PROC_CATEGORY_SM && category != UTF8PROC_CATEGORY_SO) {
            appendCharacter(run, isSpaceCharacter(character) ? ' ' : character);
            continue;
        }
        add(folded(run));
        run.clear();
        std::string sign;
        appendCharacter(sign, isMinus ? '-' : character);
        add(sign);
    }
    add(folded(run));
    return words;
}

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE);
}

std::string caseFolded(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string withControlsEscaped(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        if (character == kInvalid)
            appendCharacter(shown, kReplacement);
        else if (commandsTerminal(character) && !(character == '\r' && text.starts_with('\n')))
            shown += fmt::format("\\u{:04x}", character);
        else
            appendCharacter(shown, character);
    }
    return shown;
}

std::string withoutControls(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        if (character != kInvalid && !commandsTerminal(character))
            appendCharacter(kept, character);
    }
    return kept;
}

std::size_t terminalWidth(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        width += character == kInvalid ? 1 : utf8proc_charwidth(character);
    }
    return width;
}

std::string plainSpaced(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        if (character == kInvalid)
            continue;
        const utf8proc_category_t category = utf8proc_category(character);
        if (isSpaceCharacter(character)) {
            if (!plain.empty() && plain.back() != ' ')
                plain += ' ';
        } else if (category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF) {
            const bool isFullWidth = character >= 0xFF01 && character <= 0xFF5E;
            appendCharacter(plain, isFullWidth ? character - 0xFF01 + '!' : character);
        }
    }
    if (plain.ends_with(' '))
        plain.pop_back();
    return plain;
}

std::string trimmed(std::string_view text) {
    std::string line;
    std::size_t kept = 0;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        if (character == kInvalid)
            continue;
        const utf8proc_category_t category = utf8proc_category(character);
        if (isSpaceCharacter(character)) {
            if (!line.empty())
                appendCharacter(line, category == UTF8PROC_CATEGORY_ZS ? character : ' ');
        } else if (category != UTF8PROC_CATEGORY_CC && character != 0xFEFF) {
            appendCharacter(line, character);
            kept = line.size();
        }
    }
    line.resize(kept);
    return line;
}

std::string_view firstCharacters(std::string_view text, int count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count)
        takeCharacter(rest);
    return text.substr(0, text.size() - rest.size());
}

} // namespace rr
