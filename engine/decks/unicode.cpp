#include "engine/decks/unicode.h"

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

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        if (takeCharacter(bytes) == kInvalid)
            return false;
    }
    return true;
}

Character fromWindows1252(unsigned char byte) {
    // The rest of the code page is Latin-1, which is the start of Unicode.
    constexpr std::u16string_view kFrom0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
                                              u"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(kFrom0x80.size() == 32);
    return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

/// With `keepUtf8`, only the bytes that are not UTF-8 are taken for Windows-1252.
std::string fromEightBits(std::string_view bytes, bool keepUtf8) {
    std::string text;
    while (!bytes.empty()) {
        const unsigned char byte = bytes.front();
        Character character = kInvalid;
        if (keepUtf8)
            character = takeCharacter(bytes);
        else
            bytes.remove_prefix(1);
        appendCharacter(text, character == kInvalid ? fromWindows1252(byte) : character);
    }
    return text;
}

std::optional<std::string> fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> Character {
        return static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) << 8 |
               static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    if (bytes.size() % 2 != 0 && bytes.back() != '\n')
        return std::nullopt;
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        Character character = unitAt(at);
        if ((character & 0xFC00) == 0xD800 && at + 3 < bytes.size() &&
            (unitAt(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unitAt(at) & 0x3FF);
        }
        appendCharacter(text, utf8proc_codepoint_valid(character) ? character : kReplacement);
    }
    return text;
}

/// Latin text in UTF-16 has a zero in nearly every other byte, from `first` on.
bool looksLikeUtf16(std::string_view bytes, std::size_t first) {
    std::size_t zeros = 0;
    for (std::size_t at = first; at < bytes.size(); at += 2)
        zeros += bytes[at] == 0 ? 1 : 0;
    return zeros > 1 && zeros * 5 > bytes.size() * 2;
}

std::optional<std::string> inUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return fromEightBits(bytes.substr(3), true);
    if (looksLikeUtf16(bytes, 0) || looksLikeUtf16(bytes, 1))
        return fromUtf16(bytes, looksLikeUtf16(bytes, 0));
    return isUtf8(bytes) ? std::string(bytes) : fromEightBits(bytes, false);
}

bool isBinaryByte(unsigned char byte) {
    constexpr std::string_view kTextControls = "\t\n\v\f\r\x1A\x1B";
    return byte < ' ' && kTextControls.find(static_cast<char>(byte)) == std::string_view::npos;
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

std::optional<std::string> decodeText(std::string_view bytes) {
    if (bytes.starts_with("%PDF-") || bytes.starts_with("{\\rtf"))
        return std::nullopt;
    std::optional<std::string> text = inUtf8(bytes);
    if (text && std::ranges::any_of(*text, isBinaryByte))
        return std::nullopt;
    return text;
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
