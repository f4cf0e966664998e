//! Problems as others keep them: statements, and the packages of real judges.

pub(crate) mod statement;
