#pragma once

#include "app/builder/deck_editor.h"

namespace rr::app {

/// A deck on its way out, to the clipboard or a file.
class DeckExport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// "text", "csv" or "code".
    Q_PROPERTY(QString format MEMBER format_ NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString suffix READ suffix NOTIFY changed)
    Q_PROPERTY(QUrl suggestedFile READ suggestedFile NOTIFY changed)

public:
    using QObject::QObject;

    [[nodiscard]] QString text() const;
    [[nodiscard]] QString suffix() const { return format_ == "csv" ? "csv" : "txt"; }
    [[nodiscard]] QUrl suggestedFile() const;

    Q_INVOKABLE void takeFrom(rr::app::DeckEditor* editor);
    Q_INVOKABLE void copy() const;
    Q_INVOKABLE void saveAs(const QUrl& file) const;

signals:
    void changed();

private:
    Deck deck_;
    QString format_ = "text";
};

} // namespace rr::app
