#pragma once

#include <QImage>

namespace rr::app {

class App;

/// Runs the event loop until the window has settled and stopped changing, then grabs it.
QImage settledPicture(const App& app);
/// Writes a PNG, whole or not at all. Throws InputError.
void savePicture(const QImage& picture, const QString& path);

} // namespace rr::app
