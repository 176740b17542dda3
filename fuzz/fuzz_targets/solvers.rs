//! All solvers agree with the reference, on any input of the three problems.

#![no_main]

use gridreach_check::compare::{Markers, Oracle, expect, expect_reached};
use gridreach_check::inputs::arbitrary_input;
use gridreach_core::{Ask, Solver};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::OrFail;
use libfuzzer_sys::arbitrary::Unstructured;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let bytes = &mut Unstructured::new(bytes);
    let problem = *bytes.choose(Problem::ALL).unwrap();
    let text = arbitrary_input(bytes, problem).unwrap().text(RowStyle::Spaced);

    // Each side reads the text for itself.
    let question = problem.read(text.as_bytes()).unwrap().value;
    let reference = Oracle::read_clean(problem, text.as_bytes()).unwrap();
    let (answer, reached) = (reference.solve(Ask::Any).yes, reference.reached(question.starts()));

    for &solver in Solver::ALL {
        let found = question.terrain().reached(question.starts(), solver);
        expect_reached("the reached set", question.terrain(), &found, &reached)
            .and(expect("the answer", question.answer(solver), answer))
            .map_err(|wrong| wrong.by(solver).on(Markers::of_problem(problem, &question)))
            .or_fail();
    }
});
