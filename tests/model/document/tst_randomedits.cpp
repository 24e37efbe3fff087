#include "OpenDocument.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlSource.h"
#include "core/yaml/YamlWriter.h"
#include "document/edits/TopologyEdits.h"
#include "support/SecondYamlReader.h"

#include <QRandomGenerator>

using namespace labgate;
using namespace labgate::test;

namespace {

using Kind = YamlEdit::Kind;

YamlNode parsed(const QString &text)
{
    Diagnostics problems;
    return parseYaml(text, problems);
}

void walk(const YamlNode &node, const YamlPath &path, std::vector<YamlPath> &paths)
{
    if (!path.isEmpty())
        paths.push_back(path);
    for (int i = 0; i < int(node.items().size()); ++i)
        walk(node.items()[size_t(i)], path + YamlPath{i}, paths);
    for (const YamlEntry &entry : node.entries())
        walk(entry.value, path + YamlPath{entry.key.text()}, paths);
}

std::vector<YamlPath> pathsIn(const YamlNode &root)
{
    std::vector<YamlPath> paths;
    walk(root, {}, paths);
    return paths;
}

/// A numbered comment on every line that can take one.
QString commented(const QString &text)
{
    const Json meaning = parsed(text).toJson();
    QStringList lines = text.split('\n');
    for (int i = 0; i < lines.size(); ++i) {
        const QString line = std::exchange(lines[i], lines[i] + QString(" #c%1;").arg(i));
        if (line.isEmpty() || parsed(lines.join('\n')).toJson() != meaning)
            lines[i] = line;
    }
    return lines.join('\n');
}

/// Repeated values become aliases, and each list's later mappings merge its first one where that changes nothing.
QString anchored(const QString &text)
{
    const YamlNode root = parsed(text);
    const YamlSource source(text);
    std::map<int, std::pair<int, QString>, std::greater<>> splices;
    QHash<QByteArray, int> firstAt;
    int covered = 0;
    for (const YamlPath &path : pathsIn(root)) {
        const YamlNode node = yamlAt(root, path);
        const SourceSpan span = node.span();
        if (span.begin < covered || node.isNull() || node.style() == YamlNode::Style::BlockScalar)
            continue;
        if (node.style() != YamlNode::Style::Block) {
            const int first = firstAt.value(compactJson(node.toJson()), span.begin);
            firstAt.insert(compactJson(node.toJson()), first);
            splices[first] = {0, QString("&a%1 ").arg(first)};
            if (first != span.begin)
                splices[span.begin] = {span.end - span.begin, QString("*a%1 ").arg(first)};
            covered = span.end;
        } else if (node.isMap() && path.size() == 2 && path.last().index >= 0) {
            const int first = yamlAt(root, {path.first(), 0}).span().begin;
            const auto isKnown = [&](const YamlEntry &entry) { return node[entry.key.text()].exists(); };
            const QString newLine = '\n' + QString(source.column(span.begin), ' ');
            if (first == span.begin)
                splices[first] = {0, QString("&m%1").arg(first) + newLine};
            else if (splices[first].second.startsWith("&m") &&
                     std::ranges::all_of(yamlAt(root, {path.first(), 0}).entries(), isKnown))
                splices[span.begin] = {0, QString("<<: *m%1").arg(first) + newLine};
        }
    }
    QString result = text;
    for (const auto &[begin, splice] : splices)
        result.replace(begin, splice.first, splice.second);
    // What the merge brings in need not be repeated.
    const auto shortened = QString(result).replace(QRegularExpression(R"((<<: \*m\d+\n.*\n) +type: \*a\d+ \n)"), "\\1");
    return parsed(shortened).toJson() == root.toJson() ? shortened : result;
}

/// The same edit on plain data, as the oracle.
void applyToModel(Json &model, const YamlEdit &edit)
{
    Json *parent = &model;
    const YamlPath way = edit.kind == Kind::Insert ? edit.path : edit.path.first(edit.path.size() - 1);
    for (const YamlStep &step : way)
        parent = step.index < 0 ? &parent->at(step.key.toStdString()) : &parent->at(size_t(step.index));
    const YamlStep &last = edit.path.last();
    if (JsonArray *list = parent->if_array()) {
        const Json value = edit.kind == Kind::Move ? list->at(size_t(last.index)) : edit.value.toJson();
        const bool arrives = edit.kind == Kind::Insert || edit.kind == Kind::Move;
        if (edit.kind != Kind::Remove)
            list->insert(list->begin() + (arrives ? edit.position : last.index + 1), value);
        if (edit.kind != Kind::Insert)
            list->erase(list->begin() + last.index + (arrives && edit.position <= last.index ? 1 : 0));
        return;
    }
    JsonObject &map = parent->as_object();
    const std::string key = last.key.toStdString();
    const Json value = edit.kind == Kind::Set ? edit.value.toJson() : map.at(key);
    map.erase(key);
    if (edit.kind != Kind::Remove)
        map[edit.kind == Kind::Set ? key : edit.value.text().toStdString()] = value;
}

YamlEdit randomEdit(const YamlNode &root, QRandomGenerator &random)
{
    static const Json values = *parseJson(R"([1, 0.5, true, null, "word", "no", "7", "a: b # c", "it's \"so\"", "é😀",
        "one\n  two\n", " x\ny", "", [], {}, [1, "a,b"], {"k": "v"}, {"a": {"b": [{"c": 1, "d": [2]}]}}, [[1], [2, 3]]])");
    const std::vector<YamlPath> paths = pathsIn(root);
    const YamlPath &path = paths[random.bounded(quint32(paths.size()))];
    const YamlPath parent = path.first(path.size() - 1);
    const Json &value = values.at(random.bounded(quint32(values.as_array().size())));
    const int position = random.bounded(int(yamlAt(root, parent).items().size()) + 1);
    const QString key = "key" + QString::number(random.generate());
    const bool isItem = path.last().index >= 0;
    switch (random.bounded(paths.size() > 20 ? 0 : 1, 4)) {
    case 0:
        return YamlEdit::remove(path);
    case 1:
        return isItem ? YamlEdit::insert(parent, position, value) : YamlEdit::set(parent + YamlPath{key}, value);
    case 2:
        return isItem ? YamlEdit::move(parent, path.last().index, position) : YamlEdit::renameKey(path, key);
    default:
        return YamlEdit::set(path, value);
    }
}

/// What the edit is about: an item, or a key with its value. For an addition, the empty stretch at the root's end.
SourceSpan targetOf(const YamlNode &root, const YamlEdit &edit)
{
    if (edit.kind == Kind::Insert || !yamlAt(root, edit.path).exists())
        return {root.span().end, root.span().end};
    SourceSpan span = yamlAt(root, edit.path).span();
    const YamlNode parent = yamlAt(root, edit.path.first(edit.path.size() - 1));
    for (const YamlEntry &entry : parent.entries()) {
        if (entry.key.text() == edit.path.last().key && edit.kind != Kind::Set)
            span = {entry.key.span().begin, edit.kind == Kind::RenameKey ? entry.key.span().end : span.end};
    }
    return span;
}

/// Between the scalars on either side, which is all that an edit may alter.
SourceSpan surroundingsOf(const SourceSpan &target, const YamlNode &root, const QString &text)
{
    SourceSpan free{0, int(text.size())};
    const auto fence = [&](const YamlNode &node) {
        const int end = YamlSource(text).contentEnd(node);
        // A `|` text that comes to end the file loses its last line break, and must be written anew.
        if (node.style() == YamlNode::Style::BlockScalar && !text.endsWith('\n'))
            return;
        if (node.isScalar() && end <= target.begin && end > node.span().begin)
            free.begin = std::max(free.begin, end);
        if (node.isScalar() && node.span().begin >= target.end && end > node.span().begin)
            free.end = std::min(free.end, node.span().begin);
    };
    for (const YamlPath &path : pathsIn(root)) {
        const YamlNode node = yamlAt(root, path);
        fence(node);
        for (const YamlEntry &entry : node.entries())
            fence(entry.key);
    }
    for (const YamlEntry &entry : root.entries())
        fence(entry.key);
    return free;
}

bool isSubsequence(const QString &part, const QString &whole)
{
    qsizetype found = 0;
    for (const QChar character : whole)
        found += found < part.size() && part[found] == character ? 1 : 0;
    return found == part.size();
}

QStringList addressesOf(const Topology &topology)
{
    QStringList addresses;
    for (const Link &link : topology.links) {
        for (const Port &port : link.ports)
            addresses << port.endpoint() + ' ' + port.ipv4.value_or(IpPrefix()).toString();
    }
    return addresses;
}

} // namespace

class TestRandomEdits : public QObject
{
    Q_OBJECT

    static void addForms(const QString &name, const QString &text)
    {
        const QMap<QString, QString> forms{{"as written", text},
                                           {"flow", flowYaml(parsed(text).toJson())},
                                           {"commented CRLF", forWindows(commented(text))},
                                           {"anchored", commented(anchored(text))}};
        for (const auto &[form, written] : forms.asKeyValueRange()) {
            QVERIFY2(parsed(written).toJson() == parsed(text).toJson(), qPrintable(written));
            QTest::newRow(qPrintable(name + ' ' + form)) << written << (form == u"anchored");
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("hasAnchors");
        addForms("small lab", smallLab);
        if (!QFile::exists(corpusPath()))
            return;
        for (const QByteArray &row : contentOf(corpusPath("cassian/expected.tsv")).split('\n')) {
            const QStringList cells = QString::fromUtf8(row).split('\t');
            if (cells.value(1) == u"0")
                addForms(cells[0], QString::fromUtf8(contentOf(corpusPath("cassian/" + cells[0]))));
        }
    }

    void textOutsideAnEditIsUntouched()
    {
        QFETCH_GLOBAL(QString, text);
        QFETCH_GLOBAL(bool, hasAnchors);
        OpenDocument open(text);
        Json model = open.document.file().root.toJson();
        QRandomGenerator random(quint32(text.size() + qEnvironmentVariableIntValue("LABGATE_SEED")));
        for (int round = 0; round < 25; ++round) {
            const auto before = open.document.snapshot();
            const YamlEdit edit = randomEdit(before->root, random);
            const auto applied = open.document.apply(DocumentChange{"Edit", {edit}});
            const QString &after = open.document.text();
            const SourceSpan target = targetOf(before->root, edit);
            const QByteArray report = QString("edit %1 in line %2 with %3\n%4\n=====\n%5")
                                          .arg(int(edit.kind))
                                          .arg(yamlAt(before->root, edit.path).span().line)
                                          .arg(flowYaml(edit.value.toJson()), before->text, after)
                                          .toUtf8();
            const auto show = qScopeGuard([&] { fputs(QTest::currentTestFailed() ? report.constData() : "", stdout); });
            VERIFY_OK(applied);
            applyToModel(model, edit);
            QVERIFY(open.document.file().root.toJson() == model);
            QVERIFY(yamlCppAgrees(after, open.document.file().root));
            QCOMPARE(after.count('\r'), text.contains('\r') ? after.count('\n') : 0);

            const YamlSource source(before->text);
            const bool movesAnchors = hasAnchors && edit.kind == Kind::Move;
            static const QRegularExpression comment(R"(#c\d+;)");
            for (const QRegularExpressionMatch &match : comment.globalMatch(before->text)) {
                const bool isInside = match.capturedStart() >= source.lineBegin(target.begin) - (hasAnchors ? 40 : 0) &&
                                      match.capturedStart() <= source.lineEnd(target.end);
                const bool isOnMerge =
                    source.between(source.lineBegin(int(match.capturedStart())), int(match.capturedStart()))
                        .contains(u"<<");
                QVERIFY(after.contains(match.captured()) || (isInside && edit.kind != Kind::Move) || isOnMerge ||
                        movesAnchors);
            }
            if (hasAnchors)
                continue;
            if (edit.kind == Kind::Move) {
                QCOMPARE(after.count(comment), before->text.count(comment));
            } else if (edit.kind == Kind::Insert || !yamlAt(before->root, edit.path).exists()) {
                QVERIFY(isSubsequence(before->text, after));
            } else {
                const SourceSpan free = surroundingsOf(target, before->root, before->text);
                QVERIFY(after.startsWith(before->text.left(free.begin)) && after.endsWith(before->text.mid(free.end)));
            }
        }
        open.undoAll();
        VERIFY_OK(open.document.save());
        QCOMPARE(contentOf(open.path), text.toUtf8());
    }

    void graphEditsKeepTheFileValid()
    {
        QFETCH_GLOBAL(QString, text);
        OpenDocument open(text);
        TopologyDocument &document = open.document;
        const auto original = document.snapshot();
        const std::vector<Node> &nodes = original->topology.nodes;
        QRandomGenerator random(quint32(text.size() + qEnvironmentVariableIntValue("LABGATE_SEED")));
        const QString node = nodes[random.bounded(quint32(nodes.size()))].name;
        QCOMPARE(open.errors(), QString());

        if (const auto renaming = renameNode(document, node, "renamed")) {
            VERIFY_OK(document.apply(renaming));
            QCOMPARE(open.errors(), QString());
            QCOMPARE(document.file().problems.sorted().size(), original->problems.sorted().size());
            VERIFY_OK(document.apply(renameNode(document, "renamed", node)));
            QVERIFY(document.file().root.toJson() == original->root.toJson());
        } else {
            VERIFY_CONTAINS(renaming.error().message, "pack");
        }

        QStringList names;
        for (const Node &each : nodes)
            names << each.name;
        VERIFY_OK(document.apply(pasteNodes(document, copyNodes(document, names), {})));
        QCOMPARE(document.file().topology.links.size(), 2 * original->topology.links.size());
        if (!original->topology.evpn)
            QCOMPARE(open.errors(), QString());

        const QStringList before = addressesOf(document.file().topology);
        VERIFY_OK(document.apply(planRemoval(document, {.nodes = {node}}).withDependents));
        QVERIFY(!document.file().topology.node(node));
        for (const QString &address : addressesOf(document.file().topology))
            QVERIFY2(before.contains(address), qPrintable(address));

        open.undoAll();
        QCOMPARE(document.text(), text);
    }

    void corpusTookPart() { NEED_CORPUS(); }
};

QTEST_GUILESS_MAIN(TestRandomEdits)
#include "tst_randomedits.moc"
