#include "ConfigDocument.h"

#include "config/policy/RoutingPolicy.h"
#include "config/prediction/Grammar.h"
#include "control/console/CommandGrammar.h"
#include "control/lab/LabController.h"
#include "core/secrets/Masking.h"
#include "core/system/Files.h"
#include "document/TopologyDocument.h"
#include "lab/Lab.h"
#include "lab/LabHost.h"
#include "topology/configs/Exclusions.h"

namespace labgate {
namespace {

/// What the program says of the text. vtysh carries out some lines even in a dry run, so it gets a lab of its own.
Result<QString> dryRun(const QStringList &program, const QString &text)
{
    const QString name = "editor";
    const auto lab =
        LABGATE_GET(Lab::boot({.name = name, .nodes = {{.name = name}}, .nodePositions = {{name, 0}}}, {}, 1));
    LABGATE_TRY(lab->host().putFile(name + "/vtysh.conf", {}));
    const QString file = LABGATE_GET(lab->host().putFile(name + "/text", text));
    const Reply reply =
        LABGATE_GET(lab->host().run(name, program + QStringList{file}, {}, {}, std::chrono::seconds(10)));
    return QString::fromUtf8(reply.errors + reply.output);
}

const QStringList checkFrr{"vtysh", "--dryrun", "-f"};

std::vector<Diagnostic> problemsIn(const QString &said, const QString &text)
{
    static const QRegularExpression complaint(R"(^(?|line (\d+): % ([^\[:]+)|\S+/text:(\d+):[\d-]+: Error: (.*)))",
                                              QRegularExpression::MultilineOption);
    const QStringList lines = text.split('\n');
    std::vector<int> starts{0};
    for (const QString &line : lines)
        starts.push_back(starts.back() + int(line.size()) + 1);
    std::vector<Diagnostic> problems;
    for (const auto &match : complaint.globalMatch(said)) {
        const int number = std::clamp(match.captured(1).toInt(), 1, int(lines.size()));
        const QString words = lines[number - 1].trimmed();
        const int indent = int(lines[number - 1].indexOf(words));
        const int begin = starts[size_t(number) - 1] + indent;
        problems.push_back(
            {Severity::Error, {begin, begin + int(words.size()), number, indent + 1}, maskSecrets(match.captured(2))});
    }
    return problems;
}

/// The sections that a line is in if it is typed after the text.
QStringList sectionsAfter(const QString &text)
{
    std::vector<TypedLine> lines = placeTypedLines(text, ConfigSyntax::Frr);
    std::erase_if(lines, [](const TypedLine &line) { return line.role == TypedLine::Role::Comment; });
    return lines.empty() ? QStringList() : lines.back().contextAfter();
}

/// The route maps and lists that fit after these words.
QStringList namesAfter(const QString &words, const QStringList &sections, const QString &text)
{
    QStringList kinds;
    for (const QString &ending : QStringList{"x", "x in"}) {
        for (const config::Mention &use : config::usesIn(sections, words + ending))
            kinds << (use.start == words.size() ? use.policy.chopped(1) : QString());
    }
    QStringList names;
    for (const QString &line : kinds.isEmpty() ? QStringList() : text.split('\n')) {
        const QString policy = config::policyDefinedBy(line.trimmed());
        if (!policy.isEmpty() && kinds.contains(policy.chopped(config::nameOfPolicy(policy).size())))
            names << config::nameOfPolicy(policy);
    }
    return distinct(names);
}

} // namespace

ConfigDocument::ConfigDocument(LabController &controller, QString node, QUndoStack *sharedStack)
    : TextDocument(sharedStack), m_controller(controller), m_node(std::move(node))
{
    connect(this, &TextDocument::changed, this, &ConfigDocument::check);
}

bool ConfigDocument::isRuleset() const
{
    const Node *node = m_controller.document().lastGoodFile().topology.node(m_node);
    return node && node->type == NodeType::Firewall;
}

void ConfigDocument::check()
{
    const Topology &topology = m_controller.document().lastGoodFile().topology;
    if (!topology.node(m_node) || text().isEmpty() || m_checked == text() || std::exchange(m_isChecking, true))
        return;
    // Lines that the topology excludes need not be known to this machine's FRR.
    Node node = *topology.node(m_node);
    node.config = ConfigText{unixText(text()), path()};
    const auto work = [loaded = labConfigOf(node, topology).text, written = text(),
                       program = isRuleset() ? QStringList{"nft", "--check", "-f"} : checkFrr] {
        const Result<QString> said = dryRun(program, loaded);
        if (!said)
            return std::vector<Diagnostic>{
                {Severity::Warning, {0, 0, 1, 1}, tr("The text could not be checked: %1").arg(said.error().message)}};
        std::vector<Diagnostic> found = problemsIn(*said, written);
        // Lines that are added to a ruleset name tables and chains which only that ruleset has.
        static const QRegularExpression table(R"(^\s*(?:add |create )?table )", QRegularExpression::MultilineOption);
        if (program.front() == u"nft" && !written.contains(table))
            std::erase_if(found,
                          [](const Diagnostic &one) { return one.message.contains("No such file or directory"); });
        return found;
    };
    m_controller.workers().start(Lane::Reads, work, this,
                                 [this, written = text()](const std::vector<Diagnostic> &found) {
                                     m_isChecking = false;
                                     m_checked = written;
                                     m_problems = found;
                                     emit problemsChanged();
                                     check();
                                 });
}

void ConfigDocument::complete(const QString &textBefore, QObject *receiver,
                              const std::function<void(const QStringList &)> &done)
{
    const QString line = textBefore.section('\n', -1);
    if (isRuleset() || line.trimmed().startsWith('!'))
        return done({});
    const QStringList sections = line.startsWith(' ') ? sectionsAfter(textBefore.chopped(line.size())) : QStringList();
    const QString key = QString(sections.join('\n'))
                            .remove(QRegularExpression(R"(^(interface|route-map|vrf|router \S+)\K .*)",
                                                       QRegularExpression::MultilineOption));
    const QString typed =
        line.simplified() + (line.endsWith(' ') && !line.trimmed().isEmpty() ? QString(' ') : QString());
    const auto answer = [=, this] {
        const qsizetype start = typed.lastIndexOf(' ') + 1;
        QStringList words = namesAfter(typed.left(start), sections, text());
        for (const QString &whole : m_grammars.value(key) ? m_grammars[key]->completions(typed) : QStringList())
            words << whole.trimmed().section(' ', -1);
        done(distinct(words));
    };
    if (m_grammars.value(key))
        return answer();
    // Only the last question is worth an answer once the grammar is known.
    m_waiting = [answer, alive = QPointer(receiver)] {
        if (alive)
            answer();
    };
    if (m_grammars.contains(key))
        return;
    m_grammars.insert(key, nullptr);
    const auto learn = [sections] {
        const Result<QString> listed = dryRun(checkFrr, sections.join('\n') + "\nlist\n");
        return std::make_shared<const CommandGrammar>(
            mapped(listed ? listed->split('\n', Qt::SkipEmptyParts) : QStringList(),
                   [](const QString &one) { return one.simplified(); }));
    };
    m_controller.workers().start(Lane::Reads, learn, this, [=, this](const auto &grammar) {
        m_grammars[key] = grammar;
        m_waiting();
    });
}

int ConfigDocument::definitionAt(int line, int column) const
{
    const QStringList lines = unixText(text()).split('\n');
    const QString written = lines.value(line - 1);
    const QString word = written.mid(written.left(column - 1).lastIndexOf(' ') + 1).section(' ', 0, 0);
    QStringList used = config::policiesUsedBy(sectionsAfter(lines.mid(0, line - 1).join('\n')), written.simplified());
    if (used.size() > 1)
        used.removeIf([&](const QString &policy) { return config::nameOfPolicy(policy) != word; });
    const auto definition = std::ranges::find_if(
        lines, [&](const QString &one) { return used.contains(config::policyDefinedBy(one.simplified())); });
    return definition == lines.end() ? 0 : int(definition - lines.begin()) + 1;
}

} // namespace labgate
