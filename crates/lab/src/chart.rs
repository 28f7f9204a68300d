//! The balance report as bars with whiskers, in two columns.

use crate::balance::Row;

const COLUMN: f64 = 440.0;
const LINE: f64 = 18.0;
const LABEL: f64 = 130.0;
const BAR: f64 = 240.0;

pub fn svg(rows: &[Row]) -> String {
    let (mut body, mut heights) = (String::new(), [10.0; 2]);
    for group in rows.chunk_by(|a, b| a.measure == b.measure) {
        let column = usize::from(group.len() > 6);
        let (left, y) = (20.0 + COLUMN * column as f64, &mut heights[column]);
        let scale = BAR / group.iter().map(|row| row.high).fold(0.01, f64::max);
        *y += 1.5 * LINE;
        body +=
            &format!("<text x='{left}' y='{y}' font-weight='bold'>{}</text>\n", group[0].measure);
        for row in group {
            *y += LINE;
            let [start, low, high] =
                [0.0, row.low, row.high].map(|value| left + LABEL + value * scale);
            body += &format!(
                "<text x='{left}' y='{y}'>{}</text><rect x='{start}' y='{}' width='{:.1}' height='12' fill='#8f7bff'/>\
                 <path d='M{low:.1} {}H{high:.1}' stroke='#fff' stroke-width='2'/><text x='{:.1}' y='{y}'>{:.2}</text>\n",
                row.name,
                *y - 11.0,
                row.mean * scale,
                *y - 5.0,
                high + 6.0,
                row.mean
            );
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' font-family='sans-serif' font-size='13' fill='#e8e6ff'>\n\
         <rect width='100%' height='100%' fill='#14122b'/>\n{body}</svg>\n",
        2.0 * COLUMN + 20.0,
        f64::max(heights[0], heights[1]) + LINE
    )
}
