#pragma once

#include "app/decks/deck_editor.h"

namespace rr::app {

/// A deck on its way out, to the clipboard or a file.
class DeckExport : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Format format MEMBER format_ NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString suffix READ suffix NOTIFY changed)
    Q_PROPERTY(QUrl suggestedFile READ suggestedFile NOTIFY changed)

public:
    enum Format { List, Csv, Code };
    Q_ENUM(Format)

    using Model::Model;

    [[nodiscard]] QString text() const;
    [[nodiscard]] QString suffix() const { return format_ == Csv ? "csv" : "txt"; }
    [[nodiscard]] QUrl suggestedFile() const;

    Q_INVOKABLE void takeFrom(rr::app::DeckEditor* editor);
    Q_INVOKABLE void copy() const;
    Q_INVOKABLE void saveAs(const QUrl& file) const;

signals:
    void changed();

private:
    Deck deck_;
    Format format_ = List;
};

} // namespace rr::app
