#pragma once

#include "document/TopologyDocument.h"
#include "engine/AllKinds.h"
#include "support/TestFiles.h"

#include <QTemporaryDir>
#include <QUndoStack>

namespace labgate::test {

/// h1 - r1 - r2 - h2, with a reference of every sort.
inline const QString smallLab = QStringLiteral(R"(# A small lab
name: small

nodes:
  - name: r1   # the first router
    type: frr
    asn: 65001
    router_id: 1.1.1.1
    bgp:
      neighbors:
        - {peer: r2, remote_as: 65002}
  - name: r2
    type: frr
    asn: 65002
    router_id: 2.2.2.2
    networks: [10.0.0.4/31, 2.2.2.2/32]
    bgp:
      neighbors:
        - {peer: r1, remote_as: 65001}
  - {name: h1, type: host}
  - {name: h2, type: host}

links:
  - endpoints: [h1:eth1, r1:eth1]
  - endpoints: ["r1:eth2", "r2:eth1"]
  - endpoints: [r2:eth2, h2:eth1]

tests:
  - name: peer_up
    kind: invariant
    type: bgp_session_up
    node: r1
    neighbor: 10.0.0.3
  - {name: reach, kind: ping, from: h1, dst: h2}
  - {name: r1, kind: exec, src: r2, command: vtysh -c "show version", assertion: {contains: r1}}

scenarios:
  - id: cut
    steps:
      - fault: {link_down: {a: r1, b: r2}}
      - run: reach

candidate_changes:
  - {id: note, inline: r1, scope: [r1, r2]}
)");

/// A document on a file in a folder of its own.
struct OpenDocument {
    QTemporaryDir folder;
    QTemporaryDir state;
    const QString path = folder.filePath("topology.yaml");
    TopologyDocument document{allKinds(), state.path()};

    explicit OpenDocument(const QString &text = smallLab)
    {
        putFile(path, text.toUtf8());
        if (const auto opened = document.open(path); !opened)
            qFatal("%s", qPrintable(opened.error().message));
    }

    /// Empty if the file may be run.
    QString errors() const
    {
        const Diagnostics &problems = document.file().problems;
        return problems.hasErrors() ? problems.format("file") + '\n' + document.text() : QString();
    }

    void undoAll() const { document.undoStack()->setIndex(0); }
};

inline QString forWindows(QString text)
{
    return QChar(QChar::ByteOrderMark) + text.replace('\n', "\r\n");
}

} // namespace labgate::test
