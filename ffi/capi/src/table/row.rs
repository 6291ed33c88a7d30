//! What a row of the table says, and the macros that turn rows into code.

/// What a call does, which decides when the driver sees it. [`crate::route`] has the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Changes state, and compiles into display lists.
    State,
    /// Gives a primitive or a part of one.
    Geometry,
    /// Gives primitives that a host's own shader could draw.
    Draw,
    /// Changes the framebuffer.
    Picture,
    /// Runs at once, even while a list is being compiled.
    Now,
    /// Draws something that glpick cannot follow.
    Reported,
    /// Changes, at once, state that a hit depends on and that glpick does not follow.
    Unfollowed,
    /// Needs no context, as GLU's own objects and arithmetic do not.
    Free,
    /// The handler alone decides what the driver sees.
    Own,
}

/// Where the function behind a call comes from.
///
/// Loaders give an address for any name, so this is the only guide to what a context has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Compatibility contexts. On others the call is gone, or the legacy layer makes it itself.
    Old,
    /// Compatibility and core contexts.
    Desktop,
    /// Every context.
    All,
    /// The system's GLU, on compatibility contexts.
    Glu,
    /// The GLUT that the program has loaded.
    Glut,
    /// Nowhere: the call is glpick's alone.
    Ours,
}

/// One entry point. Types are spelled as in [`crate::types`].
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The name that programs call it by.
    pub name: &'static str,
    /// The names that extensions gave to the same call.
    pub aliases: &'static [&'static str],
    /// The name and type of each parameter.
    pub parameters: &'static [(&'static str, &'static str)],
    /// The type of the result, or nothing.
    pub result: &'static str,
    /// When the driver sees it.
    pub class: Class,
    /// Which drivers have it.
    pub reach: Reach,
    /// Whether glpick acts on it.
    pub handled: bool,
    /// The lines of its description, for glpick's own calls.
    pub doc: &'static [&'static str],
}

/// The rows of one file.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    /// Its heading in the headers and the manual.
    pub title: &'static str,
    /// Its entry points.
    pub rows: &'static [Row],
}

/// Has the branch that calls it laid out aside. `std::hint::cold_path` needs a later Rust than ours.
#[cold]
#[inline]
pub(crate) fn cold_path() {}

/// Makes the exported functions, the driver's functions and the [`Topic`] for rows of this form:
///
/// ```text
/// Class Reach name | alias(parameter: Type [extent]) -> Result where live => |c| handler;
/// ```
///
/// The call goes to the driver as its class and reach say, and then to the handler if there is
/// one, in which `?` sets a GL error. An `extent` says how much a display list must copy from
/// behind a pointer. Where `live` is false, only a compatibility context takes the arguments.
/// After `=> else` comes a handler that runs only where the driver lacks the call, and
/// after `=> ||` one that needs no context.
macro_rules! entry_points {
    ($topic:ident, $title:literal; $(
        $class:ident $reach:ident $name:ident $(| $alias:ident)*
        ($($parameter:ident: $type:ty $([$extent:expr])?),*) $(-> $result:ty)?
        $(where $live:expr)? $(=> |$c:ident| $handler:expr)? $(=> else |$d:ident| $stand_in:expr)?
        $(=> || $free:expr)?;
    )*) => {
        pub(super) const TOPIC: $crate::table::Topic = $crate::table::Topic {
            title: $title,
            rows: &[$($crate::table::Row {
                name: stringify!($name),
                aliases: &[$(stringify!($alias)),*],
                parameters: &[$((stringify!($parameter), stringify!($type))),*],
                result: stringify!($($result)?),
                class: $crate::table::Class::$class,
                reach: $crate::table::Reach::$reach,
                handled: !stringify!($($c)? $($d)? $($free)?).is_empty(),
                doc: &[],
            }),*],
        };

        #[doc(hidden)]
        #[macro_export]
        macro_rules! $topic {
            ($then:ident) => {
                $($then!($topic [$name $($alias)*] ($($parameter: $type),*) $(-> $result)?);)*
            };
        }

        /// The functions behind these rows, where the context has them.
        pub(crate) struct Functions {
            $(pub $name: Option<unsafe extern "system" fn($($type),*) $(-> $result)?>,)*
        }

        impl Functions {
            pub(super) fn load(source: &$crate::driver::Source) -> Self {
                // SAFETY: each field has the type of the function that it is named for.
                unsafe {
                    Self {$(
                        $name: source.function(stringify!($name), $crate::table::Reach::$reach),
                    )*}
                }
            }
        }

        $(
            #[unsafe(export_name = concat!("glpick_", stringify!($name)))]
            #[allow(unused_assignments, unused_mut, unused_unsafe, reason = "rows differ")]
            #[allow(clippy::unit_arg, clippy::needless_question_mark, reason = "rows differ")]
            unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
                use $crate::table::{Class, Reach};
                $(if matches!(Class::$class, Class::Free) {
                    // SAFETY: the caller keeps GLU's contract for this call's pointers.
                    return $crate::current::barrier(stringify!($name), move || unsafe { $free });
                })?
                // SAFETY: the caller keeps OpenGL's contract for this call's pointers. No borrow
                // of the layer lasts over the driver's call, from which GLU may call us back.
                $crate::current::enter(stringify!($name), move |layer| unsafe {
                    let mut answer = $crate::current::Answer::NONE;
                    let draw = const { $crate::guest::Call::of(stringify!($name), Class::$class) };
                    if let Some(draw) = draw && (*layer).guest.is_some() {
                        let numbers = [$($crate::guest::number(&$parameter)),*];
                        (*layer).before_draw(draw, stringify!($name), &numbers);
                    }
                    if !matches!((Class::$class, Reach::$reach), (Class::Own, _) | (_, Reach::Ours))
                        && let Some(function) = (*layer).driver.$topic.$name
                        $(&& ((*layer).mirrors() || $live))?
                    {
                        $crate::table::cold_path();
                        let route = (*layer).route(Class::$class);
                        if route.now {
                            (*layer).gl.flush();
                            answer = function($($parameter),*);
                        }
                        if matches!(Class::$class, Class::State | Class::Picture) && route.later {
                            let ($($parameter,)*) = ($(
                                $crate::kept::Kept::new($parameter)$(.copying($extent, &*layer))?,
                            )*);
                            (*layer).record(Class::$class, Box::new(move || {
                                function($($parameter.lend().argument),*);
                            }));
                        }
                    }
                    $(if (*layer).driver.$topic.$name.is_none() {
                        answer = (*layer).handle(|$d| Ok($stand_in));
                    })?
                    if matches!(Reach::$reach, Reach::Glu) && (*layer).driver.$topic.$name.is_none() {
                        (*layer).report_missing_glu();
                    }
                    if matches!(Class::$class, Class::Reported) {
                        (*layer).report_draw(stringify!($name));
                    }
                    if matches!(Class::$class, Class::Unfollowed) {
                        (*layer).lose_track(stringify!($name));
                    }
                    if matches!(Class::$class, Class::Draw) && !(*layer).takes_draw(stringify!($name)) {
                        return answer;
                    }
                    $(answer = (*layer).handle(|$c| Ok($handler));)?
                    if let Some(draw) = draw {
                        (*layer).after_draw(draw);
                    }
                    answer
                })
            }
        )*
    };
}

/// Makes the exported functions and the [`Topic`] for glpick's own calls.
macro_rules! own_calls {
    ($title:literal; $(
        $(#[doc = $doc:literal])*
        fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)? $body:block
    )*) => {
        pub(crate) const TOPIC: $crate::table::Topic = $crate::table::Topic {
            title: $title,
            rows: &[$($crate::table::Row {
                name: stringify!($name),
                aliases: &[],
                parameters: &[$((stringify!($parameter), stringify!($type))),*],
                result: stringify!($($result)?),
                class: $crate::table::Class::Own,
                reach: $crate::table::Reach::Ours,
                handled: true,
                doc: &[$($doc),*],
            }),*],
        };

        $(
            $(#[doc = $doc])*
            ///
            /// # Safety
            /// Each pointer must be what the description says that it is.
            #[unsafe(no_mangle)]
            pub unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
                $crate::current::barrier(stringify!($name), move || $body)
            }
        )*
    };
}
