#include "Html.h"

#include "core/Tr.h"
#include "core/Version.h"
#include "core/secrets/Masking.h"

#include <QCryptographicHash>

#include <array>

namespace labgate {
namespace {

QByteArray escaped(const QString &text)
{
    return printable(text).toHtmlEscaped().toUtf8();
}

constexpr auto stylesheet = R"css(
:root{color-scheme:light dark;--page:#f5f6f8;--card:#fff;--sunk:#f3f4f7;--line:#dcdfe5;--text:#1b1f27;--muted:#5d6675;
--link:#1f5fc4;--good:#17753a;--bad:#c2252d;--error:#a15a00;--neutral:#5d6675;--info:#1f5fc4}
@media screen and (prefers-color-scheme:dark){:root{--page:#14171c;--card:#1c2027;--sunk:#15181e;--line:#323843;
--text:#e4e7ec;--muted:#99a2b1;--link:#7db1ff;--good:#55c97c;--bad:#ff7d82;--error:#f0ad4e;--neutral:#99a2b1;--info:#7db1ff}}
*{box-sizing:border-box}
body{margin:0 auto;padding:32px 24px;max-width:1160px;background:var(--page);color:var(--text);
font:14px/1.5 system-ui,"Segoe UI","Noto Sans",sans-serif;overflow-wrap:anywhere}
header{display:flex;flex-wrap:wrap;align-items:center;gap:2px 16px;margin-bottom:16px}
header .kind{flex:0 0 100%;margin:0;color:var(--muted);font-size:12px;font-weight:600;letter-spacing:.06em;text-transform:uppercase}
header .badge{font-size:15px;padding:3px 12px 3px 8px}
footer{margin-top:32px;color:var(--muted);font-size:12px}
h1{margin:0;font-size:26px;line-height:1.25}
h2,h3{display:flex;flex-wrap:wrap;align-items:center;gap:4px 10px}
h2{margin:32px 0 10px;font-size:18px}
h3{margin:20px 0 8px;font-size:15px}
h4{margin:16px 0 6px;color:var(--muted);font-size:12px;letter-spacing:.04em;text-transform:uppercase}
p,ul{margin:6px 0}
a{color:var(--link);text-decoration:none}a:hover{text-decoration:underline}
code,pre{font:12.5px/1.5 ui-monospace,"DejaVu Sans Mono",Menlo,Consolas,monospace}
pre{margin:6px 0;padding:10px 12px;max-height:32em;overflow:auto;background:var(--sunk);border:1px solid var(--line);border-radius:6px}
pre ins,pre del{text-decoration:none}pre ins{color:var(--good)}pre del{color:var(--bad)}
.muted{color:var(--muted);font-weight:400}.prose{white-space:pre-wrap}.nowrap{white-space:nowrap}
.aside{margin-left:auto;color:var(--muted);font-size:12.5px;font-weight:400;white-space:nowrap}
.chip{padding:0 7px;border:1px solid var(--line);border-radius:4px;color:var(--muted);font-size:12px;font-weight:400;white-space:nowrap}
.good{--tone:var(--good)}.bad{--tone:var(--bad)}.error{--tone:var(--error)}.neutral{--tone:var(--neutral)}.info{--tone:var(--info)}
.badge,.mark{display:inline-flex;flex:none;align-items:center;gap:5px;color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap;vertical-align:middle}
.badge{padding:1px 9px 1px 5px;border-radius:99px;background:color-mix(in srgb,var(--tone) 13%,transparent)}
.badge::before,.mark::before{width:1.5em;height:1.5em;background:var(--tone);color:var(--card);font:700 .8em/1.5 "DejaVu Sans",sans-serif;
text-align:center;border-radius:50%;box-sizing:border-box;print-color-adjust:exact}
.mark{font-size:14px}
.badge.good::before,.mark.good::before{content:"\2713"}
.badge.bad::before,.mark.bad::before{content:"\2715";border-radius:2px}
.badge.error::before,.mark.error::before{content:"!";line-height:1.8;border-radius:0;clip-path:polygon(50% 0,100% 100%,0 100%)}
.badge.neutral::before,.mark.neutral::before{content:"";background:none;border:2px solid var(--tone)}
.badge.info::before,.mark.info::before{content:"i";border-radius:0;clip-path:polygon(50% 0,100% 50%,50% 100%,0 50%)}
.figures{display:flex;flex-wrap:wrap;gap:10px;margin:16px 0}
.figures div{flex:1 1 110px;padding:10px 14px;background:var(--card);border:1px solid var(--line);border-radius:8px;color:var(--muted);white-space:nowrap}
.figures b{display:block;color:var(--tone);font-size:26px;line-height:1.2}
.figures .neutral b{color:var(--text)}.figures .zero b{color:var(--muted);font-weight:400}
dl{display:grid;grid-template-columns:max-content minmax(0,1fr);gap:2px 20px;margin:8px 0}dt{color:var(--muted)}dd{margin:0}
.table{margin:8px 0;overflow-x:auto;background:var(--card);border:1px solid var(--line);border-radius:8px}
table{width:100%;border-collapse:collapse;overflow-wrap:break-word}
th,td{padding:7px 12px;text-align:left;vertical-align:top}
th{color:var(--muted);font-size:12px;font-weight:600;white-space:nowrap}td{border-top:1px solid var(--line)}
td dl{margin:2px 0}
details{margin:6px 0;background:var(--card);border:1px solid var(--line);border-radius:8px}
:target{scroll-margin-top:56px}
summary{display:flex;align-items:center;gap:10px;padding:8px 12px;cursor:pointer;list-style:none}
summary::-webkit-details-marker{display:none}
summary::before{content:"";flex:none;width:6px;height:6px;margin-right:2px;border:solid var(--muted);border-width:0 2px 2px 0;transform:rotate(-45deg)}
details[open]>summary::before{transform:rotate(45deg)}
details>div{padding:6px 14px 10px;border-top:1px solid var(--line)}
.callout{margin:16px 0;padding:12px 16px;border:1px solid var(--tone);border-left-width:5px;border-radius:8px;background:var(--card)}
.callout>strong{display:flex;align-items:center;gap:8px;color:var(--tone);font-size:15px}
@media print{body{max-width:none;padding:0;background:none;font-size:11px}pre{max-height:none;white-space:pre-wrap}
tr,summary,.callout{break-inside:avoid}h2,h3,h4{break-after:avoid}.table{overflow:visible}}
)css";

} // namespace

Html::Html(const QString &text) : m_markup(escaped(maskSecrets(text))) {}

Html Html::element(Literal tag, const Html &content, Attributes attributes)
{
    Html made;
    made.m_markup.append('<').append(tag.text);
    for (const auto &[name, value] : attributes) {
        if (!value.isNull() && (QByteArrayView(name.text) != "href" || value.startsWith('#')))
            made.m_markup.append(' ').append(name.text).append("=\"").append(Html(value).m_markup).append('"');
    }
    made.m_markup.append('>').append(content.m_markup).append("</").append(tag.text).append('>');
    return made;
}

Html &Html::operator+=(const Html &more)
{
    m_markup += more.m_markup;
    return *this;
}

namespace html {
namespace {

QString classOf(Tone tone)
{
    static const QStringList names{"good", "bad", "error", "neutral", "info"};
    return names.at(int(tone));
}

} // namespace

Tone toneOf(Outcome outcome)
{
    return std::array{Tone::Neutral, Tone::Good, Tone::Bad, Tone::Error}.at(size_t(outcome));
}

Html badge(Tone tone, const QString &label)
{
    return Html::element("span", label, {{"class", "badge " + classOf(tone)}});
}

Tone toneOf(Status status)
{
    return status == Status::Waived || status == Status::Info ? Tone::Info : toneOf(outcomeOf(status));
}

Html badge(Status status)
{
    return badge(toneOf(status), statusLabel(status));
}

Html badge(Outcome outcome)
{
    return badge(toneOf(outcome), outcomeLabel(outcome));
}

Html mark(Tone tone, const QString &label)
{
    return Html::element(
        "span", {}, {{"class", "mark " + classOf(tone)}, {"role", "img"}, {"title", label}, {"aria-label", label}});
}

Html code(const QString &text)
{
    return text.isEmpty() ? Html() : Html::element("code", text);
}

Html muted(const QString &text)
{
    return text.isEmpty() ? Html() : Html::element("span", text, {{"class", "muted"}});
}

Html pre(const QString &text)
{
    // A browser drops a line break that directly follows the tag.
    return Html::element("pre", text.startsWith('\n') ? '\n' + text : text);
}

Html diff(const QString &text)
{
    Html lines;
    // Some secrets span lines, so the whole is masked before it is split.
    for (const QString &line : maskSecrets(text).split('\n')) {
        const Html content(line + '\n');
        lines += line.startsWith('+')   ? Html::element("ins", content)
                 : line.startsWith('-') ? Html::element("del", content)
                                        : content;
    }
    return Html::element("pre", lines);
}

Html link(const QString &id, const Html &content)
{
    return Html::element("a", content, {{"href", '#' + id}});
}

Html list(const QStringList &items)
{
    Html content;
    for (const QString &item : items)
        content += Html::element("li", item);
    return content.isEmpty() ? content : Html::element("ul", content);
}

Html table(const QStringList &headings, const std::vector<std::vector<Html>> &rows)
{
    if (rows.empty())
        return {};
    Html head;
    for (const QString &heading : headings)
        head += Html::element("th", heading);
    Html body;
    for (const std::vector<Html> &row : rows) {
        Html cells;
        for (const Html &cell : row)
            cells += Html::element("td", cell);
        body += Html::element("tr", cells);
    }
    const Html parts = Html::element("thead", Html::element("tr", head)) + Html::element("tbody", body);
    return Html::element("div", Html::element("table", parts), {{"class", "table"}});
}

Html facts(const std::vector<std::pair<QString, Html>> &rows)
{
    Html content;
    for (const auto &[label, value] : rows) {
        if (!value.isEmpty())
            content += Html::element("dt", label) + Html::element("dd", value);
    }
    return content.isEmpty() ? content : Html::element("dl", content);
}

Html details(const Html &summary, const Html &content, bool isOpen, const QString &id)
{
    return Html::element("details", Html::element("summary", summary) + Html::element("div", content),
                         {{"id", id}, {"open", isOpen ? QString("open") : QString()}});
}

Html section(const Html &heading, const Html &content, const QString &id)
{
    return content.isEmpty() ? content : Html::element("section", Html::element("h2", heading) + content, {{"id", id}});
}

Html callout(Tone tone, const QString &heading, const Html &content)
{
    return Html::element("div", Html::element("strong", mark(tone, heading) + heading) + content,
                         {{"class", "callout " + classOf(tone)}});
}

Html figures(const std::vector<Figure> &items)
{
    Html content;
    for (const Figure &item : items) {
        content += Html::element("div", Html::element("b", QString::number(item.count)) + item.label,
                                 {{"class", item.count == 0 ? QString("zero") : classOf(item.tone)}});
    }
    return Html::element("div", content, {{"class", "figures"}});
}

QByteArray page(const QString &kind, const QString &title, const Html &verdict, const Html &body)
{
    const QByteArray digest = QCryptographicHash::hash(stylesheet, QCryptographicHash::Sha256).toBase64();
    const Html header = Html::element("p", kind, {{"class", "kind"}}) + Html::element("h1", title) + verdict;
    const Html content = Html::element("header", header) + Html::element("main", body) +
                         Html::element("footer", Tr::tr("Written by Labgate %1").arg(version()));
    return "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'sha256-" +
           digest +
           "'; base-uri 'none'; form-action 'none'\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
           Html::element("title", title + " - " + kind).markup() + "\n<style>" + stylesheet + "</style></head>\n" +
           Html::element("body", content).markup() + "</html>\n";
}

} // namespace html
} // namespace labgate
