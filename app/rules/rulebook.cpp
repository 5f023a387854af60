#include "app/rules/rulebook.h"

#include "app/base/language.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/rules/house_rules.h"
#include "app/rules/markup.h"
#include "engine/cards/set_edits.h"

#include <QFile>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <cmath>
#include <numeric>

namespace rr::app {
namespace {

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

QString copiesOf(const CardInfo& card) {
    if (!card.isDrawn())
        return {};
    if (card.standardCopies == 0)
        return Rulebook::tr("%1 at most").arg(card.maxCopies);
    return Rulebook::tr("%1 in the standard deck, %2 at most")
        .arg(card.standardCopies)
        .arg(card.maxCopies);
}

RulebookBlock cardBlock(const CardSetPtr& set, const CardInfo& info, const QString& language) {
    const CardData card(set, info);
    const QString copies = copiesOf(info);
    return {.kind = RuleKind::Card,
            .spoken = (card.spoken() + ' ' + copies).trimmed(),
            .text = qt(info.text.in(language.toStdString())),
            .card = card,
            .copies = copies};
}

QList<RulebookBlock> tableBlocks(const QString& table) {
    QList<QStringList> rows;
    for (const QString& line : table.split('\n')) {
        if (!line.startsWith("| ---"))
            rows << cellsOf(line);
    }
    const QList<double> shares = columnShares(rows);

    QList<RulebookBlock> blocks;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        QStringList styled;
        QStringList spoken;
        for (const QString& cell : rows[index]) {
            const QString column = rows.front().value(styled.size());
            spoken << (index == 0 ? cell : column + ", " + unmarkedText(cell));
            styled << styledText(cell);
        }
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

/// Those that pass the test. A card that a custom set added is left to withChanges.
QList<RulebookBlock> cardBlocks(const CardSetPtr& set, const QString& language,
                                const std::function<bool(const CardInfo&)>& test) {
    const CardSetPtr& usual = sets::builtInBasis(*set);
    QList<RulebookBlock> blocks;
    for (const CardInfo& card : set->cards()) {
        if (test(card) && usual->find(card.id) != nullptr)
            blocks << cardBlock(set, card, language);
    }
    return blocks;
}

QList<RulebookBlock> coreCardBlocks(const QStringList& kinds, const CardSetPtr& set,
                                    const QString& language) {
    return cardBlocks(set, language, [&](const CardInfo& card) {
        return card.school.empty() && kinds.contains(qt(card.kind));
    });
}

QList<RulebookBlock> schoolBlocks(const CardSetPtr& set, const QString& language) {
    QList<RulebookBlock> blocks;
    for (const School& school : set->schools()) {
        blocks << headingBlock("### " + qt(school.name.in(language.toStdString())));
        if (const QString flavour = qt(school.flavour.in(language.toStdString()));
            !flavour.isEmpty())
            blocks << RulebookBlock{
                .kind = RuleKind::Text, .spoken = flavour, .text = flavour.toHtmlEscaped()};
        blocks += cardBlocks(set, language,
                             [&](const CardInfo& card) { return card.school == school.id; });
    }
    return blocks;
}

/// Adds a second chapter, on what the set has that its edition has not.
QList<RulebookBlock> withChanges(const QList<RulebookBlock>& blocks, const CardSetPtr& set,
                                 const QString& language) {
    const CardSetPtr& usual = sets::builtInBasis(*set);
    if (set->hash() == usual->hash())
        return blocks;
    QList<RulebookBlock> chapter{headingBlock("## " + Rulebook::tr("In this match"))};
    chapter += textBlocks(Rulebook::tr(
        "This match is played with changed cards or house rules, and these pages give its figures. "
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

} // namespace

QList<RulebookBlock> rulebookBlocks(const QString& markdown, const CardSetPtr& set,
                                    const QString& language) {
    static const QRegularExpression picture(R"(^!\[(.*)\]\(.*/art/(.*)\.svg\)$)");
    static const QRegularExpression cards(R"(^<!--cards (.*)-->$)");
    static const QRegularExpression betweenBlocks(R"(\n{2,})");
    QList<RulebookBlock> blocks;
    // A checkout on Windows may have changed the line ends.
    for (const QString& part :
         HouseRules::fill(markdown, *set).trimmed().remove('\r').split(betweenBlocks)) {
        if (part.startsWith("<!--outside the app-->"))
            continue;
        if (part == "<!--schools-->")
            blocks += schoolBlocks(set, language);
        else if (const QRegularExpressionMatch kinds = cards.match(part); kinds.hasMatch())
            blocks += coreCardBlocks(kinds.captured(1).split(' '), set, language);
        else if (part.startsWith('#'))
            blocks << headingBlock(part);
        else if (part.startsWith('|'))
            blocks += tableBlocks(part);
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
        blocks_ = rulebookBlocks(page,
                                 ofMatch ? match_->cardSet()
                                         : sets::builtInBasis(*services().cardSet(Game::id(game_))),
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
