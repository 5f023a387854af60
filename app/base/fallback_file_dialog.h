#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QUrl>

namespace rr::app {

/// Mends the file dialog that Qt draws where the desktop has none. That one mangles a typed name
/// (QTBUG-120065), forgets it in the next folder, ignores Enter, and minds the case of suffixes.
/// Call these once a FileDialog is open; they do nothing to a native one.
class FallbackFileDialog : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    Q_INVOKABLE static void ignoreCase();
    /// From now on, the dialog's choice is the name that it shows, in the folder that it shows.
    Q_INVOKABLE void keepName(const QUrl& offered);

    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    void followTyping();
    void followFolder();
    void followSelection();

private:
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString path() const;
    void showName();
    void confirm();

    QPointer<QObject> dialog_;
    QPointer<QQuickItem> field_;
    QString offeredName_;
    QString name_;
    /// False while Qt selects files of its own accord, as it does on entering a folder.
    bool userSelects_ = false;
    bool selecting_ = false;
};

} // namespace rr::app
