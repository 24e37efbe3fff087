#pragma once

#include <QString>
#include <functional>

class QWidget;

// These return at once and call back later, so that no event loop runs inside another.

class QDialog;
class QPushButton;
class QBoxLayout;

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

/// Gives the dialog its layout, with a heading and a few words below that.
QBoxLayout *dialogColumn(QDialog *dialog, const QString &title, const QString &explanation);
/// Adds Cancel and a button that accepts, and returns that.
QPushButton *addDialogButtons(QDialog *dialog, const QString &acceptText);
/// The same with Cancel as the default, so that a stray Enter agrees to nothing.
QPushButton *addGuardedButtons(QDialog *dialog, const QString &acceptText);

} // namespace labgate::theme
