#pragma once

#include "app/base/card_data.h"
#include "app/base/field.h"
#include "app/base/game.h"
#include "app/base/model.h"
#include "app/play/match_controller.h"

namespace rr::app {

namespace RuleKind {
Q_NAMESPACE
QML_ELEMENT
enum Id { Heading, Text, Picture, Row, Card };
Q_ENUM_NS(Id)
} // namespace RuleKind

/// A piece of the rules. Its kind says which of the fields are filled.
struct RulebookBlock {
    Q_GADGET
    QML_VALUE_TYPE(rulebookBlock)
    RR_FIELD(rr::app::RuleKind::Id, kind)
    RR_FIELD(QString, spoken)
    /// Styled for a Text, plain for a Heading or a Card.
    RR_FIELD(QString, text)
    /// A Heading's, from 1.
    RR_FIELD(int, level)
    /// The bullet or number of a Text that is in a list.
    RR_FIELD(QString, marker)
    /// A Picture, and its height over its width.
    RR_FIELD(QString, art)
    RR_FIELD(double, ratio)
    /// A Row's styled cells, and their shares of the width.
    RR_FIELD(QStringList, cells)
    RR_FIELD(QList<double>, shares)
    RR_FIELD(bool, header)
    RR_FIELD(rr::app::CardData, card)
    RR_FIELD(QString, copies)

    bool operator==(const RulebookBlock&) const = default;
};

/// A game's rules from docs/rules, in the app's language, cut into blocks for a view to lay out.
class Rulebook : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    /// If set, its cards and house numbers are shown in place of those of the edition in use.
    Q_PROPERTY(rr::app::MatchController* match MEMBER match_ NOTIFY changed)
    Q_PROPERTY(QList<rr::app::RulebookBlock> blocks READ blocks NOTIFY blocksChanged)
    /// The indexes of the blocks that open a chapter.
    Q_PROPERTY(QList<int> chapters READ chapters NOTIFY blocksChanged)

public:
    using Model::Model;

    [[nodiscard]] QList<RulebookBlock> blocks() const { return blocks_; }
    [[nodiscard]] QList<int> chapters() const;

signals:
    void changed();
    void blocksChanged();

private:
    void componentComplete() override;
    void read();

    Game::Id game_ = Game::None;
    MatchController* match_ = nullptr;
    QList<RulebookBlock> blocks_;
};

/// Reads the part of Markdown that the rules use.
/// The house numbers are those of `set`, and so are the cards that stand for `<!--cards KIND…-->`
/// and `<!--schools-->`.
QList<RulebookBlock> rulebookBlocks(const QString& markdown, const CardSetPtr& set,
                                    const QString& language);

} // namespace rr::app
