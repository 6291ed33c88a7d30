//! The pointer tracker and dragging, which need neither GL nor a window.

mod dragging;
mod tracking;
