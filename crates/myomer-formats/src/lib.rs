//! Bytes to a design, and back.
