#pragma once

namespace labgate {

/// Loads Labgate's catalogue and Qt's for the user's language. From then on the calling thread translates, and no
/// other does. So what a worker puts into a result is English, like the files that keep it.
void installTranslations();

/// Whether this thread translates, for as long as the object lives.
class Language
{
public:
    enum Choice { OfUser, OfFiles };

    explicit Language(Choice choice);
    Language(const Language &) = delete;
    ~Language();

private:
    bool m_wasTranslating;
};

} // namespace labgate
