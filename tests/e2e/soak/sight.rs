//! A board as a player saw it.

use serde_json::Value;

use crate::support::Seen;
use crate::support::sandbox::Message;

#[derive(Clone, Debug)]
pub struct Sight {
    pub game: u32,
    pub revision: u32,
    /// The cells in reading order, with a dot for each blank.
    pub digits: String,
    /// Chat has these only in its picture.
    pub marks: Option<Marks>,
}

/// Each has the digits of every cell in turn, joined by commas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    notes: String,
    corners: String,
    colours: String,
    /// The digits, in the same order of cells.
    pub digits: String,
}

impl Sight {
    /// The board in a message, if it has one. Its buttons' ids start `1:game:revision`.
    pub fn in_chat(message: &Message) -> Option<Self> {
        let id = message.button_ids().into_iter().next()?;
        let mut numbers = id.split(':').skip(1).map(str::parse);

        message.shows_board().then_some(Self {
            game: numbers.next()?.ok()?,
            revision: numbers.next()?.ok()?,
            digits: message.grid().replace('0', "."),
            marks: None,
        })
    }

    pub fn on_grid(screen: &Value) -> Self {
        let marks = Marks::on_grid(screen);

        Self {
            game: screen["game"].as_u64().unwrap() as u32,
            revision: screen["revision"].as_u64().unwrap() as u32,
            digits: cells_of(screen)
                .iter()
                .map(|&at| &marks.digits[at..=at])
                .collect(),
            marks: Some(marks),
        }
    }

    /// Whether all the same is written on both boards.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.digits == other.digits && self.marks == other.marks
    }
}

impl Marks {
    pub fn on_grid(screen: &Value) -> Self {
        let grid = &screen["grid"];

        Self::of(grid, grid["digits"].as_str().unwrap())
    }

    pub fn has_digit(&self, cell: usize, digit: usize) -> bool {
        self.digits[cell..=cell] == digit.to_string()
    }

    /// Whether nothing at all can be seen in the cell.
    pub fn is_bare(&self, cell: usize) -> bool {
        let has_none = |by_cell: &String| by_cell.split(',').nth(cell).is_none_or(str::is_empty);
        let marks = [&self.notes, &self.corners, &self.colours];

        &self.digits[cell..=cell] == "." && marks.into_iter().all(has_none)
    }
    /// A page's grid and a stored game have the same names for these.
    pub fn of(json: &Value, digits: &str) -> Self {
        let read = |name| {
            let by_cell = json[name].as_str().unwrap_or_default();

            by_cell.trim_end_matches(',').to_string()
        };

        // A cell's notes and corner marks are kept under its digit, where they cannot be seen.
        let read_visible = |name| {
            let all = read(name);
            let by_cell = all.split(',').zip(digits.chars());
            let visible = by_cell.map(|(marks, digit)| if digit == '.' { marks } else { "" });

            let joined = visible.collect::<Vec<_>>().join(",");
            joined.trim_end_matches(',').to_string()
        };

        Self {
            digits: digits.into(),
            notes: read_visible("notes"),
            corners: read_visible("corners"),
            colours: read("colours"),
        }
    }
}

/// The indices of the cells on a page, which for a Mini have gaps between the rows.
pub fn cells_of(screen: &Value) -> Vec<usize> {
    let rows = screen["grid"]["houses"]["rows"].clone();
    let rows: Vec<Vec<usize>> = serde_json::from_value(rows).unwrap();

    rows.concat()
}
