#include "Translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <utility>

namespace labgate {
namespace {

thread_local bool isTranslating = false;

class ThreadTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *text, const char *disambiguation, int count) const override
    {
        return isTranslating ? QTranslator::translate(context, text, disambiguation, count) : QString();
    }
};

bool install(const QString &catalogue, const QString &folder)
{
    auto *translator = new ThreadTranslator(QCoreApplication::instance());
    return translator->load(QLocale(), catalogue, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations()
{
    // Qt's own buttons in a language that Labgate lacks would only make a mixture.
    isTranslating = QLocale().language() != QLocale::English && install("labgate", ":/translations");
    if (isTranslating)
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

Language::Language(Choice choice) : m_wasTranslating(std::exchange(isTranslating, choice == OfUser)) {}

Language::~Language()
{
    isTranslating = m_wasTranslating;
}

} // namespace labgate
