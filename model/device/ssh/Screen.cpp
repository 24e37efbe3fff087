#include "Screen.h"

#include <algorithm>

namespace labgate {

void Screen::feed(QByteArrayView bytes)
{
    const auto isControl = [](char byte) { return uchar(byte) < ' ' && byte != '\t'; };
    for (auto next = bytes.begin(); next != bytes.end();) {
        if (m_state == State::Text && m_cursor == m_text.size() && !isControl(*next)) {
            const auto end = std::find_if(next, bytes.end(), isControl);
            m_text.append(next, end - next);
            m_cursor = m_text.size();
            next = end;
            continue;
        }
        const char byte = *next++;
        switch (m_state) {
        case State::Text:
            put(byte);
            break;
        case State::Escape:
            m_argument = 0;
            m_state = byte == '['                  ? State::ControlSequence
                      : byte == '(' || byte == ')' ? State::EscapeArgument
                                                   : State::Text;
            break;
        case State::EscapeArgument:
            m_state = State::Text;
            break;
        case State::ControlSequence:
            if (byte >= '0' && byte <= '9')
                m_argument = std::min(m_argument * 10 + (byte - '0'), 9999);
            else if (byte >= '@')
                endControlSequence(byte);
            break;
        }
    }
}

void Screen::put(char byte)
{
    if (byte == '\n') {
        // Blanks that only wiped something out, such as a pager's marker, are not part of the line.
        while (m_wasOverwritten && m_text.size() > m_lineStart && m_text.back() == ' ')
            m_text.chop(1);
        m_text += '\n';
        m_lineStart = m_cursor = m_text.size();
        m_wasOverwritten = false;
    } else if (byte == '\r') {
        m_cursor = m_lineStart;
    } else if (byte == '\b') {
        m_cursor = std::max(m_lineStart, m_cursor - 1);
    } else if (byte == '\x1b') {
        m_state = State::Escape;
    } else if (uchar(byte) >= ' ' || byte == '\t') {
        m_text[m_cursor++] = byte;
        m_wasOverwritten = true;
    }
}

void Screen::endControlSequence(char command)
{
    m_state = State::Text;
    if (command == 'K' && m_argument == 2)
        eraseUnfinishedLine();
    else if ((command == 'K' || command == 'J') && m_argument == 0)
        m_text.truncate(m_cursor);
    else if (command == 'D')
        m_cursor = std::max(m_lineStart, m_cursor - std::max(1, m_argument));
    else if (command == 'C')
        m_cursor = std::min(m_text.size(), m_cursor + std::max(1, m_argument));
}

void Screen::eraseUnfinishedLine()
{
    m_text.truncate(m_lineStart);
    m_cursor = m_lineStart;
}

void Screen::clear()
{
    m_lineStart = 0;
    eraseUnfinishedLine();
}

} // namespace labgate
