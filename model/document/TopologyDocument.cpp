#include "TopologyDocument.h"

#include "TopologyState.h"
#include "core/system/Files.h"
#include "document/edits/Written.h"

#include <QDir>

namespace labgate {

TopologyDocument::TopologyDocument(const Kinds &kinds, const QString &recoveryFolder, QObject *parent)
    : TextDocument([&](TextDocument &self) { return new State(self, kinds, recoveryFolder); }, parent)
{
}

TopologyDocument::State &TopologyDocument::state() const
{
    return static_cast<State &>(*m_state);
}

Result<> TopologyDocument::open(const QString &path)
{
    return TextDocument::open(QFileInfo(path).isDir() ? path + "/topology.yaml" : path);
}

Result<> TopologyDocument::createProject(const QString &folder)
{
    const QString file = folder + "/topology.yaml";
    if (QFileInfo::exists(file))
        return badInput(tr("%1 already exists. Open it, or choose another folder.").arg(file));
    const auto name = readScalar(safeFileName(QDir(folder).dirName()), Field("name", FieldType::Name), {});
    const auto empty = LABGATE_GET(patchYaml("name: lab\n\nnodes: []\n\nlinks: []\n",
                                             {YamlEdit::set({"name"}, json(name ? *name : QString("lab")))}));
    LABGATE_TRY(writeFile(file, empty.text.toUtf8()));
    return open(file);
}

const Kinds &TopologyDocument::kinds() const
{
    return state().kinds;
}

const GateFile &TopologyDocument::file() const
{
    return *snapshot();
}

std::shared_ptr<const GateFile> TopologyDocument::snapshot() const
{
    return current<State>().file;
}

const GateFile &TopologyDocument::lastGoodFile() const
{
    return *current<State>().lastGood;
}

bool TopologyDocument::isParsed() const
{
    return file().root.isMap();
}

std::vector<Diagnostic> TopologyDocument::problems() const
{
    return file().problems.sorted();
}

Result<> TopologyDocument::apply(const DocumentChange &change)
{
    StepEffect effect{{}, change.positions, change.selection};
    if (!change.edits.empty()) {
        if (!isParsed())
            return badInput(tr("The YAML text has an error. Correct it first."));
        const auto patched = LABGATE_GET(patchYaml(text(), file().root, respelled(file().root, change.edits)));
        effect.text = TextChange::between(text(), patched.text);
        // Only a fresh parse would report a repeated key again.
        if (!file().problems.hasErrors())
            state().patched = patched;
    }
    state().push(change.description, std::move(effect), change.mergeKey);
    return {};
}

Result<> TopologyDocument::apply(const Result<DocumentChange> &change)
{
    LABGATE_TRY(change);
    return apply(*change);
}

const DocumentSelection &TopologyDocument::selection() const
{
    return state().selection;
}

void TopologyDocument::select(const DocumentSelection &selection)
{
    // Views must know the file that the selection speaks of.
    const DocumentSelection wanted = confinedTo(lastGoodFile(), selection);
    if (state().announcing.isActive())
        state().announce();
    state().selection = wanted;
    state().announceSelection();
}

const NodePositions &TopologyDocument::positions() const
{
    return state().positions;
}

void TopologyDocument::adoptPositions(const NodePositions &positions)
{
    state().positions.insert(positions);
}

} // namespace labgate
