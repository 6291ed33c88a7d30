//! The boundary with C: the thread's context, the panic barrier, arguments and failures.

pub(crate) mod arguments;
pub(crate) mod current;
pub(crate) mod failure;
mod tls;
pub(crate) mod traps;
pub mod types;
