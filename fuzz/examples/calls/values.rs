//! Arguments: mostly the tame ones that reach deep into a call, and sometimes wild ones.

use arbitrary::{Result, Unstructured};
use glpick::Mode;
use glpick::legacy::{Array, Arrays, Capability, MapAxis, MapTarget, Scalar};

pub struct Values<'a>(pub Unstructured<'a>);

impl<'a> Values<'a> {
    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.0.bytes(1)?[0])
    }

    pub fn flag(&mut self) -> Result<bool> {
        Ok(self.byte()? & 1 == 1)
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Result<T> {
        Ok(choices[usize::from(self.byte()?) % choices.len()])
    }

    pub fn number(&mut self) -> Result<f64> {
        const WILD: [f64; 8] =
            [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -1e150, 1e38, 1e-150, 5e-324];
        match self.byte()? {
            tame @ 0..232 => Ok(f64::from(i32::from(tame % 29) - 14) / 8.0),
            232..248 => self.one_of(&WILD),
            _ => self.0.arbitrary(),
        }
    }

    pub fn numbers<const N: usize>(&mut self) -> Result<[f64; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    pub fn floats(&mut self) -> Result<Vec<f32>> {
        (0..self.byte()? % 6).map(|_| Ok(self.number()? as f32)).collect()
    }

    /// Small, or past every limit. What lies between is legal, and only slow.
    pub fn count(&mut self) -> Result<i32> {
        match self.byte()? {
            small @ 0..240 => Ok(i32::from(small % 12) - 2),
            _ => self.one_of(&[i32::MIN, i32::MAX, 1_000_000_000, -1_000_000_000]),
        }
    }

    /// Small, or near the greatest.
    pub fn name(&mut self) -> Result<u32> {
        Ok(u32::from(self.byte()? % 8).wrapping_sub(2))
    }

    pub fn size(&mut self) -> Result<usize> {
        Ok(self.count()? as usize)
    }

    /// An enumeration whose numbers lie a little after one of `firsts`.
    pub fn known<T>(&mut self, firsts: &[u32], from_gl: fn(u32) -> Option<T>) -> Result<T> {
        let numbers = firsts.iter().flat_map(|&first| first..first + 16);
        let mut all: Vec<T> = numbers.filter_map(from_gl).collect();
        Ok(all.swap_remove(usize::from(self.byte()?) % all.len()))
    }

    pub fn mode(&mut self) -> Result<Mode> {
        self.known(&[0], Mode::from_gl)
    }

    pub fn target(&mut self) -> Result<MapTarget> {
        self.one_of(&MapTarget::ALL)
    }

    pub fn capability(&mut self) -> Result<Capability> {
        Ok(match self.byte()? % 8 {
            0 => Capability::CULL_FACE,
            1 => Capability::clip_plane(self.size()?),
            2 => Capability::light(self.size()?),
            3 => Capability::map1(self.target()?),
            4 => Capability::map2(self.target()?),
            5 => Capability::AUTO_NORMAL,
            6 => Capability::COLOR_MATERIAL,
            _ => Capability(self.0.arbitrary::<u16>()?.into()),
        })
    }

    pub fn axis(&mut self) -> Result<MapAxis> {
        Ok(MapAxis { domain: self.numbers()?, stride: self.size()?, order: self.size()? })
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let count = self.byte()?;
        self.0.bytes(self.0.len().min(count.into()))
    }

    pub fn arrays(&mut self) -> Result<Arrays<'a>> {
        let (mut arrays, enabled) = (Arrays::default(), self.byte()?);
        let Arrays { positions, colors, normals, tex_coords, edge_flags, .. } = &mut arrays;
        for (bit, array) in
            [positions, colors, normals, tex_coords, edge_flags].into_iter().enumerate()
        {
            if enabled >> bit & 1 == 1 {
                let scalar = self.known(&[0x1400], Scalar::from_gl)?;
                *array = Some(Array::strided(self.bytes()?, scalar, self.size()?, self.size()?));
            }
        }
        Ok(arrays)
    }
}
