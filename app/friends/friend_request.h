#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace rr::remote {
struct Ticket;
}

namespace rr::app {

/// The friend screen's `request`. QML only carries it there from the model that built it.
struct FriendRequest {
    Q_GADGET
    QML_VALUE_TYPE(friendRequest)

public:
    /// If the database has a ticket of the same id, only the address is taken from this one.
    std::shared_ptr<const remote::Ticket> ticket{};
    bool operator==(const FriendRequest&) const = default;
};

} // namespace rr::app
