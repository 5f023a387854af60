#include "app/builder/list_wording.h"

#include "app/base/game.h"
#include "app/base/language.h"
#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "engine/decks/list_reader.h"

namespace rr::app {

QStringList ListWording::of(const std::vector<ListMessage>& messages) {
    QStringList lines;
    for (const ListMessage& message : messages) {
        const QString words = withoutLine(message);
        lines << (message.line > 0 ? tr("Line %1: %2").arg(QString::number(message.line), words)
                                   : words);
    }
    return lines;
}

QString ListWording::withoutLine(const ListMessage& message) {
    const CardInfo* info = cardOf(message, Services::instance().cardSets());
    const std::string language = uiLanguage().toStdString();
    const QString card = info != nullptr ? qt(info->name.in(language)) : QString();
    const QString text = qt(message.text);
    const QString number = QString::number(message.number);

    using Type = ListMessage::Type;
    switch (message.type) {
    case Type::TooLarge:
        return tr("This is too long for a deck list: the limit is %1 MB.")
            .arg(message.number >> 20);
    case Type::NotText: return tr("This is not a text file. Save a spreadsheet as CSV first.");
    case Type::NoCards: return tr("Nothing here names a card.");
    case Type::MixedGames: return tr("The list mixes cards of both games.");
    case Type::CodeDamaged: return tr("The deck code is damaged: a character is wrong or missing.");
    case Type::CodeTooNew: return tr("The deck code comes from a newer version of the game.");
    case Type::CodeOfOtherGame:
        return tr("The deck code is for %1.").arg(Names::gameName(Game::withKey(text)));
    case Type::CodeFitsSeveralSets:
        return tr("The deck code fits several card sets. Which is it for?");
    case Type::BrokenXml: return tr("this XML file is cut off or damaged. Export the deck again.");
    case Type::SecondDeck:
        return tr("a second deck starts here, and was not read. Import one deck at a time.");
    case Type::SeveralCounts:
        return tr("several columns could hold the counts (%1). Keep one deck, and title one column "
                  "“Count”.")
            .arg(text);
    case Type::Numbered:
        return tr(
            "the numbers run 1, 2, 3, and may only number the lines. Write counts as in “2x Jab”.");
    case Type::NameFitsTwo:
        return tr("“%1” fits two cards. Write the exact name, or else “%2” or “%3”.")
            .arg(text, qt(message.card), qt(message.otherCard));
    case Type::SideBySide:
        return tr("“%1” holds cards side by side. Put each card on a row of its own.").arg(text);
    case Type::LeftAside:
        return tr("“%1” is kept beside the deck, as in a sideboard, and was left out.").arg(text);
    case Type::CodeOfAbsentSet:
        return tr("The deck code needs a card set that you do not have. The deck will get its "
                  "cards when you import that set.");
    case Type::CodeOfSet: return tr("The deck code is for the card set “%1”.").arg(text);
    case Type::UnknownCard:
        return card.isEmpty() ? tr("no card is called “%1”.").arg(text)
                              : tr("no card is called “%1”. The nearest is %2.").arg(text, card);
    case Type::OtherGame: return tr("%1 belongs to the other game.").arg(card);
    case Type::NegativeCount: return tr("the count of %1 is negative (%2).").arg(card, text);
    case Type::CountNotWhole:
        return tr("the count of %1 is not a whole number (%2).").arg(card, text);
    case Type::CountTooLarge: return tr("the count of %1 is over %2.").arg(card, number);
    case Type::CountUnclear: return tr("the count is unclear in “%1”.").arg(text);
    case Type::CountMissing: return tr("%1 has no count.").arg(card);
    case Type::IgnoredLine:
        return tr("“%1” is the code of another deck, and was not read.").arg(text);
    case Type::MoreProblems: return tr("And %n more problem(s).", nullptr, message.number);
    case Type::Title:
        return card.isEmpty() ? tr("“%1” is taken as the deck’s name.").arg(text)
                              : tr("“%1” is taken as the deck’s name. Did you mean the card %2?")
                                    .arg(text, card);
    case Type::StartingCard: return tr("%1 starts in hand, so it was left out.").arg(card);
    case Type::TotalDiffers:
        return tr("the stated total is %1, but the cards add up to %2.").arg(text, number);
    case Type::AboveHeader: return tr("“%1” is above the header, and was passed over.").arg(text);
    case Type::CountColumn:
        return tr("the counts were taken from column %1. A header “Count” picks another.")
            .arg(number);
    case Type::CodeOfOtherSet: return tr("The deck code was made with another card set.");
    }
    return {};
}

} // namespace rr::app
