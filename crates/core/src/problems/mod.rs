//! The rules of the three judge problems. Each comes down to one [`Question`](crate::Question).

pub(crate) mod ask;
pub(crate) mod evidence;
mod gold;
pub(crate) mod question;
mod rats;
mod treasure;
