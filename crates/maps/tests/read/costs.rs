//! Costs are read and checked as a legend is.

use gridreach_maps::{Map, MapOptions};

use crate::{notices, sketch, walls};

fn with_costs(options: MapOptions, rules: &[&str]) -> MapOptions {
    rules.iter().fold(options, |options, rule| options.with_cost(rule.parse().unwrap()))
}

#[test]
fn each_cell_has_the_cost_of_the_last_rule_that_names_it() {
    let cases: [(&str, MapOptions, &[&str], &[u8]); 6] = [
        ("#W~\n..W\n", walls("#"), &["W~=9", "~=2"], &[1, 9, 2, 1, 1, 9]),
        ("0,2,1\n1,1,2\n", walls("0"), &["12=5"], &[1, 5, 5, 5, 5, 5]),
        ("0,2,1\n1,1,12\n", walls("0"), &["12=5"], &[1, 1, 1, 1, 1, 5]),
        ("1,7,1\n1,1,40\n", walls("0"), &["5-50=7"], &[1, 7, 1, 1, 1, 7]),
        ("# #\n#\n#=#\n", walls("#"), &[" =3", "==4"], &[1, 3, 1, 1, 3, 3, 1, 4, 1]),
        ("P2 3 1 255 0 90 255", MapOptions::default(), &["90=6"], &[1, 6, 1]),
    ];
    for (text, options, rules, expected) in cases {
        let map = Map::read(text.as_bytes(), &with_costs(options, rules)).unwrap().value;
        assert_eq!(map.into_terrain(0.0).costs(), Some(expected), "{text:?} {rules:?}");
    }
}

#[test]
fn a_rule_that_could_be_a_slip_is_refused() {
    let cases = [
        ("W=9,.=2", "`W=9,.=2` is not one rule"),
        ("W=9 .=2", "is not one rule"),
        ("value=12=9", "`value=12=9` is not one rule"),
        ("~=9", "no cell is `~`, which is given a cost"),
        ("1-3=9", "`1-3` could be a range"),
        ("w=9", "`w` is not on the map, but `W` is"),
        ("#=9", "the cell 2,2 has a cost, but the legend makes it a wall"),
    ];
    for (rule, cause) in cases {
        let refusal = sketch("..WW..\n.####.\n", &with_costs(walls("#"), &[rule]));
        assert!(refusal.contains(cause), "{rule}: {refusal}");
    }
    let flipped = sketch("0,3\n0,2147483651\n", &with_costs(walls("0"), &["3=5"]));
    assert!(flipped.contains("flipped by Tiled"), "{flipped}");
    assert!(sketch("1,12\n", &walls("value=12")).contains("is a point"));
}

#[test]
fn the_note_counts_the_cells_of_each_rule() {
    let note = &notices("..WW#~\n", &with_costs(MapOptions::default(), &["W=9", "~=3"]))[0];
    assert!(
        note.ends_with("a cost of 9 for `W` (2 cells); a cost of 3 for `~` (1 cell)"),
        "{note}"
    );
}
