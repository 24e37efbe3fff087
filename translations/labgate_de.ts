<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>labgate::BaselineDialog</name>
    <message>
        <source>Propose checks from the lab</source>
        <translation>Prüfungen aus dem Lab vorschlagen</translation>
    </message>
    <message>
        <source>Proposed checks</source>
        <translation>Vorgeschlagene Prüfungen</translation>
    </message>
    <message>
        <source>Reading the lab…</source>
        <translation>Lab wird gelesen…</translation>
    </message>
    <message>
        <source>The lab shows nothing that the file does not check already.</source>
        <translation>Das Lab zeigt nichts, was die Datei nicht schon prüft.</translation>
    </message>
    <message>
        <source>These hold now, but the lab has been edited or faulted: they may not hold in the gate.</source>
        <translation>Dies gilt jetzt, aber das Lab wurde bearbeitet oder gestört: Im Gate gilt es vielleicht nicht.</translation>
    </message>
    <message>
        <source>These hold on the lab now. Tick those that must stay true.</source>
        <translation>Dies gilt jetzt im Lab. Wählen Sie aus, was wahr bleiben muss.</translation>
    </message>
    <message>
        <source>Add checks</source>
        <translation>Prüfungen hinzufügen</translation>
    </message>
    <message>
        <source>Add 1 check</source>
        <translation>1 Prüfung hinzufügen</translation>
    </message>
    <message>
        <source>Add %1 checks</source>
        <translation>%1 Prüfungen hinzufügen</translation>
    </message>
</context>
<context>
    <name>labgate::BoundForm</name>
    <message>
        <source>It is no longer in the file.</source>
        <translation>Es steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>the lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Ein Name ist nötig.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken.</source>
        <translation>Der Name &apos;%1&apos; ist vergeben.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>The YAML does not parse. Mend it there to edit here again.</source>
        <translation>Das YAML ist nicht lesbar. Korrigieren Sie es dort, um hier wieder zu bearbeiten.</translation>
    </message>
    <message>
        <source>Mend the marked field.</source>
        <translation>Korrigieren Sie das markierte Feld.</translation>
    </message>
    <message>
        <source>Not applied yet. %1</source>
        <translation>Noch nicht übernommen. %1</translation>
    </message>
</context>
<context>
    <name>labgate::ChangePage</name>
    <message>
        <source>The files as they are now, against a git revision</source>
        <translation>Die Dateien, wie sie jetzt sind, gegen eine Git-Revision</translation>
    </message>
    <message>
        <source>Edit the topology and its configs wherever you like. The review shows how they differ, and what that alters.</source>
        <translation>Bearbeiten Sie Topologie und Konfigurationen, wo Sie möchten. Das Review zeigt die Unterschiede und ihre Wirkung.</translation>
    </message>
    <message>
        <source>How the change is written</source>
        <translation>Wie die Änderung geschrieben ist</translation>
    </message>
    <message>
        <source>Edit whole configs</source>
        <translation>Ganze Konfigurationen</translation>
    </message>
    <message>
        <source>Add lines to configs</source>
        <translation>Zeilen hinzufügen</translation>
    </message>
    <message>
        <source>Compare with git</source>
        <translation>Mit Git vergleichen</translation>
    </message>
    <message>
        <source>Git revision</source>
        <translation>Git-Revision</translation>
    </message>
    <message>
        <source>HEAD, main or a commit</source>
        <translation>HEAD, main oder ein Commit</translation>
    </message>
    <message>
        <source>Routers and firewalls</source>
        <translation>Router und Firewalls</translation>
    </message>
    <message>
        <source>Current config</source>
        <translation>Aktuelle Konfiguration</translation>
    </message>
    <message>
        <source>Discard this candidate</source>
        <translation>Diesen Kandidaten verwerfen</translation>
    </message>
    <message>
        <source>No change to this node</source>
        <translation>Keine Änderung an diesem Knoten</translation>
    </message>
    <message>
        <source>A candidate is a file of its own. The current config stays as it is.</source>
        <translation>Ein Kandidat ist eine eigene Datei. Die aktuelle Konfiguration bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>A candidate takes the place of the node&apos;s config. What you delete is removed.</source>
        <translation>Ein Kandidat ersetzt die Konfiguration des Knotens. Was Sie löschen, wird entfernt.</translation>
    </message>
    <message>
        <source>A candidate is typed into the running node. Remove a line with &apos;no&apos;.</source>
        <translation>Ein Kandidat wird in den laufenden Knoten eingegeben. Entfernen Sie eine Zeile mit &apos;no&apos;.</translation>
    </message>
    <message>
        <source>The revision is the baseline.</source>
        <translation>Die Revision ist der Ausgangsstand.</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Add lines</source>
        <translation>Zeilen hinzufügen</translation>
    </message>
    <message>
        <source>has a candidate</source>
        <translation>hat einen Kandidaten</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>Candidate config</source>
        <translation>Kandidatenkonfiguration</translation>
    </message>
    <message>
        <source>Discard the candidate for %1?</source>
        <translation>Den Kandidaten für %1 verwerfen?</translation>
    </message>
    <message>
        <source>Its file is deleted, and that cannot be undone.</source>
        <translation>Seine Datei wird gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>labgate::ChangesPanel</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollendet</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>What is changed, by device</source>
        <translation>Was geändert ist, nach Gerät</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>The lines that were changed</source>
        <translation>Die geänderten Zeilen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Undo this…</source>
        <translation>Dies zurücknehmen…</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Testbed</source>
        <translation>Testbed</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Changed on the testbed: %1.</source>
        <translation>Im Testbed geändert: %1.</translation>
    </message>
    <message>
        <source>A run ended badly and left this in place.</source>
        <translation>Ein Lauf ist schlecht ausgegangen und hat dies hinterlassen.</translation>
    </message>
    <message>
        <source>The running config of %1 is not saved.</source>
        <translation>Die laufende Konfiguration von %1 ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Changed on the lab: %1.</source>
        <translation>Im Labor geändert: %1.</translation>
    </message>
    <message>
        <source>No run has a change in place.</source>
        <translation>Kein Lauf hat eine Änderung hinterlassen.</translation>
    </message>
    <message>
        <source>Undo all…</source>
        <translation>Alles zurücknehmen…</translation>
    </message>
    <message>
        <source>Undo all on the lab…</source>
        <translation>Alles im Labor zurücknehmen…</translation>
    </message>
    <message>
        <source>Undo all on the testbed…</source>
        <translation>Alles im Testbed zurücknehmen…</translation>
    </message>
    <message>
        <source>While a run is under way, you can undo its changes when it asks you something.</source>
        <translation>Während eines Laufs können Sie seine Änderungen zurücknehmen, wenn er Sie etwas fragt.</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Änderungen behalten</translation>
    </message>
    <message>
        <source>Accept as normal</source>
        <translation>Als normal übernehmen</translation>
    </message>
    <message>
        <source>What this run has left is meant to stay.</source>
        <translation>Was dieser Lauf hinterlassen hat, soll bleiben.</translation>
    </message>
    <message>
        <source>This run&apos;s changes leave the list and the graph. You can still undo them later.</source>
        <translation>Die Änderungen dieses Laufs verschwinden aus Liste und Graph. Sie können sie später noch zurücknehmen.</translation>
    </message>
</context>
<context>
    <name>labgate::CheckComposer</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add and run</source>
        <translation>Hinzufügen und ausführen</translation>
    </message>
    <message>
        <source>Back to my draft</source>
        <translation>Zurück zum Entwurf</translation>
    </message>
    <message>
        <source>New check</source>
        <translation>Neue Prüfung</translation>
    </message>
    <message>
        <source>Not in the file yet</source>
        <translation>Noch nicht in der Datei</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken.</source>
        <translation>Der Name &apos;%1&apos; ist vergeben.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
</context>
<context>
    <name>labgate::CheckInspector</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>This check comes from the pack &apos;%1&apos;, and is changed there.</source>
        <translation>Diese Prüfung stammt aus dem Paket &apos;%1&apos; und wird dort geändert.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>No verdict yet. Run the check to see what it expects and what it observes.</source>
        <translation>Noch kein Urteil. Führen Sie die Prüfung aus, um Erwartung und Beobachtung zu sehen.</translation>
    </message>
</context>
<context>
    <name>labgate::CheckKindBox</name>
    <message>
        <source>Kind of check</source>
        <translation>Art der Prüfung</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
</context>
<context>
    <name>labgate::CheckListModel</name>
    <message>
        <source>1 step</source>
        <translation>1 Schritt</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>exploratory</source>
        <translation>explorativ</translation>
    </message>
</context>
<context>
    <name>labgate::ChecksPane</name>
    <message>
        <source>New &amp;check</source>
        <translation>Neue &amp;Prüfung</translation>
    </message>
    <message>
        <source>New &amp;scenario</source>
        <translation>Neues &amp;Szenario</translation>
    </message>
    <message>
        <source>&amp;Propose checks from the lab…</source>
        <translation>Prüfungen aus dem Lab &amp;vorschlagen…</translation>
    </message>
    <message>
        <source>Run &amp;selected</source>
        <translation>&amp;Auswahl ausführen</translation>
    </message>
    <message>
        <source>Step &amp;through the scenario</source>
        <translation>Szenario s&amp;chrittweise ausführen</translation>
    </message>
    <message>
        <source>D&amp;uplicate check or scenario</source>
        <translation>Prüfung oder Szenario &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete check or scenario</source>
        <translation>Prüfung oder Szenario &amp;löschen</translation>
    </message>
    <message>
        <source>Show in &amp;YAML</source>
        <translation>Im &amp;YAML zeigen</translation>
    </message>
    <message>
        <source>Delete the steps that run it too?</source>
        <translation>Auch die Schritte löschen, die sie ausführen?</translation>
    </message>
    <message>
        <source>These scenarios run it: %1.</source>
        <translation>Diese Szenarien führen sie aus: %1.</translation>
    </message>
    <message>
        <source>Delete with the steps</source>
        <translation>Mit den Schritten löschen</translation>
    </message>
    <message>
        <source>Checks and scenarios</source>
        <translation>Prüfungen und Szenarien</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter checks by name, node, kind or tag</source>
        <translation>Prüfungen nach Name, Knoten, Art oder Tag filtern</translation>
    </message>
    <message>
        <source>No checks yet</source>
        <translation>Noch keine Prüfungen</translation>
    </message>
    <message>
        <source>A check states what must be true of the network.</source>
        <translation>Eine Prüfung sagt, was im Netz gelten muss.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>The filter looks at names, nodes, kinds and tags.</source>
        <translation>Der Filter beachtet Namen, Knoten, Arten und Tags.</translation>
    </message>
</context>
<context>
    <name>labgate::CommandPalette</name>
    <message>
        <source>Type a command, or the name of a node, check or scenario</source>
        <translation>Befehl oder Name eines Knotens, einer Prüfung oder eines Szenarios</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Befehlspalette</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>labgate::CompareDialog</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>What the twin can take over</source>
        <translation>Was der Zwilling übernehmen kann</translation>
    </message>
    <message>
        <source>Compare with the &amp;testbed</source>
        <translation>Mit dem &amp;Testbed vergleichen</translation>
    </message>
    <message>
        <source>Compare with &amp;saved output…</source>
        <translation>Mit &amp;gespeicherter Ausgabe vergleichen…</translation>
    </message>
    <message>
        <source>Take &amp;over and compare again</source>
        <translation>Ü&amp;bernehmen und erneut vergleichen</translation>
    </message>
    <message>
        <source>Compare with production</source>
        <translation>Mit der Produktion vergleichen</translation>
    </message>
    <message>
        <source>A lab of its own is booted, and its sessions and routes are set beside those of the real routers. They are sent only &apos;show&apos; commands.</source>
        <translation>Ein eigenes Lab wird gestartet, und seine Sitzungen und Routen werden neben die der echten Router gestellt. Diese erhalten nur &apos;show&apos;-Befehle.</translation>
    </message>
    <message>
        <source>The twin</source>
        <translation>Der Zwilling</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Saved output</source>
        <translation>Gespeicherte Ausgabe</translation>
    </message>
    <message>
        <source>This project has no testbed.</source>
        <translation>Dieses Projekt hat kein Testbed.</translation>
    </message>
    <message>
        <source>Correct the topology&apos;s errors first.</source>
        <translation>Korrigieren Sie zuerst die Fehler der Topologie.</translation>
    </message>
    <message>
        <source>Booting the twin and reading production…</source>
        <translation>Der Zwilling wird gestartet und die Produktion gelesen…</translation>
    </message>
    <message>
        <source>Take over from production</source>
        <translation>Aus der Produktion übernehmen</translation>
    </message>
</context>
<context>
    <name>labgate::CompletingEdit</name>
    <message>
        <source>Show choices</source>
        <translation>Auswahl zeigen</translation>
    </message>
</context>
<context>
    <name>labgate::ConfigDocument</name>
    <message>
        <source>The text could not be checked: %1</source>
        <translation>Der Text konnte nicht geprüft werden: %1</translation>
    </message>
</context>
<context>
    <name>labgate::ConfigEditor</name>
    <message>
        <source>Config of %1</source>
        <translation>Konfiguration von %1</translation>
    </message>
</context>
<context>
    <name>labgate::ConfigPage</name>
    <message>
        <source>&amp;Apply the configs to the lab</source>
        <translation>Konfigurationen im Labor &amp;anwenden</translation>
    </message>
    <message>
        <source>&amp;Keep running config…</source>
        <translation>Laufende Konfiguration &amp;behalten…</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Save, and put the edits on the warm lab without a reboot (F9)</source>
        <translation>Speichert und bringt die Änderungen ohne Neustart ins laufende Labor (F9)</translation>
    </message>
    <message>
        <source>Keep running config</source>
        <translation>Laufende Konfiguration behalten</translation>
    </message>
    <message>
        <source>Write what was typed at the consoles into the project</source>
        <translation>Schreibt ins Projekt, was an den Konsolen eingegeben wurde</translation>
    </message>
    <message>
        <source>Edit as a file</source>
        <translation>Als Datei bearbeiten</translation>
    </message>
    <message>
        <source>The lab has these configs already.</source>
        <translation>Das Labor hat diese Konfigurationen bereits.</translation>
    </message>
    <message>
        <source>Applied to %1.</source>
        <translation>Auf %1 angewendet.</translation>
    </message>
    <message>
        <source>Add a router or a firewall, and its config shows here.</source>
        <translation>Fügen Sie einen Router oder eine Firewall hinzu, dann erscheint hier die Konfiguration.</translation>
    </message>
    <message>
        <source>This config is written in the topology.</source>
        <translation>Diese Konfiguration steht in der Topologie.</translation>
    </message>
    <message>
        <source>This config is generated from the node&apos;s form.</source>
        <translation>Diese Konfiguration wird aus dem Formular des Knotens erzeugt.</translation>
    </message>
    <message>
        <source>What was typed on %1 is not in the project yet.</source>
        <translation>Was auf %1 eingegeben wurde, steht noch nicht im Projekt.</translation>
    </message>
    <message>
        <source>Keep the running config?</source>
        <translation>Laufende Konfiguration behalten?</translation>
    </message>
    <message>
        <source>These lines change in the project. A config that was generated becomes a file in configs/.</source>
        <translation>Diese Zeilen ändern sich im Projekt. Eine erzeugte Konfiguration wird zu einer Datei in configs/.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard what was typed</source>
        <translation>Eingaben verwerfen</translation>
    </message>
</context>
<context>
    <name>labgate::Console</name>
    <message>
        <source>There is no node &apos;%1&apos;.</source>
        <translation>Es gibt keinen Knoten &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Only read-only commands go to real devices. %1</source>
        <translation>An echte Geräte gehen nur lesende Befehle. %1</translation>
    </message>
    <message>
        <source>A real device has no terminal here.</source>
        <translation>Ein echtes Gerät hat hier kein Terminal.</translation>
    </message>
    <message>
        <source>No lab is up.</source>
        <translation>Es läuft kein Labor.</translation>
    </message>
</context>
<context>
    <name>labgate::CurationPane</name>
    <message>
        <source>Compare the parameters with the &amp;devices</source>
        <translation>Parameter mit den &amp;Geräten vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Read the target, and flag the rows that no longer fit it</source>
        <translation>Das Ziel lesen und Zeilen markieren, die nicht mehr dazu passen</translation>
    </message>
</context>
<context>
    <name>labgate::DeviceTable</name>
    <message>
        <source>%1 via %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht versucht</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>labgate::DifferencesPage</name>
    <message>
        <source>Intended</source>
        <translation>Gewollt</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Y</source>
        <translation>Ctrl+Shift+Y</translation>
    </message>
    <message>
        <source>Not intended</source>
        <translation>Nicht gewollt</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Remove mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Make a check</source>
        <translation>Prüfung erstellen</translation>
    </message>
    <message>
        <source>Differences in behaviour</source>
        <translation>Unterschiede im Verhalten</translation>
    </message>
    <message>
        <source>No change in behaviour</source>
        <translation>Keine Änderung im Verhalten</translation>
    </message>
    <message>
        <source>What the graph shows</source>
        <translation>Was der Graph zeigt</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>+ gained    − lost    → rerouted    ~ changed</source>
        <translation>+ neu    − verloren    → umgeleitet    ~ geändert</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note: why this is, or is not, what you meant</source>
        <translation>Notiz: warum dies gewollt ist oder nicht</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>All differences. Choose one to mark it.</source>
        <translation>Alle Unterschiede. Wählen Sie einen, um ihn zu markieren.</translation>
    </message>
    <message>
        <source>%1 differences</source>
        <translation>%1 Unterschiede</translation>
    </message>
    <message>
        <source>%1 more are in the evidence</source>
        <translation>%1 weitere stehen im Nachweis</translation>
    </message>
    <message>
        <source>No kind of check can say this, or the file has it already</source>
        <translation>Keine Prüfungsart kann das ausdrücken, oder die Datei enthält es schon</translation>
    </message>
    <message>
        <source>Add a check that keeps it as it is after the change</source>
        <translation>Eine Prüfung hinzufügen, die den Stand nach der Änderung festhält</translation>
    </message>
    <message>
        <source>Add a check that keeps it as it was before the change</source>
        <translation>Eine Prüfung hinzufügen, die den Stand vor der Änderung festhält</translation>
    </message>
    <message>
        <source>Sessions, routes, advertisements, rules and traffic are as before, and no step does harm.</source>
        <translation>Sitzungen, Routen, Ankündigungen, Regeln und Verkehr sind wie zuvor, und kein Schritt schadet.</translation>
    </message>
</context>
<context>
    <name>labgate::DocumentForm</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
</context>
<context>
    <name>labgate::EntryForm</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove secrets of %1</source>
        <translation>Geheimnisse von %1 entfernen</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 aus</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Write ${VARIABLE}, or leave it empty to be asked. No secret goes into the file.</source>
        <translation>Schreiben Sie ${VARIABLE}, oder lassen Sie es leer, um gefragt zu werden. Kein Geheimnis kommt in die Datei.</translation>
    </message>
    <message>
        <source>%1 must not be empty.</source>
        <translation>%1 darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Mend the marked field.</source>
        <translation>Korrigieren Sie das markierte Feld.</translation>
    </message>
    <message>
        <source>It has changed in the file.</source>
        <translation>Es wurde in der Datei geändert.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The file holds a secret (%1) in plain text. Remove it to be asked once and keep it in the keychain.</source>
        <translation>Die Datei enthält ein Geheimnis (%1) im Klartext. Entfernen Sie es, um einmal gefragt zu werden und es im Schlüsselbund zu speichern.</translation>
    </message>
</context>
<context>
    <name>labgate::EntryPage</name>
    <message>
        <source>A connection uses the credential named default unless it names another. Passwords are asked for when a device wants one, and kept in the keychain.</source>
        <translation>Eine Verbindung nutzt die Zugangsdaten namens default, wenn sie keine anderen nennt. Passwörter werden bei Bedarf erfragt und im Schlüsselbund gespeichert.</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>Add a credential</source>
        <translation>Zugangsdaten hinzufügen</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>Its own credentials</source>
        <translation>Eigene Zugangsdaten</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>labgate::GraphPane</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Draw your lab</source>
        <translation>Zeichnen Sie Ihr Lab</translation>
    </message>
    <message>
        <source>Add routers, hosts and firewalls from the bar above, then drag from one to another to link them.</source>
        <translation>Fügen Sie über die Leiste oben Router, Hosts und Firewalls hinzu, und ziehen Sie von einem zum anderen, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>Find node</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>Add a router</source>
        <translation>Router hinzufügen</translation>
    </message>
    <message>
        <source>This project has no topology to draw.</source>
        <translation>Dieses Projekt hat keine Topologie zum Zeichnen.</translation>
    </message>
    <message>
        <source>Add check on this node</source>
        <translation>Prüfung an diesem Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Show in YAML</source>
        <translation>Im YAML zeigen</translation>
    </message>
    <message>
        <source>The YAML has an error in line %1.</source>
        <translation>Das YAML hat einen Fehler in Zeile %1.</translation>
    </message>
    <message>
        <source>The YAML has an error in line %1. This is the last version that could be read.</source>
        <translation>Das YAML hat einen Fehler in Zeile %1. Dies ist die letzte lesbare Fassung.</translation>
    </message>
    <message>
        <source>Tests name %1 of %2 nodes and %3 of %4 links. The others are shaded.</source>
        <translation>Tests nennen %1 von %2 Knoten und %3 von %4 Links. Die übrigen sind schattiert.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (one of %2 equal-cost paths)</source>
        <translation>%1 (einer von %2 Pfaden gleicher Kosten)</translation>
    </message>
    <message>
        <source>Edit the config</source>
        <translation>Konfiguration bearbeiten</translation>
    </message>
</context>
<context>
    <name>labgate::HistoryPane</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Compare with previous</source>
        <translation>Mit vorigem vergleichen</translation>
    </message>
    <message>
        <source>Show this run&apos;s verdicts and evidence in the list of checks</source>
        <translation>Urteile und Nachweise dieses Laufs in der Liste der Prüfungen zeigen</translation>
    </message>
    <message>
        <source>Or select any two runs, with Ctrl held</source>
        <translation>Oder wählen Sie mit gedrückter Strg-Taste zwei beliebige Läufe</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Select one run to see its verdicts, or two to compare them.</source>
        <translation>Wählen Sie einen Lauf, um seine Urteile zu sehen, oder zwei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Every gate, plan, compliance run and review is kept here, to open again or to compare.</source>
        <translation>Jedes Gate, jeder Planlauf, jeder Compliance-Lauf und jedes Review bleibt hier, zum erneuten Öffnen oder Vergleichen.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>Frühere Läufe</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>%1 of %2 learned</source>
        <translation>%1 von %2 gelernt</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 von %2 bestanden</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>labgate::HostKeyDialog</name>
    <message>
        <source>Unknown host keys</source>
        <translation>Unbekannte Host-Schlüssel</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Trust this host key?</source>
        <translation>Diesem Host-Schlüssel vertrauen?</translation>
    </message>
    <message>
        <source>Trust these %1 host keys?</source>
        <translation>Diesen %1 Host-Schlüsseln vertrauen?</translation>
    </message>
    <message>
        <source>Compare each fingerprint with the one that the device shows on its console. No password has been sent to them. Trusted keys are recorded in %1.</source>
        <translation>Vergleichen Sie jeden Fingerabdruck mit dem, den das Gerät auf seiner Konsole zeigt. Es wurde noch kein Passwort gesendet. Vertraute Schlüssel werden in %1 vermerkt.</translation>
    </message>
    <message>
        <source>Host keys</source>
        <translation>Host-Schlüssel</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;Trust and connect</source>
        <translation>&amp;Vertrauen und verbinden</translation>
    </message>
</context>
<context>
    <name>labgate::ImportActions</name>
    <message>
        <source>Choose one of the list.</source>
        <translation>Wählen Sie einen Eintrag der Liste.</translation>
    </message>
    <message>
        <source>Import FRR &amp;configs…</source>
        <translation>FRR-&amp;Konfigurationen importieren…</translation>
    </message>
    <message>
        <source>&amp;Fetch configs from a testbed…</source>
        <translation>Konfigurationen aus einem Testbed &amp;holen…</translation>
    </message>
    <message>
        <source>Import from container&amp;lab…</source>
        <translation>Aus container&amp;lab importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;pyATS testbed…</source>
        <translation>&amp;pyATS-Testbed importieren…</translation>
    </message>
    <message>
        <source>Export to container&amp;lab…</source>
        <translation>Nach container&amp;lab exportieren…</translation>
    </message>
    <message>
        <source>&amp;FRR installation…</source>
        <translation>&amp;FRR-Installation…</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml);;All files (*)</source>
        <translation>YAML-Dateien (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The testbed is imported. import-notes.txt beside it says where its passwords went.</source>
        <translation>Das Testbed ist importiert. import-notes.txt daneben sagt, wo seine Passwörter geblieben sind.</translation>
    </message>
    <message>
        <source>Import FRR configs</source>
        <translation>FRR-Konfigurationen importieren</translation>
    </message>
    <message>
        <source>Fetch configs from a testbed</source>
        <translation>Konfigurationen aus einem Testbed holen</translation>
    </message>
    <message>
        <source>Import from containerlab</source>
        <translation>Aus containerlab importieren</translation>
    </message>
    <message>
        <source>Where do the passwords go? They are never written to a file.</source>
        <translation>Wohin kommen die Passwörter? Sie werden nie in eine Datei geschrieben.</translation>
    </message>
    <message>
        <source>keychain, or variables for ${VAR} references</source>
        <translation>keychain, oder variables für ${VAR}-Verweise</translation>
    </message>
    <message>
        <source>Import a pyATS testbed</source>
        <translation>pyATS-Testbed importieren</translation>
    </message>
    <message>
        <source>The image for routers and stubs that name none.</source>
        <translation>Das Image für Router und Stubs, die keines nennen.</translation>
    </message>
    <message>
        <source>another image</source>
        <translation>ein anderes Image</translation>
    </message>
    <message>
        <source>The image for hosts, firewalls and switches. It needs iproute2 and nftables.</source>
        <translation>Das Image für Hosts, Firewalls und Switches. Es braucht iproute2 und nftables.</translation>
    </message>
    <message>
        <source>Export to containerlab</source>
        <translation>Nach containerlab exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Wrote %1/%2.</source>
        <translation>%1/%2 geschrieben.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>FRR installation</source>
        <translation>FRR-Installation</translation>
    </message>
    <message>
        <source>Use the machine&apos;s</source>
        <translation>Das des Rechners verwenden</translation>
    </message>
    <message>
        <source>Labs run this machine&apos;s own FRR.</source>
        <translation>Labs verwenden das FRR dieses Rechners.</translation>
    </message>
    <message>
        <source>Labs run the FRR in %1.</source>
        <translation>Labs verwenden das FRR in %1.</translation>
    </message>
    <message>
        <source>To match your routers&apos; version, choose the prefix of another build, or a folder with unpacked FRR packages.</source>
        <translation>Passend zur Version Ihrer Router wählen Sie das Präfix eines anderen Builds oder einen Ordner mit entpackten FRR-Paketen.</translation>
    </message>
    <message>
        <source>The next lab that boots runs that FRR.</source>
        <translation>Das nächste Lab startet mit diesem FRR.</translation>
    </message>
    <message>
        <source>The choice is stored, but $LABGATE_FRR overrides it.</source>
        <translation>Die Wahl ist gespeichert, aber $LABGATE_FRR hat Vorrang.</translation>
    </message>
    <message>
        <source>Compare with &amp;production…</source>
        <translation>Mit der &amp;Produktion vergleichen…</translation>
    </message>
</context>
<context>
    <name>labgate::ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Es kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>What to know</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>A trial boot, which takes a few seconds, finds the lines that this FRR or this kernel cannot honour.</source>
        <translation>Ein Probestart von wenigen Sekunden findet die Zeilen, die dieses FRR oder dieser Kernel nicht umsetzen kann.</translation>
    </message>
    <message>
        <source>Try the lab</source>
        <translation>Lab probieren</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>Schreiben nach</translation>
    </message>
    <message>
        <source>No file in this folder is overwritten.</source>
        <translation>Keine Datei in diesem Ordner wird überschrieben.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Import and boot</source>
        <translation>Importieren und starten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1. Questions without an answer: %2</source>
        <translation>%1. Fragen ohne Antwort: %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Vermutungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Lab limits</source>
        <translation>Grenzen des Labs</translation>
    </message>
    <message>
        <source>Booting the lab on trial…</source>
        <translation>Das Lab startet zur Probe…</translation>
    </message>
    <message>
        <source>The lab could not be tried: %1</source>
        <translation>Das Lab konnte nicht probiert werden: %1</translation>
    </message>
    <message>
        <source>The lab booted on trial, and honours every line.</source>
        <translation>Das Lab ist zur Probe gestartet und setzt jede Zeile um.</translation>
    </message>
    <message>
        <source>%1. Drag from one marked router to another to link them.</source>
        <translation>%1. Ziehen Sie von einem markierten Router zu einem anderen, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>No open port of %1 fits one of %2.</source>
        <translation>Kein offener Port von %1 passt zu einem von %2.</translation>
    </message>
    <message>
        <source>This FRR or this kernel cannot honour these lines, so the lab leaves them out. The files stay as they are, and every result says what was excluded.</source>
        <translation>Dieses FRR oder dieser Kernel kann diese Zeilen nicht umsetzen, daher lässt das Lab sie aus. Die Dateien bleiben, wie sie sind, und jedes Ergebnis nennt, was ausgeschlossen wurde.</translation>
    </message>
</context>
<context>
    <name>labgate::Inspector</name>
    <message>
        <source>Past run of %1</source>
        <translation>Früherer Lauf von %1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
</context>
<context>
    <name>labgate::InterpreterDialog</name>
    <message>
        <source>Python interpreter</source>
        <translation>Python-Interpreter</translation>
    </message>
    <message>
        <source>Which Python runs this project&apos;s jobs?</source>
        <translation>Welches Python führt die Jobs dieses Projekts aus?</translation>
    </message>
    <message>
        <source>A virtual environment&apos;s folder, or a program. The setting is yours alone, and is not stored in the project.</source>
        <translation>Der Ordner einer virtuellen Umgebung oder ein Programm. Die Einstellung gilt nur für Sie und wird nicht im Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>Interpreter</translation>
    </message>
    <message>
        <source>Choose a virtual environment</source>
        <translation>Virtuelle Umgebung auswählen</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
</context>
<context>
    <name>labgate::ItemPane</name>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Not in a plan</source>
        <translation>In keinem Plan</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Not applied. %1</source>
        <translation>Nicht übernommen. %1</translation>
    </message>
</context>
<context>
    <name>labgate::JobPane</name>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Parsed</source>
        <translation>Geparst</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Copy this catalogue entry into the project, and use the copy</source>
        <translation>Diesen Katalogeintrag ins Projekt kopieren und die Kopie verwenden</translation>
    </message>
    <message>
        <source>Send the job&apos;s read-only commands to this device</source>
        <translation>Die lesenden Befehle des Jobs an dieses Gerät senden</translation>
    </message>
    <message>
        <source>The job&apos;s text</source>
        <translation>Der Text des Jobs</translation>
    </message>
    <message>
        <source>Device to try it on</source>
        <translation>Gerät zum Ausprobieren</translation>
    </message>
    <message>
        <source>Click a value to make it the job&apos;s objects.</source>
        <translation>Klicken Sie auf einen Wert, um ihn zu den Objekten des Jobs zu machen.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird gefragt…</translation>
    </message>
    <message>
        <source>Try it to see what a device answers. That only reads.</source>
        <translation>Probieren Sie aus, was ein Gerät antwortet. Dabei wird nur gelesen.</translation>
    </message>
    <message>
        <source>The target has no device that this job suits.</source>
        <translation>Das Ziel hat kein Gerät, zu dem dieser Job passt.</translation>
    </message>
    <message>
        <source>1 object</source>
        <translation>1 Objekt</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>%1, %2 eligible</source>
        <translation>%1, %2 geeignet</translation>
    </message>
    <message>
        <source>Choose the objects</source>
        <translation>Objekte auswählen</translation>
    </message>
</context>
<context>
    <name>labgate::JobPicker</name>
    <message>
        <source>A check compares state with what was learned, a change acts on the objects that you choose, and a gate waits for a state.</source>
        <translation>Eine Prüfung vergleicht den Zustand mit dem Gelernten, eine Änderung wirkt auf die gewählten Objekte, und ein Gate wartet auf einen Zustand.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the jobs</source>
        <translation>Jobs filtern</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>In diesem Projekt</translation>
    </message>
    <message>
        <source>The group, with its %1 tests</source>
        <translation>Die Gruppe mit ihren %1 Tests</translation>
    </message>
    <message>
        <source>The test case again, with the same parameters</source>
        <translation>Der Testfall noch einmal, mit denselben Parametern</translation>
    </message>
    <message>
        <source>A new job of your own</source>
        <translation>Ein neuer eigener Job</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Compose it against live output</source>
        <translation>An echter Ausgabe entwerfen</translation>
    </message>
    <message>
        <source>Any platform</source>
        <translation>Jede Plattform</translation>
    </message>
    <message>
        <source>Catalogue: %1</source>
        <translation>Katalog: %1</translation>
    </message>
    <message>
        <source>The group, with its one test</source>
        <translation>Die Gruppe mit ihrem einen Test</translation>
    </message>
    <message>
        <source>Checks of the topology</source>
        <translation>Prüfungen der Topologie</translation>
    </message>
    <message>
        <source>All checks</source>
        <translation>Alle Prüfungen</translation>
    </message>
    <message>
        <source>Every check whose node the target has</source>
        <translation>Jede Prüfung, deren Knoten das Ziel hat</translation>
    </message>
    <message>
        <source>The checks with this tag</source>
        <translation>Die Prüfungen mit diesem Tag</translation>
    </message>
</context>
<context>
    <name>labgate::JsonTree</name>
    <message>
        <source>Answer as a tree</source>
        <translation>Antwort als Baum</translation>
    </message>
</context>
<context>
    <name>labgate::JsonTreeModel</name>
    <message>
        <source>Click to make a check of this value</source>
        <translation>Klicken, um aus diesem Wert eine Prüfung zu machen</translation>
    </message>
</context>
<context>
    <name>labgate::LabActions</name>
    <message>
        <source>Brought %1 up</source>
        <translation>%1 eingeschaltet</translation>
    </message>
    <message>
        <source>Took %1 down</source>
        <translation>%1 abgeschaltet</translation>
    </message>
    <message>
        <source>Set the loss on %1 to %2%</source>
        <translation>Verlust auf %1 auf %2% gesetzt</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>%1 gestartet</translation>
    </message>
    <message>
        <source>Stopped %1</source>
        <translation>%1 angehalten</translation>
    </message>
    <message>
        <source>Undid every fault</source>
        <translation>Alle Störungen aufgehoben</translation>
    </message>
    <message>
        <source>Capturing on %1</source>
        <translation>Mitschnitt auf %1</translation>
    </message>
    <message>
        <source>Saved an incomplete capture to %1 (packets: %2)</source>
        <translation>Unvollständiger Mitschnitt in %1 gespeichert (Pakete: %2)</translation>
    </message>
    <message>
        <source>Saved the capture to %1 (packets: %2)</source>
        <translation>Mitschnitt in %1 gespeichert (Pakete: %2)</translation>
    </message>
    <message>
        <source>Path: %1</source>
        <translation>Pfad: %1</translation>
    </message>
    <message>
        <source>Path: %1, then %2</source>
        <translation>Pfad: %1, dann %2</translation>
    </message>
</context>
<context>
    <name>labgate::LabController</name>
    <message>
        <source>The results were not saved</source>
        <translation>Die Ergebnisse wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Scenarios break things on purpose, so they run only on the lab.</source>
        <translation>Szenarien stören absichtlich und laufen deshalb nur im Lab.</translation>
    </message>
    <message>
        <source>Gate on a clean lab</source>
        <translation>Gate in frischem Lab</translation>
    </message>
    <message>
        <source>Gate on the testbed</source>
        <translation>Gate auf dem Testbed</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>%1 Prüfungen</translation>
    </message>
    <message>
        <source>%1 scenarios</source>
        <translation>%1 Szenarien</translation>
    </message>
    <message>
        <source>Something else is running. Wait for it, or stop it.</source>
        <translation>Es läuft schon etwas anderes. Warten Sie, oder halten Sie es an.</translation>
    </message>
    <message>
        <source>Boot the lab</source>
        <translation>Lab starten</translation>
    </message>
    <message>
        <source>No lab is up.</source>
        <translation>Kein Lab läuft.</translation>
    </message>
    <message>
        <source>The lab was shut down: %1</source>
        <translation>Das Lab wurde beendet: %1</translation>
    </message>
</context>
<context>
    <name>labgate::LabPage</name>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>This project has no topology</source>
        <translation>Dieses Projekt hat keine Topologie</translation>
    </message>
    <message>
        <source>With a lab whose nodes are named as your devices, you can rehearse everything on real routing software first.</source>
        <translation>Mit einem Lab, dessen Knoten wie Ihre Geräte heißen, können Sie alles zuerst auf echter Routing-Software proben.</translation>
    </message>
    <message>
        <source>Draw a lab</source>
        <translation>Lab zeichnen</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>&amp;YAML</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>Show or hide the &amp;checks</source>
        <translation>P&amp;rüfungen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show or hide the &amp;inspector</source>
        <translation>&amp;Inspektor ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show or hide the &amp;output</source>
        <translation>&amp;Ausgabe ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Open &amp;console</source>
        <translation>&amp;Konsole öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Nothing ran, because the file has errors. They are listed under Problems.</source>
        <translation>Nichts wurde ausgeführt, weil die Datei Fehler hat. Sie stehen unter Probleme.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not defined in the file.</source>
        <translation>&apos;%1&apos; ist in der Datei nicht definiert.</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>&amp;Config</source>
        <translation>&amp;Konfiguration</translation>
    </message>
</context>
<context>
    <name>labgate::LeftChanges</name>
    <message>
        <source>NOT RESTORED: %1</source>
        <translation>NICHT WIEDERHERGESTELLT: %1</translation>
    </message>
    <message>
        <source>Show the commands</source>
        <translation>Befehle zeigen</translation>
    </message>
    <message>
        <source>Set the journal aside</source>
        <translation>Journal beiseitelegen</translation>
    </message>
    <message>
        <source>That needs the testbed of the run: %1</source>
        <translation>Dazu ist das Testbed des Laufs nötig: %1</translation>
    </message>
    <message>
        <source>Changes &amp;in place</source>
        <translation>Änderungen &amp;in Kraft</translation>
    </message>
    <message>
        <source>That is undone, and the devices were read back.</source>
        <translation>Das ist zurückgenommen, und die Geräte wurden erneut gelesen.</translation>
    </message>
</context>
<context>
    <name>labgate::LivePreview</name>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Waiting for the run to end.</source>
        <translation>Warten auf das Ende des Laufs.</translation>
    </message>
    <message>
        <source>Real devices are read only when you ask.</source>
        <translation>Echte Geräte werden nur auf Ihren Wunsch gelesen.</translation>
    </message>
    <message>
        <source>No lab is up to try it on.</source>
        <translation>Es läuft kein Lab zum Ausprobieren.</translation>
    </message>
    <message>
        <source>The lab is behind the file.</source>
        <translation>Das Lab ist älter als die Datei.</translation>
    </message>
    <message>
        <source>A probe sends packets only when you ask.</source>
        <translation>Eine Sonde sendet Pakete nur auf Ihren Wunsch.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Holds right now</source>
        <translation>Gilt gerade</translation>
    </message>
    <message>
        <source>Does not hold right now: %1</source>
        <translation>Gilt gerade nicht: %1</translation>
    </message>
    <message>
        <source>Cannot be observed: %1</source>
        <translation>Nicht beobachtbar: %1</translation>
    </message>
    <message>
        <source>%1 (exploratory)</source>
        <translation>%1 (explorativ)</translation>
    </message>
    <message>
        <source>Now say what must be true of this output.</source>
        <translation>Geben Sie jetzt an, was für diese Ausgabe gelten muss.</translation>
    </message>
</context>
<context>
    <name>labgate::MainWindow</name>
    <message>
        <source>&amp;Run</source>
        <translation>Ausfüh&amp;ren</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Co&amp;mmands</source>
        <translation>Be&amp;fehle</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Checks</source>
        <translation>&amp;Prüfungen</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Lab</translation>
    </message>
    <message>
        <source>&amp;About Labgate</source>
        <translation>Ü&amp;ber Labgate</translation>
    </message>
    <message>
        <source>Labgate %1, built with Qt %2.</source>
        <translation>Labgate %1, erstellt mit Qt %2.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>As the &amp;desktop</source>
        <translation>Wie der &amp;Desktop</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>Dun&amp;kel</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
</context>
<context>
    <name>labgate::NewProjectDialog</name>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Create in</source>
        <translation>Anlegen in</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>A project is a folder with a topology.yaml, ready for git.</source>
        <translation>Ein Projekt ist ein Ordner mit einer topology.yaml, bereit für Git.</translation>
    </message>
</context>
<context>
    <name>labgate::NodeConfigFiles</name>
    <message>
        <source>The topology has no router or firewall &apos;%1&apos;.</source>
        <translation>Die Topologie hat keinen Router und keine Firewall „%1“.</translation>
    </message>
    <message>
        <source>Give %1 a config file</source>
        <translation>%1 eine Konfigurationsdatei geben</translation>
    </message>
    <message>
        <source>Nothing was applied, because of what is listed under Problems.</source>
        <translation>Wegen der Einträge unter „Probleme“ wurde nichts angewendet.</translation>
    </message>
    <message>
        <source>No lab is up.</source>
        <translation>Es läuft kein Labor.</translation>
    </message>
    <message>
        <source>The nodes, links or addresses have changed too. That takes a reboot of the lab.</source>
        <translation>Auch Knoten, Verbindungen oder Adressen haben sich geändert. Dafür muss das Labor neu starten.</translation>
    </message>
    <message>
        <source>First keep or discard what was typed at the console of %1.</source>
        <translation>Behalten oder verwerfen Sie zuerst, was an der Konsole von %1 eingegeben wurde.</translation>
    </message>
    <message>
        <source>Apply the configs</source>
        <translation>Konfigurationen anwenden</translation>
    </message>
    <message>
        <source>Keep the running config of %1</source>
        <translation>Laufende Konfiguration von %1 behalten</translation>
    </message>
    <message>
        <source>Discard what was typed</source>
        <translation>Eingaben verwerfen</translation>
    </message>
</context>
<context>
    <name>labgate::NodePane</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Mitschrift</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Command for %1</source>
        <translation>Befehl für %1</translation>
    </message>
    <message>
        <source>Answer as text</source>
        <translation>Antwort als Text</translation>
    </message>
    <message>
        <source>The command printed nothing.</source>
        <translation>Der Befehl hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Transcript of %1</source>
        <translation>Mitschrift von %1</translation>
    </message>
    <message>
        <source>Everything sent to %1, by checks or by you, shows here.</source>
        <translation>Alles, was Prüfungen oder Sie an %1 senden, erscheint hier.</translation>
    </message>
    <message>
        <source>Log of %1</source>
        <translation>Log von %1</translation>
    </message>
    <message>
        <source>The daemons of %1 have logged nothing. Only the lab&apos;s routers keep a log.</source>
        <translation>Die Daemons von %1 haben nichts protokolliert. Nur die Router des Labs führen ein Log.</translation>
    </message>
    <message>
        <source>… Save the answer to get all %1 of it.</source>
        <translation>… Speichern Sie die Antwort, um alle %1 zu erhalten.</translation>
    </message>
    <message>
        <source>The command ended with status %1.</source>
        <translation>Der Befehl endete mit Status %1.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Warten auf die Antwort…</translation>
    </message>
    <message>
        <source>Not read-only: will be refused</source>
        <translation>Nicht nur lesend: wird abgelehnt</translation>
    </message>
    <message>
        <source>Click a value to make a check</source>
        <translation>Wert anklicken, um eine Prüfung zu erstellen</translation>
    </message>
    <message>
        <source>Select text to make a check</source>
        <translation>Text markieren, um eine Prüfung zu erstellen</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Ask %1, to click a value (↓ suggests)</source>
        <translation>%1 fragen, um einen Wert anzuklicken (↓ schlägt vor)</translation>
    </message>
    <message>
        <source>Console of %1</source>
        <translation>Konsole von %1</translation>
    </message>
    <message>
        <source>%1 is a real device, so its console is read-only. Type a show command above.</source>
        <translation>%1 ist ein echtes Gerät, daher kann seine Konsole nur lesen. Geben Sie oben einen show-Befehl ein.</translation>
    </message>
    <message>
        <source>Opening the console…</source>
        <translation>Die Konsole wird geöffnet…</translation>
    </message>
    <message>
        <source>Press Enter to open the console.</source>
        <translation>Die Eingabetaste öffnet die Konsole.</translation>
    </message>
    <message>
        <source>Press Enter to boot the lab and open the console.</source>
        <translation>Die Eingabetaste startet das Labor und öffnet die Konsole.</translation>
    </message>
</context>
<context>
    <name>labgate::NotRestoredDialog</name>
    <message>
        <source>NOT RESTORED</source>
        <translation>NICHT WIEDERHERGESTELLT</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Commands for %1</source>
        <translation>Befehle für %1</translation>
    </message>
    <message>
        <source>These devices are still changed. Try Undo in the list of changes, or paste their commands by hand.</source>
        <translation>Diese Geräte sind noch geändert. Nehmen Sie das in der Liste der Änderungen zurück, oder fügen Sie die Befehle von Hand ein.</translation>
    </message>
    <message>
        <source>Paste this on %1, %2:</source>
        <translation>Fügen Sie dies auf %1 ein, %2:</translation>
    </message>
    <message>
        <source>Press Copy, which gives the hidden secrets too, and paste on %1, %2:</source>
        <translation>Drücken Sie Kopieren, was auch die verborgenen Geheimnisse liefert, und fügen Sie es auf %1 ein, %2:</translation>
    </message>
</context>
<context>
    <name>labgate::NoticeArea</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>labgate::OutputDock</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Find in the output</source>
        <translation>In der Ausgabe suchen</translation>
    </message>
    <message>
        <source>Copy the selection, or everything</source>
        <translation>Die Auswahl oder alles kopieren</translation>
    </message>
    <message>
        <source>Save the output</source>
        <translation>Ausgabe speichern</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Keep this console in view, beside the other tabs</source>
        <translation>Diese Konsole neben den anderen Reitern sichtbar lassen</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
</context>
<context>
    <name>labgate::PacketPane</name>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Filter the packets</source>
        <translation>Pakete filtern</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Filter as for tcpdump, such as: tcp port 179</source>
        <translation>Filter wie bei tcpdump, etwa: tcp port 179</translation>
    </message>
    <message>
        <source>Packets: %L1</source>
        <translation>Pakete: %L1</translation>
    </message>
    <message>
        <source>Packets: %L1 of %L2</source>
        <translation>Pakete: %L1 von %L2</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>capturing on %1</source>
        <translation>Mitschnitt an %1</translation>
    </message>
</context>
<context>
    <name>labgate::ParameterDocument</name>
    <message>
        <source>The JSON text has an error. Correct it first.</source>
        <translation>Der JSON-Text hat einen Fehler. Korrigieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>This edit cannot be made in the table. Make it in the JSON text.</source>
        <translation>Diese Bearbeitung ist in der Tabelle nicht möglich. Nehmen Sie sie im JSON-Text vor.</translation>
    </message>
    <message>
        <source>The text has changed meanwhile. Try again.</source>
        <translation>Der Text hat sich inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>%1 anwählen</translation>
    </message>
    <message>
        <source>Untick %1</source>
        <translation>%1 abwählen</translation>
    </message>
    <message>
        <source>Tick only the selection</source>
        <translation>Nur die Auswahl anwählen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Take current values</source>
        <translation>Aktuelle Werte übernehmen</translation>
    </message>
    <message>
        <source>Edit a knob</source>
        <translation>Stellwert bearbeiten</translation>
    </message>
</context>
<context>
    <name>labgate::ParameterGrid</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the candidates</source>
        <translation>Kandidaten filtern</translation>
    </message>
    <message>
        <source>Rows that have all of these words. A word with - before it must be absent.</source>
        <translation>Zeilen mit all diesen Wörtern. Ein Wort mit vorangestelltem - darf nicht vorkommen.</translation>
    </message>
    <message>
        <source>Rows to show</source>
        <translation>Angezeigte Zeilen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Angewählt</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Abgewählt</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Relearned</source>
        <translation>Neu gelernt</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Tick all rows shown</source>
        <translation>Alle angezeigten Zeilen anwählen</translation>
    </message>
    <message>
        <source>Untick all rows shown</source>
        <translation>Alle angezeigten Zeilen abwählen</translation>
    </message>
    <message>
        <source>Tick or untick the selection</source>
        <translation>Auswahl an- oder abwählen</translation>
    </message>
    <message>
        <source>Tick only the selection</source>
        <translation>Nur die Auswahl anwählen</translation>
    </message>
    <message>
        <source>Take the current values of the selection</source>
        <translation>Aktuelle Werte der Auswahl übernehmen</translation>
    </message>
</context>
<context>
    <name>labgate::ParameterModel</name>
    <message>
        <source>exists</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Last learning</source>
        <translation>Zuletzt gelernt</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>labgate::ParameterPane</name>
    <message>
        <source>Show the parameters as &amp;JSON</source>
        <translation>Parameter als &amp;JSON zeigen</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Nothing has been learned yet</source>
        <translation>Noch wurde nichts gelernt</translation>
    </message>
    <message>
        <source>Learning reads the target and lists what this test can work on. It changes nothing.</source>
        <translation>Das Lernen liest das Ziel und listet, womit dieser Test arbeiten kann. Es ändert nichts.</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>Stellwerte</translation>
    </message>
    <message>
        <source>Commands that will be sent</source>
        <translation>Befehle, die gesendet werden</translation>
    </message>
    <message>
        <source>%L1 of %L2 ticked</source>
        <translation>%L1 von %L2 angewählt</translation>
    </message>
    <message>
        <source>%L1 of them stale</source>
        <translation>davon %L1 veraltet</translation>
    </message>
    <message>
        <source>none of them stale</source>
        <translation>davon keine veraltet</translation>
    </message>
    <message>
        <source>learning found %L1 new, %L2 gone, %L3 different</source>
        <translation>beim Lernen %L1 neu, %L2 verschwunden, %L3 anders</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Every candidate is ticked, as learned. Untick what this change must leave alone.</source>
        <translation>Alle Kandidaten sind angewählt, wie gelernt. Wählen Sie ab, was diese Änderung nicht berühren darf.</translation>
    </message>
    <message>
        <source>The commands are not known beforehand</source>
        <translation>Die Befehle sind nicht vorab bekannt</translation>
    </message>
    <message>
        <source>A Python job shows what it sends only by running.</source>
        <translation>Ein Python-Job zeigt erst beim Ausführen, was er sendet.</translation>
    </message>
    <message>
        <source>Nothing can be sent</source>
        <translation>Nichts kann gesendet werden</translation>
    </message>
    <message>
        <source>%1 gets nothing. %2</source>
        <translation>%1 erhält nichts. %2</translation>
    </message>
    <message>
        <source>… and %L1 more. Preview shows them all.</source>
        <translation>… und %L1 weitere. Die Vorschau zeigt alle.</translation>
    </message>
    <message>
        <source>Nothing will be sent</source>
        <translation>Nichts wird gesendet</translation>
    </message>
    <message>
        <source>Will be sent to 1 device</source>
        <translation>Wird an 1 Gerät gesendet</translation>
    </message>
    <message>
        <source>Will be sent to %L1 devices</source>
        <translation>Wird an %L1 Geräte gesendet</translation>
    </message>
    <message>
        <source>The gate waits until all that is ticked is gone. Untick what will stay.</source>
        <translation>Das Gate wartet, bis alles Angehakte verschwunden ist. Wählen Sie ab, was bleibt.</translation>
    </message>
    <message>
        <source>The gate waits for these values, which are as learned. Edit those that the change alters.</source>
        <translation>Das Gate wartet auf diese Werte, die noch wie gelernt sind. Bearbeiten Sie jene, die die Änderung betrifft.</translation>
    </message>
</context>
<context>
    <name>labgate::PhaseFlow</name>
    <message>
        <source>It changes devices.</source>
        <translation>Sie ändert Geräte.</translation>
    </message>
    <message>
        <source>It runs after a failure or a stop too.</source>
        <translation>Sie läuft auch nach einem Fehlschlag oder Abbruch.</translation>
    </message>
    <message>
        <source>It waits for a person.</source>
        <translation>Sie wartet auf eine Person.</translation>
    </message>
    <message>
        <source>1 test</source>
        <translation>1 Test</translation>
    </message>
    <message>
        <source>%1 tests</source>
        <translation>%1 Tests</translation>
    </message>
    <message>
        <source>It runs only after a failure or a stop.</source>
        <translation>Sie läuft nur nach einem Fehlschlag oder Abbruch.</translation>
    </message>
</context>
<context>
    <name>labgate::PlanEditing</name>
    <message>
        <source>Create a pla&amp;n…</source>
        <translation>Pla&amp;n anlegen…</translation>
    </message>
    <message>
        <source>Add a &amp;test case…</source>
        <translation>&amp;Testfall hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;group…</source>
        <translation>&amp;Gruppe hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Add a phase…</source>
        <translation>&amp;Phase hinzufügen…</translation>
    </message>
    <message>
        <source>Add a scenar&amp;io…</source>
        <translation>Szenar&amp;io hinzufügen…</translation>
    </message>
    <message>
        <source>Choose another &amp;job…</source>
        <translation>Anderen &amp;Job wählen…</translation>
    </message>
    <message>
        <source>Re&amp;move from the plan</source>
        <translation>Aus de&amp;m Plan entfernen</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Anderer…</translation>
    </message>
    <message>
        <source>What does the plan do first?</source>
        <translation>Was tut der Plan zuerst?</translation>
    </message>
    <message>
        <source>What does the new test case do?</source>
        <translation>Was tut der neue Testfall?</translation>
    </message>
    <message>
        <source>What does the new group start with?</source>
        <translation>Womit beginnt die neue Gruppe?</translation>
    </message>
    <message>
        <source>What does the new phase do?</source>
        <translation>Was tut die neue Phase?</translation>
    </message>
    <message>
        <source>What does the new scenario do first?</source>
        <translation>Was tut das neue Szenario zuerst?</translation>
    </message>
    <message>
        <source>What does %1 do?</source>
        <translation>Was tut %1?</translation>
    </message>
    <message>
        <source>Choose a job</source>
        <translation>Job auswählen</translation>
    </message>
    <message>
        <source>Start &amp;from a template…</source>
        <translation>Mit einer &amp;Vorlage beginnen…</translation>
    </message>
</context>
<context>
    <name>labgate::PlanGuide</name>
    <message>
        <source>This change is the baseline now. The next one starts in Review.</source>
        <translation>Diese Änderung ist jetzt der Ausgangsstand. Die nächste beginnt im Review.</translation>
    </message>
    <message>
        <source>The gate %1 learns what to wait for from a rehearsal on a clean lab.</source>
        <translation>Das Gate %1 lernt aus einer Probe in einem frischen Labor, worauf es warten soll.</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>The devices have this change, and the project&apos;s configs do not yet.</source>
        <translation>Die Geräte haben diese Änderung, die Konfigurationen des Projekts noch nicht.</translation>
    </message>
    <message>
        <source>Make this the baseline…</source>
        <translation>Zum Ausgangsstand machen…</translation>
    </message>
    <message>
        <source>Next, run it on the real devices. You see every command before it is sent.</source>
        <translation>Führen Sie sie nun auf den echten Geräten aus. Sie sehen jeden Befehl, bevor er gesendet wird.</translation>
    </message>
    <message>
        <source>Run on the testbed…</source>
        <translation>Im Testbed ausführen…</translation>
    </message>
    <message>
        <source>To run it on the real devices, list them in a testbed under their nodes&apos; names.</source>
        <translation>Um sie auf den echten Geräten auszuführen, tragen Sie diese unter den Namen ihrer Knoten in ein Testbed ein.</translation>
    </message>
    <message>
        <source>Open the testbed</source>
        <translation>Testbed öffnen</translation>
    </message>
    <message>
        <source>The files have changed since the sign-off. This plan still sends the change as it was then.</source>
        <translation>Die Dateien haben sich seit der Freigabe geändert. Dieser Plan sendet die Änderung noch so, wie sie damals war.</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>Erneut prüfen</translation>
    </message>
</context>
<context>
    <name>labgate::PlanOutline</name>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>In no phase</source>
        <translation>In keiner Phase</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>no job</source>
        <translation>kein Job</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>hält an</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>after a failure</source>
        <translation>nach einem Fehlschlag</translation>
    </message>
</context>
<context>
    <name>labgate::PlanPage</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>Noch kein Plan</translation>
    </message>
    <message>
        <source>A plan checks the network, makes a change, and checks again.
Rehearse it on the lab, then run the same files on real devices.</source>
        <translation>Ein Plan prüft das Netz, nimmt eine Änderung vor und prüft erneut.
Proben Sie ihn im Lab, und führen Sie dann dieselben Dateien auf echten Geräten aus.</translation>
    </message>
    <message>
        <source>The project&apos;s plan</source>
        <translation>Plan des Projekts</translation>
    </message>
    <message>
        <source>The testbed still has %1, so the plan and its parameters keep the old name too.</source>
        <translation>Das Testbed hat noch %1, deshalb behalten auch der Plan und seine Parameter den alten Namen.</translation>
    </message>
    <message>
        <source>Rename it in the plan</source>
        <translation>Im Plan umbenennen</translation>
    </message>
    <message>
        <source>The plan&apos;s files keep the old name</source>
        <translation>Die Dateien des Plans behalten den alten Namen</translation>
    </message>
    <message>
        <source>The new name is in these files too: %1.</source>
        <translation>Der neue Name steht auch in diesen Dateien: %1.</translation>
    </message>
</context>
<context>
    <name>labgate::PlanProject</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>%1 already exists, with other parameters.</source>
        <translation>%1 existiert bereits, mit anderen Parametern.</translation>
    </message>
    <message>
        <source>The job %1 has errors.</source>
        <translation>Der Job %1 hat Fehler.</translation>
    </message>
    <message>
        <source>The plan has no test case &apos;%1&apos;.</source>
        <translation>Der Plan hat keinen Testfall &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The plan has no file to add to.</source>
        <translation>Der Plan hat keine Datei, die sich ergänzen ließe.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>labgate::PlanRunner</name>
    <message>
        <source>the plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Preview %1</source>
        <translation>Vorschau: %1</translation>
    </message>
    <message>
        <source>Learn %1</source>
        <translation>Lernen: %1</translation>
    </message>
    <message>
        <source>Rehearse and learn %1</source>
        <translation>Proben und lernen: %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf: %1</translation>
    </message>
    <message>
        <source>Nothing ran, because the plan has errors. They are listed under Problems.</source>
        <translation>Nichts wurde ausgeführt, weil der Plan Fehler hat. Sie stehen unter Probleme.</translation>
    </message>
    <message>
        <source>The results were not saved</source>
        <translation>Die Ergebnisse wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the running configs</source>
        <translation>Laufende Konfigurationen speichern</translation>
    </message>
    <message>
        <source>Undo changes</source>
        <translation>Änderungen zurücknehmen</translation>
    </message>
</context>
<context>
    <name>labgate::PlanRuns</name>
    <message>
        <source>&amp;Run plan</source>
        <translation>Plan ausfüh&amp;ren</translation>
    </message>
    <message>
        <source>Run the &amp;selected part</source>
        <translation>Au&amp;sgewählten Teil ausführen</translation>
    </message>
    <message>
        <source>Run plan on a &amp;clean lab</source>
        <translation>Plan in fris&amp;chem Lab ausführen</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>Pre&amp;view the selected part</source>
        <translation>V&amp;orschau des ausgewählten Teils</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>L&amp;earn the selected part</source>
        <translation>Ausgewählten Teil l&amp;ernen</translation>
    </message>
    <message>
        <source>Re&amp;hearse on a clean lab, and learn each phase</source>
        <translation>In frischem Lab &amp;proben und jede Phase lernen</translation>
    </message>
    <message>
        <source>Open the rep&amp;ort</source>
        <translation>&amp;Bericht öffnen</translation>
    </message>
    <message>
        <source>P&amp;ython interpreter…</source>
        <translation>P&amp;ython-Interpreter…</translation>
    </message>
    <message>
        <source>Run the whole plan on the target</source>
        <translation>Den ganzen Plan auf dem Ziel ausführen</translation>
    </message>
    <message>
        <source>Read every precondition, and show exactly what would be sent (F7)</source>
        <translation>Jede Vorbedingung lesen und genau zeigen, was gesendet würde (F7)</translation>
    </message>
    <message>
        <source>Read the target, and merge what it shows into every test&apos;s parameters (Ctrl+Shift+L)</source>
        <translation>Das Ziel lesen und seinen Zustand in die Parameter jedes Tests einarbeiten (Strg+Umschalt+L)</translation>
    </message>
    <message>
        <source>Learn this test</source>
        <translation>Diesen Test lernen</translation>
    </message>
    <message>
        <source>Run the whole scenario</source>
        <translation>Das ganze Szenario ausführen</translation>
    </message>
    <message>
        <source>Run only the selection</source>
        <translation>Nur die Auswahl ausführen</translation>
    </message>
    <message>
        <source>Read the project&apos;s Python code</source>
        <translation>Den Python-Code des Projekts lesen</translation>
    </message>
    <message>
        <source>Stopped after %1: %2</source>
        <translation>Angehalten nach %1: %2</translation>
    </message>
    <message>
        <source>Ended after %1: %2</source>
        <translation>Beendet nach %1: %2</translation>
    </message>
    <message>
        <source>The report is %1</source>
        <translation>Der Bericht ist %1</translation>
    </message>
    <message>
        <source>It leaves out phases on which the change depends: %1.</source>
        <translation>Sie lässt Phasen aus, von denen die Änderung abhängt: %1.</translation>
    </message>
    <message>
        <source>It leaves out the restore %1, so the change will stay.</source>
        <translation>Sie lässt die Wiederherstellung %1 aus, daher bleibt die Änderung bestehen.</translation>
    </message>
    <message>
        <source>Change devices with only this part of the scenario?</source>
        <translation>Geräte nur mit diesem Teil des Szenarios ändern?</translation>
    </message>
</context>
<context>
    <name>labgate::PreviewDialog</name>
    <message>
        <source>%1, in phase %2</source>
        <translation>%1, in Phase %2</translation>
    </message>
    <message>
        <source>To undo it:</source>
        <translation>Zur Rücknahme:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 — does not hold, so nothing would be sent to this device</source>
        <translation>%1 — gilt nicht, daher würde an dieses Gerät nichts gesendet</translation>
    </message>
    <message>
        <source>%1 — not yet; it is checked when its turn comes</source>
        <translation>%1 — noch nicht; es wird geprüft, wenn es an der Reihe ist</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>There are no commands to show</source>
        <translation>Es gibt keine Befehle zu zeigen</translation>
    </message>
    <message>
        <source>Undo these changes on the lab?</source>
        <translation>Diese Änderungen im Lab zurücknehmen?</translation>
    </message>
    <message>
        <source>This would be sent to the lab</source>
        <translation>Dies würde an das Lab gesendet</translation>
    </message>
    <message>
        <source>1 real device</source>
        <translation>1 echtes Gerät</translation>
    </message>
    <message>
        <source>%1 real devices</source>
        <translation>%1 echte Geräte</translation>
    </message>
    <message>
        <source>Undo these changes on %1?</source>
        <translation>Diese Änderungen zurücknehmen (%1)?</translation>
    </message>
    <message>
        <source>Send this to %1?</source>
        <translation>Dies an %1 senden?</translation>
    </message>
    <message>
        <source>The run is waiting to send this, which could not be listed beforehand. If you cancel, it is not sent.</source>
        <translation>Der Lauf will dies senden; es ließ sich nicht vorab auflisten. Wenn Sie abbrechen, wird es nicht gesendet.</translation>
    </message>
    <message>
        <source>The run left these changes in place. This puts back the values that were read before them. If you cancel, they stay.</source>
        <translation>Der Lauf hat diese Änderungen hinterlassen. Dies stellt die zuvor gelesenen Werte wieder her. Wenn Sie abbrechen, bleiben sie bestehen.</translation>
    </message>
    <message>
        <source>Nothing has been changed yet. Each precondition is read again just before its commands are sent.</source>
        <translation>Noch wurde nichts geändert. Jede Vorbedingung wird unmittelbar vor dem Senden ihrer Befehle erneut gelesen.</translation>
    </message>
    <message>
        <source>Commands, by test and device</source>
        <translation>Befehle, nach Test und Gerät</translation>
    </message>
    <message>
        <source>I have &amp;read the warnings</source>
        <translation>Ich habe die Warnungen &amp;gelesen</translation>
    </message>
    <message>
        <source>&amp;Undo them</source>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Run on the lab</source>
        <translation>Im &amp;Lab ausführen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Ausfüh&amp;ren</translation>
    </message>
    <message>
        <source>&amp;Approve and send</source>
        <translation>Genehmigen und &amp;senden</translation>
    </message>
    <message>
        <source>Co&amp;py as text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>What Python jobs send cannot be listed beforehand. On real devices, each of their changes waits for your approval.</source>
        <translation>Was Python-Jobs senden, lässt sich nicht vorab auflisten. Auf echten Geräten wartet jede ihrer Änderungen auf Ihre Genehmigung.</translation>
    </message>
    <message>
        <source>Overwrite what has changed since the run?</source>
        <translation>Überschreiben, was sich seit dem Lauf geändert hat?</translation>
    </message>
    <message>
        <source>These settings are no longer as the run left them. If you cancel, they stay as they are now.</source>
        <translation>Diese Einstellungen sind nicht mehr so, wie der Lauf sie hinterlassen hat. Wenn Sie abbrechen, bleiben sie, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>This saves the whole running config, also what others have changed.</source>
        <translation>Dies speichert die ganze laufende Konfiguration, auch was andere geändert haben.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
</context>
<context>
    <name>labgate::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Mistakes in the file show here as you edit.</source>
        <translation>Fehler in der Datei erscheinen hier beim Bearbeiten.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
</context>
<context>
    <name>labgate::ProjectActions</name>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;project folder…</source>
        <translation>&amp;Projektordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the topology &amp;as…</source>
        <translation>Topologie speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Project files (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Projektdateien (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A run is changing devices. Let it end, or stop it so that it can restore them.</source>
        <translation>Ein Lauf ändert gerade Geräte. Lassen Sie ihn enden, oder halten Sie ihn an, damit er sie wiederherstellen kann.</translation>
    </message>
    <message>
        <source>Stop the run</source>
        <translation>Lauf anhalten</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Keep what was typed on %1?</source>
        <translation>Behalten, was auf %1 eingegeben wurde?</translation>
    </message>
    <message>
        <source>It is not in the project yet, and is lost if you do not.</source>
        <translation>Es steht noch nicht im Projekt und geht sonst verloren.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>labgate::QuestionList</name>
    <message>
        <source>The grey text is used unless you enter %1.</source>
        <translation>Der graue Text gilt, sofern Sie nichts eingeben. Erwartet: %1.</translation>
    </message>
    <message>
        <source>Enter %1.</source>
        <translation>Erwartet: %1.</translation>
    </message>
    <message>
        <source>Choose a saved table</source>
        <translation>Gespeicherte Tabelle wählen</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>labgate::ResultPane</name>
    <message>
        <source>… and %1 more, which the report has.</source>
        <translation>… und %1 weitere, die im Bericht stehen.</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Erwartet: %1</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>Beobachtet: %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Nothing was sent</source>
        <translation>Nichts wurde gesendet</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>Testfall</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The files or the target have changed since.</source>
        <translation>Die Dateien oder das Ziel haben sich seither geändert.</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Show this line</source>
        <translation>Diese Zeile zeigen</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>verworfen</translation>
    </message>
</context>
<context>
    <name>labgate::ResultView</name>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>%1 commands</source>
        <translation>%1 Befehle</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>Run it in the node&apos;s console</source>
        <translation>In der Konsole des Knotens ausführen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>Keine Ausgabe</translation>
    </message>
    <message>
        <source>Shortened to the part that decided.</source>
        <translation>Auf den entscheidenden Teil gekürzt.</translation>
    </message>
    <message>
        <source>Go to its definition</source>
        <translation>Zur Definition</translation>
    </message>
</context>
<context>
    <name>labgate::ReviewMode</name>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Parts of the review</source>
        <translation>Teile des Reviews</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Not reviewed yet</source>
        <translation>Noch kein Review</translation>
    </message>
    <message>
        <source>A review boots the network, applies your change to it, and shows everything that is different afterwards.</source>
        <translation>Ein Review startet das Netz, wendet Ihre Änderung an und zeigt alles, was danach anders ist.</translation>
    </message>
    <message>
        <source>The review broke off</source>
        <translation>Das Review brach ab</translation>
    </message>
    <message>
        <source>Mend the cause, and review again.</source>
        <translation>Beheben Sie die Ursache, und starten Sie das Review erneut.</translation>
    </message>
    <message>
        <source>A review needs a topology</source>
        <translation>Ein Review braucht eine Topologie</translation>
    </message>
    <message>
        <source>Draw or import one in Lab mode, and come back to change it.</source>
        <translation>Zeichnen oder importieren Sie eine im Lab-Modus, und kommen Sie zurück, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Sweep failures</source>
        <translation>Ausfälle durchspielen</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Open evidence</source>
        <translation>Nachweis öffnen</translation>
    </message>
    <message>
        <source>Copy summary for a pull request</source>
        <translation>Zusammenfassung für einen Pull-Request kopieren</translation>
    </message>
    <message>
        <source>Save, apply the change to a lab, and show what it alters</source>
        <translation>Speichern, die Änderung auf ein Lab anwenden und ihre Wirkung zeigen</translation>
    </message>
    <message>
        <source>Review, and also take each link and router down in turn</source>
        <translation>Review, und dazu jeden Link und Router der Reihe nach ausfallen lassen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Checks (%1 untested)</source>
        <translation>Prüfungen (%1 ungetestet)</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Review to see whether the sign-off by %1 still holds.</source>
        <translation>Ein Review zeigt, ob die Freigabe von %1 noch gilt.</translation>
    </message>
    <message>
        <source>Edit a config, then review what that alters.</source>
        <translation>Bearbeiten Sie eine Konfiguration, und sehen Sie im Review die Wirkung.</translation>
    </message>
    <message>
        <source>The files have changed, so the sign-off is void. Review again.</source>
        <translation>Die Dateien haben sich geändert, die Freigabe ist ungültig. Starten Sie das Review erneut.</translation>
    </message>
    <message>
        <source>The files have changed since this review. Review again.</source>
        <translation>Die Dateien haben sich seit diesem Review geändert. Starten Sie es erneut.</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>The change sends nothing to any device. The sign-off is void once its files change.</source>
        <translation>Die Änderung sendet an kein Gerät etwas. Die Freigabe verfällt, sobald sich ihre Dateien ändern.</translation>
    </message>
    <message>
        <source>Signing off writes a change job with these commands and their rollback. It sends nothing now, and refuses to run on a device that has drifted.</source>
        <translation>Die Freigabe schreibt einen Änderungsjob mit diesen Befehlen und ihrer Rücknahme. Sie sendet jetzt nichts; der Job verweigert den Lauf auf einem Gerät, das inzwischen abweicht.</translation>
    </message>
    <message>
        <source>Points that the lab could not test: %1. They are listed under Checks.</source>
        <translation>Punkte, die das Lab nicht testen konnte: %1. Sie stehen unter Prüfungen.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Added to %1: %2.</source>
        <translation>Zu %1 hinzugefügt: %2.</translation>
    </message>
    <message>
        <source>Replace the config</source>
        <translation>Konfiguration ersetzen</translation>
    </message>
    <message>
        <source>Merge it in</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Open as plan</source>
        <translation>Als Plan öffnen</translation>
    </message>
    <message>
        <source>Make this the baseline…</source>
        <translation>Zum Ausgangsstand machen…</translation>
    </message>
    <message>
        <source>Make this change the baseline?</source>
        <translation>Diese Änderung zum Ausgangsstand machen?</translation>
    </message>
    <message>
        <source>The project&apos;s configs take on the change, so that the lab is like the real network again. Nothing is sent to a device.</source>
        <translation>Die Konfigurationen des Projekts übernehmen die Änderung, damit das Labor wieder dem echten Netz gleicht. An Geräte wird nichts gesendet.</translation>
    </message>
    <message>
        <source>Make it the baseline</source>
        <translation>Zum Ausgangsstand machen</translation>
    </message>
    <message>
        <source>No run of its plan on this machine has left the change on real devices. Go on only if they have it by other means, or the lab will be unlike the real network.</source>
        <translation>Kein Lauf ihres Plans auf diesem Rechner hat die Änderung auf echten Geräten hinterlassen. Fahren Sie nur fort, wenn die Geräte sie auf anderem Weg erhalten haben. Sonst weicht das Labor vom echten Netz ab.</translation>
    </message>
</context>
<context>
    <name>labgate::ReviewSession</name>
    <message>
        <source>Choose how the change is written</source>
        <translation>Wählen, wie die Änderung geschrieben wird</translation>
    </message>
    <message>
        <source>Begin a candidate for %1</source>
        <translation>Kandidaten für %1 beginnen</translation>
    </message>
    <message>
        <source>Lines to add to %1</source>
        <translation>Neue Zeilen für %1</translation>
    </message>
    <message>
        <source>There is no change to review yet. Choose a node and edit its config.</source>
        <translation>Es gibt noch keine Änderung für ein Review. Wählen Sie einen Knoten, und bearbeiten Sie seine Konfiguration.</translation>
    </message>
    <message>
        <source>Name the git revision to compare with.</source>
        <translation>Nennen Sie die Git-Revision für den Vergleich.</translation>
    </message>
    <message>
        <source>Review and failure sweep</source>
        <translation>Review mit Ausfällen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n difference(s)</source>
        <translation>
            <numerusform>%n Unterschied markieren</numerusform>
            <numerusform>%n Unterschiede markieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Add checks from the review</source>
        <translation>Prüfungen aus dem Review hinzufügen</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>That change is the baseline already.</source>
        <translation>Diese Änderung ist schon der Ausgangsstand.</translation>
    </message>
    <message>
        <source>The project&apos;s files already hold this change. Commit them to make it the baseline.</source>
        <translation>Die Dateien des Projekts enthalten diese Änderung schon. Committen Sie sie, um sie zum Ausgangsstand zu machen.</translation>
    </message>
    <message>
        <source>The config of %1 was edited in the meantime, so nothing was changed.</source>
        <translation>Die Konfiguration von %1 wurde inzwischen bearbeitet, deshalb wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Make the change the baseline</source>
        <translation>Änderung zum Ausgangsstand machen</translation>
    </message>
    <message>
        <source>Both %1 and %2 have a candidate. Delete one of the two files in %3.</source>
        <translation>Sowohl %1 als auch %2 hat einen Kandidaten. Löschen Sie eine der beiden Dateien in %3.</translation>
    </message>
</context>
<context>
    <name>labgate::RunActions</name>
    <message>
        <source>Run &amp;gate</source>
        <translation>&amp;Gate ausführen</translation>
    </message>
    <message>
        <source>Run all checks on the &amp;warm lab</source>
        <translation>Alle Prüfungen im &amp;laufenden Lab ausführen</translation>
    </message>
    <message>
        <source>Run gate on &amp;all scenarios</source>
        <translation>Gate mit allen S&amp;zenarien ausführen</translation>
    </message>
    <message>
        <source>Run &amp;failed again</source>
        <translation>&amp;Fehlgeschlagene wiederholen</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Undo all faults</source>
        <translation>Alle &amp;Störungen aufheben</translation>
    </message>
    <message>
        <source>&amp;Shut down the lab</source>
        <translation>Lab &amp;beenden</translation>
    </message>
    <message>
        <source>Run every check from a clean start, and save the results</source>
        <translation>Jede Prüfung nach frischem Start ausführen und die Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Re&amp;boot lab</source>
        <translation>Lab &amp;neu starten</translation>
    </message>
    <message>
        <source>&amp;Boot lab</source>
        <translation>Lab s&amp;tarten</translation>
    </message>
</context>
<context>
    <name>labgate::RunPane</name>
    <message>
        <source>Output of runs</source>
        <translation>Ausgabe der Läufe</translation>
    </message>
    <message>
        <source>A run shows here as it goes: each command, its answer and the verdicts.</source>
        <translation>Ein Lauf erscheint hier, während er läuft: jeder Befehl, seine Antwort und die Urteile.</translation>
    </message>
    <message>
        <source>Settled in %1</source>
        <translation>Stabil nach %1</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>Szenario %1</translation>
    </message>
    <message>
        <source>    … %1 more</source>
        <translation>    … %1 weitere</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Results are in %1</source>
        <translation>Die Ergebnisse liegen in %1</translation>
    </message>
    <message>
        <source>%1, at the same time</source>
        <translation>%1, gleichzeitig</translation>
    </message>
</context>
<context>
    <name>labgate::RunWatch</name>
    <message>
        <source>What the gate waits for</source>
        <translation>Worauf das Gate wartet</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht länger warten</translation>
    </message>
    <message>
        <source>The gate %1 is waiting: %2 of %3 rows hold, and %4 is left.</source>
        <translation>Das Gate %1 wartet: %2 von %3 Zeilen stimmen, und es bleiben %4.</translation>
    </message>
</context>
<context>
    <name>labgate::ScenarioInspector</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Add a step after the selected one</source>
        <translation>Schritt nach dem ausgewählten hinzufügen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Schritt nach oben</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Schritt nach unten</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Den Schritt entfernen</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Select a step to edit it.</source>
        <translation>Wählen Sie einen Schritt zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Remove step</source>
        <translation>Schritt entfernen</translation>
    </message>
</context>
<context>
    <name>labgate::SecretDialog</name>
    <message>
        <source>&amp;Keep it in the keychain</source>
        <translation>Im &amp;Schlüsselbund speichern</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>It is needed for %1, and is never written to a file.</source>
        <translation>Es wird für %1 gebraucht und nie in eine Datei geschrieben.</translation>
    </message>
    <message>
        <source>The last one was rejected.</source>
        <translation>Die letzte Eingabe wurde abgelehnt.</translation>
    </message>
</context>
<context>
    <name>labgate::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>next</source>
        <translation>nächster</translation>
    </message>
</context>
<context>
    <name>labgate::StreamView</name>
    <message>
        <source>… %1 left out</source>
        <translation>… %1 ausgelassen</translation>
    </message>
</context>
<context>
    <name>labgate::TemplateDialog</name>
    <message>
        <source>Start from a template</source>
        <translation>Mit einer Vorlage beginnen</translation>
    </message>
    <message>
        <source>This writes a scenario that you can edit and rehearse. It sends nothing.</source>
        <translation>Dies schreibt ein Szenario, das Sie bearbeiten und proben können. Es sendet nichts.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Drain and restore a link</source>
        <translation>Eine Verbindung entlasten und wiederherstellen</translation>
    </message>
    <message>
        <source>Drain and restore a router</source>
        <translation>Einen Router entlasten und wiederherstellen</translation>
    </message>
    <message>
        <source>Clear a BGP peer</source>
        <translation>Einen BGP-Peer zurücksetzen</translation>
    </message>
    <message>
        <source>Ship a reviewed change</source>
        <translation>Eine geprüfte Änderung ausrollen</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Wofür sie gilt</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>No change is signed off yet. Review one, and sign it off.</source>
        <translation>Noch ist keine Änderung freigegeben. Prüfen Sie eine, und geben Sie sie frei.</translation>
    </message>
    <message>
        <source>Its plan has the topology&apos;s checks before and after, a gate and an undo.</source>
        <translation>Ihr Plan hat die Prüfungen der Topologie davor und danach, ein Gate und eine Rücknahme.</translation>
    </message>
    <message>
        <source>The topology has no FRR routers whose OSPF or BGP suits this.</source>
        <translation>Die Topologie hat keine FRR-Router, deren OSPF oder BGP dazu passt.</translation>
    </message>
</context>
<context>
    <name>labgate::TerminalView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>labgate::TestbedFile</name>
    <message>
        <source>Another program has changed the file. This is its new content; make your edit again.</source>
        <translation>Ein anderes Programm hat die Datei geändert. Dies ist ihr neuer Inhalt; wiederholen Sie Ihre Bearbeitung.</translation>
    </message>
</context>
<context>
    <name>labgate::TestbedGraph</name>
    <message>
        <source>Draw the testbed</source>
        <translation>Testbed zeichnen</translation>
    </message>
    <message>
        <source>Its links come from LLDP and addresses. That only reads.</source>
        <translation>Die Verbindungen ergeben sich aus LLDP und Adressen. Dabei wird nur gelesen.</translation>
    </message>
    <message>
        <source>Read the devices</source>
        <translation>Geräte lesen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 ausgefallen</translation>
    </message>
    <message>
        <source>down</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>Devices: %1, links: %2, as of %3</source>
        <translation>Geräte: %1, Verbindungen: %2, Stand: %3</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Erneut lesen</translation>
    </message>
</context>
<context>
    <name>labgate::TestbedMode</name>
    <message>
        <source>Testbed</source>
        <translation>Testbed</translation>
    </message>
</context>
<context>
    <name>labgate::TestbedPane</name>
    <message>
        <source>&amp;Test connections</source>
        <translation>&amp;Verbindungen testen</translation>
    </message>
    <message>
        <source>Test this &amp;device</source>
        <translation>Dieses &amp;Gerät testen</translation>
    </message>
    <message>
        <source>&amp;Stop testing</source>
        <translation>Test an&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Add a device</source>
        <translation>Gerät hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;Remove this device</source>
        <translation>Dieses Gerät &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Create testbed</source>
        <translation>Testbed an&amp;legen</translation>
    </message>
    <message>
        <source>&amp;Use another testbed…</source>
        <translation>&amp;Anderes Testbed verwenden…</translation>
    </message>
    <message>
        <source>Use a testbed</source>
        <translation>Testbed verwenden</translation>
    </message>
    <message>
        <source>Testbeds (*.yaml *.yml)</source>
        <translation>Testbeds (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>No testbed yet</source>
        <translation>Noch kein Testbed</translation>
    </message>
    <message>
        <source>A testbed says how to reach your real devices. The checks that you rehearsed in the lab then run on the devices of the same names, and only read.</source>
        <translation>Ein Testbed sagt, wie Ihre echten Geräte erreichbar sind. Die im Lab geprobten Prüfungen laufen dann auf den gleichnamigen Geräten und lesen nur.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>Was bearbeitet wird</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>%1
Each edit is saved at once.</source>
        <translation>%1
Jede Bearbeitung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>1 device</source>
        <translation>1 Gerät</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 Geräte</translation>
    </message>
    <message>
        <source>%1 reached</source>
        <translation>%1 erreicht</translation>
    </message>
    <message>
        <source>%1 not reached</source>
        <translation>%1 nicht erreicht</translation>
    </message>
    <message>
        <source>%1 connecting</source>
        <translation>%1 im Aufbau</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>Add a device</source>
        <translation>Gerät hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Use saved &amp;output…</source>
        <translation>Gespeicherte &amp;Ausgabe verwenden …</translation>
    </message>
    <message>
        <source>Use a folder of saved output</source>
        <translation>Einen Ordner mit gespeicherter Ausgabe verwenden</translation>
    </message>
    <message>
        <source>saved output, which answers in their place</source>
        <translation>gespeicherte Ausgabe, die an ihrer Stelle antwortet</translation>
    </message>
</context>
<context>
    <name>labgate::TextDocument</name>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>%1 was changed by another program since it was opened.</source>
        <translation>%1 wurde seit dem Öffnen von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Recover unsaved changes</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
</context>
<context>
    <name>labgate::TimelinePage</name>
    <message>
        <source>No steps to play</source>
        <translation>Keine Schritte zum Abspielen</translation>
    </message>
    <message>
        <source>A change is played here if it sends commands, and leaves nodes, links and addresses as they are.</source>
        <translation>Eine Änderung wird hier abgespielt, wenn sie Befehle sendet und Knoten, Links und Adressen unverändert lässt.</translation>
    </message>
    <message>
        <source>What is played</source>
        <translation>Was abgespielt wird</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <translation>Ausgeführte Schritte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>Was sich bewegt</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Before the first command</source>
        <translation>Vor dem ersten Befehl</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Step %1 of %2, on %3: %4</source>
        <translation>Schritt %1 von %2, auf %3: %4</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>labgate::TopBar</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>Testbed</source>
        <translation>Testbed</translation>
    </message>
    <message>
        <source>Speed of the lab</source>
        <translation>Tempo des Labs</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>%1× speed</source>
        <translation>%1× Tempo</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Target:</source>
        <translation>Ziel:</translation>
    </message>
    <message>
        <source>Settling: %1</source>
        <translation>Konvergiert: %1</translation>
    </message>
    <message>
        <source>Running step %1 of %2</source>
        <translation>Schritt %1 von %2 läuft</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>Paused before step %1 of %2</source>
        <translation>Pause vor Schritt %1 von %2</translation>
    </message>
    <message>
        <source>The target is the real devices of the testbed</source>
        <translation>Das Ziel sind die echten Geräte des Testbeds</translation>
    </message>
    <message>
        <source>This project has no lab</source>
        <translation>Dieses Projekt hat kein Lab</translation>
    </message>
    <message>
        <source>The lab is off</source>
        <translation>Das Lab ist aus</translation>
    </message>
    <message>
        <source>The next run reboots the lab at the new speed</source>
        <translation>Der nächste Lauf startet das Lab im neuen Tempo</translation>
    </message>
    <message>
        <source>The lab is behind the file; the next run reboots it</source>
        <translation>Das Lab ist älter als die Datei; der nächste Lauf startet es neu</translation>
    </message>
    <message>
        <source>Exploratory: the lab has been edited or faulted</source>
        <translation>Explorativ: Das Lab wurde bearbeitet oder gestört</translation>
    </message>
    <message>
        <source>The lab is up, settled in %1</source>
        <translation>Das Lab läuft, stabil nach %1</translation>
    </message>
    <message>
        <source>The lab is up</source>
        <translation>Das Lab läuft</translation>
    </message>
    <message>
        <source>Automatic fast-forwards the lab while Labgate waits for its routers. A speed also shortens a scenario&apos;s own waits.</source>
        <translation>„Automatisch“ spult das Lab vor, während Labgate auf seine Router wartet. Eine feste Geschwindigkeit verkürzt auch die Wartezeiten eines Szenarios.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The target is saved output, not the devices as they are now</source>
        <translation>Das Ziel ist gespeicherte Ausgabe, nicht der jetzige Zustand der Geräte</translation>
    </message>
</context>
<context>
    <name>labgate::TopologyDocument</name>
    <message>
        <source>%1 already exists. Open it, or choose another folder.</source>
        <translation>%1 existiert bereits. Öffnen Sie es, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The YAML text has an error. Correct it first.</source>
        <translation>Der YAML-Text hat einen Fehler. Korrigieren Sie ihn zuerst.</translation>
    </message>
</context>
<context>
    <name>labgate::TopologyInspector</name>
    <message>
        <source>Several items</source>
        <translation>Mehrere Elemente</translation>
    </message>
    <message>
        <source>Nodes: %1 · Links: %2</source>
        <translation>Knoten: %1 · Links: %2</translation>
    </message>
    <message>
        <source>Right-click the selection on the graph to peer, copy or delete it. Select one item to edit it here.</source>
        <translation>Mit Rechtsklick auf die Auswahl im Graphen können Sie Peerings anlegen, kopieren oder löschen. Wählen Sie ein Element, um es hier zu bearbeiten.</translation>
    </message>
    <message>
        <source>Select a node, a link, a check or a scenario to edit it here.</source>
        <translation>Wählen Sie einen Knoten, einen Link, eine Prüfung oder ein Szenario, um es hier zu bearbeiten.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Shared segment</source>
        <translation>Gemeinsames Segment</translation>
    </message>
    <message>
        <source>It has no links yet.</source>
        <translation>Er hat noch keine Links.</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>Schnittstellen</translation>
    </message>
</context>
<context>
    <name>labgate::Tr</name>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>The project has no topology.yaml. Name the devices with --testbed or --lab, or for a run --source.</source>
        <translation>Das Projekt hat keine topology.yaml. Nennen Sie die Geräte mit --testbed oder --lab, für einen Lauf auch mit --source.</translation>
    </message>
    <message>
        <source>Give one of --lab, --testbed, --source and --saved; only --source takes a --testbed.</source>
        <translation>Geben Sie eines von --lab, --testbed, --source und --saved an; nur --source verträgt ein --testbed.</translation>
    </message>
    <message>
        <source>--fail-on must be LOW, MIDDLE or HIGH.</source>
        <translation>--fail-on muss LOW, MIDDLE oder HIGH sein.</translation>
    </message>
    <message>
        <source>--explain must be nothing, failures or everything.</source>
        <translation>--explain muss nothing, failures oder everything sein.</translation>
    </message>
    <message>
        <source>--time-limit must be between 0.1 and 3600 seconds.</source>
        <translation>--time-limit muss zwischen 0.1 und 3600 Sekunden liegen.</translation>
    </message>
    <message>
        <source>%1 more are in the report.</source>
        <translation>%1 weitere stehen im Bericht.</translation>
    </message>
    <message>
        <source>Unreachable: %1: %2</source>
        <translation>Nicht erreichbar: %1: %2</translation>
    </message>
    <message>
        <source>No test selects: %1</source>
        <translation>Von keinem Test erfasst: %1</translation>
    </message>
    <message>
        <source>Since %1: %2</source>
        <translation>Seit %1: %2</translation>
    </message>
    <message>
        <source>Reports: %1/</source>
        <translation>Berichte: %1/</translation>
    </message>
    <message>
        <source>Give either --testbed or --lab.</source>
        <translation>Geben Sie entweder --testbed oder --lab an.</translation>
    </message>
    <message>
        <source>%1 could not be reached: %2</source>
        <translation>%1 war nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>Saved in %1/ (devices: %2, outputs: %3, failures: %4). The files hold the devices&apos; secrets.</source>
        <translation>Gespeichert in %1/ (Geräte: %2, Ausgaben: %3, Fehlschläge: %4). Die Dateien enthalten die Geheimnisse der Geräte.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>The starter rules are already there.</source>
        <translation>Die Startregeln sind schon vorhanden.</translation>
    </message>
    <message>
        <source>Give the project&apos;s folder with --out.</source>
        <translation>Geben Sie den Projektordner mit --out an.</translation>
    </message>
    <message>
        <source>%1 is already there. Use --force to replace it.</source>
        <translation>%1 ist schon vorhanden. Mit --force wird es ersetzt.</translation>
    </message>
    <message>
        <source>Wrote %1 (devices: %2)</source>
        <translation>%1 geschrieben (Geräte: %2)</translation>
    </message>
    <message>
        <source>%1 is not a project with rule files in its compliance/ folder, nor one of those files.</source>
        <translation>%1 ist weder ein Projekt mit Regeldateien im Ordner compliance/ noch eine dieser Dateien.</translation>
    </message>
    <message>
        <source>tests: %1, selectors: %2</source>
        <translation>Tests: %1, Selektoren: %2</translation>
    </message>
    <message>
        <source>Ask nothing: no password, no token, no host key.</source>
        <translation>Nichts fragen: kein Passwort, kein Token, keinen Host-Schlüssel.</translation>
    </message>
    <message>
        <source>Poll a lab that is up, or that of a topology file.</source>
        <translation>Ein laufendes Lab oder das einer Topologiedatei abfragen.</translation>
    </message>
    <message>
        <source>Poll a testbed&apos;s devices.</source>
        <translation>Die Geräte eines Testbeds abfragen.</translation>
    </message>
    <message>
        <source>Only this device. May be repeated.</source>
        <translation>Nur dieses Gerät. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Run the compliance tests, and write their reports.</source>
        <translation>Die Compliance-Tests ausführen und ihre Berichte schreiben.</translation>
    </message>
    <message>
        <source>Read a data source, a folder or a Git URL; with --testbed, for its devices.</source>
        <translation>Eine Datenquelle, einen Ordner oder eine Git-URL lesen; mit --testbed für dessen Geräte.</translation>
    </message>
    <message>
        <source>Read what &apos;compliance poll&apos; saved.</source>
        <translation>Lesen, was &apos;compliance poll&apos; gespeichert hat.</translation>
    </message>
    <message>
        <source>Only this test. May be repeated.</source>
        <translation>Nur dieser Test. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only tests with this tag. May be repeated.</source>
        <translation>Nur Tests mit diesem Tag. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only this selector&apos;s devices and tests. May be repeated.</source>
        <translation>Nur Geräte und Tests dieses Selektors. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The lowest severity that fails the run: LOW, MIDDLE or HIGH.</source>
        <translation>Der niedrigste Schweregrad, der den Lauf scheitern lässt: LOW, MIDDLE oder HIGH.</translation>
    </message>
    <message>
        <source>Compare with an earlier report.json, or with the &apos;last&apos; run.</source>
        <translation>Mit einer früheren report.json oder mit dem letzten Lauf (&apos;last&apos;) vergleichen.</translation>
    </message>
    <message>
        <source>nothing, failures or everything.</source>
        <translation>nothing, failures oder everything.</translation>
    </message>
    <message>
        <source>Processor seconds for one test on one device.</source>
        <translation>Prozessorsekunden für einen Test auf einem Gerät.</translation>
    </message>
    <message>
        <source>Where the reports go, instead of reports/compliance/.</source>
        <translation>Ziel der Berichte, statt reports/compliance/.</translation>
    </message>
    <message>
        <source>Print the report as JSON.</source>
        <translation>Den Bericht als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Save the devices&apos; state for offline runs.</source>
        <translation>Den Zustand der Geräte für Offline-Läufe speichern.</translation>
    </message>
    <message>
        <source>Where it goes, instead of .labgate/compliance/state/.</source>
        <translation>Das Ziel, statt .labgate/compliance/state/.</translation>
    </message>
    <message>
        <source>Add the starter rules to a project.</source>
        <translation>Die Startregeln zu einem Projekt hinzufügen.</translation>
    </message>
    <message>
        <source>Only those for frr, ios or eos. May be repeated.</source>
        <translation>Nur die für frr, ios oder eos. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Make a testbed of NetBox&apos;s devices.</source>
        <translation>Aus den Geräten in NetBox ein Testbed erstellen.</translation>
    </message>
    <message>
        <source>The folder that gets testbed.yaml.</source>
        <translation>Der Ordner, der testbed.yaml erhält.</translation>
    </message>
    <message>
        <source>One of NetBox&apos;s device filters, such as site=oslo. May be repeated.</source>
        <translation>Ein Gerätefilter von NetBox, etwa site=oslo. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A PEM file of the certificates to trust.</source>
        <translation>Eine PEM-Datei mit den vertrauten Zertifikaten.</translation>
    </message>
    <message>
        <source>Put the token from NETBOX_TOKEN into the keychain.</source>
        <translation>Das Token aus NETBOX_TOKEN im Schlüsselbund speichern.</translation>
    </message>
    <message>
        <source>Replace a testbed.yaml that is there.</source>
        <translation>Eine vorhandene testbed.yaml ersetzen.</translation>
    </message>
    <message>
        <source>Name the file with --devices and one of its devices with --device.</source>
        <translation>Nennen Sie die Datei mit --devices und eines ihrer Geräte mit --device.</translation>
    </message>
    <message>
        <source>Evaluate one expression on one device, and explain it.</source>
        <translation>Einen Ausdruck auf einem Gerät auswerten und erklären.</translation>
    </message>
    <message>
        <source>A JSON map from device name to device.</source>
        <translation>Eine JSON-Zuordnung von Gerätename zu Gerät.</translation>
    </message>
    <message>
        <source>The device to test.</source>
        <translation>Das zu testende Gerät.</translation>
    </message>
    <message>
        <source>A Python file whose exports the expression may use; can be repeated.</source>
        <translation>Eine Python-Datei, deren Exporte der Ausdruck nutzen darf; mehrfach möglich.</translation>
    </message>
    <message>
        <source>nodes: %1, links: %2, tests: %3, scenarios: %4</source>
        <translation>Knoten: %1, Links: %2, Tests: %3, Szenarien: %4</translation>
    </message>
    <message>
        <source>--kind must be one of: %1.</source>
        <translation>--kind muss eines davon sein: %1.</translation>
    </message>
    <message>
        <source>%1 %2 is valid (%3)</source>
        <translation>%1 %2 ist gültig (%3)</translation>
    </message>
    <message>
        <source>Wrote %1/</source>
        <translation>%1/ geschrieben</translation>
    </message>
    <message>
        <source>--format must be json or text.</source>
        <translation>--format muss json oder text sein.</translation>
    </message>
    <message>
        <source>--adapter reads the output of Cassian Gate&apos;s verb &apos;adapt&apos;, which Labgate does not have.</source>
        <translation>--adapter liest die Ausgabe von Cassian Gates Befehl &apos;adapt&apos;, den Labgate nicht hat.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Nodes that nothing tests: %1
Links that nothing tests: %2
Faults that no scenario uses: %3
</source>
        <translation>Ungetestete Knoten: %1
Ungetestete Links: %2
Störungen, die kein Szenario nutzt: %3
</translation>
    </message>
    <message>
        <source> (invariant)</source>
        <translation> (Invariante)</translation>
    </message>
    <message>
        <source>Every check also has: %1</source>
        <translation>Jede Prüfung hat außerdem: %1</translation>
    </message>
    <message>
        <source>Labs can run here.</source>
        <translation>Labs können hier laufen.</translation>
    </message>
    <message>
        <source>Labs cannot run here yet.</source>
        <translation>Labs können hier noch nicht laufen.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Check a file, reporting every problem. Contacts nothing.</source>
        <translation>Eine Datei prüfen und jedes Problem melden. Kontaktiert nichts.</translation>
    </message>
    <message>
        <source>What the file is: %1.</source>
        <translation>Was die Datei ist: %1.</translation>
    </message>
    <message>
        <source>List the nodes, links and faults that nothing tests.</source>
        <translation>Die Knoten, Links und Störungen auflisten, die nichts testet.</translation>
    </message>
    <message>
        <source>json or text.</source>
        <translation>json oder text.</translation>
    </message>
    <message>
        <source>Write the list to a file.</source>
        <translation>Die Liste in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>Not supported.</source>
        <translation>Nicht unterstützt.</translation>
    </message>
    <message>
        <source>Write the nodes&apos; configs without booting.</source>
        <translation>Die Konfigurationen der Knoten schreiben, ohne zu starten.</translation>
    </message>
    <message>
        <source>List every kind of check, fault and step with its fields.</source>
        <translation>Jede Art von Prüfung, Störung und Schritt mit ihren Feldern auflisten.</translation>
    </message>
    <message>
        <source>Say what a lab needs, what is missing and how to get it.</source>
        <translation>Sagen, was ein Lab braucht, was fehlt und wie man es bekommt.</translation>
    </message>
    <message>
        <source>Run only this test. Can be repeated.</source>
        <translation>Nur diesen Test ausführen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Run only tests of this kind, such as ping.</source>
        <translation>Nur Tests dieser Art ausführen, etwa ping.</translation>
    </message>
    <message>
        <source>Run only tests with this tag. Can be repeated; any one is enough.</source>
        <translation>Nur Tests mit diesem Tag ausführen. Mehrfach möglich; eines genügt.</translation>
    </message>
    <message>
        <source>Carry on after a failure.</source>
        <translation>Nach einem Fehlschlag weitermachen.</translation>
    </message>
    <message>
        <source>Run the checks on the real devices of the same names, not on a lab.</source>
        <translation>Die Prüfungen auf den gleichnamigen echten Geräten ausführen, nicht in einem Lab.</translation>
    </message>
    <message>
        <source>List the scenarios without booting.</source>
        <translation>Die Szenarien auflisten, ohne zu starten.</translation>
    </message>
    <message>
        <source>Judge the BGP sessions before scenarios too.</source>
        <translation>Die BGP-Sitzungen auch vor Szenarien beurteilen.</translation>
    </message>
    <message>
        <source>Add the configs in DIR/frr and DIR/nft to the running nodes first.</source>
        <translation>Zuerst die Konfigurationen aus DIR/frr und DIR/nft zu den laufenden Knoten hinzufügen.</translation>
    </message>
    <message>
        <source>Boot with the candidates in place of the nodes&apos; configs.</source>
        <translation>Mit den Kandidaten anstelle der Konfigurationen der Knoten starten.</translation>
    </message>
    <message>
        <source>Run without and with the candidates, and compare.</source>
        <translation>Ohne und mit den Kandidaten ausführen und vergleichen.</translation>
    </message>
    <message>
        <source>The file for --two-run.</source>
        <translation>Die Datei für --two-run.</translation>
    </message>
    <message>
        <source>Save the nodes&apos; state: none, pre, post or both.</source>
        <translation>Den Zustand der Knoten speichern: none, pre, post oder both.</translation>
    </message>
    <message>
        <source>What to save. Can be repeated; the default is everything.</source>
        <translation>Was gespeichert wird. Mehrfach möglich; Vorgabe ist alles.</translation>
    </message>
    <message>
        <source>Give up if the lab has not settled after this many seconds.</source>
        <translation>Aufgeben, wenn das Lab nach so vielen Sekunden nicht stabil ist.</translation>
    </message>
    <message>
        <source>Also write a JUnit report.</source>
        <translation>Auch einen JUnit-Bericht schreiben.</translation>
    </message>
    <message>
        <source>Print results.json, and nothing else on standard output.</source>
        <translation>results.json und sonst nichts auf der Standardausgabe ausgeben.</translation>
    </message>
    <message>
        <source>Trace commands and their output.</source>
        <translation>Befehle und ihre Ausgabe mitverfolgen.</translation>
    </message>
    <message>
        <source>Trace scenario steps.</source>
        <translation>Szenarioschritte mitverfolgen.</translation>
    </message>
    <message>
        <source>--state-capture must be none, pre, post or both.</source>
        <translation>--state-capture muss none, pre, post oder both sein.</translation>
    </message>
    <message>
        <source>Name the candidates&apos; folder with --candidate-config DIR.</source>
        <translation>Nennen Sie den Ordner der Kandidaten mit --candidate-config DIR.</translation>
    </message>
    <message>
        <source>%1 (steps: %2) %3</source>
        <translation>%1 (Schritte: %2) %3</translation>
    </message>
    <message>
        <source>Name one topology file, or one lab that is up.</source>
        <translation>Nennen Sie eine Topologiedatei oder ein laufendes Lab.</translation>
    </message>
    <message>
        <source>From the baseline to the change:</source>
        <translation>Vom Ausgangsstand zur Änderung:</translation>
    </message>
    <message>
        <source>%1 does not match its checksum, so it was changed after the run.</source>
        <translation>%1 passt nicht zu seiner Prüfsumme, wurde also nach dem Lauf geändert.</translation>
    </message>
    <message>
        <source>Every verdict is the same as before.</source>
        <translation>Jedes Urteil ist wie zuvor.</translation>
    </message>
    <message>
        <source>Verdicts differ:</source>
        <translation>Die Urteile unterscheiden sich:</translation>
    </message>
    <message>
        <source>Run this scenario in place of the tests. Can be repeated.</source>
        <translation>Dieses Szenario anstelle der Tests ausführen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Run every scenario in place of the tests.</source>
        <translation>Jedes Szenario anstelle der Tests ausführen.</translation>
    </message>
    <message>
        <source>%1 %2 %3: %4 in %5</source>
        <translation>%1 %2 %3: %4 in %5</translation>
    </message>
    <message>
        <source>Scenarios not run: %1 (see --scenario and --all-scenarios)</source>
        <translation>Nicht ausgeführte Szenarien: %1 (siehe --scenario und --all-scenarios)</translation>
    </message>
    <message>
        <source>Results: %1</source>
        <translation>Ergebnisse: %1</translation>
    </message>
    <message>
        <source>The gate: boot a file, test it and end it. Or test a lab that is up.</source>
        <translation>Das Gate: eine Datei starten, testen und beenden. Oder ein laufendes Lab testen.</translation>
    </message>
    <message>
        <source>Run the gate again from a result folder.</source>
        <translation>Das Gate aus einem Ergebnisordner erneut ausführen.</translation>
    </message>
    <message>
        <source>Accepted for Cassian Gate&apos;s scripts; a replay is always a gate.</source>
        <translation>Für Skripte von Cassian Gate akzeptiert; eine Wiederholung ist immer ein Gate.</translation>
    </message>
    <message>
        <source>Exit with 1 if a verdict differs from the stored one.</source>
        <translation>Mit 1 enden, wenn ein Urteil vom gespeicherten abweicht.</translation>
    </message>
    <message>
        <source>List every session, not only those that are down.</source>
        <translation>Jede Sitzung auflisten, nicht nur die ausgefallenen.</translation>
    </message>
    <message>
        <source>Add FRR&apos;s BGP summary.</source>
        <translation>FRRs BGP-Übersicht hinzufügen.</translation>
    </message>
    <message>
        <source>Add the kernel&apos;s routes.</source>
        <translation>Die Routen des Kernels hinzufügen.</translation>
    </message>
    <message>
        <source>Add FRR&apos;s routing table.</source>
        <translation>FRRs Routingtabelle hinzufügen.</translation>
    </message>
    <message>
        <source>Add the interfaces and their addresses.</source>
        <translation>Die Schnittstellen und ihre Adressen hinzufügen.</translation>
    </message>
    <message>
        <source>Print only the last line.</source>
        <translation>Nur die letzte Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Exit with 1 if a session is down or a daemon has died.</source>
        <translation>Mit 1 enden, wenn eine Sitzung oder ein Daemon ausgefallen ist.</translation>
    </message>
    <message>
        <source>%1 of %2 sessions up</source>
        <translation>%1 von %2 Sitzungen aktiv</translation>
    </message>
    <message>
        <source>%1 %2: %3 nodes, %4</source>
        <translation>%1 %2: %3 Knoten, %4</translation>
    </message>
    <message>
        <source>The lab %1 is up. End it with: labgate down %1</source>
        <translation>Das Lab %1 läuft. Beenden Sie es mit: labgate down %1</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>%1 kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>The lab %1 is not up.</source>
        <translation>Das Lab %1 läuft nicht.</translation>
    </message>
    <message>
        <source>The lab %1 has ended.</source>
        <translation>Das Lab %1 ist beendet.</translation>
    </message>
    <message>
        <source>Give --all to list this folder&apos;s labs, and --all --yes to end them.</source>
        <translation>Mit --all werden die Labs dieses Ordners aufgelistet, mit --all --yes beendet.</translation>
    </message>
    <message>
        <source>not up</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>up; --yes ends it</source>
        <translation>läuft; --yes beendet es</translation>
    </message>
    <message>
        <source>End the lab first if it is up.</source>
        <translation>Das Lab zuerst beenden, falls es läuft.</translation>
    </message>
    <message>
        <source>Exit with 2 if the lab is not up.</source>
        <translation>Mit 2 enden, wenn das Lab nicht läuft.</translation>
    </message>
    <message>
        <source>Leave the lab up even if it passed.</source>
        <translation>Das Lab auch bei Erfolg weiterlaufen lassen.</translation>
    </message>
    <message>
        <source>End the lab even if it failed.</source>
        <translation>Das Lab auch bei einem Fehlschlag beenden.</translation>
    </message>
    <message>
        <source>Run no test.</source>
        <translation>Keinen Test ausführen.</translation>
    </message>
    <message>
        <source>Do not save the nodes&apos; state.</source>
        <translation>Den Zustand der Knoten nicht speichern.</translation>
    </message>
    <message>
        <source>Save the running configs, even with --no-collect.</source>
        <translation>Die laufenden Konfigurationen speichern, auch mit --no-collect.</translation>
    </message>
    <message>
        <source>Boot a lab, wait until it has settled, and leave it running.</source>
        <translation>Ein Lab starten, warten, bis es stabil ist, und es weiterlaufen lassen.</translation>
    </message>
    <message>
        <source>Show a lab&apos;s nodes, sessions, routes and interfaces.</source>
        <translation>Knoten, Sitzungen, Routen und Schnittstellen eines Labs zeigen.</translation>
    </message>
    <message>
        <source>Run a command, or a shell, inside a node.</source>
        <translation>Einen Befehl oder eine Shell in einem Knoten ausführen.</translation>
    </message>
    <message>
        <source>Run one vtysh command on a router.</source>
        <translation>Einen vtysh-Befehl auf einem Router ausführen.</translation>
    </message>
    <message>
        <source>Save every node&apos;s state and log.</source>
        <translation>Zustand und Log jedes Knotens speichern.</translation>
    </message>
    <message>
        <source>Boot, test, collect and end. A lab that failed stays up.</source>
        <translation>Starten, testen, sammeln und beenden. Ein gescheitertes Lab läuft weiter.</translation>
    </message>
    <message>
        <source>End a lab.</source>
        <translation>Ein Lab beenden.</translation>
    </message>
    <message>
        <source>End a lab, and optionally remove its results.</source>
        <translation>Ein Lab beenden und auf Wunsch seine Ergebnisse entfernen.</translation>
    </message>
    <message>
        <source>Remove its folder below labs/. The history stays.</source>
        <translation>Seinen Ordner unter labs/ entfernen. Der Verlauf bleibt.</translation>
    </message>
    <message>
        <source>List this folder&apos;s labs, or end them all.</source>
        <translation>Die Labs dieses Ordners auflisten oder alle beenden.</translation>
    </message>
    <message>
        <source>Every lab of this folder.</source>
        <translation>Jedes Lab dieses Ordners.</translation>
    </message>
    <message>
        <source>End them.</source>
        <translation>Sie beenden.</translation>
    </message>
    <message>
        <source>Cannot open a terminal</source>
        <translation>Es kann kein Terminal geöffnet werden</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1 exists already, and stays as it is.</source>
        <translation>%1 existiert bereits und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Give the phase with --phase.</source>
        <translation>Geben Sie die Phase mit --phase an.</translation>
    </message>
    <message>
        <source>Nothing to reconcile.</source>
        <translation>Nichts abzugleichen.</translation>
    </message>
    <message>
        <source>The copies still hold the old values. With the network in this phase&apos;s state, learn them:</source>
        <translation>Die Kopien enthalten noch die alten Werte. Lernen Sie sie, während das Netz im Zustand dieser Phase ist:</translation>
    </message>
    <message>
        <source>Nothing to prune.</source>
        <translation>Nichts auszudünnen.</translation>
    </message>
    <message>
        <source>Would write %1</source>
        <translation>Würde %1 schreiben</translation>
    </message>
    <message>
        <source>test cases: %1, groups: %2, scenarios: %3</source>
        <translation>Testfälle: %1, Gruppen: %2, Szenarien: %3</translation>
    </message>
    <message>
        <source>Check a plan with its targets, jobs and parameters. Contacts nothing.</source>
        <translation>Einen Plan mit seinen Zielen, Jobs und Parametern prüfen. Kontaktiert nichts.</translation>
    </message>
    <message>
        <source>Print validate.json.</source>
        <translation>validate.json ausgeben.</translation>
    </message>
    <message>
        <source>Give a phase its own copies of the tests that failed there in the last run.</source>
        <translation>Einer Phase eigene Kopien der Tests geben, die dort im letzten Lauf fehlschlugen.</translation>
    </message>
    <message>
        <source>Take out of a plan what the last learning run found not applicable.</source>
        <translation>Aus einem Plan entfernen, was der letzte Lernlauf als nicht anwendbar erkannt hat.</translation>
    </message>
    <message>
        <source>Only say what would change.</source>
        <translation>Nur sagen, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Also delete the tests that no group lists.</source>
        <translation>Auch die Tests löschen, die keine Gruppe nennt.</translation>
    </message>
    <message>
        <source>learning or testing.</source>
        <translation>learning oder testing.</translation>
    </message>
    <message>
        <source>The plan&apos;s file or folder. Default: test_plan.</source>
        <translation>Datei oder Ordner des Plans. Vorgabe: test_plan.</translation>
    </message>
    <message>
        <source>The testbed file.</source>
        <translation>Die Testbed-Datei.</translation>
    </message>
    <message>
        <source>file:PATH, in place of --testbed.</source>
        <translation>file:PFAD, anstelle von --testbed.</translation>
    </message>
    <message>
        <source>A topology file, or a lab that is up, in place of a testbed.</source>
        <translation>Eine Topologiedatei oder ein laufendes Lab anstelle eines Testbeds.</translation>
    </message>
    <message>
        <source>A folder of YAML files, in place of the plan&apos;s data model.</source>
        <translation>Ein Ordner mit YAML-Dateien anstelle des Datenmodells des Plans.</translation>
    </message>
    <message>
        <source>The parameter files. Default: parameters.</source>
        <translation>Die Parameterdateien. Vorgabe: parameters.</translation>
    </message>
    <message>
        <source>The runs&apos; results. Default: results.</source>
        <translation>Die Ergebnisse der Läufe. Vorgabe: results.</translation>
    </message>
    <message>
        <source>What jobs write. Default: artifacts, in the run&apos;s results.</source>
        <translation>Was Jobs schreiben. Vorgabe: artifacts, in den Ergebnissen des Laufs.</translation>
    </message>
    <message>
        <source>Only this scenario.</source>
        <translation>Nur dieses Szenario.</translation>
    </message>
    <message>
        <source>Only this phase.</source>
        <translation>Nur diese Phase.</translation>
    </message>
    <message>
        <source>Only these tests.</source>
        <translation>Nur diese Tests.</translation>
    </message>
    <message>
        <source>Only tests reached through these groups.</source>
        <translation>Nur Tests, die über diese Gruppen erreicht werden.</translation>
    </message>
    <message>
        <source>Only tests with all of these tags.</source>
        <translation>Nur Tests mit all diesen Tags.</translation>
    </message>
    <message>
        <source>Only tests with none of these tags.</source>
        <translation>Nur Tests mit keinem dieser Tags.</translation>
    </message>
    <message>
        <source>Only tests whose ID holds a match.</source>
        <translation>Nur Tests, deren ID einen Treffer enthält.</translation>
    </message>
    <message>
        <source>The same as --log-level DEBUG.</source>
        <translation>Dasselbe wie --log-level DEBUG.</translation>
    </message>
    <message>
        <source>DEBUG, INFO, WARNING or ERROR. Default: INFO.</source>
        <translation>DEBUG, INFO, WARNING oder ERROR. Vorgabe: INFO.</translation>
    </message>
    <message>
        <source>Print the log on standard error too.</source>
        <translation>Das Log auch auf der Standardfehlerausgabe ausgeben.</translation>
    </message>
    <message>
        <source>The log. Default: huginn.log.</source>
        <translation>Das Log. Vorgabe: huginn.log.</translation>
    </message>
    <message>
        <source>Do not warn of unknown keys in the files.</source>
        <translation>Nicht vor unbekannten Schlüsseln in den Dateien warnen.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>Give either --testbed or --inventory-plugin.</source>
        <translation>Geben Sie entweder --testbed oder --inventory-plugin an.</translation>
    </message>
    <message>
        <source>The one inventory plugin is file:PATH, not &apos;%1&apos;.</source>
        <translation>Das einzige Inventar-Plugin ist file:PFAD, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--scenario and --phase take one value each here.</source>
        <translation>--scenario und --phase nehmen hier je einen Wert.</translation>
    </message>
    <message>
        <source>--phase needs --scenario.</source>
        <translation>--phase braucht --scenario.</translation>
    </message>
    <message>
        <source>The log level must be one of: %1.</source>
        <translation>Die Log-Stufe muss eine davon sein: %1.</translation>
    </message>
    <message>
        <source>--mode must be learning or testing.</source>
        <translation>--mode muss learning oder testing sein.</translation>
    </message>
    <message>
        <source>Loaded the plan %1.</source>
        <translation>Der Plan %1 ist geladen.</translation>
    </message>
    <message>
        <source>The report has %1 more.</source>
        <translation>Der Bericht enthält %1 weitere.</translation>
    </message>
    <message>
        <source>NOT RESTORED: %1. %2</source>
        <translation>NICHT WIEDERHERGESTELLT: %1. %2</translation>
    </message>
    <message>
        <source>The run of %1 left changes in place. &apos;labgate plan undo&apos; takes them back, or with --keep keeps them.</source>
        <translation>Der Lauf vom %1 hat Änderungen hinterlassen. &apos;labgate plan undo&apos; nimmt sie zurück oder behält sie mit --keep.</translation>
    </message>
    <message>
        <source>A dry run only previews.</source>
        <translation>Ein Probelauf zeigt nur die Vorschau.</translation>
    </message>
    <message>
        <source>Dry run: nothing was sent.</source>
        <translation>Probelauf: Nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>Dry run: nothing was sent. To approve exactly these hosts and commands: --approve %1</source>
        <translation>Probelauf: Nichts wurde gesendet. Um genau diese Hosts und Befehle zu genehmigen: --approve %1</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bericht: %1</translation>
    </message>
    <message>
        <source>--python needs a value.</source>
        <translation>--python braucht einen Wert.</translation>
    </message>
    <message>
        <source>--python-time-limit must be a number of seconds, above 0 and at most a week.</source>
        <translation>--python-time-limit muss eine Sekundenzahl sein, über 0 und höchstens eine Woche.</translation>
    </message>
    <message>
        <source>What it altered: %1</source>
        <translation>Was sich dadurch geändert hat: %1</translation>
    </message>
    <message>
        <source>Give --mode learning or --mode testing.</source>
        <translation>Geben Sie --mode learning oder --mode testing an.</translation>
    </message>
    <message>
        <source>--approve needs the code that --dry-run prints.</source>
        <translation>--approve braucht den Code, den --dry-run ausgibt.</translation>
    </message>
    <message>
        <source>Nothing to relearn.</source>
        <translation>Nichts neu zu lernen.</translation>
    </message>
    <message>
        <source>Every device is as it was.</source>
        <translation>Jedes Gerät ist wie zuvor.</translation>
    </message>
    <message>
        <source>The catalogue has no job &apos;%1&apos;.</source>
        <translation>Der Katalog hat keinen Job &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Take back what the scenario has changed.</source>
        <translation>Zurücknehmen, was das Szenario geändert hat.</translation>
    </message>
    <message>
        <source>archetype: %1</source>
        <translation>Archetyp: %1</translation>
    </message>
    <message>
        <source>devices: %1</source>
        <translation>Geräte: %1</translation>
    </message>
    <message>
        <source>Print run.json.</source>
        <translation>run.json ausgeben.</translation>
    </message>
    <message>
        <source>Print the commands, and send none.</source>
        <translation>Die Befehle ausgeben und keinen senden.</translation>
    </message>
    <message>
        <source>The interpreter or virtual environment for Python jobs. Default: python3.</source>
        <translation>Interpreter oder virtuelle Umgebung für Python-Jobs. Vorgabe: python3.</translation>
    </message>
    <message>
        <source>How long a Python job may take. Default: 600.</source>
        <translation>Wie lange ein Python-Job dauern darf. Vorgabe: 600.</translation>
    </message>
    <message>
        <source>Learn or test a plan, on a lab or on real devices.</source>
        <translation>Einen Plan lernen oder testen, in einem Lab oder auf echten Geräten.</translation>
    </message>
    <message>
        <source>Approve curated changes without asking. While learning on a lab, carry them out.</source>
        <translation>Kuratierte Änderungen ohne Nachfrage genehmigen. Beim Lernen in einem Lab werden sie ausgeführt.</translation>
    </message>
    <message>
        <source>Approve exactly the hosts and commands for which --dry-run printed this code.</source>
        <translation>Genau die Hosts und Befehle genehmigen, für die --dry-run diesen Code ausgegeben hat.</translation>
    </message>
    <message>
        <source>While learning, take the network&apos;s values even where a baseline was edited.</source>
        <translation>Beim Lernen die Werte des Netzes auch dort übernehmen, wo ein Sollstand bearbeitet wurde.</translation>
    </message>
    <message>
        <source>Compare routing before and after each change phase, on a lab or FRR routers.</source>
        <translation>Das Routing vor und nach jeder Änderungsphase vergleichen, in einem Lab oder auf FRR-Routern.</translation>
    </message>
    <message>
        <source>Do not wait for a person.</source>
        <translation>Nicht auf eine Person warten.</translation>
    </message>
    <message>
        <source>Run a change although the filters leave out its pre-checks or its restore.</source>
        <translation>Eine Änderung ausführen, obwohl die Filter ihre Vorprüfungen oder ihre Wiederherstellung auslassen.</translation>
    </message>
    <message>
        <source>Learn again what failed in the last testing run, after showing what would change.</source>
        <translation>Neu lernen, was im letzten Testlauf fehlschlug, nachdem gezeigt wurde, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Take the new values without asking.</source>
        <translation>Die neuen Werte ohne Nachfrage übernehmen.</translation>
    </message>
    <message>
        <source>Send the undo without asking.</source>
        <translation>Die Rücknahme ohne Nachfrage senden.</translation>
    </message>
    <message>
        <source>Keep the changes, and do not offer the undo again.</source>
        <translation>Die Änderungen behalten und die Rücknahme nicht mehr anbieten.</translation>
    </message>
    <message>
        <source>List the catalogue, or print one job to start your own from.</source>
        <translation>Den Katalog auflisten oder einen Job als Vorlage für einen eigenen ausgeben.</translation>
    </message>
    <message>
        <source>It excludes &apos;%1&apos;, which is no test.</source>
        <translation>Sie schließt &apos;%1&apos; aus, was kein Test ist.</translation>
    </message>
    <message>
        <source>phases: %1, tests: %2, test and device pairs: %3</source>
        <translation>Phasen: %1, Tests: %2, Paare aus Test und Gerät: %3</translation>
    </message>
    <message>
        <source>A run will refuse this change. %1</source>
        <translation>Ein Lauf wird diese Änderung verweigern. %1</translation>
    </message>
    <message>
        <source>It has the job, devices and parameters of &apos;%1&apos;, and so always the same result.</source>
        <translation>Er hat Job, Geräte und Parameter von &apos;%1&apos; und damit immer dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>KIND must be one of: %1.</source>
        <translation>KIND muss eines davon sein: %1.</translation>
    </message>
    <message>
        <source>prove a network change before making it</source>
        <translation>Netzänderungen vorab nachweisen</translation>
    </message>
    <message>
        <source>VERB [options] [arguments]</source>
        <translation>BEFEHL [Optionen] [Argumente]</translation>
    </message>
    <message>
        <source>Exit codes: 0 passed; 1 failed or could not be observed; 2 bad usage or invalid input.</source>
        <translation>Exit-Codes: 0 bestanden; 1 fehlgeschlagen oder nicht beobachtbar; 2 falscher Aufruf oder ungültige Eingabe.</translation>
    </message>
    <message>
        <source>The manual is in share/doc/labgate below the installation&apos;s prefix.</source>
        <translation>Das Handbuch liegt in share/doc/labgate unter dem Präfix der Installation.</translation>
    </message>
    <message>
        <source>Print the JSON Schema of a kind of file, for editors.</source>
        <translation>Das JSON-Schema einer Dateiart ausgeben, für Editoren.</translation>
    </message>
    <message>
        <source>Print this program&apos;s man page.</source>
        <translation>Die Manpage dieses Programms ausgeben.</translation>
    </message>
    <message>
        <source>List the ways to finish the last word, for shells.</source>
        <translation>Die Ergänzungen des letzten Worts auflisten, für Shells.</translation>
    </message>
    <message>
        <source>Name the change with either --candidate-config DIR or --against GIT_REV.</source>
        <translation>Nennen Sie die Änderung entweder mit --candidate-config DIR oder mit --against GIT_REV.</translation>
    </message>
    <message>
        <source>%1 says that the files in %2 are whole configs. Add --candidate-replace.</source>
        <translation>Laut %1 sind die Dateien in %2 ganze Konfigurationen. Fügen Sie --candidate-replace hinzu.</translation>
    </message>
    <message>
        <source>--sign-off needs a name.</source>
        <translation>--sign-off braucht einen Namen.</translation>
    </message>
    <message>
        <source>--note goes with --intended or --unintended.</source>
        <translation>--note gehört zu --intended oder --unintended.</translation>
    </message>
    <message>
        <source>This review has no difference &apos;%1&apos;, so nothing was marked.</source>
        <translation>Dieses Review hat keinen Unterschied &apos;%1&apos;, daher wurde nichts markiert.</translation>
    </message>
    <message>
        <source>Commands for %1</source>
        <translation>Befehle für %1</translation>
    </message>
    <message>
        <source>What a single failure breaks after the change (%1 tried)</source>
        <translation>Was ein einzelner Ausfall nach der Änderung bricht (%1 versucht)</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Differences in behaviour</source>
        <translation>Unterschiede im Verhalten</translation>
    </message>
    <message>
        <source>%1 %2 (before: %3) %4</source>
        <translation>%1 %2 (vorher: %3) %4</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Ungetestet</translation>
    </message>
    <message>
        <source>Review of %1: %2</source>
        <translation>Review von %1: %2</translation>
    </message>
    <message>
        <source>Mark differences in the workbench, or with --intended ID.</source>
        <translation>Markieren Sie Unterschiede in der Werkbank oder mit --intended ID.</translation>
    </message>
    <message>
        <source>Ship it from the topology&apos;s folder with: %1</source>
        <translation>Rollen Sie sie aus dem Ordner der Topologie aus mit: %1</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Nachweis: %1</translation>
    </message>
    <message>
        <source>The change has no valid sign-off.</source>
        <translation>Die Änderung hat keine gültige Freigabe.</translation>
    </message>
    <message>
        <source>Show what a change really alters, and what a single failure would break.</source>
        <translation>Zeigen, was eine Änderung wirklich bewirkt und was ein einzelner Ausfall brechen würde.</translation>
    </message>
    <message>
        <source>The change: the configs in DIR/frr and DIR/nft, merged in.</source>
        <translation>Die Änderung: die Konfigurationen in DIR/frr und DIR/nft, hinzugefügt.</translation>
    </message>
    <message>
        <source>The candidates are whole configs, in place of the nodes&apos; own.</source>
        <translation>Die Kandidaten sind ganze Konfigurationen anstelle derer der Knoten.</translation>
    </message>
    <message>
        <source>The change: the files as they are now, against this git revision.</source>
        <translation>Die Änderung: die Dateien, wie sie jetzt sind, gegen diese Git-Revision.</translation>
    </message>
    <message>
        <source>Also take each link and router down in turn, before and after.</source>
        <translation>Auch jeden Link und Router der Reihe nach ausfallen lassen, vorher und nachher.</translation>
    </message>
    <message>
        <source>Mark these differences as intended. Can be repeated.</source>
        <translation>Diese Unterschiede als gewollt markieren. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Mark these differences as not intended. Can be repeated.</source>
        <translation>Diese Unterschiede als nicht gewollt markieren. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The note for those marks.</source>
        <translation>Die Notiz für diese Markierungen.</translation>
    </message>
    <message>
        <source>If the review passes, sign it off and write its change job.</source>
        <translation>Wenn das Review besteht, es freigeben und seinen Änderungsjob schreiben.</translation>
    </message>
    <message>
        <source>Exit with 1 unless a sign-off holds for these inputs.</source>
        <translation>Mit 1 enden, wenn für diese Eingaben keine Freigabe gilt.</translation>
    </message>
    <message>
        <source>The file of marks. The default is &lt;topology&gt;.review.yaml.</source>
        <translation>Die Datei der Markierungen. Vorgabe ist &lt;topology&gt;.review.yaml.</translation>
    </message>
    <message>
        <source>Write the evidence here instead of labs/clab-&lt;name&gt;/review.</source>
        <translation>Den Nachweis hierhin schreiben statt nach labs/clab-&lt;name&gt;/review.</translation>
    </message>
    <message>
        <source>List every row of each difference.</source>
        <translation>Jede Zeile jedes Unterschieds auflisten.</translation>
    </message>
    <message>
        <source>Give up if a lab has not settled after this many seconds.</source>
        <translation>Aufgeben, wenn ein Lab nach so vielen Sekunden nicht stabil ist.</translation>
    </message>
    <message>
        <source>Print review.json, and nothing else on standard output.</source>
        <translation>review.json und sonst nichts auf der Standardausgabe ausgeben.</translation>
    </message>
    <message>
        <source>--speed needs a lab. Real devices run in real time.</source>
        <translation>--speed braucht ein Lab. Echte Geräte laufen in Echtzeit.</translation>
    </message>
    <message>
        <source>%1, step %2: %3</source>
        <translation>%1, Schritt %2: %3</translation>
    </message>
    <message>
        <source>scenario %1</source>
        <translation>Szenario %1</translation>
    </message>
    <message>
        <source>Settling: %1</source>
        <translation>Konvergiert: %1</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
    <message>
        <source>These changes are still in place. Send this undo? [y/N]</source>
        <translation>Diese Änderungen bestehen noch. Diese Rücknahme senden? [y/N]</translation>
    </message>
    <message>
        <source>Send these commands to the real devices? [y/N]</source>
        <translation>Diese Befehle an die echten Geräte senden? [y/N]</translation>
    </message>
    <message>
        <source>HOLD: %1
Go on? [y/N]</source>
        <translation>HALT: %1
Fortfahren? [y/N]</translation>
    </message>
    <message>
        <source>The gate %1 has not opened:
  %2
1 retry, 2 hold, 3 restore, or nothing to fail:</source>
        <translation>Das Gate %1 hat sich nicht geöffnet:
  %2
1 wiederholen, 2 halten, 3 wiederherstellen oder nichts zum Scheitern:</translation>
    </message>
    <message>
        <source>%1 would become:</source>
        <translation>%1 würde zu:</translation>
    </message>
    <message>
        <source>%1
Is this the new baseline? [y/N]</source>
        <translation>%1
Ist dies der neue Sollstand? [y/N]</translation>
    </message>
    <message>
        <source>Give either one --device with one --command, or --commands FILE.</source>
        <translation>Geben Sie entweder ein --device mit einem --command an oder --commands FILE.</translation>
    </message>
    <message>
        <source>--testbed needs a file, and cannot be combined with --two-run.</source>
        <translation>--testbed braucht eine Datei und lässt sich nicht mit --two-run kombinieren.</translation>
    </message>
    <message>
        <source>Send single commands to a testbed&apos;s devices or a lab&apos;s nodes.</source>
        <translation>Einzelne Befehle an die Geräte eines Testbeds oder die Knoten eines Labs senden.</translation>
    </message>
    <message>
        <source>The device for --command.</source>
        <translation>Das Gerät für --command.</translation>
    </message>
    <message>
        <source>The command, or for HTTP the path.</source>
        <translation>Der Befehl, bei HTTP der Pfad.</translation>
    </message>
    <message>
        <source>ssh or http.</source>
        <translation>ssh oder http.</translation>
    </message>
    <message>
        <source>A YAML list of {device, command or path, broker}.</source>
        <translation>Eine YAML-Liste von {device, command oder path, broker}.</translation>
    </message>
    <message>
        <source>Send commands that are not read-only without asking.</source>
        <translation>Befehle, die nicht nur lesen, ohne Nachfrage senden.</translation>
    </message>
    <message>
        <source>Ask nothing: no password, no host key, no approval.</source>
        <translation>Nichts fragen: kein Passwort, keinen Host-Schlüssel, keine Genehmigung.</translation>
    </message>
    <message>
        <source>Print the answers as JSON.</source>
        <translation>Die Antworten als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Labgate proves a network change on real routing software before it is made.</source>
        <translation>Labgate weist eine Netzänderung auf echter Routing-Software nach, bevor sie vorgenommen wird.</translation>
    </message>
    <message>
        <source>Usage: labgate VERB [options] [arguments]</source>
        <translation>Aufruf: labgate BEFEHL [Optionen] [Argumente]</translation>
    </message>
    <message>
        <source>&apos;labgate VERB --help&apos; lists a verb&apos;s options.</source>
        <translation>&apos;labgate BEFEHL --help&apos; listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>Labgate does not have Cassian Gate&apos;s verb &apos;%1&apos;.</source>
        <translation>Labgate hat Cassian Gates Befehl &apos;%1&apos; nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is followed by one of: %2.</source>
        <translation>Auf &apos;%1&apos; folgt eines davon: %2.</translation>
    </message>
    <message>
        <source>Unknown verb &apos;%1&apos;.</source>
        <translation>Unbekannter Befehl &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;labgate --help&apos; lists them all.</source>
        <translation>&apos;labgate --help&apos; listet alle auf.</translation>
    </message>
    <message>
        <source>Usage: labgate %1 [options] %2</source>
        <translation>Aufruf: labgate %1 [Optionen] %2</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Es ist nicht genug Speicher vorhanden.</translation>
    </message>
    <message>
        <source>Not all of the output could be written. Is the disk full?</source>
        <translation>Die Ausgabe konnte nicht vollständig geschrieben werden. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>Prove a network change before making it.</source>
        <translation>Eine Netzänderung nachweisen, bevor sie vorgenommen wird.</translation>
    </message>
    <message>
        <source>A project folder, or any one file of a project.</source>
        <translation>Ein Projektordner oder eine beliebige Datei eines Projekts.</translation>
    </message>
    <message>
        <source>output contains %1</source>
        <translation>Ausgabe enthält %1</translation>
    </message>
    <message>
        <source>output does not contain %1</source>
        <translation>Ausgabe enthält %1 nicht</translation>
    </message>
    <message>
        <source>it does not occur</source>
        <translation>es kommt nicht vor</translation>
    </message>
    <message>
        <source>it occurs in %1</source>
        <translation>es kommt in %1 vor</translation>
    </message>
    <message>
        <source>output matches %1</source>
        <translation>Ausgabe passt zu %1</translation>
    </message>
    <message>
        <source>it matches in %1</source>
        <translation>es passt in %1</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>kein Treffer</translation>
    </message>
    <message>
        <source>matches of %1 %2 %3</source>
        <translation>Treffer von %1 %2 %3</translation>
    </message>
    <message>
        <source>the output</source>
        <translation>die Ausgabe</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; in %2.</source>
        <translation>Es gibt keinen Schlüssel &apos;%1&apos; in %2.</translation>
    </message>
    <message>
        <source>%1 is a list, so &apos;%2&apos; must be an unquoted position.</source>
        <translation>%1 ist eine Liste, also muss &apos;%2&apos; eine Position ohne Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 is not an object, so it has no key &apos;%2&apos;.</source>
        <translation>%1 ist kein Objekt und hat daher keinen Schlüssel &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>%1 has no position %2.</source>
        <translation>%1 hat keine Position %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs numbers, but compares %2 with %3.</source>
        <translation>&apos;%1&apos; braucht Zahlen, vergleicht aber %2 mit %3.</translation>
    </message>
    <message>
        <source>The output is not JSON.</source>
        <translation>Die Ausgabe ist kein JSON.</translation>
    </message>
    <message>
        <source>output is %1</source>
        <translation>Ausgabe ist %1</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Assertion</source>
        <translation>Zusicherung</translation>
    </message>
    <message>
        <source>What must be true of the command&apos;s output.</source>
        <translation>Was für die Ausgabe des Befehls gelten muss.</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Does not contain</source>
        <translation>Enthält nicht</translation>
    </message>
    <message>
        <source>Equals</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>The whole output, without its outer white space.</source>
        <translation>Die ganze Ausgabe, ohne Leerraum an den Rändern.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>A regular expression in Python&apos;s syntax.</source>
        <translation>Ein regulärer Ausdruck in Pythons Syntax.</translation>
    </message>
    <message>
        <source>Count of matches</source>
        <translation>Zahl der Treffer</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>JSON field</source>
        <translation>JSON-Feld</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>There is no assertion.</source>
        <translation>Es gibt keine Zusicherung.</translation>
    </message>
    <message>
        <source>BGP sessions</source>
        <translation>BGP-Sitzungen</translation>
    </message>
    <message>
        <source>%1 peers with %2</source>
        <translation>%1 hat ein Peering mit %2</translation>
    </message>
    <message>
        <source>OSPF neighbours</source>
        <translation>OSPF-Nachbarn</translation>
    </message>
    <message>
        <source>%1 is adjacent to %2</source>
        <translation>%1 ist mit %2 benachbart</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>%1 has %2 (%3)</source>
        <translation>%1 hat %2 (%3)</translation>
    </message>
    <message>
        <source>Firewalls</source>
        <translation>Firewalls</translation>
    </message>
    <message>
        <source>%1 drops by default</source>
        <translation>%1 verwirft standardmäßig</translation>
    </message>
    <message>
        <source>Reachability</source>
        <translation>Erreichbarkeit</translation>
    </message>
    <message>
        <source>the %1 hosts reach each other as they do now</source>
        <translation>die %1 Hosts erreichen einander so wie jetzt</translation>
    </message>
    <message>
        <source>Only &lt;node&gt;.conf belongs in frr/.</source>
        <translation>In frr/ gehört nur &lt;node&gt;.conf.</translation>
    </message>
    <message>
        <source>Only &lt;node&gt;.nft or &lt;node&gt;.ruleset belongs in nft/.</source>
        <translation>In nft/ gehört nur &lt;node&gt;.nft oder &lt;node&gt;.ruleset.</translation>
    </message>
    <message>
        <source>It leads outside the candidate folder.</source>
        <translation>Es führt aus dem Kandidatenordner hinaus.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>There is already a file for %1.</source>
        <translation>Es gibt schon eine Datei für %1.</translation>
    </message>
    <message>
        <source>%1 holds no configuration.</source>
        <translation>%1 enthält keine Konfiguration.</translation>
    </message>
    <message>
        <source>The candidate folder is missing or empty.</source>
        <translation>Der Kandidatenordner fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>The folder is empty.</source>
        <translation>Der Ordner ist leer.</translation>
    </message>
    <message>
        <source>Applying the candidate configs</source>
        <translation>Kandidatenkonfigurationen werden angewendet</translation>
    </message>
    <message>
        <source>&apos;type&apos; goes with &apos;kind: invariant&apos;; otherwise give only one of the two.</source>
        <translation>&apos;type&apos; gehört zu &apos;kind: invariant&apos;; geben Sie sonst nur eines von beiden an.</translation>
    </message>
    <message>
        <source>An invariant needs a &apos;type&apos;.</source>
        <translation>Eine Invariante braucht einen &apos;type&apos;.</translation>
    </message>
    <message>
        <source>&apos;kind&apos; is missing.</source>
        <translation>&apos;kind&apos; fehlt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an invariant; write &apos;kind: %1&apos;.</source>
        <translation>&apos;%1&apos; ist keine Invariante; schreiben Sie &apos;kind: %1&apos;.</translation>
    </message>
    <message>
        <source>An invariant is written &apos;kind: invariant&apos; with its &apos;type&apos;.</source>
        <translation>Eine Invariante schreibt man als &apos;kind: invariant&apos; mit ihrem &apos;type&apos;.</translation>
    </message>
    <message>
        <source>Unknown invariant type &apos;%1&apos;.</source>
        <translation>Unbekannter Invariantentyp &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Unknown kind &apos;%1&apos;.</source>
        <translation>Unbekannte Art &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A tag is made of a-z, 0-9, &apos;_&apos; and &apos;-&apos;.</source>
        <translation>Ein Tag besteht aus a-z, 0-9, &apos;_&apos; und &apos;-&apos;.</translation>
    </message>
    <message>
        <source>A test must be a mapping with &apos;name&apos; and &apos;kind&apos;.</source>
        <translation>Ein Test muss eine Zuordnung mit &apos;name&apos; und &apos;kind&apos; sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing or malformed.</source>
        <translation>&apos;%1&apos; fehlt oder ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The test has mistakes.</source>
        <translation>Der Test hat Fehler.</translation>
    </message>
    <message>
        <source>could not be observed</source>
        <translation>konnte nicht beobachtet werden</translation>
    </message>
    <message>
        <source>Expected %1; observed %2.</source>
        <translation>Erwartet: %1; beobachtet: %2.</translation>
    </message>
    <message>
        <source>No test matches the selection.</source>
        <translation>Kein Test passt zur Auswahl.</translation>
    </message>
    <message>
        <source>There is no test &apos;%1&apos;.</source>
        <translation>Es gibt keinen Test &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Nothing was checked. A scenario needs a step that runs a test or waits for a condition.</source>
        <translation>Nichts wurde geprüft. Ein Szenario braucht einen Schritt, der einen Test ausführt oder auf eine Bedingung wartet.</translation>
    </message>
    <message>
        <source>A candidate config is applied only to a lab, never to real devices.</source>
        <translation>Eine Kandidatenkonfiguration wird nur auf ein Lab angewendet, nie auf echte Geräte.</translation>
    </message>
    <message>
        <source>The scenario &apos;%1&apos; cannot run on real devices: &apos;%2&apos; works only on a lab.</source>
        <translation>Das Szenario &apos;%1&apos; kann nicht auf echten Geräten laufen: &apos;%2&apos; geht nur im Lab.</translation>
    </message>
    <message>
        <source>Replacing configs needs a fresh lab.</source>
        <translation>Das Ersetzen von Konfigurationen braucht ein frisches Lab.</translation>
    </message>
    <message>
        <source>Waiting for routing to settle</source>
        <translation>Warten, bis das Routing stabil ist</translation>
    </message>
    <message>
        <source>Running tests</source>
        <translation>Tests laufen</translation>
    </message>
    <message>
        <source>Running the scenario %1</source>
        <translation>Das Szenario %1 läuft</translation>
    </message>
    <message>
        <source>%1 has no tests and no scenarios, so there is nothing to prove.</source>
        <translation>%1 hat weder Tests noch Szenarien, also gibt es nichts nachzuweisen.</translation>
    </message>
    <message>
        <source>Select either tests or scenarios, not both.</source>
        <translation>Wählen Sie entweder Tests oder Szenarien, nicht beides.</translation>
    </message>
    <message>
        <source>%1 has no scenarios.</source>
        <translation>%1 hat keine Szenarien.</translation>
    </message>
    <message>
        <source>There is no scenario &apos;%1&apos;.</source>
        <translation>Es gibt kein Szenario &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Unknown state profile &apos;%1&apos;. There are: %2.</source>
        <translation>Unbekanntes Zustandsprofil &apos;%1&apos;. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einbeziehen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>It runs once the lab has settled.</source>
        <translation>Er läuft, sobald das Lab stabil ist.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Run a test</source>
        <translation>Test ausführen</translation>
    </message>
    <message>
        <source>the prefix is not in BGP</source>
        <translation>das Präfix ist nicht in BGP</translation>
    </message>
    <message>
        <source>no path is usable</source>
        <translation>kein Pfad ist nutzbar</translation>
    </message>
    <message>
        <source>the path has no %1</source>
        <translation>dem Pfad fehlt %1</translation>
    </message>
    <message>
        <source>%1 has %2 %3</source>
        <translation>%1 hat %2 %3</translation>
    </message>
    <message>
        <source>MED</source>
        <translation>MED</translation>
    </message>
    <message>
        <source>The router does not show its default local preference.</source>
        <translation>Der Router zeigt seine Standard-Local-Preference nicht.</translation>
    </message>
    <message>
        <source>local preference</source>
        <translation>Local Preference</translation>
    </message>
    <message>
        <source>%1 carries %2</source>
        <translation>%1 trägt %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>no community</source>
        <translation>keine Community</translation>
    </message>
    <message>
        <source>A list of communities needs &apos;match: any&apos; or &apos;match: all&apos;.</source>
        <translation>Eine Liste von Communitys braucht &apos;match: any&apos; oder &apos;match: all&apos;.</translation>
    </message>
    <message>
        <source>&apos;match&apos; goes only with a list of communities.</source>
        <translation>&apos;match&apos; gehört nur zu einer Liste von Communitys.</translation>
    </message>
    <message>
        <source>the AS path of %1 matches %2</source>
        <translation>der AS-Pfad von %1 passt zu %2</translation>
    </message>
    <message>
        <source>an empty AS path</source>
        <translation>ein leerer AS-Pfad</translation>
    </message>
    <message>
        <source>%1 has no BGP neighbour for %2 in %3.</source>
        <translation>%1 hat in %3 keinen BGP-Nachbarn für %2.</translation>
    </message>
    <message>
        <source>%1 is advertised to %2</source>
        <translation>%1 wird an %2 angekündigt</translation>
    </message>
    <message>
        <source>%1 is not advertised to %2</source>
        <translation>%1 wird nicht an %2 angekündigt</translation>
    </message>
    <message>
        <source>it is advertised</source>
        <translation>es wird angekündigt</translation>
    </message>
    <message>
        <source>it is not among the %1 advertised</source>
        <translation>es ist nicht unter den %1 angekündigten</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Peer</translation>
    </message>
    <message>
        <source>Route advertised</source>
        <translation>Route angekündigt</translation>
    </message>
    <message>
        <source>The router sends the prefix to a peer.</source>
        <translation>Der Router sendet das Präfix an einen Peer.</translation>
    </message>
    <message>
        <source>Route not advertised</source>
        <translation>Route nicht angekündigt</translation>
    </message>
    <message>
        <source>The router keeps the prefix from a peer.</source>
        <translation>Der Router hält das Präfix vor einem Peer zurück.</translation>
    </message>
    <message>
        <source>Local preference</source>
        <translation>Local Preference</translation>
    </message>
    <message>
        <source>The best path has this local preference.</source>
        <translation>Der beste Pfad hat diese Local Preference.</translation>
    </message>
    <message>
        <source>The best path has this MED.</source>
        <translation>Der beste Pfad hat diesen MED.</translation>
    </message>
    <message>
        <source>Community</source>
        <translation>Community</translation>
    </message>
    <message>
        <source>The best path carries a community, or any or all of a list.</source>
        <translation>Der beste Pfad trägt eine Community, oder eine oder alle aus einer Liste.</translation>
    </message>
    <message>
        <source>Communities</source>
        <translation>Communitys</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>For a list of communities.</source>
        <translation>Für eine Liste von Communitys.</translation>
    </message>
    <message>
        <source>AS path</source>
        <translation>AS-Pfad</translation>
    </message>
    <message>
        <source>The best path&apos;s AS path matches a regular expression.</source>
        <translation>Der AS-Pfad des besten Pfads passt zu einem regulären Ausdruck.</translation>
    </message>
    <message>
        <source>&apos;_&apos; stands for the start, a space or the end.</source>
        <translation>&apos;_&apos; steht für den Anfang, ein Leerzeichen oder das Ende.</translation>
    </message>
    <message>
        <source>the session with %1 is Established</source>
        <translation>die Sitzung mit %1 ist Established</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither an IP address nor an interface of %2.</source>
        <translation>&apos;%1&apos; ist weder eine IP-Adresse noch eine Schnittstelle von %2.</translation>
    </message>
    <message>
        <source>the peer does not offer the EVPN family</source>
        <translation>der Peer bietet die EVPN-Familie nicht an</translation>
    </message>
    <message>
        <source>the EVPN session with %1 is Established</source>
        <translation>die EVPN-Sitzung mit %1 ist Established</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>Nachbar</translation>
    </message>
    <message>
        <source>Its address or, if it is unnumbered, the interface.</source>
        <translation>Seine Adresse oder, wenn er unnummeriert ist, die Schnittstelle.</translation>
    </message>
    <message>
        <source>BGP session up</source>
        <translation>BGP-Sitzung aktiv</translation>
    </message>
    <message>
        <source>The session with a neighbour is Established. An IPv4 neighbour must be active in IPv4 unicast.</source>
        <translation>Die Sitzung mit einem Nachbarn ist Established. Ein IPv4-Nachbar muss in IPv4-Unicast aktiv sein.</translation>
    </message>
    <message>
        <source>BGP neighbour</source>
        <translation>BGP-Nachbar</translation>
    </message>
    <message>
        <source>The session with a neighbour is Established, in any address family.</source>
        <translation>Die Sitzung mit einem Nachbarn ist Established, in beliebiger Adressfamilie.</translation>
    </message>
    <message>
        <source>EVPN session up</source>
        <translation>EVPN-Sitzung aktiv</translation>
    </message>
    <message>
        <source>The EVPN session with another node is Established.</source>
        <translation>Die EVPN-Sitzung mit einem anderen Knoten ist Established.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>An interface, or a link.</source>
        <translation>Eine Schnittstelle oder ein Link.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>In tcpdump&apos;s syntax, such as: tcp port 179</source>
        <translation>In der Syntax von tcpdump, etwa: tcp port 179</translation>
    </message>
    <message>
        <source>At most (s)</source>
        <translation>Höchstens (s)</translation>
    </message>
    <message>
        <source>At most (KB)</source>
        <translation>Höchstens (KB)</translation>
    </message>
    <message>
        <source>Bytes of each packet</source>
        <translation>Bytes je Paket</translation>
    </message>
    <message>
        <source>Another capture is still running.</source>
        <translation>Ein anderer Mitschnitt läuft noch.</translation>
    </message>
    <message>
        <source>No capture is running.</source>
        <translation>Es läuft kein Mitschnitt.</translation>
    </message>
    <message>
        <source>%1 packets in %2</source>
        <translation>%1 Pakete in %2</translation>
    </message>
    <message>
        <source>Start a capture</source>
        <translation>Mitschnitt starten</translation>
    </message>
    <message>
        <source>Stop the capture</source>
        <translation>Mitschnitt beenden</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Where the check runs.</source>
        <translation>Wo die Prüfung läuft.</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>Präfix</translation>
    </message>
    <message>
        <source>Matched exactly, never by longest match.</source>
        <translation>Wird exakt verglichen, nie als längster Treffer.</translation>
    </message>
    <message>
        <source>No node has the address %1 to listen on. Set &apos;listener: false&apos;.</source>
        <translation>Kein Knoten hat die Adresse %1, um darauf zu lauschen. Setzen Sie &apos;listener: false&apos;.</translation>
    </message>
    <message>
        <source>The EVPN table has routes in a form that cannot be read.</source>
        <translation>Die EVPN-Tabelle enthält Routen in einer nicht lesbaren Form.</translation>
    </message>
    <message>
        <source>a route in VNI %1</source>
        <translation>eine Route in VNI %1</translation>
    </message>
    <message>
        <source>a route to %2 in VNI %1</source>
        <translation>eine Route zu %2 in VNI %1</translation>
    </message>
    <message>
        <source>no route to %2 in VNI %1</source>
        <translation>keine Route zu %2 in VNI %1</translation>
    </message>
    <message>
        <source>a valid route to %2 in VNI %1</source>
        <translation>eine gültige Route zu %2 in VNI %1</translation>
    </message>
    <message>
        <source>a valid route</source>
        <translation>eine gültige Route</translation>
    </message>
    <message>
        <source>a route that is not valid</source>
        <translation>eine ungültige Route</translation>
    </message>
    <message>
        <source>no such route</source>
        <translation>keine solche Route</translation>
    </message>
    <message>
        <source>VNI</source>
        <translation>VNI</translation>
    </message>
    <message>
        <source>MAC address</source>
        <translation>MAC-Adresse</translation>
    </message>
    <message>
        <source>EVPN VNI present</source>
        <translation>EVPN-VNI vorhanden</translation>
    </message>
    <message>
        <source>Some EVPN route belongs to the VNI.</source>
        <translation>Mindestens eine EVPN-Route gehört zum VNI.</translation>
    </message>
    <message>
        <source>EVPN MAC present</source>
        <translation>EVPN-MAC vorhanden</translation>
    </message>
    <message>
        <source>A type-2 route has the MAC in the VNI.</source>
        <translation>Eine Typ-2-Route hat die MAC im VNI.</translation>
    </message>
    <message>
        <source>EVPN MAC absent</source>
        <translation>EVPN-MAC nicht vorhanden</translation>
    </message>
    <message>
        <source>No type-2 route has the MAC in the VNI.</source>
        <translation>Keine Typ-2-Route hat die MAC im VNI.</translation>
    </message>
    <message>
        <source>EVPN MAC valid</source>
        <translation>EVPN-MAC gültig</translation>
    </message>
    <message>
        <source>Such a route exists and has a valid path.</source>
        <translation>Eine solche Route existiert und hat einen gültigen Pfad.</translation>
    </message>
    <message>
        <source>An item of &apos;path&apos; must not be blank.</source>
        <translation>Ein Element von &apos;path&apos; darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Command output</source>
        <translation>Befehlsausgabe</translation>
    </message>
    <message>
        <source>Runs a read-only command on a node and tests its output.</source>
        <translation>Führt einen lesenden Befehl auf einem Knoten aus und testet seine Ausgabe.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Daemon</source>
        <translation>Daemon</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>Link aus</translation>
    </message>
    <message>
        <source>Shuts both ends of a link.</source>
        <translation>Schaltet beide Enden eines Links ab.</translation>
    </message>
    <message>
        <source>Link up</source>
        <translation>Link an</translation>
    </message>
    <message>
        <source>Brings both ends up, with their gateway routes.</source>
        <translation>Schaltet beide Enden ein, mit ihren Gateway-Routen.</translation>
    </message>
    <message>
        <source>Interface down</source>
        <translation>Schnittstelle aus</translation>
    </message>
    <message>
        <source>Shuts one interface.</source>
        <translation>Schaltet eine Schnittstelle ab.</translation>
    </message>
    <message>
        <source>Interface up</source>
        <translation>Schnittstelle an</translation>
    </message>
    <message>
        <source>Brings it up, with its gateway routes.</source>
        <translation>Schaltet sie ein, mit ihren Gateway-Routen.</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>Paketverlust</translation>
    </message>
    <message>
        <source>Drops a share of what an interface or link sends.</source>
        <translation>Verwirft einen Teil dessen, was eine Schnittstelle oder ein Link sendet.</translation>
    </message>
    <message>
        <source>Loss (%)</source>
        <translation>Verlust (%)</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Delays what an interface or link sends.</source>
        <translation>Verzögert, was eine Schnittstelle oder ein Link sendet.</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>Verzögerung (ms)</translation>
    </message>
    <message>
        <source>Bandwidth cap</source>
        <translation>Bandbreitengrenze</translation>
    </message>
    <message>
        <source>Limits the rate at which an interface or link sends.</source>
        <translation>Begrenzt die Rate, mit der eine Schnittstelle oder ein Link sendet.</translation>
    </message>
    <message>
        <source>Rate (Mbit/s)</source>
        <translation>Rate (Mbit/s)</translation>
    </message>
    <message>
        <source>Blackhole a prefix</source>
        <translation>Präfix ins Leere leiten</translation>
    </message>
    <message>
        <source>The node drops what is sent to the prefix.</source>
        <translation>Der Knoten verwirft, was an das Präfix gesendet wird.</translation>
    </message>
    <message>
        <source>Stop a node</source>
        <translation>Knoten anhalten</translation>
    </message>
    <message>
        <source>Kills its daemons and takes all its links down.</source>
        <translation>Beendet seine Daemons und schaltet alle seine Links ab.</translation>
    </message>
    <message>
        <source>Start a node</source>
        <translation>Knoten starten</translation>
    </message>
    <message>
        <source>Starts it again with the config that it had.</source>
        <translation>Startet ihn wieder mit seiner bisherigen Konfiguration.</translation>
    </message>
    <message>
        <source>Stop a daemon</source>
        <translation>Daemon anhalten</translation>
    </message>
    <message>
        <source>Kills one FRR daemon, as a crash would.</source>
        <translation>Beendet einen FRR-Daemon wie bei einem Absturz.</translation>
    </message>
    <message>
        <source>Start a daemon</source>
        <translation>Daemon starten</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Source address</source>
        <translation>Quelladresse</translation>
    </message>
    <message>
        <source>Source interface</source>
        <translation>Quellschnittstelle</translation>
    </message>
    <message>
        <source>Wait for an answer (s)</source>
        <translation>Auf Antwort warten (s)</translation>
    </message>
    <message>
        <source>Give only one of &apos;src_ip&apos; and &apos;src_if&apos;.</source>
        <translation>Geben Sie nur eines von &apos;src_ip&apos; und &apos;src_if&apos; an.</translation>
    </message>
    <message>
        <source>A probe that is expected to fail is tried once, so &apos;%1&apos; does not apply.</source>
        <translation>Eine Sonde, die fehlschlagen soll, wird einmal versucht; &apos;%1&apos; gilt daher nicht.</translation>
    </message>
    <message>
        <source>on the way back, %1</source>
        <translation>auf dem Rückweg: %1</translation>
    </message>
    <message>
        <source>the route is complete and crosses the firewall %1</source>
        <translation>die Route ist vollständig und führt durch die Firewall %1</translation>
    </message>
    <message>
        <source>%1 answers a ping</source>
        <translation>%1 beantwortet einen Ping</translation>
    </message>
    <message>
        <source>a connection to %1 port %2 opens</source>
        <translation>eine Verbindung zu %1 Port %2 kommt zustande</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>TCP connection</source>
        <translation>TCP-Verbindung</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Start a listener</source>
        <translation>Listener starten</translation>
    </message>
    <message>
        <source>Opens the port on the target first.</source>
        <translation>Öffnet zuerst den Port auf dem Ziel.</translation>
    </message>
    <message>
        <source>%1 keeps no record of what %2 sends. A stub does, and so does a router with &apos;soft-reconfiguration inbound&apos;.</source>
        <translation>%1 zeichnet nicht auf, was %2 sendet. Das tut ein Stub, und ein Router mit &apos;soft-reconfiguration inbound&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a prefix.</source>
        <translation>&apos;%1&apos; ist kein Präfix.</translation>
    </message>
    <message>
        <source>%1 has no Established BGP session with %2.</source>
        <translation>%1 hat keine BGP-Sitzung im Zustand Established mit %2.</translation>
    </message>
    <message>
        <source>%1 has no Established BGP session.</source>
        <translation>%1 hat keine BGP-Sitzung im Zustand Established.</translation>
    </message>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 und %L2 weitere</translation>
    </message>
    <message>
        <source>%1 receives %2</source>
        <translation>%1 empfängt %2</translation>
    </message>
    <message>
        <source>%1 does not receive %2</source>
        <translation>%1 empfängt %2 nicht</translation>
    </message>
    <message>
        <source>it is received</source>
        <translation>es wird empfangen</translation>
    </message>
    <message>
        <source>it is not among the %L1 received</source>
        <translation>es ist nicht unter den %L1 empfangenen</translation>
    </message>
    <message>
        <source>prefixes within %1</source>
        <translation>Präfixe innerhalb von %1</translation>
    </message>
    <message>
        <source>it also receives %1</source>
        <translation>er empfängt auch %1</translation>
    </message>
    <message>
        <source>it does not receive %1</source>
        <translation>er empfängt %1 nicht</translation>
    </message>
    <message>
        <source>%1 receives nothing</source>
        <translation>%1 empfängt nichts</translation>
    </message>
    <message>
        <source>%1 receives only %2</source>
        <translation>%1 empfängt nur %2</translation>
    </message>
    <message>
        <source>prefixes received: %L1</source>
        <translation>empfangene Präfixe: %L1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Only what this node sent. Otherwise, all neighbours count.</source>
        <translation>Nur was dieser Knoten gesendet hat. Sonst zählen alle Nachbarn.</translation>
    </message>
    <message>
        <source>Route received</source>
        <translation>Route empfangen</translation>
    </message>
    <message>
        <source>A stub peer is sent the prefix.</source>
        <translation>Ein Stub-Peer erhält das Präfix.</translation>
    </message>
    <message>
        <source>Route not received</source>
        <translation>Route nicht empfangen</translation>
    </message>
    <message>
        <source>A stub peer is not sent the prefix.</source>
        <translation>Ein Stub-Peer erhält das Präfix nicht.</translation>
    </message>
    <message>
        <source>Receives only</source>
        <translation>Empfängt nur</translation>
    </message>
    <message>
        <source>A stub peer is sent these prefixes and no others.</source>
        <translation>Ein Stub-Peer erhält diese Präfixe und keine anderen.</translation>
    </message>
    <message>
        <source>Prefixes</source>
        <translation>Präfixe</translation>
    </message>
    <message>
        <source>Each must arrive.</source>
        <translation>Jedes muss ankommen.</translation>
    </message>
    <message>
        <source>Also allowed</source>
        <translation>Auch erlaubt</translation>
    </message>
    <message>
        <source>These, and longer prefixes inside them, may arrive.</source>
        <translation>Diese und längere Präfixe darin dürfen ankommen.</translation>
    </message>
    <message>
        <source>%1 via %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>a route to %1</source>
        <translation>eine Route zu %1</translation>
    </message>
    <message>
        <source>no route to %1</source>
        <translation>keine Route zu %1</translation>
    </message>
    <message>
        <source>the nearest route is %1</source>
        <translation>die nächste Route ist %1</translation>
    </message>
    <message>
        <source>the kernel has a route to %1</source>
        <translation>der Kernel hat eine Route zu %1</translation>
    </message>
    <message>
        <source>it has one</source>
        <translation>er hat eine</translation>
    </message>
    <message>
        <source>OSPF neighbour %1 is %2</source>
        <translation>OSPF-Nachbar %1 ist %2</translation>
    </message>
    <message>
        <source>%1 has no interface %2.</source>
        <translation>%1 hat keine Schnittstelle %2.</translation>
    </message>
    <message>
        <source>The answer does not give the interface&apos;s state.</source>
        <translation>Die Antwort nennt den Zustand der Schnittstelle nicht.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>administratively %1, operationally %2</source>
        <translation>administrativ %1, im Betrieb %2</translation>
    </message>
    <message>
        <source>Route present</source>
        <translation>Route vorhanden</translation>
    </message>
    <message>
        <source>Route absent</source>
        <translation>Route nicht vorhanden</translation>
    </message>
    <message>
        <source>The router does not have the prefix.</source>
        <translation>Der Router hat das Präfix nicht.</translation>
    </message>
    <message>
        <source>Route in the kernel</source>
        <translation>Route im Kernel</translation>
    </message>
    <message>
        <source>The node&apos;s forwarding table has the prefix.</source>
        <translation>Die Weiterleitungstabelle des Knotens enthält das Präfix.</translation>
    </message>
    <message>
        <source>OSPF neighbour</source>
        <translation>OSPF-Nachbar</translation>
    </message>
    <message>
        <source>An OSPF neighbour is in the given state.</source>
        <translation>Ein OSPF-Nachbar ist im angegebenen Zustand.</translation>
    </message>
    <message>
        <source>Neighbour&apos;s router id</source>
        <translation>Router-ID des Nachbarn</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Interface state</source>
        <translation>Schnittstellenzustand</translation>
    </message>
    <message>
        <source>An interface is up with a carrier, or is not.</source>
        <translation>Eine Schnittstelle ist aktiv und hat Signal, oder nicht.</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Schnittstelle</translation>
    </message>
    <message>
        <source>Time-out (s)</source>
        <translation>Zeitlimit (s)</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
    <message>
        <source>every BGP session is Established</source>
        <translation>jede BGP-Sitzung ist Established</translation>
    </message>
    <message>
        <source>no neighbour</source>
        <translation>kein Nachbar</translation>
    </message>
    <message>
        <source>all are</source>
        <translation>alle sind es</translation>
    </message>
    <message>
        <source>Look every (s)</source>
        <translation>Nachsehen alle (s)</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>With &apos;fail&apos;, it must not hold once during the whole time.</source>
        <translation>Mit &apos;fail&apos; darf sie während der ganzen Zeit nie gelten.</translation>
    </message>
    <message>
        <source>Wait for a condition</source>
        <translation>Auf eine Bedingung warten</translation>
    </message>
    <message>
        <source>Wait until a condition is false</source>
        <translation>Warten, bis eine Bedingung falsch ist</translation>
    </message>
    <message>
        <source>Wait for BGP</source>
        <translation>Auf BGP warten</translation>
    </message>
    <message>
        <source>Wait until the lab has settled</source>
        <translation>Warten, bis das Lab stabil ist</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>A reachability matrix needs at least two hosts.</source>
        <translation>Eine Erreichbarkeitsmatrix braucht mindestens zwei Hosts.</translation>
    </message>
    <message>
        <source>%1 is not among this test&apos;s &apos;hosts&apos;.</source>
        <translation>%1 gehört nicht zu den &apos;hosts&apos; dieses Tests.</translation>
    </message>
    <message>
        <source>%1 does not reach %2</source>
        <translation>%1 erreicht %2 nicht</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 erreicht %2</translation>
    </message>
    <message>
        <source>exactly the listed pairs are reachable</source>
        <translation>genau die genannten Paare sind erreichbar</translation>
    </message>
    <message>
        <source>every host reaches every other</source>
        <translation>jeder Host erreicht jeden anderen</translation>
    </message>
    <message>
        <source>all %1 pairs as expected</source>
        <translation>alle %1 Paare wie erwartet</translation>
    </message>
    <message>
        <source>A path needs &apos;through&apos; or &apos;avoid&apos;.</source>
        <translation>Ein Pfad braucht &apos;through&apos; oder &apos;avoid&apos;.</translation>
    </message>
    <message>
        <source>passes %1</source>
        <translation>führt über %1</translation>
    </message>
    <message>
        <source>avoids %1</source>
        <translation>meidet %1</translation>
    </message>
    <message>
        <source>every path to %1 arrives and %2</source>
        <translation>jeder Pfad zu %1 kommt an und %2</translation>
    </message>
    <message>
        <source>Reachability matrix</source>
        <translation>Erreichbarkeitsmatrix</translation>
    </message>
    <message>
        <source>Which hosts reach which. A pair that is not listed must not be reachable.</source>
        <translation>Welche Hosts welche erreichen. Ein nicht genanntes Paar darf nicht erreichbar sein.</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Every host, if left out.</source>
        <translation>Ohne Angabe jeder Host.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>For each host, those that it reaches. If left out, all reach all.</source>
        <translation>Für jeden Host die, die er erreicht. Ohne Angabe erreichen alle alle.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>TCP port</source>
        <translation>TCP-Port</translation>
    </message>
    <message>
        <source>Connect to this port instead of pinging.</source>
        <translation>Mit diesem Port verbinden, statt zu pingen.</translation>
    </message>
    <message>
        <source>Address family</source>
        <translation>Adressfamilie</translation>
    </message>
    <message>
        <source>Forwarding path</source>
        <translation>Weiterleitungspfad</translation>
    </message>
    <message>
        <source>Every equal-cost path to a target arrives, passes some nodes and avoids others.</source>
        <translation>Jeder Pfad gleicher Kosten zu einem Ziel kommt an, führt über bestimmte Knoten und meidet andere.</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Avoiding</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>With &apos;fail&apos;, the test passes if the condition does not hold.</source>
        <translation>Mit &apos;fail&apos; besteht der Test, wenn die Bedingung nicht gilt.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>For selecting tests with --tag.</source>
        <translation>Zur Auswahl von Tests mit --tag.</translation>
    </message>
    <message>
        <source>Keep trying (s)</source>
        <translation>Weiter versuchen (s)</translation>
    </message>
    <message>
        <source>Repeat until the test passes or this time is over.</source>
        <translation>Wiederholen, bis der Test besteht oder diese Zeit um ist.</translation>
    </message>
    <message>
        <source>Try every (s)</source>
        <translation>Versuchen alle (s)</translation>
    </message>
    <message>
        <source>%1:%2 is on no link.</source>
        <translation>%1:%2 liegt an keinem Link.</translation>
    </message>
    <message>
        <source>&apos;endpoints&apos; needs exactly two entries.</source>
        <translation>&apos;endpoints&apos; braucht genau zwei Einträge.</translation>
    </message>
    <message>
        <source>No link joins %1 and %2.</source>
        <translation>Kein Link verbindet %1 und %2.</translation>
    </message>
    <message>
        <source>Needed only where several links join the two nodes.</source>
        <translation>Nur nötig, wenn mehrere Links die beiden Knoten verbinden.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>First interface</source>
        <translation>Erste Schnittstelle</translation>
    </message>
    <message>
        <source>Second interface</source>
        <translation>Zweite Schnittstelle</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>Endpunkte</translation>
    </message>
    <message>
        <source>Another way to name the link.</source>
        <translation>Eine andere Art, den Link zu nennen.</translation>
    </message>
    <message>
        <source>Name one target: a link by &apos;a&apos; and &apos;b&apos;, or an interface by &apos;node&apos; and &apos;interface&apos;.</source>
        <translation>Nennen Sie ein Ziel: einen Link mit &apos;a&apos; und &apos;b&apos; oder eine Schnittstelle mit &apos;node&apos; und &apos;interface&apos;.</translation>
    </message>
    <message>
        <source>An interface is named by both &apos;node&apos; and &apos;interface&apos;.</source>
        <translation>Eine Schnittstelle wird mit &apos;node&apos; und &apos;interface&apos; zusammen genannt.</translation>
    </message>
    <message>
        <source>A link is named by &apos;a&apos; and &apos;b&apos;, with both or neither of &apos;a_if&apos; and &apos;b_if&apos;.</source>
        <translation>Ein Link wird mit &apos;a&apos; und &apos;b&apos; genannt, mit beiden oder keinem von &apos;a_if&apos; und &apos;b_if&apos;.</translation>
    </message>
    <message>
        <source>Several links join %1 and %2. Pick one with &apos;a_if&apos; and &apos;b_if&apos;.</source>
        <translation>Mehrere Links verbinden %1 und %2. Wählen Sie einen mit &apos;a_if&apos; und &apos;b_if&apos;.</translation>
    </message>
    <message>
        <source>%1 must be a folder that only you can open.</source>
        <translation>%1 muss ein Ordner sein, den nur Sie öffnen können.</translation>
    </message>
    <message>
        <source>No lab &apos;%1&apos; is up in this folder. Start one with &apos;labgate up FILE&apos;.</source>
        <translation>In diesem Ordner läuft kein Lab &apos;%1&apos;. Starten Sie eines mit &apos;labgate up FILE&apos;.</translation>
    </message>
    <message>
        <source>The lab &apos;%1&apos; is already up. Use --reconfigure to boot it anew.</source>
        <translation>Das Lab &apos;%1&apos; läuft bereits. Mit --reconfigure wird es neu gestartet.</translation>
    </message>
    <message>
        <source>it printed nothing instead of JSON</source>
        <translation>er gab nichts statt JSON aus</translation>
    </message>
    <message>
        <source>This check sends packets from inside a lab node, so it cannot run on real devices.</source>
        <translation>Diese Prüfung sendet Pakete aus einem Lab-Knoten und kann daher nicht auf echten Geräten laufen.</translation>
    </message>
    <message>
        <source>There is no pack file %1.</source>
        <translation>Es gibt keine Paketdatei %1.</translation>
    </message>
    <message>
        <source>Unknown pack &apos;%1&apos;: it is not built in, and there is no packs/%1.yaml.</source>
        <translation>Unbekanntes Paket &apos;%1&apos;: Es ist nicht eingebaut, und es gibt kein packs/%1.yaml.</translation>
    </message>
    <message>
        <source>In the pack %1: %2</source>
        <translation>Im Paket %1: %2</translation>
    </message>
    <message>
        <source>There are more than %1 equal-cost paths.</source>
        <translation>Es gibt mehr als %1 Pfade gleicher Kosten.</translation>
    </message>
    <message>
        <source>loop at %1</source>
        <translation>Schleife bei %1</translation>
    </message>
    <message>
        <source>%1 does not forward</source>
        <translation>%1 leitet nicht weiter</translation>
    </message>
    <message>
        <source>no route on %1</source>
        <translation>keine Route auf %1</translation>
    </message>
    <message>
        <source>%1 has policy routing rules, which cannot be followed.</source>
        <translation>%1 hat Policy-Routing-Regeln, die sich nicht verfolgen lassen.</translation>
    </message>
    <message>
        <source>%1 is not reached from %2:%3</source>
        <translation>%1 wird von %2:%3 nicht erreicht</translation>
    </message>
    <message>
        <source>%1 has no address on any link.</source>
        <translation>%1 hat auf keinem Link eine Adresse.</translation>
    </message>
    <message>
        <source>%1 to %2 is %3: %4</source>
        <translation>%1 zu %2 ist %3: %4</translation>
    </message>
    <message>
        <source>%1 has an &apos;asn&apos; but no BGP neighbour</source>
        <translation>%1 hat eine &apos;asn&apos;, aber keinen BGP-Nachbarn</translation>
    </message>
    <message>
        <source>every declared BGP session is Established</source>
        <translation>jede deklarierte BGP-Sitzung ist Established</translation>
    </message>
    <message>
        <source>BGP did not come up: %1.</source>
        <translation>BGP kam nicht zustande: %1.</translation>
    </message>
    <message>
        <source>This step works only on a lab, never on real devices.</source>
        <translation>Dieser Schritt geht nur im Lab, nie auf echten Geräten.</translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation>Schritt %1 (%2): %3</translation>
    </message>
    <message>
        <source>There is already a test &apos;%1&apos;.</source>
        <translation>Es gibt schon einen Test &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There are no tests to include.</source>
        <translation>Es gibt keine Tests zum Einbeziehen.</translation>
    </message>
    <message>
        <source>The scenarios have more than the limit of %L1 steps.</source>
        <translation>Die Szenarien überschreiten die Grenze von %L1 Schritten.</translation>
    </message>
    <message>
        <source>There is already a scenario &apos;%1&apos;.</source>
        <translation>Es gibt schon ein Szenario &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Baseline run</source>
        <translation>Lauf des Ausgangsstands</translation>
    </message>
    <message>
        <source>Change run</source>
        <translation>Lauf der Änderung</translation>
    </message>
    <message>
        <source>The baseline run broke off: %1</source>
        <translation>Der Lauf des Ausgangsstands brach ab: %1</translation>
    </message>
    <message>
        <source>No verdict differs.</source>
        <translation>Kein Urteil unterscheidet sich.</translation>
    </message>
    <message>
        <source>No command gives the config of %1 (platform &apos;%2&apos;). Declare one with &apos;retrieves_config: true&apos;.</source>
        <translation>Kein Befehl liefert die Konfiguration von %1 (Plattform &apos;%2&apos;). Deklarieren Sie einen mit &apos;retrieves_config: true&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; failed on %2: %3</source>
        <translation>&apos;%1&apos; schlug auf %2 fehl: %3</translation>
    </message>
    <message>
        <source>Polled %1 of %2 devices</source>
        <translation>%1 von %2 Geräten abgefragt</translation>
    </message>
    <message>
        <source>The data source has no file for &apos;%1&apos; of %2.</source>
        <translation>Die Datenquelle hat keine Datei für &apos;%1&apos; von %2.</translation>
    </message>
    <message>
        <source>Several files could be &apos;%1&apos; of %2: %3.</source>
        <translation>Mehrere Dateien könnten &apos;%1&apos; von %2 sein: %3.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Cannot start git: %1</source>
        <translation>git kann nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>git did not finish in time.</source>
        <translation>git wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>folder %1</source>
        <translation>Ordner %1</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 wird geholt</translation>
    </message>
    <message>
        <source>Cannot fetch %1</source>
        <translation>%1 kann nicht geholt werden</translation>
    </message>
    <message>
        <source>Git %1 at %2</source>
        <translation>Git %1 bei %2</translation>
    </message>
    <message>
        <source>%1 has no folder &apos;%2&apos;.</source>
        <translation>%1 hat keinen Ordner &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>S3 is not supported. A data source is a folder or a Git URL.</source>
        <translation>S3 wird nicht unterstützt. Eine Datenquelle ist ein Ordner oder eine Git-URL.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a data source, a folder nor a Git URL.</source>
        <translation>&apos;%1&apos; ist weder eine Datenquelle noch ein Ordner noch eine Git-URL.</translation>
    </message>
    <message>
        <source>%1, for the devices of %2</source>
        <translation>%1, für die Geräte von %2</translation>
    </message>
    <message>
        <source>No device&apos;s config was found in %1.</source>
        <translation>In %1 wurde keine Gerätekonfiguration gefunden.</translation>
    </message>
    <message>
        <source>lab %1</source>
        <translation>Lab %1</translation>
    </message>
    <message>
        <source>testbed %1</source>
        <translation>Testbed %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not been collected from %2.</source>
        <translation>&apos;%1&apos; wurde von %2 nicht gesammelt.</translation>
    </message>
    <message>
        <source>The config is empty.</source>
        <translation>Die Konfiguration ist leer.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Missing under &apos;%1&apos;</source>
        <translation>Fehlt unter &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Found in line %1</source>
        <translation>Gefunden in Zeile %1</translation>
    </message>
    <message>
        <source>Forbidden in line %1</source>
        <translation>Verboten in Zeile %1</translation>
    </message>
    <message>
        <source>Forbidden in line %1, under &apos;%2&apos;</source>
        <translation>Verboten in Zeile %1, unter &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Missing block</source>
        <translation>Fehlender Block</translation>
    </message>
    <message>
        <source>No such block</source>
        <translation>Kein solcher Block</translation>
    </message>
    <message>
        <source>No forbidden line is there.</source>
        <translation>Keine verbotene Zeile ist vorhanden.</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht getestet</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (vorher %2)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Give NetBox&apos;s address as https://HOST, without a user or a query.</source>
        <translation>Geben Sie die Adresse von NetBox als https://HOST an, ohne Benutzer oder Abfrage.</translation>
    </message>
    <message>
        <source>Write a filter as KEY=VALUE, such as site=oslo.</source>
        <translation>Schreiben Sie einen Filter als SCHLÜSSEL=WERT, etwa site=oslo.</translation>
    </message>
    <message>
        <source>The pages of %1 do not add up; was NetBox being edited? Try again.</source>
        <translation>Die Seiten von %1 passen nicht zusammen; wurde NetBox gerade bearbeitet? Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has more than %L2 records. Narrow the import with --filter.</source>
        <translation>%1 hat mehr als %L2 Einträge. Grenzen Sie den Import mit --filter ein.</translation>
    </message>
    <message>
        <source>Reading %1: %2</source>
        <translation>%1 wird gelesen: %2</translation>
    </message>
    <message>
        <source>%1 redirects to %2. If that is your NetBox, give its address.</source>
        <translation>%1 leitet zu %2 weiter. Wenn das Ihre NetBox ist, geben Sie diese Adresse an.</translation>
    </message>
    <message>
        <source>%1 did not answer as NetBox&apos;s API does.</source>
        <translation>%1 hat nicht wie die API von NetBox geantwortet.</translation>
    </message>
    <message>
        <source>A token is one word of ASCII characters.</source>
        <translation>Ein Token ist ein Wort aus ASCII-Zeichen.</translation>
    </message>
    <message>
        <source>The token was not kept, since the keychain failed: %1</source>
        <translation>Das Token wurde nicht gespeichert, weil der Schlüsselbund versagte: %1</translation>
    </message>
    <message>
        <source>There is no token for %1. Run this in a terminal to be asked, or set NETBOX_TOKEN.</source>
        <translation>Es gibt kein Token für %1. Führen Sie dies in einem Terminal aus, um gefragt zu werden, oder setzen Sie NETBOX_TOKEN.</translation>
    </message>
    <message>
        <source>NetBox token</source>
        <translation>NetBox-Token</translation>
    </message>
    <message>
        <source>Reading interfaces: %1 of %2 devices</source>
        <translation>Schnittstellen werden gelesen: %1 von %2 Geräten</translation>
    </message>
    <message>
        <source>NetBox shows no named device to this token with these filters.</source>
        <translation>NetBox zeigt diesem Token mit diesen Filtern kein benanntes Gerät.</translation>
    </message>
    <message>
        <source>The testbed would be larger than the limit of %1 MB. Narrow the import with --filter.</source>
        <translation>Das Testbed würde die Grenze von %1 MB überschreiten. Grenzen Sie den Import mit --filter ein.</translation>
    </message>
    <message>
        <source>Device %1 has no name, and was left out.</source>
        <translation>Gerät %1 hat keinen Namen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Several devices are called %1; the one at %2 became %3.</source>
        <translation>Mehrere Geräte heißen %1; das in %2 wurde zu %3.</translation>
    </message>
    <message>
        <source>Without a primary IP address, and so without a connection: %1.</source>
        <translation>Ohne primäre IP-Adresse und daher ohne Verbindung: %1.</translation>
    </message>
    <message>
        <source>No built-in profile fits the platform, so check &apos;os&apos; of: %1.</source>
        <translation>Kein eingebautes Profil passt zur Plattform; prüfen Sie &apos;os&apos; von: %1.</translation>
    </message>
    <message>
        <source># Imported from NetBox. Passwords come from the keychain, or are asked for.
# To log in under another name than your own, add: credentials: {default: {username: NAME}}
</source>
        <translation># Aus NetBox importiert. Passwörter kommen aus dem Schlüsselbund oder werden erfragt.
# Für die Anmeldung unter einem anderen Namen ergänzen Sie: credentials: {default: {username: NAME}}
</translation>
    </message>
    <message>
        <source>A path can hold only {{ device.KEY }} and {{ command.KEY }}, with the filters slugify, lower and upper.</source>
        <translation>Ein Pfad darf nur {{ device.KEY }} und {{ command.KEY }} enthalten, mit den Filtern slugify, lower und upper.</translation>
    </message>
    <message>
        <source>There is no file %1 in the data source.</source>
        <translation>In der Datenquelle gibt es keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 leads out of the data source.</source>
        <translation>%1 führt aus der Datenquelle hinaus.</translation>
    </message>
    <message>
        <source>The compliance test &apos;%1&apos; is disabled or selects none of the targets.</source>
        <translation>Der Compliance-Test &apos;%1&apos; ist deaktiviert oder erfasst keines der Ziele.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds.</source>
        <translation>&apos;%1&apos; gilt.</translation>
    </message>
    <message>
        <source>The test&apos;s selectors leave out %1.</source>
        <translation>Die Selektoren des Tests lassen %1 aus.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>only on the left: %1</source>
        <translation>nur links: %1</translation>
    </message>
    <message>
        <source>only on the right: %1</source>
        <translation>nur rechts: %1</translation>
    </message>
    <message>
        <source>%1 is %2 on the left and %3 on the right</source>
        <translation>%1 ist links %2 und rechts %3</translation>
    </message>
    <message>
        <source>the value</source>
        <translation>der Wert</translation>
    </message>
    <message>
        <source>%1 (pair %2)</source>
        <translation>%1 (Paar %2)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 mit Ausnahme</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 abgelehnt</translation>
    </message>
    <message>
        <source>no results</source>
        <translation>keine Ergebnisse</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lokation</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>Manufacturer</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Device type</source>
        <translation>Gerätetyp</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>Vor dem Ende angehalten</translation>
    </message>
    <message>
        <source>Nothing was tested</source>
        <translation>Nichts wurde getestet</translation>
    </message>
    <message>
        <source>Not compliant</source>
        <translation>Nicht konform</translation>
    </message>
    <message>
        <source>Could not be fully checked</source>
        <translation>Nicht vollständig prüfbar</translation>
    </message>
    <message>
        <source>No finding of severity %1 or above</source>
        <translation>Kein Befund mit Schweregrad %1 oder höher</translation>
    </message>
    <message>
        <source>Compliant, with waivers</source>
        <translation>Konform, mit Ausnahmen</translation>
    </message>
    <message>
        <source>Compliant</source>
        <translation>Konform</translation>
    </message>
    <message>
        <source>regressed</source>
        <translation>verschlechtert</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>behoben</translation>
    </message>
    <message>
        <source>no longer tested</source>
        <translation>nicht mehr getestet</translation>
    </message>
    <message>
        <source>no differences</source>
        <translation>keine Unterschiede</translation>
    </message>
    <message>
        <source>%1, below severity %2: %3</source>
        <translation>%1, unter Schweregrad %2: %3</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>Devices from</source>
        <translation>Geräte aus</translation>
    </message>
    <message>
        <source>Narrowed to</source>
        <translation>Eingegrenzt auf</translation>
    </message>
    <message>
        <source>Not narrowed: every enabled test</source>
        <translation>Nicht eingegrenzt: jeder aktive Test</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>Devices: %1, tests: %2, results: %3, passed: %4</source>
        <translation>Geräte: %1, Tests: %2, Ergebnisse: %3, bestanden: %4</translation>
    </message>
    <message>
        <source>Devices without a test</source>
        <translation>Geräte ohne Test</translation>
    </message>
    <message>
        <source>Tests without a device</source>
        <translation>Tests ohne Gerät</translation>
    </message>
    <message>
        <source>Fails on</source>
        <translation>Scheitert bei</translation>
    </message>
    <message>
        <source>Severity %1 and above</source>
        <translation>Schweregrad %1 und höher</translation>
    </message>
    <message>
        <source>State collected</source>
        <translation>Zustand gesammelt</translation>
    </message>
    <message>
        <source>Evaluated</source>
        <translation>Ausgewertet</translation>
    </message>
    <message>
        <source>, by Labgate %1</source>
        <translation>, von Labgate %1</translation>
    </message>
    <message>
        <source>Unreachable devices</source>
        <translation>Nicht erreichbare Geräte</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Versucht</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Since the earlier run</source>
        <translation>Seit dem früheren Lauf</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Passed on</source>
        <translation>Bestanden auf</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>nicht erreichbar</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Gesammelt</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Applied to %1</source>
        <translation>Angewendet auf %1</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Tests without findings</source>
        <translation>Tests ohne Befund</translation>
    </message>
    <message>
        <source>Rule files</source>
        <translation>Regeldateien</translation>
    </message>
    <message>
        <source>Compliance report</source>
        <translation>Compliance-Bericht</translation>
    </message>
    <message>
        <source>Cannot read the report %1.</source>
        <translation>Der Bericht %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 is not a compliance report in JSON.</source>
        <translation>%1 ist kein Compliance-Bericht in JSON.</translation>
    </message>
    <message>
        <source>%1 is of version %2, which this Labgate cannot read.</source>
        <translation>%1 hat die Version %2, die dieses Labgate nicht lesen kann.</translation>
    </message>
    <message>
        <source>Backups are not supported. Copy the folder that &apos;labgate compliance poll --out&apos; writes.</source>
        <translation>Backups werden nicht unterstützt. Kopieren Sie den Ordner, den &apos;labgate compliance poll --out&apos; schreibt.</translation>
    </message>
    <message>
        <source>Schedules are not supported. Start &apos;labgate compliance run&apos; from cron or CI.</source>
        <translation>Zeitpläne werden nicht unterstützt. Starten Sie &apos;labgate compliance run&apos; aus cron oder CI.</translation>
    </message>
    <message>
        <source>Webhooks are not supported. Use the exit code and the JSON report.</source>
        <translation>Webhooks werden nicht unterstützt. Nutzen Sie den Exit-Code und den JSON-Bericht.</translation>
    </message>
    <message>
        <source>Telnet is not supported. Use SSH.</source>
        <translation>Telnet wird nicht unterstützt. Nutzen Sie SSH.</translation>
    </message>
    <message>
        <source>NETCONF is not supported. Use a CLI or json_api command.</source>
        <translation>NETCONF wird nicht unterstützt. Nutzen Sie einen CLI- oder json_api-Befehl.</translation>
    </message>
    <message>
        <source>A testbed takes the place of pollers: &apos;labgate compliance poll --testbed FILE&apos;.</source>
        <translation>Ein Testbed ersetzt die Poller: &apos;labgate compliance poll --testbed FILE&apos;.</translation>
    </message>
    <message>
        <source>Rules are not read from a data source. Give &apos;file&apos;, relative to this file.</source>
        <translation>Regeln werden nicht aus einer Datenquelle gelesen. Geben Sie &apos;file&apos; relativ zu dieser Datei an.</translation>
    </message>
    <message>
        <source>A test needs exactly one of: &apos;expression&apos;, &apos;file&apos;, or lines under &apos;must_contain&apos; and &apos;must_not_contain&apos;.</source>
        <translation>Ein Test braucht genau eines von: &apos;expression&apos;, &apos;file&apos; oder Zeilen unter &apos;must_contain&apos; und &apos;must_not_contain&apos;.</translation>
    </message>
    <message>
        <source>The test names no line, so it would check nothing.</source>
        <translation>Der Test nennt keine Zeile und würde daher nichts prüfen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes with &apos;must_contain&apos; or &apos;must_not_contain&apos;.</source>
        <translation>&apos;%1&apos; gehört zu &apos;must_contain&apos; oder &apos;must_not_contain&apos;.</translation>
    </message>
    <message>
        <source>Pairs by NAME need a &apos;name_filter&apos; with a group, such as core\d+-([ab]).</source>
        <translation>Paare nach NAME brauchen einen &apos;name_filter&apos; mit einer Gruppe, etwa core\d+-([ab]).</translation>
    </message>
    <message>
        <source>Pairs by TAG need &apos;dp_tag_prefix&apos;.</source>
        <translation>Paare nach TAG brauchen &apos;dp_tag_prefix&apos;.</translation>
    </message>
    <message>
        <source>&apos;dp_tag_prefix&apos; goes with &apos;dynamic_pairs: TAG&apos;.</source>
        <translation>&apos;dp_tag_prefix&apos; gehört zu &apos;dynamic_pairs: TAG&apos;.</translation>
    </message>
    <message>
        <source>A name set needs exactly one of &apos;definitions&apos; and &apos;file&apos;.</source>
        <translation>Ein Namenssatz braucht genau eines von &apos;definitions&apos; und &apos;file&apos;.</translation>
    </message>
    <message>
        <source>%1 needs exactly one of &apos;template&apos; and &apos;file&apos;.</source>
        <translation>%1 braucht genau eines von &apos;template&apos; und &apos;file&apos;.</translation>
    </message>
    <message>
        <source>%1 takes no template.</source>
        <translation>%1 nimmt keine Vorlage.</translation>
    </message>
    <message>
        <source>&apos;drop_attributes&apos; is for XML.</source>
        <translation>&apos;drop_attributes&apos; ist für XML.</translation>
    </message>
    <message>
        <source>A label is made of a-z, 0-9 and &apos;_&apos;, starts with a letter, and is not &apos;config&apos;.</source>
        <translation>Eine Bezeichnung besteht aus a-z, 0-9 und &apos;_&apos;, beginnt mit einem Buchstaben und ist nicht &apos;config&apos;.</translation>
    </message>
    <message>
        <source>A CLI command has &apos;cli_command&apos;, and one of &apos;type: json_api&apos; has &apos;url_path&apos;.</source>
        <translation>Ein CLI-Befehl hat &apos;cli_command&apos;, einer mit &apos;type: json_api&apos; hat &apos;url_path&apos;.</translation>
    </message>
    <message>
        <source>Polling only reads, so it sends GET without a body.</source>
        <translation>Eine Abfrage liest nur und sendet daher GET ohne Inhalt.</translation>
    </message>
    <message>
        <source>The command needs a &apos;serializer&apos;: one of yours, or %1.</source>
        <translation>Der Befehl braucht einen &apos;serializer&apos;: einen eigenen oder %1.</translation>
    </message>
    <message>
        <source>A data source needs a &apos;path&apos; or a Git &apos;url&apos;.</source>
        <translation>Eine Datenquelle braucht einen &apos;path&apos; oder eine Git-&apos;url&apos;.</translation>
    </message>
    <message>
        <source>&apos;branch&apos; goes with a Git &apos;url&apos;.</source>
        <translation>&apos;branch&apos; gehört zu einer Git-&apos;url&apos;.</translation>
    </message>
    <message>
        <source>Leave the password out of the URL; Git asks its credential helper.</source>
        <translation>Lassen Sie das Passwort in der URL weg; Git fragt seinen Credential-Helper.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date such as 2030-12-31.</source>
        <translation>&apos;%1&apos; ist kein Datum wie 2030-12-31.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a mapping.</source>
        <translation>&apos;%1&apos; muss eine Zuordnung sein.</translation>
    </message>
    <message>
        <source>%1 is already taken, at %2:%3.</source>
        <translation>%1 ist schon vergeben, bei %2:%3.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos;</source>
        <translation>Der Name &apos;%1&apos;</translation>
    </message>
    <message>
        <source>all devices</source>
        <translation>alle Geräte</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; for %2</source>
        <translation>Die Bezeichnung &apos;%1&apos; für %2</translation>
    </message>
    <message>
        <source>&apos;retrieves_config&apos; for %1</source>
        <translation>&apos;retrieves_config&apos; für %1</translation>
    </message>
    <message>
        <source>There is no selector &apos;%1&apos;.</source>
        <translation>Es gibt keinen Selektor &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No command has the label &apos;%1&apos;.</source>
        <translation>Kein Befehl hat die Bezeichnung &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There is no serializer &apos;%1&apos;.</source>
        <translation>Es gibt keinen Serialisierer &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>For platforms</source>
        <translation>Für Plattformen</translation>
    </message>
    <message>
        <source>For devices</source>
        <translation>Für Geräte</translation>
    </message>
    <message>
        <source>For device types</source>
        <translation>Für Gerätetypen</translation>
    </message>
    <message>
        <source>For manufacturers</source>
        <translation>Für Hersteller</translation>
    </message>
    <message>
        <source>Selectors</source>
        <translation>Selektoren</translation>
    </message>
    <message>
        <source>The test runs on the devices of any of these.</source>
        <translation>Der Test läuft auf den Geräten von jedem dieser Selektoren.</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>One Python expression.</source>
        <translation>Ein Python-Ausdruck.</translation>
    </message>
    <message>
        <source>A file that holds the expression, in place of writing it here.</source>
        <translation>Eine Datei mit dem Ausdruck, statt ihn hier zu schreiben.</translation>
    </message>
    <message>
        <source>Must contain</source>
        <translation>Muss enthalten</translation>
    </message>
    <message>
        <source>Each of these lines must be there.</source>
        <translation>Jede dieser Zeilen muss vorhanden sein.</translation>
    </message>
    <message>
        <source>Must not contain</source>
        <translation>Darf nicht enthalten</translation>
    </message>
    <message>
        <source>None of these lines may be there.</source>
        <translation>Keine dieser Zeilen darf vorhanden sein.</translation>
    </message>
    <message>
        <source>start: a line begins with these words. line: it is exactly these words. regex: it holds a match.</source>
        <translation>start: Eine Zeile beginnt mit diesen Wörtern. line: Sie besteht genau daraus. regex: Sie enthält einen Treffer.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb</translation>
    </message>
    <message>
        <source>Look in each block that begins with such a line.</source>
        <translation>In jedem Block suchen, der mit einer solchen Zeile beginnt.</translation>
    </message>
    <message>
        <source>Only if there is such a block</source>
        <translation>Nur wenn es den Block gibt</translation>
    </message>
    <message>
        <source>Otherwise a device without the block fails &apos;must contain&apos;.</source>
        <translation>Sonst scheitert ein Gerät ohne den Block an &apos;muss enthalten&apos;.</translation>
    </message>
    <message>
        <source>In the output of</source>
        <translation>In der Ausgabe von</translation>
    </message>
    <message>
        <source>A command&apos;s label; the config if left out.</source>
        <translation>Die Bezeichnung eines Befehls; ohne Angabe die Konfiguration.</translation>
    </message>
    <message>
        <source>For narrowing a run with --tag.</source>
        <translation>Zum Eingrenzen eines Laufs mit --tag.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Device name</source>
        <translation>Gerätename</translation>
    </message>
    <message>
        <source>A regular expression, searched for in the name.</source>
        <translation>Ein regulärer Ausdruck, der im Namen gesucht wird.</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>Plattformen</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Manufacturers</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>Device types</source>
        <translation>Gerätetypen</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Lokationen</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>Join filters with</source>
        <translation>Filter verknüpfen mit</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>NAME: names that differ only in the filter&apos;s first group. TAG: devices that share a tag.</source>
        <translation>NAME: Namen, die sich nur in der ersten Gruppe des Filters unterscheiden. TAG: Geräte mit gemeinsamem Tag.</translation>
    </message>
    <message>
        <source>Pair tag prefix</source>
        <translation>Präfix des Paar-Tags</translation>
    </message>
    <message>
        <source>For every test</source>
        <translation>Für jeden Test</translation>
    </message>
    <message>
        <source>For tests</source>
        <translation>Für Tests</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Python functions and classes, and __all__.</source>
        <translation>Python-Funktionen und -Klassen sowie __all__.</translation>
    </message>
    <message>
        <source>A Python file, in place of writing the definitions here.</source>
        <translation>Eine Python-Datei, statt die Definitionen hier zu schreiben.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>For TEXTFSM and TTP.</source>
        <translation>Für TEXTFSM und TTP.</translation>
    </message>
    <message>
        <source>A file that holds the template, in place of writing it here.</source>
        <translation>Eine Datei mit der Vorlage, statt sie hier zu schreiben.</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>jq program</source>
        <translation>jq-Programm</translation>
    </message>
    <message>
        <source>Its first output replaces the parsed data.</source>
        <translation>Seine erste Ausgabe ersetzt die geparsten Daten.</translation>
    </message>
    <message>
        <source>Drop XML attributes</source>
        <translation>XML-Attribute weglassen</translation>
    </message>
    <message>
        <source>Tests read the output as device.state.LABEL.</source>
        <translation>Tests lesen die Ausgabe als device.state.LABEL.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>What to send</source>
        <translation>Was gesendet wird</translation>
    </message>
    <message>
        <source>It may only read.</source>
        <translation>Er darf nur lesen.</translation>
    </message>
    <message>
        <source>URL path</source>
        <translation>URL-Pfad</translation>
    </message>
    <message>
        <source>For json_api.</source>
        <translation>Für json_api.</translation>
    </message>
    <message>
        <source>Serializer</source>
        <translation>Serialisierer</translation>
    </message>
    <message>
        <source>One of yours, or json, yaml, xml, indented, routeros or text.</source>
        <translation>Ein eigener oder json, yaml, xml, indented, routeros oder text.</translation>
    </message>
    <message>
        <source>Its output is the config</source>
        <translation>Liefert die Konfiguration</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Relative to the project; with a URL, to the repository.</source>
        <translation>Relativ zum Projekt; mit einer URL zum Repository.</translation>
    </message>
    <message>
        <source>Git URL</source>
        <translation>Git-URL</translation>
    </message>
    <message>
        <source>Branch or tag</source>
        <translation>Branch oder Tag</translation>
    </message>
    <message>
        <source>Use by default</source>
        <translation>Als Vorgabe verwenden</translation>
    </message>
    <message>
        <source>Config path</source>
        <translation>Konfig-Pfad</translation>
    </message>
    <message>
        <source>Such as {{ device.name }}.conf.</source>
        <translation>Etwa {{ device.name }}.conf.</translation>
    </message>
    <message>
        <source>Output path</source>
        <translation>Ausgabepfad</translation>
    </message>
    <message>
        <source>Such as {{ device.name }}/{{ command.label }}.txt.</source>
        <translation>Etwa {{ device.name }}/{{ command.label }}.txt.</translation>
    </message>
    <message>
        <source>Devices from testbed</source>
        <translation>Geräte aus Testbed</translation>
    </message>
    <message>
        <source>Otherwise the files tell which there are.</source>
        <translation>Sonst ergibt sich aus den Dateien, welche es gibt.</translation>
    </message>
    <message>
        <source>Of the devices that have no other.</source>
        <translation>Für die Geräte, die keinen anderen haben.</translation>
    </message>
    <message>
        <source>For tenants</source>
        <translation>Für Mandanten</translation>
    </message>
    <message>
        <source>Their devices are read from here, not from the default.</source>
        <translation>Ihre Geräte werden von hier gelesen, nicht aus der Vorgabe.</translation>
    </message>
    <message>
        <source>As 2030-12-31. After it the failure counts again.</source>
        <translation>Als 2030-12-31. Danach zählt der Fehlschlag wieder.</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>Config context</source>
        <translation>Konfigurationskontext</translation>
    </message>
    <message>
        <source>What get_config_context() gives.</source>
        <translation>Was get_config_context() liefert.</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Eigene Felder</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Name sets</source>
        <translation>Namenssätze</translation>
    </message>
    <message>
        <source>Serializers</source>
        <translation>Serialisierer</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Data sources</source>
        <translation>Datenquellen</translation>
    </message>
    <message>
        <source>Device facts</source>
        <translation>Gerätedaten</translation>
    </message>
    <message>
        <source>A rule file is a mapping with &apos;version: 1&apos; and lists such as &apos;tests&apos;.</source>
        <translation>Eine Regeldatei ist eine Zuordnung mit &apos;version: 1&apos; und Listen wie &apos;tests&apos;.</translation>
    </message>
    <message>
        <source>This Labgate reads rule files of version %1, not %2.</source>
        <translation>Dieses Labgate liest Regeldateien der Version %1, nicht %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is outside the project.</source>
        <translation>&apos;%1&apos; liegt außerhalb des Projekts.</translation>
    </message>
    <message>
        <source>There are no rule files in %1/. &apos;labgate compliance init&apos; adds the starter rules.</source>
        <translation>In %1/ gibt es keine Regeldateien. &apos;labgate compliance init&apos; fügt die Startregeln hinzu.</translation>
    </message>
    <message>
        <source>Disabled tests: %1.</source>
        <translation>Deaktivierte Tests: %1.</translation>
    </message>
    <message>
        <source>Evaluated %1 of %2</source>
        <translation>%1 von %2 ausgewertet</translation>
    </message>
    <message>
        <source>The waiver of &apos;%1&apos; for %2 ended on %3.</source>
        <translation>Die Ausnahme von &apos;%1&apos; für %2 endete am %3.</translation>
    </message>
    <message>
        <source>Waived until %1: %2</source>
        <translation>Ausnahme bis %1: %2</translation>
    </message>
    <message>
        <source>In line %1, column %2</source>
        <translation>In Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>The expression is false.</source>
        <translation>Der Ausdruck ist falsch.</translation>
    </message>
    <message>
        <source>The two sides differ; %1</source>
        <translation>Die beiden Seiten unterscheiden sich; %1</translation>
    </message>
    <message>
        <source>The two sides differ; first, %1</source>
        <translation>Die beiden Seiten unterscheiden sich; zuerst: %1</translation>
    </message>
    <message>
        <source>%1 holds other files than a poll&apos;s. Name a new or empty folder.</source>
        <translation>%1 enthält andere Dateien als die einer Abfrage. Nennen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 holds no finished poll. Run &apos;labgate compliance poll&apos;.</source>
        <translation>%1 enthält keine abgeschlossene Abfrage. Führen Sie &apos;labgate compliance poll&apos; aus.</translation>
    </message>
    <message>
        <source>saved poll of %1</source>
        <translation>gespeicherte Abfrage von %1</translation>
    </message>
    <message>
        <source>There is no compliance test &apos;%1&apos;.</source>
        <translation>Es gibt keinen Compliance-Test &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There is no device &apos;%1&apos;.</source>
        <translation>Es gibt kein Gerät &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No test has the tag &apos;%1&apos;.</source>
        <translation>Kein Test hat das Tag &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>tests %1</source>
        <translation>Tests %1</translation>
    </message>
    <message>
        <source>tags %1</source>
        <translation>Tags %1</translation>
    </message>
    <message>
        <source>selectors %1</source>
        <translation>Selektoren %1</translation>
    </message>
    <message>
        <source>devices %1</source>
        <translation>Geräte %1</translation>
    </message>
    <message>
        <source>Selector &apos;%1&apos;</source>
        <translation>Selektor &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Selector &apos;%1&apos; pairs %2 with %3, but %4 fits too.</source>
        <translation>Der Selektor &apos;%1&apos; paart %2 mit %3, aber %4 passt auch.</translation>
    </message>
    <message>
        <source>There are starter rules for %1, not for &apos;%2&apos;.</source>
        <translation>Es gibt Startregeln für %1, nicht für &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The compliance test &apos;%1&apos; is disabled or selects no device here.</source>
        <translation>Der Compliance-Test &apos;%1&apos; ist deaktiviert oder erfasst hier kein Gerät.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds</source>
        <translation>&apos;%1&apos; gilt</translation>
    </message>
    <message>
        <source>compliance test %1</source>
        <translation>Compliance-Test %1</translation>
    </message>
    <message>
        <source>it fails on %1</source>
        <translation>er scheitert auf %1</translation>
    </message>
    <message>
        <source>Compliance test</source>
        <translation>Compliance-Test</translation>
    </message>
    <message>
        <source>Runs a test of the project&apos;s compliance/ folder on the devices that it selects.</source>
        <translation>Führt einen Test aus dem Ordner compliance/ des Projekts auf den Geräten aus, die er erfasst.</translation>
    </message>
    <message>
        <source>Only on</source>
        <translation>Nur auf</translation>
    </message>
    <message>
        <source>All that the test selects, if left out.</source>
        <translation>Ohne Angabe alle, die der Test erfasst.</translation>
    </message>
    <message>
        <source>The running lab has no %1. Boot it again to get the file&apos;s links.</source>
        <translation>Das laufende Lab hat kein %1. Starten Sie es neu, um die Links der Datei zu erhalten.</translation>
    </message>
    <message>
        <source>The lab did not boot: %1</source>
        <translation>Das Lab ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>Missing: %1. %2</source>
        <translation>Es fehlt: %1. %2</translation>
    </message>
    <message>
        <source>The target is the testbed, but testbed.yaml is missing or has errors.</source>
        <translation>Das Ziel ist das Testbed, aber testbed.yaml fehlt oder hat Fehler.</translation>
    </message>
    <message>
        <source>The lab cannot boot while the topology has errors.</source>
        <translation>Das Lab kann nicht starten, solange die Topologie Fehler hat.</translation>
    </message>
    <message>
        <source>This project has no topology. Draw one in Lab, or choose the testbed as the target.</source>
        <translation>Dieses Projekt hat keine Topologie. Zeichnen Sie eine unter Lab, oder wählen Sie das Testbed als Ziel.</translation>
    </message>
    <message>
        <source>It is not a target of this test.</source>
        <translation>Es ist kein Ziel dieses Tests.</translation>
    </message>
    <message>
        <source>Press Try to send &apos;%1&apos; to %2.</source>
        <translation>Drücken Sie Testen, um &apos;%1&apos; an %2 zu senden.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>verschwunden</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <translation>Nicht gelesen: %1</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Verschwunden</translation>
    </message>
    <message>
        <source>Precondition fails</source>
        <translation>Vorbedingung verletzt</translation>
    </message>
    <message>
        <source>Precondition fails: %1</source>
        <translation>Vorbedingung verletzt: %1</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Was %1</source>
        <translation>War %1</translation>
    </message>
    <message>
        <source>Kept; found %1</source>
        <translation>Behalten; gefunden: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; ist keine Zahl.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither true nor false.</source>
        <translation>&apos;%1&apos; ist weder true noch false.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not JSON of the kind that stands there.</source>
        <translation>&apos;%1&apos; ist kein JSON der Art, die dort steht.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>It needs an ID.</source>
        <translation>Eine ID ist nötig.</translation>
    </message>
    <message>
        <source>The ID &apos;%1&apos; is taken.</source>
        <translation>Die ID &apos;%1&apos; ist vergeben.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 Elemente</translation>
    </message>
    <message>
        <source>Add check %1</source>
        <translation>Prüfung %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1 checks</source>
        <translation>%1 Prüfungen hinzufügen</translation>
    </message>
    <message>
        <source>Add scenario %1</source>
        <translation>Szenario %1 hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Stopped after %1</source>
        <translation>Angehalten nach %1</translation>
    </message>
    <message>
        <source>Gate passed in %1</source>
        <translation>Gate bestanden in %1</translation>
    </message>
    <message>
        <source>Gate failed in %1</source>
        <translation>Gate fehlgeschlagen nach %1</translation>
    </message>
    <message>
        <source>Run passed in %1</source>
        <translation>Lauf bestanden in %1</translation>
    </message>
    <message>
        <source>Run failed in %1</source>
        <translation>Lauf fehlgeschlagen nach %1</translation>
    </message>
    <message>
        <source>%1 not observed</source>
        <translation>%1 nicht beobachtet</translation>
    </message>
    <message>
        <source>%1 not run</source>
        <translation>%1 nicht ausgeführt</translation>
    </message>
    <message>
        <source>BGP is not fully up</source>
        <translation>BGP ist nicht vollständig aktiv</translation>
    </message>
    <message>
        <source>%1 in the gate, in %2</source>
        <translation>%1 im Gate, in %2</translation>
    </message>
    <message>
        <source>%1 on the testbed, in %2</source>
        <translation>%1 auf dem Testbed, in %2</translation>
    </message>
    <message>
        <source>%1 on the warm lab, in %2</source>
        <translation>%1 im laufenden Lab, in %2</translation>
    </message>
    <message>
        <source>Stale: the file has changed since.</source>
        <translation>Veraltet: Die Datei hat sich seither geändert.</translation>
    </message>
    <message>
        <source>Stale: its definition has changed since.</source>
        <translation>Veraltet: Die Definition hat sich seither geändert.</translation>
    </message>
    <message>
        <source>Stale: the topology has changed since.</source>
        <translation>Veraltet: Die Topologie hat sich seither geändert.</translation>
    </message>
    <message>
        <source>Stale: it is from another target.</source>
        <translation>Veraltet: Es stammt von einem anderen Ziel.</translation>
    </message>
    <message>
        <source>Exploratory: the lab had been edited or faulted.</source>
        <translation>Explorativ: Das Lab war bearbeitet oder gestört.</translation>
    </message>
    <message>
        <source>There are more problems than these.</source>
        <translation>Es gibt noch mehr Probleme als diese.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Meinten Sie &apos;%1&apos;?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list.</source>
        <translation>&apos;%1&apos; muss eine Liste sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must not be empty.</source>
        <translation>&apos;%1&apos; darf nicht leer sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are one field, but their values differ.</source>
        <translation>&apos;%1&apos; und &apos;%2&apos; sind dasselbe Feld, aber ihre Werte unterscheiden sich.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value.</source>
        <translation>&apos;%1&apos; hat keinen Wert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <translation>&apos;%1&apos; fehlt.</translation>
    </message>
    <message>
        <source>Unknown key &apos;%1&apos; has no effect.</source>
        <translation>Der unbekannte Schlüssel &apos;%1&apos; hat keine Wirkung.</translation>
    </message>
    <message>
        <source>Unknown key &apos;%1&apos;.</source>
        <translation>Unbekannter Schlüssel &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a single value here.</source>
        <translation>&apos;%1&apos; muss hier ein einzelner Wert sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a mapping, with keys from: %2.</source>
        <translation>&apos;%1&apos; muss eine Zuordnung sein, mit Schlüsseln aus: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs exactly one of: %2.</source>
        <translation>&apos;%1&apos; braucht genau eines von: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not %2.</source>
        <translation>&apos;%1&apos; ist ungültig. Erwartet: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be octal or decimal; leave out the leading zero.</source>
        <translation>&apos;%1&apos; könnte oktal oder dezimal sein; lassen Sie die führende Null weg.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>an AS number from 1 to 4294967295</source>
        <translation>eine AS-Nummer von 1 bis 4294967295</translation>
    </message>
    <message>
        <source>a community such as 65000:100, no-export or blackhole</source>
        <translation>eine Community wie 65000:100, no-export oder blackhole</translation>
    </message>
    <message>
        <source>an %1 prefix</source>
        <translation>ein %1-Präfix</translation>
    </message>
    <message>
        <source>an %1 address with its prefix length</source>
        <translation>eine %1-Adresse mit Präfixlänge</translation>
    </message>
    <message>
        <source>an %1 address</source>
        <translation>eine %1-Adresse</translation>
    </message>
    <message>
        <source>There is no node &apos;%1&apos;.</source>
        <translation>Es gibt keinen Knoten &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has type %2, but this needs type %3.</source>
        <translation>&apos;%1&apos; hat den Typ %2, hier ist aber der Typ %3 nötig.</translation>
    </message>
    <message>
        <source>a Linux interface name: at most 15 ASCII letters, digits, &apos;_&apos;, &apos;.&apos; or &apos;-&apos;</source>
        <translation>ein Linux-Schnittstellenname: höchstens 15 ASCII-Buchstaben, Ziffern, &apos;_&apos;, &apos;.&apos; oder &apos;-&apos;</translation>
    </message>
    <message>
        <source>The value must not be blank.</source>
        <translation>Der Wert darf nicht leer sein.</translation>
    </message>
    <message>
        <source>one line of text</source>
        <translation>eine Zeile Text</translation>
    </message>
    <message>
        <source>a name of at most 63 ASCII letters, digits, &apos;_&apos;, &apos;.&apos; or &apos;-&apos;</source>
        <translation>ein Name aus höchstens 63 ASCII-Buchstaben, Ziffern, &apos;_&apos;, &apos;.&apos; oder &apos;-&apos;</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>eines von: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a MAC address of six octets</source>
        <translation>eine MAC-Adresse aus sechs Oktetten</translation>
    </message>
    <message>
        <source>a node or a single IP address</source>
        <translation>ein Knoten oder eine einzelne IP-Adresse</translation>
    </message>
    <message>
        <source>of the form node:interface</source>
        <translation>die Form Knoten:Schnittstelle</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>%1:%2: This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>%1:%2: Dies ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 values.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Werten.</translation>
    </message>
    <message>
        <source>The key %1 stands twice.</source>
        <translation>Der Schlüssel %1 kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Nesting is deeper than the limit of %1 levels.</source>
        <translation>Die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Dies ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>Not a regular expression: %1 at position %2.</source>
        <translation>Kein regulärer Ausdruck: %1 an Position %2.</translation>
    </message>
    <message>
        <source>The regular expression did not finish within %1.</source>
        <translation>Der reguläre Ausdruck wurde nicht innerhalb von %1 fertig.</translation>
    </message>
    <message>
        <source>The regular expression gave up: %1.</source>
        <translation>Der reguläre Ausdruck gab auf: %1.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>The file has no list or mapping that &apos;%1&apos; could be a part of.</source>
        <translation>Die Datei hat keine Liste oder Zuordnung, zu der &apos;%1&apos; gehören könnte.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is already given.</source>
        <translation>Der Schlüssel &apos;%1&apos; ist schon angegeben.</translation>
    </message>
    <message>
        <source>The text is not valid YAML. Correct it first.</source>
        <translation>Der Text ist kein gültiges YAML. Korrigieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>This change cannot be made without altering other values. Make it in the YAML text.</source>
        <translation>Diese Änderung ist nicht möglich, ohne andere Werte zu verändern. Nehmen Sie sie im YAML-Text vor.</translation>
    </message>
    <message>
        <source>a tab stands where YAML allows only spaces</source>
        <translation>ein Tabulator steht, wo YAML nur Leerzeichen erlaubt</translation>
    </message>
    <message>
        <source>line %1 has a no-break space, which YAML does not count as a space</source>
        <translation>Zeile %1 enthält ein geschütztes Leerzeichen, das YAML nicht als Leerzeichen zählt</translation>
    </message>
    <message>
        <source>%1 %2 that starts in line %3</source>
        <translation>%1 %2, beginnend in Zeile %3</translation>
    </message>
    <message>
        <source>Not valid YAML: %1.</source>
        <translation>Kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>No anchor &apos;&amp;%1&apos; ends before this alias.</source>
        <translation>Vor diesem Alias endet kein Anker &apos;&amp;%1&apos;.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %L1 values, counting what aliases repeat.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Werten, Wiederholungen durch Aliasse mitgezählt.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 MB of text, counting what aliases repeat.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB Text, Wiederholungen durch Aliasse mitgezählt.</translation>
    </message>
    <message>
        <source>A second YAML document starts here; use one.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument; verwenden Sie nur eines.</translation>
    </message>
    <message>
        <source>A key must be text, not a list or mapping.</source>
        <translation>Ein Schlüssel muss Text sein, keine Liste oder Zuordnung.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is already given in line %2.</source>
        <translation>Der Schlüssel &apos;%1&apos; ist schon in Zeile %2 angegeben.</translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; can merge only mappings.</source>
        <translation>&apos;&lt;&lt;&apos; kann nur Zuordnungen zusammenführen.</translation>
    </message>
    <message>
        <source>The command was rejected: %1</source>
        <translation>Der Befehl wurde abgelehnt: %1</translation>
    </message>
    <message>
        <source>The command was rejected with status %1: %2</source>
        <translation>Der Befehl wurde mit Status %1 abgelehnt: %2</translation>
    </message>
    <message>
        <source>A header must not hold a line break.</source>
        <translation>Ein Header darf keinen Zeilenumbruch enthalten.</translation>
    </message>
    <message>
        <source>The server hung up without an answer. The change may have been applied; it was not sent again.</source>
        <translation>Der Server hat ohne Antwort aufgelegt. Die Änderung wurde vielleicht angewendet; sie wurde nicht erneut gesendet.</translation>
    </message>
    <message>
        <source>No connection within %1.</source>
        <translation>Keine Verbindung innerhalb von %1.</translation>
    </message>
    <message>
        <source>The connection needs an http or https address without a user in it.</source>
        <translation>Die Verbindung braucht eine http- oder https-Adresse ohne Benutzer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a path on %2.</source>
        <translation>&apos;%1&apos; ist kein Pfad auf %2.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>The redirect to %1 was not followed.</source>
        <translation>Der Weiterleitung zu %1 wurde nicht gefolgt.</translation>
    </message>
    <message>
        <source>The output is larger than the limit of %1 MB.</source>
        <translation>Die Ausgabe überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Only &apos;vtysh&apos; followed by -c &quot;show ...&quot; pairs is read-only.</source>
        <translation>Nur &apos;vtysh&apos; gefolgt von Paaren -c &quot;show ...&quot; gilt als lesend.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not read-only: each -c must start with &apos;show&apos;.</source>
        <translation>&apos;%1&apos; ist nicht nur lesend: Jedes -c muss mit &apos;show&apos; beginnen.</translation>
    </message>
    <message>
        <source>A command that ends in &apos;?&apos; prints help instead of an answer.</source>
        <translation>Ein Befehl, der auf &apos;?&apos; endet, gibt Hilfe statt einer Antwort aus.</translation>
    </message>
    <message>
        <source>Only &apos;nft list ...&apos; is read-only, with -j, -n, -a, -s or -t before &apos;list&apos;.</source>
        <translation>Nur &apos;nft list ...&apos; gilt als lesend, mit -j, -n, -a, -s oder -t vor &apos;list&apos;.</translation>
    </message>
    <message>
        <source>Only &apos;ip OBJECT show|list|get ...&apos; is read-only, where OBJECT is address, link, route, neigh, rule, nexthop, maddress, mroute or netconf.</source>
        <translation>Nur &apos;ip OBJEKT show|list|get ...&apos; gilt als lesend, wobei OBJEKT address, link, route, neigh, rule, nexthop, maddress, mroute oder netconf ist.</translation>
    </message>
    <message>
        <source>A command must not hold a line break or another control character.</source>
        <translation>Ein Befehl darf keinen Zeilenumbruch und kein anderes Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A command must not hold &apos;%1&apos;: it runs without a shell.</source>
        <translation>Ein Befehl darf &apos;%1&apos; nicht enthalten: Er läuft ohne Shell.</translation>
    </message>
    <message>
        <source>The quote %1 is never closed.</source>
        <translation>Das Anführungszeichen %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>Der Befehl ist leer.</translation>
    </message>
    <message>
        <source>&apos;ss&apos; is read-only with the options -l, -a, -t, -u, -n, -H, -4 and -6.</source>
        <translation>&apos;ss&apos; gilt mit den Optionen -l, -a, -t, -u, -n, -H, -4 und -6 als lesend.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a read-only command for this node. Use %2.</source>
        <translation>&apos;%1&apos; ist für diesen Knoten kein lesender Befehl. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>Not sent, since an earlier change to this device did not go through.</source>
        <translation>Nicht gesendet, weil eine frühere Änderung an diesem Gerät nicht durchging.</translation>
    </message>
    <message>
        <source>Not sent. %1 To send it as a change, agree when asked or pass --allow-changes.</source>
        <translation>Nicht gesendet. %1 Um es als Änderung zu senden, stimmen Sie bei der Nachfrage zu, oder geben Sie --allow-changes an.</translation>
    </message>
    <message>
        <source>NETCONF is not supported.</source>
        <translation>NETCONF wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The broker must be ssh or http.</source>
        <translation>Der Broker muss ssh oder http sein.</translation>
    </message>
    <message>
        <source>Give either &apos;command&apos; or &apos;path&apos;.</source>
        <translation>Geben Sie entweder &apos;command&apos; oder &apos;path&apos; an.</translation>
    </message>
    <message>
        <source>NETCONF is not supported. Give %1 an SSH connection.</source>
        <translation>NETCONF wird nicht unterstützt. Geben Sie %1 eine SSH-Verbindung.</translation>
    </message>
    <message>
        <source>%1 has no SSH connection in the testbed.</source>
        <translation>%1 hat im Testbed keine SSH-Verbindung.</translation>
    </message>
    <message>
        <source>Only GET and HEAD without a body are read-only.</source>
        <translation>Nur GET und HEAD ohne Inhalt gelten als lesend.</translation>
    </message>
    <message>
        <source>%1 has no HTTP connection in the testbed.</source>
        <translation>%1 hat im Testbed keine HTTP-Verbindung.</translation>
    </message>
    <message>
        <source>The ping gave no count of answers: %1</source>
        <translation>Der Ping nannte keine Zahl von Antworten: %1</translation>
    </message>
    <message>
        <source>The testbed has no device &apos;%1&apos;.</source>
        <translation>Das Testbed hat kein Gerät &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Connecting to the devices</source>
        <translation>Verbindung zu den Geräten wird aufgebaut</translation>
    </message>
    <message>
        <source>No answer within %1.</source>
        <translation>Keine Antwort innerhalb von %1.</translation>
    </message>
    <message>
        <source>That was rejected.
%1 (%2):</source>
        <translation>Das wurde abgelehnt.
%1 (%2):</translation>
    </message>
    <message>
        <source>%1 (%2):</source>
        <translation>%1 (%2):</translation>
    </message>
    <message>
        <source>These host keys are not known. Compare each fingerprint with the device&apos;s own.</source>
        <translation>Diese Host-Schlüssel sind unbekannt. Vergleichen Sie jeden Fingerabdruck mit dem des Geräts.</translation>
    </message>
    <message>
        <source>Trust which? &apos;yes&apos; for all, their numbers, or nothing for none:</source>
        <translation>Welchen vertrauen? &apos;yes&apos; für alle, ihre Nummern oder nichts für keinen:</translation>
    </message>
    <message>
        <source>Password of %1</source>
        <translation>Passwort von %1</translation>
    </message>
    <message>
        <source>Halted so that no account is locked: %1 rejected the %2.</source>
        <translation>Angehalten, damit kein Konto gesperrt wird: %1 lehnte dies ab: %2.</translation>
    </message>
    <message>
        <source>The %1 was rejected.</source>
        <translation>Abgelehnt: %1.</translation>
    </message>
    <message>
        <source>The %1 is not in the keychain, and nobody gave it. Type it once in the workbench, or name an environment variable for it in the testbed.</source>
        <translation>Nicht im Schlüsselbund und von niemandem eingegeben: %1. Geben Sie es einmal in der Werkbank ein, oder nennen Sie im Testbed eine Umgebungsvariable dafür.</translation>
    </message>
    <message>
        <source>The keychain did not take the %1, so you will be asked again: %2</source>
        <translation>Der Schlüsselbund hat dies nicht angenommen: %1. Sie werden erneut gefragt: %2</translation>
    </message>
    <message>
        <source>The command was ended before its answer was complete.</source>
        <translation>Der Befehl wurde beendet, bevor seine Antwort vollständig war.</translation>
    </message>
    <message>
        <source>The profile %1 has no configuration mode.</source>
        <translation>Das Profil %1 hat keinen Konfigurationsmodus.</translation>
    </message>
    <message>
        <source>Nothing was sent. &apos;%1&apos; holds &apos;?&apos; or a control character, or opens a block of free text.</source>
        <translation>Nichts wurde gesendet. &apos;%1&apos; enthält &apos;?&apos; oder ein Steuerzeichen oder beginnt einen Block mit freiem Text.</translation>
    </message>
    <message>
        <source>No prompt of the platform %1 came, only &apos;%2&apos;</source>
        <translation>Es kam keine Eingabeaufforderung der Plattform %1, nur &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Enable password</source>
        <translation>Enable-Passwort</translation>
    </message>
    <message>
        <source>The device refused privileged mode. To work without it, set &apos;enable: false&apos; on the connection.</source>
        <translation>Das Gerät verweigerte den privilegierten Modus. Um ohne ihn zu arbeiten, setzen Sie &apos;enable: false&apos; an der Verbindung.</translation>
    </message>
    <message>
        <source>The device asked &apos;%1&apos;, and was not answered.</source>
        <translation>Das Gerät fragte &apos;%1&apos; und erhielt keine Antwort.</translation>
    </message>
    <message>
        <source>The device stayed in configuration mode.</source>
        <translation>Das Gerät blieb im Konfigurationsmodus.</translation>
    </message>
    <message>
        <source>Cannot log in to %1</source>
        <translation>Anmeldung an %1 nicht möglich</translation>
    </message>
    <message>
        <source>Jump host %1</source>
        <translation>Jump-Host %1</translation>
    </message>
    <message>
        <source>Cannot connect to %1</source>
        <translation>Keine Verbindung zu %1 möglich</translation>
    </message>
    <message>
        <source>No complete answer within %1.</source>
        <translation>Keine vollständige Antwort innerhalb von %1.</translation>
    </message>
    <message>
        <source>The host key of %1, %2, is revoked in %3.</source>
        <translation>Der Host-Schlüssel von %1, %2, ist in %3 widerrufen.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so someone may be in between. It is now %2. If the device was replaced, remove its line from %3.</source>
        <translation>Der Host-Schlüssel von %1 hat sich geändert; jemand könnte dazwischen sitzen. Er ist jetzt %2. Wurde das Gerät ersetzt, entfernen Sie seine Zeile aus %3.</translation>
    </message>
    <message>
        <source>The host key of %1 is unknown and was not trusted. %2 is not in %3; review it in the workbench or in a terminal.</source>
        <translation>Der Host-Schlüssel von %1 ist unbekannt, und ihm wurde nicht vertraut. %2 steht nicht in %3; prüfen Sie ihn in der Werkbank oder in einem Terminal.</translation>
    </message>
    <message>
        <source>The connection to the jump host was lost.</source>
        <translation>Die Verbindung zum Jump-Host ging verloren.</translation>
    </message>
    <message>
        <source>The jump host cannot reach it</source>
        <translation>Der Jump-Host erreicht es nicht</translation>
    </message>
    <message>
        <source>Cannot record the host key in %1: %2</source>
        <translation>Der Host-Schlüssel kann nicht in %1 vermerkt werden: %2</translation>
    </message>
    <message>
        <source>The server asks &apos;%1&apos;, and nobody answered.</source>
        <translation>Der Server fragt &apos;%1&apos;, und niemand hat geantwortet.</translation>
    </message>
    <message>
        <source>The server does not stop asking questions.</source>
        <translation>Der Server hört nicht auf zu fragen.</translation>
    </message>
    <message>
        <source>The server accepted no key or other proof for the user %1.</source>
        <translation>Der Server akzeptierte für den Benutzer %1 keinen Schlüssel und keinen anderen Nachweis.</translation>
    </message>
    <message>
        <source>Passphrase of %1</source>
        <translation>Passphrase von %1</translation>
    </message>
    <message>
        <source>%1 is not a private key that libssh can read.</source>
        <translation>%1 ist kein privater Schlüssel, den libssh lesen kann.</translation>
    </message>
    <message>
        <source>The login shell is vtysh, which cannot run &apos;%1&apos;.</source>
        <translation>Die Login-Shell ist vtysh, das &apos;%1&apos; nicht ausführen kann.</translation>
    </message>
    <message>
        <source>The login shell does not run commands. It printed: %1</source>
        <translation>Die Login-Shell führt keine Befehle aus. Sie gab aus: %1</translation>
    </message>
    <message>
        <source>The login shell did not run the command.</source>
        <translation>Die Login-Shell hat den Befehl nicht ausgeführt.</translation>
    </message>
    <message>
        <source>This user name cannot be passed to a ProxyCommand.</source>
        <translation>Dieser Benutzername kann nicht an ein ProxyCommand übergeben werden.</translation>
    </message>
    <message>
        <source>OpenSSH&apos;s ssh could not read %1: %2</source>
        <translation>ssh von OpenSSH konnte %1 nicht lesen: %2</translation>
    </message>
    <message>
        <source>The jump host %1 has no SSH connection.</source>
        <translation>Der Jump-Host %1 hat keine SSH-Verbindung.</translation>
    </message>
    <message>
        <source>A jump host is a device of the testbed, or [user@]host[:port].</source>
        <translation>Ein Jump-Host ist ein Gerät des Testbeds oder [Benutzer@]Host[:Port].</translation>
    </message>
    <message>
        <source>The jump hosts form a loop, or are more than %1.</source>
        <translation>Die Jump-Hosts bilden eine Schleife oder sind mehr als %1.</translation>
    </message>
    <message>
        <source>The host of %1 is neither a name nor an address.</source>
        <translation>Der Host von %1 ist weder ein Name noch eine Adresse.</translation>
    </message>
    <message>
        <source>The change may have been applied in whole or in part; it was not sent again.</source>
        <translation>Die Änderung wurde vielleicht ganz oder teilweise angewendet; sie wurde nicht erneut gesendet.</translation>
    </message>
    <message>
        <source>No algorithm in common (%1). The device offers %2. Labgate offers %3.</source>
        <translation>Kein gemeinsamer Algorithmus (%1). Das Gerät bietet %2. Labgate bietet %3.</translation>
    </message>
    <message>
        <source>To allow this weak one, add %1 to the connection&apos;s legacy_algorithms.</source>
        <translation>Um diesen schwachen zu erlauben, fügen Sie %1 zu legacy_algorithms der Verbindung hinzu.</translation>
    </message>
    <message>
        <source>The connection was lost before the answer was complete.</source>
        <translation>Die Verbindung ging verloren, bevor die Antwort vollständig war.</translation>
    </message>
    <message>
        <source>libssh does not take &apos;%1&apos;: %2</source>
        <translation>libssh nimmt &apos;%1&apos; nicht an: %2</translation>
    </message>
    <message>
        <source>A command must not hold &apos;?&apos;, a line break or another control character.</source>
        <translation>Ein Befehl darf kein &apos;?&apos;, keinen Zeilenumbruch und kein anderes Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not read-only on %2, because of &apos;%3&apos;.</source>
        <translation>&apos;%1&apos; ist auf %2 wegen &apos;%3&apos; nicht nur lesend.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on the list of read-only commands for %2.</source>
        <translation>&apos;%1&apos; steht nicht auf der Liste der lesenden Befehle für %2.</translation>
    </message>
    <message>
        <source>The profile %1 has no ping command.</source>
        <translation>Das Profil %1 hat keinen Ping-Befehl.</translation>
    </message>
    <message>
        <source>A ping needs an IP address, and as its source an address or an interface.</source>
        <translation>Ein Ping braucht eine IP-Adresse und als Quelle eine Adresse oder eine Schnittstelle.</translation>
    </message>
    <message>
        <source>The profile %1 cannot ping from %2.</source>
        <translation>Das Profil %1 kann nicht von %2 aus pingen.</translation>
    </message>
    <message>
        <source>There is no platform profile &apos;%1&apos;. The profiles are %2; your own go in %3.</source>
        <translation>Es gibt kein Plattformprofil &apos;%1&apos;. Die Profile sind %2; eigene gehören nach %3.</translation>
    </message>
    <message>
        <source>The profile %1 needs &apos;prompt&apos; or &apos;programs&apos;.</source>
        <translation>Das Profil %1 braucht &apos;prompt&apos; oder &apos;programs&apos;.</translation>
    </message>
    <message>
        <source>The profile %1: %2: %3</source>
        <translation>Das Profil %1: %2: %3</translation>
    </message>
    <message>
        <source>&apos;devices&apos; must not be empty.</source>
        <translation>&apos;devices&apos; darf nicht leer sein.</translation>
    </message>
    <message>
        <source>This must be text. Put it in quotes.</source>
        <translation>Dies muss Text sein. Setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&apos;groups&apos; must not be empty. Leave it out instead.</source>
        <translation>&apos;groups&apos; darf nicht leer sein. Lassen Sie es stattdessen weg.</translation>
    </message>
    <message>
        <source>A connection must be a mapping with &apos;protocol&apos; and &apos;host&apos;.</source>
        <translation>Eine Verbindung muss eine Zuordnung mit &apos;protocol&apos; und &apos;host&apos; sein.</translation>
    </message>
    <message>
        <source>&apos;options&apos; must be a mapping.</source>
        <translation>&apos;options&apos; muss eine Zuordnung sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also set outside &apos;options&apos;.</source>
        <translation>&apos;%1&apos; ist auch außerhalb von &apos;options&apos; gesetzt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs outside &apos;options&apos;.</source>
        <translation>&apos;%1&apos; gehört nicht in &apos;options&apos;.</translation>
    </message>
    <message>
        <source>%1: The environment gives a value that is not valid here.</source>
        <translation>%1: Die Umgebung liefert einen Wert, der hier nicht gültig ist.</translation>
    </message>
    <message>
        <source>The testbed has no credential &apos;%1&apos;.</source>
        <translation>Das Testbed hat keine Zugangsdaten &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A testbed must be a mapping with &apos;devices&apos;.</source>
        <translation>Ein Testbed muss eine Zuordnung mit &apos;devices&apos; sein.</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>Jump-Host</translation>
    </message>
    <message>
        <source>Another device of this testbed, or [user@]host[:port]; several are separated by commas.</source>
        <translation>Ein anderes Gerät dieses Testbeds oder [Benutzer@]Host[:Port]; mehrere werden durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Ask about a new host key</source>
        <translation>Bei neuem Host-Schlüssel fragen</translation>
    </message>
    <message>
        <source>If false, a first key is accepted and recorded. A changed key is always refused.</source>
        <translation>Bei false wird ein erster Schlüssel akzeptiert und vermerkt. Ein geänderter Schlüssel wird immer abgelehnt.</translation>
    </message>
    <message>
        <source>Known hosts file</source>
        <translation>Known-Hosts-Datei</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/known_hosts.</source>
        <translation>Statt ~/.ssh/known_hosts.</translation>
    </message>
    <message>
        <source>SSH config file</source>
        <translation>SSH-Konfigurationsdatei</translation>
    </message>
    <message>
        <source>Instead of ~/.ssh/config; false for none.</source>
        <translation>Statt ~/.ssh/config; false für keine.</translation>
    </message>
    <message>
        <source>Old algorithms</source>
        <translation>Alte Algorithmen</translation>
    </message>
    <message>
        <source>Weak algorithms that this device needs.</source>
        <translation>Schwache Algorithmen, die dieses Gerät braucht.</translation>
    </message>
    <message>
        <source>Enter privileged mode</source>
        <translation>Privilegierter Modus</translation>
    </message>
    <message>
        <source>If false, stay at the level of the login.</source>
        <translation>Bei false bleibt es bei der Stufe der Anmeldung.</translation>
    </message>
    <message>
        <source>Use sudo</source>
        <translation>sudo verwenden</translation>
    </message>
    <message>
        <source>On Linux, run commands with sudo -n.</source>
        <translation>Unter Linux Befehle mit sudo -n ausführen.</translation>
    </message>
    <message>
        <source>Connect time-out</source>
        <translation>Zeitlimit Verbindung</translation>
    </message>
    <message>
        <source>Seconds to reach the host.</source>
        <translation>Sekunden, um den Host zu erreichen.</translation>
    </message>
    <message>
        <source>Login time-out</source>
        <translation>Zeitlimit Anmeldung</translation>
    </message>
    <message>
        <source>Seconds for each step of the login.</source>
        <translation>Sekunden für jeden Schritt der Anmeldung.</translation>
    </message>
    <message>
        <source>Command time-out</source>
        <translation>Zeitlimit Befehl</translation>
    </message>
    <message>
        <source>Seconds for a command that sets no limit itself.</source>
        <translation>Sekunden für einen Befehl ohne eigenes Limit.</translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation>Basis-URL</translation>
    </message>
    <message>
        <source>Paths are added to it. It replaces scheme, host and port.</source>
        <translation>Pfade werden daran angehängt. Sie ersetzt Schema, Host und Port.</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Only http sends credentials unencrypted.</source>
        <translation>Nur http sendet Zugangsdaten unverschlüsselt.</translation>
    </message>
    <message>
        <source>Verify the certificate</source>
        <translation>Zertifikat prüfen</translation>
    </message>
    <message>
        <source>Trusted certificates</source>
        <translation>Vertraute Zertifikate</translation>
    </message>
    <message>
        <source>A PEM file to use instead of the system&apos;s.</source>
        <translation>Eine PEM-Datei anstelle der des Systems.</translation>
    </message>
    <message>
        <source>Request time-out</source>
        <translation>Zeitlimit Anfrage</translation>
    </message>
    <message>
        <source>Seconds for a request that sets no limit itself.</source>
        <translation>Sekunden für eine Anfrage ohne eigenes Limit.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Leave it out to be asked, or write ${VARIABLE}.</source>
        <translation>Lassen Sie es weg, um gefragt zu werden, oder schreiben Sie ${VARIABLE}.</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Private key file</source>
        <translation>Privater Schlüssel</translation>
    </message>
    <message>
        <source>Key passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>HTTP token</source>
        <translation>HTTP-Token</translation>
    </message>
    <message>
        <source>Token type</source>
        <translation>Token-Typ</translation>
    </message>
    <message>
        <source>The word before the token; Bearer if left out.</source>
        <translation>Das Wort vor dem Token; ohne Angabe Bearer.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>A name or an address.</source>
        <translation>Ein Name oder eine Adresse.</translation>
    </message>
    <message>
        <source>The protocol&apos;s usual port if left out.</source>
        <translation>Ohne Angabe der übliche Port des Protokolls.</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Zugangsdaten</translation>
    </message>
    <message>
        <source>For SSH, the name of a platform profile.</source>
        <translation>Bei SSH der Name eines Plattformprofils.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Write a variable as ${NAME} or ${NAME:-default}, and a literal &apos;${&apos; as &apos;$${&apos;.</source>
        <translation>Schreiben Sie eine Variable als ${NAME} oder ${NAME:-Vorgabe} und ein wörtliches &apos;${&apos; als &apos;$${&apos;.</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>Die Umgebungsvariable %1 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>Correct the errors in %1 before linking it.</source>
        <translation>Korrigieren Sie die Fehler in %1, bevor Sie ihn verbinden.</translation>
    </message>
    <message>
        <source>Link %1 and %2</source>
        <translation>%1 und %2 verbinden</translation>
    </message>
    <message>
        <source>Add segment %1</source>
        <translation>Segment %1 hinzufügen</translation>
    </message>
    <message>
        <source>A link needs two different nodes.</source>
        <translation>Ein Link braucht zwei verschiedene Knoten.</translation>
    </message>
    <message>
        <source>Select at least two nodes to share a segment.</source>
        <translation>Wählen Sie mindestens zwei Knoten für ein gemeinsames Segment.</translation>
    </message>
    <message>
        <source>%1 is already on %2.</source>
        <translation>%1 liegt schon an %2.</translation>
    </message>
    <message>
        <source>%1 has no free address.</source>
        <translation>%1 hat keine freie Adresse.</translation>
    </message>
    <message>
        <source>Join %1 to %2</source>
        <translation>%1 an %2 anschließen</translation>
    </message>
    <message>
        <source>The clipboard holds no nodes.</source>
        <translation>Die Zwischenablage enthält keine Knoten.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Delete selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>Delete step</source>
        <translation>Schritt löschen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not written in this file.</source>
        <translation>&apos;%1&apos; steht nicht in dieser Datei.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is already taken.</source>
        <translation>Der Name &apos;%1&apos; ist schon vergeben.</translation>
    </message>
    <message>
        <source>%1 cannot be renamed here: the test &apos;%2&apos; in the pack &apos;%3&apos; names it.</source>
        <translation>%1 kann hier nicht umbenannt werden: Der Test &apos;%2&apos; im Paket &apos;%3&apos; nennt es.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>%1 is damaged or from a later version, so node positions are not kept. Delete it to start afresh.</source>
        <translation>%1 ist beschädigt oder aus einer neueren Version; Knotenpositionen werden daher nicht gespeichert. Löschen Sie die Datei, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>The input is larger than %1 MB.</source>
        <translation>Die Eingabe ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>There is no device named &quot;%1&quot;.</source>
        <translation>Es gibt kein Gerät namens &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Expected a map from device name to device.</source>
        <translation>Erwartet wurde eine Zuordnung von Gerätename zu Gerät.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; and its state must be maps.</source>
        <translation>Das Gerät &quot;%1&quot; und sein Zustand müssen Zuordnungen sein.</translation>
    </message>
    <message>
        <source>Cannot hand the devices to the evaluator: %1</source>
        <translation>Die Geräte können nicht an den Auswerter übergeben werden: %1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>Expressions, jq programs and templates run only in a sandbox, which needs user namespaces and seccomp, and this machine allows none: %1</source>
        <translation>Ausdrücke, jq-Programme und Vorlagen laufen nur in einer Sandbox, die User-Namespaces und seccomp braucht, und dieser Rechner erlaubt keine: %1</translation>
    </message>
    <message>
        <source>It ran past the time limit of %1.</source>
        <translation>Das Zeitlimit von %1 wurde überschritten.</translation>
    </message>
    <message>
        <source>It needs more than the memory limit of %1 MB.</source>
        <translation>Es braucht mehr als die Speichergrenze von %1 MB.</translation>
    </message>
    <message>
        <source>It crashed the evaluator (exit code %1).</source>
        <translation>Es ließ den Auswerter abstürzen (Exit-Code %1).</translation>
    </message>
    <message>
        <source>Item that broke all(...)</source>
        <translation>Element, an dem all(...) scheiterte</translation>
    </message>
    <message>
        <source>Item that satisfied any(...)</source>
        <translation>Element, das any(...) erfüllte</translation>
    </message>
    <message>
        <source>Difference [#%1]</source>
        <translation>Unterschied [#%1]</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Earlier steps of this loop are left out.</source>
        <translation>Frühere Schritte dieser Schleife sind ausgelassen.</translation>
    </message>
    <message>
        <source>Further differences are left out.</source>
        <translation>Weitere Unterschiede sind ausgelassen.</translation>
    </message>
    <message>
        <source>It was not tried here, since it ran past the time limit of %1 on %2 devices in a row.</source>
        <translation>Hier nicht versucht, weil es auf %2 Geräten in Folge das Zeitlimit von %1 überschritt.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Explaining failed. %1</source>
        <translation>Die Erklärung schlug fehl. %1</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Vorgehen</translation>
    </message>
    <message>
        <source>Pass/Fail Criteria</source>
        <translation>Bestehenskriterien</translation>
    </message>
    <message>
        <source>[%1 more bytes]</source>
        <translation>[%1 weitere Bytes]</translation>
    </message>
    <message>
        <source>The job is for %1, not for %2</source>
        <translation>Der Job ist für %1, nicht für %2</translation>
    </message>
    <message>
        <source>There is nothing to learn</source>
        <translation>Es gibt nichts zu lernen</translation>
    </message>
    <message>
        <source>Learned the parameters.</source>
        <translation>Die Parameter sind gelernt.</translation>
    </message>
    <message>
        <source>The parameter file needs a mapping &apos;devices&apos;.</source>
        <translation>Die Parameterdatei braucht eine Zuordnung &apos;devices&apos;.</translation>
    </message>
    <message>
        <source>The change is all or nothing, so nothing was sent.</source>
        <translation>Die Änderung gilt ganz oder gar nicht, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Not changed, because the change was stopped.</source>
        <translation>Nicht geändert, weil die Änderung angehalten wurde.</translation>
    </message>
    <message>
        <source>Nothing is chosen here.</source>
        <translation>Hier ist nichts ausgewählt.</translation>
    </message>
    <message>
        <source>The parameter file does not list it.</source>
        <translation>Die Parameterdatei nennt es nicht.</translation>
    </message>
    <message>
        <source>It is in the parameter file, but is not a target of this test.</source>
        <translation>Es steht in der Parameterdatei, ist aber kein Ziel dieses Tests.</translation>
    </message>
    <message>
        <source>The parameter file lists nothing to change on the test&apos;s targets.</source>
        <translation>Die Parameterdatei nennt auf den Zielen des Tests nichts zum Ändern.</translation>
    </message>
    <message>
        <source>This run did not change %1, so it is left as it is.</source>
        <translation>Dieser Lauf hat %1 nicht geändert, daher bleibt es, wie es ist.</translation>
    </message>
    <message>
        <source>%1 is not there.</source>
        <translation>%1 ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>%1: The precondition does not hold for %2, which is %3.</source>
        <translation>%1: Die Vorbedingung gilt nicht für %2, das %3 ist.</translation>
    </message>
    <message>
        <source>The device has changed since the preview, and so has the undo.</source>
        <translation>Das Gerät hat sich seit der Vorschau geändert, und mit ihm die Rücknahme.</translation>
    </message>
    <message>
        <source>The restore could not start.</source>
        <translation>Die Wiederherstellung konnte nicht beginnen.</translation>
    </message>
    <message>
        <source>The restore was not confirmed.</source>
        <translation>Die Wiederherstellung wurde nicht bestätigt.</translation>
    </message>
    <message>
        <source>Its undo has changed since the preview, and was not approved.</source>
        <translation>Die Rücknahme hat sich seit der Vorschau geändert und wurde nicht genehmigt.</translation>
    </message>
    <message>
        <source>What had been sent was undone.</source>
        <translation>Das bereits Gesendete wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number that is not negative.</source>
        <translation>&apos;%1&apos; muss eine nicht negative Zahl sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false.</source>
        <translation>&apos;%1&apos; muss true oder false sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text.</source>
        <translation>&apos;%1&apos; muss Text sein.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken.</source>
        <translation>Der Name &apos;%1&apos; ist vergeben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be letters, digits and &apos;_&apos;.</source>
        <translation>&apos;%1&apos; muss aus Buchstaben, Ziffern und &apos;_&apos; bestehen.</translation>
    </message>
    <message>
        <source>&apos;template&apos; and &apos;parse: textfsm&apos; go together.</source>
        <translation>&apos;template&apos; und &apos;parse: textfsm&apos; gehören zusammen.</translation>
    </message>
    <message>
        <source>A step needs exactly one of: %1.</source>
        <translation>Ein Schritt braucht genau eines von: %1.</translation>
    </message>
    <message>
        <source>A request starts with its method and path: PUT /links/1.</source>
        <translation>Eine Anfrage beginnt mit Methode und Pfad: PUT /links/1.</translation>
    </message>
    <message>
        <source>&apos;undo&apos; needs &apos;restored&apos;, to tell that it worked.</source>
        <translation>&apos;undo&apos; braucht &apos;restored&apos;, um den Erfolg zu erkennen.</translation>
    </message>
    <message>
        <source>&apos;all_or_nothing&apos; needs &apos;undo&apos;.</source>
        <translation>&apos;all_or_nothing&apos; braucht &apos;undo&apos;.</translation>
    </message>
    <message>
        <source>The job has no knob &apos;%1&apos;.</source>
        <translation>Der Job hat keinen Stellwert &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 is still there</source>
        <translation>%1 ist noch vorhanden</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 ist %2, nicht %3</translation>
    </message>
    <message>
        <source>The gate %1 is on hold, and will look again when you go on.</source>
        <translation>Das Gate %1 ist angehalten und sieht erneut nach, wenn Sie fortfahren.</translation>
    </message>
    <message>
        <source>The parameter file has no &apos;%1&apos; for it.</source>
        <translation>Die Parameterdatei hat dafür kein &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The parameter file lists nothing to wait for.</source>
        <translation>Die Parameterdatei nennt nichts, worauf zu warten wäre.</translation>
    </message>
    <message>
        <source>Not reached within %1: %2</source>
        <translation>Nicht innerhalb von %1 erreicht: %2</translation>
    </message>
    <message>
        <source>Reached after %1.</source>
        <translation>Erreicht nach %1.</translation>
    </message>
    <message>
        <source>The job &apos;%1&apos; is neither a file nor in the catalogue.</source>
        <translation>Der Job &apos;%1&apos; ist weder eine Datei noch im Katalog.</translation>
    </message>
    <message>
        <source>%1 is absent, so the catalogue&apos;s %2 runs in its place.</source>
        <translation>%1 fehlt, daher läuft an seiner Stelle %2 aus dem Katalog.</translation>
    </message>
    <message>
        <source>It must only read.</source>
        <translation>Er darf nur lesen.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>json, unless there is a template.</source>
        <translation>json, sofern es keine Vorlage gibt.</translation>
    </message>
    <message>
        <source>TextFSM template</source>
        <translation>TextFSM-Vorlage</translation>
    </message>
    <message>
        <source>Ask instead</source>
        <translation>Stattdessen fragen</translation>
    </message>
    <message>
        <source>A controller that answers for the target.</source>
        <translation>Ein Controller, der für das Ziel antwortet.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>A jq program that gives the collection.</source>
        <translation>Ein jq-Programm, das die Sammlung liefert.</translation>
    </message>
    <message>
        <source>Further readings</source>
        <translation>Weitere Abfragen</translation>
    </message>
    <message>
        <source>Each is a jq variable.</source>
        <translation>Jede ist eine jq-Variable.</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Config lines</source>
        <translation>Konfigurationszeilen</translation>
    </message>
    <message>
        <source>HTTP request</source>
        <translation>HTTP-Anfrage</translation>
    </message>
    <message>
        <source>METHOD /path, then the body.</source>
        <translation>METHODE /pfad, dann der Inhalt.</translation>
    </message>
    <message>
        <source>Seconds, or a knob.</source>
        <translation>Sekunden oder ein Stellwert.</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>Senden an</translation>
    </message>
    <message>
        <source>A controller that acts for the target.</source>
        <translation>Ein Controller, der für das Ziel handelt.</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>A jq condition.</source>
        <translation>Eine jq-Bedingung.</translation>
    </message>
    <message>
        <source>May drop the connection</source>
        <translation>Kann die Verbindung trennen</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Geeignet</translation>
    </message>
    <message>
        <source>A jq condition on an object&apos;s record.</source>
        <translation>Eine jq-Bedingung über den Datensatz eines Objekts.</translation>
    </message>
    <message>
        <source>Precondition</source>
        <translation>Vorbedingung</translation>
    </message>
    <message>
        <source>The same in words, for the preview.</source>
        <translation>Dasselbe in Worten, für die Vorschau.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>A jq condition on .before, .after and .elapsed.</source>
        <translation>Eine jq-Bedingung über .before, .after und .elapsed.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>A jq condition on .before and .after.</source>
        <translation>Eine jq-Bedingung über .before und .after.</translation>
    </message>
    <message>
        <source>Fields to learn</source>
        <translation>Zu lernende Felder</translation>
    </message>
    <message>
        <source>All of a record if left out.</source>
        <translation>Ohne Angabe der ganze Datensatz.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>A number, or a knob.</source>
        <translation>Eine Zahl oder ein Stellwert.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Its name in messages.</source>
        <translation>Ihr Name in Meldungen.</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Ganz oder gar nicht</translation>
    </message>
    <message>
        <source>Change every device, or none.</source>
        <translation>Jedes Gerät ändern oder keines.</translation>
    </message>
    <message>
        <source>A jq condition on .expected and .current.</source>
        <translation>Eine jq-Bedingung über .expected und .current.</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>Warten bis</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Jobs with the same name share their readings.</source>
        <translation>Jobs mit demselben Namen teilen ihre Messwerte.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Archetyp</translation>
    </message>
    <message>
        <source>Values of os; all if left out.</source>
        <translation>Werte von os; ohne Angabe alle.</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Its key in the parameter file.</source>
        <translation>Ihr Schlüssel in der Parameterdatei.</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>Stellwerte</translation>
    </message>
    <message>
        <source>Defaults that the parameter file may override.</source>
        <translation>Vorgaben, die die Parameterdatei überschreiben darf.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Noun</source>
        <translation>Substantiv</translation>
    </message>
    <message>
        <source>An object&apos;s name in messages.</source>
        <translation>Der Name eines Objekts in Meldungen.</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Pass criteria</source>
        <translation>Bestehenskriterien</translation>
    </message>
    <message>
        <source>%1 must give one value, and gave %2.</source>
        <translation>%1 muss einen Wert liefern und lieferte %2.</translation>
    </message>
    <message>
        <source>Device does not support &apos;%1&apos;</source>
        <translation>Das Gerät unterstützt &apos;%1&apos; nicht</translation>
    </message>
    <message>
        <source>Cannot parse the output of &apos;%1&apos;</source>
        <translation>Die Ausgabe von &apos;%1&apos; kann nicht geparst werden</translation>
    </message>
    <message>
        <source>objects must give a mapping from identifiers.</source>
        <translation>objects muss eine Zuordnung von Kennungen liefern.</translation>
    </message>
    <message>
        <source>%1 must give true or false, and gave %2.</source>
        <translation>%1 muss true oder false liefern und lieferte %2.</translation>
    </message>
    <message>
        <source>%1 must be one jq expression.</source>
        <translation>%1 muss ein einzelner jq-Ausdruck sein.</translation>
    </message>
    <message>
        <source>A wait takes from 0 to 86400 seconds, not &apos;%1&apos;.</source>
        <translation>Eine Wartezeit beträgt 0 bis 86400 Sekunden, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; comes out empty.</source>
        <translation>Der Schritt &apos;%1&apos; ergibt nichts.</translation>
    </message>
    <message>
        <source>A change repeats from 1 to 1000 times, not &apos;%1&apos;.</source>
        <translation>Eine Änderung wird 1- bis 1000-mal wiederholt, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>devices.%1.%2 must be a mapping from identifiers.</source>
        <translation>devices.%1.%2 muss eine Zuordnung von Kennungen sein.</translation>
    </message>
    <message>
        <source>The connection to %1 uses %2. This may cut Labgate off, and then it cannot undo.</source>
        <translation>Die Verbindung zu %1 nutzt %2. Dies kann Labgate aussperren, und dann kann es nichts zurücknehmen.</translation>
    </message>
    <message>
        <source>New, added: %1 = %2</source>
        <translation>Neu, hinzugefügt: %1 = %2</translation>
    </message>
    <message>
        <source>New, not added: %1 = %2</source>
        <translation>Neu, nicht hinzugefügt: %1 = %2</translation>
    </message>
    <message>
        <source>Gone, removed: %1</source>
        <translation>Verschwunden, entfernt: %1</translation>
    </message>
    <message>
        <source>Gone, kept in the file: %1</source>
        <translation>Verschwunden, in der Datei behalten: %1</translation>
    </message>
    <message>
        <source>Different, updated: %1 was %2 and is %3</source>
        <translation>Anders, aktualisiert: %1 war %2 und ist %3</translation>
    </message>
    <message>
        <source>Different, kept: %1 is %2 in the file and %3 now</source>
        <translation>Anders, behalten: %1 ist %2 in der Datei und jetzt %3</translation>
    </message>
    <message>
        <source>A parameter file must hold a JSON object.</source>
        <translation>Eine Parameterdatei muss ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
        <source>The test ID &apos;%1&apos; would lead out of the parameter folder.</source>
        <translation>Die Test-ID &apos;%1&apos; würde aus dem Parameterordner hinausführen.</translation>
    </message>
    <message>
        <source>%1 does not exist. Learn this test first.</source>
        <translation>%1 existiert nicht. Lernen Sie diesen Test zuerst.</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of %2 MB.</source>
        <translation>%1 würde die Grenze von %2 MB überschreiten.</translation>
    </message>
    <message>
        <source>%1 must be lines of text without control characters, not %2.</source>
        <translation>%1 muss aus Textzeilen ohne Steuerzeichen bestehen, nicht %2.</translation>
    </message>
    <message>
        <source>%1 must be one line of text, not %2.</source>
        <translation>%1 muss eine Zeile Text sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 must be one word of letters, digits and _ . : / @ + -, not %2.</source>
        <translation>%1 muss ein Wort aus Buchstaben, Ziffern und _ . : / @ + - sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 names nothing that is known here. Write {%1} to keep the braces.</source>
        <translation>%1 nennt nichts, was hier bekannt ist. Schreiben Sie {%1}, um die Klammern zu behalten.</translation>
    </message>
    <message>
        <source>The form &apos;:%1&apos; cannot be used here.</source>
        <translation>Die Form &apos;:%1&apos; kann hier nicht verwendet werden.</translation>
    </message>
    <message>
        <source>%1 has no value.</source>
        <translation>%1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Groups are nested deeper than the limit of %1 levels.</source>
        <translation>Gruppen sind tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>Groups include each other in a cycle: %1.</source>
        <translation>Gruppen enthalten einander im Kreis: %1.</translation>
    </message>
    <message>
        <source>Groups inherit more tests than the limit of %1 in all.</source>
        <translation>Gruppen erben mehr Tests als die Grenze von insgesamt %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches the test &apos;%2&apos; with more than %3 different targets and tags.</source>
        <translation>&apos;%1&apos; erreicht den Test &apos;%2&apos; mit mehr als %3 verschiedenen Zielen und Tags.</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The folder %1 holds no .yaml or .yml file.</source>
        <translation>Der Ordner %1 enthält keine .yaml- oder .yml-Datei.</translation>
    </message>
    <message>
        <source>The file must be a mapping of keys to values.</source>
        <translation>Die Datei muss eine Zuordnung von Schlüsseln zu Werten sein.</translation>
    </message>
    <message>
        <source>%1 is already set in an earlier file.</source>
        <translation>%1 ist schon in einer früheren Datei gesetzt.</translation>
    </message>
    <message>
        <source>The data model %1 is not a folder.</source>
        <translation>Das Datenmodell %1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>In the data model: %1</source>
        <translation>Im Datenmodell: %1</translation>
    </message>
    <message>
        <source>Shown in the report.</source>
        <translation>Erscheint im Bericht.</translation>
    </message>
    <message>
        <source>Shown in place of the ID.</source>
        <translation>Erscheint anstelle der ID.</translation>
    </message>
    <message>
        <source>Labels by which a run can be filtered.</source>
        <translation>Bezeichnungen, nach denen sich ein Lauf filtern lässt.</translation>
    </message>
    <message>
        <source>Narrows the devices. Without it, all.</source>
        <translation>Grenzt die Geräte ein. Ohne Angabe alle.</translation>
    </message>
    <message>
        <source>Only these. Cannot stand beside groups or os.</source>
        <translation>Nur diese. Nicht zusammen mit groups oder os.</translation>
    </message>
    <message>
        <source>Device groups</source>
        <translation>Gerätegruppen</translation>
    </message>
    <message>
        <source>Only devices in any of these groups.</source>
        <translation>Nur Geräte in einer dieser Gruppen.</translation>
    </message>
    <message>
        <source>Operating systems</source>
        <translation>Betriebssysteme</translation>
    </message>
    <message>
        <source>Only devices that run one of these.</source>
        <translation>Nur Geräte, auf denen eines davon läuft.</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Außer</translation>
    </message>
    <message>
        <source>Never these devices.</source>
        <translation>Nie diese Geräte.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Nacheinander</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>Changes too run side by side.</source>
        <translation>Auch Änderungen laufen nebeneinander.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Data model</source>
        <translation>Datenmodell</translation>
    </message>
    <message>
        <source>YAML files that jobs may read.</source>
        <translation>YAML-Dateien, die Jobs lesen dürfen.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>A job file or an entry of the catalogue.</source>
        <translation>Eine Jobdatei oder ein Eintrag des Katalogs.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>The IDs of its own test cases.</source>
        <translation>Die IDs ihrer eigenen Testfälle.</translation>
    </message>
    <message>
        <source>Nested groups</source>
        <translation>Untergruppen</translation>
    </message>
    <message>
        <source>Groups whose tests it includes.</source>
        <translation>Gruppen, deren Tests sie einschließt.</translation>
    </message>
    <message>
        <source>Tests of the nested groups to leave out.</source>
        <translation>Tests der Untergruppen, die ausgelassen werden.</translation>
    </message>
    <message>
        <source>How its tests run. Without it, checks run at once and changes one at a time.</source>
        <translation>Wie ihre Tests laufen. Ohne Angabe laufen Prüfungen gleichzeitig und Änderungen nacheinander.</translation>
    </message>
    <message>
        <source>The groups of tests that it runs.</source>
        <translation>Die Testgruppen, die sie ausführt.</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Phases that must have ended well before it starts.</source>
        <translation>Phasen, die gut geendet haben müssen, bevor sie beginnt.</translation>
    </message>
    <message>
        <source>Always run</source>
        <translation>Immer ausführen</translation>
    </message>
    <message>
        <source>Also after a failure or a cancel.</source>
        <translation>Auch nach einem Fehlschlag oder Abbruch.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Wait for a person before it starts: true, or the message to show.</source>
        <translation>Vor dem Beginn auf eine Person warten: true oder die anzuzeigende Meldung.</translation>
    </message>
    <message>
        <source>How its groups run. Without it, checks run at once and changes one at a time.</source>
        <translation>Wie ihre Gruppen laufen. Ohne Angabe laufen Prüfungen gleichzeitig und Änderungen nacheinander.</translation>
    </message>
    <message>
        <source>Keep earlier replies</source>
        <translation>Frühere Antworten behalten</translation>
    </message>
    <message>
        <source>Reuse what devices answered in the phase before.</source>
        <translation>Wiederverwenden, was die Geräte in der Phase davor geantwortet haben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text. Put it in quotes.</source>
        <translation>&apos;%1&apos; muss Text sein. Setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Unknown key %1 has no effect.</source>
        <translation>Der unbekannte Schlüssel %1 hat keine Wirkung.</translation>
    </message>
    <message>
        <source>An ID must be one line of text, with no space at either end.</source>
        <translation>Eine ID muss eine Zeile Text sein, ohne Leerzeichen an den Enden.</translation>
    </message>
    <message>
        <source>%1 must be a mapping.</source>
        <translation>%1 muss eine Zuordnung sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must name something, or be left out.</source>
        <translation>&apos;%1&apos; muss etwas nennen oder weggelassen werden.</translation>
    </message>
    <message>
        <source>A target takes either &apos;devices&apos;, or &apos;groups&apos; and &apos;os&apos;.</source>
        <translation>Ein Ziel nimmt entweder &apos;devices&apos; oder &apos;groups&apos; und &apos;os&apos;.</translation>
    </message>
    <message>
        <source>%1 is already defined in %2:%3.</source>
        <translation>%1 ist schon in %2:%3 definiert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a mapping of IDs to their definitions.</source>
        <translation>&apos;%1&apos; muss eine Zuordnung von IDs zu ihren Definitionen sein.</translation>
    </message>
    <message>
        <source>&apos;defaults&apos; is no longer part of a plan. Set its values on each item.</source>
        <translation>&apos;defaults&apos; gehört nicht mehr zu einem Plan. Setzen Sie seine Werte an jedem Element.</translation>
    </message>
    <message>
        <source>&apos;metadata&apos; must be a mapping.</source>
        <translation>&apos;metadata&apos; muss eine Zuordnung sein.</translation>
    </message>
    <message>
        <source>A test&apos;s ID names its parameter file, so it cannot lead out of that folder.</source>
        <translation>Die ID eines Tests benennt seine Parameterdatei und darf daher nicht aus deren Ordner hinausführen.</translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; needs &apos;tests&apos; or &apos;groups&apos;.</source>
        <translation>Die Gruppe &apos;%1&apos; braucht &apos;tests&apos; oder &apos;groups&apos;.</translation>
    </message>
    <message>
        <source>&apos;exclude_tests&apos; only applies to the tests of nested &apos;groups&apos;.</source>
        <translation>&apos;exclude_tests&apos; gilt nur für die Tests verschachtelter &apos;groups&apos;.</translation>
    </message>
    <message>
        <source>&apos;phases&apos; must not be empty.</source>
        <translation>&apos;phases&apos; darf nicht leer sein.</translation>
    </message>
    <message>
        <source>There is no group &apos;%1&apos;.</source>
        <translation>Es gibt keine Gruppe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>There is no test case &apos;%1&apos;.</source>
        <translation>Es gibt keinen Testfall &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>This scenario has no phase &apos;%1&apos;.</source>
        <translation>Dieses Szenario hat keine Phase &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The plan needs at least one entry under &apos;%1&apos;.</source>
        <translation>Der Plan braucht mindestens einen Eintrag unter &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Labgate runs no plugins, so hooks have no effect.</source>
        <translation>Labgate führt keine Plugins aus, daher haben Hooks keine Wirkung.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table.</source>
        <translation>&apos;%1&apos; muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text that is not empty.</source>
        <translation>&apos;%1&apos; muss nicht leerer Text sein.</translation>
    </message>
    <message>
        <source>[tool.huginn] cannot set &apos;%1&apos;.</source>
        <translation>[tool.huginn] kann &apos;%1&apos; nicht setzen.</translation>
    </message>
    <message>
        <source>Set either &apos;testbed&apos; or &apos;inventory_plugin&apos;.</source>
        <translation>Setzen Sie entweder &apos;testbed&apos; oder &apos;inventory_plugin&apos;.</translation>
    </message>
    <message>
        <source>A filter on phases needs one on scenarios.</source>
        <translation>Ein Filter auf Phasen braucht einen auf Szenarien.</translation>
    </message>
    <message>
        <source>The plan has no scenario &apos;%1&apos;.</source>
        <translation>Der Plan hat kein Szenario &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The chosen scenarios have no phase &apos;%1&apos;.</source>
        <translation>Die gewählten Szenarien haben keine Phase &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The plan has no group &apos;%1&apos;.</source>
        <translation>Der Plan hat keine Gruppe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The plan has no test case &apos;%1&apos;.</source>
        <translation>Der Plan hat keinen Testfall &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No test is left to run. Check the filters and &apos;exclude_tests&apos;.</source>
        <translation>Es bleibt kein Test übrig. Prüfen Sie die Filter und &apos;exclude_tests&apos;.</translation>
    </message>
    <message>
        <source>No test has the excluded tag &apos;%1&apos;.</source>
        <translation>Kein Test hat das ausgeschlossene Tag &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No test of the phase &apos;%1&apos; has a device.</source>
        <translation>Kein Test der Phase &apos;%1&apos; hat ein Gerät.</translation>
    </message>
    <message>
        <source>Test &apos;%1&apos; of phase &apos;%2&apos;: %3</source>
        <translation>Test &apos;%1&apos; der Phase &apos;%2&apos;: %3</translation>
    </message>
    <message>
        <source>Phases depend on each other in a cycle: %1.</source>
        <translation>Phasen hängen im Kreis voneinander ab: %1.</translation>
    </message>
    <message>
        <source>The target names the unknown device &apos;%1&apos;.</source>
        <translation>Das Ziel nennt das unbekannte Gerät &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No device matches the target.</source>
        <translation>Kein Gerät passt zum Ziel.</translation>
    </message>
    <message>
        <source>%1 has no device &apos;%2&apos;.</source>
        <translation>%1 hat kein Gerät &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The phase %1 holds for a person, and nobody is here. Run it at a terminal, or add --skip-holds.</source>
        <translation>Die Phase %1 wartet auf eine Person, und niemand ist da. Führen Sie sie in einem Terminal aus, oder geben Sie --skip-holds an.</translation>
    </message>
    <message>
        <source>Python jobs that are absent, and whose catalogue twins ran in their place: %1.</source>
        <translation>Fehlende Python-Jobs, an deren Stelle ihre Gegenstücke aus dem Katalog liefen: %1.</translation>
    </message>
    <message>
        <source>The changes were not approved, so nothing was run.</source>
        <translation>Die Änderungen wurden nicht genehmigt, daher wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>The approval code is for other hosts or commands.</source>
        <translation>Der Genehmigungscode gilt für andere Hosts oder Befehle.</translation>
    </message>
    <message>
        <source>--apply alone is not enough here.</source>
        <translation>--apply allein genügt hier nicht.</translation>
    </message>
    <message>
        <source>Blocked because scenario &apos;%1&apos; left the network changed</source>
        <translation>Blockiert, weil das Szenario &apos;%1&apos; das Netz geändert hinterließ</translation>
    </message>
    <message>
        <source>The run changed %1 at %2, which is not where %3 has it.</source>
        <translation>Der Lauf änderte %1 unter %2; dort führt %3 es nicht.</translation>
    </message>
    <message>
        <source>The undo was not approved.</source>
        <translation>Die Rücknahme wurde nicht genehmigt.</translation>
    </message>
    <message>
        <source>holds now</source>
        <translation>gilt jetzt</translation>
    </message>
    <message>
        <source>DOES NOT HOLD now: %1</source>
        <translation>GILT JETZT NICHT: %1</translation>
    </message>
    <message>
        <source>does not hold yet; an earlier change may bring it about</source>
        <translation>gilt noch nicht; eine frühere Änderung kann es bewirken</translation>
    </message>
    <message>
        <source>not read: %1</source>
        <translation>nicht gelesen: %1</translation>
    </message>
    <message>
        <source>%1, in phase %2</source>
        <translation>%1, in Phase %2</translation>
    </message>
    <message>
        <source>%1: Precondition: %2 (%3)</source>
        <translation>%1: Vorbedingung: %2 (%3)</translation>
    </message>
    <message>
        <source>Send:</source>
        <translation>Senden:</translation>
    </message>
    <message>
        <source>Undo:</source>
        <translation>Rücknahme:</translation>
    </message>
    <message>
        <source>WARNING: %1</source>
        <translation>WARNUNG: %1</translation>
    </message>
    <message>
        <source>Cannot run: %1</source>
        <translation>Nicht ausführbar: %1</translation>
    </message>
    <message>
        <source>Take care: %1</source>
        <translation>Vorsicht: %1</translation>
    </message>
    <message>
        <source>The parameters of %1 look as they were learned: every candidate is chosen.</source>
        <translation>Die Parameter von %1 sehen aus wie gelernt: Jeder Kandidat ist ausgewählt.</translation>
    </message>
    <message>
        <source>not there</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>The undo is not known yet: %1</source>
        <translation>Die Rücknahme ist noch nicht bekannt: %1</translation>
    </message>
    <message>
        <source>The filters leave out %1, on which this change depends. Add --skip-prechecks if that is meant.</source>
        <translation>Die Filter lassen %1 aus, wovon diese Änderung abhängt. Geben Sie --skip-prechecks an, wenn das gewollt ist.</translation>
    </message>
    <message>
        <source>The job sent an empty command.</source>
        <translation>Der Job hat einen leeren Befehl gesendet.</translation>
    </message>
    <message>
        <source>Nothing was sent: execute() takes one line, not &apos;%1&apos;. Use edit() or send_interactive().</source>
        <translation>Nichts wurde gesendet: execute() nimmt eine Zeile, nicht &apos;%1&apos;. Verwenden Sie edit() oder send_interactive().</translation>
    </message>
    <message>
        <source>Nothing was sent: the identifier &apos;%1&apos; spans lines.</source>
        <translation>Nichts wurde gesendet: Die Kennung &apos;%1&apos; geht über mehrere Zeilen.</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>es ist größer als %1 MB</translation>
    </message>
    <message>
        <source>%1: The file has no class %2.</source>
        <translation>%1: Die Datei hat keine Klasse %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a Python interpreter nor a virtual environment.</source>
        <translation>&apos;%1&apos; ist weder ein Python-Interpreter noch eine virtuelle Umgebung.</translation>
    </message>
    <message>
        <source>The job concerns none of the test&apos;s devices.</source>
        <translation>Der Job betrifft keines der Geräte des Tests.</translation>
    </message>
    <message>
        <source>All that was learned of it is gone.</source>
        <translation>Alles, was davon gelernt wurde, ist verschwunden.</translation>
    </message>
    <message>
        <source>%1 is shown as it is written, since rendering it failed: %2</source>
        <translation>%1 erscheint wie geschrieben, weil die Darstellung fehlschlug: %2</translation>
    </message>
    <message>
        <source>It gave no reading.</source>
        <translation>Es lieferte keinen Messwert.</translation>
    </message>
    <message>
        <source>There is nothing to read</source>
        <translation>Es gibt nichts zu lesen</translation>
    </message>
    <message>
        <source>First reading: there is nothing to compare yet.</source>
        <translation>Erster Messwert: Es gibt noch nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3, which is not allowed.</source>
        <translation>%1 ging von %2 auf %3, was nicht erlaubt ist.</translation>
    </message>
    <message>
        <source>The series %1 has disappeared.</source>
        <translation>Die Messreihe %1 ist verschwunden.</translation>
    </message>
    <message>
        <source>Every series holds (%1).</source>
        <translation>Jede Messreihe hält (%1).</translation>
    </message>
    <message>
        <source>The job sent a message that Labgate does not know.</source>
        <translation>Der Job hat eine Nachricht gesendet, die Labgate nicht kennt.</translation>
    </message>
    <message>
        <source>The job does not support it</source>
        <translation>Der Job unterstützt es nicht</translation>
    </message>
    <message>
        <source>The job gathered nothing from it</source>
        <translation>Der Job hat davon nichts gesammelt</translation>
    </message>
    <message>
        <source>The parameters must be a mapping.</source>
        <translation>Die Parameter müssen eine Zuordnung sein.</translation>
    </message>
    <message>
        <source>The job is not a LearningTestCase.</source>
        <translation>Der Job ist kein LearningTestCase.</translation>
    </message>
    <message>
        <source>The job sent what Labgate cannot read: %1.</source>
        <translation>Der Job hat etwas gesendet, das Labgate nicht lesen kann: %1.</translation>
    </message>
    <message>
        <source>The job ran past its time limit of %1.</source>
        <translation>Der Job hat sein Zeitlimit von %1 überschritten.</translation>
    </message>
    <message>
        <source>The job did not stop, and was killed.</source>
        <translation>Der Job hielt nicht an und wurde beendet.</translation>
    </message>
    <message>
        <source>%1 (the interpreter is %2)</source>
        <translation>%1 (der Interpreter ist %2)</translation>
    </message>
    <message>
        <source>In cleanup: %1</source>
        <translation>In cleanup: %1</translation>
    </message>
    <message>
        <source>The job&apos;s process was ended by the signal SIG%1.</source>
        <translation>Der Prozess des Jobs wurde durch das Signal SIG%1 beendet.</translation>
    </message>
    <message>
        <source>The job&apos;s process exited with the code %1.</source>
        <translation>Der Prozess des Jobs endete mit dem Code %1.</translation>
    </message>
    <message>
        <source>The job&apos;s process was lost.</source>
        <translation>Der Prozess des Jobs ging verloren.</translation>
    </message>
    <message>
        <source>%1 did not run the job. %2</source>
        <translation>%1 hat den Job nicht ausgeführt. %2</translation>
    </message>
    <message>
        <source>Printed by the job</source>
        <translation>Ausgabe des Jobs</translation>
    </message>
    <message>
        <source>It came to no command: %1</source>
        <translation>Er kam zu keinem Befehl: %1</translation>
    </message>
    <message>
        <source>%1 changed it, and its cleanup did not finish.</source>
        <translation>%1 hat es geändert, und sein cleanup wurde nicht fertig.</translation>
    </message>
    <message>
        <source>%1 did not pass: %2</source>
        <translation>%1 hat nicht bestanden: %2</translation>
    </message>
    <message>
        <source>Put the real value in place of each ******** before you paste.</source>
        <translation>Ersetzen Sie vor dem Einfügen jedes ******** durch den echten Wert.</translation>
    </message>
    <message>
        <source>Nothing was written, because the plan would no longer be valid:</source>
        <translation>Nichts wurde geschrieben, weil der Plan nicht mehr gültig wäre:</translation>
    </message>
    <message>
        <source>Nothing was written, because %1 has changed meanwhile.</source>
        <translation>Nichts wurde geschrieben, weil sich %1 inzwischen geändert hat.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Was schiefging</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>What was sent to change devices</source>
        <translation>Was zum Ändern der Geräte gesendet wurde</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Learning run</source>
        <translation>Lernlauf</translation>
    </message>
    <message>
        <source>Testing run</source>
        <translation>Testlauf</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>NOT RESTORED: %1</source>
        <translation>NICHT WIEDERHERGESTELLT: %1</translation>
    </message>
    <message>
        <source>The run did not pass</source>
        <translation>Der Lauf hat nicht bestanden</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Hinweise: %1</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message numerus="yes">
        <source>%n more are in its result.json.</source>
        <translation>
            <numerusform>%n weiterer steht in seiner result.json.</numerusform>
            <numerusform>%n weitere stehen in seiner result.json.</numerusform>
        </translation>
    </message>
    <message>
        <source>Further output is in its result.json.</source>
        <translation>Weitere Ausgabe steht in seiner result.json.</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>aus dem Cache</translation>
    </message>
    <message>
        <source>The rest is in its result.json.</source>
        <translation>Der Rest steht in seiner result.json.</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>Lost applicability</source>
        <translation>Nicht mehr anwendbar</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>The job checked nothing.</source>
        <translation>Der Job hat nichts geprüft.</translation>
    </message>
    <message>
        <source>NOT RESTORED: %1.</source>
        <translation>NICHT WIEDERHERGESTELLT: %1.</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Nothing was checked.</source>
        <translation>Nichts wurde geprüft.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now leaves out %2.</source>
        <translation>&apos;%1&apos; lässt jetzt %2 aus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; applies to no device, and leaves the group &apos;%2&apos;.</source>
        <translation>&apos;%1&apos; trifft auf kein Gerät zu und verlässt die Gruppe &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; is empty, and goes.</source>
        <translation>Die Gruppe &apos;%1&apos; ist leer und entfällt.</translation>
    </message>
    <message>
        <source>The scenario &apos;%1&apos; is empty, and goes.</source>
        <translation>Das Szenario &apos;%1&apos; ist leer und entfällt.</translation>
    </message>
    <message>
        <source>The phase &apos;%1&apos; of &apos;%2&apos; is empty, and goes.</source>
        <translation>Die Phase &apos;%1&apos; von &apos;%2&apos; ist leer und entfällt.</translation>
    </message>
    <message>
        <source>The phase &apos;%1&apos; of &apos;%2&apos; no longer depends on any.</source>
        <translation>Die Phase &apos;%1&apos; von &apos;%2&apos; hängt von keiner mehr ab.</translation>
    </message>
    <message>
        <source>No group lists the test &apos;%1&apos;, so it goes.</source>
        <translation>Keine Gruppe nennt den Test &apos;%1&apos;, daher entfällt er.</translation>
    </message>
    <message>
        <source>The phase no longer runs the group &apos;%1&apos;.</source>
        <translation>Die Phase führt die Gruppe &apos;%1&apos; nicht mehr aus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already belongs to this phase. Learn it again instead.</source>
        <translation>&apos;%1&apos; gehört schon zu dieser Phase. Lernen Sie ihn stattdessen neu.</translation>
    </message>
    <message>
        <source>No one target selects the devices of &apos;%1&apos;, and the run does not list them. Run the plan again first.</source>
        <translation>Kein einzelnes Ziel wählt die Geräte von &apos;%1&apos;, und der Lauf nennt sie nicht. Führen Sie den Plan zuerst erneut aus.</translation>
    </message>
    <message>
        <source>Copied the test &apos;%1&apos; as &apos;%2&apos;.</source>
        <translation>Der Test &apos;%1&apos; wurde als &apos;%2&apos; kopiert.</translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; runs the copies.</source>
        <translation>Die Gruppe &apos;%1&apos; führt die Kopien aus.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos; the copies run first. Check that this order suits.</source>
        <translation>In &apos;%1&apos; laufen die Kopien zuerst. Prüfen Sie, ob diese Reihenfolge passt.</translation>
    </message>
    <message>
        <source>The phase runs the new group &apos;%1&apos; in place of &apos;%2&apos;.</source>
        <translation>Die Phase führt die neue Gruppe &apos;%1&apos; anstelle von &apos;%2&apos; aus.</translation>
    </message>
    <message>
        <source>In the run, no scenario &apos;%1&apos; has the phase &apos;%2&apos;.</source>
        <translation>Im Lauf hat kein Szenario &apos;%1&apos; die Phase &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The run has no phase &apos;%1&apos;.</source>
        <translation>Der Lauf hat keine Phase &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Several scenarios have the phase &apos;%1&apos;. Choose one of: %2.</source>
        <translation>Mehrere Szenarien haben die Phase &apos;%1&apos;. Wählen Sie eines von: %2.</translation>
    </message>
    <message>
        <source>The plan no longer has the phase &apos;%1&apos; in &apos;%2&apos;.</source>
        <translation>Der Plan hat die Phase &apos;%1&apos; in &apos;%2&apos; nicht mehr.</translation>
    </message>
    <message>
        <source>Some tests were blocked.</source>
        <translation>Einige Tests wurden blockiert.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 is not JSON: %2</source>
        <translation>%1 ist kein JSON: %2</translation>
    </message>
    <message>
        <source>%1 was written by a newer Labgate.</source>
        <translation>%1 wurde von einem neueren Labgate geschrieben.</translation>
    </message>
    <message>
        <source>%1/run.json holds a test without an ID or a known status.</source>
        <translation>%1/run.json enthält einen Test ohne ID oder bekannten Status.</translation>
    </message>
    <message>
        <source>%1/run.json has no list of scenarios.</source>
        <translation>%1/run.json hat keine Liste von Szenarien.</translation>
    </message>
    <message>
        <source>%1 holds no run in %2 mode.</source>
        <translation>%1 enthält keinen Lauf im Modus %2.</translation>
    </message>
    <message>
        <source>The filters leave out the restore %1. Add --skip-prechecks if the change is meant to stay.</source>
        <translation>Die Filter lassen die Wiederherstellung %1 aus. Geben Sie --skip-prechecks an, wenn die Änderung bleiben soll.</translation>
    </message>
    <message>
        <source>The targets of the undo leave out %1, which would stay changed.</source>
        <translation>Die Ziele der Rücknahme lassen %1 aus, das geändert bliebe.</translation>
    </message>
    <message>
        <source>The parameters of %1 are still as they were learned: every candidate is chosen.</source>
        <translation>Die Parameter von %1 sind noch wie gelernt: Jeder Kandidat ist ausgewählt.</translation>
    </message>
    <message>
        <source>other devices</source>
        <translation>andere Geräte</translation>
    </message>
    <message>
        <source>The parameters of %1 were learned on another target: %2.</source>
        <translation>Die Parameter von %1 wurden auf einem anderen Ziel gelernt: %2.</translation>
    </message>
    <message>
        <source>Blocked because phase &apos;%1&apos; failed</source>
        <translation>Blockiert, weil die Phase &apos;%1&apos; fehlschlug</translation>
    </message>
    <message>
        <source>Blocked because phase &apos;%1&apos; was not run in learning mode</source>
        <translation>Blockiert, weil die Phase &apos;%1&apos; im Lernmodus nicht ausgeführt wurde</translation>
    </message>
    <message>
        <source>The phase %1 is next.</source>
        <translation>Als Nächstes folgt die Phase %1.</translation>
    </message>
    <message>
        <source>The hold before phase &apos;%1&apos; was not released</source>
        <translation>Der Halt vor der Phase &apos;%1&apos; wurde nicht aufgehoben</translation>
    </message>
    <message>
        <source>Blocked because the scenario was ended</source>
        <translation>Blockiert, weil das Szenario beendet wurde</translation>
    </message>
    <message>
        <source>Nothing is changed, so there is nothing to restore.</source>
        <translation>Nichts ist geändert, also gibt es nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>The run ended with this change in place.</source>
        <translation>Der Lauf endete, während diese Änderung bestand.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a series log.</source>
        <translation>&apos;%1&apos; kann kein Messreihen-Log benennen.</translation>
    </message>
    <message>
        <source>%1 has appeared since learning.</source>
        <translation>%1 ist seit dem Lernen hinzugekommen.</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 ist verschwunden.</translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3.</source>
        <translation>%1 ist %2 und sollte %3 sein.</translation>
    </message>
    <message>
        <source>Not in the file, and not checked: %1.</source>
        <translation>Nicht in der Datei und nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>All values match (%1).</source>
        <translation>Alle Werte stimmen (%1).</translation>
    </message>
    <message>
        <source>The file lists nothing to compare.</source>
        <translation>Die Datei nennt nichts zum Vergleichen.</translation>
    </message>
    <message>
        <source>There is nothing to compare</source>
        <translation>Es gibt nichts zu vergleichen</translation>
    </message>
    <message>
        <source>It was removed from the file.</source>
        <translation>Es wurde aus der Datei entfernt.</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>%1 warten</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>Nothing was sent. %1</source>
        <translation>Nichts wurde gesendet. %1</translation>
    </message>
    <message>
        <source>Blocked because an earlier change went wrong</source>
        <translation>Blockiert, weil eine frühere Änderung schiefging</translation>
    </message>
    <message>
        <source>Learning changes nothing, so this was not sent to %1: %2</source>
        <translation>Das Lernen ändert nichts, daher wurde dies nicht an %1 gesendet: %2</translation>
    </message>
    <message>
        <source>A dry run stops at the job&apos;s first change.</source>
        <translation>Ein Probelauf endet bei der ersten Änderung des Jobs.</translation>
    </message>
    <message>
        <source>Not approved for %1: %2</source>
        <translation>Nicht genehmigt für %1: %2</translation>
    </message>
    <message>
        <source>The new values were not accepted, so the file is unchanged.</source>
        <translation>Die neuen Werte wurden nicht angenommen, die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>The parameter file was changed in the meantime. Learn it again.</source>
        <translation>Die Parameterdatei wurde inzwischen geändert. Lernen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Differences in all: %1.</source>
        <translation>Unterschiede insgesamt: %1.</translation>
    </message>
    <message>
        <source>The undo was sent, but the device is not as it was.</source>
        <translation>Die Rücknahme wurde gesendet, aber das Gerät ist nicht wie zuvor.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>The operator &apos;%1&apos; is none of gte, gt, lt, lte and any.</source>
        <translation>Der Operator &apos;%1&apos; ist keiner von gte, gt, lt, lte und any.</translation>
    </message>
    <message>
        <source>The series %1 is not a number: %2</source>
        <translation>Die Messreihe %1 ist keine Zahl: %2</translation>
    </message>
    <message>
        <source>%1: %2 went from %3 to %4, against &apos;%5&apos;.</source>
        <translation>%1: %2 ging von %3 auf %4, entgegen &apos;%5&apos;.</translation>
    </message>
    <message>
        <source>Every series holds &apos;%1&apos; (%2).</source>
        <translation>Jede Messreihe erfüllt &apos;%1&apos; (%2).</translation>
    </message>
    <message>
        <source>The parameter file has no operator for it.</source>
        <translation>Die Parameterdatei hat dafür keinen Operator.</translation>
    </message>
    <message>
        <source>Creating nodes and links</source>
        <translation>Knoten und Links werden angelegt</translation>
    </message>
    <message>
        <source>Starting daemons</source>
        <translation>Daemons werden gestartet</translation>
    </message>
    <message>
        <source>Loading configs</source>
        <translation>Konfigurationen werden geladen</translation>
    </message>
    <message>
        <source>Not a capture filter: %1.</source>
        <translation>Kein Mitschnittfilter: %1.</translation>
    </message>
    <message>
        <source>Cannot capture on %1</source>
        <translation>Mitschnitt auf %1 nicht möglich</translation>
    </message>
    <message>
        <source>The node has no VRF device of this name, so this would have no effect</source>
        <translation>Der Knoten hat kein VRF-Gerät dieses Namens, daher hätte dies keine Wirkung</translation>
    </message>
    <message>
        <source>bgpd loads its %1 module only if the node&apos;s own config needs it</source>
        <translation>bgpd lädt sein Modul %1 nur, wenn die eigene Konfiguration des Knotens es braucht</translation>
    </message>
    <message>
        <source>FRR&apos;s %1 module is not installed; on Debian, RPKI is in frr-rpki-rtrlib</source>
        <translation>FRRs Modul %1 ist nicht installiert; unter Debian ist RPKI in frr-rpki-rtrlib</translation>
    </message>
    <message>
        <source>The lab runs no SNMP agent</source>
        <translation>Im Lab läuft kein SNMP-Agent</translation>
    </message>
    <message>
        <source>The lab runs one ospfd on a node, without an instance number</source>
        <translation>Im Lab läuft je Knoten ein ospfd, ohne Instanznummer</translation>
    </message>
    <message>
        <source>This FRR has no %1</source>
        <translation>Dieses FRR hat kein %1</translation>
    </message>
    <message>
        <source>A lab&apos;s ruleset cannot include other files</source>
        <translation>Das Regelwerk eines Labs kann keine anderen Dateien einbinden</translation>
    </message>
    <message>
        <source>This kernel has no %1 devices</source>
        <translation>Dieser Kernel hat keine %1-Geräte</translation>
    </message>
    <message>
        <source>Install it: sudo apt install %1</source>
        <translation>Installieren Sie es: sudo apt install %1</translation>
    </message>
    <message>
        <source>Needed for %1. Load it: sudo modprobe %2</source>
        <translation>Nötig für %1. Laden Sie es: sudo modprobe %2</translation>
    </message>
    <message>
        <source>The zebra in %1 does not run.</source>
        <translation>Das zebra in %1 läuft nicht.</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>firewalls</source>
        <translation>Firewalls</translation>
    </message>
    <message>
        <source>shared segments and EVPN</source>
        <translation>gemeinsame Segmente und EVPN</translation>
    </message>
    <message>
        <source>EVPN</source>
        <translation>EVPN</translation>
    </message>
    <message>
        <source>configs with VRFs</source>
        <translation>Konfigurationen mit VRFs</translation>
    </message>
    <message>
        <source>the latency fault</source>
        <translation>die Störung latency</translation>
    </message>
    <message>
        <source>the bandwidth_cap fault</source>
        <translation>die Störung bandwidth_cap</translation>
    </message>
    <message>
        <source>User namespaces</source>
        <translation>User-Namespaces</translation>
    </message>
    <message>
        <source>%1. Labs need Linux 5.12 or later with unprivileged user namespaces. Check the sysctl settings user.max_user_namespaces, kernel.unprivileged_userns_clone and kernel.apparmor_restrict_unprivileged_userns. A container must allow unshare and mounting /proc.</source>
        <translation>%1. Labs brauchen Linux 5.12 oder neuer mit unprivilegierten User-Namespaces. Prüfen Sie die sysctl-Einstellungen user.max_user_namespaces, kernel.unprivileged_userns_clone und kernel.apparmor_restrict_unprivileged_userns. Ein Container muss unshare und das Einhängen von /proc erlauben.</translation>
    </message>
    <message>
        <source>FRR installation</source>
        <translation>FRR-Installation</translation>
    </message>
    <message>
        <source>The node %1 is stopped.</source>
        <translation>Der Knoten %1 ist angehalten.</translation>
    </message>
    <message>
        <source>%1 is on no link of the running lab.</source>
        <translation>%1 liegt an keinem Link des laufenden Labs.</translation>
    </message>
    <message>
        <source>down</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>forced up</source>
        <translation>erzwungen an</translation>
    </message>
    <message>
        <source>%1% loss</source>
        <translation>%1 % Verlust</translation>
    </message>
    <message>
        <source>+%1 ms</source>
        <translation>+%1 ms</translation>
    </message>
    <message>
        <source>%1 Mbit/s</source>
        <translation>%1 Mbit/s</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>verwirft %1</translation>
    </message>
    <message>
        <source>%1 is not running on %2.</source>
        <translation>%1 läuft nicht auf %2.</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>%1 angehalten</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The lab ran FRR %1; the configs name FRR %2.</source>
        <translation>Im Lab lief FRR %1; die Konfigurationen nennen FRR %2.</translation>
    </message>
    <message>
        <source>Excluded from the lab: &apos;%1&apos; on %2 (lines: %3).</source>
        <translation>Aus dem Lab ausgeschlossen: &apos;%1&apos; auf %2 (Zeilen: %3).</translation>
    </message>
    <message>
        <source>FRR discarded these prefix-list entries, which repeat earlier ones: %1.</source>
        <translation>FRR hat diese Prefix-List-Einträge verworfen, die frühere wiederholen: %1.</translation>
    </message>
    <message>
        <source>The lab does not run %1; nothing passes through them.</source>
        <translation>Das Lab führt %1 nicht aus; nichts läuft durch sie hindurch.</translation>
    </message>
    <message>
        <source>The FRR installation %1 does not exist.</source>
        <translation>Die FRR-Installation %1 existiert nicht.</translation>
    </message>
    <message>
        <source>A lab has its own %1, so it cannot see the FRR in %2.</source>
        <translation>Ein Lab hat sein eigenes %1 und kann daher das FRR in %2 nicht sehen.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>FRR&apos;s %1 is not installed. &apos;labgate doctor&apos; says what is missing.</source>
        <translation>FRRs %1 ist nicht installiert. &apos;labgate doctor&apos; sagt, was fehlt.</translation>
    </message>
    <message>
        <source>The FRR installation %1 has no %2.</source>
        <translation>Die FRR-Installation %1 hat kein %2.</translation>
    </message>
    <message>
        <source>The lab cannot start: %1. &apos;labgate doctor&apos; says what is missing.</source>
        <translation>Das Lab kann nicht starten: %1. &apos;labgate doctor&apos; sagt, was fehlt.</translation>
    </message>
    <message>
        <source>To run without these lines, add to the topology: exclude: %1</source>
        <translation>Um ohne diese Zeilen zu laufen, ergänzen Sie in der Topologie: exclude: %1</translation>
    </message>
    <message>
        <source>The lab has no node &apos;%1&apos;.</source>
        <translation>Das Lab hat keinen Knoten &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 on %2 has died with status %3. The node&apos;s log ends: %4</source>
        <translation>%1 auf %2 ist mit Status %3 ausgefallen. Das Log des Knotens endet mit: %4</translation>
    </message>
    <message>
        <source>Cannot read the lab&apos;s clock</source>
        <translation>Die Uhr des Labs kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>The lab ran at up to %1 times real time. Waits and their times are in lab time.</source>
        <translation>Das Lab lief mit bis zu %1-facher Echtzeit. Wartezeiten und ihre Dauer sind in Lab-Zeit.</translation>
    </message>
    <message>
        <source>The lab has ended unexpectedly.</source>
        <translation>Das Lab wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>The lab&apos;s clock has stood still for %1, waiting for %2 to run.</source>
        <translation>Die Uhr des Labs steht seit %1 still und wartet darauf, dass %2 läuft.</translation>
    </message>
    <message>
        <source>Cannot open a socket</source>
        <translation>Es kann kein Socket geöffnet werden</translation>
    </message>
    <message>
        <source>The lab host</source>
        <translation>Der Lab-Host</translation>
    </message>
    <message>
        <source>Too many open files.</source>
        <translation>Zu viele offene Dateien.</translation>
    </message>
    <message>
        <source>Cannot pass input to a program</source>
        <translation>Einem Programm kann keine Eingabe übergeben werden</translation>
    </message>
    <message>
        <source>Cannot reach the lab</source>
        <translation>Das Lab ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Cannot open the log of %1</source>
        <translation>Das Log von %1 kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>a daemon</source>
        <translation>ein Daemon</translation>
    </message>
    <message>
        <source>The kernel did not change the state of %1.</source>
        <translation>Der Kernel hat den Zustand von %1 nicht geändert.</translation>
    </message>
    <message>
        <source>running config</source>
        <translation>laufende Konfiguration</translation>
    </message>
    <message>
        <source>%1 is an external device, which the lab does not run. Reach it through a testbed.</source>
        <translation>%1 ist ein externes Gerät, das das Lab nicht ausführt. Erreichen Sie es über ein Testbed.</translation>
    </message>
    <message>
        <source>Cannot listen on %1</source>
        <translation>Auf %1 kann nicht gelauscht werden</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1: BGP messages are not yet acknowledged</source>
        <translation>%1: BGP-Nachrichten sind noch nicht bestätigt</translation>
    </message>
    <message>
        <source>waiting %1 for silent neighbours to time out</source>
        <translation>%1 warten, bis stumme Nachbarn ablaufen</translation>
    </message>
    <message>
        <source>%1: waiting to hear from the %2 neighbour %3, or for its session to time out</source>
        <translation>%1: Warten auf ein Lebenszeichen des %2-Nachbarn %3 oder den Ablauf seiner Sitzung</translation>
    </message>
    <message>
        <source>%1 cannot send from %2 to %3.</source>
        <translation>%1 kann nicht von %2 an %3 senden.</translation>
    </message>
    <message>
        <source>A link-local target needs &apos;src_if&apos;.</source>
        <translation>Ein link-lokales Ziel braucht &apos;src_if&apos;.</translation>
    </message>
    <message>
        <source>Cannot probe from %1</source>
        <translation>Von %1 aus kann nicht sondiert werden</translation>
    </message>
    <message>
        <source>answered in %1 ms</source>
        <translation>beantwortet in %1 ms</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgewiesen</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>%1 has routes queued</source>
        <translation>%1 hat Routen in der Warteschlange</translation>
    </message>
    <message>
        <source>zebra is installing routes</source>
        <translation>zebra installiert Routen</translation>
    </message>
    <message>
        <source>waiting out a round of %1&apos;s messages</source>
        <translation>eine Runde der Nachrichten von %1 wird abgewartet</translation>
    </message>
    <message>
        <source>%1 waits for its timer %2</source>
        <translation>%1 wartet auf seinen Timer %2</translation>
    </message>
    <message>
        <source>listening for %1 neighbours on %2</source>
        <translation>auf %2 wird nach %1-Nachbarn gelauscht</translation>
    </message>
    <message>
        <source>This FRR does not report &apos;%1&apos;, so it cannot be told whether the lab has settled.</source>
        <translation>Dieses FRR meldet &apos;%1&apos; nicht; daher lässt sich nicht sagen, ob das Lab stabil ist.</translation>
    </message>
    <message>
        <source>(Policy): it has no inbound policy, so every route is discarded</source>
        <translation>(Policy): Es hat keine eingehende Policy, daher wird jede Route verworfen</translation>
    </message>
    <message>
        <source>waiting for BGP&apos;s conditional advertisement scan</source>
        <translation>Warten auf BGPs Durchlauf für bedingte Ankündigungen</translation>
    </message>
    <message>
        <source>exchanging BGP updates with %1</source>
        <translation>BGP-Updates werden mit %1 ausgetauscht</translation>
    </message>
    <message>
        <source>shut down</source>
        <translation>abgeschaltet</translation>
    </message>
    <message>
        <source>opening the BGP session with %1</source>
        <translation>die BGP-Sitzung mit %1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1 neighbour %2 is in state %3</source>
        <translation>%1-Nachbar %2 ist im Zustand %3</translation>
    </message>
    <message>
        <source>flooding OSPF updates to %1</source>
        <translation>OSPF-Updates werden an %1 geflutet</translation>
    </message>
    <message>
        <source>comparing IS-IS databases on %1</source>
        <translation>IS-IS-Datenbanken werden auf %1 verglichen</translation>
    </message>
    <message>
        <source>the BFD session with %1 is %2</source>
        <translation>die BFD-Sitzung mit %1 ist %2</translation>
    </message>
    <message>
        <source>%1 expects AS %2, %3 is %4</source>
        <translation>%1 erwartet AS %2, %3 ist %4</translation>
    </message>
    <message>
        <source>%1 has no BGP neighbour for %2</source>
        <translation>%1 hat keinen BGP-Nachbarn für %2</translation>
    </message>
    <message>
        <source>shut down on %1</source>
        <translation>auf %1 abgeschaltet</translation>
    </message>
    <message>
        <source>%1: trying the BGP session with %2 again</source>
        <translation>%1: Die BGP-Sitzung mit %2 wird erneut versucht</translation>
    </message>
    <message>
        <source>%1 is busy</source>
        <translation>%1 ist beschäftigt</translation>
    </message>
    <message>
        <source>The lab did not settle within %1. Still moving: %2.</source>
        <translation>Das Lab wurde nicht innerhalb von %1 stabil. Noch in Bewegung: %2.</translation>
    </message>
    <message>
        <source>routes keep changing</source>
        <translation>Routen ändern sich weiter</translation>
    </message>
    <message>
        <source>Packet loss needs nftables with netdev %1 hooks and numgen</source>
        <translation>Paketverlust braucht nftables mit netdev-%1-Hooks und numgen</translation>
    </message>
    <message>
        <source>This kernel lacks the %1 queue (module sch_%1), which this fault needs.</source>
        <translation>Diesem Kernel fehlt die Warteschlange %1 (Modul sch_%1), die diese Störung braucht.</translation>
    </message>
    <message>
        <source>FRR took only %L1 of its %L2 routes.</source>
        <translation>FRR hat nur %L1 seiner %L2 Routen angenommen.</translation>
    </message>
    <message>
        <source>The stub %1 needs an &apos;asn&apos;.</source>
        <translation>Der Stub %1 braucht eine &apos;asn&apos;.</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 läuft nicht.</translation>
    </message>
    <message>
        <source>%1 ended in mid-answer.</source>
        <translation>%1 endete mitten in der Antwort.</translation>
    </message>
    <message>
        <source>The answer of %1 to &apos;%2&apos; is not JSON.</source>
        <translation>Die Antwort von %1 auf &apos;%2&apos; ist kein JSON.</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>erwartet</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Cannot write the results: %1</source>
        <translation>Die Ergebnisse können nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Cannot create %1.</source>
        <translation>%1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Cannot replace %1: %2</source>
        <translation>%1 kann nicht ersetzt werden: %2</translation>
    </message>
    <message>
        <source>Written by Labgate %1</source>
        <translation>Geschrieben von Labgate %1</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>The BGP table %1 on %2 is not compared.</source>
        <translation>Die BGP-Tabelle %1 auf %2 wird nicht verglichen.</translation>
    </message>
    <message>
        <source>The running config has not drifted from the one that was reviewed</source>
        <translation>Die laufende Konfiguration weicht nicht von der im Review ab</translation>
    </message>
    <message>
        <source>The change cannot be signed off. %1</source>
        <translation>Die Änderung kann nicht freigegeben werden. %1</translation>
    </message>
    <message>
        <source>The change cannot be signed off: its files have changed since the review.</source>
        <translation>Die Änderung kann nicht freigegeben werden: Ihre Dateien haben sich seit dem Review geändert.</translation>
    </message>
    <message>
        <source>The change cannot be signed off: the lab excludes lines of %1.</source>
        <translation>Die Änderung kann nicht freigegeben werden: Das Lab schließt Zeilen von %1 aus.</translation>
    </message>
    <message>
        <source>The reviewed change to %1.</source>
        <translation>Die geprüfte Änderung an %1.</translation>
    </message>
    <message>
        <source>No drift on %1</source>
        <translation>Keine Abweichung auf %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Signed off by %1.</source>
        <translation>Freigegeben von %1.</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>backup</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>BGP</source>
        <translation>BGP</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>interface</source>
        <translation>Schnittstelle</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The topology, with its differences marked</source>
        <translation>Die Topologie mit ihren markierten Unterschieden</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>The JSON file has %1 more.</source>
        <translation>Die JSON-Datei enthält %1 weitere.</translation>
    </message>
    <message>
        <source>+ gained, − lost, → rerouted, ~ changed</source>
        <translation>+ neu, − verloren, → umgeleitet, ~ geändert</translation>
    </message>
    <message>
        <source>Compliance</source>
        <translation>Compliance</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Passed before and after: %1</source>
        <translation>Vorher und nachher bestanden: %1</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Breaks before</source>
        <translation>Bricht vorher</translation>
    </message>
    <message>
        <source>Breaks after</source>
        <translation>Bricht nachher</translation>
    </message>
    <message>
        <source>Failures that break nothing: %1</source>
        <translation>Ausfälle, die nichts brechen: %1</translation>
    </message>
    <message>
        <source>Running config of %1</source>
        <translation>Laufende Konfiguration von %1</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>The baseline and the changed version were each booted.</source>
        <translation>Der Ausgangsstand und die geänderte Fassung wurden jeweils gestartet.</translation>
    </message>
    <message>
        <source>working tree</source>
        <translation>Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>Digest of all inputs</source>
        <translation>Prüfsumme aller Eingaben</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>up to %1 times real time</source>
        <translation>bis zu %1-fache Echtzeit</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>Verglichen</translation>
    </message>
    <message>
        <source>Change job</source>
        <translation>Änderungsjob</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht markiert</translation>
    </message>
    <message>
        <source>Not intended</source>
        <translation>Nicht gewollt</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>Gewollt</translation>
    </message>
    <message>
        <source>Checks newly failing</source>
        <translation>Neu fehlschlagende Prüfungen</translation>
    </message>
    <message>
        <source>Untested clauses</source>
        <translation>Ungetestete Klauseln</translation>
    </message>
    <message>
        <source>Untested policy</source>
        <translation>Ungetestete Policy</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>Klausel</translation>
    </message>
    <message>
        <source>Limits of this review</source>
        <translation>Grenzen dieses Reviews</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Failure sweep</source>
        <translation>Ausfalltest</translation>
    </message>
    <message>
        <source>Config changes</source>
        <translation>Konfigurationsänderungen</translation>
    </message>
    <message>
        <source>Inputs and versions</source>
        <translation>Eingaben und Versionen</translation>
    </message>
    <message>
        <source>Change review</source>
        <translation>Änderungsreview</translation>
    </message>
    <message>
        <source>Signed off</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Change review of %1: %2</source>
        <translation>Änderungsreview von %1: %2</translation>
    </message>
    <message>
        <source>Change: %1.</source>
        <translation>Änderung: %1.</translation>
    </message>
    <message>
        <source>%1 more are in the HTML report.</source>
        <translation>%1 weitere stehen im HTML-Bericht.</translation>
    </message>
    <message>
        <source>Checks that newly fail</source>
        <translation>Prüfungen, die neu fehlschlagen</translation>
    </message>
    <message>
        <source>Labgate %1, FRR %2, inputs `%3`.</source>
        <translation>Labgate %1, FRR %2, Eingaben `%3`.</translation>
    </message>
    <message>
        <source>pairs of ends: %1</source>
        <translation>Endpunktpaare: %1</translation>
    </message>
    <message>
        <source>session ends: %1</source>
        <translation>Sitzungsenden: %1</translation>
    </message>
    <message>
        <source>routes: %1</source>
        <translation>Routen: %1</translation>
    </message>
    <message>
        <source>paths: %1</source>
        <translation>Pfade: %1</translation>
    </message>
    <message>
        <source>BGP paths: %1</source>
        <translation>BGP-Pfade: %1</translation>
    </message>
    <message>
        <source>advertisements: %1</source>
        <translation>Ankündigungen: %1</translation>
    </message>
    <message>
        <source>firewall chains and sets: %1</source>
        <translation>Firewall-Ketten und -Mengen: %1</translation>
    </message>
    <message>
        <source>interfaces: %1</source>
        <translation>Schnittstellen: %1</translation>
    </message>
    <message>
        <source>not in this version</source>
        <translation>nicht in dieser Fassung</translation>
    </message>
    <message>
        <source>The review broke off, so it shows nothing to be unchanged.</source>
        <translation>Das Review brach ab und zeigt daher nichts als unverändert.</translation>
    </message>
    <message>
        <source>checks that newly fail or cannot be observed: %1</source>
        <translation>Prüfungen, die neu fehlschlagen oder nicht beobachtbar sind: %1</translation>
    </message>
    <message>
        <source>differences marked as not intended: %1</source>
        <translation>als nicht gewollt markierte Unterschiede: %1</translation>
    </message>
    <message>
        <source>differences not yet marked: %1</source>
        <translation>noch nicht markierte Unterschiede: %1</translation>
    </message>
    <message>
        <source>Every difference in behaviour is marked as intended.</source>
        <translation>Jeder Unterschied im Verhalten ist als gewollt markiert.</translation>
    </message>
    <message>
        <source>No change in behaviour.</source>
        <translation>Keine Änderung im Verhalten.</translation>
    </message>
    <message>
        <source>A change has either &apos;candidate_config&apos; or &apos;against&apos;.</source>
        <translation>Eine Änderung hat entweder &apos;candidate_config&apos; oder &apos;against&apos;.</translation>
    </message>
    <message>
        <source>Signed off by %1 at %2.</source>
        <translation>Freigegeben von %1 am %2.</translation>
    </message>
    <message>
        <source>The sign-off by %1 at %2 is void: the review does not pass.</source>
        <translation>Die Freigabe von %1 am %2 ist ungültig: Das Review besteht nicht.</translation>
    </message>
    <message>
        <source>The sign-off by %1 at %2 is void: its inputs have changed.</source>
        <translation>Die Freigabe von %1 am %2 ist ungültig: Ihre Eingaben haben sich geändert.</translation>
    </message>
    <message>
        <source>Routing was still moving after %1.</source>
        <translation>Das Routing war nach %1 noch in Bewegung.</translation>
    </message>
    <message>
        <source>Taking a snapshot before the change</source>
        <translation>Momentaufnahme vor der Änderung</translation>
    </message>
    <message>
        <source>Taking a snapshot after the change</source>
        <translation>Momentaufnahme nach der Änderung</translation>
    </message>
    <message>
        <source>What %1 altered could not be observed: %2</source>
        <translation>Was %1 bewirkt hat, war nicht beobachtbar: %2</translation>
    </message>
    <message>
        <source>%1 changed no behaviour.</source>
        <translation>%1 hat kein Verhalten geändert.</translation>
    </message>
    <message>
        <source>What %1 altered:</source>
        <translation>Was %1 bewirkt hat:</translation>
    </message>
    <message>
        <source>No change phase ran.</source>
        <translation>Es lief keine Änderungsphase.</translation>
    </message>
    <message>
        <source>What the plan altered</source>
        <translation>Was der Plan bewirkt hat</translation>
    </message>
    <message>
        <source>removed, and before that %1</source>
        <translation>entfernt, und davor: %1</translation>
    </message>
    <message>
        <source>nothing of that name is defined</source>
        <translation>nichts dieses Namens ist definiert</translation>
    </message>
    <message>
        <source>The repository has no revision &apos;%1&apos;.</source>
        <translation>Das Repository hat keine Revision &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 does not exist in %2.</source>
        <translation>%1 existiert in %2 nicht.</translation>
    </message>
    <message>
        <source>The config of %1 is %2, outside the repository, so its state in %3 is unknown.</source>
        <translation>Die Konfiguration von %1 ist %2, außerhalb des Repositorys; ihr Stand in %3 ist daher unbekannt.</translation>
    </message>
    <message>
        <source>the working tree against %1 (%2)</source>
        <translation>das Arbeitsverzeichnis gegen %1 (%2)</translation>
    </message>
    <message>
        <source>the configs in %1, in place of the nodes&apos; own</source>
        <translation>die Konfigurationen in %1, anstelle derer der Knoten</translation>
    </message>
    <message>
        <source>the configs in %1, merged in</source>
        <translation>die Konfigurationen in %1, hinzugefügt</translation>
    </message>
    <message>
        <source>Booting the baseline and the changed version</source>
        <translation>Ausgangsstand und geänderte Fassung werden gestartet</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>Der Ausgangsstand</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>The changed version</source>
        <translation>Die geänderte Fassung</translation>
    </message>
    <message>
        <source>Working out the commands</source>
        <translation>Die Befehle werden ermittelt</translation>
    </message>
    <message>
        <source>Applying the change</source>
        <translation>Die Änderung wird angewendet</translation>
    </message>
    <message>
        <source>merged config</source>
        <translation>zusammengeführte Konfiguration</translation>
    </message>
    <message>
        <source>A running %1 cannot be brought to its new config. FRR does not take:
%2</source>
        <translation>Ein laufender %1 lässt sich nicht auf seine neue Konfiguration bringen. FRR nimmt nicht an:
%2</translation>
    </message>
    <message>
        <source>The firewalls name more ports than were probed. Their rules were compared in full.</source>
        <translation>Die Firewalls nennen mehr Ports, als sondiert wurden. Ihre Regeln wurden vollständig verglichen.</translation>
    </message>
    <message>
        <source>Nodes, links or addresses change, so the changed version was booted. The commands cover only the configs of nodes that both versions have, and were not applied to it.</source>
        <translation>Knoten, Links oder Adressen ändern sich, daher wurde die geänderte Fassung gestartet. Die Befehle betreffen nur die Konfigurationen von Knoten, die beide Fassungen haben, und wurden nicht darauf angewendet.</translation>
    </message>
    <message>
        <source>The change needs %1 to be running on %2.</source>
        <translation>Die Änderung braucht ein laufendes %1 auf %2.</translation>
    </message>
    <message>
        <source>The commands for %1 leave its excluded lines as they are.</source>
        <translation>Die Befehle für %1 lassen seine ausgeschlossenen Zeilen unverändert.</translation>
    </message>
    <message>
        <source>Booting labs to try failures on</source>
        <translation>Labs für die Ausfälle werden gestartet</translation>
    </message>
    <message>
        <source>The state of %1 on %2 is not compared.</source>
        <translation>Der Zustand von %1 auf %2 wird nicht verglichen.</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>Ausfallsicherheit</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>BGP path</source>
        <translation>BGP-Pfad</translation>
    </message>
    <message>
        <source>Advertisement</source>
        <translation>Ankündigung</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>Not observed</source>
        <translation>Nicht beobachtet</translation>
    </message>
    <message>
        <source>The output lacks &apos;%1&apos;, so it cannot be compared.</source>
        <translation>Der Ausgabe fehlt &apos;%1&apos;, daher kann sie nicht verglichen werden.</translation>
    </message>
    <message>
        <source>With %1 down</source>
        <translation>Bei Ausfall von %1</translation>
    </message>
    <message>
        <source>Trying failures: %1 of %2</source>
        <translation>Ausfälle werden versucht: %1 von %2</translation>
    </message>
    <message>
        <source>The sweep has nothing to watch: no check passes and no traffic arrives in the healthy lab.</source>
        <translation>Der Ausfalltest hat nichts zu beobachten: Im intakten Lab besteht keine Prüfung, und kein Verkehr kommt an.</translation>
    </message>
    <message>
        <source>it loops: %1</source>
        <translation>er läuft im Kreis: %1</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>sich selbst</translation>
    </message>
    <message>
        <source>%1 prefixes</source>
        <translation>%1 Präfixe</translation>
    </message>
    <message>
        <source>%1 pairs, such as %2</source>
        <translation>%1 Paare, etwa %2</translation>
    </message>
    <message>
        <source>another %1</source>
        <translation>weitere %1</translation>
    </message>
    <message>
        <source>Lost %1 for %2</source>
        <translation>Verloren: %1 für %2</translation>
    </message>
    <message>
        <source>Opened %1 for %2</source>
        <translation>Geöffnet: %1 für %2</translation>
    </message>
    <message>
        <source>Other traffic arrives for %1: %2</source>
        <translation>Anderer Verkehr kommt an für %1: %2</translation>
    </message>
    <message>
        <source>The %1 session between %2 and %3</source>
        <translation>Die %1-Sitzung zwischen %2 und %3</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <translation>%1 ist ausgefallen</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>%1 ist aktiv</translation>
    </message>
    <message>
        <source>%1 is new, and is down</source>
        <translation>%1 ist neu und nicht aktiv</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>%1, which was down, is gone</source>
        <translation>%1, zuvor nicht aktiv, ist verschwunden</translation>
    </message>
    <message>
        <source>%1 (standby)</source>
        <translation>%1 (Reserve)</translation>
    </message>
    <message>
        <source>%1 lost the route to %2</source>
        <translation>%1 hat die Route zu %2 verloren</translation>
    </message>
    <message>
        <source>%1 gained a route to %2</source>
        <translation>%1 hat eine Route zu %2 erhalten</translation>
    </message>
    <message>
        <source>%1 on %2 moved from %3 to %4</source>
        <translation>%1 auf %2 wechselte von %3 zu %4</translation>
    </message>
    <message>
        <source>The routes now lead through for %1</source>
        <translation>Die Routen führen jetzt ans Ziel für %1</translation>
    </message>
    <message>
        <source>The routes no longer lead through for %1</source>
        <translation>Die Routen führen nicht mehr ans Ziel für %1</translation>
    </message>
    <message>
        <source>Traffic takes another path: %1</source>
        <translation>Der Verkehr nimmt einen anderen Pfad: %1</translation>
    </message>
    <message>
        <source>Traffic now also passes %1: %2</source>
        <translation>Der Verkehr läuft jetzt auch über %1: %2</translation>
    </message>
    <message>
        <source>Traffic no longer passes %1: %2</source>
        <translation>Der Verkehr läuft nicht mehr über %1: %2</translation>
    </message>
    <message>
        <source>Traffic passes %1 instead of %2: %3</source>
        <translation>Der Verkehr läuft über %1 statt über %2: %3</translation>
    </message>
    <message>
        <source>neighbours (%1 sessions)</source>
        <translation>Nachbarn (%1 Sitzungen)</translation>
    </message>
    <message>
        <source>No longer originated by %1: %2</source>
        <translation>Nicht mehr von %1 erzeugt: %2</translation>
    </message>
    <message>
        <source>No longer advertised by %1 to %2: %3</source>
        <translation>Nicht mehr von %1 an %2 angekündigt: %3</translation>
    </message>
    <message>
        <source>No longer learned by %1 from %2: %3</source>
        <translation>Von %1 nicht mehr über %2 gelernt: %3</translation>
    </message>
    <message>
        <source>Now originated by %1: %2</source>
        <translation>Jetzt von %1 erzeugt: %2</translation>
    </message>
    <message>
        <source>Now advertised by %1 to %2: %3</source>
        <translation>Jetzt von %1 an %2 angekündigt: %3</translation>
    </message>
    <message>
        <source>Now learned by %1 from %2: %3</source>
        <translation>Von %1 jetzt über %2 gelernt: %3</translation>
    </message>
    <message>
        <source>%3 advertised by %1 to %2: %4</source>
        <translation>%3 von %1 an %2 angekündigt: %4</translation>
    </message>
    <message>
        <source>%3 on %1 from %2: %4</source>
        <translation>%3 auf %1 von %2: %4</translation>
    </message>
    <message>
        <source>%1 has a new %2</source>
        <translation>Neu auf %1: %2</translation>
    </message>
    <message>
        <source>%1 no longer has the %2</source>
        <translation>Nicht mehr auf %1: %2</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>the rules are in another order</source>
        <translation>die Regeln stehen in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>New weakness: a failure of %1 now affects %2</source>
        <translation>Neue Schwäche: Ein Ausfall von %1 betrifft jetzt %2</translation>
    </message>
    <message>
        <source>Weakness removed: a failure of %1 no longer affects %2</source>
        <translation>Schwäche beseitigt: Ein Ausfall von %1 betrifft %2 nicht mehr</translation>
    </message>
    <message>
        <source>The interface %1 has %2</source>
        <translation>Die Schnittstelle %1 hat %2</translation>
    </message>
    <message>
        <source>The interface %1 is new</source>
        <translation>Die Schnittstelle %1 ist neu</translation>
    </message>
    <message>
        <source>The interface %1 is gone</source>
        <translation>Die Schnittstelle %1 ist verschwunden</translation>
    </message>
    <message>
        <source>The effect of a change to %1 on %2 cannot be observed</source>
        <translation>Die Wirkung einer Änderung an %1 auf %2 ist nicht beobachtbar</translation>
    </message>
    <message>
        <source>No longer checked: %1</source>
        <translation>Nicht mehr geprüft: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Rerouted</source>
        <translation>Umgeleitet</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>traffic to %1</source>
        <translation>Verkehr zu %1</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 ohne %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 with %2 (%3)</source>
        <translation>%1 mit %2 (%3)</translation>
    </message>
    <message>
        <source>route to %1</source>
        <translation>Route zu %1</translation>
    </message>
    <message>
        <source>standby route to %1</source>
        <translation>Reserveroute zu %1</translation>
    </message>
    <message>
        <source>path to %1 (%2)</source>
        <translation>Pfad zu %1 (%2)</translation>
    </message>
    <message>
        <source>%1, originated</source>
        <translation>%1, selbst erzeugt</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 sent to %2</source>
        <translation>%1 an %2 gesendet</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>After a restart: %1</source>
        <translation>Nach einem Neustart: %1</translation>
    </message>
    <message>
        <source>A link between two hosts carries no IPv4 addresses. Give it a &apos;segment&apos; name to have them.</source>
        <translation>Ein Link zwischen zwei Hosts trägt keine IPv4-Adressen. Geben Sie ihm dafür einen &apos;segment&apos;-Namen.</translation>
    </message>
    <message>
        <source>%1 has no IPv4 address, since a config addresses this link. Give the link &apos;ipv4&apos;.</source>
        <translation>%1 hat keine IPv4-Adresse, da eine Konfiguration diesen Link adressiert. Geben Sie dem Link &apos;ipv4&apos;.</translation>
    </message>
    <message>
        <source>%1 has &apos;ip&apos; and &apos;gw&apos;, so &apos;interfaces&apos; of %2 must list %3.</source>
        <translation>%1 hat &apos;ip&apos; und &apos;gw&apos;, daher muss &apos;interfaces&apos; von %2 %3 nennen.</translation>
    </message>
    <message>
        <source>&apos;interfaces&apos; of %1 lists %2, so %3 needs an &apos;ip&apos;.</source>
        <translation>&apos;interfaces&apos; von %1 nennt %2, daher braucht %3 eine &apos;ip&apos;.</translation>
    </message>
    <message>
        <source>The automatic addresses are used up. Give this link &apos;ipv4&apos;.</source>
        <translation>Die automatischen Adressen sind aufgebraucht. Geben Sie diesem Link &apos;ipv4&apos;.</translation>
    </message>
    <message>
        <source>&apos;ip&apos; has no effect: the link gives %1 the address %2. Write the addresses in the link&apos;s &apos;ipv4&apos;.</source>
        <translation>&apos;ip&apos; hat keine Wirkung: Der Link gibt %1 die Adresse %2. Schreiben Sie die Adressen in &apos;ipv4&apos; des Links.</translation>
    </message>
    <message>
        <source>&apos;ip&apos; has no effect: %1 has no link to a gateway.</source>
        <translation>&apos;ip&apos; hat keine Wirkung: %1 hat keinen Link zu einem Gateway.</translation>
    </message>
    <message>
        <source>The gateway %1 lies outside the subnet of %2, %3.</source>
        <translation>Das Gateway %1 liegt außerhalb des Subnetzes von %2, %3.</translation>
    </message>
    <message>
        <source>The prefix and its next hop must both be IPv4 or both IPv6.</source>
        <translation>Das Präfix und sein Next Hop müssen beide IPv4 oder beide IPv6 sein.</translation>
    </message>
    <message>
        <source>The next hop %1 is on no link of %2.</source>
        <translation>Der Next Hop %1 liegt an keinem Link von %2.</translation>
    </message>
    <message>
        <source>%1 gets the address %2, which %3 has too.</source>
        <translation>%1 erhält die Adresse %2, die auch %3 hat.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here: EVPN is set up under fabric.evpn.</source>
        <translation>&apos;%1&apos; gehört nicht hierher: EVPN wird unter fabric.evpn eingerichtet.</translation>
    </message>
    <message>
        <source>The fabric&apos;s &apos;mode&apos; must be vlan-aware.</source>
        <translation>Der &apos;mode&apos; der Fabric muss vlan-aware sein.</translation>
    </message>
    <message>
        <source>The fabric needs an &apos;asn&apos;.</source>
        <translation>Die Fabric braucht eine &apos;asn&apos;.</translation>
    </message>
    <message>
        <source>An EVPN fabric needs at least one entry in the top-level &apos;vlans&apos;.</source>
        <translation>Eine EVPN-Fabric braucht mindestens einen Eintrag in &apos;vlans&apos; auf oberster Ebene.</translation>
    </message>
    <message>
        <source>VNI %1 is already used by another VLAN.</source>
        <translation>VNI %1 wird schon von einem anderen VLAN verwendet.</translation>
    </message>
    <message>
        <source>A spine or leaf needs a &apos;router_id&apos;.</source>
        <translation>Ein Spine oder Leaf braucht eine &apos;router_id&apos;.</translation>
    </message>
    <message>
        <source>A spine needs &apos;evpn_rr: true&apos;.</source>
        <translation>Ein Spine braucht &apos;evpn_rr: true&apos;.</translation>
    </message>
    <message>
        <source>A leaf cannot be a route reflector.</source>
        <translation>Ein Leaf kann kein Route-Reflector sein.</translation>
    </message>
    <message>
        <source>The leaf %1 needs a link to a spine.</source>
        <translation>Das Leaf %1 braucht einen Link zu einem Spine.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no effect on a spine or leaf.</source>
        <translation>&apos;%1&apos; hat auf einem Spine oder Leaf keine Wirkung.</translation>
    </message>
    <message>
        <source>A host in an EVPN fabric needs &apos;%1&apos;.</source>
        <translation>Ein Host in einer EVPN-Fabric braucht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>VLAN %1 is not declared in &apos;vlans&apos;.</source>
        <translation>VLAN %1 ist in &apos;vlans&apos; nicht deklariert.</translation>
    </message>
    <message>
        <source>%1 is not a leaf.</source>
        <translation>%1 ist kein Leaf.</translation>
    </message>
    <message>
        <source>%1 needs exactly one link to %2.</source>
        <translation>%1 braucht genau einen Link zu %2.</translation>
    </message>
    <message>
        <source>%1 needs &apos;gw&apos;, unless its link has &apos;ipv4&apos;.</source>
        <translation>%1 braucht &apos;gw&apos;, sofern sein Link kein &apos;ipv4&apos; hat.</translation>
    </message>
    <message>
        <source>An EVPN fabric needs at least one spine, one leaf and one host.</source>
        <translation>Eine EVPN-Fabric braucht mindestens einen Spine, ein Leaf und einen Host.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; excludes nothing.</source>
        <translation>&apos;%1&apos; schließt nichts aus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a virtual machine or container image, which the embedded lab cannot run. Export such a lab to containerlab and test it as a testbed.</source>
        <translation>&apos;%1&apos; braucht eine virtuelle Maschine oder ein Container-Image, was das eingebaute Lab nicht ausführen kann. Exportieren Sie ein solches Lab nach containerlab, und testen Sie es als Testbed.</translation>
    </message>
    <message>
        <source>A node must be a mapping with &apos;name&apos; and &apos;type&apos;.</source>
        <translation>Ein Knoten muss eine Zuordnung mit &apos;name&apos; und &apos;type&apos; sein.</translation>
    </message>
    <message>
        <source>%1:%2, inline text</source>
        <translation>%1:%2, eingebetteter Text</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 ist keine Datei.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be combined with the node&apos;s own config, which is loaded as written.</source>
        <translation>&apos;%1&apos; lässt sich nicht mit der eigenen Konfiguration des Knotens kombinieren, die unverändert geladen wird.</translation>
    </message>
    <message>
        <source>This peer has no effect: %1 has no IPv4 link to %2.</source>
        <translation>Dieser Peer hat keine Wirkung: %1 hat keinen IPv4-Link zu %2.</translation>
    </message>
    <message>
        <source>There is no route map &apos;%1&apos;, so FRR accepts no route.</source>
        <translation>Es gibt keine Route-Map &apos;%1&apos;, daher nimmt FRR keine Route an.</translation>
    </message>
    <message>
        <source>A lab can have at most %L1 nodes.</source>
        <translation>Ein Lab kann höchstens %L1 Knoten haben.</translation>
    </message>
    <message>
        <source>There is already a node &apos;%1&apos;.</source>
        <translation>Es gibt schon einen Knoten &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>&apos;static_routes&apos; is not supported. Give the router its own &apos;config&apos;.</source>
        <translation>&apos;static_routes&apos; wird nicht unterstützt. Geben Sie dem Router eine eigene &apos;config&apos;.</translation>
    </message>
    <message>
        <source>OSPF needs a &apos;router_id&apos;.</source>
        <translation>OSPF braucht eine &apos;router_id&apos;.</translation>
    </message>
    <message>
        <source>%1 has host bits set. Did you mean &apos;%2&apos;?</source>
        <translation>In %1 sind Host-Bits gesetzt. Meinten Sie &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>The config gives %1 the address %2, but %3:%1 is on no link.</source>
        <translation>Die Konfiguration gibt %1 die Adresse %2, aber %3:%1 liegt an keinem Link.</translation>
    </message>
    <message>
        <source>%1: FRR discards this entry, because an earlier one of its list says the same: %2</source>
        <translation>%1: FRR verwirft diesen Eintrag, weil ein früherer seiner Liste dasselbe sagt: %2</translation>
    </message>
    <message>
        <source>%1 runs no BGP, because it needs both &apos;asn&apos; and &apos;router_id&apos;.</source>
        <translation>%1 betreibt kein BGP, weil dafür &apos;asn&apos; und &apos;router_id&apos; nötig sind.</translation>
    </message>
    <message>
        <source>These addresses have no effect: %1:%2 is on no link.</source>
        <translation>Diese Adressen haben keine Wirkung: %1:%2 liegt an keinem Link.</translation>
    </message>
    <message>
        <source>It holds no unicast routes. Save the output of &apos;show bgp ipv4 unicast json detail&apos;.</source>
        <translation>Sie enthält keine Unicast-Routen. Speichern Sie die Ausgabe von &apos;show bgp ipv4 unicast json detail&apos;.</translation>
    </message>
    <message>
        <source>An AS path can have at most %1 numbers.</source>
        <translation>Ein AS-Pfad kann höchstens %1 Nummern haben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an AS number.</source>
        <translation>&apos;%1&apos; ist keine AS-Nummer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a community such as 65000:100, 65000:1:2 or no-export.</source>
        <translation>&apos;%1&apos; ist keine Community wie 65000:100, 65000:1:2 oder no-export.</translation>
    </message>
    <message>
        <source>The communities do not fit one BGP message.</source>
        <translation>Die Communitys passen nicht in eine BGP-Nachricht.</translation>
    </message>
    <message>
        <source>Cannot read the file %1.</source>
        <translation>Die Datei %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 is already announced.</source>
        <translation>%1 wird bereits angekündigt.</translation>
    </message>
    <message>
        <source>No router has %1 as its BGP neighbour.</source>
        <translation>Kein Router hat %1 als BGP-Nachbarn.</translation>
    </message>
    <message>
        <source>%1 announces nothing, so policies toward it are not put to the test. Give it &apos;announce&apos; or &apos;table&apos;.</source>
        <translation>%1 kündigt nichts an, daher werden Policys in seine Richtung nicht auf die Probe gestellt. Geben Sie ihm &apos;announce&apos; oder &apos;table&apos;.</translation>
    </message>
    <message>
        <source>generated config, line %1</source>
        <translation>erzeugte Konfiguration, Zeile %1</translation>
    </message>
    <message>
        <source>Own addresses</source>
        <translation>Eigene Adressen</translation>
    </message>
    <message>
        <source>By interface, set before any daemon starts. They replace a link&apos;s automatic addresses.</source>
        <translation>Je Schnittstelle, gesetzt vor dem Start der Daemons. Sie ersetzen die automatischen Adressen eines Links.</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>Set-up commands</source>
        <translation>Einrichtungsbefehle</translation>
    </message>
    <message>
        <source>AS number</source>
        <translation>AS-Nummer</translation>
    </message>
    <message>
        <source>Routes to announce</source>
        <translation>Anzukündigende Routen</translation>
    </message>
    <message>
        <source>As the router is to see it. The stub&apos;s own AS is put first if it is not.</source>
        <translation>Wie der Router ihn sehen soll. Das eigene AS des Stubs wird vorangestellt, falls es fehlt.</translation>
    </message>
    <message>
        <source>Standard, well-known or large.</source>
        <translation>Standard, well-known oder large.</translation>
    </message>
    <message>
        <source>Sent over iBGP only.</source>
        <translation>Wird nur über iBGP gesendet.</translation>
    </message>
    <message>
        <source>Saved table</source>
        <translation>Gespeicherte Tabelle</translation>
    </message>
    <message>
        <source>A file with the output of &apos;show bgp ... json&apos;, whose routes are announced too.</source>
        <translation>Eine Datei mit der Ausgabe von &apos;show bgp ... json&apos;, deren Routen ebenfalls angekündigt werden.</translation>
    </message>
    <message>
        <source>Router id</source>
        <translation>Router-ID</translation>
    </message>
    <message>
        <source>containerlab kind</source>
        <translation>containerlab-Art</translation>
    </message>
    <message>
        <source>Such as nokia_srlinux; used when exporting.</source>
        <translation>Etwa nokia_srlinux; wird beim Export verwendet.</translation>
    </message>
    <message>
        <source>Start-up config</source>
        <translation>Startkonfiguration</translation>
    </message>
    <message>
        <source>A file that goes with it when exported.</source>
        <translation>Eine Datei, die beim Export mitgegeben wird.</translation>
    </message>
    <message>
        <source>Interface names</source>
        <translation>Schnittstellennamen</translation>
    </message>
    <message>
        <source>The device&apos;s own names for its interfaces.</source>
        <translation>Die eigenen Namen des Geräts für seine Schnittstellen.</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Peers</translation>
    </message>
    <message>
        <source>Each side declares its own peer.</source>
        <translation>Jede Seite deklariert ihren eigenen Peer.</translation>
    </message>
    <message>
        <source>A node linked to this one.</source>
        <translation>Ein mit diesem verbundener Knoten.</translation>
    </message>
    <message>
        <source>Remote AS</source>
        <translation>Entferntes AS</translation>
    </message>
    <message>
        <source>IPv4 policy</source>
        <translation>IPv4-Policy</translation>
    </message>
    <message>
        <source>Route map in</source>
        <translation>Route-Map ein</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>An entry covers every route.</source>
        <translation>Ein Eintrag gilt für jede Route.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Route maps</source>
        <translation>Route-Maps</translation>
    </message>
    <message>
        <source>Also the loopback address.</source>
        <translation>Zugleich die Loopback-Adresse.</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Announced in BGP if the router has exactly that route.</source>
        <translation>Wird in BGP angekündigt, wenn der Router genau diese Route hat.</translation>
    </message>
    <message>
        <source>OSPF</source>
        <translation>OSPF</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Area</translation>
    </message>
    <message>
        <source>OSPF runs on the interfaces inside these prefixes.</source>
        <translation>OSPF läuft auf den Schnittstellen innerhalb dieser Präfixe.</translation>
    </message>
    <message>
        <source>Own config</source>
        <translation>Eigene Konfiguration</translation>
    </message>
    <message>
        <source>The path of an frr.conf, or its text. It replaces the generated config.</source>
        <translation>Der Pfad einer frr.conf oder ihr Text. Sie ersetzt die erzeugte Konfiguration.</translation>
    </message>
    <message>
        <source>EVPN role</source>
        <translation>EVPN-Rolle</translation>
    </message>
    <message>
        <source>EVPN route reflector</source>
        <translation>EVPN-Route-Reflector</translation>
    </message>
    <message>
        <source>Forward ICMP</source>
        <translation>ICMP weiterleiten</translation>
    </message>
    <message>
        <source>Forward TCP ports</source>
        <translation>TCP-Ports weiterleiten</translation>
    </message>
    <message>
        <source>Forward UDP ports</source>
        <translation>UDP-Ports weiterleiten</translation>
    </message>
    <message>
        <source>Static routes</source>
        <translation>Statische Routen</translation>
    </message>
    <message>
        <source>Next hop</source>
        <translation>Next Hop</translation>
    </message>
    <message>
        <source>Interface addresses</source>
        <translation>Schnittstellenadressen</translation>
    </message>
    <message>
        <source>Used on links to hosts that give no ipv4.</source>
        <translation>Wird auf Links zu Hosts verwendet, die kein ipv4 angeben.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Own ruleset</source>
        <translation>Eigenes Regelwerk</translation>
    </message>
    <message>
        <source>The path of an nftables file, or its text. It replaces the generated rules.</source>
        <translation>Der Pfad einer nftables-Datei oder ihr Text. Sie ersetzt die erzeugten Regeln.</translation>
    </message>
    <message>
        <source>Used toward a firewall, an EVPN leaf or a router with its own config. Otherwise the link gives it.</source>
        <translation>Gilt gegenüber einer Firewall, einem EVPN-Leaf oder einem Router mit eigener Konfiguration. Sonst gibt der Link sie vor.</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>EVPN leaf</source>
        <translation>EVPN-Leaf</translation>
    </message>
    <message>
        <source>EVPN VLAN</source>
        <translation>EVPN-VLAN</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Router</source>
        <translation>Router</translation>
    </message>
    <message>
        <source>A router running FRR.</source>
        <translation>Ein Router mit FRR.</translation>
    </message>
    <message>
        <source>A routed firewall using nftables.</source>
        <translation>Eine routende Firewall mit nftables.</translation>
    </message>
    <message>
        <source>An endpoint with a default route.</source>
        <translation>Ein Endpunkt mit Default-Route.</translation>
    </message>
    <message>
        <source>Linux node</source>
        <translation>Linux-Knoten</translation>
    </message>
    <message>
        <source>A bare node that forwards between its links.</source>
        <translation>Ein einfacher Knoten, der zwischen seinen Links weiterleitet.</translation>
    </message>
    <message>
        <source>Stub peer</source>
        <translation>Stub-Peer</translation>
    </message>
    <message>
        <source>A BGP peer outside your network. It announces routes and records what it receives.</source>
        <translation>Ein BGP-Peer außerhalb Ihres Netzes. Er kündigt Routen an und zeichnet auf, was er empfängt.</translation>
    </message>
    <message>
        <source>External device</source>
        <translation>Externes Gerät</translation>
    </message>
    <message>
        <source>A vendor&apos;s device. The embedded lab does not run it; checks reach it through a testbed.</source>
        <translation>Ein Gerät eines Herstellers. Das eingebaute Lab führt es nicht aus; Prüfungen erreichen es über ein Testbed.</translation>
    </message>
    <message>
        <source>IPv4 addresses</source>
        <translation>IPv4-Adressen</translation>
    </message>
    <message>
        <source>One for each endpoint, in order. Automatic if empty.</source>
        <translation>Eine je Endpunkt, der Reihe nach. Wenn leer, automatisch.</translation>
    </message>
    <message>
        <source>IPv6 addresses</source>
        <translation>IPv6-Adressen</translation>
    </message>
    <message>
        <source>One for each endpoint, in order.</source>
        <translation>Eine je Endpunkt, der Reihe nach.</translation>
    </message>
    <message>
        <source>Shared segment</source>
        <translation>Gemeinsames Segment</translation>
    </message>
    <message>
        <source>A name makes this a switch with any number of endpoints.</source>
        <translation>Ein Name macht dies zu einem Switch mit beliebig vielen Endpunkten.</translation>
    </message>
    <message>
        <source>Unnumbered</source>
        <translation>Unnummeriert</translation>
    </message>
    <message>
        <source>Give the link no automatic IPv4 addresses.</source>
        <translation>Dem Link keine automatischen IPv4-Adressen geben.</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>One for the link, or one for each endpoint.</source>
        <translation>Eine für den Link oder eine je Endpunkt.</translation>
    </message>
    <message>
        <source>Lab name</source>
        <translation>Name des Labs</translation>
    </message>
    <message>
        <source>What this lab is meant to prove; copied into the results.</source>
        <translation>Was dieses Lab nachweisen soll; wird in die Ergebnisse übernommen.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Built-in sets of tests, or files of your own.</source>
        <translation>Eingebaute Testsammlungen oder eigene Dateien.</translation>
    </message>
    <message>
        <source>Excluded config</source>
        <translation>Ausgeschlossenes</translation>
    </message>
    <message>
        <source>What the lab leaves out of the nodes&apos; configs: features such as vrf, or how lines begin.</source>
        <translation>Was das Lab aus den Konfigurationen der Knoten weglässt: Funktionen wie vrf oder Zeilenanfänge.</translation>
    </message>
    <message>
        <source>EVPN VLANs</source>
        <translation>EVPN-VLANs</translation>
    </message>
    <message>
        <source>VLAN</source>
        <translation>VLAN</translation>
    </message>
    <message>
        <source>Notes on the change</source>
        <translation>Notizen zur Änderung</translation>
    </message>
    <message>
        <source>Commentary; never applied.</source>
        <translation>Kommentar; wird nie angewendet.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A link must be a mapping with &apos;endpoints&apos;.</source>
        <translation>Ein Link muss eine Zuordnung mit &apos;endpoints&apos; sein.</translation>
    </message>
    <message>
        <source>A link has exactly two endpoints. For more, give it a &apos;segment&apos; name.</source>
        <translation>Ein Link hat genau zwei Endpunkte. Für mehr geben Sie ihm einen &apos;segment&apos;-Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs one address for each endpoint.</source>
        <translation>&apos;%1&apos; braucht eine Adresse je Endpunkt.</translation>
    </message>
    <message>
        <source>&apos;mtu&apos; is one number, or one for each endpoint.</source>
        <translation>&apos;mtu&apos; ist eine Zahl oder eine je Endpunkt.</translation>
    </message>
    <message>
        <source>There is already a segment &apos;%1&apos;. List all its endpoints in one link.</source>
        <translation>Es gibt schon ein Segment &apos;%1&apos;. Nennen Sie alle seine Endpunkte in einem Link.</translation>
    </message>
    <message>
        <source>The loopback &apos;lo&apos; cannot be on a link.</source>
        <translation>Das Loopback &apos;lo&apos; kann an keinem Link liegen.</translation>
    </message>
    <message>
        <source>%1 is already on the link in line %2.</source>
        <translation>%1 liegt schon am Link in Zeile %2.</translation>
    </message>
    <message>
        <source>There is already a change &apos;%1&apos;.</source>
        <translation>Es gibt schon eine Änderung &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A change needs exactly one of &apos;file&apos; and &apos;inline&apos;.</source>
        <translation>Eine Änderung braucht genau eines von &apos;file&apos; und &apos;inline&apos;.</translation>
    </message>
    <message>
        <source>The file is empty. A topology needs &apos;name&apos;, &apos;nodes&apos; and &apos;links&apos;.</source>
        <translation>Die Datei ist leer. Eine Topologie braucht &apos;name&apos;, &apos;nodes&apos; und &apos;links&apos;.</translation>
    </message>
    <message>
        <source>A topology must be a mapping with &apos;name&apos;, &apos;nodes&apos; and &apos;links&apos;.</source>
        <translation>Eine Topologie muss eine Zuordnung mit &apos;name&apos;, &apos;nodes&apos; und &apos;links&apos; sein.</translation>
    </message>
    <message>
        <source>&apos;links&apos; is missing. Write &apos;links: []&apos; for none.</source>
        <translation>&apos;links&apos; fehlt. Schreiben Sie &apos;links: []&apos; für keine.</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Name set</source>
        <translation>Namenssatz</translation>
    </message>
    <message>
        <source>Data source</source>
        <translation>Datenquelle</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>Neuer Eintrag</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is listed twice.</source>
        <translation>&apos;%1&apos; ist doppelt genannt.</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Network topology</source>
        <translation>Netztopologie</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture. Export it as SVG.</source>
        <translation>Für das Bild ist nicht genug Speicher vorhanden. Exportieren Sie es als SVG.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Failed to run</source>
        <translation>Start fehlgeschlagen</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>Störung: %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3: %4</source>
        <translation>%1 von %2 zu %3: %4</translation>
    </message>
    <message>
        <source>No test names it.</source>
        <translation>Kein Test nennt es.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Checks: %1, of which %2 passed and %3 did not</source>
        <translation>Prüfungen: %1, davon %2 bestanden und %3 nicht</translation>
    </message>
    <message>
        <source>Checks: %1</source>
        <translation>Prüfungen: %1</translation>
    </message>
    <message>
        <source>Link from %1 to %2</source>
        <translation>Link von %1 zu %2</translation>
    </message>
    <message>
        <source>Shared segment %1</source>
        <translation>Gemeinsames Segment %1</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Mitschnitt läuft</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>The addresses of the later links are now written in the file, so that they stay the same.</source>
        <translation>Die Adressen der späteren Links stehen jetzt in der Datei, damit sie gleich bleiben.</translation>
    </message>
    <message>
        <source>%1? It is still in use.</source>
        <translation>%1? Es wird noch verwendet.</translation>
    </message>
    <message>
        <source>Tests that name it:</source>
        <translation>Tests, die es nennen:</translation>
    </message>
    <message>
        <source>Scenarios with steps that need it:</source>
        <translation>Szenarien mit Schritten, die es brauchen:</translation>
    </message>
    <message>
        <source>Delete and &amp;keep them</source>
        <translation>Löschen und diese &amp;behalten</translation>
    </message>
    <message>
        <source>Delete them &amp;too</source>
        <translation>Diese &amp;mitlöschen</translation>
    </message>
    <message>
        <source>capturing</source>
        <translation>Mitschnitt</translation>
    </message>
    <message>
        <source>path ends</source>
        <translation>Pfad endet</translation>
    </message>
    <message>
        <source>Inspector view</source>
        <translation>Ansicht des Inspektors</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>Testfall</translation>
    </message>
    <message>
        <source>Chosen on %1</source>
        <translation>Ausgewählt auf %1</translation>
    </message>
    <message>
        <source>%L1 chosen</source>
        <translation>%L1 ausgewählt</translation>
    </message>
    <message>
        <source>The run is holding. %1</source>
        <translation>Der Lauf hält an. %1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>End the scenario</source>
        <translation>Szenario beenden</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Scheitern lassen</translation>
    </message>
    <message>
        <source>The project has no checks.</source>
        <translation>Das Projekt hat keine Prüfungen.</translation>
    </message>
    <message>
        <source>Checks and compliance tests</source>
        <translation>Prüfungen und Compliance-Tests</translation>
    </message>
    <message>
        <source>What the lab could not test</source>
        <translation>Was das Lab nicht testen konnte</translation>
    </message>
    <message>
        <source>No changed policy clause went unexercised.</source>
        <translation>Keine geänderte Policy-Klausel blieb unerprobt.</translation>
    </message>
    <message>
        <source>What would a single failure break?</source>
        <translation>Was würde ein einzelner Ausfall brechen?</translation>
    </message>
    <message>
        <source>A sweep takes each link and router down in turn, before and after the change, and shows the weaknesses that it adds or removes.</source>
        <translation>Ein Ausfalltest lässt jeden Link und Router der Reihe nach ausfallen, vor und nach der Änderung, und zeigt die Schwächen, die sie hinzufügt oder beseitigt.</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Ein Name ist nötig.</translation>
    </message>
    <message>
        <source>Name the folder to write to with --out.</source>
        <translation>Nennen Sie den Zielordner mit --out.</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>Nichts wurde geschrieben. %1</translation>
    </message>
    <message>
        <source>Wrote %1. %2</source>
        <translation>%1 geschrieben. %2</translation>
    </message>
    <message>
        <source>What is not known is missing from the lab. Import again with --answer ID=TEXT, or edit the topology.</source>
        <translation>Was nicht bekannt ist, fehlt im Lab. Importieren Sie erneut mit --answer ID=TEXT, oder bearbeiten Sie die Topologie.</translation>
    </message>
    <message>
        <source>%1. Likely: %2</source>
        <translation>%1. Wahrscheinlich: %2</translation>
    </message>
    <message>
        <source>%1: %2
  Answer with %3. Enter skips it.
&gt; </source>
        <translation>%1: %2
  Erwartet: %3. Die Eingabetaste überspringt.
&gt; </translation>
    </message>
    <message>
        <source>There is no question &apos;%1&apos;.</source>
        <translation>Es gibt keine Frage &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The lab was not tried. Its first boot lists any lines that it cannot honour.</source>
        <translation>Das Lab wurde nicht probiert. Sein erster Start listet die Zeilen auf, die es nicht umsetzen kann.</translation>
    </message>
    <message>
        <source>The lab could not be tried: %1</source>
        <translation>Das Lab konnte nicht probiert werden: %1</translation>
    </message>
    <message>
        <source>An answer is written ID=TEXT, such as r1:swp1=r2:swp1.</source>
        <translation>Eine Antwort schreibt man als ID=TEXT, etwa r1:swp1=r2:swp1.</translation>
    </message>
    <message>
        <source>--secrets must be auto, keychain or variables.</source>
        <translation>--secrets muss auto, keychain oder variables sein.</translation>
    </message>
    <message>
        <source>Labs run this machine&apos;s own FRR.</source>
        <translation>Labs verwenden das FRR dieses Rechners.</translation>
    </message>
    <message>
        <source>Labs run the FRR in %1.</source>
        <translation>Labs verwenden das FRR in %1.</translation>
    </message>
    <message>
        <source>The folder to write to. No file in it is overwritten.</source>
        <translation>Der Zielordner. Keine Datei darin wird überschrieben.</translation>
    </message>
    <message>
        <source>Say what would be written, and write nothing.</source>
        <translation>Sagen, was geschrieben würde, und nichts schreiben.</translation>
    </message>
    <message>
        <source>Leave these config lines out of the lab. Can be repeated.</source>
        <translation>Diese Konfigurationszeilen im Lab weglassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Make a lab from a folder of FRR configs, or from a testbed&apos;s routers.</source>
        <translation>Ein Lab aus einem Ordner mit FRR-Konfigurationen oder aus den Routern eines Testbeds erstellen.</translation>
    </message>
    <message>
        <source>Answer a question of the report, or correct its guess. Can be repeated.</source>
        <translation>Eine Frage des Berichts beantworten oder seine Vermutung korrigieren. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Make a lab and a testbed from a .clab.yml.</source>
        <translation>Ein Lab und ein Testbed aus einer .clab.yml erstellen.</translation>
    </message>
    <message>
        <source>Make a testbed from a pyATS testbed.</source>
        <translation>Ein Testbed aus einem pyATS-Testbed erstellen.</translation>
    </message>
    <message>
        <source>Where passwords go: keychain, variables, or auto for the first that works.</source>
        <translation>Wohin Passwörter kommen: keychain, variables oder auto für das erste, das funktioniert.</translation>
    </message>
    <message>
        <source>Write a topology as a .clab.yml with configs and a testbed.</source>
        <translation>Eine Topologie als .clab.yml mit Konfigurationen und Testbed schreiben.</translation>
    </message>
    <message>
        <source>For routers and stubs that name no image.</source>
        <translation>Für Router und Stubs, die kein Image nennen.</translation>
    </message>
    <message>
        <source>For other nodes and for switches.</source>
        <translation>Für andere Knoten und für Switches.</translation>
    </message>
    <message>
        <source>Show or choose the FRR installation that labs run.</source>
        <translation>Die FRR-Installation der Labs zeigen oder wählen.</translation>
    </message>
    <message>
        <source>Go back to this machine&apos;s own.</source>
        <translation>Zu der dieses Rechners zurückkehren.</translation>
    </message>
    <message>
        <source>Stub peers</source>
        <translation>Stub-Peers</translation>
    </message>
    <message>
        <source>%1 is sent only what it is now (prefixes: %2)</source>
        <translation>%1 erhält nur, was er jetzt erhält (Präfixe: %2)</translation>
    </message>
    <message>
        <source>Containers: %1, links: %2</source>
        <translation>Container: %1, Links: %2</translation>
    </message>
    <message>
        <source>Put your public SSH key there before deploying, so that the testbed can log in to the routers.</source>
        <translation>Legen Sie dort vor dem Deployment Ihren öffentlichen SSH-Schlüssel ab, damit sich das Testbed an den Routern anmelden kann.</translation>
    </message>
    <message>
        <source>The configs are whole, with the lines that the embedded lab excludes.</source>
        <translation>Die Konfigurationen sind vollständig, samt den Zeilen, die das eingebaute Lab ausschließt.</translation>
    </message>
    <message>
        <source>It holds secrets, as the router&apos;s own config does.</source>
        <translation>Sie enthält Geheimnisse, wie die eigene Konfiguration des Routers.</translation>
    </message>
    <message>
        <source>The stub is a plain FRR router there, with its %L1 routes in its config.</source>
        <translation>Der Stub ist dort ein einfacher FRR-Router, mit seinen %L1 Routen in der Konfiguration.</translation>
    </message>
    <message>
        <source>It uses eth0, so it has no management port, and the testbed cannot reach it.</source>
        <translation>Er verwendet eth0, hat also keinen Management-Port, und das Testbed erreicht ihn nicht.</translation>
    </message>
    <message>
        <source>The external device %1 needs a &apos;kind&apos;, such as nokia_srlinux.</source>
        <translation>Das externe Gerät %1 braucht ein &apos;kind&apos;, etwa nokia_srlinux.</translation>
    </message>
    <message>
        <source>A containerlab file names its nodes under &apos;topology&apos; and &apos;nodes&apos;.</source>
        <translation>Eine containerlab-Datei nennt ihre Knoten unter &apos;topology&apos; und &apos;nodes&apos;.</translation>
    </message>
    <message>
        <source>&apos;links&apos; must be a list.</source>
        <translation>&apos;links&apos; muss eine Liste sein.</translation>
    </message>
    <message>
        <source>A node is a mapping, or has no body.</source>
        <translation>Ein Knoten ist eine Zuordnung oder hat keinen Inhalt.</translation>
    </message>
    <message>
        <source>A link has two &apos;endpoints&apos;, or a &apos;type&apos; and one &apos;endpoint&apos;.</source>
        <translation>Ein Link hat zwei &apos;endpoints&apos; oder einen &apos;type&apos; und einen &apos;endpoint&apos;.</translation>
    </message>
    <message>
        <source>An endpoint names a node and an interface.</source>
        <translation>Ein Endpunkt nennt einen Knoten und eine Schnittstelle.</translation>
    </message>
    <message>
        <source>%1 is a Go template, which Labgate does not render. Import the file that it renders to.</source>
        <translation>%1 ist eine Go-Vorlage, die Labgate nicht auswertet. Importieren Sie die daraus erzeugte Datei.</translation>
    </message>
    <message>
        <source>Its node is named %1.</source>
        <translation>Sein Knoten heißt %1.</translation>
    </message>
    <message>
        <source>Nodes that the lab runs: %1, external devices: %2, links: %3</source>
        <translation>Knoten im Lab: %1, externe Geräte: %2, Links: %3</translation>
    </message>
    <message>
        <source>It is not a file of checks that this Labgate can read.</source>
        <translation>Es ist keine Datei mit Prüfungen, die dieses Labgate lesen kann.</translation>
    </message>
    <message>
        <source>The address %1, as the lab does not run the node.</source>
        <translation>Die Adresse %1, da das Lab den Knoten nicht ausführt.</translation>
    </message>
    <message>
        <source>Its %1 link leaves the lab, so the interface leads nowhere.</source>
        <translation>Sein %1-Link verlässt das Lab, daher führt die Schnittstelle ins Leere.</translation>
    </message>
    <message>
        <source>The lab has no management network: %1</source>
        <translation>Das Lab hat kein Management-Netz: %1</translation>
    </message>
    <message>
        <source>Its startup-config is not a file here: %1</source>
        <translation>Seine startup-config ist hier keine Datei: %1</translation>
    </message>
    <message>
        <source>Its daemons&apos; own config files are joined into one.</source>
        <translation>Die Konfigurationsdateien seiner Daemons werden zu einer zusammengefasst.</translation>
    </message>
    <message>
        <source>It runs FRR, but no frr.conf is bound to it, so its config is empty.</source>
        <translation>Er führt FRR aus, aber keine frr.conf ist eingebunden; seine Konfiguration ist daher leer.</translation>
    </message>
    <message>
        <source>Its daemons file turns %1 off, but the lab starts what the config needs.</source>
        <translation>Seine daemons-Datei schaltet %1 ab, aber das Lab startet, was die Konfiguration braucht.</translation>
    </message>
    <message>
        <source>The lab cannot run the kind &apos;%1&apos;, so it is only drawn and put in the testbed.</source>
        <translation>Das Lab kann die Art &apos;%1&apos; nicht ausführen; er wird nur gezeichnet und ins Testbed aufgenommen.</translation>
    </message>
    <message>
        <source>Keys: %1.</source>
        <translation>Schlüssel: %1.</translation>
    </message>
    <message>
        <source>The bind %1</source>
        <translation>Die Einbindung %1</translation>
    </message>
    <message>
        <source>The command %1</source>
        <translation>Der Befehl %1</translation>
    </message>
    <message>
        <source>Its nftables rules, since a lab&apos;s router has none.</source>
        <translation>Seine nftables-Regeln, da ein Router im Lab keine hat.</translation>
    </message>
    <message>
        <source>The sysctl %1=%2</source>
        <translation>Die sysctl-Einstellung %1=%2</translation>
    </message>
    <message>
        <source>The programs of the image %1. A bare Linux node stands in.</source>
        <translation>Die Programme des Images %1. Ein einfacher Linux-Knoten springt ein.</translation>
    </message>
    <message>
        <source>Labgate has no profile for &apos;%1&apos;. Add one before using the device over SSH.</source>
        <translation>Labgate hat kein Profil für &apos;%1&apos;. Fügen Sie eines hinzu, bevor Sie das Gerät über SSH verwenden.</translation>
    </message>
    <message>
        <source>The section &apos;%1&apos;.</source>
        <translation>Der Abschnitt &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>These variables are not set, and stay as they are written: %1.</source>
        <translation>Diese Variablen sind nicht gesetzt und bleiben, wie sie geschrieben sind: %1.</translation>
    </message>
    <message>
        <source>It reaches the deployed containers over SSH, as each kind&apos;s usual user. Passwords are asked for, and a Linux or FRR image needs an SSH server.</source>
        <translation>Es erreicht die laufenden Container über SSH, als üblicher Benutzer der jeweiligen Art. Passwörter werden erfragt, und ein Linux- oder FRR-Image braucht einen SSH-Server.</translation>
    </message>
    <message>
        <source>The VRF %1 has no interfaces.</source>
        <translation>Das VRF %1 hat keine Schnittstellen.</translation>
    </message>
    <message>
        <source>The VRF %1 holds %2.</source>
        <translation>Das VRF %1 enthält %2.</translation>
    </message>
    <message>
        <source>Nothing else is on %1, so the interface leads nowhere.</source>
        <translation>Sonst liegt nichts in %1, daher führt die Schnittstelle ins Leere.</translation>
    </message>
    <message>
        <source>Linked to %1, as both are on %2.</source>
        <translation>Mit %1 verbunden, da beide in %2 liegen.</translation>
    </message>
    <message>
        <source>Shares a segment with %1, as all are on %2.</source>
        <translation>Teilt ein Segment mit %1, da alle in %2 liegen.</translation>
    </message>
    <message>
        <source>Routers: %1, stub peers: %2, links: %3, starter checks: %4</source>
        <translation>Router: %1, Stub-Peers: %2, Links: %3, Startprüfungen: %4</translation>
    </message>
    <message>
        <source>%1 holds no FRR config. Name each &lt;node&gt;.conf or &lt;node&gt;/frr.conf.</source>
        <translation>%1 enthält keine FRR-Konfiguration. Nennen Sie jede &lt;node&gt;.conf oder &lt;node&gt;/frr.conf.</translation>
    </message>
    <message>
        <source>%1 is a second config for %2. Keep one of the two.</source>
        <translation>%1 ist eine zweite Konfiguration für %2. Behalten Sie eine der beiden.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>Its os is %1, not frr.</source>
        <translation>Sein os ist %1, nicht frr.</translation>
    </message>
    <message>
        <source>%1 has no device whose os is frr.</source>
        <translation>%1 hat kein Gerät mit dem os frr.</translation>
    </message>
    <message>
        <source>Reading the running configs</source>
        <translation>Die laufenden Konfigurationen werden gelesen</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Vermutet</translation>
    </message>
    <message>
        <source>Not carried over</source>
        <translation>Nicht übernommen</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Answer with %1.</source>
        <translation>Erwartet: %1.</translation>
    </message>
    <message>
        <source>Guess: %1</source>
        <translation>Vermutung: %1</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>What this lab cannot honour, with the names that exclude it</source>
        <translation>Was dieses Lab nicht umsetzen kann, mit den Namen, die es ausschließen</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 und weitere</translation>
    </message>
    <message>
        <source>The config makes no use of %1.</source>
        <translation>Die Konfiguration verwendet %1 nicht.</translation>
    </message>
    <message>
        <source>BGP sessions start from an address that the config does not set. Which addresses has %1?</source>
        <translation>BGP-Sitzungen gehen von einer Adresse aus, die die Konfiguration nicht setzt. Welche Adressen hat %1?</translation>
    </message>
    <message>
        <source>addresses such as 10.255.0.1/32, or none</source>
        <translation>Adressen wie 10.255.0.1/32, oder none</translation>
    </message>
    <message>
        <source>No address in the config faces the neighbour %1. Which interface and address do?</source>
        <translation>Keine Adresse der Konfiguration zeigt zum Nachbarn %1. Welche Schnittstelle und Adresse tun es?</translation>
    </message>
    <message>
        <source>an interface and its address, such as eth1 10.0.0.1/30, or none</source>
        <translation>eine Schnittstelle und ihre Adresse, etwa eth1 10.0.0.1/30, oder none</translation>
    </message>
    <message>
        <source>OSPF runs on %1, where the config sets no address. Which interface and address are there?</source>
        <translation>OSPF läuft in %1, wo die Konfiguration keine Adresse setzt. Welche Schnittstelle und Adresse liegen dort?</translation>
    </message>
    <message>
        <source>No address in the config faces the gateway %1. Which interface and address do?</source>
        <translation>Keine Adresse der Konfiguration zeigt zum Gateway %1. Welche Schnittstelle und Adresse tun es?</translation>
    </message>
    <message>
        <source>Devices: %1</source>
        <translation>Geräte: %1</translation>
    </message>
    <message>
        <source>Passwords moved to the keychain: %1. They belong to the testbed&apos;s path, and are asked for again if it moves.</source>
        <translation>In den Schlüsselbund verschobene Passwörter: %1. Sie gehören zum Pfad des Testbeds und werden neu erfragt, wenn es verschoben wird.</translation>
    </message>
    <message>
        <source>The pyATS file is unchanged, and still holds its passwords.</source>
        <translation>Die pyATS-Datei ist unverändert und enthält weiterhin ihre Passwörter.</translation>
    </message>
    <message>
        <source>Its markup needs pyATS.</source>
        <translation>Ihr Markup braucht pyATS.</translation>
    </message>
    <message>
        <source>Only pyATS can decode it. It is asked for at the first login, and can be stored then.</source>
        <translation>Nur pyATS kann es dekodieren. Es wird bei der ersten Anmeldung erfragt und kann dann gespeichert werden.</translation>
    </message>
    <message>
        <source>Set the variable %1 to it.</source>
        <translation>Setzen Sie die Variable %1 darauf.</translation>
    </message>
    <message>
        <source>Only pyATS can decode it. Set the variable %1 to it.</source>
        <translation>Nur pyATS kann es dekodieren. Setzen Sie die Variable %1 darauf.</translation>
    </message>
    <message>
        <source>The SSH options %1. Host keys are checked, and old algorithms go under &apos;legacy_algorithms&apos;.</source>
        <translation>Die SSH-Optionen %1. Host-Schlüssel werden geprüft, und alte Algorithmen gehören unter &apos;legacy_algorithms&apos;.</translation>
    </message>
    <message>
        <source>It has no ip or host.</source>
        <translation>Sie hat weder ip noch host.</translation>
    </message>
    <message>
        <source>Labgate connects over SSH and HTTP only, not &apos;%1&apos;.</source>
        <translation>Labgate verbindet sich nur über SSH und HTTP, nicht über &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>It has no os, so &apos;%1&apos; stands there.</source>
        <translation>Es hat kein os, daher steht dort &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The testbed would not be valid:</source>
        <translation>Das Testbed wäre nicht gültig:</translation>
    </message>
    <message>
        <source>There is no keychain to use here, so variables stand for the passwords.</source>
        <translation>Hier gibt es keinen Schlüsselbund, daher stehen Variablen für die Passwörter.</translation>
    </message>
    <message>
        <source>%1: &apos;extends&apos; goes round in a circle, or takes more than %2 files.</source>
        <translation>%1: &apos;extends&apos; läuft im Kreis oder umfasst mehr als %2 Dateien.</translation>
    </message>
    <message>
        <source>A pyATS testbed is a mapping with &apos;devices&apos;.</source>
        <translation>Ein pyATS-Testbed ist eine Zuordnung mit &apos;devices&apos;.</translation>
    </message>
    <message>
        <source>Its %{...} references go round in a circle, or grow past the limit.</source>
        <translation>Seine %{...}-Verweise laufen im Kreis oder wachsen über die Grenze.</translation>
    </message>
    <message>
        <source>%1: A pyATS testbed is a mapping with &apos;devices&apos;.</source>
        <translation>%1: Ein pyATS-Testbed ist eine Zuordnung mit &apos;devices&apos;.</translation>
    </message>
    <message>
        <source>No prefix list bounds what it is sent, so no starter check does. Add a &apos;received_only&apos; check with the prefixes that you intend.</source>
        <translation>Keine Prefix-List begrenzt, was er erhält, also tut es auch keine Startprüfung. Fügen Sie eine Prüfung &apos;received_only&apos; mit den gewollten Präfixen hinzu.</translation>
    </message>
    <message>
        <source>It listens for peers in %1. No stub stands for them; draw one there if they are outside these configs.</source>
        <translation>Er lauscht auf Peers in %1. Kein Stub steht für sie; zeichnen Sie dort einen, wenn sie außerhalb dieser Konfigurationen liegen.</translation>
    </message>
    <message>
        <source>The link-local neighbour %1 gets no link or stub of its own.</source>
        <translation>Der link-lokale Nachbar %1 erhält keinen eigenen Link oder Stub.</translation>
    </message>
    <message>
        <source>No config shows the way to %1, so a made-up link %2 and a kernel route lead to %3.</source>
        <translation>Keine Konfiguration zeigt den Weg zu %1, daher führen ein erfundener Link %2 und eine Kernel-Route zu %3.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>A stub stands for the neighbour %1, which no config has.</source>
        <translation>Ein Stub steht für den Nachbarn %1, den keine Konfiguration hat.</translation>
    </message>
    <message>
        <source>Which routes does this peer in AS %1 announce?</source>
        <translation>Welche Routen kündigt dieser Peer in AS %1 an?</translation>
    </message>
    <message>
        <source>prefixes, a file with the output of &apos;show bgp ... json&apos;, or none</source>
        <translation>Präfixe, eine Datei mit der Ausgabe von &apos;show bgp ... json&apos;, oder none</translation>
    </message>
    <message>
        <source>The config says only that this peer is external. Which AS is it in?</source>
        <translation>Die Konfiguration sagt nur, dass dieser Peer extern ist. In welchem AS liegt er?</translation>
    </message>
    <message>
        <source>an AS number</source>
        <translation>eine AS-Nummer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a prefix nor a file.</source>
        <translation>&apos;%1&apos; ist weder ein Präfix noch eine Datei.</translation>
    </message>
    <message>
        <source>OSPF runs on %1, but the config gives it no address. Which has it?</source>
        <translation>OSPF läuft auf %1, aber die Konfiguration gibt ihr keine Adresse. Welche hat sie?</translation>
    </message>
    <message>
        <source>an address such as 10.0.0.1/30, a far end such as r2:eth1, both, or none</source>
        <translation>eine Adresse wie 10.0.0.1/30, eine Gegenstelle wie r2:eth1, beides, oder none</translation>
    </message>
    <message>
        <source>%1 is unnumbered. What is at its far end?</source>
        <translation>%1 ist unnummeriert. Was liegt am anderen Ende?</translation>
    </message>
    <message>
        <source>an endpoint such as r2:swp1, an outside AS such as AS64500, an address, or none</source>
        <translation>ein Endpunkt wie r2:swp1, ein fremdes AS wie AS64500, eine Adresse, oder none</translation>
    </message>
    <message>
        <source>an endpoint such as r2:swp1, an address such as 10.0.0.1/30, or none</source>
        <translation>ein Endpunkt wie r2:swp1, eine Adresse wie 10.0.0.1/30, oder none</translation>
    </message>
    <message>
        <source>%1 cannot be the far end.</source>
        <translation>%1 kann nicht die Gegenstelle sein.</translation>
    </message>
    <message>
        <source>Another port has %1 too, so this address links it to nothing.</source>
        <translation>Ein anderer Port hat auch %1, daher verbindet diese Adresse ihn mit nichts.</translation>
    </message>
    <message>
        <source>It has %1, but %2 has %3, with another mask.</source>
        <translation>Er hat %1, aber %2 hat %3, mit anderer Maske.</translation>
    </message>
    <message>
        <source>It is a plain Ethernet port in the lab, without what lies under it.</source>
        <translation>Im Lab ist sie ein einfacher Ethernet-Port, ohne das, was darunter liegt.</translation>
    </message>
    <message>
        <source>A dry run stops where the job opens a connection or starts a program.</source>
        <translation>Ein Probelauf endet dort, wo der Job eine Verbindung öffnet oder ein Programm startet.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2</source>
        <translation>In %1 kann kein Ordner angelegt werden: %2</translation>
    </message>
    <message>
        <source>%1 on %2 does not follow the lab&apos;s clock, so this FRR can only run in real time.</source>
        <translation>%1 auf %2 folgt der Uhr des Labs nicht, daher kann dieses FRR nur in Echtzeit laufen.</translation>
    </message>
    <message>
        <source>The config&apos;s secrets are masked, so two that differed now match.</source>
        <translation>Die Geheimnisse der Konfiguration sind maskiert, daher stimmen jetzt zwei überein, die sich unterschieden.</translation>
    </message>
    <message>
        <source>The lab that will be made</source>
        <translation>Das Lab, das entsteht</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Exactly these may arrive.</source>
        <translation>Genau diese dürfen ankommen.</translation>
    </message>
    <message>
        <source>This change was marked with a failure sweep, so its review needs one too.</source>
        <translation>Diese Änderung wurde mit einem Ausfalltest markiert, daher braucht auch ihr Review einen.</translation>
    </message>
    <message>
        <source>No longer checked as before: %1</source>
        <translation>Nicht mehr wie zuvor geprüft: %1</translation>
    </message>
    <message>
        <source>%1 is not a project with rules. If it holds configs, run with --source %1.</source>
        <translation>%1 ist kein Projekt mit Regeln. Enthält es Konfigurationen, starten Sie mit --source %1.</translation>
    </message>
    <message>
        <source>A candidate folder holds only frr/&lt;node&gt;.conf and nft/&lt;node&gt;.nft.</source>
        <translation>Ein Kandidatenordner enthält nur frr/&lt;Knoten&gt;.conf und nft/&lt;Knoten&gt;.nft.</translation>
    </message>
    <message>
        <source>Files that do not fit &apos;device_config_path&apos;, and were not read (%1): %2.</source>
        <translation>Dateien, die nicht zu &apos;device_config_path&apos; passen und nicht gelesen wurden (%1): %2.</translation>
    </message>
    <message>
        <source>The platform of %1 is not known, so tests for a platform were left out. Give it as &apos;platform&apos; under &apos;devices&apos;, or in the data source.</source>
        <translation>Die Plattform von %1 ist unbekannt, daher entfielen die Tests für eine Plattform. Geben Sie sie als &apos;platform&apos; unter &apos;devices&apos; oder in der Datenquelle an.</translation>
    </message>
    <message>
        <source>Asked for, but run on no device: %1.</source>
        <translation>Verlangt, aber auf keinem Gerät ausgeführt: %1.</translation>
    </message>
    <message>
        <source>For a private certificate set ca_file or --ca-file; for a server without TLS, &apos;scheme: http&apos;.</source>
        <translation>Setzen Sie für ein privates Zertifikat ca_file oder --ca-file, für einen Server ohne TLS &apos;scheme: http&apos;.</translation>
    </message>
    <message>
        <source>FRR&apos;s commands go through vtysh. Write: vtysh -c &quot;%1&quot;</source>
        <translation>Befehle für FRR laufen über vtysh. Schreiben Sie: vtysh -c &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%2 already has %1, and no file is ever overwritten. Choose another folder.</source>
        <translation>%2 enthält bereits %1, und keine Datei wird je überschrieben. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>it is gone</source>
        <translation>es ist verschwunden</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <translation>%1 wechselte von %2 zu %3</translation>
    </message>
    <message>
        <source>it is as it was before</source>
        <translation>es ist wie zuvor</translation>
    </message>
    <message>
        <source>%1: %2 is confirmed: %3.</source>
        <translation>%1: %2 ist bestätigt: %3.</translation>
    </message>
    <message>
        <source>%1: %2 was not confirmed in time: %3.</source>
        <translation>%1: %2 wurde nicht rechtzeitig bestätigt: %3.</translation>
    </message>
    <message>
        <source>the text with its former secret</source>
        <translation>der Text mit seinem früheren Geheimnis</translation>
    </message>
    <message>
        <source>a text with another secret</source>
        <translation>ein Text mit einem anderen Geheimnis</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in line %2</source>
        <translation>&apos;%1&apos; in Zeile %2</translation>
    </message>
    <message>
        <source>Blocked because the change of phase &apos;%1&apos; was not made. Curate it and rehearse on a lab (--apply), or learn this test alone (--test-id) while the network is changed</source>
        <translation>Blockiert, weil die Änderung der Phase &apos;%1&apos; nicht erfolgte. Treffen Sie ihre Auswahl und proben Sie in einem Lab (--apply), oder lernen Sie nur diesen Test (--test-id), während das Netz geändert ist</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>Cannot seal a secret</source>
        <translation>Ein Geheimnis lässt sich nicht versiegeln</translation>
    </message>
    <message>
        <source>Wrote %1. Cut it down to what is to change.</source>
        <translation>%1 geschrieben. Kürzen Sie die Datei auf das, was sich ändern soll.</translation>
    </message>
    <message>
        <source>Wrote %1. Edit it into what the gate waits for.</source>
        <translation>%1 geschrieben. Tragen Sie dort ein, worauf das Gate wartet.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>FRR on %1 discards an entry that repeats another of its list: %2</source>
        <translation>FRR auf %1 verwirft einen Eintrag, der einen anderen seiner Liste wiederholt: %2</translation>
    </message>
    <message>
        <source>All tests, on %1</source>
        <translation>Alle Tests, auf %1</translation>
    </message>
    <message>
        <source>%1 (may be out of date)</source>
        <translation>%1 (vielleicht veraltet)</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>ausgenommen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Merge even a whole config in, which keeps the lines that it lacks.</source>
        <translation>Auch eine ganze Konfiguration nur hinzufügen; Zeilen, die ihr fehlen, bleiben so erhalten.</translation>
    </message>
    <message>
        <source>Give only one of --candidate-merge and --candidate-replace.</source>
        <translation>Geben Sie nur eines von --candidate-merge und --candidate-replace an.</translation>
    </message>
    <message>
        <source>Save the running config of each target.</source>
        <translation>Die laufende Konfiguration jedes Ziels speichern.</translation>
    </message>
    <message>
        <source>Overwrite them with what was there before the run? [y/N]</source>
        <translation>Mit dem Stand vor dem Lauf überschreiben? [y/N]</translation>
    </message>
    <message>
        <source>Save the running configs of these devices? [y/N]</source>
        <translation>Die laufenden Konfigurationen dieser Geräte speichern? [y/N]</translation>
    </message>
    <message>
        <source>--rollback-after must be a whole number of seconds, from 0 to 3600.</source>
        <translation>--rollback-after muss eine ganze Zahl von Sekunden sein, von 0 bis 3600.</translation>
    </message>
    <message>
        <source>Set the time of the device&apos;s rollback timer; 0 turns it off.</source>
        <translation>Die Zeit für den Rücknahme-Timer des Geräts festlegen; 0 schaltet ihn aus.</translation>
    </message>
    <message>
        <source>The run %1 of %2 on %3:</source>
        <translation>Der Lauf %1 vom %2 auf %3:</translation>
    </message>
    <message>
        <source>Look at its devices yourself. Then &apos;labgate plan undo %1 --keep&apos; sets the journal aside.</source>
        <translation>Sehen Sie sich seine Geräte selbst an. Danach legt &apos;labgate plan undo %1 --keep&apos; das Journal beiseite.</translation>
    </message>
    <message>
        <source>No run is unfinished. The changes of the last one were meant to stay.</source>
        <translation>Alle Läufe sind abgeschlossen. Die Änderungen des letzten sollten bestehen bleiben.</translation>
    </message>
    <message>
        <source>The undo was broken off. &apos;labgate plan undo %1&apos; reads the devices and goes on.</source>
        <translation>Die Rücknahme wurde abgebrochen. &apos;labgate plan undo %1&apos; liest die Geräte und setzt sie fort.</translation>
    </message>
    <message>
        <source>What it left unfinished is as it was.</source>
        <translation>Was er nicht abgeschlossen hat, ist wieder wie zuvor.</translation>
    </message>
    <message>
        <source>The changes stay. To take them back later: labgate plan undo %1</source>
        <translation>Die Änderungen bleiben. Zur späteren Rücknahme: labgate plan undo %1</translation>
    </message>
    <message>
        <source>The journal of the run %1 is set aside.</source>
        <translation>Das Journal des Laufs %1 ist beiseitegelegt.</translation>
    </message>
    <message>
        <source>--keep cannot be combined with --apply or --dry-run.</source>
        <translation>--keep lässt sich nicht mit --apply oder --dry-run kombinieren.</translation>
    </message>
    <message>
        <source>Nothing of the run %1 is left to undo.</source>
        <translation>Vom Lauf %1 ist nichts mehr zurückzunehmen.</translation>
    </message>
    <message>
        <source>The run %1 did not end well. Undo it, or first keep its changes with &apos;labgate plan undo --keep&apos;.</source>
        <translation>Der Lauf %1 ist nicht gut ausgegangen. Nehmen Sie ihn zurück, oder behalten Sie zuerst seine Änderungen mit &apos;labgate plan undo --keep&apos;.</translation>
    </message>
    <message>
        <source>The run %1 has left nothing unsaved.</source>
        <translation>Der Lauf %1 hat nichts Ungespeichertes hinterlassen.</translation>
    </message>
    <message>
        <source>Saved: %1.</source>
        <translation>Gespeichert: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>To take it back: labgate plan undo %1</source>
        <translation>Zur Rücknahme: labgate plan undo %1</translation>
    </message>
    <message>
        <source>To save it: labgate plan save %1</source>
        <translation>Zum Speichern: labgate plan save %1</translation>
    </message>
    <message>
        <source>This run has left nothing changed.</source>
        <translation>Dieser Lauf hat keine Änderung hinterlassen.</translation>
    </message>
    <message>
        <source>Take back what crashed or failed runs left changed, or all that one run did. RUN may be &apos;last&apos;.</source>
        <translation>Zurücknehmen, was abgestürzte oder fehlgeschlagene Läufe geändert hinterließen, oder alles, was ein Lauf getan hat. RUN darf &apos;last&apos; sein.</translation>
    </message>
    <message>
        <source>List the runs that have left something in place.</source>
        <translation>Die Läufe auflisten, die Änderungen hinterlassen haben.</translation>
    </message>
    <message>
        <source>Save the configs that a run left unsaved. Default: the last run.</source>
        <translation>Die Konfigurationen speichern, die ein Lauf ungespeichert ließ. Vorgabe: der letzte Lauf.</translation>
    </message>
    <message>
        <source>Save without asking.</source>
        <translation>Ohne Nachfrage speichern.</translation>
    </message>
    <message>
        <source>Its profile has no read-only command that shows a config.</source>
        <translation>Sein Profil hat keinen lesenden Befehl, der eine Konfiguration zeigt.</translation>
    </message>
    <message>
        <source>A part of its config cannot be read, because these daemons do not answer: %1.</source>
        <translation>Ein Teil seiner Konfiguration ist nicht lesbar, weil diese Daemons nicht antworten: %1.</translation>
    </message>
    <message>
        <source>Nothing was sent, because the config could not be read</source>
        <translation>Nichts wurde gesendet, weil die Konfiguration nicht gelesen werden konnte</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>einen anderen Lauf</translation>
    </message>
    <message>
        <source>a run of the user %1, process %2</source>
        <translation>einen Lauf des Benutzers %1 (Prozess %2)</translation>
    </message>
    <message>
        <source>%1 is locked by %2. Try again when that run has ended.</source>
        <translation>%1 ist durch %2 gesperrt. Versuchen Sie es erneut, wenn dieser Lauf beendet ist.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>%1 kann nicht gesperrt werden: %2</translation>
    </message>
    <message>
        <source>The run %1 is still going.</source>
        <translation>Der Lauf %1 ist noch im Gang.</translation>
    </message>
    <message>
        <source>Cannot open the journal %1: %2</source>
        <translation>Das Journal %1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>The journal %1 was written by a newer Labgate.</source>
        <translation>Das Journal %1 wurde von einem neueren Labgate geschrieben.</translation>
    </message>
    <message>
        <source>The journal %1 is empty or cut short, so what its run changed is not known.</source>
        <translation>Das Journal %1 ist leer oder abgeschnitten, daher ist nicht bekannt, was sein Lauf geändert hat.</translation>
    </message>
    <message>
        <source>Line %1 of the journal %2 cannot be read, so its run may have changed more than is known.</source>
        <translation>Zeile %1 des Journals %2 ist nicht lesbar, daher hat sein Lauf vielleicht mehr geändert, als bekannt ist.</translation>
    </message>
    <message>
        <source>No run has changed a real device from this folder.</source>
        <translation>Kein Lauf hat von diesem Ordner aus ein echtes Gerät geändert.</translation>
    </message>
    <message>
        <source>No recorded run is called &apos;%1&apos;.</source>
        <translation>Kein aufgezeichneter Lauf heißt &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Several recorded runs start with &apos;%1&apos;.</source>
        <translation>Mehrere aufgezeichnete Läufe beginnen mit &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>A rollback timer may still take the change on %1 back. Preview the undo first, which reads the device.</source>
        <translation>Ein Rücknahme-Timer kann die Änderung auf %1 noch zurücknehmen. Öffnen Sie zuerst die Vorschau der Rücknahme; sie liest das Gerät.</translation>
    </message>
    <message>
        <source>%1, changed by %2</source>
        <translation>%1, geändert durch %2</translation>
    </message>
    <message>
        <source>Perhaps changed by this run:</source>
        <translation>Vielleicht durch diesen Lauf geändert:</translation>
    </message>
    <message>
        <source>Sent, and not read back:</source>
        <translation>Gesendet, aber nicht zurückgelesen:</translation>
    </message>
    <message>
        <source>Sent, and not answered:</source>
        <translation>Gesendet, aber nicht beantwortet:</translation>
    </message>
    <message>
        <source>Sent, with no way back:</source>
        <translation>Gesendet, ohne mögliche Rücknahme:</translation>
    </message>
    <message>
        <source>The undo on %1 is not saved. A restart would bring the change back.</source>
        <translation>Die Rücknahme auf %1 ist nicht gespeichert. Ein Neustart brächte die Änderung zurück.</translation>
    </message>
    <message>
        <source>%1 may still be changed.</source>
        <translation>%1 ist vielleicht noch geändert.</translation>
    </message>
    <message>
        <source>%1 is still changed. The change is not saved, so a restart would lose it.</source>
        <translation>%1 ist noch geändert. Die Änderung ist nicht gespeichert und ginge bei einem Neustart verloren.</translation>
    </message>
    <message>
        <source>%1 is still changed. The change is saved.</source>
        <translation>%1 ist noch geändert. Die Änderung ist gespeichert.</translation>
    </message>
    <message>
        <source>%1 is still changed.</source>
        <translation>%1 ist noch geändert.</translation>
    </message>
    <message>
        <source>Its config still differs from the one before.</source>
        <translation>Seine Konfiguration weicht noch von der vorherigen ab.</translation>
    </message>
    <message>
        <source>The change is still running there.</source>
        <translation>Die Änderung läuft dort noch.</translation>
    </message>
    <message>
        <source>A command got no answer, and may still take effect. A reading five minutes after it settles that.</source>
        <translation>Ein Befehl blieb ohne Antwort und kann noch wirksam werden. Eine Abfrage fünf Minuten nach dem Befehl klärt das.</translation>
    </message>
    <message>
        <source>The profile of %1 has no command that saves its config.</source>
        <translation>Das Profil von %1 hat keinen Befehl, der die Konfiguration speichert.</translation>
    </message>
    <message>
        <source>The device did not confirm that it saved its config. It said: %1</source>
        <translation>Das Gerät hat das Speichern seiner Konfiguration nicht bestätigt. Es meldete: %1</translation>
    </message>
    <message>
        <source>Before the run (-) and now (+):</source>
        <translation>Vor dem Lauf (-) und jetzt (+):</translation>
    </message>
    <message>
        <source>Somebody else may have changed these settings of %1 since.</source>
        <translation>Jemand anderes hat diese Einstellungen von %1 vielleicht seither geändert.</translation>
    </message>
    <message>
        <source>Somebody else may have changed this since, so it is left as it is. Before the run (-) and now (+):
%1</source>
        <translation>Jemand anderes hat dies vielleicht seither geändert, daher bleibt es, wie es ist. Vor dem Lauf (-) und jetzt (+):
%1</translation>
    </message>
    <message>
        <source>There is no way back from &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>A timed rollback was asked for, and %1 has none.</source>
        <translation>Eine zeitgesteuerte Rücknahme wurde verlangt, aber %1 hat keine.</translation>
    </message>
    <message>
        <source>There is no way back from &apos;%1&apos;, but nothing of it lasts.</source>
        <translation>&apos;%1&apos; lässt sich nicht zurücknehmen, aber nichts davon ist dauerhaft.</translation>
    </message>
    <message>
        <source>There is no way back, because the config of %1 cannot be read. %2</source>
        <translation>Eine Rücknahme ist nicht möglich, weil die Konfiguration von %1 nicht lesbar ist. %2</translation>
    </message>
    <message>
        <source>There is no way back from &apos;%1&apos;, apart from what it changes in the config.</source>
        <translation>&apos;%1&apos; lässt sich nicht zurücknehmen, bis auf das, was es in der Konfiguration ändert.</translation>
    </message>
    <message>
        <source>No lasting difference is expected. If the config shows one, an undo takes it back.</source>
        <translation>Es wird kein dauerhafter Unterschied erwartet. Zeigt die Konfiguration einen, macht eine Rücknahme ihn rückgängig.</translation>
    </message>
    <message>
        <source>%1 takes this back by itself after %2 s, unless Labgate can log in again.</source>
        <translation>%1 nimmt dies nach %2 s von selbst zurück, sofern Labgate sich nicht erneut anmelden kann.</translation>
    </message>
    <message>
        <source>The connection to %1 uses %2. This may cut Labgate off.</source>
        <translation>Die Verbindung zu %1 nutzt %2. Dies kann Labgate aussperren.</translation>
    </message>
    <message>
        <source>%1 does not occur, but %2 does. Correct it or, if it is meant, look for it with &apos;matches&apos;.</source>
        <translation>%1 kommt nicht vor, wohl aber %2. Korrigieren Sie es, oder suchen Sie mit &apos;matches&apos; danach, wenn es so gemeint ist.</translation>
    </message>
    <message>
        <source>^ and $ match only at the ends of the whole output, so the pattern misses lines that it would match. Write %1 for lines, or \A and \Z for the whole output.</source>
        <translation>^ und $ passen nur an den Enden der ganzen Ausgabe, daher verfehlt das Muster Zeilen, zu denen es passen würde. Schreiben Sie %1 für Zeilen oder \A und \Z für die ganze Ausgabe.</translation>
    </message>
    <message>
        <source>%2 and %3 are of different types, so &apos;%1&apos; could never find them equal.</source>
        <translation>%2 und %3 haben verschiedene Typen, daher könnten sie für &apos;%1&apos; nie gleich sein.</translation>
    </message>
    <message>
        <source>The candidate for %1 is a whole config that lacks lines, and merging it in would keep them: %2.</source>
        <translation>Der Kandidat für %1 ist eine ganze Konfiguration, der Zeilen fehlen; beim Hinzufügen blieben diese erhalten: %2.</translation>
    </message>
    <message>
        <source>Add --candidate-replace to remove these lines, or --candidate-merge to keep them.</source>
        <translation>Geben Sie --candidate-replace an, um diese Zeilen zu entfernen, oder --candidate-merge, um sie zu behalten.</translation>
    </message>
    <message>
        <source>%1 holds masked secrets, so it is not the lab that ran. Test the topology again, with LABGATE_PARAMETERS_KEY set if your state folder cannot be written.</source>
        <translation>%1 enthält maskierte Geheimnisse und ist daher nicht das Lab, das lief. Testen Sie die Topologie erneut, und setzen Sie dabei LABGATE_PARAMETERS_KEY, falls Ihr Zustandsordner nicht beschreibbar ist.</translation>
    </message>
    <message>
        <source>A node is reached at its address on its first link. One that must not be reached is tried over IPv4 and IPv6.</source>
        <translation>Ein Knoten wird unter seiner Adresse am ersten Link erreicht. Darf er nicht erreichbar sein, wird es über IPv4 und IPv6 versucht.</translation>
    </message>
    <message>
        <source>%1 over %2, at %3</source>
        <translation>%1 über %2, unter %3</translation>
    </message>
    <message>
        <source>An echo request is answered, on every equal-cost branch.</source>
        <translation>Eine Echo-Anfrage wird beantwortet, auf jedem Zweig gleicher Kosten.</translation>
    </message>
    <message>
        <source>A connection to the port opens, on every equal-cost branch.</source>
        <translation>Eine Verbindung zum Port kommt zustande, auf jedem Zweig gleicher Kosten.</translation>
    </message>
    <message>
        <source>The ping may have been lost on an equal-cost branch that ends, while %1 is complete.</source>
        <translation>Der Ping ging vielleicht auf einem Zweig gleicher Kosten verloren, der vorzeitig endet, während %1 vollständig ist.</translation>
    </message>
    <message>
        <source>%1 on the equal-cost branch %2</source>
        <translation>%1 auf dem Zweig gleicher Kosten %2</translation>
    </message>
    <message>
        <source>The kernel of %1 rejected its route to %2, so getting no answer proves nothing.</source>
        <translation>Der Kernel von %1 hat die Route zu %2 abgelehnt, daher beweist eine ausbleibende Antwort nichts.</translation>
    </message>
    <message>
        <source>FRR has a route to %1, but the kernel rejected it.</source>
        <translation>FRR hat eine Route zu %1, aber der Kernel hat sie abgelehnt.</translation>
    </message>
    <message>
        <source>%1 over IPv6</source>
        <translation>%1 über IPv6</translation>
    </message>
    <message>
        <source>Only this one is probed.</source>
        <translation>Nur diese wird sondiert.</translation>
    </message>
    <message>
        <source>%1 has no BGP neighbour &apos;%2&apos; in its default VRF, and never had.</source>
        <translation>%1 hat im Standard-VRF keinen BGP-Nachbarn &apos;%2&apos; und hatte ihn nie.</translation>
    </message>
    <message>
        <source>No router that %1 could be adjacent to has the id &apos;%2&apos;, or ever had.</source>
        <translation>Kein Router, zu dem %1 benachbart sein könnte, hat oder hatte je die ID &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Nothing has the VNI &apos;%1&apos;, or ever had.</source>
        <translation>Nichts hat oder hatte je den VNI &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No node has the address &apos;%1&apos;, or ever had.</source>
        <translation>Kein Knoten hat oder hatte je die Adresse &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 has nothing named &apos;%2&apos;, and never had.</source>
        <translation>%1 hat nichts namens &apos;%2&apos; und hatte es nie.</translation>
    </message>
    <message>
        <source>Known are: %1.</source>
        <translation>Bekannt sind: %1.</translation>
    </message>
    <message>
        <source>So its absence proves nothing.</source>
        <translation>Das Fehlen beweist daher nichts.</translation>
    </message>
    <message>
        <source>This names no line.</source>
        <translation>Dies nennt keine Zeile.</translation>
    </message>
    <message>
        <source>This is several lines, and each is matched alone. Write them as a list.</source>
        <translation>Dies sind mehrere Zeilen, und jede wird einzeln abgeglichen. Schreiben Sie sie als Liste.</translation>
    </message>
    <message>
        <source>This begins with &apos;%1&apos;. The items of a list begin with a plain &apos;-&apos;.</source>
        <translation>Dies beginnt mit &apos;%1&apos;. Die Elemente einer Liste beginnen mit einem einfachen &apos;-&apos;.</translation>
    </message>
    <message>
        <source>This is a comment, and comments are not read.</source>
        <translation>Dies ist ein Kommentar, und Kommentare werden nicht gelesen.</translation>
    </message>
    <message>
        <source>No device has a block &apos;%1&apos;, so nothing was checked.</source>
        <translation>Kein Gerät hat einen Block &apos;%1&apos;, daher wurde nichts geprüft.</translation>
    </message>
    <message>
        <source>The outcome depends on what is redacted in line %1: %2</source>
        <translation>Das Ergebnis hängt davon ab, was in Zeile %1 geschwärzt ist: %2</translation>
    </message>
    <message>
        <source>NetBox ignores the filter %1=%2, and would give every device. Use a filter of its device list, such as site=oslo.</source>
        <translation>NetBox ignoriert den Filter %1=%2 und würde jedes Gerät liefern. Verwenden Sie einen Filter seiner Geräteliste, etwa site=oslo.</translation>
    </message>
    <message>
        <source>changed with the rule</source>
        <translation>mit der Regel geändert</translation>
    </message>
    <message>
        <source>The config is cut short: it begins as a device prints it, but has no &apos;%1&apos;.</source>
        <translation>Die Konfiguration ist abgeschnitten: Sie beginnt, wie ein Gerät sie ausgibt, hat aber kein &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>This is a pager&apos;s prompt, so lines may be missing.</source>
        <translation>Dies ist der Prompt eines Pagers, daher fehlen vielleicht Zeilen.</translation>
    </message>
    <message>
        <source>This is an error message: %1</source>
        <translation>Dies ist eine Fehlermeldung: %1</translation>
    </message>
    <message>
        <source>The text holds no config. It begins: %1</source>
        <translation>Der Text enthält keine Konfiguration. Er beginnt so: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is no line of such a config: %1</source>
        <translation>Dies ist keine Zeile einer solchen Konfiguration: %1</translation>
    </message>
    <message>
        <source>The answer holds no config.</source>
        <translation>Die Antwort enthält keine Konfiguration.</translation>
    </message>
    <message>
        <source>The sections are nested too deeply.</source>
        <translation>Die Abschnitte sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>No %1 ends this block.</source>
        <translation>Kein %1 beendet diesen Block.</translation>
    </message>
    <message>
        <source>A brace closes where none can.</source>
        <translation>Eine geschweifte Klammer schließt, wo das nicht möglich ist.</translation>
    </message>
    <message>
        <source>A statement is missing or nested too deeply.</source>
        <translation>Eine Anweisung fehlt oder ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>The config ends in the middle of a statement.</source>
        <translation>Die Konfiguration endet mitten in einer Anweisung.</translation>
    </message>
    <message>
        <source>Without indentation, the section of this line is not known: %1</source>
        <translation>Ohne Einrückung ist der Abschnitt dieser Zeile nicht bekannt: %1</translation>
    </message>
    <message>
        <source>The text is cut short or damaged.</source>
        <translation>Der Text ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>It holds a secret that your key does not open. Set LABGATE_PARAMETERS_KEY to the key of whoever wrote it, or write the file afresh.</source>
        <translation>Die Datei enthält ein Geheimnis, das Ihr Schlüssel nicht öffnet. Setzen Sie LABGATE_PARAMETERS_KEY auf den Schlüssel der Person, die sie geschrieben hat, oder schreiben Sie die Datei neu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read-only only with options for its count, size, source and time limits.</source>
        <translation>&apos;%1&apos; gilt nur dann als lesend, wenn seine Optionen allein Anzahl, Größe, Quelle und Zeitlimits betreffen.</translation>
    </message>
    <message>
        <source>Nothing was committed.</source>
        <translation>Es wurde kein Commit ausgeführt.</translation>
    </message>
    <message>
        <source>Nothing was sent. The question &apos;%1&apos; is not a regular expression.</source>
        <translation>Nichts wurde gesendet. Die Frage &apos;%1&apos; ist kein regulärer Ausdruck.</translation>
    </message>
    <message>
        <source>Nothing was sent. Leave out &apos;%1&apos;: Labgate commits the change itself, with a timer if the phase has &apos;rollback_after&apos;.</source>
        <translation>Nichts wurde gesendet. Lassen Sie &apos;%1&apos; weg: Labgate führt den Commit der Änderung selbst aus, mit Timer, wenn die Phase &apos;rollback_after&apos; hat.</translation>
    </message>
    <message>
        <source>No answer of the change is meant for that question.</source>
        <translation>Keine Antwort der Änderung ist für diese Frage gedacht.</translation>
    </message>
    <message>
        <source>The device did not ask for &apos;%1&apos;, so that was not sent.</source>
        <translation>Das Gerät hat nicht nach &apos;%1&apos; gefragt, daher wurde das nicht gesendet.</translation>
    </message>
    <message>
        <source>The change takes longer than its &apos;rollback_after&apos; allows.</source>
        <translation>Die Änderung dauert länger, als ihr &apos;rollback_after&apos; erlaubt.</translation>
    </message>
    <message>
        <source>The device did not start its rollback timer, so nothing was sent. To go without it, set &apos;rollback_after: 0&apos; on the phase. It said: %1</source>
        <translation>Das Gerät hat seinen Rücknahme-Timer nicht gestartet, daher wurde nichts gesendet. Um auf ihn zu verzichten, setzen Sie in der Phase &apos;rollback_after: 0&apos;. Das Gerät meldete: %1</translation>
    </message>
    <message>
        <source>The device did not enter configuration mode. It said: %1</source>
        <translation>Das Gerät ist nicht in den Konfigurationsmodus gewechselt. Es meldete: %1</translation>
    </message>
    <message>
        <source>The device did not confirm it. It said: %1</source>
        <translation>Das Gerät hat es nicht bestätigt. Es meldete: %1</translation>
    </message>
    <message>
        <source>Nothing was sent. The rollback timer of another change is still running on the device.</source>
        <translation>Nichts wurde gesendet. Auf dem Gerät läuft noch der Rücknahme-Timer einer anderen Änderung.</translation>
    </message>
    <message>
        <source>Labgate could not log in after the change, so the device took it back by itself.</source>
        <translation>Labgate konnte sich nach der Änderung nicht anmelden, daher hat das Gerät sie von selbst zurückgenommen.</translation>
    </message>
    <message>
        <source>The device cannot be reached, although its rollback timer has run out</source>
        <translation>Das Gerät ist nicht erreichbar, obwohl sein Rücknahme-Timer abgelaufen ist</translation>
    </message>
    <message>
        <source>The change is still running on the device, which takes it back %1 after it ends.</source>
        <translation>Die Änderung läuft noch auf dem Gerät, das sie %1 nach ihrem Ende zurücknimmt.</translation>
    </message>
    <message>
        <source>The rollback timer could not be stopped: %1</source>
        <translation>Der Rücknahme-Timer konnte nicht angehalten werden: %1</translation>
    </message>
    <message>
        <source>The answer came too late.</source>
        <translation>Die Antwort kam zu spät.</translation>
    </message>
    <message>
        <source>The change was not confirmed, so the device took it back by itself.</source>
        <translation>Die Änderung wurde nicht bestätigt, daher hat das Gerät sie von selbst zurückgenommen.</translation>
    </message>
    <message>
        <source>FRR drops an entry that its list has under another number. Remove that one first.</source>
        <translation>FRR verwirft einen Eintrag, den seine Liste schon unter einer anderen Nummer hat. Entfernen Sie zuerst den vorhandenen.</translation>
    </message>
    <message>
        <source>FRR gave no reason.</source>
        <translation>FRR nannte keinen Grund.</translation>
    </message>
    <message>
        <source>Expected &apos;add&apos; or &apos;set&apos;, not &apos;%1&apos;.</source>
        <translation>Erwartet wurde &apos;add&apos; oder &apos;set&apos;, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Expected &apos;[ find ... ]&apos;.</source>
        <translation>Erwartet wurde &apos;[ find ... ]&apos;.</translation>
    </message>
    <message>
        <source>The parameter file lists it, but there is no such device.</source>
        <translation>Die Parameterdatei nennt es, aber ein solches Gerät gibt es nicht.</translation>
    </message>
    <message>
        <source>%1: There is no way back from &apos;%2&apos;, but nothing of it lasts.</source>
        <translation>%1: &apos;%2&apos; lässt sich nicht zurücknehmen, aber nichts davon ist dauerhaft.</translation>
    </message>
    <message>
        <source>NOT RESTORED. %1</source>
        <translation>NICHT WIEDERHERGESTELLT. %1</translation>
    </message>
    <message>
        <source>It is as it was.</source>
        <translation>Es ist wieder wie zuvor.</translation>
    </message>
    <message>
        <source>Learning saves nothing.</source>
        <translation>Beim Lernen wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>It has no saved config apart from the running one.</source>
        <translation>Es hat neben der laufenden keine gespeicherte Konfiguration.</translation>
    </message>
    <message>
        <source>Not saved, because the scenario did not go well after the change.</source>
        <translation>Nicht gespeichert, weil das Szenario nach der Änderung nicht gut verlief.</translation>
    </message>
    <message>
        <source>The config is saved.</source>
        <translation>Die Konfiguration ist gespeichert.</translation>
    </message>
    <message>
        <source>%1: The precondition does not hold for %2:
%3</source>
        <translation>%1: Die Vorbedingung gilt nicht für %2:
%3</translation>
    </message>
    <message>
        <source>&apos;answers&apos; goes with an &apos;exec&apos; of one line, and each answer is one line.</source>
        <translation>&apos;answers&apos; gehört zu einem einzeiligen &apos;exec&apos;, und jede Antwort ist eine Zeile.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>For the questions that the command may ask, in their order.</source>
        <translation>Für die Fragen, die der Befehl stellen kann, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Enter if left out.</source>
        <translation>Ohne Angabe die Eingabetaste.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>A jq program that says why an object is not eligible.</source>
        <translation>Ein jq-Programm, das sagt, warum ein Objekt nicht geeignet ist.</translation>
    </message>
    <message>
        <source>A no-break or other special space follows &apos;%1&apos;. Type a plain space there.</source>
        <translation>Auf &apos;%1&apos; folgt ein geschütztes oder anderes besonderes Leerzeichen. Geben Sie dort ein normales Leerzeichen ein.</translation>
    </message>
    <message>
        <source>These names may be missing from the network. A test that is left without a device is skipped.</source>
        <translation>Diese Namen dürfen im Netz fehlen. Ein Test, dem kein Gerät bleibt, wird übersprungen.</translation>
    </message>
    <message>
        <source>Roll back after</source>
        <translation>Rücknahme nach</translation>
    </message>
    <message>
        <source>Seconds until a device takes a change back by itself if Labgate cannot log in again; 0 for never.</source>
        <translation>Sekunden, bis ein Gerät eine Änderung von selbst zurücknimmt, wenn Labgate sich nicht erneut anmelden kann; 0 für nie.</translation>
    </message>
    <message>
        <source>No device matches the test&apos;s targets in any phase of the plan.</source>
        <translation>In keiner Phase des Plans passt ein Gerät zu den Zielen des Tests.</translation>
    </message>
    <message>
        <source>No device has the group &apos;%1&apos;.</source>
        <translation>Kein Gerät hat die Gruppe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No device has the os &apos;%1&apos;.</source>
        <translation>Kein Gerät hat das os &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>No device has both a group and an os of the target.</source>
        <translation>Kein Gerät hat sowohl eine Gruppe als auch ein os des Ziels.</translation>
    </message>
    <message>
        <source>If this network is meant to lack it, give the target &apos;optional: true&apos;.</source>
        <translation>Wenn das in diesem Netz fehlen soll, geben Sie dem Ziel &apos;optional: true&apos;.</translation>
    </message>
    <message>
        <source>This saves the whole running config, also what others have changed.</source>
        <translation>Dies speichert die ganze laufende Konfiguration, auch was andere geändert haben.</translation>
    </message>
    <message>
        <source>The Python job %1 runs. What it sends through Labgate is shown then.</source>
        <translation>Der Python-Job %1 wird ausgeführt. Was er über Labgate sendet, wird dann gezeigt.</translation>
    </message>
    <message>
        <source>What it does by its own means is not shown, and has no way back.</source>
        <translation>Was er mit eigenen Mitteln tut, wird nicht gezeigt und lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>The job passed without a reading. %1</source>
        <translation>Der Job hat bestanden, ohne etwas gelesen zu haben. %1</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Never seen here, so perhaps misspelt: %1. If the name is right, learn this test while it is there.</source>
        <translation>Hier nie gesehen, also vielleicht falsch geschrieben: %1. Wenn der Name stimmt, lernen Sie diesen Test, solange das Genannte vorhanden ist.</translation>
    </message>
    <message>
        <source>%1, back %2</source>
        <translation>%1, zurück %2</translation>
    </message>
    <message>
        <source>This kernel cannot forward by %1; see &apos;labgate doctor&apos;</source>
        <translation>Dieser Kernel kann nicht per %1 weiterleiten; siehe &apos;labgate doctor&apos;</translation>
    </message>
    <message>
        <source>Needed for %1. It takes a kernel that was built with it.</source>
        <translation>Nötig für %1. Dazu braucht es einen Kernel, der damit gebaut wurde.</translation>
    </message>
    <message>
        <source>VLAN interfaces</source>
        <translation>VLAN-Schnittstellen</translation>
    </message>
    <message>
        <source>bonded interfaces</source>
        <translation>gebündelte Schnittstellen</translation>
    </message>
    <message>
        <source>It is not known whether the kernel took every route: %1</source>
        <translation>Es ist nicht bekannt, ob der Kernel jede Route übernommen hat: %1</translation>
    </message>
    <message>
        <source>The kernel rejected routes of %1, so the lab does not forward by them: %2.</source>
        <translation>Der Kernel hat Routen von %1 abgelehnt, daher leitet das Lab nicht über sie weiter: %2.</translation>
    </message>
    <message>
        <source>The lab lacks these interfaces, and so their addresses and routes: %1.</source>
        <translation>Dem Lab fehlen diese Schnittstellen und damit ihre Adressen und Routen: %1.</translation>
    </message>
    <message>
        <source>configs with LDP, labels or segment routing</source>
        <translation>Konfigurationen mit LDP, Labels oder Segment Routing</translation>
    </message>
    <message>
        <source>configs with SRv6</source>
        <translation>Konfigurationen mit SRv6</translation>
    </message>
    <message>
        <source>Cannot steer a probe along one equal-cost branch</source>
        <translation>Eine Sonde kann nicht über einen bestimmten Zweig gleicher Kosten gelenkt werden</translation>
    </message>
    <message>
        <source>Cannot remove the rule that steered a probe</source>
        <translation>Die Regel, die eine Sonde gelenkt hat, kann nicht entfernt werden</translation>
    </message>
    <message>
        <source>A change has either &apos;replace&apos; or &apos;merge&apos;.</source>
        <translation>Eine Änderung hat entweder &apos;replace&apos; oder &apos;merge&apos;.</translation>
    </message>
    <message>
        <source>The pattern misses a line only because of its indentation or spacing. Write %1 or, if the spacing is meant, put (?! ) where no space may follow.</source>
        <translation>Das Muster verfehlt eine Zeile nur wegen ihrer Einrückung oder ihrer Leerzeichen. Schreiben Sie %1 oder, wenn die Abstände gemeint sind, (?! ) dort, wo kein Leerzeichen folgen darf.</translation>
    </message>
    <message>
        <source>%1 is taken letter by letter, but as a regular expression it would match. Write &quot;matches: &apos;%2&apos;&quot; with &quot;expect: fail&quot;, and escape what is meant literally.</source>
        <translation>%1 wird wörtlich genommen, würde aber als regulärer Ausdruck passen. Schreiben Sie &quot;matches: &apos;%2&apos;&quot; mit &quot;expect: fail&quot;, und maskieren Sie, was wörtlich gemeint ist.</translation>
    </message>
    <message>
        <source>a text with other spacing or case</source>
        <translation>einen Text mit anderen Abständen oder anderer Groß- und Kleinschreibung</translation>
    </message>
    <message>
        <source>The candidate for %1 is a part of its config that lacks lines, and merging it in would keep them: %2.</source>
        <translation>Der Kandidat für %1 ist ein Teil der Konfiguration, in dem Zeilen fehlen, und beim Zusammenführen blieben sie erhalten: %2.</translation>
    </message>
    <message>
        <source>To remove a line, write it with &apos;no&apos; before it.</source>
        <translation>Um eine Zeile zu entfernen, schreiben Sie &apos;no&apos; davor.</translation>
    </message>
    <message>
        <source>To remove them, begin with &apos;flush table&apos; or &apos;flush chain&apos;.</source>
        <translation>Um sie zu entfernen, beginnen Sie mit &apos;flush table&apos; oder &apos;flush chain&apos;.</translation>
    </message>
    <message>
        <source>Add --candidate-merge to keep these lines. Only whole configs can replace the nodes&apos; own.</source>
        <translation>Mit --candidate-merge bleiben diese Zeilen erhalten. Nur ganze Konfigurationen können die der Knoten ersetzen.</translation>
    </message>
    <message>
        <source>%1 has no best path to %2, which proves nothing about its attributes. To check that there is no route, use &apos;route_absent&apos;.</source>
        <translation>%1 hat keinen besten Pfad zu %2, was nichts über dessen Attribute beweist. Dass es keine Route gibt, prüfen Sie mit &apos;route_absent&apos;.</translation>
    </message>
    <message>
        <source>The answer lists no BGP neighbour, so what it lacks proves nothing. Ask about a family, VRF or AS that has one or, if none is meant to, look for the answer itself with &apos;contains&apos;.</source>
        <translation>Die Antwort nennt keinen BGP-Nachbarn, also beweist nichts, was in ihr fehlt. Fragen Sie nach einer Familie, einem VRF oder einem AS mit Nachbarn, oder suchen Sie, wenn es keinen geben soll, mit &apos;contains&apos; nach der Antwort selbst.</translation>
    </message>
    <message>
        <source>its distance is 255</source>
        <translation>ihre Distanz ist 255</translation>
    </message>
    <message>
        <source>no next hop is active: it cannot be reached, or the route map of &apos;ip protocol&apos; or &apos;ipv6 protocol&apos; denies the route</source>
        <translation>kein Next Hop ist aktiv: Er ist nicht erreichbar, oder die Route-Map von &apos;ip protocol&apos; oder &apos;ipv6 protocol&apos; lehnt die Route ab</translation>
    </message>
    <message>
        <source>FRR has not installed it in the kernel</source>
        <translation>FRR hat sie nicht im Kernel installiert</translation>
    </message>
    <message>
        <source>%1, which forwards nothing</source>
        <translation>%1, die nichts weiterleitet</translation>
    </message>
    <message>
        <source>FRR still has the route; &apos;route_prefix&apos; looks only at the kernel</source>
        <translation>FRR hat die Route noch; &apos;route_prefix&apos; betrachtet nur den Kernel</translation>
    </message>
    <message>
        <source>The router has installed the prefix, from any protocol.</source>
        <translation>Der Router hat das Präfix installiert, gleich aus welchem Protokoll.</translation>
    </message>
    <message>
        <source>Give the address to a host or a stub, or check for the route with &apos;route_absent&apos;.</source>
        <translation>Geben Sie die Adresse einem Host oder Stub, oder prüfen Sie die Route mit &apos;route_absent&apos;.</translation>
    </message>
    <message>
        <source>This reaches across lines, and each is matched alone. Name the block under &apos;within&apos;.</source>
        <translation>Dies reicht über mehrere Zeilen, doch jede wird einzeln verglichen. Nennen Sie den Block unter &apos;within&apos;.</translation>
    </message>
    <message>
        <source>It is not known whether line %1, of a group, adds to the config&apos;s own value or yields to it.</source>
        <translation>Es ist nicht bekannt, ob Zeile %1 einer Gruppe den eigenen Wert der Konfiguration ergänzt oder ihm weicht.</translation>
    </message>
    <message>
        <source>The export is not whole: %1</source>
        <translation>Der Export ist nicht vollständig: %1</translation>
    </message>
    <message>
        <source>A second config begins here. A backup must hold only one.</source>
        <translation>Hier beginnt eine zweite Konfiguration. Eine Sicherung darf nur eine enthalten.</translation>
    </message>
    <message>
        <source>The config applies the group &apos;%1&apos;, but does not hold it.</source>
        <translation>Die Konfiguration wendet die Gruppe &apos;%1&apos; an, enthält sie aber nicht.</translation>
    </message>
    <message>
        <source>The parameter file lists it, but the job did not read it.</source>
        <translation>Die Parameterdatei nennt es, aber der Job hat es nicht gelesen.</translation>
    </message>
    <message>
        <source>If the job changes nothing, ARCHETYPE = &quot;gate&quot; lets it look before each phase.</source>
        <translation>Wenn der Job nichts ändert, lässt ARCHETYPE = &quot;gate&quot; ihn vor jeder Phase nachsehen.</translation>
    </message>
    <message>
        <source>Still in the device&apos;s reply, but never in what the job gathers: %1. Use the name that gather_state gives.</source>
        <translation>Noch in der Antwort des Geräts, aber nie in dem, was der Job sammelt: %1. Verwenden Sie den Namen, den gather_state liefert.</translation>
    </message>
    <message>
        <source>How they differ from your lines for %1</source>
        <translation>Abweichungen von Ihren Zeilen für %1</translation>
    </message>
    <message>
        <source>Watched step by step</source>
        <translation>Schritt für Schritt beobachtet</translation>
    </message>
    <message>
        <source>Run the lab up to N times as fast throughout, in a scenario&apos;s waits too. 1 is real time.</source>
        <translation>Das Lab durchgehend bis zu N-mal so schnell laufen lassen, auch in den Wartezeiten eines Szenarios. 1 ist Echtzeit.</translation>
    </message>
    <message>
        <source>The lab &apos;%1&apos; is up at the default speed.</source>
        <translation>Das Lab &apos;%1&apos; läuft mit der Standardgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The lab &apos;%1&apos; is up at speed %2.</source>
        <translation>Das Lab &apos;%1&apos; läuft mit Geschwindigkeit %2.</translation>
    </message>
    <message>
        <source>To change that: labgate up FILE --reconfigure --speed %1</source>
        <translation>So ändern Sie das: labgate up FILE --reconfigure --speed %1</translation>
    </message>
    <message>
        <source>Nothing was saved, because FRR&apos;s daemons could not be checked</source>
        <translation>Es wurde nichts gespeichert, weil sich die Daemons von FRR nicht prüfen ließen</translation>
    </message>
    <message>
        <source>&apos;show daemons&apos; lists none.</source>
        <translation>&apos;show daemons&apos; nennt keinen.</translation>
    </message>
    <message>
        <source>Nothing was saved, because that would erase the saved config of daemons that do not answer: %1. Start them, or take their lines out of the files in /etc/frr.</source>
        <translation>Es wurde nichts gespeichert, weil das die gespeicherte Konfiguration von Daemons löschen würde, die nicht antworten: %1. Starten Sie sie, oder entfernen Sie ihre Zeilen aus den Dateien in /etc/frr.</translation>
    </message>
    <message>
        <source>Nothing was saved, because Labgate cannot tell whether a daemon with a saved config is down. Either watchfrr must run, or the login must be able to read the files in /etc/frr.</source>
        <translation>Es wurde nichts gespeichert, weil Labgate nicht erkennen kann, ob ein Daemon mit gespeicherter Konfiguration ausgefallen ist. Entweder muss watchfrr laufen, oder das Konto muss die Dateien in /etc/frr lesen dürfen.</translation>
    </message>
    <message>
        <source>Nothing was saved, because that could erase the saved config of daemons that do not answer: %1.</source>
        <translation>Es wurde nichts gespeichert, weil das die gespeicherte Konfiguration von Daemons löschen könnte, die nicht antworten: %1.</translation>
    </message>
    <message>
        <source>Nothing was saved, because the change is in daemons that do not answer: %1.</source>
        <translation>Es wurde nichts gespeichert, weil die Änderung in Daemons liegt, die nicht antworten: %1.</translation>
    </message>
    <message>
        <source>Moved, so that no step does harm: %1.</source>
        <translation>Verschoben, damit kein Schritt schadet: %1.</translation>
    </message>
    <message>
        <source>A temporary copy stands in while a list or route map is edited: %1.</source>
        <translation>Eine vorübergehende Kopie springt ein, während eine Liste oder Route-Map bearbeitet wird: %1.</translation>
    </message>
    <message>
        <source>New neighbours stay shut down until they have their filters.</source>
        <translation>Neue Nachbarn bleiben abgeschaltet, bis sie ihre Filter haben.</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>Hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Left out, because the other commands have the same result: %1.</source>
        <translation>Weggelassen, weil die anderen Befehle dasselbe ergeben: %1.</translation>
    </message>
    <message>
        <source>Order of devices</source>
        <translation>Reihenfolge der Geräte</translation>
    </message>
    <message>
        <source>These are changed first, in this order.</source>
        <translation>Diese werden zuerst geändert, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Cannot watch the kernel&apos;s routes</source>
        <translation>Die Routen des Kernels lassen sich nicht beobachten</translation>
    </message>
    <message>
        <source>The lab is in real time, since it cannot be fast-forwarded: %1</source>
        <translation>Das Lab läuft in Echtzeit, da es sich nicht vorspulen lässt: %1</translation>
    </message>
    <message>
        <source>The lab was fast-forwarded while Labgate waited for its routers. Times are in lab time.</source>
        <translation>Das Lab wurde vorgespult, während Labgate auf seine Router wartete. Die Zeiten sind in Lab-Zeit.</translation>
    </message>
    <message>
        <source>%1: %2 came up</source>
        <translation>%1: %2 wurde aufgebaut</translation>
    </message>
    <message>
        <source>%1: %2 went down</source>
        <translation>%1: %2 fiel aus</translation>
    </message>
    <message>
        <source>%1: %2 came up and went down again</source>
        <translation>%1: %2 wurde aufgebaut und fiel wieder aus</translation>
    </message>
    <message>
        <source>%1: %2 went down and came up again</source>
        <translation>%1: %2 fiel aus und wurde wieder aufgebaut</translation>
    </message>
    <message>
        <source>%1: %2 brought new updates</source>
        <translation>%1: %2 brachte neue Updates</translation>
    </message>
    <message>
        <source>%1: its routes changed</source>
        <translation>%1: Seine Routen haben sich geändert</translation>
    </message>
    <message>
        <source>the %1 session with %2</source>
        <translation>die %1-Sitzung mit %2</translation>
    </message>
    <message>
        <source>the %1 adjacency with %2 on %3</source>
        <translation>die %1-Nachbarschaft mit %2 auf %3</translation>
    </message>
    <message>
        <source>%1: %2 keeps being reset</source>
        <translation>%1: %2 wird immer wieder zurückgesetzt</translation>
    </message>
    <message>
        <source>only on %1, not on %2</source>
        <translation>nur auf %1, nicht auf %2</translation>
    </message>
    <message>
        <source>checking that nothing moves for %1 of lab time</source>
        <translation>es wird geprüft, dass sich %1 Lab-Zeit lang nichts bewegt</translation>
    </message>
    <message>
        <source>checking that nothing moves for %1, in real time</source>
        <translation>es wird in Echtzeit geprüft, dass sich %1 lang nichts bewegt</translation>
    </message>
    <message>
        <source>The lab does not stay settled: something moved in or after each of %1 rounds of %2. Last of all: %3.</source>
        <translation>Das Lab bleibt nicht stabil: In oder nach jeder von %1 Runden zu %2 hat sich etwas bewegt. Zuletzt: %3.</translation>
    </message>
    <message>
        <source>The config has not drifted from the one that was reviewed.</source>
        <translation>Die Konfiguration weicht nicht von der im Review geprüften ab.</translation>
    </message>
    <message>
        <source>Applying the commands to the baseline, step by step</source>
        <translation>Die Befehle werden Schritt für Schritt auf den Ausgangsstand angewendet</translation>
    </message>
    <message>
        <source>Trying the commands in another order</source>
        <translation>Die Befehle werden in anderer Reihenfolge versucht</translation>
    </message>
    <message>
        <source>Trying the devices in other orders</source>
        <translation>Die Geräte werden in anderen Reihenfolgen versucht</translation>
    </message>
    <message>
        <source>Not every order of the devices was tried, so a better one may exist.</source>
        <translation>Nicht jede Reihenfolge der Geräte wurde versucht; es kann also eine bessere geben.</translation>
    </message>
    <message>
        <source>Keep to this order, since another does harm on the way.</source>
        <translation>Halten Sie diese Reihenfolge ein, da eine andere unterwegs schadet.</translation>
    </message>
    <message>
        <source>No order avoids all harm. This one does the least.</source>
        <translation>Keine Reihenfolge vermeidet jeden Schaden. Diese schadet am wenigsten.</translation>
    </message>
    <message>
        <source>Of the orders that were tried, this one does the least harm.</source>
        <translation>Von den versuchten Reihenfolgen schadet diese am wenigsten.</translation>
    </message>
    <message>
        <source>A run of %1 routes or networks on %2 was watched as one step.</source>
        <translation>Eine Folge von %1 Routen oder Netzen auf %2 wurde als ein Schritt beobachtet.</translation>
    </message>
    <message>
        <source>wait %1 s</source>
        <translation>%1 s warten</translation>
    </message>
    <message>
        <source>the lab has no such interface</source>
        <translation>das Lab hat keine solche Schnittstelle</translation>
    </message>
    <message>
        <source>no %1 session is up</source>
        <translation>keine %1-Sitzung ist aufgebaut</translation>
    </message>
    <message>
        <source>it acted on no route</source>
        <translation>es wirkte auf keine Route</translation>
    </message>
    <message>
        <source>the session is not up</source>
        <translation>die Sitzung ist nicht aufgebaut</translation>
    </message>
    <message>
        <source>no prefix has more than one path</source>
        <translation>kein Präfix hat mehr als einen Pfad</translation>
    </message>
    <message>
        <source>the next hop cannot be reached</source>
        <translation>der Next Hop ist nicht erreichbar</translation>
    </message>
    <message>
        <source>the router has no such route</source>
        <translation>der Router hat keine solche Route</translation>
    </message>
    <message>
        <source>no route carries that route target</source>
        <translation>keine Route trägt dieses Route Target</translation>
    </message>
    <message>
        <source>no device has the VNI</source>
        <translation>kein Gerät hat die VNI</translation>
    </message>
    <message>
        <source>nothing that a review compares depends on it</source>
        <translation>nichts, was ein Review vergleicht, hängt davon ab</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>Was sich bewegt</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>The commands were applied to the running baseline one by one, and the result was also compared with routers that started from the new configs.</source>
        <translation>Die Befehle wurden einzeln auf den laufenden Ausgangsstand angewendet, und das Ergebnis wurde auch mit Routern verglichen, die mit den neuen Konfigurationen starteten.</translation>
    </message>
    <message>
        <source>During the change</source>
        <translation>Während der Änderung</translation>
    </message>
    <message>
        <source>During the rollback</source>
        <translation>Während der Rücknahme</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>The change, step by step</source>
        <translation>Die Änderung, Schritt für Schritt</translation>
    </message>
    <message>
        <source>The rollback, step by step</source>
        <translation>Die Rücknahme, Schritt für Schritt</translation>
    </message>
    <message>
        <source>Announcing trial routes for the clauses that no route has met</source>
        <translation>Proberouten werden für die Klauseln angekündigt, auf die keine Route traf</translation>
    </message>
    <message>
        <source>no probe was seen to match it</source>
        <translation>kein Testpaket traf erkennbar darauf</translation>
    </message>
    <message>
        <source>The trial routes showed nothing. %1</source>
        <translation>Die Proberouten zeigten nichts. %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>%1 lang</translation>
    </message>
    <message>
        <source>from step %1 until step %2</source>
        <translation>von Schritt %1 bis Schritt %2</translation>
    </message>
    <message>
        <source>the network does not settle</source>
        <translation>das Netz wird nicht stabil</translation>
    </message>
    <message>
        <source>sessions reset: %1</source>
        <translation>Sitzungen werden zurückgesetzt: %1</translation>
    </message>
    <message>
        <source>sessions are down: %1</source>
        <translation>Sitzungen sind ausgefallen: %1</translation>
    </message>
    <message>
        <source>sessions that neither version has are up: %1</source>
        <translation>Sitzungen, die keine Fassung hat, sind aufgebaut: %1</translation>
    </message>
    <message>
        <source>traffic to %1 loops (%2)</source>
        <translation>Verkehr zu %1 kreist (%2)</translation>
    </message>
    <message>
        <source>traffic is lost for %1</source>
        <translation>Verkehr geht verloren für %1</translation>
    </message>
    <message>
        <source>traffic is let through for %1</source>
        <translation>Verkehr wird durchgelassen für %1</translation>
    </message>
    <message>
        <source>%1 leaked by %2 to %3</source>
        <translation>%1 von %2 ungewollt an %3 angekündigt</translation>
    </message>
    <message>
        <source>%1 withdrawn by %2 from %3</source>
        <translation>%1 von %2 bei %3 zurückgezogen</translation>
    </message>
    <message>
        <source>%1 accepted by %2 from %3</source>
        <translation>%2 nimmt %1 von %3 an</translation>
    </message>
    <message>
        <source>%1 not accepted by %2 from %3</source>
        <translation>%2 nimmt %1 von %3 nicht an</translation>
    </message>
    <message>
        <source>no route to %1 on %2</source>
        <translation>keine Route zu %1 auf %2</translation>
    </message>
    <message>
        <source>a route to %1 that neither version has on %2</source>
        <translation>auf %2 eine Route zu %1, die keine Fassung hat</translation>
    </message>
    <message>
        <source>sessions that reset: %1</source>
        <translation>zurückgesetzte Sitzungen: %1</translation>
    </message>
    <message>
        <source>no session resets except those that stay down</source>
        <translation>keine Sitzung wird zurückgesetzt, außer denen, die ausgefallen bleiben</translation>
    </message>
    <message>
        <source>no session resets</source>
        <translation>keine Sitzung wird zurückgesetzt</translation>
    </message>
    <message>
        <source>pairs of ends that lose traffic: %1</source>
        <translation>Paare von Endpunkten, die Verkehr verlieren: %1</translation>
    </message>
    <message>
        <source>traffic pauses for up to %1 while routes move</source>
        <translation>der Verkehr stockt bis zu %1 lang, während Routen wechseln</translation>
    </message>
    <message>
        <source>no packet lost except traffic that stays cut off</source>
        <translation>kein Paket geht verloren, außer bei Verkehr, der unterbrochen bleibt</translation>
    </message>
    <message>
        <source>no packet lost</source>
        <translation>kein Paket geht verloren</translation>
    </message>
    <message>
        <source>no traffic to watch</source>
        <translation>kein Verkehr zu beobachten</translation>
    </message>
    <message>
        <source>steps after which the network does not settle: %1</source>
        <translation>Schritte, nach denen das Netz nicht stabil wird: %1</translation>
    </message>
    <message>
        <source>pairs of ends let through: %1</source>
        <translation>durchgelassene Paare von Endpunkten: %1</translation>
    </message>
    <message>
        <source>prefixes that loop: %1</source>
        <translation>Präfixe mit Schleife: %1</translation>
    </message>
    <message>
        <source>prefixes leaked: %1</source>
        <translation>ungewollt angekündigte Präfixe: %1</translation>
    </message>
    <message>
        <source>prefixes withdrawn: %1</source>
        <translation>zurückgezogene Präfixe: %1</translation>
    </message>
    <message>
        <source>the rollback does not restore %1 (still missing: %2)</source>
        <translation>die Rücknahme stellt %1 nicht wieder her (es fehlt noch: %2)</translation>
    </message>
    <message>
        <source>it is used by a line that the lab cannot observe</source>
        <translation>es wird von einer Zeile benutzt, die das Lab nicht beobachten kann</translation>
    </message>
    <message>
        <source>no route was seen to match it</source>
        <translation>keine Route passte erkennbar darauf</translation>
    </message>
    <message>
        <source>the whole ruleset</source>
        <translation>der ganze Regelsatz</translation>
    </message>
    <message>
        <source>%1 (the last of %2 commands)</source>
        <translation>%1 (der letzte von %2 Befehlen)</translation>
    </message>
    <message>
        <source>Still as since step %1</source>
        <translation>Noch wie seit Schritt %1</translation>
    </message>
    <message>
        <source>Sessions go down and come back</source>
        <translation>Sitzungen fallen aus und kommen wieder</translation>
    </message>
    <message>
        <source>The session between %1 and %2 did not stay as it was.</source>
        <translation>Die Sitzung zwischen %1 und %2 blieb nicht, wie sie war.</translation>
    </message>
    <message>
        <source>%1 (to try %2)</source>
        <translation>%1 (um %2 zu erproben)</translation>
    </message>
    <message>
        <source>What happens while the commands are sent to %1 cannot be observed, since the wiring changes too</source>
        <translation>Was geschieht, während die Befehle an %1 gesendet werden, lässt sich nicht beobachten, da sich auch die Verkabelung ändert</translation>
    </message>
    <message>
        <source>Not observed on %1, %2: %3 (%4)</source>
        <translation>Nicht beobachtet auf %1, %2: %3 (%4)</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>eine andere Reihenfolge</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>With trial routes: %1</source>
        <translation>Mit Proberouten: %1</translation>
    </message>
    <message>
        <source>During the change: %1</source>
        <translation>Während der Änderung: %1</translation>
    </message>
    <message>
        <source>During the rollback: %1</source>
        <translation>Während der Rücknahme: %1</translation>
    </message>
    <message>
        <source>After the rollback: %1</source>
        <translation>Nach der Rücknahme: %1</translation>
    </message>
    <message>
        <source>discard route for %1</source>
        <translation>Verwerfungsroute für %1</translation>
    </message>
    <message>
        <source>loop for %1</source>
        <translation>Schleife für %1</translation>
    </message>
    <message>
        <source>%1. Caused on %2 by: %3</source>
        <translation>%1. Verursacht auf %2 durch: %3</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Das Argument %1 fehlt.</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; is one too many.</source>
        <translation>Das Argument &apos;%1&apos; ist eines zu viel.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>IS-IS repeats LSPs that are not acknowledged, as it does for ever if passwords differ</source>
        <translation>IS-IS wiederholt LSPs, die nicht bestätigt werden, wie es das bei verschiedenen Passwörtern endlos tut</translation>
    </message>
    <message>
        <source>no route was seen that it alone stops</source>
        <translation>es wurde keine Route gesehen, die nur daran scheitert</translation>
    </message>
    <message>
        <source>%1 passed between %2 and %3, inside their AS</source>
        <translation>%1 zwischen %2 und %3 weitergegeben, innerhalb ihres AS</translation>
    </message>
    <message>
        <source>prefixes passed on inside an AS: %1</source>
        <translation>innerhalb eines AS weitergegebene Präfixe: %1</translation>
    </message>
    <message>
        <source>The answer does not give the state of the neighbour %1.</source>
        <translation>Die Antwort nennt den Zustand des Nachbarn %1 nicht.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Gate</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>%1 not applicable</source>
        <translation>%1 nicht anwendbar</translation>
    </message>
    <message>
        <source>%1 lost applicability</source>
        <translation>%1 nicht mehr anwendbar</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>%1 blockiert</translation>
    </message>
    <message>
        <source>%1 learned</source>
        <translation>%1 gelernt</translation>
    </message>
    <message>
        <source>The answer has no &apos;%1&apos;.</source>
        <translation>Die Antwort enthält kein „%1“.</translation>
    </message>
    <message>
        <source>the opposite of &quot;%1&quot;</source>
        <translation>das Gegenteil von „%1“</translation>
    </message>
    <message>
        <source>%1 gets its routing from its own config or the EVPN fabric. Leave it out of the selection.</source>
        <translation>%1 erhält sein Routing aus der eigenen Konfiguration oder der EVPN-Fabric. Nehmen Sie es aus der Auswahl.</translation>
    </message>
    <message>
        <source>%1 needs at least two routers that are linked to each other.</source>
        <translation>%1 braucht mindestens zwei miteinander verbundene Router.</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 einrichten</translation>
    </message>
    <message>
        <source>All devices</source>
        <translation>Alle Geräte</translation>
    </message>
    <message>
        <source>It failed before the change too.</source>
        <translation>Es schlug schon vor der Änderung fehl.</translation>
    </message>
    <message>
        <source>This peer has no effect: %1 has no &apos;router_id&apos;.</source>
        <translation>Dieser Peer hat keine Wirkung: %1 hat keine „router_id“.</translation>
    </message>
    <message>
        <source>Between loopbacks</source>
        <translation>Zwischen Loopbacks</translation>
    </message>
    <message>
        <source>Peers the router ids, as iBGP does. The peer then needs no link.</source>
        <translation>Verbindet die Router-IDs, wie bei iBGP. Der Peer braucht dann keine direkte Verbindung.</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>Keine Zeile unterscheidet sich.</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>Der Unterschied</translation>
    </message>
    <message>
        <source>Routes that go with it:</source>
        <translation>Routen, die mit entfallen:</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>vtysh -c &quot;show ...&quot;, nft list ... or ip ... show. A form also takes a bare show ...</source>
        <translation>vtysh -c &quot;show ...&quot;, nft list ... oder ip ... show. Ein Formular nimmt auch ein bloßes show ...</translation>
    </message>
    <message>
        <source>Output of the command</source>
        <translation>Ausgabe des Befehls</translation>
    </message>
    <message>
        <source>Paste this there, %1:
%2</source>
        <translation>Fügen Sie dies dort ein, %1:
%2</translation>
    </message>
    <message>
        <source>The keys, and the positions in lists, that lead to the value.</source>
        <translation>Die Schlüssel und Listenpositionen, die zum Wert führen.</translation>
    </message>
    <message>
        <source>This check can run on none of the nodes of &apos;%1&apos;.</source>
        <translation>Diese Prüfung kann auf keinem der Knoten von &apos;%1&apos; laufen.</translation>
    </message>
    <message>
        <source>No node belongs to &apos;%1&apos;.</source>
        <translation>Kein Knoten gehört zu &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>The list names no node.</source>
        <translation>Die Liste nennt keinen Knoten.</translation>
    </message>
    <message>
        <source>It does not pass on %1 of %2 nodes: %3. On %4: %5</source>
        <translation>Sie besteht auf %1 von %2 Knoten nicht: %3. Auf %4: %5</translation>
    </message>
    <message>
        <source>The path is not complete. Write it like peers.&quot;10.0.0.1&quot;.state or nexthops[0].ip.</source>
        <translation>Der Pfad ist unvollständig. Schreiben Sie ihn wie peers.&quot;10.0.0.1&quot;.state oder nexthops[0].ip.</translation>
    </message>
    <message>
        <source>It may be several nodes, a pattern such as leaf*, or group:NAME.</source>
        <translation>Es können mehrere Knoten sein, ein Muster wie leaf* oder group:NAME.</translation>
    </message>
    <message>
        <source>The tests on several nodes name more than the limit of %L1 nodes in all.</source>
        <translation>Die Tests auf mehreren Knoten nennen zusammen mehr als die Grenze von %L1 Knoten.</translation>
    </message>
    <message>
        <source>It lists both %1 and %2.</source>
        <translation>Sie führt sowohl %1 als auch %2 auf.</translation>
    </message>
    <message>
        <source>Shut the BGP session</source>
        <translation>BGP-Sitzung abschalten</translation>
    </message>
    <message>
        <source>Turn on graceful shutdown</source>
        <translation>Graceful Shutdown einschalten</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Clear the peer</source>
        <translation>Peer zurücksetzen</translation>
    </message>
    <message>
        <source>Wait for the session</source>
        <translation>Auf die Sitzung warten</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Raise the OSPF costs</source>
        <translation>OSPF-Kosten erhöhen</translation>
    </message>
    <message>
        <source>Wait for traffic to move</source>
        <translation>Warten, bis der Verkehr ausweicht</translation>
    </message>
    <message>
        <source>Go on to put %1 back into service.</source>
        <translation>Fahren Sie fort, um %1 wieder in Betrieb zu nehmen.</translation>
    </message>
    <message>
        <source>Wait for traffic to return</source>
        <translation>Warten, bis der Verkehr zurückkehrt</translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>%1 entlasten</translation>
    </message>
    <message>
        <source>Check before</source>
        <translation>Vorher prüfen</translation>
    </message>
    <message>
        <source>Check after</source>
        <translation>Nachher prüfen</translation>
    </message>
    <message>
        <source>The check &apos;%1&apos; was not run, since its node is not among the targets.</source>
        <translation>Die Prüfung &apos;%1&apos; lief nicht, da ihr Knoten nicht zu den Zielen gehört.</translation>
    </message>
    <message>
        <source>The check &apos;%1&apos; was not run, since it needs a lab.</source>
        <translation>Die Prüfung &apos;%1&apos; lief nicht, da sie ein Labor braucht.</translation>
    </message>
    <message>
        <source>No check of the topology has the name or tag &apos;%1&apos;.</source>
        <translation>Keine Prüfung der Topologie hat den Namen oder das Tag &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>That names no check of the topology.</source>
        <translation>Das nennt keine Prüfung der Topologie.</translation>
    </message>
    <message>
        <source>The topology has no check &apos;%1&apos;.</source>
        <translation>Die Topologie hat keine Prüfung &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>noch da</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>This cannot be pasted here. Send it to %1 by other means:</source>
        <translation>Dies lässt sich hier nicht einfügen. Senden Sie es auf anderem Weg an %1:</translation>
    </message>
    <message>
        <source>in vtysh</source>
        <translation>in vtysh</translation>
    </message>
    <message>
        <source>in a root shell</source>
        <translation>in einer Root-Shell</translation>
    </message>
    <message>
        <source>at its privileged prompt</source>
        <translation>an seiner privilegierten Eingabeaufforderung</translation>
    </message>
    <message>
        <source>Only after a failure</source>
        <translation>Nur nach einem Fehlschlag</translation>
    </message>
    <message>
        <source>It runs only after a failure or a cancel.</source>
        <translation>Sie läuft nur nach einem Fehlschlag oder Abbruch.</translation>
    </message>
    <message>
        <source>To restore it, paste this %1</source>
        <translation>Zum Wiederherstellen fügen Sie dies %1 ein</translation>
    </message>
    <message>
        <source>It runs only after a failure, and there was none.</source>
        <translation>Sie läuft nur nach einem Fehlschlag, und es gab keinen.</translation>
    </message>
    <message>
        <source>Ship the change</source>
        <translation>Änderung ausrollen</translation>
    </message>
    <message>
        <source>Wait for the routes</source>
        <translation>Auf die Routen warten</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>%1 holds no change.</source>
        <translation>%1 enthält keine Änderung.</translation>
    </message>
    <message>
        <source>A check names one as group:NAME, and a plan as a target.</source>
        <translation>Eine Prüfung nennt eine als group:NAME, ein Plan als Ziel.</translation>
    </message>
    <message>
        <source>The gate %1 has not opened.</source>
        <translation>Das Gate %1 hat sich nicht geöffnet.</translation>
    </message>
    <message>
        <source>No run has left changes to undo on real devices.</source>
        <translation>Kein Lauf hat auf echten Geräten Änderungen hinterlassen, die rückgängig zu machen wären.</translation>
    </message>
    <message>
        <source>%1: This edge does not name both ports, as &quot;r1&quot;:&quot;eth1&quot; -- &quot;r2&quot;:&quot;eth1&quot; does.</source>
        <translation>%1: Diese Kante nennt nicht beide Ports, wie es &quot;r1&quot;:&quot;eth1&quot; -- &quot;r2&quot;:&quot;eth1&quot; tut.</translation>
    </message>
    <message>
        <source>Not read.</source>
        <translation>Nicht gelesen.</translation>
    </message>
    <message>
        <source>It belongs to no router, and makes no host with an address.</source>
        <translation>Die Datei gehört zu keinem Router und ergibt keinen Host mit einer Adresse.</translation>
    </message>
    <message>
        <source>Not read, since its router has a config that comes first.</source>
        <translation>Nicht gelesen, da ihr Router eine Konfiguration hat, die Vorrang hat.</translation>
    </message>
    <message>
        <source>The lab goes without: %1.</source>
        <translation>Das Labor kommt ohne Folgendes aus: %1.</translation>
    </message>
    <message>
        <source>servers: %1</source>
        <translation>Server: %1</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is no address with a valid mask.</source>
        <translation>%1: „%2“ ist keine Adresse mit gültiger Maske.</translation>
    </message>
    <message>
        <source>The cable has no two ends with an address or a protocol.</source>
        <translation>Das Kabel hat keine zwei Enden mit einer Adresse oder einem Protokoll.</translation>
    </message>
    <message>
        <source>The prompts around its config are left out.</source>
        <translation>Die Eingabeaufforderungen um seine Konfiguration werden weggelassen.</translation>
    </message>
    <message>
        <source>Its config begins with &apos;frr defaults datacenter&apos;, which its daemons file asks for.</source>
        <translation>Seine Konfiguration beginnt mit „frr defaults datacenter“, wie es seine Datei daemons verlangt.</translation>
    </message>
    <message>
        <source>The check &apos;%1&apos; was not run, since there is no device of its node&apos;s name.</source>
        <translation>Die Prüfung „%1“ wurde nicht ausgeführt, da es kein Gerät mit dem Namen ihres Knotens gibt.</translation>
    </message>
    <message>
        <source>After the undo, %1 on %2 is not as it was before the change, so the gate has learned nothing. Put the lab right before you go on from a hold.</source>
        <translation>Nach der Rücknahme ist %1 auf %2 nicht wie vor der Änderung, daher hat das Gate nichts gelernt. Bringen Sie das Labor in Ordnung, bevor Sie nach einem Halt fortfahren.</translation>
    </message>
    <message>
        <source>The change removed nothing that this gate reads. It lists all that is there, and will not open until you cut that down.</source>
        <translation>Die Änderung hat nichts entfernt, was dieses Gate liest. Es listet alles Vorhandene auf und öffnet erst, wenn Sie das kürzen.</translation>
    </message>
    <message>
        <source>The change added or altered nothing that this gate reads. It lists all that is there, and so may open at once.</source>
        <translation>Die Änderung hat nichts hinzugefügt oder verändert, was dieses Gate liest. Es listet alles Vorhandene auf und kann daher sofort öffnen.</translation>
    </message>
    <message>
        <source>in vtysh in the lab</source>
        <translation>in vtysh im Labor</translation>
    </message>
    <message>
        <source>in its shell in the lab</source>
        <translation>in seiner Shell im Labor</translation>
    </message>
    <message>
        <source>The undo of phase %1 may not run. %2</source>
        <translation>Die Rücknahme der Phase %1 läuft möglicherweise nicht. %2</translation>
    </message>
    <message>
        <source>An earlier phase has FAILED, so do not start any work.</source>
        <translation>Eine frühere Phase ist FEHLGESCHLAGEN. Beginnen Sie daher keine Arbeiten.</translation>
    </message>
    <message>
        <source>It newly fails on %1.</source>
        <translation>Sie schlägt neu auf %1 fehl.</translation>
    </message>
    <message>
        <source>%1 (not up at boot)</source>
        <translation>%1 (beim Start nicht aktiv)</translation>
    </message>
    <message>
        <source>Its daemons differ about %1, so the later definitions end in &apos;%2&apos;.</source>
        <translation>Seine Daemons definieren %1 verschieden, daher enden die späteren Definitionen auf „%2“.</translation>
    </message>
    <message>
        <source>Its BGP has two more lines, which bring back Quagga&apos;s defaults.</source>
        <translation>Sein BGP hat zwei weitere Zeilen, die die Voreinstellungen von Quagga wiederherstellen.</translation>
    </message>
    <message>
        <source>(all of them, since the script has a loop, a condition, a here-document or an exit)</source>
        <translation>(alle, da das Skript eine Schleife, eine Bedingung, ein Here-Dokument oder ein exit enthält)</translation>
    </message>
    <message>
        <source>No starter check looks at what %1 does.</source>
        <translation>Keine Startprüfung betrachtet, was %1 tut.</translation>
    </message>
    <message>
        <source>Name production with either --testbed FILE or --captures DIR.</source>
        <translation>Geben Sie die Produktion entweder mit --testbed DATEI oder mit --captures ORDNER an.</translation>
    </message>
    <message>
        <source>--save needs a folder, and goes with --testbed.</source>
        <translation>--save braucht einen Ordner und gehört zu --testbed.</translation>
    </message>
    <message>
        <source>%1 is not empty. Output of two moments must not be mixed.</source>
        <translation>%1 ist nicht leer. Ausgaben zweier Zeitpunkte dürfen nicht vermischt werden.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>%1, %2
    twin:       %3
    production: %4</source>
        <translation>%1, %2
    Zwilling:   %3
    Produktion: %4</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>The twin can take over</source>
        <translation>Der Zwilling kann übernehmen</translation>
    </message>
    <message>
        <source>%1 has changed meanwhile, so nothing was taken over.</source>
        <translation>%1 wurde inzwischen geändert, daher wurde nichts übernommen.</translation>
    </message>
    <message>
        <source>Wrote that into %1. Compare again to see what is left.</source>
        <translation>Das wurde in %1 geschrieben. Vergleichen Sie erneut, um zu sehen, was bleibt.</translation>
    </message>
    <message>
        <source>With --take-over, the topology is changed as listed.</source>
        <translation>Mit --take-over wird die Topologie wie aufgeführt geändert.</translation>
    </message>
    <message>
        <source>Set a twin&apos;s sessions and routes beside production&apos;s.</source>
        <translation>Sitzungen und Routen eines Zwillings neben die der Produktion stellen.</translation>
    </message>
    <message>
        <source>Production: the devices that have the routers&apos; names.</source>
        <translation>Die Produktion: die Geräte, die wie die Router heißen.</translation>
    </message>
    <message>
        <source>Production: saved output, in a folder for each router.</source>
        <translation>Die Produktion: gespeicherte Ausgabe, mit einem Ordner je Router.</translation>
    </message>
    <message>
        <source>Save what the testbed&apos;s routers answer, for --captures.</source>
        <translation>Die Antworten der Router des Testbeds für --captures speichern.</translation>
    </message>
    <message>
        <source>Write into the topology what is down, and what outside peers announce.</source>
        <translation>In die Topologie schreiben, was ausgefallen ist und was externe Peers ankündigen.</translation>
    </message>
    <message>
        <source>Print the comparison as JSON, and nothing else on standard output.</source>
        <translation>Den Vergleich als JSON ausgeben, und sonst nichts auf der Standardausgabe.</translation>
    </message>
    <message>
        <source>The topology excludes what this lab cannot honour: %1</source>
        <translation>Die Topologie schließt aus, was dieses Lab nicht umsetzen kann: %1</translation>
    </message>
    <message>
        <source>The lab will not boot until the lines that keep it from booting are changed.</source>
        <translation>Das Lab startet erst, wenn die Zeilen geändert sind, die es daran hindern.</translation>
    </message>
    <message>
        <source>Do not boot the lab to find and exclude the lines that it cannot honour.</source>
        <translation>Das Lab nicht starten, um die Zeilen zu finden und auszuschließen, die es nicht umsetzen kann.</translation>
    </message>
    <message>
        <source>VRF</source>
        <translation>VRF</translation>
    </message>
    <message>
        <source>The default VRF, if left out.</source>
        <translation>Ohne Angabe das Standard-VRF.</translation>
    </message>
    <message>
        <source>VRF or view</source>
        <translation>VRF oder View</translation>
    </message>
    <message>
        <source>VNI %1 has a device, and is up</source>
        <translation>VNI %1 hat ein Gerät und ist aktiv</translation>
    </message>
    <message>
        <source>EVPN is off</source>
        <translation>EVPN ist ausgeschaltet</translation>
    </message>
    <message>
        <source>it is up on %1</source>
        <translation>es ist auf %1 aktiv</translation>
    </message>
    <message>
        <source>it is down on %1</source>
        <translation>es ist auf %1 inaktiv</translation>
    </message>
    <message>
        <source>its device must be up in a bridge; a layer-3 VNI also needs an interface of that bridge in its VRF</source>
        <translation>sein Gerät muss in einer Bridge aktiv sein; ein Layer-3-VNI braucht außerdem eine Schnittstelle dieser Bridge in seinem VRF</translation>
    </message>
    <message>
        <source>(not valid)</source>
        <translation>(nicht gültig)</translation>
    </message>
    <message>
        <source>%1 with the route target %2</source>
        <translation>%1 mit dem Route Target %2</translation>
    </message>
    <message>
        <source>a VPN route to %1</source>
        <translation>eine VPN-Route zu %1</translation>
    </message>
    <message>
        <source>no VPN route to %1</source>
        <translation>keine VPN-Route zu %1</translation>
    </message>
    <message>
        <source>Route target</source>
        <translation>Route Target</translation>
    </message>
    <message>
        <source>Only routes that carry it count, such as 65000:100.</source>
        <translation>Es zählen nur Routen, die es tragen, etwa 65000:100.</translation>
    </message>
    <message>
        <source>EVPN VNI up</source>
        <translation>EVPN-VNI aktiv</translation>
    </message>
    <message>
        <source>The router has a working device for a layer-2 or layer-3 VNI.</source>
        <translation>Der Router hat ein funktionierendes Gerät für ein Layer-2- oder Layer-3-VNI.</translation>
    </message>
    <message>
        <source>VPN route present</source>
        <translation>VPN-Route vorhanden</translation>
    </message>
    <message>
        <source>An MPLS VPN route or an EVPN type-5 route has the prefix.</source>
        <translation>Eine MPLS-VPN-Route oder eine EVPN-Route vom Typ 5 hat das Präfix.</translation>
    </message>
    <message>
        <source>VPN route absent</source>
        <translation>VPN-Route nicht vorhanden</translation>
    </message>
    <message>
        <source>No MPLS VPN route or EVPN type-5 route has the prefix.</source>
        <translation>Keine MPLS-VPN-Route und keine EVPN-Route vom Typ 5 hat das Präfix.</translation>
    </message>
    <message>
        <source>Give only one of &apos;vrf&apos; and &apos;src_if&apos;.</source>
        <translation>Geben Sie nur eines von &apos;vrf&apos; und &apos;src_if&apos; an.</translation>
    </message>
    <message>
        <source>A ping from a real device takes only one of &apos;vrf&apos; and &apos;src_ip&apos;.</source>
        <translation>Ein Ping von einem echten Gerät nimmt nur eines von &apos;vrf&apos; und &apos;src_ip&apos;.</translation>
    </message>
    <message>
        <source>%1 is a neighbour in the VRF %2. To look there, give the check that &apos;vrf&apos;.</source>
        <translation>%1 ist ein Nachbar im VRF %2. Um dort nachzusehen, geben Sie der Prüfung dieses &apos;vrf&apos;.</translation>
    </message>
    <message>
        <source>the kernel has taken every route that FRR chose</source>
        <translation>der Kernel hat jede Route angenommen, die FRR gewählt hat</translation>
    </message>
    <message>
        <source>none was rejected</source>
        <translation>keine wurde abgelehnt</translation>
    </message>
    <message>
        <source>it rejected %1</source>
        <translation>er hat %1 abgelehnt</translation>
    </message>
    <message>
        <source>Routes installed</source>
        <translation>Routen installiert</translation>
    </message>
    <message>
        <source>The kernel has rejected no route, in any VRF.</source>
        <translation>Der Kernel hat in keinem VRF eine Route abgelehnt.</translation>
    </message>
    <message>
        <source>The path to %1 cannot be followed to its end.</source>
        <translation>Der Pfad zu %1 lässt sich nicht bis zu seinem Ende verfolgen.</translation>
    </message>
    <message>
        <source>%1 has no BGP neighbour &apos;%2&apos; in %3, and never had.</source>
        <translation>%1 hat in %3 keinen BGP-Nachbarn &apos;%2&apos; und hatte nie einen.</translation>
    </message>
    <message>
        <source>the tunnel from %1 is routed through itself</source>
        <translation>der Tunnel von %1 wird durch sich selbst geroutet</translation>
    </message>
    <message>
        <source>no route on %1 in the VRF %2</source>
        <translation>keine Route auf %1 im VRF %2</translation>
    </message>
    <message>
        <source>%1 does not know the label %2</source>
        <translation>%1 kennt das Label %2 nicht</translation>
    </message>
    <message>
        <source>%1 wraps the packet in %2, which cannot be followed.</source>
        <translation>%1 verpackt das Paket in %2, was sich nicht verfolgen lässt.</translation>
    </message>
    <message>
        <source>Only &apos;bridge link|fdb|vlan|mdb show ...&apos; is read-only.</source>
        <translation>Nur &apos;bridge link|fdb|vlan|mdb show ...&apos; liest ausschließlich.</translation>
    </message>
    <message>
        <source>%1: This line does not name two ports, as &apos;r1:eth1 r2:eth1&apos; does.</source>
        <translation>%1: Diese Zeile nennt nicht zwei Ports, wie es &apos;r1:eth1 r2:eth1&apos; tut.</translation>
    </message>
    <message>
        <source>%1 as a port of %2</source>
        <translation>%1 als Port von %2</translation>
    </message>
    <message>
        <source>Others call its router id, which the config gives to no interface. Which addresses has lo?</source>
        <translation>Andere rufen seine Router-ID, die die Konfiguration keiner Schnittstelle gibt. Welche Adressen hat lo?</translation>
    </message>
    <message>
        <source>Its config begins with &apos;frr defaults datacenter&apos;, since its ports are named as in Cumulus Linux, whose FRR has those defaults.</source>
        <translation>Seine Konfiguration beginnt mit &apos;frr defaults datacenter&apos;, da seine Ports wie in Cumulus Linux heißen, dessen FRR diese Vorgaben hat.</translation>
    </message>
    <message>
        <source>Its neighbour %1 seems to be %2, which does not have that address. No stub stands in.</source>
        <translation>Sein Nachbar %1 scheint %2 zu sein, der diese Adresse nicht hat. Kein Stub springt ein.</translation>
    </message>
    <message>
        <source>The neighbour %1 lies behind a tunnel, and gets no stub.</source>
        <translation>Der Nachbar %1 liegt hinter einem Tunnel und erhält keinen Stub.</translation>
    </message>
    <message>
        <source>%1 is a bridge&apos;s port. What is at its far end?</source>
        <translation>%1 ist Port einer Bridge. Was liegt an seinem anderen Ende?</translation>
    </message>
    <message>
        <source>Another port has %1 too. What is at the far end of this one?</source>
        <translation>Ein anderer Port hat ebenfalls %1. Was liegt am anderen Ende von diesem?</translation>
    </message>
    <message>
        <source>an endpoint on that subnet, or none</source>
        <translation>einen Endpunkt in diesem Subnetz oder none</translation>
    </message>
    <message>
        <source>What keeps the lab from booting</source>
        <translation>Was das Lab am Start hindert</translation>
    </message>
    <message>
        <source>This closes no block, so FRR drops the lines after it</source>
        <translation>Dies schließt keinen Block, daher verwirft FRR die folgenden Zeilen</translation>
    </message>
    <message>
        <source>GRE tunnels</source>
        <translation>GRE-Tunnel</translation>
    </message>
    <message>
        <source>anycast gateways</source>
        <translation>Anycast-Gateways</translation>
    </message>
    <message>
        <source>The path leaves %1 through %2, which is on no link and cannot be followed.</source>
        <translation>Der Pfad verlässt %1 über %2, das an keiner Verbindung liegt und sich nicht verfolgen lässt.</translation>
    </message>
    <message>
        <source>the router has no VPN routes there</source>
        <translation>der Router hat dort keine VPN-Routen</translation>
    </message>
    <message>
        <source>%1 has no file %2.</source>
        <translation>%1 hat keine Datei %2.</translation>
    </message>
    <message>
        <source>%1 must hold a folder for each router, with a file for each command.</source>
        <translation>%1 muss je Router einen Ordner mit einer Datei je Befehl enthalten.</translation>
    </message>
    <message>
        <source>The twin has no management network, so these routes are left out: %1.</source>
        <translation>Der Zwilling hat kein Managementnetz, daher bleiben diese Routen außen vor: %1.</translation>
    </message>
    <message>
        <source>The BGP attributes on %1 are not compared: %2</source>
        <translation>Die BGP-Attribute auf %1 werden nicht verglichen: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 routes agree, and %L3 of %L4 session ends</source>
        <translation>%L1 von %L2 Routen stimmen überein, und %L3 von %L4 Sitzungsenden</translation>
    </message>
    <message>
        <source>%1, but not all could be read</source>
        <translation>%1, aber nicht alles war lesbar</translation>
    </message>
    <message>
        <source>The topology has no FRR router to compare.</source>
        <translation>Die Topologie hat keinen FRR-Router zum Vergleichen.</translation>
    </message>
    <message>
        <source>Reading production</source>
        <translation>Die Produktion wird gelesen</translation>
    </message>
    <message>
        <source>The twin has not been compared with production.</source>
        <translation>Der Zwilling wurde nicht mit der Produktion verglichen.</translation>
    </message>
    <message>
        <source>%1 (%2, %3).</source>
        <translation>%1 (%2, %3).</translation>
    </message>
    <message>
        <source>%1 The baseline is no longer the twin that was compared.</source>
        <translation>%1 Der Ausgangsstand ist nicht mehr der Zwilling, der verglichen wurde.</translation>
    </message>
    <message>
        <source>the BGP session of %1 with %2</source>
        <translation>die BGP-Sitzung von %1 mit %2</translation>
    </message>
    <message>
        <source>Let %1 come up again</source>
        <translation>%1 wieder hochkommen lassen</translation>
    </message>
    <message>
        <source>Keep %1 down</source>
        <translation>%1 abgeschaltet halten</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Twin and production</source>
        <translation>Zwilling und Produktion</translation>
    </message>
    <message>
        <source>Where the twin differs from production</source>
        <translation>Wo der Zwilling von der Produktion abweicht</translation>
    </message>
    <message>
        <source>A set-up command is &apos;ip&apos; with address, link, route, rule, neighbour, nexthop or tunnel, &apos;bridge&apos; with link, fdb or vlan, or &apos;sysctl -w net.KEY=VALUE&apos;, and acts on the node alone.</source>
        <translation>Ein Einrichtungsbefehl ist &apos;ip&apos; mit address, link, route, rule, neighbour, nexthop oder tunnel, &apos;bridge&apos; mit link, fdb oder vlan oder &apos;sysctl -w net.KEY=VALUE&apos; und wirkt nur auf den Knoten.</translation>
    </message>
    <message>
        <source>A bond is made of ports, and %1 is none.</source>
        <translation>Ein Bond besteht aus Ports, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>%1 already has an interface %2.</source>
        <translation>%1 hat bereits eine Schnittstelle %2.</translation>
    </message>
    <message>
        <source>%1 carries no Ethernet frames.</source>
        <translation>%1 trägt keine Ethernet-Frames.</translation>
    </message>
    <message>
        <source>%1 already belongs to %2.</source>
        <translation>%1 gehört bereits zu %2.</translation>
    </message>
    <message>
        <source>%1 cannot belong to %2.</source>
        <translation>%1 kann nicht zu %2 gehören.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a VLAN from 1 to 4094 nor a range such as 20-29.</source>
        <translation>&apos;%1&apos; ist weder ein VLAN von 1 bis 4094 noch ein Bereich wie 20-29.</translation>
    </message>
    <message>
        <source>%1 already has a device for VNI %2.</source>
        <translation>%1 hat bereits ein Gerät für VNI %2.</translation>
    </message>
    <message>
        <source>%1 has no VRF %2.</source>
        <translation>%1 hat kein VRF %2.</translation>
    </message>
    <message>
        <source>A tunnel&apos;s ends must both be IPv4 or both IPv6.</source>
        <translation>Die Enden eines Tunnels müssen beide IPv4 oder beide IPv6 sein.</translation>
    </message>
    <message>
        <source>Bonds</source>
        <translation>Bonds</translation>
    </message>
    <message>
        <source>Several ports that act as one.</source>
        <translation>Mehrere Ports, die als einer wirken.</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>The default is 802.3ad, which runs LACP.</source>
        <translation>Die Vorgabe ist 802.3ad, das LACP spricht.</translation>
    </message>
    <message>
        <source>LACP system</source>
        <translation>LACP-System</translation>
    </message>
    <message>
        <source>Two switches that give the same one look like one to the far end.</source>
        <translation>Zwei Switches, die dasselbe angeben, erscheinen der Gegenseite als einer.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Bridges</translation>
    </message>
    <message>
        <source>A bridge is VLAN-aware if one of its ports names a VLAN.</source>
        <translation>Eine Bridge ist VLAN-fähig, wenn einer ihrer Ports ein VLAN nennt.</translation>
    </message>
    <message>
        <source>Untagged VLAN</source>
        <translation>VLAN ohne Tag</translation>
    </message>
    <message>
        <source>Tagged VLANs</source>
        <translation>VLANs mit Tag</translation>
    </message>
    <message>
        <source>Ids, or ranges such as 20-29.</source>
        <translation>IDs oder Bereiche wie 20-29.</translation>
    </message>
    <message>
        <source>Spanning tree</source>
        <translation>Spanning Tree</translation>
    </message>
    <message>
        <source>Needed where bridges form a loop.</source>
        <translation>Nötig, wo Bridges eine Schleife bilden.</translation>
    </message>
    <message>
        <source>VXLAN devices</source>
        <translation>VXLAN-Geräte</translation>
    </message>
    <message>
        <source>Make one a bridge&apos;s port for a layer-2 VNI.</source>
        <translation>Machen Sie eines zum Port einer Bridge, um ein Layer-2-VNI zu erhalten.</translation>
    </message>
    <message>
        <source>Local address</source>
        <translation>Lokale Adresse</translation>
    </message>
    <message>
        <source>Layer-3 VNI of</source>
        <translation>Layer-3-VNI von</translation>
    </message>
    <message>
        <source>The VRF that is routed through this VNI.</source>
        <translation>Das VRF, das durch dieses VNI geroutet wird.</translation>
    </message>
    <message>
        <source>Remote addresses</source>
        <translation>Entfernte Adressen</translation>
    </message>
    <message>
        <source>Only where no EVPN finds them.</source>
        <translation>Nur wo kein EVPN sie findet.</translation>
    </message>
    <message>
        <source>Suppress ARP and ND</source>
        <translation>ARP und ND unterdrücken</translation>
    </message>
    <message>
        <source>UDP port</source>
        <translation>UDP-Port</translation>
    </message>
    <message>
        <source>VRFs</source>
        <translation>VRFs</translation>
    </message>
    <message>
        <source>Routing tables of their own, each with its interfaces.</source>
        <translation>Eigene Routingtabellen, jede mit ihren Schnittstellen.</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>Schnittstellen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tagged interfaces on a port, a bond or a bridge.</source>
        <translation>Schnittstellen mit Tag auf einem Port, einem Bond oder einer Bridge.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Anycast gateways</source>
        <translation>Anycast-Gateways</translation>
    </message>
    <message>
        <source>Addresses that several routers have under one MAC address.</source>
        <translation>Adressen, die mehrere Router unter einer MAC-Adresse haben.</translation>
    </message>
    <message>
        <source>Remote address</source>
        <translation>Entfernte Adresse</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>VRF with %1</source>
        <translation>VRF mit %1</translation>
    </message>
    <message>
        <source>bond of %1</source>
        <translation>Bond aus %1</translation>
    </message>
    <message>
        <source>bridge between %1</source>
        <translation>Bridge zwischen %1</translation>
    </message>
    <message>
        <source>VLAN %1 on %2</source>
        <translation>VLAN %1 auf %2</translation>
    </message>
    <message>
        <source>VNI %1 from %2</source>
        <translation>VNI %1 von %2</translation>
    </message>
    <message>
        <source>GRE tunnel to %1</source>
        <translation>GRE-Tunnel zu %1</translation>
    </message>
    <message>
        <source>gateway on %1</source>
        <translation>Gateway auf %1</translation>
    </message>
    <message>
        <source>in the VRF %1</source>
        <translation>im VRF %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>VLAN %1 untagged</source>
        <translation>VLAN %1 ohne Tag</translation>
    </message>
    <message>
        <source>VLAN %1 tagged</source>
        <translation>VLAN %1 mit Tag</translation>
    </message>
    <message>
        <source>&apos;mpls&apos; needs &apos;ospf&apos;, whose routes it gives labels to.</source>
        <translation>&apos;mpls&apos; braucht &apos;ospf&apos;, dessen Routen es Labels gibt.</translation>
    </message>
    <message>
        <source>&apos;ip&apos;, &apos;bridge&apos; and &apos;sysctl&apos; commands that run inside the node before any daemon starts.</source>
        <translation>&apos;ip&apos;-, &apos;bridge&apos;- und &apos;sysctl&apos;-Befehle, die im Knoten laufen, bevor ein Daemon startet.</translation>
    </message>
    <message>
        <source>MPLS</source>
        <translation>MPLS</translation>
    </message>
    <message>
        <source>How labels are given to the routes that OSPF finds.</source>
        <translation>Wie die Routen, die OSPF findet, Labels erhalten.</translation>
    </message>
    <message>
        <source>Excluded lines</source>
        <translation>Ausgeschlossene Zeilen</translation>
    </message>
    <message>
        <source>%1 and %2 differ. Keep one of the two.</source>
        <translation>%1 und %2 unterscheiden sich. Behalten Sie eine der beiden.</translation>
    </message>
    <message>
        <source>What %1 sends to outside peers is not compared prefix by prefix: %2</source>
        <translation>Was %1 an externe Peers sendet, wird nicht Präfix für Präfix verglichen: %2</translation>
    </message>
    <message>
        <source>The twin has no router for: %1.</source>
        <translation>Der Zwilling hat keinen Router für: %1.</translation>
    </message>
    <message>
        <source>Have %1 announce what production has from it (routes: %L2, now: %L3)</source>
        <translation>%1 ankündigen lassen, was die Produktion von ihm hat (Routen: %L2, jetzt: %L3)</translation>
    </message>
    <message>
        <source>The table %1 is already in use.</source>
        <translation>Die Tabelle %1 wird bereits verwendet.</translation>
    </message>
    <message>
        <source>%1 already has VLAN %2.</source>
        <translation>%1 hat bereits VLAN %2.</translation>
    </message>
    <message>
        <source>The &apos;docker exec&apos; lines of %1 are taken as part of its start.</source>
        <translation>Die &apos;docker exec&apos;-Zeilen von %1 gelten als Teil seines Starts.</translation>
    </message>
    <message>
        <source>This FRR has no such line for EVPN</source>
        <translation>Dieses FRR hat für EVPN keine solche Zeile</translation>
    </message>
    <message>
        <source>%1 has the same MAC address there, so traffic may reach the wrong one.</source>
        <translation>%1 hat dort dieselbe MAC-Adresse, daher kann Verkehr den Falschen erreichen.</translation>
    </message>
    <message>
        <source>No answer: %1</source>
        <translation>Keine Antwort: %1</translation>
    </message>
    <message>
        <source>Nothing there.</source>
        <translation>Nichts vorhanden.</translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation>Nicht verstanden: %1</translation>
    </message>
    <message>
        <source>--parse needs --platform and --command, and no testbed.</source>
        <translation>--parse braucht --platform und --command, aber kein Testbed.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not show that topic.</source>
        <translation>&apos;%1&apos; zeigt dieses Thema nicht.</translation>
    </message>
    <message>
        <source>No device has a platform with a reader. The readers are %1.</source>
        <translation>Kein Gerät hat eine Plattform mit einem Leser. Die Leser sind %1.</translation>
    </message>
    <message>
        <source>There is no topic &apos;%1&apos;.</source>
        <translation>Es gibt kein Thema &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Saved the output of %1 of %2 devices in %3. Secrets in it are not masked.</source>
        <translation>Die Ausgabe von %1 von %2 Geräten wurde in %3 gespeichert. Geheimnisse darin sind nicht maskiert.</translation>
    </message>
    <message>
        <source>The testbed has no router whose platform has a reader.</source>
        <translation>Das Testbed hat keinen Router, für dessen Plattform es einen Leser gibt.</translation>
    </message>
    <message>
        <source>the time since %1</source>
        <translation>die Zeit seit %1</translation>
    </message>
    <message>
        <source>No difference in behaviour.</source>
        <translation>Kein Unterschied im Verhalten.</translation>
    </message>
    <message>
        <source>What differs:</source>
        <translation>Unterschiede:</translation>
    </message>
    <message>
        <source>The config differs on: %1.</source>
        <translation>Die Konfiguration unterscheidet sich auf: %1.</translation>
    </message>
    <message>
        <source>Links of %1 may be missing: %2</source>
        <translation>Verbindungen von %1 können fehlen: %2</translation>
    </message>
    <message>
        <source>Use only one of --parse, --save, --since and --topology.</source>
        <translation>Verwenden Sie nur eine der Optionen --parse, --save, --since und --topology.</translation>
    </message>
    <message>
        <source>--since compares every topic and VRF.</source>
        <translation>--since vergleicht alle Themen und VRFs.</translation>
    </message>
    <message>
        <source>--platform goes with --parse, --command with --parse or --save, and --out with --since.</source>
        <translation>--platform gehört zu --parse, --command zu --parse oder --save und --out zu --since.</translation>
    </message>
    <message>
        <source>Name a testbed or a folder of saved output, or a file with --parse.</source>
        <translation>Nennen Sie ein Testbed oder einen Ordner mit gespeicherter Ausgabe, oder mit --parse eine Datei.</translation>
    </message>
    <message>
        <source>Show devices&apos; interfaces, neighbours and routes, in the same words for every platform.</source>
        <translation>Schnittstellen, Nachbarn und Routen der Geräte zeigen, für jede Plattform in denselben Worten.</translation>
    </message>
    <message>
        <source>Only this device. It may be repeated.</source>
        <translation>Nur dieses Gerät. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>Only this topic, such as routes. It may be repeated.</source>
        <translation>Nur dieses Thema, etwa routes. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>Only this VRF.</source>
        <translation>Nur dieses VRF.</translation>
    </message>
    <message>
        <source>Save the devices&apos; output in this folder, which can then stand in for the testbed.</source>
        <translation>Die Ausgabe der Geräte in diesem Ordner speichern, der dann das Testbed vertreten kann.</translation>
    </message>
    <message>
        <source>Show what differs from the output saved in this folder.</source>
        <translation>Zeigen, was von der in diesem Ordner gespeicherten Ausgabe abweicht.</translation>
    </message>
    <message>
        <source>With --since, write review.html and review.json into this folder.</source>
        <translation>Mit --since review.html und review.json in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Print a topology file of the devices and their links, to write checks in.</source>
        <translation>Eine Topologiedatei der Geräte und ihrer Verbindungen ausgeben, um darin Prüfungen zu schreiben.</translation>
    </message>
    <message>
        <source>Read one command&apos;s output from a file, in place of a testbed.</source>
        <translation>Die Ausgabe eines Befehls aus einer Datei lesen, statt von einem Testbed.</translation>
    </message>
    <message>
        <source>The platform, for --parse.</source>
        <translation>Die Plattform, für --parse.</translation>
    </message>
    <message>
        <source>The command for --parse, or a further one to save. With --save it may be repeated.</source>
        <translation>Der Befehl für --parse oder ein weiterer, der gespeichert wird. Mit --save kann er wiederholt werden.</translation>
    </message>
    <message>
        <source>Print the records as JSON.</source>
        <translation>Die Datensätze als JSON ausgeben.</translation>
    </message>
    <message>
        <source>The answer does not give the session&apos;s address families.</source>
        <translation>Die Antwort nennt die Adressfamilien der Sitzung nicht.</translation>
    </message>
    <message>
        <source>The output is not JSON</source>
        <translation>Die Ausgabe ist kein JSON</translation>
    </message>
    <message>
        <source>This check reads what only FRR shows, and %1 runs %2. Use an &apos;exec&apos; check.</source>
        <translation>Diese Prüfung liest, was nur FRR zeigt, und auf %1 läuft %2. Verwenden Sie eine &apos;exec&apos;-Prüfung.</translation>
    </message>
    <message>
        <source>Not all could be read, which proves no absence: %1</source>
        <translation>Nicht alles war lesbar, daher ist kein Fehlen bewiesen: %1</translation>
    </message>
    <message>
        <source>Saved output cannot be changed.</source>
        <translation>Gespeicherte Ausgabe kann nicht geändert werden.</translation>
    </message>
    <message>
        <source>%1 has no folder for &apos;%2&apos;.</source>
        <translation>%1 hat keinen Ordner für &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; would be saved under one name.</source>
        <translation>&apos;%1&apos; und &apos;%2&apos; würden unter demselben Namen gespeichert.</translation>
    </message>
    <message>
        <source>A line needs a device&apos;s name and its platform.</source>
        <translation>Eine Zeile braucht den Namen eines Geräts und seine Plattform.</translation>
    </message>
    <message>
        <source>A reading needs either &apos;state&apos; or &apos;command&apos;.</source>
        <translation>Eine Abfrage braucht entweder &apos;state&apos; oder &apos;command&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not go with this kind of reading.</source>
        <translation>&apos;%1&apos; passt nicht zu dieser Art von Abfrage.</translation>
    </message>
    <message>
        <source>A topic that every platform has, in place of a command.</source>
        <translation>Ein Thema, das jede Plattform hat, anstelle eines Befehls.</translation>
    </message>
    <message>
        <source>For a topic. All VRFs, if left out.</source>
        <translation>Für ein Thema. Ohne Angabe alle VRFs.</translation>
    </message>
    <message>
        <source>Per platform</source>
        <translation>Je Plattform</translation>
    </message>
    <message>
        <source>What differs on some platforms.</source>
        <translation>Was auf manchen Plattformen anders ist.</translation>
    </message>
    <message>
        <source>Not saved on both sides, and so not compared on %1: %2.</source>
        <translation>Nicht auf beiden Seiten gespeichert und daher auf %1 nicht verglichen: %2.</translation>
    </message>
    <message>
        <source>These do not run FRR, so only sessions&apos; states and routes&apos; protocols and gateways are compared: %1.</source>
        <translation>Auf diesen läuft kein FRR, daher werden nur Sitzungszustände sowie Protokolle und Gateways der Routen verglichen: %1.</translation>
    </message>
    <message>
        <source>interfaces</source>
        <translation>Schnittstellen</translation>
    </message>
    <message>
        <source>IPv4 routes</source>
        <translation>IPv4-Routen</translation>
    </message>
    <message>
        <source>IPv6 routes</source>
        <translation>IPv6-Routen</translation>
    </message>
    <message>
        <source>adjacencies</source>
        <translation>Nachbarschaften</translation>
    </message>
    <message>
        <source>IS-IS adjacencies</source>
        <translation>IS-IS-Nachbarschaften</translation>
    </message>
    <message>
        <source>what is advertised</source>
        <translation>Ankündigungen</translation>
    </message>
    <message>
        <source>BGP paths</source>
        <translation>BGP-Pfade</translation>
    </message>
    <message>
        <source>Not read on %1: %2</source>
        <translation>Auf %1 nicht gelesen: %2</translation>
    </message>
    <message>
        <source>communities</source>
        <translation>Communitys</translation>
    </message>
    <message>
        <source>Not compared on %1: %2.</source>
        <translation>Auf %1 nicht verglichen: %2.</translation>
    </message>
    <message>
        <source>The device has no VRF &apos;%1&apos;.</source>
        <translation>Das Gerät hat kein VRF &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>other VRFs</source>
        <translation>andere VRFs</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a name of one plain word.</source>
        <translation>&apos;%1&apos; braucht einen Namen aus einem einfachen Wort.</translation>
    </message>
    <message>
        <source>The reader for %1 has no command for %2 here.</source>
        <translation>Der Leser für %1 hat hier keinen Befehl für %2.</translation>
    </message>
    <message>
        <source>Nothing shows which VRF each interface is in.</source>
        <translation>Nichts zeigt, in welchem VRF die Schnittstellen liegen.</translation>
    </message>
    <message>
        <source>The reader for %1 does not know the command &apos;%2&apos;.</source>
        <translation>Der Leser für %1 kennt den Befehl &apos;%2&apos; nicht.</translation>
    </message>
    <message>
        <source>The device printed nothing.</source>
        <translation>Das Gerät hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>This form of the output does not show enough.</source>
        <translation>Diese Form der Ausgabe zeigt nicht genug.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not show %2.</source>
        <translation>&apos;%1&apos; zeigt Folgendes nicht: %2.</translation>
    </message>
    <message>
        <source>The output is not JSON: %1</source>
        <translation>Die Ausgabe ist kein JSON: %1</translation>
    </message>
    <message>
        <source>The output states a total of %1, but lists %2.</source>
        <translation>Die Ausgabe nennt eine Summe von %1, listet aber %2 auf.</translation>
    </message>
    <message>
        <source>A way needs either &apos;lines&apos; or &apos;json&apos;.</source>
        <translation>Ein Leseweg braucht entweder &apos;lines&apos; oder &apos;json&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no field. A name of your own must start with &apos;_&apos;.</source>
        <translation>&apos;%1&apos; ist kein Feld. Ein eigener Name muss mit &apos;_&apos; beginnen.</translation>
    </message>
    <message>
        <source>This is no regular expression: %1</source>
        <translation>Das ist kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>A rule needs exactly one of: %1.</source>
        <translation>Eine Regel braucht genau eines von: %1.</translation>
    </message>
    <message>
        <source>There is no reader for the platform &apos;%1&apos;. The readers are %2; your own go in %3.</source>
        <translation>Für die Plattform &apos;%1&apos; gibt es keinen Leser. Die Leser sind %2; eigene gehören nach %3.</translation>
    </message>
    <message>
        <source>The output is not wholly understood, so it proves no absence:
%1</source>
        <translation>Die Ausgabe wurde nicht ganz verstanden und beweist daher kein Fehlen:
%1</translation>
    </message>
    <message>
        <source>The output seems cut short after: %1</source>
        <translation>Die Ausgabe scheint abgeschnitten nach: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value for %2</source>
        <translation>&apos;%1&apos; ist kein Wert für %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A record lacks %1: %2</source>
        <translation>Einem Datensatz fehlt %1: %2</translation>
    </message>
    <message>
        <source>The output does not show the topic %1.</source>
        <translation>Die Ausgabe zeigt das Thema %1 nicht.</translation>
    </message>
    <message>
        <source>There is no topic &apos;%1&apos;. The topics are %2.</source>
        <translation>Es gibt kein Thema &apos;%1&apos;. Die Themen sind %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can only be removed or replaced whole.</source>
        <translation>&apos;%1&apos; kann nur als Ganzes entfernt oder ersetzt werden.</translation>
    </message>
    <message>
        <source>%1 holds the output of &apos;%2&apos;, which is not that of &apos;%3&apos;.</source>
        <translation>%1 enthält die Ausgabe von &apos;%2&apos; und nicht die von &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>A knob with config lines, to hold against the config that is read.</source>
        <translation>Eine Einstellung mit Konfigurationszeilen, die mit der gelesenen Konfiguration verglichen werden.</translation>
    </message>
    <message>
        <source>The profile %1 has no &apos;config&apos;.</source>
        <translation>Das Profil %1 hat kein &apos;config&apos;.</translation>
    </message>
    <message>
        <source>%1 ran version %2, and now runs %3.</source>
        <translation>Auf %1 lief Version %2, jetzt läuft %3.</translation>
    </message>
    <message>
        <source>The output shows the VRF %1, and not %2.</source>
        <translation>Die Ausgabe zeigt das VRF %1 und nicht %2.</translation>
    </message>
</context>
<context>
    <name>labgate::TrustDialog</name>
    <message>
        <source>Python jobs</source>
        <translation>Python-Jobs</translation>
    </message>
    <message>
        <source>This code has changed since you trusted it</source>
        <translation>Dieser Code hat sich geändert, seit Sie ihm vertraut haben</translation>
    </message>
    <message>
        <source>Trust this project&apos;s Python code?</source>
        <translation>Dem Python-Code dieses Projekts vertrauen?</translation>
    </message>
    <message>
        <source>A Python job is a program that runs with all your rights. It can read your files and the testbed&apos;s credentials, and reach the network by itself. Trust it only if you know where it comes from.</source>
        <translation>Ein Python-Job ist ein Programm, das mit all Ihren Rechten läuft. Es kann Ihre Dateien und die Zugangsdaten des Testbeds lesen und selbst auf das Netz zugreifen. Vertrauen Sie ihm nur, wenn Sie wissen, woher es stammt.</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Der Code</translation>
    </message>
    <message>
        <source>&amp;Trust and run</source>
        <translation>&amp;Vertrauen und ausführen</translation>
    </message>
</context>
<context>
    <name>labgate::WelcomePage</name>
    <message>
        <source>Prove a network change on real routing software before you make it.</source>
        <translation>Weisen Sie eine Netzänderung auf echter Routing-Software nach, bevor Sie sie vornehmen.</translation>
    </message>
    <message>
        <source>Draw a lab on an empty canvas</source>
        <translation>Ein Lab auf leerer Fläche zeichnen</translation>
    </message>
    <message>
        <source>With a topology, a testbed or a plan</source>
        <translation>Mit Topologie, Testbed oder Plan</translation>
    </message>
    <message>
        <source>A topology, plan, job or parameters</source>
        <translation>Topologie, Plan, Job oder Parameter</translation>
    </message>
    <message>
        <source>Open a copy of an example</source>
        <translation>Kopie eines Beispiels öffnen</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>%1 (has unsaved changes)</source>
        <translation>%1 (hat ungespeicherte Änderungen)</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>Projekte, die Sie öffnen, erscheinen hier.</translation>
    </message>
    <message>
        <source>FRR configs</source>
        <translation>FRR-Konfigurationen</translation>
    </message>
    <message>
        <source>A folder of them</source>
        <translation>Ein Ordner davon</translation>
    </message>
    <message>
        <source>Running routers</source>
        <translation>Laufende Router</translation>
    </message>
    <message>
        <source>Through a testbed</source>
        <translation>Über ein Testbed</translation>
    </message>
    <message>
        <source>A .clab.yml file</source>
        <translation>Eine .clab.yml-Datei</translation>
    </message>
    <message>
        <source>A testbed file</source>
        <translation>Eine Testbed-Datei</translation>
    </message>
    <message>
        <source>Bring your own network</source>
        <translation>Eigenes Netz mitbringen</translation>
    </message>
    <message>
        <source>Compliance for a folder of backups</source>
        <translation>Compliance für einen Backup-Ordner</translation>
    </message>
</context>
<context>
    <name>labgate::Workspace</name>
    <message>
        <source>%1 is not a project: it has no topology.yaml, testbed.yaml, test_plan or compliance.</source>
        <translation>%1 ist kein Projekt: Es hat weder topology.yaml noch testbed.yaml, test_plan oder compliance.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have changes of your own.</source>
        <translation>%1 hat sich auf dem Datenträger geändert, und Sie haben eigene Änderungen.</translation>
    </message>
    <message>
        <source>Take the file&apos;s text</source>
        <translation>Text der Datei übernehmen</translation>
    </message>
    <message>
        <source>Save mine over it</source>
        <translation>Mit meinem überschreiben</translation>
    </message>
    <message>
        <source>Labgate ended last time with unsaved changes to %1.</source>
        <translation>Labgate endete zuletzt mit ungespeicherten Änderungen an %1.</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Which text is to stay?</source>
        <translation>Welcher Text soll bleiben?</translation>
    </message>
    <message>
        <source>Lines with − are only in the file on disk, and those with + only in yours.</source>
        <translation>Zeilen mit − stehen nur in der Datei auf der Platte, solche mit + nur in Ihrem Text.</translation>
    </message>
    <message>
        <source>Show the difference…</source>
        <translation>Unterschied zeigen…</translation>
    </message>
</context>
<context>
    <name>labgate::YamlDocument</name>
    <message>
        <source>The YAML text has an error. Correct it first.</source>
        <translation>Der YAML-Text hat einen Fehler. Korrigieren Sie ihn zuerst.</translation>
    </message>
</context>
<context>
    <name>labgate::YamlEditor</name>
    <message>
        <source>YAML text</source>
        <translation>YAML-Text</translation>
    </message>
    <message>
        <source>Tab indents. Ctrl+Tab leaves the editor.</source>
        <translation>Tab rückt ein. Strg+Tab verlässt den Editor.</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::Auditor</name>
    <message>
        <source>Collect state</source>
        <translation>Zustand sammeln</translation>
    </message>
    <message>
        <source>Compliance tests</source>
        <translation>Compliance-Tests</translation>
    </message>
    <message>
        <source>Collected from %1</source>
        <translation>Gesammelt von %1</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::CompliancePage</name>
    <message>
        <source>&amp;Run tests</source>
        <translation>Tests ausfüh&amp;ren</translation>
    </message>
    <message>
        <source>Run the &amp;selected test</source>
        <translation>Au&amp;sgewählten Test ausführen</translation>
    </message>
    <message>
        <source>&amp;Collect state</source>
        <translation>&amp;Zustand sammeln</translation>
    </message>
    <message>
        <source>Poll and save for &amp;offline runs</source>
        <translation>Für &amp;Offline-Läufe abfragen und speichern</translation>
    </message>
    <message>
        <source>Re&amp;port</source>
        <translation>&amp;Bericht</translation>
    </message>
    <message>
        <source>Add the starter rules</source>
        <translation>Startregeln hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Delete rule</source>
        <translation>Regel &amp;löschen</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>New test: &amp;must or must not contain</source>
        <translation>Neuer Test: &amp;muss oder darf nicht enthalten</translation>
    </message>
    <message>
        <source>New test: &amp;expression</source>
        <translation>Neuer Test: &amp;Ausdruck</translation>
    </message>
    <message>
        <source>New se&amp;lector</source>
        <translation>Neuer Sele&amp;ktor</translation>
    </message>
    <message>
        <source>New comm&amp;and</source>
        <translation>Neuer Be&amp;fehl</translation>
    </message>
    <message>
        <source>New seriali&amp;zer</source>
        <translation>Neuer Ser&amp;ialisierer</translation>
    </message>
    <message>
        <source>New &amp;name set</source>
        <translation>Neuer &amp;Namenssatz</translation>
    </message>
    <message>
        <source>New data so&amp;urce</source>
        <translation>Neue Daten&amp;quelle</translation>
    </message>
    <message>
        <source>New device &amp;facts</source>
        <translation>Neue &amp;Gerätedaten</translation>
    </message>
    <message>
        <source>Comply</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>State from</source>
        <translation>Zustand aus</translation>
    </message>
    <message>
        <source>No compliance rules yet</source>
        <translation>Noch keine Compliance-Regeln</translation>
    </message>
    <message>
        <source>Rules say what must be true of every device&apos;s config and state.
The starter rules cover NTP, AAA, logging, SNMP and BGP on FRR, IOS and EOS.</source>
        <translation>Regeln sagen, was für Konfiguration und Zustand jedes Geräts gelten muss.
Die Startregeln decken NTP, AAA, Logging, SNMP und BGP auf FRR, IOS und EOS ab.</translation>
    </message>
    <message>
        <source>There are no rules yet.</source>
        <translation>Es gibt noch keine Regeln.</translation>
    </message>
    <message>
        <source>The rules have mistakes, so nothing ran. %1</source>
        <translation>Die Regeln haben Fehler, daher wurde nichts ausgeführt. %1</translation>
    </message>
    <message>
        <source>Saved in %1. The files hold the devices&apos; secrets; git ignores them.</source>
        <translation>Gespeichert in %1. Die Dateien enthalten die Geheimnisse der Geräte; Git ignoriert sie.</translation>
    </message>
    <message>
        <source>Check saved confi&amp;gs…</source>
        <translation>Backups &amp;prüfen…</translation>
    </message>
    <message>
        <source>Choose the folder of configs</source>
        <translation>Ordner der Konfigurationen wählen</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::DevicesPane</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Gesammelt</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>Noch keine Geräte</translation>
    </message>
    <message>
        <source>Collect the state to see which devices there are.</source>
        <translation>Sammeln Sie den Zustand, um zu sehen, welche Geräte es gibt.</translation>
    </message>
    <message>
        <source>Picks %1 of the %2 devices of %3</source>
        <translation>Erfasst %1 der %2 Geräte von %3</translation>
    </message>
    <message>
        <source>Devices of %1: %2</source>
        <translation>Geräte von %1: %2</translation>
    </message>
    <message>
        <source>%1 (%2 fits too)</source>
        <translation>%1 (%2 passt auch)</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::MatrixView</name>
    <message>
        <source>Results by device and test</source>
        <translation>Ergebnisse nach Gerät und Test</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::NameSetPane</name>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::OriginBox</name>
    <message>
        <source>Where the state comes from</source>
        <translation>Woher der Zustand stammt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>The lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>The testbed</source>
        <translation>Testbed</translation>
    </message>
    <message>
        <source>The saved poll</source>
        <translation>Gespeicherte Abfrage</translation>
    </message>
    <message>
        <source>What was chosen is no longer there.</source>
        <translation>Das Ausgewählte ist nicht mehr vorhanden.</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::ParsingPane</name>
    <message>
        <source>The output to parse</source>
        <translation>Die zu parsende Ausgabe</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The template</source>
        <translation>Die Vorlage</translation>
    </message>
    <message>
        <source>The text to parse</source>
        <translation>Der zu parsende Text</translation>
    </message>
    <message>
        <source>Paste a device&apos;s output here, or collect the state.</source>
        <translation>Fügen Sie hier die Ausgabe eines Geräts ein, oder sammeln Sie den Zustand.</translation>
    </message>
    <message>
        <source>Try on</source>
        <translation>Testen auf</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::Previews</name>
    <message>
        <source>There is no device &apos;%1&apos;.</source>
        <translation>Es gibt kein Gerät &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::ResultsPane</name>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Run the tests to see every device against every test.</source>
        <translation>Führen Sie die Tests aus, um jedes Gerät gegen jeden Test zu sehen.</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Ausnahme gewähren</translation>
    </message>
    <message>
        <source>Run of %1</source>
        <translation>Lauf vom %1</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>since %1: %2</source>
        <translation>seit %1: %2</translation>
    </message>
    <message>
        <source>Unreachable (%1): %2</source>
        <translation>Nicht erreichbar (%1): %2</translation>
    </message>
    <message>
        <source>Hollow marks may be out of date. Run the tests again.</source>
        <translation>Hohle Zeichen sind vielleicht veraltet. Führen Sie die Tests erneut aus.</translation>
    </message>
    <message>
        <source>No result here</source>
        <translation>Hier kein Ergebnis</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts zu zeigen</translation>
    </message>
    <message>
        <source>The editor explains why it holds.</source>
        <translation>Der Editor erklärt, warum es gilt.</translation>
    </message>
    <message>
        <source>No other run</source>
        <translation>Kein anderer Lauf</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::RuleInspector</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Choose a rule to edit it</source>
        <translation>Wählen Sie eine Regel zum Bearbeiten</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::RuleList</name>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>Its selectors pick no device.</source>
        <translation>Seine Selektoren erfassen kein Gerät.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter rules by name or tag</source>
        <translation>Regeln nach Name oder Tag filtern</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 of %2 fail</source>
        <translation>%1 von %2 fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::RuleProject</name>
    <message>
        <source>It is no longer in the file.</source>
        <translation>Es steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken.</source>
        <translation>Der Name &apos;%1&apos; ist vergeben.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Its file cannot be read.</source>
        <translation>Seine Datei kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::StateTree</name>
    <message>
        <source>State as a tree</source>
        <translation>Zustand als Baum</translation>
    </message>
</context>
<context>
    <name>labgate::compliance::TestPane</name>
    <message>
        <source>The device to try the test on</source>
        <translation>Das Gerät, auf dem der Test versucht wird</translation>
    </message>
    <message>
        <source>no devices</source>
        <translation>keine Geräte</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>A Python expression. Ctrl+Space completes, and a click in the state inserts its path.</source>
        <translation>Ein Python-Ausdruck. Strg+Leertaste vervollständigt, und ein Klick in den Zustand fügt den Pfad ein.</translation>
    </message>
    <message>
        <source>Try on</source>
        <translation>Testen auf</translation>
    </message>
    <message>
        <source>Find in the state</source>
        <translation>Im Zustand suchen</translation>
    </message>
    <message>
        <source>No state yet</source>
        <translation>Noch kein Zustand</translation>
    </message>
    <message>
        <source>Collect it to browse it here,
and to see the verdict as you type.</source>
        <translation>Sammeln Sie ihn, um ihn hier zu durchsuchen
und das Urteil beim Tippen zu sehen.</translation>
    </message>
    <message>
        <source>Click a line of the config to require it.</source>
        <translation>Klicken Sie auf eine Zeile der Konfiguration, um sie zu verlangen.</translation>
    </message>
    <message>
        <source>Click a row to insert its path.</source>
        <translation>Klicken Sie auf eine Zeile, um ihren Pfad einzufügen.</translation>
    </message>
    <message>
        <source>The test&apos;s selectors leave it out.</source>
        <translation>Die Selektoren des Tests lassen es aus.</translation>
    </message>
    <message>
        <source>paired with %1</source>
        <translation>gepaart mit %1</translation>
    </message>
    <message>
        <source>Collect the state to see the verdict as you type.</source>
        <translation>Sammeln Sie den Zustand, um das Urteil beim Tippen zu sehen.</translation>
    </message>
    <message>
        <source>Add a line that must, or must not, be there.</source>
        <translation>Fügen Sie eine Zeile hinzu, die vorhanden sein muss oder nicht darf.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>labgate::graph::EditActions</name>
    <message>
        <source>Node name</source>
        <translation>Knotenname</translation>
    </message>
    <message>
        <source>Add node: %1</source>
        <translation>Knoten hinzufügen: %1</translation>
    </message>
    <message>
        <source>Click, or drag it onto the graph.</source>
        <translation>Klicken oder auf den Graphen ziehen.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Join in a shared segment</source>
        <translation>In gemeinsamem Segment verbinden</translation>
    </message>
    <message>
        <source>Peers the selected routers, or all of them.</source>
        <translation>Legt Peerings zwischen den ausgewählten oder allen Routern an.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select all nodes</source>
        <translation>Alle Knoten auswählen</translation>
    </message>
    <message>
        <source>To link two nodes, point at one and drag its + to the other.</source>
        <translation>Um zwei Knoten zu verbinden, zeigen Sie auf einen und ziehen sein + zum anderen.</translation>
    </message>
    <message>
        <source>Drag from one node to another. Esc cancels.</source>
        <translation>Ziehen Sie von einem Knoten zu einem anderen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>The routers now peer, and announce their loopbacks and host networks.</source>
        <translation>Die Router haben jetzt Peerings und kündigen ihre Loopbacks und Host-Netze an.</translation>
    </message>
    <message>
        <source>Set up %1</source>
        <translation>%1 einrichten</translation>
    </message>
    <message>
        <source>Puts the selected routers, or all of them, into one area.</source>
        <translation>Legt die ausgewählten Router, oder alle, in eine Area.</translation>
    </message>
    <message>
        <source>Peers their loopbacks in a full mesh, over OSPF.</source>
        <translation>Verbindet ihre Loopbacks vollvermascht, über OSPF.</translation>
    </message>
    <message>
        <source>These routers have that already.</source>
        <translation>Diese Router haben das bereits.</translation>
    </message>
    <message>
        <source>The routers now run OSPF on their loopbacks and on the links between them.</source>
        <translation>Die Router betreiben jetzt OSPF auf ihren Loopbacks und den Verbindungen untereinander.</translation>
    </message>
</context>
<context>
    <name>labgate::graph::GraphToolBar</name>
    <message>
        <source>Graph tools</source>
        <translation>Graph-Werkzeuge</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Zoom, labels and export</source>
        <translation>Zoom, Beschriftung und Export</translation>
    </message>
</context>
<context>
    <name>labgate::graph::GraphView</name>
    <message>
        <source>Topology graph</source>
        <translation>Topologiegraph</translation>
    </message>
    <message>
        <source>The arrow keys go from node to node, and [ and ] through a node&apos;s links.</source>
        <translation>Die Pfeiltasten gehen von Knoten zu Knoten, [ und ] durch die Links eines Knotens.</translation>
    </message>
</context>
<context>
    <name>labgate::graph::LabMenu</name>
    <message>
        <source>Trace path from %1 to %2</source>
        <translation>Pfad von %1 zu %2 verfolgen</translation>
    </message>
    <message>
        <source>Undo all faults</source>
        <translation>Alle Störungen aufheben</translation>
    </message>
    <message>
        <source>Once the lab is running:</source>
        <translation>Sobald das Lab läuft:</translation>
    </message>
    <message>
        <source>Open console</source>
        <translation>Konsole öffnen</translation>
    </message>
    <message>
        <source>Trace path to…</source>
        <translation>Pfad verfolgen zu…</translation>
    </message>
    <message>
        <source>Choose the node to trace to. Esc cancels.</source>
        <translation>Wählen Sie den Zielknoten. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Start node</source>
        <translation>Knoten starten</translation>
    </message>
    <message>
        <source>Stop node</source>
        <translation>Knoten anhalten</translation>
    </message>
    <message>
        <source>Bring link up</source>
        <translation>Link einschalten</translation>
    </message>
    <message>
        <source>Take link down</source>
        <translation>Link abschalten</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>Paketverlust</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Mitschnitt</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>Auf %1 starten</translation>
    </message>
    <message>
        <source>Stop on %1</source>
        <translation>Auf %1 beenden</translation>
    </message>
</context>
<context>
    <name>labgate::graph::ViewActions</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Fit to view</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Shade what no test covers</source>
        <translation>Ungetestetes schattieren</translation>
    </message>
    <message>
        <source>Export graph as SVG…</source>
        <translation>Graph als SVG exportieren…</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG-Bilder (*.svg)</translation>
    </message>
    <message>
        <source>Export graph as PNG…</source>
        <translation>Graph als PNG exportieren…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Arrange automatically</source>
        <translation>Automatisch anordnen</translation>
    </message>
    <message>
        <source>Arrange left to right</source>
        <translation>Von links nach rechts anordnen</translation>
    </message>
    <message>
        <source>Arrange in tiers</source>
        <translation>In Ebenen anordnen</translation>
    </message>
    <message>
        <source>Arrange organically</source>
        <translation>Organisch anordnen</translation>
    </message>
    <message>
        <source>Arrange in a circle</source>
        <translation>Im Kreis anordnen</translation>
    </message>
    <message>
        <source>Arrange in a grid</source>
        <translation>Im Raster anordnen</translation>
    </message>
    <message>
        <source>Label links with interfaces</source>
        <translation>Links mit Schnittstellen beschriften</translation>
    </message>
    <message>
        <source>Label links with addresses</source>
        <translation>Links mit Adressen beschriften</translation>
    </message>
    <message>
        <source>No link labels</source>
        <translation>Keine Link-Beschriftung</translation>
    </message>
    <message>
        <source>Export graph</source>
        <translation>Graph exportieren</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
</context>
<context>
    <name>labgate::theme::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close find</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
</context>
</TS>
