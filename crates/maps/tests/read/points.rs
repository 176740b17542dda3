//! Points, and their names.

use gridreach_core::Cell;
use gridreach_maps::{Map, MapOptions, Point, PointError, Waypoint};
use gridreach_testkit::check_map;

#[test]
fn symbols_hazards_and_points_are_found() {
    let options = MapOptions::default().with_symbols("G★GZ").with_hazards("^");
    let map = check_map("G.^.\n★#.G\n".as_bytes(), &options).unwrap();
    let locate =
        |point: &str| map.locate(point.parse().unwrap()).map_err(|error| error.to_string());
    assert_eq!(locate("G"), Ok(vec![Cell::new(0, 0), Cell::new(1, 3)]));
    assert_eq!(locate("★"), Ok(vec![Cell::new(1, 0)]));
    assert_eq!(locate("Z"), Err("no cell of the map holds Z".into()));
    assert!(locate("Q").unwrap_err().starts_with("Q was not looked for"));
    assert_eq!(locate("2,4"), Ok(vec![Cell::new(1, 3)]));
    assert_eq!(locate("3,1"), Err("3,1 is off the map, which has 2 rows and 4 columns".into()));
    assert!(locate("1m,1m").unwrap_err().contains("only a ROS map"));
    assert_eq!(map.resolution(), None);
    assert_eq!(format!("{:?}", map.into_terrain(0.0).safe()), "Grid 2x4\n.###\n.##.");
}

#[test]
fn a_point_names_its_own_convention() {
    for form in ["3,7", "(3, 7)", "x=6,y=2", "Y=2, X=6"] {
        let map = Map::read("P4 8 3\n\0\0\0".as_bytes(), &MapOptions::default()).unwrap().value;
        assert_eq!(map.locate(form.parse().unwrap()), Ok(vec![Cell::new(2, 6)]), "{form}");
    }
    for form in ["1.5m,-2m", "y=-2m,x=1.5m"] {
        assert_eq!(form.parse(), Ok(Point::World { x: 1.5, y: -2.0 }));
    }
    assert_eq!("0,7".parse::<Point>(), Err(PointError::CountedFromZero));
    for form in
        ["", "37", "3 7", "1 2,3", "3,7,1", "x=1,2", "x=1,x=2", "1.5,2", "1m,2", "infm,1m", "-1,2"]
    {
        assert_eq!(form.parse::<Point>(), Err(PointError::Syntax), "{form}");
    }
}

#[test]
fn waypoints_have_names() {
    for (text, shown, label) in [
        ("dock:1.5m,2m", "dock:1.5m,2m", Some("dock")),
        ("3,7", "3,7", None),
        (":", ":", Some(":")),
        ("a::", "a::", Some("a")),
        ("value=-1", "value=-1", Some("value=-1")),
        ("red:value=#FF0000", "red:value=#ff0000", Some("red")),
        ("object=a:b", "object=a:b", Some("object=a:b")),
        ("\x1b:G", "\\u{1b}:G", Some("\\u{1b}")),
    ] {
        let waypoint: Waypoint = text.parse().unwrap();
        assert_eq!((waypoint.to_string().as_str(), waypoint.label().as_deref()), (shown, label));
    }
    for text in [":3,7", "dock:", "dock", "value=0.5", "value=#12345", "value=#+12345"] {
        assert_eq!(text.parse::<Waypoint>(), Err(PointError::Syntax), "{text}");
    }
}
