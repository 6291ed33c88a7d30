//! The box or lasso that a drag draws.

use std::fmt;

use glpick::{Region, WindowPoint};

/// A drag's path, and how to read it.
#[derive(Default)]
pub struct Sweep {
    /// Empty between drags.
    pub path: Vec<WindowPoint>,
    pub is_lasso: bool,
    /// Whether a part must lie wholly inside.
    pub encloses: bool,
}

impl Sweep {
    /// The corners of what has been swept so far.
    pub fn outline(&self) -> Vec<WindowPoint> {
        match self.box_corners() {
            Some((a, b)) => {
                vec![a, WindowPoint::new(b.0.x, a.0.y), b, WindowPoint::new(a.0.x, b.0.y)]
            }
            None => self.path.clone(),
        }
    }

    pub fn region(&self) -> Region {
        let region = match self.box_corners() {
            Some((a, b)) => Region::between(a, b),
            None => Region::lasso(self.outline()),
        };
        if self.encloses { region.enclosed() } else { region }
    }

    fn box_corners(&self) -> Option<(WindowPoint, WindowPoint)> {
        Some((*self.path.first()?, *self.path.last()?)).filter(|_| !self.is_lasso)
    }
}

impl fmt::Display for Sweep {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.encloses { "enclosing " } else { "" })?;
        out.write_str(if self.is_lasso { "lasso" } else { "box" })
    }
}
