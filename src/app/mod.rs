//! What the use cases need.

pub mod limiter;
pub mod workshop;
