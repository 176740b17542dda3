//! The generator keeps its promises: the answer asked for, valid inputs, and the same bytes for good.

use gridreach_core::Size;
use gridreach_generate::{Answer, Impossible, Request, Shape};
use gridreach_maps::MapFormat;
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{answer, sized};

fn request(problem: Problem, size: Size, answer: Option<Answer>, count: Option<usize>) -> Request {
    Request::new(problem, Shape::OPEN, size).answer(answer).count(count)
}

#[test]
fn every_request_gets_its_answer_and_validates() {
    let sides = [1, 2, 3, 4, 5, 9, 50];
    for (&problem, &shape) in
        Problem::ALL.iter().flat_map(|p| Shape::ALL.iter().map(move |s| (p, s)))
    {
        let sizes = sides.iter().flat_map(|&rows| sides.map(|cols| sized(rows, cols)));
        for size in sizes.filter(|size| problem != Problem::Rats || size.rows() == size.cols()) {
            for (seed, wanted) in (0..9).zip([Some(Answer::Yes), Some(Answer::No), None].repeat(3))
            {
                let request = Request::new(problem, shape, size).seed(seed).answer(wanted);
                let impossible = size.area() == 1
                    && wanted
                        == Some(if problem == Problem::Rats { Answer::No } else { Answer::Yes });
                let Ok(input) = request.generate() else {
                    assert!(impossible, "{request:?}");
                    continue;
                };
                assert!(input.is_valid() && input.size() == size, "{request:?}");
                assert!(
                    wanted.is_none_or(|wanted| answer(&input) == (wanted == Answer::Yes)),
                    "{request:?}"
                );
                for style in [RowStyle::Spaced, RowStyle::Packed] {
                    problem.validate(input.text(style).as_bytes(), style).unwrap();
                }
            }
        }
    }
}

#[test]
fn impossible_requests_say_why() {
    let error = |problem, size, answer, count| {
        request(problem, size, answer, count).generate().unwrap_err()
    };
    assert_eq!(error(Problem::Rats, sized(1, 1), Some(Answer::No), None), Impossible::LoneRat);
    assert_eq!(error(Problem::Rats, sized(2, 3), None, None), Impossible::NotSquare);
    assert_eq!(error(Problem::Rats, sized(2, 2), None, Some(5)), Impossible::RatCount);
    assert_eq!(error(Problem::Rats, sized(2, 2), None, Some(0)), Impossible::RatCount);
    assert_eq!(
        error(Problem::Treasure, sized(5, 5), Some(Answer::Yes), Some(0)),
        Impossible::NoTarget
    );
    assert_eq!(error(Problem::Gold, sized(5, 5), None, Some(2)), Impossible::GoldCount);
}

/// These never change: users keep seeds in place of files. A new shape adds a line.
const GOLDEN: &[(&str, u64)] = &[
    ("open", 0x8cad_3c02_b990_c0b8),
    ("noise", 0xfdf7_af97_873c_a654),
    ("critical", 0xe559_3397_90d7_4589),
    ("cave", 0x93fd_38d2_fd97_fe8b),
    ("maze", 0x98ae_0785_e1f8_5f56),
    ("snake", 0x774d_07a2_c08c_839a),
    ("snake-down", 0xf53f_6ebd_1ffe_9638),
    ("spiral", 0xb730_d5b1_5730_68dd),
    ("checkerboard", 0x645f_f1d1_8f35_699e),
    ("comb", 0xda5c_aaf4_1468_2dbb),
    ("rooms", 0x0667_ee76_61cf_dffc),
    ("h-tree", 0x742f_cfe3_a96b_a59b),
];

#[test]
fn a_seed_keeps_its_bytes() {
    let fnv1a = |bytes: &[u8]| {
        bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let hash = |shape: Shape| {
        let mut bytes = Vec::new();
        for (seed, side) in [(0, 2), (1, 20), (u64::MAX, 67)] {
            let maze = shape.draw(sized(side, side + 9), seed);
            for format in [MapFormat::Text, MapFormat::Pbm, MapFormat::MovingAi] {
                format.write(&maze, &mut bytes).unwrap();
            }
            for problem in [Problem::Treasure, Problem::Rats, Problem::Gold] {
                let crowd = (problem == Problem::Rats).then_some(side * side);
                for (answer, count) in [
                    (None, None),
                    (Some(Answer::Yes), None),
                    (Some(Answer::No), None),
                    (Some(Answer::No), crowd),
                ] {
                    let input = Request::new(problem, shape, sized(side, side))
                        .seed(seed)
                        .answer(answer)
                        .count(count)
                        .generate();
                    input.unwrap().write(RowStyle::Spaced, &mut bytes).unwrap();
                }
            }
        }
        (shape.name(), fnv1a(&bytes))
    };
    assert_eq!(Shape::ALL.iter().copied().map(hash).collect::<Vec<_>>(), GOLDEN);
}
