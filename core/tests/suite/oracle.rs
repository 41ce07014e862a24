//! The seven rules, judged from plain wall bits. It uses nothing from the crate.

use std::collections::VecDeque;

pub type Xy = (usize, usize);

const SIDES: [(char, u8, isize, isize); 4] =
    [('N', 1, 0, -1), ('E', 2, 1, 0), ('S', 4, 0, 1), ('W', 8, -1, 0)];

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub rows: Vec<Vec<u8>>,
}

/// What a maze is said to be.
pub struct Claim<'a> {
    pub is_board: bool,
    pub is_pattern: &'a dyn Fn(Xy) -> bool,
    pub entry: Xy,
    pub exit: Xy,
    pub path: &'a str,
}

impl Grid {
    pub fn parse(text: &str) -> Self {
        let row =
            |line: &str| line.chars().map(|digit| digit.to_digit(16).unwrap() as u8).collect();
        Self { rows: text.split_whitespace().map(row).collect() }
    }

    pub fn size(&self) -> Xy {
        (self.rows[0].len(), self.rows.len())
    }

    pub fn all(&self) -> impl Iterator<Item = Xy> + use<> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn bits(&self, (x, y): Xy) -> u8 {
        self.rows[y][x]
    }

    fn beside(&self, (x, y): Xy, side: usize) -> Option<Xy> {
        let (_, _, dx, dy) = SIDES[side];
        let (x, y) = (x.checked_add_signed(dx)?, y.checked_add_signed(dy)?);
        (y < self.rows.len() && x < self.rows[0].len()).then_some((x, y))
    }

    fn is_open(&self, at: Xy, side: usize) -> bool {
        self.bits(at) & SIDES[side].1 == 0
    }

    fn exits(&self, at: Xy) -> impl Iterator<Item = (char, Xy)> {
        (0..4)
            .filter(move |&side| self.is_open(at, side))
            .filter_map(move |side| Some((SIDES[side].0, self.beside(at, side)?)))
    }

    /// Distances from `start`, as `[y][x]`.
    pub fn distances(&self, start: Xy) -> Vec<Vec<Option<usize>>> {
        let mut distances = vec![vec![None; self.size().0]; self.size().1];
        distances[start.1][start.0] = Some(0);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((at, distance)) = queue.pop_front() {
            for (_, (x, y)) in self.exits(at) {
                if distances[y][x].is_none() {
                    distances[y][x] = Some(distance + 1);
                    queue.push_back(((x, y), distance + 1));
                }
            }
        }
        distances
    }

    /// A forward search that tries N, E, S, W reaches each cell first by the first shortest path.
    pub fn first_shortest_path(&self, entry: Xy, exit: Xy) -> Option<String> {
        let mut came_by = vec![vec![None; self.size().0]; self.size().1];
        let mut queue = VecDeque::from([entry]);
        while let Some(at) = queue.pop_front() {
            for (letter, (x, y)) in self.exits(at) {
                if came_by[y][x].is_none() && (x, y) != entry {
                    came_by[y][x] = Some((letter, at));
                    queue.push_back((x, y));
                }
            }
        }
        let (mut letters, mut at) = (Vec::new(), exit);
        while at != entry {
            let (letter, before) = came_by[at.1][at.0]?;
            letters.push(letter);
            at = before;
        }
        Some(letters.iter().rev().collect())
    }

    pub fn is_dead_end(&self, at: Xy) -> bool {
        self.bits(at).count_ones() == 3
    }

    pub fn is_real_dead_end(&self, at: Xy) -> bool {
        let faces_corridor = |side| {
            !self.is_open(at, side)
                && self.beside(at, side).is_some_and(|other| self.bits(other) != 15)
        };
        self.is_dead_end(at) && (0..4).any(faces_corridor)
    }

    /// Whether the 3x3 block with this top left has lost all 12 inner walls.
    pub fn is_hall(&self, (x, y): Xy) -> bool {
        x + 2 < self.size().0
            && y + 2 < self.size().1
            && (0..2).all(|i| {
                (0..3).all(|j| self.is_open((x + i, y + j), 1) && self.is_open((x + j, y + i), 2))
            })
    }

    pub fn loops_around(&self, start: Xy) -> usize {
        let distances = self.distances(start);
        let reached = || self.all().filter(|&(x, y)| distances[y][x].is_some());
        (reached().map(|at| self.exits(at).count()).sum::<usize>() / 2 + 1)
            .saturating_sub(reached().count())
    }

    /// What an arcade board must be, beyond a board.
    pub fn judge_arcade(&self, is_mirrored: bool, has_house: bool) -> Result<(), String> {
        let (width, height) = self.size();
        let (left, right) = ((width - 3) / 2, width / 2 + 1);
        let is_in_house = |(x, y): Xy| {
            has_house && (left..=right).contains(&x) && (height / 2 - 1..=height / 2).contains(&y)
        };
        let is_below_door =
            |(x, y): Xy| is_in_house((x, y)) && y < height / 2 && x != left && x != right;
        for at @ (x, y) in self.all() {
            let rule =
                |name, holds: bool| if holds { Ok(()) } else { Err(format!("{name} at {at:?}")) };
            let twin = (width - 1 - x, y);
            rule(
                "mirror",
                !is_mirrored
                    || (0..4)
                        .all(|side| self.is_open(at, side) == self.is_open(twin, (4 - side) % 4)),
            )?;
            let is_room_side = |side| {
                self.beside(at, side).is_some_and(is_in_house) || side == 0 && is_below_door(at)
            };
            rule(
                "house",
                !is_in_house(at) || (0..4).all(|side| self.is_open(at, side) == is_room_side(side)),
            )?;

            // The 2x2 block with this bottom right.
            let is_open_block = self.is_open(at, 0)
                && self.is_open(at, 3)
                && self.is_open((x - 1, y - 1), 1)
                && self.is_open((x - 1, y - 1), 2);
            let is_beside_pattern = |block: [Xy; 4]| {
                block.into_iter().any(|at| {
                    (0..4)
                        .filter_map(|side| self.beside(at, side))
                        .any(|other| self.bits(other) == 15)
                })
            };
            rule(
                "open 2x2",
                !is_open_block
                    || is_in_house(at)
                    || is_beside_pattern([at, (x - 1, y), (x, y - 1), (x - 1, y - 1)]),
            )?;
        }
        Ok(())
    }

    /// The number of the first rule that is broken.
    pub fn judge(&self, claim: &Claim) -> Result<(), u8> {
        let rule = |number, holds: bool| if holds { Ok(()) } else { Err(number) };
        let sides = || self.all().flat_map(|at| (0..4).map(move |side| (at, side)));
        rule(
            1,
            sides().all(|(at, side)| self.beside(at, side).is_some() || !self.is_open(at, side)),
        )?;
        let agrees = |(at, side)| {
            self.beside(at, side)
                .is_none_or(|other| self.is_open(at, side) == self.is_open(other, (side + 2) % 4))
        };
        rule(2, sides().all(agrees))?;

        let distances = self.distances(claim.entry);
        let is_right = |(x, y): Xy| {
            if (claim.is_pattern)((x, y)) {
                self.bits((x, y)) == 15
            } else {
                distances[y][x].is_some()
            }
        };
        rule(3, self.all().all(is_right))?;
        rule(4, !self.all().any(|at| self.is_hall(at)))?;

        let loops = self.loops_around(claim.entry);
        if claim.is_board {
            let (width, height) = self.size();
            let must_be_open = [
                (0, 0),
                (width - 1, 0),
                (0, height - 1),
                (width - 1, height - 1),
                (width / 2, height / 2),
            ];
            rule(6, loops >= 2 && must_be_open.iter().all(|&at| self.bits(at) != 15))?;
            rule(6, !self.all().any(|at| self.is_real_dead_end(at)))?;
        } else {
            rule(5, loops == 0)?;
        }
        rule(7, self.first_shortest_path(claim.entry, claim.exit).as_deref() == Some(claim.path))
    }
}

pub fn is_in_forty_two((width, height): Xy, (x, y): Xy) -> bool {
    const PICTURE: [&[u8; 7]; 5] = [b"#...###", b"#.....#", b"###.###", b"..#.#..", b"..#.###"];
    let (column, row) = ((x + 3).wrapping_sub(width / 2), (y + 2).wrapping_sub(height / 2));
    width >= 9 && height >= 7 && column < 7 && row < 5 && PICTURE[row][column] == b'#'
}

#[test]
fn the_oracle_names_the_rule_that_a_maze_breaks() {
    let judge = |text: &str, is_board, pattern: &[Xy], path| {
        let is_pattern = &|at| pattern.contains(&at);
        Grid::parse(text).judge(&Claim { is_board, is_pattern, entry: (0, 0), exit: (2, 1), path })
    };
    assert_eq!(judge("913 c46", true, &[], "EES"), Ok(()));
    assert_eq!(judge("d13 d6e", false, &[], "EES"), Ok(()));

    assert_eq!(judge("113 c46", true, &[], "EES"), Err(1));
    assert_eq!(judge("b13 c46", true, &[], "SEE"), Err(2));
    assert_eq!(judge("d53 d7e", false, &[], "EES"), Err(3), "cut off");
    assert_eq!(judge("d13 d6e", false, &[(0, 1)], "EES"), Err(3), "an open pattern cell");
    assert_eq!(judge("913 802 c46", true, &[], "EES"), Err(4));
    assert_eq!(judge("913 c46", false, &[], "EES"), Err(5));
    assert_eq!(judge("953 c56", true, &[], "EES"), Err(6), "one loop");
    assert_eq!(judge("9113 c46e", true, &[], "EES"), Err(6), "a real dead end");
    assert_eq!(judge("9117 c46f", true, &[(3, 1)], "EES"), Err(6), "a closed corner");
    assert_eq!(judge("913 c46", true, &[], "SEE"), Err(7), "not the first");
    assert_eq!(judge("913 c46", true, &[], "SENES"), Err(7), "not the shortest");
}
