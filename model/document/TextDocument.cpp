#include "TextDocument.h"

#include "TextState.h"
#include "core/system/Files.h"

#include <QDir>

namespace labgate {
namespace {

QString absolute(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

TextDocument::TextDocument(QUndoStack *sharedStack, QObject *parent)
    : TextDocument([=](TextDocument &self) { return new TextState(self, defaultRecoveryFolder(), sharedStack); },
                   parent)
{
}

TextDocument::TextDocument(const std::function<TextState *(TextDocument &)> &makeState, QObject *parent)
    : QObject(parent), m_state(makeState(*this))
{
}

TextDocument::~TextDocument()
{
    blockSignals(true);
    m_state->ownStack.blockSignals(true);
    if (m_state->storing.isActive())
        m_state->store();
}

TextState &TextDocument::readState() const
{
    m_state->read();
    return *m_state;
}

Result<> TextDocument::open(const QString &path)
{
    const auto text = LABGATE_GET(readText(path));
    m_state->load(absolute(path), text);
    return {};
}

Result<> TextDocument::openOrStart(const QString &path)
{
    if (QFileInfo::exists(path))
        return open(path);
    m_state->load(absolute(path), {});
    return {};
}

void TextDocument::close()
{
    m_state->load({}, {});
}

bool TextDocument::isOpen() const
{
    return !m_state->path.isEmpty();
}

QString TextDocument::path() const
{
    return m_state->path;
}

QString TextDocument::folder() const
{
    return isOpen() ? QFileInfo(path()).path() : QString();
}

const QString &TextDocument::text() const
{
    return m_state->text;
}

QUndoStack *TextDocument::undoStack() const
{
    return &m_state->undoStack;
}

void TextDocument::editText(int begin, int length, const QString &replacement)
{
    m_state->push(tr("Typing"), {.text = {begin, text().mid(begin, length), replacement}, .isKeystroke = true}, {});
}

void TextDocument::replaceText(const QString &description, const QString &text, const QString &mergeKey)
{
    m_state->push(description, {TextChange::between(m_state->text, text)}, mergeKey);
}

bool TextDocument::isModified() const
{
    return m_state->text != m_state->savedText || !m_state->lastSeenOnDisk;
}

Result<> TextDocument::save(Overwrite overwrite)
{
    if (overwrite == Overwrite::Refuse && isChangedOnDisk() && QFileInfo::exists(path()))
        return Error{tr("%1 was changed by another program since it was opened.").arg(path())};
    return m_state->saveTo(path());
}

Result<> TextDocument::saveAs(const QString &path)
{
    return m_state->saveTo(absolute(path));
}

bool TextDocument::isChangedOnDisk() const
{
    const auto onDisk = m_state->textOnDisk();
    return isOpen() && (!onDisk || *onDisk != m_state->savedText);
}

Result<> TextDocument::reload()
{
    const auto onDisk = LABGATE_GET(readText(path()));
    m_state->markSaved(onDisk);
    replaceText(tr("Reload"), onDisk);
    m_state->undoStack.setClean();
    m_state->noteModification();
    return {};
}

bool TextDocument::hasRecovery() const
{
    return m_state->recoverable.has_value();
}

void TextDocument::recover()
{
    if (const auto recovered = std::exchange(m_state->recoverable, std::nullopt))
        replaceText(tr("Recover unsaved changes"), *recovered);
}

void TextDocument::discardRecovery()
{
    m_state->recoverable.reset();
    m_state->store();
}

void TextDocument::readNamedFilesAgain()
{
    m_state->m_isRead = false;
    m_state->announce();
}

} // namespace labgate
