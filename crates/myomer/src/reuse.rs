//! Copying state without allocating.

/// Declares a struct whose `clone_from` reuses every field's storage, which a derived one does not.
macro_rules! reusable {
    ($(#[$meta:meta])* $shown:vis struct $name:ident { $($(#[$doc:meta])* $vis:vis $field:ident: $type:ty,)+ }) => {
        $(#[$meta])*
        #[derive(Debug)]
        $shown struct $name {
            $($(#[$doc])* $vis $field: $type,)+
        }

        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field),)+ }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)+
            }
        }
    };
}
pub(crate) use reusable;
