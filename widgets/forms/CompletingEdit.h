#pragma once

#include <QLineEdit>

#include <functional>

class QStringListModel;

namespace labgate {

/// A line edit that offers completions while the user types, and on Down or Ctrl+Space.
class CompletingEdit : public QLineEdit
{
    Q_OBJECT

public:
    /// The whole lines that the typed text could become.
    using Source = std::function<QStringList(const QString &typed)>;

    explicit CompletingEdit(QWidget *parent = nullptr);
    void setSource(Source source) { m_source = std::move(source); }
    /// Adds an arrow that lists all that the source has for an empty line.
    void addListButton();

signals:
    /// By typing or by taking a completion.
    void changedByUser();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void offer(const QString &typed);

    Source m_source;
    QCompleter *m_completer = nullptr;
    QStringListModel *m_offers = nullptr;
    bool m_listsAll = false;
};

} // namespace labgate
