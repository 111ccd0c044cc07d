"""Reading and saving star maps of a million systems, and of a tenth of that."""

import json
import math
import random
from pathlib import Path

from harness import CLI, WORK, in_turn, measure, program, row

HEADER = "1\nLight Years\nWeek\nNone\n" + "".join(f"Race {race}\n" for race in range(1, 14))
SYLLABLES = "al be cor da el fa gi hy ix jo ka lu mi no or pra qu ri su te ur ve wo xa yl ze".split()


def make_map(n_systems: int) -> Path:
    """Systems in a cube of side 600. The first is the only one called Origin."""
    path = WORK / f"files-{n_systems}.map"
    if not path.exists():
        rng = random.Random(n_systems)
        rows = ["0,0,0,1,Origin,0,0,0\n"]
        for _ in range(n_systems - 1):
            position = ",".join(f"{rng.uniform(-300, 300):.3f}" for _ in "xyz")
            name = "".join(rng.choices(SYLLABLES, k=3)).title() + f" {rng.randrange(1000)}"
            race, symbol, production, stockpile = map(rng.randrange, (14, 3, 200, 1000))
            rows.append(f"{position},{race},{name},{symbol},{production},{stockpile}\n")
        path.write_text(HEADER + "".join(rows))
    return path


def bench_nearest(path: Path, size: str) -> None:
    ours, mawk = in_turn(
        [CLI, "nearest", path, "Origin", "--json"],
        ["mawk", "-F,", "NR > 17 { sum += $1 + $2 + $3 } END { print sum }", path],
    )
    rows = path.read_text().splitlines()[18:]
    least = min(math.hypot(*map(float, line.split(",")[:3])) for line in rows)
    assert math.isclose(json.loads(ours.output)["distance"], least)

    detail = f"{ours.seconds:.2f} s; mawk {mawk.seconds:.2f} s"
    ratio = ours.seconds / mawk.seconds
    row(f"`nearest`, {size} systems, against mawk", ratio, "×", at_most=1, detail=detail)
    row(f"`nearest`, {size} systems, memory", ours.mebibytes, "MiB", at_most=200)


def bench_starchart(path: Path, size: str) -> None:
    chart = path.with_suffix(".starchart")
    copies = WORK / "copy.map", WORK / "copy.starchart"
    measure([CLI, "convert", path, chart])
    plain, ours = in_turn([CLI, "convert", path, copies[0]], [CLI, "convert", chart, copies[1]])
    assert [copy.read_bytes() for copy in copies] == [path.read_bytes(), chart.read_bytes()]

    detail = f"{ours.seconds:.2f} s, {ours.mebibytes:.0f} MiB; .map {plain.seconds:.2f} s"
    ratio = ours.seconds / plain.seconds
    row(f"Open and save `.starchart`, {size} systems", ratio, "×", at_most=5, detail=detail)


def bench_edits(path: Path, size: str) -> None:
    for line in measure([program("star-edits"), path]).output.splitlines():
        work, milliseconds = line.split("\t")
        row(f"{work}, {size} systems, without drawing", float(milliseconds), "ms", at_most=50)


if __name__ == "__main__":
    for count in (100_000, 1_000_000):
        for bench in (bench_nearest, bench_starchart, bench_edits):
            bench(make_map(count), f"{count:,}")
