#include "app/print/press.h"

#include "app/art/art_files.h"
#include "engine/core/phrases.h"

#include <QFontMetrics>
#include <QGlyphRun>
#include <QRawFont>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTextLayout>

namespace rr::paper {
namespace {

constexpr int kSmallestType = 5;
/// A quarter of an inch, the most that common printers leave blank at an edge.
constexpr qreal kBlankEdge = 6.35 * kMillimetre;
constexpr qreal kCutMarkLength = 5 * kMillimetre;
constexpr qreal kMarginTextHeight = 11;

/// Every colour but the ink turns white, and so does any shading.
QByteArray asLineArt(const QByteArray& svg) {
    static const QRegularExpression colour(R"("#(?!24162B)[0-9A-Fa-f]{3,6}")");
    static const QRegularExpression shading(R"(fill-opacity="[^"]*")");
    return QString::fromUtf8(svg)
        .replace(colour, R"("#FFFFFF")")
        .replace(shading, R"(fill-opacity="0")")
        .toUtf8();
}

QImage asPaleGrey(const QImage& photo) {
    QImage pale(photo.size(), QImage::Format_RGB32);
    pale.fill(Qt::white);
    QPainter painter(&pale);
    painter.setOpacity(0.45);
    painter.drawImage(0, 0, photo);
    painter.end();
    return pale.convertToFormat(QImage::Format_Grayscale8);
}

qreal leadingOf(const Lettering& lettering) {
    return lettering.size * 1.14;
}

/// Sets the lines by the type's size, since both fonts' own metrics sit them high and tight.
std::unique_ptr<QTextLayout> laidOut(const QString& words, qreal width,
                                     const Lettering& lettering) {
    auto layout =
        std::make_unique<QTextLayout>(QString(words).replace('\n', ' '), lettering.font());
    QTextOption option(Qt::Alignment(lettering.flags & Qt::AlignHorizontal_Mask));
    option.setWrapMode((lettering.flags & Qt::TextWordWrap) != 0
                           ? QTextOption::WrapAtWordBoundaryOrAnywhere
                           : QTextOption::NoWrap);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->beginLayout();
    qreal baseline = leadingOf(lettering) / 2 + lettering.size * 0.33;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, baseline - line.ascent()});
        baseline += leadingOf(lettering);
    }
    layout->endLayout();
    return layout;
}

qreal depthOf(const QTextLayout& layout, const Lettering& lettering) {
    return layout.lineCount() * leadingOf(lettering);
}

qreal widthOf(const QTextLayout& layout) {
    return layout.lineAt(0).naturalTextWidth();
}

/// A PDF holds a font's outlines, and those of colour emoji are empty.
bool hasColourGlyphs(const QTextLayout& layout) {
    return std::ranges::any_of(layout.glyphRuns(), [](const QGlyphRun& run) {
        return std::ranges::any_of(std::array{"CBLC", "COLR", "sbix"}, [&run](const char* table) {
            return !run.rawFont().fontTable(table).isEmpty();
        });
    });
}

void drawAsPicture(QPainter& painter, const QTextLayout& layout, const QPointF& origin) {
    constexpr qreal kDotsPerUnit = 6; // About 600 an inch.
    const QRectF bounds = layout.boundingRect().adjusted(-2, -4, 2, 4);
    QImage picture((bounds.size() * kDotsPerUnit).toSize(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter inside(&picture);
    inside.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    inside.setPen(painter.pen());
    inside.scale(kDotsPerUnit, kDotsPerUnit);
    layout.draw(&inside, -bounds.topLeft());
    inside.end();
    painter.drawImage(bounds.translated(origin), picture);
}

} // namespace

QStringList lackingFont(const QString& words) {
    QList<uint> codes = words.toUcs4();
    std::ranges::sort(codes);
    codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
    const QFontMetrics metrics(Lettering().font());
    QStringList lacking;
    for (const char32_t code : codes) {
        const bool shows = (QChar::isPrint(code) && !QChar::isMark(code)) ||
                           QChar::category(code) == QChar::Other_PrivateUse;
        if (shows && !metrics.inFontUcs4(code))
            lacking << QString::fromUcs4(&code, 1);
    }
    return lacking;
}

QFont Lettering::font() const {
    QFont made(serif ? "Vollkorn" : "League Spartan");
    made.setPixelSize(size);
    made.setWeight(weight);
    made.setItalic(italic);
    made.setHintingPreference(QFont::PreferNoHinting);
    return made;
}

Press::Press(QPainter& painter, const PrintJob& job) : painter_(painter), job_(job) {}

Press::~Press() = default;

QString Press::worded(const Text& text) const {
    return QString::fromStdString(text.in(job_.language));
}

QString Press::say(const std::string& key, int number) const {
    return worded(phrase("print." + key, number));
}

void Press::box(const QRectF& place, qreal radius, const QColor& fill, qreal outline) {
    painter_.setPen(outline > 0 ? QPen(kInk, job_.lowInk ? outline * 0.6 : outline) : Qt::NoPen);
    painter_.setBrush(job_.lowInk ? kWhite : fill);
    painter_.drawRoundedRect(place, radius, radius);
}

void Press::picture(const QRectF& place, const QString& name) {
    const auto [photo, isNew] = photos_.try_emplace(name);
    if (isNew) {
        photo->second = art::userPicture(name);
        if (job_.lowInk && !photo->second.isNull())
            photo->second = asPaleGrey(photo->second);
    }
    if (photo->second.isNull())
        drawSvg(place, name, {});
    else
        painter_.drawImage(place, photo->second);
}

void Press::icon(const QRectF& place, const QString& name, const QColor& color) {
    tinted(place, "parts/icon-" + name, color);
}

void Press::tinted(const QRectF& place, const QString& name, const QColor& color) {
    drawSvg(place, name, job_.lowInk ? kInk : color);
}

void Press::drawSvg(const QRectF& place, const QString& name, const QColor& tint) {
    std::unique_ptr<QSvgRenderer>& drawing = drawings_[name + tint.name()];
    if (!drawing) {
        QByteArray svg = art::svgNamed(name);
        if (tint.isValid())
            svg.replace("#FCF3DF", tint.name().toLatin1());
        else if (job_.lowInk)
            svg = asLineArt(svg);
        drawing = std::make_unique<QSvgRenderer>(svg);
    }
    QRectF fitted({}, drawing->viewBoxF().size().scaled(place.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(place.center());
    painter_.save();
    painter_.setClipRect(fitted, Qt::IntersectClip);
    drawing->render(&painter_, fitted);
    painter_.restore();
}

void Press::write(const QRectF& place, const QString& words, Lettering lettering) {
    std::unique_ptr<QTextLayout> layout;
    for (;; --lettering.size) {
        layout = laidOut(words, place.width(), lettering);
        const bool isLow =
            layout->lineCount() == 1 || depthOf(*layout, lettering) <= place.height();
        if (lettering.size <= kSmallestType || (isLow && widthOf(*layout) <= place.width()))
            break;
    }
    const qreal spare = place.height() - depthOf(*layout, lettering);
    painter_.setPen(job_.lowInk ? kInk : lettering.color);
    const QPointF origin =
        place.topLeft() + QPointF(0, (lettering.flags & Qt::AlignTop) != 0 ? 0 : spare / 2);
    if (hasColourGlyphs(*layout))
        drawAsPicture(painter_, *layout, origin);
    else
        layout->draw(&painter_, origin);
}

qreal Press::heightOf(const QString& words, qreal width, const Lettering& lettering) {
    return depthOf(*laidOut(words, width, lettering), lettering);
}

QSizeF Press::printableMargin() const {
    const QSizeF paper = paperOf(job_).size(QPageSize::Millimeter) * kMillimetre;
    return (paper - kGrid.size()) / 2 - QSizeF(kBlankEdge, kBlankEdge);
}

void Press::cutMarks(const QColor& overGrid) {
    constexpr qreal kWidth = 0.15 * kMillimetre;
    constexpr qreal kOverGrid = 2 * kMillimetre; // Within a card's border.
    const auto [beside, above] = std::pair(std::min(printableMargin().width(), kCutMarkLength),
                                           std::min(printableMargin().height(), kCutMarkLength));
    for (int edge = 0; edge <= kGridSide; ++edge) {
        const auto [x, y] = std::pair(gridCell(edge, edge).x(), gridCell(edge, edge).y());
        painter_.setPen(QPen(Qt::black, kWidth, Qt::SolidLine, Qt::FlatCap));
        painter_.drawLine(QLineF(x, 0, x, -above));
        painter_.drawLine(QLineF(x, kGrid.height(), x, kGrid.height() + above));
        painter_.drawLine(QLineF(0, y, -beside, y));
        painter_.drawLine(QLineF(kGrid.width(), y, kGrid.width() + beside, y));
        if (above < kOverGrid) {
            painter_.setPen(QPen(job_.lowInk ? kInk : overGrid, kWidth));
            painter_.drawLine(QLineF(x, 0, x, kOverGrid));
            painter_.drawLine(QLineF(x, kGrid.height(), x, kGrid.height() - kOverGrid));
        }
    }
}

/// Along the sides, as Letter paper leaves no room under the grid.
void Press::footer(const QString& title, const QString& page) {
    const auto along = [this](qreal x, int row, const QString& words) {
        painter_.save();
        painter_.translate(x, (row + 1) * kCardSize.height());
        painter_.rotate(-90);
        write({6, 0, kCardSize.height() - 12, kMarginTextHeight}, words,
              {.size = 9, .color = kSoft});
        painter_.restore();
    };
    const std::array parts{page, say("actual-size"), title};
    for (int row = 0; row < kGridSide; ++row)
        along(kGrid.width() + 3, row, parts.at(row));
    along(-3 - kMarginTextHeight, 1, say("credit." + std::string(nameOf(job_.set->game()))));
}

} // namespace rr::paper
