//! Answers in the user's own terms: names, metres, several maps, masks and water.

use serde_json::json;

use crate::cli::run::{Folder, run};

/// A room of 9 by 5 cells of 0.1 m, with a wall down the middle that has a gap of three cells, and
/// an unexplored last column.
pub(super) fn ros_room() -> Folder {
    let pixel = |row, col| {
        if col == 8 {
            "205 "
        } else if col == 4 && row % 4 == 0 {
            "0 "
        } else {
            "254 "
        }
    };
    let pixels: String = (0..5).flat_map(|row| (0..9).map(move |col| pixel(row, col))).collect();
    Folder::with(&[
        ("m.pgm", &format!("P2 9 5 255 {pixels}")),
        (
            "m.yaml",
            "image: m.pgm\nresolution: 0.1\norigin: [-0.2, 1.0, 0.5]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n",
        ),
        ("docks.csv", "name,x_m,y_m\nshelf,0.45,1.25\ndock,0.25,1.05\n"),
        ("bare.csv", "name,x,y\nshelf,1,1\n"),
    ])
}

#[test]
fn names_and_metres_come_back() {
    let folder = ros_room();
    assert_eq!(
        folder.run("reach m.yaml --from 3,1 --targets docks.csv").answer(),
        "yes 3,7 (shelf at 0.45m,1.25m)\nno 5,5 (dock at 0.25m,1.05m): in a wall\n"
    );
    let target =
        &folder.run("reach m.yaml --from 3,1 --to dock:-0.15m,1.45m --json").json()["targets"][0];
    assert_eq!(
        (&target["name"], &target["to"]),
        (&json!("dock"), &json!({"row": 1, "col": 1, "x": -0.15, "y": 1.45}))
    );
    folder
        .run("reach m.yaml --from 3,1 --targets bare.csv")
        .assert_refused("bare.csv:2: on a ROS map");
    assert_eq!(
        folder.run("reach m.pgm --from 3,1 --targets bare.csv").answer(),
        "yes 2,2 (shelf)\n"
    );
}

#[test]
fn a_route_has_a_length_and_corners() {
    let route = run("path --from a:S --to G --moves 8 --json", "S.##\n##.#\n###G\n").json();
    assert_eq!(
        [&route["corners"], &route["metres"], &route["from_name"]],
        [&json!([{"row": 1, "col": 2}]), &json!(null), &json!("a")]
    );
    assert_eq!(route["length"], 1.0 + 2.0 * std::f64::consts::SQRT_2);
    assert_eq!(
        run("path --from S --to G", "S.\n#G\n").answer(),
        "yes 2 steps from 1,1 to 2,2 (from S; to G; length 2 cells; corners at 1,2)\nRD\n"
    );
    assert_eq!(ros_room().run("path m.yaml --from 3,1 --to 3,8 --json").json()["metres"], 0.7);
}

#[test]
fn a_clearance_says_what_it_did() {
    let folder = ros_room();
    let stderr =
        |clearance: &str| folder.run(&format!("regions m.yaml --clearance {clearance}")).stderr;
    assert!(
        stderr("0.1m").contains("note: m.yaml: a clearance of 0.1 m closes 26 cells"),
        "{}",
        stderr("0.1m")
    );
    assert!(
        stderr("0.3").contains(
            "error: m.yaml: on a ROS map, a clearance under 2 needs its unit: write 0.3m"
        )
    );
    assert!(stderr("0.02m").contains("closes 0 cells, since neighbours"));
    let with_edge = |edge: &str| {
        run(&format!("regions --clearance 1 --edge {edge} --json"), "....\n....\n....\n").json()["open"].clone()
    };
    assert_eq!([with_edge("open"), with_edge("wall")], [12, 2]);
}

#[test]
fn several_maps_are_checked_in_one_run() {
    let folder = Folder::with(&[
        ("a", "S.G\n###\n"),
        ("b", "S#G\n###\n"),
        ("c", "S..\n###\n"),
        ("mask", ".#.\n...\n"),
    ]);
    let ran = folder.run("reach a b --from S --to G --expect yes");
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (1, "a: yes 1,3 (G)\nb: no 1,3 (G): cut off from 1,1\n")
    );
    assert!(ran.stderr.contains("the answer is no for b: 1,3 (G)"));
    let ran = folder.run("reach c a --from S --to G");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "a: yes 1,3 (G)\n"));
    assert!(ran.stderr.contains("c: the target G is not on this map"), "{ran:?}");
    let ran = folder.run("reach c a --from G --to S");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, "a: yes 1,1 (S)\n"));
    assert!(
        folder
            .run("regions a b --json")
            .answer()
            .lines()
            .zip(["a", "b"])
            .all(|(line, file)| line.starts_with(&format!("{{\"file\":\"{file}\"")))
    );
    folder.run("regions a b --picture p.png").assert_refused("single input");
    assert!(folder.run("reach a --mask mask --from S --to G").answer().starts_with("no"));
}

#[test]
fn a_walk_from_water_goes_over_water() {
    let folder = Folder::with(&[
        ("m", "type octile\nheight 1\nwidth 5\nmap\n.WW..\n"),
        ("pairs", "1,2 1,3\n1,1 1,2\n1,3 1,4\n1,4 1,5\n"),
    ]);
    let answers = |arguments: &str| {
        folder
            .run(arguments)
            .answer()
            .lines()
            .map(|line| line.starts_with("yes"))
            .collect::<Vec<_>>()
    };
    assert_eq!(answers("reach m --pairs pairs"), [true, false, false, true]);
    assert_eq!(answers("reach m --from 1,2 --from 1,4 --to 1,3 --each"), [true, false]);
    assert_eq!(answers("reach m --from 1,2 --to 1,1 1,3 --solver all"), [false, true]);
    assert_eq!(folder.run("path m --from 1,2 --to 1,3 --json").json()["steps"], 1);
    assert!(folder.run("reach m --from 1,2 --to 1,4").stdout.contains("1,4: on land"));
    assert!(folder.run("reach m --from 1,2 --to 1,4 --each").stdout.contains(": on land"));
    assert!(folder.run("path m --from 1,4 --to 1,2").stdout.contains("1,2: on water"));
    assert!(folder.run("path m --from 1,4 --to 1,2 --explain").stdout.contains("/ off limits"));
    assert_eq!(folder.run("distances m --from 1,2 --json").json()["reached"], 2);
    assert!(folder.run("connect m --at 1,1 1,4").stdout.contains("water is in the way"));
    assert_eq!(folder.run("regions m --json").json()["open"], 3);
    assert_eq!(folder.run("connect m --at 1,2 1,3 --json").json()["walls"], json!([]));
    for both in ["connect m --at 1,1 1,2", "reach m --from 1,1 --from 1,2 --to 1,3"] {
        folder.run(both).assert_refused("both on land and on water");
    }
}

#[test]
fn hints_name_their_options() {
    run("regions", "..#\n..\n").assert_refused("--pad");
    assert!(run("regions", "P2 2 1 255 0 1").stderr.contains("--threshold"));
    assert!(run("validate rats", "2\nOO\nOO\n1\n1 1\n").stderr.contains("--packed"));
    assert!(!run("validate rats", "3\nO OO\n").stderr.contains("--packed"));
    assert_eq!(run("regions --wall 12 --wall 3 --json", "12,3,1\n2,2,2\n").json()["open"], 4);
}

#[test]
fn a_wall_under_a_mask_is_drawn_as_a_wall() {
    let folder = Folder::with(&[("m", "S.#.\n..#.\n"), ("mask", "..##\n..#.\n")]);
    for command in ["reach m --from S --to 2,2", "path m --from S --to 2,2", "regions m"] {
        let drawn = folder.run(&format!("{command} --mask mask --explain")).stdout;
        let third = |line: &str| line.len() == 7 && line.as_bytes()[4] == b'#';
        assert_eq!(drawn.lines().filter(|line| third(line)).count(), 2, "{drawn}");
        assert!(drawn.contains("masked"), "{drawn}");
    }
}
