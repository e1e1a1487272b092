"""What is said once a question is answered."""

import re

from tutor.learn.lessons.screens import Screen
from tutor.rulebook.explanations import explain

LONGEST = 160
"""Characters that fit a small phone's note, with the answer. A graph's strip takes a line."""
_LINE = 40


def explanation(screen: Screen, lang: str, *, missed: bool) -> str:
    """The author's words. After a miss, the deciding step comes first if it adds to them."""
    question = screen.question
    if question is None:
        return ""
    told = question.reason(lang)
    then = screen.then.text(lang) if screen.then else ""
    if screen.compare:
        return then
    if told is None:
        return then or explain(question.rule, lang).text
    answer = question.option_texts(lang)[question.right]
    if told.text.rstrip(".") == answer.rstrip(".") or (then and not missed):
        return then
    both, room = f"{told.text} {then}".strip(), LONGEST - len(answer) - _LINE * bool(screen.graph)
    return then if then and (len(both) > room or _repeats(told.text, then)) else both


def _repeats(one: str, other: str) -> bool:
    fewer, more = sorted((set(re.findall(r"\w+", text.lower())) for text in (one, other)), key=len)
    return 2 * len(fewer & more) >= len(fewer)
