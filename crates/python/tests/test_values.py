"""Values, cells and frames come through unchanged, or are refused."""

import importlib.metadata
import pickle

import gridreach
import numpy as np
import pytest
import skimage


def test_several_cells_are_rows_or_a_mask():
    room, seeds = np.ones((3, 3)), np.zeros((3, 3), bool)
    seeds[0, 1] = seeds[2, 2] = True
    expected = [[1, 0, 1], [2, 1, 1], [2, 1, 0]]
    for starts in seeds, seeds.tolist(), np.argwhere(seeds), [(0, 1), (2, 2)], ((0, 1), (2, 2)):
        assert gridreach.distances(room, starts).tolist() == expected
    for call in gridreach.distances, gridreach.flood, gridreach.connect:
        with pytest.raises(TypeError, match="argwhere"):
            call(room, np.nonzero(seeds))
        with pytest.raises(ValueError, match="shape"):
            call(room, seeds[:2, :2])
    assert gridreach.flood(room, np.array([1, 1])).all()


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_by_value_never_enters_a_hidden_cell(seed):
    random = np.random.default_rng(seed)
    image = np.ma.array(random.integers(0, 3, (9, 11)), mask=random.random((9, 11)) < 0.2)
    starts = np.argwhere(random.random((9, 11)) < seed / 100).tolist() + [[4, 4]]
    expected = np.zeros(image.shape, bool)
    for row, col in starts:
        expected |= skimage.segmentation.flood(image.filled(-1), (row, col), connectivity=1) & ~image.mask
    assert (gridreach.flood(image, starts, by_value=True) == expected).all()


@pytest.mark.parametrize("row", [[2**63, 2**63 + 1, -1], [2**70, 2**70 + 1, 10**400], [2**53, 2**53 + 1, 0.5]])
def test_large_numbers_stay_apart(row):
    assert gridreach.label([row], by_value=True)[1] == 3
    assert gridreach.regions([row], by_value=True).values.tolist() == row
    assert gridreach.label([[*row, 0, 1]])[1] == 2


@pytest.mark.parametrize("wrap", [(0, 1), 1, 0, (True,), "yes"])
def test_wrap_takes_only_booleans(wrap):
    with pytest.raises(TypeError, match="True or False"):
        gridreach.label([[1]], wrap=wrap)


def test_whole_floats_are_costs():
    assert gridreach.distances([[1, 1]], (0, 0), cost=3 * np.ones((1, 2))).tolist() == [[0, 3]]
    with pytest.raises(ValueError, match="whole number"):
        gridreach.distances([[1, 1]], (0, 0), cost=[[1, 1.5]])


def test_a_frame_survives_pickling_and_changes_in_place(tmp_path):
    (tmp_path / "m.pgm").write_text("P2 2 1 255 254 254")
    yaml = "image: m.pgm\nresolution: 0.5\norigin: [1, 2, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\n"
    (tmp_path / "m.yaml").write_text(yaml)
    mask = gridreach.read_map(tmp_path / "m.yaml")
    mask &= np.array([[True, False]])
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        again = pickle.loads(pickle.dumps(mask, protocol))
        assert (again.tolist(), again.resolution, again.origin) == ([[True, False]], 0.5, (1, 2, 0))


def test_no_message_holds_an_array():
    room = np.ones((30, 30), int)
    calls = [
        lambda: gridreach.joined(room, room, (0, 0)),
        lambda: gridreach.distances(room, room),
        lambda: gridreach.label(room, room),
        lambda: gridreach.label(room, wrap=room),
    ]
    for call in calls:
        with pytest.raises((TypeError, ValueError)) as error:
            call()
        assert len(str(error.value)) < 120 and "\n" not in str(error.value)


def test_the_version_is_the_packages():
    assert gridreach.__version__ == importlib.metadata.version("gridreach")
