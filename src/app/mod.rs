//! What the use cases need.

pub mod cpu_pool;
pub mod limiter;
