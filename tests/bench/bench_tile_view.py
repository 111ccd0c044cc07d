"""Frames of the tile canvas while panning, painting and zooming, against two kinds of empty frame."""

import os
import statistics
import subprocess

from harness import BUILD, RUNS, program, row

ZOOMS = ["3200%", "237%", "100%", "25%", "6.25%", "whole"]


def run_once(side: int) -> dict[str, float]:
    environment = os.environ | {
        "GSETTINGS_BACKEND": "memory",
        "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
        "GTK_A11Y": "none",
        "GDK_BACKEND": "x11",
        "LC_ALL": "C.UTF-8",
    }
    command = ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24", program("tile-view"), str(side)]
    output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
    figures = {name: float(value) for name, value in map(str.split, output.stdout.splitlines())}
    for zoom in ZOOMS:
        assert figures[f"colors:{zoom}"] > 10, f"The canvas was blank at {zoom}"
    return figures


def report(side: int) -> None:
    runs = [run_once(side) for _ in range(min(RUNS, 3))]
    median = {name: statistics.median(run[name] for run in runs) for name in runs[0]}

    fill = statistics.median(median[f"empty:{zoom}"] for zoom in ZOOMS)
    blank = median["blank:100%"]
    for work, label in (("pan", "panning"), ("paint", "painting")):
        worst = max(ZOOMS, key=lambda zoom: median[f"{work}:{zoom}"])
        frame, title = median[f"{work}:{worst}"], f"Frame while {label} {side}×{side}"
        detail = f"{frame:.1f} ms at the worst zoom, {worst}; {blank:.1f} ms"
        row(f"{title}, against the canvas of an empty map", frame / blank, "×", at_most=2, detail=detail)
        row(f"{title}, against a fill of one colour", frame / fill, "×", at_most=2, detail=f"{fill:.1f} ms")

    longest = max(value for name, value in median.items() if name.startswith("longest-"))
    detail = f"{median['zoom:all']:.0f} ms for a step of the zoom"
    row(f"Longest frame on {side}×{side}", longest, "ms", at_most=100, detail=detail)
    row(f"Frames in 2 idle seconds on {side}×{side}", median["idle-frames"], "frames", at_most=0)


if __name__ == "__main__":
    report(1296)  # a tenth of the cells
    report(4096)
