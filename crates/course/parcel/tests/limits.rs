//! What a zip file can claim, and what is made of it.

use std::fs;

use parcel::{Files, Parcel};
use tempfile::NamedTempFile;

fn zip_of(names: &[&str], contents: &[u8]) -> NamedTempFile {
    let files = Files::from_iter(names.iter().map(|name| (name.to_string(), contents.to_vec())));
    let file = NamedTempFile::new().expect("there is a temporary folder");
    fs::write(&file, parcel::zip(&files).expect("it is in memory")).expect("there is room");
    file
}

#[test]
fn no_path_leads_out_and_litter_is_left() {
    let names = [
        "../../a",
        "/etc/b",
        "C:\\me\\c",
        "d/./e",
        ".git/config",
        "__MACOSX/f",
        "g/._h",
        "i/target/j",
    ];
    let files = parcel::read_all(zip_of(&names, b"").path(), |_| true).unwrap();
    assert_eq!(Vec::from_iter(files.keys()), ["a", "d/e", "etc/b", "me/c"]);
}

#[test]
fn a_file_past_the_limit_is_refused_whatever_size_it_claims() {
    let zip = zip_of(&["big"], &[0; 5000]);
    let read = |most| {
        let mut parcel = Parcel::open(zip.path()).unwrap();
        parcel
            .read(&parcel.entries[0].clone(), most)
            .map(|it| it.len())
            .map_err(|it| it.to_string())
    };
    assert_eq!((read(5000), read(4000)), (Ok(5000), Err("it is larger than 4 kB".into())));

    let mut bytes = fs::read(&zip).unwrap();
    while let Some(at) = bytes.windows(4).position(|it| it == 5000u32.to_le_bytes()) {
        bytes[at + 1] = 0;
    }
    fs::write(&zip, bytes).unwrap();
    assert!(read(4000).is_err());
}

#[test]
fn every_cut_of_a_zip_file_is_an_error() {
    let zip = zip_of(&["a", "b"], b"text");
    let whole = fs::read(&zip).unwrap();
    for length in 0..whole.len() {
        fs::write(&zip, &whole[..length]).unwrap();
        assert!(parcel::read_all(zip.path(), |_| true).is_err(), "{length}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(zip_of(&[], b"").path(), folder.path().join("link")).unwrap();
    let mut parcel = Parcel::open(folder.path()).unwrap();
    assert!(
        parcel.read(&parcel.entries[0].clone(), 1000).unwrap_err().to_string().contains("link")
    );
}
