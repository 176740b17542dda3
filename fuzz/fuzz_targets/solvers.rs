//! All solvers agree with the reference, on any input of the three problems.

#![no_main]

use gridreach_check::compare::Oracle;
use gridreach_check::inputs::arbitrary_input;
use gridreach_core::{Ask, Solver};
use gridreach_parse::{Problem, RowStyle};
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
        assert_eq!(question.answer(solver), answer, "{solver} on {problem}:\n{text}");
        let found = question.terrain().reached(question.starts(), solver);
        assert_eq!(found, reached, "{solver} on {problem}:\n{text}");
    }
});
