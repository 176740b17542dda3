//! A difference is found where it is planted, and reported in a few lines.

use gridreach_check::compare::{Mismatch, compare_walks, expect, reference_map, settings};
use gridreach_check::inputs::any_size;
use gridreach_core::{Cell, Grid, Terrain};
use gridreach_testkit::{Scene, Topic, any_scene, property, report, sized};

#[test]
fn a_report_shows_the_first_cell_in_a_window() {
    let terrain = Terrain::new(Grid::full(sized(350, 350)));
    let mut map = reference_map(&terrain);
    map.wall[200][300] = true;
    let targets = Grid::empty(terrain.size());
    let compared = compare_walks(&terrain, &map, &[Cell::default()], &targets, settings());
    let mismatch = Mismatch::from(compared.unwrap_err());
    assert_eq!(
        (mismatch.cell(), mismatch.found(), mismatch.expected()),
        (Some(Cell::new(200, 300)), "in", "out")
    );
    let report = mismatch.to_string();
    assert!(report.contains("at 201,301") && report.contains(" . .[.]. . "), "{report}");
    assert!(report.lines().count() < 20 && report.lines().all(|line| line.len() < 100), "{report}");
}

#[test]
fn long_values_are_cut_to_where_they_differ() {
    let [found, expected] = [1, 2].map(|last| [vec![0; 9999], vec![last]].concat());
    let mismatch = Mismatch::from(expect("a list", found, expected).unwrap_err());
    assert!(mismatch.found().ends_with("0, 1]") && mismatch.expected().ends_with("0, 2]"));
    assert!(mismatch.to_string().len() < 400);
}

#[test]
fn the_reference_gets_the_bare_walls_and_narrows_them_itself() {
    let floor = Grid::from_fn(sized(1, 5), |cell| cell.col > 0);
    let terrain = Terrain::new(floor.clone()).with_clearance(2.0);
    assert_eq!(terrain.floor(), floor);
    let map = reference_map(&terrain);
    assert_eq!(map.wall, [[true, false, false, false, false]]);
    assert_eq!(map.margin, [[true, true, true, false, false]]);
}

#[test]
fn a_replay_holds_the_whole_scene() {
    property(100, any_scene(any_size()), |scene| {
        expect("the scene", &scene.to_string().parse::<Scene>().unwrap(), &scene)
    });
}

#[test]
fn a_failure_of_any_topic_has_a_map_and_a_replay() {
    // The reference has no cell there, and panics.
    let scene =
        Scene { costs: vec![1, 9], ..Scene::plain(Grid::full(sized(1, 2)), Cell::new(5, 5)) };
    let scene = Scene { targets: vec![Cell::default()], ..scene };
    for &topic in Topic::ALL {
        let report = report(scene.check(topic, settings()).unwrap_err());
        assert!(report.contains("the 1x2 map") && report.contains("\n   1   9\n"), "{report}");
        assert!(
            report.contains("costs 1 9") && report.ends_with(&format!("--replay {topic}")),
            "{report}"
        );
    }
}
