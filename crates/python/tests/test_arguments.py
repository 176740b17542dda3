"""It behaves as NumPy users expect."""

import multiprocessing
import re
import runpy
import sys
import threading
import tracemalloc
from pathlib import Path

import gridreach
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from scipy import ndimage

MASK = gridreach.generate(shape="critical", size=(37, 70))
WHOLE_MASK_CALLS = [
    gridreach.largest,
    gridreach.fill_holes,
    lambda mask: gridreach.remove_small(mask, 2),
    lambda mask: gridreach.clearance(mask, 1),
]


@pytest.mark.parametrize(
    "array",
    [
        *(MASK.astype(dtype) for dtype in ["u1", "i8", ">i2", "f2", ">f8", "c8", object]),
        MASK.astype("i1") * 127,
        MASK.astype("u2") * 256,
        np.where(MASK, 1e-300, -0.0),
        (MASK.astype("u1") * 2).view(bool),
        np.asfortranarray(MASK),
        MASK[::-1, ::3],
        np.broadcast_to(MASK[0], (5, 70)),
        np.frombuffer(MASK.tobytes(), "u1").reshape(MASK.shape),
        MASK.tolist(),
    ],
)
def test_any_dtype_and_layout(array):
    plain = np.asarray(array).astype(complex) != 0
    labels = ndimage.label(plain)[0]
    assert_array_equal(gridreach.label(array)[0], labels)
    cells = np.argwhere(plain)
    assert [gridreach.joined(array, cells[0], cell) for cell in cells] == (labels[plain] == 1).tolist()


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0)])
def test_empty_arrays(shape):
    mask = np.ones(shape)
    labels, count = gridreach.label(mask)
    assert (labels.shape, count) == (shape, 0)
    assert [part.shape for part in gridreach.regions(mask)] == [(0,), (0, 4), (0, 2)]
    assert [call(mask).shape for call in WHOLE_MASK_CALLS] == [shape] * 4
    assert gridreach.chokepoints(mask).cells.shape == gridreach.connect(mask, []).walls.shape == (0, 2)


@pytest.mark.parametrize("mask", [np.ones((999, 999), dtype, order) for dtype in (bool, "u1") for order in "CF"])
def test_bytes_are_not_copied(mask):
    out = np.empty(mask.shape, np.int32)
    tracemalloc.start()
    assert gridreach.label(mask, out=out)[0] is out
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < mask.size / 10 and out.all()


def test_the_gil_is_released():
    """No other thread runs while one holds the GIL, since the interval is too long for a switch."""
    mask, started, ran = np.ones((3000, 3000), bool), threading.Event(), []
    thread = threading.Thread(target=lambda: (started.wait(), ran.append(True)))
    interval = sys.getswitchinterval()
    thread.start()
    sys.setswitchinterval(1000)
    try:
        started.set()
        assert any(gridreach.chokepoints(mask) and ran for _ in range(100))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def count_regions(seed):
    return gridreach.label(gridreach.generate(size=2000, seed=seed))[1]


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_forked_child_has_threads_of_its_own():
    expected = count_regions(1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(count_regions, [1]).get(120) == expected


def test_masked_cells_are_walls():
    mask = np.ma.masked_invalid([[1, np.nan, 1]])
    assert gridreach.label(mask)[1] == 2 and not gridreach.joined(mask, (0, 0), (0, 2))


def overlapping():
    out = np.ones((2, 2), np.int32)
    gridreach.label(out.view("u1")[:, :2], out=out)


@pytest.mark.parametrize(
    ("error", "message", "call"),
    [
        (ValueError, "two dimensions, not 1", lambda: gridreach.label([1, 0])),
        (ValueError, "two dimensions, not 3", lambda: gridreach.fill_holes(np.ones((2, 2, 3)))),
        (TypeError, "numbers or truth values", lambda: gridreach.label([["#", "."]])),
        (ValueError, "isfinite", lambda: gridreach.label([[1, np.nan]])),
        (ValueError, "isfinite", lambda: gridreach.joined([[1, np.inf, 1]], (0, 0), (0, 2))),
        (TypeError, "NoneType", lambda: gridreach.flood(np.array([[1, None]]), (0, 0))),
        (ValueError, "mask > 0", lambda: gridreach.route([[1, -1, 1]], (0, 0), (0, 2))),
        (ValueError, "4 or 8", lambda: gridreach.label(MASK, 6)),
        (ValueError, "limit", lambda: gridreach.regions(np.broadcast_to(True, (70_000, 70_000)))),
        (IndexError, "off the map", lambda: gridreach.flood(MASK, (37, 0))),
        (IndexError, "off the map", lambda: gridreach.route(MASK, (0, 0), (0, -1))),
        (TypeError, "two whole numbers", lambda: gridreach.joined(MASK, (0.5, 0), (0, 0))),
        (TypeError, "two whole numbers", lambda: gridreach.distances(MASK, 3)),
        (TypeError, "int32", lambda: gridreach.label(MASK, out=np.empty(MASK.shape))),
        (TypeError, "int32", lambda: gridreach.label(MASK, out=np.empty(MASK.shape, ">i4"))),
        (ValueError, "shape", lambda: gridreach.label(MASK, out=np.empty((70, 37), np.int32))),
        (ValueError, "C-contiguous", lambda: gridreach.label(MASK, out=np.empty(MASK.shape, np.int32, "F"))),
        (ValueError, "overlaps", overlapping),
        (ValueError, "radius", lambda: gridreach.clearance(MASK, np.nan)),
        (ValueError, "min_area", lambda: gridreach.remove_small(MASK, -1)),
        (ValueError, "edge", lambda: gridreach.clearance(MASK, 1, edge="hedge")),
        (TypeError, "both a and b", lambda: gridreach.chokepoints(MASK, (0, 0))),
        (ValueError, "line 2, column 2", lambda: gridreach.solve("treasure", "1 2\n.#\n1 1\n")),
        (ValueError, "no sequel", lambda: gridreach.solve("rats", "", "count")),
        (ValueError, "expected one of", lambda: gridreach.generate(shape="blob")),
        (ValueError, "shape=", lambda: gridreach.generate("cave")),
        (ValueError, "moves must be", lambda: gridreach.label(MASK, np.ones((3, 3)))),
        (TypeError, "not str", lambda: gridreach.label(np.array([["#", "."]], object))),
        (TypeError, "one string", lambda: gridreach.read_map("gone.txt", wall=["#"])),
        (FileNotFoundError, "gone.txt", lambda: gridreach.read_map("gone.txt")),
    ],
)
def test_faults_are_the_usual_exceptions(error, message, call):
    with pytest.raises(error, match=message):
        call()


def test_a_map_is_read_with_its_options_and_its_doubts(tmp_path):
    path = tmp_path / "map"
    path.write_text("0,1\n12\n")
    assert gridreach.read_map(path, open=[0, 12], pad=True, layout="table").tolist() == [[True, False], [True, False]]
    with pytest.raises(ValueError, match="row 2 is too short"):
        gridreach.read_map(path, wall=1, layout="table")
    path.write_text("P2 2 1 255 0 1")
    assert gridreach.read_map(path, threshold=0.001, invert=True).tolist() == [[True, False]]
    with pytest.raises(ValueError, match="threshold"):
        gridreach.read_map(path, invert=True)


def test_a_doubtful_input_draws_a_warning():
    with pytest.warns(UserWarning, match="wall"):
        assert gridreach.solve("rats", "2\nO X\nX O\n2\n1 1\n1 2\n") == "No"


def test_wrap_joins_the_edges_that_it_names():
    corners = [[1, 0, 2], [0, 0, 0], [3, 0, 4]]
    counts = [gridreach.label(corners, wrap=wrap)[1] for wrap in (False, True, (True, False), (False, True))]
    assert counts == [4, 1, 2, 2]
    assert gridreach.label(corners, wrap=(True, False))[0][2].tolist() == [1, 0, 2]


def test_octile_distances_are_floats():
    assert gridreach.distances([[1, 1, 0, 1], [1, 1, 0, 1]], (0, 0), "octile")[1].tolist() == pytest.approx(
        [1, 2**0.5, np.inf, np.inf]
    )


@pytest.mark.parametrize(
    ("error", "cost"),
    [(ValueError, [[1.5, 1]]), (ValueError, [[1]]), (ValueError, [[1, 256]]), (ValueError, [[1, -1]])],
)
def test_a_wrong_cost_is_refused(error, cost):
    with pytest.raises(error, match="cost"):
        gridreach.route([[1, 1]], (0, 0), (0, 1), cost=cost)


def test_a_total_past_32_bits_is_kept():
    corridor = np.full((1, 17_000_000), 255, "u1")
    assert gridreach.distances(corridor, (0, 0), cost=corridor)[0, -1] == 255 * (corridor.size - 1)


def test_a_ros_map_has_its_frame(tmp_path):
    (tmp_path / "m.pbm").write_text("P1 2 1 01")
    (tmp_path / "m.yaml").write_text(
        "image: m.pbm\nresolution: 0.05\norigin: [-1, 2, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\n"
    )
    mask = gridreach.read_map(tmp_path / "m.yaml")
    assert (mask.resolution, mask.origin, mask[:, 1:].origin) == (0.05, (-1, 2, 0), None)
    assert type(~mask) is np.ndarray and isinstance(mask.sum(), np.integer)
    assert gridreach.read_map(tmp_path / "m.pbm").resolution is None


def test_the_manuals_snippets_run(tmp_path):
    root = Path(__file__).parents[3]
    for page in "README.md", "docs/python.md":
        snippets = re.findall(r"```python\n(.*?)```", (root / page).read_text("utf-8"), re.DOTALL)
        assert snippets
        for snippet in snippets:
            (tmp_path / "snippet.py").write_text(snippet, "utf-8")
            runpy.run_path(tmp_path / "snippet.py")


def test_stated_lines_are_the_rows(tmp_path):
    path = tmp_path / "two.txt"
    path.write_text("#.\n..\n\n.#.\n")
    with pytest.raises(ValueError, match="most likely, --lines 1-2"):
        gridreach.read_map(path)
    for first_map in [(1, 2), "1-2"]:
        assert gridreach.read_map(path, lines=first_map).tolist() == [[False, True], [True, True]]
    for second_map in [(4, None), "4-"]:
        assert gridreach.read_map(path, lines=second_map).tolist() == [[True, False, True]]
    for wrong in [(0, 2), (2, 1), (1, 9), "1:2", 3]:
        with pytest.raises(ValueError, match="line"):
            gridreach.read_map(path, lines=wrong)
