"""Each row of the manual's table of equivalents, against each peer that it names."""

import cv2
import gridreach
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage
from skimage import graph, measure, morphology, segmentation

START, END = (17, 30), (2, 66)


def classes(seed):
    rng = np.random.default_rng(seed)
    image = ndimage.zoom(rng.choice(4, (12, 24), p=[0.3, 0.4, 0.2, 0.1]), 3, order=0).astype("u1")
    image[rng.random(image.shape) < 0.05] = 0
    image[START] = image[END] = 1
    return image


@pytest.fixture(params=[(seed, kind) for seed in range(4) for kind in ("binary", "classes")], ids=str)
def image(request):
    seed, kind = request.param
    return classes(seed) if kind == "classes" else np.minimum(classes(seed), 1)


def in_reading_order(labels):
    return measure.label(labels, connectivity=2)


@pytest.mark.parametrize("moves", [4, 8])
def test_label(image, moves):
    labels, _ = gridreach.label(image, moves)
    assert_array_equal(labels, ndimage.label(image, np.ones((3, 3)) if moves == 8 else None)[0])
    assert_array_equal(labels, measure.label(image != 0, connectivity=moves // 4))
    assert_array_equal(labels, in_reading_order(cv2.connectedComponents(image, connectivity=moves)[1]))


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("kind", ["u1", "i2", ">u2", "u4", "i8", "f4", "f8"])
def test_label_by_value(image, moves, kind):
    values = np.asfortranarray(image.astype(kind) * (1 if "u" in kind else -3))
    expected, count = measure.label(image, connectivity=moves // 4, return_num=True)
    labels, found = gridreach.label(values, moves, by_value=True)
    assert found == count
    assert_array_equal(labels, expected)


@pytest.mark.parametrize("by_value", [False, True])
def test_regions(image, by_value):
    found = gridreach.regions(image, by_value=by_value)
    props = measure.regionprops(measure.label(image if by_value else image != 0, connectivity=1), image)
    assert found.areas.tolist() == [region.area for region in props]
    assert list(map(tuple, found.boxes.tolist())) == [region.bbox for region in props]
    assert_allclose(found.centroids, [region.centroid for region in props])
    if by_value:
        assert found.values.tolist() == [region.intensity_max for region in props]
    else:
        stats = cv2.connectedComponentsWithStats(image, connectivity=4)[2][1:]
        ours = np.column_stack([found.boxes[:, 1::-1], (found.boxes[:, 2:] - found.boxes[:, :2])[:, ::-1], found.areas])
        assert sorted(stats.tolist()) == sorted(ours.tolist())
        labels, count = ndimage.label(image)
        assert_array_equal(found.areas, ndimage.sum_labels(image != 0, labels, range(1, count + 1)))


def opencv_flood(image, start):
    canvas = image.copy()
    cv2.floodFill(canvas, None, start[::-1], 9, flags=4)
    return canvas == 9


def test_flood(image):
    flooded, seed = gridreach.flood(image, START), np.zeros(image.shape, bool)
    seed[START] = True
    assert_array_equal(flooded, ndimage.binary_propagation(seed, mask=image != 0))
    assert_array_equal(flooded, segmentation.flood(image != 0, START, connectivity=1))
    assert_array_equal(flooded, opencv_flood(np.minimum(image, 1), START))


def test_flood_by_value(image):
    for start in START, tuple(np.argwhere(image == 0)[0].tolist()):
        flooded = gridreach.flood(image, start, by_value=True)
        assert_array_equal(flooded, segmentation.flood(image, start, connectivity=1))
        assert_array_equal(flooded, opencv_flood(image, start))


def test_remove_small(image):
    assert_array_equal(gridreach.remove_small(image, 10), morphology.remove_small_objects(image != 0, max_size=9))


def test_fill_holes(image):
    assert_array_equal(gridreach.fill_holes(image), ndimage.binary_fill_holes(image))
    # The frame of zeros keeps scikit-image from filling what touches the edge.
    framed = morphology.remove_small_holes(np.pad(image != 0, 1), max_size=9)[1:-1, 1:-1]
    assert_array_equal(gridreach.fill_holes(image, max_size=9), framed)


def test_clearance(image):
    clear = gridreach.clearance(image, 2)
    assert_array_equal(clear, ndimage.distance_transform_edt(image) > 2)
    assert_array_equal(clear, morphology.isotropic_erosion(image != 0, 2))
    assert_array_equal(clear, cv2.erode(image, morphology.disk(2)) != 0)


@pytest.mark.parametrize("moves", [4, 8])
def test_distances_and_routes_with_costs(image, moves):
    costs = np.where(image == 0, -1, image.astype(int))
    totals = graph.MCP(costs, fully_connected=moves == 8).find_costs([START])[0] - image[START]
    assert_array_equal(gridreach.distances(image, START, moves, cost=image), np.where(np.isinf(totals), -1, totals))
    end = np.unravel_index(np.where(np.isinf(totals), -1, totals).argmax(), image.shape)
    _, total = graph.route_through_array(costs, START, end, fully_connected=moves == 8, geometric=False)
    assert image[tuple(gridreach.route(image, START, end, moves, cost=image).T)].sum() == total
