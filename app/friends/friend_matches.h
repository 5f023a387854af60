#pragma once

#include "app/base/row_list.h"
#include "app/friends/friend_request.h"

namespace rr::app {

struct FriendLine {
    Q_GADGET
    QML_VALUE_TYPE(friendLine)
    RR_FIELD(QString, key)
    RR_FIELD(QString, title)
    RR_FIELD(QString, standing)
    RR_FIELD(bool, yourMove)
    RR_FIELD(rr::app::FriendRequest, request)
    bool operator==(const FriendLine&) const = default;
};

/// The unfinished matches with friends, as this computer last knew them. It connects to nothing.
class FriendMatches : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool loaded MEMBER loaded_ NOTIFY loadedChanged)

public:
    explicit FriendMatches(QObject* parent = nullptr) : RowList(FriendLine{}, parent) {}

    Q_INVOKABLE void forget(const QString& key);

signals:
    void loadedChanged();

private:
    void begin() override;
    void load();
    static FriendLine lineOf(const remote::Ticket& ticket);

    bool loaded_ = false;
};

} // namespace rr::app
