//! Gives a flat shape its roundness, as if it were blown up like a cushion.

use crate::paint::Picture;

/// A number from 0 to 1 for each pixel of a patch.
pub struct Relief {
    width: usize,
    height: usize,
    levels: Vec<f32>,
    /// That of the blur that made it, in pixels.
    radius: usize,
}

impl Relief {
    /// 1 inside the shape, and 0 outside.
    pub fn silhouette(patch: &Picture) -> Self {
        let levels = patch.pixels.iter().map(|&[.., alpha]| f32::from(alpha) / 255.0).collect();
        Self { width: patch.width, height: patch.height, levels, radius: 0 }
    }

    /// Twice the area over the length of the edge, which for a disc is its radius.
    pub fn thickness(&self) -> f32 {
        let area: f32 = self.levels.iter().sum();
        let change = |step: usize| -> f32 {
            let later = self.levels.iter().skip(step);
            self.levels.iter().zip(later).map(|(one, other)| (one - other).abs()).sum()
        };
        // Steps across and down are longer than the slanting edge that they follow.
        let edge = (change(1) + change(self.width)) * std::f32::consts::FRAC_PI_4;
        2.0 * area / edge.max(1.0)
    }

    /// Two box blurs give a slope that falls evenly from the edge inwards, as a ball's does.
    pub fn blurred(&self, radius: f32) -> Self {
        let radius = (radius.round() as usize).max(1);
        let mut levels = self.levels.clone();
        for width in [self.width, self.height] {
            let once = blur_columns(&levels, width, radius);
            levels = transposed(&blur_columns(&once, width, radius), width);
        }
        Self { levels, radius, ..*self }
    }

    /// Beyond the patch its edge goes on, so that a body which the frame cuts is not rounded there.
    pub fn at(&self, [column, row]: [usize; 2], [across, down]: [isize; 2]) -> f32 {
        let column = column.saturating_add_signed(across).min(self.width - 1);
        let row = row.saturating_add_signed(down).min(self.height - 1);
        self.levels[row * self.width + column]
    }

    /// Which way the surface faces, to the right and down. At a straight edge its length is 1.
    pub fn facing(&self, place: [usize; 2]) -> [f32; 2] {
        let steepness = self.radius as f32 + 0.5;
        [[1, 0], [0, 1]].map(|[across, down]| {
            (self.at(place, [-across, -down]) - self.at(place, [across, down])) * steepness
        })
    }
}

fn blur_columns(values: &[f32], width: usize, radius: usize) -> Vec<f32> {
    let rows: Vec<_> = values.chunks_exact(width).collect();
    let share = 1.0 / (2 * radius + 1) as f32;
    let (mut means, mut blurred) = (rows[0].to_vec(), Vec::with_capacity(values.len()));
    for front in 0..rows.len() + radius {
        let entering = rows[front.min(rows.len() - 1)];
        let leaving = rows[front.saturating_sub(2 * radius + 1)];
        for ((mean, entering), leaving) in means.iter_mut().zip(entering).zip(leaving) {
            *mean += (entering - leaving) * share;
        }
        if front >= radius {
            blurred.extend_from_slice(&means);
        }
    }
    blurred
}

fn transposed(values: &[f32], width: usize) -> Vec<f32> {
    let mut turned = Vec::with_capacity(values.len());
    for column in 0..width {
        turned.extend(values.chunks_exact(width).map(|row| row[column]));
    }
    turned
}
