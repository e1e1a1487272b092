"""Made-up cards for the rules that no built-in card reaches. Scenarios write `_name` for them."""

from dataclasses import replace
from typing import get_args

from tutor.cards.shipped.shorthand import (
    BLOCKER,
    ONE_MORE_CHECK,
    ONE_OF_THEIRS,
    ONE_OF_YOURS,
    always,
    by,
    digimon,
    gains,
    give,
    if_,
    level,
    may,
    named,
    on,
    one_from,
    theirs,
    to_hand,
    top_of,
    trash,
    yours,
)
from tutor.dcg.definitions import Definition, LinkSide, Recipe, Requirement, Slot
from tutor.dcg.terms import Color
from tutor.dcg.trees import abilities as at
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import Keyword, When
from tutor.dcg.trees.conditions import DigiXrosing, Has, Is, Memory
from tutor.dcg.trees.grants import Allow, Ban, DeletionLimit, Dp, Gains, Immune, TreatAs
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    FromEnd,
    Like,
    Per,
    Pieces,
    Player,
    Result,
    TopCard,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)


def mon(*abilities, level=3, cost=1, dp=5000, **more):
    """A red Digimon, which digivolves from the level below for 1."""
    return digimon("", "", "red", (level, cost, dp, 1), "", *abilities, **more)


def tamer(*abilities):
    return Definition("", "", TAMER, ("red",), cost=1, abilities=abilities)


def spell(*actions):
    """An Option that costs nothing and needs no colour."""
    return Definition("", "", OPTION, (), cost=0, abilities=(on(at.ON_USE, *actions),))


def hunt(**like):
    return spell(do.Delete(theirs(**like)))


def fetch(**like):
    return spell(to_hand(Cards(("trash",), Like(**like))))


def watcher(timing, **more):
    """A Tamer that shows each activation as 1 memory."""
    return tamer(on(timing, GAIN, **more))


GAIN, DRAW = do.GainMemory(1), do.Draw(1)
ANY_PIECE = Choose(Pieces("any", Like()))
YOUR_TAMER = Choose(yours(kinds=TAMER))
HAND = Cards(("hand",))
IT = Result("a")
LINKS = Per(Under(THIS, links=True), shared=True)
SMALL = Choose(theirs(dp=at_most(3000)))
BIYOMON = named("Biyomon")
WOULD_PLAY = When("would-play", whose="you")
WOULD_DIGIVOLVE = When("would-digivolve", whose="you")
WOULD_DIE = When("would-be-deleted", THIS)
DOWN = Like(suspended=True)

OPTIONS = {
    "bolt": spell(do.Delete(ONE_OF_THEIRS)),
    "bolt_two": spell(do.Delete(Choose(theirs(), 2))),
    "bolt_small": spell(do.Delete(SMALL)),
    "bolt_total": spell(do.Delete(Choose(theirs(), total=("dp", 8000)))),
    "purge": hunt(),
    "wipe": spell(do.Delete(Pieces("any"))),
    "sacrifice": spell(do.Delete(ONE_OF_YOURS)),
    "bounce": spell(to_hand(ANY_PIECE)),
    "sink": spell(do.Send(theirs(), "deck-bottom")),
    "bury": spell(do.Send(ANY_PIECE, "security-bottom")),
    "scrap": spell(trash(ONE_OF_THEIRS)),
    "scrap_options": spell(trash(theirs(kinds=OPTION))),
    "tuck": spell(do.PlaceUnder(ONE_OF_YOURS, YOUR_TAMER, "top")),
    "feed": spell(do.PlaceUnder(one_from("hand"), ONE_OF_YOURS)),
    "rotate": spell(do.PlaceUnder(FromEnd(Under(yours())), ONE_OF_YOURS)),
    "strip": spell(trash(Under(ONE_OF_THEIRS))),
    "strip_for_tamers": spell(
        trash(FromEnd(Under(ONE_OF_THEIRS), count=Per(yours(kinds=TAMER), 2)))
    ),
    "tap": spell(do.Suspend(ONE_OF_THEIRS)),
    "untap": spell(do.Unsuspend(Choose(Pieces("any")))),
    "boost": spell(give(ANY_PIECE, Dp(3000))),
    "sap_own": spell(give(ONE_OF_YOURS, Dp(-1000))),
    "weaken": spell(give(ONE_OF_THEIRS, Dp(-3000))),
    "weaken_then_count": spell(give(ONE_OF_THEIRS, Dp(-3000)), do.GainMemory(Per(theirs()))),
    "plague": spell(give(theirs(), Dp(-3000), until="opponent-turn")),
    "plague_on_bare": spell(give(theirs(sources=exactly(0)), Dp(-1000))),
    "drain": spell(do.GainMemory(-2)),
    "minus_draw": spell(do.Draw(-2)),
    "all_draw": spell(do.Draw(1, "any")),
    "shred": spell(trash(top_of("security", "opponent", 2))),
    "mill": spell(trash(top_of("deck", count=2))),
    "mill_eggs": spell(trash(top_of("eggs", count=2))),
    "discard": spell(trash(one_from("hand"))),
    "hide_trash": spell(do.Send(Cards(("trash",)), "deck-bottom")),
    "hide_digimon": spell(do.Send(one_from("hand", kinds=DIGIMON), "security-top")),
    "summon": spell(do.Play(one_from("hand"))),
    "summon_at_a_price": spell(do.Play(one_from("hand"), 0)),
    "summon_to_breeding": spell(do.Play(one_from("hand"), area="breeding")),
    "evolve": spell(do.Digivolve(ONE_OF_YOURS, HAND)),
    "warp": spell(do.Digivolve(ONE_OF_YOURS, HAND, ignore_requirements=True)),
    "cast": spell(do.Use(Choose(Cards(("hand",), Like(OPTION)), 2))),
    "retreat": spell(do.MoveBack(ANY_PIECE)),
    "advance": spell(do.MoveOut(Choose(Pieces("you", areas=("breeding",))))),
    "peel_three": spell(do.DeDigivolve(ONE_OF_THEIRS, 3)),
    "peel_thrice": spell(do.Pick(ONE_OF_THEIRS, binds="a"), do.Repeat(3, (do.DeDigivolve(IT, 1),))),
    "awaken": spell(give(YOUR_TAMER, TreatAs(digimon=True, dp=3000))),
    "awaken_more": spell(give(YOUR_TAMER, TreatAs(digimon=True, dp=6000))),
    "shrink": spell(give(ANY_PIECE, TreatAs(name="Agumon", dp=1000, changes=True))),
    "grow": spell(give(ANY_PIECE, TreatAs(dp=9000, changes=True))),
    "all_level_3": spell(give(theirs(), TreatAs(level=3, changes=True))),
    "bless": spell(give(ONE_OF_YOURS, Gains(on(at.ON_DELETION, GAIN)))),
    "curse": spell(give(ONE_OF_THEIRS, Gains(on(at.ON_DELETION, do.GainMemory(-1))))),
    "also": spell(do.Give(ONE_OF_YOURS, (Dp(1000),), binds="a"), give(IT, gains("Rush"))),
    "peek": spell(do.Look(Cards(("hand",), side="opponent"))),
    "peek_deck": spell(do.Look(top_of("deck"))),
    "search": spell(do.Search((to_hand(one_from("security", kinds=TAMER)),))),
    "search_and_delete": spell(do.Search((do.Delete(ONE_OF_YOURS),))),
    "reveal_and_count": spell(do.Reveal(3, (do.GainMemory(Per(Cards(("deck",)))),), "trash")),
    "reveal_and_evolve": spell(do.Reveal(2, (do.Digivolve(ONE_OF_YOURS, Cards(("revealed",))),))),
    "either": spell(do.OneOf(((DRAW,), (trash(one_from("hand")),)), 2)),
    "instead": spell(do.Instead((GAIN,), Has(yours()), (DRAW,))),
    "maybe_instead": spell(do.Instead((GAIN,), Has(yours()), (DRAW,), optional=True)),
    "by_recalling": spell(by(to_hand(ONE_OF_YOURS), GAIN)),
    "restack_trash": spell(do.Send(Cards(("trash",)), "deck-top")),
    "two_colors": replace(spell(GAIN), colors=("red", "green")),
    "own_strip": spell(trash(Under(ONE_OF_YOURS))),
    "count_hand_and_trash": spell(do.GainMemory(Per(Cards(("hand", "trash"))))),
    "counts_security": replace(
        spell(), abilities=(on(at.SECURITY, do.GainMemory(Per(Cards(("security",))))),)
    ),
    "two_bolts": spell(do.Delete(ONE_OF_THEIRS), do.Delete(ONE_OF_THEIRS)),
    "two_taps": spell(do.Suspend(ONE_OF_THEIRS), do.Suspend(ONE_OF_THEIRS)),
    "crush": spell(give(theirs(), Dp(-9000))),
    "shed_in_breeding": spell(trash(TopCard(Pieces("you", areas=("breeding",))))),
    "pick_from_under": spell(trash(Choose(Under(ONE_OF_THEIRS)))),
    "hide_any": spell(do.Send(one_from("hand"), "security-top")),
    "play_from_under": spell(do.Play(Choose(Under(yours())))),
    "purge_and_count": spell(do.Delete(theirs(), binds="a"), do.GainMemory(Per(IT))),
    "summon_suspended": spell(do.Play(one_from("hand"), suspended=True)),
    "search_for_anything": spell(do.Search((to_hand(one_from("security")),))),
    "hunt_agumon": hunt(names=("Agumon",)),
    "hunt_agumon_inside": hunt(in_name=("Agumon",)),
    "hunt_metal_greymon": hunt(names=("MetalGreymon",)),
    "hunt_bird_or_data": hunt(traits=("Bird", "Data")),
    "hunt_bird_inside": hunt(in_traits=("Bird",)),
    "hunt_green": hunt(colors=("green",)),
    "hunt_not_red": hunt(unless=Like(colors=("red",))),
    "hunt_low": hunt(level=at_most(4)),
    "hunt_save": hunt(in_text=("Save",)),
    "hunt_checkers": hunt(keywords=("Security A.",)),
    "hunt_red_holders": hunt(holding=Like(colors=("red",))),
    "fetch_agumon": fetch(names=("Agumon",)),
    "fetch_blockers": fetch(keywords=("Blocker",)),
    "fetch_blitz": fetch(keywords=("Blitz",)),
    "fetch_inheriting": fetch(also=(HasEffect("inherited"),)),
    "fetch_link_effects": fetch(also=(HasEffect("link-effect"),)),
    "fetch_by_color": spell(
        do.OneOf(
            tuple((to_hand(Cards(("trash",), Like(colors=(color,)))),) for color in get_args(Color))
        )
    ),
    "fetch_purple_digimon": fetch(kinds=DIGIMON, colors=("purple",)),
    "fetch_black_options": fetch(kinds=OPTION, colors=("black",)),
    "fetch_purple_options": fetch(kinds=OPTION, colors=("purple",)),
    "fetch_in_text": fetch(in_text=("Save", "Security A.")),
}

TAMERS = {
    "on_deletions": watcher(When("deleted", Pieces("any"))),
    "on_returns": watcher(When("returned", Pieces("any"))),
    "on_suspending": watcher(When("suspended", Pieces("any"))),
    "on_unsuspending": watcher(When("unsuspended", Pieces("any"))),
    "on_digivolving": watcher(When("digivolved", yours())),
    "on_linking": watcher(When("linked", yours())),
    "on_placing_under": watcher(When("placed-under", yours(kinds=DIGIMON + TAMER))),
    "on_security_loss": watcher(When("security-removed")),
    "on_trashing": watcher(When("card-trashed")),
    "on_milling": watcher(When("card-trashed", out_of="deck")),
    "on_hand_gain": watcher(When("added-to-hand")),
    "on_using": tamer(on(When("option-used"), do.GainMemory(Per(Cards(("trash",)))))),
    "on_their_turn": watcher(at.START_OF_OPPONENTS_TURN),
    "on_their_main": watcher(at.START_OF_OPPONENTS_MAIN_PHASE),
    "on_a_lone_attack": watcher(When("attacks", yours(), given=Has(HAND, exactly(0)))),
    "for_each_deleted": tamer(on(When("deleted", theirs()), do.GainMemory(Per(THAT)))),
    "for_played_level": tamer(on(When("played", yours()), do.GainMemory(ValueOf(THAT, "level")))),
    "if_played_is_4": tamer(
        on(When("played", yours()), if_(Is(THAT, Like(level=exactly(4))), GAIN))
    ),
    "early_drain": tamer(on(at.START_OF_YOUR_TURN, do.GainMemory(-2))),
    "late_drain": tamer(on(at.END_OF_YOUR_TURN, do.GainMemory(-1))),
    "if_they_have_3": tamer(on(at.END_OF_YOUR_TURN, if_(Memory("opponent", at_least(3)), DRAW))),
    "play_tax": tamer(on(WOULD_PLAY, do.ReduceCost(-2))),
    "use_discount": tamer(on(When("would-use", whose="you"), do.ReduceCost(1))),
    "link_discount": tamer(on(When("would-link", whose="you"), do.ReduceCost(1))),
    "digivolve_tax": tamer(on(WOULD_DIGIVOLVE, do.ReduceCost(-1))),
    "saboteur": tamer(
        on((WOULD_PLAY, WOULD_DIGIVOLVE, When("would-use", whose="you")), do.GainMemory(-10))
    ),
    "draw_before_play": tamer(on(WOULD_PLAY, DRAW, per_turn=1)),
    "mill_before_play": tamer(on(WOULD_PLAY, trash(top_of("deck")), per_turn=1)),
    "widener": tamer(on(WOULD_PLAY, by(do.Suspend(THIS), do.MoreMaterials(Under(THIS))))),
    "memory_lock": tamer(always("any", Player("opponent"), Ban("gain-memory-but-by-tamers"))),
    "raise_limit": tamer(always("any", Player("you"), DeletionLimit(1000))),
    "lower_limit": tamer(always("any", Player("you"), DeletionLimit(-1000))),
    "all_are_2000": tamer(always("any", Pieces("any"), TreatAs(dp=2000, changes=True))),
    "all_are_7000": tamer(always("any", Pieces("any"), TreatAs(dp=7000, changes=True))),
    "all_tamers_fight": tamer(always("any", yours(kinds=TAMER), TreatAs(digimon=True, dp=1000))),
    "attack_stopper": tamer(on(When("attacks", theirs()), do.EndAttack())),
    "start_discard": tamer(on(at.START_OF_YOUR_TURN, trash(one_from("hand")))),
    "inheritable_tamer": replace(tamer(), inherited=(on(at.WHEN_ATTACKING, GAIN),)),
    "aura_always": tamer(always("any", theirs(), Dp(-3000))),
    "tapping_tamer": tamer(on(at.MAIN, do.Suspend(ONE_OF_THEIRS))),
    "on_digi_burst": watcher(When("digi-burst")),
    "links_on_play": tamer(on(at.ON_PLAY, do.MindLink(yours()))),
    "delays_on_attack": tamer(on(When("attacks", yours()), do.Delay((GAIN,)))),
    "ts_tamer": replace(tamer(), traits=("TS",)),
    "once_on_deletions": watcher(When("deleted", Pieces("any")), per_turn=1),
    "rises_on_options": tamer(on(When("option-used"), do.Unsuspend(yours()))),
    "takes_the_hit": tamer(on(When("attacks", theirs()), do.Redirect(Player("you")))),
    "onlooker": tamer(on(When("would-play", whose="opponent"), may(do.Look(top_of("deck"))))),
    "on_call": tamer(on(at.MAIN, GAIN, per_turn=1)),
}

DIGIMONS = {
    "also_agumon": mon(other_names=("Agumon",)),
    "part_agumon": mon(name_parts=("Agumon",)),
    "bargain": mon(
        on(When("would-play", THIS_CARD), if_(Has(yours()), do.ReduceCost(5)), place="hand"),
        cost=12,
    ),
    "dear": mon(
        on(When("would-play", THIS_CARD), by(do.Suspend(ONE_OF_YOURS), do.ReduceCost(4))), cost=11
    ),
    "red_and_yellow": replace(mon(level=4), colors=("red", "yellow")),
    "free": mon(cost=0),
    "late_xros_reader": mon(
        on(at.WHEN_ATTACKING, if_(DigiXrosing(), GAIN)),
        Keyword("Rush"),
        xros=Recipe(1, (Slot(BIYOMON),)),
    ),
    "blitz_then_pay": mon(on(at.ON_PLAY, do.Blitz(), by(do.PayMemory(1), DRAW))),
    "two_names": mon(other_names=("Agumon", "Biyomon")),
    "holy_aegiochusmon": replace(mon(level=5, name_parts=("Aegiochusmon",)), colors=("yellow",)),
    "dies_to_attack": mon(on(at.ON_DELETION, do.Attack(ONE_OF_YOURS))),
    "iffy_blitz": mon(on(at.WHEN_DIGIVOLVING, if_(Has(HAND), do.Blitz()))),
    "blitz_and_gain": mon(
        on(at.WHEN_DIGIVOLVING, do.Blitz()), on(at.WHEN_ATTACKING, do.GainMemory(3)), level=4
    ),
    "saves_below": mon(inherited=(on(at.ON_DELETION, do.Save()),)),
    "thrown_away": mon(on(When("card-trashed", THIS_CARD, out_of="hand"), GAIN)),
    "lurker": mon(on(When("attacks", theirs()), may(do.Play(THIS_CARD)), place="hand")),
    "for_each_link": mon(
        Keyword("Link +", 1),
        on(at.MAIN, trash(FromEnd(Under(THIS, links=True), count=LINKS)), do.Draw(LINKS)),
    ),
    "plug": mon(link=LinkSide(Like(), 1, 1000, (Keyword("Link +", 1),))),
    "small_plug": mon(link=LinkSide(Like(), 1, 1000)),
    "self_evolver": mon(on(at.ON_PLAY, do.Digivolve(THIS, HAND))),
    "attack_evolver": mon(
        on(at.WHEN_ATTACKING, may(do.Digivolve(THIS, HAND))), on(at.WHEN_ATTACKING, GAIN)
    ),
    "attack_fuser": mon(
        on(at.WHEN_ATTACKING, do.DnaDigivolve((THIS, Pieces("you", other=True)), HAND)), level=4
    ),
    "attack_retreater": mon(
        on(at.WHEN_ATTACKING, may(do.MoveBack(THIS))), on(at.WHEN_ATTACKING, GAIN)
    ),
    "attack_quitter": mon(on(at.WHEN_ATTACKING, do.Delete(THIS), GAIN), Keyword("Raid")),
    "colliding_quitter": mon(
        on(at.WHEN_ATTACKING, do.Delete(THIS), do.Delete(theirs(keywords=("Blocker",)))),
        Keyword("Collision"),
    ),
    "attack_sacrificer": mon(
        inherited=(on(at.WHEN_ATTACKING, do.Delete(Choose(Pieces("you", other=True)))),)
    ),
    "attack_drawer": mon(on(at.WHEN_ATTACKING, DRAW)),
    "if_holding": mon(inherited=(on(at.WHEN_ATTACKING, if_(Has(HAND), GAIN), per_turn=1),)),
    "for_each_held": mon(inherited=(on(at.WHEN_ATTACKING, do.GainMemory(Per(HAND))),)),
    "bully": mon(on(at.WHEN_ATTACKING, do.Delete(Choose(theirs(dp=at_most(ValueOf(THIS, "dp"))))))),
    "after_battle": mon(on(at.WHEN_ATTACKING, do.Later("battle", (GAIN,)))),
    "after_attack": mon(on(at.END_OF_ATTACK, do.GainMemory(-2), DRAW)),
    "calls_the_next": mon(on(at.END_OF_ATTACK, do.Attack(ONE_OF_YOURS))),
    "without_requirements": replace(mon(level=4), requirements=()),
    "mover": mon(on(at.WHEN_MOVING, GAIN)),
    "rooted": mon(BLOCKER, always("any", THIS, Ban("suspend"))),
    "hunter": mon(always("you", THIS, Allow("attack-unsuspended"))),
    "hidden": mon(always("any", THIS, Ban("be-attacked"))),
    "immune": mon(always("any", THIS, Immune()), level=5),
    "immune_while_down": mon(always("any", THIS, Immune(), condition=Is(THIS, DOWN))),
    "immune_to_digimon": mon(always("any", THIS, Immune(DIGIMON))),
    "immune_to_options": mon(always("any", THIS, Immune(OPTION)), level=4),
    "lure": mon(on(When("attacks", theirs()), do.Redirect(THIS))),
    "second_wind": mon(BLOCKER, on(When("blocks", THIS), do.Unsuspend(THIS)), dp=9000),
    "fusing_counter": mon(
        on(at.COUNTER, do.DnaDigivolve((THIS, Pieces("you", other=True)), HAND)), level=4
    ),
    "fed": mon(inherited=(on(When("placed-under", THIS), GAIN),)),
    "if_it_had_cards": mon(on(at.ON_DELETION, if_(Has(Under(THIS)), GAIN))),
    "thorn": mon(on(When("would-be-deleted", THIS), do.Delete(theirs()))),
    "assassin": mon(on(at.ON_PLAY, do.Delete(ONE_OF_THEIRS), GAIN)),
    "stubborn": mon(on(WOULD_DIE, by(do.Delete(Choose(Pieces("you", other=True))), do.Prevent()))),
    "last_draw": mon(on(WOULD_DIE, DRAW)),
    "saved_if_holding": mon(inherited=(on(WOULD_DIE, if_(Has(HAND), do.Prevent())),)),
    "liberator": replace(mon(on(at.ON_PLAY, DRAW)), traits=("LIBERATOR",)),
    "last_prayer": mon(on(WOULD_DIE, do.Recovery(1))),
    "deflector": mon(
        on(
            WOULD_DIE,
            do.Instead(
                (), Has(yours()), (do.Delete(Choose(Pieces("you", other=True))), do.Prevent())
            ),
        )
    ),
    "double_digisorb": digimon(
        "", "", "red", (4, 1, 5000, 3), "", *[Keyword("Digisorption", 1)] * 2
    ),
    "xros_reader": mon(
        on(at.ON_PLAY, if_(DigiXrosing(), GAIN), if_(DigiXrosing(2), DRAW)),
        cost=3,
        xros=Recipe(1, (Slot(BIYOMON, 2),)),
    ),
    "xros_of_different": mon(
        cost=3, xros=Recipe(1, (Slot(named("Biyomon", "Agumon"), 2),), "name")
    ),
    "stand_in": mon(always("any", THIS, Allow("replace-material"))),
    "leaves_a_card": mon(
        on(When("would-leave", THIS), to_hand(Under(THIS))), other_names=("Biyomon",)
    ),
    "never_leaves": mon(on(When("would-leave", THIS), do.Prevent()), other_names=("Biyomon",)),
    "assembled": mon(
        on(at.ON_PLAY, if_(DigiXrosing(), GAIN)),
        cost=5,
        assembly=Recipe(3, (Slot(BIYOMON), Slot(level(4)))),
    ),
    "copier": mon(
        on(at.ON_PLAY, do.ActivateOther(at.WHEN_ATTACKING, Choose(Cards(("trash",)))), GAIN)
    ),
    "phoenix": mon(on(at.ON_DELETION, do.Play(THIS_CARD)), dp=0),
    "willing_phoenix": mon(on(at.ON_DELETION, may(do.Play(THIS_CARD))), dp=0),
    "double_piercer": mon(Keyword("Piercing"), Keyword("Piercing"), ONE_MORE_CHECK, dp=9000),
}
NAMESAKES = {
    name.lower().replace(": ", "_").replace(" ", "_"): replace(card, other_names=(name,), **more)
    for name, card, more in (
        ("Veemon", mon(), {}),
        ("Wormmon", mon(), {}),
        ("Knightmon", mon(), {}),
        ("Ghost", mon(), {"traits": ("Ghost",)}),
        ("Vortex Warrior", mon(), {"traits": ("Vortex Warriors",)}),
        ("Driver", tamer(), {"traits": ("App Driver",)}),
        ("Imperialdramon: Fighter Mode", mon(level=7), {}),
        ("Lucemon: Chaos Mode", mon(level=4), {}),
    )
}
NAMESAKES["lucemon_chaos_mode"] = replace(
    NAMESAKES["lucemon_chaos_mode"], requirements=(Requirement(named("Lucemon"), 5),)
)

MADE_UP = {
    name: replace(card, number=f"ST{90 + place // 99}-{place % 99 + 1:02}", name=f"Test {place}")
    for place, (name, card) in enumerate((OPTIONS | TAMERS | DIGIMONS | NAMESAKES).items())
}
