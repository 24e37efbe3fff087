#include "DraftViews.h"

#include "core/Tr.h"
#include "widgets/theme/Dialogs.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

namespace labgate {

using theme::Tone;

class QuestionList::Row : public QWidget
{
public:
    Row(const ImportQuestion &question, QuestionList &list)
        : m_list(list), m_id(question.id), m_icon(new theme::IconView({}, 16)), m_text(theme::paragraph()),
          m_hint(theme::paragraph({}, Tone::Muted)), m_choices(question.choices.size() > 1 ? new QComboBox : nullptr)
    {
        auto *name = new theme::Label(question.id);
        name->setFont(theme::scaledFont(1, QFont::DemiBold));
        if (m_choices) {
            m_choices->setEditable(true);
            m_choices->setInsertPolicy(QComboBox::NoInsert);
            connect(m_choices, &QComboBox::activated, this, [this] { commit(); });
        }
        m_edit = m_choices ? m_choices->lineEdit() : new QLineEdit;
        theme::named(m_edit, "answer:" + question.id, question.id + ": " + question.text);
        m_edit->setText(m_answer = question.answer);
        connect(m_edit, &QLineEdit::editingFinished, this, [this] { commit(); });
        if (question.takesFile)
            offerFiles();

        QBoxLayout *head = theme::row({.spacing = 6}, {m_icon, {name, 1}});
        QBoxLayout *body = theme::column({.margins = {22, 0, 0, 0}, .spacing = 4},
                                         {m_text, m_choices ? static_cast<QWidget *>(m_choices) : m_edit, m_hint});
        theme::column({.in = this, .spacing = 3}, {head, body});
        m_hint->setObjectName("hint:" + question.id);
        m_hint->setFont(theme::scaledFont(0.92));
    }

    void showState(const ImportQuestion &question)
    {
        const bool isWrong = !question.problem.isEmpty();
        const bool isGuessed = question.answer.isEmpty() && !question.isOpen();
        m_text->setText(question.text);
        m_edit->setPlaceholderText(question.guess);
        if (m_choices && !m_choices->view()->isVisible()) {
            const QSignalBlocker quiet(m_choices);
            const QString typed = m_edit->text();
            m_choices->clear();
            m_choices->addItems(question.choices);
            m_choices->setCurrentIndex(int(question.choices.indexOf(typed)));
            m_edit->setText(typed);
        }
        m_icon->setIcon(isWrong             ? theme::outcomeIcon(Outcome::Failed)
                        : question.isOpen() ? theme::icon("warning", Tone::Error)
                        : isGuessed         ? theme::icon("info", Tone::Accent)
                                            : theme::outcomeIcon(Outcome::Passed));
        m_hint->setTone(isWrong ? Tone::Failed : Tone::Muted);
        m_hint->setText(isWrong     ? question.problem
                        : isGuessed ? tr("The grey text is used unless you enter %1.").arg(question.form)
                                    : tr("Enter %1.").arg(question.form));
    }

    void setAnswer(const QString &answer)
    {
        m_edit->setText(answer);
        commit();
    }

    void commit()
    {
        if (const QString typed = m_edit->text().trimmed(); typed != m_answer)
            emit m_list.answered(m_id, m_answer = typed);
    }

private:
    void offerFiles()
    {
        QAction *browse = m_edit->addAction(theme::icon("open", Tone::Muted), QLineEdit::TrailingPosition);
        browse->setText(tr("Choose a saved table"));
        connect(browse, &QAction::triggered, this, [this, browse] {
            theme::chooseFile(this, theme::FileChoice::Open, browse->text(), {}, tr("JSON (*.json);;All files (*)"),
                              [this](const QString &path) { setAnswer(path); });
        });
    }

    QuestionList &m_list;
    const QString m_id;
    QString m_answer;
    theme::IconView *m_icon;
    theme::Label *m_text;
    theme::Label *m_hint;
    QComboBox *m_choices;
    QLineEdit *m_edit = nullptr;
};

QuestionList::QuestionList()
{
    setObjectName("questions");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    theme::column({.in = widget(), .margins = {4, 12, 12, 12}, .spacing = 16}, {theme::Gap{}});
}

void QuestionList::showQuestions(const std::vector<ImportQuestion> &questions)
{
    // Guesses past this many stay as they are; the report lists them.
    constexpr qsizetype mostRows = 300;
    auto *column = static_cast<QVBoxLayout *>(widget()->layout());
    QHash<QString, Row *> gone = m_rows;
    // A row keeps its place, so that nothing moves under the hand. Open questions come first.
    for (const bool open : {true, false}) {
        for (const ImportQuestion &question : questions) {
            if (question.isOpen() != open || (!m_rows.contains(question.id) && m_rows.size() >= mostRows && !open))
                continue;
            Row *&row = m_rows[question.id];
            if (!row)
                column->insertWidget(column->count() - 1, row = new Row(question, *this));
            row->showState(question);
            gone.remove(question.id);
        }
    }
    for (auto row = gone.begin(); row != gone.end(); ++row) {
        m_rows.remove(row.key());
        (*row)->hide();
        (*row)->deleteLater();
    }
}

void QuestionList::setAnswer(const QString &id, const QString &answer)
{
    if (Row *row = m_rows.value(id))
        row->setAnswer(answer);
}

void QuestionList::commit()
{
    for (Row *row : m_rows.values())
        row->commit();
}

NoteView::NoteView(const QString &name)
{
    setObjectName(name);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    viewport()->setAutoFillBackground(false);
}

int NoteView::showNotes(const std::vector<ImportNote> &notes, const QList<ImportNote::Kind> &kinds)
{
    const QString muted = theme::color(Tone::Muted).name();
    QString html;
    int count = 0;
    for (const ImportNote::Kind kind : kinds) {
        QString rows;
        QString subject;
        for (const ImportNote &note : notes) {
            if (note.kind != kind)
                continue;
            ++count;
            const bool isNew = std::exchange(subject, note.subject) != note.subject;
            const QString shown = isNew ? note.subject.toHtmlEscaped().replace('-', QChar(0x2011)) : QString();
            rows += QString("<tr><td width='28%' style='font-weight:600'>") + shown + "</td><td width='72%'>" +
                    note.text.toHtmlEscaped() + "</td></tr>";
        }
        if (!rows.isEmpty() && kinds.size() > 1)
            html += QString("<p style='color:%1; margin:10px 0 2px 4px'>%2</p>")
                        .arg(muted, headingOf(kind).toHtmlEscaped());
        html += rows.isEmpty()
                    ? QString()
                    : "<table width='100%' cellspacing='0' cellpadding='4' style='margin-top:4px'>" + rows + "</table>";
    }
    setHtml(html);
    return count;
}

LimitList::LimitList()
{
    theme::named(this, "limits", Tr::tr("Excluded lines"));
    setHeaderHidden(true);
    setColumnCount(2);
    setSelectionMode(QAbstractItemView::NoSelection);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

void LimitList::showLimits(const LabLimits &limits)
{
    m_isAllExcluded = std::ranges::none_of(limits, &QString::isEmpty, &LabLimit::name);
    clear();
    QHash<QString, QTreeWidgetItem *> groups;
    for (const LabLimit &limit : limits) {
        QTreeWidgetItem *&group = groups[limit.name];
        if (!group) {
            group =
                new QTreeWidgetItem(this, {limit.name.isEmpty() ? limit.reason : limit.name + "  –  " + limit.reason});

            group->setToolTip(0, theme::plainToolTip(group->text(0)));
            group->setFirstColumnSpanned(true);
        }
        auto *line = new QTreeWidgetItem(
            group, {limit.place.contains(limit.node) ? limit.place : limit.node + ' ' + limit.place, limit.text});
        line->setForeground(0, theme::color(Tone::Muted));
        line->setFont(1, theme::monospaceFont());
        line->setToolTip(1, theme::plainToolTip(limit.format()));
    }
    constexpr int mostShownAtOnce = 6;
    for (QTreeWidgetItem *group : std::as_const(groups))
        group->setExpanded(group->childCount() <= mostShownAtOnce);
}

} // namespace labgate
