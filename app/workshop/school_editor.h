#pragma once

#include "app/workshop/set_editor.h"

namespace rr::app {

/// Edits the schools of the editor's set, one at a time.
class SchoolEditor : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ NOTIFY editorChanged REQUIRED)
    Q_PROPERTY(QList<rr::app::ChoiceOption> options MEMBER options_ NOTIFY changed)
    /// Empty if the set has no school.
    Q_PROPERTY(QString schoolId READ schoolId WRITE choose NOTIFY changed)
    Q_PROPERTY(rr::app::SchoolData school READ school NOTIFY changed)
    /// Of FormRow.
    Q_PROPERTY(rr::app::RowList* fields READ fields CONSTANT)

public:
    using Model::Model;

    [[nodiscard]] QString schoolId() const { return QString::fromStdString(id_); }
    [[nodiscard]] SchoolData school() const;
    [[nodiscard]] RowList* fields() { return &fields_; }
    void choose(const QString& id);

    /// With `enrolsCard`, the editor's card joins it.
    Q_INVOKABLE void add(const QString& name, bool enrolsCard);
    Q_INVOKABLE void setValue(const QString& key, const QString& value);
    Q_INVOKABLE void remove();

signals:
    void editorChanged();
    void changed();

private:
    void componentComplete() override;
    void refresh();

    SetEditor* editor_ = nullptr;
    std::string id_;
    QList<ChoiceOption> options_;
    RowList fields_{FormRow(), this};
};

} // namespace rr::app
