//! The tests read a worksheet's pages back as text and lines, in points from the top left.

use crate::support::Folder;

pub type Point = (f32, f32);

#[derive(Default, PartialEq)]
pub struct Page {
    pub height: f32,
    pub texts: Vec<Text>,
    /// These are the stroked lines, each with its width.
    pub lines: Vec<(Vec<Point>, f32)>,
    pub filled: Vec<Vec<Point>>,
}

#[derive(PartialEq)]
pub struct Text {
    pub text: String,
    pub is_small_print: bool,
    pub size: f32,
    pub start: Point,
}

impl Page {
    pub fn words(&self) -> Vec<&str> {
        self.texts.iter().filter(|text| !text.is_small_print).map(|text| &*text.text).collect()
    }

    pub fn find(&self, word: &str) -> &Text {
        self.texts.iter().find(|text| text.text == word).expect(word)
    }

    /// The lines are joined from the top down.
    pub fn small_print(&self) -> String {
        let mut lines: Vec<_> = self.texts.iter().filter(|text| text.is_small_print).collect();
        lines.sort_by(|a, b| a.start.1.total_cmp(&b.start.1));
        Vec::from_iter(lines.iter().map(|line| &*line.text)).join("\n")
    }
}

pub fn pages(folder: &Folder, name: &str) -> Vec<Page> {
    let bytes = std::fs::read(folder.path(name)).unwrap();
    let starts = (0..bytes.len()).filter(|&index| bytes[..index].ends_with(b"\nstream\n"));
    let inflate = |start| miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[start..]).unwrap();
    // The other streams belong to the font.
    let pages = starts.map(inflate).filter(|stream| stream.starts_with(b"1 0 0 -1 0 "));
    pages.map(|stream| parse(&String::from_utf8(stream).unwrap())).collect()
}

fn parse(content: &str) -> Page {
    let mut page = Page::default();
    let mut paths: Vec<Vec<Point>> = Vec::new();
    let (mut width, mut is_small_print, mut size, mut start) = Default::default();
    for line in content.lines() {
        let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
        let numbers: Vec<f32> = operands.split(' ').flat_map(str::parse).collect();
        match operator {
            "m" => paths.push(vec![(numbers[0], numbers[1])]),
            "l" => paths.last_mut().unwrap().push((numbers[0], numbers[1])),
            "cm" => page.height = numbers[5],
            "w" => width = numbers[0],
            "S" => page.lines.extend(paths.drain(..).map(|path| (path, width))),
            "f" => page.filled.append(&mut paths),
            "Tf" => (is_small_print, size) = (numbers[0] == 7.0, numbers[0]),
            "Tm" => start = (numbers[4], numbers[5]),
            "Tj" => page.texts.push(Text { text: string(operands), is_small_print, size, start }),
            _ => {}
        }
    }
    page
}

/// The codes of the letters are those of UTF-16.
fn string(operand: &str) -> String {
    let mut rest = &operand[1..operand.len() - 1];
    let mut bytes = Vec::new();
    while !rest.is_empty() {
        let (byte, length) = match rest.as_bytes() {
            _ if operand.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'3', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', byte, ..] => (*byte, 2),
            all => (all[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    encoding_rs::UTF_16BE.decode_without_bom_handling(&bytes).0.into_owned()
}
