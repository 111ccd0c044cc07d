"""A route from corner to corner of a cube of random systems, against NumPy and SciPy."""

import json
import math
import sys
from pathlib import Path

import numpy
import scipy
from harness import CLI, WORK, in_turn, row
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

JUMP = 10
HEADER = ["0", "Light Years", "Year"] + ["None"] * 14


def make_map(count: int) -> Path:
    """A million systems fill a side of 600, and fewer lie as densely. The first two are the ends."""
    path = WORK / f"route-{count}.map"
    if not path.exists():
        side = 600 * (count / 1_000_000) ** (1 / 3)
        points = numpy.random.default_rng(1).uniform(0, side, (count, 3))
        points[:2] = [[JUMP] * 3, [side - JUMP] * 3]
        rows = (f"{x:.3f},{y:.3f},{z:.3f},0,S{i},0,0,0" for i, (x, y, z) in enumerate(points))
        path.write_text("\n".join([*HEADER, *rows, ""]))
    return path


def run_peer(path: str) -> None:
    points = numpy.loadtxt(path, delimiter=",", skiprows=len(HEADER), usecols=(0, 1, 2))
    first, second = cKDTree(points).query_pairs(JUMP, output_type="ndarray").T
    lengths = numpy.linalg.norm(points[first] - points[second], axis=1)
    graph = coo_matrix((lengths, (first, second)), shape=(len(points),) * 2).tocsr()
    print(dijkstra(graph, directed=False, indices=0)[1])


def main() -> None:
    for count in (100_000, 1_000_000):
        path = make_map(count)
        ours, peer = in_turn(
            [CLI, "route", path, "#1", "#2", "--jump", JUMP, "--json"],
            [sys.executable, "-B", __file__, path],
        )
        assert math.isclose(json.loads(ours.output)["distance"], float(peer.output), rel_tol=1e-9)
        row(
            f"`route --jump {JUMP}` across {count:,} systems, speed against SciPy",
            peer.seconds / ours.seconds,
            "×",
            at_least=5,
            detail=f"{ours.seconds:.2f} s and {ours.mebibytes:.0f} MiB; NumPy {numpy.__version__} "
            f"and SciPy {scipy.__version__}: {peer.seconds:.2f} s and {peer.mebibytes:.0f} MiB",
        )


if __name__ == "__main__":
    run_peer(sys.argv[1]) if len(sys.argv) > 1 else main()
