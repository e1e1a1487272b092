"""Damage for sound files. It keeps most of a file, so that a reader gets past its first line."""

import copy
import re
from contextlib import contextmanager

import yaml
from hypothesis import settings

from tutor.core.errors import InputError
from tutor.language.catalogue import LANGUAGES
from tutor.language.narration import tell_error

ODD_TEXTS = (
    *("", " ", "-1", "0", "1", "3", "60", "200", "1000000000", "9" * 5000, "²", "٣", "1.5"),
    *("true", "you", "opponent", "you 1", "setup", "player", "nothing", "concede", "decline"),
    *("(", "()", "/", "!", "|", "#1", ",", "ß", "İ", "\u2028", "{ $x }", "TOKEN-Diaboromon"),
)
ODD_VALUES = (None, True, -1, 10**30, 1.5, float("inf"), [], {}, [[]], [None], {"a": "b"})
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def times(factor):
    """So many times the usual number of examples, which `make fuzz` raises."""
    return settings(max_examples=round(factor * settings.default.max_examples))


@contextmanager
def result_or_our_error():
    try:
        yield
    except InputError as error:
        assert_worded(error)


def assert_worded(error):
    for lang in LANGUAGES:
        assert 0 < len(tell_error(error, lang)) < 2000


def mangled(tree, chance, donor=None):
    """A copy with a few values dropped, repeated, reworded or taken from `donor`."""
    tree = copy.deepcopy(tree)
    spare = [(key, parent[key]) for parent, key in _places([tree, donor or tree])]
    texts = [value for _, value in spare if isinstance(value, str)]
    for _ in range(chance.choice((1, 1, 2, 3))):
        if not (places := list(_places(tree))):
            break
        parent, key = chance.choice(places)
        value, kind = parent[key], chance.randrange(7)
        if kind == 0:
            del parent[key]
        elif kind == 1:
            parent[key] = copy.deepcopy(chance.choice((*ODD_VALUES, *ODD_TEXTS)))
        elif kind == 2 and isinstance(parent, list):
            parent[key:key] = [copy.deepcopy(value) for _ in range(chance.choice((1, 2, 12)))]
        elif kind == 2:
            name, other = chance.choice(spare)
            parent[str(name)] = copy.deepcopy(other)
        elif kind < 5 and isinstance(value, str):
            parent[key] = reworded(value, chance, texts)
        else:
            alike = [other for name, other in spare if name == key] or [value]
            parent[key] = copy.deepcopy(chance.choice(alike))
    return tree


def mangled_yaml(text, chance, donor):
    tree = mangled(yaml.load(text, _LOADER), chance, yaml.load(donor, _LOADER))
    return yaml.dump(tree, Dumper=_DUMPER, sort_keys=False)


def reworded(text, chance, others):
    """With one word replaced by an odd one, or by a word of the same shape from `others`."""
    parts = re.split(r"([\w-]+)", text)
    if len(parts) == 1:
        return chance.choice(ODD_TEXTS)
    spot = chance.randrange(1, len(parts), 2)
    words = re.findall(r"[\w-]+", " ".join(others))
    alike = [word for word in words if ("-" in word) == ("-" in parts[spot])]
    parts[spot] = chance.choice(alike if alike and chance.random() < 0.7 else ODD_TEXTS)
    return "".join(parts)


def scratched(content, chance):
    """Bytes with a few of them changed, or cut short."""
    damaged = bytearray(content)
    for _ in range(chance.randint(1, 3)):
        spot = chance.choice([place for place, byte in enumerate(content) if byte])
        damaged[spot] = chance.choice((chance.randrange(256), *b"\0\t\n *&:[{'\"-"))
    return bytes(damaged[: chance.randrange(len(damaged)) if chance.random() < 0.1 else None])


def _places(tree):
    keys = tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ()
    for key in keys:
        yield tree, key
        yield from _places(tree[key])
