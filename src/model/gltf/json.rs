//! The members of a glTF file's JSON, each checked only when it is needed. So a fault in what
//! glpick does not use refuses no file.

use serde_json::Value;

/// An object of the JSON. One that is missing has no members.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a Value);

impl<'a> Json<'a> {
    pub fn get(self, key: &str) -> Self {
        Self(&self.0[key])
    }

    pub fn exists(self) -> bool {
        !self.0.is_null()
    }

    pub fn extension(self, name: &str) -> Self {
        self.get("extensions").get(name)
    }

    pub fn text(self, key: &str) -> Option<&'a str> {
        self.0[key].as_str()
    }

    pub fn flag(self, key: &str) -> Option<bool> {
        self.0[key].as_bool()
    }

    /// The items of an array, of which there are none if it is missing.
    pub fn list(self, key: &str) -> impl ExactSizeIterator<Item = Self> + Clone + use<'a> {
        self.0[key].as_array().map_or(&[][..], Vec::as_slice).iter().map(Self)
    }

    /// An item of one of the file's own arrays, such as `accessors`, which holds a kind of `thing`.
    pub fn item(self, key: &str, thing: &str, number: usize) -> Result<Self, String> {
        self.0[key].get(number).map(Self).ok_or_else(|| format!("there is no {thing} {number}"))
    }

    /// This value, which is or is in the member `key`, as a whole number that is not negative.
    pub fn whole(self, key: &str) -> Result<usize, String> {
        let with_point =
            || self.0.as_f64().filter(|it| *it >= 0.0 && it.fract() == 0.0).map(|it| it as u64);
        let number = self.0.as_u64().or_else(with_point);
        let number =
            number.ok_or_else(|| format!("its `{key}` is missing, or is no whole number"))?;
        Ok(number.try_into().unwrap_or(usize::MAX))
    }

    pub fn needed(self, key: &str) -> Result<usize, String> {
        self.get(key).whole(key)
    }

    pub fn optional(self, key: &str) -> Result<Option<usize>, String> {
        self.get(key).exists().then(|| self.needed(key)).transpose()
    }

    pub fn wholes(self, key: &str) -> Result<Vec<usize>, String> {
        self.list(key).map(|item| item.whole(key)).collect()
    }

    pub fn reals(self, key: &str) -> Result<Vec<f64>, String> {
        let reals: Option<Vec<f64>> = self.list(key).map(|item| item.0.as_f64()).collect();
        reals.ok_or_else(|| format!("its `{key}` holds what is no number"))
    }

    /// An array of so many numbers, if there is one.
    pub fn vector<const N: usize>(self, key: &str) -> Result<Option<[f64; N]>, String> {
        let read =
            || self.reals(key)?.try_into().map_err(|_| format!("its `{key}` is not {N} numbers"));
        self.get(key).exists().then(read).transpose()
    }
}
