#include "PlainText.h"

#include <algorithm>

namespace labgate {
namespace {

bool isOdd(QChar character)
{
    return character.unicode() > 0x7f || character == '\t';
}

QChar plainFormOf(QChar character)
{
    if (character.isSpace() && character.unicode() > 0x7f)
        return ' ';
    if (QStringView(u"\u2018\u2019\u201a\u201b").contains(character))
        return '\'';
    return character.category() == QChar::Punctuation_Dash || character == u'\u2212' ? QChar('-') : character;
}

void appendPlainLine(QStringView line, QString &plain)
{
    constexpr qsizetype tabWidth = 8;
    const qsizetype start = plain.size();
    // Beside plain quotes, typographic ones are part of a quoted value, which they must not end.
    const bool hasPlainQuote = line.contains(u'"');
    for (const QChar character : line) {
        if (!isOdd(character))
            plain += character;
        else if (character == '\t')
            plain += QString(tabWidth - (plain.size() - start) % tabWidth, ' ');
        else if (QStringView(u"\u201c\u201d\u201e\u201f\u00ab\u00bb").contains(character))
            plain += hasPlainQuote ? character : QChar('"');
        else if (character.category() != QChar::Other_Format)
            plain += plainFormOf(character);
    }
}

} // namespace

QString plainText(const QString &text)
{
    if (std::ranges::none_of(text, isOdd))
        return text;
    QString plain;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        appendPlainLine(line, plain);
        plain += '\n';
    }
    plain.chop(1);
    return plain.normalized(QString::NormalizationForm_C);
}

QString plainTextInQuotes(const QString &text)
{
    QStringList parts = text.split('"');
    std::ranges::transform(parts, parts.begin(), plainText);
    return parts.join('"');
}

} // namespace labgate
