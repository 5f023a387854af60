#pragma once

#include <QQmlEngine>
#include <QQuickItem>
#include <QVariantMap>

namespace rr::app {

/// Which screen is shown, and the way back. The screen "deck" would be DeckScreen.qml.
class Navigation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString screen READ screen NOTIFY moved)
    Q_PROPERTY(QUrl source READ source NOTIFY moved)
    /// The screen's initial properties.
    Q_PROPERTY(QVariantMap properties READ properties NOTIFY moved)
    /// Whether a key was pressed since the pointer was last used, and so whether the focus should
    /// show.
    Q_PROPERTY(bool byKeyboard READ byKeyboard NOTIFY byKeyboardChanged)

public:
    Navigation(const QString& screen, const QVariantMap& properties);
    static Navigation* create(QQmlEngine*, QJSEngine*);

    static QStringList screens();

    [[nodiscard]] QString screen() const { return trail_.back().screen; }
    [[nodiscard]] QUrl source() const;
    [[nodiscard]] QVariantMap properties() const { return trail_.back().properties; }
    [[nodiscard]] bool byKeyboard() const { return byKeyboard_; }
    /// Install it on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

    Q_INVOKABLE void open(const QString& screen, const QVariantMap& properties = {});
    /// Going back will pass over the current screen.
    Q_INVOKABLE void replace(const QString& screen, const QVariantMap& properties = {});
    /// Going back will lead home.
    Q_INVOKABLE void switchTo(const QString& screen);
    Q_INVOKABLE void back();
    Q_INVOKABLE void home() { switchTo("home"); }
    /// For a screen such as a table, which going back would start afresh.
    Q_INVOKABLE void neverReturnHere() { trail_.back().returnable = false; }
    /// For a screen that must not do again what it was opened for, if it is loaded again.
    Q_INVOKABLE void forgetRequest() { trail_.back().properties.clear(); }

    /// What screens keep of themselves while they are not shown: see Kept.
    void keep(const QString& name, const QVariantMap& values) { kept_[name] = values; }
    QVariantMap takeKept(const QString& name) { return kept_.take(name); }

    /// A modal sheet stops the mouse and the keys, but not a screen reader's press.
    Q_INVOKABLE static bool isBehindSheet(QQuickItem* item);

    Q_INVOKABLE void showSettings() { emit settingsWanted(); }
    Q_INVOKABLE void showShortcuts() { emit shortcutsWanted(); }
    Q_INVOKABLE void showAbout() { emit aboutWanted(); }
    Q_INVOKABLE void showData() { emit dataWanted(); }
    Q_INVOKABLE void notify(const QString& text) { emit notified(text); }

signals:
    /// Just before a move, while the screen that is left is still whole.
    void leaving();
    void moved();
    void byKeyboardChanged();
    void settingsWanted();
    void shortcutsWanted();
    void aboutWanted();
    void dataWanted();
    void notified(const QString& text);

private:
    struct Stop {
        QString screen;
        QVariantMap properties{};
        bool returnable = true;
    };

    std::vector<Stop> trail_;
    QHash<QString, QVariantMap> kept_;
    bool byKeyboard_ = false;
};

} // namespace rr::app
