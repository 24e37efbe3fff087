#pragma once

#include "ConfigDocument.h"
#include "control/console/NodeWatch.h"

namespace labgate {

class TopologyDocument;
struct Node;

/// Carries configs between the project and the warm lab, both ways.
class NodeConfigFiles : public QObject
{
    Q_OBJECT

public:
    explicit NodeConfigFiles(LabController &controller);
    ~NodeConfigFiles() override;

    /// Null if the node's config is generated, or written in the topology. It lasts until another project is opened.
    Result<ConfigDocument *> document(const QString &node);
    /// Puts such a config into a new file in `configs/`, and has the topology name that file.
    Result<> moveToFile(const QString &node);
    /// Of the files that are open.
    std::vector<ListedProblem> problems() const;
    /// The node whose open file this is, or nothing.
    QString nodeOf(const QString &path) const;

    /// Brings every router and firewall of the warm lab to the config that the project now gives it.
    void apply();

    /// The nodes whose configs were changed at a console, and not kept or discarded. The changes outlast the lab.
    QStringList unkeptNodes() const;
    /// The node's config in the project, and the same with those changes.
    Result<std::pair<QString, QString>> proposal(const QString &node);
    Result<> keep(const QString &node);
    /// The same pair for any changes between running configs.
    Result<std::pair<QString, QString>> withChanges(const QString &node, const std::vector<ConfigDrift> &changes);
    /// Makes the text the node's config in the project, in a new file if its config is generated.
    Result<> write(const QString &node, const QString &text, const QString &description);
    /// Also takes the changes off the lab, if it is still up.
    void discardAll();
    /// The lab stays as it is.
    void forgetUnkept();

    /// The new name of each node that was renamed in the window since this was last asked, by its old one.
    QMap<QString, QString> takeRenames() { return std::exchange(m_untoldRenames, {}); }

signals:
    void documentOpened(labgate::TextDocument &document);
    void problemsChanged();
    void unkeptChanged();
    void applied(const QStringList &nodes);
    void failed(const QString &message);

private:
    struct Unkept {
        /// The name in the project. The drift has that on its lab, which a rename leaves behind.
        QString node;
        ConfigDrift drift;
        std::weak_ptr<NodeWatch> watch;
    };

    Result<Node> nodeNamed(const QString &name) const;
    Result<> writeNewFile(const Node &node, const QString &text);
    Result<> saveAll();
    void followRenames();
    void note(const std::shared_ptr<NodeWatch> &watch, const std::vector<ConfigDrift> &configs);
    /// Returns the change that is on the warm lab, if any.
    std::optional<ConfigDrift> forget(const QString &node);
    /// What each node of the warm lab was last given, where that is not what it booted with.
    QHash<QString, QString> &givenConfigs();

    LabController &m_controller;
    TopologyDocument &m_topology;
    std::map<QString, std::unique_ptr<ConfigDocument>> m_documents;
    std::vector<Unkept> m_unkept;
    QStringList m_names;
    /// The present name for each former one.
    QHash<QString, QString> m_renamed;
    QMap<QString, QString> m_untoldRenames;
    QHash<QString, QString> m_given;
    std::weak_ptr<NodeWatch> m_givenTo;
};

} // namespace labgate
