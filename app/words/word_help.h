#pragma once

#include "app/base/row_list.h"
#include "app/words/screen_words.h"

#include <QPointer>
#include <QTimer>

namespace rr::app {

/// Explains the game word or card name that the pointer rests on, anywhere in a window. As a list,
/// it holds all those that were in sight at the last call of gather().
class WordHelp : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    /// The screen on show. A table on it, or else its `game`, says whose words and cards count.
    Q_PROPERTY(QQuickItem* page READ page WRITE setPage NOTIFY changed)
    Q_PROPERTY(rr::app::Explanation pointed READ pointed NOTIFY changed)
    /// Where that stands, in the scene.
    Q_PROPERTY(QRectF area READ area NOTIFY changed)
    /// Where a table's prompt stands, which the explanation should leave in sight.
    Q_PROPERTY(QRectF prompt READ prompt NOTIFY changed)

public:
    explicit WordHelp(QObject* parent = nullptr);

    Q_INVOKABLE void gather();

    [[nodiscard]] QQuickItem* page() const { return page_; }
    void setPage(QQuickItem* page);
    [[nodiscard]] Explanation pointed() const { return sighting_.explanation; }
    [[nodiscard]] QRectF area() const { return sighting_.area; }
    [[nodiscard]] QRectF prompt() const;

signals:
    void changed();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void look();
    void show(const Sighting& sighting);
    /// The topmost sheet, or else the whole window.
    [[nodiscard]] QQuickItem* front() const;
    [[nodiscard]] const Lexicon& lexicon();

    QPointer<QQuickItem> page_;
    QPointF pointer_;
    QTimer rest_;
    Sighting sighting_;
    std::tuple<CardSetPtr, QString, bool> madeFor_;
    std::optional<Lexicon> lexicon_;
};

} // namespace rr::app
