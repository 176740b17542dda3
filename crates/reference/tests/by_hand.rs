//! The reference has no oracle, so it is held to answers worked out by hand.

use gridreach_reference::{
    Ask, Closed, GOLD, Key, Map, Moves, Pos, RATS, Reason, Statement, TREASURE, Table,
};

fn line(statement: Statement, text: &str, ask: Ask) -> String {
    statement.solve(&(statement.read)(text).unwrap(), ask).line
}

fn map(rows: &str, moves: Moves) -> Map {
    let are =
        |wanted| rows.split('/').map(|row| row.chars().map(|c| c == wanted).collect()).collect();
    Map::new(are('#'), are('^'), moves)
}

fn drawn(table: Table<Option<usize>>) -> String {
    let symbol = |value: &Option<usize>| value.map_or("-".into(), |value| value.to_string());
    table.iter().map(|row| row.iter().map(symbol).collect::<String>()).collect::<Vec<_>>().join("/")
}

#[test]
fn treasure_and_its_sequels() {
    let asks = [Ask::Any, Ask::Nearest, Ask::Count, Ask::Furthest, Ask::SecondFurthest];
    assert_eq!(
        asks.map(|ask| line(TREASURE, "2 5\nt...t\nXXtXX\n1 2\n", ask)),
        ["yes", "minimum distance: 1", "3", "maximum distance: 3", "second maximum distance: 2"]
    );
    let none = "no treasure can be reached";
    assert_eq!(
        asks.map(|ask| line(TREASURE, "2 2\n.X\nXt\n1 1\n", ask)),
        ["no", none, "0", none, "we cannot reach two or more treasures"]
    );
}

#[test]
fn rats_and_gold() {
    let rats = ["2\nO O\nX O\n2\n1 1\n2 2\n", "2\nOX\nXO\n2\n1 1\n2 2\n", "1\nX\n2\n1 1\n1 1\n"];
    assert_eq!(rats.map(|text| line(RATS, text, Ask::Any)), ["Yes", "No", "Yes"]);
    let caves = ["STP", "PST", "2\nS.\nTP\n", "S.."];
    assert_eq!(
        caves.map(|text| line(GOLD, text, Ask::Any)),
        ["gold", "no gold", "gold", "no gold"]
    );
}

#[test]
fn only_clean_inputs_are_read() {
    let untidy = [
        (TREASURE, "1 2\n.\n1 1"),
        (TREASURE, "1 1\nX\n1 1"),
        (RATS, "1\nO\n0"),
        (RATS, "1\nO\n1\n1 2"),
        (GOLD, "SS"),
        (GOLD, "s."),
    ];
    assert!(untidy.iter().all(|(statement, text)| (statement.read)(text).is_none()));
}

#[test]
fn untidy_inputs_are_tidied() {
    let cases = [
        (TREASURE, "Example 1\r\n2,2\r\n. x\r\nT .\r\n(1, 1)", "2 2\n.X\nt.\n1 1\n"),
        (RATS, "2 0,x o,0 2 (1,1) (2,2)", "2\nOX\nOO\n2\n1 1\n2 2\n"),
        (GOLD, "Cave\n----\n{\"s.\", \"pT\"}", "S.\nPT\n"),
        (GOLD, "S. .T", "S.\n.T\n"),
        (GOLD, "S . . T", "S..T\n"),
        (GOLD, "2 S . . T", "S.\n.T\n"),
    ];
    for (statement, untidy, clean) in cases {
        assert_eq!((statement.tidy)(untidy).as_deref(), Some(clean));
    }
    assert_eq!(GOLD.read_untidy(b"\xfe\xff\0S\0T").unwrap().targets, [Pos { row: 0, col: 1 }]);
}

#[test]
fn distances_and_regions() {
    let start = [Pos { row: 0, col: 0 }];
    assert_eq!(drawn(map("..#./.#../..#.", Moves::Four).distances(&start)), "01--/1---/23--");
    assert_eq!(drawn(map("..#./.#../..#.", Moves::Eight).distances(&start)), "01-3/1-23/22-3");
    assert_eq!(drawn(map("..#./.#../..#.", Moves::Four).regions()), "00-1/0-11/00-1");
    assert_eq!(drawn(map("..^../.....", Moves::Four).distances(&start)), "01---/123--");
}

#[test]
fn clearance_is_a_disc() {
    let narrowed = map("#.../..../....", Moves::Four).with_clearance(2.0);
    assert_eq!(drawn(narrowed.regions()), "---0/--00/-000");
}

const fn at(row: usize, col: usize) -> Pos {
    Pos { row, col }
}

#[test]
fn each_no_has_its_reason() {
    let corridor = map("....^..#...", Moves::Four).with_clearance(1.0);
    let reason = |starts: &[Pos], col| corridor.reasons(starts, &[at(0, col)])[0];
    assert_eq!(reason(&[at(0, 0)], 3), None);
    assert_eq!(reason(&[at(0, 0)], 4), Some(Reason::Target(Closed::Hazard)));
    assert_eq!(reason(&[at(0, 0)], 6), Some(Reason::Target(Closed::Margin)));
    assert_eq!(reason(&[at(0, 0)], 7), Some(Reason::Target(Closed::Wall)));
    assert_eq!(reason(&[at(0, 0)], 9), Some(Reason::CutOff));
    assert_eq!(reason(&[at(0, 3)], 0), Some(Reason::Start(Closed::BesideHazard)));
    assert_eq!(reason(&[at(0, 3), at(0, 7)], 0), Some(Reason::CutOff));
}

/// The cells that can be entered as `.`, and all others as `#`.
fn sketch(map: &Map) -> String {
    let symbol = |row, col| if map.can_enter(at(row, col)) { '.' } else { '#' };
    let row = |row: usize| (0..map.wall[0].len()).map(|col| symbol(row, col)).collect::<String>();
    (0..map.wall.len()).map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn the_edge_is_one_cell_outside_the_map() {
    let room = map("...../...../...../.....", Moves::Four);
    assert_eq!(sketch(&room.with_edge_clearance(0.9)), "...../...../...../.....");
    assert_eq!(sketch(&room.with_edge_clearance(1.0)), "#####/#...#/#...#/#####");
    assert_eq!(sketch(&map(".#", Moves::Four).with_ring_of_walls()), "####/#.##/####");
}

#[test]
fn a_gap_is_measured_between_the_edges_of_its_walls() {
    let width = |rows, row, col| map(rows, Moves::Four).gap_width(at(row, col));
    assert_eq!(width("#.#", 0, 1), Some(1.0));
    assert_eq!(width("##....#", 0, 3), Some(4.0));
    // The walls are 3 rows and 4 columns apart.
    assert_eq!(width("#..../...../...../....#", 1, 2), Some(4.0));
    assert_eq!(width("#..", 0, 1), None);
    assert_eq!(width("#.....#", 0, 1), None);
}

#[test]
fn a_wall_cuts_off_all_but_the_largest_piece() {
    let cross = map("#.###/...../#.###", Moves::Four);
    assert_eq!([0, 1, 2, 3, 4].map(|col| cross.cut_off_by(at(1, col))), [0, 3, 2, 1, 0]);
    assert_eq!(cross.cut_off_by(at(0, 0)), 0);
    assert!(cross.joins(&[at(0, 1)], &[at(0, 0), at(1, 4)]));
    assert!(!cross.with_wall(at(1, 2)).joins(&[at(0, 1)], &[at(1, 4)]));
}

#[test]
fn cleaning() {
    let pieces = map("..#.#...", Moves::Four);
    assert_eq!(sketch(&pieces.keeping(|region, areas| areas[region] >= 2)), "..###...");
    assert_eq!(sketch(&pieces.inverse(Moves::Four)), "##.#.###");
    // A wall that touches the edge's walls only at a corner is a hole.
    let holes = map("#..../.#.#./...#.", Moves::Four);
    assert_eq!(sketch(&holes.with_holes_filled()), "#..../...#./...#.");
}

#[test]
fn a_key_behind_its_own_door_is_not_found() {
    // b A a S B c C, where each capital is the door of a small letter; and then d behind D.
    let key = |cell, door| Key {
        cells: vec![at(0, cell)],
        doors: vec![gridreach_reference::Door { at: at(0, door), number: 0 }],
    };
    let keys = [key(0, 4), key(2, 1), key(5, 6), key(8, 7)];
    let corridor = map(".........", Moves::Four);
    assert_eq!(corridor.keys_found(&[at(0, 3)], &keys, |map| map), [1, 0, 2]);
    let masked = corridor.clone().with_mask(&[at(0, 1)]);
    assert_eq!(masked.keys_found(&[at(0, 3)], &keys, |map| map), [1]);
    assert_eq!(sketch(&corridor.with_keys(&keys, &[1])), "....#.##.");
}

#[test]
fn a_walker_backs_away_to_the_middle_of_its_room() {
    let rooms = map("#########/#...#...#/#.......#/#...#...#/#########", Moves::Four);
    assert_eq!(rooms.away_from_walls(at(1, 1)), at(2, 2));
    assert_eq!(rooms.away_from_walls(at(3, 7)), at(2, 6));
}

#[test]
fn no_walker_with_a_radius_fits_a_diagonal_crack() {
    let crack = map(".#/#.", Moves::Eight);
    assert!(crack.joins(&[at(0, 0)], &[at(1, 1)]));
    assert!(!crack.with_clearance(0.1).joins(&[at(0, 0)], &[at(1, 1)]));
}
