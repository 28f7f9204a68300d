//! Panels, buttons, sliders, text fields and scrolling.

use bevy_egui::egui::{self, Color32, Rect, StrokeKind, pos2, vec2};
use warpfall_rules::{Action, Alien};

use super::focus::Role;
use super::{Gui, Icon, Spot, Touch};
use crate::input::{Control, Device};
use crate::theme::{self, BODY, BOLD, EDGE, GLOW, GOLD, HEADING, INK, MUTED, PANEL, RAISED, SMALL, TEXT};

const GAP: f32 = 8.0;

/// Lays out by cutting pieces off a rectangle, with a gap after each.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece = self.with_max_y(self.min.y + height);
        self.min.y += height + GAP;
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece = self.with_min_y(self.max.y - height);
        self.max.y -= height + GAP;
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece = self.with_max_x(self.min.x + width);
        self.min.x += width + GAP;
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece = self.with_min_x(self.max.x - width);
        self.max.x -= width + GAP;
        piece
    }
}

/// Equal cells, row by row.
pub fn grid(rect: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let step = (rect.size() + vec2(6.0, 6.0)) / vec2(columns as f32, rows as f32);
    (0..columns * rows).map(move |cell| {
        Rect::from_min_size(
            rect.min + step * vec2((cell % columns) as f32, (cell / columns) as f32),
            step - vec2(6.0, 6.0),
        )
    })
}

#[derive(Debug, Clone, Default)]
pub struct Tip {
    pub title: String,
    pub body: String,
    pub portrait: Option<Alien>,
}

impl Tip {
    pub fn new(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), portrait: None }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Button {
    pub label: String,
    /// Its spot's name, if the label is not unique.
    pub name: Option<String>,
    pub action: Option<Action>,
    pub icon: Option<Icon>,
    pub shortcut: Option<Control>,
    pub tint: Option<Color32>,
    pub main: bool,
    pub on: bool,
    /// Why it can't be chosen.
    pub barred: Option<String>,
    pub tip: Option<Tip>,
}

impl<T: Into<String>> From<T> for Button {
    fn from(label: T) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

impl Button {
    pub fn main(self) -> Self {
        Self { main: true, ..self }
    }

    pub fn on(self, on: bool) -> Self {
        Self { on, ..self }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn shortcut(self, control: Control) -> Self {
        Self { shortcut: Some(control), ..self }
    }

    pub fn unless(self, barred: bool, why: &str) -> Self {
        Self { barred: barred.then(|| why.into()), ..self }
    }

    pub fn tip(self, body: impl Into<String>) -> Self {
        Self { tip: Some(Tip::new(self.label.clone(), body)), ..self }
    }

    pub fn answering(self, action: Action) -> Self {
        Self { action: Some(action), main: true, ..self }
    }
}

impl Gui {
    pub(crate) fn plate(&self, rect: Rect, fill: Color32, edge: Color32) {
        self.painter.rect(rect, 8.0, fill, (1.0, edge), StrokeKind::Inside);
    }

    pub(crate) fn outline(&self, rect: Rect, width: f32, color: Color32) {
        self.painter.rect_stroke(rect, 8.0, (width, color), StrokeKind::Outside);
    }

    /// The colour of what is legal.
    pub(crate) fn glow(&self, hot: bool) -> Color32 {
        if hot { TEXT } else { theme::mix(GLOW, INK, 0.3 * self.pulse()) }
    }

    /// Opens a dialog over everything else, and returns the room under its title.
    pub(crate) fn dialog(&mut self, title: &str, width: f32, height: f32) -> Rect {
        self.barrier();
        self.painter.rect_filled(self.screen, 0.0, Color32::from_black_alpha(200));
        self.sheet(Rect::from_center_size(self.screen.center(), vec2(width, height)), title)
    }

    pub(crate) fn sheet(&mut self, rect: Rect, title: &str) -> Rect {
        self.painter.rect(rect, 14.0, PANEL, (1.5, EDGE), StrokeKind::Inside);
        let mut room = rect.shrink2(vec2(22.0, 16.0));
        self.text(room.cut_top(36.0), title, HEADING);
        room
    }

    /// The Back button of a dialog, which the Back and Menu controls press too.
    pub(crate) fn back(&mut self, rect: Rect) -> bool {
        self.button(rect, Button::from("Back").shortcut(Control::Back)) || self.pressed(Control::Menu)
    }

    pub(crate) fn button(&mut self, rect: Rect, button: impl Into<Button>) -> bool {
        self.touch_button(rect, button.into()).chosen
    }

    pub(crate) fn button_width(&self, button: &Button) -> f32 {
        self.width_of(&button.label, BOLD) + 30.0 + if button.icon.is_some() { 22.0 } else { 0.0 }
    }

    pub(crate) fn touch_button(&mut self, rect: Rect, button: Button) -> Touch {
        let usable = button.barred.is_none();
        let role = if button.main && usable { Role::Main } else { Role::Plain };
        let mut touch = self.spot(Spot {
            name: button.name.unwrap_or(button.label.clone()),
            rect,
            action: button.action,
            role,
        });
        touch.chosen = usable && (touch.chosen || button.shortcut.is_some_and(|control| self.pressed(control)));
        let accent = button.tint.unwrap_or(if button.action.is_some() { GLOW } else { GOLD });
        let lit = usable && (button.main || button.on);
        let wash = button.tint.unwrap_or(theme::WARP);
        let fill = theme::mix(
            if usable { RAISED } else { PANEL },
            wash,
            if button.on { 0.5 } else { 0.18 * f32::from(lit) },
        );
        self.plate(rect, theme::mix(fill, TEXT, 0.1 * f32::from(touch.hot)), if lit { accent } else { EDGE });
        let ink = if usable { TEXT } else { theme::mix(MUTED, PANEL, 0.35) };
        let mut room = rect.shrink2(vec2(6.0, 2.0));
        if let Some(icon) = button.icon {
            let place = if button.label.is_empty() { rect } else { room.cut_left(24.0).translate(vec2(3.0, 0.0)) };
            room.min.x -= GAP;
            self.icon(icon, place.center(), 8.0, button.tint.unwrap_or(ink));
        }
        if let Some(control) = button.shortcut.filter(|_| rect.height() >= 40.0) {
            let (key, strip) = (
                self.key_name(control).to_string(),
                rect.with_min_y(rect.max.y - 16.0).with_max_y(rect.max.y - 3.0),
            );
            self.text(strip, &key, SMALL.size(11.0).center());
            room.max.y -= 11.0;
        }
        self.text(room, &button.label, BOLD.color(ink).center());
        if touch.hot {
            self.outline(rect, 2.0, TEXT);
            if let Some(tip) = button.barred.map(|why| Tip::new(button.label, why)).or(button.tip) {
                self.tip(rect, tip);
            }
        }
        touch
    }

    /// A row of buttons of which one is on. Returns the one chosen.
    pub(crate) fn choice<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        name: &str,
        value: T,
        options: &[(T, &str)],
    ) -> Option<T> {
        let mut chosen = None;
        for (cell, &(option, label)) in grid(rect, options.len(), 1).zip(options) {
            if self.button(cell, Button::from(label).named(format!("{name} {label}")).on(option == value)) {
                chosen = Some(option);
            }
        }
        chosen
    }

    /// A titled row of choices, cut from the top of `room`.
    pub(crate) fn setting<T: Copy + PartialEq>(
        &mut self,
        room: &mut Rect,
        title: &str,
        value: &mut T,
        options: &[(T, &str)],
    ) {
        let mut row = room.cut_top(42.0);
        self.text(row.cut_left(150.0), title, BOLD.color(MUTED));
        *value = self.choice(row, title, *value, options).unwrap_or(*value);
    }

    /// A value from 0 to 1, changed by dragging or by `step` with left and right.
    pub(crate) fn slider(&mut self, rect: Rect, name: &str, value: f32, step: f32) -> Option<f32> {
        let touch = self.spot(Spot { role: Role::Slider, ..Spot::new(name, rect) });
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 20.0, 6.0));
        let knob = pos2(track.left() + track.width() * value, track.center().y);
        self.painter.rect_filled(track, 3.0, EDGE);
        self.painter.rect_filled(track.with_max_x(knob.x), 3.0, GOLD);
        self.painter.circle(knob, if touch.hot { 11.0 } else { 8.0 }, TEXT, (2.0, INK));
        let wanted = match self.pointer.filter(|_| self.input.device == Device::Pointer) {
            _ if !touch.hot => return None,
            Some(pointer) => {
                self.input.held.contains(&Control::Click).then(|| (pointer.x - track.left()) / track.width())?
            }
            None => {
                value + step * (f32::from(self.pressed(Control::Right)) - f32::from(self.pressed(Control::Left)))
            }
        };
        Some(((wanted / step).round() * step).clamp(0.0, 1.0)).filter(|new| (new - value).abs() > step / 4.0)
    }

    /// A line of text to type. Returns whether it changed.
    pub(crate) fn field(&mut self, rect: Rect, name: &str, value: &mut String, longest: usize) -> bool {
        let (touch, before) = (self.spot(Spot::new(name, rect)), value.clone());
        if self.editing.as_deref() == Some(name) {
            for event in self.painter.ctx().input(|input| input.events.clone()) {
                match event {
                    egui::Event::Text(text)
                    | egui::Event::Paste(text)
                    | egui::Event::Ime(egui::ImeEvent::Commit(text)) => {
                        value.extend(
                            text.chars()
                                .filter(|c| !c.is_control())
                                .take(longest.saturating_sub(value.chars().count())),
                        );
                    }
                    egui::Event::Key { key: egui::Key::Backspace, pressed: true, .. } => _ = value.pop(),
                    egui::Event::Key {
                        key: egui::Key::Enter | egui::Key::Escape | egui::Key::Tab,
                        pressed: true,
                        repeat: false,
                        ..
                    } => self.editing = None,
                    _ => {}
                }
            }
        } else if touch.chosen {
            self.editing = Some(name.into());
        }
        let editing = self.editing.as_deref() == Some(name);
        self.plate(
            rect,
            INK,
            if editing {
                GOLD
            } else if touch.hot {
                TEXT
            } else {
                EDGE
            },
        );
        let (shown, style) =
            if value.is_empty() && !editing { (name, BODY.color(MUTED)) } else { (value.as_str(), BODY) };
        let taken = self.text(rect.shrink2(vec2(10.0, 3.0)), shown, style);
        if editing {
            self.painter.vline(taken.right() + 2.0, rect.shrink(8.0).y_range(), (2.0, GOLD));
        }
        *value != before
    }

    /// How far content of this height is scrolled in `room`, which gives up its right edge to the bar. With
    /// `from_end` it is measured from the bottom, so that new lines stay in view.
    pub(crate) fn scroll(&mut self, name: &'static str, room: &mut Rect, height: f32, from_end: bool) -> f32 {
        let (area, mut bar) = (*room, room.cut_right(22.0));
        let most = (height - room.height()).max(0.0);
        let mut down = 0.0;
        if most > 0.0 {
            let page = room.height() * 0.7;
            down -= page
                * f32::from(
                    self.button(bar.cut_top(24.0), Button::default().named(format!("{name} up")).icon(Icon::Up)),
                );
            down += page
                * f32::from(self.button(
                    bar.cut_bottom(24.0),
                    Button::default().named(format!("{name} down")).icon(Icon::Down),
                ));
            if self.is_pointing_at(area) {
                down -= self.painter.ctx().input(|input| input.smooth_scroll_delta.y);
            }
        }
        let offset = self.scrolls.entry(name).or_default();
        *offset = (*offset + if from_end { -down } else { down }).clamp(0.0, most);
        if most > 0.0 {
            let share = if from_end { 1.0 - *offset / most } else { *offset / most };
            let thumb = pos2(bar.center().x, bar.top() + 12.0 + (bar.height() - 24.0) * share);
            self.painter.rect_filled(Rect::from_center_size(thumb, vec2(6.0, 24.0)), 3.0, MUTED);
        }
        *offset
    }

    pub(crate) fn rewind(&mut self, name: &'static str) {
        self.scrolls.remove(name);
    }

    /// Buttons that turn pages. Returns the items of the page in view.
    pub(crate) fn pages(
        &mut self,
        name: &'static str,
        mut rect: Rect,
        items: usize,
        each: usize,
    ) -> std::ops::Range<usize> {
        let last = items.saturating_sub(1) / each;
        let mut page = (self.scrolls.get(name).copied().unwrap_or(0.0) as usize).min(last);
        if last > 0 {
            let turn = |way: &str, icon| Button::default().named(format!("{name}: {way} page")).icon(icon);
            page += last * usize::from(self.button(rect.cut_left(44.0), turn("Previous", Icon::Left)));
            page = (page + usize::from(self.button(rect.cut_right(44.0), turn("Next", Icon::Right)))) % (last + 1);
            self.text(rect, &format!("{} of {}", page + 1, last + 1), SMALL.center());
        }
        self.scrolls.insert(name, page as f32);
        page * each..items.min((page + 1) * each)
    }

    pub(crate) fn tip(&mut self, near: Rect, tip: Tip) {
        self.tip = Some((near, tip));
    }

    pub(super) fn draw_tip(&mut self) {
        let Some((near, tip)) = self.tip.take() else { return };
        let indent = if tip.portrait.is_some() { 84.0 } else { 0.0 };
        let (title, body) =
            (self.wrap(&tip.title, BOLD.color(GOLD), 300.0), self.wrap(&tip.body, BODY.size(15.0), 300.0));
        let size = vec2(
            indent + title.size().x.max(body.size().x),
            (title.size().y + body.size().y + 2.0).max(indent - 8.0),
        ) + vec2(24.0, 20.0);
        let y = if near.top() > size.y + 12.0 { near.top() - size.y - 8.0 } else { near.bottom() + 8.0 };
        let corner = pos2(near.center().x - size.x / 2.0, y)
            .min(self.screen.max - size - vec2(6.0, 6.0))
            .max(pos2(6.0, 6.0));
        self.plate(Rect::from_min_size(corner, size), INK, GOLD);
        let inner = corner + vec2(12.0, 10.0);
        if let Some(alien) = tip.portrait {
            self.portrait(Rect::from_min_size(inner, vec2(74.0, 74.0)), alien, Color32::WHITE);
        }
        self.painter.galley(inner + vec2(indent, title.size().y + 2.0), body, TEXT);
        self.painter.galley(inner + vec2(indent, 0.0), title, TEXT);
    }
}
