#pragma once

#include "app/base/job.h"
#include "app/workshop/set_editor.h"
#include "database/custom_set_store.h"
#include "engine/decks/deck.h"

namespace rr::paper {
struct PrintJob;
}

namespace rr::app {

/// What to print of the editor's set, with a picture of one page, and the making of the PDF.
class PrintOrder : public rr::app::Job {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ NOTIFY editorChanged REQUIRED)
    /// Of FormRow. Every choice but those of the cards and the version is remembered.
    Q_PROPERTY(rr::app::RowList* fields READ fields CONSTANT)
    Q_PROPERTY(int cardCount MEMBER cardCount_ NOTIFY ordered)
    Q_PROPERTY(int pageCount MEMBER pageCount_ NOTIFY ordered)
    /// Why it cannot be printed, or which of the deck's cards it leaves out.
    Q_PROPERTY(QString warning MEMBER warning_ NOTIFY ordered)
    Q_PROPERTY(bool printable MEMBER printable_ NOTIFY ordered)
    /// From 0.
    Q_PROPERTY(int page MEMBER page_ NOTIFY ordered)
    Q_PROPERTY(QUrl preview MEMBER preview_ NOTIFY previewed)

public:
    using Job::Job;

    [[nodiscard]] RowList* fields() { return &fields_; }
    /// Reads the decks and the versions afresh.
    Q_INVOKABLE void reload();
    Q_INVOKABLE void choose(const QString& key, const QVariant& value);
    Q_INVOKABLE void chooseDeck(const QString& name);
    Q_INVOKABLE void turnTo(int page);
    Q_INVOKABLE QUrl suggestedFile() const;
    Q_INVOKABLE void saveAs(const QUrl& file);

signals:
    void editorChanged();
    void ordered();
    void previewed();

private:
    void begin() override;
    void listFields();
    void readEarlierVersion();
    [[nodiscard]] paper::PrintJob job() const;
    void refresh();

    SetEditor* editor_ = nullptr;
    std::vector<Deck> decks_;
    QString key_; ///< Of the set that these versions are of.
    std::vector<db::SetVersion> versions_;
    CardSetPtr since_;
    QVariantMap choices_;
    int cardCount_ = 0;
    int pageCount_ = 0;
    QString warning_;
    bool printable_ = false;
    int page_ = 0;
    QUrl preview_;
    RowList fields_{FormRow(), this};
    Job previewing_;
};

} // namespace rr::app
