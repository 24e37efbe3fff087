#pragma once

#include <QString>

namespace labgate::python {

/// The frames in Python's own account of a fatal signal, as a traceback has them.
QString stackOfCrash(const QByteArray &printed);

/// "\njobs/x.py:12" for the innermost frame, of the project's own if there are any. Empty without frames.
QString placeIn(const QString &traceback, const QString &project);

} // namespace labgate::python
