//! The maze is exported as a map for the Tiled editor, in its TMX format.

use mazegen::Cell;

use super::{Level, TILES};
use crate::formats::xml;

pub fn encode(level: Level<'_>, tile_set: &str) -> String {
    let Level { solved, design, tiling, .. } = level;
    let side = u32::from(tiling.tile_size);
    let (width, height) = (tiling.length(solved.maze.width()), tiling.length(solved.maze.height()));
    let size = format!(r#"width="{width}" height="{height}""#);
    let tile_size = format!(r#"tilewidth="{side}" tileheight="{side}""#);
    let count = TILES.len() as u32;
    let rows = level.csv_rows(1).join(",\n");
    let source = xml::escape(tile_set);
    let source_width = count * side;
    let types: String = (0..)
        .zip(TILES)
        .map(|(id, (_, name))| format!("  <tile id=\"{id}\" type=\"{name}\"/>\n"))
        .collect();

    // This gives x, y, width and height in tiles, without the walls around the cells.
    let area = |first: Cell, across: u8, down: u8| {
        let [x, y, width, height] = [first.x, first.y, across, down].map(|n| tiling.length(n));
        [x, y, width - 2, height - 2]
    };
    let object = |id: u8, name: &str, tiles: [u32; 4]| {
        let [x, y, width, height] = tiles.map(|tiles| tiles * side);
        format!(
            "  <object id=\"{id}\" name=\"{name}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>\n"
        )
    };
    let ends: String = [(1, "entry", solved.entry), (2, "exit", solved.exit)]
        .into_iter()
        .filter_map(|(id, name, cell)| Some(object(id, name, area(cell?, 1, 1))))
        .collect();
    let house = design.house.map_or(String::new(), |house| {
        let room = object(3, "house", area(house.top_left(), house.width(), house.height()));
        let [x, y, width, _] = area(house.door(), house.door_width(), 1);
        let door = object(4, "door", [x, y - 1, width, 1]);
        format!(" <objectgroup id=\"3\" name=\"house\">\n{room}{door} </objectgroup>\n")
    });
    let (next_layer, next_object) = if house.is_empty() { (3, 3) } else { (4, 5) };
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <tileset firstgid="1" name="maze" {tile_size} tilecount="{count}" columns="{count}">
  <image source="./{source}" width="{source_width}" height="{side}"/>
{types} </tileset>
 <layer id="1" name="maze" {size}>
  <data encoding="csv">
{rows}
</data>
 </layer>
 <objectgroup id="2" name="ends">
{ends} </objectgroup>
{house}</map>
"#
    )
}
