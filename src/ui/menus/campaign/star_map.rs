//! The campaign's map: a region for each chapter, with its lesson and its missions along forking roads.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Pos2, Rect, vec2};
use warpfall_campaign::{Chapter, Ending};

use super::region::{Region, STOP};
use super::scenery::{glow, hue, landscape, road};
use crate::base::Progress;
use crate::base::theme::{color, size, style};
use crate::text::{self, CAMPAIGN, Note, campaign};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{clipped, faded, picture, square, write, write_caption, write_from_top};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{
    Button, Scroll, back_button, beside_back, dialog_with_footer, spot, star,
};

const RADIUS: f32 = 28.0;
const FINALE_RADIUS: f32 = 38.0;
/// Against a stop's radius.
const HALO: f32 = 1.9;
const STARS_OF_A_MISSION: usize = 3;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::StarMap, draw_star_map);
}

fn draw_star_map(
    mut surface: Surface,
    (progress, dialog): (Res<Progress>, Res<State<Dialog>>),
    mut navigate: MessageWriter<Navigate>,
) {
    let next = next_stop(&progress);
    surface.show("star map", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Campaign", size::LARGE_DIALOG, |gui| {
            Scroll::new("Star map").show(gui, |gui| {
                let regions = lay_out(gui);
                paint_the_sky(gui, &regions, &progress);
                for (number, region) in regions.iter().enumerate() {
                    for stop in stops(number, region, &progress) {
                        let is_next = next.as_ref() == Some(&stop.leads_to);
                        if is_next && dialog.is_changed() {
                            gui.ui.scroll_to_rect(square(stop.center, STOP.y), Some(Align::Center));
                        }
                        let is_chosen = stop.show(gui, is_next);
                        navigate.write_batch(is_chosen.then_some(Navigate::Open(stop.leads_to)));
                    }
                }
            })
        });
        let room = beside_back(gui, footer);
        let (count, button) = room.split_left_right_at_x(room.right() - size::BUTTON);
        let earned = |mission| progress.earned_in(mission).stars();
        let stars = CAMPAIGN.missions.iter().map(earned).sum();
        let words = campaign::stars(stars, STARS_OF_A_MISSION * CAMPAIGN.missions.len());
        write(gui, count.shrink2(size::ONLY_ACROSS * size::GAP), &words, style::SMALL.center());
        if Button::new(campaign::MISSED_WINS).put(gui, button).is_chosen {
            navigate.write(Navigate::Open(Dialog::MissedWins));
        }
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// A chapter that the player has not begun opens with its lesson.
fn next_stop(progress: &Progress) -> Option<Dialog> {
    let place = CAMPAIGN.missions.iter().position(|one| progress.is_ahead(&one.id, &CAMPAIGN))?;
    let number = CAMPAIGN.chapter_of(&CAMPAIGN.missions[place].id)?;
    let has_begun = progress.has_begun(&CAMPAIGN.chapters[number]);
    Some(if has_begun { Dialog::Brief(place) } else { Dialog::Chapter(number) })
}

fn lay_out(gui: &mut Gui) -> Vec<Region> {
    let width = gui.rest().width();
    let region =
        |(number, chapter)| Region::of(chapter, number, gui.take(Region::height(chapter, width)));
    CAMPAIGN.chapters.iter().enumerate().map(region).collect()
}

fn paint_the_sky(gui: &mut Gui, regions: &[Region], progress: &Progress) {
    let sky = regions.iter().fold(Rect::NOTHING, |sky, region| sky.union(region.rect));
    gui.painter().rect_filled(sky, size::ROUNDING, color::INK);
    let chapters = || CAMPAIGN.chapters.iter().zip(regions).enumerate();
    clipped(gui, sky, |gui| {
        for (number, (chapter, region)) in chapters() {
            let opacity = if progress.has_reached(chapter, &CAMPAIGN) { 1.0 } else { color::HALF };
            if gui.ui.is_rect_visible(region.rect.expand(region.rect.height())) {
                faded(gui, opacity, |gui| landscape(gui, region, number));
            }
        }
    });
    for (number, (chapter, region)) in chapters() {
        roads(gui, chapter, region, regions.get(number + 1), progress);
        let (place, topic) =
            region.heading.split_top_bottom_at_y(region.heading.top() + size::SMALL_CONTROL);
        write(gui, place, &chapter.place, style::SUBHEADING.color(hue(number)).center());
        write_from_top(gui, topic, &campaign::topic(number, chapter), style::SMALL.center());
    }
}

/// A road is open once the stop that it leaves is behind the player.
fn roads(
    gui: &Gui,
    chapter: &Chapter,
    region: &Region,
    next: Option<&Region>,
    progress: &Progress,
) {
    let way = if region.runs_across { size::ONLY_ACROSS } else { size::ONLY_DOWN };
    let mut starts = vec![(region.lesson, progress.has_reached(chapter, &CAMPAIGN))];
    let join = |starts: &[(Pos2, bool)], end: Pos2| {
        starts.iter().for_each(|&(start, is_open)| road(gui, [start, end], way, is_open));
    };
    for (ids, centers) in chapter.stages.iter().zip(&region.stages) {
        centers.iter().for_each(|&center| join(&starts, center));
        starts = centers.iter().copied().zip(ids.iter().map(|id| progress.is_behind(id))).collect();
    }
    join(&starts, region.crossroads);
    let is_passed = starts.iter().any(|&(_, is_open)| is_open);
    road(gui, [region.crossroads, region.finale], size::ONLY_ACROSS, is_passed);
    if let Some(next) = next {
        road(gui, [region.crossroads, next.lesson], size::ONLY_DOWN, is_passed);
    }
    let tint = if is_passed { color::GOLD } else { color::EDGE };
    gui.painter().circle_filled(region.crossroads, size::BAND, tint);
}

fn stops(number: usize, region: &Region, progress: &Progress) -> Vec<Stop> {
    let chapter = &CAMPAIGN.chapters[number];
    let lesson = Stop {
        name: &chapter.place,
        caption: "Lesson".into(),
        picture: campaign::picture(chapter),
        about: &chapter.story,
        leads_to: Dialog::Chapter(number),
        center: region.lesson,
        radius: RADIUS,
        halo: hue(number),
        is_open: progress.has_reached(chapter, &CAMPAIGN),
        is_done: progress.finished_lessons.contains(&chapter.lesson),
        earned: None,
    };
    let mission = |(id, &center): (&String, &Pos2)| {
        let place = CAMPAIGN.place_of(id)?;
        let (mission, is_finale) = (&CAMPAIGN.missions[place], *id == chapter.finale);
        let earned = progress.earned_in(mission);
        Some(Stop {
            name: &mission.title,
            caption: mission.title.clone(),
            picture: &mission.picture,
            about: &mission.goal.text,
            leads_to: Dialog::Brief(place),
            center,
            radius: if is_finale { FINALE_RADIUS } else { RADIUS },
            halo: if is_finale { color::DANGER } else { hue(number) },
            is_open: progress.is_open(id, &CAMPAIGN),
            is_done: earned.is_won,
            earned: Some(earned),
        })
    };
    let centers = region.stages.iter().flatten().chain([&region.finale]);
    [lesson].into_iter().chain(chapter.mission_ids().zip(centers).filter_map(mission)).collect()
}

/// A lesson or a mission on the road.
struct Stop {
    name: &'static str,
    caption: String,
    picture: &'static str,
    about: &'static str,
    leads_to: Dialog,
    center: Pos2,
    radius: f32,
    halo: Color32,
    is_open: bool,
    is_done: bool,
    /// A lesson has no stars.
    earned: Option<Ending>,
}

impl Stop {
    /// Returns whether it was chosen.
    fn show(&self, gui: &mut Gui, is_next: bool) -> bool {
        let disc = square(self.center, self.radius);
        let role = match (is_next, self.is_open) {
            (true, _) => Role::Main,
            (false, true) => Role::Plain,
            (false, false) => Role::Label,
        };
        let touch = spot(gui, Spot::new(self.name, disc, role));
        let ring = match (self.is_open, self.is_done) {
            _ if touch.is_hot || is_next => gui.look.glow(touch.is_hot),
            (_, true) => color::GOLD,
            (true, false) => color::MUTED,
            (false, _) => color::EDGE,
        };
        // A road may run under the caption.
        glow(gui, disc.center_bottom() + vec2(0.0, size::SMALL_CONTROL), size::FINGER, color::INK);
        if self.is_open {
            glow(gui, self.center, HALO * self.radius, self.halo.gamma_multiply(color::STRONG));
        }
        gui.painter().circle_filled(self.center, self.radius, color::PANEL);
        let tint = if self.is_open { color::UNTINTED } else { color::GREYED };
        picture(gui, disc, self.picture, self.radius, tint);
        gui.painter().circle_stroke(self.center, self.radius, (size::HEAVY_LINE, ring));
        self.write_caption(gui, disc.center_bottom());
        if touch.is_hot {
            let body = if self.is_open { self.about } else { campaign::LOCKED };
            gui.tooltip.show(disc, Note::new(text::capital(self.name), body));
        }
        touch.is_chosen && self.is_open
    }

    fn write_caption(&self, gui: &mut Gui, foot: Pos2) {
        let earned = self.earned.filter(|_| self.is_open);
        let stars = earned.into_iter().flat_map(|it| [it.is_won].into_iter().chain(it.feats));
        for (is_earned, across) in stars.zip([-size::TAG, 0.0, size::TAG]) {
            star(gui, foot + vec2(across, size::PADDING), size::SMALL_ICON, is_earned);
        }
        let drop = if earned.is_some() { size::MARGIN } else { size::TIGHT };
        let room = vec2(STOP.x, size::SMALL_CONTROL);
        let rect = Rect::from_center_size(foot + vec2(0.0, drop + room.y / 2.0), room);
        let tint = if self.is_open { color::TEXT } else { color::MUTED };
        write_caption(gui, rect, &self.caption, style::SMALL_BOLD.color(tint).center());
    }
}
