//! Paints a drawing, part by part.

use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine, BezPath, PathEl, Rect, Shape as _, Stroke, Vec2};
use vello_cpu::peniko::{self, BlendMode, ColorStop, Compose, Fill, Mix};
use vello_cpu::{PaintType, Pixmap, RenderContext, Resources};

use crate::drawing::{
    Drawing, Gradient, Ink, Part, Pen, Placement, Point, Rgba, STEPS_ACROSS, Segment, Shape,
    WHOLE_FACTOR,
};
use crate::light::Lamp;

/// Pixels, row by row, with each colour multiplied by its alpha.
#[derive(Debug, Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Drawing {
    /// At this width in pixels.
    pub fn paint(&self, width: u16) -> Picture {
        let width = usize::from(width);
        let height = width * usize::from(self.size[1]) / usize::from(self.size[0]);
        let mut picture = Picture { width, height, pixels: vec![[0; 4]; width * height] };
        let mut brush = Brush::new(width as f64 / f64::from(STEPS_ACROSS));
        let lamp = Lamp::new(self.rim_light, width);
        let frame = Rect::new(0.0, 0.0, width as f64, height as f64);
        for part in &self.parts {
            let shapes = place_shapes(part);
            let bounds = brush.bounds(&shapes);
            let margin = part.material.map_or(0.0, |_| lamp.reach(bounds.size().min_side() as f32));
            let room = bounds.inset(f64::from(margin)).intersect(frame);
            if room.is_zero_area() {
                continue;
            }
            let room = room.expand();
            let flat = brush.paint(&shapes, room, part.material.is_some());
            let corner = [room.x0 as isize, room.y0 as isize];
            match part.material {
                Some(material) => lamp.light(&flat, material, &mut picture, corner),
                None => picture.lay_over(&flat, corner),
            }
        }
        picture
    }
}

impl Picture {
    pub fn lay_over(&mut self, patch: &Picture, corner: [isize; 2]) {
        self.each_under(patch, corner, |below, [column, row]| {
            let above = patch.pixels[row * patch.width + column];
            let through = u16::from(u8::MAX - above[3]);
            for (below, above) in below.iter_mut().zip(above) {
                *below = above.saturating_add((u16::from(*below) * through / 255) as u8);
            }
        });
    }

    /// Each pixel under a patch whose top left is at the corner, with its column and row in the patch.
    pub(crate) fn each_under(
        &mut self,
        patch: &Picture,
        [left, top]: [isize; 2],
        mut change: impl FnMut(&mut [u8; 4], [usize; 2]),
    ) {
        let overlap = |start: isize, length: usize, room: usize| {
            start.max(0)..(start + length as isize).min(room as isize)
        };
        for y in overlap(top, patch.height, self.height) {
            for x in overlap(left, patch.width, self.width) {
                let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                change(pixel, [(x - left) as usize, (y - top) as usize]);
            }
        }
    }
}

/// In the steps of the drawing.
struct PlacedShape<'a> {
    ink: &'a Ink,
    fill_rule: Fill,
    /// Of a line, which is not filled.
    line_width: Option<f64>,
    path: BezPath,
}

fn place_shapes(part: &Part) -> Vec<PlacedShape<'_>> {
    let mut placed = Vec::new();
    for cluster in &part.clusters {
        let transform = transform(cluster.placement);
        let scale = transform.determinant().abs().sqrt();
        placed.extend(cluster.shapes.iter().map(|shape| PlacedShape {
            ink: &shape.ink,
            fill_rule: if shape.pen == Pen::FillEvenOdd { Fill::EvenOdd } else { Fill::NonZero },
            line_width: match shape.pen {
                Pen::Line(width) => Some(f64::from(width) * scale),
                Pen::Fill | Pen::FillEvenOdd => None,
            },
            path: transform * path(shape),
        }));
    }
    placed
}

fn transform(Placement { origin, axes }: Placement) -> Affine {
    let axis = |[x, y]: [i32; 2]| Vec2::new(x.into(), y.into()) / f64::from(WHOLE_FACTOR);
    onto_axes(point(origin), axes.map(axis))
}

fn onto_axes(origin: kurbo::Point, [across, down]: [Vec2; 2]) -> Affine {
    Affine::new([across.x, across.y, down.x, down.y, origin.x, origin.y])
}

struct Brush {
    context: RenderContext,
    resources: Resources,
    /// Pixels for each step of the drawing.
    scale: f64,
}

impl Brush {
    fn new(scale: f64) -> Self {
        Self { context: RenderContext::new(1, 1), resources: Resources::new(), scale }
    }

    fn bounds(&self, shapes: &[PlacedShape]) -> Rect {
        let margin = |shape: &PlacedShape| shape.line_width.unwrap_or(0.0) / 2.0;
        let bounds = shapes.iter().map(|shape| shape.path.bounding_box().inset(margin(shape)));
        bounds.reduce(|all, next| all.union(next)).unwrap_or_default().scale_from_origin(self.scale)
    }

    /// In a body, a shape that can be seen through is a marking, and stays within those before it.
    fn paint(&mut self, shapes: &[PlacedShape], room: Rect, is_a_body: bool) -> Picture {
        let (width, height) = (room.width() as u16, room.height() as u16);
        let context = &mut self.context;
        context.reset_and_resize(width, height);
        context.set_transform(Affine::scale(self.scale).then_translate(-room.origin().to_vec2()));
        for shape in shapes {
            let is_solid = matches!(shape.ink, Ink::Plain([.., u8::MAX]));
            let compose = if is_a_body && !is_solid { Compose::SrcAtop } else { Compose::SrcOver };
            context.set_blend_mode(BlendMode::new(Mix::Normal, compose));
            let (paint, transform) = paint(shape.ink);
            context.set_paint(paint);
            context.set_paint_transform(transform);
            if let Some(width) = shape.line_width {
                context.set_stroke(Stroke::new(width));
                context.stroke_path(&shape.path);
            } else {
                context.set_fill_rule(shape.fill_rule);
                context.fill_path(&shape.path);
            }
        }
        let mut pixmap = Pixmap::new(width, height);
        context.flush();
        context.render(&mut pixmap, &mut self.resources);
        let pixels = pixmap.data_as_u8_slice().as_chunks().0.to_vec();
        Picture { width: width.into(), height: height.into(), pixels }
    }
}

fn point([x, y]: Point) -> kurbo::Point {
    kurbo::Point::new(x.into(), y.into())
}

fn color([red, green, blue, alpha]: Rgba) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn path(shape: &Shape) -> BezPath {
    let mut pen: Point = [0, 0];
    let mut step = |[across, down]: Point| {
        pen = [pen[0].wrapping_add(across), pen[1].wrapping_add(down)];
        point(pen)
    };
    let element = |segment: &Segment| match *segment {
        Segment::Move(to) => PathEl::MoveTo(step(to)),
        Segment::Line(to) => PathEl::LineTo(step(to)),
        Segment::Quadratic([via, to]) => PathEl::QuadTo(step(via), step(to)),
        Segment::Cubic([first, second, to]) => PathEl::CurveTo(step(first), step(second), step(to)),
        Segment::Close => PathEl::ClosePath,
    };
    shape.outline.iter().map(element).collect()
}

fn paint(ink: &Ink) -> (PaintType, Affine) {
    let (kind, Gradient { origin, axes, stops }) = match ink {
        Ink::Plain(plain) => return (color(*plain).into(), Affine::IDENTITY),
        Ink::Linear(gradient) => (peniko::Gradient::new_linear((0.0, 0.0), (1.0, 0.0)), gradient),
        Ink::Radial(gradient) => (peniko::Gradient::new_radial((0.0, 0.0), 1.0), gradient),
    };
    let stop =
        |&(place, rgba): &(u8, Rgba)| ColorStop::from((f32::from(place) / 255.0, color(rgba)));
    let stops: Vec<_> = stops.iter().map(stop).collect();
    let origin = point(*origin);
    let transform = onto_axes(origin, axes.map(|end| point(end) - origin));
    (kind.with_stops(&stops[..]).into(), transform)
}
