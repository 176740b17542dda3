//! `distances`, `chokepoints`, `widest`, `clean`, and keys.

use serde_json::json;

use crate::cli::run::{Folder, run};
use crate::cli::terms::ros_room;

const ROOMS: &str = "#########\n#S..#...#\n#.......#\n#...#..G#\n#########\n";

#[test]
fn distances() {
    assert_eq!(
        run("distances --from S --json", ROOMS).json(),
        json!({"reached": 19, "steps": 8, "furthest": {"row": 2, "col": 8}})
    );
    assert_eq!(
        run("distances --from 1,1 --json", ROOMS).json(),
        json!({"reached": 0, "steps": null, "furthest": null})
    );
    let folder = Folder::with(&[("m", "S.#.\n#.#.\n")]);
    assert_eq!(
        folder.run("distances m --from S -o d.csv").answer(),
        "3 cells reached; the furthest is 2,2, at 2 steps\n"
    );
    assert_eq!(folder.read("d.csv"), "0,1,-1,-1\n-1,2,-1,-1\n");
    let picture = run("distances --from S --explain", "S..........\n###########\n").answer();
    assert!(
        picture.contains("S 0 1 1 2 2 3 3 4 4 T") && picture.contains("0 0-1 steps   1 2-3 steps"),
        "{picture}"
    );
}

#[test]
fn chokepoints() {
    assert_eq!(
        run("chokepoints", ROOMS).answer(),
        "3 chokepoints\n3,4 cuts off 8 cells\n3,5 cuts off 9 cells\n3,6 cuts off 8 cells\n"
    );
    assert_eq!(
        run("chokepoints --from S --to G --moves 8 --json", ROOMS).json(),
        json!({"reachable": true, "cells": [{"row": 3, "col": 5, "cut_off": 9}]})
    );
    assert_eq!(
        run("chokepoints --from S --to G --json", "S#G").json(),
        json!({"reachable": false, "cells": []})
    );
    assert!(
        run("chokepoints --from S --to G --explain", ROOMS).answer().contains("# . . X X X . . #")
    );
    assert_eq!(
        run("chokepoints --from G --to .", ROOMS).answer(),
        "0 chokepoints between 4,8 and 17 ends\n"
    );
    run("chokepoints --hazard G", ROOMS)
        .assert_refused("no clear rule for chokepoints with hazards");
}

#[test]
fn widest() {
    let folder = ros_room();
    let gap =
        folder.run("widest m.yaml --from 3,1 --to 3,7 --unknown open --edge open --json").json();
    assert_eq!(
        [&gap["radius"], &gap["metres"], &gap["width"], &gap["width_metres"]],
        [2.0, 0.15, 3.0, 0.3]
    );
    assert_eq!(
        (&gap["limit"], &gap["bottleneck"]["col"], &gap["route"]["steps"]),
        (&json!("gap"), &json!(5), &json!(6))
    );
    assert!(
        folder
            .run("widest m.yaml --from 3,1 --to 3,8 --edge open")
            .answer()
            .contains("the end 3,8 (0.55m,1.25m) is itself only 0.05 m from a wall")
    );
    assert_eq!(folder.run("widest m.yaml --from 3,1 --to 3,7 --json").json()["limit"], "start");
    assert_eq!(
        folder.run("widest m.yaml --from 3,1 --to 3,7 --clearance 2 --json").json()["reachable"],
        false
    );
    assert_eq!(
        run("widest --from S --to G", "S.G").answer(),
        "yes for any walker, since there is no wall\n"
    );
    assert_eq!(run("widest --from S --to G --expect yes", "S#G").status, 1);

    let slanted = "......#\n.......\n.......\n.......\n.......\n#......\n";
    assert_eq!(
        run("widest --from 1,1 --to 6,7 --json", slanted).json()["width"],
        61_f64.sqrt() - 1.0
    );
    let why = folder
        .run("reach m.yaml --from 3,1 --to 3,8 --unknown open --clearance 0.2m --edge open --explain")
        .answer();
    assert!(
        why.contains("too narrow: the gap at 3,5 (0.25m,1.25m) is 0.3 m wide")
            && !why.contains("to open"),
        "{why}"
    );
    assert!(
        run("reach --from S --to G --clearance 1 --explain", "S..#..G")
            .answer()
            .contains("wall to open")
    );
}

#[test]
fn no_gap_is_blamed_among_hazards() {
    let rooms = ".....#.....\n.....#.....\n..S.....G..\n.....#.....\n^....#.....\n";
    let why = |options: &str| {
        run(&format!("reach --from S --clearance 1 --explain {options}"), rooms).answer()
    };
    assert!(why("--to G").contains("too narrow"));
    assert!(!why("--to G --hazard ^").contains("too narrow"));
}

#[test]
fn clean_takes_its_steps_in_order() {
    let clean = |options: &str| {
        run(&format!("clean {options}"), "S..#.#..\n.#.###..\n...#.#..\n")
            .answer()
            .replace('\n', "/")
    };
    assert_eq!(clean("--min-region 2"), "S..###../.#.###../...###../");
    assert_eq!(clean("--min-wall 2"), "S..#.#../...###../...#.#../");
    assert_eq!(clean("--fill-holes --min-region 9"), "S..#####/...#####/...#####/");
    assert_eq!(clean("--largest"), "S..#####/.#.#####/...#####/");
    assert_eq!(clean("--keep 1,5 1,8"), "####.#../######../######../");
    assert_eq!(run("clean --largest --json", "..#.\n").json()["closed"], 1);
    run("clean --keep 1,2", ".#.").assert_refused("1,2 is not on an open cell");
    assert!(
        run("clean --largest", "..#.\n")
            .stderr
            .contains("opened 0 walls and closed 1 cell; 2 regions before, 1 now")
    );
}

#[test]
fn clean_writes_each_format_and_never_its_input() {
    let folder = Folder::with(&[("m.txt", "S.#.\n..##\n")]);
    for name in ["c.txt", "c.csv", "c.pbm", "c.png", "c.map"] {
        assert_eq!(
            folder.run(&format!("clean m.txt --largest --json -o {name}")).json(),
            json!({"opened": 0, "closed": 1, "regions_before": 2, "regions": 1})
        );
        assert_eq!(folder.run(&format!("regions {name} --json")).json()["open"], 4);
    }
    assert_eq!(
        [folder.read("c.txt"), folder.read("c.csv")],
        ["S.##\n..##\n", ".,.,#,#\n.,.,#,#\n"]
    );
    folder.run("clean m.txt --largest -o ./m.txt --force").assert_refused("is an input");
    folder.run("clean m.txt -o c.yaml").assert_refused("only a ROS map");
    folder.run("clean m.txt -o c.jpg").assert_refused("cannot write .jpg");
    folder.run("clean m.txt -o c.pgm").assert_refused(".csv, .yaml");

    let folder = ros_room();
    folder.run("clean m.yaml --min-wall 9 -o m.yml --force").assert_refused("m.pgm is an input");
    folder.run("clean m.yaml --min-wall 2 -o 'a: \"b\".yaml'").answer();
    assert!(folder.read("a: \"b\".yaml").contains("resolution: 0.1\norigin: [-0.2, 1, 0.5]"));
    let again = folder.run("regions 'a: \"b\".yaml' --json");
    assert!(again.json()["open"] == 40 && again.stderr.contains("unknown cells (5)"), "{again:?}");
}

#[test]
fn keys_open_doors() {
    let reach = |map: &str, options: &str| {
        run(
            &format!("reach --from S --to G --key b:B --key a:A --solver all {options}"),
            &format!("{map}\n#######\n"),
        )
    };
    assert!(
        reach("bAaS.BG", "--explain")
            .answer()
            .starts_with("yes 1,7 (G)\n  keys found, in order: 1,3 (a), 1,1 (b)\n")
    );
    assert_eq!(
        reach("bAaS.BG", "--json").json()["keys"][1],
        json!({"key": "b", "door": "B", "at": {"row": 1, "col": 1}})
    );
    assert_eq!(
        reach("aS.ABbG", "").answer(),
        "no 1,7 (G): behind the locked door at 1,5, for which the key b is not reached\n"
    );
    assert!(reach("aS.AB.G", "").answer().ends_with("for which the key b is not on the map\n"));
    assert!(!reach("aS.ABbG", "--explain").answer().contains("to open"));
    assert_eq!(reach("aS.A#.G", "").answer(), "no 1,7 (G): cut off from 1,2\n");
    assert!(reach("aS.A..G", "--clearance 1").answer().contains("too near a wall"));
}

#[test]
fn a_mask_only_ever_closes() {
    let folder = Folder::with(&[("m", "SkD.G\n"), ("k", "..#..\n")]);
    assert!(folder.run("reach m --from S --to G --key k:D --mask k").answer().starts_with("no"));
    assert_eq!(
        folder.run("reach m --from S --to D --mask k").answer(),
        "no 1,3 (D): in a masked area\n"
    );
    assert!(folder.run("connect m --at S G --mask k --explain").answer().contains("/ masked"));
    assert_eq!(folder.run("clean m --min-wall 5 --mask k -o -").answer(), "Sk#.G\n");
}

#[test]
fn a_ros_mask_is_placed_by_its_origin() {
    let yaml = |image, side, x| {
        format!(
            "image: {image}\nresolution: {side}\norigin: [{x}, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\n"
        )
    };
    let (map, near, far) = (yaml("m.pbm", 1.0, 0), yaml("k.pbm", 0.5, 2), yaml("k.pbm", 0.5, 9));
    let folder =
        Folder::with(&[("m", &map), ("near", &near), ("far", &far), ("m.pbm", "P1 5 1 00000")]);
    for pixels in ["11 11", "10 00", "01 00", "00 10", "00 01"] {
        std::fs::write(folder.path("k.pbm"), format!("P1 2 2 {pixels}")).unwrap();
        assert_eq!(folder.run("clean m --mask near").answer(), "..#..\n", "{pixels}");
    }
    folder.run("regions m --mask far").assert_refused("misses the map");
}

#[test]
fn clean_keeps_each_pixel_that_it_does_not_change() {
    let folder = Folder::with(&[("m.ppm", "P3 4 1 255  0 255 0  255 255 255  0 0 0  200 200 200")]);
    folder.run("clean m.ppm --keep value=#00ff00 -o c.png").answer();
    assert_eq!(
        folder.run("reach c.png --from value=#00ff00 --to 1,2 1,4").answer(),
        "yes 1,2\nno 1,4: in a wall\n"
    );
}

#[test]
fn routes_go_by_length_and_by_cost() {
    let path = |options: &str, map: &str| {
        run(&format!("path --from S --to G --json {options}"), map).json()
    };
    assert_eq!(path("--moves octile", "S..\n..G\n")["length"], 1.0 + 2_f64.sqrt());
    assert_eq!(path("--moves octile", "S#\n.G\n")["moves"], "DR");
    assert_eq!(path("--moves 8", "S...G\n....#\n")["moves"], "RRRR");
    let swamp = "S~G\n...\n";
    assert_eq!(
        ["~=2", "~=9"].map(|rule| path(&format!("--cost '{rule}'"), swamp)["cost"].clone()),
        [3, 4]
    );
    assert_eq!(path("--cost '#=7'", "S#G\n")["cost"], 8);
    run("path --from S --to G --cost '~=256'", swamp).assert_refused("1 to 255");
    run("path --from S --to G --wall '~' --cost '~=2'", swamp).assert_refused("makes it a wall");
    assert_eq!(run("distances --from S --cost '~=9' -o -", swamp).answer(), "0,9,4\n1,2,3\n");
    assert_eq!(
        run("distances --from 1,1 --cost 100=5 --json", "P2 3 1 255 255 100 255").json()["cost"],
        6
    );
}

#[test]
fn a_route_can_end_as_near_as_it_gets() {
    let nearest = run("path --from S --to G --nearest --json", "S.#.G\n").json();
    assert_eq!(
        [&nearest["reachable"], &nearest["moves"], &nearest["short_by"]],
        [&json!(false), &json!("R"), &json!(3.0)]
    );
}

#[test]
fn each_pair_gets_a_line() {
    let folder = Folder::with(&[("m", "..#.\n..#.\n"), ("pairs", "1,1 2,2\n1,1 1,4\n")]);
    assert_eq!(
        folder.run("path m --pairs pairs --moves octile").answer(),
        "yes 1,1 to 2,2: 1 step, length 1.4142 cells\nno 1,1 to 1,4: cut off from 1,1\n"
    );
}

#[test]
fn widest_gives_one_reason_in_text_and_in_json() {
    let (arguments, map) = ("widest --from S --to G --moves 8", "S#\n#G\n");
    let reason = "the only way is between walls that touch at a corner";
    assert!(run(arguments, map).stdout.contains(reason));
    assert_eq!(run(&format!("{arguments} --json"), map).json()["reason"], reason);
}
