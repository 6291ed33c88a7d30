//! The images that `gluBuild2DMipmaps` makes of one: a power of two in size, and then ever halved.

use glpick::legacy::GlError;

use crate::boundary::arguments::Outcome;

/// Rows of texels with nothing between them, a byte to a channel.
pub(super) struct Level {
    pub size: [usize; 2],
    pub channels: usize,
    pub texels: Vec<u8>,
}

/// The power of two that GLU takes for a side. It rounds up from 1.5 times the lower power, and
/// otherwise down.
fn nearest_power(side: usize) -> usize {
    let below = 1 << side.ilog2();
    if side >= below + below / 2 && side > 1 { 2 * below } else { below }
}

impl Level {
    /// All the levels, from one whose sides are no more than `limit` down to a single texel.
    pub fn pyramid(self, limit: usize) -> Outcome<Vec<Self>> {
        let halved = |size: [usize; 2]| size.map(|side| (side / 2).max(1));
        let mut size = self.size.map(nearest_power);
        while size.iter().any(|&side| side > limit.max(1)) {
            size = halved(size);
        }
        let mut levels = vec![if size == self.size { self } else { self.resized(size)? }];
        while size != [1, 1] {
            size = halved(size);
            levels.push(levels[levels.len() - 1].resized(size)?);
        }
        Ok(levels)
    }

    /// Each new texel is the mean of the area that it covers.
    fn resized(&self, size: [usize; 2]) -> Outcome<Self> {
        let mut texels = Vec::new();
        texels
            .try_reserve_exact(size[0] * size[1] * self.channels)
            .map_err(|_| GlError::OutOfMemory)?;
        let [columns, rows] = [0, 1].map(|axis| shares(self.size[axis], size[axis]));
        for (rows, columns) in rows.iter().flat_map(|rows| columns.iter().map(move |it| (rows, it)))
        {
            let mut sum = [0.0; 4];
            for (&(y, height), &(x, width)) in
                rows.iter().flat_map(|row| columns.iter().map(move |it| (row, it)))
            {
                let texel = &self.texels[(y * self.size[0] + x) * self.channels..][..self.channels];
                sum.iter_mut()
                    .zip(texel)
                    .for_each(|(sum, &it)| *sum += width * height * f32::from(it));
            }
            texels.extend(sum[..self.channels].iter().map(|sum| sum.round() as u8));
        }
        Ok(Self { size, channels: self.channels, texels })
    }
}

/// For each of `new` texels along a side, those of the `old` that it covers, with their shares of it.
fn shares(old: usize, new: usize) -> Vec<Vec<(usize, f32)>> {
    let covered = |at: usize| {
        let (start, end) = (at * old, (at + 1) * old);
        let share = |from: usize| end.min((from + 1) * new) - start.max(from * new);
        (start / new..end.div_ceil(new))
            .map(|from| (from, share(from) as f32 / old as f32))
            .collect()
    };
    (0..new).map(covered).collect()
}
