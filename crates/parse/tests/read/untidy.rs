//! Judge inputs as people save, type and damage them.

use gridreach_check::compare::expect;
use gridreach_generate::Rng;
use gridreach_parse::RowStyle;
use gridreach_testkit::{any_input, check_bytes, damaged, property, reformatted, rotation};
use proptest::prelude::any;
use proptest::sample::{Index, select};

#[test]
fn a_reformatted_input_is_the_same_input() {
    property(150, (any_input(), any::<u64>()), |(input, seed)| {
        let bytes = reformatted(&input, &mut Rng::new(seed));
        let read = check_bytes(input.problem, &bytes, &rotation(seed as usize))?;
        expect(
            format_args!("reading {:.600}", bytes.escape_ascii().to_string()),
            read,
            Some(input.question()),
        )
    });
}

#[test]
fn a_damaged_input_is_refused() {
    property(300, (any_input(), any::<u64>()), |(input, seed)| {
        let bytes = damaged(&input, &mut Rng::new(seed));
        let read = check_bytes(input.problem, &bytes, &rotation(seed as usize))?;
        expect(format_args!("reading {:.600}", bytes.escape_ascii().to_string()), read, None)
    });
}

#[test]
fn a_stray_byte_fools_no_reader() {
    let strays = select(&b"0129 \n\r.XOtSPT,(\"\0\xff"[..]);
    property(300, (any_input(), any::<Index>(), strays), |(input, at, byte)| {
        let mut bytes = input.text(RowStyle::Spaced).into_bytes();
        *at.get_mut(&mut bytes) = byte;
        check_bytes(input.problem, &bytes, &rotation(at.index(1000))).map(drop)
    });
}
