//! The names of the core's algorithms.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Algorithm {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    HuntAndKill,
}

impl Algorithm {
    pub const ALL: [Self; 5] =
        [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson, Self::HuntAndKill];

    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::HuntAndKill => "hunt-and-kill",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.to_lowercase().replace([' ', '-', '_', '\'', '’', '&'], "").as_str() {
            "backtracker"
            | "backtracking"
            | "backtrack"
            | "recursivebacktracker"
            | "recursivebacktracking" => Self::Backtracker,
            "dfs" | "depthfirst" | "depthfirstsearch" => Self::Backtracker,
            "prim" | "prims" => Self::Prim,
            "kruskal" | "kruskals" => Self::Kruskal,
            "wilson" | "wilsons" => Self::Wilson,
            "huntandkill" | "huntkill" => Self::HuntAndKill,
            _ => return None,
        })
    }

    /// Returns the name to suggest. `parse` can never accept more names, for these algorithms or
    /// new ones: an unknown name gives the default today, and stored seeds must keep their mazes.
    pub(super) fn guess(text: &str) -> Option<&'static str> {
        let algorithm = match text.to_ascii_lowercase().as_str() {
            "rb" | "rbt" | "recursive" => Some(Self::Backtracker),
            "hk" | "hak" | "h&k" => Some(Self::HuntAndKill),
            _ => Self::parse(text),
        };
        algorithm.map(Self::name).or_else(|| super::keys::nearest(text, &Self::ALL.map(Self::name)))
    }
}
