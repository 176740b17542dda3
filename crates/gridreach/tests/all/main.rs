//! The library and the binary, as users see them. One binary, so that it links once.

mod check;
mod cli;
mod released_api;
mod released_commands;
mod reports;
