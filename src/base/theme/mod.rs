//! The game's look: colours, type, sizes and timings. What only one picture needs, such as the
//! proportions of a card, is named at the top of that picture's file.

pub mod color;
pub mod seconds;
pub mod size;
pub mod style;
