//! Tiled maps.

use gridreach_core::Cell;
use gridreach_maps::{MapOptions, Point};
use gridreach_testkit::{check_map, tiled_data};

use crate::text_maps::{notices, sketch, walls};

fn tmx(body: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"8\">\n\
         <tileset firstgid=\"101\" source=\"gone.tsx\"/><tileset firstgid=\"1\"><tile id=\"0\"><objectgroup><object name=\"hull\"/></objectgroup></tile></tileset>\n\
         {body}</map>\n"
    )
}

fn layer(name: &str, ids: &[u32]) -> String {
    format!("<layer name=\"{name}\">{}</layer>\n", tiled_data(ids, 0))
}

#[test]
fn every_encoding_gives_ids_as_the_csv_export_does() {
    for form in 0..6 {
        let map =
            tmx(&format!("<layer>{}</layer>", tiled_data(&[0, 5, 0x8000_0005, 105, 1, 0], form)));
        assert_eq!(sketch(&map, &MapOptions::default()), ".##/##.");
        assert_eq!(sketch(&map, &walls("4")), ".##/#..");
        assert_eq!(sketch(&map, &MapOptions::default().with_open("-1,0")), ".##/#..");
    }
}

#[test]
fn layers_are_chosen_by_name() {
    let map = tmx(&format!(
        "{}<group>{}{}</group>",
        layer("ground", &[1; 6]),
        layer("a &amp; b", &[2, 0, 0, 0, 0, 3]),
        layer("doors", &[0, 3, 0, 0, 0, 0])
    ));
    assert!(
        sketch(&map, &MapOptions::default())
            .contains("several tile layers: `ground`, `a & b`, `doors`")
    );
    assert!(
        sketch(&map, &MapOptions::default().with_layer("roof")).contains("no tile layer `roof`")
    );
    let both = MapOptions::default()
        .with_layer("a & b")
        .with_layer("doors")
        .with_points([Point::Value(2)]);
    assert_eq!(sketch(&map, &both), "##./..#");
    assert!(notices(&map, &both)[0].ends_with("on `a & b`, `doors`, any tile is a wall"));
    let map = check_map(map.as_bytes(), &both.with_hazards("2")).unwrap();
    assert_eq!(map.locate(Point::Value(2)), Ok(vec![Cell::new(0, 1), Cell::new(1, 2)]));
    assert_eq!(map.into_terrain(0.0).hazards().unwrap().count(), 2);
}

#[test]
fn an_object_is_at_its_centre() {
    let objects = r#"<objectgroup><object name="point" x="17" y="7"/><object name="corner" x="48" y="16"/>
        <object name="box" class="coin" x="10" y="6" width="16" height="8"/><object name="tile" type="coin" gid="1" x="32" y="8" width="16" height="8"/>
        <object name="turned" x="36" y="2" width="20" height="12" rotation="90"/><object name="gone" x="-1" y="0"/>
        <object name="polygon" x="1" y="1"><polygon points="0,0 46,0 46,14 40,14"/></object>
        <object name="line" x="47" y="1" rotation="90"><polyline points="0,0 14,46"/></object></objectgroup>
        <group offsetx="16" offsety="4"><objectgroup offsetx="16" offsety="4"><object name="shifted" x="1" y="1"/></objectgroup></group>"#;
    let text = tmx(&(layer("walls", &[1, 0, 0, 0, 0, 0]) + objects));
    let locator = check_map(text.as_bytes(), &MapOptions::default()).unwrap();
    let cells = |name: &str| {
        locator
            .locate(format!("object={name}").parse().unwrap())
            .ok()
            .map(|cells| cells.iter().map(|cell| [cell.row, cell.col]).collect::<Vec<_>>())
    };
    for (name, cell) in [
        ("point", [0, 1]),
        ("corner", [1, 2]),
        ("box", [1, 1]),
        ("tile", [0, 2]),
        ("turned", [1, 1]),
        ("shifted", [1, 2]),
        ("polygon", [1, 1]),
        ("line", [1, 1]),
    ] {
        assert_eq!(cells(name), Some(vec![cell]), "{name}");
    }
    assert_eq!(
        [cells("coin"), cells("hull"), cells("gone")],
        [Some(vec![[0, 2], [1, 1]]), None, None]
    );
    assert_eq!(notices(text, &MapOptions::default())[1], "the object `gone` is off the map");
}

#[test]
fn faults_are_named() {
    let good = tmx(&layer("walls", &[0, 1, 0, 0, 1, 0]));
    let cases = [
        ("orthogonal", "isometric", "found `isometric`"),
        ("</map>", "<object><polygon points=\"0,0 1\"/></object></map>", "`points` is malformed"),
        ("<map ", "<map infinite=\"1\" ", "infinite"),
        (
            "height=\"2\"",
            "height=\"3\"",
            "line 4, column 1: the Tiled map is faulty: the data of layer `walls` is too short",
        ),
        ("height=\"2\"", "height=\"1\"", "too long"),
        ("height=\"2\"", "height=\"89000000\"", "too short"),
        ("height=\"2\"", "height=\"90000000\"", "larger than the limit"),
        ("height=\"2\"", "height=\"two\"", "`height` is no fitting number"),
        ("0,1,0,0", "0,x,0,0", "cannot be decoded"),
        ("csv", "hex", "found `hex`"),
        ("</map>", "", "malformed or cut short"),
    ];
    for (old, new, message) in cases {
        let error = sketch(good.replace(old, new), &MapOptions::default());
        assert!(error.contains(message), "{error}");
    }
    assert!(sketch(tmx(""), &MapOptions::default()).contains("no tile layer"));
    assert!(sketch(&good, &walls("#")).contains("lists tile ids"));
    assert!(
        notices(good.replace("<layer ", "<layer offsety=\"-4\" "), &MapOptions::default())[1]
            .contains("offset of layer `walls` is ignored")
    );
    assert_eq!(
        notices(
            good.replace("<layer ", "<layer offsetx=\"7\" offsety=\"3\" "),
            &MapOptions::default()
        )
        .len(),
        1
    );
}
