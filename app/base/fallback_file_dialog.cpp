#include "app/base/fallback_file_dialog.h"

#include <QDir>
#include <QGuiApplication>
#include <QQmlProperty>
#include <QQuickWindow>

namespace rr::app {
namespace {

/// Null if the dialog is the desktop's.
QObject* openFallbackDialog() {
    for (const QWindow* window : QGuiApplication::allWindows()) {
        for (QObject* list : window->findChildren<QObject*>("fileDialogListView")) {
            QObject* dialog = list;
            while (dialog != nullptr && !dialog->inherits("QQuickFileDialogImpl"))
                dialog = dialog->parent();
            if (dialog != nullptr && dialog->property("visible").toBool())
                return dialog;
        }
    }
    return nullptr;
}

} // namespace

void FallbackFileDialog::ignoreCase() {
    const QObject* dialog = openFallbackDialog();
    const auto* list =
        dialog != nullptr ? dialog->findChild<QObject*>("fileDialogListView") : nullptr;
    if (auto* files = list != nullptr ? list->property("model").value<QObject*>() : nullptr)
        files->setProperty("caseSensitive", false);
}

void FallbackFileDialog::keepName(const QUrl& offered) {
    dialog_ = openFallbackDialog();
    field_ = dialog_ ? dialog_->findChild<QQuickItem*>("fileNameTextField") : nullptr;
    if (!field_)
        return;
    // Qt's classes are private, so their signals go by name.
    connect(field_, SIGNAL(textEdited()), SLOT(followTyping()), Qt::UniqueConnection);
    connect(dialog_, SIGNAL(currentFolderChanged(QUrl)), SLOT(followFolder()),
            Qt::UniqueConnection);
    connect(dialog_, SIGNAL(selectedFileChanged(QUrl)), SLOT(followSelection()),
            Qt::UniqueConnection);
    if (field_->window() != nullptr)
        field_->window()->installEventFilter(this);

    name_ = offeredName_ = offered.fileName();
    // Unlike setProperty, this ends the binding that would overwrite what is typed.
    QQmlProperty::write(field_, "text", name_);
    followFolder();
    // Typing replaces the name, and leaves its suffix.
    QMetaObject::invokeMethod(field_, "select", Q_ARG(int, 0),
                              Q_ARG(int, static_cast<int>(name_.lastIndexOf('.'))));
    field_->forceActiveFocus();
}

bool FallbackFileDialog::eventFilter(QObject*, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress;
    if (!field_ || !field_->isVisible() || (!isKey && event->type() != QEvent::MouseButtonPress))
        return false;
    userSelects_ = true;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !field_->hasActiveFocus() ||
        (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter))
        return false;
    if (!key->isAutoRepeat())
        confirm();
    return true;
}

void FallbackFileDialog::followTyping() {
    name_ = field_->property("text").toString();
    showName();
}

void FallbackFileDialog::followFolder() {
    userSelects_ = false;
    // The name led here.
    if (name_.contains('/') || QFileInfo(folder()).fileName() == name_)
        name_ = offeredName_;
    showName();
}

void FallbackFileDialog::followSelection() {
    if (selecting_)
        return;
    const QFileInfo picked(dialog_->property("selectedFile").toUrl().toLocalFile());
    if (userSelects_ && !field_->hasActiveFocus() && picked.exists() && picked.dir() == folder()) {
        // Save then enters it.
        if (picked.isDir())
            return;
        name_ = picked.fileName();
    }
    showName();
}

QString FallbackFileDialog::folder() const {
    return dialog_->property("currentFolder").toUrl().toLocalFile();
}

QString FallbackFileDialog::path() const {
    const QString name = name_.trimmed();
    if (name.isEmpty())
        return {};
    return QDir::cleanPath(name.startsWith(u"~/") ? QDir::homePath() + name.mid(1)
                                                  : QDir(folder()).filePath(name));
}

void FallbackFileDialog::showName() {
    selecting_ = true;
    dialog_->setProperty("selectedFile", QUrl::fromLocalFile(path()));
    selecting_ = false;
    if (field_->property("text") != name_)
        field_->setProperty("text", name_);
}

void FallbackFileDialog::confirm() {
    const QString chosen = path();
    if (QFileInfo(chosen).isDir()) {
        name_ = offeredName_;
        dialog_->setProperty("currentFolder", QUrl::fromLocalFile(chosen));
        keepName(QUrl::fromLocalFile(offeredName_));
    } else if (!chosen.isEmpty()) {
        showName();
        QMetaObject::invokeMethod(dialog_, "accept");
    }
}

} // namespace rr::app
