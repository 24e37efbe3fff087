#include "ParameterDocument.h"

#include "document/TextState.h"
#include "jobs/parameters/Comparison.h"

#include <QRegularExpression>

namespace labgate {
namespace {

std::shared_ptr<const Json> shared(Json value)
{
    return std::make_shared<const Json>(std::move(value));
}

/// A record keeps to the fields that it has.
Json updated(const Json &stated, const Json &seen)
{
    if (!stated.is_object() || !seen.is_object())
        return seen;
    Json record = stated;
    for (auto &field : record.get_object()) {
        if (const Json *now = seen.get_object().if_contains(field.key()))
            field.value() = *now;
    }
    return record;
}

/// From "line:column: message".
Diagnostic problemIn(const QString &text, const QString &message)
{
    static const QRegularExpression place(R"(^(\d+):(\d+): )");
    const QRegularExpressionMatch match = place.match(message);
    const int line = std::max(1, match.captured(1).toInt());
    const int column = std::max(1, match.captured(2).toInt());
    qsizetype offset = 0;
    for (int passed = 1; passed < line; ++passed)
        offset = text.indexOf('\n', offset) + 1;
    const int begin = int(std::clamp<qsizetype>(offset + column - 1, 0, std::max<qsizetype>(0, text.size() - 1)));
    return {Severity::Error,
            {begin, int(std::min<qsizetype>(begin + 1, text.size())), line, column},
            message.sliced(match.capturedLength())};
}

} // namespace

class ParameterDocument::State final : public TextState
{
public:
    using TextState::TextState;

    Result<> saveTo(const QString &target) override
    {
        static_cast<ParameterDocument &>(document).keepUnticked();
        return TextState::saveTo(target);
    }

    std::shared_ptr<const Json> parameters;
    std::vector<Diagnostic> problems;
    /// A text that is about to come, and what it means.
    std::pair<QString, std::shared_ptr<const Json>> readAhead;

private:
    void parse() override
    {
        parameters = nullptr;
        problems.clear();
        if (const auto [expected, meaning] = std::exchange(readAhead, {}); meaning && expected == text)
            parameters = meaning;
        if (parameters || (text.isEmpty() && (isUnborn || path.isEmpty())))
            return;
        if (auto parsed = parseParameters(text.toUtf8()))
            parameters = shared(std::move(*parsed));
        else
            problems = {problemIn(text, parsed.error().message)};
    }
};

ParameterDocument::ParameterDocument(const ParameterStore &store, QString testId, QUndoStack *sharedStack)
    : TextDocument([=](TextDocument &self) { return new State(self, defaultRecoveryFolder(), sharedStack); }, nullptr),
      m_store(store.verbatim()), m_testId(std::move(testId))
{
    connect(this, &TextDocument::changed, this, &ParameterDocument::rebuild);
}

Result<> ParameterDocument::load()
{
    const auto file = LABGATE_GET(m_store.path(m_testId));
    loadCandidates();
    return openOrStart(file);
}

void ParameterDocument::loadCandidates()
{
    std::optional<Learned> learned = m_store.learned(m_testId);
    m_sources.learned = learned ? shared(std::move(learned->candidates)) : nullptr;
}

std::shared_ptr<const Json> ParameterDocument::parameters() const
{
    return current<State>().parameters;
}

std::vector<Diagnostic> ParameterDocument::problems() const
{
    return current<State>().problems;
}

bool ParameterDocument::isAsLearned() const
{
    return parameters() && m_sources.learned &&
           isSame(JsonView(*parameters())["devices"].value(), JsonView(*m_sources.learned)["devices"].value());
}

void ParameterDocument::rebuild()
{
    m_sources.file = parameters();
    m_table = std::make_shared<ParameterTable>(m_sources);
    emit tableChanged();
}

void ParameterDocument::setArchetype(std::optional<Archetype> archetype)
{
    if (std::exchange(m_sources.archetype, archetype) != archetype && isOpen())
        rebuild();
}

void ParameterDocument::setCurrent(const std::shared_ptr<const CurrentState> &current)
{
    if (std::exchange(m_sources.current, current) != current)
        rebuild();
}

void ParameterDocument::beginLearning()
{
    m_handWritten.clear();
    for (const ParameterRow &row : m_table->rows()) {
        if (row.inFile && !row.learned)
            m_handWritten << row.path;
    }
    const bool isKnown = parameters() || m_sources.learned;
    const Json candidates = overlaid(parameters().get(), m_sources.learned.get());
    m_beforeLearning = isKnown ? shared(overlaid(&candidates, parameters().get())) : nullptr;
}

void ParameterDocument::endLearning()
{
    loadCandidates();
    m_sources.earlier = std::exchange(m_beforeLearning, nullptr);
    // What is gone keeps its row for now. All else is ticked again as it was just learned.
    m_sources.remembered =
        m_sources.earlier ? shared(overlaid(m_sources.earlier.get(), m_sources.learned.get())) : nullptr;
    m_sources.current = nullptr;
    if (!isModified() && isChangedOnDisk())
        m_state->warnOf(reload());
    rebuild();
}

// An entry that was written by hand is no candidate yet, and would be lost with the window.
void ParameterDocument::keepUnticked()
{
    std::vector<RowEdit> strays;
    for (const ParameterRow &row : m_table->rows()) {
        if (!row.inFile && !row.learned && (!row.earlier || m_handWritten.contains(row.path)))
            strays.push_back({&row, row.value()});
    }
    if (strays.empty() || !parameters())
        return;
    Learned learned = m_store.learned(m_testId).value_or(Learned());
    learned.wasCurated = true;
    learned.candidates = withEdits(&learned.candidates, nullptr, strays);
    m_state->warnOf(m_store.saveLearned(m_testId, learned));
}

Result<> ParameterDocument::become(const QString &description, const Json &after, const QString &mergeKey)
{
    if (!problems().empty())
        return badInput(tr("The JSON text has an error. Correct it first."));
    const auto before = parameters();
    const QString rewritten =
        before ? rewriteJson(text(), *before, after) : QString::fromLatin1(formatParameters(after));
    auto meaning = parseParameters(rewritten.toUtf8());
    if (!meaning || !isSame(*meaning, after))
        return Error{tr("This edit cannot be made in the table. Make it in the JSON text.")};
    current<State>().readAhead = {rewritten, shared(std::move(*meaning))};
    replaceText(description, rewritten, mergeKey);
    return {};
}

Result<> ParameterDocument::edit(const QString &description, const std::vector<RowEdit> &edits)
{
    if (edits.empty())
        return {};
    if (m_sources.file != parameters())
        return Error{tr("The text has changed meanwhile. Try again.")};
    const std::shared_ptr<const ParameterTable> holder = m_table;
    if (!m_sources.remembered) {
        m_sources.remembered = parameters();
    } else {
        // Rows that were typed or edited since.
        const auto isUnlike = [](const RowEdit &edit) {
            return edit.row->inFile && (!edit.row->remembered || *edit.row->remembered != *edit.row->inFile);
        };
        if (std::ranges::any_of(edits, isUnlike))
            m_sources.remembered = shared(overlaid(m_sources.remembered.get(), parameters().get()));
    }
    return become(description, withEdits(parameters().get(), m_sources.remembered.get(), edits));
}

Result<> ParameterDocument::setTicked(const std::vector<int> &rows, bool isTicked)
{
    std::vector<RowEdit> edits;
    for (const int position : rows) {
        const ParameterRow &row = m_table->rows().at(size_t(position));
        if ((row.inFile != nullptr) != isTicked)
            edits.push_back({&row, isTicked ? std::optional(row.value()) : std::nullopt});
    }
    const QString what = edits.size() == 1 ? m_table->object(*edits.front().row) : tr("%1 rows").arg(edits.size());
    return edit(isTicked ? tr("Tick %1").arg(what) : tr("Untick %1").arg(what), edits);
}

Result<> ParameterDocument::tickOnly(const std::vector<int> &rows)
{
    std::vector<RowEdit> edits;
    for (const ParameterRow &row : m_table->rows()) {
        const bool isWanted = std::ranges::binary_search(rows, int(&row - m_table->rows().data()));
        if ((row.inFile != nullptr) != isWanted)
            edits.push_back({&row, isWanted ? std::optional(row.value()) : std::nullopt});
    }
    return edit(tr("Tick only the selection"), edits);
}

Result<> ParameterDocument::setCell(int row, const QString &field, const QString &text)
{
    const ParameterRow &edited = m_table->rows().at(size_t(row));
    const auto typed = LABGATE_GET(typedLike(text, ParameterTable::cell(edited, field)));
    Json value = edited.value();
    (value.is_object() ? value.get_object()[field.toStdString()] : value) = typed;
    return edit(tr("Edit %1").arg(m_table->object(edited)), {{&edited, value}});
}

Result<> ParameterDocument::takeCurrent(const std::vector<int> &rows)
{
    std::vector<RowEdit> edits;
    for (const int position : rows) {
        const ParameterRow &row = m_table->rows().at(size_t(position));
        const Standing now = m_table->now(row);
        const bool wasRead = now.kind != Standing::Kind::Unknown;
        const Standing::Kind kind = wasRead ? now.kind : m_table->lastLearning(row).kind;
        if (!row.inFile)
            continue;
        if (kind == Standing::Kind::Gone)
            edits.push_back({&row, std::nullopt});
        else if (kind == Standing::Kind::Different)
            edits.push_back({&row, updated(*row.inFile, wasRead ? *row.current : *row.learned)});
    }
    return edit(tr("Take current values"), edits);
}

JsonObject ParameterDocument::knobs() const
{
    JsonObject knobs;
    if (const auto all = parameters()) {
        for (const auto &[key, value] : all->get_object()) {
            if (!value.is_structured())
                knobs.emplace(key, value);
        }
    }
    return knobs;
}

Result<> ParameterDocument::setKnobs(const JsonObject &knobs, const QString &mergeKey)
{
    const auto before = parameters() ? parameters() : shared(JsonObject{{"devices", JsonObject()}});
    JsonObject after;
    const auto addNew = [&] {
        for (const auto &[key, value] : knobs) {
            if (!before->get_object().contains(key))
                after.emplace(key, value);
        }
    };
    for (const auto &[key, value] : before->get_object()) {
        if (key == "devices")
            addNew();
        if (value.is_structured() || knobs.contains(key))
            after.emplace(key, value.is_structured() ? value : knobs.at(key));
    }
    addNew();
    return become(tr("Edit a knob"), after, mergeKey);
}

} // namespace labgate
