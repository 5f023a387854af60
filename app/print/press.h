#pragma once

#include "app/print/print_job.h"

#include <QPainter>

class QSvgRenderer;

namespace rr::paper {

/// Pages are drawn in quarters of a millimetre, where a whole pixel size is a fine enough step
/// for type.
inline constexpr qreal kMillimetre = 4;
inline constexpr QSizeF kCardSize(63 * kMillimetre, 88 * kMillimetre);
inline constexpr int kGridSide = 3;
/// Nine cards, which fit both A4 and Letter. Every page keeps within it.
inline constexpr QRectF kGrid(QPointF(), kCardSize* kGridSide);

constexpr QRectF gridCell(int column, int row) {
    return {QPointF(column * kCardSize.width(), row * kCardSize.height()), kCardSize};
}

inline constexpr QColor kInk(0x24, 0x16, 0x2B);
inline constexpr QColor kSoft(0x65, 0x4E, 0x66);
inline constexpr QColor kWhite(0xFF, 0xFF, 0xFF);
inline constexpr QColor kPaper(0xFC, 0xF3, 0xDF);
inline constexpr QColor kCheese(0xF8, 0xC1, 0x3F);
inline constexpr QColor kRed(0xC9, 0x38, 0x2C);
inline constexpr QColor kBlue(0x27, 0x66, 0xB3);

struct Lettering {
    int size = 17; ///< The largest; words that would not fit are set smaller.
    QFont::Weight weight = QFont::Medium;
    QColor color = kInk;
    bool serif = false;
    bool italic = false;
    int flags = Qt::AlignCenter;

    [[nodiscard]] QFont font() const;
};

/// The characters of the words that no font of this computer has, each once.
QStringList lackingFont(const QString& words);

/// Draws a job's shapes, pictures and words. With low ink, colour gives way to black outlines.
class Press {
public:
    Press(QPainter& painter, const PrintJob& job);
    ~Press();

    [[nodiscard]] QPainter& painter() const { return painter_; }
    [[nodiscard]] const PrintJob& job() const { return job_; }
    [[nodiscard]] QString worded(const Text& text) const;
    /// A phrase of resources/phrases/print.json, with any {0} filled in.
    [[nodiscard]] QString say(const std::string& key, int number = 0) const;

    void box(const QRectF& place, qreal radius, const QColor& fill, qreal outline = 0);
    /// Fits the picture of that name, such as "cards/elder", inside the place.
    void picture(const QRectF& place, const QString& name);
    void icon(const QRectF& place, const QString& name, const QColor& color);
    /// A drawing, with that colour in place of its paper.
    void tinted(const QRectF& place, const QString& name, const QColor& color);
    /// Always as plain text.
    void write(const QRectF& place, const QString& words, Lettering lettering);
    /// What wrapped words take at their full size.
    static qreal heightOf(const QString& words, qreal width, const Lettering& lettering);

    /// In the margins, in line with the grid's edges. Where a margin is too narrow for them, they
    /// go on over the grid, in a colour that shows there.
    void cutMarks(const QColor& overGrid);
    /// The title, the page and the game's credit, in the margins.
    void footer(const QString& title, const QString& page);

private:
    /// How far a printer can draw beside the grid, and above or below it.
    [[nodiscard]] QSizeF printableMargin() const;
    void drawSvg(const QRectF& place, const QString& name, const QColor& tint);

    QPainter& painter_;
    const PrintJob& job_;
    std::map<QString, std::unique_ptr<QSvgRenderer>> drawings_;
    /// Kept, since the PDF then holds each picture once.
    std::map<QString, QImage> photos_;
};

} // namespace rr::paper
