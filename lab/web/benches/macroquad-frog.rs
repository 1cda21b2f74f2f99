//! A new project's game on macroquad, with no sound, for `page.sh` to compare with.

use macroquad::prelude::*;

const WIDTH: i32 = 11;
const LANES: i32 = 5;
const CAR_SPACING: i32 = 5;
const KERB: IVec2 = ivec2(WIDTH / 2, LANES + 1);

fn has_car(cell: IVec2, time: i32) -> bool {
    let shift = time / (4 + cell.y % 3) * if cell.y % 2 == 0 { 1 } else { -1 };
    (1..=LANES).contains(&cell.y) && (cell.x - shift + 3 * cell.y).rem_euclid(CAR_SPACING) < 2
}

#[macroquad::main("Crossing")]
async fn main() {
    let (mut frog, mut score) = (KERB, 0);
    loop {
        let way = match get_last_key_pressed() {
            Some(KeyCode::Up) => IVec2::NEG_Y,
            Some(KeyCode::Down) => IVec2::Y,
            Some(KeyCode::Left) => IVec2::NEG_X,
            Some(KeyCode::Right) => IVec2::X,
            _ => IVec2::ZERO,
        };
        let time = (get_time() / 0.08) as i32;
        frog = (frog + way).clamp(IVec2::ZERO, ivec2(WIDTH - 1, KERB.y));
        if frog.y == 0 || has_car(frog, time) {
            (score, frog) = (if frog.y == 0 { score + 1 } else { 0 }, KERB);
        }

        let side = screen_height() / (LANES + 2) as f32;
        let cells = (0..WIDTH).flat_map(|x| (1..=LANES).map(move |y| ivec2(x, y)));
        for car in cells.filter(|&cell| has_car(cell, time)).map(|it| it.as_vec2() * side) {
            draw_rectangle(car.x, car.y + 0.2 * side, 0.94 * side, 0.66 * side, ORANGE);
        }
        let at = (frog.as_vec2() + 0.5) * side;
        draw_circle(at.x, at.y, 0.36 * side, GREEN);
        draw_text(&format!("Score {score}"), 8.0, 32.0, 32.0, WHITE);
        next_frame().await;
    }
}
