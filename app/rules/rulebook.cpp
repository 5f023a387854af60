#include "app/rules/rulebook.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/rules/house_rules.h"
#include "app/rules/markup.h"

#include <QFile>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <cmath>
#include <numeric>

namespace rr::app {
namespace {

/// A table of cards has this many, and the name comes first.
constexpr int kCardColumns = 5;

QStringList cellsOf(const QString& row) {
    QStringList cells = row.trimmed().mid(1).chopped(1).split('|');
    for (QString& cell : cells)
        cell = cell.trimmed();
    return cells;
}

/// By the square root of each column's longest cell, which evens out the rows' heights.
QList<double> columnShares(const QList<QStringList>& rows) {
    QList<double> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], std::sqrt(row.value(column).size()));
    }
    const double total = std::accumulate(widths.begin(), widths.end(), 0.0);
    for (double& width : widths)
        width /= total;
    return widths;
}

const CardInfo* cardOfRow(const QStringList& row, GameId game, const QString& language) {
    const auto cards = CardSet::builtIn(game)->cards();
    const auto card = std::ranges::find_if(cards, [&](const CardInfo& each) {
        return qt(each.name.in(language.toStdString())) == row.front();
    });
    return card != cards.end() && row.size() == kCardColumns ? &*card : nullptr;
}

RulebookBlock cardBlock(const CardSetPtr& set, const CardInfo& info, const QString& language) {
    const CardData card(set, info);
    const QString copies = !info.isDrawn() ? QString()
                                           : Rulebook::tr("%1 in the standard deck, %2 at most")
                                                 .arg(info.standardCopies)
                                                 .arg(info.maxCopies);
    return {.kind = RuleKind::Card,
            .spoken = (card.spoken() + ' ' + copies).trimmed(),
            .text = qt(info.text.in(language.toStdString())),
            .card = card,
            .copies = copies};
}

QList<RulebookBlock> tableBlocks(const QString& table, const CardSetPtr& set,
                                 const QString& language) {
    QList<QStringList> rows;
    for (const QString& line : table.split('\n')) {
        if (!line.startsWith("| ---"))
            rows << cellsOf(line);
    }
    const QList<double> shares = columnShares(rows);
    const bool ofCards = cardOfRow(rows.back(), set->game(), language) != nullptr;

    QList<RulebookBlock> blocks;
    for (qsizetype index = ofCards ? 1 : 0; index < rows.size(); ++index) {
        QStringList styled;
        QStringList spoken;
        for (const QString& cell : rows[index]) {
            const QString column = rows.front().value(styled.size());
            spoken << (index == 0 ? cell : column + ", " + unmarkedText(cell));
            styled << styledText(cell);
        }
        const CardInfo* card = cardOfRow(rows[index], set->game(), language);
        if (card != nullptr && set->find(card->id) != nullptr)
            blocks << cardBlock(set, *set->find(card->id), language);
        else if (card == nullptr)
            blocks << RulebookBlock{.kind = RuleKind::Row,
                                    .spoken = spoken.join("; "),
                                    .cells = styled,
                                    .shares = shares,
                                    .header = index == 0};
    }
    return blocks;
}

/// A paragraph, or the items of a list.
QList<RulebookBlock> textBlocks(const QString& paragraph) {
    static const QRegularExpression betweenItems(R"(\n(?=- |\d+\. ))");
    static const QRegularExpression itemMarker(R"(^(-|\d+\.) )");
    static const QRegularExpression lineBreak(R"(\n *)");
    QList<RulebookBlock> blocks;
    for (QString text : paragraph.split(betweenItems)) {
        const QString marker = itemMarker.match(text).captured(1);
        text.remove(itemMarker).replace(lineBreak, " ");
        blocks << RulebookBlock{.kind = RuleKind::Text,
                                .spoken = unmarkedText(text),
                                .text = styledText(text),
                                .marker = marker == "-" ? "•" : marker};
    }
    return blocks;
}

RulebookBlock headingBlock(const QString& line) {
    const QString text = line.section(' ', 1);
    return {.kind = RuleKind::Heading,
            .spoken = text,
            .text = text,
            .level = static_cast<int>(line.indexOf(' '))};
}

RulebookBlock pictureBlock(const QString& art, const QString& description) {
    const QSizeF size = QSvgRenderer(":/art/" + art + ".svg").viewBoxF().size();
    return {.kind = RuleKind::Picture,
            .spoken = description,
            .art = art,
            .ratio = size.height() / size.width()};
}

/// Adds a second chapter, on what the set has that the built-in one has not.
QList<RulebookBlock> withChanges(const QList<RulebookBlock>& blocks, const CardSetPtr& set,
                                 const QString& language) {
    const CardSetPtr& usual = CardSet::builtIn(set->game());
    if (set->hash() == usual->hash())
        return blocks;
    QList<RulebookBlock> chapter{headingBlock("## " + Rulebook::tr("In this match"))};
    const bool isSecondEdition =
        set->hash() == CardSet::builtIn(set->game(), Edition::Second)->hash();
    chapter += textBlocks(
        isSecondEdition
            ? Rulebook::tr(
                  "This match is played with the second edition, and these pages give its figures. "
                  "Its new cards are below, and its new rules are in the last chapter.")
            : Rulebook::tr(
                  "This match is played with changed cards or house rules, and these pages give "
                  "its figures. "
                  "Where an example or a remark disagrees with a card, the card is right."));
    for (const QString& change : HouseRules::changes(*set))
        chapter += textBlocks("- " + change);
    for (const CardInfo& card : set->cards()) {
        if (usual->find(card.id) == nullptr)
            chapter << cardBlock(set, card, language);
    }
    const qsizetype place = std::ranges::find(blocks, 2, &RulebookBlock::level) - blocks.begin();
    return blocks.first(place) + chapter + blocks.sliced(place);
}

QString rulesPage(const QString& name, const QString& language) {
    QFile file(QString(":/rules/%1.%2.md").arg(name, language));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).remove('\r').trimmed()
                                          : QString();
}

/// The page on the second edition as one chapter, without the part whose title names the other
/// game.
QString secondEditionChapter(GameId game, const QString& language) {
    const QString otherGame = game == GameId::Ring ? "Affinage" : "Ring";
    QStringList parts = rulesPage("second-edition", language).split("\n\n## ");
    parts.removeIf(
        [&](const QString& part) { return part.section('\n', 0, 0).endsWith(otherGame); });
    return '#' + parts.join("\n\n### ");
}

} // namespace

QList<RulebookBlock> rulebookBlocks(const QString& markdown, const CardSetPtr& set,
                                    const QString& language) {
    static const QRegularExpression picture(R"(^!\[(.*)\]\(.*/art/(.*)\.svg\)$)");
    QList<RulebookBlock> blocks;
    // A checkout on Windows may have changed the line ends.
    for (const QString& part :
         HouseRules::fill(markdown, *set).trimmed().remove('\r').split("\n\n")) {
        if (part.startsWith('#'))
            blocks << headingBlock(part);
        else if (part.startsWith('|'))
            blocks += tableBlocks(part, set, language);
        else if (const QRegularExpressionMatch found = picture.match(part); found.hasMatch())
            blocks << pictureBlock(found.captured(2), found.captured(1));
        else
            blocks += textBlocks(part);
    }
    return withChanges(blocks, set, language);
}

void Rulebook::componentComplete() {
    connect(&settings(), &Settings::languageChanged, this, &Rulebook::read);
    connect(this, &Rulebook::changed, this, &Rulebook::read);
    read();
}

void Rulebook::read() {
    const QString language = uiLanguage();
    const bool ofMatch = match_ != nullptr && match_->game() == game_;
    blocks_.clear();
    if (const QString page = rulesPage(Game::key(game_), language); !page.isEmpty())
        blocks_ = rulebookBlocks(page + "\n\n" + secondEditionChapter(Game::id(game_), language),
                                 ofMatch ? match_->cardSet() : CardSet::builtIn(Game::id(game_)),
                                 language);
    emit blocksChanged();
}

QList<int> Rulebook::chapters() const {
    QList<int> chapters;
    for (int index = 0; index < blocks_.size(); ++index) {
        if (blocks_[index].kind == RuleKind::Heading && blocks_[index].level <= 2)
            chapters << index;
    }
    return chapters;
}

} // namespace rr::app
