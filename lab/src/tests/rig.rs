//! A lab to test: all but the window, driven by the events that a window would send.

use std::time::Duration;

use bevy::camera::RenderTargetInfo;
use bevy::ecs::system::SystemState;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy::window::{WindowEvent, WindowFocused};
use bevy_egui::egui;
use lesson_kit::view::centre;
use lesson_kit::{Lesson, Timeline};
use session::{Catalog, Opening, Picture, Report, Run};
use state_core::Cell;

use crate::board::{GameBoard, Shown, Stage};
use crate::games::Games;
use crate::panels::{self, DelayedClicks, Drafts, PanelParams};
use crate::platform::disk;
use crate::request::{Request, Requests};
use crate::screen::Screen;
use crate::{Lab, wiring};

const WINDOW: Entity = Entity::PLACEHOLDER;
const SIZE: Vec2 = Vec2::new(1200.0, 720.0);

pub(super) fn course() -> Catalog {
    Lab::default().catalog
}

/// Time, and a camera as a window of the usual size would set it up.
pub(super) fn add_a_screen(app: &mut App) {
    app.add_plugins((TimePlugin, TransformPlugin)).init_resource::<Assets<Image>>();
    app.init_resource::<Assets<Mesh>>().init_resource::<Assets<ColorMaterial>>();
    let mut camera = Camera::default();
    camera.computed.clip_from_view = Mat4::from_scale((2.0 / SIZE).extend(1.0));
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: SIZE.as_uvec2(), scale_factor: 1.0 });
    app.world_mut().spawn((Camera2d, camera));
}

/// The corners of every triangle that is painted.
pub(super) fn corners(app: &App) -> Vec<Vec2> {
    let (world, meshes) = (app.world(), app.world().resource::<Assets<Mesh>>());
    let Some(mut layers) = world.try_query::<&Mesh2d>() else { return Vec::new() };
    let of = |layer: &Mesh2d| meshes.get(layer)?.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3();
    layers.iter(world).flat_map(|layer| of(layer).unwrap()).map(|&[x, y, _]| vec2(x, y)).collect()
}

pub(super) fn in_window(in_world: Vec2) -> Vec2 {
    SIZE / 2.0 + in_world * Vec2::new(1.0, -1.0)
}

pub(super) struct Rig {
    pub(super) app: App,
    context: egui::Context,
    params: SystemState<PanelParams<'static, 'static>>,
    drafts: Drafts,
    waiting: DelayedClicks,
}

impl Rig {
    pub(super) fn of(catalog: Catalog) -> Self {
        let mut app = App::new();
        add_a_screen(&mut app);
        wiring::wire(&mut app, Games::new(catalog));
        app.add_systems(First, disk::open_dropped_files).finish();
        let params = SystemState::new(app.world_mut());
        let mut rig =
            Self { app, context: default(), params, drafts: default(), waiting: default() };
        rig.frame(0);
        rig
    }

    pub(super) fn menu() -> Self {
        Self::of(course())
    }

    pub(super) fn playing(game: &'static str) -> Self {
        let mut rig = Self::menu();
        rig.open(Opening::new_game(game));
        rig
    }

    pub(super) fn open(&mut self, opening: Opening) -> &mut Self {
        self.request(Request::Open(opening)).settle()
    }

    pub(super) fn request(&mut self, request: Request) -> &mut Self {
        self.app.world_mut().resource_mut::<Requests>().push_back(request);
        self
    }

    /// One frame that took this many milliseconds.
    pub(super) fn frame(&mut self, milliseconds: u64) -> &mut Self {
        self.frame_of(Duration::from_millis(milliseconds))
    }

    /// Frames that take no time, until every order is obeyed and any jump has landed.
    pub(super) fn settle(&mut self) -> &mut Self {
        while self.frame(0).report().is_jumping
            || !self.app.world().resource::<Requests>().is_empty()
        {}
        self.frame(0)
    }

    pub(super) fn frame_of(&mut self, length: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        self
    }

    /// Lets this many milliseconds pass, in frames of 50.
    pub(super) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        (0..milliseconds / 50).fold(self, |rig, _| rig.frame(50))
    }

    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub(super) fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) -> &mut Self {
        self.send(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state,
            text: None,
            repeat,
            window: WINDOW,
        })
    }

    pub(super) fn press(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed, false)
    }

    pub(super) fn release(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Released, false)
    }

    /// Types the keys in one burst, which the next frame reads.
    pub(super) fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().fold(self, |rig, &key| rig.press(key).release(key))
    }

    pub(super) fn lose_focus(&mut self) -> &mut Self {
        self.send(WindowFocused { window: WINDOW, focused: false })
    }

    fn in_window(&mut self, (column, row): (i32, i32)) -> Vec2 {
        self.shown();
        let on_stage =
            self.the::<Stage>().unwrap().placements[0].to_world(centre(Cell::new(column, row)));
        on_stage * Vec2::new(1.0, -1.0)
    }

    pub(super) fn point_at(&mut self, cell: (i32, i32)) -> &mut Self {
        let position = self.in_window(cell);
        self.send(CursorMoved { window: WINDOW, position, delta: None })
    }

    pub(super) fn finger(&mut self, id: u64, phase: TouchPhase, cell: (i32, i32)) -> &mut Self {
        let position = self.in_window(cell);
        self.send(TouchInput { phase, position, window: WINDOW, force: None, id })
    }

    pub(super) fn mouse(&mut self, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: WINDOW })
    }

    /// Puts the pointer down on the first cell, moves it to each of the others, and lifts it.
    pub(super) fn stroke(&mut self, cells: &[(i32, i32)]) -> &mut Self {
        self.point_at(cells[0]).mouse(ButtonState::Pressed);
        cells[1..].iter().fold(self, |rig, &cell| rig.point_at(cell)).mouse(ButtonState::Released)
    }

    /// All the text that the panels draw in the usual window.
    pub(super) fn shown(&mut self) -> String {
        self.lay_out(SIZE)
    }

    /// Runs the panels in a window of this size, and returns all the text that they drew.
    pub(super) fn lay_out(&mut self, size: Vec2) -> String {
        self.show_panels(size, Vec::new());
        self.frame(0);
        self.show_panels(size, Vec::new()).into_iter().map(|(text, _)| text + "\n").collect()
    }

    /// Clicks the first widget with this text, in the dialog if one is open.
    pub(super) fn click(&mut self, label: &str) -> &mut Self {
        self.click_times(label, 1)
    }

    pub(super) fn click_times(&mut self, label: &str, times: usize) -> &mut Self {
        let place = self.place_of(label);
        self.click_at(place, times)
    }

    pub(super) fn place_of(&mut self, label: &str) -> egui::Pos2 {
        self.shown();
        let texts = self.show_panels(SIZE, Vec::new());
        let dialog = texts.iter().position(|(text, _)| text.starts_with("Close"));
        let found = texts[dialog.unwrap_or(0)..].iter().find(|(text, _)| text == label);
        found.unwrap_or_else(|| panic!("no {label} in {texts:?}")).1
    }

    /// As a quick hand or a slow machine has it: all of it comes within one frame.
    pub(super) fn click_at(&mut self, pos: egui::Pos2, times: usize) -> &mut Self {
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        let clicks = [button(true), button(false)].into_iter().cycle().take(2 * times);
        let events = [egui::Event::PointerMoved(pos)].into_iter().chain(clicks);
        self.show_panels(SIZE, events.chain([egui::Event::PointerGone]).collect());
        (0..2 * times).for_each(|_| drop(self.show_panels(SIZE, Vec::new())));
        self.frame(0)
    }

    /// Types into the field that has the focus.
    pub(super) fn type_in(&mut self, text: &str) -> &mut Self {
        self.shown();
        self.show_panels(SIZE, vec![egui::Event::Text(text.to_owned())]);
        self
    }

    /// Gives the panels these keys, all in one frame.
    pub(super) fn tap_in_panels(&mut self, keys: &[egui::Key]) -> &mut Self {
        let presses = keys.iter().map(|&key| egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: default(),
        });
        self.shown();
        self.show_panels(SIZE, presses.collect());
        self.frame(0)
    }

    fn show_panels(&mut self, size: Vec2, events: Vec<egui::Event>) -> Vec<(String, egui::Pos2)> {
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size.to_array().into()));
        let mut params = self.params.get_mut(self.app.world_mut()).unwrap();
        let events = self.waiting.for_this_frame(events);
        let input = egui::RawInput { screen_rect, events, ..default() };
        let mut output =
            self.context.run_ui(input, |ui| panels::show(ui, &mut params, &mut self.drafts));
        output.textures_delta.clear();
        let texts = output.shapes.into_iter().filter_map(|clipped| match clipped.shape {
            egui::Shape::Text(text) => {
                let middle = text.visual_bounding_rect().center();
                let is_in_sight = clipped.clip_rect.contains(middle);
                is_in_sight.then(|| (text.galley.text().to_owned(), middle))
            }
            _ => None,
        });
        texts.collect()
    }

    /// A component of the lab's stage.
    pub(super) fn the<C: Component>(&self) -> Option<&C> {
        self.app.world().try_query::<&C>()?.single(self.app.world()).ok()
    }

    pub(super) fn timeline<G: Lesson>(&self) -> &Timeline<G> {
        self.the::<GameBoard>().unwrap().session().timeline().unwrap()
    }

    pub(super) fn state<G: Lesson>(&self) -> &G::State {
        self.timeline::<G>().now().subject().state()
    }

    pub(super) fn script<G: Lesson>(&self) -> String {
        self.timeline::<G>().replay().script.words::<G>().join(" ")
    }

    pub(super) fn run(&self) -> Run {
        self.report().run
    }

    pub(super) fn report(&self) -> &Report {
        &self.the::<Shown>().unwrap().report
    }

    pub(super) fn pictures(&self) -> &[Picture] {
        &self.the::<Shown>().unwrap().pictures
    }

    pub(super) fn screen(&mut self) -> Mut<'_, Screen> {
        self.app.world_mut().resource_mut()
    }
}
