//! The library and the binary, as users see them. One binary, so that it links once.

mod check;
mod cli;
mod pinned;
mod reports;
