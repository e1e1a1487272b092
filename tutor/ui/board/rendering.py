"""The templates of a table. Few of its parts change in a step, so each is drawn only once."""

from functools import lru_cache, partial
from pathlib import Path

from markupsafe import Markup

from tutor.language.catalogue import say
from tutor.ui.templating import environment


def render(template: str, lang: str, /, **variables: object) -> Markup:
    """A template by its path from tutor/ui/board, with `lang` and `t`."""
    found = environment(Path(__file__).parent).get_template(template)
    return Markup(found.render(lang=lang, t=partial(say, lang), **variables))


render_once = lru_cache(maxsize=2048)(render)
"""For a template that depends on its variables alone, which must all be hashable."""
say_once = lru_cache(maxsize=2048)(say)
"""For a message whose values are texts and whole numbers."""
