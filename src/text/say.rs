//! The one way to a message.

/// A message in a language, with its arguments filled in.
///
/// ```text
/// say!(language, "last-place", cell, digits = or(options.iter()))
/// ```
///
/// An argument is any [`Phrase`](super::Phrase), and a bare name stands for `name = name`. The test
/// in `tests/catalogue` fails if the id or the arguments are not those of a message.
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let language = $language;
        let arguments = [$((
            stringify!($name),
            $crate::text::Phrase::argument($crate::text::say!(@value $name $($value)?), language),
        )),*];

        $crate::text::message(language, $id, arguments)
    }};

    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use say;
