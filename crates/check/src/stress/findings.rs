//! What a stress test found, and its report as text. The report is the same whether the solver is
//! a program or a Rust function.

use std::fmt::{self, Write};

use gridreach_parse::counted;

use super::quote::{COLUMNS_QUOTED, quoted, quoted_input, quoted_stderr};
use super::{Counterexample, Coverage, Tally, Trial, Verdict, readable};

/// The result of a stress test.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The seed of its cases.
    pub seed: u64,
    /// How often the solver was started.
    pub runs: usize,
    /// The counts for each kind of case that the search reached.
    pub tallies: Vec<Tally>,
    /// What the trials covered.
    pub coverage: Coverage,
    /// The failure, if there was one.
    pub failure: Option<Counterexample>,
}

impl Findings {
    /// How many cases passed. An input that holds a batch of several counts as one.
    pub fn passed(&self) -> usize {
        self.tallies.iter().map(|tally| tally.passed).sum()
    }

    /// Whether every case was run, and none failed.
    pub fn is_complete(&self) -> bool {
        self.failure.is_none() && self.tallies.iter().all(|tally| tally.left_out() == 0)
    }

    /// The report, with a line break at its end. A `drawing` of the failing map goes above its
    /// input.
    pub fn text(&self, drawing: &str) -> String {
        let mut text = String::new();
        match &self.failure {
            Some(failure) => self.write_failure(&mut text, failure, drawing),
            None => self.write_pass(&mut text),
        }
        .expect("a string takes any write");
        text
    }

    fn write_failure(
        &self,
        out: &mut String,
        failure: &Counterexample,
        drawing: &str,
    ) -> fmt::Result {
        let Trial { cases, expected, run, verdict, remark, .. } = &failure.trial;
        write!(out, "{}: {} on ", verdict.code(), verdict.meaning())?;
        match cases.len() {
            1 => writeln!(out, "a {} map", failure.size)?,
            count => writeln!(out, "an input of {count} cases")?,
        }
        if let Some(found_on) = &failure.found_on {
            let shrunk = if failure.fully_shrunk { "" } else { "; shrinking ran out of time" };
            writeln!(
                out,
                "first failed on {found_on}, after {} had passed{shrunk}",
                self.passed()
            )?;
        }
        if !failure.repeats {
            out.push_str(
                "it did not fail when it was replayed: look for uninitialised memory, \
                 randomness or state kept between runs\n",
            );
        }
        for diagnosis in &failure.diagnoses {
            writeln!(out, "likely cause: {}", diagnosis.text)?;
        }
        if !drawing.is_empty() {
            writeln!(out, "\n{}", drawing.trim_end())?;
        }

        write!(out, "\ninput:\n{}", quoted_input(&failure.input))?;
        if *verdict == Verdict::PresentationError {
            // The outputs are quoted with escapes, since they differ only in white space.
            let start = |bytes| readable(bytes).chars().take(COLUMNS_QUOTED).collect::<String>();
            writeln!(out, "expected: {:?}\noutput:   {:?}", start(expected), start(&run.stdout))?;
        } else {
            write!(out, "expected:\n{}output:\n{}", quoted(expected), quoted(&run.stdout))?;
        }
        if let Some(remark) = remark {
            write!(out, "the checker says:\n{}", quoted(remark.as_bytes()))?;
        }
        writeln!(out, "{}ended: {}", quoted_stderr(&run.stderr), run.ending)
    }

    fn write_pass(&self, out: &mut String) -> fmt::Result {
        let (passed, seed) = (self.passed(), self.seed);
        if self.is_complete() {
            writeln!(out, "AC: passed {} with seed {seed}", counted(passed, "case"))?;
        } else {
            let planned: usize = self.tallies.iter().map(|tally| tally.planned).sum();
            writeln!(
                out,
                "incomplete: the budget ran out after {passed} of {planned} cases with seed {seed}, \
                 none of which failed"
            )?;
        }
        for tally in &self.tallies {
            write!(out, "{:>6} {}", tally.passed, tally.kind)?;
            if tally.left_out() > 0 {
                write!(out, " (of {})", tally.planned)?;
            }
            if tally.skipped > 0 {
                write!(out, ", and {} that the reference skipped", tally.skipped)?;
            }
            writeln!(out)?;
        }
        if let Coverage { largest: Some(size), answers, example: Some(example), .. } =
            &self.coverage
        {
            let answers = counted(answers.len(), "different answer");
            writeln!(
                out,
                "the largest map was {size}, and the reference gave {answers}\n\n{example}"
            )?;
        }
        Ok(())
    }
}
