#pragma once

#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Theme.h"

#include <QHash>
#include <QWidget>

namespace labgate {

/// Messages that stay until they are answered or closed, and never block the window.
class NoticeArea : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeArea(QWidget *parent = nullptr);

    /// Replaces the notice of the same topic.
    void post(const QString &topic, theme::Tone tone, const QString &text,
              const std::vector<theme::Answer> &answers = {});
    /// Under the topic "error".
    void postError(const QString &text);
    void withdraw(const QString &topic);
    void withdrawAll();

private:
    QHash<QString, QWidget *> m_notices;
};

} // namespace labgate
