//! Pixel transfer, as OpenGL 2.1, section 3.6.5, gives it, without the imaging subset.

use glam::Vec4;

use crate::legacy::state::State;

const MAP_COLOR: u32 = 0x0D10;
const INDEX_SHIFT: u32 = 0x0D12;
const INDEX_OFFSET: u32 = 0x0D13;
/// Of red, green, blue and alpha. Each bias has the number after its scale's.
const COLOUR_SCALES: [u32; 4] = [0x0D14, 0x0D18, 0x0D1A, 0x0D1C];
const DEPTH_SCALE: u32 = 0x0D1E;
const ZOOM: [u32; 2] = [0x0D16, 0x0D17];
/// The maps to green, blue and alpha follow each of these.
const PIXEL_MAP_I_TO_R: u32 = 0x0C72;
const PIXEL_MAP_R_TO_R: u32 = 0x0C76;

/// What `glPixelTransfer`, `glPixelMap` and `glPixelZoom` have set.
pub(super) struct Transfer<'a> {
    pub zoom: [f32; 2],
    scale: Vec4,
    bias: Vec4,
    /// Present under `GL_MAP_COLOR`. No map is empty.
    colour_maps: Option<[&'a [f64]; 4]>,
    index_maps: [&'a [f64]; 4],
    /// A scale and a bias for indices, and the same for depths.
    index: [f64; 2],
    depth: [f64; 2],
}

impl<'a> Transfer<'a> {
    pub fn of(state: &'a State) -> Self {
        let stored = |name: u32| state.stored.get([0, name]).filter(|values| !values.is_empty());
        let number = |name: u32, initial: f64| stored(name).map_or(initial, |values| values[0]);
        let maps = |first: u32| [0, 1, 2, 3].map(|at| stored(first + at).unwrap_or(&[0.0]));
        Self {
            zoom: ZOOM.map(|name| number(name, 1.0) as f32),
            scale: COLOUR_SCALES.map(|name| number(name, 1.0) as f32).into(),
            bias: COLOUR_SCALES.map(|name| number(name + 1, 0.0) as f32).into(),
            colour_maps: (number(MAP_COLOR, 0.0) != 0.0).then(|| maps(PIXEL_MAP_R_TO_R)),
            index_maps: maps(PIXEL_MAP_I_TO_R),
            index: [number(INDEX_SHIFT, 0.0).trunc().exp2(), number(INDEX_OFFSET, 0.0).trunc()],
            depth: [number(DEPTH_SCALE, 1.0), number(DEPTH_SCALE + 1, 0.0)],
        }
    }

    pub fn changes_colours(&self) -> bool {
        self.scale != Vec4::ONE || self.bias != Vec4::ZERO || self.colour_maps.is_some()
    }

    /// Each channel of the result depends on that channel of `colour` alone.
    pub fn colour(&self, colour: Vec4) -> [u8; 4] {
        let colour = (colour * self.scale + self.bias).to_array().map(f64::from);
        std::array::from_fn(|channel| match self.colour_maps.map(|maps| maps[channel]) {
            Some(map) => {
                let at = colour[channel].clamp(0.0, 1.0) * (map.len() - 1) as f64;
                byte(map[(at + 0.5) as usize])
            }
            None => byte(colour[channel]),
        })
    }

    /// The colour of an index.
    pub fn index(&self, index: f64) -> [u8; 4] {
        let index = (index * self.index[0] + self.index[1]).floor() as i64 as usize;
        self.index_maps.map(|map| byte(map[index & (map.len() - 1)]))
    }

    pub fn depth(&self, depth: f64) -> f32 {
        (depth * self.depth[0] + self.depth[1]).clamp(0.0, 1.0) as f32
    }
}

/// The cast clamps.
fn byte(component: f64) -> u8 {
    (component * 255.0 + 0.5) as u8
}
