//! A picture is an SVG file in flat colours. The build reads it into a [`Drawing`], which is small,
//! and the game paints that at the size that it needs, and lights it. `docs/art.md` is the guide.

mod drawing;
#[cfg(feature = "paint")]
mod light;
#[cfg(feature = "paint")]
mod paint;
#[cfg(feature = "paint")]
mod relief;
#[cfg(feature = "svg")]
mod svg;

pub use drawing::{Drawing, Mood, Packed, Portrait};
#[cfg(feature = "paint")]
pub use paint::Picture;
#[cfg(feature = "svg")]
pub use svg::BadSvg;
