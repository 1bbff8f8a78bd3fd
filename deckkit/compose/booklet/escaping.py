"""Keeping text from being read as Markdown or Jinja."""

# Punctuation is escaped as private-use characters, since backslashes would show in code spans.
_ESCAPED = {ord(mark): 0x10FF00 + ord(mark) for mark in "\n!#&()*+-.<=>[\\]_`{|~"}
PLAIN_COLON = chr(0x10FF00 + ord(":"))  # After a bracket, it defines no link.
_UNESCAPED = {private: private - 0x10FF00 for private in (*_ESCAPED.values(), ord(PLAIN_COLON))}


def escape(text: str) -> str:
    return text.translate(_ESCAPED)


def unescape(text: str) -> str:
    return text.translate(_UNESCAPED)
