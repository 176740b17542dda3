//! Tiled maps.

use arbitrary::Unstructured;
use gridreach_maps::{Map, MapOptions, Point, UnknownCells};
use gridreach_testkit::{
    LockedLevel, PickedLevel, arbitrary_figure, check_figure, check_map, property, tiled_data,
};
use proptest::collection::vec;
use proptest::prelude::any;

use crate::{notices, sketch, sketch_of, walls};

/// Three cells of 16 pixels by two of 8. Tile 1 of `grass` collides, and `far.tsx` is not there.
fn tmx(body: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"8\">\n\
         <tileset firstgid=\"101\" source=\"far.tsx\"/><tileset firstgid=\"1\" name=\"grass\" tilewidth=\"16\" tileheight=\"8\">\
         <tile id=\"0\" type=\"coin\"><objectgroup><object name=\"hull\"/></objectgroup></tile>\
         <tile id=\"1\"><properties><property name=\"collides\" value=\"true\"/></properties></tile></tileset>\n{body}</map>\n"
    )
}

fn layer(name: &str, ids: &[u32]) -> String {
    format!("<layer name=\"{name}\">{}</layer>\n", tiled_data(ids, 0))
}

fn objects(body: &str) -> String {
    tmx(&format!("{}<objectgroup name=\"things\">{body}</objectgroup>", layer("ground", &[0; 6])))
}

fn cells_of(map: &Map, name: &str) -> String {
    match map.locate(Point::Object(name.into())) {
        Ok(cells) => cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_encoding_gives_ids_as_the_csv_export_does() {
    for form in 0..6 {
        let map =
            tmx(&format!("<layer>{}</layer>", tiled_data(&[0, 5, 0x8000_0005, 106, 1, 0], form)));
        assert_eq!(sketch(&map, &MapOptions::default()), ".##/##.");
        assert_eq!(sketch(&map, &walls("4,5")), ".##/#..");
        assert_eq!(sketch(&map, &MapOptions::default().with_open("-1,0")), ".##/#..");
    }
}

#[test]
fn layers_are_chosen_by_name() {
    let inner = layer("a &amp; b", &[2, 0, 0, 0, 0, 3]) + &layer("doors", &[0, 3, 0, 0, 0, 0]);
    let map = tmx(&format!("{}<group name=\"cellar\">{inner}</group>", layer("doors", &[1; 6])));
    let named = |name| MapOptions::default().with_layer(name);
    assert!(
        sketch(&map, &MapOptions::default()).contains("several layers: `doors`, `cellar/a & b`")
    );
    assert!(sketch(&map, &named("roof")).contains("no layer `roof`"));
    assert_eq!(
        ["doors", "/doors", "cellar", "c*/d*"].map(|name| sketch(&map, &named(name))),
        ["###/###", "###/###", "##./..#", ".#./..."]
    );
    let two_groups = map
        .replace("<layer name=\"doors\">", "<group name=\"g\"><layer name=\"doors\">")
        .replacen("</layer>", "</layer></group>", 1)
        .replace("</layer>\n</group>", "</layer></group></group>");
    assert!(sketch(two_groups, &named("doors")).contains("several layers are called `doors`"));
    let both = named("a & b").with_layer("cellar/doors");
    assert_eq!(sketch(&map, &both), "##./..#");
    assert_eq!(sketch(&map, &both.clone().with_open("2")), "#.#/##.");
    assert!(notices(&map, &both)[0].ends_with("any tile or shape is a wall"));
    assert_eq!(
        check_map(map.as_bytes(), &both.with_hazards("2"))
            .unwrap()
            .into_terrain(0.0)
            .hazards()
            .unwrap()
            .count(),
        2
    );
}

#[test]
fn properties_and_named_tilesets_pick_the_walls() {
    let map = tmx(&(layer("ground", &[1; 6])
        + &layer("top", &[0, 2, 0, 3, 0, 0])
        + r#"<objectgroup><object class="rock" x="32" y="8" width="16" height="8"/></objectgroup>"#));
    assert_eq!(sketch(&map, &walls("collides=true")), ".#./...");
    assert_eq!(sketch(&map, &walls("collides=true").with_walls("class=rock")), ".#./..#");
    assert_eq!(sketch(&map, &walls("grass:2").with_layer("top")), ".../#..");
    assert!(sketch(&map, &walls("solid=true")).contains("the nearest in use: `collides=true`, "));
    assert!(
        sketch(tmx(&layer("a", &[1, 101, 0, 0, 0, 0])), &walls("0"))
            .contains("`grass` and `far.tsx`")
    );
    assert!(
        sketch(tmx(&layer("a", &[2, 101, 0, 0, 0, 0])), &walls("collides=true"))
            .contains("its tileset `far.tsx`")
    );
    assert!(sketch("-1,1\n-2147483647,-1\n", &walls("1,")).contains("flipped"));
}

#[test]
fn json_and_chunks_give_the_same_map() {
    let json = |infinite, tiles: &str, layer: &str| {
        format!(
            r#"{{"orientation":"orthogonal","width":3,"height":2,"tilewidth":16,"tileheight":8,"infinite":{infinite},
            "tilesets":[{{"firstgid":1,{tiles}}}],"layers":[{{"type":"tilelayer",{layer}}}]}}"#
        )
    };
    let (new, old) = (
        r#""tiles":[{"id":1,"properties":[{"name":"collides","value":true}]}]"#,
        r#""tileproperties":{"1":{"collides":true}}"#,
    );
    let chunks = r#""chunks":[{"x":-2,"y":5,"width":2,"height":2,"data":[1,2,0,0]},{"x":0,"y":6,"width":1,"height":1,"data":[2]}]"#;
    let in_xml = r#"<layer><data encoding="csv"><chunk x="-2" y="5" width="2" height="2">1,2,0,0</chunk><chunk x="0" y="6" width="1" height="1">2</chunk></data></layer>"#;
    let (finite, infinite) = (json(false, old, r#""data":[1,2,0,0,0,2]"#), json(true, new, chunks));
    for file in [&finite, &infinite, &tmx(in_xml).replace("<map ", "<map infinite=\"1\" ")] {
        assert_eq!(
            sketch(file, &walls("collides=true").with_unknown(UnknownCells::Open)),
            ".#./..#",
            "{file}"
        );
    }
    assert_eq!(sketch(&infinite, &walls("collides=true")), ".##/..#");
    let map = check_map(infinite.as_bytes(), &MapOptions::default()).unwrap();
    assert_eq!(map.locate(Point::Xy { x: -1, y: 6 }).unwrap()[0].to_string(), "2,2");
    assert!(
        sketch(infinite.replace("-2", "-2000000000"), &MapOptions::default())
            .contains("larger than the limit")
    );
}

#[test]
fn no_shape_leaks() {
    property(400, vec(any::<u8>(), 40), |bytes| {
        check_figure(&arbitrary_figure(&mut Unstructured::new(&bytes)).unwrap())
    });
}

#[test]
fn a_line_closes_the_nearer_cell_but_not_a_border() {
    let line = |x| {
        objects(&format!(r#"<object id="7" x="{x}" y="0"><polyline points="0,0 0,16"/></object>"#))
    };
    let named = MapOptions::default().with_layer("things");
    assert_eq!([15, 17, 0].map(|x| sketch(line(x), &named)), ["#../#..", ".#./.#.", ".../..."]);
    assert!(sketch(line(16), &named).contains("`object #7` runs along the border of 1,1 and 1,2"));
    assert!(sketch(line(17), &MapOptions::default()).contains("`things` has shapes with no name"));
}

#[test]
fn a_fence_seals_unknown_cells_that_are_opened() {
    let map = r#"<map orientation="orthogonal" tilewidth="16" tileheight="16" infinite="1">
        <layer name="ground"><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
        <chunk x="3" y="0" width="1" height="1">1</chunk></data></layer>
        <objectgroup name="fences"><object x="17" width="4" height="16"/></objectgroup></map>"#;
    let floor = MapOptions::default().with_layer("*").with_open("layer=ground");
    assert_eq!(sketch(map, &floor.with_unknown(UnknownCells::Open)), ".#..");
}

#[test]
fn an_object_is_the_cells_that_it_covers() {
    let text = objects(
        r#"<object name="point" x="17" y="7"/><object name="corner" x="48" y="16"/><object name="gone" x="-1" y="0"/>
        <object name="box" x="0" y="0" width="32" height="8"/><object name="tile" gid="1" x="32" y="8"/>
        <object name="turned" x="48" y="0" width="16" height="16" rotation="90"/></objectgroup>
        <objectgroup offsetx="32" offsety="8"><object name="shifted" x="1" y="1"/>"#,
    );
    let map = check_map(text.as_bytes(), &MapOptions::default()).unwrap();
    let names = ["point", "corner", "box", "tile", "coin", "turned", "shifted"];
    assert_eq!(
        names.map(|name| cells_of(&map, name)),
        ["1,2", "2,3", "1,1 1,2", "1,3", "1,3", "1,3 2,3", "2,3"]
    );
    assert!(
        cells_of(&map, "gone").contains("off the map")
            && cells_of(&map, "hull").contains("matches nothing")
    );
}

#[test]
fn tilesets_and_templates_are_opened_beside_their_files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("parts")).unwrap();
    for (name, text) in [
        (
            "parts/gem.tx",
            r#"<template><tileset firstgid="5" source="gems.tsj"/><object gid="6" width="16" height="8"/></template>"#,
        ),
        (
            "parts/gems.tsj",
            r#"{"name":"gems","tilewidth":32,"tileheight":16,"objectalignment":"topleft","tileoffset":{"x":32,"y":0},"tiles":[{"id":1,"type":"gem"}]}"#,
        ),
        ("loop.tx", r#"<template><object template="loop.tx"/></template>"#),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let options =
        MapOptions::default().with_folder(folder.path()).with_points([Point::Object("gem".into())]);
    let instance =
        |template| objects(&format!(r#"<object name="it" template="{template}" x="16" y="8"/>"#));
    let map = check_map(instance("parts/gem.tx").as_bytes(), &options).unwrap();
    assert_eq!((cells_of(&map, "gem"), map.sources().count()), ("2,3".into(), 3));
    for (template, cause) in [
        ("loop.tx", "cannot itself name"),
        ("parts", "not a regular file"),
        ("gone.tx", "its template `gone.tx`"),
    ] {
        assert!(sketch(instance(template), &options).contains(cause), "{template}");
    }
    let unasked = check_map(instance("gone.tx").as_bytes(), &MapOptions::default()).unwrap();
    assert!(
        sketch_of(unasked.open()) == ".../..."
            && cells_of(&unasked, "gem").contains("not looked for")
    );
}

#[test]
fn tilesets_are_told_apart_by_their_files_and_not_by_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let template = r#"<template><tileset firstgid="1" source="tiles.tsx"/><object gid="1" width="16" height="8"/></template>"#;
    for theme in ["cave", "town"] {
        let inner = folder.path().join(theme);
        std::fs::create_dir(&inner).unwrap();
        std::fs::write(inner.join("tiles.tsx"), r#"<tileset name="tiles"/>"#).unwrap();
        std::fs::write(inner.join("rock.tx"), template).unwrap();
    }
    let tilesets = r#"<tileset firstgid="11" source="cave/tiles.tsx"/><tileset firstgid="21" source="town/tiles.tsx"/>"#;
    let read = |body: &str, options: MapOptions| {
        sketch(tmx(&format!("{tilesets}{body}")), &options.with_folder(folder.path()))
    };

    let both = layer("a", &[11, 21, 0, 0, 0, 0]);
    let floor = |selector| MapOptions::default().with_open(selector);
    assert!(read(&both, floor("0")).contains("`cave/tiles.tsx` and `town/tiles.tsx`"));
    assert_eq!(read(&both, floor("town/tiles.tsx:0")), "#.#/###");

    let with_a_rock = |theme| {
        let rock = format!(r#"<object template="{theme}/rock.tx" x="16" y="16"/>"#);
        format!("{}<objectgroup>{rock}</objectgroup>", layer("a", &[11, 0, 0, 0, 0, 0]))
    };
    assert_eq!(read(&with_a_rock("cave"), walls("0")), "#../.#.");
    assert!(read(&with_a_rock("town"), walls("0")).contains("is in use in the tilesets"));
}

#[test]
fn faults_are_named() {
    let good = tmx(&layer("walls", &[0, 1, 0, 0, 1, 0]));
    let cases = [
        ("orthogonal", "isometric", "found `isometric`"),
        (
            "</map>",
            "<objectgroup><object><polygon points=\"0,0 1\"/></object></objectgroup></map>",
            "`points` is malformed",
        ),
        (
            "height=\"2\"",
            "height=\"3\"",
            "line 4, column 1: the Tiled map is faulty: the data of layer `walls` is too short",
        ),
        ("height=\"2\"", "height=\"1\"", "too long"),
        ("height=\"2\"", "height=\"90000000\"", "larger than the limit"),
        ("height=\"2\"", "height=\"two\"", "`height` is no fitting number"),
        ("0,1,0,0", "0,x,0,0", "cannot be decoded"),
        ("0,1,0,0,1,0", "1,1,1,1,1,1", "nothing is open"),
        ("csv", "hex", "found `hex`"),
        ("</map>", "", "malformed or cut short"),
        ("</map>", &"<group>".repeat(200), "nested past the limit"),
    ];
    for (old, new, message) in cases {
        let error = sketch(good.replace(old, new), &MapOptions::default());
        assert!(error.contains(message), "{error}");
    }
    assert!(sketch(&good, &walls("#")).contains("lists tile ids"));
    assert_eq!(
        sketch(good.replace("<layer ", "<layer offsetx=\"16\" "), &MapOptions::default()),
        "..#/..#"
    );
}

#[test]
fn every_option_picks_what_the_reference_does() {
    let read = std::cell::Cell::new(0);
    let cases = property(200, vec(any::<u8>(), 400), |bytes| {
        let checked = PickedLevel::arbitrary(&mut Unstructured::new(&bytes)).unwrap().check();
        read.set(read.get() + usize::from(checked.is_some()));
        checked.unwrap_or(Ok(()))
    });
    assert!(3 * read.get() > cases, "only {} of {cases} were read", read.get());
}

#[test]
fn no_key_or_solid_target_leads_through_another_barrier() {
    property(600, vec(any::<u8>(), 60), |bytes| {
        LockedLevel::arbitrary(&mut Unstructured::new(&bytes)).unwrap().check()
    });
}

#[test]
fn a_term_that_picks_nothing_is_refused() {
    let map = objects(r#"<object class="desk" x="0" y="0" width="16" height="8"/>"#);
    let cases = [
        (walls("class=deks"), "`class=deks` matches nothing; the nearest in use: `class=desk`"),
        (walls("layer=thing"), "the nearest in use: `layer=things`"),
        (walls("shape=collision"), "matches nothing"),
        (walls("class=desk").with_hazards("gras:1"), "`gras:1` matches nothing"),
        (
            walls("class=desk")
                .with_key(&"class=desk".parse().unwrap(), &"locked=true".parse().unwrap()),
            "matches nothing",
        ),
        (walls("class=desk").with_layer("ground"), "matches nothing in the layers of the walls"),
        (walls("-1").with_layer("things"), "`--wall layer=things` takes all of it"),
    ];
    for (options, cause) in cases {
        assert!(sketch(&map, &options).contains(cause), "{cause}: {}", sketch(&map, &options));
    }
}

#[test]
fn a_project_explains_enums_that_are_numbers_and_the_members_of_classes() {
    let folder = tempfile::tempdir().unwrap();
    let project = r#"{"propertyTypes":[
        {"name":"Who","type":"enum","storageType":"int","valuesAsFlags":true,"values":["enemy","player"]},
        {"name":"Body","type":"class","members":[{"name":"blocks","propertyType":"Who","value":3}]},
        {"name":"Loop","type":"class","members":[{"name":"again","propertyType":"LOOP","value":{}}]}]}"#;
    std::fs::write(folder.path().join("a.tiled-project"), project).unwrap();
    let object = |x, members| {
        format!(
            r#"<object x="{x}" width="16" height="8"><properties><property name="body" propertytype="Body">{members}</property></properties></object>"#
        )
    };
    let map = objects(
        &(object(0, "")
            + &object(16, r#"<properties><property name="blocks" value="1"/></properties>"#)),
    );
    let options = |term| walls(term).with_folder(folder.path());
    assert_eq!(sketch(&map, &options("body.blocks=player")), "#../...");
    assert_eq!(sketch(&map, &options("body.blocks=enemy")), "##./...");
    std::fs::write(folder.path().join("a.tiled-project"), project.replace("LOOP", "Loop")).unwrap();
    assert!(sketch(&map, &options("body.blocks=enemy")).contains("nested past the limit"));
}

#[test]
fn a_project_gives_defaults_only_where_it_says() {
    let folder = tempfile::tempdir().unwrap();
    let project = r#"{"objectTypesFile":"old.types","propertyTypes":[
        {"name":"Body","type":"class","useAs":["object"],"members":[{"name":"type","value":"Static"}]},
        {"name":"Ghost","type":"class","useAs":["tile"],"members":[{"name":"type","value":"Static"}]}]}"#;
    std::fs::write(folder.path().join("a.tiled-project"), project).unwrap();
    let object = |(x, class)| format!(r#"<object class="{class}" x="{x}" width="16" height="8"/>"#);
    let map = objects(&[(0, "Body"), (16, "Ghost"), (32, "Rock")].map(object).concat());
    let read = || sketch(&map, &walls("type=Static").with_folder(folder.path()));
    assert!(read().contains("old.types"), "{}", read());
    for types in [
        r#"<objecttypes><objecttype name="Rock"><property name="type" default="Static"/></objecttype></objecttypes>"#,
        r#"[{"name":"Rock","properties":[{"name":"type","value":"Static"}]}]"#,
    ] {
        std::fs::write(folder.path().join("old.types"), types).unwrap();
        assert_eq!(read(), "#.#/...");
    }
}

#[test]
fn a_list_has_each_of_its_items_and_a_key_may_be_a_pattern() {
    let xml = objects(
        r#"<object width="16" height="8"><properties><property name="tags" type="list"><item value="stone"/>
        <item type="class"><properties><property name="hard" value="true"/></properties></item></property></properties></object>"#,
    );
    let json = r#"{"orientation":"orthogonal","width":3,"height":2,"tilewidth":16,"tileheight":8,"layers":[
        {"type":"objectgroup","objects":[{"width":16,"height":8,"properties":[{"name":"tags","type":"list",
        "value":[{"type":"string","value":"stone"},{"type":"class","value":{"hard":true}}]}]}]}]}"#;
    for term in ["tags=stone", "tags.hard=true", "t*s=sto*"] {
        assert_eq!([&xml, json].map(|map| sketch(map, &walls(term))), ["#../..."; 2], "{term}");
    }
}

#[test]
fn a_collision_shape_from_a_template_is_refused_only_where_it_is_needed() {
    let map = |id| {
        tmx(&layer("ground", &[id, 2, 0, 0, 0, 0]))
            .replace(r#"name="hull""#, r#"template="hull.tx""#)
    };
    assert_eq!(sketch(map(1), &walls("grass:0")), "#../...");
    assert_eq!(sketch(map(0), &walls("collides=true")), ".#./...");
    assert!(sketch(map(1), &walls("shape=collision")).contains("names a template"));
}

#[test]
fn an_infinite_mask_is_placed_by_its_coordinates() {
    let infinite = |x, ids| {
        let chunk = format!(
            r#"<layer><data encoding="csv"><chunk x="{x}" y="0" width="3" height="1">{ids}</chunk></data></layer>"#
        );
        check_map(
            tmx(&chunk).replace("<map ", "<map infinite=\"1\" ").as_bytes(),
            &MapOptions::default(),
        )
        .unwrap()
    };
    assert_eq!(
        sketch_of(infinite(-2, "0,0,0").with_mask(&infinite(0, "1,0,0")).unwrap().open()),
        "..#"
    );
    assert!(infinite(-2, "0,0,0").with_mask(&infinite(1, "1,0,0")).is_err());
}

#[test]
fn an_element_with_too_many_attributes_is_refused() {
    let attributes: String = (0..101).map(|number| format!(" a{number}=''")).collect();
    let error = Map::read(format!("<map{attributes}/>").as_bytes(), &MapOptions::default());
    assert!(error.unwrap_err().to_string().contains("than the limit of 100"));
}
