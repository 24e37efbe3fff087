#pragma once

#include "core/Result.h"

#include <QDialog>

#include <functional>

namespace labgate {

/// Asks for a name and a place, and stays open until `create` succeeds. Deletes itself when closed.
class NewProjectDialog : public QDialog
{
    Q_OBJECT

public:
    NewProjectDialog(const std::function<Result<>(const QString &folder)> &create, QWidget *parent);
};

} // namespace labgate
