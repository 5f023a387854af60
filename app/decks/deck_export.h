#pragma once

#include "app/decks/deck_editor.h"

#include <QImage>

namespace rr::app {

/// A deck on its way out, to the clipboard or a file.
class DeckExport : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Format format MEMBER format_ NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// Of a list, a spreadsheet or a code. For the whole deck's file, what it will hold.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// The picture, once it is drawn.
    Q_PROPERTY(QUrl preview READ preview NOTIFY drawn)
    Q_PROPERTY(QUrl suggestedFile READ suggestedFile NOTIFY changed)

public:
    enum Format { Picture, Code, Whole, List, Csv };
    Q_ENUM(Format)

    /// The key under which a saved picture holds its deck's name and code. They are
    /// percent-encoded, since Qt reads such a text back on one line.
    static constexpr const char* kPictureText = "Deck";

    using Model::Model;

    /// The deck's name on one line and its code on the next, which an import reads as both.
    static QString namedCode(const CardSet& set, const Deck& deck);

    [[nodiscard]] QString name() const { return QString::fromStdString(deck_.name); }
    [[nodiscard]] QString text() const;
    [[nodiscard]] QUrl preview() const;
    [[nodiscard]] QUrl suggestedFile() const;

    Q_INVOKABLE void takeFrom(rr::app::DeckEditor* editor);
    Q_INVOKABLE void takeSaved(rr::app::DeckLibrary* library, const QString& key);
    Q_INVOKABLE void copy() const;
    Q_INVOKABLE void saveAs(const QUrl& file) const;

signals:
    void changed();
    void drawn();

private:
    void take(const Deck& deck, const db::DeckLabels& labels, const CardSetPtr& set);
    [[nodiscard]] QString contentsOfWhole() const;
    void saveWhole(const QUrl& file) const;

    Deck deck_;
    db::DeckLabels labels_;
    db::CustomSet set_; ///< The deck's. Its key is empty if it is built in.
    Format format_ = Picture;
    QImage picture_;
    QByteArray png_;
    int takes_ = 0; ///< Tells the latest deck's picture from one that was slower to draw.
};

} // namespace rr::app
