//! Lists of pairs and of targets.

use gridreach_maps::{Pair, Waypoint};
use gridreach_parse::ErrorKind;
use gridreach_testkit::check_pairs;

#[test]
fn pairs() {
    let read = |text: &str| {
        check_pairs(text.as_bytes());
        let pairs = Pair::read_all(text.as_bytes())
            .map_err(|error| (error.kind(), error.place().unwrap().line))?;
        Ok(pairs
            .value
            .iter()
            .map(|pair| format!("{}: {} {}", pair.line, pair.from, pair.to))
            .collect::<Vec<_>>()
            .join("; "))
    };
    assert_eq!(
        read("1,2 3,4\n\n5 6 7 8\nA x=0,y=1\n(1, 1) B\nA B").unwrap(),
        "1: 1,2 3,4; 3: 5,6 7,8; 4: A x=0,y=1; 5: 1,1 B; 6: A B"
    );
    assert_eq!(read("version 1\n0\tmy map.map\t9\t8\t0\t1\t2\t3\t2.8\n").unwrap(), "2: 2,1 4,3");
    let scenario = Pair::read_all("version 1.0\r\n0 m 9 8 0 1 2 3 4\r\n".as_bytes()).unwrap();
    assert_eq!(scenario.value[0].map_size.unwrap().to_string(), "8x9");
    assert_eq!(read("# Level 2\nr1,c1,r2,c2\n1,2,3,4\n").unwrap(), "3: 1,2 3,4");
    for names in ["x1,y1,x2,y2", "startY startX goalY goalX", "col1,row1,col2,row2", "c1 r1 c2 r2"]
    {
        assert_eq!(read(&format!("{names}\nx=1,y=2 G\n")).unwrap(), "2: x=1,y=2 G");
    }
    assert_eq!(read("row,col,row,col\n1,2,3,4\n").unwrap(), "2: 1,2 3,4");
    for slip in ["S to G", "from 3,7 to 5,9", "x=1,y=2 x=3", "start G"] {
        assert_eq!(read(&format!("{slip}\nA B\n")).map_err(|(_, line)| line), Err(1), "{slip}");
    }
    assert_eq!(read(""), Err((ErrorKind::Empty, 1)));
    assert_eq!(read("version 2\n"), Err((ErrorKind::Unsupported, 1)));
    for faulty in [
        "A B\n1,2\n",
        "A B\n1,2 3\n",
        "A B\n0,0 1,1\n",
        "A B\nversion 1\n",
        "version 1\n0 m 9 8 0 1 2 3\n",
    ] {
        assert_eq!(read(faulty).map_err(|(_, line)| line), Err(2), "{faulty}");
    }
}

#[test]
fn column_names_are_obeyed() {
    let read = |text: &str| {
        Pair::read_all(text.as_bytes())
            .map(|pairs| format!("{} {}", pairs.value[0].from, pairs.value[0].to))
            .map_err(|error| error.to_string())
    };
    let forms = [
        "Start Column,Start Row,End Column,End Row\n2,1,4,3",
        "from_row,to_row,from_col,to_col\n1,3,2,4",
        "to_row;to_col;from_row;from_col\r\n3;4;1;2\r\n;;;\r\n",
        "x1,y1,x2,y2\n1,0,3,2",
        "x1,y1,x0,y0\n3,2,1,0",
        "startY startX goalY goalX\n0 1 2 3",
        "Doors\n\nid,sx,sy,gx,gy,\"note, long\"\n,1.0,0,3,2,\"a, b\"",
        "# c1 r1 c2 r2\n2,1 4,3",
    ];
    for form in forms {
        let pair = read(form).unwrap();
        assert!(pair == "1,2 3,4" || pair == "x=1,y=0 x=3,y=2", "{form:?}: {pair}");
    }
    assert_eq!(read("x1_m;y1_m;x2_m;y2_m\n0,5;-1;2m;3").as_deref(), Ok("0.5m,-1m 2m,3m"));
    for names in [
        "start_xy,goal_xy",
        "x1,y1,x2",
        "x1,y1,row2,col2",
        "start_x,start_y,mid_x,mid_y",
        "to_x,to_y,end_x,end_y",
    ] {
        assert!(
            read(&format!("{names}\n1,1,5,1")).unwrap_err().contains("fit only in part"),
            "{names}"
        );
    }
    assert!(
        read("r1,c1,r2,c2\n0,1,2,3")
            .unwrap_err()
            .contains("found `0`, expected a whole number from 1")
    );
    assert!(read("x1,y1,x2,y2\n0.5,1,2,3").unwrap_err().contains("x_m"));
    assert!(read("x1,y1,x2,y2\n1,2,3").unwrap_err().contains("expected 4 fields"));
}

#[test]
fn targets() {
    let read = |text: &str| {
        check_pairs(text.as_bytes());
        let all = Waypoint::read_all(text.as_bytes()).map_err(|error| error.to_string())?;
        Ok::<_, String>(
            all.value
                .iter()
                .map(|point| format!("{} {point}", point.line().unwrap()))
                .collect::<Vec<_>>()
                .join("; "),
        )
    };
    assert_eq!(
        read("name,x_m,y_m\n\"dock, north\",1.5,-2\n,0,0\n").unwrap(),
        "2 dock, north:1.5m,-2m; 3 0m,0m"
    );
    assert_eq!(read("Waypoints\nY (m)\tX (m)\tLabel\n1\t2\tdock\n").unwrap(), "3 dock:2m,1m");
    assert_eq!(read("col,row\n7,3\n").unwrap(), "2 3,7");
    assert_eq!(
        read("dock:3,7\nshelf,1m,2m\n3,7\nexit,G\nbay 1 2\n").unwrap(),
        "1 dock:3,7; 2 shelf:1m,2m; 3 3,7; 4 exit:G; 5 bay:1,2"
    );
    assert!(read("dock,1.5,2\n").unwrap_err().starts_with("line 1, column 1: a point is"));
    assert!(read("name,x\ndock,1\n").unwrap_err().contains("fit only in part"));
}

#[test]
fn a_damaged_first_point_is_no_title() {
    let read = |text: &str| Waypoint::read_all(text.as_bytes()).map(|list| list.value.len());
    for first in
        ["dock,2,", "dock;2", "dock\t2\tno", "3 x 7", "dock -3 -7", "dock 3 l", "dock l3 7"]
    {
        let error = read(&format!("{first}\nbay,2,2\n")).unwrap_err();
        assert_eq!(error.place().unwrap().line, 1, "{first}");
    }
    for first in ["Level 2", "Level 2 - doors", "Doors, east wing", "sep=,"] {
        assert_eq!(read(&format!("{first}\nbay,2,2\n")).unwrap(), 1, "{first}");
    }
    assert_eq!(read("name,row,col\n(old) dock,1,1\n").unwrap(), 1);
}

#[test]
fn geographic_columns_are_not_taken_for_a_title() {
    let read = |top: &str| Waypoint::read_all(format!("{top}\ndock,20,10\n").as_bytes());
    for names in ["name,east,north", "Name, Lat, Lon"] {
        assert!(read(names).unwrap_err().to_string().contains("fit only in part"), "{names}");
    }
    assert_eq!(read("North wing, east doors").unwrap().value.len(), 1);
}

#[test]
fn a_column_is_a_name_only_if_it_is_called_so() {
    for (column, name) in [("valid", None), ("filename", None), ("Room ID", Some("a"))] {
        let list = format!("row,col,{column}\n1,3,a\n");
        assert_eq!(Waypoint::read_all(list.as_bytes()).unwrap().value[0].name(), name);
    }
}
