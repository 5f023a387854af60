#include "app/print/press.h"

#include "app/print/art_files.h"
#include "engine/core/phrases.h"

#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTextLayout>

namespace rr::paper {
namespace {

constexpr int kSmallestType = 5;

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

} // namespace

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
    drawSvg(place, "parts/icon-" + name, job_.lowInk ? kInk : color);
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
    layout->draw(&painter_, place.topLeft() +
                                QPointF(0, (lettering.flags & Qt::AlignTop) != 0 ? 0 : spare / 2));
}

qreal Press::heightOf(const QString& words, qreal width, const Lettering& lettering) {
    return depthOf(*laidOut(words, width, lettering), lettering);
}

void Press::cutMarks() {
    constexpr qreal kNear = 0.8 * kMillimetre;
    constexpr qreal kFar = 6 * kMillimetre;
    painter_.setPen(QPen(Qt::black, 0.15 * kMillimetre));
    for (int edge = 0; edge <= kGridSide; ++edge) {
        const auto [x, y] = std::pair(gridCell(edge, edge).x(), gridCell(edge, edge).y());
        painter_.drawLine(QLineF(x, -kNear, x, -kFar));
        painter_.drawLine(QLineF(x, kGrid.height() + kNear, x, kGrid.height() + kFar));
        painter_.drawLine(QLineF(-kNear, y, -kFar, y));
        painter_.drawLine(QLineF(kGrid.width() + kNear, y, kGrid.width() + kFar, y));
    }
}

void Press::footer(const QString& title, const QString& page) {
    const std::array parts{title, say("actual-size"), page};
    for (int column = 0; column < kGridSide; ++column) {
        const QRectF under = gridCell(column, kGridSide);
        write({under.x() + 6, under.y() + 3, under.width() - 12, 11}, parts.at(column),
              {.size = 9, .color = kSoft});
    }
}

} // namespace rr::paper
