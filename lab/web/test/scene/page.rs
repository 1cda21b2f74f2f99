//! The test scene: in a browser the small page's program, and elsewhere it prints the SVG.

mod scene;

#[cfg(target_family = "wasm")]
fn main() -> std::process::ExitCode {
    workshop::page::install::<scene::Scene>()
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    use lesson_kit::Lesson;
    use lesson_kit::view::Moment;

    let canvas = (scene::Scene::view().draw)(&Moment::new(&scene::Scene, &0));
    println!("{}", figures::svg_of(&canvas, "lab/web/test/scene/assets".as_ref()));
}
