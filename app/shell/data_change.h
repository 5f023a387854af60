#pragma once

#include "database/profile.h"

#include <QCoreApplication>

namespace rr::app {

class Services;

/// Why the app has just opened again on other data.
struct DataChange {
    enum class Cause : std::uint8_t {
        Installed, ///< An import, or a fresh start.
        Recovered,
        ReplacedElsewhere,
        HeldWorkAdded,
        HeldWorkSetAside,
    };

    Cause cause = Cause::Installed;
    QString kept{}; ///< The file that holds what is no longer in the profile, if any.
    db::Recovery recovery{};

    /// Call it once the app is open, and so speaks the user's language.
    void tell(const Services& services) const;

    Q_DECLARE_TR_FUNCTIONS(rr::app::DataChange)
};

} // namespace rr::app
