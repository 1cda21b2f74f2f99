use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// All that one program may do.
#[derive(Serialize, Deserialize)]
pub(super) struct Policy {
    pub(super) backend: Backend,
    pub(super) role: Role,
    /// The one folder that it may write to.
    pub(super) folder: PathBuf,
    pub(super) readable: Vec<PathBuf>,
    /// Who it runs as, by [`Backend::OtherUser`].
    pub(super) user: u32,
}

/// What keeps a program from the teacher's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Backend {
    Landlock,
    /// For `root` on a Linux with no Landlock. The files' own permissions must keep it out.
    OtherUser,
    Seatbelt,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// It reads an answer and runs none of it. It must be able to start the linker.
    Compiler,
    Answer,
}
