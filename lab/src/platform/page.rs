//! What the lab asks of the page. The other half is `web/page/page.js`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = labPage)]
extern "C" {
    pub(crate) fn ready();
    /// These two are for a game alone, whose page is `web/game/bevy.js`.
    pub(crate) fn fail(why: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub(crate) fn set_title(title: &str);
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub(crate) fn is_touch_screen() -> bool;

    /// The query and fragment of the address that the user has gone to, once.
    pub(crate) fn arrival() -> Option<String>;
    /// Puts a link in the address bar. Another game gets a new entry in the browser's history.
    pub(crate) fn follow(link: &str, is_another_game: bool);

    /// The keys to show on a touch screen, as JSON: each has its code and its label.
    #[wasm_bindgen(js_name = showKeys)]
    pub(crate) fn show_keys(keys: &str);
    /// The open dialog's name, or nothing.
    #[wasm_bindgen(js_name = setDialog)]
    pub(crate) fn set_dialog(name: &str);
    /// Tells of a button that the page answers itself: its left, top, right and bottom.
    #[wasm_bindgen(js_name = placeButton)]
    pub(crate) fn place_button(action: &str, sides: &[f32], has_focus: bool);

    /// Asks for a line of text, in a box of the page's own.
    pub(crate) fn ask(name: &str, text: &str);
    /// What was typed there for this name, once.
    pub(crate) fn answer(name: &str) -> Option<String>;
    /// The text that was pasted into the lab, once.
    pub(crate) fn pasted() -> Option<String>;

    /// The bytes of a file of the game's `assets`.
    pub(crate) fn asset(name: &str) -> Option<Vec<u8>>;
    /// Says whether there is such a file.
    #[wasm_bindgen(js_name = playFile)]
    pub(crate) fn play_file(name: &str) -> bool;
    #[wasm_bindgen(js_name = playMusic)]
    pub(crate) fn play_music(name: &str) -> bool;
    #[wasm_bindgen(js_name = playEffect)]
    pub(crate) fn play_effect(name: &str, samples: &[f32]);
    pub(crate) fn silence();
    #[wasm_bindgen(js_name = bestScore)]
    pub(crate) fn best_score(name: &str) -> f64;
    #[wasm_bindgen(js_name = keepBestScore)]
    pub(crate) fn keep_best_score(name: &str, score: f64);

    pub(crate) fn download(name: &str, text: &str);
    /// The bytes of a file that was picked or dropped, once.
    pub(crate) fn upload() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = uploadName)]
    pub(crate) fn upload_name() -> String;
}
