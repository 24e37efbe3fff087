#pragma once

#include "ResultNode.h"

namespace labgate {

/// A piece of a page. Text becomes Html only by being escaped, with its secrets masked and its control characters
/// replaced; tags and attribute names can only be literals. So nothing that a user or a device wrote becomes markup.
class Html
{
public:
    /// A string that is known when compiling.
    struct Literal {
        consteval Literal(const char *literal) : text(literal) {}
        const char *text;
    };
    struct Attribute {
        Literal name;
        QString value;
    };
    using Attributes = std::initializer_list<Attribute>;

    Html() = default;
    Html(const QString &text);
    template <size_t Size>
    Html(const char (&text)[Size]) : Html(QString::fromUtf8(text))
    {
    }

    /// `Html::element("p", text, {{"class", "muted"}})`. An attribute with a null value is left out, and so is an
    /// `href` that does not start with '#'.
    static Html element(Literal tag, const Html &content = {}, Attributes attributes = {});

    Html &operator+=(const Html &more);
    friend Html operator+(Html first, const Html &second) { return std::move(first += second); }
    bool isEmpty() const { return m_markup.isEmpty(); }
    const QByteArray &markup() const { return m_markup; }

private:
    QByteArray m_markup;
};

/// The parts from which every report is made. Besides the plain elements (h2, h3, p, ul, code), the stylesheet knows
/// the classes "muted", "prose" (keeps line breaks), "nowrap", "aside" (pushed right in a summary) and "chip".
namespace html {

/// Each has a shape of its own as well as a colour.
enum class Tone { Good, Bad, Error, Neutral, Info };

Tone toneOf(Outcome outcome);
Tone toneOf(Status status);

Html badge(Tone tone, const QString &label);
Html badge(Outcome outcome);
Html badge(Status status);
/// The shape alone, for a crowded table; the label is its tool tip.
Html mark(Tone tone, const QString &label);
Html code(const QString &text);
Html muted(const QString &text);
/// Output or a config, as it is.
Html pre(const QString &text);
/// The same, with the lines that start with '+' and '-' coloured.
Html diff(const QString &text);
/// To the element with this `id`.
Html link(const QString &id, const Html &content);
Html list(const QStringList &items);

/// Nothing if there are no rows.
Html table(const QStringList &headings, const std::vector<std::vector<Html>> &rows);
/// Labels with their values; empty values are left out.
Html facts(const std::vector<std::pair<QString, Html>> &rows);
/// A block that folds.
Html details(const Html &summary, const Html &content, bool isOpen = false, const QString &id = {});
/// A heading and its content; nothing if that is empty.
Html section(const Html &heading, const Html &content, const QString &id = {});
/// A box that must not be overlooked.
Html callout(Tone tone, const QString &heading, const Html &content);

struct Figure {
    QString label;
    qint64 count = 0;
    Tone tone = Tone::Neutral;
};

/// A row of large numbers. One that is 0 is greyed.
Html figures(const std::vector<Figure> &items);

/// A whole page, light, dark and for print. It runs no script and may load nothing.
/// `kind` ("Plan report") stands above the title, and `verdict` beside it.
QByteArray page(const QString &kind, const QString &title, const Html &verdict, const Html &body);

} // namespace html
} // namespace labgate
