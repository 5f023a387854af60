#pragma once

#include "engine/match/card_set.h"

#include <QObject>
#include <QSize>
#include <QVariantMap>

#include <functional>
#include <memory>
#include <optional>

class QQuickWindow;

namespace rr::app {

class Services;

struct DataChange;

inline constexpr QSize kSmallestWindow(1024, 640);

struct Launch {
    QString dataFolder{};
    QString screen = "home";
    QVariantMap properties{};            ///< The screen's.
    QVariantMap settings{};              ///< For this run only.
    QSize size{};                        ///< If not valid, the size that the window last had.
    bool greets = false;                 ///< Whether a first start offers the tutorials.
    std::optional<std::uint64_t> seed{}; ///< Makes all chance repeat from run to run.
    std::optional<Edition> edition{};    ///< For this run only.
};

/// One run of the app, from opening the database to the last write. One at a time.
class App {
public:
    explicit App(const Launch& launch);
    ~App();
    Q_DISABLE_COPY_MOVE(App)

    /// Null if the QML did not load.
    [[nodiscard]] QQuickWindow* window() const;
    /// Whether the screen is loaded and no longer waits for anything.
    [[nodiscard]] bool settled() const;
    [[nodiscard]] Services& services() const;
    /// Waits for the writes under way, then tells whether quitting would lose work.
    [[nodiscard]] bool holdsWork() const;

private:
    struct Parts;

    void open(const Launch& launch);
    void close();
    /// `task` works on the data folder while nothing has it open.
    void restart(Launch launch, const std::function<DataChange()>& task);

    QObject restarter_;
    std::unique_ptr<Parts> parts_;
};

} // namespace rr::app
