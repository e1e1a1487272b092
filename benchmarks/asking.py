"""How often `tutor.ask` finds the right rule, and in how much CPU time.

Only totals are printed, so that nobody tunes on a measuring set. `--misses` lists the tuning set's.
"""

import csv
import statistics
import sys
from pathlib import Path
from time import process_time
from typing import NamedTuple

import tutor

FOLDER = Path(__file__).parent / "questions"
TUNING = FOLDER / "tuning.tsv"
SETS = (TUNING, FOLDER / "unseen.tsv", FOLDER.parents[2] / "shared/rules/questions.tsv")


class Result(NamedTuple):
    question: str
    wanted: list[str]
    """Empty where the rules can't answer."""
    found: list[str]
    seconds: float

    def is_right(self, among: int) -> bool:
        """An answer is right if its rule is a wanted one, or lies beneath one."""
        beginnings = tuple(f"{rule}-" for rule in self.wanted)
        return any(f"{rule}-".startswith(beginnings) for rule in self.found[:among])


def rows_of(file: Path) -> list[dict[str, str]]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def results_of(file: Path, every: int = 1) -> list[Result]:
    results = []
    for row in rows_of(file)[::every]:
        began = process_time()
        found = [answer.rule for answer in tutor.ask(row["question"], lang=row["lang"])]
        wanted = [rule for rule in row["rules"].split("|") if rule.startswith(("CR", "UB"))]
        results.append(Result(row["question"], wanted, found, process_time() - began))
    return results


def main() -> None:
    ask = tutor.ask
    began = process_time()
    ask("May Agumon attack at once?")
    print(f"first answer, which loads the index and the cards: {process_time() - began:.2f} s")
    ask("Darf Greymon sofort angreifen?", lang="de")
    for file in filter(Path.exists, SETS):
        results = results_of(file)
        inside = [one for one in results if one.wanted]
        outside = [one for one in results if not one.wanted]
        first, three = (statistics.mean(one.is_right(n) for one in inside) for n in (1, 3))
        times = [1000 * one.seconds for one in results]
        print(
            f"{file.name}: of {len(inside)}, {first:.0%} at first, {three:.0%} among three, "
            f"{sum(not one.found for one in inside)} declined; "
            f"of {len(outside)} outside the rules, {sum(not o.found for o in outside)} declined; "
            f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
        )
        for one in results if file == TUNING and "--misses" in sys.argv else ():
            if not one.is_right(1) if one.wanted else one.found:
                print(f"  {one.question} {one.wanted}: {one.found}")


if __name__ == "__main__":
    main()
