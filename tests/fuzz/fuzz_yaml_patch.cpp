// The first line steers one edit of the YAML below it, and is also the text that the edit writes.

#include "Fuzz.h"
#include "core/yaml/YamlDraft.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlWriter.h"
#include "support/SecondYamlReader.h"

#include <random>

using namespace labgate;

void fuzz(const QByteArray &input)
{
    const QString word = QString::fromUtf8(input).section('\n', 0, 0);
    const QString text = QString::fromUtf8(input).section('\n', 1);
    // yaml-cpp writes U+FFFD for what Unicode calls noncharacters.
    if (std::ranges::any_of(word.toUcs4(), [](char32_t code) { return QChar::isNonCharacter(code); }))
        return;
    Diagnostics problems;
    const Json value = JsonObject{{"key", json(word)}, {"list", json(QStringList{word, word + '\n'})}};
    REQUIRE(parseYaml(blockYaml(value), problems).toJson() == value);
    REQUIRE(parseYaml(flowYaml(value), problems).toJson() == value);

    const YamlNode root = parseYaml(text, problems);
    if (problems.hasErrors())
        return;
    std::minstd_rand random(uint(qHash(word)));
    YamlPath path;
    YamlNode node = root;
    for (size_t size = 0; (size = node.items().size() + node.entries().size()) > 0 && random() % 4 > 0;) {
        const size_t chosen = random() % size;
        path << (node.isList() ? YamlStep(int(chosen)) : YamlStep(node.entries()[chosen].key.text()));
        node = yamlAt(root, path);
    }
    const auto position = [&] { return int(random() % (node.items().size() + 1)); };
    const YamlEdits choices{YamlEdit::set(path, json(word)),
                            YamlEdit::set(path + YamlPath{word}, value),
                            YamlEdit::remove(path),
                            YamlEdit::insert(path, position(), value),
                            YamlEdit::move(path, position(), position()),
                            YamlEdit::renameKey(path, word)};
    const YamlEdits edits{choices[random() % choices.size()]};
    if (const auto patched = patchYaml(text, root, edits)) {
        REQUIRE(sameMeaning(parseYaml(patched->text, problems), *draftOf(root, edits)));
        REQUIRE(!problems.hasErrors());
        REQUIRE(!test::yamlCppAgrees(text, root) || test::yamlCppAgrees(patched->text, patched->root));
    }
}
