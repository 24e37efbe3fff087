#pragma once

#include <QTextLayout>

class QTextBlock;

namespace labgate::yaml {

/// The colours of one line. It needs no state from the lines above, so only what is in view is ever coloured.
QList<QTextLayout::FormatRange> highlight(const QTextBlock &line);

/// How many spaces the line starts with.
int indentOf(const QString &line);

} // namespace labgate::yaml
