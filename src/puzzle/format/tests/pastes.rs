//! Puzzles as people really hold them. `tests/pastes` has two of each kind, with their answers.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use proptest::prelude::*;

use super::samples::rows;
use crate::model::Language;
use crate::puzzle::format::reader::read_first;
use crate::puzzle::format::{FormatError, Reader, sudokupad_link};
use crate::puzzle::{Grid, Puzzle};
use crate::testing::{banked, mangled, seeded, solution};
use crate::text::errors::unreadable;

/// Each file's name, its text, and its solution or else `refuse:` and a word of the refusal.
pub fn pastes() -> Vec<(String, String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pastes");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let table = read("expected.tsv");

    let lines = table.lines().filter(|line| !line.starts_with('#'));
    let cases = lines.map(|line| line.split('\t').next_tuple().unwrap());
    cases
        .map(|(name, answer)| (name.into(), read(name), answer.into()))
        .collect()
}

/// Every puzzle in a file, or the line and the cause of its first fault.
fn read_all(text: &str) -> Result<Vec<Puzzle>, (usize, FormatError)> {
    let mut reader = Reader::default();
    let mut found = Vec::new();

    for line in text.lines() {
        found.extend(
            reader
                .push(line)
                .map_err(|error| (error.line, error.value))?,
        );
    }
    found.extend(reader.finish().map_err(|error| (error.line, error.value))?);

    Ok(found.into_iter().map(|puzzle| puzzle.value).collect())
}

#[test]
fn each_paste_is_read_or_refused_by_name_as_a_file_and_on_one_line() {
    for (name, text, answer) in pastes() {
        // Chat drops tabs, and a comment needs its line break.
        let can_be_pasted = !name.ends_with(".tsv") && !text.contains("\n#");
        let on_one_line = can_be_pasted.then(|| text.lines().join(" "));

        for text in [Some(text), on_one_line].into_iter().flatten() {
            match (read_all(&text), answer.strip_prefix("refuse:")) {
                (Ok(found), None) => assert_eq!(
                    found.iter().map(|it| solution(it).to_string()).join(" "),
                    answer,
                    "{name}"
                ),
                (Err((_, error)), Some(word)) => {
                    let error = unreadable(Language::ENGLISH, &error, str::to_owned);

                    assert!(
                        error.to_lowercase().contains(&word.to_lowercase()),
                        "{name}: {error}"
                    );
                }
                (outcome, _) => panic!("{name}: {outcome:?}"),
            }
        }
    }
}

#[test]
fn whatever_is_read_can_be_stored_and_exported() {
    for puzzle in pastes()
        .iter()
        .filter_map(|(_, text, _)| read_first(text).ok())
    {
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        assert_eq!(read_first(&sudokupad_link(&puzzle)), Ok(puzzle));
    }
}

#[test]
fn a_killers_sums_may_be_split_or_quoted_in_any_usual_way() {
    let killer = banked("K1-0001");
    let line = killer.to_string();
    let (map, sums) = line.split_once(':').unwrap();

    let mut texts = [";", "; ", "\t", " ", ", "]
        .map(|gap| line.replace(',', gap))
        .to_vec();
    texts.extend([
        format!("\"{line}\""),
        format!("{map}:\"{sums}\""),
        format!("Killer:{line}"),
        format!("**{line}**."),
    ]);

    for text in texts {
        assert_eq!(read_all(&text), Ok(vec![killer.clone()]), "{text}");
    }
}

#[test]
fn a_second_grid_on_a_line_is_a_puzzle_unless_it_solves_the_first() {
    let [first, second] = ["C1-0001", "C1-0002"].map(banked);

    assert_eq!(
        read_all(&format!("{first},{}", solution(&first))),
        Ok(vec![first.clone()])
    );
    assert_eq!(
        read_all(&format!("{first} {second}")),
        Ok(vec![first, second])
    );
}

#[test]
fn a_remark_on_any_row_shifts_no_grid() {
    let puzzles = ["C1-0001", "C1-0002"].map(banked);

    for remarked in 0..18 {
        let mut lines = puzzles.iter().flat_map(rows).collect_vec();
        lines[remarked] += " <- stuck at 2 cells";

        assert_eq!(
            read_all(&lines.join("\n")),
            Ok(puzzles.to_vec()),
            "{remarked}"
        );
    }
}

#[test]
fn an_empty_row_of_other_blanks_is_a_row_wherever_it_stands() {
    let cells = format!("{}12{}", ".".repeat(9), ".".repeat(70));
    let puzzle = Puzzle::classic(Grid::parse(&cells).unwrap());

    for blank in ["-", "_", "x", "*"] {
        let text = rows(&puzzle).join("\n").replace('.', blank);

        assert_eq!(read_all(&text), Ok(vec![puzzle.clone()]), "{text}");
    }
}

#[test]
fn a_sheet_whose_first_row_counts_to_nine_loses_it_only_above_nine_more() {
    let sheet = |empty_rows| format!("1,2,3,4,5,6,7,8,9{}", "\n,,,,,,,,".repeat(empty_rows));
    let clues = |text: String| read_all(&text).unwrap()[0].givens().filled().len();

    assert_eq!([clues(sheet(8)), clues(sheet(9))], [9, 0]);
}

#[test]
fn a_lone_link_among_puzzles_is_named_and_a_credit_is_not() {
    let puzzle = banked("C1-0001");
    let link = "https://example.org/1";

    assert_eq!(
        read_all(&format!("{puzzle}\n{link}")),
        Err((2, FormatError::UnknownLink))
    );
    assert_eq!(
        read_all(&format!("{puzzle}\nFrom {link}")),
        Ok(vec![puzzle])
    );
}

#[test]
fn a_coach_code_may_not_inflate_past_a_megabyte() {
    use std::io::Write;

    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&vec![b' '; 2_000_000]).unwrap();
    let code = data_encoding::BASE32_DNSSEC.encode(&encoder.finish().unwrap());

    assert!(matches!(
        read_first(&format!("SCv7_32_{code}")),
        Err(FormatError::LinkUnpacksTooLarge)
    ));
}

/// A mangled paste, or a link whose text was mangled before it was compressed.
fn any_mangled_paste() -> impl Strategy<Value = String> {
    let texts = pastes().into_iter().map(|(_, text, _)| text).collect_vec();
    let payloads = texts
        .iter()
        .filter_map(|text| Some(&text.trim()[text.find("N4")?..]));
    let insides = payloads
        .filter_map(lz_str::decompress_from_base64)
        .map(|it| String::from_utf16_lossy(&it));

    let repacked = (mangled(insides.collect()), "scl|fpuz")
        .prop_map(|(inside, marker)| marker + &lz_str::compress_to_base64(inside.as_str()));
    prop_oneof![4 => mangled(texts), 1 => repacked]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_mangled_paste_gives_storable_puzzles_or_a_short_error(text in any_mangled_paste()) {
        match read_all(&text) {
            Ok(found) => prop_assert!(found.iter().all(|it| it.to_string().parse().as_ref() == Ok(it))),
            Err((_, error)) => prop_assert!(unreadable(Language::ENGLISH, &error, str::to_owned).len() < 200),
        }
    }
}

#[test]
fn a_grid_in_rows_keeps_its_place_among_puzzles_on_one_line() {
    let [first, second] = ["C1-0001", "C1-0002"].map(banked);
    let spaced = rows(&first).join(" ");
    let sheet = rows(&first)
        .iter()
        .map(|row| row.chars().join(",").replace('.', ""))
        .join(" ");

    for grid in [spaced, sheet] {
        let before = read_all(&format!("{grid} {second}"));
        let after = read_all(&format!("{second} and {grid}"));

        assert_eq!(before, Ok(vec![first.clone(), second.clone()]), "{grid}");
        assert_eq!(after, Ok(vec![second.clone(), first.clone()]), "{grid}");
    }
}

#[test]
fn a_faulty_grid_does_not_give_way_to_the_puzzle_after_it() {
    let [first, second] = ["C1-0001", "C1-0002"].map(banked);
    let text = format!("{} {second}", rows(&first)[..8].join(" "));

    assert_eq!(read_first(&text), Err(FormatError::CellCount(72)));
}

#[test]
fn a_forum_string_keeps_its_place_among_puzzles_on_one_line() {
    let classic = banked("C1-0001");
    let numbers = (0..81).map(|index| 45 * 256 + index / 9).join(":");
    let string = format!("3x3::k:{numbers}:");
    let killer = read_first(&string).unwrap();

    assert_eq!(
        read_all(&format!("{classic} {string} {string} {classic}")),
        Ok(vec![classic.clone(), killer.clone(), killer, classic])
    );
}

#[test]
fn a_players_digit_is_no_clue_in_any_layout() {
    let puzzle = banked("C1-0001");
    let played_rows = rows(&puzzle)
        .into_iter()
        .map(|row| row.replacen('.', "+5", 1));
    let played_rows = played_rows.collect_vec();
    let line = played_rows.concat();

    for text in [
        played_rows.join("\n"),
        played_rows.join(" "),
        format!("{line}:814 918"),
        format!("{}:814 918", line.replace('.', "0")),
    ] {
        assert_eq!(read_all(&text), Ok(vec![puzzle.clone()]), "{text}");
    }
}

#[test]
fn a_plus_between_rows_marks_no_digit() {
    let puzzle = banked("C1-0001");

    let rows = rows(&puzzle);
    let each_row = |write: fn(&String) -> String| rows.iter().map(write).join("\n");

    for text in [
        rows.join("+"),
        rows.concat().replace('.', "0").chars().join("+"),
        each_row(|row| format!("+{row}")),
        each_row(|row| format!("+{row}+")),
        each_row(|row| format!("|{}+{}+{}|", &row[..3], &row[3..6], &row[6..])),
    ] {
        assert_eq!(read_all(&text), Ok(vec![puzzle.clone()]), "{text}");
    }
}

#[test]
fn a_comment_is_no_puzzle_and_no_fault() {
    let [kept, off] = ["C1-0001", "C1-0002"].map(banked);
    let broken = &off.to_string()[..70];
    let text = format!("#{off}\n# {broken}\n{kept}\n  # https://sudokupad.app/abc123");

    assert_eq!(read_all(&text), Ok(vec![kept]));
}

#[test]
fn a_hash_may_number_a_puzzle_frame_it_or_start_a_paste() {
    let puzzle = banked("C1-0001");
    let framed = rows(&puzzle)
        .iter()
        .map(|row| format!("# {row} #"))
        .join("\n");

    for text in [
        format!("Easy\n#12 {puzzle}"),
        format!("Easy\n#1:{puzzle}"),
        format!("# From the paper {puzzle}"),
        format!("# From the paper {puzzle}\nGood luck!"),
        framed,
    ] {
        assert_eq!(read_all(&text), Ok(vec![puzzle.clone()]), "{text}");
    }
}

#[test]
fn any_margin_above_a_sheet_is_left_out() {
    let puzzle = banked("C1-0001");
    let as_fields = |row: &String| row.chars().join(",").replace('.', "");
    let sheet = rows(&puzzle).iter().map(as_fields).join("\n");
    let empty = ",,,,,,,,\n";
    let header = "1,2,3,4,5,6,7,8,9\n";

    for margin in [
        empty.repeat(2),
        empty.repeat(50),
        format!("{empty}{header}"),
        format!("{header}{empty}"),
        format!("{empty}Title{empty}{empty}{empty}{header}"),
    ] {
        let text = format!("{margin}{sheet}\n{empty}{empty}");

        assert_eq!(read_all(&text), Ok(vec![puzzle.clone()]), "{text}");
    }
}

#[test]
fn a_forum_string_that_never_ends_is_refused_early() {
    let text = format!("3x3::k:2816:\n{}", "28162816\n".repeat(1000));
    let mut reader = Reader::default();

    let lines_read = text.lines().take_while(|line| reader.push(line).is_ok());

    assert!(lines_read.count() < 100);
}

#[test]
fn a_header_or_a_comment_ends_the_sheet_above_it() {
    let cells = format!("{}12{}3", ".".repeat(9), ".".repeat(69));
    let puzzle = Puzzle::classic(Grid::parse(&cells).unwrap());
    let as_fields = |row: &String| row.chars().join(",").replace('.', "");
    let sheet = rows(&puzzle).iter().map(as_fields).join("\n");

    for above in ["1,2,3,4,5,6,7,8,9", "# a comment"] {
        let text = format!("{above}\n{sheet}\n{above}\n{sheet}");

        assert_eq!(read_all(&text), Ok(vec![puzzle.clone(); 2]), "{text}");
    }
}

#[test]
fn columns_and_leaders_before_a_puzzle_are_no_faulty_grid() {
    let puzzle = banked("C1-0001");

    for before in [
        "7,easy,24,1,0,0,0,0,".into(),
        format!("Puzzle 1 {} ", ".".repeat(45)),
    ] {
        assert_eq!(
            read_all(&format!("{before}{puzzle}")),
            Ok(vec![puzzle.clone()]),
            "{before}"
        );
    }
}
