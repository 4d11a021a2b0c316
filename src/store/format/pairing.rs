//! Ways to pair a live type with its stored form.

use super::Stored;
use crate::store::Result;

/// Types that are their own stored form.
macro_rules! as_they_are {
    ($($type:ty),+ $(,)?) => {$(
        impl Stored for $type {
            type Form = Self;

            fn into_form(self) -> Self {
                self
            }

            fn from_form(form: Self) -> Result<Self> {
                Ok(form)
            }
        }
    )+};
}

/// Types that are stored as the number that they wrap.
macro_rules! numbers {
    ($($live:ident => $form:ty),+ $(,)?) => {$(
        impl Stored for $live {
            type Form = $form;

            fn into_form(self) -> $form {
                self.0
            }

            fn from_form(form: $form) -> Result<Self> {
                Ok(Self(form))
            }
        }
    )+};
}

/// Structs, field for field. Leaving one out on either side does not compile.
macro_rules! structs {
    ($($live:ident => $form:ty { $($field:ident => $stored:ident),+ $(,)? })+) => {$(
        impl Stored for $live {
            type Form = $form;

            fn into_form(self) -> $form {
                Self::Form { $($stored: self.$field.into_form()),+ }
            }

            fn from_form(form: $form) -> Result<Self> {
                Ok(Self { $($field: Stored::from_form(form.$stored)?),+ })
            }
        }
    )+};
}

/// Enums, variant for variant. Leaving one out on either side does not compile.
macro_rules! enums {
    ($($live:ident => $form:ty {$(
        $variant:ident $(($($item:ident),+))? $({ $($field:ident => $stored_field:ident),+ })?
            => $stored:ident
    ),+ $(,)? })+) => {$(
        impl Stored for $live {
            type Form = $form;

            fn into_form(self) -> $form {
                match self {$(
                    Self::$variant $(($($item),+))? $({ $($field),+ })? => Self::Form::$stored
                        $(($($item.into_form()),+))?
                        $({ $($stored_field: $field.into_form()),+ })?
                ),+}
            }

            fn from_form(form: $form) -> Result<Self> {
                Ok(match form {$(
                    Self::Form::$stored $(($($item),+))? $({ $($stored_field),+ })? => Self::$variant
                        $(($(Stored::from_form($item)?),+))?
                        $({ $($field: Stored::from_form($stored_field)?),+ })?
                ),+})
            }
        }
    )+};
}

pub(super) use {as_they_are, enums, numbers, structs};

impl<T: Stored> Stored for Option<T> {
    type Form = Option<T::Form>;

    fn into_form(self) -> Self::Form {
        self.map(T::into_form)
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        form.map(T::from_form).transpose()
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Form = Vec<T::Form>;

    fn into_form(self) -> Self::Form {
        self.into_iter().map(T::into_form).collect()
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        form.into_iter().map(T::from_form).collect()
    }
}

impl<T: Stored> Stored for Box<T> {
    type Form = Box<T::Form>;

    fn into_form(self) -> Self::Form {
        Box::new(T::into_form(*self))
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        T::from_form(*form).map(Box::new)
    }
}
