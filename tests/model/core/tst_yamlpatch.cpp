#include "core/yaml/YamlPatch.h"
#include "support/TestFiles.h"

using namespace labgate;

namespace {

Json value(const char *text)
{
    return *parseJson(text);
}

void row(const char *name, const char *before, const YamlEdits &edits, const char *after)
{
    QTest::newRow(name) << QString::fromUtf8(before) << edits << QString::fromUtf8(after);
}

} // namespace

class TestYamlPatch : public QObject
{
    Q_OBJECT

private slots:
    void patches_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<YamlEdits>("edits");
        QTest::addColumn<QString>("after");
        using E = YamlEdit;

        row("scalar", "a:   1  # one\nb: 2\n", {E::set({"a"}, 5)}, "a:   5  # one\nb: 2\n");
        row("same value", "a: 0x10\nb: 'x'\n", {E::set({"a"}, 16), E::set({"b"}, "x")}, "a: 0x10\nb: 'x'\n");
        row("quoting stays", "a: 'x'\nb: \"x\"\nc: r1:eth1\n",
            {E::set({"a"}, "y"), E::set({"b"}, "y"), E::set({"c"}, "r2:eth1")}, "a: 'y'\nb: \"y\"\nc: r2:eth1\n");
        row("text that needs quotes", "a: x\nb: x\n", {E::set({"a"}, "no"), E::set({"b"}, "k: v # c")},
            "a: \"no\"\nb: \"k: v # c\"\n");
        row("empty value", "a: # c\nb:\n", {E::set({"a"}, 1), E::set({"b", "c"}, 2)}, "a: 1 # c\nb:\n  c: 2\n");
        row("new keys", "a:\n    b: 1 # c\n# end\n", {E::set({"a", "c", "d"}, 2), E::set({"e"}, 3)},
            "a:\n    b: 1 # c\n    c:\n        d: 2\ne: 3\n# end\n");
        row("no final line break", "a: 1", {E::set({"b"}, 2)}, "a: 1\nb: 2");
        row("empty text", "# only this\n", {E::set({"a"}, 1)}, "# only this\na: 1\n");
        row("wide characters", "a: \"😀\"\nb: 1\n", {E::set({"b"}, 2)}, "a: \"😀\"\nb: 2\n");
        row("lines of text", "a: x # c\nb: 1\n", {E::set({"a"}, "one\n\n two\n")}, "a: | # c\n  one\n\n   two\nb: 1\n");
        row("after lines of text", "a: |\n  one\n\n", {E::set({"b"}, 1)}, "a: |\n  one\nb: 1\n\n");
        row("over lines of text", "a: |\n  one\n\nb: 1\n", {E::set({"a"}, "x")}, "a: x\n\nb: 1\n");
        row("lines of text above an indented comment", "a: x # c\n    # d\n    # e\nb: 1\n",
            {E::set({"a"}, "one\ntwo\n")}, "a: \"one\\ntwo\\n\" # c\n    # d\n    # e\nb: 1\n");
        row("comment after a bar", "a: | # c\n  one\n  # two\n", {E::set({"a"}, "one\n")}, "a: | # c\n  one\n");
        row("lines of text below a comment", "a:\n  # c\n  - x\n", {E::set({"a"}, "one\n")}, "a: \"one\\n\"\n  # c\n");
        row("block to scalar", "a: # c\n  b: 1\nd: 2\n", {E::set({"a"}, 1)}, "a: 1 # c\nd: 2\n");
        row("only what differs", "a:\n  - x # 1\n  - y # 2\n  - z # 3\n", {E::set({"a"}, value(R"(["x","z","w"])"))},
            "a:\n  - x # 1\n  - z # 3\n  - w\n");
        row("dotted AS number beside a change", "a: {asn: 65000.100, b: 1}\n",
            {E::set({"a"}, value(R"({"asn":65000.1,"b":2})"))}, "a: {asn: 65000.100, b: 2}\n");
        row("rename key", "a: {x: 1} # c\n", {E::renameKey({"a"}, "b"), E::renameKey({"a", "x"}, "y")},
            "b: {y: 1} # c\n");

        row("append like the others", "l:\n- a: 1\n\n- a: 2\nz: 1\n", {E::append({"l"}, value(R"({"a":[{"b":1}]})"))},
            "l:\n- a: 1\n\n- a: 2\n\n- a:\n  - b: 1\nz: 1\n");
        row("append flow item", "l:\n  - { a: 1 }\n", {E::append({"l"}, value(R"({"a":2})"))},
            "l:\n  - { a: 1 }\n  - { a: 2 }\n");
        row("append among mixed styles", "- a: 1\n- {a: 2}\n", {E::append({}, value(R"({"a":3})"))},
            "- a: 1\n- {a: 2}\n- a: 3\n");
        row("append to empty", "l: [] # c\nz: 1\n", {E::append({"l"}, value(R"({"a":1,"b":[2]})"))},
            "l: # c\n  - a: 1\n    b: [2]\nz: 1\n");
        row("append to absent", "z: 1\n", {E::append({"l"}, 1), E::append({"l"}, 2)}, "z: 1\nl: [1, 2]\n");
        row("insert", "l:\n  # a\n  - a\n  # b\n  - b\n", {E::insert({"l"}, 0, "x"), E::insert({"l"}, 1, "z")},
            "l:\n  - x\n  # a\n  - a\n  - z\n  # b\n  - b\n");
        row("remove item", "l:\n  - a\n\n  - b # b\n\n  - c\n", {E::remove({"l", 1})}, "l:\n  - a\n\n  - c\n");
        row("remove every item", "l:\n  - a\n  # c\n  - b\nz: 1\n", {E::remove({"l", 0}), E::remove({"l", 1})},
            "l: []\n  # c\nz: 1\n");
        row("remove first key of item", "- a: 1\n  b: 2\n", {E::remove({0, "a"})}, "- b: 2\n");
        row("remove first line", "a: 1\nb: 2\n", {E::remove({"a"})}, "b: 2\n");
        row("remove only key of item", "- a: 1\n- b\n", {E::remove({0, "a"})}, "- {}\n- b\n");
        row("exchange only key", "- a: 1\n", {E::remove({0, "a"}), E::set({0, "b"}, 2)}, "- b: 2\n");
        row("remove absent", "a: 1\n", {E::remove({"b", "c"}), E::remove({"a", "c"})}, "a: 1\n");
        row("move down", "l:\n  # a\n  - a # A\n  - b\n  - c\n", {E::move({"l"}, 0, 3)},
            "l:\n  - b\n  - c\n  # a\n  - a # A\n");
        row("move up", "l:\n  - a\n\n  - b\n\n  - c: 1\n    d: 2\n", {E::move({"l"}, 2, 0)},
            "l:\n  - c: 1\n    d: 2\n\n  - a\n\n  - b\n");
        row("positions are those before", "l: [a, b, c]\n", {E::remove({"l", 0}), E::set({"l", 1}, "x")},
            "l: [x, c]\n");

        row("flow", "a: {b: 1, c: [1, 2, 3]}\n",
            {E::remove({"a", "b"}), E::remove({"a", "c", 2}), E::set({"a", "d"}, "p,q")},
            "a: {c: [1, 2], d: \"p,q\"}\n");
        row("flow lines", "l: [\n  a, # 1\n  b # 2\n]\n", {E::append({"l"}, "c")},
            "l: [\n  a, # 1\n  b, # 2\n  c\n]\n");
        row("flow lines remove", "l: [\n  a, # 1\n  b # 2\n]\n", {E::remove({"l", 1})}, "l: [\n  a # 1\n]\n");
        row("flow key alone", "{a, b: }\n", {E::set({"a"}, 1), E::set({"b"}, 2)}, "{a: 1, b: 2 }\n");
        row("flow pair", "[a: 1]\n", {E::set({0, "b"}, 2)}, "[{a: 1, b: 2}]\n");

        row("through alias", "a: &x {p: 65000.100, q: 2}\nb: *x\n", {E::set({"b", "q"}, 3)},
            "a: &x {p: 65000.100, q: 2}\nb: {p: 65000.100, q: 3}\n");
        row("at anchor", "a: &x 1\nb: *x\n", {E::set({"a"}, 2)}, "a: &x 2\nb: 1\n");
        row("anchor and alias alike", "a: &x 1\nb: *x\n", {E::set({"a"}, 2), E::set({"b"}, 2)}, "a: &x 2\nb: *x\n");
        row("through merge", "a: &x\n  p: 1\nb:\n  <<: *x\n", {E::set({"b", "p"}, 2)},
            "a: &x\n  p: 1\nb:\n  <<: *x\n  p: 2\n");
        row("at merged anchor", "a: &x {p: 1, q: 1}\nb: {<<: *x}\n", {E::set({"a", "p"}, 2)},
            "a: &x {p: 2, q: 1}\nb: {<<: *x, p: 1}\n");
        row("out of merge", "a: &x {p: 1, q: 1}\nb:\n  <<: *x\n  r: 1 # c\n", {E::remove({"b", "p"})},
            "a: &x {p: 1, q: 1}\nb:\n  r: 1 # c\n  q: 1\n");
        row("remove anchor", "- &x {p: 1}\n- <<: *x\n- *x\n", {E::remove({0})}, "- <<: &x {p: 1}\n- *x\n");
        row("move anchor past alias", "- &x a\n- b\n- *x\n", {E::move({}, 0, 3)}, "- b\n- &x a\n- a\n");
    }

    void patches()
    {
        QFETCH(QString, before);
        QFETCH(YamlEdits, edits);
        QFETCH(QString, after);
        const auto patched = patchYaml(before, edits);
        VERIFY_OK(patched);
        QCOMPARE(patched->text, after);

        if (!before.contains('\n'))
            return;
        const auto forWindows = [](QString text) { return QChar(QChar::ByteOrderMark) + text.replace('\n', "\r\n"); };
        const auto patchedForWindows = patchYaml(forWindows(before), edits);
        VERIFY_OK(patchedForWindows);
        QCOMPARE(patchedForWindows->text, forWindows(after));
    }

    void refusesWhatHasNoPlace()
    {
        QVERIFY(!patchYaml("a: [1\n", {YamlEdit::set({"b"}, 1)}));
        QVERIFY(!patchYaml("a: 1\n", {YamlEdit::set({"a", "b"}, 1)}));
        QVERIFY(!patchYaml("a: [1]\n", {YamlEdit::set({"a", 1}, 1)}));
        QVERIFY(!patchYaml("a: {b: 1}\n", {YamlEdit::append({"a"}, 1)}));
        VERIFY_CONTAINS(patchYaml("a: 1\nb: 2\n", {YamlEdit::renameKey({"a"}, "b")}).error().message, "'b'");
    }
};

QTEST_GUILESS_MAIN(TestYamlPatch)
#include "tst_yamlpatch.moc"
