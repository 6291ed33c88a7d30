//! From the number of a GL object to glow's type for it, and back.

pub(crate) use imp::{buffer, number, texture};

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod imp {
    pub fn buffer(name: u32) -> Option<glow::Buffer> {
        name.try_into().ok().map(glow::NativeBuffer)
    }

    pub fn texture(name: u32) -> Option<glow::Texture> {
        name.try_into().ok().map(glow::NativeTexture)
    }

    macro_rules! number {
        ($object:expr) => {
            $object.0.get()
        };
    }
    pub(crate) use number;
}

/// Without Emscripten, a browser's objects have no numbers, and there is no [`Gl`](crate::Gl).
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod imp {
    pub fn buffer(_: u32) -> Option<glow::Buffer> {
        None
    }

    pub fn texture(_: u32) -> Option<glow::Texture> {
        None
    }

    macro_rules! number {
        ($object:expr) => {{
            let _ = $object;
            0u32
        }};
    }
    pub(crate) use number;
}
