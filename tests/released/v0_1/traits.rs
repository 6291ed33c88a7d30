// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! The traits of every public type, checked as this file compiles. A type may gain more.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use glpick::*;

macro_rules! implement {
    ([$($bounds:tt)*] $($type:ty,)*) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            $(check::<$type>();)*
        };
    };
}

// Threads.

implement! { [Send + Sync]
    ClipDepth, Culling, Depth, Engine, Error, Geometry<'_>, Gl, GlPoint, Hit<'_>, HitIter<'_>,
    Hits, IdImage, Indices<'_>, Mesh, Mode, Profile, Projected, Region, Request, ScreenPoint,
    Selector, Skin, Stats, Vertices<'_>, View, Viewport, Visible, Winding, WindowPoint,
    compare::Comparison, compare::Difference, compare::Fault, compare::Picker, compare::Reason,
    compare::Verdict, host::HostDraw<'_>, host::HostProgram, host::IndexType, host::InstanceNames,
    legacy::Array<'_>, legacy::Arrays<'_>, legacy::AttribMask, legacy::Capability,
    legacy::DrawStyle, legacy::Effect, legacy::Face, legacy::FeedbackToken, legacy::FeedbackType,
    legacy::GlError, legacy::LightModelParameter, legacy::LightParameter, legacy::ListMode,
    legacy::Map, legacy::MapAxis, legacy::MapTarget, legacy::MaterialParameter, legacy::MatrixMode,
    legacy::Normals, legacy::Orientation, legacy::PolygonMode, legacy::Quadric, legacy::RenderMode,
    legacy::Scalar, legacy::ShadeModel, legacy::TexEnvMode, legacy::Value, model::Model,
    model::Part, pointer::Button, pointer::Drag, pointer::Event<u32>, pointer::EventKind,
    pointer::Grab, pointer::Input, pointer::Pointer, pointer::Pull, pointer::Settings,
    pointer::Target<u32>, pointer::Tracker<u32>, pointer::WinitAdapter, ray::Bounds, ray::Crossing,
    ray::Cycle, ray::Flow, ray::Handle, ray::Object, ray::Query<'_, '_>, ray::Ray, ray::RayHit<'_>,
    ray::Scene, ray::ScreenButton, ray::ScreenCapsule, ray::ScreenHit, ray::Shape, ray::Span<'_>,
    ray::SweepHit,
}

implement! { [Send]
    IdPicker, compare::Pickers, legacy::Context,
}

// Copies, comparisons and text.

implement! { [Clone + Copy + Debug + PartialEq]
    Hit<'_>, Projected, ScreenPoint, View, Visible, legacy::MapAxis, legacy::Value, pointer::Drag,
    pointer::Event<u32>, pointer::Grab, pointer::Input, pointer::Pull, pointer::Target<u32>,
    ray::Bounds, ray::Crossing, ray::Flow, ray::Ray, ray::ScreenButton, ray::ScreenCapsule,
    ray::Span<'_>, ray::SweepHit,
}

implement! { [Clone + Copy + Debug + PartialEq + Eq + Hash]
    Mode, Profile, compare::Verdict, legacy::AttribMask, legacy::Capability, legacy::Face,
    legacy::FeedbackToken, legacy::LightModelParameter, legacy::LightParameter, legacy::ListMode,
    legacy::MapTarget, legacy::MaterialParameter, legacy::MatrixMode, legacy::PolygonMode,
    legacy::RenderMode, legacy::Scalar, legacy::TexEnvMode, pointer::Button, pointer::EventKind,
    pointer::Pointer,
}

implement! { [Clone + Debug]
    Gl, HitIter<'_>, Skin, compare::Comparison, host::HostDraw<'_>, model::Model, model::Part,
    pointer::Tracker<u32>, ray::Object, ray::Query<'_, '_>, ray::Shape,
}

implement! { [Debug]
    Headless, IdImage, IdPicker, Pass<'_>, Selector, compare::Pickers, host::HostProgram,
    legacy::Context,
}

implement! { [Clone + Copy + Debug + Default + PartialEq + Eq + Hash]
    legacy::DrawStyle, legacy::FeedbackType, legacy::Normals, legacy::Orientation, legacy::Quadric,
    legacy::ShadeModel,
}

implement! { [Clone + Copy + Debug]
    Geometry<'_>, Indices<'_>, Vertices<'_>, legacy::Array<'_>, ray::RayHit<'_>,
}

implement! { [Clone + Copy + Debug + Default + PartialEq + Eq]
    ClipDepth, Culling, Stats, Winding,
}

implement! { [Clone + Copy + Debug + PartialEq + Eq]
    Viewport, host::IndexType, legacy::Effect, ray::ScreenHit,
}

implement! { [Clone + Copy + Debug + Default + PartialEq]
    GlPoint, WindowPoint, pointer::Settings,
}

implement! { [Clone + Copy + Debug + PartialEq + Eq + Hash + Display]
    compare::Fault, compare::Picker, legacy::GlError,
}

implement! { [Clone + Copy + Debug + Default]
    legacy::Arrays<'_>, pointer::WinitAdapter, ray::Cycle,
}

implement! { [Clone + Debug + Default]
    Hits, ray::Scene,
}

implement! { [Clone + Debug + PartialEq]
    Region, legacy::Map,
}

implement! { [Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash]
    Request, ray::Handle,
}

implement! { [Clone + Copy + Debug + Default + PartialEq + PartialOrd]
    Depth,
}

implement! { [Clone + Copy + Debug + Default + PartialEq + Eq + Display]
    Engine,
}

implement! { [Clone + Debug + PartialEq + Display]
    Error,
}

implement! { [Clone + Debug + PartialEq + Eq + Hash]
    Mesh,
}

implement! { [Clone + Debug + PartialEq + Eq + Display]
    compare::Difference,
}

implement! { [Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display]
    compare::Reason,
}

implement! { [Clone + Debug + Default + PartialEq + Eq]
    host::InstanceNames,
}

implement! { [std::error::Error + 'static] Error, legacy::GlError, }
