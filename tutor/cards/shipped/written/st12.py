from tutor.cards.compiler.meanings.lines import Addition
from tutor.cards.shipped.shorthand import always, gains, trait, yours
from tutor.dcg.trees.targets import Like

_KNIGHTS = yours(either=(Like(in_name=("Huckmon",)), trait("Royal Knight")))

LINES = {
    # The name or the trait is enough, as in its first effect.
    ("ST12-13", "effect", 2): (
        always("any", _KNIGHTS, gains("Reboot")),
        Addition("other_names", ("Sistermon Noir",)),
    ),
}
