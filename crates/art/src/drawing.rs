//! A picture as a list of shapes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Places are whole numbers, of which this many go across a drawing.
pub(crate) const STEPS_ACROSS: f32 = 2000.0;

/// A placement's factors are whole numbers, of which this many make 1.
pub(crate) const WHOLE_FACTOR: f32 = 4000.0;

pub(crate) type Point = [i16; 2];
pub(crate) type Rgba = [u8; 4];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// As its file gives it, in pixels.
    pub size: [u16; 2],
    /// The colour of the light from behind.
    pub(crate) rim_light: Rgba,
    /// From the back to the front.
    pub(crate) parts: Vec<Part>,
}

/// Shapes that are lit as one body.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Part {
    /// With none it stays flat, as lines and glows do.
    pub material: Option<Material>,
    pub clusters: Vec<Cluster>,
}

/// Shapes that are placed alike.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cluster {
    pub placement: Placement,
    pub shapes: Vec<Shape>,
}

/// From the steps of an outline to places in the drawing. An outline is placed only when it is painted, so
/// a shared part is the same bytes in every portrait, which makes the download smaller.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placement {
    pub origin: Point,
    /// Where a step across leads, and a step down.
    pub axes: [[i32; 2]; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Material {
    Skin,
    Cloth,
    Wet,
    Metal,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shape {
    pub ink: Ink,
    pub pen: Pen,
    pub outline: Vec<Segment>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Pen {
    Fill,
    FillEvenOdd,
    /// With round ends and corners, and as wide as this many steps of its outline.
    Line(u16),
}

/// Each point is a step from the one before, as small numbers pack well.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Quadratic([Point; 2]),
    Cubic([Point; 3]),
    Close,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ink {
    Plain(Rgba),
    /// It runs from the origin along the first axis.
    Linear(Gradient),
    /// It runs from the origin to the ellipse through the ends of both axes.
    Radial(Gradient),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gradient {
    pub origin: Point,
    pub axes: [Point; 2],
    /// Each colour, after its place from 0 to 255.
    pub stops: Vec<(u8, Rgba)>,
}

/// How an alien feels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Sad,
    Angry,
}

impl Mood {
    pub const ALL: [Self; 4] = [Self::Calm, Self::Glad, Self::Sad, Self::Angry];
}

/// An alien and the world behind it, apart so that it can move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Portrait {
    pub world: Drawing,
    pub(crate) figures: [Drawing; Mood::ALL.len()],
}

impl Portrait {
    pub fn figure(&self, mood: Mood) -> &Drawing {
        &self.figures[mood as usize]
    }
}

/// What the build embeds in the game as bytes.
pub trait Packed: Serialize + DeserializeOwned {
    fn pack(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_allocvec(self)
    }

    fn unpack(bytes: &[u8]) -> postcard::Result<Self> {
        postcard::from_bytes(bytes)
    }
}

impl Packed for Drawing {}
impl Packed for Portrait {}
