#pragma once

#include "app/workshop/set_editor.h"
#include "tests/app/ui_test.h"

#include <QDir>

namespace rr::app {

/// A test with the workshop open, which works its forms as a designer would.
class WorkshopTest : public FirstEditionTest {
protected:
    void init() override {
        restart();
        open("workshop");
    }

    template <class Model>
    Model& model() {
        return *window()->property("page").value<QObject*>()->findChild<Model*>();
    }
    /// The set that is being edited.
    const CardSet& cards() { return *model<SetEditor>().set(); }

    QUrl file(const QString& name) { return QUrl::fromLocalFile(QDir(dataDir()).filePath(name)); }
    QUrl written(const QString& name, const QByteArray& bytes) {
        QFile out(file(name).toLocalFile());
        softVerify(out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size(),
                   "out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size()");
        return file(name);
    }

    void pick(const QString& picker, const QString& option) {
        click(picker);
        click("option:" + option);
    }
    void name(const QString& words) {
        find("name");
        type(words);
        press(Qt::Key_Return);
        settle();
    }
    void addCard(const QString& words) {
        click("newCard");
        name(words);
    }

    // These take a field's key. The form scrolls to whatever has the focus.
    void reach(const QString& key) {
        settle();
        find("field:" + key)->forceActiveFocus();
    }
    void choose(const QString& key, const QString& option) {
        reach(key);
        pick("field:" + key, option);
    }
    void flip(const QString& key) {
        reach(key);
        click("field:" + key);
    }
    void enter(const QString& key, int number) {
        reach(key);
        type(QString::number(number));
    }
};

} // namespace rr::app
