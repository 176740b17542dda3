//! `regions`, `reach`, `path` and `connect`, and their pictures.

use std::fs::File;
use std::io::BufReader;

use serde_json::json;

use crate::cli::run::{Folder, run};

const LEVEL: &str = "S..#G\n.^.##\n..G#.\n";

#[test]
fn regions_are_listed_largest_first() {
    let at = |row, col| json!({ "row": row, "col": col });
    let report = run("regions --json --top 1", ".#.\n##.\n#..\n").json();
    let largest = json!({ "region": 2, "cells": 4, "first": at(1, 3), "top_left": at(1, 2), "bottom_right": at(3, 3) });
    assert_eq!(
        report,
        json!({ "rows": 3, "cols": 3, "open": 5, "regions": 2, "largest": 4, "list": [largest] })
    );
    assert_eq!(run("regions", "##\n").answer(), "0 regions in 0 open cells\n");

    let many = format!("{}...", ".#".repeat(9000));
    let list = run("regions --json", &many).json()["list"].as_array().unwrap().clone();
    assert_eq!(
        (list.len(), &list[0]["region"], &list[1]["region"]),
        (9001, &json!(9001), &json!(1))
    );
    assert_eq!(run("regions --json --top 2", &many).json()["list"], json!(list[..2]));
}

#[test]
fn reach_says_why_not() {
    for solver in ["auto", "flood", "regions", "reference", "all"] {
        let lines = run(&format!("reach --from S --to G 1,4 --solver {solver}"), LEVEL).answer();
        assert_eq!(lines, "no 1,5 (G): cut off from 1,1\nyes 3,3 (G)\nno 1,4: in a wall\n");
    }
    let line = |arguments: &str| run(&format!("reach {arguments}"), LEVEL).answer();
    assert_eq!(line("--from 1,4 --to 2,4"), "no 2,4: in a wall\n");
    assert_eq!(line("--from 1,4 --to 1,3"), "no 1,3: the start 1,4 is in a wall\n");
    assert_eq!(line("--from S --to 2,2 1,2 --hazard ^"), "no 2,2: on a hazard\nyes 1,2\n");
    assert_eq!(
        line("--from 1,2 --to 1,1 --hazard ^"),
        "no 1,1: the start 1,2 is beside a hazard\n"
    );
    assert_eq!(
        line("--from S --to 1,3 --clearance 1"),
        "no 1,3: too near a wall for the clearance\n"
    );
    assert_eq!(line("--from G --to 1,1 3,5"), "yes 1,1\nno 3,5: cut off from every start\n");
    assert_eq!(
        ["G", "3,3"].map(|to| run(&format!("reach --from S --to {to} --expect yes"), LEVEL).status),
        [1, 0]
    );
    run("reach --from S --to 5,1", LEVEL)
        .assert_refused("5,1 is off the map, which has 3 rows and 5 columns; rows come first");
    run("reach --from S --to G --clearance 1m", LEVEL).assert_refused("only a ROS map");
}

#[test]
fn pairs_come_from_a_file() {
    let scenario = "version 1\n0\tlevel\t5\t3\t0\t0\t4\t2\t0\n";
    let folder = Folder::with(&[
        ("level", LEVEL),
        ("pairs", "1,1 3,3\nS 9,9\n"),
        ("good", scenario),
        ("other", &scenario.replace('5', "6")),
    ]);
    assert_eq!(
        folder.run("reach level --pairs good").answer(),
        "no 1,1 to 3,5: cut off from 1,1\n"
    );
    assert_eq!(
        folder.run("reach level --pairs good --json").json()["targets"][0]["to"],
        json!({ "row": 3, "col": 5 })
    );
    folder.run("reach level --pairs pairs").assert_refused("pairs:2: 9,9 is off the map");
    folder
        .run("reach level --pairs other")
        .assert_refused("other:2: the scenario is for a map of 3x6");
}

#[test]
fn paths_and_repairs() {
    assert_eq!(
        run("path --from S --to G --moves 8", LEVEL).answer(),
        "yes 2 steps from 1,1 to 3,3 (from S; to G; length 2.8284 cells)\n33\n"
    );
    let none = run("path --from S --to 3,5 --json", LEVEL).json();
    assert_eq!(
        [&none["reachable"], &none["steps"], &none["moves"]],
        [&json!(false), &json!(null), &json!(null)]
    );
    assert_eq!(run("connect --at S G", LEVEL).answer(), "open 1 wall (the fewest possible)\n1,4\n");
    assert_eq!(
        run("connect --at S G --hazard ^ --json", LEVEL).json(),
        json!({ "walls": null, "exact": true })
    );
    assert_eq!(run("connect --at S --json", &"S#".repeat(12)).json()["exact"], json!(false));
}

#[test]
fn points_and_clearance_in_metres() {
    let yaml = "image: room.pbm\nresolution: 0.1\norigin: [-0.2, -0.1, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
    let folder = Folder::with(&[("room.yaml", yaml), ("room.pbm", "P1 6 1 000001")]);
    let lines = folder
        .run(
            "reach room.yaml --from -0.15m,-0.05m --to -0.05m,-0.05m 0.05m,-0.05m --clearance 0.25m --edge open",
        )
        .answer();
    assert_eq!(
        lines,
        "yes 1,2 (-0.05m,-0.05m)\nno 1,3 (0.05m,-0.05m): too near a wall for the clearance\n"
    );
}

#[test]
fn a_wide_map_is_scaled_to_the_window_and_keeps_its_marks() {
    let maze = run("generate map --shape maze --size 41x501", "").answer();
    let text = run("reach --from 1,1 --to 41,501 2,2 --explain", &maze).answer();
    let picture = text.split_once("\n\n").unwrap().1;
    assert!(picture.lines().all(|line| line.len() <= 60), "{picture}");
    assert!(
        picture.contains("T target")
            && picture.contains("S start")
            && picture.ends_with("scale: 18x9 cells\n"),
        "{picture}"
    );
}

#[test]
#[ignore = "draws a very large picture"]
fn a_route_stays_visible_on_a_large_maze() {
    let folder = Folder::with(&[]);
    folder.run("generate map --shape maze --size 1401 -o maze.png").answer();
    let steps =
        folder.run("path maze.png --from 1,1 --to 9,9 --json --picture route.png").json()["steps"]
            .as_u64()
            .unwrap();
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(folder.path("route.png")).unwrap()))
            .read_info()
            .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let on_route =
        pixels[..1401 * 1401 * 3].chunks(3).filter(|&pixel| pixel == [0xd5, 0x5e, 0x00]).count();
    assert!(on_route as u64 > steps, "{on_route} pixels for {steps} steps");
}

#[test]
fn svg_is_shapes_for_a_small_map_and_embeds_a_large_one() {
    let folder = Folder::with(&[("small", "..#\n")]);
    folder.run("generate map --size 400 -o large").answer();
    folder.run("regions small --picture small.svg").answer();
    folder.run("regions large --picture large.svg").answer();
    assert!(folder.read("small.svg").contains(r##"fill="#9ad2f2" d="M0 0h2v1h-2z""##));
    assert!(folder.read("large.svg").contains("data:image/png;base64,iVBORw0KGgo"));
    folder.run("regions small --picture small.svg").assert_refused("already exists");
    folder.run("regions small --picture small.jpg").assert_refused(".png or .svg");
}

#[test]
fn advice_names_the_flags_to_leave_out() {
    run("regions --wall x", "P1 1 1 0")
        .assert_refused("leave out --wall, --open, --hazard and --cost");
    run("regions --invert", ".#\n").assert_refused("leave out --threshold and --invert");
}
