#pragma once

#include "engine/match/legality.h"

#include <QImage>
#include <QPageSize>

#include <functional>
#include <stop_token>

namespace rr::paper {

inline constexpr int kMaxPrintedCards = 2000;

/// Which cards to print.
enum class Cards : std::uint8_t {
    Deck,      ///< The deck's, with the starting chiefs and the tokens that they make.
    OneOfEach, ///< The whole set, once: the only choice that has the powers.
    AllCopies, ///< The whole set, with as many copies as a deck may hold.
};

struct PrintJob {
    CardSetPtr set;
    Cards cards = Cards::Deck;
    CardCounts deck; ///< Cards that the set lacks are passed over.
    std::string deckName;
    bool forTwo = false; ///< Prints the cards twice, as each player needs their own.
    std::string language = "en";
    bool letter = false; ///< US Letter, in place of A4.
    bool backs = false;  ///< Every second page is then a back, for two-sided printing.
    bool lowInk = false;
    bool kit = true; ///< The rules sheet, the board or the tracks, and the tokens.
    /// An earlier version that is already printed. Only what it lacks is printed again: changed
    /// cards, added copies, and of the kit the pages that changed rules bear on.
    CardSetPtr since;
    std::string version; ///< Marks each card, as "v3" does. Empty for a built-in set.

    std::function<void(int page, int pages)> onProgress;
    std::stop_token stop;
};

/// A version's number, and its name if it has one.
std::string versionMark(int number, const std::string& title);

QPageSize paperOf(const PrintJob& job);
/// The characters that would print as empty boxes, for want of a font.
QStringList unprintable(const PrintJob& job);
int cardCount(const PrintJob& job);
int pageCount(const PrintJob& job);

/// The PDF; empty if it was stopped. It needs a QGuiApplication, but any thread will do.
/// Throws InputError if there is no card to print, or more than kMaxPrintedCards.
QByteArray printedPdf(const PrintJob& job);
/// One page of that PDF, counted from 0, on white.
QImage pagePicture(const PrintJob& job, int page, int height);

} // namespace rr::paper
