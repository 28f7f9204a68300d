//! Reads the part of SVG that the art uses, and refuses the rest.

use usvg::tiny_skia_path::{self as geometry, PathSegment};
use usvg::{FillRule, Group, LineCap, LineJoin, Node, Paint, Stop, Transform, Tree};

use crate::drawing::{
    Cluster, Drawing, Gradient, Ink, Material, Mood, Part, Pen, Placement, Point, Portrait, Rgba,
    STEPS_ACROSS, Segment, Shape, WHOLE_FACTOR,
};

/// How a portrait names the file of shared parts.
const KIT_FILE: &str = "kit.svg";
/// An outline keeps the units of its file, in this many steps each.
const STEPS_IN_A_UNIT: f32 = 20.0;
const WHITE: Rgba = [u8::MAX; 4];

#[derive(Debug, thiserror::Error)]
pub enum BadSvg {
    #[error(transparent)]
    Syntax(#[from] usvg::Error),
    #[error("the game can't paint {0}")]
    Unsupported(&'static str),
    #[error("it has nothing with the id \"{0}\"")]
    Missing(String),
}

impl Drawing {
    pub fn from_svg(text: &str) -> Result<Self, BadSvg> {
        let tree = Tree::from_str(text, &usvg::Options::default())?;
        read(&tree, tree.root(), WHITE)
    }
}

impl Portrait {
    /// `kit` is the text of the file of shared parts.
    pub fn from_svg(text: &str, kit: &str) -> Result<Self, BadSvg> {
        let whole = with_kit(text, kit)?;
        let layer = |id: &str, mood: Mood| {
            let options = usvg::Options { style_sheet: Some(showing(mood)), ..Default::default() };
            let tree = Tree::from_str(&whole, &options)?;
            let Some(Node::Group(group)) = tree.node_by_id(id) else {
                return Err(BadSvg::Missing(id.into()));
            };
            read(&tree, group, rim_light(&tree).ok_or(BadSvg::Missing("light".into()))?)
        };
        let [calm, glad, sad, angry] = Mood::ALL.map(|mood| layer("figure", mood));
        Ok(Self { world: layer("world", Mood::Calm)?, figures: [calm?, glad?, sad?, angry?] })
    }
}

/// usvg follows no link to another file, and says nothing of one that leads nowhere.
fn with_kit(text: &str, kit: &str) -> Result<String, BadSvg> {
    let link = format!("{KIT_FILE}#");
    let mut wanted = text.split(&link).skip(1).filter_map(|rest| rest.split(['"', ')']).next());
    if let Some(id) = wanted.find(|id| !kit.contains(&format!("id=\"{id}\""))) {
        return Err(BadSvg::Missing(format!("{link}{id}")));
    }
    Ok(text.replace(&link, "#").replace("</svg>", &format!("<defs>{kit}</defs></svg>")))
}

/// A style sheet that hides what belongs only to other moods.
fn showing(mood: Mood) -> String {
    let class = match mood {
        Mood::Calm => "calm",
        Mood::Glad => "glad",
        Mood::Sad => "sad",
        Mood::Angry => "angry",
    };
    format!(".calm, .glad, .sad, .angry {{ display: none }} .{class} {{ display: inline }}")
}

fn rim_light(tree: &Tree) -> Option<Rgba> {
    let Node::Path(light) = tree.node_by_id("light")? else { return None };
    let Paint::Color(color) = light.fill()?.paint() else { return None };
    Some(rgba(*color, 1.0))
}

fn read(tree: &Tree, group: &Group, rim_light: Rgba) -> Result<Drawing, BadSvg> {
    let scale = STEPS_ACROSS / tree.size().width();
    let transform = group.abs_transform().post_scale(scale, scale);
    let mut parts = Vec::new();
    Context { transform, opacity: 1.0, is_in_a_body: false }.read_group(group, &mut parts)?;
    let size = [tree.size().width(), tree.size().height()].map(|length| length.round() as u16);
    Ok(Drawing { size, rim_light, parts })
}

/// What a shape takes from the groups round it.
#[derive(Clone, Copy)]
struct Context {
    transform: Transform,
    opacity: f32,
    is_in_a_body: bool,
}

impl Context {
    fn read_group(mut self, group: &Group, parts: &mut Vec<Part>) -> Result<(), BadSvg> {
        if group.clip_path().is_some() || group.mask().is_some() {
            return Err(BadSvg::Unsupported("a clip path or a mask"));
        }
        self.opacity *= group.opacity().get();
        if let Some(filter) = group.filters().first() {
            parts.push(Part { material: Some(material(filter.id())?), clusters: Vec::new() });
            self.is_in_a_body = true;
        }
        for node in group.children() {
            match node {
                Node::Group(inner) => {
                    let transform = self.transform.pre_concat(inner.transform());
                    Self { transform, ..self }.read_group(inner, parts)?;
                }
                Node::Path(path) => self.add(self.shapes(path)?, parts),
                Node::Image(_) | Node::Text(_) => {
                    return Err(BadSvg::Unsupported("an image or text"));
                }
            }
        }
        Ok(())
    }

    fn add(self, shapes: Vec<Shape>, parts: &mut Vec<Part>) {
        let placement = self.placement();
        let needs_a_flat_part = parts.last().is_none_or(|part| part.material.is_some());
        if needs_a_flat_part && !self.is_in_a_body {
            parts.push(Part { material: None, clusters: Vec::new() });
        }
        let Some(Part { clusters, .. }) = parts.last_mut() else { return };
        match clusters.last_mut() {
            Some(cluster) if cluster.placement == placement => cluster.shapes.extend(shapes),
            _ => clusters.push(Cluster { placement, shapes }),
        }
    }

    fn placement(self) -> Placement {
        let Transform { sx, kx, ky, sy, .. } = self.transform;
        let whole = |factor: f32| (factor / STEPS_IN_A_UNIT * WHOLE_FACTOR).round() as i32;
        Placement {
            origin: placed(self.transform, 0.0, 0.0),
            axes: [[sx, ky], [kx, sy]].map(|axis| axis.map(whole)),
        }
    }

    fn shapes(self, path: &usvg::Path) -> Result<Vec<Shape>, BadSvg> {
        let mut shapes = Vec::new();
        if let Some(fill) = path.fill() {
            let pen = if fill.rule() == FillRule::EvenOdd { Pen::FillEvenOdd } else { Pen::Fill };
            let ink = self.ink(fill.paint(), fill.opacity().get())?;
            shapes.push(Shape { ink, pen, outline: outline(path.data()) });
        }
        if let Some(stroke) = path.stroke() {
            let ink = self.ink(stroke.paint(), stroke.opacity().get())?;
            shapes.extend(line(path.data(), stroke).map(|(pen, outline)| Shape {
                ink,
                pen,
                outline,
            }));
        }
        Ok(shapes)
    }

    fn ink(self, paint: &Paint, opacity: f32) -> Result<Ink, BadSvg> {
        let opacity = opacity * self.opacity;
        let gradient =
            |own: Transform, [x, y]: [f32; 2], [across, down]: [f32; 2], stops: &[Stop]| {
                let transform = self.transform.pre_concat(own);
                let stop = |stop: &Stop| {
                    (byte(stop.offset().get()), rgba(stop.color(), stop.opacity().get() * opacity))
                };
                Gradient {
                    origin: placed(transform, x, y),
                    axes: [
                        placed(transform, x + across, y + down),
                        placed(transform, x - down, y + across),
                    ],
                    stops: stops.iter().map(stop).collect(),
                }
            };
        Ok(match paint {
            Paint::Color(color) => Ink::Plain(rgba(*color, opacity)),
            Paint::LinearGradient(line) => {
                let run = [line.x2() - line.x1(), line.y2() - line.y1()];
                Ink::Linear(gradient(line.transform(), [line.x1(), line.y1()], run, line.stops()))
            }
            Paint::RadialGradient(disc) if (disc.fx(), disc.fy()) == (disc.cx(), disc.cy()) => {
                let radius = [disc.r().get(), 0.0];
                Ink::Radial(gradient(
                    disc.transform(),
                    [disc.cx(), disc.cy()],
                    radius,
                    disc.stops(),
                ))
            }
            _ => return Err(BadSvg::Unsupported("a pattern, or a gradient with a focus")),
        })
    }
}

/// The painter has only round lines, so any other becomes the area that it covers.
fn line(path: &geometry::Path, stroke: &usvg::Stroke) -> Option<(Pen, Vec<Segment>)> {
    let is_round = stroke.linecap() == LineCap::Round && stroke.linejoin() == LineJoin::Round;
    let style = stroke.to_tiny_skia();
    let covered = match &style.dash {
        Some(dashes) => path.dash(dashes, 1.0)?.stroke(&style, 1.0)?,
        None if is_round => {
            return Some((
                Pen::Line((style.width * STEPS_IN_A_UNIT).round() as u16),
                outline(path),
            ));
        }
        None => path.stroke(&style, 1.0)?,
    };
    Some((Pen::Fill, outline(&covered)))
}

fn outline(path: &geometry::Path) -> Vec<Segment> {
    let mut pen: Point = [0, 0];
    let mut place = |point: geometry::Point| {
        let [x, y] = [point.x, point.y].map(|units| (units * STEPS_IN_A_UNIT).round() as i16);
        let [last_x, last_y] = std::mem::replace(&mut pen, [x, y]);
        [x.wrapping_sub(last_x), y.wrapping_sub(last_y)]
    };
    let segment = |segment| match segment {
        PathSegment::MoveTo(to) => Segment::Move(place(to)),
        PathSegment::LineTo(to) => Segment::Line(place(to)),
        PathSegment::QuadTo(via, to) => Segment::Quadratic([via, to].map(&mut place)),
        PathSegment::CubicTo(first, second, to) => {
            Segment::Cubic([first, second, to].map(&mut place))
        }
        PathSegment::Close => Segment::Close,
    };
    path.segments().map(segment).collect()
}

fn material(filter: &str) -> Result<Material, BadSvg> {
    match filter {
        "skin" => Ok(Material::Skin),
        "cloth" => Ok(Material::Cloth),
        "wet" => Ok(Material::Wet),
        "metal" => Ok(Material::Metal),
        _ => Err(BadSvg::Unsupported("a filter that is no material")),
    }
}

fn placed(transform: Transform, x: f32, y: f32) -> Point {
    let mut point = geometry::Point { x, y };
    transform.map_point(&mut point);
    [point.x, point.y].map(|value| value.round() as i16)
}

fn rgba(color: usvg::Color, opacity: f32) -> Rgba {
    [color.red, color.green, color.blue, byte(opacity)]
}

fn byte(share: f32) -> u8 {
    (share * f32::from(u8::MAX)).round() as u8
}
