#include "RouterOsCommand.h"

#include "config/reading/Readers.h"

#include <QRegularExpression>

namespace labgate::compliance {

RouterOsCommand::RouterOsCommand(const QString &text)
{
    static const QRegularExpression search(R"((?<= )\[ ?(find\b[^\]]*?) ?\])");
    QStringList words = config::quotedWords(text.contains('[') ? QString(text).replace(search, R"([ \1 ])") : text);
    if (text.startsWith('/'))
        words = QStringList{"/"} + words.front().split('/', Qt::SkipEmptyParts) + words.mid(1);
    bool isInSearch = false;
    for (QString &word : words) {
        isInSearch = word == u"[" || (isInSearch && word != u"]");
        const bool isProperty = !isInSearch && !word.startsWith('"') && word.contains('=');
        (isProperty || !properties.isEmpty() ? properties : head) << word.remove('"');
    }
}

} // namespace labgate::compliance
