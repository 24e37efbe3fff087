#pragma once

#include <QString>

class QDialog;
class QPushButton;
class QVBoxLayout;

namespace labgate::theme {

/// Gives the dialog its layout, with a heading and a few words below that.
QVBoxLayout *dialogColumn(QDialog *dialog, const QString &title, const QString &explanation);
/// Adds Cancel and a button that accepts, and returns that.
QPushButton *addDialogButtons(QDialog *dialog, const QString &acceptText);
/// The same with Cancel as the default, so that a stray Enter agrees to nothing.
QPushButton *addGuardedButtons(QDialog *dialog, const QString &acceptText);

} // namespace labgate::theme
