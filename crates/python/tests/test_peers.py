"""Every call against SciPy or networkx."""

import gridreach
import networkx as nx
import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage

moves = st.sampled_from([4, 8])


@st.composite
def masks(draw, most_rows=40, most_cols=140):
    shape = draw(st.integers(1, most_rows)), draw(st.integers(1, most_cols))
    density = draw(st.sampled_from([0.3, 0.5, 0.6, 0.75, 0.9, 0.99]))
    return np.random.default_rng(draw(st.integers(0, 2**32))).random(shape) < density


@st.composite
def walks(draw):
    mask = draw(masks(14, 18))
    a, b = (tuple(draw(st.integers(0, side - 1)) for side in mask.shape) for _ in range(2))
    mask[a] = mask[b] = True
    return mask, a, b


def scipy_label(mask, moves):
    return ndimage.label(mask, ndimage.generate_binary_structure(2, moves // 4))


def graph(mask, moves):
    full = nx.grid_2d_graph(*mask.shape)
    if moves == 8:
        full.add_edges_from(((r, c), (r + 1, c + d)) for r, c in list(full) for d in (-1, 1) if (r + 1, c + d) in full)
    return full.subgraph(cell for cell in full if mask[cell]).copy()


@given(masks(), moves)
def test_labels_and_regions(mask, moves):
    expected, count = scipy_label(mask, moves)
    labels, found = gridreach.label(mask, moves)
    assert (found, labels.dtype) == (count, expected.dtype)
    assert_array_equal(labels, expected)

    areas, boxes, centroids = gridreach.regions(mask, moves)
    assert_array_equal(areas, np.bincount(expected.ravel())[1:])
    assert [np.s_[top:bottom, left:right] for top, left, bottom, right in boxes] == ndimage.find_objects(expected)
    assert_allclose(centroids, np.reshape(ndimage.center_of_mass(mask, expected, range(1, count + 1)), (-1, 2)))


def test_labels_of_a_map_that_takes_threads():
    mask = gridreach.generate(shape="critical", size=(2100, 1100))
    assert_array_equal(gridreach.label(mask)[0], ndimage.label(mask)[0])


@given(masks(), moves, st.integers(0, 9))
def test_cleaning(mask, moves, min_area):
    labels, _ = scipy_label(mask, moves)
    areas = np.bincount(labels[mask], minlength=1)
    assert_array_equal(gridreach.remove_small(mask, min_area, moves), mask & (areas[labels] >= min_area))
    assert_array_equal(gridreach.largest(mask, moves), mask & (labels == areas.argmax()))
    assert_array_equal(gridreach.fill_holes(mask), ndimage.binary_fill_holes(mask))


@given(masks(), st.sampled_from([0, 1, 1.5, 2, 5**0.5, 6]))
def test_clearance(mask, radius):
    padded = ndimage.distance_transform_edt(np.pad(mask, 1))[1:-1, 1:-1]
    assert_array_equal(gridreach.clearance(mask, radius, edge="wall"), padded > radius)
    assert_array_equal(gridreach.clearance(mask, radius), mask.all() | (ndimage.distance_transform_edt(mask) > radius))


def test_a_wide_clearance():
    mask = np.random.default_rng(1).random((900, 1000)) > 5e-6
    assert_array_equal(gridreach.clearance(mask, 250.5), ndimage.distance_transform_edt(mask) > 250.5)


@given(walks(), moves)
def test_distances_and_routes(walk, moves):
    mask, a, b = walk
    open_cells = graph(mask, moves)
    expected = np.full(mask.shape, -1)
    for cell, steps in nx.single_source_shortest_path_length(open_cells, a).items():
        expected[cell] = steps
    assert_array_equal(gridreach.distances(mask, a, moves), expected)
    assert_array_equal(gridreach.flood(mask, a, moves), expected >= 0)
    assert gridreach.joined(mask, a, b, moves) == (expected[b] >= 0)

    route = gridreach.route(mask, a, b, moves)
    cells = [] if route is None else list(map(tuple, route.tolist()))
    assert len(cells) == expected[b] + 1
    assert not cells or nx.is_path(open_cells, cells) and (cells[0], cells[-1]) == (a, b)


@given(walks(), moves)
def test_chokepoints(walk, moves):
    mask, a, b = walk
    open_cells = graph(mask, moves)
    cuts = sorted(nx.articulation_points(open_cells))
    assert gridreach.chokepoints(mask, moves=moves).cells.tolist() == list(map(list, cuts))
    between = [
        list(cell)
        for cell in cuts
        if cell not in (a, b)
        and nx.has_path(open_cells, a, b)
        and not nx.has_path(nx.restricted_view(open_cells, [cell], []), a, b)
    ]
    found = gridreach.chokepoints(mask, a, b, moves)
    assert (found and found.cells.tolist()) == (between if nx.has_path(open_cells, a, b) else None)


@given(walks(), moves)
def test_widest(walk, moves):
    mask, a, b = walk
    from_walls = ndimage.distance_transform_edt(np.pad(mask, 1))[1:-1, 1:-1]
    labellings = {radius: scipy_label(from_walls >= radius, moves)[0] for radius in np.unique(from_walls[mask])}
    best = max((radius for radius, labels in labellings.items() if labels[a] == labels[b] != 0), default=None)
    # No walker with a radius fits between two walls that touch at a corner.
    best = best if nx.has_path(graph(mask, 4), a, b) else None
    way = gridreach.widest(mask, a, b, moves, edge="wall")
    assert (way is None) == (best is None)
    assert way is None or way.radius == best == from_walls[way.bottleneck] == from_walls[tuple(way.route.T)].min()


@given(walks(), moves)
def test_connect(walk, moves):
    mask, a, b = walk
    fewest = nx.dijkstra_path_length(graph(np.ones_like(mask), moves), a, b, lambda _, cell, __: int(not mask[cell]))
    walls, exact = gridreach.connect(mask, [a, b], moves)
    mask[tuple(walls.T)] = True
    assert (len(walls), exact, nx.has_path(graph(mask, moves), a, b)) == (fewest, True, True)
