#pragma once

#include "app/workshop/form_row.h"
#include "engine/match/card_set.h"

#include <QCoreApplication>

namespace rr::app {

/// What changed in one card, one school or the house rules.
struct SetDifference {
    Q_GADGET
    QML_VALUE_TYPE(setDifference)
    RR_FIELD(QString, subject)
    RR_FIELD(QStringList, changes)
    bool operator==(const SetDifference&) const = default;
};

/// Compares two versions of a set, in the words of the workshop's forms.
class SetDifferences {
    Q_DECLARE_TR_FUNCTIONS(rr::app::SetDifferences)

public:
    static QList<SetDifference> between(const CardSet& before, const CardSet& after);

private:
    static QString said(const FormRow& row);
    static QString change(const QString& label, const QString& before, const QString& after);
    static QStringList inRows(const QList<FormRow>& before, const QList<FormRow>& after);
    static QStringList inCard(const CardSet& before, const CardSet& after, const std::string& id);
};

} // namespace rr::app
