#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// These return at once and call back later, so that no event loop runs inside another.

namespace labgate::theme {

enum class FileChoice { Open, Save, Folder };

void chooseFile(QWidget *parent, FileChoice choice, const QString &title, const QString &suggestion,
                const QString &filter, const std::function<void(const QString &path)> &chosen);

struct Answer {
    QString text;
    std::function<void()> action;
};

/// The first answer is the default. Cancel is always offered.
void ask(QWidget *parent, const QString &question, const QString &detail, const std::vector<Answer> &answers);

} // namespace labgate::theme
