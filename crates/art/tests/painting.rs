//! From the text of a file to pixels.

use warpfall_art::{Drawing, Mood, Packed, Picture, Portrait};

const KIT: &str = r##"<svg xmlns="http://www.w3.org/2000/svg">
    <filter id="skin" filterUnits="userSpaceOnUse" x="0" y="0" width="100" height="100"><feOffset/></filter>
    <rect id="tear" class="sad angry" width="10" height="10" fill="#00f"/>
</svg>"##;
const BALL: &str = r##"<circle cx="50" cy="50" r="30" fill="#888"/>"##;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{body}</svg>"#)
}

fn portrait(figure: &str) -> Result<Portrait, String> {
    let world = r##"<g id="world"><circle id="light" r="5" fill="#0f0"/></g>"##;
    let text = svg(&format!(r#"{world}<g id="figure">{figure}</g>"#));
    Portrait::from_svg(&text, KIT).map_err(|error| error.to_string())
}

fn lit(shapes: &str, width: u16) -> Picture {
    let body = format!(r#"<g filter="url(kit.svg#skin)">{shapes}</g>"#);
    portrait(&body).unwrap().figure(Mood::Calm).paint(width)
}

fn pixel(picture: &Picture, x: usize, y: usize) -> [u8; 4] {
    picture.pixels[y * picture.width + x]
}

#[test]
fn a_flat_drawing_is_painted_as_another_renderer_paints_it() {
    for entry in std::fs::read_dir("../../assets/art").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "svg") {
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let drawing = Drawing::unpack(&Drawing::from_svg(&text).unwrap().pack().unwrap()).unwrap();
        let [width, height] = drawing.size;
        let mut expected = resvg::tiny_skia::Pixmap::new(width.into(), height.into()).unwrap();
        let tree = resvg::usvg::Tree::from_str(&text, &Default::default()).unwrap();
        resvg::render(&tree, Default::default(), &mut expected.as_mut());
        let painted = drawing.paint(width).pixels;
        let pairs = painted.as_flattened().iter().zip(expected.data());
        let far_off = pairs.filter(|&(one, other)| one.abs_diff(*other) > 40).count();
        assert!(far_off * 100 < expected.data().len(), "{}: {far_off}", path.display());
    }
}

#[test]
fn a_body_is_lit_from_the_upper_right_and_rimmed_by_its_world() {
    let ball = lit(BALL, 100);
    assert!(pixel(&ball, 62, 38)[0] > pixel(&ball, 36, 66)[0] + 40);
    let [red, green, ..] = pixel(&ball, 23, 44);
    assert!(green > red + 40);
}

#[test]
fn a_marking_stays_within_its_body() {
    let stripe = r##"<rect y="45" width="100" height="10" fill="#f00" fill-opacity="0.9"/>"##;
    let striped = lit(&format!("{BALL}{stripe}"), 100);
    let [red, green, ..] = pixel(&striped, 55, 50);
    assert!(red > 200 && green < 80);
    assert_eq!(pixel(&striped, 5, 50), [0; 4]);
}

#[test]
fn a_body_that_the_frame_cuts_is_not_rounded_there() {
    let column = lit(r##"<rect x="20" y="10" width="60" height="200" fill="#888"/>"##, 100);
    assert!(pixel(&column, 50, 99)[0].abs_diff(pixel(&column, 50, 70)[0]) <= 1);
}

#[test]
fn any_body_can_be_painted_at_any_size() {
    let awkward = [BALL, r#"<circle cx="500" cy="50" r="3"/>"#, r#"<circle r="0.01"/>"#];
    for (shapes, width) in
        awkward.into_iter().flat_map(|shapes| (0..20).map(move |width| (shapes, width)))
    {
        assert_eq!(lit(shapes, width).pixels.len(), usize::from(width).pow(2));
    }
}

#[test]
fn a_part_shows_only_in_its_moods() {
    let weeper = portrait(&format!(r#"{BALL}<use href="kit.svg#tear"/>"#)).unwrap();
    let weeps = Mood::ALL.map(|mood| pixel(&weeper.figure(mood).paint(100), 5, 5)[3] > 0);
    assert_eq!(weeps, [false, false, true, true]);
}

#[test]
fn what_would_be_painted_wrongly_is_refused_by_name() {
    let clipped = format!(r#"<clipPath id="c">{BALL}</clipPath><g clip-path="url(#c)">{BALL}</g>"#);
    assert!(portrait(&clipped).unwrap_err().contains("clip path"));
    assert!(portrait(r#"<use href="kit.svg#nose"/>"#).unwrap_err().contains("kit.svg#nose"));
}
