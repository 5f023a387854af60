#pragma once

#include <QAudioDevice>

namespace rr::app {

/// The output that the desktop now plays on; null if there is none. It may wait for the sound
/// server, so keep it off the UI thread.
QAudioDevice defaultOutput();

} // namespace rr::app
