#pragma once

#include <QString>

namespace rr::app {

class App;

/// Ends the event loop on SIGTERM, SIGINT or SIGHUP, so that the app closes as it always does. The
/// same signal, sent again, ends the process at once. Needs the application object.
void quitOnSignals();

/// Holds up a log-out while work is not saved, and tells the desktop how to start the app again.
void joinDesktopSession(App& app, const QString& dataFolder);

} // namespace rr::app
