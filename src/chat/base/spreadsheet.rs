//! CSV files that open well in a spreadsheet.

use super::message::File;
use super::names::Names;
use crate::ids::UserId;
use crate::roster::FORMER_PLAYER;

/// Without it, Excel reads a file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub struct Spreadsheet(csv::Writer<Vec<u8>>);

impl Spreadsheet {
    pub fn new<'a>(headings: impl IntoIterator<Item = &'a str>) -> Self {
        let mut builder = csv::WriterBuilder::new();
        let mut sheet =
            Self(builder.terminator(csv::Terminator::CRLF).from_writer(BYTE_ORDER_MARK.into()));
        sheet.add(headings.into_iter().map(String::from));
        sheet
    }

    /// It must have a cell for each heading.
    pub fn add(&mut self, row: impl IntoIterator<Item = String>) {
        self.0.write_record(row).expect("the rows are equally long, and memory takes them");
    }

    /// In bytes, but for the last few rows.
    pub fn size(&self) -> usize {
        self.0.get_ref().len()
    }

    pub fn into_file(self, name: String) -> File {
        File::download(name, self.0.into_inner().expect("memory takes it"))
    }
}

/// Someone who has been forgotten goes by `number`.
pub fn username(names: &Names, user: UserId, number: u64) -> String {
    match names.members.iter().find(|member| member.id == user) {
        Some(member) => as_text(&member.username),
        None => format!("{FORMER_PLAYER}{number}"),
    }
}

/// Keeps a spreadsheet from running a name as a formula.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || name.starts_with(['\t', '\r']) { format!("'{name}") } else { name.into() }
}
