//! Level checks, as a game's CI runs them.

use crate::cli::run::{Folder, run};

const WARPS: &str = "W.W#W\n#####\n";

fn level(objects: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="5" height="2" tilewidth="16" tileheight="16">
        <layer><data encoding="csv">0,0,0,1,0,0,0,0,1,0</data></layer><objectgroup>{objects}</objectgroup></map>"#
    )
}

#[test]
fn each_start_walks_by_itself() {
    let ran = run("reach --from W --to W --each --any --expect yes --quiet", WARPS);
    assert_eq!(ran.stdout, "no 1,5 (W): it reaches no target\n");
    assert!(ran.status == 1 && !ran.stderr.contains("note"), "{ran:?}");
    assert_eq!(
        run("reach --from W --to W --each --any", "W#\n").answer(),
        "no 1,1 (W): there is no other target\n"
    );
    assert_eq!(run("reach --from W --to 1,2 --each --expect yes --solver all", WARPS).status, 1);
    run("reach --from W --to W --expect yes", WARPS).assert_refused("--each");
}

#[test]
fn any_target_is_enough() {
    let status = |options: &str| run(&format!("reach --from 1,2 --to W {options}"), WARPS).status;
    assert_eq!(["--expect yes", "--any --expect yes", "--any --expect no"].map(status), [1, 0, 1]);
    assert_eq!(run("reach --from 1,2 --to W --any --json", WARPS).json()["reachable"], true);
}

#[test]
fn a_check_of_several_files_ends_with_a_count() {
    let folder = Folder::with(&[("a", "..#\n"), ("b", ".#.\n"), ("c", "")]);
    let ran = folder.run("regions a b c --expect 1 --quiet");
    assert!(ran.status == 2 && ran.stdout.lines().all(|line| line.starts_with("b: ")), "{ran:?}");
    assert!(ran.stderr.ends_with("\n1 passed, 1 failed, 1 could not be read\n"), "{ran:?}");
}

#[test]
fn an_object_is_an_area_with_a_name() {
    let coins = level(
        r#"<object name="hero" x="17" y="0" width="63" height="16"/><object id="4" class="coin" x="32" y="16" width="32" height="16"/>
        <object name="far" class="coin" x="70" y="8"/><object name="lost" class="coin" x="900" y="8"/>"#,
    );
    assert_eq!(
        run("reach --from object=hero --to object=coin", &coins).answer(),
        "yes 2,3 (coin #4)\nno 1,5 (far): cut off from 1,3\nno lost: off the map\n"
    );
}

#[test]
fn a_thin_door_locks_all_the_way_across() {
    let door = level(
        r#"<object name="door" x="17" y="0" width="2" height="32"/><object name="key" x="70" y="8"/>"#,
    );
    assert!(
        run("reach --from 1,1 --to 1,3 --key object=key:object=door", &door)
            .answer()
            .contains("locked door")
    );
}

#[test]
fn a_thin_target_is_reached_but_nothing_behind_it() {
    let reached = |chest: &str| {
        let gate = r#"<object name="gate" x="33" width="2" height="32"/>"#;
        let map = level(&format!(r#"{gate}<object name="chest" {chest}/>"#));
        let ask = "--to object=gate object=chest --beside --wall object=gate";
        let answers = |from| run(&format!("reach --from {from} {ask}"), &map).answer();
        ["1,1", "1,5"]
            .map(|from| Vec::from_iter(answers(from).lines().map(|it| it.starts_with("yes"))))
    };
    assert_eq!(reached(r#"x="36" width="12" height="16""#), [[true, false], [true, true]]);
    // This one is in the gate's half of the cell, and so is not reached from either side.
    assert_eq!(reached(r#"x="32.5" y="8""#), [[true, false], [true, false]]);
}

#[test]
fn a_repair_opens_the_thin_wall_behind_a_solid_one() {
    let map = level(r#"<object class="fence" x="66" width="2" height="32"/>"#)
        .replace("<layer>", r#"<tileset firstgid="1" name="t"/><layer>"#);
    let json = |ask: &str| run(&format!("{ask} --wall 0 --wall class=fence --json"), &map).json();
    let repair = json("connect --at 1,1 1,5");
    assert_eq!([&repair["walls"][0]["col"], &repair["walls"][1]["col"]], [4, 5]);
    assert_eq!(repair["exact"], false);
    for command in ["reach", "path"] {
        let explained = json(&format!("{command} --from 1,1 --to 1,5 --explain"));
        assert_eq!(explained["evidence"]["repair"]["walls"][1]["col"], 5, "{command}");
    }
}

#[test]
fn a_thin_wall_that_is_a_hazard_too_is_not_reached_across() {
    let map = level(
        r#"<object name="chest" x="40" y="8"/><object class="fence" x="34" width="2" height="32"/>"#,
    );
    let map = map.replace("<layer>", r#"<tileset firstgid="1" name="t"/><layer>"#);
    for hazard in ["", " --hazard class=fence"] {
        let ask = format!("reach --from 1,1 --to object=chest --beside --wall class=fence{hazard}");
        assert!(run(&ask, &map).answer().starts_with("no"), "{ask}");
    }
}

#[test]
fn a_fence_seals_whatever_a_door_does() {
    let things = |door: &str, fence: &str| {
        level(&format!(
            r#"<object name="key" x="8" y="8"/><object name="door" {door}/><object class="solid" {fence}/>"#
        ))
    };
    let ask = |options: &str, map: &str| {
        let walls = "--wall 0 --wall class=solid --key object=key:object=door";
        let map = map.replace("<layer>", r#"<tileset firstgid="1" name="t"/><layer>"#);
        run(&format!("reach --from 1,1 {options} {walls}"), &map).answer()
    };
    let door = r#"class="solid" x="16" width="16" height="32""#;
    assert!(ask("--to 1,3", &things(door, r#"x="70" width="4" height="32""#)).starts_with("yes"));
    assert!(ask("--to 1,3", &things(door, r#"x="34" width="4" height="32""#)).starts_with("no"));

    // A diagonal fence runs from a wall to a door that stays locked.
    let gate = level(
        r#"<object name="door" x="16" width="16" height="16"/><object class="solid" y="16" width="16" height="16"/>
        <object class="solid"><polyline points="8,24 20,12"/></object>"#,
    );
    assert!(ask("--to 2,2 --moves 8", &gate).starts_with("no"));
}

#[test]
fn a_solid_target_is_reached_from_beside_it() {
    let ask = |command: &str, map| {
        run(&format!("{command} --wall '#C' --from S --to C --beside"), map).answer()
    };
    assert_eq!(ask("reach", "S.C.C\n#####\n"), "yes 1,3 (C)\nno 1,5 (C): cut off from 1,1\n");
    assert_eq!(ask("reach --moves 8", "S.#\n##C\n"), "no 2,3 (C): in a wall\n");
    assert!(ask("path", "S..C\n####\n").starts_with("yes 2 steps from 1,1 to 1,3 (from S; to C;"));
}

#[test]
fn a_solid_target_is_not_made_floor_by_being_named() {
    let cut_off =
        |answer: String| answer.lines().map(|line| line.starts_with("no")).collect::<Vec<_>>();
    assert_eq!(
        cut_off(run("reach --from S --to X --beside", "S.X.X\n#####\n").answer()),
        [false, true]
    );
    let chest = |x| format!(r#"<object class="chest" x="{x}" width="16" height="32"/>"#);
    let chests =
        level(&(chest(16) + &chest(48))).replace("<objectgroup>", r#"<objectgroup name="solid">"#);
    let ran = run("reach --layer solid --from 1,1 --to object=chest --beside", &chests);
    assert_eq!(cut_off(ran.answer()), [false, true]);
}

#[test]
fn a_level_may_lack_a_target_but_not_a_start() {
    let coin = r#"<object name="coin" x="8" y="8"/>"#;
    let folder = Folder::with(&[("a", &level("")), ("b", &level(coin))]);
    let check = |points: &str| folder.run(&format!("reach a b --expect yes --quiet {points}"));
    assert_eq!(check("--from 1,1 --to object=coin").status, 0);
    assert_eq!(
        check("--from 1,1 --to 'object=c*' --any").stdout,
        "a: no 1,1: there is no other target\n"
    );
    check("--from 1,1 --to object=coni")
        .assert_refused("a: object=coni matches nothing; the nearest in use: `object=coin`");
    check("--from object=coin --to 1,1").assert_refused("a: object=coin matches nothing");
    assert!(folder.run("reach b a --from object=coin --to 1,1").stderr.contains("only other maps"));
}

#[test]
fn a_door_or_a_layer_in_another_letter_case_is_refused() {
    let door = level(r#"<object name="door" x="16" width="16" height="32"/>"#);
    run("reach --from 1,1 --to 1,3 --key object=key:object=Door", &door)
        .assert_refused("letter case");
    let named = |name| level("").replace("<layer>", &format!(r#"<layer name="{name}">"#));
    let folder = Folder::with(&[("a", &named("walls")), ("b", &named("Walls"))]);
    for walls in ["--layer walls", "--wall layer=walls"] {
        let ran = folder.run(&format!("regions a b {walls} --quiet"));
        assert!(ran.status == 2 && ran.stderr.contains("`layer=Walls` is in use"), "{ran:?}");
    }
}

#[test]
fn two_warps_on_one_cell_are_two() {
    let warps = level(r#"<object class="warp" x="4" y="8"/><object class="warp" x="12" y="8"/>"#);
    let check =
        |options: &str| run(&format!("reach --from object=warp --expect yes {options}"), &warps);
    assert_eq!(check("--to object=warp --each --any").status, 0);
    check("--to object=warp 1,5 --any").assert_refused("cannot fail");
}

#[test]
fn chokepoints_lead_to_any_cell_of_an_object() {
    let exit = level(r#"<object name="exit" x="32" y="0" width="48" height="16"/>"#);
    assert_eq!(
        run("chokepoints --from 2,5 --to object=exit --json", &exit).json()["reachable"],
        true
    );
}

#[test]
fn no_file_that_a_level_names_is_replaced() {
    let map = level("").replace("<layer>", r#"<tileset firstgid="1" source="t.tsx"/><layer>"#);
    let folder = Folder::with(&[
        ("m", &map),
        ("t.tsx", r#"<tileset><image source="t.png"/></tileset>"#),
        ("t.png", "kept"),
    ]);
    folder.run("distances m --from 1,1 -o t.tsx --force").assert_refused("is an input");
    folder.run("regions m --picture t.png --force").assert_refused("is an input");

    let json = r#"{"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,
        "properties":[{"name":"skin","type":"class","value":{"picture":"t.png"}}],
        "layers":[{"type":"tilelayer","data":[0]}]}"#;
    let folder = Folder::with(&[("m", json), ("t.png", "kept")]);
    folder.run("regions m --picture t.png --force").assert_refused("is an input");
}

/// Two levels. The second has a `Chest`, and the first a `chest` and a key with its gate.
fn two_levels() -> Folder {
    let objects = |list: &[(&str, u32)]| {
        let object = |(class, col): &(&str, u32)| {
            format!(r#"<object class="{class}" x="{}" y="8"/>"#, 16 * col + 8)
        };
        let tileset = r#"<tileset firstgid="1" name="stone"/><layer>"#;
        level(&list.iter().map(object).collect::<String>()).replace("<layer>", tileset)
    };
    Folder::with(&[
        ("a", &objects(&[("warp", 0), ("key", 0), ("gate", 1), ("chest", 2)])),
        ("b", &objects(&[("stairs", 0), ("Chest", 4)])),
    ])
}

#[test]
fn a_selector_that_is_misspelt_lets_no_check_pass() {
    let folder = two_levels();
    let check = |arguments: &str| folder.run(&format!("reach {arguments} --from 1,1 --expect yes"));
    check("a --to 1,3 --key object=key:object=gaet").assert_refused("`object=gate`");
    assert!(check("a b --to class=chest").stderr.contains("`class=Chest` is in use"));
    assert!(check("b --to class=chest --allow-missing").stderr.contains("letter case"));
    assert_eq!(check("a b --to class=chest class=Chest").status, 1);
    assert_eq!(check("b a --to 1,3 --key object=key:object=gate").status, 0);
    assert_eq!(check("b --to 1,3 --key object=key:object=gate").status, 0);
}

#[test]
fn one_level_of_a_set_may_lack_what_others_have() {
    let folder = two_levels();
    for missing in ["--to class=coin", "--to 1,2 --wall class=rock", "--to 1,2 --hazard class=pit"]
    {
        let status = |option| folder.run(&format!("reach b --from 1,1 {missing} {option}")).status;
        assert_eq!(["", "--allow-missing"].map(status), [2, 0], "{missing}");
    }
    let status = |starts: &str| folder.run(&format!("reach a b --to 1,3 {starts}")).status;
    assert_eq!(status("--from object=warp --from object=stairs"), 0);
    assert_eq!(status("--from object=warp --from object=key"), 2);
    assert_eq!(status("--from object=warp --from object=stairs --from object=lift"), 2);
}

#[test]
fn a_locked_door_is_a_wall_in_a_reason() {
    let ran = run("reach --from D --to G --key k:D --each", "D.G\n");
    assert_eq!(ran.answer(), "no 1,1 (D) to 1,3 (G): the start 1,1 is in a wall\n");
}
