//! The rules of Lapin Vorace: steer a jet of water onto the rabbit with mirrors, and spare the statues.
//!
//! ```
//! use garden_party::lapin::{Garden, Outcome, Route, calculate_score, start_jet};
//!
//! let garden: Garden = "6x5-dbcccebccdbbee".parse()?;
//! let route: Route = r"1 2 \, 6 2 \".parse()?;
//! garden.check(&route)?;
//!
//! let Outcome::Won { statues_hit } = start_jet(&garden, &route).outcome else { panic!("it wins") };
//! assert_eq!(calculate_score(&garden, &statues_hit, 1).to_string(), "60.0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bound;
mod catalogue;
mod code;
pub(crate) mod dealer;
pub(crate) mod designer;
mod garden;
pub(crate) mod grade;
pub(crate) mod jet;
pub(crate) mod layouts;
pub(crate) mod notation;
mod picture;
mod route;
mod score;
pub(crate) mod shape;
pub(crate) mod shortcut;
pub(crate) mod solver;
pub(crate) mod steering;
pub(crate) mod twist;

pub use code::CodeError;
pub use dealer::create_garden;
pub use garden::{Cell, Garden, Occupant, PlacementError, Size, SizeError, Statue};
pub use jet::{Heading, Jet, Outcome, start_jet};
pub use notation::RouteError;
pub use picture::show_garden;
pub use route::{Mirror, Route};
pub use score::{Score, calculate_score};
