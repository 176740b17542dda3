//! Inputs for the three judge problems. Each problem has a module that generates and writes them.

mod gold;
mod input;
mod placement;
mod rats;
mod request;
mod tiny;
mod treasure;
mod write;

use std::io::{self, Write};

use gridreach_parse::{Problem, RowStyle};

use crate::Rng;
pub use input::Input;
pub use request::{Answer, Impossible, Request};
pub use tiny::{every_input, sizes_of_area};

impl Request {
    /// Makes the input.
    ///
    /// # Errors
    /// If no valid input meets the request.
    pub fn generate(&self) -> Result<Input, Impossible> {
        let rng = &mut Rng::new(self.seed);
        match self.problem {
            Problem::Treasure => treasure::generate(self, rng),
            Problem::Rats => rats::generate(self, rng),
            Problem::Gold => gold::generate(self, rng),
        }
    }
}

impl Input {
    /// Writes it in the layout of the statement's examples, a row at a time. `style` is for a rats
    /// maze; the other problems are always packed.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, style: RowStyle, out: &mut dyn Write) -> io::Result<()> {
        match self.problem {
            Problem::Treasure => treasure::write(self, out),
            Problem::Rats => rats::write(self, style, out),
            Problem::Gold => gold::write(self, out),
        }
    }

    /// The text that [`Self::write`] writes, as a string.
    pub fn text(&self, style: RowStyle) -> String {
        let mut bytes = Vec::new();
        self.write(style, &mut bytes).expect("a vector takes any write");
        String::from_utf8(bytes).expect("inputs are ASCII")
    }
}
