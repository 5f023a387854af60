#pragma once

#include "app/base/row_list.h"
#include "app/progress/progress_rows.h"

namespace rr::app {

/// Every achievement and every look, for the page that shows them.
class AchievementList : public rr::app::RowList {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<rr::app::LookRow> avatars READ avatars NOTIFY looksChanged)
    Q_PROPERTY(QList<rr::app::LookRow> gloves READ gloves NOTIFY looksChanged)
    Q_PROPERTY(QList<rr::app::LookRow> backs READ backs NOTIFY looksChanged)

public:
    explicit AchievementList(QObject* parent = nullptr) : RowList(AchievementRow(), parent) {}

    [[nodiscard]] QList<LookRow> avatars() const;
    [[nodiscard]] QList<LookRow> gloves() const;
    [[nodiscard]] QList<LookRow> backs() const;

signals:
    void looksChanged();

private:
    void begin() override;
    void refresh();
};

} // namespace rr::app
