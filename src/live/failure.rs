//! Why a request came to nothing.

use crate::store::StoreError;
use crate::table::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The rules refused the player's request.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// The database failed, which is the operator's concern.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Failure {
    pub fn is_a_conflict(&self) -> bool {
        matches!(self, Self::Store(StoreError::Conflict))
    }
}
