//! What users' scripts and test sets rely on: JSON fields, exit statuses, and each seed's mazes.

use serde_json::{Value, json};

use crate::cli::run::{Folder, run};

const SEALED: &str = "1 3\n.Xt\n1 1\n";
const LEVEL: &str = "S.#G\n";

/// Whether `found` has all that `released` had. An object may have gained fields.
fn keeps(found: &Value, released: &Value) -> bool {
    match (found, released) {
        (Value::Object(found), Value::Object(released)) => {
            released.iter().all(|(key, old)| found.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(found), Value::Array(released)) => {
            found.len() == released.len()
                && found.iter().zip(released).all(|(new, old)| keeps(new, old))
        }
        // The wording of a message may change.
        (Value::String(_), Value::String(old)) if old == "words" => true,
        _ => found == released,
    }
}

#[test]
fn json_fields() {
    let at = |col| json!({ "row": 1, "col": col });
    let region =
        |cells, right| json!({ "cells": cells, "top_left": at(1), "bottom_right": at(right) });
    let cut_off = json!({ "route": null, "region": region(2, 2), "cut_off": [at(4)], "warnings": [], "repair": { "walls": [at(3)], "exact": true } });
    let route = json!({ "from": at(1), "to": at(2), "steps": 1, "moves": "R" });
    let cases = [
        (
            "treasure",
            SEALED,
            json!({ "file": null, "problem": "treasure", "answer": "no", "reachable": false, "value": null }),
        ),
        (
            "treasure --ask nearest --explain",
            "1 2\n.t\n1 1\n",
            json!({ "answer": "minimum distance: 1", "reachable": true, "value": 1, "evidence": { "route": route, "region": region(2, 2), "cut_off": [], "warnings": [], "repair": null } }),
        ),
        ("rats", "1\nO\n1\n1 1\n", json!({ "problem": "rats", "answer": "Yes" })),
        (
            "gold --explain",
            "S.PT",
            json!({ "problem": "gold", "answer": "no gold", "evidence": { "warnings": [at(2)] } }),
        ),
        ("validate treasure", SEALED, json!({ "file": null, "valid": true, "error": null })),
        (
            "validate gold",
            "x",
            json!({ "valid": false, "error": { "line": 1, "column": 1, "cause": "words", "found": "words", "expected": "words" } }),
        ),
        (
            "regions --top 1",
            LEVEL,
            json!({ "rows": 1, "cols": 4, "open": 3, "regions": 2, "largest": 2, "list": [{ "region": 1, "cells": 2, "first": at(1), "top_left": at(1), "bottom_right": at(2) }] }),
        ),
        (
            "reach --from S --to G --explain",
            LEVEL,
            json!({ "reachable": false, "targets": [{ "from": at(1), "to": at(4), "reachable": false, "reason": "words" }], "evidence": cut_off }),
        ),
        (
            "reach --from S --from G --to 1,2",
            LEVEL,
            json!({ "reachable": true, "targets": [{ "from": null, "reachable": true, "reason": null }] }),
        ),
        (
            "path --from S --to 1,2",
            LEVEL,
            json!({ "reachable": true, "steps": 1, "moves": "R", "from": at(1), "to": at(2), "reason": null }),
        ),
        (
            "path --from S --to G --explain",
            LEVEL,
            json!({ "reachable": false, "steps": null, "moves": null, "from": null, "to": null, "reason": "words", "evidence": cut_off }),
        ),
        ("connect --at S G", LEVEL, json!({ "walls": [at(3)], "exact": true })),
        ("connect --at S G --hazard #", LEVEL, json!({ "walls": null, "exact": true })),
    ];
    for (arguments, input, released) in cases {
        let found = run(&format!("{} --json", arguments.replace('#', "'#'")), input).json();
        assert!(keeps(&found, &released), "{arguments}: {found}");
    }
}

#[test]
#[cfg(unix)]
fn json_fields_of_stress() {
    let ran = Folder::with(&[]).run("stress gold --json --budget 1s --time-limit 1m -- echo gold");
    let released = json!({
        "verdict": "WA", "input": "1\nS\n", "expected": "no gold\n", "output": "gold\n", "stderr": "", "ended": "words", "seed": 1,
        "cases": [{ "kind": "tiny", "passed": 0, "planned": 301 }], "causes": [], "saved": "./gold-failure-1.in", "replay": "words",
        "evidence": { "route": null, "cut_off": [] },
    });
    assert!(
        ran.status == 1 && keeps(&ran.json(), &released) && ran.json()["runs"].is_u64(),
        "{ran:?}"
    );
}

#[test]
fn exit_statuses() {
    let cases = [
        ("treasure", SEALED, 0),
        ("treasure --expect yes", SEALED, 1),
        ("treasure", "?", 2),
        ("treasure --bogus", SEALED, 2),
        ("validate treasure", SEALED, 0),
        ("validate treasure", "?", 1),
        ("validate treasure gone", "", 2),
        ("validate treasure --kattis", SEALED, 42),
        ("validate treasure --kattis", "?", 43),
        ("reach --from S --to G", LEVEL, 0),
        ("reach --from S --to G --expect yes", LEVEL, 1),
        ("reach --from S --to Q", LEVEL, 2),
        ("path --from S --to G --expect no", LEVEL, 0),
        ("path --from S --to G --expect yes", LEVEL, 1),
        ("generate rats --size 2x3", "", 2),
        ("stress gold -- ./nowhere", "", 2),
    ];
    for (arguments, input, status) in cases {
        assert_eq!(run(arguments, input).status, status, "{arguments}");
    }
}

#[test]
fn a_seed_keeps_its_test_set() {
    let sets = [
        ("treasure --size 30", 0x7798_182a_d9ee_5c60),
        ("rats --size 30", 0x32d6_7523_3fe0_4f8c),
        ("gold --size 30", 0xcf04_4808_15db_e392),
        ("treasure --size 12 --ask nearest --seed 9", 0xdb33_a573_e8e5_78b2),
        ("rats --size 9 --packed --seed 5 --layout jutge", 0x7ab9_b0d5_169e_fcb3),
        ("gold --size 2 --layout oj", 0x0e7b_dfdb_5fdc_ad78),
    ];
    for (arguments, released) in sets {
        let folder = Folder::with(&[]);
        folder.run(&format!("generate {arguments} --suite set")).answer();
        let text: String = folder
            .names("set")
            .iter()
            .map(|name| name.clone() + &folder.read(&format!("set/{name}")))
            .collect();
        let fnv1a = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        assert_eq!(fnv1a, released, "{arguments}");
    }
}
