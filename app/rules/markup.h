#pragma once

#include <QString>

namespace rr::app {

/// Turns Markdown's **strong** and *slanted* words into the tags of Text.StyledText.
QString styledText(const QString& markdown);
/// The same words with no marks, for a screen reader.
QString unmarkedText(QString markdown);

} // namespace rr::app
