#include "YamlDocument.h"

#include "TextState.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlSource.h"
#include "core/yaml/YamlWriter.h"

namespace labgate {

class YamlDocument::State final : public TextState
{
public:
    using TextState::TextState;

    YamlNode root;
    Diagnostics syntax;
    std::vector<Diagnostic> meaning;

private:
    void parse() override
    {
        syntax = {};
        meaning.clear();
        root = parseYaml(text, syntax);
    }
};

YamlDocument::YamlDocument(QUndoStack *sharedStack, QObject *parent)
    : TextDocument([=](TextDocument &self) { return new State(self, defaultRecoveryFolder(), sharedStack); }, parent)
{
}

const YamlNode &YamlDocument::root() const
{
    return current<State>().root;
}

std::vector<Diagnostic> YamlDocument::problems() const
{
    const State &state = current<State>();
    return state.syntax.hasErrors() ? state.syntax.sorted() : state.meaning;
}

void YamlDocument::setProblems(std::vector<Diagnostic> problems)
{
    current<State>().meaning = std::move(problems);
    emit problemsChanged();
}

Result<> YamlDocument::apply(const QString &description, const YamlEdits &edits, const QString &mergeKey)
{
    if (edits.empty())
        return {};
    if (current<State>().syntax.hasErrors())
        return badInput(tr("The YAML text has an error. Correct it first."));
    if (!root().isNull()) {
        const auto patched = LABGATE_GET(patchYaml(text(), root(), edits));
        replaceText(description, patched.text, mergeKey);
        return {};
    }
    // There is no mapping to patch yet, but there may be comments.
    const auto fresh = LABGATE_GET(patchYaml("{}", edits));
    const QString lineBreak = YamlSource(text()).lineBreak();
    const QString gap = text().isEmpty() || text().endsWith('\n') ? QString() : lineBreak;
    replaceText(description, text() + gap + blockYaml(fresh.root.toJson()).replace('\n', lineBreak), mergeKey);
    return {};
}

} // namespace labgate
