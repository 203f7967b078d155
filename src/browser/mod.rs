//! Everything that talks to the browser, apart from drawing.

pub(crate) mod device;
pub(crate) mod dom;
pub(crate) mod files;
pub(crate) mod history;
pub(crate) mod offline;
pub(crate) mod recovery;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod thinker;
