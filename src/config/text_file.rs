//! Reading a file of settings, as people save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::errors::permission_cure;

const MOST_BYTES: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("does not exist")]
    Missing,
    #[error(
        "is a folder. Docker makes one of any mounted file that is missing: \
         if that is why, delete the folder on the host and create the file"
    )]
    Folder,
    #[error("is over the limit of 1 MiB. Check that it is the right file")]
    TooLarge,
    #[error("cannot be read: {0}. {cure}", cure = permission_cure())]
    Denied(io::Error),
    #[error("cannot be read: {0}")]
    Other(io::Error),
}

/// Windows editors begin a file with a byte order mark, PowerShell writes UTF-16, and text pasted
/// from a web page has no-break spaces.
pub fn read(path: &Path) -> Result<String, ReadError> {
    if path.is_dir() {
        return Err(ReadError::Folder);
    }
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MOST_BYTES => return Err(ReadError::TooLarge),
        Ok(_) => {}
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(ReadError::Missing),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            return Err(ReadError::Denied(error));
        }
        Err(error) => return Err(ReadError::Other(error)),
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.replace(['\u{a0}', '\u{202f}'], " "))
}
