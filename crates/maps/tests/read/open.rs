//! What is open, under every combination of options; and the maps that a legend does not fit.

use std::cell::Cell;

use arbitrary::Unstructured;
use gridreach_maps::{Batch, MapOptions, PendingMap, Point, Waypoint};
use gridreach_testkit::{Coast, Level, property};
use proptest::collection::vec;
use proptest::prelude::any;

use crate::{sketch, sketch_of, walls};

#[test]
fn any_combination_of_options_opens_what_the_reference_does() {
    let read = Cell::new(0);
    let cases = property(1500, vec(any::<u8>(), 80), |bytes| {
        let outcome = Level::arbitrary(&mut Unstructured::new(&bytes)).unwrap().check();
        read.set(read.get() + usize::from(outcome.is_some()));
        outcome.unwrap_or(Ok(()))
    });
    assert!(2 * read.get() > cases, "only {} of {cases} levels were read", read.get());
}

#[test]
fn a_map_whose_walls_the_legend_misses_is_refused() {
    let plain = MapOptions::default();
    let door: Waypoint = "d".parse().unwrap();
    let cases = [
        ("+-+-+\n|S|G|\n+-+-+\n", plain.clone(), "needs a legend"),
        ("█████\n█S█x█\n█████\n", plain.clone(), "needs a legend"),
        ("*******\n*S *  *\n*  * X*\n", plain.clone(), "may have other walls"),
        ("S.~~~.G\n#.~~~.#\n", plain.clone(), "may have other walls"),
        ("..OO\n.O..\n", plain.clone(), "needs a legend"),
        ("%%%%%\n%S%G%\n%%%%%\n", plain.clone(), "the cells are `%`"),
        ("S.W.G\n..W..\n", walls("%"), "the legend finds no wall"),
        ("S.#.G\n", plain.clone().with_open("0"), "the legend finds no floor"),
        ("#.W.#\n", walls("#w"), "the wall `w` is not on the map, but `W` is"),
        ("#.P.#\n", plain.clone().with_hazards("p"), "the hazard `p`"),
        ("#.D.#\n", plain.clone().with_key(&door, &door), "the door `d`"),
        (
            "#.k.#\n",
            plain.clone().with_key(&"k".parse().unwrap(), &door),
            "though its key is there",
        ),
        ("#.\n", walls("#").with_open("."), "either the walls or the floor"),
        ("10\n11\n12\n", walls("11,"), "a single column"),
        ("P2 3 1 255 255 160 255", plain.clone(), "threshold"),
    ];
    for (text, options, cause) in cases {
        assert!(sketch(text, &options).contains(cause), "{text:?}: {}", sketch(text, &options));
    }
    for text in ["S..G\n.k..\n", "0000\n0000\n"] {
        assert_eq!(sketch(text, &plain), "..../....");
    }
    assert_eq!(sketch("S--#\n---G\n", &plain), "...#/....");
}

#[test]
fn a_legend_that_fits_one_map_of_a_batch_stands_for_all() {
    let read = |texts: &[&str]| {
        let maps =
            Batch::new(texts.iter().map(|text| PendingMap::read(text.as_bytes(), &walls("%"))));
        maps.map(|map| map.ok().map(|map| sketch_of(map.value.open()))).collect::<Vec<_>>()
    };
    assert_eq!(read(&["~~.", "", ".%."]), [Some("...".into()), None, Some(".#.".into())]);
    assert_eq!(read(&["~~.", ".~~"]), [None, None]);
}

#[test]
fn a_mark_is_floor_unless_a_legend_makes_it_a_wall() {
    assert_eq!(sketch("SX#x\n", &MapOptions::default().with_symbols("X#")), "..##");
    assert_eq!(sketch("SX#x\n", &walls("X#").with_symbols("X")), ".##.");
    let marks = MapOptions::default().with_points([Point::Colour([255, 0, 0]), Point::Value(0)]);
    assert_eq!(sketch("P3 4 1 1  1 0 0  0 0 1  0 0 0  1 1 1", &marks), ".##.");
}

#[test]
fn a_legend_lists_ranges_and_signed_values() {
    assert_eq!(sketch("1,60,-1\n54,83,84\n", &walls("54-83")), ".#./##.");
    assert_eq!(
        sketch("0,1,0\n0,1,0\n", &MapOptions::default().with_open("-1").with_open("0,")),
        ".#./.#."
    );
    assert_eq!(sketch("1.0,inf\n1.0,inf\n", &MapOptions::default().with_open("1")), ".#/.#");
}

#[test]
fn each_walk_stays_on_land_or_on_water() {
    property(300, vec(any::<u8>(), 44), |bytes| {
        Coast::arbitrary(&mut Unstructured::new(&bytes)).unwrap().check()
    });
}
