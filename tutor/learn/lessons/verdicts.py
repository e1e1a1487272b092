"""What is said once a question is answered."""

import re

from tutor.learn.lessons.screens import Screen
from tutor.rulebook.explanations import explain

LONGEST = 170
"""Characters that a child still reads, and that leave a phone room for the table."""


def explanation(screen: Screen, lang: str, *, missed: bool) -> str:
    """The author's words. After a miss, the deciding step comes first if it adds to them."""
    question = screen.question
    if question is None:
        return ""
    told = question.reason(lang)
    then = screen.then.text(lang) if screen.then else ""
    if told is None:
        return then or explain(question.rule, lang).text
    is_the_answer = told.text.rstrip(".") == question.option_texts(lang)[question.right].rstrip(".")
    if is_the_answer or (not missed and (then or screen.compare)):
        return then
    both = f"{told.text} {then}".strip()
    return then if then and (len(both) > LONGEST or _repeats(told.text, then)) else both


def _repeats(one: str, other: str) -> bool:
    fewer, more = sorted((set(re.findall(r"\w+", text.lower())) for text in (one, other)), key=len)
    return 2 * len(fewer & more) >= len(fewer)
