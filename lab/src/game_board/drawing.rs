//! Keeps one child entity for each mark and letter of a board. They remember nothing of the game.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use bevy_egui::egui::FontId;
use lesson_kit::view::{Colour, Mark, Shape};
use session::{Frame, Look, Picture, Run};

use super::board::GameBoard;
use super::layout::Layout;
use super::lettering::{Lettering, Words};
use crate::picture::{Stamps, image_of, vector};
use crate::{captions, palette};

#[derive(Component)]
pub(super) struct Piece;

/// What is on screen for one board.
pub(super) struct Drawn {
    from: (u64, Run, Vec2),
    pieces: Vec<Entity>,
    dots: Handle<Image>,
}

pub(super) fn draw(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut GameBoard)>,
    mut pieces: Query<(&mut Sprite, &mut Transform), With<Piece>>,
    (stamps, mut lettering, mut images): (Res<Stamps>, ResMut<Lettering>, ResMut<Assets<Image>>),
    time: Res<Time<Fixed>>,
    mut all_drawn: Local<EntityHashMap<Drawn>>,
) {
    for (_, gone) in all_drawn.extract_if(|board, _| !boards.contains(*board)) {
        gone.pieces.into_iter().for_each(|piece| commands.entity(piece).try_despawn());
    }
    let version =
        |board: &GameBoard| (board.session().revision(), board.session().run(), board.size);
    let is_fresh = |(entity, board): (Entity, &GameBoard)| {
        let is_same = all_drawn.get(&entity).is_some_and(|drawn| drawn.from == version(board));
        is_same && board.layout.is_some() && !board.session().glides()
    };
    if boards.iter().all(is_fresh) {
        return;
    }

    lettering.begin();
    for (entity, mut board) in &mut boards {
        let from = version(&board);
        let new = || Drawn { from, pieces: Vec::new(), dots: images.reserve_handle() };
        let drawn = all_drawn.entry(entity).or_insert_with(new);
        let mut look = Look::default();
        look.progress = Some(board.progress(time.overstep()));
        let frame = board.session().frame(&look);
        let canvas = &frame.pictures[0].canvas;
        let layout = *board.layout.insert(Layout::of(canvas, from.2));
        if let Some(dots) = &canvas.dots {
            images.insert(&drawn.dots, image_of(dots)).expect("the handle is alive");
        }

        let marks = canvas.marks.iter().filter_map(|mark| {
            let (middle, size) = on_board(mark, &layout)?;
            Some((stamps.sprite_for(mark, size, &drawn.dots), middle, mark.angle))
        });
        let mut sprites = Vec::from_iter(marks);
        let (caption, help) = (caption(&frame, &board), help(&frame, &board));
        for words in words(&frame.pictures[0], (&caption, &help), &layout, from.2.x) {
            sprites.extend(lettering.set(words).into_iter().map(|(it, middle)| (it, middle, 0.0)));
        }
        drawn.from = from;
        drawn.show(sprites, entity, &mut pieces, &mut commands);
    }
    lettering.end(&mut images);
}

impl Drawn {
    fn show(
        &mut self,
        sprites: Vec<(Sprite, Vec2, f32)>,
        board: Entity,
        pieces: &mut Query<(&mut Sprite, &mut Transform), With<Piece>>,
        commands: &mut Commands,
    ) {
        let count = sprites.len();
        self.pieces.retain(|&piece| pieces.contains(piece));
        for spare in self.pieces.split_off(count.min(self.pieces.len())) {
            commands.entity(spare).despawn();
        }
        for (place, (sprite, middle, angle)) in sprites.into_iter().enumerate() {
            let transform = Transform::from_translation(middle.extend(place as f32 / count as f32))
                .with_rotation(Quat::from_rotation_z(-angle));
            match self.pieces.get(place).and_then(|&piece| pieces.get_mut(piece).ok()) {
                Some((mut old, mut old_transform)) => (*old, *old_transform) = (sprite, transform),
                None => self
                    .pieces
                    .push(commands.spawn((Piece, sprite, transform, ChildOf(board))).id()),
            }
        }
    }
}

/// A mark's middle and size, unless it has left the canvas.
fn on_board(mark: &Mark, layout: &Layout) -> Option<(Vec2, Vec2)> {
    let (middle, size) = (layout.on_board(mark.centre), vector(mark.size) * layout.scale);
    if !(layout.area.inflate(1.0).contains(middle) && size.is_finite()) {
        return None;
    }
    let corner = (middle - size / 2.0).round();
    let whole = ((middle + size / 2.0).round() - corner).max(Vec2::ONE);
    Some(if mark.shape == Shape::Block { (corner + whole / 2.0, whole) } else { (middle, size) })
}

fn words<'a>(
    Picture { canvas, status, .. }: &'a Picture,
    ((caption, colour), help): (&'a (String, Colour), &'a str),
    layout: &Layout,
    width: f32,
) -> Vec<Words<'a>> {
    let Layout { area, line, scale, .. } = *layout;
    let at =
        |text, font, colour, middle| Words { text, font, colour, middle, most_width: width - line };
    let font = |lines: f32| FontId::proportional(line * lines);
    let mut all = vec![
        at(&status.score, font(0.62), palette::TEXT, Vec2::Y * (area.max.y + line / 2.0)),
        at(caption, font(0.55), *colour, Vec2::Y * (area.min.y - line * 0.6)),
        at(help, font(0.45), palette::DIM, Vec2::Y * (area.min.y - line * 1.45)),
        at(&canvas.text, FontId::monospace(scale * 0.86), palette::GREEN, area.center()),
    ];
    all.extend(canvas.labels.iter().map(|label| {
        let font = FontId::proportional(label.height * scale);
        at(&label.text, font, label.colour, layout.on_board(label.centre))
    }));
    all
}

fn caption(Frame { pictures, report, .. }: &Frame, board: &GameBoard) -> (String, Colour) {
    let start =
        if board.is_on_a_touch_screen { "Make a move" } else { "Make a move, or press Enter," };
    match (report.findings.first(), &pictures[0].status.halt, report.run) {
        (Some(finding), ..) => (format!("✖ {}", finding.fault).replace('`', "\""), palette::RED),
        (_, Some(halt), _) => captions::of_halt(halt, board.is_on_a_touch_screen),
        (.., Run::Frozen) => ("⏸ Paused.  Space continues.".to_owned(), palette::BLUE),
        (.., Run::Waiting) if board.listens => (format!("{start} to start."), palette::TEXT),
        _ => (String::new(), palette::TEXT),
    }
}

fn help(frame: &Frame, board: &GameBoard) -> String {
    let lines =
        frame.report.key_help.iter().filter(|_| board.listens && !board.is_on_a_touch_screen);
    Vec::from_iter(lines.map(|(keys, does)| format!("{keys}: {does}"))).join("      ")
}
