//! The readers of the three problems. One binary, so that it links once.

mod refusals;
mod untidy;
mod validation;
