#pragma once

#include "app/play/match_controller.h"

#include "app/base/game.h"

#include <QQmlEngine>
#include <QVariantList>

namespace rr::app {

/// A game's rules from docs/rules, in the app's language, cut into blocks for a view to lay out.
class Rulebook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::Game::Id game MEMBER game_ NOTIFY changed)
    /// If set, its cards and house numbers are shown in place of the built-in ones.
    Q_PROPERTY(rr::app::MatchController* match MEMBER match_ NOTIFY changed)
    Q_PROPERTY(QVariantList blocks READ blocks NOTIFY changed)

public:
    explicit Rulebook(QObject* parent = nullptr);

    [[nodiscard]] QVariantList blocks() const;

signals:
    void changed();

private:
    Game::Id game_ = Game::None;
    MatchController* match_ = nullptr;
};

/// Reads the part of Markdown that the rules use. Every block has a `type`, and its words as
/// `spoken`. The types, with their other keys:
/// - heading: text, level;
/// - text: text (styled), marker (a list item's bullet or number, else empty);
/// - picture: art, ratio (height over width);
/// - row: cells (styled), shares (of the width), header;
/// - card, for a row that starts with a built-in card's name: card (a CardData), text, copies.
/// The cards and the house numbers are those of `set`.
QVariantList rulebookBlocks(const QString& markdown, const CardSetPtr& set,
                            const QString& language);

} // namespace rr::app
