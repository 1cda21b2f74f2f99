//! Rosters as people and spreadsheets save them.

use super::{Roster, right, sheets};
use crate::teachers_file::decode;

const CLEAN: &str = "Name,Email\nJosé Núñez,jn@example.org\nZoë Müller,zm@example.org\n";

fn names_in(bytes: &[u8]) -> Result<Vec<String>, String> {
    let roster = Roster::parse(&decode(bytes)?.0)?;
    Ok((0..roster.rows.len()).map(|row| roster.name(row)).collect())
}

#[test]
fn each_form_gives_the_same_students() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(bytes))
    };
    let semicolons = CLEAN.replace(',', ";");
    let in_parts = |headings: &str| format!("{headings}\nJosé,Núñez\nZoë,Müller");
    let texts = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("Students of CS 101,\n,\nInstructor email,a@example.org\n\n{CLEAN},\n\n"),
        format!("Class list, autumn, 2026\n{semicolons}"),
        format!("sep=;\n{semicolons}"),
        format!("sep=,\n{CLEAN}"),
        CLEAN.replace(',', " , ").replace("é N", "é\u{a0} N"),
        CLEAN.replace("Name,Email", "Student Name:,E-mail"),
        CLEAN.replace("Name,Email", "FULL_NAME,Notes"),
        format!("{CLEAN}Name,Email\n"),
        format!("{CLEAN}Zoë Müller,zm@example.org\nTotal: 2 students,\n"),
        "Student,Name\n1,José Núñez\n2,Zoë Müller".to_owned(),
        "name\nJosé Núñez\nZoë Müller".to_owned(),
        in_parts("first_name,last_name"),
        in_parts("Given name,Family name"),
        in_parts("Name,Surname"),
        "Name,First name\nNúñez,José\nMüller,Zoë".to_owned(),
        "Student,Last,First\n1,Núñez,José\n2,Müller,Zoë".to_owned(),
    ];
    let encoded = [
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
        utf16(&CLEAN.replace(',', "\t"), u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let names = names_in(&bytes).unwrap();
        assert_eq!(names, ["José Núñez", "Zoë Müller"], "{}", bytes.escape_ascii());
    }
    assert_eq!(names_in(b"Name\nKing, Ada").unwrap(), ["King, Ada"]);
}

#[test]
fn excel_s_plain_csv_is_read_in_other_countries_too() {
    for (encoding, names) in [
        (encoding_rs::WINDOWS_1252, "Søren Ågård, François Lefèvre"),
        (encoding_rs::WINDOWS_1252, "Hélène Martin, Alan Turing"),
        (encoding_rs::WINDOWS_1252, "Eugène Lefèvre, Irène Petit"),
        (encoding_rs::WINDOWS_1251, "Иван Петров, Мария Смирнова"),
        (encoding_rs::SHIFT_JIS, "山田 太郎, 佐藤 さくら"),
    ] {
        let text = format!("Name\n{}", names.replace(", ", "\n"));
        assert_eq!(names_in(&encoding.encode(&text).0).unwrap().join(", "), names);
    }
}

#[test]
fn a_faulty_roster_is_told_its_fault() {
    for (bytes, fault) in [
        (&b""[..], "no line names a column"),
        (b"David,Reid\nAda,King", "no line names a column"),
        (b"name,id\n", "no student"),
        (b"name,id\nL, Ada,1", "line 2 has more cells"),
        (b"name,id\n\"Ada,1\nBo,2\n", "line 2 opens a quote"),
        (b"name,notes\nAda,\n,ill", "line 3 has neither"),
        (b"PK\x03\x04\x14\0\0\0", "Save a spreadsheet as CSV"),
    ] {
        let said = names_in(bytes).unwrap_err();
        assert!(said.contains(fault), "{said}");
    }
}

#[test]
fn grades_come_back_with_the_teacher_s_own_separator_and_decimal_mark() {
    for (roster, row) in [
        ("name;id\nAda;7", "Ada;7;1,5;0;1,5;"),
        ("name;id;quiz\nAda;7;2.5", "Ada;7;1.5;0;1.5;"),
        ("name\tid\nAda\t7", "Ada,7,1.5,0,1.5,"),
        ("name,id\nAda,7", "Ada,7,1.5,0,1.5,"),
    ] {
        let grades = sheets(&right(["ada"]), roster).grades;
        assert!(grades[1].starts_with(row), "{grades:?}");
    }
}
