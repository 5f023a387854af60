#include "engine/decks/deck_code.h"

#include "engine/match/editions.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

// docs/formats.md describes the format, which is kept for good.

namespace rr {
namespace {

constexpr std::string_view kSymbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int kCodeVersion = 1;
constexpr int kChecksumSymbols = 6;
constexpr int kShortGaps = 3;
constexpr int kShortCounts = 10;
constexpr int kLongEntry = 30;
constexpr int kNamedEntry = 31;
constexpr int kMostCodeEntries = 4 * kMaxCardsInSet;
constexpr std::string_view kUnknownPrefix = "card-";

bool isAsciiDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

char upperAscii(char byte) {
    return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
}

bool isCodeByte(char byte) {
    return isAsciiDigit(byte) || (upperAscii(byte) >= 'A' && upperAscii(byte) <= 'Z');
}

std::string upperAsciiText(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), upperAscii);
    return upper;
}

/// A 30-bit CRC, so any change within 30 bits in a row is caught for certain.
std::uint32_t crc30(std::string_view text) {
    constexpr std::uint32_t kPolynomial = 0x2030B9C7;
    constexpr std::uint32_t kMask = (1U << 30) - 1;
    std::uint32_t crc = kMask;
    for (const unsigned char byte : text) {
        crc ^= static_cast<std::uint32_t>(byte) << 22;
        for (int bit = 0; bit < 8; ++bit)
            crc = ((crc << 1) ^ ((crc >> 29) != 0 ? kPolynomial : 0)) & kMask;
    }
    return crc ^ kMask;
}

std::string checksumOf(std::string_view text) {
    const std::uint32_t crc = crc30(text);
    std::string symbols;
    for (int place = kChecksumSymbols - 1; place >= 0; --place)
        symbols += kSymbols[(crc >> (5 * place)) & 31];
    return symbols;
}

/// By name and not by hash, so that a deck keeps its code when the set's figures change.
int setTagOf(const CardSet& set) {
    if (const std::optional<Edition> edition = editionOf(set))
        return edition == Edition::First ? 0 : kSecondEditionNumber;
    return setNumberOf(set.name());
}

/// Four bits a symbol, lowest first; 16 is added to all but the last.
void appendNumber(std::string& code, int number) {
    for (; number >= 16; number >>= 4)
        code += kSymbols[16 + (number & 15)];
    code += kSymbols[number];
}

std::string idOfNumber(const CardSet& set, int number) {
    const CardInfo* card = set.findNumber(number);
    return card != nullptr ? card->id : fmt::format("{}{}", kUnknownPrefix, number);
}

/// The 41 of "card-41"; 0 for any other id.
int numberInId(const std::string& id) {
    int number = 0;
    if (id.starts_with(kUnknownPrefix))
        std::from_chars(id.data() + kUnknownPrefix.size(), id.data() + id.size(), number);
    const bool fits =
        number > 0 && number <= kMaxCardNumber && id == fmt::format("{}{}", kUnknownPrefix, number);
    return fits ? number : 0;
}

/// 0 if the card has no number.
int codeNumberOf(const CardSet& set, const DeckEntry& entry) {
    if (entry.card != nullptr)
        return entry.card->number;
    const int number = numberInId(entry.id);
    return set.findNumber(number) == nullptr ? number : 0;
}

/// Reads the symbols between the game and the checksum. Throws InputError.
class CodeBody {
public:
    explicit CodeBody(std::string_view symbols) : rest_(symbols) {}

    int number(int least, int most) {
        int number = 0;
        for (int shift = 0; shift < 20; shift += 4) {
            const int digit = symbol();
            number |= (digit & 15) << shift;
            if (digit < 16 && number >= least && number <= most)
                return number;
            if (digit < 16)
                break;
        }
        throw InputError("a number is out of range");
    }

    CardCounts cards(const CardSet& set) {
        CardCounts cards;
        int cardNumber = 0;
        while (!rest_.empty()) {
            const int entry = symbol();
            std::string id;
            if (entry == kNamedEntry) {
                for (int size = number(1, 255); size > 0; --size)
                    id += static_cast<char>(number(' ', 255));
            } else {
                cardNumber +=
                    1 + (entry == kLongEntry ? number(0, kMaxCardNumber) : entry / kShortCounts);
                id = idOfNumber(set, cardNumber);
            }
            cards[id] = entry < kLongEntry ? 1 + entry % kShortCounts : number(1, kMaxListedCopies);
            if (cardNumber > kMaxCardNumber || std::ssize(cards) > kMostCodeEntries)
                throw InputError("too many cards");
        }
        return cards;
    }

private:
    int symbol() {
        const std::size_t value = rest_.empty() ? std::string_view::npos : kSymbols.find(rest_[0]);
        if (value == std::string_view::npos)
            throw InputError("a symbol is missing");
        rest_.remove_prefix(1);
        return static_cast<int>(value);
    }

    std::string_view rest_;
};

std::string codePrefix(GameId game) {
    return fmt::format("RR{}-{}-", kCodeVersion, upperAsciiText(nameOf(game)));
}

/// Generous, so that a code with a typo near its start is still reported as a damaged code.
bool looksLikeCode(std::string_view token) {
    const std::string start = upperAsciiText(token.substr(0, 16));
    const bool hasVersion = start.size() > 3 && start.starts_with("RR") && isAsciiDigit(start[2]);
    const bool hasGame = std::ranges::any_of(
        kGames, [&](GameId game) { return start.find(upperAsciiText(nameOf(game))) <= 5; });
    const std::size_t lastPart = token.size() - (token.rfind('-') + 1);
    const bool isLong = token.size() >= 15 && lastPart > kChecksumSymbols;
    return (hasVersion && (hasGame || isLong)) ||
           (hasGame && isLong && std::ranges::any_of(token, isAsciiDigit));
}

/// The code that these letters and digits make, if its checksum holds. The alphabet has no O, I or
/// L, so those were meant for digits.
std::optional<std::string> codeOfSymbols(std::string_view symbols) {
    for (const GameId game : kGames) {
        std::string code = codePrefix(game);
        std::string bare = code;
        std::erase(bare, '-');
        if (!symbols.starts_with(bare) || symbols.size() <= bare.size() + kChecksumSymbols)
            continue;
        for (const char symbol : symbols.substr(bare.size()))
            code += symbol == 'O' ? '0' : symbol == 'I' || symbol == 'L' ? '1' : symbol;
        if (code.ends_with(
                checksumOf(std::string_view(code).substr(0, code.size() - kChecksumSymbols))))
            return code;
    }
    return std::nullopt;
}

/// The code that `text` starts with, across whatever gaps, and the bytes that it spans.
std::optional<std::pair<std::string, std::size_t>> codeAcrossGaps(std::string_view text) {
    constexpr std::size_t kLongestSpan = 4096;
    constexpr std::string_view kTimesSign = "×"; // What autocorrection makes of "0X0".
    constexpr int kMostPieces = 100;
    text = text.substr(0, kLongestSpan);
    const auto isSymbolAt = [&](std::size_t at) {
        return at < text.size() &&
               (isCodeByte(text[at]) || text.substr(at).starts_with(kTimesSign));
    };
    std::string symbols;
    int pieces = 0;
    for (std::size_t at = 0; at < text.size() && pieces < kMostPieces; ++at) {
        if (!isSymbolAt(at))
            continue;
        symbols += isCodeByte(text[at]) ? upperAscii(text[at]) : 'X';
        at += isCodeByte(text[at]) ? 0 : kTimesSign.size() - 1;
        if (isSymbolAt(at + 1))
            continue;
        ++pieces;
        if (std::optional<std::string> code = codeOfSymbols(symbols))
            return std::pair(std::move(*code), at + 1);
    }
    return std::nullopt;
}

std::string codeWithSetNumber(const CardSet& set, const CardCounts& cards, int setNumber) {
    std::map<int, int> numbered;
    std::string named;
    for (const DeckEntry& entry : deckEntries(set, cards)) {
        const int count = std::min(entry.count, kMaxListedCopies);
        if (const int number = codeNumberOf(set, entry); number != 0) {
            numbered[number] = count;
            continue;
        }
        named += kSymbols[kNamedEntry];
        appendNumber(named, static_cast<int>(entry.id.size()));
        for (const unsigned char byte : entry.id)
            appendNumber(named, byte);
        appendNumber(named, count);
    }

    std::string code = codePrefix(set.game());
    appendNumber(code, setNumber);
    int previous = 0;
    for (const auto& [number, count] : numbered) {
        const int gap = number - previous - 1;
        previous = number;
        if (gap < kShortGaps && count <= kShortCounts) {
            code += kSymbols[gap * kShortCounts + count - 1];
        } else {
            code += kSymbols[kLongEntry];
            appendNumber(code, gap);
            appendNumber(code, count);
        }
    }
    code += named;
    return code + checksumOf(code);
}

} // namespace

std::string deckCode(const CardSet& set, const CardCounts& cards) {
    return codeWithSetNumber(set, cards, setTagOf(set));
}

std::string codeOfDeck(const CardSet& set, const Deck& deck) {
    return deck.awaitedSet == 0
               ? deckCode(set, deck.cards)
               : codeWithSetNumber(*CardSet::builtIn(deck.game), deck.cards, deck.awaitedSet);
}

int setNumberOf(std::string_view name) {
    return 1 + static_cast<int>(crc30(name) % 0xFFFF);
}

bool hasNumberedCards(const Deck& deck) {
    return std::ranges::any_of(deck.cards,
                               [](const auto& entry) { return numberInId(entry.first) != 0; });
}

Deck withCardsOf(const CardSet& set, const Deck& deck) {
    Deck resolved{deck.game, deck.name, {}, 0, deck.setId};
    for (const auto& [id, copies] : deck.cards) {
        int number = deck.awaitedSet != 0 || set.find(id) == nullptr ? numberInId(id) : 0;
        if (const CardInfo* standIn = CardSet::builtIn(deck.game)->find(id);
            standIn != nullptr && deck.awaitedSet != 0)
            number = standIn->number;
        resolved.cards[number == 0 ? id : idOfNumber(set, number)] += copies;
    }
    return resolved;
}

std::string withCodesMended(std::string_view text) {
    constexpr int kMostTries = 50;
    const std::string upper = upperAsciiText(text);
    const std::string start = fmt::format("RR{}", kCodeVersion);
    std::string mended;
    std::size_t copied = 0;
    std::size_t at = upper.find(start);
    for (int tries = 0; at != std::string::npos && tries < kMostTries; ++tries) {
        if (const auto found = codeAcrossGaps(text.substr(at))) {
            const auto& [code, size] = *found;
            mended.append(text.substr(copied, at - copied)).append(code);
            mended.append(std::ranges::count(text.substr(at, size), '\n'), '\n');
            copied = at + size;
        }
        at = upper.find(start, std::max(at + 1, copied));
    }
    return mended.append(text.substr(copied));
}

std::vector<std::string_view> findDeckCodes(std::string_view text) {
    std::vector<std::string_view> codes;
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (!isCodeByte(text[start]) || (start > 0 && isCodeByte(text[start - 1])))
            continue;
        std::size_t end = start;
        for (int hyphens = 0; end < text.size(); ++end) {
            if (text[end] == '-' ? ++hyphens > 2 : !isCodeByte(text[end]))
                break;
        }
        if (const std::string_view token = text.substr(start, end - start); looksLikeCode(token)) {
            codes.push_back(token);
            start = end;
        }
    }
    return codes;
}

std::optional<Edition> CodeReading::edition() const {
    if (setNumber == 0)
        return Edition::First;
    return setNumber == kSecondEditionNumber ? std::optional(Edition::Second) : std::nullopt;
}

CodeReading readDeckCode(std::string_view code, std::span<const CardSetPtr> sets) {
    const std::string upper = upperAsciiText(code);
    int version = 0;
    if (upper.starts_with("RR"))
        std::from_chars(upper.data() + 2, upper.data() + upper.size(), version);
    if (version > kCodeVersion)
        return {CodeReading::Status::TooNew, {}};

    for (const CardSetPtr& set : sets) {
        const std::string prefix = codePrefix(set->game());
        if (!upper.starts_with(prefix) || upper.size() <= prefix.size() + kChecksumSymbols)
            continue;
        const std::string_view checked(upper.data(), upper.size() - kChecksumSymbols);
        if (!upper.ends_with(checksumOf(checked)))
            break;
        try {
            CodeBody body(checked.substr(prefix.size()));
            const int setNumber = body.number(0, kSecondEditionNumber);
            return {CodeReading::Status::Read, Deck{set->game(), {}, body.cards(*set)},
                    setNumber != setTagOf(*set), setNumber};
        } catch (const InputError&) {
            break;
        }
    }
    return {};
}

} // namespace rr
