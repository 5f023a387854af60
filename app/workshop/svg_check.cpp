#include "app/workshop/svg_check.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace rr::app {
namespace {

/// An embedded picture must start as a PNG or a JPEG does: an SVG could hold links in its turn.
bool linksOutside(const QXmlStreamReader& element) {
    static const QRegularExpression inside(
        R"(^\s*(#|data:[\w/+]*;base64,\s*(iVBORw0K|/9j/)[^,]*$))");
    return element.name() != u"a" &&
           std::ranges::any_of(element.attributes(), [](const QXmlStreamAttribute& attribute) {
               return attribute.name() == u"href" &&
                      !inside.match(attribute.value().toString()).hasMatch();
           });
}

/// Qt draws SVG Tiny 1.2, which has none of these.
bool isBeyondQt(const QXmlStreamReader& element) {
    static const QStringList beyond{"clipPath", "mask",   "filter",  "pattern",
                                    "symbol",   "marker", "textPath"};
    return beyond.contains(element.name());
}

} // namespace

SvgFault faultOfSvg(const QByteArray& svg) {
    for (QXmlStreamReader reader(svg); !reader.atEnd();) {
        reader.readNext();
        if (reader.hasError())
            return SvgFault::Unreadable;
        if (reader.processingInstructionTarget() == u"xml-stylesheet" ||
            (reader.isStartElement() && linksOutside(reader)))
            return SvgFault::Linked;
        if (reader.isStartElement() && isBeyondQt(reader))
            return SvgFault::Effects;
    }
    return SvgFault::None;
}

} // namespace rr::app
