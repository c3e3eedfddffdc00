//! The games themselves.

pub mod exhaustive;
mod grades;
mod lapin;
pub mod lcr;
mod odds;
mod parsers;
mod solver;
mod two_rabbits;

fn cases(json: &str) -> Vec<serde_json::Value> {
    let cases: Vec<_> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    cases
}
