#pragma once

#include "app/play/narrator.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace rr::app {

/// What has happened, oldest first. It keeps events, so it can be read in another language.
class MatchLog : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a match")

public:
    enum Role { TextRole = Qt::UserRole, SideRole, HeadingRole, FaceRole };

    explicit MatchLog(QObject* parent = nullptr);

    void reset(const Narrator& narrator, const std::vector<Event>& past);
    void add(const Event& event);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    bool mergeIntoLast(const Event& event);

    std::optional<Narrator> narrator_;
    std::vector<Deed> deeds_;
};

} // namespace rr::app
