use snake::Snake;

pack_macros::harness!("your-pack/your-exercise", swap);

pub fn swap(mut game: Snake) -> Snake {
    game.rules.plan = answer::plan;
    game
}
