//! `GLPICK_PROFILE`: a core or ES context for a program that asks for an old one.

use std::ffi::c_int;
use std::sync::LazyLock;
use std::{env, fmt};

use crate::order;
use glpick_capi::interposed::say;

/// The kind of context that takes an old one's place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Core,
    Es,
}

impl Profile {
    /// The one that the user has asked for, if any.
    pub fn wanted() -> Option<Self> {
        static WANTED: LazyLock<Option<Profile>> = LazyLock::new(|| {
            let value = env::var_os("GLPICK_PROFILE").filter(|_| !order::stands_aside())?;
            match value.to_ascii_lowercase().to_str() {
                Some("core") => Some(Profile::Core),
                Some("es") => Some(Profile::Es),
                Some("") => None,
                _ => {
                    say(&format!("GLPICK_PROFILE must be core or es, so {value:?} is ignored"));
                    None
                }
            }
        });
        *WANTED
    }

    /// The least version that glpick runs on. Drivers give their newest that is compatible with it.
    pub fn version(self) -> [c_int; 2] {
        match self {
            Self::Core => [3, 3],
            Self::Es => [3, 0],
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if *self == Self::Core { "core" } else { "ES" })
    }
}

/// The bits of a profile mask, which GLX and EGL agree on.
pub const CORE_BIT: c_int = 1;
const COMPATIBILITY_BIT: c_int = 2;
/// Among the flags of a context, likewise.
const FORWARD_COMPATIBLE_BIT: c_int = 2;

/// What one window system calls the attributes of a context.
pub struct Keys {
    pub version: [c_int; 2],
    pub profile_mask: c_int,
    pub flags: c_int,
    /// Ends a list.
    pub none: c_int,
}

/// The attributes with which a program asks for a context of desktop OpenGL.
pub struct Request {
    keys: &'static Keys,
    pairs: Vec<[c_int; 2]>,
}

impl Request {
    /// # Safety
    /// `list` must be null, or hold pairs up to the key that ends it.
    pub unsafe fn read(keys: &'static Keys, list: *const c_int) -> Self {
        let mut pairs = Vec::new();
        // SAFETY: the caller's promise.
        unsafe {
            while let Some(&key) = list.as_ref().map(|_| &*list.add(2 * pairs.len()))
                && key != keys.none
            {
                pairs.push([key, *list.add(2 * pairs.len() + 1)]);
            }
        }
        Self { keys, pairs }
    }

    /// The value that the program gave to `key`.
    pub fn get(&self, key: c_int) -> Option<c_int> {
        self.pairs.iter().rfind(|pair| pair[0] == key).map(|pair| pair[1])
    }

    /// Whether the context is to have the calls of OpenGL 1.x.
    pub fn is_old(&self) -> bool {
        let version = self.keys.version.map(|key| self.get(key).unwrap_or(0));
        let mask = self.get(self.keys.profile_mask).unwrap_or(CORE_BIT);
        let looks_forward = self.get(self.keys.flags).unwrap_or(0) & FORWARD_COMPATIBLE_BIT != 0;
        // Profiles began with 3.2. Before that, only the bit for ES has a meaning.
        !looks_forward && (mask == COMPATIBILITY_BIT || mask == CORE_BIT && version < [3, 2])
    }

    /// The list that asks for `profile` instead, with the same other attributes.
    pub fn list_for(&self, profile: Profile, mask: Option<c_int>) -> Vec<c_int> {
        let Keys { version: [major, minor], profile_mask, none, .. } = *self.keys;
        let kept =
            self.pairs.iter().filter(|pair| ![major, minor, profile_mask].contains(&pair[0]));
        let version = [[major, profile.version()[0]], [minor, profile.version()[1]]];
        let mask = mask.map(|mask| [profile_mask, mask]);
        kept.copied().chain(version).chain(mask).flatten().chain([none]).collect()
    }
}
