#include "PlanBench.h"

#include <QTableView>
#include <QTreeWidget>

namespace labgate::test {
namespace {

QString nameOfRow(const QAbstractItemModel &model, int row)
{
    return (model.index(row, 0).data().toString() + ' ' + model.index(row, 1).data().toString()).trimmed();
}

} // namespace

void PlanBench::openProject(const QMap<QString, QByteArray> &files)
{
    for (const auto &[name, content] : files.asKeyValueRange())
        putFile(path(name), content);
    window().open(path({}));
    trigger("mode.plan");
}

void PlanBench::pickJob(const QString &action, const QString &words)
{
    trigger(action);
    type("jobFilter", words);
    clickButton("Choose");
    QTest::qWait(1);
}

QModelIndex PlanBench::outlineRow(const QString &text) const
{
    const QAbstractItemModel *model = widget<QTreeView>("planOutline")->model();
    const QModelIndexList rows =
        model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive);
    if (rows.isEmpty())
        qFatal("The outline has no '%s', but:\n%s", qPrintable(text), qPrintable(linesOf("planOutline")));
    return rows.first();
}

void PlanBench::clickInOutline(const QString &text)
{
    QTest::qWait(1);
    auto *view = widget<QTreeView>("planOutline");
    view->scrollTo(outlineRow(text));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(outlineRow(text)).center());
    QTest::qWait(1);
}

QString PlanBench::statusOf(const QString &text)
{
    QTest::qWait(1);
    return outlineRow(text).data(Qt::AccessibleDescriptionRole).toString();
}

QStringList PlanBench::candidates(bool onlyTicked) const
{
    const QAbstractItemModel &model = *widget<QTableView>("candidates")->model();
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (!onlyTicked || model.index(row, 0).data(Qt::CheckStateRole).toInt() == Qt::Checked)
            names << nameOfRow(model, row);
    }
    return names;
}

QModelIndex PlanBench::candidate(const QString &row, const QString &column) const
{
    const QAbstractItemModel &model = *widget<QTableView>("candidates")->model();
    for (int section = 0; section < model.columnCount(); ++section) {
        if (model.headerData(section, Qt::Horizontal) == column)
            return model.index(int(candidates().indexOf(row)), section);
    }
    return {};
}

void PlanBench::clickTick(const QString &row)
{
    auto *view = widget<QTableView>("candidates");
    const QRect cell = view->visualRect(candidate(row, "Device"));
    if (cell.isEmpty())
        qFatal("There is no row '%s', but: %s", qPrintable(row), qPrintable(candidates().join(", ")));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
}

void PlanBench::clickCandidate(const QString &row, const QString &column)
{
    auto *view = widget<QTableView>("candidates");
    view->setFocus();
    view->scrollTo(candidate(row, column));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(candidate(row, column)).center());
}

QString PlanBench::cell(const QString &row, const QString &column) const
{
    return candidate(row, column).data().toString();
}

QString PlanBench::linesOf(const QString &name) const
{
    return rowsOf(*widget<QTreeView>(name)->model(), " | ").join('\n');
}

} // namespace labgate::test
